// Shows the picture as large as fits, with even pixels.
import { canvas, element } from "./dom.ts";

const stage = element("stage", HTMLElement);
const source = document.createElement("canvas");
let room = { width: 0, height: 0 };

new ResizeObserver(([entry]) => {
  if (entry) room = entry.contentRect;
}).observe(stage);

function resize(target: HTMLCanvasElement, width: number, height: number) {
  if (target.width !== width) target.width = width;
  if (target.height !== height) target.height = height;
}

/** In the display's own pixels. */
function fittingWidth(wholePixels: boolean): number {
  const most = Math.min(room.width, (room.height * 4) / 3) * devicePixelRatio;
  const fills = !wholePixels || most < 320;
  return fills ? Math.floor(most / 4) * 4 : Math.floor(most / 320) * 320;
}

/** How many CSS pixels one of the 320x240 screen covers. */
export const pixelSize = (wholePixels: boolean) => fittingWidth(wholePixels) / devicePixelRatio / 320;

export function show(picture: ImageData, wholePixels: boolean) {
  const width = fittingWidth(wholePixels);
  const zoom = width / picture.width;
  // At a zoom such as 2.4 it is enlarged sharply past that, and the browser shrinks it smoothly.
  const isSharp = Number.isInteger(zoom) || zoom > 4;
  const times = isSharp ? 1 : Math.ceil(zoom);
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.imageRendering = isSharp ? "pixelated" : "auto";
  resize(canvas, times * picture.width, times * picture.height);
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) return;
  if (times === 1) return context.putImageData(picture, 0, 0);
  resize(source, picture.width, picture.height);
  source.getContext("2d")?.putImageData(picture, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
}
