// Keeps the data folder in IndexedDB. It writes only what this tab changed, and tells other tabs of it.
import { Claims } from "./claims.ts";
import type { Core, FileStatus } from "./core.ts";
import { dataFolder, type Files, levelsFolder } from "./folder.ts";
import { tell } from "./notices.ts";

const databaseVersion = 1;
const table = "files";
const millisecondsBetweenTries = 10_000;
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
  private readonly core: Core;
  private readonly files: Files;
  private readonly claims: Claims;
  private readonly stored = new Map<string, string>();
  private otherTabs: BroadcastChannel | undefined;
  /** If not, nothing is ever written, as it would replace what could not be read. */
  private isLoaded = false;
  private database: IDBDatabase | undefined;
  private reopening: Promise<IDBDatabase> | undefined;
  private packsAreDueAt = Infinity;
  private dismissPackTrouble: (() => void) | undefined;
  private dismissTrouble: (() => void) | undefined;

  constructor(core: Core, files: Files) {
    this.core = core;
    this.files = files;
    this.claims = new Claims(core);
  }

  get works(): boolean {
    return this.isLoaded && !this.dismissTrouble;
  }

  async load() {
    try {
      // Firefox refuses this too, where it refuses storage.
      this.otherTabs = new BroadcastChannel("whipcrack-files");
      const database = this.adopt(await openDatabase());
      this.apply(await resultOf(database.transaction(table).objectStore(table).getAll()));
    } catch (error) {
      this.complain(error);
      return;
    }
    this.isLoaded = true;
    this.report(true);
    // Or the browser may clear it when the disk fills, or after a while without a visit.
    navigator.storage?.persist?.().catch(() => {});
    this.otherTabs.onmessage = ({ data }: MessageEvent<Change[]>) => this.hear(data);
    this.claims.learn();
    setInterval(() => {
      this.save();
      this.claims.learn();
    }, 1000);
  }

  /** Whether the player has made something that the storage will not take. A new page writes its own preferences. */
  wouldLoseWork(): boolean {
    return !this.works && this.changed(false).some(({ path }) => path !== `${dataFolder}/preferences.txt`);
  }

  /** All but the packs, which are large and change only by an import. */
  async save() {
    this.claims.announce();
    try {
      if (await this.write(false)) {
        this.dismissTrouble?.();
        this.dismissTrouble = undefined;
        this.report(true);
      }
    } catch (error) {
      this.complain(error);
    }
    if (performance.now() >= this.packsAreDueAt) await this.savePacks();
  }

  /** On their own, so that a pack that does not fit costs no progress. */
  async savePacks() {
    this.packsAreDueAt = Infinity;
    try {
      await this.write(true);
      this.dismissPackTrouble?.();
      this.dismissPackTrouble = undefined;
    } catch {
      this.packsAreDueAt = performance.now() + millisecondsBetweenTries;
      this.dismissPackTrouble ??= tell(
        "The browser's storage has no room for the pack, so it lasts only until you close this page.",
        "lasting",
      );
    }
  }

  /** Tells the shell whether what is written now will last. */
  private report(works: boolean) {
    this.core.module._web_note_storage(works);
  }

  private complain(error: unknown) {
    const causes: Record<string, string> = {
      QuotaExceededError: "The browser's storage is full",
      VersionError: "A newer Whipcrack has taken over the browser's storage",
    };
    const cause = (error instanceof DOMException && causes[error.name]) || "The browser denies this page its storage";
    this.dismissTrouble ??= tell(
      `${cause}, so progress lasts only until you close the page. You can play on, and keep it with Saves, then Export.`,
      "lasting",
    );
    this.report(false);
  }

  private adopt(database: IDBDatabase): IDBDatabase {
    this.database = database;
    database.onversionchange = database.onclose = () => this.letGo(database);
    return database;
  }

  private letGo(database: IDBDatabase) {
    database.close();
    if (this.database === database) this.database = undefined;
  }

  /** A browser closes the connection when it likes. If it has cleared the storage too, all is written again. */
  private async reopen(): Promise<IDBDatabase> {
    const database = await openDatabase();
    const present = new Set(await resultOf(database.transaction(table).objectStore(table).getAllKeys()));
    for (const path of this.stored.keys()) {
      if (present.has(path)) continue;
      this.stored.delete(path);
      if (isOfPack(path)) this.packsAreDueAt = 0;
    }
    return this.adopt(database);
  }

  private connect(): Promise<IDBDatabase> {
    this.reopening ??= this.reopen().finally(() => {
      this.reopening = undefined;
    });
    return this.reopening;
  }

  /** Takes up another tab's changes. If it has removed a file that this one is using, that is stored again. */
  private hear(changes: Change[]) {
    const { own } = this.claims;
    const refused = changes.filter(({ path, bytes }) => !bytes && own.includes(path));
    this.apply(changes.filter((change) => !refused.includes(change)));
    for (const { path } of refused) this.stored.delete(path);
    if (refused.length > 0) this.save();
    if (changes.some(({ path }) => path.startsWith(`${levelsFolder}/`))) this.core.module._web_note_levels_changed();
    this.claims.learn();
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

  /** The files that differ from what is stored. One that is gone has no status. */
  private changed(ofPacks: boolean): { path: string; status?: FileStatus }[] {
    const present = new Map(this.files.walk(dataFolder, ofPacks ? undefined : packsFolder));
    return [...new Set([...present.keys(), ...this.stored.keys()])]
      .map((path) => ({ path, status: present.get(path) }))
      .filter(({ path, status }) => isOfPack(path) === ofPacks && this.stored.get(path) !== (status && markOf(status)));
  }

  /** Says whether there was anything to write. */
  private async write(ofPacks: boolean, mayRetry = true): Promise<boolean> {
    if (!this.isLoaded) return false;
    // It must not wait if it need not, as the page may be closing.
    const database = this.database ?? (await this.connect());
    const changed = this.changed(ofPacks);
    if (changed.length === 0) return false;
    const changes = changed.map(
      ({ path, status }): Change =>
        status ? { path, bytes: this.files.read(path), modified: status.mtime.getTime() } : { path },
    );
    try {
      await commit(database, changes);
    } catch (error) {
      // Not every browser says that it has closed the connection.
      if (!mayRetry || (error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
      this.letGo(database);
      return this.write(ofPacks, false);
    }
    for (const { path, status } of changed) {
      if (status) this.stored.set(path, markOf(status));
      else this.stored.delete(path);
    }
    this.otherTabs?.postMessage(changes);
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
