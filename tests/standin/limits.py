"""The two kinds of limit that most checks come down to."""

from collections import Counter


def size(what, value, least, most):
    length = len(value or ())
    if not least <= length <= most:
        yield f"{what}: length {length} is not within {least}-{most}"


def distinct(what, values):
    for value, count in Counter(values).items():
        if count > 1:
            yield f"{what} {value!r} is repeated"
