"""The released path of what goes into the host and what comes out."""

from bot.host.blocks import Picture
from bot.host.control_ids import Pin
from bot.host.reply import Field, Form, Reply
from bot.host.request import TERMINAL, Request

__all__ = ["TERMINAL", "Field", "Form", "Picture", "Pin", "Reply", "Request"]
