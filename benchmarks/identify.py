"""How often `fourteen identify` recovers random hidden options, and the CPU time that it takes.

python benchmarks/identify.py [TRIALS [RULESET...]]
"""

import gc
import sys
import time
from collections import Counter
from random import Random

import fourteen
from fourteen.engine import Option, Value, rulebook
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.identification import Identification
from fourteen_kit.identify.identified import Identified


def other_value(option: Option, rng: Random) -> Value:
    if option.bounds:
        return rng.randint(option.bounds[0], min(option.bounds[1], max(option.probe) + 4))
    return rng.choice([value for value in option.named_values if value != option.default])


def identify(tables: Tables) -> Identified:
    reference = ReferenceAdapter([tables])

    def reply(request: Message) -> Message:
        answer = reference.reply(request)
        for declared in answer.get("rulesets", {}).values():
            declared.pop("fixed", None)
        return answer

    return Identification(14).run([Tables(tables.book)], Function(reply)).rulesets[0]


def outcome(tables: Tables, found: Identified) -> str:
    truth = {name: option.default for name, option in tables.book.options.items()} | dict(tables.settings)
    missed = {name: value for name, value in truth.items() if found.conclusion.options[name] != value}
    alike = {each.option: [*each.alike.named, *each.alike.numbers] for each in found.conclusion.undecided}
    if (
        not found.explained
        or found.conclusion.by_players
        or any(missed[name] not in alike.get(name, ()) for name in missed)
    ):
        print(f"  wrong: {tables.settings} was taken for {found.options}, {found.conclusion.by_players}")
        return "wrong"
    return "among those not told apart" if missed else "exact"


def main(trials: int, names: list[str]) -> None:
    gc.set_threshold(50_000)  # as the command does
    for name in names or fourteen.names():
        book, outcomes, times = rulebook(name), Counter[str](), []
        for trial in range(trials):
            rng = Random(f"{name}/{trial}")
            options = rng.sample([*book.options.values()], min(10, rng.randint(3, len(book.options))))
            tables = Tables(book, {option.name: other_value(option, rng) for option in options})
            start = time.process_time()
            found = identify(tables)
            times.append(time.process_time() - start)
            outcomes[outcome(tables, found)] += 1
        spent = f"CPU, adapter included: mean {sum(times) / trials:.1f} s, most {max(times):.1f} s"
        print(f"{name}: {dict(outcomes)}; {spent}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10, sys.argv[2:])
