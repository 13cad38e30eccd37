// The part of gifenc that figures.ts uses. The package ships no types. Its ES module is named outright so that the
// bundle leaves out its quantiser, which is adapted from code that its MIT licence does not name.
declare module "gifenc/dist/gifenc.esm.js" {
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][]; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
