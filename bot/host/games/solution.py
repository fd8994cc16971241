"""A puzzle's answer, for when its seal has ended."""

from bot.host import Host, members_puzzles, seals
from bot.host.games import board, instances, walkthrough
from bot.host.installed_puzzles import puzzle_called
from bot.host.messages import Request
from bot.host.replies.blocks import Block, Text
from bot.host.replies.spans import Markup
from bot.store.records import Instance
from puzzles.contract import Options, load
from puzzles.controls import Action


async def blocks_for(
    host: Host, request: Request, instance: Instance, options: Options, action: Action
) -> list[Block]:
    """The idea and the answer, or the `step` that the options name. `action` asks for this solution again."""
    await seals.check_solution(host, request, instance)
    walk = await walkthrough.of(host, request, instance, options, action)
    shown = walk.screen() if walk.step else [*walk.idea(), *await _answer(host, request, instance)]
    await members_puzzles.note_shown(host, request, instance)
    return [*shown, *walk.navigation()]


async def _answer(host: Host, request: Request, instance: Instance) -> list[Block]:
    puzzle = puzzle_called(instance.puzzle)
    text = await host.workers.run(request.owner, puzzle.solution, load(puzzle.instance_type, instance.body))
    return [Text(Markup(text)), board.picture_of(instances.opening_view(instance, reveal=True))]
