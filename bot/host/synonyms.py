"""Other things that people call a command or a choice, beyond its name in each language."""

from functools import cache

from puzzles.text import fold

_SYNONYMS = {
    "hanoi": "tower of hanoi, towers of hanoi",
    "coins": "coin, 偽金貨",
    "move": "うごかす, 移動",
    "weigh": "はかる, 測る, 計る",
    "accuse": "こたえる",
    "place": "いれる",
    "erase": "けす",
    "undo": "もどす, 戻る",
    "resign": "give up, 降参",
    "leaderboard": "leaderboards, ranking, rankings",
    "easy": "簡単, やさしい, 易しい, 初級",
    "medium": "normal, 普通, 中級",
    "hard": "difficult, 難しい, 上級",
    "scramble": "scrambled, random",
    "private": "privately",
    "heavy": "heavier, おもい",
    "light": "lighter, かるい",
    "oneway": "one-way, one way",
    "digits": "numbers, すうじ",
    "ja": "にほんご",
    "en": "えいご",
    "streak": "streaks",
    "rating": "ratings",
    "champions": "hall of fame, 殿堂",
    "minutes": "min, mins, 分間",
    "zone": "time zone, timezone",
    "level": "difficulty, レベル",
    "words": "language",
    "round": "ラウンド",
}


def synonyms(name: str) -> list[str]:
    return _SYNONYMS[name].split(", ") if name in _SYNONYMS else []


@cache
def by_synonym(english: tuple[str, ...]) -> dict[str, str]:
    """Each of these names, found by a folded synonym."""
    return {fold(word): name for name in english for word in synonyms(name)}
