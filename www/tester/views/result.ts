// What the last run found, or what is being waited for.
import { html, nothing } from "lit-html";
import type { TestFailure } from "#rust/TestFailure.ts";
import type { TestReport } from "#rust/TestReport.ts";
import { icon } from "../../element/views/icons.ts";
import { encodeScene } from "../../page/link.ts";
import { explain } from "../../teach/testing/explain.ts";
import { word } from "../../teach/words/wording.ts";
import type { Loading } from "../running/interpreter.ts";
import { type Outcome, TIME_LIMIT_SECONDS } from "../running/protocol.ts";
import { PYTHON_BYTES } from "../running/python-files.ts";
import type { Progress } from "../running/run.ts";
import { isRunnable, LANGUAGES } from "../work.ts";
import { board } from "./board.ts";
import type { Context } from "./context.ts";

interface Parts {
  /** Announced when it changes. */
  headline: unknown;
  body?: unknown;
}

const bad = (text: string) => html`<h2 class="bad">${icon("warning")}${text}</h2>`;

function waiting(title: string, detail: string, share?: number): Parts {
  return {
    headline: html`<h2>${title}</h2>`,
    body: html`<progress aria-label=${title} value=${share ?? nothing}></progress><p class="quiet">${detail}</p>`,
  };
}

function loadingPython({ words }: Context, loading: Loading): Parts {
  if (loading === "starting") return waiting(words.python.starting, "");
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  const detail = words.python.received(megabytes(loading.bytes), megabytes(PYTHON_BYTES));
  return waiting(words.python.fetching, detail, loading.bytes / PYTHON_BYTES);
}

function running({ words }: Context, progress?: Progress): Parts {
  if (progress === "shrinking") return waiting(words.shrinking, "");
  const detail = progress ? words.progress(progress.done + 1, progress.total) : "";
  return waiting(words.running, detail, progress && progress.done / progress.total);
}

function introduction({ bench, words }: Context): Parts {
  const credit = html`<p class="quiet">${words.python.library} <a href="pyodide/NOTICE.txt">${words.python.notice}</a></p>`;
  return {
    headline: html`<h2>${bench.status.kind === "stopped" ? words.stopped : words.introduction.title}</h2>`,
    body: html`${words.introduction.text.map((text) => html`<p class="quiet">${text}</p>`)}
      ${bench.work.choices.language === "python" ? credit : nothing}`,
  };
}

function unjudged({ words }: Context, outcome: Outcome): Parts {
  if (outcome.kind === "crashed")
    return { headline: html`${bad(words.crashed)}<p>${words.whyCrashed(outcome.error)}</p>` };
  const lead =
    outcome.kind === "threw"
      ? words.unloaded.threw(outcome.error, outcome.line)
      : outcome.kind === "timed-out"
        ? words.unloaded.timedOut(TIME_LIMIT_SECONDS, outcome.line)
        : words.unloaded.noFunction;
  return { headline: html`${bad(words.unloaded.title)}<p class="finding">${lead}</p>` };
}

function passed({ words }: Context, { tried, traps, trapKinds }: TestReport): Parts {
  return {
    headline: html`<h2 class="good">${icon("tick")}${words.passed(tried)}</h2>`,
    body: html`<p>${words.tried(traps, tried - traps)}</p>
      <ul class="traps">${trapKinds.map((trap) => html`<li>${icon("tick")}${words.traps[trap]}</li>`)}</ul>`,
  };
}

function failed({ bench, words }: Context, { tried, failed }: TestReport, failure: TestFailure): Parts {
  const { finding, reason, lesson } = explain(failure, document.documentElement.lang);
  const { reply, question, scene, isMinimal, call } = failure;
  const title =
    reply.kind === "timed-out"
      ? words.timedOut(TIME_LIMIT_SECONDS)
      : reply.kind === "missing"
        ? words.cutShort(call + 1)
        : words.failed(failed, tried);
  const { language } = bench.work.choices;
  const caption = !isRunnable(language)
    ? words.caseNumber(call + 1)
    : isMinimal
      ? words.smallest
      : words.small;
  const given = [question.grid, question.start, question.goal].map((part) => JSON.stringify(part));
  if (language === "python") given.splice(1, 2, `(${question.start})`, `(${question.goal})`);
  return {
    headline: html`${bad(title)}
      ${
        reason
          ? html`<p class="reason">${reason}
              ${lesson ? html`<a href=${lesson.href}>${words.lesson(lesson.title)}</a>` : nothing}</p>`
          : nothing
      }`,
    body: html`<h3>${caption}</h3>
      <p class="finding">${finding}</p>
      ${board(failure, words.rightSearch)}
      ${isRunnable(language) ? html`<pre class="call" tabindex="0">solve(${given.join(", ")})</pre>` : nothing}
      <p><a href="index.html#${encodeScene(scene)}">${words.open}</a></p>`,
  };
}

function parts(context: Context): Parts {
  const { bench, words } = context;
  const { status, pythonLoading } = bench;
  const { language } = bench.work.choices;
  if (language === "python" && pythonLoading) return loadingPython(context, pythonLoading);
  switch (status.kind) {
    case "running":
      return running(context, status.progress);
    case "unavailable":
      return {
        headline: html`${bad(words.unavailable(LANGUAGES[language]))}<p>${word(words.startFaults, status.fault)}</p>`,
      };
    case "unjudged":
      return unjudged(context, status.outcome);
    case "refused": {
      return { headline: html`${bad(words.unmarked)}<p>${words.refusal(status.error)}</p>` };
    }
    case "judged":
      return status.report.failure
        ? failed(context, status.report, status.report.failure)
        : passed(context, status.report);
    default:
      return introduction(context);
  }
}

export function result(context: Context) {
  const { headline, body } = parts(context);
  const { bench, words } = context;
  const printed = "printed" in bench.status ? bench.status.printed : "";
  const hasPassed = bench.status.kind === "judged" && !bench.status.report.failure;
  return html`<div class="headline" role="status">${headline}</div>
    ${body}
    ${printed ? html`<h3>${hasPassed ? words.printedFirst : words.printed}</h3><pre class="printed" tabindex="0">${printed}</pre>` : nothing}`;
}
