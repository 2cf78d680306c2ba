"""`fourteen rules`"""

from typing import Annotated

import typer

from fourteen_cli import flags, output


def rules(
    what: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME|FILE|RULE-ID]", help="A rule set, a named table, a rule, a chapter or an option."
        ),
    ] = None,
    sources: flags.Rules = None,
    settings: flags.Settings = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The table size, where house rules depend on it.")
    ] = None,
    lang: flags.Lang = "en",
    as_json: flags.Json = False,
) -> None:
    """List the rule sets, or show one's options and rules, or one rule in full."""
    from fourteen_kit.lookup import listing
    from fourteen_kit.reports.lookup import show

    document = listing.look_up(what, sources or [], settings or [], players, flags.language(lang))
    if as_json:
        output.print_json(document)
    else:
        show(document)
