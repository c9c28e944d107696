// Makes the page's Help and hints name the keys as they are bound.
import { setText } from "./dom.ts";
import { actions, type Game } from "./game.ts";

const arrows = "UP DOWN LEFT RIGHT";

/** Each `kbd[data-key]` names an action, a tool or "moves". */
export function showKeyNames(game: Game) {
  const names: { actions: string[]; tools: Record<string, string> } = JSON.parse(game.core.call("key_names"));
  const moves = names.actions.slice(0, 4).join(" ");
  const all: Record<string, string | undefined> = {
    ...names.tools,
    ...Object.fromEntries(actions.map((action, at) => [action, names.actions[at]])),
    moves: moves === arrows ? "ARROWS" : moves,
  };
  for (const key of document.querySelectorAll<HTMLElement>("kbd[data-key]"))
    setText(key, all[key.dataset.key ?? ""] || "NONE");
}
