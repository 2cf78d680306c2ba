"""The reference and the JavaScript agree under any house file that loads. FOURTEEN_HOUSES=500 tries more files."""

import json
import os
import re
import subprocess
from pathlib import Path
from random import Random

import pytest

import fourteen
from fourteen.engine import rulebook, schemas, table_sizes, values_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.tables import seat
from fourteen_kit.export.resolved import resolved
from fourteen_kit.generate import near_misses
from fourteen_kit.generate.dice_games import dice_game
from fourteen_kit.generate.hands import any_traits, hand_case

ADAPTER = Path(__file__).parents[1] / "adapters/javascript/fourteen.js"
FILES = int(os.environ.get("FOURTEEN_HOUSES", 6))  # for each card game. The dice get four times as many
DEFINITIONS = schemas.schema("rules")["$defs"]
VALUES, WHEN = DEFINITIONS["values"]["properties"], DEFINITIONS["when"]["properties"]
TEXT = {"en": "Ours."}

HOST = """
const Fourteen = require(process.argv[1]);
const answer = (spec, request) => {
  try {
    return Fourteen[request.op](Fourteen.table(spec, request), request);
  } catch (error) {
    return { error: error.message };
  }
};
const houses = JSON.parse(require("fs").readFileSync(0, "utf8"));
const replies = houses.map(([spec, requests]) => requests.map((request) => answer(spec, request)));
const marked = JSON.stringify(replies, (_, it) => (typeof it === "bigint" ? `big${it}` : it));
console.log(marked.replace(/"big(.+?)"/g, "$1"));
"""


class House:
    """Draws a house file from the schema, so that whatever a file can set may come up."""

    def __init__(self, game, rng):
        self.game, self.rng, self.book = game, rng, rulebook(game)
        self.values = values_of(seat(self.book, None, {}))
        self.patterns = list(self.values.patterns)
        self.stages = list(self.values.get("stages", ()))
        self.kinds = list(self.values.get("kinds", ()))

    def file(self):
        rng, rules = self.rng, {}
        for name, value in self.settings().items():
            rule = self.values.rule.get(name, "table/ours") if rng.random() < 0.8 else "table/ours"
            rules.setdefault(rule, {"id": rule, "text": TEXT}).setdefault("set", {})[name] = value
        if "table/ours" in rules and rng.random() < 0.5:  # through an option of the house's own
            choices = {"ours": {"set": rules["table/ours"].pop("set")}, "usual": {}}
            rules["table/ours"]["option"] = {"name": "manner", "default": "ours", "values": choices}
        omitted = [rule for rule in self.patterns if rule.startswith("fan/") and rng.random() < 0.1]
        self.patterns = [rule for rule in self.patterns if rule not in omitted]
        for rule in [rule for rule in self.patterns if rng.random() < 0.15]:
            rules.setdefault(rule, {"id": rule, "text": TEXT})["pattern"] = self.effects()
        for number in range(rng.randint(1, 6) if self.kinds else 0):
            when = {name: self.any(WHEN[name], name) for name in rng.sample(list(WHEN), rng.choice([1, 1, 2]))}
            rule = f"fan/ours-{number}"
            rules[rule] = {"id": rule, "text": TEXT, "pattern": {"when": when, **self.effects()}}
            self.patterns.append(rule)
        if self.kinds and rng.random() < 0.3:
            option = {"name": "ours", "default": rng.randint(0, 3), "range": [0, 3]}
            rules[rule] |= {"option": option, "pattern": {**rules[rule]["pattern"], "fan": {"value": "ours"}}}
        options = self.options(0.25)
        if any(rule.get("pattern", {}).get("limit") for rule in rules.values()):
            options["share_cap"] = rng.randint(1, 500)
        by_players = {"2": self.options(0.05)}
        return {
            "extends": self.game,
            "options": options,
            "by_players": by_players,
            "omit": omitted,
            "rules": [*rules.values()],
        }

    def options(self, share):
        return {name: self.rng.choice(it.values) for name, it in self.book.options.items() if self.rng.random() < share}

    def effects(self):
        effects = {name: True for name in ("waives_points", "completes", "forbids", "limit") if self.rng.random() < 0.1}
        return {"fan": self.rng.randint(0, 4), **effects}

    def settings(self):
        rng, found = self.rng, {}
        if self.stages:
            if rng.random() < 0.4:
                self.stages.insert(rng.randint(1, 3), "extra")
            if rng.random() < 0.15:
                rng.shuffle(self.stages)
            found["stages"] = self.stages
            for pattern, shape in DEFINITIONS["values"]["patternProperties"].items():
                for name in (f"{stage}.{key}" for stage in self.stages for key in re.findall(r"[a-z_]{3,}", pattern)):
                    if rng.random() < 0.3 or (name.startswith("extra.") and name != "extra.one_off"):
                        found[name] = self.any(shape, name)
        elif rng.random() < 0.15:
            special = self.values.get("special_cards", ())
            self.kinds = found["kinds"] = [kind for kind in self.kinds if kind in special or rng.random() < 0.9]
        for name in VALUES:
            # A value that only another game has is now and then borrowed, and mostly refused.
            is_likely = name in self.values or (name in OF_POINTS and "card_points" in self.values)
            if name not in ("stages", "kinds") and rng.random() < (0.2 if is_likely else 0.01):
                found[name] = self.any(VALUES[name], name)
        if "wholly_red" in found:
            found["wholly_red_times"] = rng.randint(0, 3)
        return found

    def any(self, shape, name):
        """Something that fits this part of the schema, and that stands a chance of making sense."""
        rng, usual = self.rng, self.values.get(name)
        if name in ("stage", "meets"):
            return rng.choice((self.stages if name == "stage" else self.patterns) or ["no/such"])
        if name in ("kinds", "only-kinds", "wholly_red"):
            return rng.sample(self.kinds, min(len(self.kinds), rng.randint(1, 12)))
        if name == "special_cards":
            suits = self.values.get("suits", [""])
            return [*(usual or ()), *(rng.choice(self.kinds or ["A"]) + suit for suit in suits if rng.random() < 0.7)]
        if name in ("card_values", "card_points", "red_pips", "names", "suits"):
            shape = shape.get("else", shape)["additionalProperties"]
            table = usual or dict.fromkeys("SHDC" if name == "suits" else self.kinds, 1)
            return {key: self.any(shape, "") if rng.random() < 0.2 else item for key, item in table.items()}
        if "$ref" in shape:
            return self.any(schemas.follow(shape["$ref"], "rules")[0], name)
        if branches := shape.get("anyOf") or [shape[key] for key in ("then", "else") if key in shape]:
            return self.any(rng.choice([it for it in branches if "reference" not in it.get("$ref", "")]), name)
        if "enum" in shape or "const" in shape:
            return rng.choice(shape.get("enum") or [shape["const"]])
        if shape["type"] == "object":
            keys = [*shape.get("required", ()), *rng.choice(shape.get("oneOf", [{}])).get("required", ())]
            keys += [key for key in shape["properties"] if "oneOf" not in shape and rng.random() < CHANCE.get(key, 0.5)]
            return {key: self.any(shape["properties"][key], key) for key in keys}
        if shape["type"] == "array":
            items = [*shape.get("contains", {}).values(), *(self.any(shape["items"], "") for _ in range(3))]
            return list(dict.fromkeys(items))
        if shape["type"] == "integer":
            near = range(usual - 2, usual + 3, 2 if name.endswith("_cards") else 1) if type(usual) is int else range(5)
            near = NUMBERS.get(name.rpartition(".")[2], near)
            return rng.choice([it for it in near if shape["minimum"] <= it <= shape["maximum"]] or [shape["minimum"]])
        return rng.random() < 0.7 if shape["type"] == "boolean" else "x"


OF_POINTS = ("wholly_red", "counted_colour", "red_pips")
CHANCE = {"wins": 0.1, "loses": 0.3}
NUMBERS = {"goal": range(3, 16), "petarde_kept": range(7), "exactly": range(8, 30), "at-least": [1, 1, 2, 20]}


def houses(game, folder):
    """Those of the files drawn that load."""
    rng, path = Random(game), folder / "house.yaml"
    for _ in range(FILES * (4 if game == "quatorze" else 1)):
        while True:
            path.write_text(json.dumps(file := House(game, rng).file()), encoding="utf-8")
            try:
                book = rulebook(path)
            except fourteen.SpecError:
                continue
            yield file, book, list(cases(book, rng))
            break


def cases(book, rng):
    for _ in range(3):
        try:
            rules = seat(book, rng.choice(table_sizes(seat(book, None, {}))[:4]), {})
        except fourteen.SpecError:  # the deck may not go round at every size of table
            continue
        if isinstance(rules, fourteen.CardRules):
            hands = (hand_case(rules, rng, any_traits(rules, rng), spoilt=rng.random() < 0.1) for _ in range(15))
            yield from filter(None, hands)
            continue
        for _ in range(3):
            game = dice_game(rules, rng)
            yield Case.played(game)
            wrong = game.back_to(rng.randrange(len(game.games)))
            for seat_to_act in wrong.game.legal:
                _, verb, args = rng.choice(list(near_misses.every_verb(wrong.game, seat_to_act, rng)))
                wrong.play({seat_to_act: " ".join((verb, *map(str, args)))})
                yield Case.played(wrong)


@pytest.mark.parametrize("game", fourteen.names())
def test_both_give_the_same_replies(node, tmp_path, game):
    drawn = list(houses(game, tmp_path))
    asked = json.dumps([[resolved(book), [case.request for case in each]] for _, book, each in drawn])
    done = subprocess.run([node, "-e", HOST, ADAPTER], input=asked.encode(), capture_output=True, check=True)
    faults = []
    for (file, _, each), replies in zip(drawn, json.loads(done.stdout), strict=True):
        for case, reply in zip(each, replies, strict=True):
            if found := reply.get("error") or difference(case.op, case.answer.reply, reply, SCORE_PARTS):
                faults.append(f"{found}\n{json.dumps(file)}\n{json.dumps(case.request)}")
    assert sum(len(each) for _, _, each in drawn) > 10 * len(drawn)
    assert not faults, f"{len(faults)} replies differ, such as: {min(faults, key=len)}"


def test_the_files_draw_on_every_value_predicate_and_option():
    drawn = json.dumps([House(game, Random(seed)).file() for game in fourteen.names() for seed in range(60)])
    options = [name for game in fourteen.names() for name in rulebook(game).options]
    assert [name for name in (*VALUES, *WHEN, *options, "double.one_off") if f'"{name}":' not in drawn] == []
