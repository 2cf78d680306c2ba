"""The mutants that no request can tell from the original, each with the reason."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path

from fourteen.engine import strict_yaml


def listed(kind: str) -> dict[str, str]:
    """By the name of a mutant, why it is equivalent."""
    groups = strict_yaml.read(Path(__file__).with_name(f"equivalent-{kind}.yaml"))["equivalent"]
    return {name: group["why"] for group in groups for name in group["mutants"]}


def account_for(
    kind: str, survivors: Collection[str], *, whole_run: bool, disproved: Collection[str] = ()
) -> tuple[list[str], bool]:
    """Prints the survivors by reason. Returns those without one, and whether the list of reasons is in order."""
    reasons = {name: why for name, why in listed(kind).items() if name not in disproved}
    for reason, count in Counter(reasons[name] for name in survivors if name in reasons).items():
        print(f"  {count:4} equivalent: {reason}")
    unexplained = [name for name in survivors if name not in reasons]
    stale = sorted(reasons.keys() - set(survivors)) if whole_run else []
    for name in unexplained:
        print(f"SURVIVED {name}")
    for name in stale:
        print(f"LISTED AS EQUIVALENT, BUT DEAD OR GONE {name}")
    return unexplained, not stale
