/** The dialogs that the first hand doesn't need. Open them through on-demand.js. */

export { openChallenge } from "../../features/challenges/menu-hooks.js";
export { openClub } from "./club.js";
export { openHosting } from "./host-table.js";
export { openJoining } from "../../features/lobby/join-private.js";
export { openLearn } from "./learn.js";
export { openInvitation } from "./links.js";
export { openPlayMenu } from "./play-menu.js";
export { openSettings } from "./settings.js";
