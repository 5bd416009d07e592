import type { MessagePort } from "node:worker_threads";
import { finish } from "../../search/job";
import { answer, type Question } from "./answer";

/** The second thread of a batch. It says that it is ready, then answers its questions in the order that they come. */
export function help(port: MessagePort): void {
  port.on("message", (question: Question) => port.postMessage(finish(answer(question))));
  port.postMessage("ready");
}
