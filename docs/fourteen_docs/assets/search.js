// Search, over the index that search.py writes. A term of the glossary leads to its own rule before anything else.
(() => {
  "use strict";
  const { element } = Site;
  const dialog = document.querySelector("dialog.search");
  const [form, status, list] = dialog.children;
  const [input, close] = form.elements;
  const top = new URL(dialog.dataset.top, Site.root);
  const SHOWN = 30;
  const HAN = /\p{Script=Han}/u;

  /** Without case, accents or punctuation, and with a space before each word. */
  const fold = (text) => ` ${text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim()}`;
  /** Chinese has no spaces, so it is found anywhere. Another word must begin one, give or take a plural. */
  const needle = (word) => (HAN.test(word) ? word : ` ${word.replace(/(?<=...)s$/, "")}`);

  function wordsOf(query) {
    const segments = new Intl.Segmenter("zh", { granularity: "word" }).segment(fold(query));
    return [...segments].map((each) => each.segment.trim()).filter(Boolean); // Firefox denies that 上家 `isWordLike`
  }

  function prepare(entry) {
    const [terms, keys] = [(entry.terms ?? []).map(fold), (entry.keys ?? []).map(fold)];
    const texts = entry.places.map(([, , text]) => fold(text));
    return { terms, keys, texts, title: fold(entry.title), names: [...terms, ...keys].join("") };
  }

  /** The hit that an entry makes, in the game that the reader has open if its sentence there does as well as any. */
  function weigh(entry, query, words) {
    const { terms, keys, title, names, texts } = (entry.folded ??= prepare(entry));
    const phrase = needle(query.trim());
    const count = (text) => words.filter((word) => text.includes(needle(word))).length;
    const isHere = ([address]) => location.href.startsWith(new URL(address.replace(/[^/]*#.*/, ""), top));
    const fits = texts.map((text, at) => count(title + names + text) + isHere(entry.places[at]) / 2);
    const at = fits.indexOf(Math.max(...fits));
    const squeezed = (text) => text.replaceAll(" ", ""); // pinyin is typed with or without its spaces
    const isKey = keys.some((key) => squeezed(key) === squeezed(query));
    const signs = [terms.includes(query), isKey, title === query, (title + names).includes(phrase), texts[at].includes(phrase)];
    const strength = signs.reduce((sum, sign) => 2 * sum + sign, 0) + count(title + names) + (entry.keys ? 4 : 0);
    const hasTerm = words.some((word) => terms.includes(` ${word}`));
    const found = Math.max(Math.floor(fits[at]), isKey ? words.length : 0, hasTerm ? words.length / 2 : 0);
    return { entry, at, found, strength: strength + 2 * hasTerm };
  }

  /** The entries that have at least half of the query's words, or a term among them, the best first. */
  function search(index, query, words) {
    const hits = index.map((entry) => weigh(entry, fold(query), words));
    return hits.filter((hit) => hit.found >= words.length / 2).sort((a, b) => b.found - a.found || b.strength - a.strength);
  }

  /** The text with the query's words marked, from just before the first of them if it is `long`. */
  function marked(text, words, long) {
    const bare = text.replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD")[0]); // of the same length
    const pattern = words.map((word) => needle(word).replace(" ", "\\b")).join("|");
    const found = [...bare.matchAll(new RegExp(pattern, "gi"))];
    let from = long && found[0]?.index > 80 ? found[0].index - 50 : 0;
    const end = long ? from + 200 : text.length;
    const parts = from ? ["…"] : [];
    for (const { index, 0: word } of found.filter((each) => each.index < end)) {
      parts.push(text.slice(from, index), element("mark", {}, text.slice(index, (from = index + word.length))));
    }
    return [...parts, text.slice(from, end), end < text.length ? "…" : ""];
  }

  function draw({ entry, at }, words) {
    const link = (address, className, ...children) => element("a", { href: new URL(address, top), className }, ...children);
    const [address, where, text] = entry.places[at];
    const beside = entry.keys ? entry.terms.filter((term) => !fold(entry.title).includes(fold(term))).join(", ") : where;
    const title = [element("b", {}, entry.title), " ", element("small", {}, beside)];
    const hit = link(address, "hit", ...title, element("span", {}, ...marked(text, words, !entry.keys)));
    const games = entry.keys ? new Set([entry.places[at], ...entry.places]) : []; // the sentence is the first one's
    return element("li", {}, hit, element("small", {}, ...[...games].map(([address, game]) => link(address, "", game))));
  }

  async function update() {
    try {
      const index = await Site.load(`${top}search.data.js`);
      const words = wordsOf(input.value);
      const hits = words.length ? search(index, input.value, words) : [];
      list.replaceChildren(...hits.slice(0, SHOWN).map((hit) => draw(hit, words)));
      status.textContent = input.value.trim() && !hits.length ? dialog.dataset.none : "";
    } catch {
      status.textContent = dialog.dataset.failed;
    }
    dialog.scrollTop = 0;
  }

  function open() {
    dialog.showModal();
    input.select();
    update();
  }

  Object.assign(document.querySelector("button.find"), { hidden: false, onclick: open });
  input.oninput = update;
  close.onclick = () => dialog.close();
  dialog.onclick = ({ target }) => (target === dialog || target.closest("a")) && dialog.close();
  form.onsubmit = (event) => {
    event.preventDefault();
    update().then(() => list.querySelector("a")?.click());
  };
  dialog.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") dialog.close(); // a search box would only clear itself
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    const stops = [input, ...list.querySelectorAll(".hit")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
    event.preventDefault();
  };
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || dialog.open || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    open();
  });
})();
