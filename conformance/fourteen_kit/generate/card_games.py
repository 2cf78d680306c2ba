"""The one builder of card games. It plays on to the moment of a goal, and swaps in the cards that the goal needs."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random

from fourteen import CardRules
from fourteen.engine import DEALER, Card, Cards, CardState, state_of, unpaired
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.generate.card_goals import CHI, LEADS_TO, NEXT_PENG, WINS, Goal, any_story
from fourteen_kit.generate.rehearsal import Rehearsal, place_of

_LEFT_OVER = [0, 1, 1, 2, 3, 4, 5, 7, 9, 12, None, None]  # in the stock when a story ends; None for all the rest
_ABOVE_MINIMUM = [0, 0, 0, 1, 2, 3, 5, 9, 9, -1]


def card_game(
    rules: CardRules, rng: Random, goals: Sequence[Goal] | None = None, *, short_stock: bool = True
) -> Playthrough:
    """A game of legal moves that meets as many of the goals as it can. By default, a few events and then a win."""
    game = CardBuilder(rules, rng).build(any_story(rng) if goals is None else goals).perform(short_stock=short_stock)
    return game.back_to(len(game.games) - 1)


class CardBuilder:
    def __init__(self, rules: CardRules, rng: Random) -> None:
        self.game = Rehearsal(rules, rng)
        self.rng, self.settings, self.pile = rng, self.game.settings, self.game.pile
        self.pile.wants_points = self.settings.min_points is not None and not self.pile.colour and rng.random() < 0.85
        self.missed = 0  # goals whose moment or cards were not found, and claims of rivals that came to nothing
        self.at_work: dict[Goal, set[str]] = {}  # the rules that the engine cited on the way
        self.tried: dict[Goal, tuple[CardState, int, Cards]] = {}  # where a seat had the cards
        self.refused: set[Goal] = set()

    def build(self, goals: Sequence[Goal]) -> "CardBuilder":
        hero = self._hero(goals)
        seated = [((hero + goal.by) % self.settings.players, goal) for goal in goals]
        opening = list(takewhile(lambda each: each[1].moment == "opening", seated))
        # Several seats may have goals there, and the game cannot go back to an earlier one.
        seated[: len(opening)] = sorted(opening, key=lambda each: self._place_in_opening(*each))
        for index, (seat, goal) in enumerate(seated):
            start = len(self.game.states)
            if goal.moment not in ("opening", "first turn") and index + 1 < len(seated):
                self._lay_first(*seated[index + 1])  # so that nothing has to come between the two
            if not self.game.now.result and not self.pursue(seat, goal):
                self.missed += goal not in self.refused or (goal.verb == "bao" and self.settings.bao)  # a bad wait
            self.at_work[goal] = {step[0] for state in self.game.states[start - 1 :] for step in state.steps}
        if goals and goals[-1].verb == "hu" and not goals[-1].declines:
            self.pursue(seated[-1][0], self.rng.choice(WINS))  # if that win did not come off, another may
        return self

    def _place_in_opening(self, seat: int, goal: Goal) -> tuple[int, int]:
        if goal.verb == "special":
            return 0, seat
        if self.game.now.round == "steals" and not goal.cards:
            return 2, (seat - 1) % self.settings.players
        return 1, seat

    def _hero(self, goals: Sequence[Goal]) -> int:
        """The seat that the goals are counted from. Some moments come only for the dealer, or come soonest from it."""
        players, rng = self.settings.players, self.rng
        if any(goal.moment == "first turn" or (goal.verb, goal.moment) == ("hu", "opening") for goal in goals):
            return DEALER
        if goals and goals[0].moment == "discard" and rng.random() < 0.7:
            return (DEALER + (goals[0].after or 0) - goals[0].by) % players
        return rng.choice([*range(players), players - 1])  # the last seat has rules of its own in some games

    def perform(self, *, short_stock: bool, least_left: int = 0) -> Playthrough:
        left = self.rng.choice(_LEFT_OVER) if short_stock else None
        return play_out(self.game.perform(None if left is None else self.game.used + max(left, least_left)), self.rng)

    def pursue(self, seat: int, goal: Goal) -> bool:
        """Returns whether the seat made the action, or could have."""
        game = self.game
        if game.now.result or (goal.verb == "special" and not self.settings.deck.special):
            return False
        self._lay_first(seat, goal)
        if not self._reach(seat, goal):
            return False
        if goal.verb == "special":
            return self._turn_up_special(seat, goal)
        wishes = {seat: goal}
        for rival in goal.rivals if game.now.phase == "window" else ():
            wishes.setdefault((seat + rival.by) % self.settings.players, rival)
        held = {}
        # A seat that must keep its cards has the least choice, so it goes first.
        for each in sorted(wishes, key=lambda each: len(self._free_places(game.now.hands[each])) > 0):
            wish = wishes[each]
            if (places := self._equip(each, wish)) is not None:
                held[each] = wish.verb, places
                game.replay()
        allowed = {each: claim for each, claim in held.items() if game.allows(each, *claim)}
        self.missed += len(wishes.keys() - allowed.keys() - {seat})
        if seat in held:
            self.tried[goal] = game.now, seat, tuple(game.cards[place] for place in held[seat][1])
            if seat not in allowed:
                self.refused.add(goal)
        if claims := {each: claim for each, claim in allowed.items() if not wishes[each].declines}:
            game.play(claims)
            self._draw_specials(goal.specials)
        else:
            game.idle()
        return seat in allowed

    def _lay_first(self, seat: int, goal: Goal) -> None:
        """The meld that a fourth card is to join."""
        if goal.verb == "gang" and goal.cards < 2 and not self._melds(seat, goal) and goal.moment != "opening":
            self.pursue((seat + goal.onto[0]) % self.settings.players, CHI if goal.onto[1] == 2 else NEXT_PENG)

    def _reach(self, seat: int, goal: Goal) -> bool:
        game, owner = self.game, (seat - (goal.after or 0)) % self.settings.players
        while goal.stock is not None and len(game.now.stock) > goal.stock and game.idle():
            pass
        if self._idle_until(owner, goal):
            return True
        if goal.moment not in LEADS_TO or game.now.result:
            return False
        for means in self.rng.sample(LEADS_TO[goal.moment], len(LEADS_TO[goal.moment])):
            if self.pursue(owner, means):
                return self._idle_until(owner, goal)
        return False

    def _idle_until(self, owner: int, goal: Goal) -> bool:
        """Plays on to the goal's moment, if that comes within a round or so."""
        game, start = self.game, len(self.game.script)
        if (goal.verb, goal.moment) == ("special", "opening"):
            return not start
        for _ in range((2 if game.now.round == "only" else 4) * self.settings.players + 4):
            is_too_soon = game.now.phase == "opening" and game.now.round == "steals" and not goal.cards
            if (goal.after is None or game.now.seat == owner) and _moment(game.now) == goal.moment and not is_too_soon:
                return True
            if not game.idle():
                break
        game.rewind(start)
        return False

    def _equip(self, seat: int, goal: Goal) -> list[int] | None:
        """Gives the seat the cards for a goal. Returns the places of those that the action names."""
        now = self.game.now
        offer = [now.card] if now.phase == "window" else []
        if goal.verb in ("hu", "bao"):
            return [] if self._complete(seat, goal) else None
        laid = [self.rng.choice(meld) for meld in self._melds(seat, goal)]
        if goal.verb == "gang" and goal.cards < 2:
            keys = laid
        elif offer and not self.game.is_free(offer[0]):
            keys = offer
        else:
            keys = self._likely_cards(seat, goal)
        for key in keys:
            if (places := self._gather(seat, goal, offer, key)) is not None:
                return places
        return None

    def _melds(self, seat: int, goal: Goal) -> list[tuple[Card, ...]]:
        whose, size = goal.onto
        return [meld for meld in self.game.now.melds[(seat + whose) % self.settings.players] if len(meld) == size]

    def _likely_cards(self, seat: int, goal: Goal) -> list[Card]:
        """Cards to build a meld on: one that suits those that the seat must keep, and some that the pile favours."""
        kept = [card for card in self.game.now.hands[seat] if not self.game.is_free(card)]
        kept.sort(key=lambda card: (-sum(other in self.pile.alike(card) for other in kept), self.rng.random()))
        if goal.verb == "chi":
            kept = [partner for card in kept for partner in self.pile.partners(card)[:1]]
        fresh = [
            card
            for choices in (self.pile.favourites, *[self.pile.deck.ordinary] * 3)
            if (card := self.pile.take(choices))
        ]
        self.pile.give_back(fresh)
        return [*kept[:2], *fresh] if self.rng.random() < 0.5 else [*fresh, *kept[:2]]

    def _gather(self, seat: int, goal: Goal, offer: list[Card], key: Card) -> list[int] | None:
        """Makes the card on offer one like the key. The hand gets its partner to eat it, or else more of its kind."""
        game, pile, hand = self.game, self.pile, self.game.now.hands[seat]
        if offer and not game.is_free(offer[0]) and offer[0] not in pile.alike(key):
            return None
        wanted = pile.partners(key) if goal.verb == "chi" else pile.alike(key)
        held = [card for card in hand if card in wanted and not game.is_free(card)][: goal.cards]
        free = self._free_places(hand)[: goal.cards - len(held)]
        open_offer = [place_of(card) for card in offer if game.is_free(card)]
        if len(held) + len(free) < goal.cards or (shown := pile.take_many(pile.alike(key), len(open_offer))) is None:
            return None
        if (cards := pile.take_many(wanted, len(free))) is None:
            pile.give_back(shown)
            return None
        game.put([*open_offer, *free], [*shown, *cards])
        return [*map(place_of, held), *free]

    def _free_places(self, cards: Sequence[Card]) -> list[int]:
        places = [place_of(card) for card in cards if self.game.is_free(card)]
        self.rng.shuffle(places)
        return places

    def _complete(self, seat: int, goal: Goal) -> bool:
        """For 报, the hand lacks one card of a complete one. If it has a card too many, that one stays free."""
        game, pile, rng = self.game, self.pile, self.rng
        hand = game.now.hand(seat)
        cards = game.now.hands[seat] if goal.verb == "bao" else hand.cards
        free, kept = self._free_places(cards), [card for card in cards if not game.is_free(card)]
        if not free:
            return len(unpaired(self.settings, kept)) == (goal.verb == "bao")
        points = None
        if self.settings.min_points is not None and (not pile.colour or rng.random() < 0.5):
            points = self.settings.minimum(seat) + rng.choice(_ABOVE_MINIMUM)
        if goal.verb == "bao":
            free = free[1:] if len(cards) % 2 == 0 else free
            lone = [card for card in kept if self.settings.deck.value[card] in unpaired(self.settings, kept)]
            fitting = [partner for card in lone for partner in pile.partners(card)]
            awaited = rng.choice(fitting or pile.favourites)
            if goal.dead_wait:
                awaited = rng.choice(sum(hand.melds, ()) or [awaited])
                pile.favourites, points = pile.alike(awaited), None
            kept.append(awaited)
        alike = bool(self.settings.completing) and rng.random() < 0.2
        added = pile.complete(hand._replace(cards=tuple(kept)), len(free), points, alike=alike)
        if added is not None:
            rng.shuffle(added)
            game.put(free, added)
        return added is not None

    def _turn_up_special(self, seat: int, goal: Goal) -> bool:
        """In place of a card that was dealt to the seat, or that it has just flipped."""
        now = self.game.now
        cards = [now.card] if goal.moment == "flip" else now.hands[seat]
        places = self._free_places([card for card in cards if card not in self.settings.deck.special])
        before = len(self.game.taken(now))
        if not places or not self._make_special(places[0]):
            return False
        self._draw_specials(goal.specials, before)
        return True

    def _draw_specials(self, chains: Sequence[int], index: int = 0) -> None:
        """Special cards go in place of those that have just left the stock, from this one on."""
        for length in chains:
            for _ in range(length):
                taken = self.game.taken(self.game.now)
                if index >= len(taken) or not self._make_special(taken[index]):
                    return
                index += 1
            index += 1

    def _make_special(self, place: int) -> bool:
        game, special = self.game, self.settings.deck.special
        unseen = [card for card in game.now.stock if card in special]
        if not unseen or place in game.fixed or game.cards[place] in special:
            return False
        game.swap(place, place_of(self.rng.choice(unseen)))
        game.replay()
        return True


def play_out(game: Playthrough, rng: Random) -> Playthrough:
    """A few more moves, if the end of the stock is near."""
    for _ in range(4):
        state = state_of(game.game)
        if game.refused_by or not state.legal or not isinstance(state, CardState) or len(state.stock) > 2:
            break
        game.play({seat: rng.choice(actions) for seat, actions in state.legal.items()})
    return game


def _moment(state: CardState) -> str:
    if state.phase == "window":
        return "added" if state.robbing else "discard" if state.is_discard else "flip"
    if state.phase == "turn":
        return "first turn" if state.began == "opening" else state.began
    return state.phase
