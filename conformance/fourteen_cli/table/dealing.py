"""Before a hand: who deals it, and who chooses 漂. The table is asked whatever the rules leave to it."""

from collections.abc import Sequence
from string import ascii_uppercase

from fourteen import CardGame, CardRules
from fourteen.engine import settings_of, stand_in
from fourteen_cli.table.sitting import Sitting
from fourteen_table.spellings import words
from fourteen_table.typed_cards import Notation


def letter(player: int) -> str:
    return ascii_uppercase[player]


def next_dealer(
    sitting: Sitting[CardGame], rules: CardRules, notation: Notation, dealer: int | None, winner: int | None
) -> int:
    """`dealer` is the player who dealt the last hand, if there was one, and `winner` the seat that won it."""
    voice, how = sitting.voice, settings_of(rules).next_dealer
    if how is None:
        return _ask_one(sitting, "who-calls", sitting.players, ((dealer or 0) + (winner or 0)) % rules.players)
    if dealer is None and how != "cut":
        return _ask_one(sitting, "who-deals", sitting.players, 0)
    if dealer is None:  # the player chosen stands in for the last winner
        dealer, winner = _ask_one(sitting, "who-shuffles", sitting.players, 0), 0
    last = [(dealer + seat) % rules.players for seat in sitting.players]  # the player at each seat
    if how != "cut":
        return last[rules.next_dealer(winner) or 0]
    card = sitting.rng.choice([card for card in rules.deck if card in notation.deck.value])
    shuffler = stand_in(settings_of(rules), winner)
    after_shuffler = [(shuffler + step) % rules.players for step in sitting.players]
    reached = {
        last[cutter]: last[seat]
        for cutter in after_shuffler
        if (seat := rules.next_dealer(winner, cutter=cutter, card=card)) is not None
    }
    if not reached:  # house rules may leave a table of this size with nobody to cut
        return _ask_one(sitting, "who-deals", sitting.players, last[shuffler])
    cutter = _ask_one(sitting, "who-cuts", list(reached), next(iter(reached)))
    name = sitting.name
    sitting.screen.say(voice("cuts", shuffler=name(last[shuffler]), who=name(cutter), card=notation.show(card)))
    return reached[cutter]


def piao(sitting: Sitting[CardGame], rules: CardRules) -> list[int]:
    if not settings_of(rules).piao_times or not sitting.humans:
        return []
    prompt = f"{sitting.voice('who-piao')} {' '.join(map(letter, sitting.players))} [{sitting.voice('nobody')}]"
    return sitting.ask(prompt, lambda line: _players(sitting, line, sitting.players, most=rules.players))


def _ask_one(sitting: Sitting[CardGame], question: str, among: Sequence[int], usual: int) -> int:
    if not sitting.humans or len(among) == 1:
        return usual
    prompt = f"{sitting.voice(question)} {'/'.join(map(letter, among))} [{letter(usual)}]"
    return (sitting.ask(prompt, lambda line: _players(sitting, line, among, most=1)) or [usual])[0]


def _players(sitting: Sitting[CardGame], line: str, among: Sequence[int], most: int) -> list[int]:
    voice, text = sitting.voice, "".join(words(line))
    for word in (voice("player", letter=""), voice("nobody")):
        text = text.replace(word.strip().upper(), "")
    named = [player for player in among if letter(player) in text]
    if len(named) != len(set(text)) or len(named) > most:
        raise voice.error("choose-from", choices=voice.listed(map(letter, among)))
    return named
