#!/usr/bin/env node
import type { Command } from "commander";
import { QUINE_LINES } from "../quine/text";
import { addAnalyse } from "./analyse/command";
import { addCheck } from "./check/command";
import { addLeague } from "./league/command";
import { addMaze } from "./maze/command";
import { addPlay } from "./play/command";
import { run } from "./program";
import { addSearch } from "./search/command";
import { addServe } from "./serve/command";
import { addSolve } from "./solve/command";
import { addTables } from "./tables/command";

function addQuine(program: Command): void {
  program
    .command("quine")
    .description("print the snake quine")
    .action(() => console.log(QUINE_LINES.join("\n")));
}

// Each command loads its own code when it runs.
run([addServe, addSearch, addMaze, addSolve, addTables, addPlay, addLeague, addCheck, addAnalyse, addQuine]);
