"""How the known-failures file knows a symptom: by its signs in any case, and by its fingerprint in a recorded one."""

from typing import NamedTuple

from fourteen_kit.check.suspects import suspects
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.core.compare import choices
from fourteen_kit.core.digest import digest
from fourteen_kit.core.request import Request

_REQUEST_DIGITS = 7


class Sign(NamedTuple):
    """An item of an entry's `symptoms`."""

    shows: str
    at: str  # a rule that is at work where it shows


def signs(symptom: Symptom) -> list[Sign]:
    """The likeliest cause first."""
    return _signs(symptom.shows, symptom.suspects)


def broad_signs(symptom: Symptom) -> list[Sign]:
    """Those of the whole difference that it is a part of. Release 0.1.0 wrote these."""
    return _signs(symptom.mismatch.shows, suspects(*symptom.mismatch.failure))


def _signs(shows: str, weights: dict[str, float]) -> list[Sign]:
    least = max(weights.values()) / 2
    return [Sign(shows, rule) for rule, weight in weights.items() if weight >= least]


def fingerprint(symptom: Symptom, *, as_released: bool) -> str:
    """The request, and then what exactly was wrong. The order of a reply's cards and actions is no part of it."""
    field, _, actual, state = symptom.difference
    if symptom.actions and not as_released:  # the other actions may be another entry's
        field, actual = symptom.shows, symptom.actions
    elif field == "legal":
        actual = sorted(choices({"legal": actual}))
    elif field == "deck":
        actual = sorted(actual)
    elif field == "hands" and state is not None:
        actual = list(map(sorted, actual))
    elif field == "error":
        actual = None
    return request_digest(symptom.case.request) + digest([field, state, actual], 3)


def request_digest(request: Request) -> str:
    return digest(request, _REQUEST_DIGITS)


def request_digest_in(mark: str) -> str:
    """Of a fingerprint."""
    return mark[:_REQUEST_DIGITS]
