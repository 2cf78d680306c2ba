// A second implementation of the rules: Le Quatorze in full, and the judging of a 斗十四 hand.
// It takes every number from a spec that `fourteen vectors` wrote, and depends on nothing.
// It is one file, so that a page can load it with one script tag, which defines `Fourteen`.
//
//   const table = Fourteen.table(spec, { players: 3, options: { fan_cap: 5 } });
//   Fourteen.hand(table, { cards: ["5S", "9H", ...], source: "discard", from: 0 });
//   Fourteen.play(table, { target: 14, scores: [0, 0], moves: [{ 0: "roll 1 1 2 2 4 5" }] });
(function () {
  "use strict";

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const span = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const tally = (items) => items.reduce((seen, item) => seen.set(item, (seen.get(item) ?? 0) + 1), new Map());

  function need(condition, problem) {
    if (!condition) throw new RangeError(problem);
  }

  // ---- The spec, resolved for one table

  // What holds where a spec lacks the option, as one written by the first release does.
  const ASSUMED = {
    hu_after_steal: "deal", min_fan: 0, declared_loser_fan: 0, over_cap: 0, share_base: "stake", share_cap: null,
    double_on_pair: "as-main", target_scope: "table", naming_after: "any-point", saved_in_rescue: false,
    etouffee_optional: false, convaincante_in_rescue: "exact", hopeless: "play-on",
  };

  /** The options that house rules have coined. The game never reads one, even if it knows the name. */
  const ownOptions = (spec) => spec.own_options ?? Object.keys(ASSUMED);

  /** The values and scoring patterns in force. Throws a RangeError for a table size or an option that is wrong. */
  function table(spec, { players = spec.players, options = {} } = {}) {
    need(spec.format === 1, "this is not a spec in format 1, as `fourteen vectors` writes");
    need(spec.table_sizes.includes(players), `${spec.name} cannot seat ${players} players`);
    const chosen = { ...spec.settled, ...spec.by_players[players], ...options };
    for (const [name, value] of Object.entries(chosen)) {
      need(Object.hasOwn(spec.options, name), `${spec.name} has no option ${name}`);
      const { values, range } = spec.options[name];
      const inRange = range && Number.isInteger(value) && range[0] <= value && value <= range[1];
      need(inRange || values.includes(value), `the option ${name} cannot be ${JSON.stringify(value)}`);
    }
    const written = {};
    const own = {};
    const setBy = {};
    const ranks = {};
    const record = (rule, source, set = {}) => {
      for (const [name, value] of Object.entries(set)) {
        const rank = rule.ranks?.[source]?.[name] ?? 0;
        if (rank >= (ranks[name] ?? 0)) [written[name], setBy[name], ranks[name]] = [value, rule, rank];
      }
    };
    for (const rule of [...spec.rules.filter((rule) => !rule.house), ...spec.rules.filter((rule) => rule.house)]) {
      if (rule.option) {
        const option = spec.options[rule.option];
        const value = Object.hasOwn(chosen, rule.option) ? chosen[rule.option] : option.default;
        const choice = Number.isInteger(value) ? "number" : value;
        if (ownOptions(spec).includes(rule.option)) own[rule.option] = value;
        else record(rule, "option", { [rule.option]: value });
        record(rule, `sets.${choice}`, option.sets[choice]);
      }
      record(rule, "set", rule.set);
    }
    const follow = (node, rule) => {
      if (node === null || typeof node !== "object" || Array.isArray(node)) return node;
      if (Object.keys(node).join() === "value") return (rule.house ? { ...written, ...own } : written)[node.value];
      return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, follow(item, rule)]));
    };
    const values = { ...ASSUMED };
    for (const [name, value] of Object.entries(written)) values[name] = follow(value, setBy[name]);
    const patterns = spec.rules.filter((rule) => rule.pattern).map((it) => ({ id: it.id, ...follow(it.pattern, it) }));
    return { spec, players, values, patterns, deck: spec.engine === "cards" ? deck(values) : null };
  }

  // ---- 斗十四

  /** Every card by its name. */
  function deck(v) {
    const cards = new Map();
    const special = (name) => v.special_cards?.includes(name) ?? false;
    for (const kind of v.kinds) {
      for (const [suit, colour] of Object.entries(v.suits ?? { "": v.red_pips?.[kind] ? "red" : "black" })) {
        const name = kind + suit;
        const counted = !v.counted_colour || colour === v.counted_colour;
        const times = v.wholly_red?.includes(kind) ? v.wholly_red_times : 1;
        const worth = (v.card_points?.[kind] ?? 0) * times; // if its colour counted
        cards.set(name, {
          name,
          kind,
          colour,
          worth,
          points: counted ? worth : 0,
          value: v.card_values[kind],
          copies: v.copies,
          special: special(name),
        });
      }
    }
    if (v.jokers)
      cards.set("JOKER", { name: "JOKER", kind: "JOKER", points: 0, copies: v.jokers, special: special("JOKER") });
    return cards;
  }

  const SOURCES = {
    deal: "opening/hu",
    draw: "win/on-draw",
    "first-discard": "win/on-discard",
    discard: "win/on-discard",
    "first-flip": "win/on-flip",
    flip: "win/on-flip",
  };

  const isPair = (v, a, b) => a.value + b.value === v.pair_sum && (a !== b || v.identical_sevens !== false);

  /** The cards two by two, or null if they do not all fall into pairs. */
  function pairUp(v, [first, ...rest]) {
    if (!first) return [];
    const tried = new Set();
    for (const [index, other] of rest.entries()) {
      if (!isPair(v, first, other) || tried.has(other)) continue;
      const others = pairUp(
        v,
        rest.filter((_, at) => at !== index),
      );
      if (others) return [[first, other], ...others];
      // The choice of a partner matters only where two copies of one card are no pair.
      if (v.identical_sevens !== false || first.value !== other.value) break;
      tried.add(other);
    }
    return null;
  }

  /** Turns the names of cards into cards, and refuses what is no hand at all. */
  function readHand({ players, values: v, deck }, given) {
    const { dealer_seat: dealer = 0, seat = (dealer + 1) % players, source = "flip", from = seat } = given;
    const { bao = false, piao = [], last = false, declared = [] } = given;
    for (const each of [dealer, seat, from, ...piao, ...declared]) {
      need(span(0, players - 1).includes(each), `there is no seat ${each}`);
    }
    need(Object.hasOwn(SOURCES, source), `the source must be one of ${Object.keys(SOURCES).join(", ")}`);
    const read = (names) => names.map((name) => deck.get(name) ?? need(false, `${name} is not a card of this deck`));
    const [cards, melds, aside] = [read(given.cards), (given.melds ?? []).map(read), read(given.aside ?? [])];
    const held = [...cards, ...melds.flat()];
    for (const [card, count] of tally([...held, ...aside])) {
      need(count <= card.copies, `there are ${count} copies of ${card.name}, and the deck has ${card.copies}`);
    }
    for (const card of held) need(!card.special, `${card.name} is a special card, and must be laid aside`);
    for (const card of aside) need(card.special, `${card.name} is not a special card`);
    for (const meld of melds) {
      const isSet = [3, 4].includes(meld.length) && meld.every((card) => card.kind === meld[0].kind);
      const names = meld.map((card) => card.name).join(" ");
      need(
        isSet || (meld.length === 2 && isPair(v, ...meld)),
        `${names} is neither a pair nor three or four of a kind`,
      );
    }
    const deals = seat === dealer;
    const small = (seat - dealer + players) % players === v.small_hand_seat;
    const size = (deals ? v.dealer_cards : (small ? v.small_hand_cards : v.other_cards) + 1) - 2 * melds.length;
    need(size > 0, `seat ${seat} cannot lay ${melds.length} melds`);
    need(cards.length === size, `seat ${seat} with ${melds.length} melds needs ${size} cards, not ${cards.length}`);
    const [card] = read([given.card ?? given.cards.at(-1)]);
    need(held.includes(card), `the winning card, ${card.name}, is not held`);
    const afterSteal = source === "deal" && aside.length + melds.length > 0;
    const judgedAs = afterSteal && v.hu_after_steal === "draw" ? "draw" : source;
    return { seat, source: judgedAs, from, bao, piao, last, declared, deals, small, card, cards, melds, aside, held };
  }

  const ofKinds = (cards, kinds) => !kinds || cards.every((card) => kinds.includes(card.kind));
  const byKind = (cards) =>
    [...new Set(cards.map((card) => card.kind))].map((kind) => cards.filter((card) => card.kind === kind));
  const isEaten = (meld) => meld.length === 2;

  /** The laid threes whose fourth card is concealed or in an eaten pair. */
  function withFourth({ cards, melds }) {
    const loose = [...cards, ...melds.filter(isEaten).flat()];
    return melds.filter((meld) => meld.length === 3 && loose.some((card) => card.kind === meld[0].kind));
  }

  function isOddColour({ source, card, held }) {
    return source !== "deal" && held.filter((each) => each.colour === card.colour).length === 1;
  }

  function isLonePair({ cards, melds }) {
    return cards.length === 2 && cards[0].kind === cards[1].kind && !melds.some(isEaten);
  }

  function isOwnCard({ source, seat, from }) {
    return source === "draw" || (SOURCES[source] === "win/on-flip" && from === seat);
  }

  /** How many times the hand meets each condition that a pattern may have. True counts as once. */
  const CONDITIONS = {
    source: (hand, source) => hand.source === source,
    declared: (hand, wanted) => hand.bao === wanted,
    "small-hand": (hand, wanted) => hand.small === wanted,
    "exact-points": (hand, wanted) => hand.exact === wanted,
    "all-one-colour": (hand, colour) => hand.held.every((card) => card.colour === colour),
    "kinds-held": (hand, size) => hand.sets.filter((each) => each === size).length,
    "sets-held": (hand, sets) => hand.sets.filter((each) => sets.sizes.includes(each)).length >= sets["at-least"],
    "melds-of": (hand, wanted) =>
      hand.melds.filter((meld) => meld.length === (wanted.size ?? wanted) && ofKinds(meld, wanted.kinds)).length,
    "fourth-held": (hand, wanted) =>
      wanted ? withFourth(hand).filter((meld) => ofKinds(meld, wanted.kinds)).length : !withFourth(hand).length,
    "only-kinds": (hand, kinds) => ofKinds(hand.held, kinds),
    "like-pairs": (hand, wanted) => (!hand.melds.length && hand.sets.every((size) => size % 2 === 0)) === wanted,
    "lone-pair": (hand, wanted) => isLonePair(hand) === wanted,
    "colour-points": (hand, wanted) => {
      const points = sum(hand.held.filter((card) => card.colour === wanted.colour).map((card) => card.worth));
      return "exactly" in wanted ? points === wanted.exactly : points >= wanted["at-least"];
    },
    "own-card": (hand, wanted) => isOwnCard(hand) === wanted,
    "last-card": (hand, wanted) => (hand.last && hand.source !== "deal") === wanted,
    "odd-colour": (hand, wanted) => isOddColour(hand) === wanted,
    "laid-aside": (hand, wanted) => (wanted ? hand.aside.length : hand.aside.length === 0),
    meets: (hand, rule) => hand.met.get(rule) ?? 0,
  };

  function pointLines(v, hand) {
    const worth = (cards) => sum(cards.map((card) => card.points));
    const sets = hand.melds.filter((meld) => meld.length > 2);
    return [
      ["points/cards", worth(hand.held)],
      ...sets.map((set) => ["points/set-floor", Math.max(0, (v.set_floor ?? 0) - worth(set))]),
      ["points/aside", v.aside_points ? worth(hand.aside) : 0],
    ].flatMap(([rule, amount], index) => (amount || !index ? [{ rule, unit: "points", amount }] : []));
  }

  /** What one loser owes, as `[rule, what is owed so far]` after each step. A doubling scale needs BigInts. */
  function owing(v, hand, loser, { fan, points, limit }) {
    const { base, times = 1, plus = 0 } = v.share;
    const capped = (fan) => Math.min(fan, v.fan_cap ?? Infinity);
    const share = (fan) => BigInt(base) * BigInt(times) ** BigInt(capped(fan)) + BigInt(plus * capped(fan));
    const against = fan + (hand.declared.includes(loser) ? v.declared_loser_fan : 0);
    const steps = [
      ["pay/losers", BigInt(base)],
      ["pay/scale", share(fan)],
      ["pay/declared-loser", share(against)],
      ["pay/over-cap", share(against) + BigInt(v.over_cap * (against - capped(against)))],
    ];
    const then = (rule, change) => steps.push([rule, change(steps.at(-1)[1])]);
    if (v.share_base === "points") then("pay/points", (owed) => owed * BigInt(points));
    const chose = [loser, hand.seat].filter((seat) => hand.piao.includes(seat)).length;
    for (const rule of ["piao/doubles", "piao/both"].slice(0, Math.min(chose, v.piao === "each" ? 2 : 1))) {
      then(rule, (owed) => owed * BigInt(v.piao_times ?? 1));
    }
    if (v.share_cap !== null) then("pay/cap", (owed) => (owed < v.share_cap ? owed : BigInt(v.share_cap)));
    if (limit) then(limit, () => BigInt(v.share_cap));
    return steps;
  }

  /** Who pays what. `win` holds the 番 before the cap, the points, and any pattern that pays the limit. */
  function stakeLines({ players, values: v }, hand, win) {
    const alone = SOURCES[hand.source] === "win/on-discard" && v.discarder_pays !== "share";
    const lines = [];
    const charge = (rule, payer, amount) => amount && lines.push({ rule, unit: "stakes", amount, payer });
    for (const loser of span(0, players - 1).filter((seat) => seat !== hand.seat)) {
      let owed = 0n;
      for (const [rule, now] of owing(v, hand, loser, win)) {
        charge(rule, loser, now - owed);
        owed = now;
      }
      if (alone && loser !== hand.from) {
        charge("pay/discarder", loser, -owed);
        if (v.discarder_pays === "all") charge("pay/discarder", hand.from, owed);
      }
    }
    return lines;
  }

  /** The patterns that the hand meets, each with how many `times`. */
  function patternsMet(patterns, hand, exact) {
    const sets = [...tally(hand.held.map((card) => card.kind)).values()];
    const facts = { ...hand, sets, exact, met: new Map() };
    for (const { id, when } of patterns) {
      facts.met.set(
        id,
        Object.entries(when).reduce((times, [name, wanted]) => times * CONDITIONS[name](facts, wanted), 1),
      );
    }
    return patterns.map((pattern) => ({ ...pattern, times: facts.met.get(pattern.id) })).filter(({ times }) => times);
  }

  /**
   * Judges a hand, given as in the protocol's `hand` request; only `cards` is required. Returns `win`, the `rule` that
   * grants or denies it, `groups`, `points`, `fan`, `payments`, and `lines` of `{rule, unit, amount, payer}` that add
   * up to those. `completedBy` is the pattern, if any, that stands in for the pairs. A stake too large for a Number is
   * a BigInt. Throws a RangeError for what is no hand at all.
   */
  function hand(table, given) {
    need(table.deck, `${table.spec.name} is not a card game`);
    const [v, hand] = [table.values, readHand(table, given)];
    const lines = v.card_points ? pointLines(v, hand) : [];
    const total = (unit) => sum(lines.filter((line) => line.unit === unit).map((line) => line.amount));
    const points = v.card_points ? total("points") : null;
    const [minimum, least] = hand.deals
      ? ["points/dealer-minimum", v.dealer_min_points]
      : ["points/minimum", v.min_points];
    const met = patternsMet(table.patterns, hand, points === least);
    const thatSays = (effect) => met.find((pattern) => pattern[effect])?.id;

    const pairs = pairUp(v, hand.cards);
    const lost = { win: false, groups: [], completedBy: null, points: null, fan: 0, payments: [], lines: [] };
    if (!pairs && !thatSays("completes")) {
      const onlySevens = pairUp({ ...v, identical_sevens: true }, hand.cards);
      return { ...lost, rule: onlySevens ? "group/identical-sevens" : "group/complete" };
    }
    const groups = [...hand.melds, ...(pairs ?? byKind(hand.cards))].map((group) => group.map((card) => card.name));
    const completedBy = pairs ? null : thatSays("completes");
    const denied = (rule) => ({ ...lost, rule, groups, completedBy, points, lines });

    let rule = SOURCES[hand.source];
    if ({ "win/on-discard": !v.hu_on_discard, "win/on-draw": v.hu_on_draw === false }[rule]) return denied(rule);
    if (thatSays("forbids")) return denied(thatSays("forbids"));
    if (hand.source === "deal" && hand.aside.length + hand.melds.length) rule = "opening/hu-after-steal";
    if (points === least) rule = "points/inclusive";
    if (points !== null && points < least) {
      rule = thatSays("waives_points");
      if (!rule) return denied(minimum);
    }

    const uncapped = sum(met.map(({ fan = 0, times }) => fan * times));
    if (uncapped < v.min_fan) return denied("fan/minimum");
    for (const { id, fan, times } of met) if (fan) lines.push({ rule: id, unit: "fan", amount: fan * times });
    const fan = Math.min(uncapped, v.fan_cap ?? Infinity);
    if (fan < uncapped) lines.push({ rule: "fan/cap", unit: "fan", amount: fan - uncapped });

    const gains = Array(table.players).fill(0n);
    const plain = (big) => (Number.isSafeInteger(Number(big)) ? Number(big) : big);
    for (const line of stakeLines(table, hand, { fan: uncapped, points, limit: thatSays("limit") })) {
      gains[line.payer] -= line.amount;
      gains[hand.seat] += line.amount;
      lines.push({ ...line, amount: plain(line.amount) });
    }
    return { win: true, rule, groups, completedBy, points, fan, payments: gains.map(plain), lines };
  }

  // ---- Le Quatorze

  /** Every distinct way to take `count` of these dice, which are in order. */
  function picks(dice, count) {
    if (!count) return [[]];
    return dice.flatMap((die, at) =>
      die === dice[at - 1] ? [] : picks(dice.slice(at + 1), count - 1).map((rest) => [die, ...rest]),
    );
  }

  /**
   * A game as a coroutine, which reads as the rules do. It yields each decision, `{seat, legal, rule, ...}`, is sent
   * the verb and the numbers of the action taken, and returns the winner. It keeps `board` up to date.
   */
  function* quatorze(v, board) {
    const { scores, targets } = board;
    const saved = scores.map(() => 0);
    const skips = new Set();
    const applied = (...rules) => rules.forEach((rule) => board.rules.add(rule));
    let seat = 0;
    let earned;

    // Returns what the stage is worth: points, loses, wins, a next stage, or nothing.
    function* stage(name) {
      const [main, etouffee] = [name === v.stages[0], name === "etouffee"];
      const goal = v[`${name}.goal`] === "target" ? targets[seat] : v[`${name}.goal`];
      const single = v.rescue_throws === "double-single" ? name === "double" : v.rescue_throws === "single" && !main;
      const oneOffPair = !main && v.double_on_pair === "counts" ? "counts" : v.one_off_pair;
      const convaincante = main ? "saves" : v.convaincante_in_rescue;
      const isOneOff = (total) => v[`${name}.one_off`] && total !== goal && Math.abs(total - goal) <= v.margin;
      const settle = (total, oneOffCounts = true) => {
        const end = total === goal ? "exact" : isOneOff(total) && oneOffCounts ? "one_off" : "miss";
        applied(`${name}/${end.replace("_", "-")}`);
        return { ...v[`${name}.${end}`], exactMain: main && end === "exact" };
      };
      applied(`${name}/dice`);
      let [total, left] = [0, v[`${name}.dice`]];
      for (let throws = 1; ; throws++) {
        const petarde = main && v[`${name}.dice`] - left === v.petarde_kept;
        if (main && v.hopeless === "ends" && throws > 1 && !petarde && total > goal + v.margin) {
          applied("throw/overshoot");
          return settle(total);
        }
        const legal = ["roll"];
        if (petarde) legal.push("petarde");
        if (etouffee && throws === 1 && v.etouffee_optional) legal.push("stay");
        let [verb, ...dice] = yield { seat, legal, dice: left, rule: "throw/roll" };
        if (verb === "stay") {
          applied("etouffee/compulsory");
          return {};
        }
        if (verb === "petarde") {
          applied("petarde/attempt", `petarde/${dice[0]}`);
          if (dice[0] === "hit") return { points: v.petarde_points };
          skips.add(seat);
          return {};
        }
        applied("throw/roll");
        if (single) {
          applied("etouffee/throws");
          return settle(sum(dice));
        }
        if (convaincante !== "none" && left >= v.convaincante_dice && total + sum(dice) === goal) {
          applied(main ? "convaincante/main" : "convaincante/etouffee");
          if (convaincante === "saves") {
            const count = (term) => ({ dice: left, throws })[term] ?? term;
            earned += Math.max(0, count(v.saving.from) - count(v.saving.less));
            applied("saved/count");
          }
          return settle(goal);
        }
        if (left === 1) {
          while ((main || v.saved_in_rescue) && saved[seat] && total + dice[0] !== goal) {
            const [choice, face] = yield { seat, legal: ["reroll", "stay"], dice: 1, rule: "saved/reroll" };
            applied("saved/reroll");
            if (choice === "stay") break;
            saved[seat]--;
            dice = [face];
          }
          applied("throw/lone-die");
          return settle(total + dice[0]);
        }
        const keeps = span(Math.min(v.fewest_kept, left), v.most_kept).flatMap((count) => picks(dice, count));
        const mustSplit = oneOffPair === "forbidden" && keeps.length > 1; // unless no other keep is allowed
        const forbidden = (keep) => mustSplit && keep.length === left && isOneOff(total + sum(keep));
        const notation = (keep) => `keep ${keep.join(" ")}`;
        const [, ...kept] = yield {
          seat,
          legal: keeps.filter((keep) => !forbidden(keep)).map(notation),
          rule: "throw/keep",
          forbidden: keeps.filter(forbidden).map(notation),
        };
        applied("throw/keep");
        total += sum(kept);
        left -= kept.length;
        if (!left) {
          applied(isOneOff(total) ? "throw/one-off-pair" : "throw/last-pair");
          return settle(total, oneOffPair === "counts");
        }
      }
    }

    for (;;) {
      earned = 0;
      let outcome = { stage: v.stages[0] };
      let [scored, mayName] = [false, false];
      while (outcome.stage) {
        outcome = yield* stage(outcome.stage);
        scores[seat] += (outcome.points ?? 0) - (outcome.loses ?? 0);
        scored ||= outcome.points > 0;
        mayName ||= outcome.points > 0 && (outcome.exactMain || v.naming_after !== "main");
        if (scores[seat] >= v.points_to_win) applied("game/win");
        if (outcome.wins || scores[seat] >= v.points_to_win) return seat;
      }
      if (saved[seat]) applied("saved/lapse");
      saved[seat] = earned + (v.saved_throws_lapse ? 0 : saved[seat]);
      if (mayName) {
        const legal = span(v.lowest_target, v.highest_target).map((target) => `target ${target}`);
        const [, target] = yield { seat, legal, rule: "target/naming" };
        if (v.target_scope === "own") targets[seat] = target;
        else targets.fill(target);
        applied("target/naming", "target/shared");
      }
      if (scored) {
        applied("target/next-player");
        if (v.scorer_continues && !skips.delete(seat)) continue;
      } else if (v.target_scope === "until-miss") {
        targets.fill(v.first_target);
        applied("target/shared");
      }
      while (skips.delete((seat = (seat + 1) % scores.length))) applied("petarde/skip-clears");
    }
  }

  /** The action that a move holds, as `[verb, ...arguments]`, or else the id of a rule that forbids it. */
  function readMove(v, decision, move) {
    if (Object.keys(move).join() !== String(decision.seat)) return "table/turns";
    const [verb, ...words] = String(move[decision.seat]).trim().split(/\s+/);
    const numbers = words.map((word) => (/^(0|[1-9][0-9]*)$/.test(word) ? Number(word) : NaN)).sort((a, b) => a - b);
    if (verb === "petarde") {
      if (decision.legal.includes("reroll")) return "petarde/before-last-throw";
      if (!decision.legal.includes(verb)) return "petarde/attempt";
      return ["hit", "miss"].includes(words.join(" ")) ? [verb, ...words] : "petarde/verdict";
    }
    if ((verb === "roll" || verb === "reroll") && decision.legal.includes(verb)) {
      if (numbers.length !== decision.dice) return decision.rule;
      return numbers.every((face) => face >= 1 && face <= v.faces) ? [verb, ...numbers] : "table/dice";
    }
    const action = [verb, ...numbers].join(" ");
    if (decision.legal.includes(action)) return [verb, ...numbers];
    if (decision.forbidden?.includes(action)) return "throw/one-off-pair";
    if (verb === "target") return decision.rule === "target/naming" ? "target/range" : "target/naming";
    return verb === "reroll" ? "saved/last-die" : decision.rule;
  }

  /**
   * Plays a game of dice, given as in the protocol's `play` request. Returns its `states`, the `rules` that applied
   * and, at an illegal move, `refused` with the `rule` that forbids it. Throws a RangeError for a wrong setup.
   */
  function play(table, { target = table.values.first_target, scores = Array(table.players).fill(0), moves = [] }) {
    const v = table.values;
    need(table.spec.engine === "dice", `${table.spec.name} is not a dice game`);
    const targets = [v.first_target, ...span(v.lowest_target, v.highest_target)];
    need(targets.includes(target), `the target must be from ${v.lowest_target} to ${v.highest_target}`);
    const isScore = (score) => Number.isInteger(score) && score < v.points_to_win;
    need(
      scores.length === table.players && scores.every(isScore),
      `each player needs a score below ${v.points_to_win}`,
    );
    const board = { targets: scores.map(() => target), scores: [...scores], rules: new Set() };
    const game = quatorze(v, board);
    const states = [];
    for (let action; ;) {
      const { done, value } = game.next(action);
      const scores = [...board.scores];
      states.push(
        done
          ? { result: { winner: value, scores } }
          : { legal: { [value.seat]: value.legal }, scores, target: board.targets[value.seat] },
      );
      const index = states.length - 1;
      if (index === moves.length) return { states, rules: [...board.rules] };
      action = done ? "game/win" : readMove(v, value, moves[index]);
      if (typeof action === "string") return { states, rules: [...board.rules], refused: index, rule: action };
    }
  }

  const Fourteen = { table, hand, play };
  if (typeof module === "object" && module.exports) module.exports = Fourteen;
  else globalThis.Fourteen = Fourteen;
})();
