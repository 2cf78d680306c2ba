"""Command lines: those that the kit prints for the user's shell, and those that a user gives it as one string."""

import base64
import json
import os
import re
import shlex
import subprocess
import sys
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import mslex

from fourteen_kit.core.messages import MalformedError
from fourteen_words import say

_WINDOWS_SHELLS = ("cmd", "powershell", "pwsh")  # any other is taken for a POSIX shell
_PACKED = "packed:"
_BARE_IN_POWERSHELL = re.compile(r"-[\w-]*|(?:[^\W\d]|[./\\])[\w./\\:=-]*")


def join(words: Sequence[str]) -> str:
    """The line that runs this command."""
    shell = _shell()
    if shell not in _WINDOWS_SHELLS or not words:
        return shlex.join(words)
    program, *arguments = words
    if shell == "cmd":  # it takes a slash in the program's name for a flag
        return " ".join(map(mslex.quote, [program.replace("/", "\\"), *arguments]))
    if shell == "powershell":  # version 5 hands these on to the program without escaping them
        arguments = [subprocess.list2cmdline([each]) if re.search(r'^$|"|\\$', each) else each for each in arguments]
    line = " ".join(map(_for_powershell, [program, *arguments]))
    return f"& {line}" if line.startswith("'") else line


def piped(request: Mapping[str, Any], command: Sequence[str]) -> str:
    """The line that sends a request to a command. With no command, the request alone."""
    line, shell = _compact(request), _shell()
    if not command:
        return line
    if shell == "cmd":  # its `echo` prints any quoting too, so what it would obey is escaped as JSON
        line = re.sub(r"\\.|[%!^&|<>]", lambda found: _as_json_escape(found[0]), line)
        return f"echo {line}| {join(command)}"
    if shell in _WINDOWS_SHELLS:
        return f"echo {_for_powershell(line)} | {join(command)}"
    writer = r"printf '%s\n'" if "\\" in line else "echo"  # some shells' `echo` would rewrite a backslash
    return f"{writer} {shlex.quote(line)} | {join(command)}"


def request_word(request: Mapping[str, Any]) -> str:
    """What follows `--request`. For Windows it is packed: its shells mangle quotes, and cmd takes only short lines."""
    if _shell() not in _WINDOWS_SHELLS:
        return _compact(request)
    return _PACKED + base64.urlsafe_b64encode(zlib.compress(_compact(request).encode())).decode()


def request_json(word: str) -> bytes:
    """The JSON in either form of `request_word`."""
    if not word.startswith(_PACKED):
        return word.encode(errors="surrogatepass")
    try:
        return zlib.decompress(base64.urlsafe_b64decode(word.removeprefix(_PACKED)))
    except (ValueError, zlib.error):
        raise MalformedError(say("the packed request is cut short or mistyped")) from None


def split(line: str) -> list[str]:
    """As a POSIX shell would, but a path keeps its backslashes. Raises ValueError for an unclosed quote."""
    escapes = r'(\\")|\\' if sys.platform == "win32" else r"(\\[^\w.])|\\"
    hidden = re.sub(escapes, lambda found: found[1] or "\0", line)  # no command line can hold a NUL
    return [word.replace("\0", "\\") for word in shlex.split(hidden)]


def _shell() -> str:
    return os.environ.get("FOURTEEN_SHELL") or (_parent_shell() if sys.platform == "win32" else "sh")


@cache
def _parent_shell() -> str:
    import shellingham

    with suppress(OSError):
        return str(shellingham.detect_shell()[0])
    return "powershell"  # an editor started the kit, and this is what its terminal runs


def _for_powershell(word: str) -> str:
    return word if _BARE_IN_POWERSHELL.fullmatch(word) else "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def _as_json_escape(text: str) -> str:
    return text if text.startswith("\\") and text != '\\"' else f"\\u{ord(text[-1]):04x}"


def _compact(request: Mapping[str, Any]) -> str:
    return json.dumps(request, separators=(",", ":"))
