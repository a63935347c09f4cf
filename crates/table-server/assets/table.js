// Keeps the page up to date. The server renders and escapes everything; this only moves its elements into place.

/**
 * @param {string} id
 * @param {Document} page
 * @returns {HTMLElement}
 */
function part(id, page = document) {
  return /** @type {HTMLElement} */ (page.getElementById(id));
}

const slider = /** @type {HTMLInputElement} */ (part("moment"));
const trouble = part("trouble");

/**
 * Each part as the server sent it, before anyone opened or typed in it.
 * @type {WeakMap<Element, string>}
 */
const sent = new WeakMap();
for (const child of document.querySelectorAll("[data-live] > *")) sent.set(child, child.outerHTML);

let following = slider.value === slider.max;
let stale = false;
let fetching = false;

/**
 * Gives a region the children of its newer self. Those that did not change are left alone.
 * @param {Element} region
 * @param {Element} newer
 * @returns {void}
 */
function update(region, newer) {
  const wanted = [...newer.children];
  const markup = new Map(wanted.map((child) => [child.id, child.outerHTML]));
  for (const child of [...region.children]) {
    if (sent.get(child) !== markup.get(child.id)) child.remove();
  }
  wanted.forEach((child, place) => {
    const present = region.children.item(place);
    if (present?.id === child.id) return;
    sent.set(child, child.outerHTML);
    region.insertBefore(child, present);
  });
  while (region.children.length > wanted.length) region.lastElementChild?.remove();
}

/**
 * @param {Document} page
 * @returns {void}
 */
function show(page) {
  const focused = document.activeElement?.id;
  const opened = [...document.querySelectorAll("details[open]")].map((details) => details.id);
  for (const region of document.querySelectorAll("[data-live]")) update(region, part(region.id, page));
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });

  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  slider.max = /** @type {HTMLInputElement} */ (part("moment", page)).max;
  if (following) slider.value = slider.max;
}

/**
 * The body of the answer, or null once the trouble has been shown.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<string | null>}
 */
async function request(path, options) {
  try {
    const response = await fetch(path, options);
    const text = await response.text();
    trouble.textContent = response.ok ? "" : text;
    return response.ok ? text : null;
  } catch {
    showOffline();
    return null;
  }
}

/** @returns {void} */
function showOffline() {
  trouble.textContent = trouble.dataset.offline ?? "";
}

/**
 * One request at a time, so that a dragged slider neither floods the server nor shows an overtaken moment.
 * @returns {Promise<void>}
 */
async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale) {
    stale = false;
    const html = await request(following ? "/" : `/?at=${slider.value}`);
    if (html !== null) show(new DOMParser().parseFromString(html, "text/html"));
  }
  fetching = false;
}

/**
 * @param {number} entry
 * @returns {void}
 */
function goTo(entry) {
  slider.valueAsNumber = entry;
  following = slider.value === slider.max;
  refresh();
}

/**
 * @param {HTMLFormElement} form
 * @param {unknown} answer
 * @returns {void}
 */
function send(form, answer) {
  const body = JSON.stringify({ id: Number(form.dataset.question), answer });
  request("/answer", { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

/** @type {EventSource | undefined} */
let changes;

/**
 * A hidden tab lets go of its stream: a browser gives all tabs together only six connections to one server.
 * @returns {void}
 */
function listen() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("/changes");
  changes.onmessage = refresh;
  changes.onerror = showOffline;
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.id === "earlier") goTo(slider.valueAsNumber - 1);
  if (target.id === "later") goTo(slider.valueAsNumber + 1);
  if (target.id === "now") goTo(Number(slider.max));
  if (target.form && target.type === "button") send(target.form, target.value);
});
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  send(form, new FormData(form).get("reply"));
});
document.addEventListener("visibilitychange", listen);
listen();

export {};
