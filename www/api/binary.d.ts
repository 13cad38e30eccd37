declare module "#wasm/binary" {
  /** scripts/wasm.mjs supplies it when bundling. */
  export default function wasm(): BufferSource | WebAssembly.Module;
}
