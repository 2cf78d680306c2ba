import gc
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import own_spec
from fourteen_words import speaking

gc.set_threshold(50_000)  # as the command does: games make many short-lived tuples, and no cycles

_SCRATCH = TemporaryDirectory()
if "FOURTEEN_SPEC" not in os.environ:
    # Named as in a wheel, so that the hundreds of commands that the tests start do not each validate it again.
    os.environ["FOURTEEN_SPEC"] = str(Path(_SCRATCH.name, "_spec"))
    own_spec.make(own_spec.LIVE, Path(os.environ["FOURTEEN_SPEC"]))


def pytest_unconfigure():
    _SCRATCH.cleanup()


@pytest.fixture(autouse=True, scope="module")
def _settled_heap():
    """A check collects its garbage, which is slow if it must walk all that earlier tests have cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _english_again():
    """A command that runs in this process keeps to its `--lang`."""
    with speaking("en"):
        yield


@pytest.fixture
def house(tmp_path):
    def write(text, name="table.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def need():
    """Gives back a tool that was found. Without it the test is skipped, or in CI fails."""

    def found(tool, name):
        if not tool:
            (pytest.fail if os.environ.get("FOURTEEN_NO_SKIPS") else pytest.skip)(f"{name} is not installed")
        return tool

    return found


@pytest.fixture(scope="session")
def node(need):
    return need(shutil.which("node"), "Node.js")


@pytest.fixture(scope="session")
def node_modules(need, node):
    """The packages of .ci/npm/package.json, which `make test` installs."""
    folder = Path(__file__).parent / ".ci/npm/node_modules"
    return need(folder.is_dir() and folder, "`make .ci/npm/node_modules`")
