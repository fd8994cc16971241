"""What a race says: its lobby, standings and result, the notice of its start, and the question before leaving."""

from bot.features.competitions import rounds
from bot.features.competitions.race import table
from bot.features.competitions.race.placings import contenders, is_playing, winners
from bot.features.competitions.race.ratings import RATED_A_DAY
from bot.features.competitions.race.records import MOST_RACERS, Race, Racer, Reason, racers_in
from bot.features.competitions.records import OVER
from bot.features.standings.wording import leaderboard_button
from bot.host import Host, members_puzzles
from bot.host.games import instances
from bot.host.messages import Reply
from bot.host.replies.blocks import Block, Controls, Heading, Note, Table, Text
from bot.host.replies.spans import Bold, Code, CommandLine, Member, Rich, Time, Verbatim, joined, say
from bot.host.replies.wording import level_name, puzzle_name
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, ngettext

_REASONS: dict[str, str] = {
    Reason.LAPSED: N_("Nobody started the race in time, so it is off."),
    Reason.DESERTED: N_("Everyone left, so the race is off."),
    Reason.FEW_PLAYED: N_("It was not rated, because fewer than two players made a move."),
    Reason.UNSOLVED: N_("It was not rated, because nobody solved the puzzle."),
    Reason.MET_OFTEN: N_(
        "It was not rated, because these players have been rated against each other {n} times in 24 hours."
    ),
}


async def compose(host: Host, race: Race, aside: bool = False) -> Reply:
    """The race as it stands. `aside` says that this is not for its live message."""
    if race.is_called_off:
        next_step = say("`/race` opens another.")
        return Reply.of(_heading(race), Text((_(_REASONS[race.reason]), " ", next_step)))
    racers = await racers_in(host.store.read, race)
    credit = await members_puzzles.credit_note(host, race.round.members_puzzle)
    if race.is_lobby:
        return Reply.of(_heading(race), *credit, *_lobby(race, racers, aside))
    standings = Table(list(table.rows_by_player(race, racers).values()))
    ending = _result(race, racers) if race.state == OVER else await _invitation(host, race, aside)
    return Reply.of(_heading(race), *credit, standings, *table.unranked(racers), *ending)


def _heading(race: Race) -> Heading:
    title = _(
        "🏁 Race · {puzzle} · {level}",
        puzzle=puzzle_name(race.round.puzzle),
        level=level_name(race.round.level),
    )
    return Heading(title, [say("words: {list}", list=Code(race.round.words))] if race.round.words else [])


def _lobby(race: Race, racers: list[Racer], aside: bool) -> list[Block]:
    terms = ngettext(
        "Most points wins, then fastest. The limit is {n} minute, and leaving counts as last.",
        "Most points wins, then fastest. The limit is {n} minutes, and leaving counts as last.",
        race.minutes,
    )
    names = joined(", ", (Verbatim(racer.name) for racer in racers))
    buttons = [
        Button(_("Join"), _action(race, "join", aside), "primary"),
        Button(_("Start"), _action(race, "start", aside)),
        Button(_("Leave"), _action(race, "leave", aside)),
    ]
    return [
        Text(terms),
        Text((Bold(f"{len(racers)}/{MOST_RACERS}"), " · ", names)),
        Note((CommandLine("race action:join"), " · ", CommandLine("race action:start"))),
        Controls([buttons]),
    ]


async def _invitation(host: Host, race: Race, aside: bool) -> list[Block]:
    made = await rounds.instances_of(host.store.read, race)
    goal = instances.goal_and_rule(made[1])[:1]
    buttons = [_open_board(race, aside), Button(_("Leave"), _action(race, "leave", aside))]
    return [*map(Note, goal), _deadline(race), Controls([buttons])]


def _deadline(race: Race) -> Text:
    return Text(say("Ends {time} · `/race action:play`", time=Time(race.ends_at, "relative")))


def _result(race: Race, racers: list[Racer]) -> list[Block]:
    return [verdict(race, racers), _what_next(_action(race, "rematch"))]


def verdict(race: Race, racers: list[Racer]) -> Text:
    """For a race that is over. It says why, if anyone was not rated."""
    unrated = [racer for racer in contenders(racers) if racer.gain is None]
    if race.reason:
        why = _(_REASONS[race.reason], n=RATED_A_DAY)
    elif len(unrated) == len(contenders(racers)):
        why = _("It was not rated.")  # Before format 8, no reason was stored.
    elif unrated:
        why = _(
            "Those with no change shown have been rated against all the others {n} times in 24 hours.",
            n=RATED_A_DAY,
        )
    else:
        why = ""
    return Text(joined(" ", [_("The race is over."), why]))


def start_notice(race: Race, racers: list[Racer]) -> Reply:
    pings = joined(" ", (Member(racer.player, ping=True) for racer in racers if is_playing(racer)))
    news = say("🏁 **The race has started.** {racers}", racers=pings)
    return Reply.of(Text(news), Controls([[_open_board(race, aside=True)]]))


def end_notice(race: Race, racers: list[Racer]) -> Reply:
    """The live message may have scrolled far away by now."""
    news: Rich = _("🏁 The race is over. Nobody solved it.")
    if best := winners(racers):
        names = joined(", ", (Bold(table.name_of(racer)) for racer in best))
        news = say("🏁 {names} won the race.", names=names)
    # The options are in another order than on the live message, so that each post has a button of its own.
    rematch = Action("race", {"id": race.id, "action": "rematch"})
    return Reply.of(Text(news), _what_next(rematch))


def _what_next(rematch: Action) -> Controls:
    return Controls([[Button(_("Rematch"), rematch, "primary"), leaderboard_button(_("Ratings"), "rating")]])


def leaving_question(race: Race, in_public: bool) -> Reply:
    """In public it has no buttons, since another racer could leave by one tap on them."""
    question = Text(("❓ ", Bold(_("Leave the race? You will come last, and your board will close."))))
    if in_public:
        return Reply.of(question, Text(say("To leave, type `/race action:leave sure:yes`.")))
    stay = Button(_("Keep playing"), _action(race, "standings", aside=True), "primary")
    leave = Button(_("Yes, leave"), _action(race, "leave", aside=True, sure=True), "danger")
    return Reply.of(question, Controls([[stay, leave]]), private=True)


def pointer(race: Race) -> Reply:
    """It takes the place of a message that is not the live one, so it holds nothing that could go stale."""
    return Reply.of(
        _heading(race),
        Text(say("This race has another message here. `/race action:standings` shows it too.")),
    )


def _open_board(race: Race, aside: bool) -> Button:
    return Button(_("Open my board"), _action(race, "play", aside), "primary")


def _action(race: Race, action: str, aside: bool = False, sure: bool = False) -> Action:
    return Action("race", {"action": action, "aside": aside or None, "sure": sure or None, "id": race.id})
