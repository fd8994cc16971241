"""Members' puzzles, from submission to replay."""

import asyncio
import json

import pytest

from bot.commands import dispatch
from bot.features.authoring.submit import MOST_WAITING
from bot.host.messages import TERMINAL
from puzzles.i18n import names
from puzzles.text import plain
from tests.players import Player, everything, find_control, labels, refusal, rows, solve

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400
DETOUR = "/author submit hanoi title:Detour paste:ABCA to CABB"
FARM = "OTTER TIGER HORSE SHEEP GOAT HARE STOAT"
CREDIT = "Detour by Ann"


@pytest.fixture
def cat(host):
    return Player(host, "Cat")


async def done(player, *lines):
    for line in lines:
        reply = await player(line)
        assert reply.ok, reply.text
    return reply


async def fill_in(player, opened, **fields):
    assert [field.name for field in opened.form.fields] == list(fields)
    return await dispatch.clicked(player.host, player.request(), opened.form.action, fields=fields)


def is_credited(reply):
    return CREDIT in plain(reply.text)


async def test_from_the_form_to_the_replay_by_taps(sent, admin, ann, bob, cat, wait):
    form = await ann.tap(await ann("/author submit"), "Hanoi")
    refused = await fill_in(ann, form, title="Detour", paste="ABCA to CAB")
    again = await ann.tap(refused, "Edit what I typed")
    assert [field.text for field in again.form.fields] == ["Detour", "ABCA to CAB"]
    card = await fill_in(ann, again, title="Detour", paste="ABCA to CABB")
    assert card.private and "Sound, and graded medium" in card.text
    tried = await ann.win(await ann.tap(card, "Try it"))
    assert tried.private and not tried.game["ranked"] and not tried.game["code"]

    queue = await admin("/author queue")
    card = await admin.tap(queue, "Choose a puzzle", find_control(queue, "Choose a puzzle").choices[0].value)
    tomorrow = find_control(card, "one day's daily").choices[0].value
    assert "daily of 2027-03-02" in (await admin.tap(card, "one day's daily", tomorrow)).text
    assert "daily of 2027-03-02" in (await ann("/stats")).aside

    await wait(18 * HOUR)
    assert is_credited(sent[1].reply)
    end = await solve(bob, seconds=40)
    assert is_credited(end) and (await bob.tap(end, "Like")).ok and (await bob.tap(end, "Like")).ok
    await done(cat, "/daily hanoi", "/resign sure:yes")
    await solve(admin, seconds=20)  # The queue and the card showed nothing of it.
    assert "Detour" not in (await bob("/author list")).text and not (await ann("/stats")).aside

    await wait(DAY + HOUR)
    figures = "2 of 3 solved (67%) · median time 0:30 · 👍 1"
    assert figures in (await ann("/stats")).aside and not (await ann("/stats")).aside
    assert is_credited(await cat.tap(sent[2].reply, "Solutions"))
    assert is_credited(await bob.tap(end, "Review"))
    listed = await cat("/author list")
    card = await cat.tap(listed, "Choose a puzzle", find_control(listed, "Choose a puzzle").choices[0].value)
    replayed = await cat.win(await cat.tap(card, "Play"))
    assert is_credited(replayed) and not replayed.game["ranked"]
    assert figures in (await cat("/author list")).text


async def test_those_who_have_seen_it_get_no_rank_and_keep_their_streaks(admin, ann, bob, cat, clock):
    await cat(f"/skeleton {FARM}")
    await done(ann, f"/author submit skeleton title:Farm paste:{FARM}")
    await done(admin, "/author play 1", "/author accept 1 date:tomorrow")
    for player in (ann, admin):
        await solve(player)
    clock.advance(DAY)
    assert "seen this puzzle" not in (await bob("/daily skeleton")).text
    for player in (ann, admin, cat):
        assert "seen this puzzle before" in (await player("/daily skeleton")).text
        assert "Not ranked: had seen" in (await solve(player, "skeleton")).text
    await solve(bob, "skeleton")
    assert [row["name"] for row in (await bob("/leaderboard daily")).standings] == ["Bob"]
    assert "had seen before: 1" in (await ann("/score daily")).text
    clock.advance(DAY)
    await bob("/daily")
    streaks = {row["name"]: row["score"] for row in (await bob("/leaderboard streak")).standings}
    assert streaks == {"Ann": 2, "Admin": 2, "Bob": 1, "Cat": 1}


async def test_a_weekday_takes_one_a_week_and_then_falls_back(sent, admin, ann, bob, wait):
    await done(ann, DETOUR, "/author submit hanoi title:Second paste:AABC CBAA cyclic")
    await done(admin, "/author accept 2 weekday:mon", "/author accept 1 mon")
    assert "✍️" not in (await bob("/daily")).text  # Today is a Monday, but its post is out.
    for half_day in range(44):
        await wait(DAY / 2)
        if half_day > 16:  # Nobody plays on the first Monday, so its puzzle waits for the second.
            await bob("/daily hanoi")
    announced = [plain(post.reply.text).partition("Results for")[0] for post in sent]
    assert [(day, "Detour" in text) for day, text in enumerate(announced) if "✍️" in text] == [
        (7, True),
        (14, True),
        (21, False),
    ]
    assert len(sent) > 21


async def test_a_daily_that_was_made_ahead_follows_the_managers(sent, admin, ann, bob, wait):
    await wait(12 * HOUR)  # Tomorrow's puzzles are made.
    await done(ann, DETOUR)
    await done(admin, "/author accept 1 date:tomorrow")
    await wait(6 * HOUR)
    assert is_credited(sent[1].reply)

    await done(ann, "/author submit coins title:Later paste:either 14; 1-4 > 5-8")
    await done(admin, "/author accept 2 date:tomorrow")
    await wait(13 * HOUR)
    assert "in ranked play" in refusal(await ann("/author play 2"))
    await done(admin, "/author decline 2 On second thoughts")
    await done(ann, "/author play 2")
    await wait(11 * HOUR)
    assert "Later" not in sent[2].reply.text and "Play Coins" in labels(sent[2].reply)


async def test_days_that_cannot_be_had(admin, ann, bob):
    await done(
        ann,
        DETOUR,
        "/author submit hanoi title:B paste:AABC CBAA",
        "/author submit coins title:C paste:odd 9",
    )
    await done(admin, "/setup daily 6:00 puzzles:hanoi days:weekdays", "/author accept 1 2027-03-02")
    await bob("/daily hanoi")
    for options, reason in {
        "2 date:today": "posted or played",
        "2 date:tomorrow": "Number 1 has that day",
        "2 date:yesterday": "a year ahead",
        "2 date:2027-03-06": "no dailies on",
        "2 weekday:sun": "no dailies on",
        "2 date:2027-03-03 weekday:wed": "not both",
        "3 weekday:mon": "no daily 🪙",
        "4": "no such puzzle",
        "": "number",
    }.items():
        assert reason in refusal(await admin(f"/author accept {options}"))


async def test_declining_needs_a_reason_which_the_author_hears_in_private(admin, ann):
    await done(ann, DETOUR)
    asked = await admin("/author decline 1")
    assert not asked.ok
    await fill_in(admin, await admin.tap(asked, "Give a reason"), reason="Too like last week's")
    assert not (await ann("/hanoi", exposed=True)).aside
    assert "Declined. The manager says: `Too like last week's`" in (await ann("/board")).aside
    assert "Too like last week's" in (await ann("/author list mine")).text
    assert "No puzzle is waiting" in (await admin("/author queue")).text
    await done(ann, DETOUR)


async def test_a_waiting_puzzle_is_hidden_but_blocks_nobody(host, admin, ann, bob):
    assert "by heart" in (await done(ann, "/author submit hanoi title:Plain paste:AAA CCC")).text
    for line in ("/author show 1", "/author play 1", "/author withdraw 1", "/race title:1"):
        assert "Plain" not in refusal(await bob(line))
    for line in ("/author queue", "/author accept 1", "/author decline 1 No"):
        assert "Manage Server" in refusal(await bob(line))
    elsewhere = Player(host, "Eve", space=2000, manager=True)
    assert "no such puzzle" in refusal(await elsewhere("/author accept 1"))
    await done(bob, "/hanoi disks:3")

    await done(admin, "/author accept 1 date:today", "/daily")
    assert "in ranked play" in refusal(await admin("/hanoi disks:3"))
    await done(elsewhere, "/hanoi disks:3")


async def test_a_near_copy_of_a_sealed_puzzle_is_refused(ann, bob):
    board = await bob("/daily skeleton")
    view = board.game["view"]
    for paste in (" ".join(view["words"]), "/".join(view["frame"]) + " " + " ".join(view["words"])):
        assert "in ranked play" in refusal(await ann(f"/author submit skeleton title:Copy paste:{paste}"))
    tower = (await bob.stored(await bob("/daily hanoi")))["tower"]
    swapped = f"{tower['start']} {tower['goal']}".translate(str.maketrans("AB", "BA"))
    line = f"/author submit hanoi title:Copy paste:{swapped} {tower['pegs']} pegs"
    assert "in ranked play" in refusal(await ann(line))


async def test_titles_and_words_are_checked_and_stay_text(host, admin, ann):
    puzzles = host.settings.puzzles.model_copy(update={"blocked_words": ("goat", "ばか")})
    host.settings = host.settings.model_copy(update={"puzzles": puzzles})
    for title in ("Old Ｇｏａｔ!", "おおバカもの"):
        assert "blocked" in refusal(await ann(DETOUR.replace("Detour", title)))
    assert "blocked" in refusal(await ann(f"/author submit skeleton title:Farm paste:{FARM}"))
    for title in ("#12", "x" * 51, "\u200b"):
        assert "1 to 50" in refusal(await ann(DETOUR.replace("Detour", title)))
    card = await done(ann, DETOUR.replace("Detour", "Goatee @everyone <@5> **[a](b)**"))
    await done(admin, "/author accept 1 date:today")
    for reply in (card, await admin("/author queue"), await admin("/daily"), await admin("/daily hanoi")):
        assert "Goatee @everyone <@5> **[a](b)**" in plain(reply.text)
        assert "@everyone" not in reply.text and "<@5>" not in reply.text


async def test_limits_and_repeats(host, ann):
    assert "private" in refusal(await ann(DETOUR, exposed=True))
    assert "in the server" in refusal(await Player(host, "Ann", space=ann.id)(DETOUR))
    assert "the puzzle itself" in refusal(await ann("/author submit hanoi title:Detour ABCA CABB"))
    first, twin = await ann(DETOUR, id="once"), await ann(DETOUR, id="once")
    assert "#1" in first.text and "#1" in twin.text
    assert "called `detour` already" in refusal(await ann("/author submit coins title:detour paste:odd 9"))
    assert "as number 1" in refusal(await ann(DETOUR.replace("Detour", "Again")))
    for coins in range(10, 9 + MOST_WAITING):
        await done(ann, f"/author submit coins title:Odd {coins} paste:odd {coins}")
    one_more = "/author submit coins title:More paste:odd 20"
    assert "the limit" in refusal(await ann(one_more))
    assert "Withdrawn" in (await ann.tap(await ann.tap(first, "Withdraw"), "Yes")).text
    await done(ann, one_more)


async def test_a_long_queue_has_pages(host, admin):
    for coins in range(10, 20):
        await done(Player(host, f"P{coins}"), f"/author submit coins title:Odd {coins} paste:odd {coins}")
    second = await admin.tap(await admin("/author queue"), "▶")
    assert second.in_place and [row.split()[0] for row in rows(second)] == ["#9", "#10"]


async def test_a_crowd_at_the_start_of_the_day_all_get_it(host, admin, ann):
    await done(ann, DETOUR)
    await done(admin, "/author accept 1 weekday:all")
    boards = await asyncio.gather(*(Player(host, f"P{n}")("/daily hanoi") for n in range(6)))
    assert all(is_credited(board) and "seen this" not in board.text for board in boards)


async def race_on(title, opener, *others):
    lobby = await done(opener, f"/race title:{title}")
    for player in others:
        await done(player, "/race join")
    await done(opener, "/race start")
    return lobby


async def test_a_race_ranks_and_rates_only_those_who_come_fresh(host, admin, ann, bob, cat, clock):
    await done(ann, DETOUR)
    await done(admin, "/author accept 1")
    assert "is open for a race" in refusal(await bob("/race title:Detour"))
    assert is_credited(await race_on("detour", admin, ann, bob))
    assert "in ranked play" in refusal(await admin("/race title:1", channel=11))
    for player in (ann, bob, admin):
        clock.advance(10)
        await player.win(await player("/race play"))
    result = await bob("/race standings")
    assert [row.split()[:2] for row in rows(result)] == [["1", "Bob"], ["2", "Admin"]]
    assert is_credited(result) and "seen this puzzle before: Ann" in result.text
    assert {row["name"] for row in (await bob("/leaderboard rating")).standings} == {"Bob", "Admin"}

    await race_on("#1", cat, bob)  # It is published now. Bob never opens his board.
    assert "seen this puzzle before: Bob" in (await cat("/race standings")).text


async def test_a_race_whose_puzzle_is_declined_gets_another(admin, ann, bob):
    await done(ann, DETOUR)
    await done(admin, "/author accept 1", "/race title:1", "/author decline 1 No")
    await done(ann, "/race join", "/race start")
    board = await ann("/race play")
    assert "✍️" not in board.text + (await bob("/race")).text and "seen this" not in board.text


async def test_a_contest_round(admin, ann, bob, wait):
    await done(ann, DETOUR)
    await done(
        admin, "/author accept 1", "/contest create name:Cup window:1d minutes:30 rounds:Detour, coins"
    )
    await ann.tap(await ann("/contest play"), "Start my clock")  # She is warned that she knows a round.
    for player in (ann, bob):
        for number in (2, 1):
            end = await player.win(await player(f"/contest play round:{number}"))
        assert is_credited(end)
    standings = (await bob("/contest standings")).standings
    assert [(row["name"], row["score"]) for row in standings] == [("Bob", 200), ("Ann", 100)]
    await wait(DAY + 60)
    assert "1 of 1 solved" in (await bob("/author list")).text


async def test_a_planned_contest_keeps_no_title_of_an_erased_author(host, admin, ann):
    await done(ann, DETOUR)
    plan = "/contest create name:Cup start:tomorrow window:1d minutes:30 rounds:Detour"
    assert is_credited(await done(admin, "/author accept 1", plan))
    await done(ann, "/mydata erase sure:yes")
    assert "Detour" not in str(await everything(host))


async def test_only_another_solver_can_like_it(admin, ann, bob):
    await done(ann, DETOUR)
    await ann.win(await ann("/author play 1"))
    assert "your own" in refusal(await ann("/author like"))
    await bob.win(await bob("/hanoi"))
    await done(admin, "/author play 1", "/resign sure:yes")
    for player in (bob, admin):
        assert "after you have solved" in refusal(await player("/author like"))


async def test_erasing_an_author(host, sent, admin, ann, bob, wait):
    await done(ann, DETOUR, f"/author submit skeleton title:Farm paste:{FARM}")
    await done(ann, "/author submit coins title:Ahead paste:odd 37")
    await done(admin, "/author play 2", "/author accept 1 date:tomorrow", "/author accept 3 date:2027-03-03")
    await wait(18 * HOUR)
    await solve(bob)
    await wait(13 * HOUR)  # The third is made ahead.
    export = json.loads((await ann("/mydata export")).files["mydata.json"])
    assert [(own["title"], "body" in own) for own in export["submissions"]] == [
        ("Detour", False),
        ("Farm", True),
        ("Ahead", False),
    ]

    await done(ann, "/mydata erase sure:yes")
    await wait()
    stored = str(await everything(host))
    assert not [
        gone for gone in (str(ann.id), "Detour", "Farm", "Ahead", "STOAT", '"coins":37') if gone in stored
    ]
    assert "A member's puzzle" in (await bob("/board")).text
    assert [row["score"] for row in (await bob("/leaderboard daily")).standings] == [100]
    assert "seen this puzzle before" in (await ann("/daily hanoi")).text
    await wait(13 * HOUR)
    assert "Untitled" in (await bob("/author list")).text


async def test_typed_in_japanese_at_the_terminal(host):
    def ja(line):
        return "/" + " ".join(names(word)["ja"] for word in line.split())

    ann, bob = (Player(host, name, space=TERMINAL, locale="ja") for name in ("Ann", "Bob"))
    setup = f"{names('either')['ja']}　１４枚；１－４＞５－８"
    assert "成立" in (await done(ann, f"{ja('author submit coins')} タイトル：十四枚 paste:{setup}")).text
    assert "十四枚" in (await done(bob, ja("author queue"))).text
    await done(bob, f"{ja('author accept')} １ 今日")
    end = await solve(bob, "coins")
    assert "十四枚（作：Ann）" in plain(end.text) and "/author like" in end.text
    await done(bob, ja("author like"))


async def test_each_manager_is_told_once_and_in_private_that_a_puzzle_waits(host, sent, admin, ann, bob):
    await done(ann, DETOUR)
    assert not (await bob("/stats")).aside and not (await admin("/hanoi", exposed=True)).aside
    for manager in (admin, Player(host, "Other", manager=True)):
        told = await manager("/stats")
        assert "1 member's puzzle is waiting" in told.aside and "Detour" not in told.aside
        assert [step.label for step in told.aside_steps] == ["The queue"]
        assert not (await manager("/stats")).aside
    assert "Detour" in (await admin.tap(await admin("/setup status"), "The queue")).text
    assert len(sent) == 1 and not host.notifier.dms

    await done(bob, "/author submit coins title:Odd paste:either 14; 1-4 > 5-8")
    assert not (await admin("/author queue")).aside
    await done(admin, "/author accept 1", "/author accept 2")
    assert "The queue" not in labels(await admin("/setup status"))


async def test_an_authors_own_like_is_neither_offered_nor_counted(host, sent, admin, ann, bob, wait):
    await done(ann, DETOUR)
    assert not any("Like" in label for label in labels(await ann.win(await ann("/author play 1"))))
    await done(admin, "/author accept 1 date:tomorrow")
    await wait(18 * HOUR)
    await bob.tap(await solve(bob), "Like")
    async with host.store.transaction(ann.space) as sql:
        await sql("INSERT INTO likes SELECT id, author FROM submissions")
    await wait(DAY + HOUR)
    assert "👍 1" in (await bob("/author show 1")).text


async def test_old_buttons_say_that_a_puzzle_was_withdrawn(admin, ann):
    await done(ann, DETOUR)
    card = await admin("/author show 1")
    await done(ann, "/author withdraw 1 sure:yes")
    for label in ("Preview", "Accept for a race", "Decline"):
        assert "has withdrawn" in refusal(await admin.tap(card, label))


async def test_each_guide_is_a_tap_away_and_the_terminal_has_them_all(host, ann):
    start = await ann("/author submit")
    assert FARM not in start.text
    assert FARM in (await ann.tap(start, "How to write", "puzzle:skeleton")).text
    assert FARM in (await Player(host, "Ann", space=TERMINAL)("/author submit")).text
