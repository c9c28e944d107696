import type { Module } from "./core.ts";

/** The `PadButton` (src/shell/event.hpp) of each button of the standard layout. */
const places = [2, 3, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const [up, down, left, right] = [13, 14, 15, 16];

/** On Windows and macOS a hat is this axis, which steps clockwise from -1, for up, and rests above 1. */
const hatAxis = 9;
// biome-ignore format: a table
const hatSteps = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

interface Known {
  /** On Linux a hat is the last two axes. They are a stick or triggers if they have ever been part of the way. */
  endsInHat: boolean;
}

function hatOf(axes: readonly number[], known: Known): number[] {
  if (axes.length > hatAxis) {
    const step = ((axes[hatAxis] ?? 0) + 1) * 3.5;
    return (Math.abs(step - Math.round(step)) < 0.1 && hatSteps[Math.round(step)]) || [];
  }
  known.endsInHat &&= axes.length >= 4 && axes.slice(-2).every(Number.isInteger);
  return known.endsInHat ? axes.slice(-2) : [];
}

export class Gamepads {
  private readonly module: Module;
  private readonly known = new Map<number, Known>();

  constructor(module: Module) {
    this.module = module;
  }

  /** Says whether any button is down. */
  poll(): boolean {
    const pads = connected();
    for (const index of this.known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.known.delete(index);
      this.module._web_pad_unplug(index);
    }
    const isIgnored = document.querySelector("dialog[open]") !== null;
    for (const pad of pads) this.report(pad, isIgnored);
    return pads.some((pad) => pad.buttons.some((button) => button.pressed));
  }

  private report({ index, mapping, buttons, axes }: Gamepad, isIgnored: boolean) {
    const { module } = this;
    const isMapped = mapping === "standard";
    const known = this.known.get(index) ?? { endsInHat: !axes.slice(-2).every((value) => value === -1) };
    if (!this.known.has(index)) module._web_pad_plug_in(index, isMapped);
    this.known.set(index, known);

    const isDown = (at: number) => !isIgnored && !!buttons[at]?.pressed;
    for (const axis of [0, 1]) module._web_pad_axis(index, axis, isIgnored ? 0 : (axes[axis] ?? 0));
    if (isMapped) {
      for (const [at, place] of places.entries()) module._web_pad_button(index, place, isDown(at));
      return;
    }
    for (const at of buttons.keys()) module._web_pad_numbered_button(index, at, isDown(at));
    const [x = 0, y = 0] = isIgnored ? [] : hatOf(axes, known);
    module._web_pad_button(index, up, y < 0);
    module._web_pad_button(index, down, y > 0);
    module._web_pad_button(index, left, x < 0);
    module._web_pad_button(index, right, x > 0);
  }
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page's host may forbid them.
  }
}
