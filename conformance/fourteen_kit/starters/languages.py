"""What the starter of each language is made of, and how it is built and run."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fourteen_kit.starters import declarations


class Language(NamedTuple):
    needs: str
    copied: dict[str, str]  # for each file, its template in the language's folder. The user edits the first
    types: str  # the file that is generated
    declare: Callable[[], Iterator[str]]
    build: list[str]
    run: str  # like those of `build`, a command that is the same in sh, cmd and PowerShell
    ignored: list[str]  # by git
    action: str  # the GitHub action that installs the tools, and its inputs
    inputs: str


_JAVA = "src/main/java/adapter"
LANGUAGES = {
    "java": Language(
        needs="JDK 8+, Maven",
        copied={f"{_JAVA}/{name}.java": f"{name}.java" for name in ("Adapter", "Server", "Unsupported")}
        | {"pom.xml": "pom.xml"},
        types=f"{_JAVA}/Protocol.java",
        declare=declarations.java,
        build=["mvn -q package"],
        run="java -jar target/adapter.jar",
        ignored=["target/"],
        action="actions/setup-java@v5",
        inputs='{distribution: temurin, java-version: "17"}',
    ),
    "go": Language(
        needs="Go 1.18+",
        copied={name: name for name in ("adapter.go", "serve.go", "go.mod")},
        types="protocol.go",
        declare=declarations.go,
        build=["go build"],  # or the first `go run` may compile for longer than a reply may take
        run="go run .",
        ignored=["/adapter", "/adapter.exe"],
        action="actions/setup-go@v6",
        inputs="{go-version: stable, cache: false}",
    ),
    "typescript": Language(
        needs="Node.js 18+",
        copied={f"src/{name}": name for name in ("adapter.ts", "serve.ts")}
        | {name: name for name in ("package.json", "tsconfig.json")},
        types="src/protocol.ts",
        declare=declarations.typescript,
        build=["npm install", "npm run build"],
        run="node dist/adapter.js",
        ignored=["dist/", "node_modules/"],
        action="actions/setup-node@v5",
        inputs='{node-version: "22"}',
    ),
    "javascript": Language(
        needs="Node.js 18+",
        copied={"adapter.js": "skeleton.js"},
        types="protocol.d.ts",
        declare=declarations.typescript,
        build=[],
        run="node adapter.js",
        ignored=["node_modules/"],
        action="actions/setup-node@v5",
        inputs='{node-version: "22"}',
    ),
    "python": Language(
        needs="Python 3.11+",
        copied={"adapter.py": "skeleton.py"},
        types="protocol.py",
        declare=declarations.python,
        build=[],
        run="python adapter.py",
        ignored=["__pycache__/"],
        action="",
        inputs="",
    ),
}
