"""A hand of cards in words: what has happened and how the table stands, as one seat may know it."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from fourteen import CardGame, CardRules
from fourteen.engine import DEALER, Hand, count_points, settings_of
from fourteen_cli.table.screen import Rows
from fourteen_table.settling import pairs_and_singles
from fourteen_table.typed_cards import Notation
from fourteen_table.view import View
from fourteen_table.voice import spaced

Names = Callable[[int], str]  # of the player at each seat


class Event(NamedTuple):
    public: str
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
        elif event == "source":
            yield Event(voice("wins-hand", who=name(seat), source=voice(f"source-{args[0]}")))
        elif event == "void":
            yield Event(voice.rule(rule))


def table_rows(rules: CardRules, notation: Notation, name: Names, seen: View) -> Rows:
    voice, settings = notation.voice, settings_of(rules)
    rows = []
    for seat, size in enumerate(seen.hand_sizes):
        marks = {voice("dealer"): seat == DEALER, "小家": seat == settings.small_hand_seat}
        marks |= {"漂": seat in seen.piao, voice("declared"): seat in seen.declared}
        parts = [voice("concealed", count=size), *(mark for mark, holds in marks.items() if holds)]
        aside = voice("labelled", label=voice("aside").lower(), text=notation.row(seen.aside[seat]))
        laid = [notation.groups(seen.melds[seat]), aside if seen.aside[seat] else ""]
        rows.append((name(seat), "  ".join(filter(None, [voice.listed(parts), *laid]))))
    pairs, singles = pairs_and_singles(rules, seen.hand)
    rows += [
        (voice("stock"), str(seen.stock)),
        (voice("dead"), notation.row(seen.dead)),
        (voice("your-hand"), spaced([notation.groups(pairs), notation.row(singles)]).strip()),
    ]
    if settings.deck.points is not None:
        rows.append(
            (voice("points"), voice("points-of", points=_points(rules, seen), minimum=settings.minimum(seen.seat)))
        )
    if seen.offer:
        how = "discarded-by" if seen.is_discard else "flipped-by"
        rows.append((voice("on-offer"), voice(how, card=notation.show(seen.offer), who=name(seen.shown_by))))
    return rows


def _points(rules: CardRules, seen: View) -> int:
    seat = seen.seat
    hand = Hand(seat, seen.hand, seen.melds[seat], seen.aside[seat], "flip", seat, False, frozenset())
    return count_points(settings_of(rules), hand)
