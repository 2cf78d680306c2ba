"""`fourteen identify`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fourteen_cli import flags, output
from fourteen_words import listed, say, speak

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

    speak(flags.language(lang))
    chosen = choose(rules or [], settings or [])
    if write:
        _check_new(write)
    if write and len(chosen) > 1:
        for tables in chosen:
            _check_new(house_file.beside(write, tables.book.name))
    with output.progress(say("requests")) as tick:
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
        raise FourteenError(say("{path} exists already; remove it, or give --write another name", path=path))


def _save(found: "Identification", path: Path) -> None:
    from fourteen_kit.core import shell
    from fourteen_kit.core.text import plain
    from fourteen_kit.identify.house_file import house_files
    from fourteen_kit.reports.wording import with_language

    files = {} if found.problems else house_files(found.rulesets, path)
    for each in files:
        _check_new(each)  # it may have appeared in the meantime
    for each, text in files.items():
        output.write_whole(each, text)
    if files:
        named = [word for each in files for word in ("--rules", str(each))]
        check = with_language(shell.join(["fourteen", "check", *named, "--", *found.adapter["command"]]))
        print(plain(say("Saved {files}. Next: {check}", files=listed(map(str, files)), check=check)), file=sys.stderr)
    else:
        reason = say("the identification is incomplete") if found.problems else say("every rule set plays the defaults")
        print(plain(say("{path} was not written: {reason}", path=path, reason=reason)), file=sys.stderr)
