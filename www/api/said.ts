/** The typed form of an error or a note. Rust's are generated under `#rust/`. */
export interface Detail {
  kind: string;
  [field: string]: unknown;
}

/** An error or a note: its English, and the value that other languages word. */
export interface Said {
  message: string;
  detail?: Detail;
  line?: number;
  column?: number;
}
