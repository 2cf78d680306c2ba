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
    const bar = document.createElement("div");
    bar.className = "steps";
    bar.innerHTML = `<button type="button" class="action" aria-label="${back}">←</button>
      <button type="button" class="action" aria-label="${next}">→</button>
      <input type="range" min="0" max="${frames.length - 1}" value="0" aria-label="${move}"><output></output>`;
    const [before, after, slider, count] = bar.children;
    const show = (wanted) => {
      slider.value = wanted;
      const at = Number(slider.value);
      frames.forEach((frame, index) => (frame.hidden = index !== at));
      Site.enable(before, at > 0);
      Site.enable(after, at < frames.length - 1);
      count.textContent = `${at + 1} / ${frames.length}`;
    };
    before.onclick = () => show(Number(slider.value) - 1);
    after.onclick = () => show(Number(slider.value) + 1);
    slider.oninput = () => show(slider.value);
    stepper.setAttribute("aria-live", "polite");
    stepper.prepend(bar);
    show(0);
  }

  async function open(details) {
    if (!details.open || details.querySelector(".stepper")) return;
    details.querySelector(".unloaded")?.remove();
    const stepper = details.appendChild(document.createElement("div"));
    stepper.className = "stepper";
    try {
      stepper.innerHTML = (await Site.load("examples.data.js"))[details.dataset.example]; // the generator has escaped it
      animate(stepper);
    } catch {
      stepper.className = "unloaded";
      stepper.textContent = failed;
    }
  }

  document.querySelectorAll(".stepper").forEach(animate);
  for (const details of document.querySelectorAll("details.example")) details.ontoggle = () => open(details);
  for (const list of document.querySelectorAll("details.examples")) {
    list.ontoggle = () => (list.querySelector("details").open ||= list.open);
  }
})();
