"""The terminal front end: the bot's commands, typed at a prompt or piped in."""
