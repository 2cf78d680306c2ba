// The hand checker's form. All that it holds is in the address too, so that a link gives the same verdict.
Site.start("form.checker", "checker.data.js", (form, data, say) => {
  "use strict";
  const { element } = Site;
  const find = (selector) => form.querySelector(selector);
  const fields = form.elements;
  const palette = new Map([...form.querySelectorAll(".palette button")].map((button) => [button.dataset.card, button]));
  const faces = { picture: (card) => palette.get(card).firstChild.cloneNode(), label: (card) => palette.get(card).ariaLabel };
  const typed = new Typed(data.spellings, palette.keys());
  const ticks = [...form.querySelectorAll(".tick input")];
  const count = (cards, card) => cards.filter((each) => each === card).length;
  let choice;
  let table; // as fourteen.js has it
  let piles; // the concealed cards, then each meld
  let aside;
  let active = 0; // the pile that a tapped card joins
  let mistake; // in what was typed
  let sample = 0;

  // ---- The table and the circumstances

  function seatTable() {
    const { spec } = choice.table;
    const offer = (select, isOffered, otherwise) => {
      for (const option of select.options) option.disabled = !isOffered(Number(option.value));
      if (!select.value || select.selectedOptions[0].disabled) select.value = otherwise();
    };
    offer(fields.players, (size) => spec.table_sizes.includes(size), () => spec.players);
    table = Fourteen.table(spec, { players: Number(fields.players.value), options: choice.changes });
    offer(fields.seat, (seat) => seat < table.players, () => (fields.source.value === "deal" ? 0 : 1));
    offer(fields.from, (seat) => seat < table.players, usualGiver);
  }

  function usualGiver() {
    const seat = Number(fields.seat.value);
    const previous = (seat + table.players - 1) % table.players;
    const flipper = Reachable.flips(table.values, seat) ? seat : previous;
    return { discard: previous, "first-discard": 0, "first-flip": flipper || 1 }[fields.source.value] ?? flipper;
  }

  /** A box is shown only if the rules read it. */
  function circumstances() {
    const { values, patterns, players } = table;
    const [seat, source] = [Number(fields.seat.value), fields.source.value];
    const isRead = {
      last: () => patterns.some(({ when }) => "last-card" in when),
      bao: () => values.bao,
      declared: (other) => values.bao && values.declared_loser_fan && other < players && other !== seat,
      piao: (other) => other < players,
    };
    for (const box of ticks) box.disabled = box.parentElement.hidden = !isRead[box.name](Number(box.value));
    fields.from.disabled = fields.from.parentElement.hidden = source === "deal" || source === "draw";
    const ticked = (name) => new FormData(form).getAll(name).map(Number);
    const from = fields.from.disabled ? seat : Number(fields.from.value);
    const [last, bao] = [ticked("last").length > 0, ticked("bao").length > 0];
    return { seat, source, from, last, bao, declared: ticked("declared"), piao: ticked("piao") };
  }

  // ---- The cards

  /** Special cards are laid aside, wherever they were typed. Where suits do not matter, a bare rank takes a free one. */
  function readCards() {
    const read = typed.read(fields.hand.value);
    const held = read.piles.flat();
    mistake = read.unknown.length ? say("not-a-card", { word: read.unknown[0].slice(0, 20), like: fields.hand.placeholder }) : "";
    const asCards = (name) => {
      if (palette.has(name)) return [name];
      const cards = [...table.deck.values()].filter((card) => card.kind === name).map((card) => card.name);
      const free = cards.find((card) => !held.includes(card));
      if (choice.table.suits_matter) mistake ||= say("needs-suit", { rank: name, cards: cards.join(" ") });
      else if (free) {
        held[held.indexOf(name)] = free;
        return [free];
      } else mistake ||= say("too-many-copies", { card: name, count: cards.length + count(held, name), copies: cards.length });
      return [];
    };
    const all = read.piles.map((pile) => pile.flatMap(asCards));
    for (const card of held.filter((each) => palette.has(each) && count(held, each) > copies(each))) {
      mistake ||= say("too-many-copies", { card: faces.label(card), count: count(held, card), copies: copies(card) });
    }
    aside = all.flat().filter(isSpecial);
    piles = all.map((pile) => pile.filter((card) => !isSpecial(card)));
    active = 0;
  }

  const copies = (card) => table.deck.get(card)?.copies ?? 0;
  const isSpecial = (card) => table.deck.get(card)?.special ?? true; // a table with no jokers does not know the card

  /** After a tap, the text follows the cards. */
  function tapped(change) {
    change();
    const current = piles[active];
    const kept = piles.filter((pile, index) => !index || pile.length || pile === current);
    fields.hand.value = Typed.write([[...aside, ...piles[0]], ...piles.slice(1)]);
    readCards();
    [piles, active] = [kept, kept.indexOf(current)];
    draw();
  }

  function drawPile(label, cards, index) {
    const choose = () => tapped(() => (active = index));
    const title = index === undefined ? element("small", {}, label) : element("button", { type: "button", ariaPressed: index === active }, label);
    const buttons = cards.map((card, at) => {
      const ariaLabel = say("check/put-back", { card: faces.label(card) });
      const button = element("button", { type: "button", ariaLabel }, faces.picture(card));
      button.dataset.card = card;
      button.onclick = (event) => {
        event.stopPropagation();
        tapped(() => {
          cards.splice(at, 1);
          active = index ?? active;
        });
      };
      return button;
    });
    const className = index === active ? "pile active" : "pile";
    const onclick = index === undefined ? null : choose;
    return element("div", { className, onclick }, title, element("span", { className: "cards" }, ...buttons));
  }

  /** The buttons are made anew, so the keyboard's focus is put back on the one that now has its place. */
  function drawPiles() {
    const felt = find(".piles");
    const focused = [...felt.querySelectorAll("button")].indexOf(document.activeElement);
    const shown = piles.map((cards, n) => drawPile(n ? say("check/laid", { n }) : say("concealed"), cards, n));
    felt.replaceChildren(...shown, ...(aside.length ? [drawPile(say("aside"), aside)] : []));
    const buttons = felt.querySelectorAll("button");
    buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });
  }

  function draw() {
    const [cards, ...laid] = piles;
    const hand = { ...circumstances(), cards, melds: laid.filter((meld) => meld.length), aside };
    const held = [...piles.flat(), ...aside];
    for (const [card, button] of palette) Site.enable(button, count(held, card) < copies(card));
    drawPiles();
    const verdict = mistake ? { tone: "loses", parts: [element("p", {}, mistake)] } : new Verdict(table, choice, say, faces).of(hand);
    find(".verdict").className = `verdict ${verdict.tone ?? ""}`;
    find(".verdict").replaceChildren(...verdict.parts);
    if (verdict.meld) find(".piles").children[piles.indexOf(hand.melds[verdict.meld - 1])].classList.add("wrong");
    find(".answers").replaceChildren(...choice.told.map(({ words }) => element("li", {}, words)));
    find(".adapt").href = `../table.html${choice.written()}`;
    history.replaceState(null, "", choice.written([...new FormData(form)].filter(([name]) => name !== "rules")));
  }

  function refresh() {
    seatTable();
    readCards();
    draw();
  }

  function readAddress() {
    const query = Choice.query(data);
    let wrong;
    [choice, wrong] = Choice.read(data, query, data.game);
    fields.rules.value = choice.name;
    fields.hand.value = query.get("hand") ?? "";
    for (const box of ticks) box.checked = query.getAll(box.name).includes(box.value);
    const selects = [fields.source, fields.players, fields.seat, fields.from];
    for (const select of selects) select.value = query.get(select.name);
    fields.source.value ||= "flip";
    refresh();
    for (const { name, value } of selects) if ((query.get(name) ?? value) !== value) wrong.push(`${name}=${query.get(name)}`);
    find(".not-understood").textContent = wrong.length ? say("choice/not-understood", { what: wrong.join(", ") }) : "";
  }

  for (const [card, button] of palette) {
    button.onclick = () => button.ariaDisabled === "true" || tapped(() => (isSpecial(card) ? aside : piles[active]).push(card));
  }
  // The palette is one stop for the Tab key, and the arrows move within it.
  const keys = [...palette.values()];
  const stopAt = (button) => keys.forEach((each) => (each.tabIndex = each === button ? 0 : -1));
  stopAt(keys[0]);
  find(".palette").onkeydown = (event) => {
    const row = keys.filter((each) => each.offsetTop === keys[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    const next = keys[keys.indexOf(event.target) + step];
    if (!next) return;
    event.preventDefault();
    stopAt(next);
    next.focus();
  };
  fields.meld.onclick = () => tapped(() => (active = piles.push([]) - 1));
  fields.clear.onclick = () => tapped(() => ([piles, aside, active] = [[[]], [], 0]));
  fields.sample.onclick = () => {
    const hand = Typed.write(data.samples[sample++ % data.samples.length]);
    history.replaceState(null, "", choice.written([["hand", hand]]));
    readAddress();
  };
  form.oninput = ({ target }) => {
    if (target === fields.rules) choice = new Choice(data, target.value);
    // A new source brings its usual seats with it. The reader may then change them, and is told if they cannot be.
    if (target === fields.source && target.value === "deal") fields.seat.value = 0;
    if (target === fields.source && target.value === "first-discard" && fields.seat.value === "0") fields.seat.value = 1;
    if (target === fields.source || target === fields.seat) fields.from.value = "";
    refresh();
  };
  fields.hand.placeholder = Typed.write(data.samples.find((each) => each.length === 2) ?? data.samples[0]);
  onpopstate = readAddress;
  readAddress();
});
