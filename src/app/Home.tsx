import { type ReactNode, useEffect, useState } from "react";
import { MAIN_VIEW } from "../shell/state/formats/link";
import { Problem } from "../shell/ui/controls";
import { prefersStillness } from "../shell/ui/device";
import type { PageEntry } from "../shell/ui/entry";
import { IconButton } from "../shell/ui/Icon";
import styles from "./Home.module.css";
import { PAGE_GROUPS, PAGES } from "./pages";

const BEAT_MS = 200;

function Card({ entry: { route, colour, card }, beat }: { entry: PageEntry; beat: number }): ReactNode {
  return (
    <li data-colour={colour}>
      <div aria-hidden="true">
        <card.Preview beat={beat} />
      </div>
      <h3>
        <a href={`#/${route}?${MAIN_VIEW}`}>{card.title}</a>
      </h3>
      <p>{card.text}</p>
      <p className={styles.more}>
        {card.more.map(([words, query]) => (
          <a key={query} href={`#/${route}?${query}`}>
            {words}
          </a>
        ))}
      </p>
    </li>
  );
}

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
        <a className="button primary" href={`#/${PAGES[0].route}?${MAIN_VIEW}`}>
          Play a game
        </a>
      </div>
      {Object.entries(PAGE_GROUPS).map(([group, pages]) => (
        <section key={group} className={styles.group}>
          <h2>{group}</h2>
          <ul className={styles.cards}>
            {pages.map((entry) => (
              <Card key={entry.route} entry={entry} beat={beat} />
            ))}
          </ul>
        </section>
      ))}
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
