"""Moves as people type them, in any of the three languages. Whether one is legal is for the engine to say."""

import re
import unicodedata
from functools import cache

from fourteen import Action
from fourteen.engine import View, values_of
from fourteen_table.spellings import words
from fourteen_table.typed_cards import Notation, read_dice
from fourteen_table.voice import Voice, phrases, spaced


def unaccented(text: str) -> str:
    """Without accents, which not every keyboard has."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced(words(text))))


@cache
def _vocabulary(family: str) -> dict[str, str]:
    """Each spelling of the phrases `family-NAME`, the longest first, with its NAME."""
    found = {
        unaccented(spelt): name
        for key, phrase in phrases().items()
        if (name := key.removeprefix(f"{family}-")) != key
        for spellings in (name, *phrase.values())
        for spelt in spellings.split("|")
    }
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


def keyword(family: str, text: str) -> tuple[str, str]:
    """The verb, command or answer that a line starts with, if any, and the rest of the line."""
    text = unaccented(text)
    for spelt, name in _vocabulary(family).items():
        rest = text.removeprefix(spelt)
        # Chinese needs no space after its verb.
        if rest != text and (rest[:1] in ("", " ") or not spelt.isascii()):
            return name, rest.strip()
    return "", text


def dice_move(text: str, actions: tuple[Action, ...], faces: list[str], voice: Voice) -> str:
    """Numbers alone are the dice to keep, the target, or a throw made with real dice."""
    verb, rest = keyword("verb", text)
    if not verb and not re.match(r"-?\d", rest):
        raise voice.error("not-a-move", text=text[:40])
    verb = verb or actions[0].verb
    if verb == "petarde":
        return f"{verb} {keyword('verdict', rest)[0] or rest}".strip()
    return spaced([verb, *(read_dice(rest, faces, voice) if verb in ("keep", "roll", "reroll") else rest.split())])


def listed_move(text: str, seen: View, notation: Notation) -> str | None:
    """The choice that a number picks from the list. None if the text is to be read as a move or a card."""
    voice, typed = notation.voice, unicodedata.normalize("NFKC", text).strip()
    if not typed and len(seen.actions) == 1:
        return str(seen.actions[0])
    if not (found := re.fullmatch(r"#? ?([0-9]*)[).。]?", typed)):
        return None
    number = found[1]
    choice = {str(place): action for place, action in enumerate(seen.actions, 1)}.get(number)
    card = notation.one_card(number) if number == typed else None
    if not choice:
        if card:
            return None
        raise voice.error("no-such-choice", last=len(seen.actions))
    meant = {card, *notation.of_rank(card)} if card else set()
    if meant.intersection(choice.args) and not notation.suits_matter:
        return str(choice)
    if rivals := [action for action in seen.actions if action != choice and meant.intersection(action.args)]:
        spelt = voice.listed(spaced([voice(f"verb-{each.verb}"), *each.args]) for each in rivals)
        held = notation.row(dict.fromkeys(each for rival in rivals for each in rival.args if each in meant))
        raise voice.error("choice-or-card", number=number, choice=notation.move(str(choice)), cards=held, moves=spelt)
    return str(choice)


def card_move(text: str, seen: View, notation: Notation) -> str:
    """A card alone is a discard, and a verb alone will do where the cards are plain."""
    verb, rest = keyword("verb", text)
    voice, deck = notation.voice, notation.deck
    if notation.one_card(text) and not notation.one_card(rest):  # the D of `D ♥` is a queen, and no verb
        verb, rest = "", text
    if not verb and rest.isalpha() and rest.isascii() and len(rest) > 2 and not notation.one_card(rest):
        raise voice.error("not-a-move", text=text[:40])
    cards = notation.held(notation.read(rest), seen.hand)
    verb = verb or "discard"
    matching = [action for action in seen.actions if action.verb == verb]
    if not cards and len(matching) > 1:
        raise voice.error("which-cards", choices=notation.groups(action.args for action in matching))
    if not cards and matching:
        return str(matching[0])
    if not cards and seen.offer and verb in ("chi", "peng", "gang"):  # the likeliest cards get the most telling refusal
        pair_sum = values_of(notation.voice.rules)["pair_sum"]
        wanted = deck.of_value.get(pair_sum - deck.value[seen.offer], ()) if verb == "chi" else deck.alike[seen.offer]
        cards = [card for card in seen.hand if card in wanted][: {"chi": 1, "peng": 2, "gang": 3}[verb]]
    return spaced([verb, *cards])
