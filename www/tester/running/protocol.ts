// What the page and a worker say to each other. Each request gets any number of prints, and then one outcome.
import type { TestQuestion } from "#rust/TestQuestion.ts";
import type { TestReply } from "#rust/TestReply.ts";

export const TIME_LIMIT_SECONDS = 2;
/** Of what a program prints for one request. */
export const MOST_PRINTED = 4000;

/** Not blobs, which WebKit lets no worker without an origin read. */
export type PythonFiles = Record<string, ArrayBuffer>;

export type Request =
  | { kind: "start"; files: PythonFiles }
  | { kind: "load"; code: string }
  | { kind: "solve"; question: TestQuestion };

/** "crashed" is the end of the interpreter itself, as when Python runs out of the browser's stack. */
export type Outcome =
  TestReply | { kind: "ready" } | { kind: "no-function" } | { kind: "crashed"; error: string };

export type Message = Outcome | { kind: "print"; text: string };
