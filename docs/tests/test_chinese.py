"""The Chinese is in the players' words."""

import re
from pathlib import Path

import pytest

import fourteen
from fourteen_docs import narration, positions
from fourteen_docs.edition import Edition
from fourteen_table.voice import Voice

ROOT = Path(__file__).parents[2]
TEXTS = [
    "README.md",
    "spec/**/*.yaml",
    "spec/schema/*.json",
    "docs/pages/zh/**/*.md*",
    "docs/fourteen_docs/**/*.yaml",
    "reference/**/*.py",
    "reference/fourteen_words/zh.po",
    "reference/fourteen_table/phrases/*.yaml",
]
COINAGES = "要牌|份额|号位|亮牌|同种牌|胡家|叫胡|多少皆可"


@pytest.mark.parametrize("pattern", TEXTS)
def test_no_text_has_a_word_that_players_do_not_use(pattern):
    texts = {path: path.read_text("utf-8") for path in ROOT.glob(pattern)}
    assert texts
    assert [(path.name, word) for path, text in texts.items() for word in re.findall(COINAGES, text)] == []


def test_the_dealer_is_the_first_player_and_not_number_0():
    rules = fourteen.load("doushisi-poker52", players=3, options={"declared_loser_fan": 2})
    book = Edition(rules, "zh")
    assert narration.move(book, {"0": "hu"}) == ["第1家喊胡。"]
    assert Voice(rules, "zh").seat(0) == "第1家"
    won = rules.score("AH KH 2H QH 3H JH 5H 9C", declared=[2])
    said = re.sub("<[^>]*>", "", positions.reckoning(book, won))
    assert re.search("第3家多付3.*第1家 −1、第2家 [+]5、第3家 −4", said)
