"""What a lesson is made of. A lesson is a few screens, each a function of the learner's answer so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puzzles.controls import Button, Rows
from puzzles.i18n import _
from puzzles.text import tidy


@dataclass(frozen=True)
class Page:
    """The action of each control is the answer that it gives."""

    text: str
    controls: Rows = ()
    picture: bytes = b""
    diagram: str = ""
    practice: str = ""  # A command that starts a game on this page's subject.


Lesson = Sequence[Callable[[str], Page]]


def quiz(question: str, answer: str, right: object, choices: Sequence[object], why: str) -> tuple[str, Rows]:
    """The text and buttons for a question, with the reason once it is answered rightly."""
    if tidy(answer).upper() == str(right).upper():
        return f"**{question}**\n" + _("✅ Yes: {right}.", right=right) + f" {why}", []
    verdict = "\n" + _("Not quite. Try again.") if answer else ""
    return f"**{question}**{verdict}", [[Button(str(choice), str(choice), "primary") for choice in choices]]
