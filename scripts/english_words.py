"""Build the English word list from SCOWL, leaving out the words in english_blocked.txt.

With Debian's scowl:

    python scripts/english_words.py /usr/share/dict/scowl
"""

import argparse
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BLOCKED = ROOT / "scripts/english_blocked.txt"
TARGET = ROOT / "puzzles/skeleton/words/en.txt"
SOURCES = ["english-words.10", "english-words.20", "american-words.10", "american-words.20"]


def read_blocked() -> set[str]:
    lines = BLOCKED.read_text(encoding="utf-8").splitlines()
    return {word.upper() for line in lines for word in line.partition("#")[0].split()}


def read_scowl(folder: Path) -> set[str]:
    """Return the plain words: no capitals, accents or apostrophes."""
    # SCOWL comes in Latin-1 or UTF-8. Either decodes as Latin-1, and only ASCII words are kept.
    lines = (line for name in SOURCES for line in (folder / name).read_text("latin-1").split("\n"))
    return {line.upper() for line in lines if re.fullmatch("[a-z]{3,13}", line)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scowl", type=Path, help="the folder that holds SCOWL's word lists")
    folder = parser.parse_args().scowl
    if missing := [name for name in SOURCES if not (folder / name).is_file()]:
        parser.error(f"{folder} lacks {', '.join(missing)}")

    candidates = read_scowl(folder)
    words = sorted(candidates - read_blocked())
    TARGET.write_text("".join(f"{word}\n" for word in words), encoding="ascii", newline="\n")
    print(f"{TARGET.name}: {len(words)} words kept, {len(candidates) - len(words)} blocked")


if __name__ == "__main__":
    main()
