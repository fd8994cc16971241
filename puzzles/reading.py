"""Reading a move for any puzzle. The text is offered as it was typed, and then ever plainer, until it is understood.

So a notation in which `!` or `and` means something keeps that meaning, and one that knows nothing of chat
still reads `**3 and 7** please`.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from puzzles import chatter
from puzzles.contract import Move, Options, Puzzle
from puzzles.declarations import Verb
from puzzles.errors import Ambiguous, Refusal, Unreadable
from puzzles.i18n import _, names
from puzzles.numerals import in_figures, kept_apart
from puzzles.text import quote

Text = TypeVar("Text")
Value = TypeVar("Value")

_SAME_MEANING = 2  # The first two forms of a text differ only in their dress. The later ones have lost words.


def plainer_forms(text: str, own_words: Iterable[str] = ()) -> Iterator[str]:
    """`own_words` say what the text is, as `columns` does in `columns 3 and 7`."""
    yield kept_apart(text)
    bare = chatter.bare(text)
    yield kept_apart(bare)
    filler = (*chatter.FILLER, *own_words)
    yield chatter.without(filler, in_figures(bare))
    yield chatter.without((*filler, *chatter.LINKS, *chatter.MARKS), in_figures(bare))


def first_understood(read: Callable[[Text], Value], forms: Iterable[Text]) -> Value:
    """What the first form that is not refused means.

    No word is dropped from a text that was understood, because what is left could mean something else.
    The refusal is that of the earliest form that was understood, or else that of the text as it was typed.
    """
    refusals: list[Refusal] = []
    understood: list[Refusal] = []
    tried: list[Text] = []
    for number, form in enumerate(forms):
        if understood and number >= _SAME_MEANING:
            break
        if form in tried:
            continue
        tried.append(form)
        try:
            return read(form)
        except Ambiguous:
            raise
        except Unreadable as refusal:
            refusals.append(refusal)
        except Refusal as refusal:
            understood.append(refusal)
    raise (understood or refusals)[0]


def read_move(puzzle: Puzzle[Any, Any], instance: Any, state: Any, verb: str, options: Options) -> Move:
    """The move in its one spelling. If the text cannot be read, the refusal shows a move that could be made now."""
    declared = next((known for known in puzzle.verbs if known.name == verb), Verb(verb, "", ""))
    try:
        return first_understood(
            lambda form: puzzle.read(instance, state, verb, form), _forms_of(declared, options)
        )
    except (Unreadable, Ambiguous) as refusal:
        example = (
            "" if _shows_the_way(refusal, verb) else puzzle.view(instance, state, {}, False).example(verb)
        )
        if not example:
            raise
        advice = _("A move looks like {example}.", example=quote(f"/{verb} {example}", limit=100))
        refusal.args = (f"{refusal} {advice}",)
        raise


def _shows_the_way(refusal: Refusal, verb: str) -> bool:
    """Whether it has an example of its own, or asks which of two spellings was meant."""
    spans = str(refusal).count("`") // 2
    return f"`/{verb} " in str(refusal) or (isinstance(refusal, Ambiguous) and spans > 1)


def _forms_of(verb: Verb, options: Options) -> Iterable[Options]:
    """The options, with all their texts made plainer in step. Long text is pasted, so it loses no word."""
    own_words = [*names(verb.name).values()]
    if len(verb.options) == 1:  # Among several, a name tells which is which.
        [only] = verb.options
        own_words += [
            word
            for name in (*names(only.name).values(), *only.aliases)
            for word in chatter.singular_and_plural(name)
        ]
    is_pasted = any(option.kind == "long text" for option in verb.options)
    texts = {name: plainer_forms(value, own_words) for name, value in options.items() if type(value) is str}
    if not texts:
        return [options]
    in_step = ({**options, **dict(zip(texts, forms))} for forms in zip(*texts.values()))
    return islice(in_step, _SAME_MEANING if is_pasted else None)
