// What the site's other scripts share.
const Site = (() => {
  "use strict";
  const root = new URL("..", document.currentScript.src);
  const loading = new Map();

  /** The data that a `.data.js` file holds. After a failure, the next call tries again. */
  function load(address) {
    const attempt = (resolve, reject) => {
      const script = document.createElement("script");
      script.src = address;
      script.onload = script.onerror = () => {
        if (script.data) return resolve(script.data);
        loading.delete(address);
        reject(new Error(`${address} could not be loaded`));
      };
      document.head.append(script);
    };
    if (!loading.has(address)) loading.set(address, new Promise(attempt));
    return loading.get(address);
  }

  /** Brings a form to life with its data, and only then takes away the notice that it has not loaded. */
  async function start(selector, address, run) {
    const form = document.querySelector(selector);
    const notice = form.previousElementSibling;
    const data = await load(address).catch(() => notice.classList.add("now"));
    if (!data) return;
    const plurals = new Intl.PluralRules(document.documentElement.lang);
    const say = (key, parts = {}) => {
      const [one, many = one] = data.phrases[key].split("|");
      return (plurals.select(parts.n) === "one" ? one : many).replace(/\{(\w+)\}/g, (_, name) => parts[name]);
    };
    form.onsubmit = (event) => event.preventDefault();
    run(form, data, say);
    notice.remove();
    form.hidden = false;
  }

  /** Unlike `disabled`, this lets a button keep the keyboard's focus. */
  const enable = (button, enabled) => button.setAttribute("aria-disabled", !enabled);

  /** An element. Strings among its children stay text. */
  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  for (const button of document.querySelectorAll("button.print")) button.onclick = () => print();
  return { root, load, start, enable, element };
})();
