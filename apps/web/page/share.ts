// The dialog that makes links to the run on the screen.
import { download, element } from "./dom.ts";
import { dropFolder, type Files } from "./folder.ts";
import type { Game } from "./game.ts";
import { type Link, writeLink } from "./link.ts";
import { causeOf } from "./notices.ts";

/** Chats and mail cut off what is much longer. */
const longestLink = 16_000;

const dialog = element("share", HTMLDialogElement);
const form = element("share-form", HTMLFormElement);
const address = element("link", HTMLInputElement);
const copy = element("copy", HTMLButtonElement);
const save = element("download", HTMLButtonElement);
const remark = element("share-remark", HTMLElement);
const seed = element("seed", HTMLInputElement);
const level = element("level", HTMLInputElement);
const choice = (sort: Link["sort"]) => element(`share-${sort}`, HTMLInputElement);

export class Sharer {
  private readonly game: Game;
  private readonly files: Files;
  private link: Link | undefined;

  constructor(game: Game, files: Files) {
    this.game = game;
    this.files = files;
    form.addEventListener("input", () => this.update());
    form.addEventListener("submit", (event) => event.preventDefault());
    address.addEventListener("focus", () => address.select());
    copy.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(address.value);
        remark.textContent = "Copied.";
      } catch {
        address.focus();
        remark.textContent = "The browser does not let the page copy. The link is selected for you.";
      }
    });
    save.addEventListener("click", () => {
      const { link } = this;
      if (link && link.sort !== "seed") download(link.sort === "lvl" ? "level.lvl" : "replay.txt", link.bytes);
    });
  }

  open() {
    const { run } = this.game.status();
    const hasPlayed = run !== null && run.lastFrame >= 0;
    choice("replay").disabled = !hasPlayed;
    choice("lvl").disabled = run?.start !== "custom";
    choice(hasPlayed ? "replay" : run?.start === "custom" ? "lvl" : "seed").checked = true;
    seed.valueAsNumber = run?.seed ?? 1;
    level.valueAsNumber = run?.start === "level" ? run.level : 1;
    dialog.showModal();
    this.update();
  }

  private chosen(): Link {
    const written = (call: "write_level" | "write_replay") => {
      const path = `${dropFolder}/shared`;
      this.game.core.call(call, path);
      return this.files.read(path);
    };
    if (choice("replay").checked) return { sort: "replay", bytes: written("write_replay"), frame: 0 };
    if (choice("lvl").checked) return { sort: "lvl", bytes: written("write_level") };
    const wrong = [seed, level].find((field) => !field.checkValidity());
    if (wrong) throw new Error(`The ${wrong.id} must be a whole number from ${wrong.min} to ${wrong.max}.`);
    return { sort: "seed", seed: seed.valueAsNumber, level: level.valueAsNumber };
  }

  private async update() {
    address.value = "";
    copy.disabled = true;
    save.hidden = choice("seed").checked;
    this.link = undefined;
    try {
      const link = this.chosen();
      this.link = link;
      const whole = location.origin + location.pathname + (await writeLink(link));
      if (link !== this.link) return;
      if (whole.length > longestLink) throw new Error("This is too long for a link. Download it, and send the file.");
      address.value = whole;
      copy.disabled = false;
      remark.textContent = `All of it is in the link's ${whole.length.toLocaleString("en")} characters. Nothing is uploaded.`;
    } catch (error) {
      remark.textContent = causeOf(error);
    }
  }
}
