"""Looks up a rule in the middle of a game."""

from collections.abc import Callable

from fourteen import Rule
from fourteen.engine import folded
from fourteen_cli.table.screen import Screen
from fourteen_kit.lookup.listing import handles
from fourteen_table.typed_moves import keyword, unaccented
from fourteen_table.voice import Voice

_MOST_SHOWN = 8
_CHAPTER_OF = {"hu": "win", "roll": "throw", "reroll": "saved"}  # where a verb does not name its own


def show_rules(screen: Screen, voice: Voice, query: str) -> None:
    found = _find(voice, query) if query else []
    if not found:
        chapters = ", ".join(dict.fromkeys(rule.partition("/")[0] for rule in voice.rules.rules))
        if query:
            screen.say(voice("no-such-rule", query=query[:40].lower()), "yellow")
        screen.say(voice("rule-chapters", chapters=chapters))
        return
    for rule in found[:_MOST_SHOWN]:
        screen.say(voice.rule(rule.id))
    if len(found) == 1 and (why := found[0].why(voice.lang)):
        screen.rows([(voice("why"), why)])
    if more := found[_MOST_SHOWN:]:
        screen.say(voice("more-rules", rules=", ".join(rule.id for rule in more)))


def _find(voice: Voice, query: str) -> list[Rule]:
    """By an id, a chapter or an option; failing that by a word of an id, and then by a word of a text."""
    verb, rest = keyword("verb", query)
    name = folded(_CHAPTER_OF.get(verb, verb) if verb and not rest else query).rstrip("/")
    tests: list[Callable[[Rule], bool]] = [
        lambda rule: name in map(folded, handles(voice.rules, rule)),
        lambda rule: name in folded(rule.id),
        lambda rule: query in unaccented(rule.text(voice.lang)),
    ]
    for test in tests:
        if found := list(filter(test, voice.rules.rules.values())):
            return found
    return []
