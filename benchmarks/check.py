"""Times `fourteen check` against the reference adapter, and measures its memory. Unix only."""

import json
import os
import statistics
import subprocess
import sys
import time

RUNS = 3
COMMANDS = {
    "--help": ["--help"],
    "check --effort quick": ["check", "--effort", "quick", "--json"],
    "check": ["check", "--json"],
    "check --effort deep": ["check", "--effort", "deep", "--json"],
}


def measure(arguments: list[str]) -> tuple[float, float, int]:
    """Seconds, the peak megabytes of the largest of its three processes, and cases run."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "fourteen_cli", *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"fourteen {' '.join(arguments)} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - start, megabytes, json.loads(output)["cases"]["run"] if "--json" in arguments else 0


def main() -> None:
    """The deep check takes minutes, so it is run once, and only with the argument `deep`."""
    for name, arguments in COMMANDS.items():
        deep = "deep" in arguments
        if not deep or "deep" in sys.argv[1:]:
            seconds, megabytes, cases = zip(*(measure(arguments) for _ in range(1 if deep else RUNS)), strict=True)
            print(f"fourteen {name:22}{statistics.median(seconds):8.2f} s{max(megabytes):6.0f} MB{cases[0]:10,} cases")


if __name__ == "__main__":
    main()
