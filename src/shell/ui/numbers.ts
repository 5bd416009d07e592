/** A number as people type it: `1,5` where fractions are allowed, and `20,000`, `20.000` or `20 000` where they are not. */
export function readNumber(text: string, allowsFractions: boolean): number | undefined {
  const typed = text.normalize("NFKC").trim();
  const digits = allowsFractions ? typed.replace(",", ".") : typed.replace(/(?<=\d)[,.'’ _](?=\d{3}(?!\d))/g, "");
  return (allowsFractions ? /^(\d+\.?|\d*\.\d{1,4})$/ : /^\d+$/).test(digits) ? Number(digits) : undefined;
}
