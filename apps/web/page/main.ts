import { makeBackup } from "./backup.ts";
import { boot } from "./boot.ts";
import { download, element, focusGame, inMode, onClick, openDialog, pickFiles, setMode } from "./dom.ts";
import { dropFolder, Files } from "./folder.ts";
import { canFillScreen, listenToFullScreen, setFullScreen } from "./full-screen.ts";
import { Game } from "./game.ts";
import { serve } from "./host.ts";
import { showKeyNames } from "./key-names.ts";
import { listenToKeys } from "./keyboard.ts";
import { type Link, readLink } from "./link.ts";
import { openLinkedLevel } from "./linked-level.ts";
import { isNewEnough, loadCore } from "./load.ts";
import { runLoop } from "./loop.ts";
import { attempt, causeOf, tell } from "./notices.ts";
import { Opener } from "./opening.ts";
import { listenToPointer } from "./pointer.ts";
import { Sharer } from "./share.ts";
import { borrowOptions, Store } from "./store.ts";
import { listenToTransport } from "./transport.ts";

const switchFullScreen = () => void attempt(() => setFullScreen(!document.fullscreenElement));

function follow(link: Link, game: Game, files: Files, store: Store | undefined) {
  const { core } = game;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (link.sort === "replay") {
    core.call("watch", files.write(`${dropFolder}/the link`, link.bytes), link.frame);
  } else if (link.sort === "caves") {
    core.call("resume", files.write(`${dropFolder}/the link`, link.bytes));
  } else if (link.sort === "lvl") {
    // The shell gives a file to the page on top, and an embedded scene starts with none.
    if (game.status().over) core.call("play_game", false);
    openLinkedLevel(link.levels, core, files, store);
    // Whoever follows a link has no hand on the keys yet.
    game.hold();
  } else if (link.look) {
    const { highDetail, pack } = link.look;
    core.call("play_their_seed", link.seed, link.level, highDetail, pack?.name ?? "", pack?.hash ?? "");
  } else {
    core.call("play_seed", link.seed, link.level);
  }
}

function listenToButtons(game: Game, files: Files) {
  const sharer = new Sharer(game, files);
  const held = (act: () => void) => () => {
    game.hold();
    showKeyNames(game);
    attempt(act);
  };
  const opens = (id: string) => held(() => openDialog(id));
  const pick = held(pickFiles);
  const share = held(() => sharer.open());
  onClick("open", pick);
  onClick("import", pick);
  onClick("show-share", share);
  onClick("show-saves", opens("saves"));
  onClick("show-help", opens("help"));
  onClick("menu", () => {
    game.tap("menu");
    focusGame();
  });
  onClick("export", () =>
    attempt(async () => download(`whipcrack-${new Date().toISOString().slice(0, 10)}.zip`, await makeBackup(files))),
  );
  for (const id of ["full-screen", "scene-full-screen"]) {
    element(id, HTMLElement).hidden = !canFillScreen;
    onClick(id, switchFullScreen);
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", focusGame);
    dialog.querySelector(".heading button")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  }
}

async function start() {
  const core = await loadCore((warning) => tell(warning, "trouble"));
  const files = new Files(core.module.FS);
  const store = inMode("embedded") ? undefined : new Store(core, files);
  await (store ? store.load() : borrowOptions(files));
  core.module._web_note_screen(inMode("touch"), 1);
  boot(core, files);

  const game: Game = new Game(core, (verb, rest) => attempt(() => serve(game, files, verb, rest)));
  let link: Link | undefined;
  let isRefused = false;
  const followAddress = () =>
    attempt(async () => {
      isRefused = false;
      link = await readLink(location.hash);
      isRefused = true;
      if (link) follow(link, game, files, store);
      isRefused = false;
    });
  // The welcome lists the keys, which a touch screen has not got.
  const playGame = () => core.call("play_game", !inMode("touch"));
  const restart = () => {
    if (link && inMode("embedded")) attempt(() => link && follow(link, game, files, store));
    if (game.status().over) playGame();
  };
  if (store) playGame();
  await followAddress();
  // A phone is unlikely to have the original on it.
  if (store && !location.hash && !inMode("touch")) core.call("offer_import");
  addEventListener("hashchange", followAddress);
  onClick("again", restart);

  listenToKeys(game, switchFullScreen);
  listenToFullScreen(game);
  listenToPointer(game);
  listenToTransport(game);
  listenToButtons(game, files);
  // What a refused link lacked may be a pack.
  new Opener(game, files, store, () => isRefused && followAddress()).listen();
  runLoop(game, store, restart);
  focusGame();
  Object.assign(window, {
    whipcrack: {
      status: () => game.status(),
      digest: () => core.call("digest_line"),
      menu: () => JSON.parse(core.call("menu")),
    },
  });
  // Without it, as on a plain http address, the game only needs the network to start.
  if (store) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

element("no-script", HTMLElement).remove();
setMode("embedded", new URLSearchParams(location.search).has("embed"));
setMode("touch", matchMedia("(pointer: coarse)").matches);
start().catch((error) => {
  element("splash", HTMLElement).classList.add("failed");
  element("progress", HTMLElement).textContent = isNewEnough()
    ? `Whipcrack could not start: ${causeOf(error)}`
    : "This browser is too old: Whipcrack needs WebAssembly with exceptions and SIMD.";
});
