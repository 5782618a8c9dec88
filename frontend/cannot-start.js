/**
 * Shows a sentence in place of a page that this browser can't run, or whose scripts didn't arrive.
 * It runs before the modules, in any browser, so it is ES5.
 */

(function () {
  /** @param {string} id of a paragraph in templates/cannot-start.html */
  function show(id) {
    if (document.body.hasAttribute("data-cannot-start")) return;
    document.body.setAttribute("data-cannot-start", "");
    /** @type {HTMLElement} */ (document.getElementById(id)).removeAttribute("hidden");
  }

  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) show("not-loaded");
  }

  // These came with Safari 15.4, and with the syntax that the modules use.
  var needed = [window.HTMLDialogElement, window.structuredClone, Object.hasOwn, [].findLast];
  if (!needed.every(Boolean)) show("too-old");
  window.addEventListener("error", onError, true);
})();
