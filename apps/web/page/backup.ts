// The data folder as a zip, which the desktop can use as it is unpacked.
import { type Archive, type Item, zip } from "./archive.ts";
import type { Core } from "./core.ts";
import { type Bytes, dataFolder, dropFolder, type Files, nameOf, parentOf } from "./folder.ts";
import { isLevelName, keepLevels } from "./levels.ts";
import { checkSize, levelLimit } from "./limits.ts";
import { attempt } from "./notices.ts";

const markName = "whipcrack-data.txt";
const mark = "# whipcrack-data 1";
const unpacked = `${dropFolder}/the export`;

/** The folder of the zip that is the data folder, such as "" or "saves/". Nothing if it is not an export. */
export function topOfBackup({ paths }: Archive): string | undefined {
  const marks = paths.filter((path) => nameOf(path) === markName).sort((one, other) => one.length - other.length);
  return marks[0]?.slice(0, -markName.length);
}

export function makeBackup(files: Files): Promise<Bytes> {
  const items: Item[] = [{ path: markName, bytes: new TextEncoder().encode(`${mark}\n`) }];
  for (const [path, { mtime }] of files.walk(dataFolder))
    items.push({ path: path.slice(dataFolder.length + 1), bytes: files.read(path), modified: mtime });
  return zip(items);
}

function check(name: string, items: Item[], files: Files) {
  const found = new TextDecoder().decode(items.find(({ path }) => path === markName)?.bytes).trim();
  if (found !== mark)
    throw new Error(
      /^# whipcrack-data \d+/.test(found)
        ? `${name}: it was exported by a newer Whipcrack: reload the page to get that`
        : `${name}: its ${markName} must read '${mark}'`,
    );
  const paths = new Set(items.map(({ path }) => path));
  for (const { path, bytes } of items) {
    if (isLevelName(path)) checkSize(`${name}: ${path}`, bytes.length, levelLimit);
    for (let folder = parentOf(path); folder; folder = parentOf(folder))
      if (paths.has(folder) || files.isFile(`${dataFolder}/${folder}`))
        throw new Error(`${name}: it has a folder '${folder}' where there is a file of that name`);
  }
}

function grouped(items: Item[], groupOf: (path: string) => string | undefined): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groupOf(item.path);
    if (group !== undefined) groups.set(group, [...(groups.get(group) ?? []), item]);
  }
  return groups;
}

const packOf = (path: string) => /^packs\/[^/]+(?=\/)/.exec(path)?.[0];
const levelFolderOf = (path: string) => (path.startsWith("levels/") && isLevelName(path) ? parentOf(path) : undefined);

/** Two different packs are never mixed in one folder. Says whether any of it was new. */
function addPack(pack: string, items: Item[], files: Files): boolean {
  for (let number = 1; ; ++number) {
    const folder = `${dataFolder}/${pack}${number > 1 ? `-${number}` : ""}`;
    const moved = items.map(({ path, bytes }) => ({ path: folder + path.slice(pack.length), bytes }));
    const fresh = moved.filter(({ path, bytes }) => !files.holds(path, bytes));
    if (fresh.some(({ path }) => files.exists(path))) continue;
    for (const { path, bytes } of fresh) files.write(path, bytes);
    return fresh.length > 0;
  }
}

function addFile({ path, bytes, modified }: Item, files: Files) {
  const isTaken = files.exists(`${dataFolder}/${path}`) && !files.holds(`${dataFolder}/${path}`, bytes);
  if (isTaken && path === "packs.txt") return;
  // A slot is a replay too, and the menu lists it there under any name.
  const wanted = isTaken ? path.replace(/^slots\//, "replays/slot-") : path;
  const place = files.placeFor(`${dataFolder}/${wanted}`, bytes);
  if (!files.exists(place)) files.write(place, bytes, modified?.getTime());
}

const isBestTimes = (path: string) => parentOf(path) === "bests" && path.endsWith(".times");

function mergeBests(items: Item[], core: Core, files: Files) {
  files.remove(unpacked);
  for (const { path, bytes } of items) if (parentOf(path) === "bests") files.write(`${unpacked}/${path}`, bytes);
  attempt(() => core.call("merge_bests", unpacked));
}

const isUnsavedWork = (path: string) => parentOf(path) === "recovery";

/** Adds the levels, and the unsaved work on them, which goes with any that gets another name. */
function addLevels(items: Item[], core: Core, files: Files) {
  const kept: Record<string, string | undefined> = {};
  for (const [folder, levels] of grouped(items, levelFolderOf)) {
    const named = levels.map(({ path, bytes }) => ({ name: nameOf(path), bytes }));
    const places = keepLevels(named, core, files, `${dataFolder}/${folder}`);
    for (const [at, { path }] of levels.entries()) kept[`${dataFolder}/${path}`] = places[at];
  }
  const work = items.filter(({ path }) => isUnsavedWork(path));
  if (work.length === 0) return;
  files.remove(unpacked);
  for (const { path, bytes } of items)
    if (isUnsavedWork(path) || levelFolderOf(path)) files.write(`${unpacked}/${path}`, bytes);
  core.call("redirect_unsaved_work", unpacked, JSON.stringify(kept));
  for (const item of work) addFile({ ...item, bytes: files.read(`${unpacked}/${item.path}`) }, files);
  files.remove(unpacked);
}

/** Adds an export to the data folder, replacing nothing. If it is refused, nothing has changed. */
export async function restoreBackup(archive: Archive, top: string, core: Core, files: Files) {
  const inside = await archive.read((path) => path.startsWith(top));
  const items = inside.map((item) => ({ ...item, path: item.path.slice(top.length) }));
  check(archive.name, items, files);
  const merge = (call: "merge_save" | "merge_preferences", wanted: string) => {
    const item = items.find(({ path }) => path === wanted);
    if (item) core.call(call, files.write(`${dropFolder}/${archive.name}: ${wanted}`, item.bytes));
  };
  merge("merge_save", "save.txt");
  attempt(() => merge("merge_preferences", "preferences.txt"));
  mergeBests(items, core, files);

  addLevels(items, core, files);
  const added = [...grouped(items, packOf)].filter(([pack, parts]) => addPack(pack, parts, files));
  for (const item of items) {
    const isMerged = [markName, "save.txt", "preferences.txt"].includes(item.path) || isBestTimes(item.path);
    if (!isMerged && !packOf(item.path) && !levelFolderOf(item.path) && !isUnsavedWork(item.path)) addFile(item, files);
  }
  if (added.length > 0) core.call("use_default_pack");
}
