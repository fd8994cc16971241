"""The board as a player sees it.

A slot's buttons and suggestions offer every untried word of its length. Leaving out those that clash with a
crossing letter would solve the puzzle for the player. The whole list is in the notes, and under a text board.
"""

import re
from dataclasses import fields, replace
from functools import cached_property
from typing import Any

from puzzles.canvas import can_write
from puzzles.contract import Move, Options, Outcome, View
from puzzles.controls import Button, Choice, Rows
from puzzles.errors import Refusal
from puzzles.i18n import _, comma, ngettext
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.generator import themes
from puzzles.skeleton.notation import read_slot, without_pattern
from puzzles.skeleton.rules.frame import OPEN, Slot, slots_of
from puzzles.skeleton.rules.points import ERASURE_COST, MISTAKE_COST
from puzzles.skeleton.view import lists, phone, picture
from puzzles.skeleton.view.controls import Controls, word_rows
from puzzles.skeleton.view.position import Position
from puzzles.tables.notes import sentences
from puzzles.text import fold

LONGEST_LIST = 1000  # Characters. A longer list goes in a file.

_TALLEST_HINT = 4 * phone.LINE  # The reasons of a longer one go in the notes.
_FINISHED_PICTURE = 0.8  # Of its width. The result needs the rest of the screen.
_MOST_PATTERNS = 20  # Slots spelled out under a text board.
_STARTED_BUT_UNFINISHED = re.compile(r"[^.].*\.")  # A letter first, and an open cell somewhere after it.


class SkeletonView(Position, View):
    def summary(self) -> dict[str, Any]:
        slots = {}
        for name, slot in slots_of(self.frame).items():
            row, column = slot.cells[0]
            slots[name] = {"row": row, "column": column, "length": len(slot.cells)}
        return {
            "frame": list(self.grid),
            "words": list(self.words),
            "placed": self.placed,
            "slots": slots,
            "mistakes": self.mistakes,
            "pencil": self.pencil,
            "grade": self.grade,
        } | ({"theme": self.theme} if self.theme else {})

    def rules(self) -> str:
        goal = ngettext("Fit the word into the grid.", "Fit all {n} words into the grid.", len(self.words))
        how = _("Tap a word to put it in the outlined slot, or type `/place WORD 1a` (1a is 1 across).")
        return "\n".join([goal, _("There is exactly one way."), self._with_judging(how)])

    def how_to_type(self) -> str:
        how = _("Type a word and its slot: `/place WORD 1a` (1a is 1 across, and 1d is 1 down).")
        return self._with_judging(how)

    def _with_judging(self, how: str) -> str:
        if self.pencil:
            return _(
                "{how} A full grid that is wrong costs {mistake} points, and taking a word back costs {erasure}.",
                how=how,
                mistake=MISTAKE_COST,
                erasure=ERASURE_COST,
            )
        return _("{how} A right word locks in, and a wrong one costs {n} points.", how=how, n=MISTAKE_COST)

    def example(self, verb: str) -> str:
        """A placement is for the slot that the most words fit. If only one does, naming it would be a free hint."""
        if verb == "erase":
            return next(iter(self.placed), "")
        slots = self.empty_slots() or self.changeable_slots()
        if verb != "place" or not slots:
            return ""
        slot = max(slots, key=lambda slot: len(self.fitting(slot)))
        fitting = self.fitting(slot)
        is_harmless = len(fitting) > 1 or (len(fitting) == 1 and len(slots) == 1)
        return f"{fitting[0] if is_harmless else 'WORD'} {slot.name}"

    def caption(self, with_rules: bool) -> str:
        lines = [self._hint_in_brief(), self._progress()]
        if self.theme:
            lines.append("-# " + _("Theme: {theme}", theme=themes.title(self.theme)))
        if self.pencil and self.unfinished_slots:
            lines.append(_("-# ✏️ In pencil: only a full grid is judged."))
        if not self.moves and is_bn_square(self.frame, self.words):
            lines.append(_("-# BN squares were invented by utime in 2020."))
        if self._list_is_too_long():
            lines.append(_("The words are in the attached file."))
        if self.unused is not None:
            lines.append(_grade_sentence(self.grade))
        lines += sentences(self.reader_notes)
        if self.unused:
            lines.append(_("I could not use: {words}", words=" ".join(self.unused)))
        return "\n".join(filter(None, lines))

    def _hint_in_brief(self) -> str:
        if not self.hint.conclusion:
            return ""
        return f"💡 {self.hint.conclusion if self._reasons_are_apart else self.hint.text}"

    @cached_property
    def _reasons_are_apart(self) -> bool:
        return bool(self.hint.reasons) and phone.height_of(f"💡 {self.hint.text}") > _TALLEST_HINT

    def notes(self) -> str:
        hint = [f"💡 {self.hint.text}"] if self._reasons_are_apart else []
        monospaced = is_bn_square(self.frame, self.words)
        words = lists.struck_out(self.words, self.placed.values(), monospaced)
        return "\n".join([*hint, f"**{self._progress()}**", *words])

    def prompt(self) -> str:
        lines = [_("-# 💡 Tap Words to see why.")] if self._reasons_are_apart else []
        slot = self.cursor
        if slot is None:
            return "\n".join([*lines, _("Choose a slot to change its word.")])
        across = _("{number} across", number=slot.number)
        down = _("{number} down", number=slot.number)
        place = f"**{across if slot.direction == 'a' else down}** `{self.letters(slot)}`"
        return "\n".join([*lines, " ".join([place, *self._prices(slot)])])

    def _prices(self, slot: Slot) -> list[str]:
        """What a tap on one of the slot's words may cost."""
        prices = []
        if slot.name in self.placed:
            prices.append(_("replace: −{n}", n=ERASURE_COST))
        fills_the_grid = "".join(self.grid).count(OPEN) == slot.read(self.grid).count(OPEN)
        if fills_the_grid or not self.pencil:
            prices.append(_("wrong: −{n}", n=MISTAKE_COST))
        return prices

    def hint_price(self) -> int:
        return self.next_hint_costs

    def _progress(self) -> str:
        placed = _("{placed} of {n} placed", placed=len(self.placed), n=len(self.words))
        mistakes = ngettext("{n} mistake", "{n} mistakes", self.mistakes)
        return f"{placed} · {mistakes}" if self.mistakes else placed

    def _list_is_too_long(self) -> bool:
        return len(" ".join(self.words)) > LONGEST_LIST

    def files(self) -> dict[str, bytes]:
        if not self._list_is_too_long():
            return {}
        return {"skeleton.txt": "\n".join([*self.grid, "", *self.words, ""]).encode()}

    def news(self, move: Move, outcome: Outcome) -> str:
        match move.split(), outcome:
            case ["place", word, slot], "right":
                return _("✅ {word} is {slot}.", word=word, slot=slot)
            case ["place", word, slot], "wrong":
                return _("❌ {word} is not {slot}: −{n}", word=word, slot=slot, n=MISTAKE_COST)
            case ["place" | "submit", *_words], "wrong" | "full":
                return _("❌ That is not the solution: −{n}", n=MISTAKE_COST)
        return ""

    def diagram(self) -> str:
        # A letter hides its cell's number, so the slots that start under one are named below the board.
        hidden = [slot for slot in self.empty_slots() if _STARTED_BUT_UNFINISHED.match(slot.read(self.grid))]
        patterns = [self.pattern(slot) for slot in hidden[:_MOST_PATTERNS]]
        words = self.unplaced() if self.unfinished_slots and not self._list_is_too_long() else []
        paragraphs = [
            [picture.diagram(self.frame, self.grid), *patterns],
            lists.monospaced(words),
            [f"💡 {self.hint.reasons}"] if self._reasons_are_apart else [],
        ]
        return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)

    def picture(self) -> bytes:
        if not can_write("".join(self.words)):
            return b""
        changed = slots_of(self.frame).get(self.changed)
        return picture.draw(
            self.frame,
            self.grid,
            chosen=self.cursor.cells if self.cursor else (),
            fresh=changed.cells if changed else (),
            is_mistake=self.was_wrong,
            tallest=self._tallest_picture,
        ).png()

    def __getstate__(self) -> dict[str, Any]:
        """The picture is drawn in another process. Of all that has been worked out here, it needs only two things."""
        own = {field.name: getattr(self, field.name) for field in fields(self)}
        return own | {"cursor": self.cursor, "_tallest_picture": self._tallest_picture}

    @cached_property
    def _tallest_picture(self) -> float:
        if self.cursor is None:
            return _FINISHED_PICTURE
        return phone.tallest_picture(self._text_height + self._controls.height())

    @cached_property
    def _text_height(self) -> int:
        """Above the caption go two lines of rules, or one of news. A hint by itself brings no news."""
        has_news = self.changed or not self.hint.conclusion
        above = phone.LINE * (2 if not self.moves else 1 if has_news else 0)
        return above + phone.height_of(self.caption(False)) + phone.height_of(self.prompt())

    def alt(self) -> str:
        slots = comma().join(self._patterns.values())
        return _("A skeleton grid. Slots: {slots}", slots=slots)

    @cached_property
    def _patterns(self) -> dict[str, str]:
        return {name: self.pattern(slot) for name, slot in slots_of(self.frame).items()}

    def controls(self) -> Rows:
        return self._controls.rows

    @cached_property
    def _controls(self) -> Controls:
        """Only when the picture can shrink no further do the words give up rows."""
        at = self.cursor
        likeliest_first = dict.fromkeys(
            slot.name for slot in (*self.unfinished_slots, *self.changeable_slots())
        )
        controls = Controls(
            cursor=at.name if at else "",
            words=self._offered(at) if at else [],
            slots=[Choice(self._patterns[slot.name], slot.name) for slot in self.changeable_slots()],
            shortcuts=[name for name in likeliest_first if not at or name != at.name],
            pencil_tools=self._pencil_tools() if self.pencil else [],
            word_rows=word_rows(self.words),
            word_page=self.word_page,
            slot_page=self.picked,
            slot_pick=self.slot_pick,
        )
        room = phone.ROOM - phone.SMALLEST_PICTURE - self._text_height
        while controls.word_rows > 1 and controls.height() > room:
            controls = replace(controls, word_rows=controls.word_rows - 1)
        return controls

    def _offered(self, slot: Slot) -> list[str]:
        """Once a hint has named the slot's word, there is no other to try."""
        is_named = self.hint.word and slot.name == self.hint.slot
        return [self.hint.word] if is_named else self.untried(slot)

    def _pencil_tools(self) -> list[Button]:
        slot = self.cursor.name if self.cursor else ""
        undo_price = f" −{self.undo_costs}" if self.undo_costs else ""
        return [
            Button(_("Undo") + undo_price, "undo", disabled=self.undo_costs is None),
            Button(_("Erase") + f" −{ERASURE_COST}", f"erase {slot}", disabled=slot not in self.placed),
            Button(_("Submit…"), "form submit"),
        ]

    def suggest(self, option: str, given: Options) -> list[Choice]:
        typed = fold(without_pattern(given.get(option, "")))
        if option == "slot":
            slots = [slot for slot in self.changeable_slots() if slot.name.upper().startswith(typed)]
            return [Choice(self.pattern(slot), slot.name) for slot in slots]
        try:
            slot = read_slot(given.get("slot", ""), self.frame)
        except Refusal:
            slot = None
        offered = self.untried(slot) if slot else dict.fromkeys(self.unplaced())
        words = [Choice(word, word) for word in offered if word.startswith(typed)]
        return words if slot else words + self._whole_moves(typed)

    def _whole_moves(self, typed: str) -> list[Choice]:
        """Once a word is typed in full, that word with each slot of its length, so that one box is enough."""
        word, _space, start_of_slot = typed.partition(" ")
        if word not in self.unplaced():
            return []
        moves = [
            f"{word} {slot.name}"
            for slot in self.changeable_slots()
            if slot.name.upper().startswith(start_of_slot) and word in self.untried(slot)
        ]
        return [Choice(move, move) for move in moves]

    def prefill(self, option: str) -> str:
        return "\n".join(self.grid)


def _grade_sentence(grade: str) -> str:
    grades = {
        "logic": _("logic (each word follows from those before it)"),
        "lookahead": _("lookahead (you must think a few words ahead)"),
        "search": _("search (you must guess, and go back when a guess fails)"),
        "esper": _("esper (you must find a hidden rule)"),
    }
    return _("It has exactly one solution. Grade: {grade}.", grade=grades[grade])
