"""`make faults`: how many of the mistakes a default check catches, blames rightly and gives as one finding."""

import gc
import sys
from typing import Annotated

import typer

from faults.fault import Fault, FaultError, read_faults
from faults.measure import Outcome, Plan, measure
from faults.verify import verify
from fourteen_cli.flags import DEFAULT_SEED

app = typer.Typer(add_completion=False)
Results = list[tuple[Fault, Outcome]]


@app.command(help=__doc__)
def main(
    names: Annotated[list[str] | None, typer.Argument(help="Only mistakes whose id or file starts this way.")] = None,
    blame: Annotated[bool, typer.Option(help="Without it, stop at the first case that fails, and try no laws.")] = True,
    generated_only: Annotated[bool, typer.Option("--generated-only", help="With --no-blame: send no example.")] = False,
    count: Annotated[bool, typer.Option("--count", help="With --no-blame: count the cases that fail.")] = False,
    only_verify: Annotated[bool, typer.Option("--verify", help="Only see that each is fairly described.")] = False,
    seed: int = DEFAULT_SEED,
    jobs: Annotated[int | None, typer.Option(min=1, help="Checks at a time. By default, one for each core.")] = None,
) -> None:
    if blame and (generated_only or count):
        raise typer.BadParameter("--generated-only and --count need --no-blame")
    faults = read_faults(names or ())
    if only_verify:
        sys.exit(0 if _verified(faults) else 1)
    for fault in faults:
        fault.sources()  # a patch that no longer applies should not wait for its turn
    plan = Plan(seed=seed, blame=blame, examples=not generated_only, count=count, jobs=jobs)
    results: Results = []
    for fault, outcome in measure(faults, plan):
        print(_line(fault, outcome, plan), flush=True)
        results.append((fault, outcome))
    _list_shortfalls(results, blame=blame)
    _print_totals(results, blame=blame)


def _verified(faults: list[Fault]) -> bool:
    wrong = 0
    for fault in faults:
        try:
            verify(fault)
        except FaultError as error:
            print(error)
            wrong += 1
    print(f"{len(faults) - wrong} of {len(faults)} mistakes are fairly described")
    return not wrong


def _blamed_rightly(fault: Fault, outcome: Outcome) -> bool:
    return bool(outcome.findings) and outcome.findings[0] in fault.blame


def _line(fault: Fault, outcome: Outcome, plan: Plan) -> str:
    parts = [f"{fault.id} ({fault.ruleset}, {fault.group}): {'caught' if outcome.caught else 'missed'}"]
    if outcome.caught:
        if plan.blame or plan.count:
            parts.append(f"{outcome.failed} failed")
        if outcome.findings:
            parts.append(f"blames {', '.join(outcome.findings)}")
        parts.append(outcome.case)
    return "; ".join(parts)


def _list_shortfalls(results: Results, *, blame: bool) -> None:
    print()
    for fault, outcome in results:
        if not outcome.caught:
            print(f"missed: {fault.id}: {fault.about}")
    for fault, outcome in results:
        if blame and outcome.caught and not _blamed_rightly(fault, outcome):
            leading = outcome.findings[0] if outcome.findings else "nothing"
            print(f"misblamed: {fault.id}: on {leading}, and not on {' or '.join(fault.blame)}")


def _print_totals(results: Results, *, blame: bool) -> None:
    headings = ["mistakes", "caught", "blamed rightly", "one finding"] if blame else ["mistakes", "caught"]
    print("\n" + "".join(f"{cell:>16}" for cell in ["", *headings]))
    for group in sorted({fault.group for fault, _ in results}, key=lambda group: (group.startswith("held-out"), group)):
        rows = [(fault, outcome) for fault, outcome in results if fault.group == group]
        totals = [len(rows), sum(outcome.caught for _, outcome in rows)]
        if blame:
            totals.append(sum(_blamed_rightly(fault, outcome) for fault, outcome in rows))
            totals.append(sum(len(outcome.findings) == 1 for _, outcome in rows))
        print(f"{group:<16}" + "".join(f"{total:>16}" for total in totals))


gc.set_threshold(50_000)
try:
    app()
except FaultError as error:
    sys.exit(str(error))
