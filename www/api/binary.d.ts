declare module "#wasm/binary" {
  /** The wasm in base64. scripts/wasm.mjs supplies it when bundling. */
  const packed: string;
  export default packed;
}
