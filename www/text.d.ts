declare module "*.css" {
  /** The sheet, minified. scripts/bundle.mjs supplies it. */
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
