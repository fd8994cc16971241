"""A puzzle's answer, for when its seal has ended."""

from bot.host import Host
from bot.host.blocks import Block, Text
from bot.host.games import board, instances, members_puzzles, near_copies, walkthrough
from bot.host.games.hosted import puzzle_called
from bot.host.reply import Refused
from bot.host.request import Request
from bot.host.spans import Markup, Time, say
from bot.store.records import Instance
from puzzles.contract import Options, load
from puzzles.controls import Action


async def blocks_for(
    host: Host, request: Request, instance: Instance, options: Options, action: Action
) -> list[Block]:
    """The idea and the answer, or the `step` that the options name. `action` asks for this solution again."""
    if host.now() < instance.sealed_until:
        opens = Time(instance.sealed_until)
        raise Refused(say("Solutions open at {time}, once everyone's time is up.", time=opens))
    if await near_copies.is_forbidden(host, request.owner, instance):
        raise Refused(near_copies.on_hold())
    walk = await walkthrough.of(host, request, instance, options, action)
    shown = walk.screen() if walk.step else [*walk.idea(), *await _answer(host, request, instance)]
    await members_puzzles.note_shown(host, instance, request.player)
    return [*shown, *walk.onward()]


async def _answer(host: Host, request: Request, instance: Instance) -> list[Block]:
    puzzle = puzzle_called(instance.puzzle)
    text = await host.workers.run(request.owner, puzzle.solution, load(puzzle.instance_type, instance.body))
    return [Text(Markup(text)), board.picture_of(instances.opening_view(instance, reveal=True))]
