"""A hand of cards in words: what has happened and how the table stands, as one seat may know it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rich.cells import cell_len

from fourteen import CardGame, CardRules
from fourteen.engine import DEALER, Cards, View, settings_of, state_of
from fourteen_cli.table.screen import Rows
from fourteen_cli.table.worth_rows import Names, house_rows, judged_rows, points_rows, quoted_once, worth_rows
from fourteen_table.settling import pairs_and_singles
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import signed, spaced

_LABELS = 18  # the columns that the longest label of a row takes


class Event(NamedTuple):
    public: str  # empty if the others learn nothing
    seat: int | None = None
    private: str = ""

    def told_to(self, seat: int | None) -> str:
        return self.private if self.private and seat == self.seat else self.public


def events(
    notation: Notation, name: Names, offer: str | None, move: Mapping[int, str], after: CardGame
) -> Iterator[Event]:
    """A move and what followed. A pass is never told: it would show that the seat had something to claim."""
    voice = notation.voice
    outclaimed = {step.seat: step.rule for step in reversed(after.steps) if step.event == "outclaimed"}
    for seat, action in sorted(move.items(), key=lambda item: item[0] not in outclaimed):
        verb, *cards = action.split()
        if seat in outclaimed:
            yield Event(
                voice("outclaimed", who=name(seat), verb=voice(f"verb-{verb}"), rule=voice.rule(outclaimed[seat]))
            )
        elif verb not in ("pass", "hu", "draw", "flip"):
            yield Event(voice(f"did-{verb}", who=name(seat), cards=notation.row([*cards, *filter(None, [offer])])))
    for rule, seat, event, args in after.steps:
        if event in ("flip", "aside", "draw"):
            text = voice(f"step-{event}", who=name(seat), cards=notation.row(args))
            yield Event(voice("draws-unseen", who=name(seat)), seat, text) if event == "draw" else Event(text)
        elif event == "source" and state_of(after).robbing:
            yield Event(voice("robs", who=name(seat)))
        elif event == "source":
            yield Event(voice("wins-hand", who=name(seat), source=voice(f"source-{args[0]}")))
        elif event == "void":
            yield Event(voice.rule(rule))
        elif event == "pays":
            yield Event(voice("pays-ready", who=name(seat), ready=name(int(args[0])), amount=args[1]))
        elif event in ("declarations", "may-be-robbed"):
            yield Event(f"{voice(f'step-{event}', cards=notation.row(args))} [{rule}]")
        elif event in ("passed-win", "passed-kind") and not after.winners:
            kinds = notation.row(notation.deck.kind[card] for card in args)
            yield Event("", seat, f"{voice(event, kinds=kinds)} [{rule}]")


def table_rows(rules: CardRules, notation: Notation, name: Names, seen: View, width: int) -> Rows:
    voice, settings = notation.voice, settings_of(rules)
    rows = house_rows(voice)
    for seat, size in enumerate(seen.hand_sizes):
        marks = {voice("dealer"): seat == DEALER, voice("small-hand"): seat == settings.small_hand_seat}
        marks |= {voice("piao"): seat in seen.piao, voice("declared"): seat in seen.declared}
        parts = [voice("concealed", count=size), *(mark for mark, holds in marks.items() if holds)]
        aside = voice("labelled", label=voice("aside").lower(), text=notation.row(seen.aside[seat]))
        laid = [notation.groups(seen.melds[seat]), aside if seen.aside[seat] else ""]
        rows.append((name(seat), "  ".join(filter(None, [voice.listed(parts), *laid]))))
    pairs, singles = pairs_and_singles(rules, seen.hand)
    rows += [(voice("stock"), str(seen.stock)), (voice("dead"), notation.row(seen.dead))]
    if notation.is_long:
        rows += _long_hand_rows(notation, [*pairs, *((card,) for card in singles)], width - _LABELS)
    else:
        rows.append((voice("your-hand"), spaced([notation.groups(pairs), notation.row(singles)]).strip()))
    rows += points_rows(rules, voice, seen.holding())
    if seen.offer:
        how = "added-by" if seen.robbing else "discarded-by" if seen.is_discard else "flipped-by"
        card = notation.show(seen.offer)
        if notation.is_long:
            figures = (f"{label} {by_card[seen.offer]}" for label, by_card in _figures(notation).items())
            card = voice("noted", text=card, note=voice.listed(figures))
        rows.append((voice("on-offer"), voice(how, card=card, who=name(seen.shown_by))))
    notes = {
        "round-steals": seen.round == "steals",
        "round-declarations": seen.round == "declarations",
        "must-win": [action.verb for action in seen.actions] == ["hu"],
        "passed-win": seen.passed_win,
        "passed-kind": seen.passed_kinds,
    }
    kinds = notation.row(seen.passed_kinds)
    return rows + [(voice("note"), voice(note, kinds=kinds)) for note, holds in notes.items() if holds]


def _figures(notation: Notation) -> dict[str, dict[str, int]]:
    """What a learner cannot read off a long card, under its label."""
    deck, voice = notation.deck, notation.voice
    return {voice("card-value"): deck.value} | ({voice("card-points"): deck.points} if deck.points else {})


def _long_hand_rows(notation: Notation, groups: list[Cards], room: int) -> Rows:
    """Each card stands over its value and its points. A hand too wide for that goes on below."""

    def shown(line: list[Cards]) -> str:
        return spaced(notation.groups([group]) if len(group) > 1 else notation.row(group) for group in line)

    def under(group: Cards, by_card: dict[str, int]) -> str:
        cells = spaced(f" {by_card.get(card, '')}".ljust(cell_len(notation.show(card))) for card in group)
        return f" {cells} " if len(group) > 1 else cells

    lines: list[list[Cards]] = []
    for group in groups:
        if lines and cell_len(shown([*lines[-1], group])) <= room:
            lines[-1].append(group)
        else:
            lines.append([group])
    rows = []
    for line in lines:
        rows.append((notation.voice("your-hand"), shown(line)))
        for label, by_card in _figures(notation).items():
            rows.append((f"  {label}", spaced(under(group, by_card) for group in line).rstrip()))
    return rows


def ending_rows(notation: Notation, name: Names, game: CardGame) -> Rows:
    """Each winner's hand and what it is worth. After a void hand, the hands that were paid for being ready."""
    voice, rules, state = notation.voice, game.rules, state_of(game)
    several = len(game.winners) > 1
    rows = []
    for seat, score in game.winners.items():
        rows += [(voice("winner"), name(seat))] if several else []
        rows += [(voice("groups"), notation.groups(score.groups)), (voice("aside"), notation.row(game.aside[seat]))]
        rows += judged_rows(rules, notation, state.hand(seat)) + worth_rows(rules, notation, score, seat, name)
    paid = dict.fromkeys(int(step.args[0]) for step in game.steps if step.event == "pays")
    for seat in paid:
        waits = notation.row(game.waits(seat))
        cards = spaced([notation.groups(game.melds[seat]), notation.row(game.hands[seat])]).strip()
        rows.append((name(seat), voice("was-waiting", cards=cards, waits=waits)))
    if game.result and (several or paid):
        gains = (f"{name(seat)} {signed(gain)}" for seat, gain in enumerate(game.result.payments))
        rows.append((voice("this-hand"), voice.listed(gains)))
        rows += [(voice("why"), voice.rule("claim/one-winner"))] if several else []
    return quoted_once(voice, rows)
