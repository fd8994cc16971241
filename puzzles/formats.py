"""From a file's bytes to its text. A file in any other format is refused by that format's name.

A format is known by its usual extension, such as `xlsx`.
"""

import re
from pathlib import PurePath

import charset_normalizer

from puzzles.errors import Illegal, Refusal, Unreadable
from puzzles.i18n import N_, _

MAX_BYTES = 256 * 1024
TEXT = "txt"
CROSSWORDS = ("ipuz", "puz")

_ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f]|^%PDF")
_DOS_END_OF_FILE = "\x1a"
_PUZ_SIGNATURE = b"ACROSS&DOWN\0"
_JSON_OBJECT = re.compile(r'\{\s*"')  # It may be wrapped, as in `ipuz({"` or a code block.
_MARKED_UP_TEXT = ("jpz", "xd", "rtf")  # These decode as text, but would be misread as a puzzle.

_REFUSALS = {
    CROSSWORDS: N_("That is a crossword file ({extension}). Here I need plain text."),
    ("jpz", "xd", "ccw"): N_(
        "I cannot read {extension} crossword files. Export the puzzle as `.ipuz` or `.puz`, or as plain text."
    ),
    ("xlsx", "xls", "ods", "numbers"): N_("I cannot read {extension} spreadsheets. Save the sheet as CSV."),
    ("docx", "doc", "odt", "rtf", "pages"): N_(
        "I cannot read {extension} documents. Save the puzzle as plain text."
    ),
    ("pdf",): N_("I cannot read a PDF ({extension}). Copy the puzzle out of it as plain text."),
    ("png", "jpg", "jpeg", "gif", "webp", "heic", "avif", "bmp", "tif", "tiff"): N_(
        "I cannot read a picture ({extension}). Type the puzzle out as plain text."
    ),
    ("zip", "gz", "7z", "rar"): N_("I cannot read {extension} archives. Send the file that is inside."),
}
_REFUSAL_OF = {name: refusal for names, refusal in _REFUSALS.items() for name in names}
_ANY_OTHER = N_("I cannot read {extension} files. Save the puzzle as plain text.")


class NamedFile(bytes):
    """A file's bytes, with the name that it came under."""

    name: str


def named(data: bytes, name: str) -> NamedFile:
    file = NamedFile(data)
    file.name = name
    return file


def check_size(size: int) -> None:
    """Refuse input that is longer than any puzzle."""
    if size > MAX_BYTES:
        raise Illegal(_("That is over the limit of {kb} KB. Send one puzzle only.", kb=MAX_BYTES // 1024))


def decode(data: bytes) -> str:
    check_size(len(data))
    # The library would reject a grid of marks as noise. A threshold of 2 is above any score, so it rejects none.
    best = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=2).best()
    text = str(best).removesuffix(_DOS_END_OF_FILE)
    if best is None or _NOT_TEXT.search(text):
        raise Unreadable(_("That is not a text file. Save the puzzle as plain text or CSV, in UTF-8."))
    return text


def format_of(data: bytes) -> str:
    """The file's format, judged by its contents before its name: plain text called `monday.puz` is plain text."""
    if _PUZ_SIGNATURE in data:
        return "puz"
    by_name = _extension(data.name) if isinstance(data, NamedFile) else ""
    try:
        text = decode(data)
    except Refusal:
        import filetype  # Few files need it.

        # Guess from the first bytes only if it is not text, or a word list that starts with GIFT would be a GIF.
        return by_name if by_name in _REFUSAL_OF else filetype.guess_extension(data) or TEXT
    if by_name in CROSSWORDS and not text.strip():
        return by_name
    if _JSON_OBJECT.search(text) and (by_name == "ipuz" or "ipuz.org" in text):
        return "ipuz"
    return by_name if by_name in _MARKED_UP_TEXT else TEXT


def text_in(data: bytes) -> str:
    """The text of a file, which must be plain text."""
    found = format_of(data)
    if found != TEXT:
        raise _refusal(found)
    return decode(data)


def check_large_file(name: str, size: int) -> None:
    """Name the format of a file that is too large to fetch, where a smaller one would not be read either."""
    by_name = _extension(name)
    if size > MAX_BYTES and by_name in _REFUSAL_OF and by_name not in CROSSWORDS:
        raise _refusal(by_name)


def _extension(name: str) -> str:
    return PurePath(name).suffix.lower().removeprefix(".")


def _refusal(name: str) -> Unreadable:
    return Unreadable(_(_REFUSAL_OF.get(name, _ANY_OTHER), extension=f"`.{name}`"))
