"""Holds each value of the best guess against the replies that the guess does not explain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fourteen import CardRules
from fourteen.engine import Option, Rules, Value, net_payments, payment_lines, settings_of
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request, hand_of
from fourteen_kit.core.scope import Scope
from fourteen_kit.identify.distance import SAME
from fourteen_kit.identify.study import Study

_ANY_SCORE = 200  # 番
_STRAYS = 0.2  # the share of replies that a pattern with no name may bring to the side of another number


class Split(NamedTuple):
    """Of the replies that tell two values apart, how many each explains."""

    rival: Value
    ours: int
    theirs: int


def split(studies: Sequence[Study], unknown: Option) -> Split | None:
    """The strongest rival that explains replies which the guess does not. These studies all guess one value."""
    now = studies[0].guess[unknown.name]
    near = [now - 1, now + 1] if type(now) is int else []
    splits = [
        between(studies, unknown, value)
        for value in dict.fromkeys([unknown.default, *unknown.named_values, *near])
        if value != now and unknown.allows(value) and any(_explains_more(study, unknown, value) for study in studies)
    ]
    # One reply is enough against a departure from the usual rules, unless that is only a matter of how much.
    share = 0 if now != unknown.default and not unknown.bounds else _STRAYS
    splits = [each for each in splits if each.theirs > share * (each.ours + each.theirs)]
    return max(splits, key=lambda each: each.theirs / (each.ours + each.theirs), default=None)


def between(studies: Sequence[Study], unknown: Option, value: Value) -> Split:
    ours = theirs = 0
    for study in studies:
        transcript, rival = study.transcript, study.guess | {unknown.name: value}
        for index in transcript.bearing_on([unknown.name]) if transcript.playable(rival) else ():
            old, new = transcript.distance(study.guess, index), transcript.distance(rival, index)
            ours += old == SAME and new not in (SAME, None)
            theirs += new == SAME and old not in (SAME, None)
    return Split(value, ours, theirs)


def _explains_more(study: Study, unknown: Option, value: Value) -> bool:
    transcript, rival = study.transcript, study.guess | {unknown.name: value}
    is_usual = study.guess[unknown.name] == unknown.default
    among = transcript.witnesses([unknown.name]) if is_usual else transcript.bearing_on([unknown.name])
    failures = transcript.failures(study.guess, among)
    return (
        bool(failures) and transcript.playable(rival) and any(transcript.distance(rival, i) == SAME for i in failures)
    )


def broken_bounds(scope: Scope, rules: Rules, request: Request, worth: Message) -> Iterator[str]:
    """The options that set a bound which this win breaks. No pattern, known or not, could account for that."""
    if not isinstance(rules, CardRules):
        return
    settings = settings_of(rules)
    fan, payments = (worth.get(part) if part in scope.features else None for part in ("fan", "payments"))
    if type(fan) is int and settings.capped(fan) < fan:
        yield "fan_cap"
    if type(fan) is int and fan < settings.capped(settings.min_fan):
        yield "min_fan"
    won = max((each for each in payments if type(each) is int), default=0) if isinstance(payments, list) else 0
    if settings.share_cap is not None and won > settings.share_cap * (rules.players - 1):
        yield "share_cap"
    elif fan is None and settings.fan_cap is not None and request["op"] == "hand":  # then only payments show the cap
        hand = hand_of(request)
        if won > net_payments(settings, hand.seat, payment_lines(settings, hand, _ANY_SCORE))[hand.seat]:
            yield "fan_cap"
