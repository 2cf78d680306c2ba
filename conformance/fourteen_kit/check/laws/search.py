"""Tests the laws of an adapter.

Every reply on the way is compared with the reference too. The reference keeps the laws, so a broken law always comes
with a failed case, and is named in that case's finding.
"""

from collections.abc import Sequence
from dataclasses import replace

from fourteen_kit.check.blame.evidence import Group
from fourteen_kit.check.laws.laws import Law, LawBrokenError, Trial, applicable
from fourteen_kit.check.laws.reading import read_reply
from fourteen_kit.check.laws.shrinking import smallest_failure
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import MalformedError, Message

TRIALS = {"default": 6, "deep": 100}  # of each law, by effort


def search(run: Run, selection: Selection) -> None:
    """Raises AdapterError when the adapter is past restarting."""
    scope = run.scope
    for name, law in applicable(scope.rules(scope.sizes[0]), scope.features).items():
        test = _LawTest(run, name, law)
        if selection.wants(test.id) and not run.has_stopped:
            key = f"{scope.tables.built_in}/{name}/{selection.seed}"
            if smallest := smallest_failure(law.trials(scope), test.breaks, TRIALS[selection.effort], key):
                test.breaks_on_the_record(smallest)


class _LawTest:
    def __init__(self, run: Run, name: str, law: Law) -> None:
        self.run, self.name, self.law = run, name, law
        self.id = f"{run.scope.name}/law/{name}"
        self.is_broken = False

    def breaks(self, trial: Trial) -> bool:
        """The tries that shrink a failure are much alike, so they are kept out of the counts and the evidence."""
        return self._breaks_off_the_record(trial) if self.is_broken else self.breaks_on_the_record(trial)

    def breaks_on_the_record(self, trial: Trial) -> bool:
        replies: list[Message] = []
        failed: list[Group] = []
        for case in trial.cases:
            reply = self.run.ask(self._named(case))
            if reply is None:  # the run has recorded why
                return False
            replies.append(reply)
            failed += self.run.last_groups
        if not self._breaks(trial, replies):
            return False
        for group in failed:
            group.laws.add(self.name)
            self.is_broken = True
        return self.is_broken  # with no failed case, it is the user's house rules that break the law

    def _breaks_off_the_record(self, trial: Trial) -> bool:
        replies = []
        for case in trial.cases:
            found = self.run.retry(self._named(case))
            replies.append(found.symptoms[0].mismatch.failure.actual if found and found.symptoms else case.answer.reply)
        return self._breaks(trial, replies)

    def _named(self, case: Case) -> Case:
        return self.run.dealt(replace(case, id=self.id))

    def _breaks(self, trial: Trial, replies: Sequence[Message]) -> bool:
        features = self.run.scope.features
        try:
            read = [read_reply(case, reply, features) for case, reply in zip(trial.cases, replies, strict=True)]
        except MalformedError:  # past its first difference, which is a failure already
            return False
        try:
            self.law.judge(trial, read)
        except LawBrokenError:
            return True
        return False
