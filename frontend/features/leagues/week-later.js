/**
 * The same time on this device's clock, even if summer time begins or ends in between.
 * @param {number} at seconds since 1970
 */
export function weekLater(at) {
  const date = new Date(at * 1000);
  return date.setDate(date.getDate() + 7) / 1000;
}
