"""A game's rules. They are shown unasked to a newcomer, and are one tap away for everyone else."""

from bot.host import Host
from bot.host.games.loaded import LoadedGame
from bot.host.games.lookup import find
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Text
from bot.host.replies.spans import Markup
from bot.host.replies.wording import puzzle_name
from puzzles.contract import Options, View
from puzzles.controls import Action, Button
from puzzles.i18n import _, speaking


async def are_shown_unasked(host: Host, request: Request, loaded: LoadedGame) -> bool:
    """Before the first move of a member's first game. The terminal has no button, so there it is every game."""
    game = loaded.game
    if not game.is_open or loaded.tally.moves:
        return False
    return not request.can_tap or not await host.store.games.has_finished(request.player, game.puzzle)


def for_a_board(request: Request, view: View) -> Text:
    """Buttons show how to move, so only the terminal is told."""
    *goal_and_rule, _how_to_tap = view.rules().split("\n")
    how_to_type = [] if request.can_tap else [view.how_to_type()]
    return Text(Markup("\n".join([*goal_and_rule, *how_to_type])))


def button() -> Button:
    return Button("?", Action("showrules", on_board=True))


async def show(host: Host, request: Request, options: Options) -> Reply:
    loaded = LoadedGame.of(await find(host, request))
    name = loaded.game.puzzle
    with speaking(request.audience.language):
        blocks: list[Block] = [Heading(puzzle_name(name), [_("rules")]), Text(Markup(loaded.view().rules()))]
        if loaded.puzzle.lesson:
            blocks.append(Controls([[Button(_("Take the lesson"), Action("learn", {"puzzle": name}))]]))
    return Reply.of(*blocks, card=True)
