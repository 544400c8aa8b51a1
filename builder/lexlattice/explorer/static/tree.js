// The taxonomy tree: branches load when first opened, and a term shows its evidence beside it.

import { fetchPage, isModified, report, reveal, show } from "./live.js";

const tree = document.querySelector(".tree") ?? document.createElement("div"); // a terminology has none

async function load(branch) {
  const address = branch.dataset.branch;
  if (!address) return;
  delete branch.dataset.branch;
  try {
    branch.append((await fetchPage(address)).querySelector("ul"));
  } catch (error) {
    branch.dataset.branch = address;
    report(error.message);
  }
}

tree.addEventListener("toggle", (event) => load(event.target), { capture: true });

tree.addEventListener("click", (event) => {
  const term = event.target.closest("a.term");
  if (!term || isModified(event)) return;
  event.preventDefault();
  tree.querySelector("[aria-current]")?.removeAttribute("aria-current");
  term.ariaCurrent = "true";
  if (term.parentElement.matches("summary")) term.closest("details").open = true;
  show(term.href, { regions: ["term", "as-of"], remember: true });
});

document.addEventListener("click", (event) => {
  const node = event.target.closest(".neighbourhood .node");
  if (node) location.assign(JSON.parse(node.closest("[data-targets]").dataset.targets)[node.id.slice(1)]);
});

reveal(tree);
