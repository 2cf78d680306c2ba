"""`fourteen vectors`"""

from pathlib import Path
from typing import Annotated, cast

import typer

from fourteen_cli import flags, output


def vectors(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write. Other files there are kept.")],
    rules: flags.Rules = None,
    settings: flags.Settings = None,
    effort: Annotated[
        str,
        typer.Option(metavar="quick|default|deep", help="The examples alone; generated cases too; or whole spaces."),
    ] = "default",
    seed: flags.Seed = flags.DEFAULT_SEED,
    as_json: flags.Json = False,
) -> None:
    """Export the specs, the schemas and the cases as JSON."""
    from fourteen_kit.check.suite import Effort, Selection
    from fourteen_kit.core.tables import choose
    from fourteen_kit.core.text import plain
    from fourteen_kit.export.vectors import export

    selection = Selection(cast(Effort, flags.one_of("effort", effort, ("quick", "default", "deep"))), seed)
    with output.progress() as tick:
        index = export(folder, choose(rules or [], settings or []), selection, tick)
    if as_json:
        output.print_json(index)
        return
    for each in index["rulesets"]:
        counts = {"superseded by these rules": len(each["superseded"]), "that no request can carry": each["left_out"]}
        without = "".join(f"; without {count} {what}" for what, count in counts.items() if count)
        cases = f"{each['examples']:,} examples{without and f' ({without[2:]})'}, {each['generated']:,} generated cases"
        too_large = f", and not the {each['too_large']:,} that would pay more than 2^53" if each["too_large"] else ""
        print(plain(f"{folder / each['cases']}: {cases}{too_large}"))
    print(plain(f"{folder / 'index.json'} lists these, the specs and the schemas."))
