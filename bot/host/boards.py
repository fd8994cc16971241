"""A game as a message: heading, text, picture and controls."""

from functools import partial

from bot.host import Host
from bot.host.messages import Picture, Pin, Reply, Request
from bot.host.table import Table
from bot.host.words import duration, level_name, puzzle_name
from bot.store.records import Game
from puzzles.contract import Draft, Status
from puzzles.controls import Button, Rows
from puzzles.i18n import _, ngettext
from puzzles.text import literal, plain


def show(host: Host, request: Request, table: Table, news: str = "", draft: Draft | None = None) -> Reply:
    game = table.game
    request.answer_in(private=game.private)
    sealed = table.is_sealed(host.now())
    code = "" if sealed else game.instance.code
    view = table.view(draft, reveal=not table.is_open and not sealed)
    with_rules = table.is_open and not table.tally.moves
    lines = [
        f"{title(game)} · {_('everyone') if game.mode == 'shared' else literal(game.name)}",
        view.rules() if with_rules else "",
        news,
        view.caption(with_rules),
        "" if table.is_open else _ending(table),
        card(table) if game.mode == "daily" and not table.is_open else "",
        _("-# Time ran out for ranked play, so this game earns no rank.") if _is_late(host, table) else "",
        _("-# Share: `/{name} code:{code}`", name=game.puzzle, code=code) if code else "",
    ]
    controls: Rows
    if table.is_open:
        *rows, tools = view.controls()
        controls = [*rows, [*tools, Button(_("Hint"), "hint"), Button(_("Resign"), "resign")]]
    else:
        controls = [_afterwards(table)]
    return Reply(
        "\n".join(line for line in lines if line),
        private=bool(game.private),
        picture=Picture(view.picture, view.alt(), view.diagram),
        controls=controls,
        files=view.files(),
        pin=Pin(game.id, game.version),
        in_place=request.pin is not None and request.pin.game == game.id,
        summary=partial(table.summary, host.now(), view),
    )


def title(game: Game) -> str:
    kind = {
        "daily": _("daily {day}", day=game.day),
        "race": _("race"),
        "archive": _("{day}, unranked", day=game.day),
    }.get(game.mode)
    return " · ".join(filter(None, [f"**{puzzle_name(game.puzzle)}**", kind, level_name(game.level)]))


def _is_late(host: Host, table: Table) -> bool:
    return (
        table.game.ranked
        and (host.now() if table.is_open else table.game.moved_at) > table.game.instance.sealed_until
    )


def card(table: Table) -> str:
    """A result to show off. It says how well the game went, and nothing of how."""
    game, tally = table.game, table.tally
    full, part = divmod(tally.points, 10)
    bar = ("🟩" * full + "🟨" * bool(part)).ljust(10, "⬜")
    face = "🏆" if tally.points == 100 else "✅" if tally.points else "💔"
    return (
        f"{bar}\n{face} {tally.points}/100 · ⏱️ {duration(game.moved_at - game.started_at)} · 💡 {tally.hints}"
    )


def ask_first(host: Host, request: Request, table: Table, verb: str) -> Reply:
    """The board, with a question in place of its controls."""
    reply = show(host, request, table)
    name = plain(title(table.game))
    if verb == "hint":
        question, yes = _("Take a hint in {game}? It costs points.", game=name), _("Take the hint")
    else:
        question, yes = _("Resign {game}? It will earn no points.", game=name), _("Yes, resign")
    reply.text += f"\n❓ **{question}**"
    reply.controls = [
        [Button(_("Keep playing"), "board", "primary"), Button(yes, f"{verb} sure:yes", "danger")]
    ]
    return reply


def _ending(table: Table) -> str:
    game, tally = table.game, table.tally
    if game.status == Status.LUCKY:
        return _("🍀 **That was lucky**: right, but not proved, so it earns no points.")
    if game.status == Status.LOST:
        return _("❌ **You lost** this one. No points.")
    if game.status == Status.ABANDONED:
        return _("🏳️ **Resigned.** No points.")
    parts = [
        _("🎉 **Solved** in {time}", time=duration(game.moved_at - game.started_at)),
        ngettext("{n} hint", "{n} hints", tally.hints) if tally.hints else "",
        "**" + ngettext("{n} point", "{n} points", tally.points) + "**",
        "" if game.level and game.mode not in ("shared", "archive") else _("earns no rank"),
    ]
    return " · ".join(part for part in parts if part)


def _afterwards(table: Table) -> list[Button]:
    game = table.game
    if game.mode == "daily":
        return [
            Button(_("Share"), "share", "success"),
            Button(_("Review"), "review"),
            Button(_("More dailies"), "|daily"),
            Button(_("Leaderboard"), "|leaderboard board:daily"),
        ]
    if game.mode == "race":
        return [Button(_("Review"), "review")]
    if game.mode == "shared":
        return [
            Button(_("Play again"), f"|together {game.puzzle} {game.level}", "primary"),
            Button(_("Review"), "review"),
        ]
    again = f"|{game.puzzle} level:{game.level or 'easy'}" + (" private:yes" if game.private else "")
    return [
        Button(_("Play again") if game.level else _("New game"), again, "primary"),
        Button(_("Review"), "review"),
        Button(_("Leaderboard"), f"|leaderboard board:practice puzzle:{game.puzzle}"),
    ]
