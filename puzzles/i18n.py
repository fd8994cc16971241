"""gettext, with the language chosen per request rather than per process."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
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


@lru_cache(maxsize=64)
def supported(locale: str) -> str:
    """The language for a locale such as `ja`, `en-GB` or `ja_JP.UTF-8`; English if there is none."""
    code = locale.replace("-", "_").partition(".")[0]
    return next((known for known in (code, code.partition("_")[0].lower()) if known in LANGUAGES), "en")


_folders = [FOLDER]


def folders() -> list[Path]:
    """Where translations are looked for, in order. The bot's own come first, so a plug-in cannot change them."""
    return list(_folders)


def add_translations(folder: Path) -> None:
    _folders.append(folder)
    catalogue.cache_clear()
    names.cache_clear()


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    return compiled(code, _folders)


def compiled(code: str, sources: Iterable[Path]) -> gettext.NullTranslations:
    """One language's translations from those folders. A folder need not have every language."""
    found = gettext.NullTranslations()
    for path in (folder / f"{code}.po" for folder in sources):
        if path.exists():
            found.add_fallback(gettext.GNUTranslations(BytesIO(_as_mo_file(path))))
    return found


@cache
def _as_mo_file(path: Path) -> bytes:
    """Compiled from the `.po` file when first needed, so that there is no build step to forget."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    written = BytesIO()
    write_mo(written, read_po(BytesIO(path.read_bytes()), abort_invalid=True))
    return written.getvalue()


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


def comma() -> str:
    """What stands between the items of a list."""
    return _(", ")


def space() -> str:
    """What stands between two sentences. In Japanese nothing does."""
    return _("{sentence} {next}", sentence="", next="")


def paragraph(*sentences: str) -> str:
    return space().join(filter(None, sentences))
