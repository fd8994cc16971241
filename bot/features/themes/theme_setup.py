"""`/setup theme`: a server's own lists of theme words."""

import re
from dataclasses import replace
from typing import Any

from bot.features.servers import panel
from bot.features.servers.setup import setup_command
from bot.features.themes import word_lists
from bot.host import Host
from bot.host.inputs import questions
from bot.host.inputs.options import SURE, Option, by_any_name, shown
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Note, Text
from bot.host.replies.spans import Markup, Quoted, Rich, joined, say
from bot.runtime.task_queue import Kind
from puzzles.authoring import ThemeList
from puzzles.contract import Options, Puzzle
from puzzles.controls import Action, Button, Choice
from puzzles.errors import Unreadable
from puzzles.i18n import N_, _, comma, local_name, ngettext
from puzzles.registry import PUZZLES
from puzzles.text import tidy

MOST_THEMES = 12
LONGEST_NAME = 24
NONE = "none"
NOT_THEMES = (word_lists.ROTATING, NONE)


def _reserved() -> tuple[str, ...]:
    return (*word_lists.built_in(), *NOT_THEMES)


def read_name(text: str) -> str:
    """The one spelling of a theme's name. It is a single word, so that it can be typed after `theme:`."""
    name = "-".join(tidy(text).lower().split())
    if len(name) > LONGEST_NAME or not re.fullmatch(r"[^\W_]+(-[^\W_]+)*", name):
        raise Unreadable(_("A theme's name has up to {n} letters, digits and hyphens.", n=LONGEST_NAME))
    return by_any_name(_reserved()).get(name, name)


def names_like(typed: str) -> list[Choice]:
    return _like(_reserved(), typed)


def built_in_like(typed: str) -> list[Choice]:
    return _like(word_lists.built_in(), typed)


def _like(names: tuple[str, ...], typed: str) -> list[Choice]:
    choices = [Choice(local_name(name), name) for name in names]
    return [choice for choice in choices if typed.lower() in f"{choice.label} {choice.value}"]


async def choice_for_dailies(host: Host, space: int, name: str) -> str:
    """What to store for `/setup daily theme:`."""
    own = await word_lists.own(host.store.read, space)
    if name not in (*_reserved(), *own):
        known = joined(comma(), [*(Markup(shown(other)) for other in _reserved()), *map(Quoted, own)])
        raise Refused(say("There is no theme {name}. Choose from {known}.", name=Quoted(name), known=known))
    return "" if name == NONE else name


async def change(host: Host, request: Request, options: Options) -> Reply:
    name = options.get("name", "")
    sent = {key: options[key] for key in ("paste", "file") if key in options}
    if not name and not sent:
        return Reply.of(*await _listing(host, request.space), Controls([[add_button(), panel.button()]]))
    if not name or not (sent or options.get("remove")):
        raise Refused(
            say("Give the theme's `name`, and its words as `paste` or `file`, or else `remove:yes`.")
        )
    is_removal = options.get("remove", False)
    old_words = (await word_lists.own(host.store.read, request.space)).get(name)
    if old_words and questions.must_confirm(request, options):
        return await _question(host, request, name, len(old_words), None if is_removal else sent)
    news = await (_remove(host, request.space, name) if is_removal else _save(host, request, name, sent))
    try_it = Button(_("Try it"), Action(_themed_puzzle().name, {"theme": name}), "primary")
    steps = [add_button() if is_removal else try_it, panel.button()]
    return Reply.of(Text(news), *await _listing(host, request.space), Controls([steps]))


def add_button() -> Button:
    return Button(_("Add a theme…"), Action(f"form {FORM.name}"))


async def _question(host: Host, request: Request, name: str, old_words: int, new: Options | None) -> Reply:
    """`new` is the list that would take the old one's place. It is read now, so that a bad one is refused now."""
    if new is None:
        question = say("Remove the theme {name}? Its {n} words will be lost.", name=Quoted(name), n=old_words)
        kept: Options = {"name": name, "remove": True}
    else:
        theme = await _read(host, request, new)
        replacing = say(
            "Replace the theme {name}? Its {n} words will be lost.", name=Quoted(name), n=old_words
        )
        question = joined("\n", [replacing, *map(Markup, theme.remarks)])
        kept = {"name": name, "paste": "\n".join(theme.words)}
    action = Action(COMMAND.name, await questions.keep(host, request, kept))
    return questions.confirmation(request, question, _("Yes, go ahead"), action)


def _themed_puzzle() -> Puzzle[Any, Any]:
    return next(puzzle for puzzle in PUZZLES.values() if puzzle.themes)


async def _read(host: Host, request: Request, sent: Options) -> ThemeList:
    options = {**sent, "avoid": host.settings.puzzles.blocked_words}
    return await host.workers.run(request.owner, _themed_puzzle().read_theme, options, kind=Kind.LONG)


async def _save(host: Host, request: Request, name: str, sent: Options) -> Rich:
    if name in _reserved():
        raise Refused(say("The name {name} is taken. Choose another.", name=Quoted(name)))
    own = await word_lists.own(host.store.read, request.space)
    if name not in own and len(own) >= MOST_THEMES:
        raise Refused(_("A server can have {n} themes of its own. Remove one first.", n=MOST_THEMES))
    theme = await _read(host, request, sent)
    await word_lists.save(host.store, request.space, name, theme.words)
    saved = say(
        "Saved. Try it with `/{puzzle} theme:{name}`, or use `/setup daily theme:{name}`.",
        puzzle=_themed_puzzle().name,
        name=name,
    )
    return joined("\n", [saved, *map(Markup, theme.remarks)])


async def _remove(host: Host, space: int, name: str) -> Rich:
    if name not in await word_lists.own(host.store.read, space):
        raise Refused(say("This server has no theme {name} of its own.", name=Quoted(name)))
    await word_lists.remove(host.store, space, name)
    return say("The theme {name} is removed.", name=Quoted(name))


async def _listing(host: Host, space: int) -> list[Block]:
    own = await word_lists.own(host.store.read, space)
    lines: list[Block] = [
        Text((Quoted(name), " · ", ngettext("{n} word", "{n} words", len(words))))
        for name, words in own.items()
    ]
    built_in = Markup(comma().join(map(shown, word_lists.built_in())))
    if not lines:
        lines = [Text(_("This server has no themes of its own."))]
    return [*lines, Note(say("Every server has these: {themes}", themes=built_in))]


_NAME = Option("name", N_("The theme's name"), read=read_name, example=N_("chess"))
_PASTE = Option("paste", N_("Its words"), example=N_("KING QUEEN ROOK… (40 words or more)"))

COMMAND = setup_command(
    "theme",
    N_("Add your own list of theme words, or remove one"),
    change,
    options=(
        _NAME,
        _PASTE,
        Option("file", N_("The same as a file"), "file"),
        Option("remove", N_("Remove this theme"), "flag", by_name_only=True),
        SURE,
    ),
)


async def _fields(host: Host, request: Request, options: Options) -> tuple[Option, ...]:
    return replace(_NAME, required=True), replace(_PASTE, kind="long text")


FORM = replace(COMMAND, name="wordlist", hidden=True, fields=_fields)
"""The same, for a form that adds a theme."""
