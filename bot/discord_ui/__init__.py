"""The Discord front end (named so as not to shadow discord.py)."""
