import { isolate } from "../../lib/names.js";

/** @type {Hooks.Menus} */
export default {
  gameLabel: ({ event }) => event && isolate(event.name),
};
