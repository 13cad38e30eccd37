declare module "#wasm/binary" {
  /** scripts/wasm.mjs supplies it when bundling. */
  const wasm: BufferSource | WebAssembly.Module;
  export default wasm;
}
