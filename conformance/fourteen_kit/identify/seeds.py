"""Requests that are about one unknown, from which the search for a question starts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice
from random import Random

from fourteen import CardRules
from fourteen.engine import DEALER, DISCARDS, Option, Rulebook, Rules, Value, settings_of, state_of, without
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, new_request
from fourteen_kit.core.tables import seat
from fourteen_kit.generate.card_games import CardBuilder
from fourteen_kit.generate.card_goals import ODDITIES
from fourteen_kit.generate.hands import hand_case, traits_of
from fourteen_kit.generate.option_stories import STORIES
from fourteen_kit.identify.edits import Edit
from fourteen_kit.search.seeds import example_requests_with

_TRIES = 40  # to make a hand
_LONGEST_WAIT = 20  # moves before a staged win


def examples_about(book: Rulebook, unknown: Option, *values: Value) -> list[Request]:
    """Those that switch to one of these values come first."""
    seeds = _examples(book, unknown.name) if unknown.name in book.built_in.options else []
    return sorted(seeds, key=lambda seed: not any((unknown.name, each) in seed["options"].items() for each in values))


@lru_cache(maxsize=256)
def _examples(book: Rulebook, option: str) -> list[Request]:
    return list(example_requests_with(seat(book, None, {}), option))


def pattern_hands(sides: Sequence[Rules], rule: str, rng: Random, *, plain: bool = False) -> Iterator[Request]:
    """Hands that meet the pattern of a rule, some with few points. `plain` ones have nothing laid down or aside."""
    having = [rules for rules in sides if isinstance(rules, CardRules) and rule in settings_of(rules).patterns]
    for rules in islice(cycle(having), _TRIES):
        traits = traits_of(settings_of(rules).patterns, rule)
        bare = {"melds": 0, "aside": 0} if plain or rng.random() < 0.4 else {}
        if "laid-aside" in traits:
            bare.pop("aside", None)
        if case := hand_case(rules, rng, {**bare, **rng.choice([{}, {"points": 0}, {"points": 40}]), **traits}):
            yield case.request


def story_games(sides: Sequence[Rules], unknown: Option, rng: Random, *, short_stock: bool) -> Iterator[Request]:
    """Games that are built for the rules in force, since another opening or stock spoils the script of an example."""
    found = next((each for each in STORIES if each.option == unknown.name), None)
    stories = [story for _ in range(4) for story in found.make(rng)] if found else []
    if isinstance(unknown, Edit) and unknown.part == "set":
        stories = [[goal] for goal in ODDITIES if goal.moment in ("first turn", "chi")] * 4
    rng.shuffle(stories)
    for rules, story in zip(cycle(sides), stories):
        if isinstance(rules, CardRules):
            builder = CardBuilder(rules, rng).build(story)
            game = builder.perform(short_stock=short_stock).request
            if found and found.cut and short_stock:
                game = builder.game.perform(max(0, builder.game.used - rng.randint(0, 3))).request
            yield game


def staged(rules: Rules, hand: Request, rng: Random) -> Request | None:
    """A game that comes to this hand at the first chance, if it needs no meld and no special card."""
    if not isinstance(rules, CardRules) or hand["melds"] or hand["aside"]:
        return None
    winner, source, special = hand["seat"], hand["source"], settings_of(rules).deck.special
    *waiting, card = hand["cards"]
    rest = list(without(rules.deck, tuple(hand["cards"])))
    rng.shuffle(rest)
    rest.sort(key=special.__contains__)
    hands = [list(waiting) if seat == winner else [] for seat in range(rules.players)]
    is_dealt = source == "deal" or (source in DISCARDS and winner != DEALER)
    if is_dealt:
        hands[DEALER].append(card)
    for cards, size in zip(hands, rules.hand_sizes, strict=True):
        cards += [rest.pop(0) for _ in range(size - len(cards))]
    spare = card if is_dealt else hands[DEALER][-1]
    stock = rest if is_dealt else [card, *rest]
    game = Playthrough(rules, {**new_request(rules, "play"), "hands": hands, "stock": stock, "piao": hand["piao"]})
    wishes = ["hu", "bao", "pass"] if hand["bao"] else ["hu", "pass"]
    for _ in range(_LONGEST_WAIT):
        move = {}
        for each, actions in state_of(game.game).legal.items():
            listed = list(map(str, actions))
            wanted = [*(wishes if each == winner else ["pass"]), f"discard {spare}", "flip"]
            move[each] = next((action for action in wanted if action in listed), listed[-1])
        if not move or not game.play(move) or card in getattr(game.game, "dead", ()):
            break
    return game.request
