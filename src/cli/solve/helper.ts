// The second thread of a batch. It answers its questions in the order that they come.
import { parentPort } from "node:worker_threads";
import { finish } from "../../search/job";
import { answer, type Question } from "./answer";

parentPort?.on("message", (question: Question) => parentPort?.postMessage(finish(answer(question))));
