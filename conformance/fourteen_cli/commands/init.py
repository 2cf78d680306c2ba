"""`fourteen init`"""

from pathlib import Path
from typing import Annotated

import typer

from fourteen_cli import flags
from fourteen_words import say, say_in, speak


def init(
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="java, go, typescript, javascript or python.")],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write. No file there is overwritten.")],
    lang: flags.Lang = "en",
) -> None:
    """Write a starter adapter that passes a first check."""
    from fourteen_kit.core.text import plain
    from fourteen_kit.reports.wording import with_language
    from fourteen_kit.starters import starter
    from fourteen_kit.starters.languages import LANGUAGES

    speak(flags.language(lang))
    name = flags.one_of(say_in("programming", "language"), language.lower(), tuple(LANGUAGES))
    texts = starter.files(name)
    starter.write(folder, texts)
    wrote = say(
        "Wrote {count} files in {folder}. For a first verdict, run this there:", count=len(texts), folder=folder
    )
    print(plain(wrote), end="\n\n")
    for command in starter.commands(name):
        print(f"  {with_language(command)}")
    then = say(
        "Then connect your engine in {file}. README.md says how, in English and Chinese.", file=next(iter(texts))
    )
    print(f"\n{plain(then)}")
