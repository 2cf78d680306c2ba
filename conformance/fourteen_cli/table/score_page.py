"""A settled hand, as rows for a person and as JSON."""

from collections.abc import Callable, Iterable
from typing import Any

from fourteen import CardRules, Score
from fourteen.engine import Hand, settings_of
from fourteen_cli.table.screen import ITEM_INDENT, Rows, Screen
from fourteen_table.settling import completions, judge, pairs_and_singles
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import signed


def document(rules: CardRules, hand: Hand, lang: str) -> dict[str, Any]:
    """The fields of a `hand` reply, and the reasons for them."""
    pairs, singles = pairs_and_singles(rules, hand.cards)
    layout: dict[str, Any] = {"groups": [*hand.melds, *pairs], "unpaired": singles, "aside": hand.aside}
    if len(hand.cards) % 2:
        score = Score(False, "group/count")
        layout["waits"] = [card for card, found in completions(rules, hand).items() if found.win]
    else:
        score = judge(rules, hand)
    return {
        "win": score.win,
        **({} if score.points is None else {"points": score.points}),
        **({"fan": score.fan, "payments": score.payments} if score.win else {}),
        **layout,
        "rule": score.rule,
        "reason": rules.rules[score.rule].text(lang),
        "lines": [line._asdict() for line in score.lines],
    }


def show(screen: Screen, rules: CardRules, notation: Notation, hand: Hand, *, ranks_only: bool) -> None:
    """With `ranks_only`, the suits that were made up for bare ranks stay out of sight."""
    voice = notation.voice

    def named(cards: Iterable[str]) -> list[str]:
        return [notation.deck.kind.get(card, card) if ranks_only else card for card in cards]

    pairs, singles = pairs_and_singles(rules, hand.cards)
    rows = [
        (voice("taken-as"), _circumstances(rules, notation, hand)),
        (voice("groups"), notation.groups(map(named, (*hand.melds, *pairs)))),
        (voice("unpaired"), notation.row(named(singles))),
        (voice("aside"), notation.row(hand.aside)),
    ]
    if len(hand.cards) % 2:
        found = {named([card])[0]: score for card, score in completions(rules, hand).items()}
        win = any(score.win for score in found.values())
        verdict = "score-waits" if win else "score-no-waits"
        rows += _waits(notation, found)
        if not found and len(singles) == 1:
            rows.append((voice("why"), voice("none-left", card=notation.row(named(singles)))))
        elif not found:
            rows.append((voice("why"), voice.rule("bao/ready")))
    else:
        score = judge(rules, hand)
        win, verdict = score.win, "score-wins" if score.win else "score-loses"
        rows.append((voice("why"), voice.rule(score.rule)))
        rows += worth_rows(rules, notation, score, hand.seat, lambda seat: voice("seat", seat=seat))
    screen.say(voice(verdict), "bold green" if win else "bold red")
    screen.rows(rows)


def _circumstances(rules: CardRules, notation: Notation, hand: Hand) -> str:
    voice = notation.voice
    source = voice(f"source-{hand.source}")
    parts = [voice("table-of", players=rules.players), voice("seat", seat=hand.seat)]
    parts.append(source if hand.source in ("deal", "draw") else voice("shown-by", source=source, seat=hand.shown_by))
    if hand.declared:
        parts.append(voice("declared"))
    parts += [voice("noted", text="漂", note=voice("seat", seat=seat)) for seat in sorted(hand.piao)]
    return voice.listed(parts)


def _waits(notation: Notation, found: dict[str, Score]) -> Rows:
    """One row for the cards that come to the same thing, and then why the others fail."""
    voice = notation.voice
    alike: dict[tuple[bool, str], list[str]] = {}
    for card, score in found.items():
        worth = []
        if score.points is not None:
            worth.append(voice("worth-points", points=score.points))
        if score.win:
            worth.append(voice("worth-fan", fan=score.fan))
        alike.setdefault((not score.win, voice.listed(worth)), []).append(card)
    rows = []
    for (fails, text), cards in sorted(alike.items(), key=lambda item: item[0][0]):
        row = voice("noted", text=notation.row(cards), note=text) if text else notation.row(cards)
        rows.append((voice("fails-with" if fails else "wins-with"), row))
    reasons = dict.fromkeys(score.rule for score in found.values() if not score.win)
    return rows + [(voice("why"), voice.rule(rule)) for rule in reasons]


def worth_rows(rules: CardRules, notation: Notation, score: Score, seat: int, name: Callable[[int], str]) -> Rows:
    """Points, 番 and payments, each with the rules that make it up."""
    voice = notation.voice

    def items(unit: str) -> Rows:
        lines = (line for line in score.lines if line.unit == unit)
        return [("", f"{signed(line.amount)} ".ljust(ITEM_INDENT) + voice.rule(line.rule)) for line in lines]

    rows = []
    if score.points is not None:
        rows += [(voice("points"), voice("points-of", points=score.points, minimum=settings_of(rules).minimum(seat)))]
        rows += items("points")
    if score.win:
        rows += [(voice("fan"), str(score.fan) if score.fan else voice("no-fan")), *items("fan")]
        paid = [voice("pays", payer=name(payer), amount=-net) for payer, net in enumerate(score.payments) if net < 0]
        paid.append(voice("receives", winner=name(seat), amount=score.payments[seat]))
        rows.append((voice("payment"), voice.listed(paid)))
        cited = dict.fromkeys(line.rule for line in score.lines if line.unit == "stakes")
        rows += [("", " " * ITEM_INDENT + voice.rule(rule)) for rule in cited]
    return rows
