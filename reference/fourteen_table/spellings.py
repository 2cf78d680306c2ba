"""Every way to write a card. To the spellings that a rule file may use, it adds those of speech."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import product

from fourteen.engine import JOKER, Card, Deck, typed_kinds

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
CHINESE_SUITS = {"黑桃": "S", "红桃": "H", "红心": "H", "方块": "D", "方片": "D", "梅花": "C", "草花": "C"}
_SUIT_MARKS = {"♤": "S", "♡": "H", "❤": "H", "♢": "D", "♧": "C", **CHINESE_SUITS}
_SUIT_WORDS = {
    "S": "spade spades pique",
    "H": "heart hearts cœur coeur",
    "D": "diamond diamonds carreau",
    "C": "club clubs trèfle trefle",
}
_RANK_WORDS = {
    "A": "ace as", "2": "two deux", "3": "three trois", "4": "four quatre", "5": "five cinq", "6": "six",
    "7": "seven sept", "8": "eight huit", "9": "nine neuf", "10": "ten dix",
    "J": "jack valet", "Q": "queen dame", "K": "king roi",
}  # fmt: skip
_CHINESE_RANKS = {"尖": "A", "十": "10", "勾": "J", "钩": "J", "圈": "Q", "凯": "K", "老K": "K"}
_FRENCH_RANKS = {"V": "J", "D": "Q", "R": "K"}  # beside a rank, D is still diamonds
_JOKERS = (JOKER, "JK", "王", "大王", "小王", "鬼", "大鬼", "小鬼", "🃏")
_NUMERALS = [str.maketrans("123456789", f"{one}二三四五六七八九") for one in "一幺"]
_SIMPLIFIED = str.maketrans("紅塊長貓腳頭鉤凱", "红块长猫脚头钩凯")
_UNSEEN = re.compile("[\ufe0e\ufe0f\ufeff\u200b]")  # emoji selectors and marks that come with pasted text


def words(text: str) -> list[str]:
    """In upper case and half width, split at spaces and punctuation."""
    text = _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).upper()
    return re.findall(r"[^\s,;、。|+\[\]()【】“”]+", re.sub("[‐‑‒–—−]", "-", text))


def key(spelling: str) -> str:
    return "".join(words(spelling)).translate(_SIMPLIFIED)


def spellings(deck: Deck, names: Mapping[str, str], lang: str) -> tuple[dict[str, Card], dict[str, str]]:
    """By their keys, the cards and the bare ranks. What the protocol calls a card always means that card."""
    kinds = {key(spelt): kind for spelt, kind in typed_kinds(list(dict.fromkeys(deck.kind.values())), names).items()}
    in_numerals = {spelt.translate(each): kinds[spelt] for spelt in kinds if spelt.isdecimal() for each in _NUMERALS}
    kinds = in_numerals | _CHINESE_RANKS | (_FRENCH_RANKS if lang == "fr" else {}) | kinds
    cards: dict[str, Card] = dict.fromkeys(_JOKERS, JOKER) if deck.copies[JOKER] else {}
    ranks: dict[str, str] = {}
    for card, kind in deck.kind.items():
        short = [spelt for spelt in kinds if kinds[spelt] == kind]
        if suit := card.removeprefix(kind):
            spoken = _keys(_RANK_WORDS.get(kind, ""))
            ranks |= dict.fromkeys([*short, *spoken], kind)
            cards |= dict.fromkeys(_with_suit(short, spoken, suit), card)
        else:
            cards |= dict.fromkeys(short, card)
    return cards | {key(card): card for card in deck.kind}, ranks


def _with_suit(short: list[str], spoken: list[str], suit: str) -> Iterator[str]:
    signs = _keys(SUIT_SIGNS.get(suit, ""))
    for rank, mark in product(short, [key(suit), *signs, *(mark for mark in _SUIT_MARKS if _SUIT_MARKS[mark] == suit)]):
        yield from (rank + mark, mark + rank)
    yield from map("".join, product([*short, *spoken], ("", "OF", "DE"), [*signs, *_keys(_SUIT_WORDS.get(suit, ""))]))


def _keys(listed: str) -> list[str]:
    return list(map(key, listed.split()))
