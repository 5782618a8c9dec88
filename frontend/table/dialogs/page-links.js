/** Links from a dialog to the site's other pages. */

import { html, nothing } from "../../vendor/lit-html.js";
import { isPlayingPerson } from "../actions/games.js";

/** With a person waiting, the game stays open in this tab. */
export const pageTarget = () => (isPlayingPerson() ? "_blank" : nothing);

/** Looks like a menu's `option`. @type {(path: string, label: string, about: string) => unknown} */
export const pageOption = (path, label, about) =>
  html`<a class="button" href=${path} target=${pageTarget()} aria-description=${about}>
    ${label} <small aria-hidden="true">${about}</small>
  </a>`;
