/** Some entries of the site's map are only for some players. */

/**
 * @param {string | undefined} condition an entry's `shown_if`
 * @param {Api.Site} site
 */
export const holds = (condition, site) =>
  !condition ||
  Boolean(condition === "is_guest" ? site.player?.kind === "guest" : Reflect.get(site, condition));
