// What a widget watches while it is in a document. None of it polls, so an idle page does no work.
import type { Widget } from "./widget.ts";

/** As in styles/phone.css. */
const PHONE_WIDTH = 500;

/** Returns the function that stops watching. */
export function watchSurroundings(widget: Widget): () => void {
  const { host, root, stage, model } = widget;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const restyle = () => widget.restyle();

  const visibility = new IntersectionObserver((entries) => {
    widget.isVisible = entries.at(-1)?.isIntersecting ?? false;
  });
  visibility.observe(host);

  let frame = 0;
  const size = new ResizeObserver(() => {
    model.look((board) => {
      stage.measure(board);
      return true;
    });
    // Changing the height in here would be an observer loop, which the host sees as an error.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const isNarrow = host.clientWidth <= PHONE_WIDTH;
      if (isNarrow !== (model.inputs.isNarrow ?? false)) model.setInputs({ isNarrow });
      if (model.board) stage.requestHeight(model.board);
    });
  });
  size.observe(stage.element);

  const language = new MutationObserver(restyle);
  language.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });

  root.addEventListener(
    "transitionend",
    ({ target }) => (target as Element).closest(".probes, .host-probe") && restyle(),
    options,
  );
  document.fonts.addEventListener("loadingdone", restyle, options);
  addEventListener("keydown", widget.followClicker, { ...options, capture: true });
  // Zooming the page changes the pixel ratio.
  addEventListener("resize", restyle, options);
  for (const type of ["beforeprint", "afterprint"]) {
    const follow = () => {
      widget.isPrinting = type === "beforeprint";
    };
    addEventListener(type, follow, options);
  }

  return () => {
    for (const observer of [visibility, size, language]) observer.disconnect();
    cancelAnimationFrame(frame);
    listening.abort();
    widget.isVisible = false;
  };
}
