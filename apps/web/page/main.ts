import { makeBackup } from "./backup.ts";
import { boot } from "./boot.ts";
import { download, element, focusGame, inMode, onClick, setMode } from "./dom.ts";
import { dropFolder, Files } from "./folder.ts";
import { Game, keys } from "./game.ts";
import { noteFullScreen, serve } from "./host.ts";
import { listenToKeys } from "./keyboard.ts";
import { type Link, readLink } from "./link.ts";
import { loadCore } from "./load.ts";
import { runLoop } from "./loop.ts";
import { attempt, causeOf, tell } from "./notices.ts";
import { Opener } from "./opening.ts";
import { listenToPointer } from "./pointer.ts";
import { canFillScreen, setFullScreen } from "./screen.ts";
import { Sharer } from "./share.ts";
import { borrowOptions, Store } from "./store.ts";
import { listenToTransport } from "./transport.ts";

const switchFullScreen = () => void attempt(() => setFullScreen(!document.fullscreenElement));

function follow(link: Link, game: Game, files: Files) {
  const { core } = game;
  if (link.sort === "replay") {
    core.call("watch", files.write(`${dropFolder}/link.txt`, link.bytes), link.frame);
    return;
  }
  if (link.sort === "seed") core.call("play_seed", link.seed, link.level);
  else core.call("open", files.write(`${dropFolder}/link.lvl`, link.bytes));
  // Whoever follows a link has no hand on the keys yet.
  game.hold();
}

function listenToButtons(game: Game, files: Files, store: Store | undefined) {
  const opener = new Opener(game, files, store);
  const sharer = new Sharer(game, files);
  const held = (act: () => void) => () => {
    game.hold();
    act();
  };
  const opens = (id: string) => held(() => element(id, HTMLDialogElement).showModal());
  const pick = held(() => opener.pick());
  const share = held(() => sharer.open());
  onClick("open", pick);
  onClick("import", pick);
  onClick("show-share", share);
  onClick("show-saves", opens("saves"));
  onClick("show-help", opens("help"));
  onClick("menu", () => {
    game.tap(keys.tab);
    focusGame();
  });
  onClick("export", () =>
    attempt(() => download(`whipcrack-${new Date().toISOString().slice(0, 10)}.zip`, makeBackup(files))),
  );
  for (const id of ["full-screen", "scene-full-screen"]) {
    element(id, HTMLElement).hidden = !canFillScreen;
    onClick(id, switchFullScreen);
  }
  document.addEventListener("fullscreenchange", () => {
    noteFullScreen(game);
    setMode("full-screen", !!document.fullscreenElement);
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", focusGame);
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  }
}

async function start() {
  const core = await loadCore((warning) => tell(warning, "trouble"));
  const files = new Files(core.module.FS);
  const store = inMode("embedded") ? undefined : new Store(files);
  await (store ? store.load() : borrowOptions(files));
  boot(core, files);

  const game: Game = new Game(core, (verb, rest) => attempt(() => serve(game, files, verb, rest)));
  let link: Link | undefined;
  const followAddress = () =>
    attempt(async () => {
      link = await readLink(location.hash);
      if (link) follow(link, game, files);
    });
  // The welcome lists the keys, which a touch screen has not got.
  const playGame = () => core.call("play_game", !inMode("touch"));
  const restart = () => {
    if (link && inMode("embedded")) attempt(() => link && follow(link, game, files));
    if (game.status().over) playGame();
  };
  if (store) playGame();
  await followAddress();
  addEventListener("hashchange", followAddress);
  onClick("again", restart);

  listenToKeys(game, switchFullScreen);
  listenToPointer(game);
  listenToTransport(game);
  listenToButtons(game, files, store);
  runLoop(game, store, restart);
  focusGame();
  Object.assign(window, { whipcrack: { status: () => game.status(), digest: () => core.call("digest_line") } });
  // Without it, as on a plain http address, the game only needs the network to start.
  if (store) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

setMode("embedded", new URLSearchParams(location.search).has("embed"));
setMode("touch", matchMedia("(pointer: coarse)").matches);
start().catch((error) => {
  const isTooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  element("splash", HTMLElement).classList.add("failed");
  element("progress", HTMLElement).textContent = isTooOld
    ? "This browser is too old: Whipcrack needs WebAssembly with exceptions and SIMD."
    : `Whipcrack could not start: ${causeOf(error)}`;
});
