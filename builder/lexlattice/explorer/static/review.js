// The review queue. A verdict shows at once and is saved in order; one that is refused is marked.

import { isModified, isTyping, report, show } from "./live.js";
import { isSaving, save, settled, undo } from "./saving.js";

const queue = document.querySelector("#queue");
const LABELS = { accept: "accepted", reject: "rejected", "": "" };

const cases = () => [...queue.querySelectorAll(".case")];
const current = () => queue.querySelector(".case[aria-current]");
const badge = (row) => row.querySelector("[data-verdict]");
const verdictOf = (row) => badge(row).dataset.verdict;

function select(row) {
  if (!row) return;
  current()?.removeAttribute("aria-current");
  row.ariaCurrent = "true";
  row.scrollIntoView({ block: "nearest" });
}

function mark(row, verdict) {
  const change = Number(verdict !== "") - Number(verdictOf(row) !== "");
  for (const [id, step] of [["#decided", change], ["#pending", -change]]) {
    const counter = document.querySelector(id);
    counter.dataset.count = Number(counter.dataset.count) + step;
    counter.textContent = Number(counter.dataset.count).toLocaleString("en");
  }
  badge(row).dataset.verdict = verdict;
  badge(row).className = `badge ${verdict}`;
  badge(row).textContent = LABELS[verdict];
}

/** With no verdict it saves the note alone. `seen` lets the server notice another's decision. */
function send(row, verdict) {
  const note = row.querySelector("input").value;
  const body = () => ({ ...JSON.parse(row.dataset.case), verdict, note, seen: row.dataset.seen });
  return save("decide", body, ({ decided }) => (row.dataset.seen = decided ?? row.dataset.seen));
}

/** The selection stays where it is, if that case is still there. */
async function refresh(preferNew = false) {
  await settled();
  const selected = current()?.dataset.case;
  const open = new Set(cases().filter((row) => !verdictOf(row)).map((row) => row.dataset.case));
  if (!(await show(location.href, { quietly: true }))) return;
  const returned = preferNew && cases().find((row) => !open.has(row.dataset.case));
  select(returned || cases().find((row) => row.dataset.case === selected));
}

async function decide(verdict) {
  const row = current();
  if (!row || verdictOf(row) === verdict) return;
  const earlier = verdictOf(row);
  report("");
  mark(row, verdict);
  const saved = send(row, verdict);
  // With no case left, none is selected: the next key must not change this verdict.
  row.removeAttribute("aria-current");
  const open = cases().filter((other) => !verdictOf(other));
  const later = (other) => row.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  select(earlier ? row.nextElementSibling : (open.find(later) ?? open[0]));
  if (!(await saved)) {
    if (row.isConnected) mark(row, earlier);
    badge(row).classList.add("reject");
    badge(row).textContent = "not saved";
  } else if (!earlier && !isSaving() && cases().every(verdictOf)) refresh();
}

const actions = {
  accept: () => decide("accept"),
  reject: () => decide("reject"),
  next: () => select(current()?.nextElementSibling ?? (current() ? null : cases()[0])),
  previous: () => select(current()?.previousElementSibling ?? (current() ? null : cases().at(-1))),
  note: () => current()?.querySelector("input").focus(),
  undo: async () => {
    current()?.removeAttribute("aria-current");
    if (await undo()) await refresh(true);
    if (!current()) select(cases().find((row) => !verdictOf(row)));
  },
};
const KEYS = {
  a: "accept", r: "reject", u: "undo", n: "note",
  j: "next", arrowdown: "next", k: "previous", arrowup: "previous",
};

document.addEventListener("keydown", (event) => {
  if (event.target.matches(".case input") && ["Enter", "Escape"].includes(event.key)) event.target.blur();
  const action = KEYS[event.key.toLowerCase()];
  if (!action || isTyping(event) || isModified(event)) return;
  event.preventDefault();
  if (!event.repeat || action === "next" || action === "previous") actions[action]();
});

queue.addEventListener("change", (event) => send(event.target.closest(".case"), ""));

document.addEventListener("click", (event) => {
  select(event.target.closest(".case"));
  actions[event.target.closest("[data-action]")?.dataset.action]?.();
});

document.querySelector("#add").addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = { item: "", ...Object.fromEntries(new FormData(event.target)) };
  report("");
  if (await save("decide", () => ({ ...typed, verdict: "accept" }))) {
    event.target.reset();
    refresh();
  }
});
