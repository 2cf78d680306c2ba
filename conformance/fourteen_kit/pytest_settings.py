"""What a test file asks of the pytest plugin, which exports it."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from importlib import import_module
from os import PathLike
from typing import Any

import pytest

_Path = str | PathLike[str]
_PLUGIN = "fourteen_kit.pytest_plugin"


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

    def __post_init__(self) -> None:
        """Loads the plugin if pytest was told not to. Without it, the suite would vanish and the run would pass."""
        config, plugin = _running_pytest(), import_module(_PLUGIN)
        if not config or config.pluginmanager.is_registered(plugin):
            return
        if hasattr(config, "workerinput"):  # xdist's main process, which adds up the results, is out of reach
            pytest.fail(f"fourteen: its pytest plugin is not loaded; add -p {_PLUGIN}", pytrace=False)
        config.pluginmanager.register(plugin, _PLUGIN)


def _running_pytest() -> pytest.Config | None:
    """pytest gives a module that it imports no way to ask, so this looks among the callers."""
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if isinstance(config := frame.f_locals.get("config"), pytest.Config):
            return config
    return None
