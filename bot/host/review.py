"""`/review`: a finished game, looked at again."""

from functools import partial

from bot.host import Host, finding
from bot.host.boards import title
from bot.host.messages import Picture, Pin, Reply, Request
from bot.host.table import RESIGN, START, Table
from bot.host.words import moment
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.text import literal


async def review(host: Host, request: Request, options: Options) -> Reply:
    table = Table.of(await finding.find(host, request))
    game, best = table.game, options.get("replay") == "best"
    if table.is_open:
        raise Illegal(_("A review comes after the game. Finish it first, or `/resign`."))
    if table.is_sealed(host.now()):
        opens = moment(game.instance.sealed_until)
        raise Illegal(_("Others are still playing this puzzle. Its review opens by {time}.", time=opens))
    request.answer_in(private=game.private)
    log = [(e.move, e.outcome) for e in await host.store.games.log(game.id) if e.move not in (START, RESIGN)]
    found = await host.workers.run(request.player, table.puzzle.review, table.instance, log, best)
    view = table.view(reveal=True)
    picture = Picture(view.picture, view.alt(), view.diagram)
    if animation := found.animation:
        picture = Picture(partial(bytes, animation), found.diagram, lambda: found.diagram, "replay.gif")
    other = (
        Button(_("Replay mine"), "review replay:mine")
        if best
        else Button(_("Replay the best"), "review replay:best")
    )
    return Reply(
        f"{title(game)} · {literal(game.name)} · {_('review')}\n{found.text}",
        private=bool(game.private),
        picture=picture,
        controls=[[other]] if found.has_best else [],
        pin=Pin(game.id, game.version),
        in_place=request.pin is not None and "replay" in options,
        summary=partial(table.summary, host.now(), view),
    )
