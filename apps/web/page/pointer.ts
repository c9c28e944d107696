// The mouse, a pen or a finger on the picture.
import { canvas, focusGame, inMode, setMode } from "./dom.ts";
import { type Game, type GameEvent, keys, sources } from "./game.ts";

/** By their bits in `buttons`, which are also their codes. */
const mouseButtons = [1, 2, 4];

function placeOf(event: MouseEvent): Omit<GameEvent, "type"> {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) * 320) / box.width,
    y: ((event.clientY - box.top) * 240) / box.height,
    control: event.ctrlKey || event.metaKey,
    shift: event.shiftKey,
  };
}

/** The timeline is not drawn in a wiki page, nor over a phone's small picture while that moves. */
export const isBare = () => inMode("watching") && (inMode("embedded") || (inMode("touch") && inMode("running")));

export function listenToPointer(game: Game) {
  let held = 0;
  const update = (event: PointerEvent) => {
    if (!event.isPrimary || (isBare() && held === 0)) return;
    const place = { ...placeOf(event), byFinger: event.pointerType === "touch" };
    if (event.type === "pointercancel") {
      held = 0;
      return game.send({ type: "focusLost" });
    }
    game.send({ type: "pointerMove", ...place });
    const isLifted = event.type === "pointerup";
    // A drag that began elsewhere presses nothing.
    const buttons = isLifted || (held === 0 && event.type !== "pointerdown") ? 0 : event.buttons;
    for (const button of mouseButtons) {
      if ((buttons & button) === (held & button)) continue;
      game.send({
        type: buttons & button ? "pointerDown" : "pointerUp",
        source: sources.mouse + button,
        button,
        ...place,
      });
    }
    held = buttons;
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    focusGame();
    if (event.pointerType === "touch") setMode("touch", true);
    const { run } = game.status();
    if (run?.welcome && !run.covered && event.button === 0) game.tap(keys.none);
    else if (isBare()) game.tap("play");
    else update(event);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) canvas.addEventListener(type, update);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  let turned = 0;
  const onWheel = (event: WheelEvent) => {
    if (inMode("embedded")) return;
    event.preventDefault();
    // A wheel sends one large step a notch, and a touchpad many small ones.
    turned -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 50 : event.deltaY;
    if (Math.abs(turned) < 1) return;
    game.send({ type: "wheel", notches: Math.sign(turned), ...placeOf(event) });
    turned = 0;
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
