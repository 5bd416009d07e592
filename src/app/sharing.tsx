// The ways of showing a page to others: a link, a frame in their own site, and the whole screen.
import { type ReactNode, useEffect, useState } from "react";
import type { Fields } from "../shell/state/formats/link";
import type { Router } from "../shell/state/router";
import { CopyButton } from "../shell/ui/CopyButton";
import { useShell } from "../shell/ui/context";
import type { ShownPage } from "../shell/ui/entry";
import { Icon, IconButton } from "../shell/ui/Icon";
import styles from "./App.module.css";

/** Chat and mail programs cut longer links. */
const MAX_SHARED_LINK = 8000;

type Props = { router: Router<ShownPage> };

function addressOf(router: Router<ShownPage>, more?: Fields): string {
  return new URL(router.sharedLink(more), location.href).href;
}

export function ShareButtons({ router }: Props): ReactNode {
  const { notify } = useShell().notices;

  function link(more?: Fields): string | undefined {
    const address = addressOf(router, more);
    const { saveAsFile: run, needsFile } = router.getState().page ?? {};
    if (!run || (address.length <= MAX_SHARED_LINK && !needsFile?.())) return address;
    notify({ topic: "share", text: "This is too large for a link.", action: { label: "Save it as a file", run } });
    return undefined;
  }

  function embedCode(): string | undefined {
    const src = link({ embed: true });
    const frame = { src, title: document.title, width: "100%", height: "560", allow: "fullscreen" };
    return src && Object.assign(document.createElement("iframe"), frame).outerHTML;
  }

  return (
    <>
      <CopyButton text={link} isQuiet>
        <Icon name="link" /> Copy link
      </CopyButton>
      <CopyButton text={embedCode} title="Copy embed code" isQuiet>
        <Icon name="code" /> <span className={styles.spelled}>Copy embed code</span>
      </CopyButton>
    </>
  );
}

/** Whether the stage has the whole screen, and how to change that. */
export function useProjector(): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    const root = document.documentElement;
    const follow = (): void => setOn(document.fullscreenElement !== null);
    root.dataset.bare = "projected";
    scrollTo(0, 0);
    // Where full screen is refused, the room and the large type still help.
    root.requestFullscreen?.().catch(() => {});
    document.addEventListener("fullscreenchange", follow);
    return () => {
      delete root.dataset.bare;
      document.removeEventListener("fullscreenchange", follow);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);
  return [isOn, setOn];
}

export function EmbedCorner({ router }: Props): ReactNode {
  return (
    <div className={styles.corner}>
      <IconButton
        icon="expand"
        label="Open in plyground"
        onClick={() => void open(addressOf(router), "_blank", "noopener")}
      />
    </div>
  );
}
