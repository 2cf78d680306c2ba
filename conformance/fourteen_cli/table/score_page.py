"""A settled hand, as rows for a person and as JSON."""

from collections.abc import Callable, Iterable
from typing import Any

from fourteen import CardRules, Score
from fourteen.engine import Cards, Hand, as_judged, settings_of, why_unreachable
from fourteen_cli.table.screen import Rows, Screen
from fourteen_cli.table.worth_rows import house_rows, judged_rows, quoted_once, short_of_fan_rows, worth_rows
from fourteen_kit.core.request import reads
from fourteen_table.settling import completed_by, completions, judge, pairs_and_singles, waits
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice

Named = Callable[[Iterable[str]], list[str]]  # cards as they are to be shown


def document(rules: CardRules, hand: Hand, voice: Voice) -> dict[str, Any]:
    """The fields of a `hand` reply, and the reasons for them."""
    groups, singles = _arranged(rules, hand)
    layout: dict[str, Any] = {"groups": groups, "unpaired": singles, "aside": hand.aside}
    if len(hand.cards) % 2:
        score = Score(False, "group/count")
        layout["waits"] = waits(rules, hand)
    else:
        score = judge(rules, hand)
        if pattern := completed_by(rules, hand):
            layout["completed_by"] = pattern
    if found := why_unreachable(settings_of(rules), hand, strictly=True):
        layout["unreachable"] = {"rule": found.rule, "reason": voice.unreachable(found)}
    return {
        "win": score.win,
        **({} if score.points is None else {"points": score.points}),
        **({"fan": score.fan, "payments": score.payments} if score.win else {}),
        **layout,
        "rule": score.rule,
        "reason": rules.rules[score.rule].text(voice.lang),
        "lines": [line._asdict() for line in score.lines],
    }


def _arranged(rules: CardRules, hand: Hand) -> tuple[list[Cards], Cards]:
    """The groups, and the cards that are in none."""
    if len(hand.cards) % 2 == 0 and completed_by(rules, hand):
        return list(judge(rules, hand).groups), ()
    pairs, singles = pairs_and_singles(rules, hand.cards)
    return [*hand.melds, *pairs], singles


def show(screen: Screen, rules: CardRules, notation: Notation, hand: Hand, *, ranks_only: bool) -> None:
    """With `ranks_only`, the suits that were made up for bare ranks stay out of sight."""
    voice = notation.voice

    def named(cards: Iterable[str]) -> list[str]:
        return [notation.deck.kind.get(card, card) if ranks_only else card for card in cards]

    groups, singles = _arranged(rules, hand)
    rows = [
        (voice("taken-as"), _circumstances(rules, notation, hand, named)),
        (voice("groups"), notation.groups(map(named, groups))),
        (voice("unpaired"), notation.row(named(singles))),
        (voice("aside"), notation.row(hand.aside)),
    ]
    if len(hand.cards) % 2:
        found = {named([each.winning_card])[0]: each for each in completions(rules, hand)}
        win = bool(waits(rules, hand))
        verdict = "score-waits" if win else "score-no-waits"
        rows += _waits(rules, notation, found)
        if not found and len(singles) == 1:
            rows.append((voice("why"), voice("none-left", card=notation.row(named(singles)))))
        elif not found:
            rows.append((voice("why"), voice.rule("bao/ready")))
    else:
        score = judge(rules, hand)
        win, verdict = score.win, "score-wins" if score.win else "score-loses"
        rows += [*judged_rows(rules, notation, hand), (voice("why"), voice.rule(score.rule))]
        rows += worth_rows(rules, notation, score, hand.seat, voice.seat)
        if not win:
            rows += short_of_fan_rows(rules, notation, hand)
    if obstacle := why_unreachable(settings_of(rules), hand, strictly=True):
        screen.say(voice("cannot-arise"), "bold yellow")
        screen.rows([(voice("why"), voice.unreachable(obstacle))])
        screen.say(voice("if-it-could"))
    screen.say(voice(verdict), "bold green" if win else "bold red")
    screen.rows(quoted_once(voice, rows) + house_rows(voice))


def _circumstances(rules: CardRules, notation: Notation, hand: Hand, named: Named) -> str:
    voice, settings = notation.voice, settings_of(rules)
    source = voice(f"source-{hand.source}")
    parts = [voice("table-of", players=rules.players), voice.seat(hand.seat)]
    parts.append(source if hand.source in ("deal", "draw") else voice.seat(hand.shown_by, "shown-by", source=source))
    has_winning_card = len(hand.cards) % 2 == 0 and as_judged(settings, hand).source != "deal"
    if hand.card or (has_winning_card and reads(settings, "odd-colour")):
        parts.append(voice("winning-card", card=notation.row(named([hand.winning_card]))))
    if hand.last:
        parts.append(voice("last-card"))
    if hand.declared:
        parts.append(voice("declared"))
    parts += [voice.seat(seat, "has-declared") for seat in sorted(hand.declarers)]
    parts += [voice("noted", text=voice("piao"), note=voice.seat(seat)) for seat in sorted(hand.piao)]
    return voice.listed(parts)


def _waits(rules: CardRules, notation: Notation, found: dict[str, Hand]) -> Rows:
    """One row for the cards that come to the same thing, then what completes them, and why some fail."""
    voice = notation.voice
    alike: dict[tuple[bool, str], list[str]] = {}
    explained: Rows = []
    for card, hand in found.items():
        score, worth = judge(rules, hand), []
        if score.points is not None:
            worth.append(voice("worth-points", points=score.points))
        if score.win:
            worth.append(voice("worth-fan", fan=score.fan))
        if cited := completed_by(rules, hand) if score.win else score.rule:
            worth.append(f"[{cited}]")
        explained += judged_rows(rules, notation, hand)
        if not score.win:
            explained.append((voice("why"), voice.rule(score.rule)))
        alike.setdefault((not score.win, voice.listed(worth)), []).append(card)
    rows = []
    for (fails, text), cards in sorted(alike.items(), key=lambda item: item[0][0]):
        row = voice("noted", text=notation.row(cards), note=text) if text else notation.row(cards)
        rows.append((voice("fails-with" if fails else "wins-with"), row))
    return rows + list(dict.fromkeys(explained))
