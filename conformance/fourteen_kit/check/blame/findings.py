"""Turns each cause into a finding: confirmed, and put in words."""

from fourteen import Rule
from fourteen.engine import entry_of, in_language
from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.claims import Claims
from fourteen_kit.check.blame.conditions import Conditions
from fourteen_kit.check.blame.evidence import Evidence
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.blame.grouping import causes
from fourteen_kit.check.contrast import contrast
from fourteen_kit.check.position import position
from fourteen_kit.check.report import Finding
from fourteen_kit.check.suspects import ERROR
from fourteen_kit.core.dealer_seat import as_sent, turn_reply

STATELESS = "protocol/stateless"
_CONFIRMED = 12  # findings of one rule set, for each of which the adapter is started afresh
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


def findings(evidence: Evidence, follow_ups: FollowUps, lang: str) -> dict[Cause, Finding]:
    conditions = Conditions(evidence)
    found = causes(evidence, follow_ups, conditions)
    unrepeated = [cause for cause in found[:_CONFIRMED] if not _repeats(cause, follow_ups)]
    if unrepeated:
        found = [Cause.of(unrepeated), *(cause for cause in found if cause not in unrepeated)]
    claims, told = Claims(evidence, follow_ups), {}
    for cause in found:
        if unrepeated and cause is found[0]:
            finding = _finding(cause, STATELESS, evidence, lang)
        else:
            finding = _finding(cause, cause.rule, evidence, lang)
            reading, cause.refuted_by, in_part = claims.of(cause)
            finding.partly_as = in_part.change if in_part and not reading and len(found) > 2 else None
            finding.behaves_as = reading.change if reading else None
            finding.suspects = [] if reading else finding.suspects
            finding.only = conditions.in_words(cause.groups)
        told[cause] = finding
    return told


def _repeats(cause: Cause, follow_ups: FollowUps) -> bool:
    """Whether a fresh adapter fails in the same way, as it must when the request is replayed by hand."""
    symptom = cause.lead.symptom
    again = follow_ups.ask(symptom.case, afresh=True)
    return not again or any(each.difference.field == symptom.difference.field for each in again.symptoms)


def _finding(cause: Cause, blamed: str, evidence: Evidence, lang: str) -> Finding:
    symptom = cause.lead.symptom
    case, failure = symptom.case, symptom.mismatch.failure
    rule: Rule | None = case.rules.rules.get(blamed)
    others = cause.lead.other_suspects if rule else []
    extra, missing = (symptom.actions, []) if symptom.shows.startswith("adds") else ([], symptom.actions)
    return Finding(
        ruleset=evidence.scope.name,
        rule=blamed,
        basis=rule.basis if rule else "protocol",
        source=rule.source if rule else "",
        text=rule.text(lang) if rule else in_language(_PROTOCOL[blamed], lang),
        why=rule.why(lang) if rule else "",
        rival=rule.rival(lang) if rule else "",
        option=entry_of(rule).get("option", {}).get("name") if rule else None,
        behaves_as=None,
        suspects=[{"rule": other, "basis": case.rules.rules[other].basis} for other in others],
        case=case.id,
        cases=len(cause.replies),
        examples=sorted({example for group in cause.groups for example in group.examples}),
        laws=sorted({law for group in cause.groups for law in group.laws}),
        position=position(failure),
        difference=contrast(failure, extra, missing),
        request={"id": 1, **as_sent(case.request)},
        expected={"id": 1, **turn_reply(case.answer.reply, case.request)},
        actual={"id": 1, **turn_reply(failure.actual, case.request)},
        stuck=sum(evidence.stuck[group] for group in cause.groups),
        sent={"id": 1, **as_sent(symptom.sent)} if symptom.sent else None,
    )
