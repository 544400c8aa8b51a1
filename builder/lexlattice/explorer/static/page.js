// What every page has: the search box, filters that apply as one types, and menus.

import { addressOf, fetchPage, isModified, isTyping, report, show } from "./live.js";

const search = document.querySelector(".search");
const box = search.querySelector("input");
const suggestions = search.querySelector(".popup");

box.addEventListener("input", async () => {
  const typed = box.value;
  if (!typed.trim()) return suggestions.replaceChildren();
  try {
    const page = await fetchPage(`/search?${new URLSearchParams({ q: typed, limit: 8 })}`);
    if (box.value === typed) suggestions.replaceChildren(...page.querySelector("#hits").children);
  } catch (error) {
    report(error.message);
  }
});

// Safari gives no focus to a clicked link, and the list would close before the click lands.
suggestions.addEventListener("mousedown", (event) => event.preventDefault());

search.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return document.activeElement.blur();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [box, ...suggestions.querySelectorAll("a")];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || isTyping(event) || isModified(event)) return;
  event.preventDefault();
  box.select();
  box.focus();
});

for (const form of document.querySelectorAll("form[data-live]")) {
  form.addEventListener("input", () => show(addressOf(form)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    show(addressOf(form));
  });
}

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.querySelector("summary").contains(event.target)) menu.open = false;
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".menu[open]")?.removeAttribute("open");
});

document.querySelector("#notice").addEventListener("click", () => report(""));
addEventListener("popstate", () => location.reload());
