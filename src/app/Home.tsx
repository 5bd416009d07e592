import { type ReactNode, useEffect, useState } from "react";
import { Problem } from "../shell/ui/controls";
import { prefersStillness } from "../shell/ui/device";
import { IconButton } from "../shell/ui/Icon";
import styles from "./Home.module.css";
import { PAGES } from "./pages";

const BEAT_MS = 200;

export function Home({ unknownRoute }: { unknownRoute: string }): ReactNode {
  const [beat, setBeat] = useState(0);
  const [isMoving, setMoving] = useState(() => !prefersStillness());
  useEffect(() => {
    if (!isMoving) return;
    const timer = setInterval(() => setBeat((before) => before + 1), BEAT_MS);
    return () => clearInterval(timer);
  }, [isMoving]);

  return (
    <div className={styles.home}>
      {unknownRoute && (
        <Problem>This link cannot be opened: there is no page called “{unknownRoute.slice(0, 40)}”.</Problem>
      )}
      <div className={styles.hero}>
        <h1>A playground for game search</h1>
        <p>Play against it, watch it think, then write a bot that does better.</p>
        <a className="button primary" href={`#/${PAGES[0].route}`}>
          Play a game
        </a>
      </div>
      <ul className={styles.cards}>
        {PAGES.map(({ route, colour, card: { title, text, Preview, more } }) => (
          <li key={route} data-colour={colour}>
            <div aria-hidden="true">
              <Preview beat={beat} />
            </div>
            <h2>
              <a href={`#/${route}`}>{title}</a>
            </h2>
            <p>{text}</p>
            <p className={styles.more}>
              {more.map(([words, query]) => (
                <a key={query} href={`#/${route}?${query}`}>
                  {words}
                </a>
              ))}
            </p>
          </li>
        ))}
      </ul>
      <div className={styles.foot}>
        <IconButton
          icon={isMoving ? "pause" : "play"}
          label={isMoving ? "Pause the previews" : "Play the previews"}
          onClick={() => setMoving(!isMoving)}
        />
      </div>
    </div>
  );
}
