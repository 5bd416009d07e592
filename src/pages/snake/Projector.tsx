import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { useStore } from "zustand";
import type { Recording } from "../../games/snake/recording";
import { IconButton } from "../../shell/ui/Icon";
import type { Status } from "../../shell/ui/Stage";
import { shapeOf } from "../../views/snake/paint";
import { Field } from "./Field";
import styles from "./Projector.module.css";
import type { SnakePage } from "./state";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

function QrCode({ text }: { text: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 2, ecc: "M" });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [text]);
  return (
    <svg
      className={styles.code}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`QR code of ${text}`}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

interface ProjectorProps {
  page: SnakePage;
  recording: Recording;
  status: Status;
}

/** The arena for a room to watch: the field as large as it goes, the leaders, and the way in. */
export default function Projector({ page, recording, status }: ProjectorProps): ReactNode {
  const { leaderboard, invitations, status: link } = useStore(page.arena);
  // The address that the host typed is of no use to a phone if it names the host's own machine.
  const isOwnMachine = LOOPBACK.test(location.hostname);
  const [invitation] = invitations;
  const address = new URL("#/snake?mode=online&plain=1", isOwnMachine && invitation ? invitation.page : location.href);
  const isReachable = !LOOPBACK.test(address.hostname);
  return (
    <section className={styles.projector} aria-label="Stage" style={{ "--shape": shapeOf(recording.start) } as object}>
      <div className={styles.field}>
        <Field page={page} recording={recording} timeline={page.arena.timeline} claimsArrows={() => false} />
      </div>
      <div className={styles.invitation}>
        {isReachable && <QrCode text={address.href} />}
        <div>
          <div role="status">
            <h2>{link !== "open" ? status.title : isReachable ? "Scan to play" : "Only this machine can join"}</h2>
          </div>
          {isReachable ? (
            <code>{`${address.host}${address.pathname}#/snake?mode=online`}</code>
          ) : (
            <p>
              To let the room in, start the server with <code>--host 0.0.0.0</code>.
            </p>
          )}
          {invitation?.telnet && <code>{invitation.telnet}</code>}
        </div>
      </div>
      <ol className={styles.leaders} aria-label="Leaderboard">
        {leaderboard.map(({ name, length }) => (
          <li key={name}>
            <span>{name}</span> <b>{length}</b>
          </li>
        ))}
      </ol>
      <IconButton icon="close" label="Leave the projector view" onClick={() => page.showMode("online")} />
    </section>
  );
}
