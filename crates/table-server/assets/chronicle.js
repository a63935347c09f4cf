// A long chronicle keeps its later parts as text until they are opened.

/**
 * @param {HTMLDetailsElement} part
 * @returns {void}
 */
function unfold(part) {
  const folded = part.querySelector("noscript");
  // This is the template's own markup, in which every word from the campaign is already escaped.
  if (folded) folded.outerHTML = folded.textContent ?? "";
}

/**
 * Opens the part that holds the entry in the address.
 * @returns {void}
 */
function reveal() {
  const entry = Number(/^#e(\d+)$/.exec(location.hash)?.[1]);
  const part = parts.find((part) => entry <= Number(part.dataset.last));
  if (!part) return;
  unfold(part);
  part.open = true;
  document.getElementById(`e${entry}`)?.scrollIntoView();
}

const parts = [...document.querySelectorAll("details")];
for (const part of parts) part.addEventListener("toggle", () => unfold(part));
addEventListener("hashchange", reveal);
reveal();

export {};
