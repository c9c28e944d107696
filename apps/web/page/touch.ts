// The controls on a touch screen. A thumb can slide from one to the next.
import { element, inMode, setMode } from "./dom.ts";
import { actions, type Game, keys, type Run, sources } from "./game.ts";

const asKeys: Record<string, { button: number } | { tool: "rewind" }> = {
  pause: { button: keys.escape },
  rewind: { tool: "rewind" },
};

const panel = element("controls", HTMLElement);
const cross = element("cross", HTMLElement);
const runSwitch = element("run", HTMLButtonElement);

/** Left and right have the widest share, as a stray up or down grabs a ladder or ducks. */
function directionsAt({ clientX, clientY }: PointerEvent): string[] {
  const box = cross.getBoundingClientRect();
  const x = (2 * (clientX - box.left)) / box.width - 1;
  const y = (2 * (clientY - box.top)) / box.height - 1;
  const held = [];
  if (Math.abs(x) > 0.16 && Math.abs(x) > 0.5 * Math.abs(y)) held.push(x < 0 ? "left" : "right");
  if (Math.abs(y) > 0.25 && Math.abs(y) > 0.65 * Math.abs(x)) held.push(y < 0 ? "up" : "down");
  return held;
}

const buttonAt = ({ clientX, clientY }: PointerEvent) =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("#controls button[data-control]") ?? undefined;

export class Touch {
  private readonly game: Game;
  private readonly fingers = new Map<number, { steers: boolean; controls: string[] }>();
  private held = new Set<string>();

  constructor(game: Game) {
    this.game = game;
    addEventListener("touchstart", () => setMode("touch", true), { passive: true });
    panel.addEventListener("pointerdown", (event) => this.press(event));
    panel.addEventListener("pointermove", (event) => this.slide(event));
    panel.addEventListener("lostpointercapture", (event) => {
      this.fingers.delete(event.pointerId);
      this.update();
    });
    panel.addEventListener("contextmenu", (event) => event.preventDefault());
    // Or iOS would take two quick jumps for a wish to zoom, and a long one for a wish to select.
    panel.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
  }

  letGo() {
    this.fingers.clear();
    this.update();
  }

  private press(event: PointerEvent) {
    if (!(event.target instanceof Element)) return;
    event.preventDefault();
    if (runSwitch.contains(event.target)) {
      runSwitch.setAttribute("aria-pressed", String(!runs()));
    } else {
      const steers = cross.contains(event.target);
      const control = event.target.closest<HTMLElement>("[data-control]")?.dataset.control;
      if (!steers && !control) return;
      if (inMode("embedded") && inMode("watching")) this.game.tap("timeline");
      event.target.setPointerCapture(event.pointerId);
      this.fingers.set(event.pointerId, { steers, controls: control && !steers ? [control] : directionsAt(event) });
    }
    this.update();
  }

  private slide(event: PointerEvent) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    if (finger.steers) finger.controls = directionsAt(event);
    else {
      // Only jump and whip take a thumb that slides onto them: a slip must not cost a bomb.
      const control = buttonAt(event)?.dataset.control;
      if (control === "jump" || control === "attack") finger.controls = [control];
    }
    this.update();
  }

  private update() {
    const wanted = new Set([...this.fingers.values()].flatMap((finger) => finger.controls));
    if (runs() && (wanted.has("left") || wanted.has("right"))) wanted.add("run");
    for (const control of this.held) if (!wanted.has(control)) this.signal(control, false);
    for (const control of wanted) if (!this.held.has(control)) this.signal(control, true);
    this.held = wanted;
  }

  private signal(control: string, down: boolean) {
    panel.querySelector(`[data-control="${control}"]`)?.classList.toggle("held", down);
    const source = sources.touch + [...actions, ...Object.keys(asKeys)].indexOf(control);
    const key = asKeys[control];
    if (key) this.game.send(down ? { type: "keyDown", source, byFinger: true, ...key } : { type: "keyUp", source });
    else this.game.send({ type: down ? "touchDown" : "touchUp", source, button: actions.indexOf(control) });
  }
}

/** On the pause screen Bomb and Rope end the run, so they must say so. */
export const labelControls = (run: Run | null) => setMode("paused", !!run?.paused && !run.covered && !run.watching);

const runs = () => runSwitch.getAttribute("aria-pressed") === "true";
