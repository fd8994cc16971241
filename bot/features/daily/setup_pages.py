"""The daily posts' part of the panel of settings."""

from bot.features.calendar import days, time_options
from bot.features.calendar.local_dates import next_day_on, start_of
from bot.features.daily import lineup
from bot.features.daily.setup import RISING, SCHEDULE, TURN_OFF, TURN_ON
from bot.features.servers import panel
from bot.features.servers.panel import Setting
from bot.features.servers.settings import ROTATING, Server
from bot.features.themes import theme_setup, word_lists
from bot.host import Host
from bot.host.inputs.options import WORDS, choice_name
from bot.host.messages import Request
from bot.host.replies.spans import Channel, Markup, Quoted, Rich, Role, Time, say
from bot.host.replies.wording import level_name, puzzle_name
from bot.parsing.when import weekdays
from puzzles.controls import MENU_SIZE, Action, Button, Choice, Menu, Rows
from puzzles.declarations import LEVELS
from puzzles.i18n import _, local_name
from puzzles.registry import PUZZLES


async def status_of(host: Host, request: Request, server: Server) -> list[Setting]:
    if not server.posting:
        return [_posts_are_off(request, server)]
    return [
        await _posts(host, request, server),
        _puzzles(request, server),
        _level(request, server),
        await _words(host, request, server),
    ]


def _posts_are_off(request: Request, server: Server) -> Setting:
    turn_on = Button(_("Turn posts on…"), Action(f"form {SCHEDULE.name}"), "primary")
    return Setting(
        "posts",
        "📅",
        _("Posts"),
        [say("Daily posts are off. `/daily` still works."), *_failure(server)],
        notes=[say("`/setup daily` turns them on.")],
        controls=[[turn_on]],
        shortcut=turn_on,
    )


async def _posts(host: Host, request: Request, server: Server) -> Setting:
    when = say(
        "{channel} at {time}, {zone}",
        channel=Channel(server.channel),
        time=server.post_time,
        zone=Quoted(server.zone),
    )
    timetable = Button(_("Time and days…"), Action(f"form {SCHEDULE.name}"))
    buttons = [timetable]
    if request.channel != server.channel:
        here = panel.action(request, TURN_ON.name, channel=f"<#{request.channel}>")
        buttons.append(Button(_("Post here"), here))
    stops = [Button(_("Turn off"), panel.action(request, TURN_OFF.name))]
    if server.role:
        stops.append(Button(_("Ping nobody"), panel.action(request, TURN_ON.name, ping="no")))
    return Setting(
        "posts",
        "📅",
        _("Posts"),
        [
            when,
            weekdays.written(server.weekdays),
            await _next_post(host, server),
            *_ping(host, server),
            *_failure(server),
        ],
        notes=[
            time_options.time_now(server.zone, host.now()),
            say("`/setup daily role:` names a role to ping."),
        ],
        controls=[buttons, stops],
        shortcut=timetable,
    )


async def _next_post(host: Host, server: Server) -> Rich:
    today = await days.today(host, server.space)
    due_at = await host.store.jobs.due_at("post", server.space)
    is_done = await days.was_posted(host.store.read, today) or await lineup.is_off(host, server, today.day)
    if due_at is None or due_at >= today.ends_at or is_done:
        due_at = max(today.ends_at, start_of(server, next_day_on(server, today.day)))
    return _("Next post: now.") if due_at <= host.now() else say("Next post: {time}.", time=Time(due_at))


def _ping(host: Host, server: Server) -> list[Rich]:
    if not server.role:
        return []
    if host.notifier.has_role(server.space, server.role):
        return [say("Posts ping {role}.", role=Role(server.role))]
    return [_("The role that they pinged has been deleted.")]


def _failure(server: Server) -> list[Rich]:
    if not server.failure:
        return []
    return [
        say("⚠️ Last failure, {time}: {reason}", time=Time(server.failed_at), reason=Markup(server.failure))
    ]


def _puzzles(request: Request, server: Server) -> Setting:
    offered = " · ".join(_(PUZZLES[name].title) for name in server.daily_puzzles)
    lines = [say("One a day, in turn: {puzzles}", puzzles=offered) if server.rotates else offered]
    known = [*server.puzzles_at_setup.split(), *server.daily_puzzles]
    if new := [puzzle_name(name) for name in PUZZLES if name not in known]:
        lines.append(say("New since you chose: {names}", names=" · ".join(new)))
    choices = [Choice(puzzle_name(name), name, picked=name in server.daily_puzzles) for name in PUZZLES]
    choices.append(Choice(_("🔁 One a day, in turn"), ROTATING, picked=server.rotates))
    menu = Menu(_("Puzzles"), panel.action(request, TURN_ON.name, puzzles=""), choices, most=len(choices))
    return Setting("puzzles", "🧩", _("Puzzles"), lines, notes=[_from_when()], controls=[[menu]])


def _level(request: Request, server: Server) -> Setting:
    names = {level: level_name(level) for level in LEVELS} | {RISING: _("rising through the week")}
    current = server.level or RISING
    menu = panel.menu(request, _("Level"), TURN_ON.name, "level", names, current)
    line = say("Level: **{level}**", level=names[current])
    return Setting("level", "📈", _("Level"), [line], notes=[_from_when()], controls=[[menu]])


async def _words(host: Host, request: Request, server: Server) -> Setting:
    lists = {name: choice_name(name) for name in WORDS.choices}
    words = server.words or WORDS.choices[0]
    own = await word_lists.own(host.store.read, server.space)
    themes = {theme_setup.NONE: _("No theme"), word_lists.ROTATING: _("A different theme each day")}
    themes |= {name: local_name(name) for name in (*own, *word_lists.built_in())}
    theme = server.theme or theme_setup.NONE
    lines = [say("Words: **{words}**", words=choice_name(words))]
    if theme == word_lists.ROTATING:
        lines.append(_("A different theme each day"))
    elif server.theme:
        lines.append(say("Their theme: {name}", name=Quoted(local_name(theme))))
    in_the_menu = dict(list(themes.items())[:MENU_SIZE])
    controls: Rows = [
        [panel.menu(request, _("Word list"), TURN_ON.name, "words", lists, words)],
        [panel.menu(request, _("Theme"), TURN_ON.name, "theme", in_the_menu, theme)],
        [theme_setup.add_button()],
    ]
    return Setting("words", "🔤", _("Words"), lines, notes=[_from_when()], controls=controls)


def _from_when() -> str:
    return _("A change applies to every day that has not been posted or played.")
