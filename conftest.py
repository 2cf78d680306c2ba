import gc

import pytest

gc.set_threshold(50_000)  # as the command does: games make many short-lived tuples, and no cycles


@pytest.fixture
def house(tmp_path):
    def write(text, name="table.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write
