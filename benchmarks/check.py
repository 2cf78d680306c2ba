"""Times `fourteen check` against the reference adapter, and measures its memory. Unix only."""

import json
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

RUNS = 3
TARGETS = {"--help": 0.3, "check --effort quick": 2, "check": 15}  # seconds
MEGABYTES = 300
DEEP = "check --effort deep"


def start(command: str) -> subprocess.Popen[bytes]:
    words = [*command.split(), "--json"] if command.startswith("check") else command.split()
    return subprocess.Popen([sys.executable, "-m", "fourteen_cli", *words], stdout=subprocess.PIPE)


def measure(command: str, *, memory: bool) -> tuple[float, float, int]:
    """Seconds, the peak megabytes of all its processes together, and cases run. Sampling the memory slows it."""
    began, peak = time.perf_counter(), 0.0
    with start(command) as process, ThreadPoolExecutor() as pool:
        reading = pool.submit(process.communicate)
        while memory and not reading.done():
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.05)
        output = reading.result()[0]
    if process.returncode:
        sys.exit(f"fourteen {command} failed")
    return time.perf_counter() - began, peak, json.loads(output)["cases"]["run"] if "check" in command else 0


def megabytes(parent: int) -> float:
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [list(map(int, line.split())) for line in listing.splitlines()]
    return sum(resident for *ids, resident in rows if parent in ids) * 1024 / 1e6


def main() -> None:
    """The deep check takes minutes, so it is run once, and only with the argument `deep`."""
    for command in [*TARGETS, DEEP] if "deep" in sys.argv[1:] else TARGETS:
        seconds, peak, cases = measure(command, memory=True)
        note = ""
        if target := TARGETS.get(command):
            seconds = statistics.median(measure(command, memory=False)[0] for _ in range(RUNS))
            note = f"  {'within' if seconds <= target and peak < MEGABYTES else 'OVER'} {target} s and {MEGABYTES} MB"
        print(f"fourteen {command:22}{seconds:8.2f} s{peak:6.0f} MB{cases:10,} cases{note}")


if __name__ == "__main__":
    main()
