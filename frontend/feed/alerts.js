import { formatTime } from "../lib/time.js";

/** With when it happened. @param {Api.Alert} alert */
export const alertText = ({ text, at }) => (at === null ? text : `${text} (${formatTime(at)})`);
