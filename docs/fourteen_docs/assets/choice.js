// A reader's choice of rules: a game or a named table, and the answers in which theirs differs from it.
// "Your table" and the hand checker both keep it in the address, as `rules=xinjin&set=fan_cap:5,bao:false`.
class Choice {
  static REMEMBERED = "fourteen-table";

  /** `data` has the `tables`, and each game's `questions` as asking.py writes them. */
  constructor(data, name, answers = {}) {
    Object.assign(this, { data, name, answers, table: data.tables[name] });
    this.questions = data.questions[this.table.game].map((question) => ({
      ...question,
      answers: question.answers.filter(([value]) => !this.table.refuses.includes(`${question.name}:${value}`)),
    }));
  }

  /** The choice in a query, and the parts of it that make no sense. */
  static read(data, query, usual) {
    const name = query.get("rules") ?? usual;
    if (!Object.hasOwn(data.tables, name)) return [new Choice(data, usual), [`rules=${name}`]];
    const choice = new Choice(data, name);
    const wrong = [];
    for (const part of (query.get("set") ?? "").split(",").filter(Boolean)) {
      const [option, written] = part.split(":");
      const question = choice.questions.find((each) => each.name === option);
      const value = question && Choice.value(question, written);
      if (value === undefined) wrong.push(part);
      else choice.answers[option] = value;
    }
    return [choice, wrong];
  }

  /** The answer that is written so, or undefined if the question does not allow it. */
  static value({ answers, range }, written) {
    const isInRange = range && /^\d+$/.test(written) && range[0] <= written && written <= range[1];
    return isInRange ? Number(written) : answers.find(([value]) => String(value) === written)?.[0];
  }

  /** The page's query or, if it has none, the choice last made on "Your table", should that suit this page. */
  static query(data) {
    if (location.search) return new URLSearchParams(location.search);
    const last = new URLSearchParams(Choice.storage()?.getItem(Choice.REMEMBERED) ?? "");
    return Object.hasOwn(data.tables, last.get("rules")) ? last : new URLSearchParams();
  }

  static storage() {
    try {
      return localStorage;
    } catch {
      return null; // the reader has forbidden it
    }
  }

  /** The answers that differ from the table's own and have an effect. */
  get changes() {
    let kept = Object.entries(this.answers).filter(([name, value]) => value !== this.table.options[name]);
    // To drop one answer may leave another with nothing to govern.
    for (let before; before !== kept.length; ) {
      const options = { ...this.table.options, ...Object.fromEntries(kept) };
      before = kept.length;
      kept = kept.filter(([name]) => this.arises(this.questions.find((each) => each.name === name), options));
    }
    return Object.fromEntries(kept);
  }

  get options() {
    return { ...this.table.options, ...this.changes };
  }

  /** Who pays for a win on a discard, say, does not arise where nobody wins on one. */
  arises(question, options = this.options) {
    const follow = (fork) => (fork.on ? follow(fork.if[options[fork.on]] ?? fork.if.other) : fork);
    return question.needs.every(follow);
  }

  /** Each change, with its question and its answer in words. */
  get told() {
    const { changes } = this;
    return this.questions
      .filter(({ name }) => name in changes)
      .map(({ name, ask, answers }) => {
        const answer = answers.find(([value]) => value === changes[name])?.[1] ?? changes[name];
        return { name, value: changes[name], words: `${ask} ${answer}` };
      });
  }

  /** As a query, with these further `[name, value]`. */
  written(more = []) {
    const set = this.told.map(({ name, value }) => `${name}:${value}`).join(",");
    const query = new URLSearchParams([["rules", this.name], ["set", set], ...more].filter(([, value]) => value !== ""));
    return `?${query}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
  }
}
