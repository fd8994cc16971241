"""What races, contests and shared games say, and what their buttons do however late they are tapped."""

import re

import pytest

from bot.commands import dispatch
from puzzles.controls import Button
from puzzles.text import plain
from tests.players import Player, labels, refusal

MINUTE, DAY = 60, 86400
CUP = "/contest create name:Cup start:now window:2d minutes:30 rounds:hanoi easy, hanoi easy"


class Walk:
    """Keeps every button of the messages that it is shown, and taps them all."""

    def __init__(self, *replies):
        self.buttons = {}
        self.keep(*replies)

    def keep(self, *replies):
        for reply in replies:
            for button in (each for row in reply.controls for each in row if isinstance(each, Button)):
                control = dispatch.control_id(reply, button.action)
                if re.search(r"\|(race|contest|together) ", control) and not button.disabled:
                    self.buttons[control] = button.label

    async def check(self, player, expected):
        """`expected` gives, for each label, a pattern that the answer must hold. None is for one that acts."""
        assert set(expected) == set(self.buttons.values())
        for control, label in self.buttons.items():
            if expected[label]:
                answer = plain((await dispatch.clicked(player.host, player.request(), control)).text)
                assert re.search(expected[label], answer), (label, answer)

    def saying(self, usually, **others):
        special = {label.replace("_", " "): pattern for label, pattern in others.items()}
        return dict.fromkeys(self.buttons.values(), usually) | special


async def count_games(host):
    [(games,)] = await host.store.read("SELECT COUNT(*) FROM games")
    return games


async def test_the_buttons_of_a_race_at_every_later_stage(host, ann, bob, wait):
    cy, dee, eve = (Player(host, name) for name in ("Cy", "Dee", "Eve"))
    lobby = await ann("/race coins")
    for player in (bob, cy, dee):
        await player.tap(lobby, "Join")
    running = await ann.tap(lobby, "Start")
    await wait(3)
    walk = Walk(lobby, running, *(post.reply for post in host.notifier.sent))
    rules = {"How_to_play": "Leaving counts as last"}
    is_on = "The race is on"

    await walk.check(eve, walk.saying("not in this race", Join="too late to join", **rules))
    await walk.check(ann, walk.saying(is_on, Leave="Leave the race", Open_my_board="Coins · race", **rules))
    assert await count_games(host) == 1
    await cy.tap(await cy.tap(running, "Leave"), "Yes, leave")
    await walk.check(cy, walk.saying("Cy · left", Open_my_board="You have left", **rules))
    solved = await ann.win(await ann.tap(running, "Open my board"))
    await walk.check(ann, walk.saying(is_on, Leave="finished this race", Open_my_board="Solved", **rules))

    await wait(10 * MINUTE)
    walk.keep(solved, *(post.reply for post in host.notifier.sent))
    won, over = "Ann won the race", "That race is over"
    for command, rematch in [
        ("/board", None),
        ("/race hanoi", "has a race already"),
        ("/race start", "already"),
    ]:
        await bob(command)
        await dee("/race join")
        always = {"Rematch": rematch, "Results": won, **rules}
        await walk.check(ann, walk.saying(won, Open_my_board="Coins · race", **always))
        await walk.check(cy, walk.saying(won, Open_my_board=over, Standings="another player's", **always))
        await walk.check(eve, walk.saying(over, Standings="another player's", **always))
    later = plain((await bob("/race")).text)
    assert is_on in later and "Hanoi" in later and not re.search("Ann|Cy|Eve", later)
    assert await count_games(host) == 1


@pytest.mark.parametrize("lapses", [True, False])
async def test_the_buttons_of_a_lobby_that_was_called_off(host, ann, bob, wait, lapses):
    lobby = await ann("/race coins hard")
    await (wait(31 * MINUTE) if lapses else ann.tap(lobby, "Leave"))
    walk = Walk(lobby)
    for command in ("/board", "/race hanoi"):
        await bob(command)
        await walk.check(ann, walk.saying("called off", How_to_play="Coins"))
        await wait(3)
    assert "Ann" not in (await bob("/race")).text


async def test_a_deserted_lobby_offers_the_same_race_again(ann):
    off = await ann.tap(await ann("/race coins hard minutes:5"), "Leave")
    again = await ann.tap(off, "New race")
    assert "Coins · hard" in again.text and "5 minutes" in again.text


async def test_everyone_who_taps_rematch_is_in_one_lobby_and_no_ratings_are_offered_before_any(
    ann, bob, wait
):
    lobby = await ann("/race coins")
    assert "points wins" not in lobby.text and "/race" not in lobby.text
    await bob.tap(lobby, "Join")
    await ann.tap(lobby, "Start")
    await wait(10 * MINUTE)
    result = await ann("/race standings")
    assert labels(result) == ["Rematch"]
    await ann.tap(result, "Rematch")
    assert "2/25" in (await bob.tap(result, "Rematch")).text


@pytest.mark.parametrize("fate", ["ends", "repeats", "is cancelled"])
async def test_the_buttons_of_a_contest_at_every_later_stage(host, admin, wait, fate):
    sent, eve = host.notifier.sent, Player(host, "Eve", manager=True)
    preview = await admin(CUP + (" repeat:weekly" if fate == "repeats" else ""))
    await wait()
    invitation = await admin.tap(sent[0].reply, "Enter")
    card = await admin.tap(invitation, "Start my clock")
    solved = await admin.win(await admin.tap(card, "1 🗼"))
    await wait(MINUTE)
    walk = Walk(preview, invitation, card, solved, *(post.reply for post in sent))
    first, second = "1 🗼 Hanoi", "2 🗼 Hanoi"
    tables = {"Standings": "🥇", "All_standings": "🥇"}
    stopped = {first: "Solved", second: "clock has stopped", **tables}

    await wait(30 * MINUTE)
    while_open = {"How_to_play": "smaller one", "Cancel_the_contest": "Call off Cup"}
    await walk.check(admin, walk.saying("clock has stopped", **stopped, **while_open))

    if fate == "is cancelled":
        await admin("/contest cancel sure:yes")
        await admin(CUP)
        await walk.check(admin, walk.saying("Cup is cancelled"))
        await walk.check(eve, walk.saying("Cup is cancelled", Next_round="another", Standings="another"))
    else:
        await wait(7 * DAY)
        over = "Cup is over. It ended"
        await walk.check(
            admin, walk.saying("Cup · ended", **stopped, How_to_play=over, Cancel_the_contest=over)
        )
        await walk.check(
            eve, walk.saying(over, Next_round="another", Standings="another", All_standings="🥇")
        )
    assert await count_games(host) == 1
    assert await host.store.read("SELECT player FROM entrants") == [(admin.id,)]


async def test_the_buttons_of_a_contest_that_was_cancelled_before_its_start(admin):
    walk = Walk(await admin(CUP.replace("now", "saturday 8pm")))
    await admin("/contest cancel sure:yes")
    await admin(CUP)
    await walk.check(admin, walk.saying("That contest was cancelled"))


async def test_next_round_takes_the_place_of_its_board_and_the_last_round_has_none(admin, ann):
    await admin(CUP)
    first = await ann.win(await ann("/contest play"))
    second = await ann.tap(first, "Next round")
    assert second.in_place and second.pin.game == (await ann.tap(first, "Next round")).pin.game
    assert labels(await ann.win(second)) == ["Standings", "Review"]


async def test_an_old_invitation_warns_whoever_has_become_late(admin, ann, clock):
    await admin(CUP)
    invitation = await ann.tap(await ann("/contest list"), "Enter")
    clock.advance(2 * DAY - 5 * MINUTE)
    warned = await ann.tap(invitation, "Start my clock")
    assert "only **5:00**" in warned.text and (await ann("/contest standings")).standings == []
    assert "clock stops" in (await ann.tap(warned, "Start my clock")).text


async def test_points_that_came_too_late_are_not_bold(admin, ann, clock):
    await admin(CUP)
    assert "**100 points**" in (await ann.win(await ann("/contest play"))).text
    board = await ann("/contest play")
    clock.advance(31 * MINUTE)
    late = await ann.win(board)
    assert "· 100 points · earns no rank" in late.text and labels(late) == ["Review"]


async def accept(admin, author, title):
    form = await author.tap(await author("/author submit"), "Hanoi")
    fields = {"title": title, "paste": "ABCA to CABB"}
    assert (await dispatch.clicked(author.host, author.request(), form.form.action, fields=fields)).ok
    assert (await admin("/author accept 1")).ok


async def test_a_round_that_was_seen_says_so_before_the_clock_runs(admin, ann, bob):
    await accept(admin, ann, "Detour")
    await admin("/contest create name:Cup rounds:coins easy, Detour")
    warned = await ann("/contest play")
    assert "seen round 2's puzzle" in warned.text and (await ann("/contest standings")).standings == []
    card = await ann.tap(warned, "Start my clock")
    assert "seen round 2's puzzle" in card.text
    assert "· 100 points · earns no rank" in (await ann.win(await ann.tap(card, "2 🗼"))).text
    assert (await bob("/contest play")).game


async def test_a_lobby_says_who_has_seen_its_puzzle(admin, ann):
    await accept(admin, ann, "Detour")
    lobby = await admin("/race title:Detour")
    assert "seen" not in lobby.text
    assert "having seen this puzzle before: Ann" in (await ann.tap(lobby, "Join")).text


@pytest.mark.parametrize(
    "title",
    [
        "Red, green",
        "赤、緑",
        "a;b",
        "coins hard",
        "hanoi, coins",
        '"Hi", she said',
        "「赤」",
        "x minutes:5",
        ",",
    ],
)
async def test_any_title_survives_the_edit_form(host, admin, ann, title):
    await accept(admin, ann, title)
    before = await admin("/contest create name:Cup start:saturday 8pm rounds:#1, coins easy")
    form = (await admin.tap(before, "Edit")).form
    fields = {field.name: field.text for field in form.fields}
    after = await dispatch.clicked(host, admin.request(), form.action, fields=fields)
    assert "by Ann" in plain(after.text) and after.text == before.text


async def test_nothing_is_offered_or_posted_before_there_is_any(host, admin, ann, wait):
    await admin(CUP)
    await wait()
    await wait(3 * DAY)
    assert len(host.notifier.sent) == 1 and "ended" in host.notifier.sent[0].reply.text
    assert labels(await ann("/contest list")) == labels(await ann("/contest standings")) == []

    await admin(CUP)
    assert "Standings" not in labels(await ann("/contest enter"))
    await wait(3 * DAY)
    assert labels(host.notifier.sent[-1].reply) == ["Solutions"]


async def test_the_home_card_gives_a_contest_one_short_line(admin, ann):
    await admin(CUP.replace("Cup", "The Grand Annual Championship of the Club"))
    home = await ann("/play")
    assert re.search(r"(?m)^🏟️ The Grand Ann… · ends <t:\d+:R>$", plain(home.text))
    assert "Start my clock" in labels(await ann.tap(home, "Contest"))


async def test_play_again_leads_to_the_shared_game_that_is_open(host, ann, bob):
    finished = await ann.win(await ann("/together hanoi easy"))
    current = await ann.tap(finished, "Play again")
    second_tap = await bob.tap(finished, "Play again")
    assert "shared game already" in refusal(second_tap)
    assert (await bob.tap(second_tap, "Show it here")).pin == current.pin and await count_games(host) == 2
