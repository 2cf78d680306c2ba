// The hand checker. fourteen.js judges the hand; this gathers the cards and shows the verdict.
// All the HTML that it joins comes from the generator, which has escaped it.
(async () => {
  "use strict";
  const form = document.querySelector("form.checker");
  if (!form) return;
  const data = await Site.load("checker.data.js");
  const fields = form.elements;
  const palette = new Map([...form.querySelectorAll(".palette button")].map((button) => [button.dataset.card, button]));
  const lang = document.documentElement.lang;
  let piles = [[]]; // the hand, then each meld
  let aside = [];
  let active = 0;
  let sample = 0;

  function say(key, parts = {}) {
    const forms = data.phrases[key].split("|");
    const many = forms.length > 1 && new Intl.PluralRules(lang).select(parts.n) !== "one";
    return forms[many ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => parts[name]);
  }
  const chosen = () => data.tables[fields.table.value];
  const words = (part, rule) => chosen()[part][rule] ?? data.tables[""][part][rule];
  const picture = (card) => palette.get(card).innerHTML;
  const pictures = (cards) => `<span class="cards">${cards.map(picture).join("")}</span>`;

  /** Offers only what could happen, and returns what is chosen. */
  function situation() {
    const allow = (select, allowed) => {
      for (const option of select.options) option.disabled = !allowed(option.value);
      if (select.selectedOptions[0].disabled) select.value = [...select.options].findLast((each) => !each.disabled).value;
      return select.value;
    };
    const { spec } = chosen();
    const players = Number(allow(fields.players, (each) => spec.table_sizes.includes(+each)));
    const table = Fourteen.table(spec, { players });
    const seat = Number(allow(fields.seat, (each) => each < players));
    const source = allow(fields.source, (each) => each !== (seat ? "deal" : "first-discard"));
    const discarder = allow(fields.from, (each) => each < players && +each !== seat && (source !== "first-discard" || !+each));
    fields.from.parentElement.hidden = source !== "discard";
    // A box is shown only if the rules read it.
    const ticked = (name, read, allowed) =>
      [...form.querySelectorAll(`input[name=${name}]`)].flatMap((box) => {
        box.parentElement.hidden = !read;
        box.disabled = !read || !allowed(Number(box.value));
        return box.checked && !box.disabled ? [Number(box.value)] : [];
      });
    const { values, patterns } = table;
    const fromStock = source !== "deal" && !source.endsWith("discard");
    const asked = {
      seat,
      source,
      from: source.endsWith("discard") ? Number(discarder) : seat,
      last: ticked("last", patterns.some(({ when }) => "last-card" in when), () => fromStock).length > 0,
      bao: ticked("bao", values.bao, () => source !== "deal").length > 0,
      declared: ticked("declared", values.bao && values.declared_loser_fan, (each) => each < players && each !== seat),
      piao: ticked("piao", true, (each) => each < players),
    };
    return [table, asked];
  }

  function unpaired({ deck, values }, cards) {
    const left = [];
    for (const card of cards) {
      const partner = left.findIndex((other) => deck.get(other).value + deck.get(card).value === values.pair_sum);
      partner < 0 ? left.push(card) : left.splice(partner, 1);
    }
    return left;
  }

  function amount({ unit, amount: n, payer }) {
    if (unit !== "stakes") return say(`unit/${unit}`, { n });
    return n > 0 ? say("owes/more", { seat: payer, n }) : say("owes/less", { seat: payer, n: -n });
  }

  function verdict(table, asked) {
    const [cards, ...laid] = piles;
    const melds = laid.filter((meld) => meld.length);
    const v = table.values;
    const full = asked.seat ? (asked.seat === v.small_hand_seat ? v.small_hand_cards : v.other_cards) + 1 : v.dealer_cards;
    const missing = full - 2 * melds.length - cards.length;
    if (full <= 2 * melds.length) return ["", `<p>${say("check/many-melds")}</p>`];
    if (missing) return ["", `<p>${say(missing > 0 ? "check/more" : "check/fewer", { n: Math.abs(missing) })}</p>`];
    let score;
    try {
      score = Fourteen.hand(table, { ...asked, cards, melds, aside });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return ["", `<p>${say("check/bad-meld")}</p>`]; // the form allows no other fault
    }
    const lines = score.lines
      .filter((line) => line.unit !== "stakes" || !data.plain_stakes.includes(line.rule))
      .map((line) => `<b>${amount(line)}</b> ${words("lines", line.rule)}`);
    const signed = (gain) => (gain > 0 ? `+${gain}` : `${gain}`.replace("-", "−"));
    const gains = score.payments.map((gain, n) => `${say("seat-label", { n })} <b>${signed(gain)}</b>`);
    if (score.win) lines.push(say("payments", { what: gains.join(" · ") }));
    const reasons = new Set([score.rule, score.completedBy ?? score.rule]);
    const lonely = score.groups.length ? [] : unpaired(table, cards);
    return [
      score.win ? "wins" : "loses",
      `<p><strong>${score.win ? say("check/wins", { n: score.fan }) : say("no-win")}</strong></p>
       ${[...reasons].map((rule) => `<p>${words("rules", rule)}</p>`).join("")}
       <p class="row">${lonely.length ? say("check/unpaired") + pictures(lonely) : score.groups.map(pictures).join("")}</p>
       <ul class="reckoning">${lines.map((line) => `<li>${line}</li>`).join("")}</ul>`,
    ];
  }

  function drawPile(label, cards, index) {
    const pile = document.createElement("div");
    pile.className = index === active ? "pile active" : "pile";
    pile.innerHTML = `<button type="button" aria-pressed="${index === active}">${label}</button><span class="cards"></span>`;
    pile.onclick = () => (active = index ?? 0);
    cards.forEach((card, at) => {
      const button = pile.lastChild.appendChild(palette.get(card).cloneNode(true));
      button.disabled = false;
      button.onclick = () => cards.splice(at, 1);
    });
    return pile;
  }

  function draw() {
    const [table, asked] = situation();
    const copies = (card) => table.deck.get(card)?.copies ?? 0;
    // Another table may have fewer jokers.
    aside = aside.filter((card, at) => aside.slice(0, at).filter((each) => each === card).length < copies(card));
    const current = piles[active];
    piles = piles.filter((pile, index) => !index || pile.length || pile === current);
    active = piles.indexOf(current);
    const held = [...piles.flat(), ...aside];
    for (const [card, button] of palette) button.disabled = held.filter((each) => each === card).length >= copies(card);
    const shown = piles.map((cards, index) => drawPile(say(index ? "check/laid" : "concealed"), cards, index));
    form.querySelector(".piles").replaceChildren(...shown, ...(aside.length ? [drawPile(say("aside"), aside)] : []));
    const [tone, html] = verdict(table, asked);
    Object.assign(form.querySelector(".verdict"), { className: `verdict ${tone}`, innerHTML: html });
  }

  const { deck } = Fourteen.table(chosen().spec);
  for (const [card, button] of palette) button.onclick = () => (deck.get(card).special ? aside : piles[active]).push(card);
  fields.meld.onclick = () => (active = piles.push([]) - 1);
  fields.clear.onclick = () => ([piles, aside, active] = [[[]], [], 0]);
  fields.sample.onclick = () => {
    const table = fields.table.value;
    form.reset();
    fields.table.value = table;
    [piles, aside, active] = [structuredClone(data.samples[sample++ % data.samples.length] ?? [[]]), [], 0];
  };
  form.onclick = (event) => event.target.closest("button, .pile") && draw(); // after the target's own handler
  form.onchange = draw;
  draw();
})();
