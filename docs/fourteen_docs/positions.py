"""A position, or a scored hand, as a picture."""

from collections import Counter
from collections.abc import Sequence

from fourteen import CardGame, DiceGame, Score
from fourteen.engine import Hand, settings_of, title_of
from fourteen_docs import faces, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import tag

# The steps of a payment that every table has. Any other is spelt out.
PLAIN_STAKES = ("pay/losers", "pay/scale", "piao/doubles", "piao/both", "pay/discarder")


def dice_table(book: Edition, before: DiceGame, action: str, after: DiceGame) -> str:
    """The dice as `action` leaves them. The game itself clears them away as soon as a stage is settled."""
    verb, *args = action.split() or [""]
    thrown = [int(face) for face in args] if verb in ("roll", "reroll") else list(before.thrown)
    picked = Counter(map(int, args)) if verb == "keep" else Counter()
    if verb == "target":
        before, thrown = after, []
    counted = sum(before.kept) + (sum(picked.elements()) if picked else sum(thrown))
    loose = []
    for face in thrown:
        loose.append(faces.die(face, "picked" if picked[face] > 0 else "left" if verb == "keep" else ""))
        picked[face] -= 1
    row = [
        _pile(book.say("kept"), faces.dice(before.kept)) if before.kept else "",
        _pile(book.say("thrown"), tag("span", loose, "cards")) if loose else "",
        _pile(book.say("total"), tag("span", f"<b>{counted}</b> / {before.goal}", "sum")),
    ]
    stage = book.name(f"stage/{before.stage}", before.stage)
    status = f"{tag('b', stage)} · {book.say('scoreline', what=' / '.join(map(str, after.scores)))}"
    return tag("div", tag("div", status, "status") + tag("div", row, "row"), "felt")


def card_table(book: Edition, game: CardGame) -> str:
    middle = [
        _pile(book.say("stock"), tag("span", str(len(game.stock)), "back")),
        _pile(book.say("offer"), book.cards([game.offer], "picked")) if game.offer else "",
        _pile(book.say("dead"), book.cards(game.dead, "small")) if game.dead else "",
    ]
    seats = []
    for seat, hand in enumerate(game.hands):
        won = game.winners.get(seat)
        groups = won.groups[len(game.melds[seat]) :] if won else [hand]
        piles = [
            *(book.cards(group) for group in groups),
            *(book.cards(meld, "laid") for meld in game.melds[seat]),
            book.cards(game.aside[seat], "small") if game.aside[seat] else "",
        ]
        name = tag("div", _seat_name(book, game, seat), "status")
        seats.append(tag("div", name + tag("div", piles, "row"), "seat asked" if won or seat in game.legal else "seat"))
    return tag("div", [tag("div", middle, "row"), tag("div", seats, "seats")], "felt")


def _seat_name(book: Edition, game: CardGame, seat: int) -> str:
    roles = {
        "dealer": seat == 0,
        "small-hand": seat == settings_of(game.rules).small_hand_seat,
        "declared": seat in game.declared,
    }
    return " · ".join([book.seat(seat, "seat-label"), *(book.say(f"role/{role}") for role in roles if roles[role])])


def hand(book: Edition, held: Hand) -> str:
    """A hand as it is put to the test, the winning card last, unless it has been eaten."""
    cards, melds, aside = list(held.cards), held.melds, held.aside
    last = ""
    if held.winning_card in cards:
        del cards[len(cards) - 1 - cards[::-1].index(held.winning_card)]
        last = _pile(book.say("winning-card"), book.cards([held.winning_card], "picked"))
    piles = [
        _pile(book.say("concealed"), book.cards(cards)),
        last,
        _pile(book.say("melds"), "".join(book.cards(meld, "laid") for meld in melds)) if melds else "",
        _pile(book.say("aside"), book.cards(aside)) if aside else "",
    ]
    return tag("div", tag("div", piles, "row"), "felt")


def settlement(book: Edition, game: CardGame) -> str:
    """How a hand that is over is paid: to its winner, to each of several, or though it is void."""
    if not game.result or not (game.winners or any(game.result.payments)):
        return ""
    if len(game.winners) == 1:
        return reckoning(book, *game.winners.values())
    each = (
        tag("p", tag("strong", book.say("wins-for", who=book.seat(seat), n=score.fan))) + reckoning(book, score)
        for seat, score in game.winners.items()
    )
    total = _gains(book, "payments-in-all" if game.winners else "payments", game.result.payments)
    return "".join(each) + tag("ul", total, "reckoning")


def reckoning(book: Edition, score: Score) -> str:
    """A score line by line, each with its rule, then who pays."""
    lines = []
    for line in score.lines:
        if line.rule in PLAIN_STAKES and line.unit == "stakes":
            continue
        if line.unit == "stakes":
            payer = book.seat_number(line.payer or 0)
            amount = book.say(f"owes/{'more' if line.amount > 0 else 'less'}", seat=payer, n=abs(line.amount))
        else:
            amount = book.say(f"unit/{line.unit}", n=line.amount)
        lines.append(tag("li", f"{tag('b', amount)} {book.link(line.rule, line_name(book, line.rule))}"))
    if score.win:
        lines.append(_gains(book, "payments", score.payments))
    return tag("ul", lines, "reckoning") if lines else ""


def _gains(book: Edition, phrase: str, payments: Sequence[int]) -> str:
    gains = [f"{book.seat(seat, 'seat-label')} {tag('b', signed(gain))}" for seat, gain in enumerate(payments)]
    return tag("li", book.say(phrase, what=words.listed(book.lang, gains)))


def line_name(book: Edition, rule: str) -> str:
    """A score has many lines from one chapter, so a rule with no title goes by its id."""
    return book.prose(title_of(book.rules.rules[rule], book.lang) or rule)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def _pile(label: str, content: str) -> str:
    return tag("div", tag("small", label) + tag("div", content, "row"), "pile")
