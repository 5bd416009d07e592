import type { ReactNode } from "react";
import { useStore } from "zustand";
import { sentence } from "../../common/words";
import type { Example } from "../../games/graphs/examples";
import { DIFFICULTIES } from "../../games/graphs/practice/random";
import { Action } from "../../shell/ui/Action";
import { FileButton, Select } from "../../shell/ui/controls";
import { Section } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import type { GraphsPage } from "./state";

type Examples = Readonly<Record<string, Example<object>>>;

/** The ways of coming to another graph or tree. */
export function Sources({ page, examples }: { page: GraphsPage; examples: Examples }): ReactNode {
  const origin = useStore(page.lab().source, (source) => source.origin);
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  const setup = useStore(page.lab().setup) as Record<string, unknown>;
  const chosen = origin && "example" in origin ? origin.example : undefined;
  const example = chosen === undefined ? undefined : examples[chosen];
  const own = origin ? "A random one" : "Your own";
  const shown = (act: () => void) => (): void => {
    act();
    showStage();
  };
  return (
    <>
      <Section>
        <Select
          label="Example"
          value={chosen ?? own}
          options={Object.entries(examples).map(([id, { title }]) => [id, title])}
          onChange={(id) => id !== own && page.showExample(id)}
        />
        {example &&
          !isPractice &&
          Object.entries(example.setup).every(([key, value]) => (setup[key] ?? value) === value) && (
            <p>{example.point}</p>
          )}
        <div className="split">
          <Action onAct={shown(() => page.show({ mode: "edit" }))}>Type or draw</Action>
          <Action isOnce onAct={shown(page.startBlank)}>
            Start blank
          </Action>
        </div>
        <FileButton label="Open a file" onFile={page.openFile} />
      </Section>
      <Section title="Practise on a random one">
        <div className="split">
          {DIFFICULTIES.map((difficulty) => (
            <Action key={difficulty} isOnce onAct={shown(() => page.newExercise(difficulty))}>
              {sentence(difficulty)}
            </Action>
          ))}
        </div>
      </Section>
    </>
  );
}
