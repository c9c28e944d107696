// Takes the files that are dropped or picked. They go no further than this page.
import { Archive } from "./archive.ts";
import { restoreBackup, topOfBackup } from "./backup.ts";
import { element, focusGame, painted, setMode } from "./dom.ts";
import { type Bytes, dropFolder, type Files, nameOf } from "./folder.ts";
import type { Game } from "./game.ts";
import { isLevelName, type Level, openLevels } from "./levels.ts";
import { checkSize, importLimit, levelLimit, replayLimit } from "./limits.ts";
import { attempt, tell } from "./notices.ts";
import type { Store } from "./store.ts";

const isLevel = (file: File) => isLevelName(file.name);
const isReplay = (file: File) => /\.txt$/i.test(file.name);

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

  constructor(game: Game, files: Files, store: Store | undefined) {
    this.game = game;
    this.files = files;
    this.store = store;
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
    const program = given.find((file) => /\.(exe|zip)$/i.test(file.name));
    const [first] = given;
    if (!first) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    focusGame();
    attempt(async () => {
      if (program) return this.import(program);
      const levels = given.filter(isLevel).map(async (file) => ({ name: file.name, bytes: await bytesOf(file) }));
      if (levels.length > 0) return this.play(await Promise.all(levels));
      if (isReplay(first)) return this.watch(first);
      throw new Error(`${first.name}: this takes a replay (.txt), a level (.lvl), or a .zip or .exe to import`);
    });
  }

  private async watch(file: File) {
    const path = this.files.write(`${dropFolder}/${file.name}`, await bytesOf(file));
    this.game.core.call("open", path);
    this.files.remove(path);
  }

  private play(levels: Level[]) {
    openLevels(levels, this.game.core, this.files, this.store);
  }

  private async import(file: File) {
    const { store } = this;
    if (!store) throw new Error("A wiki scene keeps nothing: import it on the game's own page.");
    const bytes = await bytesOf(file);
    this.game.hold();
    const dismiss = tell(`Importing ${file.name}…`, "lasting");
    await painted();
    try {
      if (/\.zip$/i.test(file.name)) await this.importZip(await Archive.open(file.name, bytes), bytes);
      else this.importPack(file.name, bytes);
      await Promise.all([store.save(), store.savePacks()]);
    } finally {
      dismiss();
    }
  }

  private async importZip(archive: Archive, bytes: Bytes) {
    const { name, paths } = archive;
    const top = topOfBackup(archive);
    if (top !== undefined) {
      await restoreBackup(archive, top, this.game.core, this.files);
      tell(`Imported your saves from ${name}. The best of each record is kept.`);
    } else if (paths.some((path) => ["spelunky.exe", "pack.json"].includes(nameOf(path).toLowerCase()))) {
      this.importPack(name, bytes);
    } else if (paths.some(isLevelName)) {
      this.play((await archive.read(isLevelName)).map((item) => ({ name: nameOf(item.path), bytes: item.bytes })));
    } else {
      throw new Error(`${name}: there is no Spelunky.exe, pack or level in this zip, and it is not an export of saves`);
    }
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
