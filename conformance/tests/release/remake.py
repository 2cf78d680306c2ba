"""Makes again, with release 0.1.0, what that release wrote in files/, and the digests in ../released-cases.json.

`python remake.py` installs the release from its commit. `python remake.py VENV` uses one that is installed there.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

COMMIT = "da1bd77"
HERE = Path(__file__).resolve().parent
WRITTEN = ("json", "known", "records", "saved")  # the other files are what a user would have typed


def install(scratch):
    source, venv = scratch / "source.tar", scratch / "venv"
    subprocess.run(["git", "archive", "--output", source, COMMIT], cwd=HERE.parents[2], check=True)
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([venv / "bin/python", "-m", "pip", "install", "--quiet", source], check=True)
    return venv


def run(folder, command, status):
    done = subprocess.run(shlex.split(command), cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode != status:
        sys.exit(f"{command}\ngave status {done.returncode}, not {status}:\n{done.stdout}{done.stderr}")
    return done.stdout


def without_folders(value):
    """The built-in files lie wherever the release was installed, so only their names are kept."""
    if isinstance(value, dict):
        return {key: without_folders(each) for key, each in value.items()}
    if isinstance(value, list):
        return [without_folders(each) for each in value]
    return Path(value).name if isinstance(value, str) and value.startswith("/") else value


def write_files(folder):
    commands = yaml.safe_load((HERE / "commands.yaml").read_bytes())
    for each in commands["saving"]:
        run(folder, each["command"], each["status"])
    for name, each in commands["opening"].items():
        output = run(folder, each["command"], each["status"])
        if "--json" in each["command"]:
            text = json.dumps(without_folders(json.loads(output)), ensure_ascii=False)
            (folder / f"json/{name}.json").write_text(f"{text}\n", encoding="utf-8")


def record_digests(folder, check):
    """The release sends cases in the order of its aims, which is the order that they are listed in."""
    log, ids = folder / "log.jsonl", list(check["cases"])
    log.unlink(missing_ok=True)
    flags = " ".join(f"--case {each}" for each in ids)
    run(folder, f"fourteen check {check['flags']} {flags} -- python proxy.py {check['adapter']} --log {log.name}", 0)
    digests = [json.loads(line)[0] for line in log.read_text().splitlines()]
    check["cases"] = dict(zip(ids, [" ".join(digests)] if len(ids) == 1 else digests, strict=True))


def remake(scratch):
    venv = Path(sys.argv[1]).absolute() if sys.argv[1:] else install(scratch)
    os.environ["PATH"] = f"{venv / 'bin'}{os.pathsep}{os.environ['PATH']}"
    folder = shutil.copytree(HERE / "files", scratch / "files", ignore=shutil.ignore_patterns(*WRITTEN))
    for name in WRITTEN:
        (folder / name).mkdir()
    write_files(folder)
    cases = HERE.with_name("released-cases.json")
    checks = json.loads(cases.read_bytes())
    for check in checks.values():
        record_digests(folder, check)
    for name in WRITTEN:
        shutil.copytree(folder / name, HERE / "files" / name, dirs_exist_ok=True)
    cases.write_text(f"{json.dumps(checks, indent=2)}\n")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        remake(Path(scratch))
