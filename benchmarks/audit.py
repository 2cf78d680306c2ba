"""Times `fourteen audit` on long logs, and measures its memory. Unix only.

`python benchmarks/audit.py [GAMES [RULES...]]`. A log has 100,000 games by default, and repeats 1,000 of the computer
players, at tables of 2 to 4.
"""

import json
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random
from resource import RUSAGE_CHILDREN, getrusage

from check import megabytes

import fourteen
from server_logs import log

DISTINCT = 1000
# What is played, and the rule set that the log names. The last has a finding in most games.
LOGS = [*((name, name) for name in fourteen.names()), ("xinjin", "doushisi-poker56")]


def write(path: Path, played: str, named: str, games: int) -> None:
    rng, tables = Random(14), [fourteen.load(played, players=players) for players in (2, 3, 4)]
    lines = (json.dumps({"ruleset": named, **log(rng.choice(tables), rng)}) + "\n" for _ in range(DISTINCT))
    with path.open("w", encoding="utf-8") as file:
        file.writelines(islice(cycle(lines), games))


def cpu_seconds() -> float:
    usage = getrusage(RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(path: Path) -> tuple[float, float, float, str]:
    """Seconds, CPU seconds, the peak megabytes of all its processes together, and the last line."""
    began, cpu, peak = time.perf_counter(), cpu_seconds(), 0.0
    command, report = [sys.executable, "-m", "fourteen_cli", "audit", str(path)], path.with_suffix(".txt")
    with report.open("wb") as out, subprocess.Popen(command, stdout=out) as process:
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.5)
    seconds = time.perf_counter() - began
    return seconds, cpu_seconds() - cpu, peak, report.read_text(encoding="utf-8").splitlines()[-1]


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 100_000
    with tempfile.TemporaryDirectory() as folder:
        for played, named in LOGS:
            if played in (sys.argv[2:] or [played]):
                write(path := Path(folder, "games.jsonl"), played, named, games)
                seconds, cpu, peak, verdict = measure(path)
                print(f"{played:18}{seconds:7.1f} s{cpu:7.1f} CPU s{peak:5.0f} MB  {verdict}", flush=True)


if __name__ == "__main__":
    main()
