"""The entry point. Each command imports what it needs when it runs, which keeps `--help` quick."""

import gc
import os
import signal
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from fourteen_cli import commands, streams
from fourteen_words import labelled, say, system_error

app = typer.Typer(
    help="Exact rules and a conformance kit for Le Quatorze and 斗十四.",
    epilog="Exit status: 0 when all is well, 1 for differences or findings, 2 when the job could not be done.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _module in iter_modules(commands.__path__):
    app.command()(getattr(import_module(f"{commands.__name__}.{_module.name}"), _module.name))


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"fourteen {version('fourteen')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    gc.set_threshold(50_000)  # games make many short-lived tuples, and no cycles worth hunting so often
    sys.set_int_max_str_digits(100_000)  # house rules may pay a number that is longer than Python prints by default
    # As an exception, a signal unwinds the stack, and so stops the adapter too.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    streams.install()
    try:
        try:
            app(prog_name="fourteen")
        finally:
            sys.stdout.flush()  # here a full disk can still be reported
    except Exception as error:
        if os.environ.get("FOURTEEN_TRACEBACK"):
            raise
        print(f"fourteen: {_explain(error)}", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()  # or Python spends a tenth of a second on a last collection


def _explain(error: Exception) -> str:
    from fourteen import FourteenError
    from fourteen_kit.core.text import plain

    if isinstance(error, FourteenError):
        return plain(error)
    if isinstance(error, OSError) and error.strerror:
        return plain(labelled(error.filename, system_error(error)) if error.filename else system_error(error))
    cause = f"{type(error).__name__}: {error}"
    return plain(
        say("internal error, {cause}. Set FOURTEEN_TRACEBACK=1 to see where, and please report it", cause=cause)
    )
