"""How often `fourteen identify` recovers hidden rules, and the CPU time that it takes.

python benchmarks/identify.py [TRIALS [NAME...]]

A built-in rule set is played with ten options changed at random in each trial, and a named table once as it is.
"""

import gc
import os
import sys
from collections import Counter
from random import Random

import fourteen
from fourteen.engine import BUNDLED, Option, Value, rulebook
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.identification import Identification
from fourteen_kit.identify.identified import Identified
from fourteen_kit.identify.unknowns import Unknowns

HIDDEN = 10


def other_value(option: Option, rng: Random) -> Value:
    numbers = range(option.bounds[0], min(option.bounds[1], max(option.probe) + 4) + 1) if option.bounds else ()
    return rng.choice([value for value in (*option.named_values, *numbers) if value != option.default])


def trials_of(name: str, count: int) -> list[Tables]:
    book = rulebook(name)
    if book.extended:
        return [Tables(book)]
    rngs = [Random(f"{name}/{trial}") for trial in range(count)]
    options = list(book.options.values())
    return [Tables(book, {each.name: other_value(each, rng) for each in rng.sample(options, HIDDEN)}) for rng in rngs]


def identify(tables: Tables) -> Identified:
    reference = ReferenceAdapter([tables])

    def reply(request: Message) -> Message:
        answer = reference.reply(request)
        for declared in answer.get("rulesets", {}).values():
            declared.pop("fixed", None)
        return answer

    return Identification(14).run([Tables(tables.book.built_in)], Function(reply)).rulesets[0]


def outcome(tables: Tables, found: Identified) -> str:
    book, conclusion = tables.book, found.conclusion
    truth = Unknowns(book.built_in).of_table(book) | dict(tables.settings)
    missed = {name: value for name, value in truth.items() if (conclusion.options | conclusion.edits)[name] != value}
    alike = {each.unknown.name: each.alike for each in conclusion.undecided}
    wrong = {name: value for name, value in missed.items() if name not in alike or not alike[name].allows(value)}
    is_named = not book.extended or (conclusion.nearest and conclusion.nearest.table == book.name)
    if wrong or conclusion.by_players or not found.explained or not is_named:
        print(f"  wrong: {wrong} of {tables.settings} was taken for {found.options}, {found.by_players}, {found.rules}")
        return "wrong"
    if missed:
        print(f"  not told apart: {missed}")
    return "among those not told apart" if missed else "exact"


def cpu_seconds() -> float:
    """With those of the processes that make the cases of the confirming check."""
    return sum(os.times()[:4])


def main(trials: int, names: list[str]) -> None:
    gc.set_threshold(50_000)  # as the command does
    for name in names or [*fourteen.names(), *(name for name in BUNDLED.tables if not name.endswith("-literal"))]:
        outcomes, times = Counter[str](), []
        for tables in trials_of(name, trials):
            start = cpu_seconds()
            found = identify(tables)
            times.append(cpu_seconds() - start)
            outcomes[outcome(tables, found)] += 1
        spent = f"CPU, adapter included: mean {sum(times) / len(times):.1f} s, most {max(times):.1f} s"
        print(f"{name}: {dict(outcomes)}; {spent}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3, sys.argv[2:])
