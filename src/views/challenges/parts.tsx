import type { CSSProperties, ReactNode } from "react";
import { counted } from "../../common/words";
import { Scroller } from "../../shell/ui/panel";
import type { MatchRun } from "../../workers/jobs/challenges";
import { roundLink } from "../pageLinks";
import styles from "./challenges.module.css";

export function Flag({ flag }: { flag: string }): ReactNode {
  return <code className={styles.flag}>{flag}</code>;
}

export function Links({
  label,
  links,
}: {
  label: string;
  links: readonly (readonly [text: string, href: string])[];
}): ReactNode {
  if (links.length === 0) return null;
  const widest = links.reduce((most, [text]) => Math.max(most, text.length), 0);
  return (
    <>
      <h3>{label}</h3>
      <Scroller label={label} isShort>
        <ul className={styles.links} style={{ "--widest": `${widest + 1}ch` } as CSSProperties}>
          {links.map(([text, href]) => (
            <li key={text}>
              <a href={href}>{text}</a>
            </li>
          ))}
        </ul>
      </Scroller>
    </>
  );
}

export function lostRounds({ rounds }: Pick<MatchRun, "rounds">): number[] {
  return rounds.flatMap(({ points }, at) => (points === 0 ? [at + 1] : []));
}

export function LostRounds({ run }: { run: Pick<MatchRun, "rounds" | "opponent"> }): ReactNode {
  const lost = lostRounds(run);
  return (
    <Links
      label={`Replay the ${counted(lost.length, "lost round")}`}
      links={lost.map((round) => [`${round}`, roundLink(run, round)])}
    />
  );
}
