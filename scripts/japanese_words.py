"""Build the Japanese word list from EDICT, leaving out the readings in japanese_blocked.txt.

With Debian's edict, and this project installed:

    python scripts/japanese_words.py /usr/share/edict/edict
"""

import argparse
import re
from collections.abc import Iterable
from pathlib import Path

from puzzles.skeleton.letters import fold

ROOT = Path(__file__).resolve().parents[1]
BLOCKED = ROOT / "scripts/japanese_blocked.txt"
TARGET = ROOT / "puzzles/skeleton/words/ja.txt"

# "辞書 [じしょ] /(n) (1) dictionary/(n) (2) (arch) letter of resignation/(P)/", or a kana headword alone.
COMMON_ENTRY = re.compile(r"(?:\S+ \[)?(?P<reading>[^\s\]]+)\]? /(?P<senses>.*)/\(P\)/")
NOUN = {"n", "n-adv", "n-t"}
OFFENSIVE = {"vulg", "X", "derog", "sens"}
SLANG_OR_OLD = {"sl", "m-sl", "net-sl", "obs", "arch", "ok"}


def read_blocked() -> set[str]:
    lines = BLOCKED.read_text(encoding="utf-8").splitlines()
    return {fold(word) for line in lines for word in line.partition("#")[0].split()}


def tags(senses: str) -> set[str]:
    return {tag for group in re.findall(r"\(([\w,-]+)\)", senses) for tag in group.split(",")}


def common_nouns(lines: Iterable[str]) -> set[str]:
    """Return the folded readings of the common nouns, 3 to 9 kana long.

    An offensive tag on any sense rules an entry out. The other tags count on the first sense only,
    because many everyday words also have a slang or archaic one.
    """
    words = set()
    for entry in filter(None, map(COMMON_ENTRY.fullmatch, lines)):
        first = tags(entry["senses"].partition("(2)")[0])
        if first & NOUN and not first & SLANG_OR_OLD and not tags(entry["senses"]) & OFFENSIVE:
            words.add(fold(entry["reading"]))
    return {word for word in words if re.fullmatch("[ア-ヴ][ア-ヴー]{2,8}", word)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("edict", type=Path, help="the EDICT file, in EUC-JP")
    path = parser.parse_args().edict
    try:
        candidates = common_nouns(path.read_text(encoding="euc-jp").splitlines())
    except (OSError, UnicodeDecodeError) as error:
        parser.error(f"cannot read {path}: {error}")
    if not candidates:
        parser.error(f"{path} holds no common nouns in EDICT's format")

    words = sorted(candidates - read_blocked())
    TARGET.write_text("".join(f"{word}\n" for word in words), encoding="utf-8", newline="\n")
    print(f"{TARGET.name}: {len(words)} words kept, {len(candidates) - len(words)} blocked")


if __name__ == "__main__":
    main()
