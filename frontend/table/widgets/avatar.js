/** A player's picture, and the label of a guest. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { letters } from "../../lib/names.js";
import { hankFace } from "./hank-face.js";

/** @import { Seated } from "../../net/types.js" */
/** @import { Mood } from "./hank-face.js" */

/** @type {(player: Seated, mood: Mood) => unknown} */
export const avatar = ({ kind, name }, mood) =>
  kind === "bot"
    ? hankFace(mood)
    : html`<span class="avatar" aria-hidden="true" translate="no">${letters(name)[0]}</span>`;

/** So that a guest can't pass for the account of the same name. @param {string} kind */
export const guestLabel = (kind) =>
  kind === "guest" ? html` <small class="guest">${_("guest")}</small>` : "";
