/** The key to an element's `Widget`, for the project's own page. It is no part of the public interface. */
export const INTERNALS: unique symbol = Symbol.for("mazewalk.internals");
