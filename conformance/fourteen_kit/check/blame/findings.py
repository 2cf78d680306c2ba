"""Turns each culprit into a finding: confirmed, shrunk, and put in words."""

from fourteen import Rule
from fourteen.engine import entry_of, in_language
from fourteen_kit.adapter.connection import AdapterError
from fourteen_kit.check.blame.culprit import Culprit
from fourteen_kit.check.blame.culprits import culprits
from fourteen_kit.check.blame.evidence import ERROR, Failure
from fourteen_kit.check.blame.roots import rooted
from fourteen_kit.check.position import contrast, position
from fourteen_kit.check.report import Finding
from fourteen_kit.check.run import Run
from fourteen_kit.core.case import Case
from fourteen_kit.search.shrink import shrink

STATELESS = "protocol/stateless"
_SHRUNK = 10  # findings of one rule set; any more are shown as they were met
_PROTOCOL = {
    ERROR: {
        "en": "An adapter answers every request that it has declared. An illegal move is `refused`, not an error.",
        "fr": "Un adaptateur répond à toute requête qu’il a déclarée. Un coup illégal donne `refused`, pas une erreur.",
        "zh": "适配器须回答它声明支持的每个请求。不合法的着法应答以 `refused`，而不是报错。",
    },
    STATELESS: {
        "en": "The same request gets the same reply, whatever came before it. This one got two different replies.",
        "fr": "Une même requête reçoit la même réponse, quoi qui l’ait précédée. Celle-ci en a reçu deux.",
        "zh": "同一请求无论之前发生过什么，都应得到同一回复。这个请求却得到了两种不同的回复。",
    },
}


def findings(run: Run, lang: str, *, adapter_works: bool) -> list[Finding]:
    found = culprits(run.evidence)
    if adapter_works and len(found) > 1 and "hand" in run.scope.operations:
        try:
            found[:_SHRUNK] = rooted(found[:_SHRUNK], run.retry)
        except AdapterError:
            run.adapter.close()
            adapter_works = False
    shown = [_smallest(culprit) for culprit in found]
    try:
        for index, culprit in enumerate(found[: _SHRUNK if adapter_works else 0]):
            if not _repeats(run, shown[index]):
                culprit.rule, culprit.variation = STATELESS, None
            else:
                shown[index] = _shrunk(run, culprit, shown[index])
                culprit.settle(run.scope, shown[index])
    except AdapterError:
        run.adapter.close()  # the findings stand as they are
    merged: dict[str, Finding] = {}
    for culprit, failure in zip(found, shown, strict=True):
        if culprit.rule in merged:
            merged[culprit.rule].cases += culprit.count
        else:
            merged[culprit.rule] = _finding(run, culprit, failure, lang)
    return list(merged.values())


def _smallest(culprit: Culprit) -> Failure:
    """The smallest failure that shows the rule at work, if any does."""
    return max(
        culprit.failures,
        key=lambda failure: (not failure.case.request["options"], failure.suspects.get(culprit.rule, 0)),
    )


def _repeats(run: Run, failure: Failure) -> bool:
    """Whether a fresh adapter fails in the same way, as it must when the request is replayed by hand."""
    run.adapter.close()
    run.adapter.hello()
    again = run.retry(failure.case)
    return bool(again and again.difference.field == failure.difference.field)


def _shrunk(run: Run, culprit: Culprit, failure: Failure) -> Failure:
    weights = failure.suspects
    mark = culprit.rule if culprit.rule in weights else next(iter(weights))

    def retry(case: Case) -> Failure | None:
        again = run.retry(Case(case.id, case.rules, case.request, case.answer))
        return again if again and again.suspects.get(mark, 0) >= min(weights[mark], 0.5) else None

    return shrink(run.scope, failure, retry)


def _finding(run: Run, culprit: Culprit, failure: Failure, lang: str) -> Finding:
    case = failure.case
    rule: Rule | None = case.rules.rules.get(culprit.rule)
    heaviest = max(culprit.weights.values())
    others = [
        other
        for other, weight in culprit.weights.most_common(4)
        if other not in (culprit.rule, ERROR) and weight >= heaviest / 2
    ]
    return Finding(
        ruleset=run.scope.name,
        rule=culprit.rule,
        basis=rule.basis if rule else "protocol",
        source=rule.source if rule else "",
        text=rule.text(lang) if rule else in_language(_PROTOCOL[culprit.rule], lang),
        why=rule.why(lang) if rule else "",
        rival=rule.rival(lang) if rule else "",
        option=entry_of(rule).get("option", {}).get("name") if rule else None,
        behaves_as=culprit.variation.change if culprit.variation else None,
        suspects=[
            {"rule": other, "basis": case.rules.rules[other].basis}
            for other in others
            if rule and not culprit.variation
        ],
        case=case.id,
        cases=culprit.count,
        examples=sorted(example for kind in culprit.kinds for example in kind.examples),
        laws=sorted({law for kind in culprit.kinds for law in kind.laws}),
        position=position(failure),
        difference=contrast(failure),
        request={"id": 1, **case.request},
        expected={"id": 1, **case.answer.reply},
        actual={"id": 1, **failure.actual},
    )
