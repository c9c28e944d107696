// Runs the game while the page is in sight.
import { canvas, inMode, setMode } from "./dom.ts";
import type { Game } from "./game.ts";
import { Gamepads } from "./gamepads.ts";
import { showKeyNames } from "./key-names.ts";
import { causeOf, tell } from "./notices.ts";
import { isBare } from "./pointer.ts";
import { pixelSize, show } from "./screen.ts";
import { Speaker } from "./speaker.ts";
import type { Store } from "./store.ts";
import { labelControls, Touch } from "./touch.ts";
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
    setMode("running", !!run?.running);
    setMode("typing", status.takesText);
    labelControls(run);
    if (inMode("embedded")) showKeyNames(game);
    if (run?.watching) showTransport(run);
    module._web_note_screen(inMode("touch"), pixelSize(status.wholePixels));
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
    game.lookAway();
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
  addEventListener("beforeunload", (event) => {
    // WebKit may drop a write that begins as late as pagehide.
    store?.save();
    const { unsaved, atStake } = game.status();
    if (!store || !(unsaved || atStake || store.wouldLoseWork())) return;
    leave();
    event.preventDefault();
    event.returnValue = true; // For Chrome before 119.
  });
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : speaker.wake()));
  speaker.wake();
}
