"""`fourteen init`"""

from pathlib import Path
from typing import Annotated

import typer

from fourteen_cli import flags


def init(
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="java, go, typescript, javascript or python.")],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write. No file there is overwritten.")],
) -> None:
    """Write a starter adapter that passes a first check."""
    from fourteen_kit.core.text import plain
    from fourteen_kit.starters import starter
    from fourteen_kit.starters.languages import LANGUAGES

    name = flags.one_of("language", language.lower(), tuple(LANGUAGES))
    texts = starter.files(name)
    starter.write(folder, texts)
    print(plain(f"Wrote {len(texts)} files in {folder}. For a first verdict, run this there:"), end="\n\n")
    for command in starter.commands(name):
        print(f"  {command}")
    print(f"\nThen connect your engine in {next(iter(texts))}. README.md says how, in English and Chinese.")
