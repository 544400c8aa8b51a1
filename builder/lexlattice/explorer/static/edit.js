// Editing in place. A button names an edit; its words are its own, then those typed or ticked.

import { report, show } from "./live.js";
import { save, undo } from "./saving.js";

const bar = document.querySelector("#edits");

async function refresh(address = location.href) {
  const focused = document.activeElement.dataset.edit;
  const opened = Boolean(document.querySelector(".editor[open]"));
  if (!(await show(address, { quietly: true }))) return location.assign(address);
  document.querySelector(".editor")?.toggleAttribute("open", opened);
  [...document.querySelectorAll("[data-edit]")].find((b) => b.dataset.edit === focused)?.focus();
}

async function edit(button) {
  const [action, ...own] = JSON.parse(button.dataset.edit);
  const form = button.closest("form[data-editing]");
  const typed = new FormData(form ?? undefined);
  const ticked = "ticked" in button.dataset ? [...document.querySelectorAll("[name=ticked]:checked")] : [];
  const words = [...own, ...ticked.map((box) => box.value), ...typed.getAll("word")];
  const option = (name) => button.closest("[data-options]")?.querySelector(`[name=${name}]`);
  const options = { note: option("note")?.value ?? "", new: option("new")?.checked ?? false };
  const as_of = () => document.querySelector("[data-as-of]").dataset.asOf;
  report("");
  bar.hidden = false;
  if ("ticked" in button.dataset && !ticked.length) return report("Tick some terms first.");
  const branch = "branch" in button.dataset;
  if (await save("edit", () => ({ action, words, branch, ...options, as_of: as_of() }))) {
    await refresh(button.dataset.then);
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-edit]");
  if (button && !button.closest("form[data-editing]")) edit(button);
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-editing]")) return;
  event.preventDefault();
  edit(event.submitter);
});
document.addEventListener("change", ({ target }) => {
  if (target.name !== "all") return;
  for (const box of document.querySelectorAll("[name=ticked]")) box.checked = target.checked;
});
bar.querySelector("button").addEventListener("click", async () => (await undo()) && refresh());
