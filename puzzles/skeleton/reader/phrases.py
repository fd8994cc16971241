"""Whether `New York` is one word or two.

An entry is what stands on a line, or between commas or the like. A phrase is an entry with spaces in it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import comb

from puzzles.skeleton.reader.listing import Listing
from puzzles.skeleton.reader.spelling import JOINER

_BETWEEN_ENTRIES = re.compile(r"""[,;|/"・。\t]""")
_LAST_AND = re.compile(r"(.*,[^,]*) (and|&) ([^,]+)")
_INSIDE_A_PHRASE = re.compile(r"[ ]|(?<=\w)[-'.]")
_LONGEST_PHRASE = 4  # Words.
_EFFORT = 200_000  # Words reread in search of the spaces to close up.


def joined_or_split(listing: Listing) -> Iterator[Listing]:
    """Phrases are joined where the list is plainly one entry to a line or comma, or where the frame needs it."""
    entries = [entry for text in listing.texts().values() for entry in _entries(text)]
    phrases = [entry for entry in entries if " " in entry]
    split = listing.noting("joined", [word for word in " ".join(entries).split() if JOINER.search(word)])
    if not phrases:
        yield split
    elif _is_one_entry_at_a_time(listing, entries):
        yield _joining(listing)
        yield split.only_if_it_fits()
    else:
        might_be_meant = len(entries) > 2 and not _is_sorted_by_length(entries)
        yield split.noting("split", list(filter(_could_be_a_phrase, phrases)) if might_be_meant else [])
        yield _joining(listing).only_if_it_fits()


def without_last_and(listing: Listing) -> Iterator[Listing]:
    """The list without the `and` of `apple, pear and plum`."""
    texts = listing.texts()
    last = max(texts, default=0)
    found = _LAST_AND.fullmatch(texts.get(last, ""))
    if found:
        before, conjunction, after = found.groups()
        yield listing.rewritten({last: f"{before},{after}"}).noting("filler", [conjunction])
        yield listing.only_if_it_fits()
    else:
        yield listing


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in _BETWEEN_ENTRIES.split(text) if entry.strip()]


def _could_be_a_phrase(entry: str) -> bool:
    """Whether it is short, and is neither numbers nor columns lined up with spaces."""
    parts = entry.split()
    return len(parts) <= _LONGEST_PHRASE and "  " not in entry and not any(map(str.isdigit, parts))


def _is_sorted_by_length(entries: list[str]) -> bool:
    """Whether each entry has words of one length, in order, as the lists of printed puzzles are."""
    lengths = [set(map(len, entry.split())) for entry in entries]
    if any(len(group) > 1 for group in lengths):
        return False
    sequence = [min(group) for group in lengths]
    return len(set(sequence)) > 1 and sequence in (sorted(sequence), sorted(sequence, reverse=True))


def _is_one_entry_at_a_time(listing: Listing, entries: list[str]) -> bool:
    """Whether spaces are plainly not what separates the words of this list."""
    phrases = [entry for entry in entries if " " in entry]
    if len(entries) < 3 or not all(map(_could_be_a_phrase, phrases)) or _is_sorted_by_length(entries):
        return False
    if all(len(entry.split()) > 2 for entry in entries):  # These are groups of words.
        return False
    spaces = sum(phrase.count(" ") for phrase in phrases)
    mostly_single_words = spaces <= len(entries) - len(phrases)
    mostly_by_commas = len(entries) >= 2 * len(listing.texts())
    # Lines that were wrapped may leave one word over, but only at the end.
    has_a_single_word_inside = any(" " not in entry for entry in entries[:-1])
    are_names = all(phrase.istitle() for phrase in phrases) and has_a_single_word_inside
    return mostly_single_words or mostly_by_commas or are_names or listing.is_itemised


def _joining(listing: Listing) -> Listing:
    entries = {i: _entries(text) for i, text in listing.texts().items()}
    texts = {i: ",".join(map(_as_one_word, line)) for i, line in entries.items()}
    joined = [entry for line in entries.values() for entry in line if " " in entry or JOINER.search(entry)]
    return listing.rewritten(texts).noting("joined", joined)


def _as_one_word(entry: str) -> str:
    is_spaced_out = max(map(len, entry.split())) == 1  # `C A T` is a row of a grid, and no phrase.
    return entry if is_spaced_out or " " not in entry else _INSIDE_A_PHRASE.sub("", entry)


def joined_to_fit(listing: Listing, slots: Counter[int]) -> Iterator[Listing]:
    """Each way to close up just some of the spaces, so that the words have the lengths of the slots."""
    entries = [(i, entry.split()) for i, text in listing.texts().items() for entry in _entries(text)]
    parts = [(i, part) for i, entry in entries for part in entry]
    follows_a_space = [position > 0 for _i, entry in entries for position in range(len(entry))]
    spaces = [n for n, follows in enumerate(follows_a_space) if follows]
    surplus = len(parts) - slots.total()
    if surplus < 1 or comb(len(spaces), surplus) * len(parts) > _EFFORT:
        return
    for closed in combinations(spaces, surplus):
        words: list[tuple[int, str]] = []
        for n, (i, part) in enumerate(parts):
            words.append((i, f"{words.pop()[1]} {part}" if n in closed else part))
        if Counter(sum(map(str.isalnum, word)) for _i, word in words) == slots:
            texts = {i: ",".join(word for line, word in words if line == i) for i in listing.texts()}
            yield _joining(listing.rewritten(texts))
