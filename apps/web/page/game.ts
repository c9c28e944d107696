// The shell, for the rest of the page.
import type { Core } from "./core.ts";
import { inMode } from "./dom.ts";

/** In the order of `Event::Type` in src/shell/event.hpp. */
const eventTypes = [
  "keyDown",
  "keyUp",
  "padDown",
  "padUp",
  "touchDown",
  "touchUp",
  "pointerMove",
  "pointerDown",
  "pointerUp",
  "wheel",
  "text",
  "paste",
  "focusLost",
] as const;

/** In the order of `Action` in src/game/setup.hpp. */
// biome-ignore format: a table
export const actions = ["up", "down", "left", "right", "jump", "attack", "item", "run", "bomb", "rope", "flare", "pay"];

/** Ids of src/formats/tool_bindings.hpp. The page's buttons send these, so that no rebinding can break them. */
export type Tool = "menu" | "rewind" | "play" | "timeline" | "slower" | "faster" | "hit-boxes";

export interface GameEvent {
  type: (typeof eventTypes)[number];
  source?: number;
  button?: number;
  /** Where a key is, as in a `KeyboardEvent`. */
  code?: string;
  tool?: Tool;
  byFinger?: boolean;
  repeat?: boolean;
  control?: boolean;
  shift?: boolean;
  x?: number;
  y?: number;
  notches?: number;
  text?: string;
}

/** Where each device's numbers start, so that all that can be held at once is told apart. */
export const sources = { page: 0, mouse: 10, touch: 20, keys: 100 };

export const keys = { none: 0, backspace: 8, enter: 13, control: 17, alt: 18, escape: 27 };

export interface Run {
  frame: number;
  lastFrame: number;
  watching: boolean;
  running: boolean;
  welcome: boolean;
  inLevel: boolean;
  paused: boolean;
  alive: boolean;
  covered: boolean;
  start: "boot" | "level" | "custom";
  seed: number;
  level: number;
  speed: string;
  showsBoxes: boolean;
}

export interface Status {
  over: boolean;
  takesText: boolean;
  takesPaste: boolean;
  wholePixels: boolean;
  smooth: boolean;
  /** The editor has changes. */
  unsaved: boolean;
  /** A run that counts is under way. */
  atStake: boolean;
  message: string;
  run: Run | null;
}

export class Game {
  readonly core: Core;
  private readonly serve: (verb: string, rest: string) => void;

  /** `serve` does what the shell asks of its host. */
  constructor(core: Core, serve: (verb: string, rest: string) => void) {
    this.core = core;
    this.serve = serve;
  }

  status(): Status {
    return JSON.parse(this.core.call("status"));
  }

  send(event: GameEvent) {
    const { type, source = 0, button = 0, x = 0, y = 0, notches = 0, text = "", code = "", tool = "" } = event;
    const flags = (event.repeat ? 1 : 0) | (event.control ? 2 : 0) | (event.shift ? 4 : 0) | (event.byFinger ? 8 : 0);
    this.core.call("event", eventTypes.indexOf(type), source, button, flags, x, y, notches, text, code, tool);
    this.serveRequests();
  }

  /** Presses a key or a tool for one of the page's own buttons. */
  tap(what: number | Tool) {
    const key = typeof what === "number" ? { button: what } : { tool: what };
    this.send({ type: "keyDown", source: sources.page, byFinger: inMode("touch"), ...key });
    this.send({ type: "keyUp", source: sources.page });
  }

  /** Says whether any tick was due. */
  advance(milliseconds: number): boolean {
    if (this.core.module._web_advance(milliseconds) === 0) return false;
    this.serveRequests();
    return true;
  }

  /** Lets go of all keys, and stops the run until the player is back. */
  hold() {
    this.core.module._web_hold();
  }

  /** The same, but it stops the run only where the player could come to harm. */
  lookAway() {
    this.core.module._web_look_away();
  }

  private serveRequests() {
    for (let request = this.core.call("take_request"); request; request = this.core.call("take_request")) {
      const space = request.indexOf(" ");
      this.serve(request.slice(0, space), request.slice(space + 1));
    }
  }
}
