"""Cards and dice as people type them, and cards as they are shown."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from fourteen import CardRules
from fourteen.engine import JOKER, Card, Cards, settings_of, values_of
from fourteen_table.voice import Voice, spaced

_SUITS = {  # the first is the one shown
    "S": ("♠", "♤", "黑桃"),
    "H": ("♥", "♡", "❤", "红桃", "红心", "紅桃", "紅心"),
    "D": ("♦", "♢", "方块", "方片", "方塊"),
    "C": ("♣", "♧", "梅花", "草花"),
}
_RANKS = {"A": ("1",), "10": ("T",), "J": ("11",), "Q": ("12",), "K": ("13",)}
_JOKERS = (JOKER, "JK", "王", "大王", "小王", "鬼", "🃏")
_BY_COLOUR = {"all-one-colour", "odd-colour"}
_UNSEEN = re.compile("[\ufe0e\ufe0f\ufeff\u200b]")  # emoji selectors and marks that come with pasted text


def words(text: str) -> list[str]:
    """In upper case and half width, split at spaces and punctuation."""
    text = _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).upper()
    return re.findall(r"[^\s,;、。|+\[\]()]+", re.sub("[‐‑‒–—−]", "-", text))


def read_dice(text: str, faces: Sequence[str], voice: Voice) -> tuple[str, ...]:
    """`1 3 5`, or `135` where no face has two digits."""
    dice = tuple(die for word in words(text) for die in (word if len(faces) < 10 and word.isdecimal() else [word]))
    for die in dice:
        if die not in faces:
            raise voice.error("not-a-die", word=die[:20], faces=len(faces))
    return dice


class Notation:
    def __init__(self, rules: CardRules, voice: Voice) -> None:
        settings = settings_of(rules)
        self.deck, self.voice = settings.deck, voice
        self.names: dict[str, str] = values_of(rules).get("names", {})
        by_colour = any(_BY_COLOUR.intersection(pattern["when"]) for pattern in settings.patterns.values())
        self.suits_matter = by_colour or "counted_colour" in values_of(rules) or not settings.identical_sevens
        self._cards = {_key(spelt): card for card in self.deck.kind for spelt in self._spellings(card)}
        if self.deck.copies[JOKER]:
            self._cards |= dict.fromkeys(_JOKERS, JOKER)
        self._cards |= {_key(card): card for card in self.deck.kind}
        suited = {kind for card, kind in self.deck.kind.items() if card != kind}
        self._ranks = {_key(rank): kind for kind in suited for rank in (kind, *_RANKS.get(kind, ()))}
        # Cards may be run together, as in 黑桃8红桃6, unless they are mere digits.
        distinct = sorted((spelt for spelt in self._cards if not spelt.isdecimal()), key=len, reverse=True)
        self._run = re.compile("|".join(map(re.escape, distinct)))

    def _spellings(self, card: Card) -> list[str]:
        kind = self.deck.kind[card]
        if suit := card.removeprefix(kind):
            ranks, suits = (kind, *_RANKS.get(kind, ())), (suit, *_SUITS.get(suit, ()))
            return [spelt for rank in ranks for mark in suits for spelt in (rank + mark, mark + rank)]
        low, _, high = kind.partition("-")
        name = self.names.get(kind, kind)
        spellings = []
        if high:
            spellings += [joint.join(pair) for pair in ((low, high), (high, low)) for joint in ("-", "", ":", "/")]
        return [*spellings, name, name.removesuffix("牌"), kind + name]

    def read(self, text: str) -> list[str]:
        """Cards, among which a bare rank stays a rank."""
        found = []
        for word in words(text):
            if known := self._cards.get(word) or self._ranks.get(word):
                found.append(known)
            elif "".join(run := self._run.findall(word)) == word:
                found += [self._cards[spelt] for spelt in run]
            else:
                like = self.deck.ordinary[len(self.deck.ordinary) * 2 // 3]
                raise self.voice.error("not-a-card", word=word[:20], like=self.voice.listed(self._examples(like)))
        return found

    def _examples(self, card: Card) -> Iterable[str]:
        return dict.fromkeys([card, self.show(card), self.names.get(card, card)])

    def suited(self, groups: Sequence[Sequence[str]]) -> list[Cards]:
        """Gives each bare rank a suit that is free, and checks that the deck holds all these cards."""
        typed = Counter(card for group in groups for card in group)
        for card, count in typed.items():
            if card in self.deck.copies:
                copies = self.deck.copies[card]
            elif self.suits_matter:
                raise self.voice.error("needs-suit", rank=card, cards=spaced(self.of_rank(card)))
            else:
                count += sum(typed[each] for each in self.of_rank(card))
                copies = sum(self.deck.copies[each] for each in self.of_rank(card))
            if count > copies:
                name = self.show(card)
                name = name if card in name else f"{card} ({name})"
                raise self.voice.error("too-many-copies", card=name, count=count, copies=copies)
        free = self.deck.copies - typed

        def take(rank: str) -> Card:
            card = next(card for card in self.of_rank(rank) if free[card])
            free[card] -= 1
            return card

        return [tuple(card if card in self.deck.copies else take(card) for card in group) for group in groups]

    def held(self, typed: Sequence[str], hand: Cards) -> list[str]:
        """A bare rank means the card of that rank in the hand."""
        free = Counter(hand) - Counter(typed)
        cards = []
        for card in typed:
            if card not in self.deck.copies:
                held = [each for each in self.of_rank(card) if free[each]]
                if self.suits_matter and len(held) > typed.count(card):
                    raise self.voice.error("needs-suit", rank=card, cards=spaced(held))
                card = held[0] if held else card
                free[card] -= 1
            cards.append(card)
        return cards

    def of_rank(self, rank: str) -> list[Card]:
        return [card for card, kind in self.deck.kind.items() if kind == rank]

    def show(self, card: str) -> str:
        kind: str = self.deck.kind.get(card, card)
        if (suit := card.removeprefix(kind)) in _SUITS:
            return kind + _SUITS[suit][0]
        if card == JOKER:
            return self.voice("joker")
        return card + self.names.get(card, "") if self.voice.lang == "zh" else card

    def row(self, cards: Iterable[str]) -> str:
        return spaced(map(self.show, cards))

    def groups(self, groups: Iterable[Iterable[str]]) -> str:
        return spaced(f"[{self.row(group)}]" for group in groups)


def _key(spelling: str) -> str:
    return "".join(words(spelling))
