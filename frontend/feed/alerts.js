import { LOCALE } from "../lib/i18n.js";

/** With when it happened, by this device's time zone. @param {Api.Alert} alert */
export function alertText({ text, at }) {
  if (at === null) return text;
  const when = new Date(at * 1000).toLocaleString(LOCALE, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `${text} (${when})`;
}
