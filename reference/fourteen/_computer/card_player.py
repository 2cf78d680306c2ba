"""The computer at cards: it takes every win, and otherwise the action that leaves its hand nearest to one.

The weights below are a player's habits. None of them is a rule.
"""

from fourteen._cards.deck import Card, Cards
from fourteen._cards.game import CardRules
from fourteen._cards.groups import Hand, is_seven, unpaired
from fourteen._cards.ready import winning_hands
from fourteen._cards.state import without
from fourteen._computer.view import View
from fourteen._moves import Action

# All in units of one card that lacks a partner.
_SCARCITY = 2.0  # the extra cost of such a card when none of its partners is left
_SHORT = 1.0  # being short of the minimum at all
_EACH_POINT = 0.25  # each point short of it
_SET = 0.5  # laying a set, which brings a draw and often 番
_READY = 10.0  # having a card to win on, where the pairs and the points do not settle that
_SURE = 1e6  # more than any hand is worth


def weigh(rules: CardRules, seen: View) -> list[float]:
    """The worth of each legal action."""
    for sure in ("hu", "draw"):
        if any(action.verb == sure for action in seen.actions):
            return [action.verb == sure for action in seen.actions]
    return list(map(_Prospects(rules, seen).after, seen.actions))


def plan(rules: CardRules, seen: View, action: Action) -> tuple[Hand, Card | None]:
    """The hand that an action leaves before any draw, less the discard that the computer would make next, if any."""
    return _Prospects(rules, seen).plan(action)


def _less_one(hand: Cards) -> list[Cards]:
    return [without(hand, (card,)) for card in set(hand)]


class _Prospects:
    def __init__(self, rules: CardRules, seen: View) -> None:
        self.settings, self.seen = rules._settings, seen
        self.deck = self.settings.deck
        self.gone = seen.in_sight()
        self.points = self.deck.points if self.settings.min_points is not None and self.deck.points else {}
        self.points_laid = sum(map(self._meld_points, seen.melds[seen.seat]))
        if self.settings.aside_points:
            self.points_laid += self._points(seen.aside[seen.seat])
        settings = self.settings
        self.asks_engine = bool(
            settings.completing or settings.forbidding or settings.min_fan or seen.seat in seen.declared
        )
        self._partners: dict[int, tuple[float, float]] = {}

    def after(self, action: Action) -> float:
        rest = without(self.seen.hand, action.args)
        if action.verb == "bao":  # some tables let a hand declare that could then never win
            hands = [rest] if len(rest) % 2 else _less_one(rest)
            return _SURE if any(self._can_win(hand, (), declared=True) for hand in hands) else -_SURE
        if action.verb == "discard":
            return self._waiting(rest, ())
        if action.verb == "pass":
            return self._discarding(rest, ()) if len(rest) % 2 == 0 else self._waiting(rest, ())
        laid = self._laid(action)
        if action.verb == "chi":
            return self._discarding(rest, laid) - 0.01  # for no gain, keep the cards concealed
        # Four of a kind leaves an even hand, and the card drawn to fill it will most likely be a single.
        return self._waiting(rest, laid) + _SET - (1 if len(rest) % 2 == 0 else 0)

    def plan(self, action: Action) -> tuple[Hand, Card | None]:
        rest, laid = without(self.seen.hand, action.args), self._laid(action)
        declared = action.verb == "bao" or self.seen.seat in self.seen.declared
        if len(rest) % 2 or not rest or action.verb not in ("chi", "bao", "pass"):
            return self._holding(rest, laid, declared=declared), None

        def worth(card: Card) -> tuple[bool, float]:
            left = without(rest, (card,))
            return declared and self._can_win(left, laid, declared=True), self._waiting(left, laid)

        discard = max(rest, key=worth)
        return self._holding(without(rest, (discard,)), laid, declared=declared), discard

    def _laid(self, action: Action) -> Cards:
        if action.verb not in ("chi", "peng", "gang", "tou"):
            return ()
        return (*action.args, self.seen.offer) if self.seen.offer else action.args

    def _discarding(self, hand: Cards, laid: Cards) -> float:
        return max((self._waiting(rest, laid) for rest in _less_one(hand)), default=0)

    def _waiting(self, hand: Cards, laid: Cards) -> float:
        ready = self.asks_engine and self._can_win(hand, laid, declared=self.seen.seat in self.seen.declared)
        return self._nearness(hand, self._meld_points(laid)) + (_READY if ready else 0)

    def _can_win(self, hand: Cards, laid: Cards, *, declared: bool) -> bool:
        """Whether a card that is still unseen would win, with these cards laid as well."""
        wins = winning_hands(self.settings, self._holding(hand, laid, declared=declared))
        return any(self.gone[win.winning_card] < self.deck.copies[win.winning_card] for win in wins)

    def _holding(self, hand: Cards, laid: Cards, *, declared: bool) -> Hand:
        now = self.seen.holding()
        if len(laid) == 1:
            alike = self.deck.alike[laid[0]]
            melds = tuple(meld + laid if len(meld) == 3 and meld[0] in alike else meld for meld in now.melds)
        else:
            melds = (*now.melds, laid) if laid else now.melds
        return now._replace(cards=hand, melds=melds, declared=declared)

    def _nearness(self, hand: Cards, gained: int) -> float:
        """Less than nothing, by the cards that lack a partner and the points that are missing."""
        singles = self._singles(hand)
        cost = hope = 0.0
        for value in singles:
            scarcity, points = self._partner(value)
            cost += 1 + scarcity / len(singles)
            hope += points / len(singles)
        if not self.points:
            return -cost
        short = self.settings.minimum(self.seen.seat) - self.points_laid - gained - self._points(hand) - hope
        return -cost - (_SHORT + _EACH_POINT * short if short > 0 else 0.01 * short)

    def _singles(self, hand: Cards) -> list[int]:
        """The value of each card that has no partner."""
        singles = unpaired(self.settings, hand)
        if not self.settings.identical_sevens and (sevens := [card for card in hand if is_seven(self.settings, card)]):
            clashing = 2 * max(map(sevens.count, sevens)) - len(sevens) - len(sevens) % 2
            singles += [self.deck.value[sevens[0]]] * max(0, clashing)
        return singles

    def _partner(self, value: int) -> tuple[float, float]:
        """How scarce the partners of a value are among the unseen cards, and the points to hope for from one."""
        if value not in self._partners:
            cards = self.deck.of_value.get(self.settings.pair_sum - value, ())
            live = [self.points.get(card, 0) for card in cards for _ in range(self.deck.copies[card] - self.gone[card])]
            hope = (max(live) + sum(live) / len(live)) / 2 if live else 0
            self._partners[value] = _SCARCITY / (1 + len(live)), hope
        return self._partners[value]

    def _meld_points(self, meld: Cards) -> int:
        return max(self._points(meld), self.settings.set_floor if len(meld) > 2 else 0)

    def _points(self, cards: Cards) -> int:
        return sum(map(self.points.__getitem__, cards)) if self.points else 0
