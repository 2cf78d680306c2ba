"""Turns each cause into a finding: confirmed, shrunk, and put in words."""

from fourteen import Rule
from fourteen.engine import entry_of, in_language
from fourteen_kit.adapter.connection import AdapterError, Connection
from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.evidence import Evidence
from fourteen_kit.check.blame.grouping import causes
from fourteen_kit.check.blame.misjudged_hands import Retry, traced_to_hands
from fourteen_kit.check.blame.suspects import ERROR, LIKELY, suspects
from fourteen_kit.check.position import contrast, position
from fourteen_kit.check.report import Finding
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.scope import Scope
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


def findings(evidence: Evidence, adapter: Connection | None, retry: Retry, lang: str) -> list[Finding]:
    """Without an adapter that still works, the failures are shown as they were met."""
    scope, found = evidence.scope, causes(evidence)
    if adapter and len(found) > 1 and "hand" in scope.operations:
        try:
            found[:_SHRUNK] = traced_to_hands(found[:_SHRUNK], retry)
        except AdapterError:
            adapter.close()
            adapter = None
    shown = [_smallest(cause) for cause in found]
    if adapter:
        try:
            for index, cause in enumerate(found[:_SHRUNK]):
                if _repeats(adapter, retry, shown[index]):
                    shown[index] = _shrunk(scope, retry, cause, shown[index])
                    cause.settle(scope, shown[index])
                else:
                    cause.rule, cause.variation = STATELESS, None
        except AdapterError:
            adapter.close()  # the findings stand as they are
    merged: dict[str, Finding] = {}
    for cause, failure in zip(found, shown, strict=True):
        if cause.rule in merged:
            merged[cause.rule].cases += cause.count
        else:
            merged[cause.rule] = _finding(scope, cause, failure, lang)
    return list(merged.values())


def _smallest(cause: Cause) -> Failure:
    """The smallest failure that shows the rule at work, if any does."""
    return max(
        cause.failures,
        key=lambda failure: (not failure.case.request["options"], suspects(*failure).get(cause.rule, 0)),
    )


def _repeats(adapter: Connection, retry: Retry, failure: Failure) -> bool:
    """Whether a fresh adapter fails in the same way, as it must when the request is replayed by hand."""
    adapter.close()
    adapter.hello()
    again = retry(failure.case)
    return bool(again and again.difference.field == failure.difference.field)


def _shrunk(scope: Scope, retry: Retry, cause: Cause, failure: Failure) -> Failure:
    weights = suspects(*failure)
    mark = cause.rule if cause.rule in weights else next(iter(weights))
    alike = [failure]

    def still_fails(case: Case) -> Difference | None:
        again = failure if case is failure.case else retry(Case(case.id, case.rules, case.request, case.answer))
        if not again or suspects(*again).get(mark, 0) < min(weights[mark], LIKELY):
            return None
        alike.append(again)
        return again.difference

    shrink(failure.case, still_fails, scope.plainer, scope.obstacle)
    return alike[-1]


def _other_suspects(cause: Cause) -> list[str]:
    least = max(cause.weights.values()) / 2
    heaviest = [rule for rule, weight in cause.weights.most_common(4) if weight >= least]
    return [rule for rule in heaviest if rule not in (cause.rule, ERROR)]


def _finding(scope: Scope, cause: Cause, failure: Failure, lang: str) -> Finding:
    case = failure.case
    rule: Rule | None = case.rules.rules.get(cause.rule)
    others = _other_suspects(cause) if rule and not cause.variation else []
    return Finding(
        ruleset=scope.name,
        rule=cause.rule,
        basis=rule.basis if rule else "protocol",
        source=rule.source if rule else "",
        text=rule.text(lang) if rule else in_language(_PROTOCOL[cause.rule], lang),
        why=rule.why(lang) if rule else "",
        rival=rule.rival(lang) if rule else "",
        option=entry_of(rule).get("option", {}).get("name") if rule else None,
        behaves_as=cause.variation.change if cause.variation else None,
        suspects=[{"rule": other, "basis": case.rules.rules[other].basis} for other in others],
        case=case.id,
        cases=cause.count,
        examples=sorted(example for group in cause.groups for example in group.examples),
        laws=sorted({law for group in cause.groups for law in group.laws}),
        position=position(failure),
        difference=contrast(failure),
        request={"id": 1, **case.request},
        expected={"id": 1, **case.answer.reply},
        actual={"id": 1, **failure.actual},
    )
