import { hasAnything, readBelongings } from "./belongings.js";

/** @type {import("../../hooks.js").TableHooks} */
export default { hasBelongings: () => readBelongings().then(hasAnything) };
