"""Cut M PLUS 1 Bold down to the characters that the boards draw. Needs fonttools.

With Debian's fonts-mplus:

    python scripts/subset_font.py /usr/share/fonts/opentype/mplus/Mplus1-Bold.otf
"""

import argparse
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

TARGET = Path(__file__).resolve().parents[1] / "puzzles/data/mplus1-bold.otf"
RANGES = [(" ", "~"), ("À", "Ö"), ("Ø", "ö"), ("ø", "ÿ"), ("ぁ", "ゖ"), ("ァ", "ヺ")]
SIGNS = "ー→←↔×✓−·…"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", type=Path, help="the full M PLUS 1 Bold font")
    # Keeping the source's timestamp makes the output reproducible.
    font = TTFont(parser.parse_args().source, recalcTimestamp=False)

    wanted = {code for first, last in RANGES for code in range(ord(first), ord(last) + 1)}
    wanted.update(map(ord, SIGNS))
    if missing := wanted - font.getBestCmap().keys():
        print("Not in the source font:", *map(chr, sorted(missing)))

    # The name table carries the licence. The outline makes a missing character show as a box.
    subsetter = Subsetter(Options(name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    # The source classes the middle dot as a combining mark, so text shapers give it no width.
    font["GDEF"].table.GlyphClassDef.classDefs.pop(font.getBestCmap()[ord("·")], None)
    font.save(TARGET)
    print(f"{TARGET.name}: {len(font.getBestCmap())} characters, {TARGET.stat().st_size} bytes")


if __name__ == "__main__":
    main()
