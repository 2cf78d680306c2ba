"""Runs the conformance suite as pytest items. In a test file: `test_rules = conformance(["node", "adapter.js"])`.

pytest loads this module wherever the kit is installed, so the kit itself is imported only once it is asked for.
"""

from collections import Counter
from collections.abc import Generator
from typing import Any

import pytest

from fourteen_kit.pytest_settings import conformance
from fourteen_words import labelled, say, translated

__all__ = ["conformance"]


def pytest_pycollect_makeitem(collector: pytest.Collector, name: str, obj: object) -> pytest.Collector | None:
    if type(obj) is not conformance:
        return None
    from fourteen_kit.pytest_items import Conformance

    return Conformance.from_parent(collector, name=name, asked=obj)


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Summary())


class _Summary:
    """Adds up what no single item knows. It goes by their reports, which reach it from xdist's workers too."""

    def __init__(self) -> None:
        self.notes: dict[str, None] = {}
        self.lang = "en"
        self.sent: Counter[str] = Counter()
        self.unsupported: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if call.when == "call" and (account := getattr(item, "fourteen_account", None)):
            report.fourteen_account = account

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if account := getattr(report, "fourteen_account", None):
            self.notes |= dict.fromkeys(account["notes"])
            self.lang = account["lang"]
            self.sent.update(account["sent"])
            self.unsupported.update(account["unsupported"])
            self.errors.update(account["errors"])

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._incomplete() and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.notes:
            terminalreporter.section("fourteen")
        for line in self.notes:
            terminalreporter.line(line)
        for what, count in self.unsupported.items():
            note = say(
                "not checked: {count} of {total} cases, answered unsupported", count=count, total=self.sent[what]
            )
            terminalreporter.line(translated(labelled(what, note), self.lang))
        for what, count in self.errors.items():
            note = say(
                "not checked: {count} of {total} cases, answered with an error", count=count, total=self.sent[what]
            )
            terminalreporter.line(translated(labelled(what, note), self.lang))
        for what in self._incomplete():
            note = say("incomplete: more than a tenth went unchecked")
            terminalreporter.line(translated(labelled(what, note), self.lang), red=True)

    def _incomplete(self) -> list[str]:
        return [what for what, count in (self.unsupported + self.errors).items() if 10 * count > self.sent[what]]
