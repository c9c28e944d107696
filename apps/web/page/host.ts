// Does what the shell asks of the platform. binding/browser.hpp has the requests.
import { copyText, download, pickFiles } from "./dom.ts";
import { type Files, nameOf } from "./folder.ts";
import { noteFullScreen, setFullScreen } from "./full-screen.ts";
import type { Game } from "./game.ts";
import { tellLiveSplit } from "./livesplit.ts";

export async function serve(game: Game, files: Files, verb: string, rest: string) {
  if (verb === "offer") {
    download(nameOf(rest), files.read(rest));
    // The menus have no use for pictures, which would only fill the storage.
    if (/\.(png|gif)$/.test(rest)) files.remove(rest);
  } else if (verb === "full-screen") {
    await setFullScreen(rest === "on").finally(() => noteFullScreen(game));
  } else if (verb === "pick") {
    pickFiles();
  } else if (verb === "livesplit") {
    tellLiveSplit(rest);
  } else if (verb === "copy") {
    await withClipboard(() => copyText(rest));
  } else if (verb === "paste") {
    const text = await withClipboard(() => navigator.clipboard.readText());
    game.core.module._web_close_menus();
    game.send({ type: "paste", text });
  }
}

async function withClipboard<Result>(use: () => Promise<Result>): Promise<Result> {
  try {
    return await use();
  } catch {
    throw new Error("The browser does not let the page use the clipboard. Control and V still pastes.");
  }
}
