"""`/setup void`, `restore`, `bar`, `unbar` and `log`."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.features.calendar import days
from bot.features.calendar.date_option import DATE, date_of, names_a_month
from bot.features.competitions import rounds
from bot.features.competitions.contest.records import CONTESTS
from bot.features.moderation import contest_option, rulings, steps
from bot.features.moderation.notices import UNTOLD, subject_name
from bot.features.moderation.rulings import Ruling
from bot.features.servers import panel
from bot.features.servers.setup import setup_command
from bot.features.standings import bars
from bot.host import Host
from bot.host.games.lookup import GAME
from bot.host.inputs import questions
from bot.host.inputs.command import Command
from bot.host.inputs.options import PUZZLE, SURE, Option, read_mention
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Note, Text
from bot.host.replies.spans import Member, Quoted, Rich, Time, say
from bot.host.replies.wording import puzzle_name
from bot.store.personal import ANONYMOUS
from bot.store.records import new_id
from puzzles.contract import Options
from puzzles.controls import Action, Button, Choice
from puzzles.errors import Unreadable
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES
from puzzles.text import quote

LONGEST_REASON = 200
RULINGS_SHOWN = 30

_WHAT_WAS_DONE = {
    "void": N_("{moderator} voided {subject} for {player}."),
    "restore": N_("{moderator} restored {subject} for {player}."),
    "bar": N_("{moderator} barred {player} from ranked play and the leaderboards."),
    "unbar": N_("{moderator} lifted the bar on {player}."),
}
_SO_ALREADY = {
    "void": N_("That result is void already."),
    "restore": N_("That result is not void."),
    "bar": N_("That player is barred already."),
    "unbar": N_("That player is not barred."),
}


async def void(host: Host, request: Request, options: Options, action: str) -> Reply:
    ruling, games = await _results_meant(host, _ruling(host, request, options, action), options)
    if not games:
        raise Refused(say("That player has no such result for {subject}.", subject=_subject(ruling)))
    if not await rulings.would_change(host.store.read, ruling, games):
        raise _is_so_already(action)
    if action == "void" and questions.must_confirm(request, options):
        question = say(
            "Void {subject} for {player}? It will no longer count, and they will be told.",
            subject=_subject(ruling),
            player=Member(ruling.player),
        )
        return await _confirmation(host, request, ruling, question, _("Yes, void it"), games)
    if not await rulings.void(host.store, ruling, games):
        raise _is_so_already(action)
    UNTOLD.forget(host.store)
    if action == "void":
        undo = Action("setup restore", {"player": f"<@{ruling.player}>", "game": games[0]})
        return _done(ruling, *([Button(_("Restore it"), undo)] if len(games) == 1 else []))
    reply = _done(ruling)
    if await bars.is_barred(host.store.read, ruling.space, ruling.player):
        reply.blocks.insert(1, Note(_("They are barred, so it will not count until the bar is lifted.")))
    return reply


def _is_so_already(action: str) -> Refused:
    return Refused(_(_SO_ALREADY[action]), steps.log())


def _done(ruling: Ruling, *undo: Button) -> Reply:
    return Reply.of(Text(("✅ ", _described(ruling))), Controls([[*undo, steps.flags(), steps.log()]]))


async def _confirmation(
    host: Host, request: Request, ruling: Ruling, question: Rich, agreement: str, games: Sequence[int] = ()
) -> Reply:
    """The games are kept with the question, so that a newer result is never voided in their place."""
    kept = {"player": ruling.player, "reason": ruling.reason, "subject": ruling.subject, "games": games}
    action = Action(f"setup {ruling.action}", await questions.keep(host, request, kept))
    return questions.confirmation(request, _with_reason(question, ruling), agreement, action)


async def _results_meant(host: Host, ruling: Ruling, options: Options) -> tuple[Ruling, list[int]]:
    """The ruling with its subject, and the games that it is about."""
    if "games" in options:
        return replace(ruling, subject=options["subject"]), options["games"]
    if "game" in options:
        return await _of_a_button(host, ruling, options["game"])
    meant = _in_a_contest if contest_option.is_given(options) else _daily_or_practice
    return await meant(host, ruling, options)


async def _of_a_button(host: Host, ruling: Ruling, id: int) -> tuple[Ruling, list[int]]:
    read = host.store.read
    game = await host.store.games.get(id)
    if game is None or (game.space, game.player) != (ruling.space, ruling.player):
        raise Refused(_("That game has been erased."))
    subject = f"{game.puzzle} {game.day or game.mode}"
    if contest := await CONTESTS.of_instance(read, game.instance.id):
        made = await rounds.instances_of(read, contest)
        number = next(place for place, instance in made.items() if instance.id == game.instance.id)
        subject = f"{contest.name} #{number}"
    return replace(ruling, subject=subject), [id] if await rulings.is_ranked(read, id) else []


async def _daily_or_practice(host: Host, ruling: Ruling, options: Options) -> tuple[Ruling, list[int]]:
    if names_a_month(options):
        raise Refused(say("`date:` names one day here, as in `date:March 14`."))
    if "puzzle" not in options:
        raise Refused(say("Say which result, with `puzzle:` or `contest:`."))
    mode = options.get("board", "daily")
    puzzle = options["puzzle"]
    day = date_of(options, await days.today(host, ruling.space)) if mode == "daily" else ""
    games = await rulings.latest_result(host.store.read, ruling, mode, puzzle, day)
    return replace(ruling, subject=f"{puzzle} {day or mode}"), games


async def _in_a_contest(host: Host, ruling: Ruling, options: Options) -> tuple[Ruling, list[int]]:
    """Every round, unless `round` or `puzzle` picks some."""
    contest = await contest_option.contest_meant(host, ruling.space, options)
    number = options.get("round")
    puzzle = options.get("puzzle", "")
    made = await rounds.instances_of(host.store.read, contest)
    chosen = [instance.id for place, instance in made.items() if number in (None, place)]
    games = await rulings.results_on(host.store.read, ruling, contest.kind, chosen, puzzle)
    subject = " ".join(filter(None, [contest.name, f"#{number}" if number else "", puzzle]))
    return replace(ruling, subject=subject), games


def _subject(ruling: Ruling) -> Quoted:
    return Quoted(subject_name(ruling.subject), LONGEST_REASON)


async def bar(host: Host, request: Request, options: Options, action: str) -> Reply:
    ruling = _ruling(host, request, options, action)
    if await bars.is_barred(host.store.read, ruling.space, ruling.player) == (action == "bar"):
        raise _is_so_already(action)
    if action == "bar" and questions.must_confirm(request, options):
        question = say(
            "Bar {player}? They will be out of ranked play and off the leaderboards until `/setup unbar`.",
            player=Member(ruling.player),
        )
        return await _confirmation(host, request, ruling, question, _("Yes, bar them"))
    if not await rulings.bar(host.store, ruling):
        raise _is_so_already(action)
    undo = Button(_("Lift the bar"), Action("setup unbar", {"player": f"<@{ruling.player}>"}))
    return _done(ruling, undo) if action == "bar" else _done(ruling)


async def log(host: Host, request: Request, options: Options) -> Reply:
    latest = await rulings.latest(host.store.read, request.space, RULINGS_SHOWN)
    lines = [Text((Time(ruling.made_at), " ", _described(ruling))) for ruling in latest]
    lines = lines or [Text(_("No moderator has made a ruling here."))]
    return Reply.of(*lines, Controls([[steps.flags(), panel.button()]]))


def _ruling(host: Host, request: Request, options: Options, action: str) -> Ruling:
    reason = options.get("reason", "").strip()
    if len(reason) > LONGEST_REASON:
        raise Refused(_("A reason can have up to {n} characters.", n=LONGEST_REASON))
    now = host.now()
    return Ruling(
        id=new_id(now),
        space=request.space,
        moderator=request.player,
        player=options["player"],
        action=action,
        subject="",
        reason=reason,
        made_at=now,
    )


def _described(ruling: Ruling) -> Rich:
    sentence = say(
        _WHAT_WAS_DONE[ruling.action],
        moderator=_member(ruling.moderator),
        player=_member(ruling.player),
        subject=_subject(ruling),
    )
    return _with_reason(sentence, ruling)


def _with_reason(sentence: Rich, ruling: Ruling) -> Rich:
    return (sentence, " ", Quoted(ruling.reason, LONGEST_REASON)) if ruling.reason else sentence


def _member(player: int) -> Rich:
    return _("an erased player") if player == ANONYMOUS else Member(player)


def _read_removed_puzzle(text: str) -> str:
    """A plug-in that has been removed is not among the choices, but its results still count."""
    if not re.fullmatch(r"[\w-]{1,32}", text):
        raise Unreadable(_("I do not know what {word} means here.", word=quote(text)))
    return text.lower()


def _puzzles_like(typed: str) -> list[Choice]:
    choices = [Choice(puzzle_name(name), name) for name in PUZZLES]
    return [choice for choice in choices if typed.lower() in f"{choice.label} {choice.value}".lower()]


_PLAYER = Option("player", N_("Which member"), "player", required=True, read=partial(read_mention, "@"))
_REASON = Option("reason", N_("Why, for the log"), by_name_only=True)
_A_MEMBER = (_PLAYER, _REASON)
_A_RESULT = (
    _PLAYER,
    replace(PUZZLE, read=_read_removed_puzzle, like=_puzzles_like),
    replace(DATE, by_name_only=True),
    Option(
        "board",
        N_("A daily, their latest practice game, their best climb, or the latest contest"),
        choices=("daily", "practice", "climb", contest_option.BOARD),
    ),
    _REASON,
    contest_option.NAME,
    Option("round", N_("Which round"), "number", needs_name=True),
    GAME,
)


def _ruling_command(
    action: str, about: str, run: Callable[..., Awaitable[Reply]], *options: Option
) -> Command:
    example = "player:@member puzzle:hanoi" if run is void else "player:@member"
    handler = partial(run, action=action)
    return setup_command(action, about, handler, options=options, example=example, about_members=True)


COMMANDS = (
    _ruling_command("void", N_("Strike a result from the standings"), void, *_A_RESULT, SURE),
    _ruling_command("restore", N_("Count a voided result again"), void, *_A_RESULT),
    _ruling_command("bar", N_("Bar a member from ranked play and the leaderboards"), bar, *_A_MEMBER, SURE),
    _ruling_command("unbar", N_("Lift a bar"), bar, *_A_MEMBER),
    setup_command("log", N_("Show the moderators' latest rulings"), log, about_members=True),
)
