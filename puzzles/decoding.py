"""From the bytes of a puzzle file to its text."""

import codecs
import re

from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _

MAX_BYTES = 256 * 1024

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_FAMILIAR = re.compile(r"[\n\r -~■□ぁ-ヿ！-～]")
_JAPANESE = re.compile(r"[■□ぁ-ヿ！-～]")
# Western text has an accent here and there, or one mark repeated; Japanese is high bytes throughout.
_HIGH_BYTES = re.compile(rb"([\x80-\xff])(?!\1)[\x80-\xff]{2}")


def check_size(size: int) -> None:
    """Refuse input that is longer than any puzzle."""
    if size > MAX_BYTES:
        raise Illegal(_("That is over the limit of {kb} KB. Send one puzzle only.", kb=MAX_BYTES // 1024))


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16, Shift-JIS or Windows-1252."""
    check_size(len(data))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).removeprefix("\ufeff").removesuffix("\x1a")  # DOS's end of file
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text) and not text.startswith("%PDF"):
            return text
    raise Unreadable(_("That is not a text file. Save the puzzle as plain text or CSV, in UTF-8."))


def _likely_encodings(data: bytes) -> list[str]:
    if data.startswith(codecs.BOM_UTF8):
        return ["utf-8"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if b"\0" in data:
        # Almost any bytes decode as UTF-16, so ask for a byte order that gives mostly familiar characters.
        familiar = {e: len(_FAMILIAR.findall(data.decode(e, "replace"))) for e in ("utf-16-le", "utf-16-be")}
        best = max(familiar, key=lambda encoding: familiar[encoding])
        return [best] if familiar[best] > len(data) / 4 else []
    if _HIGH_BYTES.search(data) or _JAPANESE.search(data.decode("cp932", "replace")):
        return ["utf-8", "cp932", "cp1252"]
    return ["utf-8", "cp1252", "cp932"]
