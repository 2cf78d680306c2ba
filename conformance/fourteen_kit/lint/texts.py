"""Whether each text is there in every language, and quotes the same values in each."""

import re
from collections.abc import Iterator
from typing import Any

from fourteen.engine import LANGUAGES, PLACEHOLDER, Block, Entry, Mistake, Rulebook, quoted_in

_REASONS = {"derived": ("why",), "ruling": ("why", "rival")}


def check(book: Rulebook) -> Iterator[Mistake]:
    """House rules need only the languages that their file uses."""
    files = book.files[-1:] if book.extended else book.files
    texts = [(rule["id"], *found) for file in files for rule in file.get("rules", ()) for found in _texts(rule)]
    languages = [
        lang for lang in LANGUAGES if not book.extended or any(lang in holder[key] for _, holder, key in texts)
    ]
    titles = [] if book.extended else [("", file, "title") for file in files if "title" in file]
    for rule, holder, key in (*titles, *texts):
        text = holder[key]
        for lang in languages:
            if lang not in text:
                fix = f"add `{lang}:`" + (", or keep the whole file to one language" if book.extended else "")
                yield Mistake(holder.where(key), f"missing translation: {rule or 'the'} {key} has no {lang}", fix, rule)
        yield from _placeholders(rule, text)
    if not book.extended:
        for rule, entry in book.entries.items():
            yield from _incomplete(book, rule, entry)


def _texts(rule: Any) -> Iterator[tuple[Any, str]]:
    for holder in (rule, *rule.get("option", {}).get("values", {}).values()):
        yield from ((holder, key) for key in ("title", "text", "otherwise", "why", "rival") if key in holder)


def _placeholders(rule: str, text: Block) -> Iterator[Mistake]:
    quoted = {lang: set(PLACEHOLDER.findall(words)) for lang, words in text.items()}
    for lang, words in text.items():
        for name in sorted(set().union(*quoted.values()) - quoted[lang]):
            having = " and ".join(other for other in quoted if name in quoted[other])
            problem = f"missing placeholder: the {lang} of {rule} lacks {{{name}}}, which is in the {having}"
            yield Mistake(text.where(lang), problem, f"write {{{name}}} in every language, or in none", rule)
        if found := re.search(r"[{｛][\w. -]{0,40}[}｝]?|[\w.]{0,40}[}｝]", PLACEHOLDER.sub("", words)):
            problem = f"{found[0]} in {rule} is not a placeholder"
            yield Mistake(text.where(lang), problem, "write a value's name in plain braces, as in {fan}", rule)


def _incomplete(book: Rulebook, rule: str, entry: Entry) -> Iterator[Mistake]:
    """A built-in rule gives its reasons, has a sentence for each choice, and takes its numbers from the values."""
    option = entry.get("option", {})
    for key in ("text", *_REASONS.get(entry["basis"], ())):
        if key not in entry and not (key == "text" and "values" in option):
            problem = f"{rule} has the basis {entry['basis']} and no {key}"
            yield Mistake(book.where(rule, "basis"), problem, f"add `{key}:` in each language", rule)
    for name, case in option.get("values", {}).items():
        if "text" not in case:
            problem = f"{option['name']} = {name} has no sentence"
            yield Mistake(option["values"].where(name), problem, "add `text:` in each language", rule)
    numbers = {**entry.get("set", {}), **entry.get("pattern", {})}
    if "range" in option and numbers.get("fan") != {"value": option["name"]}:
        numbers[option["name"]] = 0
    wording = book.entries.values()
    for name in (name for name, value in numbers.items() if type(value) is int and value != 1):  # "a card" says 1
        texts = (holder[key] for each in ([entry] if name == "fan" else wording) for holder, key in _texts(each))
        said = {*entry.get("assumes", ()), *(each for text in texts for each in quoted_in(text))}
        if name not in said and "rule" not in said and not (name == "fan" and "effects" in said):
            problem = f"missing placeholder: no text quotes {name}, so the words could drift from the value"
            yield Mistake(book.where(rule, "text"), problem, f"write {{{name}}} in place of the number", rule)
