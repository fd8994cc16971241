"""What every board and post has in common, so that it can be read on a phone."""

import pytest

from bot.discord_ui.rendering.render import render
from bot.host.messages import TERMINAL, Reply
from bot.host.replies.blocks import Text
from puzzles.registry import BUILT_IN
from tests.players import Player, day_of, labels, read

RULE = "on a smaller one"


async def test_the_rules_come_unasked_only_before_a_first_game(host, ann):
    first = await ann("/hanoi")
    assert RULE in first.text
    await ann.win(first)
    second = await Player(host, "Ann", space=2000)("/hanoi")
    assert RULE not in second.text
    asked = await Player(host, "Ann", space=2000).tap(second, "?")
    assert asked.private and not asked.in_place and RULE in asked.text


async def test_the_terminal_has_no_button_so_it_always_gets_the_rules(host):
    ann = Player(host, "Ann", space=TERMINAL)
    await ann.win(await ann("/hanoi"))
    assert RULE in (await ann("/hanoi easy")).text


@pytest.mark.parametrize("puzzle", sorted(BUILT_IN))
async def test_a_finished_board_leads_with_its_ending(ann, puzzle):
    assert read(await ann.win(await ann(f"/{puzzle}"))).splitlines()[1].startswith("🎉 Solved")


@pytest.mark.parametrize("start", ["/hanoi", "/together hanoi", "/daily hanoi"])
async def test_a_typed_resignation_asks_first_in_discord(ann, start):
    await ann(start)
    asked = await ann("/resign")
    assert asked.game["status"] == "open" and labels(asked) == ["Keep playing", "Yes, resign"]
    assert (await ann.tap(asked, "Yes, resign")).game["status"] == "abandoned"


async def test_a_post_without_results_is_a_few_words(host, admin, wait):
    await admin("/setup daily 6:00")
    await wait()
    assert len(read(host.notifier.sent[0].reply).split()) <= 20


async def test_daily_marks_the_puzzles_that_are_finished(ann):
    await ann.win(await ann("/daily coins"))
    assert labels(await ann("/daily"))[:3] == ["Play Hanoi", "Play Skeleton", "✓ Coins"]


async def test_dates_and_short_commands_do_not_break_and_can_still_be_pasted(host, ann):
    text = "2027-02-27 `/setup daily` `/hanoi code:AB` `2027-02-27`"
    shown = (await render(host, Reply.of(Text(text)), may_attach=True)).content
    assert shown == "2027\u201102\u201127 `/setup\xa0daily` `/hanoi code:AB` `2027-02-27`"
    assert day_of(await ann(f"/daily\xa0date:{shown.split()[0]}")) == "2027-02-27"
