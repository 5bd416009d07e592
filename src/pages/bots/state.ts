import { fail, ok } from "../../common/result";
import { pack } from "../../common/stored/packed";
import type { BotChoice, BotCode, Language } from "../../games/bot";
import { fileSettingOf } from "../../games/descriptor";
import { GAME_NAMES, gameNamed } from "../../games/table";
import { type Fields, parseLink } from "../../shell/state/formats/link";
import { sameCode } from "../../shell/state/library";
import type { Page, Scope } from "../../shell/state/scope";
import { createDraft, type Draft } from "../../views/code/draft";
import { GAME_VIEWS } from "../../views/table";
import { BotsLink, KnownBotSchema } from "./link";
import { createTrials, type Trials } from "./trials";

export interface BotsPage extends Page {
  readonly draft: Draft;
  readonly trials: Trials;
}

export function starterFor(kind: string, language?: Language): BotCode {
  const { name, source, python } = gameNamed(kind).starter;
  return language === "python" && python ? { kind, name, source: python, language } : { kind, name, source };
}

export function createBotsPage(scope: Scope): BotsPage {
  const { library } = scope.shell;
  const draft = createDraft(scope, { firstKind: GAME_NAMES[0], starterFor, schema: KnownBotSchema });
  const trials = createTrials(scope, draft);

  function sharedFields(): Fields {
    const { code, choice } = draft.getState();
    const { chosen, seed } = trials.input();
    return { kind: code.kind, ...chosen, seed, code: (choice || !sameCode(code, starterFor(code.kind))) && pack(code) };
  }

  return {
    draft,
    trials,
    open(query, isReturn) {
      const parsed = parseLink(BotsLink, query);
      if (!parsed.ok) return parsed;
      const { code, own, seed } = parsed.value;
      const { kind } = code ?? parsed.value;
      const chosen = Object.fromEntries(new URLSearchParams(query));
      for (const { name, options } of GAME_VIEWS[kind].trial.settings) {
        const values = options.map(([value]) => value);
        if (name in chosen && !values.includes(chosen[name]))
          return fail(`in "${name}", one of ${values.join(", ")} is needed.`);
      }
      const file = fileSettingOf(gameNamed(kind));
      const rulesFile: string | undefined = file && chosen[file.name];
      const fault = rulesFile !== undefined && file?.faultIn(rulesFile);
      if (fault) return fail(`in "${file?.name}", ${fault}`);
      const language = rulesFile === undefined ? undefined : GAME_VIEWS[kind].rules?.languageOf(rulesFile);
      const choice: BotChoice = `bot:${own}`;
      trials.setState({ seed });
      trials.choose(kind, chosen);
      if (query === "") draft.showKind(kind);
      // The link's code may be from before later edits, which belong to the same bot.
      else if (isReturn && choice in library.getState()) draft.show(library.getState()[choice], choice);
      else draft.show(code ?? starterFor(kind, language), code && library.find(code));
      return ok(undefined);
    },
    fields: () => ({ ...sharedFields(), own: draft.getState().choice?.slice("bot:".length) }),
    sharedFields,
    saveAsFile: draft.exportShown,
  };
}
