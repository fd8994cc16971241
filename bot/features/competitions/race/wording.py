"""What a race says: its lobby, rules, standings and result, its notices, and the question before leaving."""

from dataclasses import replace

from bot.features.competitions.race import table
from bot.features.competitions.race.placings import Group, contenders, is_playing, placing_of, winners
from bot.features.competitions.race.ratings import RATED_A_DAY
from bot.features.competitions.race.records import MOST_RACERS, Race, Racer, Reason, racers_in
from bot.features.competitions.records import OVER
from bot.features.standings.wording import leaderboard_button
from bot.host import Host, members_puzzles
from bot.host.messages import Reply
from bot.host.replies.blocks import Block, Controls, Heading, Note, Table, Text
from bot.host.replies.spans import Bold, Code, CommandLine, Member, Time, Verbatim, joined, say
from bot.host.replies.wording import level_name, puzzle_name
from bot.store import sightings
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, comma, ngettext
from puzzles.registry import PUZZLES

_REASONS: dict[str, str] = {
    Reason.LAPSED: N_("Nobody started the race in time, so it is off."),
    Reason.DESERTED: N_("Everyone left, so the race is off."),
    Reason.FEW_PLAYED: N_("It was not rated, because fewer than two players made a move."),
    Reason.UNSOLVED: N_("It was not rated, because nobody solved the puzzle."),
    Reason.MET_OFTEN: N_(
        "It was not rated, because these players have been rated against each other {n} times in 24 hours."
    ),
}


async def compose(host: Host, race: Race, aside: bool = False, can_tap: bool = True) -> Reply:
    """The race as it stands. `aside` says that this is not for its live message."""
    if race.is_called_off:
        return Reply.of(_heading(race), Text(_(_REASONS[race.reason])), Controls([[_another(race)]]))
    racers = await racers_in(host.store.read, race)
    top = [_heading(race), *await members_puzzles.credit_note(host, race.round.members_puzzle)]
    if race.is_lobby:
        return Reply.of(*top, *_lobby(race, await _with_sightings(host, race, racers), aside, can_tap))
    standings = [Table(list(table.rows_by_player(race, racers).values())), *table.unranked(racers)]
    if race.state == OVER:
        steps = [_rematch(_action(race, "rematch")), *_ratings_if_moved(racers)]
        return Reply.of(*top, _outcome(racers), *standings, *why_unrated(race, racers), Controls([steps]))
    deadline = Text(say("⏱️ The race is on, and ends {time}.", time=Time(race.ends_at, "relative")))
    how_to_type = [] if can_tap else [Note(CommandLine("race action:play"))]
    steps = [_open_board(race, aside), Button(_("Leave"), _action(race, "leave", aside))]
    return Reply.of(*top, deadline, *standings, *how_to_type, Controls([steps]))


async def _with_sightings(host: Host, lobby: Race, racers: list[Racer]) -> list[Racer]:
    """Who has seen the puzzle is stored only at the start, but they should know before it."""
    own = await members_puzzles.with_id(host, lobby.round.members_puzzle)
    if own is None:
        return racers
    read = host.store.read
    return [
        replace(each, seen=await sightings.has_seen(read, each.player, own.fingerprint)) for each in racers
    ]


def _heading(race: Race) -> Heading:
    title = _(
        "🏁 Race · {puzzle} · {level}",
        puzzle=puzzle_name(race.round.puzzle),
        level=level_name(race.round.level),
    )
    return Heading(title, [say("words: {list}", list=Code(race.round.words))] if race.round.words else [])


def _lobby(race: Race, racers: list[Racer], aside: bool, can_tap: bool) -> list[Block]:
    news = _("Waiting for a second player") if len(racers) < 2 else _("Ready to start")
    limit = ngettext("{n} minute", "{n} minutes", race.minutes)
    names = joined(comma(), (Verbatim(racer.name) for racer in racers))
    blocks: list[Block] = [
        Text(f"{news} · {limit}"),
        Text((Bold(f"{len(racers)}/{MOST_RACERS}"), " · ", names)),
        *table.unranked(racers),
    ]
    if not can_tap:
        blocks += [
            _who_wins(),
            Note((CommandLine("race action:join"), " · ", CommandLine("race action:start"))),
        ]
    steps = [
        Button(_("Join"), _action(race, "join", aside), "primary"),
        Button(_("Start"), _action(race, "start", aside), "success"),
        Button(_("Leave"), _action(race, "leave", aside)),
    ]
    how_to_play = Button(_("How to play"), Action("race rules", {"puzzle": race.round.puzzle}))
    return [*blocks, Controls([steps, [how_to_play]])]


def _who_wins() -> Text:
    return Text(_("Most points wins, then fastest. Leaving counts as last."))


def rules(puzzle: str | None) -> Reply:
    blocks: list[Block] = [
        Heading(_("How to play")),
        Text(_("Anyone in the lobby may press Start. All get the same puzzle, in private, on one clock.")),
        _who_wins(),
    ]
    if puzzle:
        pitch = PUZZLES[puzzle].pitch or PUZZLES[puzzle].about
        blocks.append(Text((Bold(puzzle_name(puzzle)), " · ", _(pitch))))
    if puzzle and PUZZLES[puzzle].lesson:
        blocks.append(Controls([[Button(_("Take the lesson"), Action("learn", {"puzzle": puzzle}))]]))
    return Reply.of(*blocks)


def _outcome(racers: list[Racer]) -> Text:
    if best := winners(racers):
        names = joined(comma(), (Bold(table.name_of(racer)) for racer in best))
        return Text(say("🏆 {names} won the race.", names=names))
    if any(placing_of(racer).group is Group.WON for racer in racers):
        return Text(_("The race is over. No ranked player solved it."))
    return Text(_("The race is over. Nobody solved it."))


def why_unrated(race: Race, racers: list[Racer]) -> list[Block]:
    """For a race that is over. Empty if everyone was rated."""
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
        return []
    return [Note(why)]


def start_notice(race: Race, racers: list[Racer]) -> Reply:
    pings = joined(" ", (Member(racer.player, ping=True) for racer in racers if is_playing(racer)))
    news = say("🏁 **The race has started.** {racers}", racers=pings)
    return Reply.of(Text(news), Controls([[_open_board(race, aside=True)]]))


def end_notice(race: Race, racers: list[Racer]) -> Reply:
    """The live message may have scrolled far away by now."""
    # The options are in another order than on the live message, so that each post has a button of its own.
    rematch = _rematch(Action("race", {"id": race.id, "action": "rematch"}))
    return Reply.of(_heading(race), _outcome(racers), Controls([[rematch, show_button(race)]]))


def _rematch(action: Action) -> Button:
    return Button(_("Rematch"), action, "primary")


def _ratings_if_moved(racers: list[Racer]) -> list[Button]:
    was_rated = any(racer.gain is not None for racer in racers)
    return [leaderboard_button(_("Ratings"), "rating")] if was_rated else []


def _another(race: Race) -> Button:
    """It names no race, because one that was called off is not kept."""
    planned = race.round
    same = {"puzzle": planned.puzzle, "level": planned.level, "words": planned.words or None}
    return Button(_("New race"), Action("race", {**same, "minutes": race.minutes}), "primary")


def show_button(race: Race) -> Button:
    return Button(_("Results") if race.is_finished else _("Show the race"), _action(race, "standings"))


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
        _heading(race), Text(_("This race has another message here.")), Controls([[show_button(race)]])
    )


def _open_board(race: Race, aside: bool) -> Button:
    return Button(_("Open my board"), _action(race, "play", aside), "primary")


def _action(race: Race, action: str, aside: bool = False, sure: bool = False) -> Action:
    return Action("race", {"action": action, "aside": aside or None, "sure": sure or None, "id": race.id})
