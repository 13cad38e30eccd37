declare module "#wasm/binary" {
  /** The wasm, packed by LZMA and in base64. scripts/wasm.mjs supplies it when bundling. */
  const packed: string;
  export default packed;
}
