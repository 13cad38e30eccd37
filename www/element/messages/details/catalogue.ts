/** A sentence for each kind of a union that Rust generates, so that a missing one does not compile. */
export type Catalogue<Union extends { kind: string }> = {
  [Kind in Union["kind"]]: (detail: Extract<Union, { kind: Kind }>) => string;
};
