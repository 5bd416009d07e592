import { registerSW } from "virtual:pwa-register";
import { notify } from "../shell/state/notices";

const UPDATED = "A new version of plyground is ready.";
let hasAsked = false;

const update = registerSW({
  onNeedRefresh() {
    const run = (): void => {
      hasAsked = true;
      void update();
    };
    notify({ topic: "update", text: UPDATED, action: { label: "Update now", run } });
  },
  // Another tab may have taken the update. This one may be in mid-game, so it reloads only when its user says so.
  onNeedReload() {
    if (hasAsked) location.reload();
    else notify({ topic: "update", text: UPDATED, action: { label: "Update now", run: () => location.reload() } });
  },
});
