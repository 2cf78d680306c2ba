"""An entry holds only as long as its witness still fails."""

from fourteen_kit.check.known.file import Entry
from fourteen_kit.check.known.matching import Matcher, Tally
from fourteen_kit.check.reach import Reach
from fourteen_kit.check.report import Problem
from fourteen_kit.check.requests import UnplayableError, as_case
from fourteen_kit.check.run import Run
from fourteen_kit.core.case import Case
from fourteen_words import labelled, say


def verify_witnesses(run: Run, matcher: Matcher) -> None:
    """Settles the status of each entry. A witness that fails in some new way is a failure like any other."""
    for entry in matcher.status:
        matcher.verifying = entry
        matcher.status[entry] = _status(run, matcher.tally, entry)
        matcher.verifying, matcher.tally = None, Tally()
    if not run.failed:  # witnesses are not among the cases that were asked for
        run.sent.clear()
        run.unsupported.clear()
        run.errors.clear()
        run.reach, run.stuck, run.stuck_at = Reach(run.scope), 0, None


def _status(run: Run, tally: Tally, entry: Entry) -> str:
    case = _case(run, entry)
    if not case or run.scope.obstacle(case) or run.scope.withholds(case.answer.reply):
        return "unverified"
    failed, unsupported, cut_short = run.failed, run.unsupported.total(), len(run.reach.cut_short)
    run.ask(case)
    if run.unsupported.total() > unsupported:
        return "unverified"
    # Another entry's difference may stand in front of this one's.
    return (
        "accepted" if run.failed > failed or tally.by_entry[entry] or len(run.reach.cut_short) > cut_short else "stale"
    )


def _case(run: Run, entry: Entry) -> Case | None:
    witness, scope = entry.witness, run.scope
    if witness["op"] not in scope.operations or witness["players"] not in scope.sizes:
        return None
    try:
        return as_case(scope, witness, f"{scope.name}/known/{entry.name}")
    except UnplayableError as error:
        run.problems.append(
            Problem(
                labelled(
                    entry.where,
                    say("these rules cannot play the witness of {name}: {error}", name=entry.name, error=error),
                )
            )
        )
        return None
