// Steps through the frames of a game, which the generator has drawn. Without this script they all show, in order.
(() => {
  "use strict";
  const [back, next, move, failed] = {
    en: ["Previous move", "Next move", "Move", "The example could not be loaded."],
    fr: ["Coup précédent", "Coup suivant", "Coup", "L’exemple n’a pas pu être chargé."],
    zh: ["上一步", "下一步", "步数", "例子加载失败。"],
  }[document.documentElement.lang.slice(0, 2)];

  function animate(stepper) {
    const frames = [...stepper.querySelectorAll(".frame")];
    if (frames.length < 2) return;
    const bar = document.createElement("nav");
    bar.innerHTML = `<button type="button" class="action" aria-label="${back}">←</button>
      <button type="button" class="action" aria-label="${next}">→</button>
      <input type="range" min="0" max="${frames.length - 1}" value="0" aria-label="${move}"><output></output>`;
    const [before, after, slider, count] = bar.children;
    const show = (wanted) => {
      slider.value = wanted;
      const at = Number(slider.value);
      frames.forEach((frame, index) => (frame.hidden = index !== at));
      [before.disabled, after.disabled] = [at === 0, at === frames.length - 1];
      count.textContent = `${at + 1} / ${frames.length}`;
    };
    before.onclick = () => show(Number(slider.value) - 1);
    after.onclick = () => show(Number(slider.value) + 1);
    slider.oninput = () => show(slider.value);
    stepper.setAttribute("aria-live", "polite");
    stepper.prepend(bar);
    show(0);
  }

  let examples;
  async function open(details) {
    if (!details.open || details.querySelector(".stepper")) return;
    const stepper = details.appendChild(document.createElement("div"));
    stepper.className = "stepper";
    try {
      examples ??= fetch("examples.json").then((reply) => reply.json());
      stepper.innerHTML = (await examples)[details.dataset.example]; // the generator has escaped it
      animate(stepper);
    } catch {
      examples = undefined;
      stepper.textContent = failed;
    }
  }

  document.querySelectorAll(".stepper").forEach(animate);
  for (const details of document.querySelectorAll("details.example")) details.ontoggle = () => open(details);
  for (const list of document.querySelectorAll("details.examples")) {
    list.ontoggle = () => (list.querySelector("details").open ||= list.open);
  }
  for (const link of document.querySelectorAll("a[hreflang]")) link.onclick = () => void (link.hash = location.hash);
  for (const button of document.querySelectorAll("button.print")) button.onclick = () => print();
})();
