/** Conditional CSS classes. */

/** The classes that are on. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
