"""`fourteen odds`"""

from typing import Annotated

import typer

from fourteen_cli import flags, output


def odds(
    sources: Annotated[
        list[str] | None,
        typer.Option("--rules", metavar="NAME|FILE", help="A table or a house-rule file for dice. [default: quatorze]"),
    ] = None,
    settings: flags.Settings = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The table size, where house rules depend on it.")
    ] = None,
    target: Annotated[int | None, typer.Option(metavar="N", help="The position's target. [default: the first]")] = None,
    stage: Annotated[str | None, typer.Option(metavar="NAME", help="Its stage: main, etouffee or double.")] = None,
    kept: Annotated[str, typer.Option(metavar="DICE", help='The dice already kept, as in "1 2".')] = "",
    thrown: Annotated[str, typer.Option(metavar="DICE", help="The dice just thrown, to choose a keep from.")] = "",
    saved: Annotated[int | None, typer.Option(min=0, max=100, metavar="N", help="The saved throws in hand.")] = None,
    simulate: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Also play each stage N times through the reference.")
    ] = None,
    seed: flags.Seed = flags.DEFAULT_SEED,
    lang: flags.Lang = "en",
    as_json: flags.Json = False,
) -> None:
    """Solve a turn of Le Quatorze exactly, or find the best keep in a position."""
    from fourteen import DiceRules
    from fourteen.engine import odds as exact
    from fourteen_cli.table import odds_page
    from fourteen_cli.table.chosen_rules import voice_for
    from fourteen_cli.table.screen import Screen

    voice = voice_for(sources or ["quatorze"], settings or [], players, lang)
    rules = voice.rules
    if not isinstance(rules, DiceRules):
        raise voice.error("needs-dice", name=rules.name)
    position = odds_page.read_position(rules, voice, stage, target, saved or 0, kept, thrown)
    document = exact.chances(rules) | odds_page.later_stages(rules)
    if stage or kept or thrown or target is not None or saved is not None:
        document["position"] = odds_page.advised(rules, position)
    if simulate:
        document["simulation"] = odds_page.simulated(rules, position, simulate, seed)
    if as_json:
        output.print_json(document)
    else:
        odds_page.show(Screen(), rules, voice, document)
