"""The process that `tests.forking` copies. Importing this does the slow work that each copy would repeat."""

import gc
import importlib
import os

import discord

from bot.discord_ui import client
from bot.host import jobs
from bot.parsing.when import zone_names
from bot.store import schema
from bot.store.migrate import migrations
from puzzles.i18n import LANGUAGES, catalogue
from puzzles.registry import PUZZLES

MODULES = (
    "bot.cli.app",
    "bot.discord_ui.connection.doctor",
    "bot.store.engines.postgres",
    "bot.terminal.chat",
    "tests.forking",
)


def shorten_waits():
    """The stand-in needs none of the patience that Discord does."""

    async def identify_at_once(client, shard, *, initial=False):
        """discord.py would wait five seconds between shards."""

    discord.Client.before_identify_hook = identify_at_once
    client.SERVER_LIST_SECONDS = 0.3
    jobs.POLL_SECONDS = 0.1


def keep_full_priority():
    """Or other tests could starve the workers until a time limit strikes."""
    os.nice = lambda _increment: 0


def fill_caches():
    zone_names.table()
    schema.first_missing(set(), migrations())
    for code in LANGUAGES:
        catalogue(code)
    for puzzle in PUZZLES.values():
        instance = puzzle.make({"level": "easy"}, 0)
        puzzle.view(instance, puzzle.start(instance), {}, False).picture()


shorten_waits()
keep_full_priority()
for module in MODULES:
    importlib.import_module(module)
fill_caches()
gc.freeze()  # Or each copy's first collection would touch, and so duplicate, all of this memory.
