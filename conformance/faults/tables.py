"""Prints what became of each mistake, and the totals."""

from collections.abc import Iterable, Sequence

from faults.fault import Fault
from faults.measure import Outcome, Plan
from faults.mixes import Server

Results = Iterable[tuple[Server, Outcome]]


def print_singles(results: Results, plan: Plan) -> None:
    rows: list[tuple[Fault, Outcome]] = []
    for server, outcome in results:
        print(_line(server, outcome), flush=True)
        rows += [(fault, outcome) for fault in server.faults]
    print()
    for fault, outcome in rows:
        if not outcome.caught:
            print(f"missed: {fault.id}: {fault.about}")
        elif plan.blame and not _leads_fairly(fault, outcome):
            leading = next(iter(outcome.findings), "nothing")
            print(f"misblamed: {fault.id}: on {leading}, and not on {' or '.join(fault.blame)}")
    _print_row("", ["mistakes", "caught", *(["blamed rightly", "one finding", "rerun alike"] if plan.blame else [])])
    for group in sorted({fault.group for fault, _ in rows}):
        own = [(fault, outcome) for fault, outcome in rows if fault.group == group]
        totals = [len(own), sum(outcome.caught for _, outcome in own)]
        if plan.blame:
            totals.append(sum(_leads_fairly(*row) for row in own))
            totals.append(sum(len(outcome.findings) == 1 for _, outcome in own))
            totals.append(sum(outcome.reruns_alike for _, outcome in own))
        _print_row(group, totals)


def print_mixes(results: Results) -> None:
    """A mistake has a finding of its own if one names a fair rule for it. Those that a room has anyway do not count."""
    of_room: dict[str | None, Sequence[str]] = {None: ()}
    found, missing, findings = 0, [], 0
    for server, outcome in results:
        print(_line(server, outcome), flush=True)
        if not server.faults:
            of_room[server.room] = outcome.findings
            continue
        own = set(outcome.findings) - set(of_room[server.room])
        findings += len(own)
        for fault in server.faults:
            if own.intersection(fault.blame):
                found += 1
            else:
                missing.append(f"no finding of its own: {fault.id}, in {server.name}")
    print("", *missing, sep="\n")
    print(f"{found} of {found + len(missing)} mistakes have a finding of their own, among {findings} findings")


def _leads_fairly(fault: Fault, outcome: Outcome) -> bool:
    return bool(outcome.findings) and outcome.findings[0] in fault.blame


def _line(server: Server, outcome: Outcome) -> str:
    parts = [f"{server.name} ({server.ruleset}): {'caught' if outcome.caught else 'missed'}"]
    if outcome.caught:
        parts += [
            f"{outcome.failed} failed",
            f"blames {', '.join(outcome.findings)}" if outcome.findings else outcome.case,
        ]
    return "; ".join(parts)


def _print_row(heading: str, cells: Iterable[object]) -> None:
    print(f"{heading:<20}" + "".join(f"{cell:>16}" for cell in cells))
