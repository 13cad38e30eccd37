import type { UnknownKeyword } from "#rust/UnknownKeyword.ts";
import type { Catalogue } from "./catalogue.ts";

/** What goes wrong outside Rust. */
type HostProblem =
  | { kind: "out-of-memory" }
  | { kind: "wasm-blocked" }
  | { kind: "text-past-limit" }
  | { kind: "fetch-failed"; src: string; reason: string };

/** ts-rs tags a struct with the name of its type, where serde sends this. */
type Unknown = Omit<UnknownKeyword, "kind"> & { kind: "unknown-keyword" };

/** Settings whose name in Rust is not their scene key. */
const KEYS: Record<string, string> = {
  "diagonal rule": "diagonal",
  "move cost": "move-cost",
  "meaning of numbers": "numbers",
};

export const basics: Catalogue<HostProblem | Unknown> = {
  "out-of-memory": () => "内存不足。请改用较小的迷宫。",
  "wasm-blocked": () =>
    "这里没有 WebAssembly，或它已被禁用。如果设置了内容安全策略，请在 script-src 中加上 'wasm-unsafe-eval'。",
  "text-past-limit": () => "文本超过了 128 MiB 的上限。",
  "fetch-failed": ({ src, reason }) =>
    `无法加载 ${src} (${reason})。请检查地址。以文件方式打开的页面不能读取其他文件，请把迷宫写在元素里。`,
  "unknown-keyword": ({ setting, word, known }) =>
    `${KEYS[setting] ?? setting} 不能是“${word}”。可用的有：${known.join(", ")}。`,
};
