"""gettext, with the language chosen per request rather than per process."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path

FOLDER = Path(__file__).with_name("locale")
LANGUAGES = ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))

language: ContextVar[str] = ContextVar("language", default="en")


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Translate into this language inside the `with` block."""
    before = language.set(code)
    try:
        yield
    finally:
        language.reset(before)


def supported(locale: str) -> str:
    """The language for a locale such as `ja`, `en-GB` or `ja_JP.UTF-8`; English if there is none."""
    code = locale.replace("-", "_").partition(".")[0]
    return next((known for known in (code, code.partition("_")[0].lower()) if known in LANGUAGES), "en")


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """Compiled from its `.po` file when first needed, so that there is no build step to forget."""
    if code == "en":
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO((FOLDER / f"{code}.po").read_bytes())))
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))


def _(message: str, /, **values: object) -> str:
    """Translate a message and fill in its `{named}` fields."""
    return catalogue(language.get()).gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a counted message. The count fills `{n}`."""
    return catalogue(language.get()).ngettext(one, many, n).format(n=n, **values)


def N_(message: str) -> str:
    """Mark a message that is translated later, by `_`."""
    return message


@cache
def names(name: str) -> dict[str, str]:
    """What a command, an option or a choice is called in each language. Any of them may be typed."""
    return {code: catalogue(code).pgettext("name", name) for code in LANGUAGES}


def local_name(name: str) -> str:
    return names(name)[language.get()]
