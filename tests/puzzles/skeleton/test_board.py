"""The cursor, the buttons and the picture, as tapped."""

import re
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.commands import dispatch
from puzzles.canvas import Colour
from puzzles.contract import JUST_PLAYED
from puzzles.controls import MENU_SIZE, MOST_PARTS, Button, Menu
from puzzles.skeleton.game import Skeleton
from puzzles.skeleton.rules.frame import slots_of, written
from puzzles.skeleton.rules.state import Instance, Sheet, State, answer_of
from puzzles.skeleton.teach import hints
from tests.players import Player, find_control, labels
from tests.puzzles.skeleton.sheets import generated, pasted, square

SMALL = "/skeleton paste:.A./.#./... CAT COW TEN WON"
SKELETON = Skeleton()


def controls(reply):
    return [control for row in reply.controls for control in row]


def word_buttons(reply):
    return [c for c in controls(reply) if isinstance(c, Button) and str(c.action).startswith("place")]


def word_controls(reply):
    return [c for c in controls(reply) if str(c.action).startswith("place")]


def cursor(reply):
    return word_controls(reply)[0].action.split()[1]


def image(reply):
    return Image.open(BytesIO(reply.picture.draw()))


def colours(reply):
    return {colour for _count, colour in image(reply).getcolors()}


async def click(player, reply, line, *values):
    return await dispatch.clicked(player.host, player.request(), dispatch.control_id(reply, line), values)


def offered(reply):
    in_menus = [choice for c in word_controls(reply) if isinstance(c, Menu) for choice in c.choices]
    return [word.label for word in word_buttons(reply) + in_menus]


async def choose(player, reply, word):
    """Put a word in the outlined slot."""
    if word in labels(reply):
        return await click(player, reply, f"place {cursor(reply)} {word}")
    assert word in offered(reply)
    return await click(player, reply, f"place {cursor(reply)}", word)


async def move_cursor(player, reply, slot):
    """The next board, and the taps that it took: a menu has to be opened first."""
    for control in controls(reply):
        if isinstance(control, Button) and control.label == slot:
            return await click(player, reply, control.action), 1
        if isinstance(control, Menu) and slot in [choice.value for choice in control.choices]:
            return await click(player, reply, control.action, slot), 2
    menu = find_control(reply, "another slot")
    reply, taps = await move_cursor(
        player, await click(player, reply, menu.action, menu.choices[-1].value), slot
    )
    return reply, taps + 2


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("level", "alphabet"), [("easy", "ja"), ("medium", "en"), ("hard", "en"), ("hard", "digits")]
)
async def test_a_grid_in_the_hints_order_takes_few_taps_on_one_screen(ann, level, alphabet, seed):
    sheet = generated(level, alphabet, seed)
    await ann(pasted(sheet))
    slot, word = hints.find(sheet, [], stage=0).split()[-2:]
    reply = await ann(f"/place {word} {slot}")  # A supplied puzzle's first board also says how it was read.
    round_trips = 0
    row_counts = set()
    while reply.game["status"] == "open":
        placed = reply.game["view"]["placed"]
        slot, word = hints.find(sheet, list(placed.items()), stage=0).split()[-2:]
        if cursor(reply) != slot:
            reply, taps = await move_cursor(ann, reply, slot)
            assert taps <= 2 or len(sheet.words) - len(placed) > MENU_SIZE
            round_trips += 1

        unplaced = set(sheet.words) - set(placed.values())
        assert offered(reply) == sorted(other for other in unplaced if len(other) == len(word))
        width, height = image(reply).size
        assert 272 * height / width + 22 * len(reply.text.splitlines()) + 40 * len(reply.controls) <= 640
        assert [control.label for control in reply.controls[-1]] == ["Hint −3", "Words", "Resign", "?"]
        if len(unplaced) > 2:
            row_counts.add(len(reply.controls))

        reply = await choose(ann, reply, word)
        round_trips += 1
    assert len(row_counts) == 1
    assert reply.game["points"] == 100
    assert round_trips < 2 * reply.game["moves"]


@pytest.mark.parametrize("seed", range(3))
def test_the_board_is_the_same_whatever_the_solution(seed):
    sheet = generated("hard", "en", seed)
    slots = slots_of(sheet.frame)
    rng = Random(seed)
    entries = list(answer_of(sheet).items())
    rng.shuffle(entries)
    decoy = replace(sheet, solution=tuple(row[::-1] for row in sheet.solution))
    for count in range(1, len(entries) - 3):
        state = State(placed=tuple(entries[:count]))
        slot, word = entries[count - 1]
        draft = {JUST_PLAYED: f"place {word} {slot}"}
        real, other = (SKELETON.view(Instance(s), state, draft, reveal=False) for s in (sheet, decoy))
        assert (real.cursor, real.controls(), real.picture()) == (
            other.cursor,
            other.controls(),
            other.picture(),
        )

        grid = written(sheet.frame, [(slots[name], word) for name, word in state.placed])
        patterns = [slot.read(grid) for slot in slots.values()]
        most_known = max(len(pattern.replace(".", "")) for pattern in patterns if "." in pattern)
        assert len(real.cursor.read(grid).replace(".", "")) == most_known


CROWDED = {
    "kana": lambda: Instance(generated("hard", "ja", 1)),
    "size 15": lambda: SKELETON.make({"level": "hard", "size": 15}, 1),
    "pencil": lambda: Instance(generated("hard", "en", 1), pencil=True),
    "BN 8": lambda: Instance(Sheet(*square(8, 1), "search"), pencil=True),
    "BN 30": lambda: Instance(Sheet(*square(30, 2), "esper"), pencil=True),
}


@pytest.mark.parametrize("board", CROWDED)
def test_every_slot_and_word_can_be_reached_within_the_limits(board):
    instance = CROWDED[board]()

    def offered(draft, verb, page_name):
        """All that the controls for a verb offer, on every page."""
        found = set()
        for page in ({}, {page_name: "more1"}, {page_name: "more2"}):
            rows = SKELETON.view(instance, State(), draft | page, reveal=False).controls()
            assert len(rows) + sum(map(len, rows)) <= MOST_PARTS
            assert max(map(len, rows)) <= 5 and len(rows[-1]) <= 3
            for control in (control for row in rows for control in row if control.action.startswith(verb)):
                if isinstance(control, Menu):
                    assert len(control.choices) <= MENU_SIZE
                    found |= {choice.value for choice in control.choices}
                else:
                    found.add(control.label)
        return found

    at_first = SKELETON.view(instance, State(), {}, reveal=False).cursor.name
    slots = offered({}, "pick slot", "slot") | {at_first}
    for slot, word in answer_of(instance.sheet).items():
        assert slot in slots and word in offered({"slot": slot}, f"place {slot}", "place")


async def test_the_picture_shows_the_last_move_and_the_cursor_waits_at_a_mistake(ann):
    start = await ann(SMALL)
    assert "**1 across** `·A·` wrong: −15" in start.text
    assert not {Colour.GREEN, Colour.ROSE} & colours(start)

    wrong = await ann.tap(await ann.tap(start, "another slot", "3a"), "TEN")
    assert cursor(wrong) == "3a" and Colour.ROSE in colours(wrong)
    assert wrong.text.splitlines()[1] == "❌ TEN is not 3a: −15"
    right = await ann.tap(wrong, "WON")
    assert cursor(right) != "3a" and Colour.GREEN in colours(right)
    assert Colour.GREEN not in colours(await ann("/board"))
    assert Colour.GOLD not in colours(await ann("/resign sure:yes"))


async def test_pencil_by_taps(ann):
    reply = await ann.tap(await ann(f"{SMALL} pencil:yes"), "CAT")
    assert "In pencil" in reply.text and "Undo −2" in labels(reply)
    reply = await ann.tap(reply, "another slot", "1a")
    assert "replace: −2" in reply.text and "wrong: −15" not in reply.text
    reply = await ann.tap(reply, "Erase −2")
    assert "Undo" in labels(reply)
    assert reply.game["view"]["placed"] == {} and cursor(reply) == "1a"
    assert (await ann.tap(reply, "Undo")).game["view"]["placed"] == {"1a": "CAT"}


async def test_a_full_wrong_grid_in_pencil_can_be_mended_by_taps(ann):
    await ann("/skeleton pencil:yes paste:.B/.. AB CD AC BD")
    await ann("/place AB 1a")
    full = await ann("/place AC 3a")
    assert "Choose a slot to change" in full.text
    assert (await ann.tap(await ann.tap(full, "3a"), "CD")).game["status"] == "won"


async def test_the_menus_of_an_earlier_release_still_work(ann):
    reply = await click(ann, await ann(SMALL), "pick slot", "2d")
    reply = await click(ann, reply, "place 2d", "more1")
    assert cursor(reply) == "2d"
    assert (await click(ann, reply, "place 2d", "TEN")).game["view"]["placed"] == {"2d": "TEN"}


async def test_the_hint_button_shows_what_it_will_cost(ann):
    reply = await ann(SMALL)
    for _step in range(2):
        reply = await ann.tap(reply, "Hint −3")
    assert "Hint" in labels(reply)
    assert (await ann.win(await ann.tap(reply, "Hint"))).game["points"] == 94


async def test_the_first_box_takes_and_suggests_a_whole_move(host, ann):
    await ann(SMALL)
    suggested = await dispatch.suggest(host, ann.request(), "place", "word", {"word": "cat 1"})
    assert [choice.value for choice in suggested] == ["CAT 1a", "CAT 1d"]
    placed = await dispatch.slashed(host, ann.request(), "place", {"word": "CAT 1a"})
    assert placed.game["view"]["placed"] == {"1a": "CAT"}
    no_slot = await dispatch.slashed(host, ann.request(), "place", {"word": "COW"})
    assert not no_slot.ok and "one word and one slot" in no_slot.text


@pytest.mark.parametrize("page", [1, 4])
async def test_the_lesson_leads_to_an_easy_grid(ann, page):
    lesson = await ann(f"/learn skeleton {page}")
    assert ("The rules" in lesson.text) == (page == 1)
    assert (await ann.tap(lesson, "Try it")).game["level"] == "easy"


@pytest.mark.parametrize("locale", ["en", "ja"])
@pytest.mark.parametrize("level", ["easy", "hard", "habanero"])
async def test_a_first_board_is_brief(host, level, locale):
    board = await Player(host, "Ann", locale=locale, public_locale=locale)(f"/skeleton {level}")
    assert ("Fit all" if locale == "en" else "すべてを盤面に") in board.text
    assert len(re.findall(r"\w+", board.text)) <= 45
    assert len(board.text) <= (250 if locale == "en" else 150)


async def test_the_words_are_one_tap_away_and_under_a_text_board(ann):
    await ann(SMALL)
    board = await ann("/place CAT 1a")
    assert "~~CAT~~ COW TEN WON" in (await ann.tap(board, "Words")).text
    assert board.picture.diagram().endswith(" 3 COW TEN WON")


@pytest.mark.parametrize("seed", range(3))
async def test_a_hint_sets_the_controls_for_its_move(ann, seed):
    sheet = generated("medium", "en", seed)
    reply = await ann(pasted(sheet))
    for _word in range(4):
        placed = reply.game["view"]["placed"]
        slot, word = hints.find(sheet, list(placed.items()), stage=0).split()[-2:]
        elsewhere = next(other for other in answer_of(sheet) if other != slot and other not in placed)
        for _step in range(2):
            reply, _taps = await move_cursor(ann, reply, elsewhere)
            assert cursor(reply) == elsewhere
            reply = await ann.tap(reply, "Hint")
            assert cursor(reply) == cursor(await ann("/board")) == slot
        assert offered(reply) == [word]
        reply = await ann.tap(reply, word)
        assert reply.game["view"]["placed"][slot] == word


async def test_a_hint_in_pencil_points_at_a_wrong_word_only_when_it_names_it(ann):
    await ann(f"{SMALL} pencil:yes")
    before = await ann("/place TEN 3a")
    vague = await ann.tap(before, "Hint")
    assert cursor(vague) == cursor(before) != "3a"
    erased = await ann.tap(await ann.tap(vague, "Hint"), "Erase")
    assert erased.game["view"]["placed"] == {}


async def test_a_rejected_word_is_not_offered_for_that_slot_again(host, ann):
    await ann(SMALL)
    wrong = await ann("/place TEN 3a")
    assert offered(wrong) == ["CAT", "COW", "WON"]
    assert "TEN" in offered(await ann.tap(wrong, "another slot", "2d"))
    for_slot = await dispatch.suggest(host, ann.request(), "place", "word", {"slot": "3a"})
    assert [choice.value for choice in for_slot] == ["CAT", "COW", "WON"]
    for_word = await dispatch.suggest(host, ann.request(), "place", "word", {"word": "TEN"})
    assert [choice.value for choice in for_word] == ["TEN", "TEN 1a", "TEN 1d", "TEN 2d"]


@pytest.mark.parametrize(("page", "answer"), [(1, "CAT"), (2, "TEN"), (3, "2"), (4, "5")])
async def test_a_page_of_the_lesson_is_short(ann, page, answer):
    text = (await ann(f"/learn skeleton {page} {answer}")).text
    assert "✅" in text and len(re.findall(r"[A-Za-z']+", text)) <= 45
