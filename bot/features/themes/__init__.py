"""Themes for the daily word grids: those that the puzzles bring, and a server's own."""

from bot.features.themes import theme_setup
from bot.host.feature import Feature, Keeps
from bot.store.sweeps import of_space

FEATURE = Feature(
    commands=(theme_setup.COMMAND, theme_setup.FORM),
    keeps=Keeps(tables=("themes",), purge=of_space("themes")),
)
