/** A spreadsheet goes by the device's region, whatever language the site is read in. */
export function csvSeparator() {
  const numbers = new Intl.NumberFormat();
  // Switzerland and Liechtenstein have a decimal point, and semicolons all the same.
  const isException = /-(CH|LI)\b/.test(numbers.resolvedOptions().locale);
  return numbers.format(0.5).includes(",") || isException ? "semicolon" : "comma";
}
