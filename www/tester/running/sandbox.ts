// A worker that is cut off from the page. A worker of the page's own would share its IndexedDB, caches and cookies,
// so this one is made inside a sandboxed frame, whose origin is nobody's and whose policy allows no connection.
import type { Message, Outcome, Request } from "./protocol.ts";
import { scriptUrl } from "./script-url.ts";

/** The bundled workers, which scripts/tester.mjs defines. */
declare const WORKERS: Record<Runnable, string>;

export type Runnable = "javascript" | "python";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:">
<script>
onmessage = ({ data: { url, type }, ports }) => {
  self.worker = new Worker(url, { type });
  worker.postMessage(null, ports);
};
</script>`;

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;
  /** Ends the request under way. */
  #settle?: (outcome: Outcome) => void;

  constructor(language: Runnable) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    const url = scriptUrl(WORKERS[language]);
    const worker = { url, type: language === "python" ? "module" : "classic" };
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = FRAME;
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(worker, "*", [port2]);
    document.body.append(this.#frame);
  }

  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  /** A worker that takes longer than `seconds` is ended. */
  ask(request: Request, seconds: number, print: (text: string) => void = () => {}): Promise<Outcome> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.close(), seconds * 1000);
      this.#settle = (outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      };
      this.#port.onmessage = ({ data }: MessageEvent<Message>) =>
        data.kind === "print" ? print(data.text) : this.#settle?.(data);
      this.#port.postMessage(request);
    });
  }

  close(): void {
    this.#port.close();
    this.#frame.remove();
    this.#settle?.({ kind: "timed-out" });
  }
}
