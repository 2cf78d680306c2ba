"""`fourteen check`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from fourteen_cli import flags, output

if TYPE_CHECKING:
    from fourteen_kit.protocol.connection import Connection
    from fourteen_kit.tables import Tables


def check(
    command: Annotated[
        list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="Starts the adapter. Default: the reference.")
    ] = None,
    rules: flags.Rules = None,
    settings: flags.Settings = None,
    effort: Annotated[
        str,
        typer.Option(metavar="quick|default|deep", help="The examples alone; generated cases too; or whole spaces."),
    ] = "default",
    seed: flags.Seed = flags.DEFAULT_SEED,
    case: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Run only this case, or this folder of ids. Repeatable.")
    ] = None,
    examples: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Run these examples too. Repeatable.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the findings as examples, in a new file.")
    ] = None,
    timeout: Annotated[float, typer.Option(min=0.01, metavar="SECONDS", help="How long to wait for one reply.")] = 10,
    lang: flags.Lang = "en",
    as_json: flags.Json = False,
) -> None:
    """Check whether an implementation follows the rules."""
    from fourteen import FourteenError
    from fourteen_kit.check import Check
    from fourteen_kit.examples import files, saving
    from fourteen_kit.reports.report import EXIT_STATUS
    from fourteen_kit.suite import Effort, Selection
    from fourteen_kit.tables import choose

    flags.language(lang)
    flags.one_of("effort", effort, ("quick", "default", "deep"))
    chosen = choose(rules or [], settings or [])
    if save:
        output.check_writable(save)
        if save.exists():
            raise FourteenError(f"{save} exists already; give --save a new file")
    known = {name for tables in chosen for name in (tables.book.name, tables.built_in)}
    extra = [example for path in examples or [] for example in files.read(path, known)]
    selection = Selection(cast(Effort, effort), seed, case or (), extra)
    with output.progress() as tick:
        report = Check(selection, lang, bool(rules), tick).run(_subjects(chosen, command, timeout))
    if as_json:
        output.print_json(report.as_json())
    else:
        from fourteen_kit.reports import terminal

        terminal.show(report, terminal.console())
    if save and report.findings:
        output.write_whole(save, saving.as_examples(report.findings))
        print(f"Saved in {save}:", *map(saving.saved_id, report.findings), sep="\n  ", file=sys.stderr)
    raise typer.Exit(EXIT_STATUS[report.verdict])


def _subjects(chosen: "list[Tables]", command: list[str] | None, timeout: float) -> "list[tuple[Tables, Connection]]":
    """Each rule set with its adapter. The bundled one is given any house rules to build in."""
    from fourteen_kit.protocol.process import AdapterProcess

    bundled = [sys.executable, "-m", "fourteen_cli", "adapter"]
    shared = AdapterProcess(command or bundled, timeout)
    return [
        (
            tables,
            AdapterProcess([*bundled, "--rules", tables.book.path], timeout)
            if tables.book.extended and not command
            else shared,
        )
        for tables in chosen
    ]
