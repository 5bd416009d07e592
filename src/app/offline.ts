import { registerSW } from "virtual:pwa-register";
import type { Notices } from "../shell/state/notices";

export function keepOfflineCopy({ notify }: Notices): void {
  const offer = (run: () => void): void =>
    notify({ topic: "update", text: "A new version of plyground is ready.", action: { label: "Update now", run } });
  let hasAsked = false;

  const update = registerSW({
    onNeedRefresh() {
      offer(() => {
        hasAsked = true;
        void update();
      });
    },
    // Another tab may have taken the update. This one may be in mid-game, so it reloads only when its user says so.
    onNeedReload() {
      if (hasAsked) location.reload();
      else offer(() => location.reload());
    },
  });
}
