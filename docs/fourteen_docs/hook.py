"""MkDocs calls this. It has the pages written to a temporary folder, and gives each language its own search."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

_STAGING = TemporaryDirectory(prefix="fourteen-site-")
_TRANSLATIONS = ("fr", "zh")


def _is_nested(config: MkDocsConfig) -> bool:
    """The i18n plugin runs the whole build again for each further language."""
    plugin: Any = config.plugins["i18n"]
    return bool(plugin.building)


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    if _is_nested(config):
        return
    folder = Path(_STAGING.name, "pages")
    shutil.rmtree(folder, ignore_errors=True)
    # In a process of its own, because the spec is read once in each, and `mkdocs serve` must see an edit.
    command = [sys.executable, "-m", "fourteen_docs.site", config.docs_dir, str(folder)]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        raise PluginError(done.stderr)
    config.docs_dir = str(folder)


def on_serve(server: Any, config: MkDocsConfig, **_: Any) -> None:
    server.unwatch(config.docs_dir)  # or each build would set off the next


def on_post_page(output: str, page: Any, **_: Any) -> str:
    """Material looks for its search index at `base`, so that becomes the top of the page's language."""
    # Material would ask for a sitemap beside each of these links, and there is none.
    output = re.sub(r'<link rel="alternate"[^>]*>', "", output)
    if page.url.partition("/")[0] not in _TRANSLATIONS:
        return output
    base = "/".join([".."] * (page.url.count("/") - 1)) or "."
    return re.sub(r'(<script id="__config"[^>]*>[^<]*?"base": ")[^"]*', rf"\g<1>{base}", output, count=1)


@event_priority(-200)
def on_post_build(config: MkDocsConfig) -> None:
    if _is_nested(config):
        return
    site = Path(config.site_dir)
    index = json.loads((site / "search/search_index.json").read_text("utf-8"))
    parts: dict[str, dict[str, Any]] = {top: {} for top in ("", *_TRANSLATIONS)}
    for entry in index["docs"]:
        top, _, rest = entry["location"].partition("/")
        top, location = (top, rest) if top in _TRANSLATIONS else ("", entry["location"])
        parts[top][location] = {**entry, "location": location}
    for top, entries in parts.items():
        (site / top / "search").mkdir(exist_ok=True)
        own = json.dumps({**index, "docs": list(entries.values())}, ensure_ascii=False)
        (site / top / "search/search_index.json").write_text(own, "utf-8")
