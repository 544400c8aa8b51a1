// A diagram that grows where it is clicked. Graphviz lays out each state on the server.

import { show } from "./live.js";
import { Viewport } from "./viewport.js";

const LEGIBLE_SCALE = 1.1;
const MOTION = { duration: 320, easing: "ease-in-out" };

const canvas = document.querySelector(".canvas");
const viewport = new Viewport(canvas);
let nodes;

function adopt() {
  viewport.adopt();
  const ids = JSON.parse(canvas.querySelector("[data-ids]").dataset.ids);
  nodes = new Map(ids.map((id, number) => [id, canvas.querySelector(`#n${number}`)]));
  for (const [id, node] of nodes) {
    node.dataset.id = id;
    node.tabIndex = 0;
    node.role = "button";
  }
}

async function expand(id) {
  const address = new URL(canvas.querySelector("[data-address]").dataset.address, location);
  address.searchParams.append("open", id);
  const before = new Map([...nodes].map(([id, node]) => [id, viewport.centreOf(node)]));
  const hadFocus = nodes.get(id).matches(":focus-visible");
  if (!(await show(address, { remember: true }))) return;
  adopt();
  viewport.bring(nodes.get(id), before.get(id));
  viewport.settle();
  viewport.include([...nodes].filter(([other]) => other === id || !before.has(other)).map(([, node]) => node));
  if (hadFocus) nodes.get(id).focus({ preventScroll: true });
  if (!matchMedia("(prefers-reduced-motion)").matches) animate(before, before.get(id));
}

/** Old nodes slide from where they were, and new ones come out of the one clicked. */
function animate(before, origin) {
  const moves = [...nodes].map(([id, node]) => [node, before.get(id), viewport.centreOf(node)]);
  for (const [node, old, now] of moves) {
    const from = old ?? origin;
    const [dx, dy] = [from.x - now.x, from.y - now.y].map((d) => d / viewport.scale);
    node.animate({ translate: [`${dx}px ${dy}px`, "0 0"], opacity: [old ? 1 : 0, 1] }, MOTION);
  }
  for (const edge of canvas.querySelectorAll(".edge")) {
    edge.animate({ opacity: [0, 0, 1] }, { duration: MOTION.duration * 1.5 });
  }
}

function lightEdgesOf(event) {
  const node = event.target.closest(".node");
  for (const edge of canvas.querySelectorAll(".edge")) {
    edge.classList.toggle("lit", edge.id.split("-").includes(node?.id));
  }
}

canvas.addEventListener("click", (event) => {
  const node = event.target.closest(".node");
  if (node && !viewport.dragged) expand(node.dataset.id);
});
canvas.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".node")) expand(event.target.dataset.id);
});
canvas.addEventListener("pointerover", lightEdgesOf);
canvas.addEventListener("focusin", (event) => {
  lightEdgesOf(event);
  if (event.target.matches(":focus-visible")) viewport.include([event.target]);
});
document.querySelector("#zoom-in").addEventListener("click", () => viewport.zoom(1.3));
document.querySelector("#zoom-out").addEventListener("click", () => viewport.zoom(1 / 1.3));
document.querySelector("#fit").addEventListener("click", () => viewport.fit());

adopt();
const focused = canvas.querySelector(".focused");
viewport.fit(LEGIBLE_SCALE);
if (focused) viewport.bring(focused, viewport.middle);
viewport.settle();
