"""The one parser for typed commands, in Discord and in the terminal.

A line is a command's name and then its options. A named option is written `name:value`. `loose.py` reads
the values that are written in other ways. Whatever is left goes to the command's `rest` option.
"""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from bot.commands import loose
from bot.commands.loose import MOST_OPTIONS, example_of, set_once
from bot.host.command import Command
from bot.host.options import Option, by_any_name, name_meant
from puzzles import chatter
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _
from puzzles.text import did_you_mean, quote, tidy

MAX_LENGTH = 6000
SLASH_KEYS = "・･"
"""What the slash key types on a Japanese keyboard."""

_PREFIX = re.compile(rf"^[\s\ufeff\u200b]*(?:(?i:please) +)?[/／!！{SLASH_KEYS}]?")
_WORD = re.compile(r"\s*(\S+)")
_OPTION_NAME = re.compile(r"(?<![^\s,、，])([^\W\d_]{1,20})[ \u3000]*[:=：＝](?!//)")
_ENCLOSED_OPTION = re.compile(  # As in `(disks:4)`, or the same in formatting.
    r"(?<!\S)[`*|(\[]{1,2}(?P<option>(?P<name>[^\W\d_]{1,20})[:=][^`*|()\[\]\n]+)[`*|)\]]{1,2}"
)
_LONGEST_NAME = 60
_MOST_WORDS_IN_A_NAME = 3


def is_too_long(text: str) -> bool:
    """One character can stand for up to 18, and all the work is done on those."""
    return len(text) > MAX_LENGTH or len(unicodedata.normalize("NFKC", text)) > MAX_LENGTH


def check_length(text: str) -> None:
    if is_too_long(text):
        raise Illegal(_("A command can be at most {limit:,} characters long.", limit=MAX_LENGTH))


def parse(line: str, commands: Mapping[str, Command]) -> tuple[Command, dict[str, Any]]:
    check_length(line)
    command, text = _take_command(line, commands)
    options: dict[str, Any] = {}
    text = _take_named(command, text, options)
    text = loose.take(command, text, options)
    if text.strip(loose.BLANK):
        _take_rest(command, text, options)
    return command, options


def _split(text: str) -> tuple[str, str]:
    """The first word, and the rest exactly as typed: the layout of a pasted grid matters."""
    found = _WORD.match(text)
    return (found[1], text[found.end() :]) if found else ("", "")


def _take_command(line: str, commands: Mapping[str, Command]) -> tuple[Command, str]:
    line = _PREFIX.sub("", chatter.unwrapped(line)).lstrip()
    for end in _name_ends(line):
        typed = _PREFIX.sub("", chatter.bare(line[:end])).rstrip(":：")
        if found := name_meant(" ".join(typed.split()), tuple(commands)):
            return commands[found], line[end:]

    first, after = _split(line)
    name = tidy(chatter.unformatted(first)).lower().rstrip(",.:!?")
    english = by_any_name(tuple(commands))
    if not name and "help" in commands:
        return commands["help"], after
    if family := [f"`/{known}`" for known in english if known.startswith(name + " ")]:
        raise Ambiguous(_("Which one: {commands}?", commands=", ".join(family)))
    first_words = {known.split()[0] for known in english if not commands[english[known]].hidden}
    near = did_you_mean(name, sorted(first_words))
    raise Unreadable(
        _("There is no command {name}.", name=quote(first)) + near + " " + _("`/help` lists them all.")
    )


def _name_ends(line: str) -> list[int]:
    """Where the command's name might end, longest first. In Japanese, no space need follow it."""
    start = line[:_LONGEST_NAME]
    ends = {word.end() for word in islice(re.finditer(r"\S+", line), _MOST_WORDS_IN_A_NAME)}
    ends.update(end for end, letter in enumerate(start.partition(" ")[0], 1) if not tidy(letter).isascii())
    # A phrase that ends in politeness or punctuation could hold the first of a member's words.
    return sorted((end for end in ends if end <= _LONGEST_NAME and _is_all_name(line[:end])), reverse=True)


def _is_all_name(phrase: str) -> bool:
    return len(phrase.split()) == len(chatter.bare(phrase).split())


def _take_named(command: Command, text: str, options: dict[str, Any]) -> str:
    """Move every `name:value` into `options`, and return the text that is left."""
    text = _with_options_opened(command, text)
    marks = _option_names_in(command, text)
    starts = [found.start() for _option, found in marks] + [len(text)]
    left = text[: starts[0]]
    for (option, found), next_start in zip(marks, starts[1:]):
        value = text[found.end() : next_start]
        if not option.takes_phrase:
            value, after = _split_value(option, value)
            left += " " + after
        if not value.strip():
            raise Unreadable(_("`{name}:` needs a value.", name=option.name) + example_of(command))
        set_once(options, option, option.convert(value.strip(" ,\t")))
    return left


def _with_options_opened(command: Command, text: str) -> str:
    """Brackets and formatting come off each `name:value`, until a member's own text may have begun."""
    for _option in range(MOST_OPTIONS):
        found = _ENCLOSED_OPTION.search(text)
        if not found or not command.option(found["name"].lower()):
            break
        before = text[: found.start()]
        if command.rest and not all(_OPTION_NAME.match(word) for word in before.split()):
            break
        text = before + found["option"] + text[found.end() :]
    return text


def _split_value(option: Option, text: str) -> tuple[str, str]:
    """A number or a choice is one word, unless only two make sense, as in `period:last week`."""
    first, after_first = _split(text)
    second, after_second = _split(after_first)
    for value, after in ((first, after_first), (f"{first} {second}", after_second)):
        with suppress(Unreadable):
            option.convert(value)
            return value, after
    return first, after_first


def _option_names_in(command: Command, text: str) -> list[tuple[Option, re.Match[str]]]:
    marks = []
    for found in islice(_OPTION_NAME.finditer(text), MOST_OPTIONS):
        if command.rest and "\n" in text[: found.start()]:
            break  # Below the first line lies pasted text, with headings of its own.
        name = tidy(found[1]).lower()
        if option := command.option(name):
            marks.append((option, found))
            continue
        near = did_you_mean(name, by_any_name(tuple(option.name for option in command.offered)))
        if near or not command.rest:  # Otherwise it is part of the rest.
            fault = _("`/{command}` has no option {name}.", command=command.name, name=quote(name))
            raise Unreadable(fault + (near or example_of(command)))
    return marks


def _take_rest(command: Command, text: str, options: dict[str, Any]) -> None:
    """It is added to whatever that option was given by name."""
    rest = command.option(command.rest)
    assert rest
    named = options.get(rest.name, "")
    options[rest.name] = rest.convert(f"{named} {text.lstrip(' ')}".removeprefix(" "))
