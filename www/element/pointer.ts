// Mouse, pen, touch and wheel on the board.
import { NOWHERE } from "./view.ts";
import type { Widget } from "./widget.ts";

type Point = [x: number, y: number];

const ZOOM_PER_WHEEL_PIXEL = 0.01;
const PIXELS_PER_WHEEL_LINE = 16;

export function listenToPointers(widget: Widget): void {
  const { stage } = widget;
  const surface = stage.element;
  /** Every pointer that is down, by id. */
  const held = new Map<number, Point>();
  let isPanning = false;
  /** A finger that is scrolling the host, unless it turns out to be a tap. */
  let possibleTap: number | undefined;

  function press(event: PointerEvent): void {
    const tool = event.altKey ? "inspect" : widget.activeTool;
    widget.act((board) => {
      const hit = board.cellAt(...stage.toCanvas(event));
      if (hit[2] !== undefined) board.focusLane(hit[2]);
      board.showCursor(false);
      board.press(hit, tool, widget.cost);
    });
  }

  function hover(event: PointerEvent): void {
    widget.look((board) => {
      const hit = event.pointerType === "touch" ? NOWHERE : board.cellAt(...stage.toCanvas(event));
      const tool = widget.activeTool;
      const isGrabbable = tool === "pan" || board.canDrag(hit, tool);
      surface.style.cursor = isGrabbable ? "grab" : hit.length > 0 ? "pointer" : "";
      return board.hover(hit, tool === "inspect" && !widget.view?.quiz);
    });
  }

  function pinch(moved: number, to: Point): void {
    const from = held.get(moved) ?? to;
    const other = [...held].find(([id]) => id !== moved)?.[1];
    const gap = (point: Point, anchor: Point) => Math.hypot(point[0] - anchor[0], point[1] - anchor[1]) || 1;
    widget.act((board) => {
      const share = other ? 0.5 : 1;
      board.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share);
      if (other)
        board.zoom(gap(to, other) / gap(from, other), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
    });
  }

  function lift(event: PointerEvent): void {
    if (!held.delete(event.pointerId)) return;
    if (held.size === 0) isPanning = false;
    widget.act((board) => board.release());
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    if (event.pointerType !== "mouse" && !surface.matches(".owns-touch")) {
      possibleTap = event.pointerId;
      return;
    }
    event.stopPropagation();
    surface.setPointerCapture(event.pointerId);
    held.set(event.pointerId, stage.toCanvas(event));
    isPanning = held.size > 1 || event.button === 1 || widget.tool === "pan";
    if (isPanning) widget.act((board) => board.abandon());
    else press(event);
  });

  surface.addEventListener("pointermove", (event) => {
    if (held.has(event.pointerId)) {
      event.stopPropagation();
      // The button was let go where no event could tell us, as over another frame.
      if (event.buttons === 0 && event.pointerType === "mouse") return lift(event);
      if (isPanning) {
        pinch(event.pointerId, stage.toCanvas(event));
      } else {
        const moves = [...(event.getCoalescedEvents?.() ?? []), event];
        widget.act((board) => {
          for (const move of moves) board.drag(...stage.toCanvas(move));
        });
      }
      held.set(event.pointerId, stage.toCanvas(event));
    }
    hover(event);
  });

  surface.addEventListener("pointerup", (event) => {
    if (event.pointerId === possibleTap) {
      surface.classList.add("owns-touch");
      surface.focus({ preventScroll: true });
      held.set(event.pointerId, stage.toCanvas(event));
      press(event);
    }
    possibleTap = undefined;
    lift(event);
  });
  surface.addEventListener("pointercancel", lift);
  surface.addEventListener("lostpointercapture", lift);
  surface.addEventListener("pointerleave", () => widget.look((board) => board.hover(NOWHERE, false)));
  surface.addEventListener("blur", () => surface.classList.toggle("owns-touch", widget.isMainContent));
  // A slide deck turns its page on any swipe that reaches it.
  surface.addEventListener("touchstart", (event) => held.size > 0 && event.stopPropagation(), {
    passive: true,
  });

  // A plain wheel is the host's, unless the board has the focus and somewhere left to go.
  surface.addEventListener(
    "wheel",
    (event) => {
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
      const [across, down] = [event.deltaX * unit, event.deltaY * unit];
      widget.look((board) => {
        const isZoom = event.ctrlKey || event.metaKey;
        const factor = Math.exp(-ZOOM_PER_WHEEL_PIXEL * Math.max(-30, Math.min(30, down)));
        if (isZoom) board.zoom(factor, ...stage.toCanvas(event));
        const canPan = surface.matches(":focus") || widget.isMainContent;
        const isUsed = isZoom || (canPan && board.pan(-across * devicePixelRatio, -down * devicePixelRatio));
        if (isUsed) event.preventDefault();
        return isUsed;
      });
    },
    { passive: false },
  );
}
