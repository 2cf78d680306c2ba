// Cards as people type them. The spellings are those that `fourteen score` reads; a meld goes in brackets.
class Typed {
  static MOST_WORDS = 3; // in one card, as in `dame de pique`

  /** `spellings` gives each card, and each bare rank, all of its spellings. `cards` tells the two apart. */
  constructor(spellings, cards) {
    const pairs = Object.entries(spellings).flatMap(([meaning, all]) => all.split(" ").map((each) => [each, meaning]));
    this.meanings = new Map(pairs);
    this.cards = new Set(cards);
  }

  /** The concealed cards and then each meld, and the words that are no card. A bare rank stays a rank. */
  read(text) {
    const meld = /[[(【]([^[\]()【】]*)[\])】]?/g;
    const narrow = text.normalize("NFKC");
    const parts = [narrow.replace(meld, " "), ...[...narrow.matchAll(meld)].map((match) => match[1])];
    const unknown = [];
    return { piles: parts.map((part) => this.#pile(Typed.#words(part), unknown)), unknown };
  }

  static write([cards, ...melds]) {
    return [...cards, ...melds.filter((meld) => meld.length).map((meld) => `[${meld.join(" ")}]`)].join(" ");
  }

  static #words(text) {
    const simplified = (character) => "红块砖长猫脚头钩凯"["紅塊磚長貓腳頭鉤凱".indexOf(character)] ?? character;
    const clean = text.toUpperCase().replace(/[\ufe0e\ufe0f\ufeff\u200b]/g, "").replace(/[‐‑‒–—−]/g, "-");
    return [...clean].map(simplified).join("").match(/[^\s,;、。|+[\]()【】“”]+/g) ?? [];
  }

  #pile(words, unknown) {
    const card = (word) => this.cards.has(this.meanings.get(word)) && this.meanings.get(word);
    const pile = [];
    while (words.length) {
      // `黑桃 8` and `4|4` are one card each. Words that each mean something alone stay apart.
      const areOne = (parts) => card(parts.join("")) && !parts.every((part) => this.meanings.has(part));
      let size = Typed.MOST_WORDS;
      while (size > 1 && !areOne(words.slice(0, size))) size--;
      const word = words.splice(0, size).join("");
      const found = this.meanings.has(word) ? [this.meanings.get(word)] : Typed.#runTogether(word, card);
      if (found) pile.push(...found);
      else unknown.push(word);
    }
    return pile;
  }

  /** Cards with no space between them, as in 黑桃8红桃6, unless they are mere digits. */
  static #runTogether(word, card) {
    if (!word) return [];
    let size = word.length;
    while (size && (!card(word.slice(0, size)) || /^\d+$/.test(word.slice(0, size)))) size--;
    const rest = size && Typed.#runTogether(word.slice(size), card);
    return rest ? [card(word.slice(0, size)), ...rest] : null;
  }
}
