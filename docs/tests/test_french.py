"""The French has one readable name for each thing."""

import re
from html import unescape
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from typer.testing import CliRunner

from fourteen.engine import strict_yaml
from fourteen_cli.main import app
from fourteen_docs import captions

ROOT = Path(__file__).parents[2]
CALQUES = r"de poker|même sorte|réclam|surench|degré de gain|\b(primes?|bonus)\b|\bappari|piocher (1|x)[,.]"
IN_BRACKETS = r"(?<=\w)\s\([\u4e00-\u9fff\d]+(, \w+)?\)"  # `manger (吃)`, or `manger (吃, chī)`
# Code, other languages, the headings of the published text, and lines of YAML to copy.
NOT_FRENCH = r'<(script|code)\b.*?</\1>|<(\w+)[^>]* (lang="(?!fr)|class="source").*?</\2>|zh: \w+'


def faults(text):
    """Calques, and Chinese characters that follow no French name."""
    text = re.sub(IN_BRACKETS, "", re.sub(r"\{\w+\}", "x", text))
    return [found[0] for found in re.finditer(rf".{{0,20}}({CALQUES}|[\u4e00-\u9fff]+)", text, re.IGNORECASE)]


def french(node):
    if isinstance(node, dict) and "fr" in node:
        yield node["fr"]
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from french(child)


@pytest.mark.parametrize("text", ["Le joueur 1 dit 胡.", "Deux 番.", "(漂)", "Une réclamation", "puis en piocher 1."])
def test_each_kind_of_fault_is_noticed(text):
    assert faults(text)


@pytest.mark.parametrize("folder", ["spec", "docs/fourteen_docs/phrases", "reference/fourteen_table/phrases"])
def test_the_rules_and_the_phrases(folder):
    paths = [path for path in (ROOT / folder).rglob("*.yaml") if "fr:" in path.read_text("utf-8")]
    texts = [text for path in paths for text in french(strict_yaml.read(path))]
    assert texts and faults("\n".join(texts)) == []


def test_the_captions_and_the_kits_messages():
    with (ROOT / "reference/fourteen_words/fr.po").open("rb") as file:
        messages = [str(message.string) for message in read_po(file) if message.id]
    assert faults("\n".join([*captions.translations("fr").values(), *messages])) == []


def test_the_pages_as_they_are_read(site):
    pages = [path for path in (site / "fr").rglob("*.html") if not {"manual", "bilingual.html"} & {*path.parts[-2:]}]
    found = set()
    for page in pages:
        html = re.search("<article.*</article>", page.read_text("utf-8"), re.DOTALL)[0]
        html = re.sub(NOT_FRENCH, "", html, flags=re.DOTALL)
        found.update(faults(unescape(re.sub("<[^>]*>", "", html))))
    assert pages and found == set()


def test_only_the_double_etouffee_wins_the_game(site):
    sentences = re.split("[.?]", (site / "fr/index.html").read_text("utf-8"))
    winning = [each for each in sentences if "étouffée" in each and "la partie" in each]
    assert winning and all("double étouffée" in each for each in winning)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("score --rules doushisi-long --piao 1 --bao 11,66,44,24,44,24,45,14,45,14,34,16", "joue gros"),
        ("play --rules doushisi-poker52 --humans 1 --players 4 --seed 1", "petite main"),
    ],
)
def test_the_table(command, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    output = CliRunner().invoke(app, [*command.split(), "--lang", "fr"], input="\n\n" + "auto\n" * 20).output
    assert said in output and faults(output) == []
