"""The released path of `Command` and `Option`. They are the host's, so that features can declare them."""

from bot.host.command import Command
from bot.host.options import Option

__all__ = ["Command", "Option"]
