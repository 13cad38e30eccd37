// A worker's end of the protocol.
import { type Message, MOST_PRINTED, type Outcome, type Request } from "./protocol.ts";

let port: MessagePort;
let room = 0;

export const send = (message: Message) => port.postMessage(message);

/** Sends at once, so that the text outlives a worker that has to be stopped. */
export function print(text: string): void {
  if (room <= 0) return;
  send({ kind: "print", text: text.length < room ? text : `${text.slice(0, room)}…\n` });
  room -= text.length;
}

export function serve(answer: (request: Request) => Outcome | Promise<Outcome>): void {
  const listen = ({ data }: MessageEvent<Request>) => {
    room = MOST_PRINTED;
    // No await, which would turn an exception into a rejection, and so lose its line.
    const outcome = answer(data);
    if (outcome instanceof Promise)
      outcome.then(send, (error) => send({ kind: "crashed", error: String(error) }));
    else send(outcome);
  };
  const connect = ({ ports }: MessageEvent) => {
    port = ports[0] as MessagePort;
    port.onmessage = listen;
  };
  addEventListener("message", connect, { once: true });
}
