"""What a test file asks of the pytest plugin, which exports it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from os import PathLike
from typing import Any

_Path = str | PathLike[str]


@dataclass(frozen=True)
class conformance:  # noqa: N801 (it reads as a function, as `functools.partial` does)
    """The suite, against a command or a function from request to reply. The rest is as for `fourteen check`."""

    adapter: str | Sequence[_Path] | Callable[[dict[str, Any]], dict[str, Any]]
    _: KW_ONLY
    rules: _Path | Sequence[_Path] = ()
    options: Mapping[str, str | int | bool | None] = field(default_factory=dict)
    effort: str = "default"
    seed: int = 14
    known_failures: _Path | None = None
    timeout: float = 10
    lang: str = "en"
