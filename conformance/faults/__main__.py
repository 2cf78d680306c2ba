"""`make faults`: how many of the mistakes a default check catches, blames rightly and gives as one finding."""

import gc
import sys
from dataclasses import replace
from random import Random
from typing import Annotated

import typer

from faults.fault import Fault, FaultError, patched, read_faults
from faults.measure import Plan, measure
from faults.mixes import Server, mixes, rooms
from faults.tables import print_mixes, print_singles
from faults.verify import verify
from fourteen_cli.flags import DEFAULT_SEED

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def main(
    names: Annotated[list[str] | None, typer.Argument(help="Only mistakes whose id or file starts this way.")] = None,
    blame: Annotated[bool, typer.Option(help="Without it, stop at the first case that fails, and try no laws.")] = True,
    generated_only: Annotated[bool, typer.Option("--generated-only", help="With --no-blame: send no example.")] = False,
    count: Annotated[bool, typer.Option("--count", help="With --no-blame: count the cases that fail.")] = False,
    only_verify: Annotated[bool, typer.Option("--verify", help="Only see that each is fairly described.")] = False,
    mixed: Annotated[int, typer.Option("--mixes", help="Check so many mixes of four mistakes instead.")] = 0,
    in_rooms: Annotated[int, typer.Option("--rooms", help="Put so many mistakes into each room instead.")] = 0,
    seed: int = DEFAULT_SEED,
    jobs: Annotated[int | None, typer.Option(min=1, help="Checks at a time. By default, one for each core.")] = None,
) -> None:
    if blame and (generated_only or count):
        raise typer.BadParameter("--generated-only and --count need --no-blame")
    faults = read_faults(names or ())
    if only_verify:
        sys.exit(0 if _verified(faults) else 1)
    for fault in faults:
        patched([fault])  # a patch that no longer applies should not wait for its turn
    plan = Plan(seed=seed, blame=blame, examples=not generated_only, count=count, jobs=jobs)
    if mixed:
        print_mixes(measure(list(mixes(faults, mixed, Random(seed))), plan))
    elif in_rooms:
        # A room's own rules may leave no place for a mistake to show.
        tried = measure(list(rooms(faults, in_rooms, Random(seed))), replace(plan, blame=False))
        print_mixes(measure([server for server, outcome in tried if outcome.caught or not server.faults], plan))
    else:
        print_singles(measure([Server((fault,)) for fault in faults], plan), plan)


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


gc.set_threshold(50_000)
try:
    app()
except FaultError as error:
    sys.exit(str(error))
