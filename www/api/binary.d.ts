declare module "#wasm/binary" {
  /** The wasm, deflated and in base64. scripts/wasm.mjs supplies it when bundling. */
  const deflated: string;
  export default deflated;
}
