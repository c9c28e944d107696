// The dialog that makes links to what is on the screen.
import { zip } from "./archive.ts";
import { copyText, download, element } from "./dom.ts";
import { dropFolder, type Files } from "./folder.ts";
import type { Game, Run } from "./game.ts";
import type { Level } from "./levels.ts";
import { type Link, type Look, writeLink } from "./link.ts";
import { attempt, causeOf } from "./notices.ts";

/** From binding/sharing.cpp. */
interface Scene extends Required<Look> {
  inCaves: boolean;
  /** Empty if the run's seed and level open what is on the screen. */
  whyNoSeed: string;
  levels: string[];
  whyNoLevels?: string;
}

/** Chats and mail cut off what is much longer. */
const longestLink = 16_000;
const scratch = `${dropFolder}/sharing`;

const dialog = element("share", HTMLDialogElement);
const form = element("share-form", HTMLFormElement);
const address = element("link", HTMLInputElement);
const copy = element("copy", HTMLButtonElement);
const save = element("download", HTMLButtonElement);
const remark = element("share-remark", HTMLElement);
const seed = element("seed", HTMLInputElement);
const level = element("level", HTMLInputElement);
const sorts = ["replay", "caves", "lvl", "seed"] as const;
const choice = (sort: Link["sort"]) => element(`share-${sort}`, HTMLInputElement);

async function downloadAsFile(link: Link | undefined) {
  if (!link || link.sort === "seed") return;
  if (link.sort !== "lvl") return download("replay.txt", link.bytes);
  const [first, ...rest] = link.levels;
  if (!first) return;
  if (rest.length === 0) return download(first.name, first.bytes);
  const items = link.levels.map(({ name, bytes }) => ({ path: name, bytes }));
  download(first.name.replace(/lvl$/i, "zip"), await zip(items));
}

function seedLink({ pack, highDetail, whyNoSeed }: Scene): Link {
  if (whyNoSeed && seed.value === "") {
    const instead = choice("caves").disabled ? "Type" : "Choose These caves, or type";
    throw new Error(`${whyNoSeed} ${instead} any seed to share other caves.`);
  }
  const wrong = [seed, level].find((field) => !field.checkValidity());
  if (wrong) throw new Error(`The ${wrong.id} must be a whole number from ${wrong.min} to ${wrong.max}.`);
  return { sort: "seed", seed: seed.valueAsNumber, level: level.valueAsNumber, look: { pack, highDetail } };
}

/** What the sender should know of a link before it goes. */
function remarksOn(link: Link, { pack, whyNoSeed }: Scene, run: Run | null): string[] {
  if (link.sort === "lvl") return [`It holds ${link.levels.map(({ name }) => name).join(", ")}.`];
  const remarks = [];
  if (link.sort === "seed" && (whyNoSeed || link.seed !== run?.seed || link.level !== run.level))
    remarks.push("These are other caves than you have on the screen.");
  if (link.sort === "replay" && link.frame > 0) remarks.push(`It starts at frame ${link.frame}.`);
  if (pack.name !== "builtin") remarks.push(`It opens only for someone who has the pack '${pack.name}' too.`);
  return remarks;
}

export class Sharer {
  private readonly game: Game;
  private readonly files: Files;
  private scene: Scene | undefined;
  private levels: Level[] = [];
  private link: Link | undefined;

  constructor(game: Game, files: Files) {
    this.game = game;
    this.files = files;
    form.addEventListener("input", (event) => {
      if (event.target === seed || event.target === level) choice("seed").checked = true;
      this.update();
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    address.addEventListener("focus", () => address.select());
    copy.addEventListener("click", async () => {
      try {
        await copyText(address.value);
        remark.textContent = "Copied.";
      } catch {
        address.focus();
        remark.textContent = "The browser does not let the page copy. The link is selected for you.";
      }
    });
    save.addEventListener("click", () => attempt(() => downloadAsFile(this.link)));
  }

  open() {
    const { run } = this.game.status();
    const scene: Scene = JSON.parse(this.game.core.call("describe_scene", scratch));
    this.scene = scene;
    this.levels = scene.levels.map((name, at) => ({ name, bytes: this.files.read(`${scratch}/${at}`) }));
    choice("replay").disabled = !run || run.lastFrame < 0;
    choice("caves").disabled = !scene.inCaves;
    choice("lvl").disabled = this.levels.length === 0 && !scene.whyNoLevels;
    choice(sorts.find((sort) => !choice(sort).disabled) ?? "seed").checked = true;
    const seeded = scene.whyNoSeed ? null : run;
    seed.value = String(seeded?.seed ?? "");
    level.valueAsNumber = seeded?.level ?? 1;
    dialog.showModal();
    this.update();
  }

  private chosen(scene: Scene, run: Run | null): Link {
    const written = (call: "write_way_here" | "write_replay") => {
      const path = `${dropFolder}/shared`;
      this.game.core.call(call, path);
      return this.files.read(path);
    };
    if (choice("seed").checked) return seedLink(scene);
    if (choice("caves").checked) return { sort: "caves", bytes: written("write_way_here") };
    if (choice("replay").checked) {
      const frame = run?.watching && run.frame < run.lastFrame ? run.frame : 0;
      return { sort: "replay", bytes: written("write_replay"), frame };
    }
    if (scene.whyNoLevels) throw new Error(scene.whyNoLevels);
    return { sort: "lvl", levels: this.levels };
  }

  private async update() {
    const { scene } = this;
    if (!scene) return;
    for (const button of sorts.map(choice)) {
      button.parentElement?.classList.toggle("chosen", button.checked);
      button.parentElement?.classList.toggle("disabled", button.disabled);
    }
    address.value = remark.textContent = "";
    copy.disabled = save.hidden = true;
    this.link = undefined;
    try {
      const { run } = this.game.status();
      const link = this.chosen(scene, run);
      this.link = link;
      save.hidden = link.sort === "seed";
      const whole = location.origin + location.pathname + (await writeLink(link));
      if (link !== this.link) return;
      if (whole.length > longestLink) throw new Error("This is too long for a link. Download it, and send the file.");
      address.value = whole;
      copy.disabled = false;
      const size = `All of it is in the link's ${whole.length.toLocaleString("en")} characters. Nothing is uploaded.`;
      remark.textContent = [...remarksOn(link, scene, run), size].join(" ");
    } catch (error) {
      remark.textContent = causeOf(error);
    }
  }
}
