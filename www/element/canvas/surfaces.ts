// What a picture is drawn on.

export function newContext(settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d", settings) as CanvasRenderingContext2D;
}

export const parseSvg = (svg: string) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
