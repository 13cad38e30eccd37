/** A scene crosses to wasm as bytes, since the bindings would copy a string a character at a time. */
export const toUtf8 = (text: string) => new TextEncoder().encode(text);
