// Mouse, pen, touch and wheel on the board.
import type { Model } from "../../model/model.ts";
import { activeTool, usesDrags } from "../../model/tools.ts";
import type { Stage } from "../canvas/stage.ts";
import type { ShellCommands } from "../views/context.ts";
import { watchMenus } from "./menus.ts";
import { UndecidedTouch } from "./touch.ts";

type Point = [x: number, y: number];

const ZOOM_PER_WHEEL_PIXEL = 0.01;
const PIXELS_PER_WHEEL_LINE = 16;

export function listenToPointers(
  model: Model,
  stage: Stage,
  root: ShadowRoot,
  { typeInField }: ShellCommands,
): void {
  const surface = stage.element;
  const closeMenu = watchMenus(root);
  /** Every pointer that is down, by id. */
  const held = new Map<number, Point>();
  let isPanning = false;
  let undecided: UndecidedTouch | undefined;

  function ownTouch(): void {
    surface.classList.add("owns-touch");
    surface.focus({ preventScroll: true });
  }

  function isOnMarker(event: PointerEvent): boolean {
    return model.board?.canDrag(...stage.toCanvas(event), activeTool(model)) === true;
  }

  /** What was being typed applies before a press takes hold of anything. Returns whether it was refused. */
  function leaveField(): boolean {
    const [field, before] = [root.querySelector<HTMLElement>(".part-editor input:focus"), model.refusal];
    field?.blur();
    return model.refusal !== undefined && model.refusal !== before;
  }

  function press(event: PointerEvent): void {
    const chosen = activeTool(model);
    const tool = event.altKey ? "inspect" : event.shiftKey && chosen === "select" ? "edge" : chosen;
    model.act((board) => board.pressAt(...stage.toCanvas(event), tool, model.inputs.cost));
  }

  function hover(event: PointerEvent): void {
    model.look((board) => {
      if (event.pointerType === "touch") return board.hover(undefined, false);
      const [point, tool] = [stage.toCanvas(event), activeTool(model)];
      const isGrabbable = tool === "pan" || board.canDrag(...point, tool);
      surface.style.cursor = isGrabbable ? "grab" : board.isOnSomething(...point) ? "pointer" : "";
      return board.hoverAt(...point, tool, tool === "inspect" && !model.view?.quiz);
    });
  }

  /** Only the picture changes, so the panels are left alone. Returns whether there was room to move. */
  function pan(across: number, down: number): boolean {
    let hasMoved = false;
    model.look((board) => {
      hasMoved = board.pan(across, down);
      if (hasMoved) stage.paint(board);
      return false;
    });
    return hasMoved;
  }

  function pinch(from: Point, to: Point, other: Point): void {
    const gap = (point: Point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
    model.act((board) => {
      board.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
      board.zoom(gap(to) / gap(from), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
    });
  }

  function lift(event: PointerEvent): void {
    if (!held.delete(event.pointerId)) return;
    if (held.size === 0) isPanning = false;
    model.act((board) => board.release());
  }

  function take(event: PointerEvent): void {
    if (event.pointerType !== "mouse") ownTouch();
    surface.setPointerCapture(event.pointerId);
    held.set(event.pointerId, stage.toCanvas(event));
    isPanning = held.size > 1 || event.button === 1 || activeTool(model) === "pan";
    if (isPanning) model.act((board) => board.abandon());
    else press(event);
  }

  /** Ends the wait for a finger's meaning, and returns where it landed. */
  function decide(): PointerEvent | undefined {
    const landing = undecided?.landing;
    undecided?.forget();
    undecided = undefined;
    return landing;
  }

  function takeUndecided(): void {
    const landing = decide();
    if (landing) take(landing);
  }

  /** Whether a finger that lands here cannot be meant to scroll. */
  function isSurelyOurs(event: PointerEvent): boolean {
    const isPageStill = stage.ownsPage && document.documentElement.scrollHeight <= innerHeight;
    const movesView = activeTool(model) === "pan" && usesDrags(model);
    return held.size > 0 || isOnMarker(event) || movesView || (isPageStill && usesDrags(model));
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    if (closeMenu() || leaveField()) return;
    // Until the board is tapped, two fingers zoom the host, and one that rests is a reader's.
    const isTapped = surface.matches(".owns-touch");
    if (undecided && !isTapped) return void decide();
    takeUndecided();
    if (event.pointerType === "mouse" || isSurelyOurs(event)) {
      event.stopPropagation();
      take(event);
    } else undecided = new UndecidedTouch(event, () => isTapped && usesDrags(model) && takeUndecided());
  });

  surface.addEventListener("pointermove", (event) => {
    const isSideways = undecided?.landing.pointerId === event.pointerId && undecided.follow(event);
    // Until the board is tapped, a swipe sideways may be turning a slide.
    if (isSideways && surface.matches(".owns-touch")) usesDrags(model) ? takeUndecided() : decide();
    const from = held.get(event.pointerId);
    if (!from) return hover(event);
    event.stopPropagation();
    // The button was let go where no event could tell us, as over another frame.
    if (event.buttons === 0 && event.pointerType === "mouse") return lift(event);
    const to = stage.toCanvas(event);
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    held.set(event.pointerId, to);
    if (other) return pinch(from, to, other);
    if (isPanning) return pan(to[0] - from[0], to[1] - from[1]);
    model.act((board) => {
      // A brush paints where it has been, but a node only goes where it is put.
      const passed = model.view?.graph ? [] : (event.getCoalescedEvents?.() ?? []);
      for (const move of [...passed, event]) board.drag(...stage.toCanvas(move));
    });
    hover(event);
  });

  surface.addEventListener("pointerup", (event) => {
    if (undecided?.landing.pointerId === event.pointerId) takeUndecided();
    lift(event);
  });
  surface.addEventListener("pointercancel", (event) => {
    // The finger is scrolling the page, so it was no tap.
    decide();
    if (held.has(event.pointerId) && !usesDrags(model)) model.act((board) => board.abandon());
    lift(event);
  });
  surface.addEventListener("dblclick", (event) => {
    if (!model.view?.graph || activeTool(model) !== "select") return;
    model.act((board) => {
      board.pressAt(...stage.toCanvas(event), "node", 1);
      return board.release();
    });
    typeInField(model.view?.graph?.selected?.kind === "node" ? "name" : "number");
  });
  surface.addEventListener("lostpointercapture", lift);
  surface.addEventListener("pointerleave", () => model.look((board) => board.hover(undefined, false)));
  surface.addEventListener("blur", () => surface.classList.toggle("owns-touch", stage.ownsPage));
  // `touch-action` is settled when a finger lands, so it is these events that keep the page still under a stroke.
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    const keep = (event: Event) => {
      if (held.size === 0) return;
      // A slide deck turns its page on any swipe that reaches it.
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    };
    surface.addEventListener(type, keep, { passive: false });
  }

  // A plain wheel is the host's, unless the board has the focus and somewhere left to go.
  surface.addEventListener(
    "wheel",
    (event) => {
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
      const [across, down] = [event.deltaX * unit, event.deltaY * unit];
      const isZoom = event.ctrlKey || event.metaKey;
      const factor = Math.exp(-ZOOM_PER_WHEEL_PIXEL * Math.max(-30, Math.min(30, down)));
      if (isZoom) model.act((board) => board.zoom(factor, ...stage.toCanvas(event)));
      const canPan = surface.matches(":focus") || stage.ownsPage;
      if (isZoom || (canPan && pan(-across * devicePixelRatio, -down * devicePixelRatio)))
        event.preventDefault();
    },
    { passive: false },
  );
}
