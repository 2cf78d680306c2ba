"""Each side of `fourteen diff` may be a name, a file, a spec folder or a git revision."""

import shutil
import subprocess

import pytest

from fourteen import SpecError
from fourteen.engine import schemas, values_of
from fourteen_kit.core.tables import seat
from fourteen_kit.diff import revision
from fourteen_kit.diff.sides import pairings


def git(root, *args):
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *settings, *args], cwd=root, check=True, capture_output=True).stdout


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The dice game and some house rules, committed and then edited. The tag `broken` does not load."""
    root = tmp_path_factory.mktemp("a repository")
    shutil.copytree(
        schemas.SPEC, root / "spec", ignore=shutil.ignore_patterns("doushisi", "house", "tables", "examples")
    )
    (root / "club").mkdir()
    (root / "club/ours.yaml").write_text("extends: quatorze\noptions: {points_to_win: 6}\n")
    dice = root / "spec/quatorze/quatorze.yaml"
    git(root, "init", "-q")
    for faces, tag in (("{faces: 6}", "broken"), ("{faces: six}", "sound")):
        change(dice, faces, "{faces: six}" if tag == "broken" else "{faces: 6}")
        git(root, "add", ".")
        git(root, "commit", "-qm", tag)
        git(root, "tag", tag)
    change(dice, "{faces: 6}", "{faces: 8}")
    change(root / "club/ours.yaml", "6", "7")
    (root / "club/new.yaml").write_text("extends: quatorze\noptions: {points_to_win: 9}\n")
    return root


def values(name, old, new):
    (pair,) = pairings(old, new)
    return [values_of(seat(side.book, None, {}))[name] for side in pair]


@pytest.mark.parametrize(
    ("folder", "old", "new"),
    [
        (".", "HEAD", "spec/"),
        (".", "sound", "."),
        ("club", "HEAD", "../spec"),
        ("spec/quatorze", "HEAD", "quatorze.yaml"),
        ("spec", "quatorze", "./quatorze"),
        ("club", "HEAD:spec/quatorze/quatorze.yaml", "../spec"),
    ],
)
def test_the_committed_rules_against_the_edit(repository, monkeypatch, folder, old, new):
    monkeypatch.chdir(repository / folder)
    status = git(repository, "status", "--porcelain")
    assert values("faces", old, new) == [6, 8]
    assert git(repository, "status", "--porcelain") == status


def test_either_side_may_be_the_revision(repository, monkeypatch):
    monkeypatch.chdir(repository)
    assert values("faces", "spec", "HEAD") == [8, 6]


def test_house_rules_against_their_last_commit_or_else_what_they_extend(repository, monkeypatch):
    monkeypatch.chdir(repository / "club")
    assert values("points_to_win", "HEAD", "ours.yaml") == [6, 7]
    assert values("points_to_win", "HEAD", "new.yaml") == [4, 9]


def test_a_mistake_in_a_revision_is_named_by_it(repository, monkeypatch):
    monkeypatch.chdir(repository)
    with pytest.raises(SpecError, match=r"^broken:spec/quatorze/quatorze\.yaml:\d+"):
        pairings("broken", "spec")


@pytest.mark.parametrize("name", ["--output=written", "-h", "--all:spec", "^HEAD", ""])
def test_a_name_like_a_flag_never_reaches_git(repository, monkeypatch, name):
    monkeypatch.chdir(repository)
    monkeypatch.setattr(revision, "_git", lambda *args, **_: pytest.fail(f"git was run with {args}"))
    with pytest.raises(SpecError, match="unknown rule set"):
        pairings(name, "spec")


@pytest.mark.parametrize(
    ("old", "message"),
    [("nowhere", "or a git revision"), ("club", "not a spec folder"), ("HEAD:nothing.yaml", "no rule file at")],
)
def test_a_side_that_is_nothing(repository, monkeypatch, old, message):
    monkeypatch.chdir(repository)
    with pytest.raises(SpecError, match=message):
        pairings(old, "spec")


def test_from_a_hook_in_a_linked_work_tree(repository, tmp_path, monkeypatch):
    git(repository, "worktree", "add", "-q", "--detach", tmp_path / "linked")
    monkeypatch.chdir(tmp_path / "linked")
    own = git(".", "rev-parse", "--absolute-git-dir").decode().strip()
    monkeypatch.setenv("GIT_DIR", own)
    monkeypatch.setenv("GIT_INDEX_FILE", f"{own}/index")
    assert values("points_to_win", "HEAD", "club/ours.yaml") == [6, 6]


def test_a_work_tree_whose_repository_is_elsewhere(repository, tmp_path, monkeypatch):
    shutil.copytree(repository / "club", tmp_path / "club")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_DIR", str(repository / ".git"))
    monkeypatch.setenv("GIT_WORK_TREE", ".")
    assert values("points_to_win", "HEAD", "club/ours.yaml") == [6, 7]


def test_the_cause_is_named_when_a_revision_is_missing(repository, tmp_path, monkeypatch):
    def complaint(name):
        with pytest.raises(SpecError) as raised:
            pairings(name, "quatorze")
        return str(raised.value)

    monkeypatch.chdir(repository)
    assert complaint("HEAD~9") == "cannot read the git revision 'HEAD~9': the repository has none of that name"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    assert complaint("HEAD").startswith("cannot read the git revision 'HEAD': not a git repository")
    git(".", "clone", "-q", "--depth", "1", repository.as_uri(), ".")
    assert complaint("HEAD~1").startswith("cannot read the git revision 'HEAD~1': this clone is shallow")
    assert "git fetch --unshallow" in complaint("broken")
    monkeypatch.setenv("PATH", "")
    assert complaint("HEAD~1").startswith("cannot read the git revision 'HEAD~1': git is not installed")
    assert complaint("quatorz").startswith("unknown rule set")


def test_a_rule_set_that_only_one_folder_has(repository):
    found = {new.book.name: old for old, new in pairings(str(repository / "spec"), str(schemas.SPEC))}
    assert found["quatorze"] and found["doushisi-long"] is None


def test_a_copy_of_a_base_stands_for_every_game_that_extends_it(tmp_path):
    copy = shutil.copy(schemas.SPEC / "doushisi/poker.yaml", tmp_path / "copy.yaml")
    change(copy, "copies: 1", "copies: 2")
    found = {
        old.book.name: [len(seat(side.book, None, {}).deck) for side in (old, new)]
        for old, new in pairings(str(schemas.SPEC), str(copy))
    }
    assert found == {"doushisi-poker52": [52, 104], "doushisi-poker56": [56, 108]}
