"""Dates, times, lengths and zones as people write them. It is noon UTC on Monday 2027-03-01."""

import re
from datetime import date, timedelta
from zoneinfo import available_timezones

import pytest
from babel.dates import format_date

from bot.commands import dispatch
from bot.features.servers import settings
from bot.host.inputs import questions
from bot.parsing.when import zone_names, zones
from tests.players import SERVER, Player, everything, labels, refusal, solve


def cases(table):
    """Each line is what is meant, then the ways to write it, all with bars between."""
    lines = [[part.strip() for part in line.split("|")] for line in table.strip().splitlines()]
    return [(typed, meant) for meant, *ways in lines for typed in ways]


async def misread(player, template, table, expected="{}"):
    replies = [(typed, meant, await player(template.format(typed))) for typed, meant in cases(table)]
    return [
        (typed, reply.text)
        for typed, meant, reply in replies
        if not reply.ok or expected.format(meant) not in reply.text
    ]


PAST_DAYS = """
    2027-03-01 | today | きょう | 本日 | March 1 | monday | the 1st | 0 days ago
    2027-02-28 | yesterday | きのう | 昨日の | Sunday | sun | last sunday | 日曜 | a day ago | ２８日
    2027-02-27 | the day before yesterday | おととい | 一昨日 | 2 days ago | two days ago | 2日前 | 二日前 | on Saturday
    2027-02-26 | last Friday | friday last week | 先週の金曜日 | 先週金曜 | Fri 26 Feb | Friday the 26th | 2月26日(金)
    2027-02-22 | last monday | a week ago | 1週間前
    2027-02-14 | 2/14 | 14/2 | 02-14 | 14.2.2027 | 2/14/27 | 20270214 | 2027/2/14 | 2027 2 14 | 2027年2月14日
    2027-02-14 | Feb. 14, 2027 | 14-Feb-2027 | 14th of February | February the 14th | feb14 | 二月十四日
    2026-03-10 | March 10 | 10 March | Mar 10th | 3月10日 | ３月１０日 | 3月 10日 | Tuesday, March 10, 2026
    2026-03-04 | Wed 3/4
    2026-12-20 | 20.12. | 20.12 | 20.12.2026 | 20. Dec
    2026-09-05 | Sept 5 | 5 Sep | 5 september 2026
    2026-12-12 | 12/12
    2024-02-29 | Feb 29
"""

TIMES = """
    09:00 | 9 | 9am | at 9am | 9 A.M. | 9a | 9 o'clock | nine am | 9 in the morning | 9h
    09:00 | 朝9時 | 午前九時 | 9時に | 朝の9時
    09:05 | 9:05 | 9時5分 | ９時０５分
    09:30 | 0930 | 930 | 9.30 | 9h30 | 9:30:00 | half past nine | 9時半 | 九時三十分
    08:45 | quarter to 9 | a quarter to nine
    12:00 | noon | midday | 12 noon | at noon | 12pm | 正午 | 昼12時 | 午後0時
    13:00 | 1 in the afternoon | 昼1時 | 13pm
    17:30 | 夕方5時半 | 5:30 in the evening | half past 5 pm
    21:00 | 9pm | 9 at night | 夜9時 | 晩の9時 | 夜21時 | 21時
    00:00 | midnight | 12 midnight | 12am | 24:00 | 真夜中 | 夜12時
    19:00 | 7 at night | 7 in the evening | 夜7時
    02:00 | 深夜2時 | 2 at night
"""

ZONES = """
    America/New_York | EST | edt | Eastern Time | Eastern Standard Time | new york
    America/New_York | New York time | ニューヨーク | US Eastern
    America/Chicago | CT | CDT | Central Time | Central Standard Time
    America/Los_Angeles | PST | Pacific Time | pacific timezone | 米国太平洋時間 | ロサンゼルス | California
    America/Sao_Paulo | São Paulo | sao paulo | サンパウロ | BRT | Brasilia Time
    America/Argentina/Buenos_Aires | Buenos Aires | Argentina
    America/St_Johns | St. John's | Newfoundland
    America/Anchorage | AKST | Alaska
    Europe/London | UK | the UK | U.K. | UK time | BST | United Kingdom | イギリス | ろんどん | British Summer Time
    Europe/Berlin | Germany | ドイツ | ドイツ時間
    Europe/Paris | CET | Central European Time | France | パリ
    Europe/Zurich | Zürich | Switzerland
    Europe/Istanbul | Istanbul | Türkiye
    Europe/Moscow | MSK
    Asia/Kolkata | India | India Standard Time | インド | Mumbai
    Asia/Seoul | KST | South Korea | Korea | 韓国
    Asia/Tokyo | JST | 日本時間 | 日本標準時 | Japan Standard Time | 東京 | in Tokyo | ＪＳＴ
    Asia/Hong_Kong | Hong Kong | HKT | 香港
    Asia/Shanghai | China Standard Time | Beijing
    Asia/Ho_Chi_Minh | Vietnam | Ho Chi Minh City
    Australia/Sydney | AEST | AEDT | Australian Eastern Time
    Australia/Perth | AWST
    Pacific/Auckland | NZST | NZDT
    UTC | GMT | Greenwich Mean Time | 協定世界時
    UTC+05:30 | UTC+5:30 | gmt +0530
"""

STARTS = """
    2027-03-01 12:00 UTC | now | right now | 今すぐ | 今
    2027-03-01 13:30 UTC | in 90 minutes | in an hour and a half | 1時間半後 | 1h30 from now
    2027-03-01 21:00 UTC | tonight at 9 | 9 tonight | 今夜9時 | this evening at 9 | today 9pm | 21時から
    2027-03-02 00:00 UTC | midnight | tomorrow | today 24:00 | 今夜12時 | tonight at midnight
    2027-03-02 09:00 UTC | tomorrow morning at 9 | 9am tomorrow | あしたの朝9時 | 明日9時 | 0900
    2027-03-06 20:00 UTC | this saturday at 8pm | 8pm on Saturday | Sat, 8 PM | 今度の土曜の夜8時 | 土曜20時
    2027-03-08 20:00 UTC | next monday 8pm | 来週の月曜日 20時 | in a week at 8pm
    2027-03-14 20:00 UTC | March 14 8pm | March 14th at 8 p.m. | 14 March 20:00 | 3/14 20:00 | 3月14日20時
    2027-03-14 20:00 UTC | 3月14日(日) 午後8時 | Sunday, March 14, 2027 8:00 PM | <t:1805054400:F> | 2027-03-14T20:00Z
    2027-12-20 00:00 UTC | 20.12. | 20.12.2027 | Dec 20
    2028-02-25 20:00 UTC | 25.2. 20:00 | 20:00 25.2. | 25.2. at 20 | 25.2.2028 20.00
    2027-03-02 01:00 UTC | tonight at 1am | 1 tonight | 今夜1時
    2028-02-10 00:00 UTC | Feb 10 | February 10 2028
    2027-03-06 20:00 America/New_York | saturday 8pm EST | sat 8pm New York time | saturday 8pm (ET)
    2027-03-02 20:00 Asia/Tokyo | 日本時間 明日20時 | 明日20時JST | 日本時間で明日の20時
    2027-03-14 20:00 UTC+09:00 | 2027-03-14T20:00+09:00
"""

WINDOWS = """
    1 day | 1d | a day | one day | 24 hrs | 1日間 | 一日
    1 hour 30 minutes | 1.5h | 1h30 | 1 hr, 30 mins | an hour and a half | one and a half hours | 1時間半 | 90分間
    30 minutes | half an hour | for 30 min. | 三十分
    14 days | 2 wks | two weeks | a fortnight | 2週間
"""

DAYS = """
    Mon Tue Wed Thu Fri | weekdays | on weekdays | Monday thru Friday | 月曜から金曜まで | 土日以外 | not weekends
    Mon Tue Wed Thu Fri Sat | every day except Sunday | all but sun
    Tue Thu | Tues & Thurs | every Tuesday and Thursday | 毎週火曜と木曜 | Tuesdays, Thursdays
    Sat Sun | weekends only | 週末 | 土日
    Every day | daily | 毎日
"""


async def test_a_past_day(ann):
    assert await misread(ann, "/leaderboard date:{}", PAST_DAYS, "The dailies of {}") == []
    assert "The dailies of 2027-02-28" in (await ann("/leaderboard date:Yesterday!")).text


@pytest.mark.parametrize("locale", ["en", "en_GB", "ja"])
async def test_any_day_that_babel_writes_is_read_back(ann, locale):
    for day in (date(2027, 3, 1) - timedelta(days) for days in range(0, 700, 53)):
        for length in ("medium", "long", "full"):
            reply = await ann(f"/leaderboard date:{format_date(day, length, locale)}")
            assert f"The dailies of {day}" in reply.text


async def test_a_month_means_its_season(ann):
    months = (
        "2027-02 | February | feb 2027 | 2月 | 2027年2月 | 先月 | last month | 2/2027\n2026-12 | December"
    )
    assert await misread(ann, "/leaderboard date:{}", months, "days of {}") == []


async def test_a_time_of_day(admin):
    assert await misread(admin, "/setup daily puzzles:coins time:{}", TIMES, "at {},") == []


async def test_a_zone(admin):
    assert await misread(admin, "/setup daily puzzles:coins zone:{}", ZONES, "In `{}` it is now") == []


async def test_days_of_the_week(admin):
    assert await misread(admin, "/setup daily puzzles:coins days:{}", DAYS, "\n{}\n") == []


async def test_a_start(admin):
    for typed, meant in cases(STARTS):
        assert f"`{meant}`" in (await admin(f"/contest create name:A rounds:coins start:{typed}")).text, typed
        assert (await admin("/contest cancel sure:yes")).ok


async def test_a_length(admin):
    await admin("/contest create name:A rounds:coins start:tomorrow window:14d")
    assert await misread(admin, "/contest edit minutes:{}", WINDOWS, "**{}**") == []
    assert "live event of **1 day**" in (await admin("/contest edit window:a day minutes:24h")).text


async def test_a_members_puzzle_is_accepted_for_the_next_such_day(admin, ann):
    await ann("/author submit hanoi title:Detour paste:ABCA to CABB")
    days = """
        2027-03-10 | March 10 | 10 March | date:3月10日 | the 10th | in 9 days
        2027-03-05 | date:friday | this friday
        2028-02-10 | Feb 10
    """
    assert await misread(admin, "/author accept 1 {}", days, "daily of {}") == []
    assert "`2027-03-04`, `2027-04-03`" in refusal(await admin("/author accept 1 3/4"))


async def test_other_commands_say_which_day_they_understood(ann, wait):
    await solve(ann, "coins")
    await wait(2 * 86400)
    for command in ("daily", "solutions", "review"):
        assert "2027-03-01" in (await ann(f"/{command} coins March 1")).text


async def test_a_races_limit_may_have_a_unit(ann):
    assert "1 to 60" in refusal(await ann("/race hanoi 2 hours"))
    assert (await ann("/race hanoi 10 min")).ok


def test_every_iana_name_means_a_zone_with_that_name():
    names = {name for name in available_timezones() if not name.endswith("localtime")}
    assert {name for name in names if zones.meanings(name) != (name,)} == {
        "EST",
        "MST",
        "CET",
        "GMT",
        "GMT+0",
        "GMT-0",
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/daily date:3/4", "`2026-03-04`, `2026-04-03`"),
        ("/daily 1.2.2027", "`2027-01-02`, `2027-02-01`"),
        ("/daily date:February 30", "not a date"),
        ("/daily date:3 hours ago", "not a date"),
        ("/daily date:999999 weeks ago", "not a date"),
        ("/daily date:Friday, March 1", "do not agree"),
        ("/daily date:next monday", "has not begun"),
        ("/solutions date:" + "1" * 101, "up to 100 characters"),
        ("/setup daily zone:" + "a" * 101, "up to 100 characters"),
        ("/setup daily time:朝21時", "not a time"),
        ("/setup daily time:morning", "not a time"),
        ("/setup daily time:9-5", "not a time"),
        ("/setup daily time:9am EST zone:Tokyo", "given twice"),
        ("/contest create name:A rounds:coins start:3/4 8pm", "`2027-03-04 20:00`, `2027-04-03 20:00`"),
        ("/contest create name:A rounds:coins start:next friday", "`2027-03-05 00:00`, `2027-03-12 00:00`"),
        ("/contest create name:A rounds:coins start:fri midnight", "`2027-03-05 00:00`, `2027-03-06 00:00`"),
        ("/contest create name:A rounds:coins start:saturday 8pm-10", "not a start"),
        ("/contest create name:A rounds:coins start:9.11.", "`2027-09-11 00:00`, `2027-11-09 00:00`"),
        ("/contest create name:A rounds:coins start:20.12", "`2027-03-01 20:12`, `2027-12-20 00:00`"),
        ("/contest create name:A rounds:coins start:2h", "`2027-03-01 14:00`, `2027-03-02 02:00`"),
        ("/contest create name:A rounds:coins start:14 3", "`14 3` is not a start"),
        ("/contest create name:A rounds:coins start:14th 3", "not a start"),
        ("/contest create name:A rounds:coins start:Feb 29 2027", "not a start"),
        ("/contest create name:A rounds:coins start:in 999999 weeks", "not a start"),
        ("/contest create name:A rounds:coins window:1,2h", "not a length"),
        ("/contest create name:A rounds:coins window:1 2h", "not a length"),
        ("/setup daily time:1 2", "not a time"),
        ("/setup daily time:①②", "plain digits"),
        ("/setup daily time:1二時", "not a time"),
        ("/setup daily days:mon but tue", "not a list of days"),
        ("/setup daily zone:to go", "do not know the time zone"),
        ("/daily date:27月", "not a date"),
        ("/daily date:" + "㌀" * 30, "up to 100 characters"),
        ("/contest create name:A rounds:coins start:March 1 9am", "is past"),
        ("/contest create name:A rounds:coins start:in 999 weeks", "within a year"),
    ],
)
async def test_nothing_is_guessed(admin, line, cause):
    assert cause in refusal(await admin(line))


async def test_loose_words_reach_the_right_options(admin):
    for line in ("9am tokyo weekdays", "9 am JST weekdays", "日本時間 朝9時 平日", "time:9am JST days:平日"):
        text = (await admin(f"/setup daily {line}")).text
        assert "09:00, `Asia/Tokyo`" in text and "it is now 2027-03-01 21:00" in text and "Mon Tue" in text


@pytest.mark.parametrize("name", ["India Open", "Sunday Cup", "One Hour Sprint"])
async def test_a_contests_name_is_not_taken_for_a_zone_or_time(admin, name):
    text = (await admin(f"/contest create {name} rounds:coins")).text
    assert name in text and "`2027-03-01 12:00 UTC`" in text


@pytest.mark.parametrize(
    ("zone", "meanings"),
    [
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("CST", {"America/Chicago", "America/Mexico_City", "Asia/Shanghai"}),
        ("USA", {"America/New_York", "America/Chicago", "America/Phoenix", "Pacific/Honolulu"}),
        ("オーストラリア", {"Australia/Sydney", "Australia/Brisbane", "Australia/Perth"}),
        ("Russia", {"Europe/Moscow", "Asia/Vladivostok"}),
    ],
)
async def test_an_ambiguous_zone_offers_its_meanings(admin, zone, meanings):
    question = await admin(f"/setup daily 9am {zone}")
    assert not question.ok and meanings <= set(labels(question))


def test_any_question_fits_a_discord_message():
    for meanings in zone_names.table().values():
        assert len(meanings) <= 25
        longest_id = f"@{2**63}|contest create asked:{2**63} zone:{max(meanings, key=len)}"
        assert len(meanings) == 1 or len(longest_id) <= 100


@pytest.mark.both_databases
async def test_a_zones_button_finishes_the_command_that_was_typed(host, admin, ann):
    daily = await admin(
        "/setup daily channel:<#77> time:7:30pm zone:IST puzzles:coins days:weekends level:hard"
    )
    options = {
        "name": "Cup | 100% zone:x",
        "start": "saturday 8pm CST",
        "window": "2h",
        "rounds": "coins hard",
    }
    contest = await dispatch.slashed(host, admin.request(), "contest create", options)
    assert "In `Asia/Kolkata` it is now 2027-03-01 17:30" in daily.text

    assert "Manage Server" in refusal(await ann.tap(daily, "Kolkata"))
    stranger = Player(host, "Eve", space=SERVER + 1, manager=True)
    assert "expired" in refusal(await stranger.tap(daily, "Kolkata"))
    assert not (await settings.get(host.store.read, SERVER)).posting

    assert (await admin.tap(daily, "Kolkata")).in_place
    server = await settings.get(host.store.read, SERVER)
    chosen = (server.channel, server.post_time, server.zone, server.puzzles, server.weekdays, server.level)
    assert chosen == (77, "19:30", "Asia/Kolkata", "coins", "56", "hard")
    text = (await admin.tap(contest, "Chicago")).text
    assert "`2027-03-06 20:00 America/Chicago`" in text and "100%" in text


@pytest.mark.both_databases
async def test_a_question_is_forgotten_after_a_week(host, admin, wait):
    await host.store.jobs.schedule("hourly", 0, "", 0)
    question = await admin("/setup daily 9am IST")
    await wait(questions.KEPT // 1000)
    assert "expired" in refusal(await admin.tap(question, "Dublin"))
    assert "09:00" not in str((await everything(host))["questions"])


@pytest.mark.both_databases
async def test_a_question_keeps_long_options(admin):
    question = await admin(f"/contest create name:A zone:IST rounds:{'コイン、' * 900}")
    assert "at most 12 rounds" in refusal(await admin.tap(question, "Dublin"))


async def test_a_forms_start_can_ask_too(host, admin):
    form = (await admin("/contest create")).form
    typed = {"name": "Cup", "start": "3月14日 20時 IST", "minutes": "1 hour", "rounds": "coins"}
    question = await dispatch.clicked(host, admin.request(), form.action, fields=typed)
    assert "`2027-03-14 20:00 Asia/Kolkata`" in (await admin.tap(question, "Kolkata")).text


async def test_the_terminal_lists_the_meanings(host):
    player = Player(host, "Ann", space=0)
    text = refusal(await player("/contest create name:A rounds:coins start:8pm zone:IST"))
    assert len(re.findall("it is now", text)) == 3 and "`zone:Europe/Dublin`" in text
    text = (await player("/contest create name:A rounds:coins start:8pm zone:Europe/Dublin")).text
    assert "`2027-03-01 20:00 Europe/Dublin`" in text and "it is now 2027-03-01 12:00" in text


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("tok", "Asia/Tokyo"),
        ("ニューヨ", "America/New_York"),
        ("germ", "Europe/Berlin"),
        ("ist", "Europe/Dublin"),
    ],
)
async def test_zones_are_offered_while_one_is_typed(host, admin, typed, first):
    offered = await dispatch.suggest(host, admin.request(), "setup daily", "zone", {"zone": typed})
    assert offered[0].value == first


async def test_a_dates_button_finishes_the_command(host, ann):
    typed = await ann("/leaderboard date:3/4 puzzle:coins")
    slashed = await dispatch.slashed(host, ann.request(), "leaderboard", {"date": "3/4", "puzzle": "coins"})
    for question in (typed, slashed):
        assert labels(question) == ["Wednesday, March 4, 2026", "Friday, April 3, 2026"]
        answer = await ann.tap(question, "April 3")
        assert answer.text == (await ann("/leaderboard date:2026-04-03 puzzle:coins")).text


async def test_a_start_is_asked_about_after_its_zone_and_keeps_it(host, admin):
    form = (await admin("/contest create")).form
    typed = {"name": "Cup", "start": "9.11. 8pm IST", "rounds": "coins"}
    which_zone = await dispatch.clicked(host, admin.request(), form.action, fields=typed)
    which_day = await admin.tap(which_zone, "Kolkata")
    assert not (await everything(host))["competitions"]
    assert all(len(dispatch.control_id(which_day, button.action)) <= 100 for button in which_day.controls[0])
    assert "`2027-11-09 20:00 Asia/Kolkata`" in (await admin.tap(which_day, "November 9")).text


async def test_the_terminal_is_told_what_to_type_for_each_start(host):
    player = Player(host, "Ann", space=0)
    question = await player("/contest create name:A rounds:coins start:9.11. 8pm EST")
    september, november = re.findall("`(start:.*?)`", refusal(question))
    assert not question.controls
    for name, answer, day in (("A", september, "09-11"), ("B", november, "11-09")):
        text = (await player(f"/contest create name:{name} rounds:coins {answer}")).text
        assert f"`2027-{day} 20:00 America/New_York`" in text


async def test_a_private_answer_never_replaces_a_public_question(ann):
    await solve(ann, "coins")
    question = await ann("/review coins date:3/1", exposed=True)
    answer = await ann.tap(question, "March 1")
    assert "Its review opens" in answer.text and answer.private and not answer.in_place


async def test_a_button_that_was_posted_with_its_options_already_read(host, admin):
    asked = await questions.keep(host, admin.request(), {"time": "19:30", "days": "56", "puzzles": "coins"})
    button = f"@{admin.id}|setup daily zone:Europe/Dublin asked:{asked['asked']}"
    text = (await dispatch.clicked(host, admin.request(), button)).text
    assert "19:30, `Europe/Dublin`" in text and "Sat Sun" in text


async def previews(player, command, option, **given):
    offered = await dispatch.suggest(player.host, player.request(), command, option, given)
    return [choice.label for choice in offered]


@pytest.mark.parametrize(
    ("command", "option", "given", "shown"),
    [
        ("daily", "date", {"date": "friday"}, ["Friday, February 26, 2027"]),
        ("author accept", "date", {"date": "friday"}, ["Friday, March 5, 2027"]),
        ("setup void", "date", {"date": "3/4"}, ["Wednesday, March 4, 2026", "Friday, April 3, 2026"]),
        ("leaderboard", "date", {"date": "last month"}, ["February 2027"]),
        ("contest create", "start", {"start": "8pm"}, ["Monday, March 1, 2027 20:00 UTC"]),
        (
            "contest create",
            "start",
            {"start": "8pm", "zone": "tokyo"},
            ["Tuesday, March 2, 2027 20:00 Asia/Tokyo"],
        ),
        ("contest create", "window", {"window": "36h"}, ["1 day 12 hours"]),
        ("setup daily", "time", {"time": "9 at night"}, ["21:00 UTC"]),
        ("setup daily", "time", {"time": "9pm EST"}, ["21:00 America/New_York"]),
        ("setup daily", "days", {"days": "sat-mon"}, ["Mon Sat Sun"]),
        ("author accept", "weekday", {"weekday": "friday"}, ["Fri"]),
    ],
)
async def test_autocomplete_shows_how_a_text_will_be_read(host, admin, command, option, given, shown):
    before = await everything(host)
    assert await previews(admin, command, option, **given) == shown
    for unreadable in ("", "whenever", "9" * 101):
        assert await previews(admin, command, option, **{option: unreadable}) == []
    assert await everything(host) == before


async def test_autocomplete_uses_the_servers_or_the_contests_zone_and_the_players_language(host, admin):
    await admin("/setup daily puzzles:coins time:0:00 zone:Auckland")
    await admin("/contest create name:Cup rounds:coins start:friday zone:London")
    kei = Player(host, "Kei", locale="ja", manager=True)
    assert await previews(kei, "daily", "date", date="きょう") == ["2027年3月2日火曜日"]
    assert await previews(kei, "contest create", "start", start="20時") == [
        "2027年3月2日火曜日 20:00 Pacific/Auckland"
    ]
    assert await previews(kei, "contest edit", "start", start="20時") == [
        "2027年3月1日月曜日 20:00 Europe/London"
    ]
