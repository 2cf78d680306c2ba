"""`fourteen docs`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from fourteen_cli import flags, output


def docs(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write. It is made if need be.")],
    sources: flags.Rules = None,
    settings: flags.Settings = None,
    lang: Annotated[
        str | None, typer.Option("--lang", metavar="en|fr|zh", help="Write one language, not all three.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Write a printable rule sheet, and the rules in full, as HTML. For house rules too."""
    from fourteen import FourteenError
    from fourteen.engine import LANGUAGES
    from fourteen_docs import sheet
    from fourteen_kit.core.tables import choose
    from fourteen_kit.core.text import plain

    pages: dict[Path, str] = {}
    for tables in choose(sources or [], settings or []):
        name = re.sub(r"[^\w-]+", "-", tables.book.name)[:50].strip("-") or "house"
        for language in LANGUAGES if lang is None else [flags.language(lang)]:
            for kind, html in sheet.documents(tables, language).items():
                path = folder / f"{name}-{kind}.{language}.html"
                if pages.setdefault(path, html) != html:
                    raise FourteenError(f"two rule sets are both called {name}; give one another `name:`")
    try:
        for path in pages:
            if path.is_symlink() or (path.exists() and not _starts_with(path, sheet.SIGNATURE.encode())):
                raise FourteenError(f"{path} was not written by `fourteen docs`; move it, or choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
        for path, html in pages.items():
            output.write_whole(path, html)
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise FourteenError(f"cannot write to {folder}: {reason}") from None
    if as_json:
        output.print_json({"files": [str(path) for path in pages]})
    else:
        print("\n".join(plain(str(path)) for path in pages))


def _starts_with(path: Path, signature: bytes) -> bool:
    return path.is_file() and path.read_bytes().startswith(signature)
