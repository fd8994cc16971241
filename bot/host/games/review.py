"""`/review`: a finished game, looked at again."""

from functools import partial

from bot.host import Host, members_puzzles, seals
from bot.host.games import board, walkthrough
from bot.host.games.loaded import LoadedGame
from bot.host.games.lookup import find
from bot.host.messages import Reply, Request
from bot.host.mode import HOSTS_EVENTS
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Picture, Text
from bot.host.replies.control_ids import Pin
from bot.host.replies.spans import Markup, Verbatim, say
from puzzles.contract import Options, Review, View
from puzzles.controls import Action, Button
from puzzles.i18n import _, speaking
from puzzles.registry import PUZZLES
from puzzles.training import steps_with


async def review(host: Host, request: Request, options: Options) -> Reply:
    game = await find(host, request)
    loaded = LoadedGame.of(game)
    if game.is_open:
        raise Refused(say("A review comes after the game. Finish it first, or `/resign`."))
    await seals.check_review(host, request, game)

    host.workers.check_free(request.owner)  # Before the log is read, since it may be long.
    view = loaded.view(reveal=True)
    with speaking(request.audience.language):
        walk = await walkthrough.of(host, request, game.instance, options, Action("review", on_board=True))
        blocks: list[Block] = [
            board.heading(game, Verbatim(game.name), _("review")),
            *await members_puzzles.credit_note(host, game.instance.submission),
        ]
        if walk.step:
            blocks += walk.screen()
        else:
            blocks += walk.idea()
            blocks += await _own_play(host, request, loaded, wants_best=options.get("replay") == "best")
        blocks += walk.navigation()
        if not walk.step:
            blocks.append(await _ways_to_train(host, request, loaded))
    if game.player != request.player:
        await members_puzzles.note_shown(host, request, game.instance)
    return Reply.of(
        *blocks,
        card=True,
        private=bool(game.private),
        pin=Pin(game.id, game.version),
        in_place=request.pin is not None and ("replay" in options or "step" in options),
        summary=partial(loaded.summary, host.now(), view),
    )


async def _own_play(host: Host, request: Request, loaded: LoadedGame, wants_best: bool) -> list[Block]:
    events = await host.store.games.log(loaded.game.id)
    log = [(event.move, event.outcome) for event in events if event.move not in HOSTS_EVENTS]
    found = await host.workers.run(request.owner, loaded.puzzle.review, loaded.instance, log, wants_best)
    blocks: list[Block] = [Text(Markup(found.text)), _picture(found, loaded.view(reveal=True))]
    if found.has_best:
        blocks.append(Controls([[_other_replay(wants_best)]]))
    return blocks


async def _ways_to_train(host: Host, request: Request, loaded: LoadedGame) -> Controls:
    puzzle = loaded.puzzle
    buttons = [Button(_("Train at my step"), Action("train", {"puzzle": puzzle.name}))]
    idea = await host.workers.run(request.owner, puzzle.idea, loaded.instance)
    if steps_with(puzzle.ladder, idea):
        buttons.append(drill_button(puzzle.name, idea))
    return Controls([buttons])


def drill_button(puzzle: str, idea: str) -> Button:
    label = _("Train: {idea}", idea=_(PUZZLES[puzzle].idea_titles[idea]))
    return Button(label, Action("train", {"puzzle": puzzle, "idea": idea}))


def _picture(found: Review, view: View) -> Picture:
    if not found.animation:
        return board.picture_of(view)
    return Picture.already_drawn(found.animation, found.diagram, "replay.gif")


def _other_replay(showing_best: bool) -> Button:
    if showing_best:
        return Button(_("Replay mine"), Action("review", {"replay": "mine"}, on_board=True))
    return Button(_("Replay the best"), Action("review", {"replay": "best"}, on_board=True))
