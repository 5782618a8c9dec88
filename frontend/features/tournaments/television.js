/** The view for a television: larger, with no controls, and turning its own pages. */

import { _ } from "../../lib/i18n.js";
import { button } from "../../lib/html.js";
import { update } from "./state.js";

const PAGE_MS = 10_000;
// So that a row that was cut at the bottom is whole on the next page.
const PAGE_SHARE = 0.85;

const root = document.documentElement;
const isOn = () => root.classList.contains("television");

export const televisionButton = () =>
  button(isOn() ? _("Leave TV view") : _("TV view"), toggle, { kind: "television-button" });

function toggle() {
  const turnedOn = root.classList.toggle("television");
  history.replaceState(null, "", turnedOn ? "?tv" : location.pathname);
  // The view is of use without the full screen, which a browser may refuse.
  /* eslint-disable floor/no-newer-api -- it may be absent */
  if (turnedOn) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  /* eslint-enable floor/no-newer-api */
  update();
}

function turnPage() {
  const isAtEnd = scrollY + innerHeight >= root.scrollHeight - 1;
  if (isOn()) scrollTo(0, isAtEnd ? 0 : scrollY + PAGE_SHARE * innerHeight);
}

root.classList.toggle("television", new URLSearchParams(location.search).has("tv"));
setInterval(turnPage, PAGE_MS);
