"""Properties of typed lines: what the bot writes it reads back, and a doubtful line changes nothing."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands.catalogue import TYPED
from bot.host.replies.control_ids import spelled
from bot.parsing.line import parse
from puzzles.coins.notation.reader import read_pans
from puzzles.coins.notation.writer import write_pans
from puzzles.coins.rules.scale import Setup
from puzzles.controls import Action
from puzzles.dance.notation import listed, read_columns
from puzzles.hanoi.notation import arrow, read_steps
from puzzles.i18n import LANGUAGES, names
from puzzles.registry import PUZZLES
from puzzles.skeleton.notation import read_answer, read_placement
from puzzles.skeleton.rules.frame import slots_of
from tests.players import Player, everything, refusal
from tests.seeded import SEED

DOUBTS = ["not", "don't", "never", "or", "?", "？", "~~", "ない", "❌", "back", "banana", "ばなな"]
SEPARATORS = st.sampled_from([" ", ", ", ",", "、", " and ", "と", "; "])


@given(
    st.lists(st.permutations("ABCDE").map(lambda pegs: pegs[0] + pegs[1]), min_size=1, max_size=8), SEPARATORS
)
def test_steps_are_read_back(steps, separator):
    for written in (steps, map(arrow, steps)):
        assert read_steps(separator.join(written), pegs=5) == steps


@given(st.permutations(range(1, 31)), st.integers(1, 15))
def test_pans_are_read_back(coins, each):
    pans = (tuple(sorted(coins[:each])), tuple(sorted(coins[-each:])))
    assert read_pans(write_pans(pans), Setup("either", 30)) == pans


@given(st.frozensets(st.integers(1, 200), min_size=1, max_size=30), SEPARATORS)
def test_columns_are_read_back_whatever_parts_them(columns, separator):
    assert read_columns(listed(columns).replace(", ", separator), width=200) == columns


@pytest.mark.parametrize("words", ["en", "ja", "digits"])
@pytest.mark.parametrize("seed", range(SEED, SEED + 4))
def test_every_placement_and_answer_is_read_back(words, seed):
    sheet = PUZZLES["skeleton"].make({"level": "medium", "words": words}, seed).sheet
    slots = slots_of(sheet.frame)
    for name, slot in slots.items():
        for word in sheet.words:
            for text in (f"{word} {name}", f"{name} {word.lower()}"):
                assert read_placement(text, sheet.frame, sheet.words) == (slot, word)
    answer = [sheet.word_in(name) for name in slots]
    for text in ("/".join(sheet.solution), ", ".join(f"{name} {sheet.word_in(name)}" for name in slots)):
        assert read_answer(text, sheet.frame, sheet.words, placed={}) == answer


def values_of(option):
    plain = {"number": st.integers(0, 999), "flag": st.booleans()}
    return st.sampled_from(option.choices) if option.choices else plain.get(option.kind)


@given(st.sampled_from(sorted(TYPED)), st.sampled_from(sorted(LANGUAGES)), st.data())
def test_options_are_read_back_from_a_button_and_in_any_language(name, code, data):
    strategies = {each.name: values_of(each) for each in TYPED[name].offered if not each.read}
    options = data.draw(
        st.fixed_dictionaries({}, optional={k: v for k, v in strategies.items() if v is not None})
    )
    button = spelled(Action(name, options, on_board=True))
    assert parse(button, TYPED) == (TYPED[name], options)
    local = [names(word)[code] for word in name.split()]
    local += [f"{names(k)[code]}:{names(v)[code] if isinstance(v, str) else v}" for k, v in options.items()]
    assert parse(" ".join(local), TYPED) == (TYPED[name], options)


LINES = [
    *("/hint", "/resign", "/undo", "/move AB", "/move disk 1 to C", "/move AをCに", "/temple AB"),
    *("/weigh 1-4 vs 5-8", "/accuse 7 heavy", "/keep 1", "/drop 2 4-6", "/erase 3a", "/place CAT 1a"),
    *("/submit 1a CAT, 1d COW, 2d TEN, 3a WON", "/hanoi with 4 disks", "/coins level:hard", "/dance hard"),
    *("/skeleton hard", "/daily hanoi", "/race coins", "/together", "/remind on", "/setup off"),
    *("/setup daily time:9am", "/setup language ja", "/setup scoring relaxed", "/mydata erase sure:yes"),
]


@pytest.mark.parametrize("line", LINES)
async def test_a_doubt_anywhere_in_a_line_changes_nothing(host, line):
    ann = Player(host, "Ann", manager=True)
    for opening in (
        "/coins either 12",
        "/dance",
        "/skeleton pencil .A./.#./... CAT COW TEN WON",
        "/place WON 3a",
    ):
        assert (await ann(opening)).ok
    for opening in ("/hanoi", "/move AC", "/move CA", "/temple"):
        assert (await ann(opening)).ok
    before = await everything(host)
    chance = Random(f"{SEED} {line}")
    for doubt in DOUBTS:
        words = line.split()
        place = chance.randint(len(parse(line, TYPED)[0].name.split()), len(words))
        doubtful = " ".join([*words[:place], doubt, *words[place:]])
        assert doubt in refusal(await ann(doubtful)), doubtful
    for doubtful in (f"~~{line}~~", f"don't {line}", f"{line}?"):
        refusal(await ann(doubtful))
    assert await everything(host) == before
    assert (await ann(f"{line} please" if "submit" not in line else line)).ok
