import { createRoot } from "react-dom/client";
import "../shell/ui/theme.css";
import { splitHash } from "../shell/state/formats/link";
import { createRouter } from "../shell/state/router";
import { createShell, type Shell } from "../shell/state/shell";
import { ShellContext } from "../shell/ui/context";
import { dropStrayTaps } from "../shell/ui/doubleTap";
import { keepFocusOnStage } from "../shell/ui/focus";
import { listenForKeys } from "../shell/ui/keys";
import { App } from "./App";
import { browserPlatform } from "./browser";
import { mendLanguage } from "./language";
import { entryOf } from "./pages";
import { isOutdated, offerUpdate } from "./update";

const asksToEmbed = (): boolean => new URLSearchParams(splitHash(location.hash).query).get("embed") === "1";
const isEmbedded = asksToEmbed();
// Which storage a page uses is settled as it starts. Inside a frame, a link to another page stays embedded.
addEventListener("popstate", (event) => {
  if (asksToEmbed() === isEmbedded || (isEmbedded && top !== window)) return;
  event.stopImmediatePropagation();
  addEventListener("hashchange", (later) => later.stopImmediatePropagation(), true);
  location.reload();
});

mendLanguage();
listenForKeys();
dropStrayTaps();
// A new build takes away the files that this one has not fetched yet. Without its view a page has stopped, so it
// reloads, which loses nothing. Without its worker it can still be used, so it asks.
addEventListener("vite:preloadError", async () => {
  if (await isOutdated()) location.reload();
});
const shell: Shell = createShell(
  browserPlatform(
    isEmbedded,
    async () => {
      if (await isOutdated()) offerUpdate(shell.notices, () => location.reload());
    },
    (percent) =>
      percent === undefined
        ? shell.notices.dismiss("python")
        : shell.notices.notify({ topic: "python", text: `Loading Python, once: ${percent}%` }),
  ),
);
const router = createRouter(
  shell,
  (route) =>
    entryOf(route)
      ?.load()
      .then((module) => module.default),
  { embed: isEmbedded },
);

const root = document.getElementById("root") as HTMLElement;
keepFocusOnStage(root);
createRoot(root).render(
  <ShellContext value={shell}>
    <App router={router} isEmbedded={isEmbedded} />
  </ShellContext>,
);

addEventListener("beforeunload", (event) => {
  if (Object.keys(shell.library.unsaved.getState()).length > 0) event.preventDefault();
});

// The offline copy is fetched only once the page itself is up.
addEventListener("load", () => {
  if (import.meta.env.DEV || isEmbedded || !("serviceWorker" in navigator)) return;
  import("./offline").then(({ keepOfflineCopy }) => keepOfflineCopy(shell.notices)).catch(() => {});
});
