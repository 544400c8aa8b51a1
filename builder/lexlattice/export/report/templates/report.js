// Search within each list, whatever the accents and case.

const MOST_HIGHLIGHTED = 200;

const fold = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "")
    .replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("’", "'");

const ownText = (item) => item.querySelector("[data-text]") ?? item;

function filter(items, texts, wanted) {
  const found = items.filter((_, i) => wanted.every((word) => texts[i].includes(word)));
  const shown = new Set(found);
  for (const item of wanted.length ? found : []) {
    for (const below of item.querySelectorAll("[data-item]")) shown.add(below);
    for (let above = item; (above = above.parentElement.closest("details")); ) {
      above.open = true;
      shown.add(above.parentElement);
    }
  }
  for (const item of items) item.hidden = !shown.has(item);
  return found;
}

function highlight(items, wanted) {
  const ranges = [];
  for (const item of items.slice(0, MOST_HIGHLIGHTED)) {
    const nodes = document.createTreeWalker(ownText(item), NodeFilter.SHOW_TEXT);
    for (let node; (node = nodes.nextNode()); ) {
      for (const { 0: word, index } of node.data.matchAll(/[^\s;,]+/g)) {
        if (!wanted.some((part) => fold(word).includes(part))) continue;
        const [startOffset, endOffset] = [index, index + word.length];
        ranges.push(new StaticRange({ startContainer: node, endContainer: node, startOffset, endOffset }));
      }
    }
  }
  CSS.highlights?.set("found", new Highlight(...ranges.slice(0, 10 * MOST_HIGHLIGHTED)));
}

for (const card of document.querySelectorAll("[data-searchable]")) {
  const items = [...card.querySelectorAll("[data-item]")];
  let texts;
  card.querySelector("input").addEventListener("input", ({ target }) => {
    texts ??= items.map((item) => fold(ownText(item).textContent));
    const wanted = fold(target.value).split(/\s+/).filter(Boolean);
    const found = filter(items, texts, wanted);
    card.querySelector("output").value = wanted.length ? `${found.length.toLocaleString("en")} found` : "";
    highlight(wanted.length ? found : [], wanted);
  });
}
