"""What a hand is worth, as rows that cite the rules. `score` shows them, and `play` at the end of a hand."""

from collections import Counter
from collections.abc import Callable, Sequence
from graphlib import TopologicalSorter

from fourteen import CardRules, Line, Score
from fourteen.engine import Hand, as_judged, book_of, count_points, settings_of
from fourteen_cli.table.screen import ITEM_INDENT, Rows
from fourteen_table.settling import completed_by, without_minimum
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice, signed

Names = Callable[[int], str]  # of the player at each seat
_DISCARDER = "pay/discarder"


def house_rows(voice: Voice) -> Rows:
    return [(voice("house-rules"), voice.title())] if book_of(voice.rules).extended else []


def points_rows(rules: CardRules, voice: Voice, hand: Hand) -> Rows:
    """The points that a hand holds so far, where the rules count any."""
    settings = settings_of(rules)
    if settings.deck.points is None:
        return []
    points = count_points(settings, hand)
    return [(voice("points"), voice("points-of", points=points, minimum=settings.minimum(hand.seat)))]


def judged_rows(rules: CardRules, notation: Notation, hand: Hand) -> Rows:
    """Where a hand is not judged as it looks: a deal that counts as a draw, or cards that need not pair."""
    voice, rows = notation.voice, []
    if as_judged(settings_of(rules), hand).source != hand.source:
        rows.append((voice("as-a-draw"), voice.rule("opening/hu-after-steal")))
    if pattern := completed_by(rules, hand):
        rows.append((voice("complete-by"), voice.rule(pattern)))
    return rows


def worth_rows(rules: CardRules, notation: Notation, score: Score, seat: int, name: Names) -> Rows:
    """Points, 番 and payments, each with the rules that make it up."""
    voice, rows = notation.voice, []
    if score.points is not None:
        rows += [(voice("points"), voice("points-of", points=score.points, minimum=settings_of(rules).minimum(seat)))]
        rows += _items(voice, score, "points")
    if score.win:
        rows += [(voice("fan"), str(score.fan) if score.fan else voice("no-fan")), *_items(voice, score, "fan")]
        paid = [voice("pays", payer=name(payer), amount=-net) for payer, net in enumerate(score.payments) if net < 0]
        paid.append(voice("receives", winner=name(seat), amount=score.payments[seat]))
        rows.append((voice("payment"), voice.listed(paid)))
        rows += _payment_items(voice, [line for line in score.lines if line.unit == "stakes"], name)
    return rows


def short_of_fan_rows(rules: CardRules, notation: Notation, hand: Hand) -> Rows:
    """For a hand that does not win: the 番 that it has, if more of them are all that it lacks."""
    voice, score = notation.voice, without_minimum(rules, hand)
    if not score.win:
        return []
    total = voice("fan-of", fan=score.fan, minimum=settings_of(rules).min_fan)
    return [(voice("fan"), total), *_items(voice, score, "fan")]


def quoted_once(voice: Voice, rows: Rows) -> Rows:
    """One pattern may complete a hand, waive its points and score. Its text is given the first time."""
    quoted, shortened = set(), []
    for label, text in rows:
        rule = text.rpartition(" [")[2].removesuffix("]")
        shortened.append(
            (label, text.replace(voice.rule(rule), voice("as-above", rule=rule)) if rule in quoted else text)
        )
        if rule in voice.rules.rules:
            quoted.add(rule)
    return shortened


def _items(voice: Voice, score: Score, unit: str) -> Rows:
    return [_item(signed(line.amount), voice.rule(line.rule)) for line in score.lines if line.unit == unit]


def _item(amount: str, text: str) -> tuple[str, str]:
    return "", f"{amount} ".ljust(ITEM_INDENT) + text


def _payment_items(voice: Voice, lines: Sequence[Line], name: Names) -> Rows:
    """What each rule adds to every loser's debt. Where that is not the same for all, the seats are named."""
    losers = {line.payer for line in lines}
    rows = []
    for rule in _in_order_applied(lines):
        added: Counter[int] = Counter()
        for line in lines:
            if line.rule == rule and line.payer is not None:
                added[line.payer] += line.amount
        if added.keys() == losers and len(amounts := set(added.values())) == 1:
            rows.append(_item(signed(*amounts), voice.rule(rule)))
        else:
            each = voice.listed(f"{name(payer)} {signed(amount)}" for payer, amount in sorted(added.items()))
            rows.append(_item("", voice("labelled", label=each, text=voice.rule(rule))))
    return rows


def _in_order_applied(lines: Sequence[Line]) -> list[str]:
    """The lines come loser by loser, and a rule that changes nothing for one of them has no line there."""
    debts = [line for line in lines if line.rule != _DISCARDER]
    order: TopologicalSorter[str] = TopologicalSorter()
    for index, line in enumerate(debts):
        order.add(line.rule, *(earlier.rule for earlier in debts[:index] if earlier.payer == line.payer))
    return [*order.static_order(), *([_DISCARDER] if len(debts) < len(lines) else [])]
