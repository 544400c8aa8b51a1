// The review queue. A verdict shows at once and is saved in order; one that fails is taken back.

import { fetchPage, isModified, isTyping, report, show } from "./live.js";

const queue = document.querySelector("#queue");
const LABELS = { accept: "accepted", reject: "rejected", "": "" };
const done = [];
let saving = Promise.resolve();
let unsaved = 0;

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

/** Resolves to whether the server took it. */
function send(action, body) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const count = (step) => {
    unsaved += step;
    document.querySelector("#saving").textContent = unsaved ? "Saving…" : "All decisions are saved.";
  };
  count(1);
  saving = saving
    .then(() => fetchPage(`/review/${action}${location.search}`, request))
    .then(() => true, (error) => report(error.message) ?? false)
    .finally(() => count(-1));
  return saving;
}

async function setVerdict(row, verdict) {
  const earlier = verdictOf(row);
  const pair = JSON.parse(row.dataset.pair);
  const note = row.querySelector("input").value;
  mark(row, verdict);
  const saved = await (verdict ? send("decide", { ...pair, verdict, note }) : send("undo", pair));
  if (!saved && row.isConnected) mark(row, earlier);
  return saved;
}

async function refresh() {
  await saving;
  if (await show(location.href)) done.length = 0;
}

async function decide(verdict) {
  const row = current();
  if (!row || verdictOf(row) === verdict) return;
  const step = { row, earlier: verdictOf(row) };
  done.push(step);
  report("");
  const saved = setVerdict(row, verdict);
  const open = cases().filter((other) => !verdictOf(other));
  select(row.nextElementSibling ?? open[0]);
  if (!(await saved)) {
    if (done.includes(step)) done.splice(done.indexOf(step), 1);
    select(row);
  } else if (!step.earlier && !unsaved && cases().every(verdictOf)) refresh();
}

/** The last verdict given here; or else the selected one; or else the latest in the store. */
async function undo() {
  const last = done.pop();
  if (last) {
    select(last.row);
    setVerdict(last.row, last.earlier);
  } else if (current() && verdictOf(current())) setVerdict(current(), "");
  else if (await send("undo", {})) refresh();
}

const actions = {
  accept: () => decide("accept"),
  reject: () => decide("reject"),
  next: () => select(current()?.nextElementSibling),
  previous: () => select(current()?.previousElementSibling),
  note: () => current()?.querySelector("input").focus(),
  undo,
};
const KEYS = {
  a: "accept", r: "reject", u: "undo", n: "note",
  j: "next", arrowdown: "next", k: "previous", arrowup: "previous",
};

document.addEventListener("keydown", (event) => {
  if (event.target.matches(".case input") && ["Enter", "Escape"].includes(event.key)) {
    const row = event.target.closest(".case");
    if (verdictOf(row)) setVerdict(row, verdictOf(row));
    event.target.blur();
  }
  const action = KEYS[event.key.toLowerCase()];
  if (!action || isTyping(event) || isModified(event)) return;
  event.preventDefault();
  if (!event.repeat || action === "next" || action === "previous") actions[action]();
});

document.addEventListener("click", (event) => {
  select(event.target.closest(".case"));
  actions[event.target.closest("[data-action]")?.dataset.action]?.();
});

document.querySelector("#add").addEventListener("submit", async (event) => {
  event.preventDefault();
  const pair = Object.fromEntries(new FormData(event.target));
  if (await send("decide", { ...pair, verdict: "accept" })) {
    event.target.reset();
    refresh();
  }
});

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
