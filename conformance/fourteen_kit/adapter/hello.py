"""What an adapter says that it can do."""

from typing import Any, NamedTuple

from fourteen_kit.core.messages import VERSION, MalformedError, Message, take, too_deep
from fourteen_kit.core.scope import Declaration
from fourteen_words import say


class Hello(NamedTuple):
    name: str
    version: str
    rulesets: dict[str, Declaration]


def read_hello(reply: Message) -> Hello:
    """Raises MalformedError. An optional field may be null, as many JSON libraries write it."""
    if too_deep(reply):
        raise MalformedError(say("it is nested too deeply"))
    for refusal in ("error", "unsupported"):
        if reply.get(refusal) is not None:
            raise MalformedError(say("it is {refusal}: {reply}", refusal=refusal, reply=str(reply[refusal])[:500]))
    if take(reply, "protocol", int) != VERSION:
        raise MalformedError(
            say(
                "protocol: the adapter speaks version {protocol}, and this kit version {version}",
                protocol=reply["protocol"],
                version=VERSION,
            )
        )
    rulesets = take(reply, "rulesets", {str: dict})
    declared = {name: _declaration(fields, f"rulesets.{name[:40]}.") for name, fields in rulesets.items()}
    return Hello(str(reply.get("name") or "")[:200], str(reply.get("version") or "")[:200], declared)


def _declaration(fields: Message, within: str) -> Declaration:
    def optional(field: str, shape: Any, default: Any) -> Any:
        return default if fields.get(field) is None else take(fields, field, shape, within)

    options = optional("options", dict, {})
    return Declaration(
        take(fields, "features", [str], within),
        optional("players", [int], None),
        optional("fixed", dict, {}),
        {name: _values(values, f"{within}options.{name[:40]}") for name, values in options.items()},
        optional("short_stock", bool, True),
        optional("any_dealer", bool, False),
    )


def _values(declared: Any, field: str) -> list[Any] | range:
    if isinstance(declared, list):
        return declared
    if not isinstance(declared, dict):
        raise MalformedError(
            say('{field}: expected an array of values, or a range such as {{"min": 0, "max": 8}}', field=field)
        )
    least, most = take(declared, "min", int, f"{field}."), take(declared, "max", int, f"{field}.")
    if least > most:
        raise MalformedError(say("{field}: min is greater than max", field=field))
    return range(least, most + 1)
