"""`fourteen diff`"""

from typing import Annotated

import typer

from fourteen_cli import flags, output

_SIDE = "A built-in rule set, a named table, a rule file, a spec folder or a git revision."


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help=_SIDE)],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The same. `fourteen diff HEAD spec/` shows your edits.")],
    rules: Annotated[
        list[str] | None, typer.Option("--rules", metavar="NAME|FILE", help="Compare only this rule set. Repeatable.")
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change an option of NEW. Repeatable.")
    ] = None,
    effect: Annotated[bool, typer.Option("--effect", help="Measure what the change does to the game.")] = False,
    games: Annotated[
        int, typer.Option(min=30, max=1_000_000, metavar="N", help="Hands of cards for each side, with --effect.")
    ] = 1000,
    seed: flags.Seed = flags.DEFAULT_SEED,
    lang: flags.Lang = "en",
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown, for a pull request.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Show what an edit to the rules changes, or how two variants differ."""
    from fourteen import FourteenError
    from fourteen_kit.diff.choice import chosen
    from fourteen_kit.diff.comparison import Comparison
    from fourteen_kit.diff.sides import pairings
    from fourteen_kit.reports.console import console
    from fourteen_kit.reports.diff import as_markdown, in_terminal

    flags.language(lang)
    if markdown and as_json:
        raise FourteenError("give either --markdown or --json")
    pairs = chosen(pairings(old, new, every=bool(rules)), rules or [], settings or [])
    with output.progress("positions") as tick:
        document = Comparison(seed, games if effect else 0, tick).run(pairs)
    if as_json:
        output.print_json(document)
    elif markdown:
        print(as_markdown(document, lang), end="")
    else:
        in_terminal(document, lang, console())
    raise typer.Exit(1 if document["changed"] or document["examples"] else 0)
