"""A typed line as a command and its options, in Discord and in the terminal.

A line is a command's name and then its options. An option is written `name:value`, or in one of the ways that
`grammar.py` reads. Whatever is left goes to the command's `rest` option.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import Any

from bot.host.inputs.command import Command
from bot.host.inputs.options import Option, by_any_name, by_any_word
from bot.parsing import grammar, values
from bot.parsing.grammar import example_of, set_once
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import LANGUAGES, _, comma, names, paragraph
from puzzles.text import did_you_mean, fold, quote, tidy
from puzzles.tokens import COURTESY, Token, Vocabulary, unwrapped, word_at

MAX_LENGTH = 6000
MOST_NAMED = 40

SLASH_KEYS = "・･"
"""What the slash key types on a Japanese keyboard."""

_BEFORE_THE_NAME = frozenset({*"/!・>`*_\n", "||", *map(fold, COURTESY)})
_MARKS_AFTER_THE_NAME = re.compile(r"^[`*_:：]+(?!\S)|^[:：]")
_LONGEST_NAME = 80

# `name:`, perhaps just inside brackets or formatting, as in `(disks:4)`.
_OPTION_NAME = re.compile(
    r"(?<![^\s,、，])(?P<opening>[`*|(\[]{0,2})(?P<name>[^\W\d_]{1,20})[ \u3000]{0,3}[:=：＝](?!//)"
)
_CLOSING = "`*|)]"


def is_too_long(text: str) -> bool:
    """The limit also holds after Unicode normalisation, which can turn one character into 18."""
    return (
        len(text) > MAX_LENGTH or sum(len(unicodedata.normalize("NFKC", each)) for each in text) > MAX_LENGTH
    )


def check_length(text: str) -> None:
    if is_too_long(text):
        raise Illegal(_("A command can be at most {limit:,} characters long.", limit=MAX_LENGTH))


def parse(line: str, commands: Mapping[str, Command]) -> tuple[Command, dict[str, Any]]:
    command, text = split_command(line, commands)
    return command, read_options(command, text)


def read_options(command: Command, text: str) -> dict[str, Any]:
    """The options in the text that follows a command's name."""
    options: dict[str, Any] = {}
    text = grammar.read(command, _take_named(command, text, options), options)
    if text.strip(" ,、\t\r\n"):
        rest = command.option(command.rest)
        assert rest
        set_once(options, rest, values.convert(rest, text.lstrip(" ")))
    return options


def language_of(line: str, commands: Mapping[str, Command]) -> str:
    """The language in which a line names its command; empty if it names none, as `play music` does."""
    families = tuple(dict.fromkeys(command.family for command in commands.values()))
    tokens = _tokens_from_name(line, families)
    family = by_any_word(families).get(tokens[0].text) if tokens else None
    is_alone = all(token.may_be_filler for token in tokens[1:])
    if family is None or not (is_alone or family not in commands or not commands[family].name_is_common):
        return ""
    return next((code for code in LANGUAGES if fold(names(family)[code]) == tokens[0].text), "")


@cache
def _vocabulary(command_names: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(name=by_any_word(command_names))


def _tokens_from_name(line: str, command_names: tuple[str, ...]) -> list[Token]:
    """The first tokens of a line, past any slash, formatting or `please`."""
    tokens = list(islice(_vocabulary(command_names).tokens(line[:_LONGEST_NAME]), _LONGEST_NAME))
    return next((tokens[at:] for at, token in enumerate(tokens) if token.text not in _BEFORE_THE_NAME), [])


def split_command(line: str, commands: Mapping[str, Command]) -> tuple[Command, str]:
    """The command, and the rest of the line exactly as typed: the layout of a pasted grid matters."""
    check_length(line)
    line = unwrapped(line)
    tokens = _tokens_from_name(line, tuple(commands))
    if not tokens and "help" in commands:
        return commands["help"], ""
    if tokens and tokens[0].kind == "name":
        command = commands[by_any_word(tuple(commands))[tokens[0].text]]
        return command, _MARKS_AFTER_THE_NAME.sub("", line[tokens[0].end :])

    typed = word_at(tokens[0], line) if tokens else line
    name = tidy(typed).lower().lstrip("/!").rstrip(",.:!?")
    english = by_any_name(tuple(commands))
    if family := [f"`/{known}`" for known in english if known.startswith(name + " ")]:
        raise Ambiguous(_("Which one: {commands}?", commands=comma().join(family)))
    first_words = {known.split()[0] for known in english if not commands[english[known]].hidden}
    near = did_you_mean(name, sorted(first_words))
    raise Unreadable(
        paragraph(_("There is no command {name}.", name=quote(typed)) + near, _("`/help` lists them all."))
    )


def _take_named(command: Command, text: str, options: dict[str, Any]) -> str:
    """Move every `name:value` into `options`, and return the text that is left."""
    marks = _option_names_in(command, text)
    starts = [found.start() for _option, found in marks] + [len(text)]
    left = text[: starts[0]]
    for (option, found), next_start in zip(marks, starts[1:]):
        value = text[found.end() : next_start]
        if not option.takes_phrase:
            end = values.end_of_value(option, value)
            value, left = value[:end], f"{left} {value[end:]}"
        value = value.strip(" ,\t")
        if found["opening"]:
            value = value.rstrip(_CLOSING)
        if not value.strip():
            raise Unreadable(_("`{name}:` needs a value.", name=option.name) + example_of(command))
        set_once(options, option, values.convert(option, value))
    return left


def _option_names_in(command: Command, text: str) -> list[tuple[Option, re.Match[str]]]:
    """Each `name:` in the text. Lines after the first may be a pasted puzzle, whose `Words:` is no option."""
    searched = text.partition("\n")[0] if command.rest else text
    marks = []
    for count, found in enumerate(islice(_OPTION_NAME.finditer(searched), MOST_NAMED + 1)):
        name = tidy(found["name"]).lower()
        if option := command.option(name):
            if count == MOST_NAMED:
                raise Illegal(_("A command can have at most {limit} options.", limit=MOST_NAMED))
            marks.append((option, found))
            continue
        near = did_you_mean(name, by_any_name(tuple(option.name for option in command.offered)))
        if near or not command.rest:  # Otherwise it is part of the rest.
            fault = _("`/{command}` has no option {name}.", command=command.name, name=quote(name))
            raise Unreadable(fault + near + example_of(command))
    return marks
