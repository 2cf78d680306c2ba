"""`fourteen check`"""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from fourteen_cli import flags, output
from fourteen_words import listed, say, speak, system_error

if TYPE_CHECKING:
    from fourteen_kit.check.suite import Shard
    from fourteen_kit.core.request import Request
    from fourteen_kit.core.tables import Tables

_BUNDLED = [sys.executable, "-P", "-m", "fourteen_cli", "adapter"]  # -P: import nothing from the user's folder


def check(
    context: typer.Context,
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
    request: Annotated[
        list[str] | None, typer.Option(metavar="JSON", help="Run only this request of the protocol. Repeatable.")
    ] = None,
    examples: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Run these examples too. Repeatable.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the findings as examples, in a new file.")
    ] = None,
    known_failures: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Accept the differences listed in this file.")
    ] = None,
    write_known_failures: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Accept all that fails now, by writing or updating this file.")
    ] = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Run only part I of N, counting from 1.")] = "1/1",
    fail_fast: Annotated[bool, typer.Option("--fail-fast", help="Stop at the first case that fails.")] = False,
    timeout: Annotated[float, typer.Option(min=0.01, metavar="SECONDS", help="How long to wait for one reply.")] = 10,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report as JUnit XML too.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report as an HTML page too.")] = None,
    badge: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an SVG badge too.")] = None,
    lang: flags.Lang = "en",
    as_json: flags.Json = False,
) -> None:
    """Check whether an implementation follows the rules."""
    from fourteen_kit.adapter.process import AdapterProcess

    shared = AdapterProcess(command or _BUNDLED, timeout)
    context.call_on_close(shared.close)
    if not command:
        shared.start()  # it reads the spec while the kit does

    from fourteen import FourteenError
    from fourteen_kit.check import saving
    from fourteen_kit.check.accepting import accept_all
    from fourteen_kit.check.check import Check
    from fourteen_kit.check.known import file as known_file
    from fourteen_kit.check.report import EXIT_STATUS
    from fourteen_kit.check.requests import request_id
    from fourteen_kit.check.suite import Effort, Selection
    from fourteen_kit.core.tables import choose
    from fourteen_kit.core.text import plain
    from fourteen_kit.examples import files
    from fourteen_kit.reports import badge as badges
    from fourteen_kit.reports import junit as junits
    from fourteen_kit.reports import page, terminal
    from fourteen_kit.reports.console import console

    speak(flags.language(lang))
    flags.one_of(say("effort"), effort, ("quick", "default", "deep"))
    part, chosen = _shard(shard), choose(rules or [], settings or [])
    if not timeout < float("inf"):
        raise FourteenError(say("--timeout must be a number of seconds"))
    if len({tables.book.name for tables in chosen}) < len(chosen):
        raise FourteenError(say("two of the rule sets have the same name; give one file a `name:` of its own"))
    if write_known_failures and (known_failures or save or part.of > 1 or fail_fast):
        raise FourteenError(
            say("--write-known-failures does not go with --known-failures, --save, --shard or --fail-fast")
        )
    inputs = [*(Path(tables.book.path) for tables in chosen), *(examples or ()), known_failures]
    output.check_outputs([save, write_known_failures, junit, html, badge], inputs)
    if save and save.exists():
        raise FourteenError(say("{path} exists already; give --save a new file", path=save))
    names = {name for tables in chosen for name in (tables.book.name, tables.built_in)}
    extra = [example for path in examples or [] for example in files.read(path, names)]
    accepted = write_known_failures if write_known_failures and write_known_failures.exists() else known_failures
    requests = [_request(text, chosen) for text in request or []]
    only = [*(case or []), *map(request_id, requests)]
    given = {
        "--rules": rules,
        "--set": settings,
        "--examples": examples,
        "--known-failures": [accepted] if accepted else [],
    }
    with output.progress() as tick:
        job = Check(Selection(cast(Effort, effort), seed, only, extra, part), lang, bool(rules), tick)
        job.requests, job.fail_fast = requests, fail_fast
        job.known = known_file.read(accepted, chosen) if accepted else None
        job.flags = [word for flag, values in given.items() for value in values or () for word in (flag, str(value))]
        subjects = [  # the bundled adapter is given any house rules to build in
            (tables, AdapterProcess([*_BUNDLED, "--rules", tables.book.path], timeout))
            if tables.book.extended and not command
            else (tables, shared)
            for tables in chosen
        ]
        report, notes = accept_all(job, subjects) if write_known_failures else (job.run(subjects), [])
    unwritten: list[str] = []
    if write_known_failures and job.known and not report.problems:
        if _written(write_known_failures, known_file.text(job.known), unwritten):
            notes = [
                say(
                    "Wrote {path}. Give each new entry its reason, and commit the file.",
                    path=write_known_failures,
                ),
                *notes,
            ]
    elif write_known_failures:
        notes = [
            say(
                "Did not write {path}: the check is incomplete.",
                path=write_known_failures,
            )
        ]
    if save and report.findings and _written(save, saving.as_examples(report.findings), unwritten):
        notes += [say("Saved in {path}:", path=save), *(f"  {saving.saved_id(finding)}" for finding in report.findings)]
    for path, form in ((junit, junits.junit), (html, page.page), (badge, badges.badge)):
        if path:
            _written(path, form(report), unwritten)
    if as_json:
        output.print_json(report.as_json())
    else:
        terminal.show(report, console())
    sys.stdout.flush()
    for note in (*notes, *unwritten):
        print(plain(note), file=sys.stderr)
    raise typer.Exit(2 if unwritten else EXIT_STATUS[report.verdict])


def _written(path: Path, text: str, unwritten: list[str]) -> bool:
    """A file that cannot be written must not cost the user the verdict, or the other files."""
    try:
        output.write_whole(path, text)
    except OSError as error:
        unwritten.append("fourteen: " + say("cannot write {path}: {cause}", path=path, cause=system_error(error)))
        return False
    return True


def _request(text: str, chosen: list["Tables"]) -> "Request":
    from fourteen import FourteenError
    from fourteen_kit.check.requests import read_request
    from fourteen_kit.core.messages import MalformedError

    try:
        request = read_request(text)
    except MalformedError as error:
        raise FourteenError(
            say("--request: {error}. Copy one from a finding's rerun line, with its quotes", error=error)
        ) from None
    names = dict.fromkeys(tables.built_in for tables in chosen)
    if request["ruleset"] not in names:
        raise FourteenError(
            say(
                "--request: it is for {ruleset!r}, and this check is of {names}",
                ruleset=request["ruleset"][:40],
                names=listed(names),
            )
        )
    return request


def _shard(text: str) -> "Shard":
    from fourteen import FourteenError
    from fourteen_kit.check.suite import Shard

    match = re.fullmatch("([0-9]{1,6})/([0-9]{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise FourteenError(
            say("--shard cannot be {text!r}; write I/N with I from 1 to N, such as 2/4", text=text[:40])
        )
    return Shard(int(match[1]), int(match[2]))
