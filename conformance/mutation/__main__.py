"""`make mutants`. Exits with status 1 if a mutant survives unexplained, or a target is missed."""

import gc
import sys
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, help=__doc__)
Only = Annotated[list[str] | None, typer.Argument(help="Run only the mutants whose names hold one of these.")]


@app.command()
def spec(only: Only = None) -> None:
    """Change each value of the spec."""
    from mutation import spec_mutants

    sys.exit(not spec_mutants.prove(only or []))


@app.command()
def code(only: Only = None) -> None:
    """Change each expression of the engines."""
    from mutation import code_mutants

    sys.exit(not code_mutants.prove(only or []))


gc.set_threshold(50_000)
app()
