"""What a builder needs beside the pages: each one's front matter, and the menus and words of the theme."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from fourteen.engine import LANGUAGES
from fourteen_docs import words

TOPS = {lang: "" if lang == "en" else f"{lang}/" for lang in LANGUAGES}  # where each language's pages go
Menu = list[Any]  # as in mkdocs.yml: each item is a page, or a label with a page or a menu


def front_matter(page: str) -> tuple[dict[str, Any], str]:
    """A page's front matter, and the rest of it."""
    if not page.startswith("---\n"):
        return {}, page
    front, _, body = page.removeprefix("---\n").partition("\n---\n")
    return yaml.safe_load(front), body


def with_front_matter(page: str, **more: object) -> str:
    front, body = front_matter(page)
    return f"---\n{_dumped(front | more)}---\n\n{body.lstrip()}"


def address(name: str) -> str:
    return name.removesuffix(".md") + ".html"


def settings(menus: Mapping[str, Menu]) -> str:
    """The `nav` and `extra` of mkdocs.yml, given each language's menu with its labels in English."""
    languages = {
        lang: {
            "top": top,
            **{key: words.say(lang, f"frame/{key}") for key in ("name", "short", "missing", "home")},
            "search": {key: words.say(lang, f"search/{key}") for key in ("label", "hint", "close", "none", "failed")},
        }
        for lang, top in TOPS.items()
    }
    nav = [{words.say(lang, "frame/name"): _translated(menu, lang)} for lang, menu in menus.items()]
    first, *_, last = _pages(menus["en"])
    extra = {"generator": False, "languages": languages, "ends": [address(first), address(last)]}
    return _dumped({"extra": extra, "nav": nav})


def _translated(item: Any, lang: str) -> Any:
    if isinstance(item, list):
        return [_translated(each, lang) for each in item]
    if isinstance(item, dict):
        return {_label(label, lang): _translated(each, lang) for label, each in item.items()}
    return TOPS[lang] + item


def _label(label: str, lang: str) -> str:
    return words.say(lang, f"nav/{label}") if f"nav/{label}" in words.phrases() else label


def _pages(item: Any) -> Iterator[str]:
    if isinstance(item, str):
        yield item
    else:
        for each in item.values() if isinstance(item, dict) else item:
            yield from _pages(each)


def _dumped(document: object) -> str:
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=120)
