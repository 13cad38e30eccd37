declare module "*.css" {
  /** The sheet, minified. scripts/bundle.mjs supplies it. */
  const text: string;
  export default text;
}
