"""The one table of what people write for dates, times and zones, and that Babel and tzdata lack."""

from puzzles.numerals import ENGLISH_NUMBERS


def _table(meanings: dict[str, str]) -> dict[str, str]:
    """Turns `{meaning: "name, name"}` round."""
    return {name: meaning for meaning, names in meanings.items() for name in names.split(", ")}


SPELLINGS = {name: str(number) for name, number in ENGLISH_NUMBERS.items()} | _table(
    {
        "now": "right now, immediately, asap, いま, 今すぐ, いますぐ, 今から",
        "today": "きょう, 本日",
        "yesterday": "yday, きのう",
        "tomorrow": "tmr, tmrw, あした, あす",
        "一昨日": "day before yesterday, おととい",
        "明後日": "day after tomorrow, あさって",
        "today night": "tonight, 今夜, 今晩",
        "today 24:00": "tonight at midnight, midnight tonight, at midnight tonight",
        "today morning": "this morning, 今朝",
        "today afternoon": "this afternoon",
        "today evening": "this evening",
        "noon": "midday",
        "夜": "晩, よる",
        "夜中": "深夜",
        "朝": "早朝, あさ",
        "午前": "ごぜん",
        "午後": "ごご",
        "sep": "sept",
        "tue": "tues",
        "wed": "weds",
        "thu": "thur, thurs",
        "mon-sun": "all, daily, everyday, every day, 毎日, すべて",
        "mon-fri": "weekday, weekdays, workdays, 平日",
        "sat-sun": "weekend, weekends, 週末",
        "30 min": "half an hour, half hour",
        "12 hr": "half a day, 半日",
        "2 wk": "a fortnight",
    }
)
"""Each of these is replaced by words that Babel knows, before anything is read."""

UNITS = _table({"week": "週", "day": "日間", "hour": "hrs", "minute": "mins, 分間"})

ZONES = _table(
    {
        # A region's name means its clocks, daylight saving included, whichever season's is typed.
        "America/New_York": "et, est, edt, eastern, us eastern, east coast, nyc, boston, miami, washington dc",
        "America/Chicago": "ct, cdt, central, us central, dallas, houston",
        "America/Denver": "mt, mst, mdt, mountain, us mountain",
        "America/Los_Angeles": "pt, pst, pdt, pacific, us pacific, west coast, la, california, san francisco, seattle",
        "America/Phoenix": "arizona",
        "America/Sao_Paulo": "brt, brasilia, rio de janeiro",
        "Europe/London": "bst, uk, britain, great britain, england, scotland, wales, 英国",
        "Europe/Paris": "cet, cest, central european",
        "Europe/Athens": "eest, eastern european",
        "Europe/Kyiv": "ukraine, ウクライナ",
        "Asia/Dubai": "uae",
        "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru",
        "Asia/Bangkok": "ict",
        "Asia/Singapore": "sgt",
        "Asia/Kuala_Lumpur": "myt",
        "Asia/Manila": "pht",
        "Asia/Shanghai": "beijing, 北京",
        "Asia/Seoul": "korea",
        "Asia/Tokyo": "osaka, kyoto, 大阪, 京都",
        "Australia/Sydney": "aet, aest, aedt, australian eastern",
        "UTC": "utc, gmt, z, greenwich mean time, coordinated universal time, 協定世界時",
    }
)

COUNTRIES = _table({"US": "us, usa, america, アメリカ, 米国"})
