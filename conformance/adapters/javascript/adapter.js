#!/usr/bin/env node
// Serves fourteen.js over the adapter protocol:
//
//   fourteen vectors --effort quick vectors
//   fourteen check -- node adapter.js vectors
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const Fourteen = require("./fourteen.js");

/** By built-in name. Each argument is a folder that `fourteen vectors` wrote, or one spec from it. */
function readSpecs(places) {
  if (!places.length) throw new Error("usage: node adapter.js FOLDER, where `fourteen vectors FOLDER` wrote the specs");
  const specs = new Map();
  for (const place of places) {
    const isFolder = fs.statSync(place).isDirectory();
    const read = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
    const files = isFolder
      ? read(path.join(place, "index.json")).rulesets.map(({ spec }) => path.join(place, spec))
      : [place];
    for (const spec of files.map(read)) {
      Fourteen.table(spec);
      if (specs.has(spec.ruleset)) throw new Error(`two specs are rules for ${spec.ruleset}; name the file of one`);
      specs.set(spec.ruleset, spec);
    }
  }
  return specs;
}

// The options that fourteen.js reads by name, with the words that it knows for each. Others are not declared.
const READS = {
  points_to_win: [], scorer_continues: [], saved_throws_lapse: [],
  one_off_pair: ["miss", "forbidden", "counts"], rescue_throws: ["keep", "single", "double-single"],
  double_on_pair: ["as-main", "counts"], target_scope: ["table", "until-miss", "own"],
  naming_after: ["any-point", "main"], saved_in_rescue: [], etouffee_optional: [],
  convaincante_in_rescue: ["exact", "saves", "none"], hopeless: ["play-on", "ends"],
  jokers: [], min_points: [], dealer_min_points: [], set_floor: [], aside_points: [], identical_sevens: [],
  hu_on_discard: [], hu_on_draw: [], fan_cap: [], discarder_pays: ["all", "own", "share"], piao: ["each", "once"],
  hu_after_steal: ["deal", "draw"], min_fan: [], declared_loser_fan: [], over_cap: [],
  share_base: ["stake", "points"], share_cap: [],
};
// These work through the values that they set, or through a pattern, or only decide which hands play can reach.
const FOLLOWS = [
  "saved_throws", "points", "scale", "dihu", "small_hand_bonus", "exact_points_fan",
  "bao", "gang", "tou_three", "chi_from", "replacements_from", "flipped_special", "small_hand_turn",
  "opening", "opening_gang", "special_order", "add_to_three", "gang_on_stolen", "gang_after_tou", "tou_from_four",
  "gang_replacements_from", "claim_without_stock", "rob_gang", "passed_claim", "winners", "first_flip",
  "bao_ready", "bao_dead_wait", "bao_when", "bao_melds", "bao_discard", "void_payment",
];

function knownValues(name, option) {
  if (FOLLOWS.includes(name)) return option.values;
  if (!Object.hasOwn(READS, name)) return [];
  return option.values.filter((value) => typeof value !== "string" || READS[name].includes(value));
}

function declare(spec) {
  const settled = Object.assign({}, spec.settled, ...Object.values(spec.by_players));
  const known = Object.entries(spec.options).map(([name, option]) => [name, knownValues(name, option)]);
  // A request cannot carry an option that house rules have coined. A spec from the first release does not list those.
  const onHouseRules = spec.rules.filter((rule) => rule.house).map((rule) => rule.option);
  const own = spec.own_options ?? onHouseRules;
  const free = known.filter(([name, values]) => values.length && !Object.hasOwn(settled, name) && !own.includes(name));
  const isFixed = ([name, value]) =>
    value !== spec.options[name].default && Object.values(spec.by_players).every((own) => !Object.hasOwn(own, name));
  const offered = spec.engine === "dice" ? ["play"] : ["hand", "points", "fan", "payments"];
  return {
    features: spec.features.filter((feature) => offered.includes(feature)),
    fixed: Object.fromEntries(Object.entries(spec.settled).filter(isFixed)),
    options: Object.fromEntries(free),
    any_dealer: spec.engine !== "dice",
  };
}

function answer(specs, request) {
  if (request.op === "hello") {
    const rulesets = Object.fromEntries([...specs].map(([name, spec]) => [name, declare(spec)]));
    return { protocol: 1, name: "fourteen.js", version: "1", rulesets };
  }
  const spec = specs.get(request.ruleset);
  if (!spec || request.op !== (spec.engine === "dice" ? "play" : "hand")) {
    return { unsupported: `${request.op} for ${request.ruleset}` };
  }
  const table = Fourteen.table(spec, request);
  if (request.op === "play") return Fourteen.play(table, request);
  const { win, rule, groups, points, fan, payments, lines } = Fourteen.hand(table, request);
  return win ? { win, rule, groups, points: points ?? undefined, fan, payments, lines } : { win, rule };
}

/** JSON.stringify, but a BigInt is written in full. */
function stringify(value) {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(stringify)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${fields.map(([key, item]) => `${JSON.stringify(key)}:${stringify(item)}`)}}`;
}

let specs;
try {
  specs = readSpecs(process.argv.slice(2));
} catch (error) {
  console.error(`adapter.js: ${error.message}`);
  process.exit(2);
}
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  if (!line.trim()) return;
  let id = null;
  try {
    const request = JSON.parse(line.trim());
    id = request.id ?? null;
    console.log(stringify({ id, ...answer(specs, request) }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: error.message }));
  }
});
