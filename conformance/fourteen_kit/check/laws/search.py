"""Runs the laws against an adapter, with Hypothesis choosing the situations.

Every request on the way is compared with the reference too. The reference keeps the laws, so a broken law always
comes with a failed case: it is named in that case's finding, and that case is what gets shrunk.
"""

import tempfile
from collections.abc import Callable
from contextlib import suppress

from hypothesis import HealthCheck, Phase, Verbosity, configuration, given, seed, settings
from hypothesis import strategies as st

from fourteen_kit.adapter.connection import AdapterError
from fourteen_kit.check.blame.evidence import FailureGroup
from fourteen_kit.check.laws.laws import LawBrokenError, Subject, a_game_ends, applicable
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.core.request import new_request
from fourteen_kit.generators.aims import DEEP

EXAMPLES = 12  # for each law


class _NoAnswerError(Exception):
    """The adapter gave no reply that a law could judge. The run has recorded why."""


def search(run: Run, selection: Selection) -> None:
    scope = run.scope
    with tempfile.TemporaryDirectory() as scratch:
        configuration.set_hypothesis_home_dir(scratch)  # or it would write into the user's folder
        try:
            for name, law in applicable(scope.rules(scope.sizes[0]), scope.features).items():
                if selection.wants(f"{scope.name}/law/{name}"):
                    count = EXAMPLES * (DEEP if selection.effort == "deep" else 1) // (4 if law is a_game_ends else 1)
                    _test(run, name, law, selection.seed, count)
        finally:
            configuration.set_hypothesis_home_dir(None)


def _test(run: Run, name: str, law: Callable[[Subject], None], number: int, count: int) -> None:
    scope = run.scope
    switches = st.fixed_dictionaries(
        {}, optional={option: st.sampled_from(values) for option, values in scope.switches.items()}
    )
    fatal: list[AdapterError] = []

    @seed(number)
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.sampled_from(scope.sizes[:5]), st.just({}) | switches, st.data())
    def attempt(players: int, switched: Message, data: st.DataObject) -> None:
        rules = scope.rules(players, switched)
        failed: list[FailureGroup] = []

        def ask(op: str, fields: Message) -> Message:
            if op not in scope.operations or fatal:
                raise _NoAnswerError
            reply = run.ask(Case.of(rules, {**new_request(rules, op), **fields}, f"{scope.name}/law/{name}"))
            failed.extend(filter(None, [run.last_failure]))
            # Past a difference, its own actions would lead to moves that the protocol never sends.
            if reply is None or (failed and law is a_game_ends):
                raise _NoAnswerError
            return reply

        try:
            # A reply is checked for shape only up to its first difference, so a law may trip over the rest.
            with suppress(_NoAnswerError, MalformedError, LookupError, TypeError, AttributeError):
                law(Subject(rules, ask, scope.features, scope.short_stock, data.draw))
        except LawBrokenError:
            for kind in failed:
                kind.laws.add(name)
        except AdapterError as error:
            fatal.append(error)

    attempt()
    if fatal:
        raise fatal[0]
