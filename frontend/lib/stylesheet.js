/** Styles that a first visit has no use for. */

/** Settles once the sheet applies, or has failed to load. @param {string} path in frontend/ */
export function addStylesheet(path) {
  const first = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=stylesheet]"));
  const href = new URL(`../${path}`, first.href);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}
