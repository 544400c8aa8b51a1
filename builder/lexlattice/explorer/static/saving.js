// Decisions are sent one at a time, in order. One that meets a busy database waits its turn.

import { post, report } from "./live.js";

const BUSY = 503;
const dataset = new URLSearchParams(location.search).get("dataset");
const STEPS = `steps of ${dataset}`;
let last = Promise.resolve();
let unsaved = 0;
let refused = 0;

function tell(waiting = false) {
  const status = document.querySelector("#saving");
  if (waiting) status.textContent = "Waiting for a command that is writing. Keep this page open.";
  else if (unsaved) status.textContent = "Saving…";
  else if (refused) status.textContent = `${refused} ${refused === 1 ? "decision was" : "decisions were"} not saved.`;
  else status.textContent = "All decisions are saved.";
}

/** This tab's own steps, which alone it may undo. They outlast a move to another page. */
const steps = () => JSON.parse(sessionStorage.getItem(STEPS) ?? "[]");
const keep = (kept) => sessionStorage.setItem(STEPS, JSON.stringify(kept));

async function patiently(action, body) {
  for (;;) {
    try {
      return await post(`/review/${action}?${new URLSearchParams({ dataset })}`, body);
    } catch (error) {
      if (error.status !== BUSY || !/is held by|is writing to/.test(error.message)) throw error;
      tell(true);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/** Resolves to what `work` gives, or to null if it was refused. */
function inTurn(work) {
  unsaved += 1;
  tell();
  last = last.then(work).catch((error) => {
    refused += 1;
    report(error.message);
    return null;
  }).finally(() => {
    unsaved -= 1;
    tell();
  });
  return last;
}

/** `body` is called when its turn comes, so it sees what the earlier ones left. */
export const save = (action, body, saved = () => {}) => inTurn(async () => {
  const answer = await patiently(action, body());
  if (answer.decided) keep([...steps(), answer.decided]);
  saved(answer);
  return answer;
});

export const undo = () => inTurn(async () => {
  const kept = steps();
  const decided = kept.pop();
  if (!decided) return report("Nothing was decided in this tab. Change an older verdict in the list of those decided.");
  await patiently("undo", { decided }).finally(() => keep(kept));
  return true;
});

export const settled = () => last;
export const isSaving = () => unsaved > 0;

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
