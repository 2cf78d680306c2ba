"""How many single changes to the spec get a witness from `fourteen diff`, and the CPU time of the slowest."""

import gc
import time
from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from random import Random

import fourteen
from fourteen.engine import Rulebook, rulebook
from fourteen_kit.core.tables import seat
from fourteen_kit.diff.comparison import Comparison
from fourteen_kit.diff.sides import Side
from fourteen_kit.examples import files
from fourteen_kit.search.variations import Variation, option_variations, value_variations


def changes(book: Rulebook, kind: str) -> list[Variation]:
    if kind == "options":
        usual = seat(book, None, {}).options
        return [each for each in option_variations(book, usual) if not each.options.items() <= usual.items()]
    return list(value_variations(book))


def measure(name: str, kind: str, sample: int | None) -> None:
    old = Side.of(rulebook(name), files.built_in())
    every, tally, worst = changes(old.book, kind), Counter[str](), 0.0
    for each in Random(1).sample(every, sample) if sample and sample < len(every) else every:
        try:
            new = Side.of(replace(each.book, chosen={**each.book.chosen, **each.options}), old.examples)
        except fourteen.SpecError:
            tally["does not load"] += 1
            continue
        start = time.process_time()
        behaviour = Comparison(14).run([(old, new)])["rulesets"][0]["behaviour"]
        worst = max(worst, time.process_time() - start)
        tally[behaviour] += 1
        if behaviour != "changed":
            print(f"  {behaviour}: {each.rule}, {each.change}")
    print(f"{name}: of {len(every)} {kind}, {dict(tally)}; at worst {worst:.1f} s of CPU", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["options", "values"])
    parser.add_argument("--sample", type=int, metavar="N", help="for each rule set; default: all")
    asked = parser.parse_args()
    gc.set_threshold(50_000)  # as the command does
    for name in fourteen.names():
        measure(name, asked.kind, asked.sample)
