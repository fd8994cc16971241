"""Making a game the player's open one, without losing another by accident.

In Discord an untouched game is put aside, and one with moves is abandoned only once the player has agreed.
The terminal never asks, and always abandons.
"""

from dataclasses import replace

from bot.features.practice import queries
from bot.features.practice.mode import ASIDE
from bot.host import Host
from bot.host.games import board, play, start
from bot.host.games.loaded import abandoning, is_readable
from bot.host.games.lookup import GAME, find, scene_of
from bot.host.games.redisplay import reopen
from bot.host.inputs.command import Command, Scene
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.control_ids import Pin
from bot.host.replies.spans import Bold, say
from bot.store.events import Conflict, Pick
from bot.store.records import Game
from puzzles.contract import Options, dump, load
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, speaking

_NEXT_GAME = "next game"
"""While the player is being asked, the game that they want waits in the open game's draft, under this name."""


def would_lose_moves(request: Request, current: Game | None) -> bool:
    return request.can_tap and current is not None and not current.is_untouched and is_readable(current)


async def switch_to(host: Host, request: Request, wanted: Game, may_abandon: int = 0) -> Reply:
    """`wanted` is a new game, or a stored one. `may_abandon` is a game that the player has agreed to lose."""
    for _attempt in range(play.ATTEMPTS):
        current = await queries.open_game(host, request, wanted.puzzle)
        if current and (played_in := await host.store.games.of_request(request.id)):
            return await reopen(host, request, played_in)  # Another process has just done this same request.
        if current and current.id == wanted.id:
            return await reopen(host, request, await queries.set_privacy(host, current, wanted.private))
        if current and would_lose_moves(request, current) and current.id != may_abandon:
            return await _ask(host, request, current, wanted)

        notice = N_("Your unfinished game was abandoned.") if current else ""
        if current and current.is_untouched and request.can_tap and is_readable(current):
            await queries.put_aside(host, current)
            notice = N_("Your untouched game was put aside. It comes back when you ask for its level.")
            notice = notice if current.level else ""
            current = None
        try:
            return await _open(host, request, wanted, current, notice)
        except Conflict:
            if played_in := await host.store.games.of_request(request.id):
                return await reopen(host, request, played_in)
    raise play.kept_changing()


async def _open(host: Host, request: Request, wanted: Game, replacing: Game | None, notice: str) -> Reply:
    is_new = wanted.version == 0
    if is_new:
        if await host.store.instances.get(wanted.instance.id):  # So it came from a code.
            await queries.forfeit_rank(host, request, wanted.instance)
        started = await start.begin(host, request, replace(wanted, started_at=host.now()), replacing)
        return await board.show(host, request, started, notice=notice)

    if replacing:
        await host.store.events.append(abandoning(replacing, request, f"{request.id}+", host.now()))
    back = await queries.bring_back(host, wanted)
    if back is None:
        raise Conflict
    back = await queries.set_privacy(host, back, wanted.private)
    return await reopen(host, request, back, notice=N_("This is the game that you put aside."))


async def _ask(host: Host, request: Request, current: Game, wanted: Game) -> Reply:
    await host.store.events.draft(current, [Pick(request.player, _NEXT_GAME, dump(wanted))])
    with speaking(request.audience.language):
        question = say(
            "Abandon {game} and start another? Its moves will be lost, and it will earn no points.",
            game=board.name_of(current),
        )
        keep = Button(_("Keep playing"), Action("replace", on_board=True), "primary")
        abandon = Button(_("Abandon it"), Action("replace", {"game": wanted.id}, on_board=True), "danger")
    return Reply.of(
        Text(("❓ ", Bold(question))),
        Controls([[keep, abandon]]),
        pin=Pin(current.id),
        private=not request.exposed,
    )


async def _scene_of_answer(host: Host, request: Request, options: Options) -> Scene:
    """With `game`, the player has agreed to abandon the one that was asked about. Without, they keep it."""
    asked_about = await find(host, request)
    if not asked_about.is_open:
        raise Refused(_("That question is out of date, because that game has ended."), _board_button())
    if "game" not in options:
        return Scene(private=True, game=asked_about)
    draft = await host.store.games.draft(asked_about, request.player)
    if _NEXT_GAME in draft and (wanted := load(Game, draft[_NEXT_GAME])).id == options["game"]:
        return scene_of(wanted)
    raise Refused(_("That question is out of date, so nothing was abandoned."), _board_button())


async def _answer(host: Host, request: Request, options: Options) -> Reply:
    assert request.game and request.pin
    if "game" in options:
        return await switch_to(host, request, request.game, may_abandon=request.pin.game)
    with speaking(request.audience.language):
        kept = say("You are still playing {game}.", game=board.name_of(request.game))
        return Reply.of(
            Text(kept), Controls([[_board_button(request.game.id)]]), pin=request.pin, in_place=True
        )


def _board_button(game: int | None = None) -> Button:
    return Button(_("Show my board"), Action("board", {"game": game}))


async def _scene_of_resuming(host: Host, request: Request, options: Options) -> Scene:
    game = await find(host, replace(request, pin=Pin(options["game"])))
    is_asked = would_lose_moves(request, await queries.open_game(host, request, game.puzzle))
    return Scene(private=bool(game.private) or is_asked, game=game)


async def _resume(host: Host, request: Request, options: Options) -> Reply:
    assert request.game
    if request.game.mode != ASIDE.name:
        return await reopen(host, request, request.game)
    return await switch_to(host, request, request.game)


COMMANDS = (
    Command("replace", "", _answer, options=(GAME,), hidden=True, scene=_scene_of_answer),
    Command("resume", "", _resume, options=(GAME,), hidden=True, scene=_scene_of_resuming),
)
