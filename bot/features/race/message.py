"""A race's message in its channel: the lobby, and then the standings. It shows nothing of anyone's moves."""

from bot.features.race import queries
from bot.features.race.placings import Group, has_finished, placing_of, tally_of
from bot.features.race.queries import LOBBY, MOST_RACERS, OVER, Race, Racer
from bot.features.standings.pages import leaderboard_button
from bot.host import Host
from bot.host.blocks import Block, Controls, Heading, Note, Row, Table, Text
from bot.host.games import instances
from bot.host.reply import Reply
from bot.host.spans import Bold, CommandLine, Rich, Time, Verbatim, joined, say
from bot.host.wording import duration, level_name, puzzle_name
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext

_LONGEST_NAME = 20  # So that 25 racers fit in one message.


async def compose(host: Host, race: Race) -> Reply:
    racers = await queries.racers(host.store.read, race)
    heading = Heading(
        _("🏁 Race · {puzzle} · {level}", puzzle=puzzle_name(race.puzzle), level=level_name(race.level))
    )
    if race.state == LOBBY:
        return Reply.of(heading, *_lobby(race, racers))
    ending = _result(race, racers) if race.state == OVER else await _invitation(host, race)
    return Reply.of(heading, _standings(race, racers), *ending)


def _lobby(race: Race, racers: list[Racer]) -> list[Block]:
    terms = _(
        "Most points wins, then fastest. The limit is {minutes} minutes, and leaving counts as last.",
        minutes=race.minutes,
    )
    names = joined(", ", (Verbatim(racer.name) for racer in racers))
    buttons = [
        Button(_("Join"), _action(race, "join"), "primary"),
        Button(_("Start"), _action(race, "start")),
        Button(_("Leave"), _action(race, "leave")),
    ]
    return [
        Text(terms),
        Text((Bold(f"{len(racers)}/{MOST_RACERS}"), " · ", names)),
        Note((CommandLine("race join"), " · ", CommandLine("race start"))),
        Controls([buttons]),
    ]


def _standings(race: Race, racers: list[Racer]) -> Table:
    placings = {racer.player: placing_of(racer) for racer in racers}
    rows = []
    for racer in sorted(racers, key=lambda racer: placings[racer.player]):
        ahead = sum(other < placings[racer.player] for other in placings.values())
        gain = "" if racer.gain is None else f" ({racer.gain:+})"
        rows.append(Row(ahead + 1, [Verbatim(racer.name[:_LONGEST_NAME]), (_progress(race, racer), gain)]))
    return Table(rows)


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


async def _invitation(host: Host, race: Race) -> list[Block]:
    instance = await host.store.instances.get(race.instance)
    goal = instances.goal_and_rule(instance)[:1] if instance else []
    buttons = [
        Button(_("Open my board"), _action(race, "play"), "primary"),
        Button(_("Leave"), _action(race, "leave")),
    ]
    ends = say("Ends {time} · `/race play`", time=Time(race.ends_at, "relative"))
    return [*map(Note, goal), Text(ends), Controls([buttons])]


def _result(race: Race, racers: list[Racer]) -> list[Block]:
    verdict = _("The race is over.")
    if all(racer.gain is None for racer in racers):
        verdict += " " + _("It was not rated.")
    buttons = [
        Button(_("Rematch"), _action(race, "rematch"), "primary"),
        leaderboard_button(_("Ratings"), "rating"),
    ]
    return [Text(verdict), Controls([buttons])]


def _action(race: Race, action: str) -> Action:
    return Action("race", {"action": action, "id": race.id})
