// Takes the files that are dropped or picked. They go no further than this page.
import { type Entries, unzip } from "./archive.ts";
import { isBackup, restoreBackup } from "./backup.ts";
import { boot } from "./boot.ts";
import { element, focusGame, painted, setMode } from "./dom.ts";
import { dataFolder, dropFolder, type Files, nameOf } from "./folder.ts";
import type { Game } from "./game.ts";
import { checkSize, importLimit, levelLimit, replayLimit } from "./limits.ts";
import { attempt, tell } from "./notices.ts";
import type { Store } from "./store.ts";

const isLevel = (file: File) => /\.lvl$/i.test(file.name);
const isReplay = (file: File) => /\.txt$/i.test(file.name);

async function bytesOf(file: File): Promise<Uint8Array> {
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
    this.listen();
  }

  pick() {
    element("picker", HTMLInputElement).click();
  }

  private listen() {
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
    attempt(() => {
      if (program) return this.import(program);
      if (given.some(isLevel)) return this.playLevels(given.filter(isLevel));
      if (isReplay(first)) return this.watch(first);
      throw new Error(`${first.name}: this takes a replay (.txt), a level (.lvl), or a .zip or .exe to import`);
    });
  }

  private async watch(file: File) {
    const path = this.files.write(`${dropFolder}/${file.name}`, await bytesOf(file));
    this.game.core.call("open", path);
    this.files.remove(path);
  }

  /** Plays the first, whose doors may lead to the rest, and keeps them all among the player's levels. */
  private async playLevels(levels: File[]) {
    const kept: string[] = [];
    const paths: string[] = [];
    for (const file of levels) paths.push(this.files.write(`${dropFolder}/${file.name}`, await bytesOf(file)));
    for (const path of paths) this.game.core.call("check_level", path);
    for (const path of paths) {
      const bytes = this.files.read(path);
      kept.push(this.files.write(this.files.placeFor(`${dataFolder}/levels/${nameOf(path)}`, bytes), bytes));
    }
    // Doors name their levels, so a set of which any had to be renamed plays as it came.
    const isWhole = kept.length === 1 || kept.every((path, at) => nameOf(path) === levels[at]?.name);
    this.game.core.call("open", (isWhole ? kept : paths)[0] ?? "");
    if (this.store) tell(`Kept among your custom levels: ${kept.map(nameOf).join(", ")}`);
  }

  private async import(file: File) {
    const { store } = this;
    if (!store) throw new Error("A wiki scene keeps nothing: import it on the game's own page.");
    const bytes = await bytesOf(file);
    this.game.hold();
    const dismiss = tell(`Importing ${file.name}…`, "lasting");
    await painted();
    try {
      const entries = /\.zip$/i.test(file.name) ? unzip(file.name, bytes) : undefined;
      if (entries && isBackup(entries)) this.restore(file.name, entries);
      else this.importOriginal(file.name, entries ?? bytes);
      await Promise.all([store.save(), store.savePacks()]);
    } finally {
      dismiss();
    }
  }

  private restore(name: string, entries: Entries) {
    restoreBackup(name, entries, this.game.core, this.files);
    boot(this.game.core, this.files);
    this.game.core.call("play_game", true);
    tell(`Imported your saves from ${name}.`);
  }

  private importOriginal(name: string, content: Entries | Uint8Array) {
    const place = `${dropFolder}/${name}`;
    try {
      const source = content instanceof Map ? this.unpack(place, content) : this.files.write(place, content);
      const warnings = this.game.core.call("import", source).split("\n").filter(Boolean);
      tell("Imported the original. This is your pack from the next run.");
      for (const warning of warnings) tell(warning, "trouble");
    } finally {
      this.files.remove(place);
    }
  }

  /** Gives the path of the executable. */
  private unpack(place: string, entries: Entries): string {
    const programs = [...entries.keys()].filter((path) => nameOf(path).toLowerCase() === "spelunky.exe");
    const [nearest] = programs.sort((one, other) => one.length - other.length);
    if (!nearest) throw new Error(`${place}: there is no Spelunky.exe in this zip, and it is not an export of saves`);
    for (const [path, bytes] of entries) this.files.write(`${place}/${path}`, bytes);
    return `${place}/${nearest}`;
  }
}
