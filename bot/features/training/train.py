"""`/train`: a fresh puzzle at the member's step, with a coach."""

import json
from dataclasses import replace

from bot.features.training import ideas, ladder, progress
from bot.features.training.progress import Verdict
from bot.host import Host
from bot.host.games import board
from bot.host.games.loaded import LoadedGame
from bot.host.games.redisplay import reopen
from bot.host.inputs import questions
from bot.host.inputs.command import Command
from bot.host.inputs.options import PUZZLE, SURE, Option
from bot.host.messages import Reply, Request
from bot.host.mode import HINT, STOPPED, review_button
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Text
from bot.host.replies.spans import say
from bot.host.replies.wording import puzzle_name
from bot.store.database import Sql
from bot.store.records import Game
from puzzles.contract import Options, Status, Tally
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, comma, speaking
from puzzles.registry import PUZZLES
from puzzles.training import steps_with

_NEWS = {
    Verdict.CLEAN: N_("✨ A clean win. Your step is **{n}**."),
    Verdict.HELPED: N_("🧭 You had help, so your step is still **{n}**."),
    Verdict.LOST: N_("Your step is **{n}**."),
}


class Training(ladder.OnTheLadder):
    name = "training"
    is_coached = True

    def label(self, game: Game) -> str:
        return _("training")

    async def record_finish(self, sql: Sql, game: Game, points: int) -> None:
        if game.puzzle not in PUZZLES or ladder.choices_of(game).get("swapped"):
            return
        query = "SELECT 1 FROM events WHERE game = ? AND move IN (?, ?) LIMIT 1"
        had_help = await sql(query, game.id, HINT, STOPPED)
        win = Verdict.HELPED if had_help else Verdict.CLEAN
        await progress.record(sql, game, win if game.status == Status.WON else Verdict.LOST)

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        found = await progress.verdict_on(host.store.read, game)
        return [Text(say(_NEWS[found[0]], n=found[1]))] if found else []

    def next_steps(self, game: Game) -> list[Button]:
        choices = ladder.choices_of(game)
        again = Action(
            "train", {"puzzle": game.puzzle, "idea": choices["idea"] if choices["drill"] else None}
        )
        return [
            Button(_("Next"), again, "primary"),
            review_button(),
            Button(_("My steps"), Action("mysteps")),
        ]


TRAINING = Training()


async def train(host: Host, request: Request, options: Options) -> Reply:
    if request.game:
        return await reopen(host, request, request.game)
    puzzle = await _puzzle_meant(host, request, options)
    step = await _step_meant(host, request, puzzle, options)
    idea = options.get("idea", "")

    current = next(
        (game for game in await ladder.latest_games(host, request, TRAINING, puzzle) if game.is_open), None
    )
    if current and _is_what_was_asked_for(current, options):
        return await reopen(host, request, current)
    if current and not current.is_untouched and questions.must_confirm(request, options):
        return _ask_to_abandon(request, current, options)

    game = await ladder.new_game(host, request, TRAINING, puzzle, step, idea)
    choices = {"step": step, "idea": idea or await _idea_of(host, request, game), "drill": bool(idea)}
    return await ladder.begin(host, request, game, choices, replacing=current and _as_left(current))


async def _idea_of(host: Host, request: Request, game: Game) -> str:
    loaded = LoadedGame.of(game)
    return await host.workers.run(request.owner, loaded.puzzle.idea, loaded.instance)


async def _puzzle_meant(host: Host, request: Request, options: Options) -> str:
    if "idea" not in options:
        return await ladder.puzzle_meant(host, request, TRAINING, options)
    having_it = ideas.puzzles_with(options["idea"])
    named = options.get("puzzle")
    if named and named not in having_it:
        raise Refused(_("That idea belongs to {puzzle}.", puzzle=puzzle_name(having_it[0])))
    if not named and len(having_it) > 1:
        raise Refused(say("Several puzzles have that idea. Say which, with `puzzle:`."))
    return named or having_it[0]


async def _step_meant(host: Host, request: Request, puzzle: str, options: Options) -> int:
    """Unless one is named, it is the member's own, or the nearest that has the idea."""
    rungs = ladder.of(puzzle)
    possible = steps_with(rungs, options["idea"]) if "idea" in options else range(1, len(rungs) + 1)
    if "step" not in options:
        own = await progress.step(host.store.read, request.space, request.player, puzzle)
        return min(possible, key=lambda step: abs(step - own))
    if options["step"] in possible:
        return int(options["step"])
    if "idea" in options:
        raise Refused(_("That idea comes at these steps: {steps}.", steps=comma().join(map(str, possible))))
    raise Refused(say("`step` can be from 1 to {n} for this puzzle.", n=len(rungs)))


def _is_what_was_asked_for(game: Game, options: Options) -> bool:
    choices = ladder.choices_of(game)
    return all(options[name] == choices[name] for name in ("step", "idea") if name in options)


def _ask_to_abandon(request: Request, current: Game, options: Options) -> Reply:
    with speaking(request.audience.language):
        question = say("Abandon {game}? That counts as resigning it.", game=board.name_of(current))
        action = Action("train", {**options, "puzzle": current.puzzle})
        return questions.confirmation(request, question, _("Abandon it"), action)


def _as_left(game: Game) -> Game:
    """Swapping an untouched game for another is not a loss."""
    return replace(game, choices=json.dumps(ladder.choices_of(game) | {"swapped": game.is_untouched}))


TRAIN = Command(
    "train",
    N_("Play a puzzle at your own step, with a coach"),
    train,
    options=(
        PUZZLE,
        Option("step", N_("Which step, from 1, rather than your own"), "number"),
        ideas.IDEA,
        replace(SURE, hidden=True),
    ),
    example="puzzle:coins",
    scene=ladder.scene,
)
