"""`fourteen identify`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fourteen_cli import flags, output

if TYPE_CHECKING:
    from fourteen_kit.identify.identification import Identification


def identify(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="Starts the adapter.")],
    rules: flags.Rules = None,
    settings: flags.Settings = None,
    write: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the answer as house rules, in a new file.")
    ] = None,
    seed: flags.Seed = flags.DEFAULT_SEED,
    timeout: Annotated[float, typer.Option(min=0.01, metavar="SECONDS", help="How long to wait for one reply.")] = 10,
    lang: flags.Lang = "en",
    as_json: flags.Json = False,
) -> None:
    """Find out which options and patterns an implementation plays."""
    from fourteen_kit.adapter.process import AdapterProcess
    from fourteen_kit.core.tables import choose
    from fourteen_kit.identify import house_file
    from fourteen_kit.identify.identification import Identification
    from fourteen_kit.reports.console import console
    from fourteen_kit.reports.identify import show

    flags.language(lang)
    chosen = choose(rules or [], settings or [])
    if write:
        _check_new(write)
    if write and len(chosen) > 1:
        for tables in chosen:
            _check_new(house_file.beside(write, tables.book.name))
    with output.progress("requests") as tick:
        found = Identification(seed, lang, bool(rules), tick).run(chosen, AdapterProcess(command, timeout))
    if as_json:
        output.print_json(found.as_json())
    else:
        show(found, console())
    if write:
        _save(found, write)
    raise typer.Exit(found.status)


def _check_new(path: Path) -> None:
    from fourteen import FourteenError

    output.check_writable(path)
    if path.exists() or path.is_symlink():
        raise FourteenError(f"{path} exists already; remove it, or give --write another name")


def _save(found: "Identification", path: Path) -> None:
    from fourteen_kit.core import shell
    from fourteen_kit.core.text import plain
    from fourteen_kit.identify.house_file import house_files

    files = {} if found.problems else house_files(found.rulesets, path)
    for each in files:
        _check_new(each)  # it may have appeared in the meantime
    for each, text in files.items():
        output.write_whole(each, text)
    if files:
        named = [word for each in files for word in ("--rules", str(each))]
        check = shell.join(["fourteen", "check", *named, "--", *found.adapter["command"]])
        print(plain(f"Saved {', '.join(map(str, files))}. Next: {check}"), file=sys.stderr)
    else:
        reason = "the identification is incomplete" if found.problems else "every rule set plays the defaults"
        print(plain(f"{path} was not written: {reason}"), file=sys.stderr)
