import { type ReactNode, useEffect, useState } from "react";
import { Problem } from "../../shell/ui/controls";
import { IconButton } from "../../shell/ui/Icon";
import { prefersStillness } from "../../shell/ui/motion";
import styles from "./home.module.css";
import { BotsPreview, ChallengesPreview, PuzzlePreview, SnakePreview, TicTacToePreview } from "./previews";

const BEAT_MS = 200;

const CARDS = [
  {
    Preview: TicTacToePreview,
    href: "#/tictactoe?you=O",
    title: "Play the AI",
    text: "Tic-tac-toe against five opponents, one of which learns your habits.",
  },
  {
    Preview: PuzzlePreview,
    href: "#/puzzle?board=8,11,10,9,12,2,5,14,6,15,4,13,1,3,0,7&run=1",
    title: "Watch the solver",
    text: "A* finds the shortest way through a 15-puzzle whose tiles jump like knights.",
  },
  {
    Preview: SnakePreview,
    href: "#/snake?players=astar,greedy,astar,random&focus=0&run=1",
    title: "Step through snake",
    text: "See what each bot plans, rewind any tick, and take over.",
  },
  {
    Preview: ChallengesPreview,
    href: "#/challenges?mode=run",
    title: "Win two flags",
    text: "Two CTF challenges, played over their real text protocols.",
  },
  {
    Preview: BotsPreview,
    href: "#/bots",
    title: "Write a bot",
    text: "A few lines of JavaScript, run against all three games right here.",
  },
];

export function HomePage({ unknownPath }: { unknownPath: string }): ReactNode {
  const [beat, setBeat] = useState(0);
  const [isMoving, setMoving] = useState(() => !prefersStillness());
  useEffect(() => {
    if (!isMoving) return;
    const timer = setInterval(() => setBeat((before) => before + 1), BEAT_MS);
    return () => clearInterval(timer);
  }, [isMoving]);

  return (
    <div className={styles.home}>
      {unknownPath && (
        <Problem>This link cannot be opened: there is no page called “{unknownPath.slice(0, 40)}”.</Problem>
      )}
      <div className={styles.hero}>
        <h1>A playground for game search</h1>
        <p>Play against it, watch it think step by step, then write a bot that does better.</p>
      </div>
      <ul className={styles.cards}>
        {CARDS.map(({ Preview, href, title, text }) => (
          <li key={href}>
            <a href={href} className="card">
              <div aria-hidden="true">
                <Preview beat={beat} />
              </div>
              <h2>{title}</h2>
              <p>{text}</p>
            </a>
          </li>
        ))}
      </ul>
      <div className={styles.foot}>
        <p>
          Teaching? Step through{" "}
          <a href="#/puzzle?view=search&rule=classic&board=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5">
            A* on the 8-puzzle
          </a>{" "}
          or <a href="#/tictactoe?view=search&board=XO_/_X_/__O">alpha-beta</a>, or{" "}
          <a href="#/puzzle?view=race&board=7,4,13,10,8,5,14,3,12,0,9,6,1,15,11,2&run=1">race three searches</a>.
        </p>
        <IconButton
          icon={isMoving ? "pause" : "play"}
          label={isMoving ? "Pause the previews" : "Play the previews"}
          onClick={() => setMoving(!isMoving)}
        />
      </div>
    </div>
  );
}
