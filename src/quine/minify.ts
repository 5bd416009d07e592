import { minify } from "terser";
import { transformWithOxc } from "vite";

/** The typed program as one short line of JavaScript with no template literals. */
export async function minifyProgram(typescript: string): Promise<string> {
  const { code: javascript } = await transformWithOxc(typescript, "program.ts");
  // With `let` throughout, neighbouring declarations merge.
  const script = javascript.replace(/^export \{\s*\};?$/m, "").replace(/\bconst\b/g, "let");
  const { code = "" } = await minify(script, {
    ecma: 2020,
    toplevel: true,
    compress: { passes: 3, unsafe: true, unsafe_arrows: true, booleans_as_integers: true },
    mangle: { reserved: ["q", "t"], properties: { regex: /^(out|shown|colour|body|turns)$/, builtins: true } },
    format: { ascii_only: true, wrap_func_args: false },
  });
  // The program compares only like with like, so the shorter operators mean the same. Its backticks are all in strings.
  return code.replace(/([=!])==/g, "$1=").replaceAll("`", "\\x60");
}
