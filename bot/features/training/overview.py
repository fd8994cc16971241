"""A member's steps and the ideas that they miss, each with a button to train it."""

from bot.features.training import ladder, progress
from bot.host import Host
from bot.host.games.review import drill_button
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.wording import puzzle_emoji, puzzle_name
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.controls import Action, Button, Choice, Menu
from puzzles.i18n import _, speaking
from puzzles.registry import PUZZLES

_MOST_IDEAS = 3


async def blocks(sql: Sql, space: int, player: int) -> list[Block]:
    steps = {name: await progress.step(sql, space, player, name) for name in PUZZLES}
    missed = await _worst_ideas(sql, space, player)
    places = [_beside_its_emoji(name, f"{step}/{len(ladder.of(name))}") for name, step in steps.items()]
    found: list[Block] = [Text(_("🪜 Training steps: {steps}", steps=" · ".join(places)))]
    if missed:
        titles = [_beside_its_emoji(name, _(PUZZLES[name].idea_titles[idea])) for name, idea in missed]
        found.append(Note(_("Ideas to work on: {ideas}", ideas=" · ".join(titles))))
    at_own_step = [
        Button(f"{puzzle_emoji(name)} {_('Step {n}', n=step)}", Action("train", {"puzzle": name}), "primary")
        for name, step in steps.items()
    ]
    return [*found, Controls([at_own_step, [drill_button(name, idea) for name, idea in missed]])]


def _beside_its_emoji(puzzle: str, words: str) -> str:
    return f"{puzzle_emoji(puzzle)}\N{NO-BREAK SPACE}{words}"


async def _worst_ideas(sql: Sql, space: int, player: int) -> list[tuple[str, str]]:
    """With their puzzles. Each puzzle's worst comes before any puzzle's second."""
    ranked = [
        (place, name, idea)
        for name in PUZZLES
        for place, idea in enumerate(await progress.missed_ideas(sql, space, player, name))
    ]
    return [(name, idea) for _place, name, idea in sorted(ranked)[:_MOST_IDEAS]]


async def show(host: Host, request: Request, options: Options) -> Reply:
    with speaking(request.audience.language):
        climbs = [Choice(puzzle_name(name), name) for name in PUZZLES]
        return Reply.of(
            Heading(_("Training")),
            Note(_("A clean win takes you up a step, and a loss down two. A coach stops your slips.")),
            *await blocks(host.store.read, request.space, request.player),
            Controls([[Menu(_("Or climb as high as you can"), Action("climb"), climbs)]]),
            card=True,
        )


STEPS = Command("mysteps", "", show, hidden=True, scene=in_private_if_possible)
