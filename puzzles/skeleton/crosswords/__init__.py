"""The files in which people keep crosswords: `.ipuz` and `.puz`. Their clues are not read."""

from puzzles.formats import check_size
from puzzles.skeleton.crosswords import ipuz_file, puz_file
from puzzles.skeleton.reader.result import Understood

_READERS = {"ipuz": ipuz_file.read, "puz": puz_file.read}


def read_crossword(data: bytes, file_format: str) -> Understood:
    check_size(len(data))
    return _READERS[file_format](data)
