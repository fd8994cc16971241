"""Saying no: an error that carries its reason, and the reply that gives that reason to the player."""

from bot.host.messages import Reply, Summary
from bot.host.replies import markdown
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import Markup, Rich
from puzzles.controls import Button
from puzzles.errors import Illegal, Refusal
from puzzles.i18n import _


class Refused(Illegal):
    """A refusal whose reason holds spans, such as a time or a command. It may offer buttons that help."""

    def __init__(self, reason: Rich, *steps: Button) -> None:
        super().__init__(markdown.of_spans(reason))
        self.reason = reason
        self.steps = steps


def not_in_public() -> Refused:
    return Refused(_("That answer is private, and this channel is not. Use the slash command."))


def refusal_reply(reason: Rich, summary: Summary | None = None) -> Reply:
    """The answer to a request that was not carried out. Only the player sees it."""
    return Reply.of(Text(reason), ok=False, private=True, summary=summary)


def refusal_reply_for(refusal: Refusal, summary: Summary | None = None) -> Reply:
    reply = refusal_reply(reason_of(refusal), summary)
    if isinstance(refusal, Refused) and refusal.steps:
        reply.blocks.append(Controls([refusal.steps]))
    return reply


def reason_of(refusal: Refusal) -> Rich:
    return refusal.reason if isinstance(refusal, Refused) else Markup(str(refusal))
