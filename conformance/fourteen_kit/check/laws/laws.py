"""The laws. Each draws a situation with Hypothesis, asks an implementation about it, and judges its replies alone."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from hypothesis import strategies as st

from fourteen import CardRules, DiceRules
from fourteen.engine import Rules, settings_of, values_of
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import SCORE_PARTS, Message
from fourteen_kit.generators import hands
from fourteen_kit.generators.card_games import card_game
from fourteen_kit.generators.dice_games import dice_game
from fourteen_kit.generators.steering import Steering

Draw = Callable[[st.SearchStrategy[Any]], Any]


class LawBrokenError(AssertionError):
    pass


@dataclass
class Subject:
    """An implementation at one table."""

    rules: Rules
    ask: Callable[[str, Message], Message]  # an operation and its fields, to the reply
    features: list[str]
    short_stock: bool
    draw: Draw

    def rng(self) -> Steering:
        return Steering(self.draw(st.integers(0, 2**32)))

    def game(self) -> Message:
        length = self.draw(st.integers(0, 24))
        if isinstance(self.rules, DiceRules):
            return dice_game(self.rules, self.rng(), 2 * length).fields
        return card_game(self.rules, self.rng(), length, short_stock=self.short_stock).fields

    def case(self) -> tuple[str, Message]:
        """A game or a hand, whichever it answers."""
        if (
            isinstance(self.rules, CardRules)
            and "hand" in self.features
            and ("play" not in self.features or self.draw(st.booleans()))
        ):
            rng = self.rng()
            for _ in range(20):
                if draft := hands.hand(self.rules, rng, spoilt=rng.chance(0.2)):
                    return "hand", draft.fields
        return "play", self.game()

    def same(self, op: str, first: Message, second: Message) -> bool:
        return difference(op, _compared(first), second, self.features) is None


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise LawBrokenError(complaint)


def cards_are_conserved(subject: Subject) -> None:
    """A card enters a hand only from the stock, and leaves it only by an action that names it."""
    setup = subject.game()
    states = _running(subject.ask("play", setup))
    dealt, stock = Counter(card for hand in setup["hands"] for card in hand), Counter[str](setup["stock"])
    for state in states:
        require(
            not Counter(card for hand in state["hands"] for card in hand) - dealt - stock,
            "a hand holds a card from nowhere",
        )
    for move, (before, after) in zip(setup["moves"], pairwise(states), strict=False):
        gained = 0
        for seat, (old, new) in enumerate(
            zip(map(Counter[str], before["hands"]), map(Counter[str], after["hands"]), strict=False)
        ):
            require(not old - new - Counter(move.get(str(seat), "").split()), "a card left a hand unnamed")
            require(not new - old - stock, "a hand gained a card that was never in the stock")
            gained += (new - old).total()
        require(gained <= before["stock"] - after["stock"], "the hands gained more cards than the stock lost")


def hand_sizes_follow_the_count(subject: Subject) -> None:
    """Whoever is to discard holds an even number of cards, the others an odd one. No hand outgrows its groups."""
    setup = subject.game()
    discarded = False
    for state, move in zip(_running(subject.ask("play", setup)), [*setup["moves"], Message()], strict=False):
        for seat, (hand, dealt) in enumerate(zip(state["hands"], setup["hands"], strict=False)):
            has_turn = any(action.startswith("discard") for action in state["legal"].get(str(seat), ()))
            require((len(hand) % 2 == 0) == (has_turn or (seat == 0 and not discarded)), "a hand is off the count")
            require(0 < len(hand) <= len(dealt) + len(dealt) % 2, "a hand is empty, or larger than its groups")
        discarded = discarded or any(action.startswith("discard") for action in move.values())


def payments_sum_to_zero(subject: Subject) -> None:
    op, fields = subject.case()
    reply = subject.ask(op, fields)
    result = reply["states"][-1].get("result") or {} if op == "play" else reply if reply["win"] else {}
    require(sum(result.get("payments", ())) == 0, "the payments do not sum to zero")


def a_game_ends(subject: Subject) -> None:
    """Played by its own legal actions, a card game ends with its stock, and a dice game when pétardes keep hitting."""
    setup, rules = subject.game(), subject.rules
    if isinstance(rules, DiceRules):
        setup |= {"scores": [settings_of(rules).points_to_win - 1] * rules.players, "moves": []}
        limit = 4 * sum(stage.dice for stage in settings_of(rules).stages.values())
    else:  # each move but a pass uses up a card, and each pass ends an opening or a window
        setup["stock"] = setup["stock"][:6] if subject.short_stock else setup["stock"]
        setup["moves"] = []
        limit = 3 * (len(setup["stock"]) + sum(rules.hand_sizes))
    rng = subject.rng()
    for _ in range(limit):
        reply = subject.ask("play", setup)
        require(reply.get("refused") is None, "an action that was listed is refused")
        if (state := reply["states"][-1]).get("result") is not None:
            return
        move = {
            seat: _next_action(rules, setup, rng.mixed(actions)) for seat, actions in state["legal"].items() if actions
        }
        require(move, "the game is not over, and nobody may act")
        setup = {**setup, "moves": [*setup["moves"], move]}
    require(False, f"the game has not ended after {limit} moves")


def _next_action(rules: Rules, setup: Message, actions: list[str]) -> str:
    if not isinstance(rules, DiceRules):
        return actions[0]
    if "petarde" in actions:
        return "petarde hit"
    kept = sum(
        len(action.split()) - 1 for move in setup["moves"] for action in move.values() if action.startswith("keep")
    )
    return "roll" + " 1" * (settings_of(rules).main.dice - kept) if "roll" in actions else min(actions, key=len)


def replies_do_not_depend_on_history(subject: Subject) -> None:
    op, fields = subject.case()
    first = subject.ask(op, fields)
    for _ in range(subject.draw(st.integers(0, 2))):
        subject.ask(*subject.case())
    require(subject.same(op, first, subject.ask(op, fields)), "the same request got another reply")


def order_does_not_matter(subject: Subject) -> None:
    """That of the cards in a hand or a meld, of the melds, of the seats in a move, or of the words after a verb."""
    (op, fields), rng = subject.case(), subject.rng()
    if op == "hand":
        changes = {
            "cards": [*rng.mixed(fields["cards"][:-1]), fields["cards"][-1]],
            "melds": rng.mixed(map(rng.mixed, fields["melds"])),
            "aside": rng.mixed(fields["aside"]),
        }
    else:
        moves = [
            {seat: rng.spelt(move[seat].split()[0], move[seat].split()[1:]) for seat in rng.mixed(move)}
            for move in fields["moves"]
        ]
        changes = {"moves": moves, **({"hands": list(map(rng.mixed, fields["hands"]))} if "hands" in fields else {})}
    changes |= {"piao": fields["piao"][::-1]} if "piao" in fields else {}
    require(
        subject.same(op, subject.ask(op, fields), subject.ask(op, fields | changes)), "reordering changed the reply"
    )


def suits_of_one_colour_are_alike(subject: Subject) -> None:
    values = values_of(subject.rules)
    first, second = subject.draw(st.sampled_from(_suit_swaps(subject.rules)))
    swap = {kind + old: kind + new for kind in values["kinds"] for old, new in ((first, second), (second, first))}

    def swapped(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: swapped(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(swapped, value))
        return " ".join(swap.get(word, word) for word in value.split()) if isinstance(value, str) else value

    op, fields = subject.case()
    require(
        subject.same(op, swapped(subject.ask(op, fields)), subject.ask(op, swapped(fields))),
        "swapping suits changed the reply",
    )


def _suit_swaps(rules: Rules) -> list[tuple[str, str]]:
    suits = values_of(rules).get("suits", {})
    return [(first, second) for first in suits for second in suits if first < second and suits[first] == suits[second]]


def _running(reply: Message) -> list[Message]:
    return [state for state in reply["states"] if state.get("result") is None]


def _compared(reply: Message) -> Message:
    """A reply as an expectation: without its nulls, or the parts of a score that a lost or void hand need not have."""
    if "states" not in reply:
        return reply if reply["win"] else {"win": False}
    states = [state if state.get("result") is None else {"result": state["result"]} for state in reply["states"]]
    states = [{field: value for field, value in state.items() if value is not None} for state in states]
    if "result" in states[-1] and states[-1]["result"].get("winner") is None:
        states[-1]["result"] = {
            field: value for field, value in states[-1]["result"].items() if field not in SCORE_PARTS[:2]
        }
    return {**reply, "states": states}


def applicable(rules: Rules, features: list[str]) -> dict[str, Callable[[Subject], None]]:
    """The laws that can be tested of an implementation with these features, by name."""
    plays = "play" in features
    answers = plays or "hand" in features
    cards = isinstance(rules, CardRules)
    laws = {
        cards_are_conserved: cards and plays,
        hand_sizes_follow_the_count: cards and plays,
        payments_sum_to_zero: answers and "payments" in features,
        a_game_ends: plays,
        replies_do_not_depend_on_history: answers,
        order_does_not_matter: answers,
        suits_of_one_colour_are_alike: answers and bool(_suit_swaps(rules)),
    }
    return {law.__name__.replace("_", "-"): law for law, applies in laws.items() if applies}
