// Whether play could lead to a hand, for the hands that the checker's form can describe.
// It follows reference/fourteen/_cards/reachable.py, and a test compares the two.
const Reachable = (() => {
  "use strict";
  const DEALER = 0;
  const isDiscard = (source) => source.endsWith("discard");
  const flips = (v, seat) => seat !== v.small_hand_seat || v.small_hand_turn === "choose";
  const canGrow = (v) => v.tou_three && v.gang_on_stolen;
  const isStolen = (v, size) => size === 3 && v.tou_three;
  const isEarly = (v, size) => isStolen(v, size) || (size === 4 && v.opening_gang && (v.gang === "direct" || canGrow(v)));

  function byCircumstances(v, { seat, source, from, bao, declared, last }) {
    if (source === "deal" && seat !== DEALER) return ["not-the-dealer", "opening/hu"];
    if (source === "deal" && bao) return ["deal-after-bao", "opening/pass"];
    const winsFirst = v.opening === "seat-by-seat" && !v["turn.opening"].includes("hu");
    if (source === "deal" && declared.length && winsFirst) return ["deal-before-bao", "opening/order"];
    if (isDiscard(source) && from === seat) return ["own-discard", "claim/window"];
    if (source === "first-discard" && from !== DEALER) return ["first-discard", "source/first-discard"];
    if (source === "first-flip" && from === DEALER) return ["first-flip", "source/first-flip"];
    if (last && (source === "deal" || isDiscard(source))) return ["last-card", "source/kinds"];
  }

  function byMelds(v, { source, bao }, sizes) {
    if (sizes.includes(4) && v.gang === "none") return ["no-gang", "gang/forms"];
    const tooEarly = ["deal", "first-discard"].includes(source) ? sizes.filter((size) => !isEarly(v, size)) : [];
    if (tooEarly.includes(2)) return ["early-pair", "opening/order"];
    if (tooEarly.includes(3)) return ["early-three", "tou/three"];
    if (tooEarly.includes(4)) return ["early-four", "opening/gang"];
    const isDisturbed = v.first_flip === "undisturbed" && !sizes.every((size) => isStolen(v, size));
    if (source === "first-flip" && isDisturbed) return ["first-flip-disturbed", "source/first-flip"];
    const mayHave = (size) => isEarly(v, size) || (size === 4 && v.bao_melds === "add" && canGrow(v));
    if (bao && v.bao_when !== "any-turn" && !sizes.every(mayHave)) return ["declared-meld", "bao/no-melds"];
  }

  function hasDrawn(v, { seat, aside, bao }, sizes) {
    if (seat === v.small_hand_seat || (aside.length && v.flipped_special === "draw")) return true;
    if (bao) return sizes.includes(4) && v.bao_melds === "add";
    return sizes.some((size) => size > 2 || v["turn.chi"].includes("hu"));
  }

  function bySource(v, hand, sizes) {
    const { source, from, bao } = hand;
    if (source === "draw" && !hasDrawn(v, hand, sizes)) return ["no-draw", bao && sizes.length ? "bao/no-melds" : "stock/flip-end"];
    if (source.endsWith("flip") && !flips(v, from)) return ["small-hand-flips", "small-hand/turn"];
  }

  function byEatenPairs(v, { seat, source, from }, sizes) {
    if (!sizes.includes(2) || v.chi_sources.some((each) => each !== "own-flip")) return undefined;
    if (!v.chi_sources.length || !flips(v, seat)) return ["nothing-to-eat", "chi/source"];
    const isSpoilt = seat !== DEALER && (v.first_flip !== "each-seat" || from === seat);
    if (source === "first-flip" && isSpoilt) return ["first-flip-eaten", "source/first-flip"];
  }

  /** Each ordinary card with which a hand that is one short is complete: its score, and whether a copy is left. */
  function completions(table, waiting) {
    const endless = { ...table, deck: new Map([...table.deck].map(([name, card]) => [name, { ...card, copies: Infinity }])) };
    const held = [...waiting.cards, ...waiting.melds.flat()];
    return [...table.deck.values()]
      .filter((card) => !card.special)
      .map((card) => {
        const judge = (changed) =>
          Fourteen.hand({ ...endless, values: { ...table.values, ...changed } }, { ...waiting, cards: [...waiting.cards, card.name] });
        return { card, judge, score: judge(), isLeft: held.filter((each) => each === card.name).length < card.copies };
      })
      .filter(({ score }) => score.groups.length);
  }

  function byReadiness(table, hand) {
    const v = table.values;
    if (!hand.bao || v.bao_discard === "any") return undefined;
    const least = hand.seat === DEALER ? v.dealer_min_points : v.min_points;
    const needsNoPoints = (judge) => judge({ min_points: Infinity, dealer_min_points: Infinity, min_fan: 0 }).win;
    const makesReady = ({ card, judge, score }) => {
      if (v.bao_ready === "complete") return true;
      return score.win && (v.bao_ready !== "points-held" || score.points - card.points >= least || needsNoPoints(judge));
    };
    const from = (hand.seat + table.players - 1) % table.players;
    const waits = completions(table, { ...hand, cards: hand.cards.slice(0, -1), source: "flip", from, last: false });
    const ready = waits.filter(makesReady);
    if (!ready.some(({ isLeft }) => isLeft || v.bao_dead_wait)) return ["not-ready", ready.length ? "bao/live-wait" : "bao/ready"];
  }

  /** `[cause, rule]` if no game leads to this hand. */
  function whyNot(table, hand) {
    const sizes = hand.melds.map((meld) => meld.length);
    const found = [byCircumstances, byMelds, bySource, byEatenPairs].map((judge) => judge(table.values, hand, sizes));
    return found.find(Boolean) ?? byReadiness(table, hand);
  }

  return { whyNot, completions, flips };
})();
