// What the hand checker says of a hand. fourteen.js judges it; this puts the judgement into words.
class Verdict {
  /** `table` is that of fourteen.js, under the reader's `choice`. `faces` gives a card's `picture` and its `label`. */
  constructor(table, choice, say, faces) {
    Object.assign(this, { table, choice, say, faces });
  }

  /** `{tone, parts}`, and the number of a meld that is wrong as `meld`. */
  of(hand) {
    const v = this.table.values;
    for (const [index, meld] of hand.melds.entries()) {
      if (meld.length === 1) return { parts: [this.#line("check/meld-single", { n: index + 1 })] };
      const fault = this.#meldFault(meld.map((card) => this.table.deck.get(card)));
      if (!fault) continue;
      const parts = [this.#headline("check/bad-meld", { n: index + 1 }), this.#row([meld]), Site.element("p", {}, fault)];
      return { tone: "loses", meld: index + 1, parts };
    }
    const full = hand.seat ? (hand.seat === v.small_hand_seat ? v.small_hand_cards : v.other_cards) + 1 : v.dealer_cards;
    const missing = full - 2 * hand.melds.length - hand.cards.length;
    if (full <= 2 * hand.melds.length) return { tone: "loses", parts: [this.#line("check/many-melds")] };
    if (missing < 0) return { parts: [this.#line("check/fewer", { n: -missing })] };
    if (missing) return { parts: [this.#line("check/more", { n: missing }), ...(missing === 1 ? this.#waits(hand) : [])] };

    const score = Fourteen.hand(this.table, hand);
    const [cause, rule] = Reachable.whyNot(this.table, hand) ?? [];
    if (!cause) return { tone: score.win ? "wins" : "loses", parts: this.#score(hand, score) };
    const why = [this.#headline("cannot-arise"), this.#line(`unreachable-${cause}`), this.#rule(rule)];
    return { tone: "impossible", parts: [...why, this.#line("if-it-could"), ...this.#score(hand, score)] };
  }

  #meldFault(cards) {
    const { pair_sum: wanted, identical_sevens } = this.table.values;
    if (cards.length > 4) return this.say("check/meld-long", { n: cards.length });
    if (cards.length === 2) {
      const [first, second] = cards.map((card) => card.value);
      if (first + second !== wanted) return this.say("check/meld-sum", { first, second, sum: first + second, wanted });
      return cards[0] === cards[1] && identical_sevens === false ? this.say("check/meld-identical") : "";
    }
    const alike = (card) => cards.filter((each) => each.kind === card.kind).length;
    const [other] = cards.toSorted((a, b) => alike(b) - alike(a));
    const odd = cards.find((card) => card.kind !== other.kind);
    return odd ? this.say("check/meld-unlike", { card: this.faces.label(odd.name), other: this.faces.label(other.name) }) : "";
  }

  #waits(hand) {
    const winning = Reachable.completions(this.table, hand).filter(({ score, isLeft }) => score.win && isLeft);
    return winning.length ? [this.#row([winning.map(({ card }) => card.name)], this.say("check/waits"))] : [];
  }

  #score(hand, score) {
    const { element } = Site;
    const { say } = this;
    const { first_seat } = this.choice.data;
    const amount = ({ unit, amount: n, payer }) => {
      if (unit !== "stakes") return say(`unit/${unit}`, { n: Number(n) });
      return say(n > 0 ? "owes/more" : "owes/less", { seat: first_seat + payer, n: String(n).replace("-", "") });
    };
    const link = ({ address, line }) => element("a", { href: address }, line);
    const lines = score.lines
      .filter((line) => line.unit !== "stakes" || !this.choice.data.plain_stakes.includes(line.rule))
      .map((line) => element("li", {}, element("b", {}, amount(line)), " ", link(this.#words(line.rule))));
    const signed = (gain) => (gain > 0 ? `+${gain}` : `${gain}`.replace("-", "−"));
    const gains = score.payments.map((gain, n) => `${say("seat-label", { n: first_seat + n })} ${signed(gain)}`);
    if (score.win) lines.push(element("li", { className: "gains" }, say("payments", { what: gains.join(" · ") })));
    const lonely = score.groups.length ? [] : this.#unpaired(hand.cards);
    return [
      score.win ? this.#headline("check/wins", { n: score.fan }) : this.#headline("no-win"),
      ...[...new Set([score.rule, score.completedBy ?? score.rule])].map((rule) => this.#rule(rule)),
      lonely.length ? this.#row([lonely], say("check/unpaired")) : this.#row(score.groups),
      element("ul", { className: "reckoning" }, ...lines),
    ];
  }

  #unpaired(cards) {
    const { deck, values } = this.table;
    const left = [];
    for (const card of cards) {
      const partner = left.findIndex((other) => deck.get(other).value + deck.get(card).value === values.pair_sum);
      if (partner < 0) left.push(card);
      else left.splice(partner, 1);
    }
    return left;
  }

  #words(rule) {
    const { table, data } = this.choice;
    return table.rules[rule] ?? data.tables[table.game].rules[rule];
  }

  /** A rule's sentence. Where the reader's answers may have made that untrue, they stand in its place. */
  #rule(rule) {
    const { address, title, text, options } = this.#words(rule);
    const answers = this.choice.told.filter(({ name }) => options.includes(name)).map(({ words }) => words);
    const said = answers.length ? `${this.say("check/at-your-table")} ${answers.join(" · ")}` : text;
    return Site.element("p", { className: "cited" }, Site.element("a", { href: address }, title), " ", Site.element("span", {}, said));
  }

  #line(key, parts) {
    return Site.element("p", {}, this.say(key, parts));
  }

  #headline(key, parts) {
    return Site.element("p", {}, Site.element("strong", {}, this.say(key, parts)));
  }

  #row(groups, label = "") {
    const pictures = (cards) => Site.element("span", { className: "cards" }, ...cards.map(this.faces.picture));
    return Site.element("p", { className: "row" }, label, ...groups.map(pictures));
  }
}
