"""Audits files. Findings are handed on a batch at a time, and only counts and a sample of the games are kept."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from tempfile import TemporaryFile

from fourteen_kit.audit.batches import BATCH, Batch, Line, NotAudited, batches, check_files, read, texts
from fourteen_kit.audit.consistency import MANY, Consistency
from fourteen_kit.audit.examining import Examined, Examiner, Fits, examine_in_worker, start_worker
from fourteen_kit.audit.lines import parse
from fourteen_kit.audit.one_option import OneOption
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import Tables

_ALONE = 8  # batches, before it is worth starting other processes


class Audit:
    def __init__(self, files: Sequence[str], chosen: Sequence[Tables], lang: str, workers: int = 1) -> None:
        check_files(files)
        self.files, self.chosen, self.lang, self.workers = files, chosen, lang, workers
        self.counts = dict.fromkeys(("games", "unfinished", "findings", "problems"), 0)
        self.bases = dict.fromkeys(("stated", "derived", "ruling", "house"), 0)
        self.consistent_with: list[Message] = []  # for each rule set with many games, once the audit has run
        self._by_rule: dict[tuple[str, str], Message] = {}
        self._examiner = Examiner(chosen, lang)
        self._one_option = OneOption(self._examiner.reader, lang)
        self._rulesets: dict[str, Consistency] = {}

    @property
    def verdict(self) -> str:
        if self.counts["problems"]:
            return "incomplete"
        return "differs" if self.counts["findings"] else "conforms"

    @property
    def by_rule(self) -> list[Message]:
        """The most often broken first."""
        return sorted(self._by_rule.values(), key=lambda each: -each["findings"])

    def run(self, progress: Callable[[str], None] = lambda file: None) -> Iterator[Message | NotAudited]:
        with ExitStack() as spools:
            for batch, examined in self._examined(item for file in self.files for item in read(file)):
                games = iter(self._learn_from(texts(batch), examined, spools))
                for item in batch:
                    progress(item.file)
                    for found in self._report(item, next(games)) if isinstance(item, Line) else [item]:
                        self.counts["problems" if isinstance(found, NotAudited) else "findings"] += 1
                        yield found
            self.consistent_with = [self._conclude(each) for each in self._rulesets.values() if each.games >= MANY]

    @property
    def _fits(self) -> Fits:
        return {book: each.fitted for book, each in self._rulesets.items() if each.fitted.change}

    def _examined(self, items: Iterable[Line | NotAudited]) -> Iterator[tuple[Batch, list[Examined]]]:
        """In order, and each under the rules that are fitted when its turn comes."""
        ahead: deque[tuple[Batch, Fits, Future[list[Examined]]]] = deque()
        pool, full = None, 0

        def earliest() -> tuple[Batch, list[Examined]]:
            batch, fits, work = ahead.popleft()
            return batch, work.result() if fits == self._fits else self._examiner.examine(texts(batch), self._fits)

        with ExitStack() as stack:
            for batch in batches(items):
                full += len(batch) == BATCH
                if not pool and full > _ALONE and self.workers > 1:
                    pool = ProcessPoolExecutor(
                        self.workers, get_context("spawn"), start_worker, (self.chosen, self.lang)
                    )
                    stack.callback(pool.shutdown, cancel_futures=True)
                is_shared = pool is not None and len(batch) == BATCH
                if pool and is_shared:
                    ahead.append((batch, self._fits, pool.submit(examine_in_worker, texts(batch), self._fits)))
                while len(ahead) > (2 * self.workers if is_shared else 0):
                    yield earliest()
                if not is_shared:
                    yield batch, self._examiner.examine(texts(batch), self._fits)
            while ahead:
                yield earliest()

    def _learn_from(self, lines: list[str], examined: list[Examined], spools: ExitStack) -> list[Examined]:
        """If that changes the rules that fit, the findings are made again."""
        before, due = self._fits, {}
        for line, game in zip(lines, examined, strict=True):
            if game.book and game.book not in self._rulesets:
                spool = spools.enter_context(TemporaryFile("w+", encoding="utf-8", newline="\n"))  # noqa: SIM115
                self._rulesets[game.book] = Consistency(lambda line: self._examiner.reader.read(parse(line)), spool)
            if ruleset := self._rulesets.get(game.book):
                ruleset.add(line, game)
                if game.is_log or not ruleset.games % BATCH:
                    due[game.book] = ruleset
        for ruleset in due.values():
            ruleset.refit()
        return examined if self._fits == before else self._examiner.examine(lines, self._fits)

    def _report(self, line: Line, game: Examined) -> Iterator[Message | NotAudited]:
        self.counts["games"] += bool(game.book)
        self.counts["unfinished"] += bool(game.book) and not game.finding and not game.is_over
        if found := game.finding:
            if not found["right_under"]:
                found = self._one_option.explain(found, line.text, is_log=game.is_log)
            found = {"file": line.file, "line": line.number, **found}
            self._count(found)
            yield found
        if game.problem:
            yield NotAudited(line.file, line.number, game.problem)

    def _count(self, found: Message) -> None:
        self.bases[found["basis"]] += 1
        first = {name: found[name] for name in ("ruleset", "rule", "basis", "file", "line")}
        total = self._by_rule.setdefault((found["ruleset"], found["rule"]), {**first, "findings": 0, "explained": 0})
        total["findings"] += 1
        total["explained"] += bool(found["right_under"])

    def _conclude(self, ruleset: Consistency) -> Message:
        ruleset.refit(last=True)
        for _, examined in self._examined(Line("", 0, text) for text in ruleset.untried()):
            ruleset.consistent += sum(not game.misfit for game in examined)
        return ruleset.conclusion()
