import { createRoot } from "react-dom/client";
import "../shell/ui/theme.css";
import { App } from "./App";
import { mendLanguage } from "./language";

mendLanguage();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);

// The offline copy is fetched only once the page itself is up.
addEventListener("load", () => {
  if ("serviceWorker" in navigator) import("./offline").catch(() => {});
});
