from dataclasses import replace

import pytest

from bot.discord_ui.rendering.mentions import pings
from bot.host.jobs import Runner
from bot.host.messages import TERMINAL
from bot.host.notifier import Undeliverable
from bot.store import open_store
from tests import oracles
from tests.players import Player, guess, labels, refusal, rows

pytestmark = pytest.mark.both_databases


async def start(first, *others, options="coins"):
    lobby = await first(f"/race {options}")
    for player in others:
        assert (await player.tap(lobby, "Join")).in_place
    return await first.tap(lobby, "Start")


async def step(player, race):
    board = await player.tap(race, "Open my board")
    return await player(oracles.best_line(board.game))


async def leave(player, race):
    return await player.tap(await player.tap(race, "Leave"), "Yes, leave")


async def posted(host, reply):
    """Put an answer in the channel, as Discord would. Gives the id that a click on it carries."""
    return await host.notifier.send(10, reply, "an answer")


def texts(host):
    return [sent.reply.text for sent in host.notifier.sent]


async def test_a_race_from_lobby_to_rematch(host, ann, bob, wait):
    cy, dee, sent = Player(host, "Cy"), Player(host, "Dee"), host.notifier.sent
    assert "at least two" in (await ann.tap(await ann("/race coins"), "Start")).text
    race = await start(ann, bob, cy, dee, options="")
    assert "not in this race" in (await Player(host, "Eve").tap(race, "Open")).text
    mine, theirs = await ann.tap(race, "Open"), await bob.tap(race, "Open")
    assert mine.private and mine.game["ranked"] and mine.game["view"] == theirs.game["view"]
    await wait(20)
    await bob.win(theirs)
    assert "still playing" in (await bob("/review")).text
    await step(cy, race)
    await step(dee, race)
    await leave(dee, race)
    await wait(10)
    await ann.win(mine)
    await wait(3)
    assert rows(sent[0].reply) == [
        "1 Bob · ✅ 100 · 0:20",
        "2 Ann · ✅ 100 · 0:30",
        "3 Cy · ⏳ 1 move",
        "4 Dee · left",
    ]
    await wait(600)
    assert len(sent) == 3 and "**Bob** won the race" in sent[0].reply.text and (await bob("/review")).ok
    ratings = rows(await ann("/leaderboard rating"))
    assert [row.split(" · ")[0].split()[-1] for row in ratings] == ["Bob", "Ann", "Cy", "Dee"]
    assert all("?" in row for row in ratings)
    again = await cy.tap(sent[0].reply, "Rematch")
    assert "Join" in labels(again) and not again.in_place
    await posted(host, again)
    joined = await ann.tap(sent[0].reply, "Rematch")
    await wait(3)
    assert joined.private and "2/25" in joined.text
    assert len(sent) == 4 and "2/25" in sent[3].reply.text


@pytest.mark.parametrize("trouble", [[], [(OSError("lost"), True)], [(OSError("lost"), False)]])
async def test_the_channel_is_told_of_the_end_once_and_offered_a_rematch(host, ann, bob, wait, trouble):
    race = await start(ann, bob, options="coins medium minutes:5")
    await wait(3)
    await bob.win(await bob.tap(race, "Open"))
    host.notifier.trouble = list(trouble)
    for pause in (300, 3, 3):
        await wait(pause)
    _standings, _start, end = host.notifier.sent
    assert end.reply.text.endswith("medium**\n🏆 **Bob** won the race.")
    lobby = await ann.tap(end.reply, "Rematch")
    assert "Coins · medium" in lobby.text and "5 minutes" in lobby.text and not lobby.private


async def test_an_erased_winner_is_taken_off_the_races_messages(host, ann, bob, wait):
    race = await start(ann, bob)
    await bob.win(await bob.tap(race, "Open"))
    await wait(600)
    assert all("Bob" in text for text in texts(host)) and len(texts(host)) == 2
    await bob("/mydata erase sure:yes")
    await wait(3)
    assert not any("Bob" in text for text in texts(host)) and len(texts(host)) == 2


async def test_a_race_that_ended_long_ago_gets_no_new_message(host, ann, bob, wait):
    await start(ann, bob)
    await wait(86400)
    assert texts(host) == []


async def test_a_racers_board_shows_the_deadline(host, ann, bob, clock):
    race = await start(ann, bob)
    deadline = int(clock()) + 600
    clock.advance(100)
    assert f"Your clock stops <t:{deadline}:R>" in (await ann.tap(race, "Open")).text


@pytest.mark.parametrize(("millis_past", "counts"), [(0, True), (1, False)])
async def test_the_board_and_the_race_agree_on_what_is_late(ann, bob, clock, millis_past, counts):
    board = await ann.tap(await start(ann, bob), "Open")
    clock.advance(600 + millis_past * 0.0015)
    assert ("earns no rank" not in (await ann.win(board)).text) == counts
    assert ("✅" in (await ann("/race")).text) == counts


async def test_it_needs_two_who_really_played_and_three_a_day_at_most(ann, bob, wait):
    race = await start(ann, bob)
    await ann.win(await ann.tap(race, "Open"))
    assert "not rated, because fewer than two" in (await leave(bob, race)).text
    rated = []
    for pause in (0, 0, 0, 0, 86400):
        await wait(pause)
        race = await start(ann, bob)
        await ann.win(await ann.tap(race, "Open"))
        await step(bob, race)
        rated.append("each other 3 times" not in (await leave(bob, race)).text)
    assert rated == [True, True, True, False, True]


async def test_refused_standings_are_left_alone_until_the_result(host, ann, bob, wait):
    refusals = host.notifier.trouble = [(Undeliverable("Missing Access"), False)] * 10
    race = await start(ann, bob)
    for player in (ann, bob):
        await step(player, race)
        await wait(3)
    assert len(refusals) == 9 and "⏳" in (await ann("/race")).text
    assert not (await ann("/race")).private  # The channel has no other way to see it.
    await ann.win(await ann.tap(race, "Open"))
    await wait(600)
    await wait(600)
    assert len(refusals) == 8 and len(rows(await ann("/leaderboard rating"))) == 2
    assert "won the race" in (await ann("/race standings")).text


async def test_a_race_holds_25(host, ann):
    lobby = await ann("/race")
    joined = [await Player(host, f"{n:_>32}").tap(lobby, "Join") for n in range(25)]
    assert [reply.ok for reply in joined] == [True] * 24 + [False]
    assert len((await ann("/race start")).text) < 2000


async def test_a_race_survives_a_restart(host, location, ann, bob, clock):
    race = await start(ann, bob)
    await step(bob, race)
    async with open_store(location) as store:
        later = replace(host, store=store)
        ann = Player(later, "Ann")
        await ann.win(await ann.tap(race, "Open"))
        clock.advance(601)
        await Runner(later).catch_up()
        assert len(rows(await ann("/leaderboard rating"))) == 2


@pytest.mark.parametrize("line", ["/race", "/together", "/temple", "/setup status"])
async def test_what_needs_a_server_says_so(host, ann, line):
    assert "in a Discord server" in (await Player(host, "Ann", space=ann.id)(line)).text


async def test_the_result_can_be_asked_for(ann, bob):
    await start(ann, bob)
    for player in (ann, bob):
        await player.win(await player("/race play"))
    for line in ("/race", "/race standings"):
        assert "won the race" in (await ann(line)).text
    assert "Join" in labels(await ann("/race"))


async def test_one_lobby_follows_every_way_in_and_out(host, ann, bob, wait):
    lobby = await ann("/race")
    message = await posted(host, lobby)
    cy = Player(host, "Cy")
    slashed = await bob("/race join")
    typed = await cy("/race join", exposed=True)
    assert slashed.private and (await ann("/race")).private
    assert typed.ok and "As of" in typed.text and not typed.controls
    await wait(3)
    assert "**3/25** · " in texts(host)[0]

    await bob.tap(slashed, "Leave", message=777)  # A private copy must not become the live message.
    await cy("/mydata erase sure:yes")
    await wait(3)
    assert "**1/25** · Ann" in texts(host)[0]

    host.notifier.sent[0].reply = await bob.tap(lobby, "Join", message=message)
    await bob("/race leave")
    await wait(3)
    [text] = texts(host)
    assert "**1/25** · Ann" in text


async def test_a_lobby_that_cannot_be_found_gives_way_to_the_bots_own(host, ann, bob, wait):
    lobby = await ann("/race", locale="ja")
    await wait(3)
    assert texts(host) == []
    await bob("/race join")
    await wait(3)
    spare = await Player(host, "Cy").tap(lobby, "参加", message=777)
    assert spare.in_place and labels(spare) == ["レースを見る"] and "/25" not in spare.text
    await wait(3)
    [text] = texts(host)
    assert "3/25" in text and "レース" in text


async def test_a_deleted_lobby_is_posted_again(host, ann, bob, wait, monkeypatch):
    async def unknown_message(channel, message, reply):
        raise Undeliverable("Unknown Message")

    await bob.tap(await ann("/race"), "Join", message=777)
    monkeypatch.setattr(host.notifier, "edit", unknown_message)
    await wait(3)
    await wait(3)
    [text] = texts(host)
    assert "2/25" in text


@pytest.mark.parametrize(
    ("line", "pause", "why"),
    [
        ("/mydata erase sure:yes", 3, "Everyone left"),
        ("/race leave", 3, "Everyone left"),
        ("/help", 1800, "in time"),
    ],
)
async def test_a_lobby_that_comes_to_nothing_says_so(host, ann, bob, wait, line, pause, why):
    lobby = await ann("/race")
    await posted(host, lobby)
    await ann(line)
    await wait(pause)
    [sent] = host.notifier.sent
    assert why in sent.reply.text and labels(sent.reply) == ["New race"]
    assert "called off" in refusal(await bob.tap(lobby, "Join"))
    assert await host.store.read("SELECT 1 FROM competitions UNION SELECT 1 FROM posts") == []


async def test_an_erased_players_lobby_is_not_in_the_way(ann, bob):
    await ann("/race")
    await ann("/mydata erase sure:yes")
    lobby = await bob("/race coins minutes:1")
    assert "**1/25** · Bob" in lobby.text and "· 1 minute" in lobby.text and not lobby.private


@pytest.mark.parametrize("trouble", [[], [(OSError("lost"), True)], [(OSError("lost"), False)]])
async def test_the_racers_are_told_of_the_start_once(host, ann, wait, trouble):
    sly = Player(host, "<@5> @everyone")
    await posted(host, await ann("/race"))
    await sly("/race join")
    await ann("/race start")
    host.notifier.trouble = list(trouble)
    for _look in range(3):
        await wait(3)
    standings, notice = (sent.reply for sent in host.notifier.sent)
    assert pings(standings, 0).to_dict() == {"parse": []}
    assert sorted(pings(notice, 0).to_dict()["users"]) == sorted([ann.id, sly.id])
    assert (await sly.tap(notice, "Open my board")).game["mode"] == "race"


async def test_a_finished_board_has_the_standings(host, ann, bob, wait):
    others = [Player(host, f"P{n}") for n in range(6)]
    race = await start(ann, bob, *others)
    won = await ann.win(await ann.tap(race, "Open"))
    assert rows(won)[0] == "1 Ann · ✅ 100 · 0:00" and "still racing" in won.text
    for player in others:
        await step(player, race)
    await bob.tap(race, "Open")
    resigned = await bob("/resign sure:yes")
    assert rows(resigned) == ["1 Ann · ✅ 100 · 0:00", "8 Bob · left"]
    await wait(600)
    await bob("/race hanoi")
    result = await ann.tap(won, "Standings")
    assert result.private and len(rows(result)) == 8 and "(+" in rows(result)[0]
    assert "(+" in rows(await ann("/board"))[0]


async def test_leaving_asks_first_and_closes_the_board(host, ann, bob):
    race = await start(ann, bob)
    board = await bob.tap(race, "Open")
    question = await bob.tap(race, "Leave")
    assert question.private and not question.in_place
    assert "left" not in (await bob.tap(question, "Keep playing")).text
    assert "Yes, leave" in labels(await bob("/race leave"))
    in_public = await bob("/race leave", exposed=True)
    assert "`/race action:leave sure:yes`" in in_public.text and not in_public.controls
    assert "Bob · left" in (await bob("/race leave sure:yes", exposed=True)).text
    assert "That game is over" in refusal(await bob(oracles.best_line(board.game)))
    assert "Resigned" in (await bob.tap(race, "Open")).text


async def test_the_terminal_never_asks(host):
    ann, bob = (Player(host, name, space=TERMINAL) for name in ("Ann", "Bob"))
    await start(ann, bob)
    left = await bob("/race leave")
    assert "Bob · left" in left.text and "As of" not in left.text


async def test_a_race_that_nobody_solves_is_not_rated(ann, bob, wait):
    race = await start(ann, bob)
    for player in (ann, bob):
        await step(player, race)
    await bob("/resign sure:yes")
    await wait(600)
    assert "not rated, because nobody solved" in (await ann("/race standings")).text
    assert rows(await ann("/leaderboard rating")) == []


async def test_only_those_who_solve_it_gain(host, ann, wait):
    others = [Player(host, f"P{n}") for n in range(6)]
    race = await start(ann, *others)
    await ann.win(await ann.tap(race, "Open"))
    await step(others[0], race)
    await wait(600)
    winner, tried, *absent = rows(await ann("/race standings"))
    assert "(+0)" not in winner and "(+" in winner and tried.endswith("(+0)")
    assert all("(-" in row or "(+0)" in row for row in absent)


async def test_a_blind_accusation_counts_as_resigning(ann, bob):
    race = await start(ann, bob)
    await step(ann, race)
    guessed = await guess(bob, await bob.tap(race, "Open"))
    assert guessed.game["status"] in ("lost", "lucky")
    assert rows(await ann("/race")) == ["1 Ann · ⏳ 1 move", "2 Bob · left"]


async def test_a_rematch_keeps_the_word_list(ann, bob):
    lobby = await ann("/race words:ja")
    for _race in range(2):
        assert "Skeleton" in lobby.text and "words: `ja`" in lobby.text
        await bob.tap(lobby, "Join")
        race = await ann.tap(lobby, "Start")
        board = await ann.tap(race, "Open")
        assert not any(word.isascii() for word in board.game["view"]["words"])
        await leave(ann, race)
        lobby = await ann.tap(await leave(bob, race), "Rematch")
    assert "words" not in (await ann("/race hanoi words:ja", channel=11)).text
