"""What the manual's reference pages say of the protocol, the API and the commands is so."""

import inspect
import json
import re
from pathlib import Path
from pkgutil import iter_modules

import pytest
from markdown import markdown

import fourteen
from fourteen.engine import schemas
from fourteen_cli import commands
from fourteen_docs.manual_tables import _UNBROKEN, _text, expand
from fourteen_kit.adapter import process
from fourteen_kit.adapter.hello import read_hello
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.run import MAX_RESTARTS
from fourteen_kit.core import messages
from fourteen_kit.core.compare import difference

DEFINITIONS = schemas.schema("protocol")["$defs"]
ADAPTER = ReferenceAdapter()


def page(name, lang="en"):
    return (Path(__file__).parents[1] / "pages" / lang / "manual" / f"{name}.md").read_text(encoding="utf-8")


def code(text, language=""):
    return re.findall(rf"^```{language}[^\n]*\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)


SAMPLES = [list(map(json.loads, block.split("\n\n"))) for block in code(page("protocol"), "json")]
EXCHANGES = [sample for sample in SAMPLES if "ruleset" in sample[0]]


@pytest.mark.parametrize(("asked", "shown"), EXCHANGES, ids=[f"{each['op']}-{each['id']}" for each, _ in EXCHANGES])
def test_a_sample_request_gets_the_sample_reply(asked, shown):
    reply = ADAPTER.reply(asked)
    assert (reply["id"], reply.keys()) == (shown["id"], shown.keys())
    assert difference(asked["op"], reply, shown, messages.SCORE_PARTS) is None
    assert difference(asked["op"], shown, reply, messages.SCORE_PARTS) is None
    assert schemas.problem(asked, "protocol", f"{asked['op']}_request") is None


def test_every_operation_has_a_sample_and_every_sample_fits_the_schema():
    assert {sample[0].get("op") for sample in SAMPLES} == {"hello", *messages.OPERATIONS, None}
    assert [message for sample in SAMPLES for message in sample if schemas.problem(message, "protocol")] == []


def test_the_sample_hello_declares_real_options():
    declared = read_hello(SAMPLES[0][1]).rulesets["doushisi-poker52"]
    for name, value in [*declared.fixed.items(), *((name, each[-1]) for name, each in declared.options.items())]:
        assert fourteen.load("doushisi-poker52", options={name: value}).options[name] == value


@pytest.mark.parametrize("asked", [asked for asked, _ in EXCHANGES], ids=lambda asked: asked["id"])
def test_a_typed_request_may_leave_out_what_is_empty(asked):
    empty = {"options": {}, "melds": [], "aside": [], "piao": [], "bao": False}
    short = {field: value for field, value in asked.items() if (field, value) not in empty.items()}
    assert ADAPTER.reply(short) == ADAPTER.reply(asked)


@pytest.mark.parametrize(
    ("lang", "phrases"),
    [
        ("en", ["than {:g} s ", "than {:,} bytes", "at most {} times", "within {} levels"]),
        ("zh", ["超过 {:g} 秒", "超过 {:,} 字节", "最多 {} 次", "超过 {} 层"]),
    ],
)
def test_the_limits_are_the_kits(lang, phrases):
    limits = process.DEFAULT_TIMEOUT, messages.MAX_LINE, MAX_RESTARTS, messages.MAX_DEPTH
    for phrase, limit in zip(phrases, limits, strict=True):
        assert phrase.format(limit) in page("protocol", lang)


@pytest.mark.parametrize(("lang", "key"), [("en", "description"), ("zh", "$comment")])
def test_every_field_is_in_a_table(lang, key):
    text = page("protocol", lang)
    assert sorted(re.findall(r"<!-- fields: (\w+) -->", text)) == sorted(DEFINITIONS.keys() - {"deal_request"})
    expanded = expand(text, lang).replace(_UNBROKEN, "")
    assert "<!--" not in expanded and "[schema]." not in expanded
    for definition in DEFINITIONS.values():
        for field, shape in definition["properties"].items():
            name = field if field in definition.get("required", ()) else f"{field}?"
            assert re.search(rf"^\| `{re.escape(name)}` \| .+ \| {re.escape(shape[key])} \|$", expanded, re.MULTILINE)


def test_types_are_written_as_the_page_explains():
    table = expand("<!-- fields: state -->\n<!-- fields: result -->\n<!-- fields: declaration -->", "fr")
    for row in ("`legal?` | `{string[]}`", "`hands?` | `string[][]`", "`winner` | `integer` or `null`", "`{value[]}`"):
        assert row in table.replace(_UNBROKEN, "")
    with pytest.raises(fourteen.FourteenError, match="did you mean state"):
        expand("<!-- fields: stat -->", "en")


def test_every_command_is_listed_and_described():
    names = sorted(module.name for module in iter_modules(commands.__path__))
    text = page("commands")
    assert sorted(set(re.findall(r"`fourteen (\w+)", text))) == names
    expanded = expand(text, "en")
    assert sorted(re.findall(r"^## fourteen (\w+)$", expanded, re.MULTILINE)) == names
    assert "<td><code>--lang en|fr|zh</code></td>" in markdown(expanded, extensions=["tables"])


def test_help_stays_text():
    shown = markdown(f"| a |\n|---|\n| {_text('<b> *.jsonl|*.json [x](y) `<c>`')} |", extensions=["tables"])
    assert "<td>&lt;b&gt; *.jsonl|*.json [x](y) <code>&lt;c&gt;</code></td>" in shown


def documented():
    """Each public name, with what the first column of its tables holds."""
    found = {}
    for section in re.split(r"^(?=##)", page("api"), flags=re.MULTILINE):
        cells = re.findall(r"`([^`]+)`", " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)))
        if section.startswith("### "):
            for name in re.findall(r"`(\w+)`", section.partition("\n")[0]):
                found.setdefault(name, []).extend(cells)
        else:
            found |= {cell.partition("(")[0]: [cell] for cell in cells}
    return found


def spelt(name, member):
    if not inspect.isroutine(member):
        return name
    parameters = [each.replace(annotation=each.empty) for each in inspect.signature(member).parameters.values()]
    return f"{name}{inspect.Signature(parameters)}"


def test_the_api_page_covers_exactly_what_is_public():
    dice, cards = fourteen.load("quatorze"), fourteen.load("doushisi-poker52")
    dice_game, card_game = dice.start(1), cards.start(1)
    score = cards.score("5S 9H 6C 8C 7S 7H AS KS")
    objects = [dice, cards, dice_game, card_game, dice.rules["throw/keep"], score, score.lines[0]]
    objects += [dice_game.legal[0][0], dice_game.steps[0], fourteen.DiceResult, fourteen.CardResult]
    public = {name: [spelt(name, getattr(fourteen, name))] for name in fourteen.__all__}
    for each in objects:
        members = [name for name in dir(each) if not name.startswith("_") and not hasattr(tuple, name)]
        public[getattr(each, "__name__", type(each).__name__)] = [spelt(name, getattr(each, name)) for name in members]
    assert {name: sorted(cells) for name, cells in documented().items()} == public
