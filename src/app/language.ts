/** Under a POSIX locale a browser may name its language `C` or `en-US@posix`, at which uPlot throws as it loads. */
export function mendLanguage(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, "language", { value: "en" });
  }
}
