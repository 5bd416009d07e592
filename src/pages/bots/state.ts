import { ok } from "../../common/result";
import { pack } from "../../common/stored/packed";
import type { BotChoice } from "../../games/bot";
import { type Fields, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { createDesk, type Desk } from "./desk";
import { BotsLink } from "./link";
import { STARTERS } from "./starters";
import { createTrials, type Trials } from "./trials";

export interface BotsPage extends Page {
  readonly desk: Desk;
  readonly trials: Trials;
}

export function createBotsPage(scope: Scope): BotsPage {
  const { library } = scope.shell;
  const desk = createDesk(scope);
  const trials = createTrials(scope, desk);

  function sharedFields(): Fields {
    const { code, choice } = desk.getState();
    const { opponent, algorithm, rule, rules, seed } = trials.getState();
    const settings = { tictactoe: { opponent }, puzzle: { algorithm, rule }, snake: { rules } }[code.kind];
    return { kind: code.kind, ...settings, seed, code: (choice || code !== STARTERS[code.kind]) && pack(code) };
  }

  return {
    desk,
    trials,
    open(query, isReturn) {
      const parsed = parseLink(BotsLink, query);
      if (!parsed.ok) return parsed;
      const { kind, code, own, opponent, algorithm, rule, rules, seed } = parsed.value;
      const choice: BotChoice = `bot:${own}`;
      trials.setState({
        seed,
        ...{ tictactoe: { opponent }, puzzle: { algorithm, rule }, snake: { rules } }[code?.kind ?? kind],
      });
      if (query === "") desk.showKind(kind);
      // The link's code may be from before later edits, which belong to the same bot.
      else if (isReturn && choice in library.getState()) desk.show(library.getState()[choice], choice);
      else desk.show(code ?? STARTERS[kind], code && library.find(code));
      return ok(undefined);
    },
    fields: () => ({ ...sharedFields(), own: desk.getState().choice?.slice("bot:".length) }),
    sharedFields,
    saveAsFile: desk.exportShown,
  };
}
