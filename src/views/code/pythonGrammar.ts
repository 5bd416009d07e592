// A file of its own, so that vite.config.ts can leave it out of the offline copy by its name.
import { python } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";

export const grammar: Extension = python();
