// Updates a page in place. The server renders every view at its own address, so an update is
// a fetch of that address and a swap of the elements marked data-region.

let pending;

export function report(message) {
  const notice = document.querySelector("#notice");
  notice.textContent = message;
  notice.hidden = !message;
}

/** The document, JSON or file at an address. Throws the server's explanation if it refuses. */
export async function fetchPage(address, options) {
  const response = await fetch(address, options).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The explorer is not running.");
  });
  if (response.ok && response.headers.get("content-type") === "application/json") {
    return response.status === 204 ? {} : response.json();
  }
  if (response.ok && response.headers.has("content-disposition")) return response.blob();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (response.ok) return page;
  const explanation = (page.querySelector(".problem") ?? page.body).textContent;
  throw Object.assign(new Error(explanation), { status: response.status });
}

export function post(address, body) {
  const headers = { "Content-Type": "application/json" };
  return fetchPage(address, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Swaps the named regions, or all of them. Resolves to whether it did. */
export async function show(address, { regions, remember = false, quietly = false } = {}) {
  pending?.abort();
  const request = (pending = new AbortController());
  document.body.setAttribute("aria-busy", "true");
  try {
    const page = await fetchPage(address, { signal: request.signal });
    for (const region of document.querySelectorAll("[data-region]")) {
      const name = region.dataset.region;
      if (regions && !regions.includes(name)) continue;
      region.replaceChildren(...page.querySelector(`[data-region="${name}"]`).childNodes);
    }
    history[remember ? "pushState" : "replaceState"](null, "", address);
    if (!quietly) report("");
    return true;
  } catch (error) {
    if (error.name !== "AbortError") report(error.message);
    return false;
  } finally {
    if (pending === request) document.body.removeAttribute("aria-busy");
  }
}

export function addressOf(form) {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  return `${location.pathname}?${new URLSearchParams(filled)}`;
}

/** Scrolls a list, and not the page, to its current item. */
export function reveal(list) {
  const item = list.querySelector("[aria-current]")?.getBoundingClientRect();
  const frame = list.getBoundingClientRect();
  if (item?.bottom > frame.bottom) list.scrollTop = item.top - frame.top - frame.height / 3;
  if (item?.right > frame.right) list.scrollLeft = item.left - frame.left - frame.width / 4;
}

export const isTyping = (event) => event.target.matches("input, textarea, select");
export const isModified = (event) => event.ctrlKey || event.metaKey || event.altKey;
