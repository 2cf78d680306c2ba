"""`fourteen audit`"""

import os
import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from fourteen_cli import flags, output
from fourteen_words import say, speak

_MOST_WORKERS = 4


def audit(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="One game a line, as moves or as events. - is standard input."),
    ],
    rules: flags.Rules = None,
    settings: flags.Settings = None,
    lang: flags.Lang = "en",
    as_json: flags.Json = False,
) -> None:
    """Check recorded games for illegal moves and wrong results."""
    from fourteen_kit.audit.audit import Audit
    from fourteen_kit.check.report import EXIT_STATUS
    from fourteen_kit.core.tables import choose
    from fourteen_kit.reports import audit as printing

    speak(flags.language(lang))
    job = Audit(files, choose(rules or [], settings or []), lang, min(os.cpu_count() or 1, _MOST_WORKERS))
    stdout = sys.stdout
    # On one screen, a progress line would be drawn over the findings.
    with nullcontext(lambda file: None) if stdout.isatty() else output.progress(say("games")) as tick:
        sys.stdout = stdout  # the progress line diverts it to the terminal
        (printing.as_json if as_json else printing.as_text)(job, job.run(tick))
    raise typer.Exit(EXIT_STATUS[job.verdict])
