"""`/review`: a finished game, looked at again."""

from functools import partial

from bot.host import Host
from bot.host.blocks import Block, Controls, Picture, Text
from bot.host.control_ids import Pin
from bot.host.games import board, members_puzzles, near_copies
from bot.host.games.finding import find
from bot.host.games.loaded import LoadedGame
from bot.host.mode import RESIGN, START
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import Markup, Time, Verbatim, say
from puzzles.contract import Options, Review, View
from puzzles.controls import Action, Button
from puzzles.i18n import _, speaking


async def review(host: Host, request: Request, options: Options) -> Reply:
    game = await find(host, request)
    loaded = LoadedGame.of(game)
    if game.is_open:
        raise Refused(say("A review comes after the game. Finish it first, or `/resign`."))
    if loaded.is_sealed(host.now()):
        opens = Time(game.instance.sealed_until)
        raise Refused(say("Others are still playing this puzzle. Its review opens by {time}.", time=opens))
    await near_copies.check_not_on_hold(host, request, game)

    host.workers.check_free(request.owner)  # Before the log is read, since it may be long.
    wants_best = options.get("replay") == "best"
    events = await host.store.games.log(game.id)
    log = [(event.move, event.outcome) for event in events if event.move not in (START, RESIGN)]
    with speaking(request.audience.language):
        found = await host.workers.run(request.owner, loaded.puzzle.review, loaded.instance, log, wants_best)
        view = loaded.view(reveal=True)
        blocks: list[Block] = [
            board.heading(game, Verbatim(game.name), _("review")),
            *await members_puzzles.credit_note(host, game.instance.submission),
            Text(Markup(found.text)),
            _picture(found, view),
        ]
        if found.has_best:
            blocks.append(Controls([[_other_replay(wants_best)]]))
    return Reply.of(
        *blocks,
        card=True,
        private=bool(game.private),
        pin=Pin(game.id, game.version),
        in_place=request.pin is not None and "replay" in options,
        summary=partial(loaded.summary, host.now(), view),
    )


def _picture(found: Review, view: View) -> Picture:
    if not found.animation:
        return board.picture_of(view)
    return Picture.already_drawn(found.animation, found.diagram, "replay.gif")


def _other_replay(showing_best: bool) -> Button:
    if showing_best:
        return Button(_("Replay mine"), Action("review", {"replay": "mine"}, on_board=True))
    return Button(_("Replay the best"), Action("review", {"replay": "best"}, on_board=True))
