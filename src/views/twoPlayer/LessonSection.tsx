import type { ReactNode } from "react";
import { useStore } from "zustand";
import { makeLink } from "../../shell/state/formats/link";
import { LinkList, Section } from "../../shell/ui/panel";
import { showsLesson } from "./narration";
import type { TwoPlayerPage } from "./state";

/** The lesson's text, for as long as its game is the one on show. */
export function LessonSection({ page: { look, game } }: { page: TwoPlayerPage }): ReactNode {
  const isShown = useStore(game, (state) => showsLesson(look, state));
  if (!look.lesson || !isShown) return null;
  const { title, text, opponent, moves, step, searches } = look.lesson;
  const common = { view: "search", opponent, moves, t: step, lesson: true };
  return (
    <Section title={title}>
      <p>{text}</p>
      {searches && (
        <LinkList
          links={searches.map(([words, fields]) => [words, makeLink(look.game.name, { ...common, ...fields })])}
        />
      )}
    </Section>
  );
}
