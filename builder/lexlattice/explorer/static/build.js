// Sends dropped files one by one, starts the build, and follows its progress.

import { fetchPage, post, report } from "./live.js";

const form = document.querySelector("#build");
const limits = JSON.parse(form.dataset.limits);
const drop = form.querySelector(".drop");
const told = drop.querySelector("output");
const fields = form.querySelector("fieldset");
const cancel = document.querySelector("#cancel");
const upload = new AbortController();
let files = [];

function choose(named) {
  files = named.filter(([path]) => !path.split("/").at(-1).startsWith("."));
  const bytes = files.reduce((sum, [, file]) => sum + file.size, 0);
  told.textContent = `${files.length} ${files.length === 1 ? "file" : "files"}, ${(bytes / 1e6).toFixed(1)} MB`;
  form.elements.name.value ||= files[0]?.[0].split("/")[0].replace(/\.[^.]*$/, "") ?? "";
  const tooMuch = bytes > limits.bytes || files.length > limits.files;
  report(tooMuch ? "That is past the limit. For more, use lexlattice build in a terminal." : "");
  if (tooMuch) files = [];
}

async function filesOf(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((ok, no) => entry.file(ok, no))]];
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((ok, no) => reader.readEntries(ok, no))).length; ) {
    for (const inner of batch) found.push(...(await filesOf(inner)));
  }
  return found;
}

async function follow() {
  while (document.querySelector("#progress").dataset.state === "running") {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const page = await fetchPage("/build/progress");
    document.querySelector("#progress").replaceWith(page.querySelector("#progress"));
  }
  location.assign("/build");
}

form.querySelector("[type=file]").addEventListener("change", ({ target }) => {
  choose([...target.files].map((file) => [file.name, file]));
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  event.preventDefault();
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesOf(entry) : [[file.name, file]];
  });
  choose((await Promise.all(dropped)).flat());
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!files.length) return report("Choose at least one file.");
  const settings = Object.fromEntries(new FormData(form));
  report("");
  [fields.disabled, cancel.hidden] = [true, false];
  try {
    await post("/build/begin", settings);
    for (const [sent, [name, body]] of files.entries()) {
      told.textContent = `Sending ${sent + 1} of ${files.length}…`;
      const request = { method: "POST", body: body.slice(), signal: upload.signal };
      await fetchPage(`/build/file?${new URLSearchParams({ name })}`, request);
    }
    await post("/build/start", settings);
    location.assign("/build");
  } catch (error) {
    if (error.name !== "AbortError") report(error.message);
    [fields.disabled, cancel.hidden] = [false, true];
  }
});

cancel.addEventListener("click", async () => {
  upload.abort();
  await post("/build/cancel", {});
  location.assign("/build");
});

if (fields.disabled) follow().catch((error) => report(error.message));
