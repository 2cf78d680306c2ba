"""The explanation of each example, in the reader's language.

`python -m fourteen_docs.captions fr` prints those that lack a translation, as lines to fill in and add to the file.
"""

import argparse
import json
import sys
from functools import cache
from pathlib import Path

from fourteen.engine import strict_yaml
from fourteen_docs import words
from fourteen_docs.markup import tag, text
from fourteen_kit.examples import files


@cache
def translations(lang: str) -> dict[str, str]:
    """By the English itself, so that an example whose explanation changes is never given the old one."""
    return strict_yaml.read(Path(__file__).with_name("translations") / f"examples.{lang}.yaml")


def of(about: str, lang: str) -> str:
    """One that has no translation yet is given in English."""
    translated = about if lang == "en" else translations(lang).get(about)
    return words.typeset(lang, text(translated)) if translated else tag("span", text(about), lang="en")


def missing(lang: str) -> dict[str, str]:
    """Each explanation that lacks a translation, with an example that has it."""
    return {it.written["about"]: it.id for it in files.built_in() if not translations(lang).get(it.written["about"])}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m fourteen_docs.captions", description=__doc__)
    parser.add_argument("lang", choices=["fr", "zh"])
    lang = parser.parse_args().lang
    for about, example in missing(lang).items():
        print(f'{json.dumps(about, ensure_ascii=False)}: ""  # {example}')
    for unused in translations(lang).keys() - {it.written["about"] for it in files.built_in()}:
        print(f"No example says this any more: {unused}", file=sys.stderr)
