// A link's levels are kept once. The tab's history remembers where, so a reload opens the level as it is now.
import type { Core } from "./core.ts";
import type { Files } from "./folder.ts";
import { checkAndKeepLevels, type Level, openKeptLevels } from "./levels.ts";
import type { Store } from "./store.ts";

interface Visit {
  fragment: string;
  level: string;
}

export function openLinkedLevel(levels: Level[], core: Core, files: Files, store: Store | undefined) {
  const before: Visit | null = history.state;
  if (before?.fragment === location.hash && files.isFile(before.level)) return void core.call("open", before.level);
  const paths = checkAndKeepLevels(levels, core, files);
  const visit: Visit = { fragment: location.hash, level: paths[0] ?? "" };
  if (store) history.replaceState(visit, "");
  openKeptLevels(visit.level, paths, core, store);
}
