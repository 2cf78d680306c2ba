"""The catalogues hold every message of the code, and each translation fits its message."""

import ast
import copy
import pickle
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from fourteen import SpecError
from fourteen_words import labelled, listed, say, say_count, translated

ROOT = Path(__file__).parents[2]
LANGUAGES = pytest.mark.parametrize("lang", ["fr", "zh"])


def messages(path):
    with path.open("rb") as file:
        return {(each.context, each.id): each for each in read_po(file) if each.id}


def catalogue(lang):
    return messages(ROOT / f"reference/fourteen_words/{lang}.po")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(template):
    return {tuple(field) for _, *field in Formatter().parse(template) if field[0] is not None}


@cache
def calls():
    """Each call by a bare name, in the files that have messages."""
    paths = [*ROOT.glob("reference/fourteen*/**/*.py"), *ROOT.glob("conformance/fourteen_*/**/*.py")]
    texts = {path: path.read_text(encoding="utf-8") for path in paths}
    return [
        (f"{path.relative_to(ROOT).as_posix()}:{node.lineno}", node)
        for path, text in texts.items()
        if "from fourteen_words" in text
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]


def test_the_catalogues_have_the_messages_of_the_code_and_no_others(tmp_path):
    flags = ["-F", "pyproject.toml", "--no-default-keywords", "-k", "say", "--ignore-dirs", ".* node_modules"]
    babel = [sys.executable, "-m", "babel.messages.frontend", "-q", "extract", *flags, "-o", tmp_path / "all.pot", "."]
    subprocess.run(babel, cwd=ROOT, check=True)
    extracted = messages(tmp_path / "all.pot").keys()
    for lang in ("fr", "zh"):
        assert not extracted ^ catalogue(lang).keys(), "run `make messages`"


@LANGUAGES
def test_each_message_is_translated_with_the_same_placeholders_and_flags(lang):
    for message in catalogue(lang).values():
        english = forms(message.id)[-1]
        assert not message.fuzzy, english
        assert len(forms(message.string)) == (2 if message.pluralizable and lang == "fr" else 1), english
        for text in forms(message.string):
            assert text, f"{lang}.po has no translation of: {english}"
            assert placeholders(text) == placeholders(english), english
            assert set(re.findall(r"--[a-z-]+", text)) == set(re.findall(r"--[a-z-]+", english)), english


def test_each_message_is_a_literal_and_is_given_its_values():
    said = [(where, call) for where, call in calls() if call.func.id in ("say", "say_count", "say_in")]
    assert len(said) > 700
    for where, call in said:
        templates = {"say": call.args[:1], "say_count": call.args[:2], "say_in": call.args[1:2]}[call.func.id]
        given = {each.arg for each in call.keywords} | ({"count"} if call.func.id == "say_count" else set())
        for template in templates:
            assert isinstance(template, ast.Constant), where
            assert None in given or {name for name, *_ in placeholders(template.value)} == given, where


def test_no_error_or_note_is_made_from_bare_english():
    shown = re.compile(r"(Spec|Setup|Fourteen|Malformed|Adapter|Unplayable)Error|Problem|Mistake|NotAudited|skip")
    for where, call in calls():
        for text in call.args if shown.fullmatch(call.func.id) else ():
            parts = text.values if isinstance(text, ast.JoinedStr) else [text]
            words = "".join(str(part.value) for part in parts if isinstance(part, ast.Constant))
            assert not re.search("[a-z] [a-z]", words), f"{where}: write it with say()"


@pytest.mark.parametrize(
    ("count", "english", "french", "chinese"),
    [
        (0, "0 findings", "0 anomalie", "发现 0 个问题"),
        (1, "1 finding", "1 anomalie", "发现 1 个问题"),
        (1200, "1,200 findings", "1\u202f200 anomalies", "发现 1,200 个问题"),
    ],
)
def test_plurals_and_numbers_are_the_languages_own(count, english, french, chinese):
    said = say_count("{count:,} finding", "{count:,} findings", count)
    assert [said, translated(said, "fr"), translated(said, "zh")] == [english, french, chinese]


def test_a_message_outlives_errors_copies_and_other_processes_and_leaves_a_users_text_alone():
    error = SpecError(labelled(say("rule"), listed(["rule", "{0} {label}"])))
    for said in (str(error), copy.deepcopy(str(error)), str(pickle.loads(pickle.dumps(error)))):
        assert said == "rule: rule, {0} {label}"
        assert translated("! " + said, "zh") == "! 规则：rule、{0} {label}"
