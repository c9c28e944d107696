// Keys, typed text and pastes.
import { canvas, element, setMode } from "./dom.ts";
import { type Game, keys, sources } from "./game.ts";

/** The original's key codes are those of Windows. */
// biome-ignore format: a table
const byPosition: Record<string, number> = {
  Backspace: 8, Tab: 9, Enter: 13, NumpadEnter: 13, ShiftLeft: 16, ShiftRight: 16, ControlLeft: 17, ControlRight: 17,
  Pause: 19, Escape: 27, Space: 32, PageUp: 33, PageDown: 34, End: 35, Home: 36,
  ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Insert: 45, Delete: 46,
  NumpadMultiply: 106, NumpadAdd: 107, NumpadSubtract: 109, NumpadDecimal: 110, NumpadDivide: 111,
  Semicolon: 186, Equal: 187, Comma: 188, Minus: 189, Period: 190, Slash: 191, Backquote: 192,
  BracketLeft: 219, Backslash: 220, BracketRight: 221, Quote: 222,
};
const bySign: Record<string, number> = { ";": 186, "=": 187, ",": 188, "-": 189, ".": 190, "/": 191 };

/** A letter goes by what the key says, if that is a Latin one, and all else by where the key is. */
function buttonOf({ key, code }: KeyboardEvent): number {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase().charCodeAt(0);
  if (/^Digit\d$/.test(code)) return code.charCodeAt(5);
  if (/^Numpad\d$/.test(code)) return 96 + Number(code.at(-1));
  if (/^F([1-9]|1[0-2])$/.test(code)) return 111 + Number(code.slice(1));
  if (code.startsWith("Numpad")) return byPosition[code] ?? keys.none;
  return bySign[key] ?? (/^Key[A-Z]$/.test(code) ? code.charCodeAt(3) : (byPosition[code] ?? keys.none));
}

function isForTheBrowser(event: KeyboardEvent): boolean {
  if (["Alt", "AltGraph", "Meta"].includes(event.key)) return true;
  if (event.altKey && !isOneLetter(event.key)) return true;
  // Tab is the menu, so this is the keyboard's way out to the page's buttons.
  if (event.key === "Tab" && (event.shiftKey || event.ctrlKey)) return true;
  return (event.ctrlKey || event.metaKey) && !event.altKey && /^([lnrtwqij0=+-]|F5)$/i.test(event.key);
}

const isOneLetter = (key: string) => [...key].length === 1;

export function listenToKeys(game: Game, switchFullScreen: () => void) {
  const seen: string[] = [];
  const sourceOf = ({ code }: KeyboardEvent) => {
    if (!seen.includes(code)) seen.push(code);
    return sources.keys + seen.indexOf(code);
  };
  const isForTheGame = (event: Event) => event.target === canvas || event.target === document.body;

  addEventListener("keydown", (event) => {
    if (!isForTheGame(event)) return;
    if (event.altKey ? event.key === "Enter" : event.key === "F4") {
      event.preventDefault();
      if (!event.repeat) switchFullScreen();
      return;
    }
    if (isForTheBrowser(event)) return;
    const { takesText, takesPaste } = game.status();
    const button = buttonOf(event);
    // Windows reports AltGr as Control and Alt.
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (control && takesPaste && button === "V".charCodeAt(0)) return;
    if (button !== keys.none) {
      event.preventDefault();
      setMode("touch", false);
    }
    const { repeat, shiftKey: shift } = event;
    game.send({ type: "keyDown", source: sourceOf(event), button, repeat, control, shift });
    if (takesText && !control && isOneLetter(event.key)) game.send({ type: "text", text: event.key });
  });

  addEventListener("keyup", (event) => {
    // On a Mac, keys that come up while Command is down say nothing.
    if (event.key === "Meta") for (const at of seen.keys()) game.send({ type: "keyUp", source: sources.keys + at });
    else game.send({ type: "keyUp", source: sourceOf(event), button: buttonOf(event) });
  });

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && isForTheGame(event) && game.status().takesPaste) game.send({ type: "paste", text });
  });

  listenToScreenKeyboard(game);
}

/** A phone shows its keyboard only for a real field, whose changes are passed on as typing. */
function listenToScreenKeyboard(game: Game) {
  const field = element("typing", HTMLInputElement);
  let before: string[] = [];
  field.addEventListener("focus", () => {
    field.value = "";
    before = [];
  });
  field.addEventListener("input", () => {
    const now = [...field.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) ++same;
    for (let count = same; count < before.length; ++count) game.tap(keys.backspace);
    if (same < now.length) game.send({ type: "text", text: now.slice(same).join("") });
    before = now;
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Backspace" && field.value === "") game.tap(keys.backspace);
    if (event.key !== "Enter") return;
    game.tap(keys.enter);
    field.blur();
  });
}
