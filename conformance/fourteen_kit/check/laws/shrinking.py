"""Hypothesis as the kit needs it: the same draws on every run, a bound on shrinking, and no files left behind."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, Verbosity, configuration, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Flaky, Unsatisfiable
from hypothesis.internal.conjecture.providers import HypothesisProvider

T = TypeVar("T")

MOST_SHRINKS = 150  # tries, after the first failure


class _FailedError(Exception):
    pass


class _Stop(BaseException):
    """Hypothesis would take an Exception for one more failure to shrink."""


def smallest_failure(values: st.SearchStrategy[T], fails: Callable[[T], bool], count: int, key: str) -> T | None:
    """Tries `count` values, which `key` decides, and shrinks the first that fails. What `fails` raises is raised."""
    failures: list[T] = []
    shrinks = 0

    @st.composite
    def counted(draw: st.DrawFn) -> T:
        nonlocal shrinks
        if failures:
            shrinks += 1
        if shrinks > MOST_SHRINKS:
            raise _Stop(None)
        return draw(values)

    @seed(key)
    @settings(  # all that bears on the draws, since the rest comes from the user's profile, or from that for CI
        max_examples=count,
        phases=[Phase.generate, Phase.shrink],
        backend="hypothesis",
        database=None,
        deadline=None,
        derandomize=False,
        report_multiple_bugs=False,
        print_blob=False,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
    )
    @given(counted())
    def attempt(value: T) -> None:
        try:
            failed = fails(value)
        except Exception as error:
            raise _Stop(error) from None
        if failed:
            failures.append(value)
            raise _FailedError

    try:
        # Flaky: an adapter with a memory need not fail twice. Unsatisfiable: house rules may leave no such value.
        with _isolated(), suppress(_FailedError, Flaky, Unsatisfiable):
            attempt()
    except _Stop as stop:
        if error := stop.args[0]:
            raise error from None
    return failures[-1] if failures else None


@contextmanager
def _isolated() -> Iterator[None]:
    # Hypothesis also draws the constants that it finds in whatever modules are loaded, and has no setting against it.
    no_constants = patch.object(HypothesisProvider, "_maybe_draw_constant", lambda *_, **__: None, create=True)
    with no_constants, tempfile.TemporaryDirectory() as scratch:
        configuration.set_hypothesis_home_dir(scratch)  # or it would write into the user's folder
        try:
            yield
        finally:
            configuration.set_hypothesis_home_dir(None)
