// The shell, for the rest of the page.
import type { Core } from "./core.ts";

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

export interface GameEvent {
  type: (typeof eventTypes)[number];
  source?: number;
  button?: number;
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

export const keys = {
  none: 0,
  backspace: 8,
  tab: 9,
  enter: 13,
  escape: 27,
  space: 32,
  takeOver: 84,
  faster: 187,
  slower: 189,
};

export interface Run {
  frame: number;
  lastFrame: number;
  watching: boolean;
  running: boolean;
  welcome: boolean;
  inLevel: boolean;
  covered: boolean;
  start: "boot" | "level" | "custom";
  seed: number;
  level: number;
  speed: string;
}

export interface Status {
  over: boolean;
  takesText: boolean;
  takesPaste: boolean;
  wholePixels: boolean;
  smooth: boolean;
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

  send({ type, source = 0, button = 0, repeat, control, shift, x = 0, y = 0, notches = 0, text = "" }: GameEvent) {
    const { module } = this.core;
    const flags = (repeat ? 1 : 0) | (control ? 2 : 0) | (shift ? 4 : 0);
    const letters = module.stringToNewUTF8(text);
    module._web_event(eventTypes.indexOf(type), source, button, flags, x, y, notches, letters);
    module._free(letters);
    this.serveRequests();
  }

  tap(button: number) {
    this.send({ type: "keyDown", source: sources.page, button });
    this.send({ type: "keyUp", source: sources.page, button });
  }

  /** Says whether any tick was due. */
  advance(milliseconds: number): boolean {
    if (this.core.module._web_advance(milliseconds) === 0) return false;
    this.serveRequests();
    return true;
  }

  /** Lets go of all keys, and stops the run until the player is back. */
  hold() {
    this.send({ type: "focusLost" });
    this.core.module._web_hold();
  }

  private serveRequests() {
    for (let request = this.core.call("take_request"); request; request = this.core.call("take_request")) {
      const space = request.indexOf(" ");
      this.serve(request.slice(0, space), request.slice(space + 1));
    }
  }
}
