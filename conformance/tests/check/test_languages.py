"""Under `--lang`, what a person reads has no English prose, and what a program reads is unchanged."""

import json
import re
import sys
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from babel.messages.pofile import read_po
from typer.testing import CliRunner

import fourteen
import server_logs
from fourteen import FourteenError
from fourteen.engine import BUNDLED
from fourteen_cli.main import app
from fourteen_kit.adapter import process
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.tables import choose
from fourteen_kit.core.text import plain
from fourteen_kit.identify import identification
from fourteen_words.catalogue import FOLDER

pytestmark = pytest.mark.parametrize("lang", ["fr", "zh"])

BROKEN = [sys.executable, "-S", str(Path(__file__).with_name("broken_adapter.py"))]
POKER = "doushisi-poker52"
HELLO = {
    "quatorze": {"features": ["play", "x1"], "players": [2], "fixed": {"points_to_win": 5}, "options": {"x2": [1]}},
    POKER: {"features": ["hand", "play", "fan", "payments"], "players": [2], "options": {"fan_cap": [2, "x3"]}},
}
SETS = ["points_to_win=5", "scorer_continues=true"]
FILES = "--effort quick --junit r.xml --html r.html --badge r.svg"
# Words of the protocol and of the files, which stay as they are.
KEPT = """
fourteen hypothesis engine hello id op quick default deal dealer hand hands play moves events result players options
ruleset rules roll reroll keep stay target pass discard flip flips draw draws hit miss win winner points fan payments
protocol scores stock deck states legal true false null error unsupported format witness reason when set extends
refused petarde chi peng gang hu tou json yaml utf
"""


@cache
def allowed(lang):
    """The names of tables and options, and the words that the rules themselves have in this language."""
    tables = [fourteen.load(name) for name in HELLO]
    texts = [
        text(lang) for each in tables for rule in each.rules.values() for text in (rule.text, rule.why, rule.rival)
    ]
    return words(" ".join([KEPT, *texts, *BUNDLED.tables, *HELLO, *(name for each in tables for name in each.options)]))


@cache
def english():
    """The words of the English messages, less those that French has too."""
    with (FOLDER / "fr.po").open("rb") as file:
        pairs = [(str(each.id), str(each.string)) for each in read_po(file) if each.id]
    ours, theirs = (words(re.sub(r"\{.*?\}|`.*?`", " ", " ".join(side))) for side in zip(*pairs, strict=True))
    return ours - theirs


def words(text):
    """Not those in ids, flags, settings and paths."""
    return set(re.findall(r"(?<![\w/.=$-])[a-z]+(?![\w/=-]|\.\w)", text.lower(), re.ASCII))


def assert_no_english(text, lang):
    """Chinese may have no word but those that are kept. French has its own, so there the English ones are sought."""
    text = re.sub(r"(fourteen (check|identify|audit|rules) |echo ).*|`.*?`", "", text)
    assert text.strip()
    found = words(re.sub(r"[A-Za-z]*[À-ÿ]\w*", "", text)) - allowed(lang)
    if lang == "zh":
        assert re.search("[\u4e00-\u9fff]", text)
        assert not {word for word in found if not re.fullmatch("[ajqk][shdc]|.", word)}  # a card, or a letter
    else:
        assert not found.intersection(english()) - {"as"}  # the ace of spades


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.text, self.attributes = "", {}
        self.feed(Path("r.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.attributes[tag] = dict(attrs)

    def handle_data(self, data):
        if self.lasttag not in ("style", "pre"):
            self.text += f"{data}\n"


def without_sources(text):
    """The published texts' own headings are cited as they are."""
    for source in {rule.source for rule in fourteen.load("quatorze").rules.values()}:
        text = text.replace(source, "")
    return text


def mistakes(request, reply):
    if reply.get("win") and request["aside"] + request["melds"]:
        reply["fan"] += 1
    for state in reply.get("states", ()):
        for actions in state.get("legal", {}).values():
            if "keep 1 1" in actions:
                actions.append("keep 1 1 1")
            actions[:] = [action for action in actions if not action.startswith("peng")]


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def test_findings_in_every_form(check, lang):
    names = {}
    for each in ("en", lang):
        shown = check(f"{FILES} --lang {each}", HELLO, mistakes, sets=SETS, text=True)
        junit = ElementTree.parse("r.xml")
        names[each] = [(test.get("classname"), test.get("name")) for test in junit.iter("testcase")]
    assert shown.out.count("✗") >= 3
    assert f"fourteen check --lang {lang} " in shown.out
    assert names["en"] == names[lang]
    outcomes = [f"{each.get('message')}\n{each.text or ''}" for each in junit.iterfind(".//*[@message]")]
    page = Page()
    assert page.attributes["html"] == {"lang": lang}
    assert "figcaption" in page.attributes
    for text in (shown.out, page.text, "\n".join(outcomes), "\n".join(ElementTree.parse("r.svg").getroot().itertext())):
        assert_no_english(without_sources(text), lang)


def test_json_and_known_failures_stay_english(check, lang):
    hello, reports, files = {POKER: {"features": ["hand", "fan"], "players": [2]}}, [], []
    for each in ("en", lang):
        report = check(f"--effort quick --lang {each}", hello, mistakes).report
        for finding in report["findings"]:
            del finding["text"], finding["why"], finding["rival"]
        reports.append(report)
        written = check(f"--effort quick --lang {each} --write-known-failures {each}.yaml", hello, mistakes, text=True)
        files.append(Path(f"{each}.yaml").read_text(encoding="utf-8"))
    assert reports[0]["findings"]
    assert (reports[0], files[0]) == (reports[1], files[1])
    stale = check(f"--effort quick --lang {lang} --known-failures en.yaml", hello, text=True)
    assert (written.status, stale.status) == (0, 1)
    assert_no_english(written.out + written.err + stale.out, lang)


@pytest.mark.parametrize("how", ["crashes", "logs", "wrong-id", "wrong-version", "string", "no-newline", None])
def test_a_broken_adapter(command, how, lang):
    adapter = [*BROKEN, how] if how else ["./x1 x2"]
    timeout = 0.3 if how == "no-newline" else 10
    shown = command("--lang", lang, "--rules", POKER, "--effort", "quick", "--timeout", timeout, "--", *adapter)
    assert shown.status == 2
    its_own = r"chatter|last words.*|INFO dealing|\S*python\S* -S \S+ [a-z-]+"
    assert_no_english(re.sub(its_own, "", shown.out), lang)


def test_identify(monkeypatch, lang):
    reference = ReferenceAdapter(choose(["quatorze"], SETS))
    hello = {"protocol": 1, "name": "engine", "rulesets": {"quatorze": {"features": ["play"], "players": [2]}}}
    hello["rulesets"]["quatorze"]["fixed"] = {"points_to_win": 6}
    adapter = Function(lambda request: hello if request["op"] == "hello" else reference.reply(request))
    monkeypatch.setattr(process, "AdapterProcess", lambda *_: adapter)
    monkeypatch.setattr(identification, "Selection", lambda effort, seed: Selection("quick", seed))
    result = run("identify", "--lang", lang, "--rules", "quatorze", "--write", "ours.yaml", "--", "./engine")
    assert result.exit_code == 0
    assert "points_to_win=5" in result.stdout
    assert_no_english(result.stdout + result.stderr, lang)


def test_the_audit_of_a_bad_log(lang):
    rules, rng = fourteen.load(POKER, players=2), Random(1)
    games = [{"ruleset": POKER, **server_logs.log(rules, rng, tidy=True)} for _ in range(6)]
    first, *rest = games[0]["events"]
    spoilt = [
        {"events": rest},
        {"events": [first, first]},
        {"events": [first, "0 x1"]},
        {"events": [first], "id": 7},
        {"result": {"payments": [99, -99]}, "scores": [1, 2]},
        {"hands": [["AS"], ["AS"]]},
        {"players": 9},
        {"options": {"fan_cap": "x2"}},
        {"ruleset": "x3"},
    ]
    lines = [*map(json.dumps, [*games, *(games[0] | change for change in spoilt)]), "{“x4”", '{"x5": 1,}', "[1]"]
    Path("log.jsonl").write_text("\n".join(lines), encoding="utf-8")
    result = run("audit", "log.jsonl", "--lang", lang)
    assert result.exit_code == 2
    assert result.stdout.count("log.jsonl:") >= len(spoilt) + 3
    assert_no_english(result.stdout, lang)
    reports = [json.loads(run("audit", "log.jsonl", "--json", "--lang", each).stdout) for each in ("en", lang)]
    for finding in (*reports[0]["findings"], *reports[1]["findings"]):
        del finding["text"]
    assert reports[0] == reports[1]


@pytest.mark.parametrize(
    ("flags", "file"),
    [
        ("check --effort x1 -- x", ""),
        ("check --shard 3/2 -- x", ""),
        ("check --set fan_cap=x1 -- x", ""),
        ("check --request {} -- x", ""),
        ("check --html x1/r.html -- x", ""),
        ("check --known-failures x1.yaml -- x", ""),
        ("check --known-failures f.yaml -- x", "format: 1"),
        ("check --rules f.yaml -- x", "extends：quatorze"),
        ("check --rules f.yaml -- x", "extends: quatorze\noptions: {fan_cap: 1}"),
        ("check --rules f.yaml -- x", "extends: quatorze\nby_players: {'1': {points_to_win: 3}}"),
        ("identify --rules quatorze --write f.yaml -- x", ""),
        ("audit x1.jsonl", ""),
        ("init go f.yaml", ""),
    ],
)
def test_bad_flags_and_files(flags, file, lang):
    Path("f.yaml").write_text(file, encoding="utf-8")
    name, *rest = flags.split()
    error = run(name, "--lang", lang, *rest).exception
    assert isinstance(error, FourteenError)
    assert_no_english(re.sub("deep|accepted", "", plain(error)), lang)
