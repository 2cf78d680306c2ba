"""Writes the whole site as plain Markdown pages, with a mkdocs.yml that needs no hook and no plugin."""

import argparse
import shutil
import sys
from pathlib import Path

import fourteen
from fourteen import FourteenError
from fourteen.engine import rulebook, schemas, strict_yaml
from fourteen_docs import faces, frame, pages, sheet
from fourteen_kit.core.tables import seat
from fourteen_table.pictures import die_svg

_SIGNATURE = "# Written by `python -m fourteen_docs.site`, which replaces this file and the folder docs.\n"


def files(checkout: Path) -> dict[str, bytes]:
    """By path, all that a builder needs."""
    games = [seat(rulebook(name), None, {}) for name in fourteen.names()]
    served = {f"assets/{name}": content for name, content in _read(sheet.ASSETS).items()}
    served["assets/fourteen.js"] = (checkout / "conformance/adapters/javascript/fourteen.js").read_bytes()
    served["assets/faces.css"] = faces.style_sheet(games).encode()
    served["assets/icon.svg"] = die_svg(4).encode()
    served |= {f"schema/{name}": content for name, content in _read(schemas.SPEC / "schema").items()}
    menus = {}
    for lang, top in frame.TOPS.items():
        for name, body in pages.of_language(checkout / "docs/pages", games, lang).items():
            if name.endswith(".md"):
                body = frame.with_front_matter(body, lang=lang, path=frame.address(name))
            served[top + name] = body.encode()
        menus[lang] = pages.menu(strict_yaml.read(checkout / "mkdocs.yml")["nav"], games, lang)
    settings = _SIGNATURE + (checkout / "docs/settings.yml").read_text("utf-8") + "\n" + frame.settings(menus)
    return {
        "mkdocs.yml": settings.encode(),
        **{f"docs/theme/{name}": content for name, content in _read(checkout / "docs/theme").items()},
        **{f"docs/pages/{name}": content for name, content in served.items()},
    }


def write(checkout: Path, folder: Path) -> None:
    if not (checkout / "docs/settings.yml").is_file():
        raise FourteenError(f"{checkout.resolve()} is not a checkout of Fourteen; name one with --checkout")
    settings = folder / "mkdocs.yml"
    is_ours = settings.is_file() and settings.read_bytes().startswith(_SIGNATURE.encode())
    if not is_ours and (settings.exists() or (folder / "docs").exists()):
        raise FourteenError(f"{folder} already holds a mkdocs.yml or a folder docs; choose another folder")
    made = files(checkout)
    shutil.rmtree(folder / "docs", ignore_errors=True)
    for name, content in made.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _read(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m fourteen_docs.site", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("--checkout", type=Path, default=Path(), help="by default, the current folder")
    arguments = parser.parse_args()
    try:
        write(arguments.checkout, arguments.folder)
    except (FourteenError, OSError) as error:
        sys.exit(str(error))
