import { setMode } from "./dom.ts";
import { type Game, keys } from "./game.ts";

export const canFillScreen = Boolean(document.fullscreenEnabled);

/** Whether the page itself has asked to leave, where otherwise the player has pressed Escape. */
let isLeaving = false;

export async function setFullScreen(wanted: boolean) {
  if (wanted === Boolean(document.fullscreenElement)) return;
  if (!canFillScreen && top !== window) throw new Error("The page around the game does not allow full screen.");
  if (!canFillScreen) throw new Error("This browser has no full screen. Adding the page to the home screen gives one.");
  isLeaving = !wanted;
  if (!wanted) return document.exitFullscreen();
  await document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {
    throw new Error("The browser goes full screen only on a key, a click or a tap.");
  });
  // Where it can, Escape stays the pause key.
  const { keyboard } = navigator as { keyboard?: { lock?(keys: string[]): Promise<void> } };
  await keyboard?.lock?.(["Escape"]).catch(() => {});
}

export const noteFullScreen = (game: Game) => game.core.module._web_note_full_screen(!!document.fullscreenElement);

/** Most browsers keep for themselves the Escape that leaves full screen, so the page passes it on. */
export function listenToFullScreen(game: Game) {
  let lastEscape = -Infinity;
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") lastEscape = performance.now();
  });
  document.addEventListener("fullscreenchange", () => {
    noteFullScreen(game);
    setMode("full-screen", !!document.fullscreenElement);
    if (document.fullscreenElement || isLeaving || performance.now() - lastEscape < 500) return;
    const { run } = game.status();
    if (!run || run.covered || run.paused) return;
    if (run.running && run.inLevel && run.alive && !run.watching) game.tap(keys.escape);
    else game.lookAway();
  });
}
