export type { Catalogue } from "../../../teach/words/wording.ts";
