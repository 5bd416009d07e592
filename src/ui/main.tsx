import { createRoot } from "react-dom/client";
import "./theme.css";
import { App } from "./app/App";
import { mendLanguage } from "./app/language";

mendLanguage();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);

// The offline copy is fetched only once the page itself is up.
addEventListener("load", () => {
  if ("serviceWorker" in navigator) import("./app/offline").catch(() => {});
});
