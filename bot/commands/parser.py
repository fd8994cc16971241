"""The one parser for typed commands, in Discord and in the terminal."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bot.host.command import Command
from bot.host.options import Option, by_any_name
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, names
from puzzles.text import did_you_mean, quote, tidy

MAX_LENGTH = 6000
_WORD = re.compile(r"\s*(\S+)")
_NAMED = re.compile(r"(?<![^\s,、，])([^\W\d_]{1,20})[ \u3000]*[:=：＝](?!//)")


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise Illegal(_("A command can be at most {limit:,} characters long.", limit=MAX_LENGTH))


def parse(line: str, commands: Mapping[str, Command]) -> tuple[Command, dict[str, Any]]:
    check_length(len(line))
    command, text = _command(line, commands)
    options: dict[str, Any] = {}
    loose = _take_named(command, text, options)
    _take_loose(command, loose, options)
    return command, options


def _split(text: str) -> tuple[str, str]:
    """The first word, and the rest exactly as typed: the layout of a pasted grid matters."""
    found = _WORD.match(text)
    return (found[1], text[found.end() :]) if found else ("", "")


def _command(line: str, commands: Mapping[str, Command]) -> tuple[Command, str]:
    first, rest = _split(re.sub(r"^[\s\ufeff\u200b]*[/／!！]?", "", line))
    second, after_second = _split(rest)
    name = tidy(first).lower().rstrip(",.:")
    english = by_any_name(tuple(commands))
    if found := english.get(f"{name} {tidy(second).lower()}"):
        return commands[found], after_second
    if found := english.get(name or "help"):
        return commands[found], rest
    if family := [f"`/{known}`" for known in english if known.startswith(name + " ")]:
        raise Ambiguous(_("Which one: {commands}?", commands=", ".join(family)))
    near = did_you_mean(
        name, sorted({known.split()[0] for known in english if not commands[english[known]].hidden})
    )
    raise Unreadable(
        _("There is no command {name}.", name=quote(first)) + near + " " + _("`/help` lists them all.")
    )


def _take_named(command: Command, text: str, options: dict[str, Any]) -> str:
    """Move every `name:value` into `options`, and return the text that is left."""
    marks: list[tuple[Option, re.Match[str]]] = []
    for found in _NAMED.finditer(text):
        name = tidy(found[1]).lower()
        if command.rest and "\n" in text[: found.start()]:
            break  # Below the first line lies pasted text, with headings of its own.
        if option := command.option(name):
            marks.append((option, found))
        elif (
            near := did_you_mean(name, by_any_name(tuple(option.name for option in command.offered)))
        ) or not command.rest:
            raise Unreadable(
                _("`/{command}` has no option {name}.", command=command.name, name=quote(name))
                + (near or _try(command))
            )
    loose = text[: marks[0][1].start()] if marks else text
    for (option, found), end in zip(marks, [found.start() for _option, found in marks[1:]] + [len(text)]):
        value = text[found.end() : end]
        if not option.takes_phrase:
            value, after = _split(value)
            loose += " " + after
        if not value.strip():
            raise Unreadable(_("`{name}:` needs a value.", name=option.name) + _try(command))
        _set(options, option, option.convert(value.strip(" ,\t")))
    return loose


def _take_loose(command: Command, text: str, options: dict[str, Any]) -> None:
    """Words that can mean only one option go to it, as in `/hanoi hard`. What remains is the `rest` option."""
    while text.strip(" ,、\t\r\n"):
        word, after = _split(text)
        if command.rest and "\n" in text[: len(text) - len(after)]:
            break
        second, after_second = _split(after)
        if claim := _claim(command, f"{word} {second}", options):  # As in `9 am` or `New York`.
            _set(options, *claim)
            text = after_second
        elif claim := _claim(command, word, options):
            _set(options, *claim)
            text = after
        elif command.rest:
            break
        else:
            known = [choice for option in command.offered for choice in by_any_name(option.choices)]
            raise Unreadable(
                _("I do not know what {word} means for `/{command}`.", word=quote(word), command=command.name)
                + (did_you_mean(word.lower(), known) or _try(command))
            )
    if text.strip(" ,、\t\r\n"):
        rest = command.option(command.rest)
        assert rest
        options[rest.name] = rest.convert(
            f"{options.get(rest.name, '')} {text.lstrip(' ')}".removeprefix(" ")
        )


def _claim(command: Command, word: str, options: dict[str, Any]) -> tuple[Option, Any] | None:
    for option in command.offered:
        if option.kind == "flag":
            if tidy(word).lower() in names(option.name).values():
                return option, True
        elif option.name != command.rest and (option.read or not option.takes_phrase):
            if option.name in options and not option.choices:
                continue
            with suppress(Unreadable):
                return option, option.convert(word)
    return None


def _set(options: dict[str, Any], option: Option, value: Any) -> None:
    if options.setdefault(option.name, value) != value:
        raise Ambiguous(_("`{name}` is given twice, with different values. Keep one.", name=option.name))


def _try(command: Command) -> str:
    return " " + _("Try `{example}`.", example=command.usage)
