"""Whether a variation of the rules gives the replies that were seen."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from fourteen.engine import Rules
from fourteen_kit.core import replies
from fourteen_kit.core.compare import difference, with_winners
from fourteen_kit.core.messages import SCORE_PARTS, MalformedError, Message
from fourteen_kit.core.request import Request
from fourteen_kit.search.variations import Variation


class Exchange(NamedTuple):
    """A request, and what somebody replied to it."""

    rules: Rules
    request: Request
    reply: Message
    parts: Collection[str] = SCORE_PARTS  # those of a score that the reply vouches for
    until: int | None = None  # in a game, the last state that counts


def explains(variation: Variation, seen: Iterable[Exchange]) -> bool:
    return all(_gives(variation, exchange) for exchange in seen)


def _gives(variation: Variation, seen: Exchange) -> bool:
    is_error = seen.reply.get("error") is not None
    try:
        reply = replies.answer(variation.of(seen.rules), seen.request).reply
    except Exception:  # the request does not fit the variation, or the variation is nonsense
        return is_error
    if is_error:
        return False
    try:
        found = difference(seen.request["op"], reply, with_winners(seen.reply), seen.parts)
    except MalformedError:
        return False
    if found is None:
        return True
    return seen.until is not None and found.state is not None and found.state > seen.until
