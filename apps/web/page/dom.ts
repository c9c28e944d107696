export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const canvas = element("screen", HTMLCanvasElement);

export function focusGame() {
  if (!document.querySelector("dialog[open]")) canvas.focus({ preventScroll: true });
}

/** After a click or a tap the keys are the game's again. Someone who came by the keyboard keeps his place. */
export function onClick(id: string, act: () => void) {
  element(id, HTMLElement).addEventListener("click", (event) => {
    if (event.detail > 0) focusGame();
    act();
  });
}

/** The style sheet lays the page out by these. */
type Mode = "ready" | "touch" | "embedded" | "watching" | "running" | "typing" | "dropping" | "paused" | "full-screen";

export const inMode = (mode: Mode) => document.body.classList.contains(mode);
export const setMode = (mode: Mode, on: boolean) => void document.body.classList.toggle(mode, on);

export function setText(node: Node, text: string) {
  if (node.textContent !== text) node.textContent = text;
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A page on plain http has no `navigator.clipboard`. Throws if the browser refuses. */
export async function copyText(text: string) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!isCopied) throw new Error("the browser refuses to copy");
}

export const openDialog = (id: string) => element(id, HTMLDialogElement).showModal();

/** A browser shows its picker only just after a key, a click or a tap, so for a gamepad this shows the way to it. */
export function pickFiles() {
  if (navigator.userActivation?.isActive === false) openDialog("saves");
  else element("picker", HTMLInputElement).click();
}

/** So that what was just put on the page shows before a long piece of work. */
export const painted = () => new Promise((resolve) => setTimeout(resolve, 40));
