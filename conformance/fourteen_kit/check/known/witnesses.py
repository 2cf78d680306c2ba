"""An entry holds only as long as its witness still fails."""

from fourteen import FourteenError
from fourteen_kit.check.known.file import Entry
from fourteen_kit.check.known.waivers import Waivers
from fourteen_kit.check.report import Problem
from fourteen_kit.check.run import Run
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import new_request


def hear_witnesses(run: Run, waivers: Waivers) -> None:
    """Settles the status of each entry. A witness that fails in some new way is a failure like any other."""
    for entry in waivers.entries:
        waivers.reset()
        if not (case := _case(run, entry)) or run.scope.obstacle(case):
            waivers.status[entry] = "unverified"
            continue
        failed, unsupported = run.failed, run.unsupported.total()
        waivers.testing = entry
        run.ask(case)
        waivers.testing = None
        if run.unsupported.total() > unsupported:
            waivers.status[entry] = "unverified"
        elif run.failed == failed and not waivers.hits[entry] and not waivers.cut:
            waivers.status[entry] = "stale"
    waivers.reset()
    if not run.failed:  # witnesses are not among the cases that were asked for
        run.sent.clear()
        run.unsupported.clear()


def _case(run: Run, entry: Entry) -> Case | None:
    asked, scope = entry.witness, run.scope
    fields = {name: value for name, value in asked.items() if name not in ("id", "op", "ruleset", "players", "options")}
    if asked["op"] not in scope.operations or asked["players"] not in scope.sizes:
        return None
    try:
        rules = scope.rules(asked["players"], asked["options"])
        return Case.of(rules, {**new_request(rules, asked["op"]), **fields}, f"{scope.name}/known/{entry.name}")
    except (FourteenError, LookupError, ValueError) as error:
        run.problems.append(Problem(f"{entry.where}: these rules cannot play the witness of {entry.name}: {error}"))
        return None
