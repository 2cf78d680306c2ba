"""`fourteen score`"""

from typing import Annotated, Any

import typer

from fourteen_cli import flags, output


def score(
    cards: Annotated[
        list[str], typer.Argument(metavar="CARDS", help="The concealed cards, as in 8S, ♠8, 黑桃8, 4-4, 44 or 人牌.")
    ],
    sources: Annotated[
        list[str] | None,
        typer.Option("--rules", metavar="NAME|FILE", help="A card game, a named table or a house-rule file."),
    ] = None,
    settings: flags.Settings = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="The table size. [default: 4]")] = None,
    melds: Annotated[
        list[str] | None, typer.Option("--meld", metavar="CARDS", help="A meld on the table. Repeatable.")
    ] = None,
    aside: Annotated[list[str] | None, typer.Option(metavar="CARDS", help="Special cards laid aside.")] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="The winner's seat; the dealer's is 0. [default: 1]")
    ] = None,
    source: Annotated[
        str, typer.Option(metavar="NAME", help="deal, draw, first-discard, discard, first-flip or flip.")
    ] = "flip",
    shown_by: Annotated[
        int | None, typer.Option("--from", metavar="N", help="The seat that flipped or discarded the winning card.")
    ] = None,
    bao: Annotated[bool, typer.Option("--bao", help="The winner had declared 报.")] = False,
    declared: Annotated[
        list[int] | None, typer.Option(metavar="N", help="A loser who had declared 报. Repeatable.")
    ] = None,
    card: Annotated[
        str, typer.Option("--card", metavar="CARD", help="The winning card. [default: the last of CARDS]")
    ] = "",
    last: Annotated[bool, typer.Option("--last", help="The winning card was the last of the stock.")] = False,
    piao: Annotated[list[int] | None, typer.Option(metavar="N", help="A seat that chose 漂. Repeatable.")] = None,
    lang: flags.Lang = "en",
    as_json: flags.Json = False,
) -> None:
    """Settle a hand of cards, or list what a waiting hand would win with."""
    from fourteen import CardRules
    from fourteen.engine import SOURCES
    from fourteen_cli.table import score_page
    from fourteen_cli.table.chosen_rules import voice_for
    from fourteen_cli.table.screen import Screen
    from fourteen_table.settling import Circumstances, read_hand
    from fourteen_table.typed_cards import Notation

    voice = voice_for(sources or [], settings or [], players, lang)
    rules = voice.rules
    if not isinstance(rules, CardRules):
        raise voice.error("needs-cards", name=rules.name)
    known: Any = flags.one_of("source", source, SOURCES)
    notation, typed, melds = Notation(rules, voice), " ".join(cards), melds or []
    given = Circumstances(known, seat, shown_by, bao, frozenset(piao or ()), card, last, frozenset(declared or ()))
    hand = read_hand(rules, notation, typed, melds, " ".join(aside or ()), given)
    if as_json:
        output.print_json(score_page.document(rules, hand, voice))
    else:
        ranks_only = not set(notation.read(" ".join([typed, *melds]))).issubset(rules.deck)
        score_page.show(Screen(), rules, notation, hand, ranks_only=ranks_only)
