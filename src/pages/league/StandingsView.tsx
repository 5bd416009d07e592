import { type DragEvent, type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { sentence } from "../../common/words";
import { isBotChoice } from "../../games/bot";
import { fileSettingOf } from "../../games/descriptor";
import { explainColumns } from "../../league/columns";
import { codeEntrant } from "../../league/entrants";
import { LEAGUE_LIMITS } from "../../league/league";
import { remarksOn } from "../../league/standings";
import { downloadCsv } from "../../shell/state/files";
import { makeLink } from "../../shell/state/formats/link";
import { Action } from "../../shell/ui/Action";
import { byName, useChoices } from "../../shell/ui/choices";
import { useShell } from "../../shell/ui/context";
import { FileButton, NumberField, Select } from "../../shell/ui/controls";
import { isCoarse } from "../../shell/ui/device";
import { Fold, Scroller, Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { Stage } from "../../shell/ui/Stage";
import { GAME_VIEWS } from "../../views/table";
import { Crosstable, Entrants } from "./Crosstable";
import { fromDrop, fromInput } from "./files";
import { Games } from "./Games";
import styles from "./league.module.css";
import { describeContest, exportOf } from "./narration";
import type { LeaguePage } from "./state";

const BUDGETS = [
  ["0.01", "A hundredth"],
  ["0.1", "A tenth"],
  ["1", "The usual"],
  ["3", "Three times"],
] as const;

const MOST_LISTED = 500;

function Settings({ page }: { page: LeaguePage }): ReactNode {
  const { library } = useShell();
  const { game, terms, entrants } = useStore(page.contest, (contest) => contest.league);
  const hasBegun = useStore(page.contest, ({ status }) => status !== "idle");
  const absent = game.builtIns.filter(
    (choice) => !entrants.some((entrant) => entrant.kind === "built-in" && entrant.choice === choice),
  );
  const choices = useChoices(terms.game, byName(absent));

  const { rules } = GAME_VIEWS[game.name];
  const fileSetting = fileSettingOf(game)?.name ?? "";
  const rulesFile = game.chosenIn(terms)[fileSetting];

  function add(choice: string): void {
    const code = isBotChoice(choice) ? library.getState()[choice] : undefined;
    page.add([code ? codeEntrant(code) : { name: choice, kind: "built-in", choice }]);
  }

  return (
    <>
      {rules && rulesFile && <rules.Picker value={rulesFile} onChange={(value) => page.choose(fileSetting, value)} />}
      <Section title="Entrants">
        {choices.length > 0 && (
          <Select<string>
            label="Add a built-in player or a saved bot"
            value=""
            options={[["", "Choose…"], ...choices]}
            onChange={add}
          />
        )}
        {rules && entrants.length > 0 && (
          <Select<string>
            label="Play against an entrant"
            value=""
            options={[["", "Choose…"], ...entrants.map(({ name }, at) => [`${at}`, name] as const)]}
            onChange={(at) => location.assign(rules.linkToPlay(terms, entrants[Number(at)]))}
          />
        )}
        <FileButton label="Add a folder" takes="folder" onFile={(...files) => page.addFiles(fromInput(files))} />
        <small>
          A zip from Moodle or Canvas, a folder for each student, or files named after their authors.{" "}
          <a href={makeLink("bots", { kind: terms.game, [fileSetting]: rulesFile })}>See what a bot looks like</a>.
        </small>
      </Section>
      {hasBegun && (
        <Fold title="Remove an entrant">
          <Entrants page={page} />
        </Fold>
      )}
      <Section title="Terms">
        <div className="split">
          <NumberField
            label={sentence(`${game.words.game}s${game.hasMatches ? " a pair" : ""}`)}
            value={terms.games}
            least={1}
            most={LEAGUE_LIMITS.games}
            onChange={(games) => page.change({ games })}
          />
          <SeedField value={terms.seed} onChange={(seed) => page.change({ seed })} />
        </div>
        {game.settings.length > 0 && (
          <div className="split">
            {game.settings.map(
              ({ name, list }) =>
                list && (
                  <Select
                    key={name}
                    label={list.label}
                    value={game.chosenIn(terms)[name] ?? ""}
                    options={list.options}
                    onChange={(value) => page.choose(name, value)}
                  />
                ),
            )}
          </div>
        )}
        <Select
          label="A bot's budget"
          value={`${terms.budget ?? 1}`}
          options={BUDGETS}
          onChange={(share) => page.change({ budget: Number(share) })}
        />
        {hasBegun && <small>A change makes another league. Back returns to this one.</small>}
      </Section>
    </>
  );
}

function NotEntered({ page }: { page: LeaguePage }): ReactNode {
  const { game, skipped } = useStore(page.passedOver);
  const shown = useStore(page.contest, ({ league }) => league.game.name);
  if (game !== shown || skipped.length === 0) return null;
  return (
    <section aria-label="Not entered" className={styles.skipped}>
      <strong>Not entered</strong>
      <ul>
        {skipped.slice(0, MOST_LISTED).map(({ path, reason }) => (
          <li key={path}>
            <small>
              {path}: {reason}
            </small>
          </li>
        ))}
        {skipped.length > MOST_LISTED && <li>And {skipped.length - MOST_LISTED} more.</li>}
      </ul>
    </section>
  );
}

export function StandingsView({ page }: { page: LeaguePage }): ReactNode {
  const { download, freshSeed } = useShell();
  const contest = useStore(page.contest);
  const { league, status, standings, results, fixtures } = contest;
  const [isOver, setOver] = useState(false);
  const remarks = status === "done" ? remarksOn(league, results, standings) : [];
  const legend = status === "done" && explainColumns(standings);

  function run(): void {
    // The same seed would only repeat the games.
    if (status === "done") page.change({ seed: freshSeed() });
    page.contest.run();
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") void fromDrop(event.dataTransfer).then(page.addFiles);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: "Add files" does the same by keyboard.
    <div
      className={styles.target}
      data-over={isOver || undefined}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <Stage
        status={describeContest(contest)}
        isQuiet={status === "running"}
        onStop={status === "running" ? page.contest.stop : undefined}
        board={
          status === "idle" ? (
            <Scroller label="Entrants" className={styles.sheet}>
              <Entrants page={page} />
              <NotEntered page={page} />
              <p>
                {isCoarse()
                  ? "Add your class's files with the button below."
                  : "Drop .py or .js files, a folder or a zip here."}
              </p>
            </Scroller>
          ) : (
            <Crosstable page={page} />
          )
        }
        moment={status !== "idle" && <Games page={page} />}
        actions={
          <>
            <Action
              isPrimary={status !== "done"}
              isOnce
              needsFields
              isDisabled={fixtures === 0 || status === "running"}
              onAct={run}
            >
              {status === "done" ? "Run again" : "Run league"}
            </Action>
            <FileButton label="Add files" takes="several" onFile={(...files) => page.addFiles(fromInput(files))} />
            <Action isOnce isDisabled={results.length === 0} onAct={() => downloadCsv(download, ...exportOf(contest))}>
              Export CSV
            </Action>
          </>
        }
      >
        {(remarks.length > 0 || legend) && (
          <Section title="Reading the table">
            {remarks.map((remark) => (
              <p key={remark}>{remark}</p>
            ))}
            {standings.some(({ isTooClose }) => isTooClose) && (
              <small>≈ marks an entrant whose lead over the next row may be luck.</small>
            )}
            {legend && <small>{legend}</small>}
          </Section>
        )}
        <Settings page={page} />
      </Stage>
    </div>
  );
}
