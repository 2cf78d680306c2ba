"""`fourteen lint`"""

from pathlib import Path
from typing import Annotated

import typer

from fourteen_cli import flags, output


def lint(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...", help="Rule files, example files, or folders of them. Default: the bundled spec."
        ),
    ] = None,
    sources: flags.Rules = None,
    as_json: flags.Json = False,
) -> None:
    """Check that rule files and their examples make sense."""
    from fourteen_kit.lint import run
    from fourteen_kit.reports.lint import show

    findings = run.lint([*(paths or ()), *map(Path, sources or ())])
    if as_json:
        output.print_json(findings.document())
    else:
        show(findings)
    raise typer.Exit(1 if findings.problems() else 0)
