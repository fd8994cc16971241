"""Unranked games on members' puzzles, and liking one. They are private, so that onlookers keep their chance."""

from bot.features.authoring.lookup import WHICH, no_such_puzzle, submission_meant
from bot.host import Host
from bot.host.games import start
from bot.host.games.lookup import find
from bot.host.games.redisplay import reopen
from bot.host.inputs.command import Command, in_private, in_private_if_possible
from bot.host.messages import Reply, Request
from bot.host.mode import Mode, review_button
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Text
from bot.store import submissions
from bot.store.database import insert
from bot.store.records import Game
from bot.store.submissions import Submission
from puzzles.contract import Options, Status
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, speaking


class Trial(Mode):
    """A game on a puzzle that is still hidden, for its author or a manager."""

    name = "trial"

    def label(self, game: Game) -> str:
        return _("trial")

    def next_steps(self, game: Game) -> list[Button]:
        back = Action("author show", {"id": game.instance.submission})
        return [Button(_("Back to the puzzle's card"), back, "primary"), review_button()]


class Replay(Mode):
    name = "replay"

    def label(self, game: Game) -> str:
        return _("unranked")

    def next_steps(self, game: Game) -> list[Button]:
        return [_list_button(), review_button()]


TRIAL = Trial()
REPLAY = Replay()


def _list_button() -> Button:
    return Button(_("Members' puzzles"), Action("author list"), "primary")


async def play(host: Host, request: Request, options: Options) -> Reply:
    submission = await submission_meant(host, request, options)
    instance = await submissions.new_instance(host.store.read, submission, host.now())
    if instance is None:
        raise no_such_puzzle()
    if earlier := await host.store.games.of_request(request.id) or await _open_game(
        host, request, submission
    ):
        return await reopen(host, request, earlier)
    mode = REPLAY if submission.is_published(host.now()) else TRIAL
    game = start.new_game(host, request, instance, mode, submission.level)
    return await start.begin_or_resume(host, request, game)


async def _open_game(host: Host, request: Request, submission: Submission) -> Game | None:
    clauses = """WHERE g.space = ? AND g.player = ? AND g.status = 'open' AND g.mode IN ('trial', 'replay')
                       AND i.submission = ? ORDER BY g.id DESC"""
    return await host.store.games.first(clauses, request.space, request.player, submission.id)


async def like(host: Host, request: Request, options: Options) -> Reply:
    """It is for the puzzle of the board that was clicked, or of the player's last game. A second like adds none."""
    game = await find(host, request)
    async with host.store.transaction(game.space) as sql:
        submission = await submissions.get(sql, game.instance.submission)
        if submission is None or game.status != Status.WON:
            raise Refused(_("You can like a member's puzzle just after you have solved it."))
        if submission.author == request.player:
            raise Refused(_("That puzzle is your own, so the likes must come from others."))
        await insert(sql, "likes", {"submission": submission.id, "player": request.player})
    with speaking(request.audience.language):
        return Reply.of(Text(_("👍 Your like is counted.")), Controls([[_list_button()]]))


COMMANDS = (
    Command(
        "author play",
        N_("Replay a member's puzzle, or try your own"),
        play,
        options=WHICH,
        example="number:3",
        scene=in_private,
    ),
    Command(
        "author like", N_("Like the member's puzzle that you just solved"), like, scene=in_private_if_possible
    ),
)
