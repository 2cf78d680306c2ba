"""Checks an option as a rule declares it, or declares it anew."""

from collections.abc import Mapping
from typing import Any

from fourteen._files.mistakes import Mistake, Report
from fourteen._files.strict_yaml import Block, spelling
from fourteen._files.tidying import rekey
from fourteen._rules.option import Option
from fourteen._rules.rulebook import Entry
from fourteen._rules.wording import joined
from fourteen_words import listed, say

Declared = Mapping[str, Any]


def merged(old: Declared, new: Declared, *, house: bool) -> Declared:
    """House rules add values and reword them. They drop none, since adapters and examples still name those."""
    option = {**old, **new}
    if house and "values" in old:
        cases = new.get("values", {})
        option["values"] = old["values"] | {name: {**old["values"].get(name, {}), **cases[name]} for name in cases}
    return option


def at_default(entry: Entry, option: Option, *, sets_it: bool = True) -> Entry:
    """The rule without its option, saying and setting what the default does."""
    case = option.case(option.default)
    held = {option.name: option.default} if sets_it else {}
    sentence = [case["text"]] if "text" in case else []
    texts = {key: [entry[key], *sentence] for key in ("text", "otherwise") if key in entry} or {"text": sentence}
    return {
        **{key: value for key, value in entry.items() if key != "option"},
        "set": {**held, **case.get("set", {}), **entry.get("set", {})},
        "assumes": {**held, **case.get("assumes", {}), **entry.get("assumes", {})},
        "held": {option.name: case},
        **{key: {lang: joined(parts, lang) for lang in parts[0]} for key, parts in texts.items()},
    }


def is_usable(written: Block, entries: Mapping[str, Entry], report: Report, *, house: bool) -> bool:
    rule, new = written["id"], written["option"]
    old = entries.get(rule, {}).get("option", {})
    if old and "values" in new:
        rekey(new["values"], lambda name: spelling(_option(old).read(name)), report)
    option = _option(merged(old, new, house=house))
    new["default"] = option.read(new["default"])
    name, (low, high) = option.name, option.bounds or (0, 0)
    owner = next((other for other in entries if entries[other].get("option", {}).get("name") == name), rule)
    objections = [
        (
            owner != rule,
            "name",
            say("duplicate option {name}, which {owner} has", name=name, owner=owner),
            say("change {owner}, or take a new name", owner=owner),
        ),
        (low > high, "range", say("the range runs backwards"), say("write the lower bound first")),
        (
            not option.domain,
            "name",
            say("option {name} has no choices", name=name),
            say("give it `values:` or a `range:`"),
        ),
        (not option.allows(new["default"]), "default", *option.objection(new["default"])),
        (not all(map(option.allows, new.get("probe", ()))), "probe", say("a probe is out of range"), say("remove it")),
    ]
    if old and house:
        was = _option(old)
        # An option whose values each `set` something is open. The engine reads the others by their names.
        is_open = bool(was.cases) and all("set" in case for case in was.cases.values())
        added = [case for case in option.cases if case not in was.cases and case != "number"]
        unknown = [case for case in added if not (is_open and "set" in option.cases[case])]
        fix = say("say what it does, under `set:`") if is_open else say("choose from: {domain}", domain=was.domain)
        widest = say("write `range: {bounds}`", bounds=list(was.bounds)) if was.bounds else say("remove `range`")
        inside = not option.bounds or (was.allows(low) and was.allows(high) and option.allows(was.default))
        objections[:0] = [
            (
                name != was.name,
                "name",
                say("the option of {rule} is named {name}", rule=rule, name=was.name),
                say("keep that name"),
            ),
            (
                bool(unknown),
                "values",
                say("the engine does not know {name} = {unknown}", name=name, unknown=listed(unknown)),
                fix,
            ),
            (
                not inside,
                "range",
                say(
                    "the range must hold {default}, and stay within {domain}",
                    default=spelling(was.default),
                    domain=was.domain,
                ),
                widest,
            ),
        ]
    mistake = next((Mistake(new.where(key), what, fix, rule) for bad, key, what, fix in objections if bad), None)
    if mistake:
        report(mistake)
    # After a wrong default or probe the option is still of use, and much else would be blamed for its loss.
    if not option.allows(new["default"]):
        new["default"] = next(iter(option.named_values), low)
    return all(key in ("default", "probe") for bad, key, _, _ in objections if bad)


def _option(declared: Declared) -> Option:
    bounds = tuple(declared["range"]) if "range" in declared else None
    return Option(declared["name"], "", declared["default"], declared.get("values", {}), bounds, ())
