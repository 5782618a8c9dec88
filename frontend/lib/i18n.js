/**
 * gettext for the browser. Every text that a player reads goes through one of these functions,
 * whole and as a literal, with {placeholders} for what varies.
 */

/** @typedef {Record<string, string | number>} Values */
/** @typedef {Record<string, string | Record<string, string>>} Catalog */

/** The page's language. */
export const LANGUAGE = document.documentElement.lang;

/** For `Intl`: the page's language in the reader's region, such as "es-MX", if the browser has one. */
export const LOCALE =
  [...navigator.languages, new Intl.NumberFormat().resolvedOptions().locale]
    .map((tag) => tag.match(/^([a-z]+)(?:-[a-z]{4})?-([a-z]{2}|\d{3})(?:-|$)/i)?.slice(1, 3))
    .find((parts) => parts?.[0] === LANGUAGE)
    ?.join("-") ?? LANGUAGE;

/** Told to the server, so that a figure in one of its sentences looks like the page's own. */
export const WANTED_TAGS = [...new Set([LANGUAGE, LOCALE])];

const PLACEHOLDER = /\{(\w+)\}/g;
const TAG_OR_PLACEHOLDER = /<(\w+)>(.*?)<\/\1>|\{(\w+)\}/gs;
// The plural form must suit the number as it is written, so both round alike.
const ROUNDING = { maximumFractionDigits: 1 };
const numbers = new Intl.NumberFormat(LOCALE, ROUNDING);
const plurals = new Intl.PluralRules(LANGUAGE, ROUNDING);

/** @type {Map<string, Catalog[string]>} */
let catalog = new Map();

/** Called before any other script runs, unless the page is in English. @param {Catalog} texts */
export function install(texts) {
  catalog = new Map(Object.entries(texts));
}

/** @type {(key: string, english: string, category?: string) => string} */
function lookUp(key, english, category = "one") {
  const found = catalog.get(key) ?? english;
  return typeof found === "string" ? found : (found[category] ?? found.other);
}

/** @type {(template: string, values: Values) => string} */
const fill = (template, values) =>
  template.replace(PLACEHOLDER, (_match, name) => String(values[name]));

/** @type {(msgid: string, values?: Values) => string} */
export const _ = (msgid, values = {}) => fill(lookUp(msgid, msgid), values);

/**
 * For English words that have more than one meaning.
 * @type {(context: string, msgid: string, values?: Values) => string}
 */
export const pgettext = (context, msgid, values = {}) =>
  fill(lookUp(`${context}\x04${msgid}`, msgid), values);

/**
 * A text whose form depends on a number, which it names as {count}.
 * @type {(singular: string, plural: string, count: number, values?: Values) => string}
 */
export function ngettext(singular, plural, count, values = {}) {
  const category = plurals.select(count);
  const template = lookUp(singular, category === "one" ? singular : plural, category);
  return fill(template, { count: numbers.format(count), ...values });
}

/**
 * A sentence with elements in it, as parts for lit-html. A placeholder's value may be a template,
 * and `<link>these words</link>` are passed to the function `values.link`. Values are never parsed.
 * @type {(msgid: string, values: Record<string, unknown>) => unknown[]}
 */
export const markup = (msgid, values) => split(lookUp(msgid, msgid), values);

/** @type {(template: string, values: Record<string, any>) => unknown[]} */
function split(template, values) {
  const parts = [];
  let end = 0;
  for (const match of template.matchAll(TAG_OR_PLACEHOLDER)) {
    const [whole, tag, inside, name] = match;
    const part = tag ? values[tag](split(inside, values)) : values[name];
    parts.push(template.slice(end, match.index), part);
    end = match.index + whole.length;
  }
  return [...parts, template.slice(end)];
}

const whole = new Intl.NumberFormat(LOCALE, { style: "percent" });
const exact = new Intl.NumberFormat(LOCALE, {
  style: "percent",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** "52%" @param {number} share from 0 to 1 */
export const percent = (share) => whole.format(share);

/** "52.4%" or "−1.2%" @param {number} share from −1 to 1 */
export const exactPercent = (share) => exact.format(share).replace("-", "−");
