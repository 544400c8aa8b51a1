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

reveal(document.querySelector(".saved"));
