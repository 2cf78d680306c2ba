"""What other tables play: the rules that are off at this one, and the other choices of those in force."""

from fourteen.engine import book_of, off_because, waking
from fourteen_docs.outline import Outline


def additions(outline: Outline) -> tuple[list[dict[str, str]], list[str]]:
    """The rules that are off, as they would be played, in groups that come on together. Then those that never do."""
    book, options = outline.book, book_of(outline.book.rules).options
    groups: dict[object, dict[str, str]] = {}
    idle = []
    for rule in (rule for rule in book.rules.rules if rule not in outline.in_force):
        if not (playing := book.playing(rule)):
            idle.append(rule)
            continue
        changes = waking(book.rules, rule)
        key = frozenset(changes) or off_because(book.rules.rules[rule], book.lang)
        group, told = groups.get(key, {}), {rule: playing.rule(rule)}
        # The rule that has the option introduces the others.
        groups[key] = told | group if any(options[name].rule == rule for name in changes) else group | told
    return list(groups.values()), idle


def alternatives(outline: Outline) -> dict[str, list[str]]:
    """By rule in force, what it says under each other choice of its option."""
    book, found = outline.book, {}
    options = {option.rule: option for option in book_of(book.rules).options.values()}
    for rule in (rule for rule in outline.home if rule in options):
        name = options[rule].name
        others = [book.effect(name, value) for value in options[rule].named_values if value != book.rules.options[name]]
        if any(others):
            found[rule] = list(filter(None, others))
    return found
