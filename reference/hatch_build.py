"""Compiles the message catalogues into the wheel. An editable install gets Babel, and compiles them as it runs."""

from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import mofile, pofile
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        self._folder = TemporaryDirectory()
        if version == "editable":
            build_data["dependencies"].append("babel")
            return
        for source in Path(self.root, "reference", "fourteen_words").glob("*.po"):
            target = Path(self._folder.name, f"{source.stem}.mo")
            with source.open("rb") as text, target.open("wb") as binary:
                mofile.write_mo(binary, pofile.read_po(text))
            build_data["force_include"][str(target)] = f"fourteen_words/{target.name}"

    def finalize(self, version, build_data, artifact_path):
        self._folder.cleanup()
