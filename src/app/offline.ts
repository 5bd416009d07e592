import type { Notices } from "../shell/state/notices";
import { offerUpdate } from "./update";

/** Any tab may take an update. The others may be in mid-game, so each reloads only when its own user says so. */
export async function keepOfflineCopy(notices: Notices): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("sw.js");

  function update(): void {
    const { waiting } = registration;
    if (!waiting) location.reload();
    // Not `controllerchange`, which never comes to a tab that a hard reload has left without a worker.
    waiting?.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting?.postMessage({ type: "SKIP_WAITING" });
  }

  function watch(worker: ServiceWorker | null): void {
    // With no active worker, this one is the first copy and no update.
    if (!worker || !registration.active) return;
    const offer = (): void => {
      if (worker.state === "installed") offerUpdate(notices, update);
    };
    worker.addEventListener("statechange", offer);
    offer();
  }

  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
}
