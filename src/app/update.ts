import type { Notices } from "../shell/state/notices";

const ENTRY_SCRIPT = "script[type=module][src]";

export function offerUpdate({ notify }: Notices, run: () => void): void {
  notify({ topic: "update", text: "A new version of plyground is ready.", action: { label: "Update now", run } });
}

/** Whether a reload would bring another build. The first script's name holds a hash of all the others. */
export async function isOutdated(): Promise<boolean> {
  const html = await fetch(location.pathname, { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const [ours, published] = [document, new DOMParser().parseFromString(html, "text/html")].map((each) =>
    each.querySelector(ENTRY_SCRIPT)?.getAttribute("src"),
  );
  return published !== undefined && published !== ours;
}
