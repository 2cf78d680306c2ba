"""The manual stays short, keeps its published anchors, and says the same in Chinese. Its CI jobs work."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from markdown import markdown
from pymdownx.slugs import slugify

from fourteen.engine import schemas

PAGES = Path(__file__).parents[1] / "pages"
ENGLISH = sorted((PAGES / "en/manual").glob("*.md"))
MOST_WORDS = 18_600  # release 0.1.0 had 18,724, counted in the same way
IN_CHINESE = "start adapter protocol check identify known-failures ci pytest troubleshooting audit"
PUBLISHED = yaml.safe_load(Path(__file__).with_name("manual_anchors.yaml").read_text(encoding="utf-8"))
FENCE = re.compile(r"^```.*?^```$", re.DOTALL | re.MULTILINE)


def page(name, lang="en"):
    return (PAGES / lang / "manual" / f"{name}.md").read_text(encoding="utf-8")


def anchors(text):
    toc = {"toc": {"slugify": slugify(case="lower")}}  # as in settings.yml
    return set(re.findall(r' id="([^"]+)"', markdown(FENCE.sub("", text), extensions=["toc"], extension_configs=toc)))


def test_the_english_manual_is_shorter_than_the_first():
    """As `wc -w` counts, so with the code and the bars of tables."""
    assert sum(len(path.read_text(encoding="utf-8").split()) for path in ENGLISH) < MOST_WORDS


@pytest.mark.parametrize("address", PUBLISHED)
def test_published_anchors_still_exist(address):
    lang, name = address.split("/")
    assert set(PUBLISHED[address].split()) - anchors(page(name, lang)) == set()


def test_the_readme_lists_every_page():
    readme = (PAGES.parents[1] / "README.md").read_text(encoding="utf-8")
    assert set(re.findall(r"docs/pages/en/manual/([\w-]+\.md)", readme)) == {path.name for path in ENGLISH}


def test_every_schema_can_be_downloaded():
    offered = re.findall(r"^\[\w+\]: (\S+)$", page("start"), re.MULTILINE)
    files = [(PAGES / "en/manual" / link).resolve().name for link in offered]
    assert sorted(files) == sorted(path.name for path in (schemas.SPEC / "schema").iterdir())


def outline(text):
    """What a translation must keep of each paragraph, heading, list item and table row."""
    text = re.sub(r'<a id="[^"]+"></a>', "", FENCE.sub("", text))
    return [
        {
            "kind": re.match(r"#+|- |\|?", part)[0],
            "cells": part.count("|"),
            "code": Counter(re.findall(r"`([^`]+)`", part)),
            "links": {link.removeprefix("../../en/manual/") for link in re.findall(r"\]\(([^)]+)\)", part)},
            "numbers": set(re.findall(r"\d+(?:[.,]\d+)*", part)),
        }
        for each in re.split(r"\n\n|\n(?=\||- )", text)
        if (part := " ".join(each.split()))
    ]


@pytest.mark.parametrize("name", IN_CHINESE.split())
def test_the_chinese_page_keeps_step(name):
    english, chinese = page(name), page(name, "zh")
    assert FENCE.findall(chinese) == FENCE.findall(english)
    assert anchors(english) - anchors(chinese) == set()  # so that a link, or a change of language, keeps its place
    for original, translation in zip(outline(english), outline(chinese), strict=True):
        del translation["code"]["--lang zh"], original["code"]["--lang zh"]  # its readers need that hint more often
        assert translation == original


def github_jobs(workflow):
    job = workflow["jobs"]["check"]
    *_, check, upload = job["steps"]
    for shard in job["strategy"]["matrix"]["shard"]:
        yield check["run"].replace("${{ matrix.shard }}", shard), upload["with"]["path"]


def gitlab_jobs(pipeline):
    job = pipeline["conformance"]
    for index in range(1, job["parallel"] + 1):
        variables = f"CI_NODE_INDEX={index} CI_NODE_TOTAL={job['parallel']}"
        yield f"{variables}; {job['script'][-1]}", job["artifacts"]["reports"]["junit"]


@pytest.mark.parametrize(
    ("title", "schema", "jobs"),
    [
        (".github/workflows/conformance.yml", "github-workflows", github_jobs),
        (".gitlab-ci.yml", "gitlab-ci", gitlab_jobs),
    ],
    ids=["github", "gitlab"],
)
def test_a_ci_job_is_valid_and_leaves_a_report_of_each_shard(title, schema, jobs, tmp_path):
    def run(command):
        subprocess.run(
            ["bash", "-ec", f'PATH="{Path(sys.executable).parent}:$PATH"; {command}'], cwd=tmp_path, check=True
        )

    text = page("ci").partition(f'```yaml title="{title}"\n')[2].partition("```")[0]
    (tmp_path / "job.yml").write_text(text, encoding="utf-8")
    run(f"python -m check_jsonschema --builtin-schema vendor.{schema} job.yml; fourteen init python .")
    shards = []
    for command, uploaded in jobs(yaml.safe_load(text)):
        run(command)
        shards.append(ElementTree.parse(tmp_path / uploaded).find(".//property[@name='shard']").get("value"))
    assert shards == ["1/2", "2/2"]
