"""Turns a line's JSON into a game to replay, in which seat 0 deals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import fourteen
from fourteen import CardRules, SpecError
from fourteen.engine import BUNDLED, Rules, respelt, rulebook, settings_of, unknown
from fourteen_kit.audit.claims import read_claim, uncompared
from fourteen_kit.audit.events import Log, notation
from fourteen_kit.audit.fields import action_words, field, meant, word
from fourteen_kit.core.dealer_seat import Turn
from fourteen_kit.core.messages import MalformedError, Message, take
from fourteen_kit.core.request import Move, Request
from fourteen_kit.core.tables import Options, Tables, seat
from fourteen_words import labelled, say


class Record(NamedTuple):
    id: int | str | None
    tables: Tables
    options: Options  # those that the record names
    rules: Rules
    turn: Turn  # gives the record's own seat numbers back
    request: Request  # a log's has no moves, and need have no stock
    log: Log | None
    claim: Message  # the parts of the result that the record states
    uncompared: str | None  # a message about what else looks like a result


class Reader:
    def __init__(self, chosen: Sequence[Tables]) -> None:
        """House rules apply to the records of the game that they extend. Other records get the built-in rules."""
        given: dict[str, Tables] = {}
        for tables in chosen:
            if tables.built_in in given:
                raise SpecError(
                    say("an audit takes one set of rules for {built_in}, and was given two", built_in=tables.built_in)
                )
            given[tables.built_in] = tables
        self._given = given
        built_in = {name: Tables(rulebook(name)) for name in fourteen.names()}
        self._tables = {word(tables.book.name): tables for tables in chosen} | built_in | given

    def read(self, written: Message) -> Record:
        """Raises MalformedError, which names the field."""
        fields: Message = {"op": "play", "options": {}, "piao": []}
        fields |= {name: value for name, value in written.items() if value is not None}
        if word(take(fields, "op", str)) != "play":
            raise MalformedError(say("op: a record is a play request, and this is {op!r}", op=fields["op"][:40]))
        tables = self._tables_named(word(take(fields, "ruleset", str)))
        options, rules = _rules(fields, tables)
        turn = _turn(fields, rules.players)
        back = Turn(-turn.by, turn.players)
        is_log = "events" in fields and not isinstance(fields.get("moves"), list)
        request: Message = {"op": "play", "ruleset": tables.built_in, "players": rules.players, "options": options}
        if isinstance(rules, CardRules):
            request |= _deal(fields, rules, turn, is_log=is_log)
        else:
            start = {"target": settings_of(rules).first_target, "scores": [0] * rules.players} if is_log else {}
            request["target"] = field(start | fields, "target", int)
            request["scores"] = back.row(field(start | fields, "scores", [int]))
        log = notation(rules).read(take(fields, "events", [str]), back) if is_log else None
        request["moves"] = [] if is_log else _moves(fields, notation(rules).card)
        claim = read_claim(fields, rules)
        return Record(
            id=fields["id"] if type(fields.get("id")) in (int, str) else None,
            tables=tables,
            options=options,
            rules=rules,
            turn=turn,
            request=cast(Request, back.request(request) if turn.by else request),
            log=log,
            claim=back.result(claim),
            uncompared=uncompared(written, rules, claim),
        )

    def _tables_named(self, name: str) -> Tables:
        if name not in self._tables and name in BUNDLED.tables:
            self._tables[name] = self._named_table(name)
        if name not in self._tables:
            raise MalformedError(labelled("ruleset", unknown(say("rule set"), name, self._tables | BUNDLED.tables)))
        return self._tables[name]

    def _named_table(self, name: str) -> Tables:
        """It is read when a record first names it, and takes the settings that were given for its game."""
        book = rulebook(BUNDLED.tables[name])
        if not (given := self._given.get(book.built_in.name)):
            return Tables(book)
        shared = book.options.keys() - given.book.own_options
        return Tables(book, {option: value for option, value in given.settings.items() if option in shared})


def _rules(fields: Message, tables: Tables) -> tuple[Options, Rules]:
    players, known, options = field(fields, "players", int), tables.book.options, {}
    for written, value in take(fields, "options", dict).items():
        option = respelt(written, known)
        options[option] = known[option].read(meant(value)) if option in known else value
    try:
        return options, seat(tables.book, players, {**tables.settings, **options})
    except SpecError as error:
        raise MalformedError(labelled("options" if players in tables.sizes else "players", error)) from None


def _turn(fields: Message, players: int) -> Turn:
    dealer = field(fields, "dealer_seat", int) if "dealer_seat" in fields else 0
    if dealer not in range(players):
        raise MalformedError(
            say("dealer_seat: there is no seat {dealer}; seats are 0 to {last}", dealer=dealer, last=players - 1)
        )
    return Turn(dealer, players)


def _deal(fields: Message, rules: CardRules, turn: Turn, *, is_log: bool) -> Message:
    card = notation(rules).card
    deal: Message = {"hands": [list(map(card, hand)) for hand in field(fields, "hands", [[str]])]}
    if not is_log or isinstance(fields.get("stock"), list):
        deal["stock"] = list(map(card, field(fields, "stock", [str])))
    sizes, usual = list(map(len, deal["hands"])), list(rules.hand_sizes)
    if sizes != turn.row(usual):
        dealers = [dealer for dealer in range(turn.players) if sizes == Turn(dealer, turn.players).row(usual)]
        if dealers and "dealer_seat" not in fields:
            raise MalformedError(
                say("hands: seat {dealers} has the dealer's hand; give dealer_seat", dealers=dealers[0])
            )
        if not is_log or len(sizes) != rules.players:  # in a log, a wrong deal is a finding
            raise MalformedError(
                say("hands: expected hands of {usual} cards, found {sizes}", usual=turn.row(usual), sizes=sizes)
            )
    return {**deal, "piao": field(fields, "piao", [int])}


def _moves(fields: Message, card: Callable[[str], str]) -> list[Move]:
    if "moves" not in fields:
        raise MalformedError(say("moves: is missing; a record has either moves or events"))
    return [_move(move, index, card) for index, move in enumerate(take(fields, "moves", [{str: str}]))]


def _move(move: dict[str, str], index: int, card: Callable[[str], str]) -> Move:
    actions = {}
    for key, action in move.items():
        who = meant(key)
        if type(who) is not int or str(who) in actions:
            raise MalformedError(
                say(
                    "moves[{index}]: each key must be a different seat number, found {key!r}", index=index, key=key[:20]
                )
            )
        actions[str(who)] = " ".join(action_words(action, card))
    return actions
