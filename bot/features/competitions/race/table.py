"""A race's standings as a table. It shows nothing of anyone's moves."""

from bot.features.competitions.race.placings import (
    Group,
    contenders,
    had_seen_it,
    has_finished,
    placing_of,
    tally_of,
)
from bot.features.competitions.race.records import Race, Racer
from bot.features.competitions.records import OVER
from bot.host.replies.blocks import Block, Note, Row
from bot.host.replies.spans import Bold, Rich, Verbatim, joined, say
from bot.host.replies.wording import duration
from puzzles.i18n import _, comma, ngettext

_LONGEST_NAME = 20  # So that 25 racers fit in one message.


def rows_by_player(race: Race, racers: list[Racer]) -> dict[int, Row]:
    """The leader's comes first."""
    placings = {racer.player: placing_of(racer) for racer in contenders(racers)}
    rows = {}
    for racer in sorted(contenders(racers), key=lambda racer: placings[racer.player]):
        ahead = sum(other < placings[racer.player] for other in placings.values())
        gain = "" if racer.gain is None else f" ({racer.gain:+})"
        rows[racer.player] = Row(ahead + 1, [name_of(racer), (_progress(race, racer), gain)])
    return rows


def name_of(racer: Racer) -> Verbatim:
    return Verbatim(racer.name[:_LONGEST_NAME])


def unranked(racers: list[Racer]) -> list[Block]:
    """Small print for those who have no row."""
    names = joined(comma(), (name_of(racer) for racer in racers if had_seen_it(racer)))
    return [Note(say("Not ranked, having seen this puzzle before: {names}", names=names))] if names else []


def _progress(race: Race, racer: Racer) -> Rich:
    if racer.game is None and not racer.gone:
        return _("not started")
    placing = placing_of(racer)
    if placing.group is Group.LEFT:
        return _("left")
    if placing.group is Group.WON:
        time = duration(placing.finished_at - race.starts_at)
        return "✅ ", Bold(str(tally_of(racer).points)), f" · {time}"
    if has_finished(racer) or race.state == OVER:
        return _("not solved")
    return "⏳ " + ngettext("{n} move", "{n} moves", tally_of(racer).moves)
