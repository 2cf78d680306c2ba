"""`fourteen play`"""

import random
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from fourteen.engine import book_of
from fourteen_cli import flags

_INTERRUPTED = 130


def play(
    sources: Annotated[
        list[str] | None,
        typer.Option(
            "--rules", metavar="NAME|FILE", help="A rule set, a named table or a house-rule file. [default: quatorze]"
        ),
    ] = None,
    settings: flags.Settings = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The table size. [default: 2 at dice, 4 at cards]")
    ] = None,
    humans: Annotated[
        int, typer.Option(min=0, metavar="N", help="How many people share the keyboard. The computer plays the rest.")
    ] = 1,
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Play this many hands or games, without asking after each.")
    ] = None,
    path: Annotated[
        Path | None,
        typer.Option(
            "--record", metavar="FILE", help="Add the games to this file. [default: fourteen-DATE-TIME.jsonl]"
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Fixes the deals and throws. [default: a new one]")
    ] = None,
    lang: flags.Lang = "en",
) -> None:
    """Play in the terminal, against the computer or passing the keyboard round."""
    from fourteen import DiceRules
    from fourteen_cli.table.card_sitting import CardSitting
    from fourteen_cli.table.chosen_rules import voice_for
    from fourteen_cli.table.dice_sitting import DiceSitting
    from fourteen_cli.table.record import RecordFile, new_path
    from fourteen_kit.core import shell

    voice = voice_for(sources or ["quatorze"], settings or [], players, lang)
    if humans > voice.rules.players:
        raise voice.error("too-many-humans", humans=humans, players=voice.rules.players)
    seed = random.randrange(1_000_000) if seed is None else seed
    status = 0
    with nullcontext(path) if path else new_path() as chosen:
        record = RecordFile(chosen, voice)
        sitting = (DiceSitting if isinstance(voice.rules, DiceRules) else CardSitting)(voice, humans, seed, record)
        try:
            sitting.run(games)
        except EOFError:
            pass
        except KeyboardInterrupt:
            status = _INTERRUPTED
    sitting.screen.say()
    if record.saved:
        # A record names the built-in rule set and its options. The rest of a house-rule file must be given again.
        audit = ["fourteen", "audit"]
        if book_of(voice.rules).extended:
            audit += [f"--rules={each}" for each in sources or ()]
            audit += [f"--set={each}" for each in settings or ()]
        audit.append(str(record.path))
        sitting.screen.say(voice("record-saved", path=record.path))
        sitting.screen.verbatim("  " + shell.join(audit))
    raise typer.Exit(status)
