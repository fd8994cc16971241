"""A game as a message: heading, text, picture and controls."""

from bot.host.messages import Picture, Pin, Reply, Request
from bot.host.table import Table
from bot.host.words import duration, level_name, puzzle_name
from puzzles.contract import Draft, Status
from puzzles.controls import Button, Rows
from puzzles.i18n import _, ngettext
from puzzles.text import literal


def show(request: Request, table: Table, news: str = "", draft: Draft | None = None) -> Reply:
    game, view = table.game, table.view(draft)
    lines = [
        f"**{puzzle_name(game.puzzle)}** · {level_name(game.level)} · {literal(game.name)}",
        view.rules() if table.is_open and not table.tally.moves else "",
        news,
        view.caption(),
        "" if table.is_open else _ending(table),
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
        pin=Pin(game.id, game.version),
        in_place=request.pin is not None and request.pin.game == game.id,
        game=table.summary(view),
    )


def ask_first(request: Request, table: Table, verb: str) -> Reply:
    """The board, with a question in place of its controls."""
    name = f"{puzzle_name(table.game.puzzle)} ({level_name(table.game.level)})"
    if verb == "hint":
        question, yes = _("Take a hint in {game}? It costs points.", game=name), _("Take the hint")
    else:
        question, yes = _("Resign {game}? It will earn no points.", game=name), _("Yes, resign")
    reply = show(request, table)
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
        "" if game.level else _("earns no rank"),
    ]
    return " · ".join(part for part in parts if part)


def _afterwards(table: Table) -> list[Button]:
    game = table.game
    again = f"|{game.puzzle} level:{game.level or 'easy'}" + (" private:yes" if game.private else "")
    return [
        Button(_("Play again") if game.level else _("New game"), again, "primary"),
        Button(_("Leaderboard"), f"|leaderboard board:practice puzzle:{game.puzzle}"),
    ]
