// Making a release, which downloads its file, and handing back an edited file.

import { fetchPage, post, report, show } from "./live.js";

const dataset = new URLSearchParams(location.search).get("dataset");
const failed = (error) => report(error.message);

async function release(form) {
  const settings = Object.fromEntries(new FormData(form));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await post(`/releases/make?${new URLSearchParams({ dataset })}`, settings));
  link.download = `${dataset}-${settings.version}.owl`;
  link.click();
  await show(location.href);
}

async function readBack(file) {
  const told = document.querySelector("#told");
  told.textContent = "Reading…";
  const address = `/releases/read?${new URLSearchParams({ dataset, file: file.name })}`;
  const answer = await fetchPage(address, { method: "POST", body: file.slice() }).finally(() => (told.textContent = ""));
  told.textContent = answer.told;
  await show(location.href);
}

document.querySelector("#release").addEventListener("submit", (event) => {
  event.preventDefault();
  release(event.target).catch(failed);
});
document.querySelector("#edited").addEventListener("change", ({ target }) => {
  if (target.files[0]) readBack(target.files[0]).catch(failed).finally(() => (target.value = ""));
});
