import controls from "./controls.css";
import graph from "./graph.css";
import layout from "./layout.css";
import legend from "./legend.css";
import media from "./media.css";
import panels from "./panels.css";
import phone from "./phone.css";
import present from "./present.css";
import theme from "./theme.css";
import tree from "./tree.css";

let sheet: CSSStyleSheet | undefined;

/** One constructed sheet for every widget. A strict CSP blocks a `<style>`, but not this. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + controls + layout + legend + panels + tree + media + graph + phone + present);
  }
  return sheet;
}
