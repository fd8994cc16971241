"""What holds for every date, time, length and zone. It is noon UTC on Monday 2027-03-01."""

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date, format_time
from hypothesis import given
from hypothesis import strategies as st

from bot.commands import dispatch
from bot.host.times import MINUTE
from bot.parsing.when import dates, lengths, starts, times, weekdays, zone_names, zones
from puzzles.errors import Refusal, Unreadable
from puzzles.i18n import LANGUAGES, speaking
from tests.features.test_dates_and_zones import DAYS, PAST_DAYS, STARTS, TIMES, WINDOWS, ZONES, cases
from tests.players import Player, everything

TODAY = date(2027, 3, 1)
NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)

ANY_DAY = st.dates(date(2000, 1, 1), date(2099, 12, 31))
ANY_TIME = st.builds(time, st.integers(0, 23), st.integers(0, 59))
ANY_LANGUAGE = st.sampled_from(LANGUAGES)

KINDS = [
    (dates.check, PAST_DAYS, "daily", "date"),
    (times.read, TIMES, "setup daily", "time"),
    (zones.check, ZONES, "setup daily", "zone"),
    (weekdays.read, DAYS, "setup daily", "days"),
    (starts.check, STARTS, "contest edit", "start"),
    (lengths.read, WINDOWS, "contest edit", "window"),
]
NEVER_FILLER = ["never", "no", "or", "maybe", "banana", "ではない", "じゃなくて"]


@given(ANY_DAY, st.sampled_from(["en", "en_GB", "ja"]), st.sampled_from(["medium", "long", "full"]))
def test_a_date_in_full_is_read_back(day, locale, length):
    assert dates.read(format_date(day, length, locale), TODAY, dates.BACK) == [day]


@given(ANY_DAY, st.sampled_from([dates.BACK, dates.AHEAD]))
def test_a_dotted_date_has_two_readings_just_when_its_numbers_can_change_places(day, direction):
    found = dates.read(f"{day.day}.{day.month}.", TODAY, direction)
    swapped = {(day.day, day.month)} if day.day <= 12 else set()
    assert {(each.month, each.day) for each in found} == {(day.month, day.day)} | swapped
    assert all((each - TODAY).days * direction >= 0 for each in found)


@given(ANY_TIME, st.sampled_from(["HH:mm", "H.mm", "HHmm", "h:mm a", "aK時m分"]))
def test_a_time_is_read_back(clock, pattern):
    text = format_time(clock, pattern, locale="en" if pattern.isascii() else "ja")
    assert times.read(text) == f"{clock:%H:%M}"


@given(ANY_DAY, ANY_TIME, st.sampled_from(zone_names.OF_CITIES))
def test_a_start_is_read_back_with_its_zone(day, clock, zone):
    text = f"{day} {clock:%H:%M} {zone}"
    assert zones.meanings(starts.split(text)[1]) == (zone,)
    assert starts.read(text, NOW.astimezone(ZoneInfo(zone))) == [datetime.combine(day, clock, ZoneInfo(zone))]


@given(st.integers(1, 14 * 24 * 60), ANY_LANGUAGE)
def test_a_length_is_read_back(minutes, code):
    with speaking(code):
        assert lengths.read(lengths.written(minutes * MINUTE)) == minutes * MINUTE


@given(st.sets(st.sampled_from("0123456"), max_size=6), ANY_LANGUAGE)
def test_a_set_of_days_is_read_back(days, code):
    stored = "".join(sorted(days))
    with speaking(code):
        assert weekdays.read(weekdays.written(stored)) == stored


@given(
    st.lists(st.sampled_from([typed for kind in KINDS for typed, _ in cases(kind[1])]) | st.text(max_size=3))
)
def test_a_start_that_passes_its_check_has_a_reading_or_a_reason(pieces):
    text = " ".join(pieces[:3])
    try:
        starts.check(text)
    except Unreadable:
        return
    try:
        assert starts.read(text, NOW)
    except Refusal as refusal:
        assert "do not agree" in str(refusal)


@pytest.mark.parametrize(("read", "table"), [kind[:2] for kind in KINDS], ids=[kind[3] for kind in KINDS])
def test_a_reader_takes_no_stray_word_or_mark(read, table):
    for typed, _meant in cases(table):
        words = typed.split()
        spoiled = [f"{typed}?", f"~~{typed}~~", f"{typed} not"]
        spoiled += [
            " ".join([*words[:place], stray, *words[place:]])
            for stray in NEVER_FILLER
            for place in range(len(words) + 1)
        ]
        for text in spoiled:
            with pytest.raises(Unreadable):
                read(text)


@pytest.mark.parametrize(
    ("table", "command", "option"), [kind[1:] for kind in KINDS], ids=[kind[3] for kind in KINDS]
)
async def test_an_added_negation_or_unknown_word_changes_nothing(host, admin, random, table, command, option):
    await admin("/contest create name:A rounds:coins start:tomorrow")
    before = await everything(host)
    for typed, _meant in cases(table):
        words = typed.split()
        words.insert(random.randint(0, len(words)), random.choice(NEVER_FILLER))
        reply = await dispatch.slashed(host, admin.request(), command, {option: " ".join(words)})
        assert not reply.ok and words[0][:5] in reply.text, words
    assert await everything(host) == before


@pytest.mark.parametrize("locale", LANGUAGES)
@pytest.mark.parametrize(
    ("table", "command", "option"), [kind[1:] for kind in KINDS], ids=[kind[3] for kind in KINDS]
)
async def test_what_autocomplete_shows_and_sends_means_what_was_typed(
    host, admin, locale, table, command, option
):
    """Discord sends a choice's label in place of its value if the member edits the command after picking it."""
    await admin("/contest create name:A rounds:coins start:tomorrow")
    player = Player(host, "Kei", locale=locale, manager=True)

    async def offered(text):
        return await dispatch.suggest(host, player.request(), command, option, {option: text})

    for typed, _meant in cases(table):
        choice, *_others = await offered(typed)
        assert (await offered(choice.value))[0].label == choice.label, typed
        assert (await offered(choice.label))[0].label == choice.label, typed
