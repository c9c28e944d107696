// The bar under a replay: the shell's timeline, in buttons large enough for a finger.
import { element, focusGame, onClick, setText } from "./dom.ts";
import { type Game, keys, type Run } from "./game.ts";

const slider = element("place", HTMLInputElement);
const play = element("play", HTMLButtonElement);
const speed = element("speed", HTMLButtonElement);
const boxes = element("boxes", HTMLButtonElement);
const counter = element("frame", HTMLElement);

export function listenToTransport(game: Game) {
  const step = (frames: number) => game.core.module._web_seek((game.status().run?.frame ?? 0) + frames);
  onClick("back", () => step(-1));
  onClick("forward", () => step(1));
  onClick("play", () => game.tap("play"));
  onClick("boxes", () => game.tap("hit-boxes"));
  onClick("leave", () => game.tap(keys.escape));
  onClick("speed", () => {
    const isSlowest = ["1/4", "1/8"].includes(game.status().run?.speed ?? "");
    for (const key of isSlowest ? (["faster", "faster"] as const) : (["slower"] as const)) game.tap(key);
  });
  onClick("take-over", () => {
    game.tap("timeline");
    focusGame();
  });
  slider.addEventListener("input", () => game.core.module._web_seek(slider.valueAsNumber));
  slider.addEventListener("pointerup", focusGame);
}

export function showTransport(run: Run) {
  slider.max = String(run.lastFrame);
  slider.valueAsNumber = run.frame;
  play.setAttribute("aria-label", run.running ? "Pause" : "Play");
  boxes.setAttribute("aria-pressed", String(run.showsBoxes));
  setText(speed, run.speed.replace("X", "×"));
  setText(counter, run.frame < 0 ? "start" : `frame ${run.frame}`);
}
