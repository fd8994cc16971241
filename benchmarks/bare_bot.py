"""The yardstick: a discord.py bot that answers everything with one fixed PNG, and stores nothing."""

import sys
from io import BytesIO
from pathlib import Path

import discord

from bot.config import load_settings
from bot.discord_ui.client import intents_for
from bot.discord_ui.connection.serve import point_at

PNG = (Path(__file__).parents[1] / "docs" / "pictures" / "hanoi.png").read_bytes()


class Bare(discord.Client):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.send_message("Done", file=discord.File(BytesIO(PNG), "board.png"))


if __name__ == "__main__":
    settings = load_settings(Path(sys.argv[-1]))
    point_at(settings.discord)
    Bare(intents=intents_for(settings), max_messages=None).run(
        settings.discord.token.get_secret_value(), log_handler=None
    )
