"""Imports a second copy of the engines with some of their source changed, and leaves the first as it is."""

import importlib
import sys
from collections.abc import Callable, Mapping
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from unittest.mock import patch

import fourteen
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import Tables

ROOT = Path(fourteen.__file__).parent
ENGINE_FILES = sorted([*ROOT.glob("_cards/*.py"), *ROOT.glob("_dice/*.py"), ROOT / "_game.py", ROOT / "_moves.py"])
_SHARED = ("fourteen._rules", "fourteen._files", "fourteen._errors")  # these hold the spec, already read


def changed_adapter(sources: Mapping[Path, str], *tables: Tables) -> Callable[[Message], Message]:
    """A new reference adapter, by default for all rule sets, with these texts in place of its engines' files."""

    def get_code(loader: SourceFileLoader, name: str) -> CodeType:
        path = Path(loader.path)
        return _compiled(sources.get(path) or path.read_bytes(), loader.path)

    originals = _unload()
    try:
        with patch.object(SourceFileLoader, "get_code", get_code):
            adapter = importlib.import_module("fourteen_kit.adapter.reference").ReferenceAdapter(tables)
    finally:
        _unload()
        sys.modules.update(originals)
    reply: Callable[[Message], Message] = adapter.reply
    return reply


@cache
def _compiled(source: str | bytes, path: str) -> CodeType:
    return compile(source, path, "exec")


def _unload() -> dict[str, ModuleType]:
    ours = [name for name in sys.modules if name.partition(".")[0] in ("fourteen", "fourteen_kit")]
    return {name: sys.modules.pop(name) for name in ours if not name.startswith(_SHARED)}
