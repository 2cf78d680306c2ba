// Connects your engine to `fourteen check`. An operation may be async.
// 把你的引擎接到 `fourteen check` 上。各操作可以写成 async。

import type { Operations } from "./protocol.js";
import { serve } from "./serve.js"; // before your engine, which may print as it loads

const operations: Operations = {
  hello() {
    // Declare each operation as you write it. The other rule sets are quatorze, doushisi-long and doushisi-poker56.
    // 每写好一种操作，就加进 features。其他规则集有 quatorze、doushisi-long 和 doushisi-poker56。
    const rulesets = { "doushisi-poker52": { features: ["deal"] } };
    return { protocol: 1, name: "my-engine", version: "0.1", rulesets };
  },

  deal(request) {
    // Replace this with your engine's deck and deal.
    // 把这里换成你的引擎的整副牌和发牌张数。
    const ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    const deck = ranks.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
    const hands = [8, 7, 7, 5].slice(0, request.players);
    return { hands, stock: hands.reduce((left, size) => left - size, deck.length), deck };
  },

  hand(request) {
    // TODO hand: say whether the cards win. Declare "points", "fan" and "payments" once you report them.
    // 判断这手牌能不能胡。能给出点数、番数、输赢之后，再声明 "points"、"fan"、"payments"。
    return { unsupported: "hand is not written yet" };
  },

  play(request) {
    // TODO play: start a new game, and give its state at the start and after each move.
    // At a move that is not legal, stop and give its index as `refused`.
    // 新开一局，给出开始时和每走一步之后的状态。遇到不合法的一步就停下，把它的下标写入 `refused`。
    return { unsupported: "play is not written yet" };
  },

  dealer(request) {
    // TODO dealer: say who deals next, or null if the cutter may not cut.
    // 给出下一局的庄家；该座位无权校牌时为 null。
    return { unsupported: "dealer is not written yet" };
  },
};

serve(operations);
