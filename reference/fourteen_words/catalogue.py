"""The reader's language, and the gettext catalogues."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from fourteen_words.said import GIVEN, Said, say_in

FOLDER = Path(__file__).parent
_THOUSANDS = say_in("between thousands", ",")
_language = ContextVar("language", default="en")


def current_language() -> str:
    return _language.get()


def speak(lang: str) -> None:
    """Until the nearest `speaking` ends."""
    _language.set(lang)


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    before = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(before)


def translated(text: str, lang: str | None = None) -> str:
    """An ordinary string, by default in the reader's language. Text that is no message stays as it is."""
    lang = lang or current_language()
    if not isinstance(text, Said) or lang == "en":
        return str.__str__(text)
    if text.context == GIVEN:
        return str(text.values[lang])
    catalogue = _catalogue(lang)
    if text.plural:
        template = catalogue.ngettext(text.template, text.plural, abs(int(str(text.values["count"]))))
    elif text.context:
        template = catalogue.pgettext(text.context, text.template)
    else:
        template = text.template and catalogue.gettext(text.template)  # the empty message is the catalogue's header
    values = {name: translated(each, lang) if isinstance(each, str) else each for name, each in text.values.items()}
    return _Numbers(lang).vformat(template, (), values)


class _Numbers(Formatter):
    def __init__(self, lang: str) -> None:
        self._lang = lang

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.replace(",", translated(_THOUSANDS, self._lang)) if format_spec == "," else text


@cache
def _catalogue(lang: str) -> GNUTranslations:
    """A wheel has its catalogues compiled. A checkout compiles them as it runs, so that none can be stale."""
    built = FOLDER / f"{lang}.mo"
    return GNUTranslations(io.BytesIO(built.read_bytes() if built.exists() else _compiled(FOLDER / f"{lang}.po")))


def _compiled(source: Path) -> bytes:
    from babel.messages import mofile, pofile

    binary = io.BytesIO()
    with source.open("rb") as file:
        mofile.write_mo(binary, pofile.read_po(file))
    return binary.getvalue()
