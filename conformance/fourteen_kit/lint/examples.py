"""Whether the examples are well written, hold, and between them show every rule."""

from collections.abc import Iterator
from pathlib import Path

from fourteen import SpecError
from fourteen.engine import Mistake, Rulebook, closest, read_options, strict_yaml, unknown_name
from fourteen_kit.core.case import Case
from fourteen_kit.core.tables import Tables, seat
from fourteen_kit.examples import files
from fourteen_kit.examples.assuming import as_written, is_set_aside, misassumed, outdated
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.examples.files import Example
from fourteen_kit.examples.reseating import players_of, seated
from fourteen_kit.lint.findings import Checked, short


def miswritten(book: Rulebook, examples: list[Example]) -> Iterator[Mistake]:
    mistakes: list[Mistake] = []
    first: dict[str, str] = {}
    carried = book.files[-1].get("examples", [])
    if carried and not book.extended:
        yield Mistake(book.where_file("examples"), "only house rules carry examples", "move them to examples/")
    for written in (*carried, *(example.written for example in examples if not example.book)):
        name, where = written["id"], written.where("id")
        if name in first:
            yield Mistake(where, f"duplicate id {name}, first written at {short(first[name])}", "give it another id")
        first.setdefault(name, where)
        for index, rule in enumerate(written["rules"]):
            if rule not in book.entries and rule not in book.built_in.entries:
                yield unknown_name(written.where("rules", index), "rule", rule, book.entries, rule)
        read_options(book, written, "options", mistakes.append)
    yield from mistakes


def lacking(book: Rulebook, examples: list[Example], checked: Checked) -> Iterator[Mistake]:
    """House rules need no examples. Once they have some, each rule that they add must be in one."""
    cited = {rule for example in examples for rule in example.written["rules"]}
    cited |= {closest(rule, book.entries) for rule in cited - book.entries.keys()}
    is_copy = book.parent and Path(book.parent.path).parent != Path(book.path).parent  # on the spec's own base
    inherited = book.parent.entries if book.parent and (book.extended or is_copy) else {}
    bare = [rule for rule in book.entries if rule not in cited and rule not in inherited]
    if any(example.book in (None, book) for example in examples):
        for rule in bare:
            fix = f"write one, or add {rule} to the `rules:` of one that shows it"
            yield Mistake(book.where(rule), f"{rule} has no example in {book.name}", fix, rule)
    elif not book.extended:
        yield Mistake(book.where_file(), f"{book.name} has no example", f"write some, with `ruleset: {book.name}`")
    elif bare:
        checked.notes.append(f"no example shows {', '.join(bare)}")


def failing(book: Rulebook, examples: list[Example], checked: Checked, *, superseding: bool) -> Iterator[Mistake]:
    """With `superseding`, also notes which inherited examples the house rules overturn."""
    inherited = [example for example in examples if example.book not in (None, book)]
    for example in examples:
        if example not in inherited:
            yield from misassumed(example, book)
            if mistake := _failure(book, example):
                yield mistake
            elif is_set_aside(example, book):
                checked.superseded.append(example.written["id"])
            else:
                checked.examples += 1
    if book.extended and superseding:
        sizes = Tables(book).sizes
        for example in (seated(each, book, sizes) for each in (*inherited, *files.inherited(book))):
            try:
                players = players_of(example, book)
                as_case(example, seat(book, players, {**example.options, **book.house_options(players)}))
            except (ContradictedError, SpecError):
                checked.superseded.append(example.written["id"])


def _failure(book: Rulebook, example: Example) -> Mistake | None:
    written = example.written
    options = {name: value for name, value in example.options.items() if name in book.options}
    try:
        rules = as_written(example, book, options={k: v for k, v in options.items() if book.options[k].allows(v)})
        case = as_case(example, rules)
    except SpecError as error:
        problem, _, fix = str(error).partition("; ")
        return Mistake(written.where("players"), f"example {written['id']}: {problem}", fix or "change its options")
    except ContradictedError as error:
        problem, _, fix = str(error).partition("; ")
        where = written.where("expect" if "the example says" in problem else example.op)
        fix = fix or f"correct the example or, if it is right, the rule {' or '.join(written['rules'][:3])}"
        if assumed := outdated(example, book):
            problem += f", as it assumes {strict_yaml.flow(assumed)}"
        return Mistake(where, f"example {written['id']} fails: {problem}", fix)
    if example.is_negative and (reason := _reason(case)) not in written["rules"]:
        problem = f"example {written['id']} is turned down by {reason}, which it does not cite"
        return Mistake(written.where("rules"), problem, f"add {reason} to its `rules:`, or mend the situation")
    return None


def _reason(case: Case) -> str | None:
    return case.answer.score.rule if case.answer.score else case.answer.refused_by
