// Keeps the data folder in IndexedDB. It writes only what this tab changed, and tells other tabs of it.
import type { FileStatus } from "./core.ts";
import { dataFolder, type Files } from "./folder.ts";
import { tell } from "./notices.ts";

const databaseVersion = 1;
const table = "files";
const packsFolder = `${dataFolder}/packs`;

/** Without bytes, the file is gone. */
interface Change {
  path: string;
  bytes?: Uint8Array;
  modified?: number;
}

const markOf = ({ ino, size, mtime }: FileStatus) => `${ino} ${size} ${mtime.getTime()}`;
const isOfPack = (path: string) => path.startsWith(`${packsFolder}/`);

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("whipcrack", databaseVersion);
  request.onupgradeneeded = () => request.result.createObjectStore(table, { keyPath: "path" });
  return resultOf(request);
}

/** Only the options, for a wiki scene, which must neither wait for a pack nor change anything. */
export async function borrowOptions(files: Files) {
  try {
    const database = await openDatabase();
    for (const name of ["save.txt", "preferences.txt"]) {
      const request = database.transaction(table).objectStore(table).get(`${dataFolder}/${name}`);
      const file: Change | undefined = await resultOf(request);
      if (file?.bytes) files.write(file.path, file.bytes);
    }
    database.close();
  } catch {
    // The usual keys will do.
  }
}

export class Store {
  private readonly files: Files;
  private readonly stored = new Map<string, string>();
  private readonly otherTabs = new BroadcastChannel("whipcrack-files");
  private database: IDBDatabase | undefined;
  private dismissTrouble: (() => void) | undefined;

  constructor(files: Files) {
    this.files = files;
  }

  async load() {
    try {
      const database = await openDatabase();
      database.onversionchange = () => database.close();
      this.apply(await resultOf(database.transaction(table).objectStore(table).getAll()));
      this.database = database;
    } catch (error) {
      this.complain(error);
      return;
    }
    this.otherTabs.onmessage = ({ data }: MessageEvent<Change[]>) => this.apply(data);
    setInterval(() => this.save(), 1000);
  }

  /** All but the packs, which are large and change only by an import. */
  async save() {
    try {
      if (!(await this.write(false))) return;
      this.dismissTrouble?.();
      this.dismissTrouble = undefined;
    } catch (error) {
      this.complain(error);
    }
  }

  /** On their own, so that a pack that does not fit costs no progress. */
  async savePacks() {
    try {
      await this.write(true);
      navigator.storage?.persist?.().catch(() => {});
    } catch {
      tell("The browser's storage has no room for the pack, so it lasts only until you close this page.", "lasting");
    }
  }

  private complain(error: unknown) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.dismissTrouble ??= tell(
      `${isFull ? "The browser's storage is full" : "The browser denies this page its storage"}, so progress lasts ` +
        "only until you close the page. You can play on, and keep it with Saves, then Export.",
      "lasting",
    );
  }

  private apply(changes: Change[]) {
    for (const { path, bytes, modified } of changes) {
      if (bytes) this.stored.set(path, markOf(this.files.status(this.files.write(path, bytes, modified))));
      else {
        this.files.remove(path);
        this.stored.delete(path);
      }
    }
  }

  /** Says whether there was anything to write. */
  private async write(ofPacks: boolean): Promise<boolean> {
    if (!this.database) return false;
    const marks = new Map<string, string>();
    const changes: Change[] = [];
    for (const [path, status] of this.files.walk(dataFolder, ofPacks ? undefined : packsFolder)) {
      if (isOfPack(path) !== ofPacks) continue;
      marks.set(path, markOf(status));
      if (this.stored.get(path) !== markOf(status))
        changes.push({ path, bytes: this.files.read(path), modified: status.mtime.getTime() });
    }
    for (const path of this.stored.keys()) if (isOfPack(path) === ofPacks && !marks.has(path)) changes.push({ path });
    if (changes.length === 0) return false;

    await commit(this.database, changes);
    for (const { path } of changes) {
      const mark = marks.get(path);
      if (mark) this.stored.set(path, mark);
      else this.stored.delete(path);
    }
    this.otherTabs.postMessage(changes);
    return true;
  }
}

function commit(database: IDBDatabase, changes: Change[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(table, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    const records = transaction.objectStore(table);
    for (const change of changes) {
      if (change.bytes) records.put(change);
      else records.delete(change.path);
    }
    // At once, as the page may be closing.
    transaction.commit();
  });
}
