"""The language that a server has chosen in Discord, if it has chosen one."""

import discord

_DEFAULT = discord.Locale.american_english


def chosen_locale(guild: discord.Guild | None, reported: discord.Locale | None = None) -> str:
    """Empty if there is none. Only a Community can choose, and Discord reports `en-US` for the rest.

    `reported` is an interaction's `guild_locale`, which is known even of a server that is not in the cache.
    """
    if guild is None:
        return ""
    locale = reported or guild.preferred_locale
    is_a_choice = "COMMUNITY" in guild.features or locale != _DEFAULT
    return str(locale) if is_a_choice else ""
