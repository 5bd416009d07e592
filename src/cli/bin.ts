#!/usr/bin/env node
// Scripts start `solve` once a board, and Node takes longer to load modules than a board takes to solve. So the installed
// command is one CommonJS file that holds all of `solve`, and that leaves everything else to plyground.ts.
import { run } from "./program";
import { addSolve } from "./solve/command";

if (process.argv[2] === "solve") run([addSolve]);
else void import(/* @vite-ignore */ new URL(/* @vite-ignore */ "plyground.js", import.meta.url).href);
