"""Text as editors save it and keyboards type it. What could mean two things is named, never guessed at."""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from fourteen._files.decoding import NOT_TEXT, NOT_TEXT_FIX, UNDECODED, as_text
from fourteen._files.mistakes import Mistake, refuse
from fourteen_words import say, system_error

MAX_BYTES = 1_000_000

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_DASHES = dict.fromkeys(map(ord, "‐‑–—−"), "-")
_KEY = r"(?:^[ \t-]*|[{,] *)[\"']?[A-Za-z0-9_.-]+[\"']? *"
_TYPOS = [
    ("^```", say("a Markdown fence was copied with the file"), say("delete this line")),
    (r"^[ -]*\t[ \t]*[^\s#]", say("a tab indents this line, and YAML cannot tell how far"), say("indent with spaces")),
    (
        r"^[ -]*[\u3000\xa0]\s*[^\s#]",
        say("a full-width or no-break space indents this line"),
        say("indent with plain spaces"),
    ),
    (
        _KEY + "：",
        say("a full-width colon (：), as a Chinese keyboard types it"),
        say("write a plain colon and a space (: )"),
    ),
    (_KEY + ":[\u3000\xa0]", say("a full-width or no-break space follows the colon"), say("write a plain space")),
    (_KEY + r"(?<![0-9]):[^\s/\\]", say("no space follows the colon"), say("write `key: value`")),
    (r"[\[{][ -~]*，", say("a full-width comma (，), as a Chinese keyboard types it"), say("write a plain comma (,)")),
    (r"^[ -~]*: *[【｛［]", say("a full-width bracket, as a Chinese keyboard types it"), say("write [ ] or {{ }}")),
]


def read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        refuse(Mistake(f"{path}:1", system_error(error), say("give a file that can be read")))
    if len(content) > MAX_BYTES:
        refuse(
            Mistake(
                f"{path}:1",
                say("the file is larger than {max_bytes:,} bytes", max_bytes=MAX_BYTES),
                say("shorten it, or split it"),
            )
        )
    text = as_text(io.BytesIO(content), newline="").read()
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")  # old Windows tools end a file with Ctrl-Z
    text = re.sub("\r\r?\n|\r", "\n", text)
    text = re.sub("(?m)^([ -]*[A-Za-z0-9_.-]+:)[\u3000\xa0]", r"\1 ", text)  # pasted from a web page
    if UNDECODED in text:
        line = text.count("\n", 0, text.index(UNDECODED)) + 1
        refuse(Mistake(f"{path}:{line}", NOT_TEXT, NOT_TEXT_FIX))
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        refuse(
            Mistake(
                f"{path}:{line}",
                say("a control character, U+{found:04X}", found=ord(found[0])),
                say("delete it, and save as text"),
            )
        )
    return text


def typos(path: Path, text: str) -> Iterator[Mistake]:
    """What looks like YAML and is not. Prose can match too, so ask only of a file that has failed to read."""
    for number, line in enumerate(text.split("\n"), 1):
        markup = re.sub(r"(?:^|\s)#.*|\b(?:en|fr|zh|about|source): .*", "x", line[:500])
        for pattern, problem, fix in _TYPOS:
            if re.search(pattern, markup) and not line.lstrip().startswith("#"):
                yield Mistake(f"{path}:{number}", problem, fix)
                break


def bare(text: str) -> str:
    """Without full-width forms, invisible characters, curly quotes around it or spare spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE | _DASHES).strip().strip("“”‘’")
    return " ".join(text.split())


def folded(name: str) -> str:
    """The same for every way of typing one name: `Fan Cap`, `fan-cap`, `fan_cap`."""
    return re.sub("[ _-]", "", bare(name).casefold())


def respelt(name: str, known: Iterable[str]) -> str:
    """The known name that this one spells, or else the name as it is."""
    known = list(known)
    if name in known:
        return name
    wanted = folded(name)
    matches = {each for each in known if folded(each) == wanted}
    return matches.pop() if len(matches) == 1 else name
