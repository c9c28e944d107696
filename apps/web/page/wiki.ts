// What the wiki's scripts import, as play/wiki.js.
import type { Core } from "./core.ts";
import { writeLink } from "./link.ts";
import { loadCore } from "./load.ts";

const gameAddress = (rest: string) => new URL(`index.html${rest}`, import.meta.url).href;

/** For a frame in a page. */
export async function sceneAddress(replay: ArrayBuffer, frame: number): Promise<string> {
  return gameAddress(`?embed${await writeLink({ sort: "replay", bytes: new Uint8Array(replay), frame })}`);
}

let mapMaker: Promise<Core> | undefined;

/** As a PNG. */
export async function drawMap(seed: number, level: number): Promise<Blob> {
  mapMaker ??= loadCore(console.warn).then((core) => {
    core.call("load_pack", "");
    return core;
  });
  const core = await mapMaker;
  const map = core.picture(core.module._web_map(seed, level));
  if (!map) throw new Error("the level has no size");
  const canvas = new OffscreenCanvas(map.width, map.height);
  canvas.getContext("2d")?.putImageData(map, 0, 0);
  return canvas.convertToBlob();
}
