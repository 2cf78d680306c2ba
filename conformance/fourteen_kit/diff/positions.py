"""Positions in which an edit may show: the examples, then generated ones, made under each side's rules."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice

from fourteen import CardRules, DiceRules, FourteenError
from fourteen.engine import Rules, settings_of
from fourteen_kit.diff import climb
from fourteen_kit.diff.edits import Edit
from fourteen_kit.diff.pair import Pair, Setting
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.generators import contests, exhaustive, hands
from fourteen_kit.generators.card_games import card_game
from fourteen_kit.generators.dice_games import dice_game
from fourteen_kit.generators.implants import implants
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.generators.stock_ends import stock_ends

Position = tuple[Setting, Draft]
Aim = Callable[[], Iterable[Draft | None]]
_SCORING = ("deck", "group", "source", "points", "waiver", "fan", "pay", "piao")  # chapters that show best in `hand`
_PLAIN_ROUNDS = 3  # for each size, before any option is switched
# The generators are written for games that make sense. After an edit, a hand may run out of cards, say.
_NONSENSE = (FourteenError, LookupError, ValueError)


def of_examples(pair: Pair) -> list[tuple[Position, tuple[str, ...]]]:
    """Each with the rules that it cites. They reach every rule, however rare."""
    found, seen = [], set()
    for side in (pair.old, pair.new):
        for example in side.examples:
            usual = Setting(example.players or side.tables.sizes[0 if _is_dice(pair) else -1], example.options)
            rules = usual.under(side)
            if rules and (key := repr(example.written)) not in seen:
                try:
                    case = as_case(example, rules)
                except (ContradictedError, FourteenError):
                    continue
                seen.add(key)
                fields = {name: value for name, value in case.request.items() if name not in _ENVELOPE}
                found.append(((usual, Draft(rules, case.op, fields, case.answer)), case.cites))
    return found


_ENVELOPE = ("op", "ruleset", "players", "options")


def _is_dice(pair: Pair) -> bool:
    return bool(pair.new.book.built_in.header["engine"] == "dice")


def setups(pair: Pair, edit: Edit | None, settings: Iterable[Setting]) -> Iterator[Position]:
    """How a game begins and, if the edit may bear on it, who deals."""
    dealer = not edit or any(
        word in f"{edit.rule} {edit.name} {edit.new}" for word in ("dealer/", "next_dealer", "cutter")
    )
    for setting in settings:
        for rules in filter(None, (setting.under(pair.old), setting.under(pair.new))):
            drafts = exhaustive.setups(rules) if dealer and isinstance(rules, CardRules) else [first_position(rules)]
            yield from ((setting, draft) for draft in drafts)


def first_position(rules: Rules) -> Draft:
    """A dice game with no target given starts on the first target of its rules."""
    if isinstance(rules, CardRules):
        return Draft(rules, "deal", {})
    return Draft(rules, "play", {"target": None, "scores": [0] * rules.players, "moves": []})


def generated(pair: Pair, edit: Edit | None, live: list[Setting], rng: Steering) -> Iterator[Position | None]:
    """Without end. `live` holds the settings that bring the edit into force. None stands for a fruitless try."""
    numbers = [value for value in (edit.old, edit.new) if type(value) is int] if edit else []
    scoring = edit is not None and _is_scoring(pair, edit)
    plain = [setting for setting in live if not setting.switched]
    for turn in count():
        setting = plain[-1 - turn % len(plain)] if turn < _PLAIN_ROUNDS * len(plain) else rng.pick(live)
        if turn >= _PLAIN_ROUNDS * len(plain) and rng.chance(0.75):
            setting = _stirred(pair, edit, setting, numbers, rng)
        yield None
        for rules in filter(None, (setting.under(pair.old), setting.under(pair.new))):
            for aim in _aims(rules, rng, edit.rule if edit else "", numbers, scoring=scoring):
                try:
                    yield from (draft and (setting, draft) for draft in aim())
                except _NONSENSE:
                    yield None


def _is_scoring(pair: Pair, edit: Edit) -> bool:
    entry = pair.new.book.entries.get(edit.rule) or pair.old.book.entries[edit.rule]
    return "pattern" in entry or edit.rule.partition("/")[0] in _SCORING


def _stirred(pair: Pair, edit: Edit | None, setting: Setting, numbers: list[int], rng: Steering) -> Setting:
    """With more options switched, since a rule may sleep under the defaults. A number may have to be as large."""
    share, switched = rng.pick([0.2, 0.5]), {}
    near = [value for number in numbers for value in (number // 3, number // 2, number - 10, number)]
    for name, values in pair.switches.items():
        if rng.chance(share) and not (edit and name == edit.name):
            switched[name] = rng.pick([*values, *(value for value in near if pair.allows(name, value))])
    players = setting.players if edit and edit.players else rng.pick([*pair.sizes, setting.players])
    return Setting(players, {**switched, **setting.switched})


def _aims(rules: Rules, rng: Steering, rule: str, numbers: list[int], *, scoring: bool) -> list[Aim]:
    if isinstance(rules, DiceRules):
        return [lambda: (dice_game(rules, rng, rng.pick([30, 100])) for _ in range(12))]
    settings = settings_of(rules)
    aims: list[Aim] = [
        lambda: (hands.hand(rules, rng, spoilt=rng.chance(0.1)) for _ in range(60 if scoring else 8)),
        lambda: _card_games(rules, rng, 2 if scoring else 8),
    ]
    if not scoring:
        fights = list(islice(contests.contests(rules), 1000))
        return [*aims, lambda: (contests.contest(rules, rng, *rng.pick(fights)) for _ in range(6 * bool(fights)))]
    if rule in settings.patterns:
        wish = hands.wish_for(settings.patterns, rule)
        aims.insert(0, lambda: (hands.hand(rules, rng, spoilt=False, wish=wish) for _ in range(60)))
    aims.append(lambda: islice(hands.pattern_hands(rules, rng), (start := rng.randrange(60)), start + 30))
    aims.append(lambda: climb.climb(rules, rng, climb.most_fan))
    if settings.deck.points is not None:
        goal = rng.pick([*numbers, *numbers, settings.min_points or 0, settings.dealer_min_points])
        aims.append(lambda: climb.climb(rules, rng, climb.points_near(goal)))
    return aims


def _card_games(rules: CardRules, rng: Steering, games: int) -> Iterator[Draft | None]:
    for _ in range(games):
        yield (game := card_game(rules, rng, 16, short_stock=True))
        yield from implants(game, rng, wins=1, melds=1)
        yield from stock_ends(game, rng, 1)
