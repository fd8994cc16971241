"""gettext, with the language chosen per request rather than per process."""

import gettext
from contextvars import ContextVar
from functools import cache
from pathlib import Path

language: ContextVar[str] = ContextVar("language", default="en")


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("puzzlehost", Path(__file__).with_name("locale"), [code], fallback=True)


def _(message: str, /, **values: object) -> str:
    """Translate a message and fill in its `{named}` fields."""
    return _catalogue(language.get()).gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a counted message. The count fills `{n}`."""
    return _catalogue(language.get()).ngettext(one, many, n).format(n=n, **values)


def N_(message: str) -> str:
    """Mark a message that is translated later, by `_`."""
    return message
