"""Other things that people call a command or a choice, beyond its name in each language."""

_SYNONYMS = {
    "hanoi": "tower of hanoi, towers of hanoi",
    "coins": "coin, 偽金貨",
    "move": "うごかす, 移動",
    "weigh": "はかる, 測る, 計る",
    "accuse": "こたえる",
    "place": "いれる",
    "erase": "けす",
    "undo": "undo move, undo last move, undo my last move, undo the last move, もどす, 戻る",
    "resign": "give up, 降参",
    "leaderboard": "leaderboards, ranking, rankings",
    "easy": "easy one, 簡単, やさしい, 易しい, 初級",
    "medium": "medium one, normal, 普通, 中級",
    "hard": "hard one, difficult, 難しい, 上級",
    "scramble": "scrambled, random",
    "private": "privately",
    "heavy": "heavier, おもい",
    "light": "lighter, かるい",
    "oneway": "one-way, one way",
    "digits": "numbers, すうじ",
    "ja": "japanese, 日本語, にほんご",
    "en": "english, 英語, えいご",
    "today": "きょう, 本日",
    "week": "this week, weekly, 今週, こんしゅう, 週",
    "season": "month, this season, this month, monthly, 今月, こんげつ, 月間, 今シーズン",
    "all": "all time, all-time, alltime, overall, 通算, 全期間, 累計, 全部, 全て",
    "last week": "previous week, 先週, せんしゅう",
    "last season": "last month, previous season, previous month, 先月, せんげつ, 昨シーズン",
    "streak": "streaks",
    "duels": "duel",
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
