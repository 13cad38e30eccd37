export type StartFault =
  { kind: "from-file" } | { kind: "not-fetched"; file: string } | { kind: "not-started"; error?: string };

/** A language cannot be run here. */
export class StartError extends Error {
  readonly fault: StartFault;

  constructor(fault: StartFault) {
    super(`The language could not start: ${fault.kind}.`);
    this.fault = fault;
  }
}
