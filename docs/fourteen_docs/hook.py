"""Lets `mkdocs build` and `mkdocs serve` start from the checkout. It only runs `fourteen_docs.site`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.utils.yaml import yaml_load

_WRITTEN = TemporaryDirectory(prefix="fourteen-site-")


def on_config(config: MkDocsConfig) -> None:
    folder, checkout = Path(_WRITTEN.name), Path(config.config_file_path).parent
    # In a process of its own, because the spec is read once in each, and `mkdocs serve` must see an edit.
    command = [sys.executable, "-m", "fourteen_docs.site", str(folder), "--checkout", str(checkout)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise PluginError(done.stderr)
    with (folder / "mkdocs.yml").open("rb") as file:
        written = yaml_load(file)
    config.docs_dir, config.nav, config.extra = str(folder / written["docs_dir"]), written["nav"], written["extra"]


def on_serve(server: Any, config: MkDocsConfig, **_: Any) -> None:
    server.unwatch(config.docs_dir)  # or each build would set off the next
