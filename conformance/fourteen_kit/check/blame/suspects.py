"""Which rules could be behind one difference.

An extra action points to the rule that refuses it, a missing one to the rule that grants it, and a value to the
rules that wrote it. Each suspect has a weight: 1 for a direct cause, less for what may lie behind it.
"""

from collections.abc import Iterable, Iterator

from fourteen import CardGame, CardRules, DiceGame, Score
from fourteen.engine import CardState, Game, Hand, book_of, refusal_here, score_hand, settings_of, state_of
from fourteen_kit.check.blame.their_state import passes_to, same_decision, timeline, took_card, verbs_of, winner_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Choice, Difference, canonical_action, choices
from fourteen_kit.core.coverage import score_rules, setup_rules
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import hand_of

ERROR = "protocol/error"
Suspect = tuple[str, float]
DIRECT, LIKELY, POSSIBLE = 1.0, 0.5, 0.1

_WRITES = {
    "scores": ("score", "negative", "scores-stand"),
    "target": ("target",),
    "winner": ("outclaimed", "void", "win"),
}


def suspects(case: Case, actual: Message, found: Difference) -> dict[str, float]:
    """Never empty. The heaviest come first."""
    if found.field == "error":
        return {ERROR: 1.0}
    weights: dict[str, float] = {}
    cited = [*_all(case.cites[:1], LIKELY), *_all(case.cites[1:], POSSIBLE)]
    for rule, weight in (*_suspects(case, actual, found), *cited, ("table/order", 0.001)):
        if rule in book_of(case.rules).entries and (weight > 0.001 or not weights):
            weights[rule] = max(weight, weights.get(rule, 0))
    return dict(sorted(weights.items(), key=lambda item: -item[1]))


def _all(rules: Iterable[str], weight: float = DIRECT) -> Iterator[Suspect]:
    return ((rule, weight) for rule in rules)


def _suspects(case: Case, actual: Message, found: Difference) -> Iterator[Suspect]:
    if isinstance(case.rules, CardRules) and case.answer.score:
        yield from _of_score(case.rules, hand_of(case.request), case.answer.score, found)
    elif found.state is None:
        rules = setup_rules(case)
        yield from _all(rule for rule in rules if rule.startswith("deck/") == (found.field == "deck"))
        if found.field == "dealer" and found.actual is None:
            yield "dealer/cutter", DIRECT
    elif found.field == "refused":
        yield from _of_refusal(case, found.state, refused=found.expected)
    else:
        games, theirs = case.answer.games, actual["states"][found.state]
        game = games[found.state]
        if isinstance(game, DiceGame):
            yield from _of_dice(game, theirs, found)
        else:
            yield from _of_cards(game, theirs, found)
        if found.state:
            yield from _all(_granting(games[found.state - 1], case.request["moves"][found.state - 1].items()), POSSIBLE)
        # What the protocol does not show, such as saved throws or melds, may have gone wrong unseen.
        earlier = {step[0]: None for each in games[: found.state + 1] for step in state_of(each).steps}
        yield from _all(earlier, POSSIBLE / 2)
    if found.state and _follows_a_keep(case.answer.games[found.state]):
        yield "throw/keep", LIKELY  # the protocol does not show which dice were kept


def _follows_a_keep(game: Game) -> bool:
    return isinstance(game, DiceGame) and state_of(game).phase == "throw" and bool(state_of(game).kept)


def _of_refusal(case: Case, index: int, *, refused: bool) -> Iterator[Suspect]:
    game, move = case.answer.games[index], case.request["moves"][index]
    if refused and case.answer.refused_by:
        yield case.answer.refused_by, DIRECT
    else:
        yield from _all(_granting(game, move.items()))
    # Only the number of dice that it will take shows which stage an adapter is in.
    if isinstance(game, DiceGame) and any(action.startswith("roll") for action in move.values()):
        yield from _all((step.rule for step in game.steps if step.event != "turn"), LIKELY)
        if not refused and (entered := [step.rule for step in game.steps if step.event == "stage"]):
            yield from ((state_of(game).stage.rule, DIRECT), (entered[0], 0.9 * DIRECT))


def _granting(game: Game, taken: Iterable[Choice]) -> list[str]:
    granted = {
        (str(seat), canonical_action(str(action))): action.rule for seat in game.legal for action in game.legal[seat]
    }
    rules = (
        granted.get((seat, canonical_action(action))) or granted.get((seat, action.partition(" ")[0]))
        for seat, action in taken
    )
    return [rule for rule in rules if rule]


def _of_dice(game: DiceGame, theirs: Message, found: Difference) -> Iterator[Suspect]:
    if found.field == "legal":
        ours = choices(replies.state(game))
        extra, missing = sorted(choices(theirs) - ours), sorted(ours - choices(theirs))
        # With no action in common, the two are at different decisions, and the steps say why.
        weight = DIRECT if len(missing) < len(ours) else POSSIBLE
        yield from _all(_granting(game, missing), weight)
        for seat, action in extra[:20]:
            yield game.refusal(int(seat) if seat.isdecimal() else -1, action) or "throw/roll", max(weight, LIKELY)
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
        writes = found.field not in _WRITES or step.event in _WRITES[found.field]
        explained = step.event == "turn-ends" and any(each.event == "no-next-stage" for each in game.steps)
        explained |= step.event == "scores-stand" and found.field != "scores"
        yield step.rule, POSSIBLE if step.event == "turn" or explained else DIRECT if writes else LIKELY


def _of_cards(game: CardGame, theirs: Message, found: Difference) -> Iterator[Suspect]:
    state, settings = state_of(game), settings_of(game.rules)
    if game.result and game.result.score and game.result.winner is not None and found.field not in ("over", "winner"):
        yield from _of_score(game.rules, state.hand(game.result.winner), game.result.score, found)
        yield from _all((step.rule for step in game.steps if step.event == "source"), LIKELY)
        if found.field == "payments":
            yield from _all(step.rule for step in game.steps if step.rule == "claim/one-winner")
        return
    for step in game.steps:
        if step.event == "outclaimed" and took_card(game, step.seat, theirs):
            yield step.rule, DIRECT
            return
    if found.field == "over" and not game.result and not state.stock and winner_of(theirs) is None:
        yield "stock/void", DIRECT
    # The adapter may be at a decision that the rules pass over, or past one at which they stop.
    here = next((each for each in timeline(game) if same_decision(each, theirs)), None)
    if here:
        ours = choices(replies.state(game)) if here is state else set()
        extra, missing = sorted(choices(theirs) - ours), sorted(ours - choices(theirs))
    else:
        extra, missing = [], sorted(choices(replies.state(game))) if passes_to(game, theirs) else []
        if missing and state.phase == "opening" and any(step[:2] == ("tou/three", state.seat) for step in game.steps):
            yield "tou/again", DIRECT
        if state.drew_for == "gang" and state.phase != "window" and {"hu", "pass"} <= verbs_of(theirs):
            yield "gang/no-robbing", DIRECT
            return
    if any(action != "pass" for _, action in extra + missing):
        extra, missing = ([choice for choice in side if choice[1] != "pass"] for side in (extra, missing))
    yield from _all(_granting(game, missing))
    for who, action in extra[:20] + missing:
        at, seat = here or state, int(who) if who.isdecimal() else -1
        verb, *cards = action.split() or [""]
        if (who, action) in extra:
            yield refusal_here(settings, at, seat, verb, tuple(cards)), DIRECT
        elif verb in ("peng", "gang", "tou") and len(at.stock) <= 2:
            yield "stock/enough", DIRECT
        if seat in range(settings.players):
            yield from _behind(game.rules, at, seat, verb)
    for step in game.steps:
        writes = found.field not in _WRITES or step.event in _WRITES[found.field]
        if found.field == "hands":  # the right number of cards was drawn, from the wrong place; or the wrong number
            same_sizes = list(map(len, found.expected)) == list(map(len, found.actual))
            writes = step.event != ("replace" if same_sizes else "draw")
        yield step.rule, POSSIBLE if extra or missing or not writes else DIRECT


def _behind(rules: CardRules, state: CardState, seat: int, verb: str) -> Iterator[Suspect]:
    """What else bears on whether an action is legal."""
    if verb == "hu":
        hand = state.hand(seat)
        yield from _of_score(rules, hand, score_hand(settings_of(rules), hand), Difference("win", None, None))
    if verb == "bao":
        yield from _all(("bao/ready", "points/cards", "points/minimum", "points/inclusive"), POSSIBLE)
        yield from _all(["points/aside"] * bool(state.aside[seat]), POSSIBLE)
    if verb == "chi" and state.phase == "window":
        yield "chi/source", LIKELY
    if state.phase == "window" and not state.stock:
        yield "stock/last-card", LIKELY
    if state.phase == "window" and seat == settings_of(rules).small_hand_seat:
        yield "small-hand/claims", LIKELY


# The chapters of the rules that can make each field wrong.
_BEHIND = {
    "win": ("group", "points", "waiver", "special", "source"),
    "points": ("points", "special"),
    "fan": ("fan", "source", "opening/hu-after-steal"),
    "payments": ("pay", "piao"),
}


def _of_score(rules: CardRules, hand: Hand, score: Score, found: Difference) -> Iterator[Suspect]:
    if found.field == "win":
        yield score.rule, DIRECT
        if score.win:
            yield "group/complete", POSSIBLE
            yield from _all(["opening/hu-after-steal"] * bool(hand.aside and hand.source == "deal"), LIKELY)
    else:
        unit = "stakes" if found.field == "payments" else found.field
        yield from _all(line.rule for line in score.lines if line.unit == unit)
    yield from _all((rule for rule in score_rules(rules, hand, score) if rule.startswith(_BEHIND[found.field])), LIKELY)
    if found.field == "payments":
        yield "pay/scale", POSSIBLE
    if found.field == "fan":
        yield "fan/sum", POSSIBLE / 2
        patterns = settings_of(rules).patterns
        yield from _all(
            (rule for rule in patterns if patterns[rule].get("fan") == found.actual - found.expected), POSSIBLE
        )
