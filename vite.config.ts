import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import type { UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

const page: UserConfig = {
  // Relative addresses let the page live under any path.
  base: "./",
  plugins: [
    react(),
    {
      // Some sites show a preview's picture only if its address is whole, which only the publisher knows.
      name: "site-url",
      transformIndexHtml: { order: "pre", handler: (html) => html.replace("%SITE_URL%", process.env.SITE_URL ?? "/") },
    },
    {
      // `plyground serve` sends these to any client that takes them.
      name: "gzip",
      writeBundle({ dir = "" }, bundle) {
        for (const name of Object.keys(bundle).filter((each) => /^assets\/.*\.(js|css|wasm)$/.test(each))) {
          writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
        }
      },
    },
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        globIgnores: ["**/pythonGrammar-*"],
        clientsClaim: true,
        navigateFallback: null,
        // Only those who open the puzzle fetch its tables. Offline without them, the solver builds slower ones.
        runtimeCaching: [
          {
            urlPattern: /\.tables$/,
            handler: "CacheFirst",
            options: { cacheName: "tables", expiration: { maxEntries: 2 } },
          },
          // Likewise for Python's grammar. Its interpreter is kept by the workers that fetch it.
          {
            urlPattern: /\/pythonGrammar-[^/]*$/,
            handler: "CacheFirst",
            options: { cacheName: "grammar", expiration: { maxEntries: 1 } },
          },
        ],
      },
      manifest: {
        name: "plyground",
        short_name: "plyground",
        description: "A playground for game search.",
        theme_color: "#1f62c4",
        background_color: "#f2f1ee",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png" },
        ],
      },
    }),
  ],
  worker: { format: "es" },
  build: {
    outDir: "dist/web",
    // The first of each to have popovers, which the header uses. The README states them.
    target: ["chrome114", "edge114", "firefox125", "safari17", "ios17"],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
  },
};

const command: UserConfig = {
  publicDir: false,
  build: {
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: {
      input: {
        plyground: "src/cli/plyground.ts",
        refereeThread: "src/cli/league/refereeThread.ts",
        markerThread: "src/cli/check/markerThread.ts",
        analystThread: "src/cli/analyse/analystThread.ts",
        pilotThread: "src/cli/serve/bots/pilotThread.ts",
      },
      // All in one folder, so that any chunk finds the threads and the page by the same relative path.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
};

/** All of one command in one file, which src/cli/bin.cjs runs as a script. */
const script = (name: string): UserConfig => ({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: "dist/cli",
    emptyOutDir: false,
    target: "node20",
    minify: true,
    rolldownOptions: {
      input: `src/cli/${name}/main.ts`,
      output: { format: "cjs", entryFileNames: `${name}.cjs`, codeSplitting: false },
    },
  },
});

/** The package's entry points, which need no other package and run anywhere. */
const library: UserConfig = {
  publicDir: false,
  build: {
    outDir: "dist/library",
    target: "es2023",
    minify: false,
    lib: {
      entry: Object.values<string>(JSON.parse(readFileSync("package.json", "utf8")).exports)
        .filter((path) => path.endsWith(".js"))
        .map((path) => path.replace("./dist", "src").replace(/js$/, "ts")),
      formats: ["es"],
    },
  },
};

const MODES: Record<string, UserConfig> = { solve: script("solve"), maze: script("maze"), library };

/** This only ends a test or a hook that hangs, and must leave room for two slow cores that the browser tests share. */
const HANG_MS = 180_000;

export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(MODES[mode] ?? (isSsrBuild ? command : page)),
  test: { include: ["test/**/*.test.ts"], testTimeout: HANG_MS, hookTimeout: HANG_MS, maxWorkers: "100%" },
}));
