// Keys, typed text and pastes.
import { canvas, element, inMode, setMode } from "./dom.ts";
import { type Game, keys, sources } from "./game.ts";

const deadKey = 1;
const isMac = /^(Mac|iP)/.test(navigator.platform);
const isOneLetter = (key: string) => [...key].length === 1;

/** What the key types with no modifier, as far as this press shows that. Otherwise 0. */
function plainLetterOf(event: KeyboardEvent): number {
  if (event.altKey || event.getModifierState("AltGraph")) return 0;
  const isModified = event.shiftKey || event.ctrlKey || event.metaKey || event.getModifierState("CapsLock");
  if (event.key === "Dead") return isModified ? 0 : deadKey;
  const isPlain = isModified ? event.code.startsWith("Key") && /^\p{L}$/u.test(event.key) : isOneLetter(event.key);
  return isPlain ? (event.key.codePointAt(0) ?? 0) : 0;
}

/** Only Chromium tells the layout. Elsewhere the shell learns it key by key. */
async function learnLayout(game: Game) {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  layout?.forEach((key, code) => {
    if (isOneLetter(key)) game.core.call("learn_key", code, key.codePointAt(0) ?? 0);
  });
}

/** A shortcut stays the browser's, unless the player's own keys make it in the course of play. */
function isForTheBrowser(event: KeyboardEvent, button: number, claims: (button: number) => boolean): boolean {
  if (event.key === "Meta") return true;
  // Tab is the menu, so this is the keyboard's way out to the page's buttons. A replay in an article needs no menu.
  if (event.key === "Tab" && (event.shiftKey || event.ctrlKey || (inMode("embedded") && inMode("watching"))))
    return true;
  if (event.altKey) return !claims(keys.alt) && !isOneLetter(event.key);
  const isShortcut = /^([=+-]|F5)$/.test(event.key) || "LNRTWQIJ0".includes(String.fromCharCode(button));
  return isShortcut && (event.metaKey || (event.ctrlKey && !(claims(keys.control) && claims(button))));
}

export function listenToKeys(game: Game, switchFullScreen: () => void) {
  const seen: string[] = [];
  const sourceOf = ({ code }: KeyboardEvent) => {
    if (!seen.includes(code)) seen.push(code);
    return sources.keys + seen.indexOf(code);
  };
  const isForTheGame = (event: Event) => event.target === canvas || event.target === document.body;
  const claims = (button: number) => Boolean(game.core.module._web_claims_key(button));
  const release = (event: KeyboardEvent) => game.send({ type: "keyUp", source: sourceOf(event), code: event.code });

  addEventListener("keydown", (event) => {
    if (!isForTheGame(event)) return;
    if (event.altKey && event.key === "Enter") {
      event.preventDefault();
      if (!event.repeat) switchFullScreen();
      return;
    }
    // A Mac tells only of its light, so there it is held for as long as that is on.
    if (isMac && event.code === "CapsLock" && !event.getModifierState("CapsLock")) return release(event);
    const button = Number(game.core.call("learn_key", event.code, plainLetterOf(event)));
    if (isForTheBrowser(event, button, claims)) return;
    const { takesText, takesPaste } = game.status();
    // Windows reports AltGr as Control and Alt.
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (control && takesPaste && button === "V".charCodeAt(0)) return;
    if (button !== keys.none) {
      event.preventDefault();
      setMode("touch", false);
    }
    const { code, repeat, shiftKey: shift } = event;
    game.send({ type: "keyDown", source: sourceOf(event), code, repeat, control, shift });
    if (takesText && !control && isOneLetter(event.key)) game.send({ type: "text", text: event.key });
  });

  addEventListener("keyup", (event) => {
    // Or it would open the browser's menu.
    if (event.key === "Alt" && isForTheGame(event) && claims(keys.alt)) event.preventDefault();
    // On a Mac, keys that come up while Command is down say nothing.
    if (event.key === "Meta") for (const at of seen.keys()) game.send({ type: "keyUp", source: sources.keys + at });
    else release(event);
  });

  learnLayout(game);
  addEventListener("focus", () => learnLayout(game));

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
