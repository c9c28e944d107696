// Files in the program's memory.
import type { FileStatus, FileSystem } from "./core.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** What the desktop's data folder holds. store.ts makes it last. */
export const dataFolder = "/data";
export const levelsFolder = `${dataFolder}/levels`;
/** For what was dropped or came in a link. It goes with the page. */
export const dropFolder = "/drop";

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const parentOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

export class Files {
  private readonly system: FileSystem;

  constructor(system: FileSystem) {
    this.system = system;
    for (const folder of [dataFolder, dropFolder]) system.mkdirTree(folder);
  }

  exists = (path: string) => this.system.analyzePath(path).exists;
  isFile = (path: string) => this.exists(path) && !this.system.isDir(this.status(path).mode);
  read = (path: string) => this.system.readFile(path);
  status = (path: string) => this.system.stat(path);

  write(path: string, bytes: Uint8Array | string, modified?: number): string {
    this.system.mkdirTree(parentOf(path));
    this.system.writeFile(path, bytes);
    if (modified) this.system.utime(path, modified, modified);
    return path;
  }

  holds(path: string, bytes: Uint8Array): boolean {
    if (!this.isFile(path) || this.status(path).size !== bytes.length) return false;
    return this.read(path).every((byte, at) => byte === bytes[at]);
  }

  /** `path`, or the same with a number, whichever first is free or holds these bytes already. */
  placeFor(path: string, bytes: Uint8Array): string {
    let place = path;
    for (let number = 2; this.exists(place) && !this.holds(place, bytes); ++number)
      place = path.replace(/(\.\w+)?$/, `-${number}$1`);
    return place;
  }

  remove(path: string) {
    if (!this.exists(path)) return;
    if (this.isFile(path)) return this.system.unlink(path);
    for (const child of this.children(path)) this.remove(child);
    this.system.rmdir(path);
  }

  /** All files under a folder, but for those under `except`. */
  *walk(folder: string, except?: string): Generator<[string, FileStatus]> {
    for (const path of this.children(folder)) {
      const status = this.status(path);
      if (!this.system.isDir(status.mode)) yield [path, status];
      else if (path !== except) yield* this.walk(path, except);
    }
  }

  private children(folder: string): string[] {
    const names = this.system.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.map((name) => `${folder}/${name}`);
  }
}
