/** As `AbortSignal.timeout`, which Safari 15 lacks. @param {number} ms */
export function abortAfter(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
