"""The pictures of a rule set: its deck, its pairs, the flow of a turn and its scoring."""

from dataclasses import replace
from functools import partial

from fourteen import CardRules, DiceRules
from fourteen.engine import Hand, Outcome, Stage, fact, payment_lines, settings_of
from fourteen_docs import diagrams, faces, positions
from fourteen_docs.diagrams import Stop
from fourteen_docs.edition import Edition
from fourteen_docs.markup import tag, text

_FAN_SHOWN, _MOST_SHOWN, _OVER_CAP_SHOWN = 5, 8, 2


def deck(book: Edition) -> str:
    """One card of each kind, with its value and its points."""
    deck, tiles = settings_of(book.card_rules).deck, []
    kinds = {deck.kind.get(card, card): card for card in _by_points(book.card_rules)}
    for card in deck.sorted(kinds.values()):
        notes = [tag("b", book.say("special") if card in deck.special else str(deck.value[card]))]
        if deck.points and card in deck.kind:
            notes.append(tag("small", book.say("unit/points-short", n=deck.points[card]), "red"))
        tiles.append(tag("div", [faces.card(book.card_rules, card), *notes], "tile"))
    caption = book.say("figure/deck-points" if deck.points else "figure/deck")
    return tag("figure", tag("figcaption", caption) + tag("div", tiles, "tiles"), data_search_exclude="")


def _by_points(rules: CardRules) -> list[str]:
    deck = settings_of(rules).deck
    return sorted(deck.copies, key=lambda card: (deck.points or {}).get(card, 0))


def pairs(book: Edition) -> str:
    """One pair of each make."""
    deck = settings_of(book.card_rules).deck
    colour = partial(faces.suit_colour, book.card_rules)
    found: dict[str, tuple[str, str]] = {}
    for card in deck.sorted(deck.ordinary):
        fitting = deck.of_value.get(book.values["pair_sum"] - deck.value[card], ())
        others = deck.sorted(other for other in fitting if other != card) or fitting
        if others and deck.value[card] <= deck.value[others[0]]:
            other = next((each for each in others if colour(each) != colour(card)), others[0])
            found.setdefault(f"{deck.value[card]} + {deck.value[other]}", (card, other))
    tiles = (tag("div", book.cards(pair) + tag("b", total), "tile") for total, pair in found.items())
    caption = book.say("figure/pairs", n=book.values["pair_sum"])
    return tag("figure", tag("figcaption", caption) + tag("div", tiles, "tiles pairs"), data_search_exclude="")


def flow(book: Edition) -> str:
    if isinstance(book.rules, DiceRules):
        return diagrams.flow(book.say("figure/flow"), _dice_stops(book, book.rules))
    settings, say = settings_of(book.card_rules), book.say
    added = None if settings.add_to_three == "none" else settings.added_gang_draws
    gang_draws = {"direct": settings.direct_gang_draws, "onto-three": added}
    draws = {"gang": gang_draws.get(settings.gang), "peng": settings.peng_draws, "chi": 0}
    claims = [
        (say("flow/hu"), say("flow/hu-then" if settings.hu_on_discard else "flow/hu-flip-only"), "good")
        if claim == "hu"
        else (say(f"flow/{claim}"), say("flow/lay-draw", n=draws[claim]) if draws[claim] else say("flow/lay"), "plain")
        for claim in settings.claim_order
        if claim == "hu" or (draws[claim] is not None and (claim != "chi" or settings.chi_sources))
    ]
    ends = [(say("flow/empty"), say("flow/void" if settings.void_payment == "none" else "flow/void-paid"), "bad")]
    if fact(book.rules, "has.small_hand"):
        then = "flow/small-hand-chooses" if settings.small_hand_turn == "choose" else "flow/small-hand-then"
        ends.append((say("flow/small-hand"), say(then), "plain"))
    stops = [
        Stop(say("flow/discard"), say("flow/discard-detail")),
        Stop(say("flow/offer"), say("flow/offer-detail"), claims, say("flow/unclaimed")),
        Stop(say("flow/flip"), say("flow/flip-detail"), ends),
    ]
    return diagrams.flow(say("figure/flow"), stops, back_to=1)


def _dice_stops(book: Edition, rules: DiceRules) -> list[Stop]:
    stops, stages = [], _stages_played(rules)
    for stage, following in zip(stages, [*(each.name for each in stages[1:]), None], strict=True):
        near = book.say("flow/one-off", n=settings_of(rules).margin)
        one_off = stage.one_off if settings_of(rules).margin else None
        leads_on = following and one_off and one_off == Outcome(one_off.rule, stage=following)
        exits = [(book.say("flow/exact"), *_outcome(book, stage.exact))]
        if one_off and not leads_on:
            exits.append((near, *_outcome(book, one_off)))
        exits += [(book.say("flow/otherwise"), *_outcome(book, stage.miss))]
        if stage.name == "etouffee" and settings_of(rules).etouffee_optional:
            exits.append((book.say("flow/declined"), book.say("flow/ends"), "plain"))
        goal = book.say("flow/goal-target" if stage.goal is None else "flow/goal", n=stage.dice, goal=stage.goal)
        stops.append(Stop(book.name(f"stage/{stage.name}", stage.name), goal, exits, near if leads_on else ""))
    return stops


def _stages_played(rules: DiceRules) -> list[Stage]:
    return [stage for name, stage in settings_of(rules).stages.items() if fact(rules, f"plays.{name}")]


def _outcome(book: Edition, outcome: Outcome) -> tuple[str, str]:
    if outcome.wins:
        return book.say("flow/wins"), "good"
    onward = [book.name(f"stage/{outcome.stage}", outcome.stage)] if outcome.stage else []
    if gain := outcome.points - outcome.loses:
        scored = book.say("flow/gain", n=abs(gain), signed=positions.signed(gain))
        return " → ".join([scored, *onward]), "good" if gain > 0 else "bad"
    return onward[0] if onward else book.say("flow/ends"), "plain"


def scoring(book: Edition) -> str:
    if isinstance(book.rules, DiceRules):
        settings = settings_of(book.rules)
        outcomes = [
            *(each for stage in _stages_played(book.rules) for each in (stage.exact, stage.miss)),
            Outcome("petarde/hit", points=settings.petarde_points if fact(book.rules, "has.petarde") else 0),
        ]
        rows = [
            (positions.line_name(book, each.rule), float(size), *_outcome(book, each))
            for each in outcomes
            if (size := settings.points_to_win if each.wins else abs(each.points - each.loses))
        ]
        return diagrams.bars(book.say("figure/scoring", n=settings.points_to_win), rows)
    card_settings = settings_of(book.card_rules)
    worth = [
        (positions.line_name(book, rule), pattern["fan"], book.say("unit/fan", n=pattern["fan"]), "good")
        for rule, pattern in card_settings.patterns.items()
        if pattern.get("fan")
        and not pattern.get("forbids")
        and (card_settings.bao or not pattern["when"].get("declared"))
    ]
    return diagrams.bars(book.say("figure/patterns"), worth)


def shares(book: Edition) -> str:
    rows = [(fan, share, owed, "plain") for fan, share, owed in share_rows(book)]
    return diagrams.bars(book.say("figure/shares"), rows)


def share_rows(book: Edition) -> list[tuple[str, int, str]]:
    """What one loser pays for a win on a flip, from the fewest 番 that win."""
    settings, rows = settings_of(book.card_rules), []
    least, most = settings.min_fan, settings.min_fan + _FAN_SHOWN
    if settings.fan_cap is not None:
        most = min(max(settings.fan_cap, least) + (_OVER_CAP_SHOWN if settings.over_cap else 0), least + _MOST_SHOWN)
    by_points = settings.share_base == "points"
    if by_points:  # there is no hand here to count, so the picture stops before that step
        settings = replace(settings, share_base="stake", share_cap=None)
    hand = Hand(1, (), (), (), "flip", 1, False, frozenset())
    for fan in range(least, most + 1):
        share = sum(line.amount for line in payment_lines(settings, hand, fan) if line.payer == 0)
        owed = book.say("unit/times-points" if by_points else "unit/stakes", n=text(share))
        rows.append((book.say("unit/fan", n=fan), share, owed))
    return rows
