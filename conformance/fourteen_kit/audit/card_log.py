"""Follows the log of a card game. The engine moves on one moment at a time, and the events must keep in step."""

from collections.abc import Iterator
from itertools import takewhile

from fourteen import Action, CardGame, CardRules, SetupError
from fourteen.engine import (
    CardState,
    advance,
    allowed_actions,
    attempts,
    deal,
    judge,
    must_win,
    settings_of,
    speakers,
    values_of,
)
from fourteen_kit.audit.events import FROM_STOCK, STOCK_VERBS, Event, Log, notation
from fourteen_kit.audit.outcome import Foul, Outcome
from fourteen_kit.audit.stock import first_excess, logged_stock, rule_calling_for, rule_of_copies
from fourteen_kit.core.request import Request
from fourteen_words import say

Claims = dict[int, Action]


def readings(rules: CardRules, request: Request, log: Log) -> Iterator[Outcome]:
    """With no passes, an action may belong to an opening or to a later moment. The earliest is tried first."""
    settings, hands, piao = settings_of(rules), tuple(map(tuple, request["hands"])), frozenset(request["piao"])
    dealt = [card for hand in hands for card in hand]
    if foul := _wrong_deal(rules, request, dealt):
        yield Outcome(rules.start(0), [], foul, len(log.events) + 1)
        return
    if "stock" in request:
        stock, excess = tuple(request["stock"]), None
    else:
        stock, excess = logged_stock(settings, dealt, log.events)
    first = _Reading(rules, log, excess, deal(settings, hands, stock, piao), 0)
    yield first.match_the_stock() or first.follow()
    others = first.put_off
    while others:
        other = _Reading(rules, log, excess, *others.pop())
        yield other.move_on({}) or other.follow()
        others += other.put_off


def _wrong_deal(rules: CardRules, request: Request, dealt: list[str]) -> Foul | None:
    """Raises SetupError for what is no card or no seat at all."""
    given = {"hands": dealt, "stock": request.get("stock", [])}
    for field, cards in given.items():
        if strangers := set(cards) - notation(rules).cards:
            raise SetupError(field, say("{card!r:.40} is not a card of this deck", card=min(strangers)))
    if no_seats := set(request["piao"]) - set(range(rules.players)):
        raise SetupError(
            "piao",
            say(
                "there is no seat {seat}; seats are 0 to {last}",
                seat=min(no_seats),
                last=rules.players - 1,
            ),
        )
    for seat, hand in enumerate(request["hands"]):
        if len(hand) != rules.hand_sizes[seat]:
            size = "small_hand_cards" if seat == settings_of(rules).small_hand_seat else "other_cards"
            return Foul("hand-sizes", values_of(rules).rule[size if seat else "dealer_cards"])
    cards = dealt + given["stock"]
    if (excess := first_excess(settings_of(rules), cards)) is not None:
        return Foul("too-often", rule_of_copies(rules, cards[excess]), card=cards[excess])
    return None


class _Reading:
    """Each method that moves on returns an outcome if the log can be followed no further."""

    def __init__(self, rules: CardRules, log: Log, excess: Event | None, state: CardState, at: int) -> None:
        self.rules, self.settings, self.log, self.excess = rules, settings_of(rules), log, excess
        self.events: list[Event | None] = [*log.events, None]
        self.at = at  # the index of the next event
        self.states = [state]
        self.passed: list[CardState] = []  # the moments that everyone has passed since the last event
        self.window: tuple[CardState, Claims] | None = None  # the one that was just claimed
        self.put_off: list[tuple[CardState, int]] = []  # where an action could have waited for a later moment

    def follow(self) -> Outcome:
        while True:
            state, event = self.states[-1], self.events[self.at]
            if state.result and not event:
                return self._outcome()
            if state.phase == "window":
                stopped = self._claim(state)
            elif event:
                stopped = self._act(state, event)
            else:
                stopped = self.move_on({}) if state.phase == "opening" else self._outcome()
            if stopped:
                return stopped

    def _act(self, state: CardState, event: Event) -> Outcome | None:
        if action := self._allowed(state, event):
            if state.phase == "opening":
                self.put_off.append((state, self.at))
            self.at += 1
            return self.move_on({event.seat: action})
        if state.phase == "opening":
            return self.move_on({})
        if state.phase == "choice" and event.verb in STOCK_VERBS:  # the card shows what was chosen
            choices = allowed_actions(self.settings, state, state.seat)
            return self.move_on({state.seat: next(each for each in choices if FROM_STOCK[each.verb] == event.verb)})
        if self.window and event.seat not in self.window[1]:  # a losing claim may be logged after the winner's draws
            late = self._allowed(self.window[0], event)
            if late and self._loses(*self.window, event.seat, late):
                self.at += 1
                return None
        return self._refuse(state, event)

    def _claim(self, state: CardState) -> Outcome | None:
        """The claims that come next, one for each seat at most, are all made on this card."""
        claims: Claims = {}
        start = self.at
        while (event := self.events[self.at]) and event.verb in self.settings.claim_order and event.seat not in claims:
            if state.robbing and event.seat == state.seat:
                break
            if not (action := self._allowed(state, event)):
                return self._refuse(state, event)
            claims[event.seat] = action
            self.at += 1
        unlogged = self._unlogged_claims(state, claims, start) if claims else {}
        stopped = self.move_on(claims | unlogged)
        self.window = (state, claims) if claims else None
        return stopped

    def _unlogged_claims(self, state: CardState, claims: Claims, start: int) -> Claims:
        """Where passing costs something, a silent seat is taken to have claimed and lost, if it could have."""
        if self.settings.passed_claim == "free":
            return {}
        after, following = self.log.events[start - 1].place if start else -1, self.events[self.at]
        passes = takewhile(lambda each: not following or each.place < following.place, self.log.passes)
        answered = {*claims, *(each.seat for each in passes if each.place > after)}
        unlogged: Claims = {}
        for seat in set(speakers(self.settings, state)) - answered:
            for action in allowed_actions(self.settings, state, seat):
                if self._loses(state, claims, seat, action):
                    unlogged.setdefault(seat, action)
        return unlogged

    def move_on(self, chosen: Claims) -> Outcome | None:
        """A seat that has chosen nothing passes."""
        state, settings = self.states[-1], self.settings
        if settings.passed_claim != "free":
            for seat in speakers(settings, state):
                if seat not in chosen and must_win(settings, state, seat):
                    return self._passed_win(state, seat, is_claimed=bool(chosen))
        if chosen:
            self.passed = []
        else:
            self.passed.append(state)
        self.window = None
        self.states.append(advance(settings, state, chosen))
        return self.match_the_stock()

    def match_the_stock(self) -> Outcome | None:
        """Each card that the engine has just taken must be the next event."""
        for index, (rule, seat, what, cards) in enumerate(self.states[-1].steps):
            if verb := FROM_STOCK.get(what):
                event = self.events[self.at]
                if not event or event.seat != seat or event.verb != verb:
                    return self._lacks(Event(-1, seat, verb), rule_calling_for(self.states[-1], index))
                if event is self.excess:
                    card = event.args[0]
                    return self._outcome(Foul("too-often", rule_of_copies(self.rules, card), event, card))
                if event.args != cards:
                    return self._outcome(Foul("other-card", rule, event), Event(-1, seat, verb, (str(cards[0]),)))
                self.at += 1
                self.passed = []
        return None

    def _allowed(self, state: CardState, event: Event) -> Action | None:
        if not state.result and event.seat in speakers(self.settings, state):
            for verb, cards in attempts(self.settings, state, event.seat):
                if verb == event.verb and (cards == event.args or (cards[1:] and sorted(cards) == sorted(event.args))):
                    allowed, rule = judge(self.settings, state, event.seat, verb, cards)
                    return Action(verb, cards, rule) if allowed else None
        return None

    def _loses(self, window: CardState, claims: Claims, seat: int, action: Action) -> bool:
        return _lost_by(advance(self.settings, window, {**claims, seat: action}), seat) is not None

    def _lacks(self, due: Event, rule: str) -> Outcome:
        """The engine has taken a card, and the log goes on otherwise or ends."""
        if not (event := self.events[self.at]):
            return self._outcome(None, due)
        if lost := _lost_by(self.states[-1], event.seat):
            return self._outcome(Foul("lost-claim", lost, event), due)
        before_a_discard = takewhile(lambda each: each.verb != "discard", self.log.events[self.at :])
        comes_later = any((each.seat, each.verb) == (due.seat, due.verb) for each in before_a_discard)
        if self.passed and event.verb not in STOCK_VERBS:  # it was passed over in search of a moment for this action
            is_next = due.verb == "draws" and (due.seat == event.seat or self.passed[-1].phase == "opening")
            if comes_later or not is_next:
                return self._refuse(self.passed.pop(), event)
        if rule == "special/steal" and event.verb == "draws" and comes_later:
            rule = "special/order"
        return self._outcome(Foul("missing", rule, event), due)

    def _refuse(self, state: CardState, event: Event) -> Outcome:
        if lost := _lost_by(state, event.seat):
            return self._outcome(Foul("lost-claim", lost, event))
        here = state.copy()
        here.passed_over = tuple(self.passed)
        if event.verb not in STOCK_VERBS or state.result:
            rule = CardGame(self.rules, here).refusal(event.seat, event.action)
        elif event.verb == "flips":
            rule = "turn/discard"
        else:  # the rule that says how many are drawn, if any does
            counts = (each for each, seat, what, _ in state.steps if (seat, what) == (event.seat, "replace"))
            rule = next(counts, "group/hand-size")
        assert rule
        return self._outcome(Foul("not-due" if event.verb in STOCK_VERBS else "illegal", rule, event), at=state)

    def _passed_win(self, state: CardState, seat: int, *, is_claimed: bool) -> Outcome:
        event = self.events[self.at]
        if not event and not is_claimed:  # the log ends before the seat has answered
            return self._outcome()
        if event and not is_claimed and event.verb not in STOCK_VERBS and event.seat == seat:
            return self._refuse(state, event)
        place = event.place if event else len(self.log.events) + len(self.log.passes)
        return self._outcome(Foul("passed-win", "claim/optional", Event(place, seat, "pass")))

    def _outcome(self, foul: Foul | None = None, due: Event | None = None, at: CardState | None = None) -> Outcome:
        game = CardGame(self.rules, at or self.states[-1])
        return Outcome(game, self.states, foul, len(self.log.events) - self.at, due)


def _lost_by(state: CardState, seat: int) -> str | None:
    """The rule by which this seat's claim has just lost."""
    return next((rule for rule, whose, what, _ in state.steps if (whose, what) == (seat, "outclaimed")), None)
