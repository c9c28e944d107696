// Runs the game while the page is in sight.
import { canvas, inMode, setMode } from "./dom.ts";
import type { Game } from "./game.ts";
import { Gamepads } from "./gamepads.ts";
import { causeOf, tell } from "./notices.ts";
import { isBare } from "./pointer.ts";
import { show } from "./screen.ts";
import { Speaker } from "./speaker.ts";
import type { Store } from "./store.ts";
import { Touch } from "./touch.ts";
import { showTransport } from "./transport.ts";

/** `restart` is for when the game has quit, as a page has no window to close. */
export function runLoop(game: Game, store: Store | undefined, restart: () => void) {
  const { module } = game.core;
  const speaker = new Speaker(module);
  const gamepads = new Gamepads(module);
  const touch = new Touch(game);
  let status = game.status();

  const refresh = (now: number) => {
    if (gamepads.poll()) speaker.wake();
    const ticked = game.advance(now);
    speaker.feed();
    if (!ticked && !status.smooth) return;
    if (game.status().over) restart();
    status = game.status();
    const { run } = status;
    setMode("watching", !!run?.watching && !run.covered);
    setMode("typing", status.takesText);
    if (run?.watching) showTransport(run);
    const picture = game.core.picture(module._web_draw(now, isBare()));
    if (picture) show(picture, status.wholePixels);
    setMode("ready", true);
  };
  const onFrame = (now: number) => {
    try {
      if (!document.hidden) refresh(now);
      requestAnimationFrame(onFrame);
    } catch (error) {
      tell(`Whipcrack has stopped: ${causeOf(error)}. Reload the page. The run is under Menu, Replays.`, "lasting");
      throw error;
    }
  };
  requestAnimationFrame(onFrame);

  const loseFocus = () => {
    touch.letGo();
    const { run } = game.status();
    if (run?.inLevel && !run.watching) game.hold();
    else game.send({ type: "focusLost" });
  };
  const leave = () => {
    touch.letGo();
    game.hold();
    speaker.sleep();
    store?.save();
  };
  addEventListener("blur", loseFocus);
  canvas.addEventListener("blur", (event) => {
    if (event.relatedTarget && !inMode("typing")) loseFocus();
  });
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : speaker.wake()));
  speaker.wake();
}
