"""Says how to declare each reading of a rival, from the `declare:` list beside it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from fourteen._files.strict_yaml import flow, spelling
from fourteen._rules.wording import in_language, joined

Way = str | Mapping[str, Any]  # `cannot`, `outside`, the values to set, or part of a house file

_ONLY = {"en": "this reading", "fr": "cette lecture", "zh": "这种理解"}
_NTH = (
    {"en": "the first reading", "fr": "la première lecture", "zh": "第一种理解"},
    {"en": "the second", "fr": "la deuxième", "zh": "第二种"},
    {"en": "the third", "fr": "la troisième", "zh": "第三种"},
)
_NONE = {
    "en": "These readings cannot be declared.",
    "fr": "Ces lectures ne peuvent pas être déclarées.",
    "zh": "这些理解都无法声明。",
}
_AND = {"en": " and ", "fr": " et ", "zh": " 和 "}
_SENTENCES = {
    "cannot": {
        "en": "{reading} cannot be declared.",
        "fr": "{reading} ne peut pas être déclarée.",
        "zh": "{reading}无法声明。",
    },
    "outside": {
        "en": "{reading} cannot be declared, and need not be, since it changes nothing that is checked.",
        "fr": "{reading} ne peut pas être déclarée, et n’a pas à l’être, car elle ne change rien à ce qui est vérifié.",
        "zh": "{reading}无法声明，也无须声明，因为它不影响任何受检查的内容。",
    },
    "option": {
        "en": "declare {reading} with the option {how}.",
        "fr": "{reading} se déclare par l’option {how}.",
        "zh": "{reading}用选项 {how} 声明。",
    },
    "options": {
        "en": "declare {reading} with the options {how}.",
        "fr": "{reading} se déclare par les options {how}.",
        "zh": "{reading}用选项 {how} 声明。",
    },
    "file": {
        "en": "declare {reading} in a house file, with {how}.",
        "fr": "{reading} se déclare dans un fichier de règles maison, par {how}.",
        "zh": "{reading}在自定规则文件中用 {how} 声明。",
    },
    "values": {
        "en": "declare {reading} in a house file, by setting your own {how}.",
        "fr": "{reading} se déclare dans un fichier de règles maison, en y fixant soi-même {how}.",
        "zh": "{reading}在自定规则文件中自行设定 {how} 来声明。",
    },
}


def with_ways(rival: str, ways: Sequence[Way], lang: str, taken: Collection[str]) -> str:
    """The rival, then a sentence for each of its readings. `taken` are the options that house rules have put aside."""
    ways = ["cannot" if isinstance(way, Mapping) and set(way.get("options", ())) & {*taken} else way for way in ways]
    if len(ways) > 1 and all(way == "cannot" for way in ways):
        return joined([{lang: rival}, _NONE], lang)
    readings = _NTH if len(ways) > 1 else (_ONLY,)
    sentences = [_sentence(way, in_language(reading, lang), lang) for way, reading in zip(ways, readings, strict=False)]
    return joined([{lang: words} for words in (rival, *sentences)], lang)


def _sentence(way: Way, reading: str, lang: str) -> str:
    if isinstance(way, str):
        kind, parts = way, []
    elif "values" in way:
        kind, parts = "values", way["values"]
    elif "rules" in way:
        kind, parts = "file", [f"{key}: {flow(part)}" for key, part in way.items()]
    else:
        parts = [f"{name}={spelling(value)}" for name, value in way["options"].items()]
        kind = "options" if len(parts) > 1 else "option"
    how = _AND[lang].join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
    words = _SENTENCES[kind][lang].format(reading=reading, how=how)
    return words[0].upper() + words[1:]
