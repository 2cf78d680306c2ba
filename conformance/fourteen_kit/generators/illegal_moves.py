"""Moves that are nearly legal. An implementation that lists the right actions must still refuse these."""

from collections.abc import Hashable, Iterator

from fourteen import CardGame, DiceGame
from fourteen.engine import Game, judge, settings_of, state_of
from fourteen_kit.core.replies import Answer
from fourteen_kit.generators.pile import candidates, plays, relatives
from fourteen_kit.generators.steering import Draft, Steering

Attempt = tuple[str, int, str]  # what is wrong with it, a seat, an action

_VISITS = 3  # to each kind of decision
_PLAIN = ("turn/discard", "turn/owner", "chi/pair", "peng/two-alike", "claim/window", "gang/forms", "group/complete")
_NEAR, _FAR = 4, 1  # tries of each mistake: with a verb that belongs to the decision, or with one that does not
VERBS = {
    "throw": ("roll", "petarde"), "keep": ("keep",), "reroll": ("reroll", "stay", "petarde"), "target": ("target",),
    "opening": ("hu", "bao", "tou"), "turn": ("discard", "hu", "gang", "tou"), "window": ("hu", "gang", "peng", "chi"),
}  # fmt: skip


def illegal_moves(draft: Draft, rng: Steering, scale: float) -> Iterator[Draft]:
    """Branches off a game wherever a decision, and a mistake at it, have not had their share of tries."""
    assert draft.answer
    games, reached = draft.answer.games, rng.reached
    for index, game in enumerate(games):
        rough, fine = _decision(game)
        reached[rough, fine] += 1
        if reached[rough, fine] > _VISITS * scale:
            continue
        for fault, seat, action in (
            dice_attempts(game, rng) if isinstance(game, DiceGame) else _card_attempts(game, rng)
        ):
            near = action.partition(" ")[0] in VERBS.get(state_of(game).phase, ())
            near = near and (seat in game.legal or "has the cards" in fault or action == "hu" or "seat" in fault)
            quota = scale * (_NEAR if near else _FAR)
            # Explaining a refusal is slow, so a far-off mistake is counted before its rule is known.
            if (not near and reached[fault, state_of(game).phase] >= quota) or not (
                rule := refusal(game, seat, action)
            ):
                continue
            key = (fault, rule, rough) if near and rule not in _PLAIN else (fault, state_of(game).phase)
            if reached[key] < quota:
                reached[key] += 1
                yield refused(draft, index, _as_move(game, seat, action, rng), rule)


def branch(draft: Draft, index: int, seat: int, action: str, rng: Steering) -> Draft | None:
    """The game up to one of its states, and then this action, unless it is legal there."""
    assert draft.answer
    rule = refusal(game := draft.answer.games[index], seat, action)
    return refused(draft, index, _as_move(game, seat, action, rng), rule) if rule else None


def refused(draft: Draft, index: int, move: dict[str, str], rule: str) -> Draft:
    """The game up to one of its states, and then a move that this rule forbids."""
    assert draft.answer
    games, states = draft.answer.games[: index + 1], draft.answer.reply["states"][: index + 1]
    answer = Answer({"refused": index, "states": states}, games, rule)
    return Draft(draft.rules, "play", {**draft.fields, "moves": [*draft.fields["moves"][:index], move]}, answer)


def _decision(game: Game) -> tuple[Hashable, Hashable]:
    """The kind of decision, roughly and then finely."""
    if isinstance(game, DiceGame):
        dice = state_of(game)
        after = tuple(step[0] for step in dice.steps if step[2] in ("no-reroll", "skip", "stage", "win", "name-target"))
        return (dice.phase, dice.stage.name), (dice.dice_left, dice.saved[dice.seat].throws > 0, after[:2])
    state, settings = state_of(game), settings_of(game.rules)
    verdicts = {
        judge(settings, state, seat, verb, cards)
        for seat, tried in (() if game.result else candidates(settings, state))
        for verb, cards in tried
    }
    rough = state.phase, state.is_discard if game.offer else state.began
    return rough, (
        frozenset(rule for allowed, rule in verdicts if not allowed),
        not state.declared.isdisjoint(state.legal),
    )


def refusal(game: Game, seat: int, action: str) -> str | None:
    bare = {"roll": "throw/roll", "reroll": "saved/reroll", "petarde": "petarde/verdict"}
    return game.refusal(seat, action) or bare.get(action)


def _as_move(game: Game, seat: int, action: str, rng: Steering) -> dict[str, str]:
    """In a window the others pass, or make a claim that might hide the wrong one. Elsewhere they may act or not."""
    others = {}
    if state_of(game).phase == "window":
        others = {other: rng.pick(actions) if rng.chance(0.4) else actions[-1] for other, actions in game.legal.items()}
    elif rng.chance(0.3):
        others = {
            other: actions[-1] for other, actions in game.legal.items() if not refusal(game, other, str(actions[-1]))
        }
    move = {**others, seat: action}
    return {str(seat): str(move[seat]) for seat in rng.mixed(move)}


def dice_attempts(game: DiceGame, rng: Steering) -> Iterator[Attempt]:
    state, settings = state_of(game), settings_of(game.rules)
    seat, left, faces, thrown = state.seat, state.dice_left, range(1, settings.faces + 1), rng.mixed(state.thrown)

    def dice(count: int) -> list[int]:
        return [rng.pick(faces) for _ in range(count)]

    unthrown = [face for face in faces if face not in thrown] or [0]
    once = [face for face in thrown if thrown.count(face) == 1] or [0]
    actions: dict[str, tuple[str, list[object]]] = {
        "roll": ("roll", [*dice(left)]),
        "roll afresh": ("roll", [*dice(settings.main.dice)]),
        "one die short": ("roll", [*dice(left - 1)]),
        "one die over": ("roll", [*dice(left + 1)]),
        "face too low": ("roll", [0, *dice(left - 1)]),
        "face too high": ("roll", [faces.stop, *dice(left - 1)]),
        "no faces": ("roll", []),
        "not a number": ("roll", ["x", *dice(left - 1)]),
        "keep none": ("keep", []),
        "keep one": ("keep", [*(thrown or dice(1))[:1]]),
        "keep too many": ("keep", [*thrown[: settings.keep_sizes.stop]]),
        "keep all": ("keep", [*thrown]),
        "keep unthrown": ("keep", [rng.pick(unthrown)]),
        "keep one unthrown": ("keep", [rng.pick(unthrown), *thrown[:1]]),
        "keep again": ("keep", [*state.kept[-1:]]),
        "keep twice": ("keep", [rng.pick(once)] * 2),
        "reroll": ("reroll", [*dice(1)]),
        "reroll two": ("reroll", [*dice(2)]),
        "reroll too low": ("reroll", [0]),
        "reroll too high": ("reroll", [faces.stop]),
        "reroll no face": ("reroll", []),
        "stay": ("stay", []),
        "hit": ("petarde", ["hit"]),
        "miss": ("petarde", ["miss"]),
        "no verdict": ("petarde", []),
        "odd verdict": ("petarde", ["maybe"]),
        "target": ("target", [rng.pick(settings.targets)]),
        "target too low": ("target", [settings.targets[0] - 1]),
        "target too high": ("target", [settings.targets.stop]),
        "target far out": ("target", [rng.pick([0, -1, settings.main.dice, settings.main.dice * len(faces), 100])]),
        "no target": ("target", []),
    }
    yield from ((fault, seat, rng.spelt(*action)) for fault, action in actions.items())
    legal = game.legal.get(seat)
    right = rng.spelt(*actions["roll afresh"])
    if legal:
        right = str(legal[0]) if legal[0].args else rng.spelt(legal[0].verb, dice(left))
    for fault, other in (("next seat", seat + 1), ("previous seat", seat - 1)):
        yield fault, other % settings.players, right
        yield f"{fault} rerolls", other % settings.players, rng.spelt(*actions["reroll"])


def _card_attempts(game: CardGame, rng: Steering) -> Iterator[Attempt]:
    state, settings = state_of(game), settings_of(game.rules)
    (partners, alike), value = relatives(settings), settings.deck.value
    holders = {} if game.result else dict(candidates(settings, state))
    # The seats that are asked, those with the cards for something, the one whose card or turn it is, and one more.
    for seat in sorted({*game.legal, state.seat, *holders, rng.pick(range(settings.players))}):
        hand = game.hands[seat]
        role = (
            "asked"
            if seat in game.legal
            else "shower"
            if seat == state.seat
            else "next"
            if seat == settings.after(state.seat)
            else "other"
        )
        card = rng.pick(hand) if hand and not game.result else rng.pick(settings.deck.ordinary)
        shown = game.offer or card
        unheld = [each for each in settings.deck.ordinary if each not in hand] or [card]
        matching = [each for each in hand if each in alike[shown]]
        laid = [each for meld in game.melds[seat] for each in meld]
        actions: dict[str, tuple[str, list[str]]] = {
            **{verb: (verb, []) for verb in ("hu", "bao", "draw", "flip", "gang")},
            "discard": ("discard", [card]),
            "discard unheld": ("discard", [rng.pick(unheld)]),
            "discard its like": ("discard", [rng.pick(alike[card])]),
            "discard the offer": ("discard", [shown]),
            "discard a meld": ("discard", laid[-1:] or [card]),
            "discard two": ("discard", rng.mixed(hand)[:2]),
            "discard special": ("discard", [*game.aside[seat], card][:1]),
            "eat any": ("chi", [card]),
            "eat one off": (
                "chi",
                [
                    *(
                        each
                        for each in hand
                        if each in value and abs(value[each] + value[shown] - settings.pair_sum) == 1
                    ),
                    card,
                ][:1],
            ),
            "eat unheld": ("chi", [rng.pick(partners[shown] or unheld)]),
            "eat its like": ("chi", matching[:1] or [card]),
            "peng one twice": ("peng", (matching[:1] or [card]) * 2),
            "peng unlike": ("peng", [*matching[:1], *rng.mixed(hand)][:2]),
            "peng by value": ("peng", [each for each in hand if value.get(each) == value[shown]][:2]),
            "peng unheld": ("peng", (rng.mixed(alike[shown]) * 2)[:2]),
            "peng three": ("peng", matching[:3]),
            "gang two": ("gang", matching[:2]),
            "gang one": ("gang", [*(each for each in hand if any(each in alike[other] for other in laid)), card][:1]),
            "gang one unheld": ("gang", [rng.pick(alike[rng.pick(laid or [card])])]),
            "gang three": ("gang", [*matching, *rng.mixed(hand)][:3]),
            "gang four": ("gang", [*matching, *rng.mixed(hand)][:4]),
            "steal unlike": ("tou", [*matching[:2], *rng.mixed(hand)][:3]),
        }
        if seat in game.legal:
            actions["pass"] = "pass", []
        yield from (
            (f"{role} {fault}", seat, rng.spelt(*action))
            for fault, action in actions.items()
            if action[1] or fault == action[0]
        )
        held = [] if game.result else [*plays(settings, state, seat), *holders.get(seat, ())]
        held += [("discard", (card,)) for card in hand if seat in game.declared]
        yield from (
            (f"{role} has the cards for {verb} {len(cards)}", seat, rng.spelt(verb, cards)) for verb, cards in held
        )
