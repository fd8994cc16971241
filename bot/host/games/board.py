"""A board is a game as a message: its heading, text, picture and controls."""

from contextlib import suppress
from functools import partial

from bot.host import Host, members_puzzles, seals
from bot.host.feature import mode_of
from bot.host.games import coach, rules
from bot.host.games.loaded import LoadedGame
from bot.host.messages import Reply, Request
from bot.host.mode import HINT, RESIGN
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, File, Heading, Note, Picture, Text
from bot.host.replies.control_ids import Pin
from bot.host.replies.spans import Bold, Code, Markup, Rich, Time, Verbatim, joined, say
from bot.host.replies.wording import duration, puzzle_name
from bot.store.records import Event, Game
from puzzles.contract import JUST_PLAYED, Draft, Status, View
from puzzles.controls import Action, Button
from puzzles.errors import Refusal
from puzzles.i18n import _, ngettext, speaking

_LONGEST_MOVE_SHOWN = 60
_ORDINARY_SIZE = 4000  # Of a game's instance and state together, as JSON.
_SIZE_OF_A_COMMAND = 1500


async def show(
    host: Host,
    request: Request,
    loaded: LoadedGame,
    *,
    played: Event | None = None,
    draft: Draft | None = None,
    notice: str = "",
    confirming: str = "",
    objection: str = "",
) -> Reply:
    """The board as it stands.

    `played` is the move that led here, and `notice` is a message, marked with `N_`, to add in small print.
    With `confirming`, a question about that verb takes the place of the controls.
    `objection` is the coach's reason for stopping a move.
    """
    game = loaded.game
    now = host.now()
    _charge_for_size(host, request, game)
    with speaking(request.audience.language):
        hold = None if game.is_open else await seals.hold_on(host, request, game)
        sealed = hold is not None or seals.is_sealed(game.instance, now)
        if played:
            draft = {**(draft or {}), JUST_PLAYED: played.move}
        view = loaded.view(draft, reveal=not game.is_open and not sealed)
        with_rules = not objection and await rules.are_shown_unasked(host, request, loaded)

        blocks: list[Block] = [heading(game, loaded.mode.players(game))]
        blocks += await members_puzzles.credit_note(host, game.instance.submission)
        if with_rules:
            blocks.append(rules.for_a_board(request, view))
        if game.is_untouched:
            blocks += loaded.mode.opening_words(game)
        if objection:
            blocks += coach.words(objection)
        if not game.is_open:
            blocks.append(Text(_ending(loaded)))
        if played:
            blocks.append(Text(_news(request, loaded, view, played)))
        if notice:
            blocks.append(Note(_(notice)))
        blocks.append(Text(Markup(view.caption(with_rules))))
        if not game.is_open:
            if played and played.move == RESIGN and not sealed:
                blocks += await _answer(host, request, loaded)
            blocks += await loaded.mode.closing_words(host, game, loaded.tally)
        can_be_liked = await _can_be_liked(host, game)
        blocks += _small_print(request, loaded, now, hold, can_be_liked)
        blocks.append(picture_of(view))
        if game.is_open and request.can_tap and not confirming:
            blocks.append(Text(Markup(view.prompt())))
        blocks += _question(game, view, confirming) if confirming else [_controls(loaded, view, can_be_liked)]
        blocks += [File(name, content) for name, content in view.files().items()]

    return Reply.of(
        *blocks,
        card=True,
        private=bool(game.private),
        pin=Pin(game.id, game.version),
        in_place=request.pin is not None and request.pin.game == game.id,
        summary=partial(loaded.summary, now, view),
    )


def _charge_for_size(host: Host, request: Request, game: Game) -> None:
    """A huge board takes as long to write and draw as many small ones, so it counts as several commands."""
    excess = len(game.instance.body) + len(game.state) - _ORDINARY_SIZE
    if excess > 0 and host.throttle:
        host.throttle.charge(request.player, commands=excess / _SIZE_OF_A_COMMAND)


def heading(game: Game, *details: Rich) -> Heading:
    mode = mode_of(game)
    return Heading(puzzle_name(game.puzzle), (mode.label(game), mode.difficulty(game), *details))


def name_of(game: Game) -> str:
    parts = [puzzle_name(game.puzzle), mode_of(game).label(game), mode_of(game).difficulty(game)]
    return " · ".join(filter(None, parts))


def daily_button() -> Button:
    return Button(_("Today's daily"), Action("daily"))


def picture_of(view: View) -> Picture:
    return Picture(draw=view.picture, alt=view.alt(), diagram=view.diagram)


def resigned() -> Rich:
    return say("🏳️ **Resigned.** No points.")


def _news(request: Request, loaded: LoadedGame, view: View, played: Event) -> Rich:
    news = Markup(view.news(played.move, played.outcome))
    if not loaded.mode.belongs_to_channel:
        return news
    return Verbatim(request.name), ": ", Code(played.move[:_LONGEST_MOVE_SHOWN]), " ", news


def _ending(loaded: LoadedGame) -> Rich:
    game = loaded.game
    if game.status == Status.LUCKY:
        return say("🍀 **That was lucky**: right, but not proved, so it earns no points.")
    if game.status == Status.LOST:
        return say("❌ **You lost** this one. No points.")
    if game.status == Status.ABANDONED:
        return resigned()
    parts = [say("🎉 **Solved** in {time}", time=duration(game.millis))]
    if loaded.tally.hints:
        parts.append(ngettext("{n} hint", "{n} hints", loaded.tally.hints))
    points = ngettext("{n} point", "{n} points", loaded.tally.points)
    earns_rank = loaded.mode.earns_rank(game) and not (game.seen or loaded.mode.is_late(game, game.moved_at))
    parts.append(points if loaded.mode.ranked and not earns_rank else Bold(points))
    if not earns_rank:
        parts.append(_("earns no rank"))
    return joined(" · ", parts)


async def _answer(host: Host, request: Request, loaded: LoadedGame) -> list[Block]:
    """What the revealed picture does not show. The game is over already, so a busy worker only leaves it out."""
    with suppress(Refusal):
        return [Text(Markup(await host.workers.run(request.owner, loaded.puzzle.solution, loaded.instance)))]
    return []


def _small_print(
    request: Request, loaded: LoadedGame, now: int, hold: Refused | None, can_be_liked: bool
) -> list[Block]:
    game = loaded.game
    notes: list[Block] = []
    if loaded.mode.is_late(game, now if game.is_open else game.moved_at):
        notes.append(Note(_("Time ran out for ranked play, so this game earns no rank.")))
    elif game.is_open and game.deadline:
        notes.append(Note(say("⏱️ Your clock stops {time}.", time=Time(game.deadline, "relative"))))
    if game.seen and loaded.mode.ranked:
        notes.append(Note(_seen_before(game)))
    if can_be_liked and not request.can_tap:
        notes.append(Note(say("If you liked it, tell its author with `/author like`.")))
    if hold:
        notes.append(Note(hold.reason))
    elif game.instance.code and not _hides_code(request, loaded, now):
        notes.append(Note(say("Share: `/{name} code:{code}`", name=game.puzzle, code=game.instance.code)))
    return notes


def _seen_before(game: Game) -> str:
    if game.day:
        return _(
            "You have seen this puzzle before, so it earns no rank. Finishing it still keeps your streak."
        )
    return _("You have seen this puzzle before, so it earns no rank.")


async def _can_be_liked(host: Host, game: Game) -> bool:
    solved = (
        await members_puzzles.with_id(host, game.instance.submission) if game.status == Status.WON else None
    )
    return solved is not None and solved.author != game.player


def _hides_code(request: Request, loaded: LoadedGame, now: int) -> bool:
    """With the code of a game that can still rank, a friend could resign and pass the answer back."""
    can_still_rank = loaded.game.is_open and loaded.mode.earns_rank(loaded.game)
    return seals.is_sealed(loaded.game.instance, now) or (request.in_discord and can_still_rank)


def _controls(loaded: LoadedGame, view: View, can_be_liked: bool) -> Controls:
    if not loaded.game.is_open:
        steps = [loaded.mode.next_steps(loaded.game)]
        if can_be_liked:
            steps.append([Button(_("👍 Like this puzzle"), Action("author like", on_board=True))])
        return Controls(steps)
    *rows, tools = view.controls()
    hint = [Button(_("Hint") + _price(view), Action(HINT, on_board=True))] if loaded.mode.gives_hints else []
    resign = Button(_("Resign"), Action(RESIGN, on_board=True))
    return Controls([*rows, [*hint, *tools, resign, rules.button()]])


def _price(view: View) -> str:
    return f" −{view.hint_price()}" if view.hint_price() else ""


def _question(game: Game, view: View, verb: str) -> list[Block]:
    name = name_of(game)
    if verb == HINT:
        question = say("Take a hint in {game}? It costs points.", game=name)
        agreement = _("Take the hint") + _price(view)
    else:
        question = say("Resign {game}? It will earn no points.", game=name)
        agreement = _("Yes, resign")
    no = Button(_("Keep playing"), Action("board", on_board=True), "primary")
    yes = Button(agreement, Action(verb, {"sure": True}, on_board=True), "danger")
    return [Text(("❓ ", Bold(question))), Controls([[no, yes]])]
