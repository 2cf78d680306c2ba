"""Why the computer would take an action: the odds at dice, and the waits at cards."""

from collections.abc import Iterator

from fourteen import Action, CardRules, DiceGame
from fourteen.engine import Cards, Hand, View, card_player, dice_player, odds, partners, settings_of, winning_hands
from fourteen_cli.table.screen import Rows
from fourteen_cli.table.worth_rows import points_rows
from fourteen_table.settling import completions, judge, pairs_and_singles
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice, spaced

_RIVALS_SHOWN = 4


def dice_reasons(voice: Voice, game: DiceGame, seat: int, best: Action) -> Rows:
    """The chance that the action brings, and those of the next best."""
    if not odds.solvable(game.rules):
        return [(voice("why"), voice("hint-estimate"))]
    worths = dict(zip(game.legal[seat], dice_player.weigh(game, seat), strict=True))
    rivals = sorted((each for each in worths if each != best), key=worths.__getitem__, reverse=True)
    rows = [(voice("why"), voice("hint-petarde"))] if best.verb == "petarde" else []
    for action in [best, *rivals[:_RIVALS_SHOWN]]:
        label = spaced([voice(f"verb-{action.verb}"), *action.args])
        if action.verb == "target":
            own, rival = dice_player.target_chances(game, seat, int(action.args[0]))
            phrase = "hint-chance" if rival is None else "hint-target"
            rows.append((label, voice(phrase, chance=voice.percent(own), rival=voice.percent(rival or 0))))
        elif action.verb != "petarde":
            rows.append((label, voice("hint-chance", chance=voice.percent(worths[action]))))
    return rows


def card_reasons(rules: CardRules, notation: Notation, seen: View, best: Action) -> Rows:
    voice = notation.voice
    if best.verb in ("hu", "draw", "flip"):
        return [(voice("why"), voice(f"hint-{best.verb}"))]
    hand, discard = card_player.plan(rules, seen, best)
    rows = [(voice("why"), voice("hint-set"))] if best.verb in ("peng", "gang", "tou") else []
    if discard:
        rows.append((voice("hint-then"), spaced([voice("verb-discard"), notation.show(discard)])))
    rows += _outlook(rules, notation, seen, hand)
    return rows + points_rows(rules, voice, hand)


def _outlook(rules: CardRules, notation: Notation, seen: View, hand: Hand) -> Iterator[tuple[str, str]]:
    """The waits of a hand, or else what keeps it from having any."""
    voice, settings, in_sight = notation.voice, settings_of(rules), seen.in_sight()

    def counted(cards: Cards) -> str:
        unseen = sum(settings.deck.copies[card] - in_sight[card] for card in cards)
        return voice("hint-unseen", cards=notation.row(settings.deck.sorted(cards)), count=unseen)

    if wins := winning_hands(settings, hand):
        yield voice("hint-waits"), counted(tuple(win.winning_card for win in wins))
        return
    _, singles = pairs_and_singles(rules, hand.cards)
    is_waiting = len(hand.cards) == 2 * (settings.groups(hand.seat) - len(hand.melds)) - 1
    if is_waiting and (complete := completions(rules, hand)):
        yield voice("hint-waits"), voice("hint-would-fail", cards=notation.row(each.winning_card for each in complete))
        yield (
            voice("why"),
            voice.rule(judge(rules, complete[0]._replace(shown_by=(hand.seat - 1) % rules.players)).rule),
        )
        return
    yield voice("hint-waits"), voice("hint-no-waits", count=len(singles))
    for card in dict.fromkeys(singles):
        if card not in settings.deck.special and (fitting := partners(settings, card)):
            yield notation.show(card), voice("hint-needs", cards=counted(fitting))
