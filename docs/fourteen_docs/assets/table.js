// "Your table": asks the questions, and writes the answers as a house-rule file.
Site.start("form.your-table", "table.data.js", (form, data, say) => {
  "use strict";
  const { element } = Site;
  const find = (selector) => form.querySelector(selector);
  const { rules, called, undo } = form.elements;
  let choice;
  let asked = []; // each question on the page, with its box

  function numberField({ name, range: [min, max], answers }, value) {
    // Where "no limit" is an answer, an empty field gives it.
    const placeholder = answers.find(([value]) => value === null)?.[1] ?? "";
    const field = element("input", { type: "number", name, min, max, placeholder, value: value ?? "" });
    return [field, element("small", { className: "range" }, say("choice/range", { low: min, high: max }))];
  }

  function box(question) {
    const { name, ask, answers, range } = question;
    const value = name in choice.answers ? choice.answers[name] : choice.table.options[name];
    const radio = ([each, words]) =>
      element("label", {}, element("input", { type: "radio", name, value: String(each), checked: each === value }), words);
    const exact = element("a", { href: `options.html#${name}`, title: say("choice/exact") }, "§");
    const fields = range ? numberField(question, value) : answers.map(radio);
    if (range) fields[0].ariaLabel = ask;
    return element("fieldset", {}, element("legend", {}, ask, "\u00a0", exact), ...fields);
  }

  function ask(chosen) {
    choice = chosen;
    rules.value = choice.name;
    asked = choice.questions.map((question) => [question, box(question)]);
    const chapters = new Map(asked.map(([{ chapter }]) => [chapter, []]));
    for (const [{ chapter }, box] of asked) chapters.get(chapter).push(box);
    const section = ([title, boxes]) => element("section", {}, element("h3", {}, title), ...boxes);
    find(".first").replaceChildren(...chapters.get(""));
    find(".rest").replaceChildren(...[...chapters].filter(([title]) => title).map(section));
    find(".finer").open ||= choice.questions.some(({ name, chapter }) => chapter && name in choice.changes);
    update();
  }

  function file(title) {
    const options = choice.told.flatMap(({ name, value, words }) => [`  # ${words}`, `  ${name}: ${value}`]);
    const lines = [`extends: ${choice.name}`];
    if (title) lines.push(`title: {en: ${JSON.stringify(title)}}`); // English stands in for the other languages
    if (options.length) lines.push("options:", ...options);
    return `${lines.join("\n")}\n`;
  }

  function update() {
    const { changes, options } = choice;
    for (const [question, box] of asked) {
      box.hidden = !choice.arises(question, options);
      box.classList.toggle("changed", question.name in changes);
    }
    for (const section of find(".rest").children) section.hidden = !section.querySelector("fieldset:not([hidden])");
    const title = called.value.replace(/[\p{C}\s]+/gu, " ").trim();
    const wrong = asked.find(([, box]) => !box.hidden && box.querySelector("[aria-invalid=true]"));
    find(".unfinished").textContent = wrong ? `${wrong[0].ask} ${wrong[1].lastChild.textContent}` : "";
    find(".file").textContent = file(title);
    find(".download").href = `data:application/yaml;charset=utf-8,${encodeURIComponent(file(title))}`;
    find(".check").href = `${choice.table.game}/checker.html${choice.written()}`;
    find(".read").href = `${choice.name}/index.html`;
    find(".download").hidden = find(".file").parentElement.hidden = Boolean(wrong);
    find(".check").hidden = Boolean(wrong) || !choice.table.has_checker;
    const query = choice.written([["called", title]]);
    history.replaceState(null, "", query);
    Choice.storage()?.setItem(Choice.REMEMBERED, query);
  }

  form.oninput = ({ target }) => {
    if (target === rules) return ask(new Choice(data, rules.value));
    const question = choice.questions.find(({ name }) => name === target.name);
    if (question) {
      const value = target.validity.badInput ? undefined : Choice.value(question, target.value || "null");
      target.setAttribute("aria-invalid", value === undefined);
      if (value !== undefined) choice.answers[question.name] = value;
    }
    update();
  };
  undo.onclick = () => ask(new Choice(data, choice.name));

  const query = Choice.query(data);
  const [chosen, wrong] = Choice.read(data, query, rules.options[0].value);
  if (wrong.length) find(".not-understood").textContent = say("choice/not-understood", { what: wrong.join(", ") });
  called.value = query.get("called") ?? "";
  ask(chosen);
});
