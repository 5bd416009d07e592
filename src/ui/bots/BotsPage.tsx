import { lazy, type ReactNode, Suspense } from "react";
import { RULES } from "../../games/puzzle/rules";
import { MAX_SEED } from "../../games/random";
import { SNAKE_RULES } from "../../games/snake/world";
import { PLAYERS } from "../../games/tictactoe/roster";
import { makeLink } from "../../store/formats/link";
import { useLibrary, useUnsaved } from "../../store/library";
import {
  botsPage,
  deleteShown,
  edit,
  exportShown,
  importFile,
  showCode,
  showKind,
  useEditor,
} from "../../store/pages/bots";
import { STARTERS } from "../../store/pages/starters";
import {
  changeTrial,
  LEAGUE_GAMES,
  runTrial,
  TRIAL_TASKS,
  trialCheck,
  trialLeague,
  trialMatch,
  trialPosition,
  trialRace,
  useTrial,
} from "../../store/pages/trials";
import { BOT_LIMITS, type BotChoice, type BotKind } from "../../workers/bot";
import { Progress } from "../challenges/parts";
import { byName, useChoices } from "../shared/choices";
import { Field, FileButton, NumberField, Segmented, Select } from "../shared/controls";
import { Page, Workbench } from "../shared/Page";
import { Fold, Section, Status, TaskFault } from "../shared/panel";
import { duration, figure } from "../shared/words";
import styles from "./bots.module.css";
import { Details, Summary } from "./results";

const Editor = lazy(() => import("./Editor"));

const KINDS: Record<BotKind, { task: string; elsewhere: string; link(choice: BotChoice): string }> = {
  tictactoe: {
    task: "Your function plays the 500-round match for the flag.",
    elsewhere: "Play against it",
    link: (opponent) => makeLink("tictactoe", { opponent }),
  },
  puzzle: {
    task: "Your function guides a search, beside the built-in heuristics.",
    elsewhere: "Step through it",
    link(choice) {
      const { puzzle, board } = trialPosition();
      return makeLink("puzzle", {
        board: board.join(),
        rule: puzzle.rule,
        view: "search",
        setup: `${useTrial.getState().algorithm}/${choice}`,
      });
    },
  },
  snake: {
    task: "Your function steers a snake in a league with the built-in bots.",
    elsewhere: "Play against it",
    link: (choice) => makeLink("snake", { players: `you,${choice},astar` }),
  },
};

export default function BotsPage(): ReactNode {
  const kind = useEditor((editor) => editor.code.kind);
  const tabs = (
    <Segmented
      label="Kind of bot"
      value={kind}
      options={[
        ["tictactoe", "Tic-tac-toe"],
        ["puzzle", "Puzzle"],
        ["snake", "Snake"],
      ]}
      onChange={showKind}
    />
  );
  return (
    <Page page={botsPage} title="Bots" tabs={tabs} saveAsFile={exportShown}>
      <Bots />
    </Page>
  );
}

function Bots(): ReactNode {
  const { code, choice, opened } = useEditor();
  const [match, check, race, league] = [trialMatch(), trialCheck(), trialRace(), trialLeague()];
  const trials = [match, check, race, league];
  const latest = trials.findLastIndex(({ status }) => status !== "idle");
  const { status, fault } = trials[latest] ?? { status: "idle" };
  const isForeign = !choice && code.source !== STARTERS[code.kind].source;
  const run = (): void => runTrial(useEditor.getState().code);
  const title = {
    idle: isForeign ? "Read it before you run it" : "Write a bot",
    running: "Running…",
    done: "The run is over",
    stopped: "Stopped",
    failed: "The run failed",
  }[status];
  const detail = match.result
    ? `500 rounds took ${duration(match.result.ms)}.`
    : isForeign && status === "idle"
      ? "This code came from a link or a file. It has not run, and is not saved."
      : KINDS[code.kind].task;

  const hasResults = Boolean(match.result || race.progress || race.result || league.result);
  const stage = (
    <div className={styles.stage} data-has-results={hasResults || undefined}>
      <Suspense fallback={<div className={styles.editor} />}>
        <Editor key={opened} source={code.source} fault={fault} onChange={(source) => edit({ source })} onRun={run} />
      </Suspense>
    </div>
  );
  return (
    <Workbench stage={stage} details={hasResults && <Details />}>
      <Section>
        <Status title={title}>{detail}</Status>
        {latest >= 0 && <TaskFault task={TRIAL_TASKS[latest]} />}
        <div className="split">
          <button type="button" className="primary" onClick={status === "running" ? TRIAL_TASKS[latest].stop : run}>
            {status === "running" ? "Stop" : "Run bot"}
          </button>
          <button type="button" onClick={() => location.assign(KINDS[code.kind].link(choice ?? edit({})))}>
            {KINDS[code.kind].elsewhere}
          </button>
        </div>
        {match.status === "running" && <Progress done={match.progress?.done ?? 0} total={500} />}
        {league.status === "running" && <Progress done={league.progress ?? 0} total={LEAGUE_GAMES} />}
        <Summary />
      </Section>
      <TrialSettings kind={code.kind} />
      <Shelf />
      <Fold title="Limits">
        <p className="muted">
          A bot runs in a sandbox with no page, network or storage. It gets {BOT_LIMITS.callMs / 1000} s a call,{" "}
          {BOT_LIMITS.memoryBytes / 2 ** 20} MB of memory and {figure(BOT_LIMITS.logLines)} lines of console.log.
          Variables outside the function last from call to call, and Math.random follows the seed.
        </p>
      </Fold>
    </Workbench>
  );
}

function TrialSettings({ kind }: { kind: BotKind }): ReactNode {
  const { opponent, algorithm, rule, rules, seed } = useTrial();
  return (
    <Section>
      <div className="split">
        {kind === "tictactoe" && (
          <Select
            label="Opponent"
            value={opponent}
            options={byName(PLAYERS)}
            onChange={(name) => changeTrial({ opponent: name })}
          />
        )}
        {kind === "puzzle" && (
          <Select
            label="Algorithm"
            value={algorithm}
            options={[
              ["astar", "A*"],
              ["idastar", "IDA*"],
            ]}
            onChange={(name) => changeTrial({ algorithm: name })}
          />
        )}
        {kind === "puzzle" && (
          <Select label="Rule" value={rule} options={byName(RULES)} onChange={(name) => changeTrial({ rule: name })} />
        )}
        {kind === "snake" && (
          <Select
            label="Rules"
            value={rules}
            options={byName(SNAKE_RULES)}
            onChange={(name) => changeTrial({ rules: name })}
          />
        )}
        <NumberField
          label="Seed"
          value={seed}
          least={0}
          most={MAX_SEED}
          onChange={(chosen) => changeTrial({ seed: chosen })}
        />
      </div>
    </Section>
  );
}

/** The saved bots of the kind on show. */
function Shelf(): ReactNode {
  const { code, choice } = useEditor();
  const isAtRisk = useUnsaved((unsaved) => choice !== undefined && choice in unsaved);
  const options = useChoices(code.kind, [["starter", "A fresh starter"]]);
  const isStarter = code.source === STARTERS[code.kind].source;
  return (
    <Section>
      <div className="split">
        <Select<string>
          label="Open"
          value={choice ?? (isStarter ? "starter" : "Not saved")}
          options={options}
          onChange={(id) =>
            id === "starter"
              ? showCode(STARTERS[code.kind])
              : showCode(useLibrary.getState()[id as BotChoice], id as BotChoice)
          }
        />
        <Field label="Name">
          {(id) => (
            <input
              id={id}
              type="text"
              maxLength={32}
              value={code.name}
              onChange={(event) => edit({ name: event.target.value })}
            />
          )}
        </Field>
      </div>
      <small>
        {isAtRisk
          ? "Not saved: export it to keep it."
          : choice
            ? "Saved in this browser as you type."
            : "It is saved in this browser once you change it."}
      </small>
      <div className="split">
        <FileButton label="Import" accept=".json,.js" onFile={importFile} />
        <button type="button" onClick={exportShown}>
          Export
        </button>
        {choice ? (
          <button type="button" onClick={deleteShown}>
            Delete
          </button>
        ) : (
          <button type="button" onClick={() => edit({})}>
            Save
          </button>
        )}
      </div>
    </Section>
  );
}
