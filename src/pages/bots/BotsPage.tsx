import { lazy, type ReactNode, Suspense } from "react";
import { type BotChoice, type BotKind, LIMITS_IN_WORDS } from "../../bots/bot";
import { makeLink } from "../../shell/state/formats/link";
import { Segmented } from "../../shell/ui/controls";
import { Page, Workbench } from "../../shell/ui/Page";
import { Fold, Section, Status, TaskFault } from "../../shell/ui/panel";
import { duration } from "../../shell/ui/words";
import { Progress } from "../../views/challenges/parts";
import { botsPage, edit, exportShown, showKind, useEditor } from "./bots";
import styles from "./bots.module.css";
import { Details, Summary } from "./results";
import { Shelf, TrialSettings } from "./sections";
import { STARTERS } from "./starters";
import {
  LEAGUE_GAMES,
  runTrial,
  TRIAL_TASKS,
  trialCheck,
  trialLeague,
  trialMatch,
  trialPosition,
  trialRace,
  useTrial,
} from "./trials";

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
          A bot runs in a sandbox with no page, network or storage. {LIMITS_IN_WORDS} Variables outside the function
          last from call to call, and Math.random follows the seed.
        </p>
      </Fold>
    </Workbench>
  );
}
