"""Lays a rule file over the rulebook that it extends."""

from collections.abc import Collection
from dataclasses import replace

from fourteen._files.mistakes import Mistake, Report, closest, refuse, unknown_name
from fourteen._files.saved_text import bare, respelt
from fourteen._files.strict_yaml import Block, spelling
from fourteen._files.tidying import rekey
from fourteen._rules import declaring
from fourteen._rules.card_names import respell_cards
from fourteen._rules.lacking import why_lacking
from fourteen._rules.option import Value
from fourteen._rules.rulebook import Entry, Rulebook
from fourteen_words import joined, say

_BODY = ("rules", "omit", "omit_options", "options", "by_players", "assumes", "examples")


def extend(
    parent: Rulebook, file: Block, *, house: bool, report: Report = refuse, taken: Collection[str] = ()
) -> Rulebook:
    """House rules do not get a name that is `taken`, or their cases would pass for those of a built-in game."""
    own = {key: file[key] for key in file if key not in _BODY}
    name = bare(file.get("name", "")) or file.path.stem
    if house:
        own = {"title": {"en": name}, **own}
        if name in (parent.built_in.name, *taken):
            name += "-house"
        respell_cards(file, parent)
    header = {**parent.header, "abstract": False, **own}
    if header.get("engine") != parent.header.get("engine", header.get("engine")):
        report(
            Mistake(
                file.where("engine"), say("the engine is not that of the rules it extends"), say("remove this line")
            )
        )
        header["engine"] = parent.header["engine"]
    book = replace(
        parent,
        name=name,
        header=header,
        entries=_merge_rules(parent, file, header.get("chapters", []), report, house=house),
        extended=parent.built_in if house else None,
        path=str(file.path),
        parent=parent,
        files=(*parent.files, file),
    )
    declared = [rule["option"] for rule in file.get("rules", []) if house and "option" in rule]
    chosen = {option["name"]: option["default"] for option in declared}
    chosen |= read_options(book, file, "options", report, among_games=house)
    # What a file says for every table size overrides what its parent said for one.
    by_players = {
        players: {name: value for name, value in options.items() if name not in chosen}
        for players, options in parent.by_players.items()
    }
    for players in file.get("by_players", {}):
        options = read_options(book, file["by_players"], players, report, among_games=house)
        by_players[int(players)] = by_players.get(int(players), {}) | options
    inherited = {} if house and not parent.extended else parent.chosen
    return replace(book, chosen={**inherited, **chosen}, by_players=by_players)


def read_options(
    book: Rulebook, holder: Block, key: str, report: Report = refuse, *, among_games: bool = True
) -> dict[str, Value]:
    """The options under a key, by their own names and with the values that were meant.

    A stray one is looked for `among_games`, which cannot be done while the built-in ones are being read.
    """
    written = holder.get(key)
    if not written:
        return {}
    rekey(written, lambda name: respelt(name, book.options), report)
    options = {}
    for name, value in list(written.items()):
        option = book.options.get(name)
        if not option and among_games and (lacking := why_lacking(name, [book])):
            report(Mistake(written.where(name), *lacking))
            del written[name]
        elif not option:
            free = [each for each in book.options if each not in written]
            report(unknown_name(written.where(name), say("option"), name, free))
            if option := book.options.get(closest(name, free) or ""):
                written.rename(name, option.name)
            else:
                del written[name]
        if option and option.allows(value := option.read(value)):
            options[option.name] = written[option.name] = value
        elif option and option.name == name:
            report(Mistake(written.where(name), *option.objection(value)))
    return options


def _merge_rules(
    parent: Rulebook, file: Block, chapters: list[str], report: Report, *, house: bool
) -> dict[str, Entry]:
    entries = dict(parent.entries)
    # The engines cite the other rules by id, so house rules can change those but not drop them.
    optional = [rule for rule, entry in entries.items() if not house or "pattern" in entry]
    for index, rule in enumerate(file.get("omit", [])):
        where = file.where("omit", index)
        dependents = [
            other for other, entry in entries.items() if entry.get("pattern", {}).get("when", {}).get("meets") == rule
        ]
        if dependents := [other for other in dependents if other not in file["omit"]]:
            idle = ", ".join(f"{key}: {spelling(value)}" for key, value in _idle(entries.get(rule, {})).items())
            fix = say(
                "omit {dependents} too, or keep {rule} and give it `pattern: {{{idle}}}`",
                dependents=joined(say(" and "), dependents),
                rule=rule,
                idle=idle,
            )
            report(Mistake(where, say("{dependents} builds on {rule}", dependents=dependents[0], rule=rule), fix))
        elif house and rule in optional and "option" in entries[rule]:  # requests go on naming the option
            pattern = {**entries[rule]["pattern"], **_idle(entries[rule])}
            places = (*entries[rule]["written_at"], where)
            entries[rule] = {**entries[rule], "basis": "house", "pattern": pattern, "written_at": places}
        elif rule in optional:
            entries.pop(rule, None)
        elif rule in entries:
            fix = say("take it out of `omit`, and change its option or its values if it has any")
            report(Mistake(where, say("{rule} is not a scoring pattern", rule=rule), fix))
        else:
            report(unknown_name(where, say("rule to omit"), rule, optional))
    for index, name in enumerate(file.get("omit_options", [])):
        where, option = file.where("omit_options", index), parent.options.get(name)
        if house:  # requests go on naming the option
            fix = (
                say("remove `omit_options`, and give {name} a value under `options:`", name=name)
                if option
                else say("remove it")
            )
            report(Mistake(where, say("house rules cannot omit an option"), fix))
        elif option and option.rule in entries:
            entries[option.rule] = declaring.at_default(entries[option.rule], option)
        else:
            report(unknown_name(where, say("option to omit"), name, parent.options))
    seen: dict[str, int] = {}
    kept: list[Block] = []
    for written in file.get("rules", []):
        rule, where = written["id"], written.where("id")
        if seen.setdefault(rule, len(kept)) != len(kept):
            problem = say("duplicate id {rule}, first written on line {line}", rule=rule, line=kept[seen[rule]].line)
            report(Mistake(where, problem, say("join the two rules, or give this one another id")))
        elif rule not in entries and not _has_words(written):
            fix = say("if it is new, give it a `text:`")
            if close := closest(rule, entries):
                fix = say("did you mean {name}? If it is new, give it a `text:`", name=close)
            report(Mistake(where, say("unknown rule {rule!r}", rule=rule[:80]), fix, rule))
            del seen[rule]
            continue
        if "option" in written and not declaring.is_usable(written, entries, report, house=house):
            del written["option"]
        if not house and "basis" not in written and rule not in entries:
            report(
                Mistake(
                    where,
                    say("the rule {rule} has no basis", rule=rule),
                    say("add `basis:` stated, derived or ruling"),
                    rule,
                )
            )
        entries[rule] = _override(entries.get(rule, {}), written, house=house)
        kept.append(written)
    if "rules" in file:
        file["rules"] = kept
    order = {chapter: index for index, chapter in enumerate(chapters)}
    return dict(sorted(entries.items(), key=lambda item: order.get(item[0].split("/")[0], len(order))))


def _has_words(written: Block) -> bool:
    """A text, or else sentences for its choices. A choice that lacks one is for `lint` to report."""
    cases = written.get("option", {}).get("values", {}).values()
    return "text" in written or any("text" in case for case in cases)


def _idle(entry: Entry) -> dict[str, Value]:
    """What takes every effect from this rule's pattern."""
    effects = [effect for effect in ("completes", "forbids", "limit") if entry.get("pattern", {}).get(effect)]
    return {"fan": 0, "waives_points": False, **dict.fromkeys(effects, False)}


def _override(old: Entry, written: Block, *, house: bool) -> Entry:
    entry = {**old, **written, "written_at": (*old.get("written_at", ()), written.where())}
    if house or "basis" not in entry:
        entry["basis"] = "house" if house else "stated"
    if entry["basis"] != old.get("basis"):
        for reason in {"why", "rival"} - written.keys():
            entry.pop(reason, None)
    if "declare" not in written and ("rival" in written or "rival" not in entry):  # it went with the old rival
        entry.pop("declare", None)
    usual = old.get("pattern", {}).get("when")
    if "title" not in written and written.get("pattern", {}).get("when", usual) != usual:  # it named another hand
        entry.pop("title", None)
    for key in {"set", "pattern"} & old.keys() & written.keys():
        entry[key] = {**old[key], **written[key]}
    if "option" in old and "option" in written:
        entry["option"] = declaring.merged(old["option"], written["option"], house=house)
    return entry
