"""One way to read the lines outside the frame, which each question about the list refines."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from puzzles.skeleton.reader.lines import Line
from puzzles.skeleton.reader.notes import Notes, noted
from puzzles.skeleton.reader.spelling import words_in


@dataclass(frozen=True)
class Listing:
    lines: list[Line]  # The whole text, with what has been left out made blank.
    band: range  # The lines that are the frame.
    notes: Notes = ()
    doubt: str = ""  # A question for the member, if this reading is no more than a guess.
    # The lines whose entries are marked out, by cells, quotes or bullets.
    items: frozenset[int] = frozenset()
    needs_fit: bool = False  # Whether only a frame that it fits can justify this reading.

    def texts(self) -> dict[int, str]:
        """The lines of the list that are not blank, by their index."""
        return {i: line.text for i, line in enumerate(self.lines) if line.bare and i not in self.band}

    def words(self) -> list[str]:
        """The words on those of the lines that can be read as they stand."""
        return [word for i in self.texts() for word in self.lines[i].words or ()]

    def rewritten(self, texts: Mapping[int, str]) -> "Listing":
        lines = list(self.lines)
        for i, text in texts.items():
            lines[i] = Line(lines[i].number, text, words_in(text))
        return replace(self, lines=lines)

    def noting(self, kind: str, items: list[str]) -> "Listing":
        return replace(self, notes=self.notes + noted(kind, items))

    def without(self, indices: list[int], kind: str) -> "Listing":
        """With these lines left out, and a note of them."""
        left_out = [self.lines[i].bare for i in indices]
        return self.rewritten(dict.fromkeys(indices, "")).noting(kind, left_out)

    def itemised(self, start: int = 0) -> "Listing":
        return replace(self, items=frozenset(i for i in self.texts() if i >= start))

    def only_if_it_fits(self) -> "Listing":
        return replace(self, needs_fit=True)

    def asking(self, question: str) -> "Listing":
        return replace(self, doubt=question)
