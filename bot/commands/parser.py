"""The one parser for typed commands, in Discord and in the terminal.

A line is a command's name and then its options. A named option is written `name:value`. A loose word has no
name, and goes to the one option that it can mean. Whatever is left goes to the command's `rest` option.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from bot.host.command import Command
from bot.host.options import Option, by_any_name
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, names
from puzzles.text import did_you_mean, quote, tidy

MAX_LENGTH = 6000
MOST_OPTIONS = 40
"""Reading each takes work, so a line is not searched for more than this many."""
_PREFIX = re.compile(r"^[\s\ufeff\u200b]*[/／!！]?")
_WORD = re.compile(r"\s*(\S+)")
_OPTION_NAME = re.compile(r"(?<![^\s,、，])([^\W\d_]{1,20})[ \u3000]*[:=：＝](?!//)")
_FILLER = " ,、\t\r\n"


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise Illegal(_("A command can be at most {limit:,} characters long.", limit=MAX_LENGTH))


def parse(line: str, commands: Mapping[str, Command]) -> tuple[Command, dict[str, Any]]:
    check_length(len(line))
    command, text = _take_command(line, commands)
    options: dict[str, Any] = {}
    text = _take_named(command, text, options)
    text = _take_loose(command, text, options)
    if text.strip(_FILLER):
        _take_rest(command, text, options)
    return command, options


def _split(text: str) -> tuple[str, str]:
    """The first word, and the rest exactly as typed: the layout of a pasted grid matters."""
    found = _WORD.match(text)
    return (found[1], text[found.end() :]) if found else ("", "")


def _take_command(line: str, commands: Mapping[str, Command]) -> tuple[Command, str]:
    first, after_first = _split(_PREFIX.sub("", line))
    second, after_second = _split(after_first)
    name = tidy(first).lower().rstrip(",.:")
    english = by_any_name(tuple(commands))
    if subcommand := english.get(f"{name} {tidy(second).lower()}"):
        return commands[subcommand], after_second
    if found := english.get(name or "help"):
        return commands[found], after_first

    if family := [f"`/{known}`" for known in english if known.startswith(name + " ")]:
        raise Ambiguous(_("Which one: {commands}?", commands=", ".join(family)))
    first_words = {known.split()[0] for known in english if not commands[english[known]].hidden}
    near = did_you_mean(name, sorted(first_words))
    raise Unreadable(
        _("There is no command {name}.", name=quote(first)) + near + " " + _("`/help` lists them all.")
    )


def _take_named(command: Command, text: str, options: dict[str, Any]) -> str:
    """Move every `name:value` into `options`, and return the text that is left."""
    marks = _option_names_in(command, text)
    starts = [found.start() for _option, found in marks] + [len(text)]
    left = text[: starts[0]]
    for (option, found), next_start in zip(marks, starts[1:]):
        value = text[found.end() : next_start]
        if not option.takes_phrase:
            value, after = _split(value)
            left += " " + after
        if not value.strip():
            raise Unreadable(_("`{name}:` needs a value.", name=option.name) + _example(command))
        _set(options, option, option.convert(value.strip(" ,\t")))
    return left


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
            raise Unreadable(fault + (near or _example(command)))
    return marks


def _take_loose(command: Command, text: str, options: dict[str, Any]) -> str:
    """Move each leading word that can mean only one option into `options`, as in `/hanoi hard`."""
    taken = 0
    while text.strip(_FILLER):
        if taken == MOST_OPTIONS:
            raise Illegal(_("A command can have at most {limit} options.", limit=MOST_OPTIONS))
        taken += 1
        word, after = _split(text)
        on_a_later_line = "\n" in text.removesuffix(after)
        if command.rest and on_a_later_line:
            break
        second, after_second = _split(after)
        if claim := _claim(command, f"{word} {second}", options):  # As in `9 am` or `New York`.
            text = after_second
        elif claim := _claim(command, word, options):
            text = after
        elif command.rest:
            break
        else:
            known = [choice for option in command.offered for choice in by_any_name(option.choices)]
            fault = _(
                "I do not know what {word} means for `/{command}`.", word=quote(word), command=command.name
            )
            raise Unreadable(fault + (did_you_mean(word.lower(), known) or _example(command)))
        _set(options, *claim)
    return text


def _claim(command: Command, word: str, options: dict[str, Any]) -> tuple[Option, Any] | None:
    """The first option that can take a loose word, and the value that the word gives it."""
    for option in command.offered:
        if option.kind == "flag":
            if tidy(word).lower() in names(option.name).values():
                return option, True
            continue
        takes_anything = option.takes_phrase and not option.read
        is_filled = option.name in options and not option.choices
        if option.name == command.rest or option.needs_name or takes_anything or is_filled:
            continue
        with suppress(Unreadable):
            return option, option.convert(word)
    return None


def _take_rest(command: Command, text: str, options: dict[str, Any]) -> None:
    """It is added to whatever that option was given by name."""
    rest = command.option(command.rest)
    assert rest
    named = options.get(rest.name, "")
    options[rest.name] = rest.convert(f"{named} {text.lstrip(' ')}".removeprefix(" "))


def _set(options: dict[str, Any], option: Option, value: Any) -> None:
    if options.setdefault(option.name, value) != value:
        raise Ambiguous(_("`{name}` is given twice, with different values. Keep one.", name=option.name))


def _example(command: Command) -> str:
    return " " + _("Try `{example}`.", example=command.usage)
