import { hasAnything, readBelongings } from "./belongings.js";

/** @type {Hooks.Table} */
export default { hasBelongings: () => readBelongings().then(hasAnything) };
