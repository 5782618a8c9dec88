/**
 * Makes a modal dialog of the map in templates/site-map.html, with an entry in the history so that
 * Back closes it. It imports nothing, since the static copy's pages have it too.
 */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#map"));
const title = /** @type {HTMLElement} */ (dialog.querySelector("h2"));

/** Whether the history's current entry is the map's. The page's own script may replace its state. */
let hasEntry = false;

/** With scripts, a link that only opens or closes the map is a button. @param {string} selector */
function asButton(selector) {
  const link = /** @type {HTMLElement} */ (document.querySelector(selector));
  const button = document.createElement("button");
  for (const { name, value } of link.attributes)
    if (name !== "href") button.setAttribute(name, value);
  button.append(...link.childNodes);
  link.replaceWith(button);
  return button;
}

function show() {
  hasEntry = true;
  dialog.showModal();
  title.focus();
}

function open() {
  if (!hasEntry) history.pushState({ ...history.state, isMapOpen: true }, "");
  show();
}

/** The page's own listeners have no need to hear that the map has come or gone. @param {PopStateEvent} event */
function followHistory(event) {
  if (!hasEntry && !event.state?.isMapOpen) return;
  event.stopImmediatePropagation();
  if (!hasEntry) return show();
  hasEntry = false;
  dialog.close();
}

/** The next page takes over the map's entry, so Back from there finds the map closed. @param {MouseEvent} click */
function followLink(click) {
  const link = /** @type {Element} */ (click.target).closest("a");
  if (!link || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  click.preventDefault();
  if (link.href !== location.href) {
    hasEntry = false;
    location.replace(link.href);
  }
  dialog.close();
}

function start() {
  // A link that was followed before this script came has made the map the page's target.
  const wasTarget = location.hash === "#map";
  if (wasTarget) history.replaceState(history.state, "", location.pathname + location.search);
  dialog.removeAttribute("id");

  const play = asButton(".site-header .play");
  play.setAttribute("aria-haspopup", "dialog");
  play.addEventListener("click", open);
  asButton(".map-dialog .round").addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", (click) =>
    click.target === dialog ? dialog.close() : followLink(click),
  );
  dialog.addEventListener("close", () => hasEntry && !dialog.open && history.back());
  addEventListener("popstate", followHistory, { capture: true });
  if (wasTarget || history.state?.isMapOpen) show();
}

// A browser with no dialogs keeps the plain links.
if (window.HTMLDialogElement) start();
