"""Every form of the report states the same facts, and keeps an adapter's text as text."""

import shutil
from html.parser import HTMLParser
from importlib.metadata import version
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fourteen.engine import schemas
from fourteen_kit.core.digest import spec_digest

FILES = "--effort quick --seed 77 --junit r.xml --html r.html --badge r.svg"
NASTY = "<script>alert(1)</script>]]>&\"'[bold]\x1b[2J\x00\ud800\uffff\u202e\n::error::x"
DICE = {"quatorze": {"features": ["play"], "fixed": {"points_to_win": 5}}}
TRUE_RULES = ["points_to_win=5", "scorer_continues=true"]


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path("r.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def forms(terminal):
    junit, badge = (ElementTree.parse(name).getroot() for name in ("r.xml", "r.svg"))
    words = " ".join(" ".join([*each.attrib.values(), each.text or ""]) for each in junit.iter())
    return {"terminal": terminal, "html": Page().text, "junit": words, "badge": " ".join(badge.itertext())}


def keeps_three(request, reply):
    for actions in reply["states"][-1].get("legal", {}).values():
        if "keep 1 1" in actions:
            actions.append("keep 1 1 1")


def test_each_form_states_the_facts_and_separates_rules_from_rulings(check):
    run = check(FILES, DICE, keeps_three, sets=TRUE_RULES, text=True)
    assert run.status == 1
    facts = [version("fourteen"), spec_digest(), "seed 77", "points_to_win=5", "hello does not declare"]
    for name, text in forms(run.out).items():
        for fact in [*facts, "Breaks of the published rules", "Departures from this spec's rulings"]:
            assert fact in text, name
    junit = ElementTree.parse("r.xml").getroot()
    assert {failure.get("type") for failure in junit.iter("failure")} == {"published", "ruling"}
    assert junit.get("failures") == str(len(list(junit.iter("failure"))))
    assert "published rule, 1 ruling" in Path("r.svg").read_text()


@pytest.mark.parametrize("field", ["error", "unsupported", "legal", "states"])
def test_an_adapters_text_stays_text(check, field):
    def fault(request, reply):
        if field == "legal":
            reply["states"][0]["legal"] = {NASTY: [NASTY]}
        else:
            reply[field] = NASTY

    hello = {"quatorze": {"features": ["play", NASTY]}, NASTY: {"features": []}}
    run = check(FILES, hello, fault, plays=["quatorze"], name=NASTY, text=True)
    assert run.status == (1 if field == "legal" else 2)
    for name, text in forms(run.out).items():
        assert "<script>alert(1)</script>]]>&\"'[bold]\\x1b[2J" in text, name
        assert not set(text) & set("\x1b\x00\u202e"), name
        assert "\n::error" not in text, name
    assert "script" not in dict(Page().tags)
    assert bool(list(ElementTree.parse("r.xml").iter("error"))) == (run.status == 2)


@pytest.mark.parametrize(
    ("ruleset", "op", "setting"),
    [
        ("quatorze", "play", "scorer_continues=true"),
        ("doushisi-long", "hand", "min_points=40"),
        ("doushisi-poker52", "play", "chi_from=own-flip"),
    ],
)
def test_the_page_draws_the_position_and_fetches_nothing(check, ruleset, op, setting):
    asked = check(FILES, {ruleset: {"features": [op]}}, sets=[setting]).report["findings"][0]["request"]
    tags = Page().tags
    drawn = {attributes["aria-label"].split()[0] for tag, attributes in tags if tag == "svg"}
    wanted = asked.get("cards") or asked.get("hands", [None])[-1] or asked["moves"][0]["0"].split()[1:]
    assert drawn >= set(wanted)
    assert not any({"src", "href"} & attributes.keys() for _, attributes in tags)


def test_a_partial_pass_says_so_on_the_badge(check):
    check(FILES, {"doushisi-poker52": {"features": ["deal"]}})
    label = ElementTree.parse("r.svg").getroot().get("aria-label")
    assert label.endswith("conforms: 4 of 103 rules, 1 of 4 games, some features, examples only")


def test_the_digest_follows_the_spec_and_not_its_line_endings(monkeypatch):
    copy = Path(shutil.copytree(schemas.SPEC, "spec"))
    monkeypatch.setattr(schemas, "SPEC", copy)
    before, rules = spec_digest.__wrapped__(), copy / "quatorze" / "quatorze.yaml"
    rules.write_bytes(rules.read_bytes().replace(b"\n", b"\r\n"))
    assert spec_digest.__wrapped__() == before
    rules.write_bytes(rules.read_bytes().replace(b"30", b"31"))
    assert spec_digest.__wrapped__() != before
