import type { Module } from "./core.ts";

/** The `PadButton` (src/shell/event.hpp) of each button of the standard layout. */
const places = [2, 3, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

export class Gamepads {
  private readonly module: Module;
  private known: number[] = [];

  constructor(module: Module) {
    this.module = module;
  }

  /** Says whether any button is down. */
  poll(): boolean {
    const pads = connected();
    for (const index of this.known) if (!pads.some((pad) => pad.index === index)) this.module._web_pad_unplug(index);
    this.known = pads.map((pad) => pad.index);
    for (const { index, buttons, axes } of pads) {
      for (const [at, place] of places.entries()) this.module._web_pad_button(index, place, !!buttons[at]?.pressed);
      for (const axis of [0, 1]) this.module._web_pad_axis(index, axis, axes[axis] ?? 0);
    }
    return pads.some((pad) => pad.buttons.some((button) => button.pressed));
  }
}

function connected(): Gamepad[] {
  if (document.querySelector("dialog[open]")) return [];
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page's host may forbid them.
  }
}
