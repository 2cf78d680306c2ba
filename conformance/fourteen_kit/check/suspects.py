"""Which rules could be behind one difference.

An extra action points to the rule that refuses it, a missing one to the rule that grants it, and a value to the
rules that wrote it. Each suspect has a weight: 1 for a direct cause, less for what may lie behind it.
Saved known failures name the heaviest suspects of a difference, so for the built-in rules those must not change.
"""

from collections.abc import Collection, Iterable, Iterator

from fourteen import CardGame, CardRules, DiceGame, Score
from fourteen.engine import CardState, Game, Hand, book_of, refusal_here, score_hand, settings_of, state_of, values_of
from fourteen_kit.check.their_state import (
    dispute,
    first_dispute,
    moments,
    same_decision,
    took_card,
    verbs_of,
    winner_of,
)
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Choice, Difference, canonical_action, choices
from fourteen_kit.core.coverage import setup_rules
from fourteen_kit.core.messages import SCORE_PARTS, Message
from fourteen_kit.core.request import hand_of
from fourteen_kit.core.scoring import score_rules

ERROR = "protocol/error"
Suspect = tuple[str, float]
DIRECT, LIKELY, POSSIBLE = 1.0, 0.5, 0.1

_LAST_RESORT = {"table/order": 0.001}

# The events of the engine's steps that write each field.
_WRITES = {
    "scores": ("score", "negative", "scores-stand"),
    "target": ("target", "target-reset"),
    "winner": ("outclaimed", "wins-too", "void", "win"),
}


def suspects(case: Case, actual: Message, found: Difference, about: Collection[Choice] = ()) -> dict[str, float]:
    """Never empty. The heaviest come first. `about` picks some of the actions that only one side lists."""
    if found.field == "error":
        return {ERROR: 1.0}
    weights: dict[str, float] = {}
    cited = [*_all(case.cites[:1], LIKELY), *_all(case.cites[1:], POSSIBLE)]
    for rule, weight in (*_suspects(case, actual, found, about), *cited):
        if rule in book_of(case.rules).entries:
            weights[rule] = max(weight, weights.get(rule, 0))
    return dict(sorted(weights.items(), key=lambda item: -item[1])) or dict(_LAST_RESORT)


def _all(rules: Iterable[str], weight: float = DIRECT) -> Iterator[Suspect]:
    return ((rule, weight) for rule in rules)


def _suspects(case: Case, actual: Message, found: Difference, about: Collection[Choice]) -> Iterator[Suspect]:
    if isinstance(case.rules, CardRules) and case.answer.score:
        yield from _of_score(case.rules, hand_of(case.request), case.answer.score, found)
    elif found.state is None:
        yield from _of_setup(case, found)
    elif found.field == "refused":
        yield from _of_refusal(case, found.state, refused=found.expected)
    else:
        games, theirs = case.answer.games, actual["states"][found.state]
        game = games[found.state]
        if isinstance(game, DiceGame):
            yield from _of_dice(game, theirs, found, about)
        else:
            yield from _of_cards(game, theirs, found, about)
        if found.state:
            yield from _all(granting(games[found.state - 1], case.request["moves"][found.state - 1].items()), POSSIBLE)
        # What the protocol does not show, such as saved throws or melds, may have gone wrong unseen.
        earlier = {step[0]: None for each in games[: found.state + 1] for step in state_of(each).steps}
        yield from _all(earlier, POSSIBLE / 2)
    if found.state and _follows_a_keep(case.answer.games[found.state]):
        yield "throw/keep", LIKELY  # the protocol does not show which dice were kept


def _of_setup(case: Case, found: Difference) -> Iterator[Suspect]:
    set_by = values_of(case.rules).rule
    of_deck = {set_by.get("kinds"), set_by.get("jokers")}
    if found.field == "deck":
        yield from _all(rule for rule in setup_rules(case) if rule in of_deck)
    else:
        yield from _all(rule for rule in setup_rules(case) if rule not in of_deck)
    if found.field == "dealer" and found.actual is None:
        yield "dealer/cutter", DIRECT


def _follows_a_keep(game: Game) -> bool:
    return isinstance(game, DiceGame) and state_of(game).phase == "throw" and bool(state_of(game).kept)


def _of_refusal(case: Case, index: int, *, refused: bool) -> Iterator[Suspect]:
    game, move = case.answer.games[index], case.request["moves"][index]
    if refused and case.answer.refused_by:
        yield case.answer.refused_by, DIRECT
    else:
        yield from _all(granting(game, move.items()))
    # Only the number of dice that it will take shows which stage an adapter is in.
    if isinstance(game, DiceGame) and any(action.startswith("roll") for action in move.values()):
        yield from _all((step.rule for step in game.steps if step.event != "turn"), LIKELY)
        if not refused and (entered := [step.rule for step in game.steps if step.event == "stage"]):
            yield from ((state_of(game).stage.rule, DIRECT), (entered[0], 0.9 * DIRECT))


def granting(game: Game, taken: Iterable[Choice]) -> Iterator[str]:
    granted = {
        (str(seat), canonical_action(str(action))): action.rule for seat in game.legal for action in game.legal[seat]
    }
    for seat, action in taken:
        verb = action.partition(" ")[0]  # a throw is offered without its dice
        if rule := granted.get((seat, canonical_action(action))) or granted.get((seat, verb)):
            yield rule


def _seat(key: str) -> int:
    """An adapter's key may name no seat at all."""
    return int(key) if key.isdecimal() else -1


def _picked(actions: list[Choice], about: Collection[Choice]) -> list[Choice]:
    return [each for each in actions if each in about] if about else actions


def _of_dice(game: DiceGame, theirs: Message, found: Difference, about: Collection[Choice]) -> Iterator[Suspect]:
    if found.field == "legal":
        ours = choices(replies.state(game))
        extra, missing = sorted(choices(theirs) - ours), sorted(ours - choices(theirs))
        # With no action in common, the two are at different decisions, and the steps say why.
        weight = DIRECT if len(missing) < len(ours) else POSSIBLE
        extra, missing = _picked(extra, about), _picked(missing, about)
        yield from _all(granting(game, missing), weight)
        for seat, action in extra[:20]:
            yield game.refusal(_seat(seat), action) or "throw/roll", max(weight, LIKELY)
        if weight == DIRECT:
            return
        if any(action == "reroll" for _, action in extra):
            yield from _all(step.rule for step in game.steps if step.event == "no-reroll")
            return
    if state_of(game).phase == "keep":  # the adapter has settled the stage on the throw alone
        yield "convaincante/main" if state_of(game).stage.is_main else "etouffee/throws", DIRECT
    scores = zip(game.scores, found.actual, strict=False) if found.field == "scores" else ()
    if any(ours < 0 and ours != other for ours, other in scores):
        yield "game/negative-scores", DIRECT
    if found.field == "target":
        yield "target/shared", DIRECT
    for step in game.steps:
        if _is_a_consequence(game, step.event, found.field):
            yield step.rule, POSSIBLE
        else:
            yield step.rule, DIRECT if _writes(step.event, found) else LIKELY


def _is_a_consequence(game: DiceGame, event: str, field: str) -> bool:
    """Whether a step only follows from the others."""
    if event == "turn-ends":
        return any(step.event == "no-next-stage" for step in game.steps)
    return event == "turn" or (event == "scores-stand" and field != "scores")


def _writes(event: str, found: Difference) -> bool:
    if found.field == "hands":  # the right number of cards was drawn, from the wrong place; or the wrong number
        same_sizes = list(map(len, found.expected)) == list(map(len, found.actual))
        return event != ("replace" if same_sizes else "draw")
    return found.field not in _WRITES or event in _WRITES[found.field]


def _of_cards(game: CardGame, theirs: Message, found: Difference, about: Collection[Choice]) -> Iterator[Suspect]:
    state, settings = state_of(game), settings_of(game.rules)
    if found.field in SCORE_PARTS and game.result and game.result.score and game.result.winner is not None:
        yield from _of_score(game.rules, state.hand(game.result.winner), game.result.score, found)
        yield from _all((step.rule for step in game.steps if step.event == "source"), LIKELY)
        if found.field == "payments":
            yield from _all(step.rule for step in game.steps if step.rule == "claim/one-winner")
        return
    if found.field == "winners":
        yield "claim/one-winner", DIRECT
        return
    if found.field == "payments" and settings.void_payment != "none":
        yield "stock/void", DIRECT
        return
    for step in game.steps:
        if step.event == "outclaimed" and took_card(game, step.seat, theirs):
            yield step.rule, DIRECT
            return
    if found.field == "over" and not game.result and not state.stock and winner_of(theirs) is None and not about:
        yield "stock/void", DIRECT
    at, extra, missing = dispute(game, theirs) if about else first_dispute(game, theirs)
    extra, missing = _picked(extra, about), _picked(missing, about)
    if not any(same_decision(each, theirs) for each in moments(game)):
        if missing and state.phase == "opening" and any(step[:2] == ("tou/three", state.seat) for step in game.steps):
            yield "tou/again", DIRECT
        if state.drew_for == "gang" and state.phase != "window" and {"hu", "pass"} <= verbs_of(theirs):
            yield "gang/no-robbing", DIRECT
            return
    yield from _all(granting(game, missing))
    for who, action in extra[:20] + missing:
        seat = _seat(who)
        verb, *cards = action.split() or [""]
        if (who, action) in extra:
            yield refusal_here(settings, at, seat, verb, tuple(cards)), DIRECT
        elif verb in ("peng", "gang", "tou") and len(at.stock) <= 2:
            yield "stock/enough", DIRECT
        if seat in range(settings.players):
            yield from _behind(game.rules, at, seat, verb)
    for step in game.steps:
        yield step.rule, DIRECT if not extra and not missing and _writes(step.event, found) else POSSIBLE


def _behind(rules: CardRules, state: CardState, seat: int, verb: str) -> Iterator[Suspect]:
    """What else bears on whether an action is legal."""
    if verb == "hu":
        hand = state.hand(seat)
        yield from _of_score(rules, hand, score_hand(settings_of(rules), hand), Difference("win", None, None))
    if verb == "bao":
        yield from _all(("bao/ready", "points/cards", "points/minimum", "points/inclusive"), POSSIBLE)
        if state.aside[seat]:
            yield "points/aside", POSSIBLE
    if verb == "chi" and state.phase == "window":
        yield "chi/source", LIKELY
    if state.phase == "window" and not state.stock:
        yield "stock/last-card", LIKELY
    if state.phase == "window" and seat == settings_of(rules).small_hand_seat:
        yield "small-hand/claims", LIKELY


def _of_score(rules: CardRules, hand: Hand, score: Score, found: Difference) -> Iterator[Suspect]:
    if found.field == "win":
        yield score.rule, DIRECT
        if score.win:
            yield "group/complete", POSSIBLE
            if hand.aside and hand.source == "deal":
                yield "opening/hu-after-steal", LIKELY
        elif score.groups:
            yield from _all(settings_of(rules).waiving, POSSIBLE)
    else:
        unit = "stakes" if found.field == "payments" else found.field
        yield from _all(line.rule for line in score.lines if line.unit == unit)
    for rule, fields in score_rules(rules, hand, score).items():
        if found.field in fields:
            yield rule, LIKELY
    if found.field == "payments":
        yield "pay/scale", POSSIBLE
    if found.field == "fan":
        yield "fan/sum", POSSIBLE / 2
        for rule, pattern in settings_of(rules).patterns.items():
            if pattern.get("fan") == found.actual - found.expected:
                yield rule, POSSIBLE
