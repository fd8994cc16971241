"""Practice: a game of one's own, at any time. Each puzzle gets a command that starts one, such as `/hanoi`."""

from bot.features.practice import open_game
from bot.features.practice.commands import starter_for
from bot.features.practice.mode import ASIDE, PRACTICE
from bot.host.feature import Feature
from puzzles.registry import PUZZLES

FEATURE = Feature(
    commands=[*map(starter_for, PUZZLES.values()), *open_game.COMMANDS], modes=(PRACTICE, ASIDE)
)
