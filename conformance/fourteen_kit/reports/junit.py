"""The report as JUnit XML: a suite for each rule set, and a test for each rule. Their names are always English."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from fourteen_kit.check.report import Report, RulesetSummary, category
from fourteen_kit.core.text import plain
from fourteen_kit.reports import wording
from fourteen_words import labelled, say, statements, translated

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit(report: Report) -> str:
    root = Element("testsuites", name=plain(f"fourteen check: {wording.subject(report)}"))
    whole = _suite(root, "fourteen", report, {"verdict": report.verdict})
    completed = _test(whole, "fourteen", "the check is complete")
    if report.problems:
        lines: list[str] = []
        for problem in report.problems:
            replay = wording.replay(problem.request, report) if problem.request else None
            lines += filter(None, [problem.message, problem.case, *problem.stderr, replay])
        _outcome(completed, "error", report.problems[0].message, lines, "incomplete")
    checked = {each.ruleset: each for each in report.rulesets}
    for name in dict.fromkeys([*checked, *(each["ruleset"] for each in report.not_checked)]):
        options = {"options": statements(wording.conditions(checked[name]))} if name in checked else {}
        suite = _suite(root, name, report, options)
        if name in checked:
            _rules(suite, checked[name], report)
        for each in report.not_checked:
            if each["ruleset"] == name:
                test = _test(suite, f"{name}.not-checked", each["what"])
                _outcome(test, "skipped", say("not checked"), [each["what"]])
        for each in report.superseded:
            if each["ruleset"] == name:
                _outcome(_test(suite, f"{name}.superseded", each["example"]), "skipped", each["reason"])
    for element in (root, *root):
        element.attrib |= {name: str(len(list(element.iter(tag)))) for name, tag in _COUNTS.items()}
    del root.attrib["skipped"]  # Jenkins' schema allows it on a suite only
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _rules(suite: Element, checked: RulesetSummary, report: Report) -> None:
    name, scope = checked.ruleset, report.scopes[checked.ruleset]
    findings = [finding for finding in report.findings if finding.ruleset == name]
    known = [each for each in report.known_failures if each.ruleset == name]
    for finding in findings:
        replay = wording.replay(finding.sent or finding.request, report)
        rows = wording.finding_rows(finding) | {say("case"): finding.case, say("replay"): replay}
        if report.suggestion and finding.behaves_as:
            rows[say("try")] = wording.with_language(report.suggestion)
        test = _test(suite, f"{name}.{finding.category}", finding.rule)
        message = labelled(wording.HEADINGS[finding.category], finding.text)
        _outcome(test, "failure", message, [labelled(label, text) for label, text in rows.items()], finding.category)
    for each in known:
        test = _test(suite, f"{name}.known-failures", str(each.rule or each.case))
        message = labelled(wording.standing(each), wording.reason(each))
        _outcome(test, "failure" if each.status == "stale" else "skipped", message)
    told = {finding.rule for finding in findings} | {each.rule for each in known if each.status == "accepted"}
    for rule in scope.rules(scope.sizes[0]).rules.values():
        if rule.id not in told:
            test = _test(suite, f"{name}.{category(rule.basis)}", rule.id)
            if reason := checked.coverage["why_unreached"].get(rule.id):
                _outcome(test, "skipped", say("among the rules not reached, as {reason}", reason=reason))


def _suite(root: Element, name: str, report: Report, more: dict[str, str]) -> Element:
    suite = SubElement(root, "testsuite", name=plain(name))
    properties = SubElement(suite, "properties")
    for key, value in (wording.facts(report) | more).items():
        SubElement(properties, "property", name=key, value=plain(value))
    return suite


def _test(suite: Element, group: str, name: str) -> Element:
    return SubElement(suite, "testcase", classname=plain(group), name=plain(translated(name, "en")))


def _outcome(test: Element, tag: str, message: str, lines: list[str] | None = None, kind: str = "") -> None:
    outcome = SubElement(test, tag, {"message": plain(message), **({"type": kind} if kind else {})})
    outcome.text = "\n".join(map(plain, lines or ()))
