"""Cards and dice as people type them, and cards as they are shown."""

from collections import Counter
from collections.abc import Iterable, Sequence

from fourteen import CardRules, FourteenError
from fourteen.engine import JOKER, Card, Cards, settings_of, values_of
from fourteen_table.spellings import CHINESE_SUITS, SUIT_SIGNS, key, spellings, words
from fourteen_table.voice import Voice, spaced

_BY_COLOUR = {"all-one-colour", "odd-colour"}
_MOST_WORDS = 3  # in one card, as in `dame de pique`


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
        self.is_long = all(card == kind for card, kind in self.deck.kind.items())
        self._cards, self._ranks = spellings(self.deck, self.names, voice.lang)
        self._longest = max(map(len, self._cards))

    def read(self, text: str) -> list[str]:
        """Cards, among which a bare rank stays a rank."""
        found, rest = [], list(map(key, words(text)))
        while rest:
            sizes = range(min(_MOST_WORDS, len(rest)), 1, -1)
            size = next((size for size in sizes if self._are_one_card(rest[:size])), 1)
            if size == 2 and rest[1] in CHINESE_SUITS and len(rest) > 2 and rest[2] in self._ranks:
                size = 1  # such a suit goes with the rank after it
            word, rest = "".join(rest[:size]), rest[size:]
            known = self._cards.get(word) or self._ranks.get(word)
            found += [known] if known else self._run_together(word)
        return found

    def one_card(self, text: str) -> str | None:
        """The card or rank that the text spells, if it spells just one."""
        try:
            cards = self.read(text)
        except FourteenError:
            return None
        return cards[0] if len(cards) == 1 else None

    def _are_one_card(self, parts: list[str]) -> bool:
        """As `黑桃 8` and `4|4` are. Words that each mean something alone stay apart."""
        return "".join(parts) in self._cards and not all(part in self._cards or part in self._ranks for part in parts)

    def _run_together(self, word: str) -> list[Card]:
        """Cards with no space between them, as in 黑桃8红桃6, unless they are mere digits."""
        cards, rest = [], word
        while rest:
            starts = (rest[:size] for size in range(self._longest, 0, -1))
            if not (spelt := next((each for each in starts if each in self._cards and not each.isdecimal()), "")):
                raise self._not_a_card(word)
            cards.append(self._cards[spelt])
            rest = rest.removeprefix(spelt)
        return cards

    def _not_a_card(self, word: str) -> FourteenError:
        voice, card = self.voice, self.deck.ordinary[len(self.deck.ordinary) * 2 // 3]
        like = voice.listed(dict.fromkeys([card, self.show(card), self.names.get(card, card)]))
        notes = [voice("not-a-card", word=word[:20], like=like)]
        if card.removeprefix(self.deck.kind[card]) in SUIT_SIGNS:
            notes.append(voice("suit-letters", suits=voice.listed(map(spaced, SUIT_SIGNS.items()))))
        return FourteenError(voice("gap").join(notes))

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
        if (suit := card.removeprefix(kind)) in SUIT_SIGNS:
            return kind + SUIT_SIGNS[suit]
        if card == JOKER:
            return self.voice("joker")
        return card + self.names.get(card, "") if self.voice.lang == "zh" else card

    def row(self, cards: Iterable[str]) -> str:
        return spaced(map(self.show, cards))

    def move(self, action: str) -> str:
        verb, *cards = action.split()
        return spaced([self.voice(f"verb-{verb}"), *map(self.show, cards)])

    def groups(self, groups: Iterable[Iterable[str]]) -> str:
        return spaced(f"[{self.row(group)}]" for group in groups)
