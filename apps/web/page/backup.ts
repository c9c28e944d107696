// The data folder as a zip, which the desktop can use as it is unpacked.
import { strFromU8, strToU8, type Zippable, zipSync } from "fflate";
import type { Entries } from "./archive.ts";
import type { Core } from "./core.ts";
import { dataFolder, dropFolder, type Files } from "./folder.ts";

const markName = "whipcrack-data.txt";
const mark = "# whipcrack-data 1";

export const isBackup = (entries: Entries) => entries.has(markName);

export function makeBackup(files: Files): Uint8Array<ArrayBuffer> {
  const entries: Zippable = { [markName]: strToU8(`${mark}\n`) };
  for (const [path, { mtime }] of files.walk(dataFolder))
    entries[path.slice(dataFolder.length + 1)] = [
      files.read(path),
      { mtime, level: /\.(png|ogg)$/.test(path) ? 0 : 6 },
    ];
  return new Uint8Array(zipSync(entries));
}

/** Adds its files. One that it replaces, unless a pack's, stays under a numbered name. */
export function restoreBackup(name: string, entries: Entries, core: Core, files: Files) {
  if (strFromU8(entries.get(markName) ?? new Uint8Array()).trim() !== mark)
    throw new Error(`${name}: it was exported by a newer Whipcrack: reload the page to get that`);
  const save = entries.get("save.txt");
  if (save) core.call("check_save", files.write(`${dropFolder}/${name}: save.txt`, save));

  for (const [entry, bytes] of entries) {
    const path = `${dataFolder}/${entry}`;
    if (entry === markName || files.holds(path, bytes)) continue;
    if (files.exists(path) && !entry.startsWith("packs/")) {
      const old = files.read(path);
      files.write(files.placeFor(path.replace(/(\.\w+)?$/, "-replaced$1"), old), old);
    }
    files.write(path, bytes);
  }
}
