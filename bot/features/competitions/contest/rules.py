"""How a contest and each of its rounds is played, so that nobody need read it on the clock."""

from dataclasses import replace

from bot.features.competitions import rounds
from bot.features.competitions.contest import lookup, wording
from bot.features.competitions.contest.player_commands import ROUND, round_numbered
from bot.host import Host
from bot.host.games import instances
from bot.host.inputs.command import Command, in_private
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Text
from bot.host.replies.spans import Bold
from puzzles.contract import Options
from puzzles.i18n import _


async def show(host: Host, request: Request, options: Options) -> Reply:
    contest = await lookup.find(host, request, options)
    if not contest.is_open(host.now()):
        raise lookup.not_open(contest, host.now())
    blocks: list[Block] = [wording.heading(contest, _("rules")), wording.who_wins()]
    if made := await rounds.instances_of(host.store.read, contest):
        number = options.get("round", min(made))
        its_rules = instances.goal_and_rule(round_numbered(contest, made, number))
        blocks += [Text(Bold(wording.round_name(contest, number))), *map(Text, its_rules)]
        any_round = replace(wording.action("rules", contest), reader=request.player)
        blocks.append(Controls([[wording.round_menu(contest, any_round, number)]]))
    return Reply.of(*blocks, Controls([[wording.enter_button(contest)]]), card=True)


COMMAND = Command("contest rules", "", show, options=(ROUND, lookup.ID), hidden=True, scene=in_private)
