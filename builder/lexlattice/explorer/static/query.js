// The Cypher box runs in place, so that the text and the cursor stay as they are.

import { addressOf, reveal, show } from "./live.js";

const form = document.querySelector("#query");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  show(addressOf(form), { remember: true });
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});

// A field for each $name outside quotes and comments. One that stays keeps its value.
form.elements.cypher?.addEventListener("input", ({ target }) => {
  const code = target.value.replace(/'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\//g, "");
  const names = new Set([...code.matchAll(/\$([\p{L}\p{N}_]+)/gu)].map((found) => found[1]));
  const fields = [...names].sort().map((name) => {
    const label = document.createElement("label");
    const input = form.elements[`p.${name}`] ?? document.createElement("input");
    input.name = `p.${name}`;
    label.append(`$${name} `, input);
    return label;
  });
  document.querySelector("#parameters").replaceChildren(...fields);
});

reveal(document.querySelector(".saved"));
