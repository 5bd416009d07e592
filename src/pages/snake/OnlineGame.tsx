import { type FormEvent, type ReactNode, useEffect } from "react";
import { describeDeath } from "../../games/snake/tick";
import { snakeOf } from "../../games/snake/world";
import { changeSettings, useSettings } from "../../shell/state/settings";
import { Field, Problem } from "../../shell/ui/controls";
import { Row, Section, Status, Table } from "../../shell/ui/panel";
import { useKeys } from "../../shell/ui/useKeys";
import { arenaTimeline, connect, disconnect, goLive, join, leaveSeat, steerOnline, useArena } from "./arena";
import { GameView } from "./GameView";
import { asLocalGame, saveReplay } from "./snakeLink";
import { arenaBotOf } from "./snakeView";

export function OnlineGame(): ReactNode {
  const { status, recording, earlier, leaderboard, seat, joinedAt, refusal } = useArena();
  const { step, length, isPlaying } = arenaTimeline();
  const name = useSettings((settings) => settings.name);
  const isAlive = recording && snakeOf(recording.latest, seat) !== undefined;
  useKeys({ Enter: isAlive ? undefined : join });
  useEffect(() => {
    connect();
    return disconnect;
  }, []);

  if (!recording || status === "absent") {
    return (
      <div className="card stack">
        <Status title={status === "absent" ? "There is no arena at this address" : "Connecting…"}>
          {status === "absent" &&
            "Online battles need plyground's own server. In its folder, run this, and open the address that it prints:"}
        </Status>
        {status === "absent" && (
          <>
            <code>npm start -- --host 0.0.0.0</code>
            <div className="row">
              <button type="button" onClick={connect}>
                Try again
              </button>
            </div>
          </>
        )}
      </div>
    );
  }

  const isLive = isPlaying && step === length;
  const death =
    seat === undefined
      ? undefined
      : recording.deaths.findLast((each) => each.death.id === seat && each.step > joinedAt)?.death;

  function describe(): [string, string] {
    if (status !== "open") return ["Reconnecting…", "The connection dropped. You can step through what was recorded."];
    if (!isLive) return ["Looking back", "The arena plays on, and is still being recorded."];
    if (isAlive)
      return ["You are in the arena", "Yours is the snake marked You. Steer with the arrows, WASD or a swipe."];
    if (death) return [`You ${describeDeath(death)}`, `Your length was ${death.length}. Enter joins again.`];
    return ["Watching", "Everyone here, in a browser or a terminal, sees the same tick."];
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    join();
    // The keys must steer now, rather than type.
    (document.activeElement as HTMLElement | null)?.blur();
  }

  const [title, detail] = describe();
  const head = (
    <Section>
      <Status title={title}>{detail}</Status>
      {refusal && <Problem>{refusal}</Problem>}
      <form className="split" onSubmit={submit}>
        <Field label="Your name">
          {(id) => (
            <input
              id={id}
              type="text"
              maxLength={32}
              value={name}
              disabled={isAlive}
              onChange={(event) => changeSettings({ name: event.target.value })}
            />
          )}
        </Field>
        {isAlive ? (
          <button key="leave" type="button" onClick={leaveSeat}>
            Just watch
          </button>
        ) : (
          <button type="submit" className="primary" disabled={status !== "open"}>
            {death ? "Join again" : "Join"}
          </button>
        )}
      </form>
      {!isLive && status === "open" && (
        <button type="button" onClick={goLive}>
          Back to live
        </button>
      )}
      {earlier && (
        <button type="button" onClick={() => saveReplay(asLocalGame(earlier))}>
          Save the game before the break
        </button>
      )}
    </Section>
  );
  return (
    <GameView
      recording={recording}
      timeline={arenaTimeline}
      you={seat}
      seed={0}
      botOf={(snake) => arenaBotOf(snake.name)}
      steer={isAlive && isLive ? steerOnline : undefined}
      head={head}
    >
      {leaderboard.length > 0 && (
        <Section>
          <Table columns={["Leaderboard", "Longest"]}>
            {leaderboard.map((score, at) => (
              <Row key={score.name} cells={[`${at + 1}. ${score.name}`, score.length]} />
            ))}
          </Table>
        </Section>
      )}
    </GameView>
  );
}
