import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { bindAddress, type LinkedPage, linkOf, useOffer } from "../state/address";
import { notify } from "../state/notices";
import { CopyButton } from "./CopyButton";
import { Icon, IconButton } from "./Icon";
import styles from "./Page.module.css";
import { Logs } from "./panel";

/** Chat and mail programs cut longer links. */
const MAX_SHARED_LINK = 8000;

interface PageProps {
  page: LinkedPage;
  title: string;
  tabs?: ReactNode;
  /** Saves what is on show as a file, for when it is too large for a link. */
  saveAsFile?(): void;
  children: ReactNode;
}

/** What every page has: its state in the address, a title, a link to share, and the projector view. */
export function Page({ page, title, tabs, saveAsFile, children }: PageProps): ReactNode {
  const [isBound, setBound] = useState(false);
  useLayoutEffect(() => {
    setBound(true);
    return bindAddress(page);
  }, [page]);

  function sharedLink(): string | undefined {
    const link = new URL(linkOf(page), location.href).href;
    if (link.length <= MAX_SHARED_LINK || !saveAsFile) return link;
    notify({
      topic: "share",
      text: "This is too large for a link.",
      action: { label: "Save it as a file", run: saveAsFile },
    });
    return undefined;
  }

  return (
    <>
      <div className={styles.bar}>
        <h1>{title}</h1>
        <div className={styles.tabs}>{tabs}</div>
        <div className={styles.tools}>
          <CopyButton text={sharedLink} isQuiet>
            <Icon name="link" /> Copy link
          </CopyButton>
          <Projector />
        </div>
      </div>
      <Offer />
      {isBound && children}
    </>
  );
}

function Projector(): ReactNode {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    const root = document.documentElement;
    const follow = (): void => setOn(document.fullscreenElement !== null);
    root.dataset.projector = "";
    // Where full screen is refused, the large type alone still helps.
    root.requestFullscreen?.().catch(() => {});
    document.addEventListener("fullscreenchange", follow);
    return () => {
      delete root.dataset.projector;
      document.removeEventListener("fullscreenchange", follow);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);
  return (
    <IconButton
      icon={isOn ? "shrink" : "expand"}
      label={isOn ? "Leave full screen" : "Full screen"}
      onClick={() => setOn(!isOn)}
    />
  );
}

function Offer(): ReactNode {
  const { bots, accept } = useOffer();
  if (bots.length === 0) return null;
  return (
    <section className={`card stack ${styles.offer}`} aria-label="Code in this link">
      <h2>This link brings code that someone wrote</h2>
      <p className="muted">
        It has not run. It would run in a sandbox, with no access to the page, the network or your other bots.
      </p>
      <Logs lines={bots.map(({ name, source }) => `// ${name}\n${source}`)} />
      <div className="row">
        <button type="button" className="primary" onClick={accept}>
          Save a copy and open the link
        </button>
        <button type="button" onClick={() => useOffer.setState({ bots: [] })}>
          No, thanks
        </button>
      </div>
    </section>
  );
}

interface WorkbenchProps {
  stage: ReactNode;
  timeline?: ReactNode;
  /** Results, which go under the timeline, but on a phone after the panel, so that its buttons stay near. */
  details?: ReactNode;
  /** A square board keeps its column as narrow as itself. */
  isSquare?: boolean;
  children: ReactNode;
}

/** The board as the hero, the timeline beneath it, and one panel at the side. */
export function Workbench({ stage, timeline, details, isSquare, children }: WorkbenchProps): ReactNode {
  return (
    <div className={styles.workbench} data-square={isSquare || undefined}>
      <div className="stack">
        {stage}
        {timeline}
      </div>
      <div className={styles.panel}>{children}</div>
      {details && <div className={`stack ${styles.details}`}>{details}</div>}
    </div>
  );
}
