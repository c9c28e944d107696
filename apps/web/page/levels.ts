// Custom levels that come from a file, a link or an export.
import type { Core } from "./core.ts";
import { type Bytes, dropFolder, type Files, levelsFolder, nameOf } from "./folder.ts";
import { tell } from "./notices.ts";
import type { Store } from "./store.ts";

export interface Level {
  /** Of its file. */
  name: string;
  bytes: Bytes;
}

const waitingRoom = `${dropFolder}/levels`;

export const isLevelName = (name: string) => /\.lvl$/i.test(name);

/** Adds them to a folder of the player's, under other names if theirs are taken. Gives their paths. */
export function keepLevels(levels: Level[], core: Core, files: Files, folder = levelsFolder): string[] {
  files.remove(waitingRoom);
  for (const { name, bytes } of levels) files.write(`${waitingRoom}/${name}`, bytes);
  const kept: Record<string, string> = JSON.parse(core.call("keep_levels", waitingRoom, folder));
  files.remove(waitingRoom);
  return levels.map(({ name }) => `${folder}/${kept[name]}`);
}

/** Keeps them all, unless any is broken. Gives their paths. */
export function checkAndKeepLevels(levels: Level[], core: Core, files: Files): string[] {
  for (const [at, { name, bytes }] of levels.entries()) {
    if (levels.findIndex((other) => other.name === name) < at) throw new Error(`two of the levels are called ${name}`);
    if (!/^[^/\0]+\.lvl$/i.test(name)) throw new Error(`'${name.slice(0, 80)}' cannot be the name of a level`);
    const path = files.write(`${dropFolder}/${name}`, bytes);
    core.call("check_level", path);
    files.remove(path);
  }
  return keepLevels(levels, core, files);
}

/** Opens `first`, which is one of the levels that were just kept, and names them all. */
export function openKeptLevels(first: string, paths: string[], core: Core, store: Store | undefined) {
  core.call("open", first);
  store?.save();
  if (store?.works) tell(`Kept among your custom levels: ${paths.map(nameOf).join(", ")}`);
}
