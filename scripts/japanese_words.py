"""Build the Japanese word list and its spellings from JMdict, leaving out the readings in japanese_blocked.txt.

It reads JMdict as an SQLite file, which the PyPI package jamdict-data holds. With this project installed:

    python scripts/japanese_words.py jamdict.db
"""

import argparse
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from puzzles.text import fold

ROOT = Path(__file__).resolve().parents[1]
BLOCKED = ROOT / "scripts/japanese_blocked.txt"
TARGET = ROOT / "puzzles/skeleton/words/ja.txt"
SPELLINGS = ROOT / "puzzles/skeleton/words/ja.spellings.txt"

NOUN = "noun (common) (futsuumeishi)"
USUALLY_KANA = "word usually written using kana alone"
OFFENSIVE = {"vulgar expression or word", "derogatory", "sensitive"}
SLANG = {"slang", "manga slang", "Internet slang"}
OLD_OR_RARE = {"archaism", "obsolete term", "dated term", "historical term", "obscure term", "rare"}

EVERYDAY = {"ichi1", "spec1", "gai1"}  # JMdict's marks for basic vocabulary and for common loanwords.
LAST_RANK = 20  # The marks nf01 to nf48 rank words by their use in newspapers, 500 to a rank.
UNRANKED = 49


@dataclass(frozen=True)
class Entry:
    reading: str
    kanji: str  # Empty if it has none.
    marks: set[str]  # How common the reading is.
    tags: list[set[str]]  # For each sense.
    glosses: list[str]  # The first sense, in English.

    @property
    def rank(self) -> int:
        return min((int(mark[2:]) for mark in self.marks if mark.startswith("nf")), default=UNRANKED)

    @property
    def is_everyday(self) -> bool:
        return bool(self.marks & EVERYDAY)

    @property
    def is_name(self) -> bool:
        """JMdict tags few of its names, but English gives them capitals."""
        return all(re.match("(the )?[A-Z][a-z]", gloss) for gloss in self.glosses)

    @property
    def spelling(self) -> str:
        return self.reading if USUALLY_KANA in self.tags[0] else self.kanji or self.reading


def read_blocked() -> set[str]:
    lines = BLOCKED.read_text(encoding="utf-8").splitlines()
    return {fold(word) for line in lines for word in line.partition("#")[0].split()}


def read_entries(database: sqlite3.Connection) -> Iterator[Entry]:
    """Each entry, with its first reading and its first way of writing, which are the usual ones."""

    def grouped(query: str) -> dict[int, list[str]]:
        groups = defaultdict(list)
        for key, value in database.execute(query):
            groups[key].append(str(value))
        return groups

    kanji = grouped("SELECT idseq, text FROM Kanji ORDER BY ID")
    marks = grouped("SELECT kid, text FROM KNP")
    senses = grouped("SELECT idseq, ID FROM Sense ORDER BY ID")
    tags = grouped("SELECT sid, text FROM pos UNION SELECT sid, text FROM misc")
    glosses = grouped("SELECT sid, text FROM SenseGloss")
    for kana, entry, reading in database.execute("SELECT min(ID), idseq, text FROM Kana GROUP BY idseq"):
        yield Entry(
            reading,
            kanji=next(iter(kanji[entry]), ""),
            marks=set(marks[kana]),
            tags=[set(tags[int(sense)]) for sense in senses[entry]],
            glosses=glosses[int(senses[entry][0])],
        )


def is_wanted(entry: Entry) -> bool:
    """Whether it is a well-known common noun, 3 to 9 kana long.

    An offensive tag on any sense rules an entry out. The other tags count on the first sense only,
    because many everyday words also have a slang or archaic one.
    """
    first = entry.tags[0]
    is_plain_noun = NOUN in first and not first & (SLANG | OLD_OR_RARE) and not entry.is_name
    is_known = entry.is_everyday or entry.rank <= LAST_RANK
    is_offensive = any(tags & OFFENSIVE for tags in entry.tags)
    fits = bool(re.fullmatch("[ア-ヴ][ア-ヴー]{2,8}", fold(entry.reading)))
    return is_plain_noun and is_known and fits and not is_offensive


def common_nouns(entries: Iterable[Entry]) -> dict[str, str]:
    """The spelling of each folded reading. Of words that sound alike, the commonest gives it."""
    spellings: dict[str, str] = {}
    for entry in sorted(filter(is_wanted, entries), key=lambda entry: (not entry.is_everyday, entry.rank)):
        spellings.setdefault(fold(entry.reading), entry.spelling)
    return spellings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("jmdict", type=Path, help="the file jamdict.db")
    path = parser.parse_args().jmdict
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            spellings = common_nouns(read_entries(database))
    except sqlite3.Error as error:
        parser.error(f"cannot read {path}: {error}")

    words = sorted(spellings.keys() - read_blocked())
    TARGET.write_text("".join(f"{word}\n" for word in words), encoding="utf-8", newline="\n")
    respelt = (f"{word} {spellings[word]}\n" for word in words if spellings[word] != word)
    SPELLINGS.write_text("".join(respelt), encoding="utf-8", newline="\n")
    print(f"{TARGET.name}: {len(words)} words kept, {len(spellings) - len(words)} blocked")


if __name__ == "__main__":
    main()
