"""The panel of a server's settings. Each has a line there, and a page with the controls that change it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.feature import Hook
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Rich, say
from puzzles.controls import Action, Button, Choice, Menu, Rows, in_rows
from puzzles.i18n import _

_BUTTONS_IN_A_ROW = 2


@dataclass(frozen=True)
class Setting:
    key: str  # Menus name it, so it must never change.
    emoji: str
    name: str
    lines: Sequence[Rich]  # How it stands, in few words.
    notes: Sequence[Rich] = ()  # Small print, for its page.
    controls: Rows = ()  # For its page. Without them it has none.
    shortcut: Button | None = None  # For the panel itself.


STATUS_OF = Hook[[Host, Request, Server], list[Setting]]()
"""Asks for each feature's part of the panel."""


async def show(host: Host, request: Request, *news: Rich, page: str = "") -> Reply:
    """The whole panel, or one setting's page, under any `news`. A page that does not apply gives the panel."""
    server = await settings.get(host.store.read, request.space)
    listed = [setting for part in await STATUS_OF(host, request, server) for setting in part]
    chosen = next((setting for setting in listed if setting.key == page), None)
    blocks = _page(request, chosen) if chosen else _overview(request, listed)
    return Reply.of(*(map(Text, news) if news else [Heading(_("Server settings"))]), *blocks)


def saved() -> Rich:
    return say("✅ **Saved.**")


def _overview(request: Request, listed: Sequence[Setting]) -> list[Block]:
    pages = {setting.key: f"{setting.emoji} {setting.name}" for setting in listed if setting.controls}
    shortcuts = [setting.shortcut for setting in listed if setting.shortcut]
    rows: Rows = [
        [menu(request, _("Change a setting"), "setup status", "page", pages, current="")],
        *in_rows(shortcuts, _BUTTONS_IN_A_ROW),
    ]
    return [*(line for setting in listed for line in _lines(setting)), Controls(rows)]


def _page(request: Request, setting: Setting) -> list[Block]:
    back = Button(_("All settings"), action(request, "setup status"))
    rows = [row for row in setting.controls if row]
    return [*_lines(setting), *map(Note, setting.notes), Controls([*rows, [back]])]


def _lines(setting: Setting) -> list[Block]:
    first, *others = setting.lines
    return [Text((setting.emoji, " ", first)), *map(Text, others)]


def action(request: Request, command: str, **options: object) -> Action:
    """Its answer takes the panel's place, unless the panel is public, since that answer is private."""
    return Action(command, options, reader=None if request.exposed else request.player)


def menu(
    request: Request, about: str, command: str, option: str, names: Mapping[str, str], current: str
) -> Menu:
    """It gives the command with one of the option's values. `names` has a label for each."""
    choices = [Choice(name, f"{option}:{value}", picked=value == current) for value, name in names.items()]
    return Menu(about, action(request, command), choices)


def button() -> Button:
    """The way to the panel from another message."""
    return Button(_("All settings"), Action("setup status"))
