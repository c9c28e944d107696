// Takes the files that are dropped or picked. They go no further than this page.
import { Archive } from "./archive.ts";
import { restoreBackup, topOfBackup } from "./backup.ts";
import { element, focusGame, painted, setMode } from "./dom.ts";
import { type Bytes, dataFolder, dropFolder, type Files, nameOf } from "./folder.ts";
import type { Game } from "./game.ts";
import { checkAndKeepLevels, isLevelName, openKeptLevels } from "./levels.ts";
import { checkSize, importLimit, levelLimit, replayLimit } from "./limits.ts";
import { attempt, causeOf, tell } from "./notices.ts";
import type { Store } from "./store.ts";

const isLevel = (file: File) => isLevelName(file.name);
const isReplay = (file: File) => /\.txt$/i.test(file.name);
const isToImport = (file: File) => /\.(exe|zip)$/i.test(file.name);

async function bytesOf(file: File): Promise<Bytes> {
  checkSize(file.name, file.size, isLevel(file) ? levelLimit : isReplay(file) ? replayLimit : importLimit);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: cannot read it. If it is the original's folder, drop its zip or Spelunky.exe`);
  });
  return new Uint8Array(bytes);
}

export class Opener {
  private readonly game: Game;
  private readonly files: Files;
  private readonly store: Store | undefined;
  private readonly onImport: () => unknown;

  constructor(game: Game, files: Files, store: Store | undefined, onImport: () => unknown) {
    this.game = game;
    this.files = files;
    this.store = store;
    this.onImport = onImport;
  }

  listen() {
    const picker = element("picker", HTMLInputElement);
    picker.addEventListener("change", () => {
      this.take([...(picker.files ?? [])]);
      picker.value = "";
    });
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setMode("dropping", true);
    });
    addEventListener("dragleave", (event) => event.relatedTarget || setMode("dropping", false));
    addEventListener("drop", (event) => {
      setMode("dropping", false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.take([...event.dataTransfer.files]);
    });
  }

  private take(given: File[]) {
    if (given.length === 0) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    focusGame();
    attempt(() => this.takeAll(given));
  }

  /** One that fails does not stop the rest. Only one can be opened: a level, or else the first replay. */
  private async takeAll(given: File[]) {
    const { core } = this.game;
    const { store } = this;
    const refused: File[] = [];
    const tryTo = async <Result>(some: File[], work: () => Promise<Result>) => {
      try {
        return [await work()];
      } catch (error) {
        refused.push(...some);
        tell(causeOf(error), "trouble");
        return [];
      }
    };
    const chains: string[][] = [];
    const replays: string[] = [];
    for (const file of given.filter(isToImport)) chains.push(...(await tryTo([file], () => this.import(file))));
    const loose = given.filter(isLevel);
    if (loose.length > 0) chains.push(...(await tryTo(loose, () => this.keepLevels(loose))));
    for (const file of given.filter((file) => !isToImport(file) && !isLevel(file))) {
      if (given.length === 1 || (!store && file === given[0] && loose.length === 0))
        await tryTo([file], () => this.watch(file));
      else replays.push(...(await tryTo([file], () => this.keepReplay(file))));
    }

    const levels = [...new Set(chains.flat())];
    const [replay] = replays;
    if (levels.length > 0) openKeptLevels(core.call("head_of_chain", JSON.stringify(levels)), levels, core, store);
    else if (replay) core.call("open", replay);
    if (replay) tell(`Under Menu, Replays: ${replays.map(nameOf).join(", ")}`);
    if (given.length > 1 && refused.length > 0)
      tell(`Not taken: ${refused.map(({ name }) => name).join(", ")}`, "trouble");
    await store?.save();
  }

  private async watch(file: File) {
    await this.withReplay(file, (path) => this.game.core.call("open", path));
  }

  /** Gives its path. */
  private keepReplay(file: File): Promise<string> {
    return this.withReplay(file, (path) => {
      if (!this.store) throw new Error("A wiki scene shows one file at a time.");
      this.game.core.call("check_replay", path);
      const bytes = this.files.read(path);
      const place = this.files.placeFor(`${dataFolder}/replays/${file.name}`, bytes);
      return this.files.exists(place) ? place : this.files.write(place, bytes);
    });
  }

  private async withReplay(file: File, use: (path: string) => string): Promise<string> {
    if (!isReplay(file))
      throw new Error(`${file.name}: this takes a replay (.txt), a level (.lvl), or a .zip or .exe to import`);
    const path = this.files.write(`${dropFolder}/${file.name}`, await bytesOf(file));
    try {
      return use(path);
    } finally {
      this.files.remove(path);
    }
  }

  private async keepLevels(given: File[]): Promise<string[]> {
    const levels = await Promise.all(given.map(async (file) => ({ name: file.name, bytes: await bytesOf(file) })));
    return checkAndKeepLevels(levels, this.game.core, this.files);
  }

  /** If it is a zip of levels, this gives their paths. */
  private async import(file: File): Promise<string[]> {
    const { store } = this;
    if (!store) throw new Error("A wiki scene keeps nothing: import it on the game's own page.");
    const bytes = await bytesOf(file);
    this.game.hold();
    const dismiss = tell(`Importing ${file.name}…`, "lasting");
    await painted();
    try {
      let levels: string[] = [];
      if (/\.zip$/i.test(file.name)) levels = await this.importZip(await Archive.open(file.name, bytes), bytes);
      else this.importPack(file.name, bytes);
      await Promise.all([store.save(), store.savePacks()]);
      if (levels.length === 0) this.onImport();
      return levels;
    } finally {
      dismiss();
    }
  }

  private async importZip(archive: Archive, bytes: Bytes): Promise<string[]> {
    const { name, paths } = archive;
    const top = topOfBackup(archive);
    if (top !== undefined) {
      await restoreBackup(archive, top, this.game.core, this.files);
      tell(`Imported your saves from ${name}. The best of each record is kept.`);
    } else if (paths.some((path) => ["spelunky.exe", "pack.json"].includes(nameOf(path).toLowerCase()))) {
      this.importPack(name, bytes);
    } else if (paths.some(isLevelName)) {
      const levels = (await archive.read(isLevelName)).map((item) => ({ name: nameOf(item.path), bytes: item.bytes }));
      return checkAndKeepLevels(levels, this.game.core, this.files);
    } else {
      throw new Error(`${name}: there is no Spelunky.exe, pack or level in this zip, and it is not an export of saves`);
    }
    return [];
  }

  private importPack(name: string, bytes: Bytes) {
    const source = this.files.write(`${dropFolder}/${name}`, bytes);
    try {
      const warnings = this.game.core.call("import", source).split("\n").filter(Boolean);
      tell(`Imported ${name}. This is your pack from the next run.`);
      for (const warning of warnings) tell(warning, "trouble");
    } finally {
      this.files.remove(source);
    }
  }
}
