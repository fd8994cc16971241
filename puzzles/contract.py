"""What every puzzle provides. The host and the front ends know puzzles only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from puzzles.authoring import Guide, Proved, ThemeList
from puzzles.controls import Button, Choice, Rows
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.explanations import Explanation
from puzzles.files import FileFormat
from puzzles.i18n import N_, _
from puzzles.lessons import Lesson
from puzzles.training import Rung

Options = Mapping[str, Any]
"""A command's options by name, already converted to their types."""

Draft = Mapping[str, str]
"""Choices that are not yet a move, such as a half-loaded pan."""

JUST_PLAYED = "just played"
"""In the answer to a move, the draft holds that move under this name, so that the picture can show what changed."""

Move = str
"""The one spelling of a move, verb first: `move AC AB`, `weigh 1-4 vs 5-8`, `hint`."""

Outcome = str
"""What the puzzle answered to a move: a tilt, a verdict, a hint. It is stored, never recomputed."""

Log = Sequence[tuple[Move, Outcome]]

Traits = frozenset[str]
"""What an instance can be recognised by, such as its words."""

Instance = TypeVar("Instance")
State = TypeVar("State")


class Status(StrEnum):
    OPEN = "open"
    WON = "won"
    LUCKY = "lucky"
    LOST = "lost"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class Tally:
    """How a game stands. `merit` is what a win would earn now: 100 for perfect play."""

    status: Status
    moves: int
    par: int
    hints: int
    merit: int

    @property
    def points(self) -> int:
        if self.status is not Status.WON:
            return 0
        return max(1, min(100, self.merit))


@dataclass(frozen=True)
class Hints:
    """A hint comes in two steps, first the idea and then the move. Only a step that is new is counted."""

    taken: int = 0  # The steps that the player has paid for in this game.
    showing: Outcome = ""  # The hint that is on the board.
    depth: int = 0  # How many of its steps are showing.

    @property
    def in_full(self) -> bool:
        return self.depth > 1

    def given(self, hint: Outcome, steps: int = 2) -> "Hints":
        """The hints once the player has asked, and been answered with one that has so many steps."""
        asked_again = hint == self.showing
        next_step = self.depth + 1 if asked_again else 1
        depth = min(steps, next_step)
        nothing_new = depth == 0 or (asked_again and depth == self.depth)
        taken = self.taken if nothing_new else self.taken + 1
        return Hints(taken=taken, showing=hint, depth=depth)

    def cleared(self) -> "Hints":
        """The hints after a move: none is showing, and those taken stay counted."""
        return Hints(self.taken)


@dataclass(frozen=True)
class Review:
    """What `/review` shows. `animation` is a GIF, and `diagram` is its text. With none, the final board is shown."""

    text: str
    animation: bytes = b""
    diagram: str = ""
    has_best: bool = False  # Whether a best solution can be replayed too.


class View(ABC):
    """What the player may know. Text and pictures come from here alone, so a secret cannot leak."""

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """The view as JSON values, for `chat --json`."""

    @abstractmethod
    def rules(self) -> str:
        """Three lines that give nothing away: the goal, the rule, and how to make a move.

        A member's first board shows the first two. The button `?` shows them all.
        """

    def how_to_type(self) -> str:
        """What stands for the last line of `rules` where nothing can be tapped, as in the terminal."""
        return self.rules().rpartition("\n")[2]

    @abstractmethod
    def caption(self, with_rules: bool) -> str:
        """The text beside the board: counts, lists and the current hint. It need not repeat rules shown with it."""

    def prompt(self) -> str:
        """A line or two between the picture and the controls, on what the next tap will do."""
        return ""

    def notes(self) -> str:
        """What is too long for the board, but needed to reason with. The action `notes` shows it in private."""
        return ""

    def hint_price(self) -> int:
        """The points that the next hint costs, for its button. With 0, no price is shown."""
        return 0

    def news(self, move: Move, outcome: Outcome) -> str:
        """A line on the move that led here, where the board does not speak for itself."""
        return ""

    @abstractmethod
    def diagram(self) -> str:
        """The board in monospaced text."""

    @abstractmethod
    def picture(self) -> bytes:
        """The board as a PNG, or nothing if only the diagram can show it."""

    @abstractmethod
    def alt(self) -> str:
        """The picture in words."""

    @abstractmethod
    def controls(self) -> Rows:
        """Rows and their controls together number at most `MOST_PARTS`, and a row holds up to five buttons.

        The host adds Hint, Resign and `?` to the last row. Give it the same buttons after every move, and at most
        two, so that those keep their places.
        """

    def example(self, verb: str) -> str:
        """What could follow the verb in a move that is legal now, to show when a typed one cannot be read.

        It must not lean towards the answer. Unless it is overridden, it is that of the first button for the verb.
        """
        buttons = (part for row in self.controls() for part in row if isinstance(part, Button))
        lines = (str(button.action).partition(" ") for button in buttons if not button.disabled)
        return next((rest for first, _space, rest in lines if first == verb), "")

    def files(self) -> dict[str, bytes]:
        """Text that is too long for a message, by file name."""
        return {}

    def suggest(self, option: str, given: Options) -> list[Choice]:
        """Values to offer while an option is typed."""
        return []

    def prefill(self, option: str) -> str:
        """What a form's field holds when it opens."""
        return ""


class Puzzle(ABC, Generic[Instance, State]):
    """The rules of one puzzle. Instances and states are frozen dataclasses, stored as JSON."""

    name: str
    title: str
    emoji: str
    instance_type: type[Instance]
    state_type: type[State]

    about: str = N_("Play this puzzle")
    """What the command that starts a game does. That command has the puzzle's name."""

    pitch: str = ""
    """One short sentence that tells a newcomer what the puzzle is. Without it, `about` is used."""

    options: tuple[OptionSpec, ...] = (level_option(),)
    """What that command takes, and `make` gets. The host adds `code` and `private`."""

    example: str = ""
    """Some of those options, for the help."""

    rest: str = ""
    """The option that takes whatever a typed line does not name."""

    verbs: tuple[Verb, ...] = ()
    """The commands that make moves. Another puzzle may have a verb of the same name."""

    reads_tokens: bool = False
    """Set it if `read` uses a `puzzles.tokens.Vocabulary`, and so wants each text exactly as it was typed.
    Otherwise the host takes off any formatting around the text, and a closing `please`.
    """

    lesson: Lesson = ()
    """The pages of `/learn`."""

    ladder: Sequence[Rung[Any]] = ()
    """The steps of `/train` and `/climb`, easiest first, for `at_step` to make. Without it, each level is a step."""

    idea_titles: Mapping[str, str] = {}
    """A word or two for each idea on the ladder, marked with `N_`."""

    level_weights: Mapping[str, int] = {"easy": 1, "medium": 2, "hard": 3}
    """How many times a game at each level counts on the leaderboards. Any other level earns no rank."""

    neutral_options: frozenset[str] = frozenset()
    """Options that leave a game at its named level. Any other makes it free play, with no rank."""

    drawing_options: frozenset[str] = frozenset()
    """Other options with which the bot still draws the position. With any option beyond these, the neutral ones
    and `level`, the player has supplied it, and must first finish any ranked game of this puzzle.
    """

    memory: int = 0
    """Over how many days `ranked` wants to see a server's other dailies, so as not to repeat them."""

    themes: tuple[str, ...] = ()
    """What its option `theme` can name. For a server's own theme, the host adds the option `theme_words`."""

    shelves: Mapping[str, Options] = {}
    """Options for instances that are slow to make, by name. The host keeps some of each in stock."""

    guide: Guide | None = None
    """How a member writes one down for others to play. A puzzle that has this also provides `authored`."""

    file_format: FileFormat[Instance] | None = None
    """With one, the command line has `solve` and `generate` for this puzzle."""

    translations: Path | None = None
    """A plug-in's folder of catalogues, such as `ja.po`."""

    def shelf(self, options: Options) -> str:
        """Which of `shelves` holds ready-made instances for these options, if any."""
        return ""

    @abstractmethod
    def make(self, options: Options, seed: int) -> Instance:
        """Make an instance, or refuse the options. Runs in a worker.

        The host adds `avoid`, which lists words not to use, and `first` for a member's first practice at a level.
        """

    def ranked(self, options: Options, seed: int) -> Instance:
        """Make an instance at `level` for a daily or a race: one that cannot be learnt by heart or won by luck.

        For a daily the host adds `recent`: pairs of a number of days and the server's daily that many days away,
        nearest first, as far as `memory` reaches.
        """
        return self.make(options, seed)

    def at_step(self, options: Options, seed: int) -> Instance:
        """Make an instance for training. Runs in a worker.

        The options are `step`, from 1, that step's `level`, and in a drill one of its ideas as `idea`.
        A puzzle whose option `words` offers the member's language gets that too.
        """
        return self.ranked({name: options[name] for name in options if name != "step"}, seed)

    def coach(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> str:
        """In one sentence, why a move loses par or the proof, or nothing if it is sound. Runs in a worker.

        In training, such a move is not played, and the player tries again. So the sentence must not give the answer.
        """
        return ""

    def idea(self, instance: Instance) -> str:
        """A fixed name for the insight that an instance turns on. No two dailies running should have the same."""
        return ""

    def explain(self, instance: Instance) -> Explanation:
        """The idea, and a way through the solution. Runs in a worker."""
        return Explanation("", [])

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        """Read, prove and grade a member's puzzle for ranked play. Runs in a worker, after `supplied_traits`.

        The options are `paste` or `file`, and `avoid`. If the puzzle is unsound or trivial, the refusal says
        why, and what would mend it.
        """
        raise Illegal(_("Members cannot set this kind of puzzle."))

    def read_theme(self, options: Options) -> ThemeList:
        """Read a server's list of words for its own theme. They are passed back as `theme_words`. Runs in a worker.

        The options are `paste` or `file`, and `avoid`. If puzzles cannot be made from the list, the refusal says
        what would mend it.
        """
        raise Illegal(_("This kind of puzzle has no themes."))

    def fingerprint(self, instance: Instance) -> str:
        """The same text for any two instances of which one would give the other away."""
        return dump(instance)

    def traits(self, instance: Instance) -> Traits:
        """What an instance can be recognised by, so that nobody practises on a copy of a ranked puzzle.

        Another instance with more than half of these is a near copy. Give each of its words, or one text that
        is the same for every relabelling of its position. It runs on the event loop, so it must be quick.
        """
        return frozenset({self.fingerprint(instance)})

    def supplied_traits(self, options: Options) -> Traits:
        """The traits of a member's own puzzle, read without solving it. Runs in a worker, before `make`.

        It is needed if a refusal from `make`, such as "no solution", could say something of the answer.
        """
        return frozenset()

    def solution(self, instance: Instance) -> str:
        """What the revealed starting view does not show of a best solution. Runs in a worker."""
        return ""

    @abstractmethod
    def start(self, instance: Instance) -> State:
        """The state before any move."""

    @abstractmethod
    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        """Turn typing or a click into a legal move, or raise a `Refusal`.

        Besides its own verbs it gets `hint`, and `undo` unless the state is a `puzzles.undo.Undoable`.
        """

    def is_slow(self, instance: Instance, move: Move) -> bool:
        """Whether `decide` needs a worker for this move."""
        return move == "hint"

    @abstractmethod
    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        """The puzzle's answer to a move, or "" if it has none. For `hint`, it is the hint."""

    @abstractmethod
    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        """The next state. Pure and quick, so that a log can always be replayed."""

    @abstractmethod
    def tally(self, instance: Instance, state: State) -> Tally:
        """Whether the game is over, and what it has earned."""

    @abstractmethod
    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> View:
        """The public view. It may hold the answer only with `reveal`, which is set once a game is over."""

    @abstractmethod
    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        """What can be learnt from a finished game. Runs in a worker."""


def is_near_copy(traits: Traits, original: Traits) -> bool:
    """Whether it has more than half of the original's traits. Adding others does not disguise a copy."""
    return 2 * len(traits & original) > len(original)


class Relay(ABC):
    """A very long puzzle that a server plays one move at a time, as in `/temple`. Its state is the number of moves."""

    length: int

    @abstractmethod
    def is_next(self, moves: int, text: str) -> bool:
        """Whether a legal move is the right one. Anything else raises a `Refusal`."""

    @abstractmethod
    def controls(self, moves: int, verb: str) -> Rows: ...

    @abstractmethod
    def diagram(self, moves: int) -> str: ...

    @abstractmethod
    def picture(self, moves: int) -> bytes: ...


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter  # It is slow to import, and a solver stores nothing.

    return TypeAdapter(kind)


def dump(value: object) -> str:
    """An instance or a state as JSON."""
    kind: Any = type(value)
    return str(_adapter(kind).dump_json(value), "utf-8")


def load(kind: type[State], text: str) -> State:
    """The reverse of `dump`, checking types on the way in."""
    stored_as: Any = kind
    value: State = _adapter(stored_as).validate_json(text)
    return value
