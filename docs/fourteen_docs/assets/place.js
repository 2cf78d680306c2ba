// A change of language keeps the reader's place: the nearest anchor, and how far they have read beyond it.
(() => {
  "use strict";
  const LINE = 110; // pixels from the top of the window, a little below where a link to an anchor puts it
  const article = document.querySelector("article");
  const top = (element) => element.getBoundingClientRect().top;
  const marks = () => [article, ...article.querySelectorAll("[id]:not(h1, svg *, pre, pre *, form *)")].filter((each) => each.checkVisibility());
  const target = () => document.querySelector("article :target");

  /** From a mark to the next one below it. */
  function height(mark) {
    const next = marks().find((each) => top(each) > top(mark));
    return (next ? top(next) : article.getBoundingClientRect().bottom) - top(mark);
  }

  function leave(link) {
    const query = new URLSearchParams(location.search);
    const isShown = target() && top(target()) >= 0 && top(target()) < innerHeight;
    const index = marks().findLastIndex((each) => top(each) <= LINE);
    link.hash = isShown ? location.hash : "";
    if (!isShown && scrollY && index >= 0) {
      const mark = marks()[index];
      link.hash = mark.id;
      query.set("at", (index + Math.min(0.999, (LINE - top(mark)) / height(mark))).toFixed(3));
    }
    link.search = query;
  }

  function arrive() {
    // A translated heading may have another anchor, but has the same place among the others.
    const mark = target() ?? marks()[Math.floor(at)] ?? article;
    scrollBy(0, top(mark) + (at % 1) * height(mark) - LINE);
  }

  for (const link of document.querySelectorAll(".languages a")) link.onclick = link.onauxclick = () => leave(link);
  const address = new URL(location);
  const at = Number(address.searchParams.get("at") ?? NaN);
  if (Number.isNaN(at)) return;
  address.searchParams.delete("at");
  history.replaceState(null, "", address);
  addEventListener("load", () => requestAnimationFrame(arrive));
})();
