"""Warns of an option that may not do what its text says."""

from collections.abc import Iterator
from contextlib import suppress

from fourteen import FourteenError, SpecError
from fourteen.engine import BUNDLED, MOVED, Mistake, Option, Rulebook, Rules, Value, book_of, spelling, unread_options
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.dormant import unmet_needs
from fourteen_kit.core.tables import seat
from fourteen_kit.examples.assuming import as_first_written, as_written
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.examples.files import Example


def unshown_values(book: Rulebook, examples: list[Example]) -> Iterator[Mistake]:
    """Each value needs an example that plays by it, and whose request gets another reply under the default.

    One number serves for all. House rules answer only for the values that they add.
    """
    inherited = book.parent.options if book.extended and book.parent else {}
    for name, option in book.options.items():
        wanted = [] if name in unread_options(book) else _other_values(option)  # which has its own warning
        if name in inherited:
            wanted = [value for value in wanted if value not in _other_values(inherited[name])]
        for example in examples:
            value = example.options.get(name, book.house_options(example.players or 0).get(name, option.default))
            if value != option.default and _label(value) in wanted and _tells_from_default(book, example, option):
                wanted.remove(_label(value))
        for label in wanted:
            problem = f"no example of {book.name} tells {name} = {label} from the default, {spelling(option.default)}"
            fix = "write one that sets it and comes out differently; if none can, nothing reads the option"
            yield Mistake(book.where(option.rule, "option"), problem, fix)


def _other_values(option: Option) -> list[str]:
    named = [_label(value) for value in option.named_values if value != option.default]
    numbers = ["another number"] if option.bounds else []
    return list(dict.fromkeys([*named, *numbers]))


def _label(value: Value) -> str:
    return "another number" if type(value) is int else spelling(value)


def _tells_from_default(book: Rulebook, example: Example, option: Option) -> bool:
    for table in (as_written, as_first_written):  # it may have told them apart by a hair's breadth, before an edit
        with suppress(ContradictedError, SpecError):  # an example that fails shows nothing
            if _default_differs(as_case(example, table(example, book)), option):
                return True
    return False


def _default_differs(case: Case, option: Option) -> bool:
    try:
        usual = seat(book_of(case.rules), case.rules.players, {**case.rules.options, option.name: option.default})
        return replies.answer(usual, case.request).reply != case.answer.reply
    except FourteenError:  # the default has no such position: it has fewer jokers, say
        return True


def without_effect(book: Rulebook, tables: list[Rules]) -> Iterator[Mistake]:
    """Options that this file sets, and that govern something which is off at every table where it sets them."""
    file = book.files[-1]
    written = {name for block in (file.get("options", {}), *file.get("by_players", {}).values()) for name in block}
    for name in written.intersection(book.built_in.options) if book.extended else ():
        switched = [rules for rules in tables if rules.options[name] != book.options[name].default]
        if switched and all(unmet_needs(rules, name) for rules in switched):
            rules = switched[-1]
            needs = unmet_needs(rules, name)
            problem = f"{name}: {spelling(rules.options[name])} has no effect, since {needs[0].without}"
            wakers = dict(need.waker for need in needs)
            settings = " and ".join(f"`{other}: {spelling(value)}`" for other, value in wakers.items())
            fix = f"remove it, or set {settings}" if wakers.keys() <= book.built_in.options.keys() else "remove it"
            yield Mistake(book.where_value(name, players=rules.players), problem, fix)


def taken_names(book: Rulebook) -> Iterator[Mistake]:
    """House rules that define an id or an option which the spec has too. They may have meant to change the spec's."""
    if not book.extended or not book.parent:
        return
    built_in = BUNDLED.rulebook(book.built_in.name) if book.built_in.name in BUNDLED.names() else book.built_in
    for written in book.files[-1].get("rules", ()):
        rule, name = written["id"], written.get("option", {}).get("name")
        inherit = ""
        if name in (None, built_in.entries.get(rule, {}).get("option", {}).get("name")):
            inherit = ", or add `inherited: true` to the rule if it is meant to change the built-in one"
        if rule + MOVED in book.entries and rule not in book.parent.entries:
            problem = f"{rule} is read as this file's own rule, so the built-in one is called {rule}{MOVED} here"
            yield Mistake(written.where("id"), problem, f"give this rule another id{inherit}")
        if name and name not in book.parent.options:
            for hidden in book.hidden_options & {name, *book.parent.entries.get(rule, {}).get("set", ())}:
                problem = f"{name} is read as this file's own option, so the built-in {hidden} stays at its default"
                fix = (
                    "give it a new name, in a rule with a new id"
                    if name == hidden
                    else "move it to a rule with a new id"
                )
                yield Mistake(written.where("option"), problem, fix + inherit)
