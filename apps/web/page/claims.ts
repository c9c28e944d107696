// The files that tabs are using. Each is a Web Lock, which ends with its tab, however that ends.
import type { Core } from "./core.ts";

const prefix = "whipcrack ";
/** A plain http address has none. */
const locks: LockManager | undefined = navigator.locks;

export class Claims {
  private readonly core: Core;
  private readonly releases = new Map<string, () => void>();

  constructor(core: Core) {
    this.core = core;
  }

  /** The paths that this tab is using. */
  get own(): string[] {
    return JSON.parse(this.core.call("own_claims"));
  }

  announce() {
    const { own, releases } = this;
    for (const [path, release] of releases) {
      if (own.includes(path)) continue;
      release();
      releases.delete(path);
    }
    for (const path of own.filter((path) => !releases.has(path))) {
      const released = new Promise<void>((resolve) => releases.set(path, resolve));
      locks?.request(prefix + path, { mode: "shared" }, () => released).catch(() => {});
    }
  }

  async learn() {
    const state = await locks?.query().catch(() => undefined);
    const names = (state?.held ?? []).map(({ name = "" }) => name).filter((name) => name.startsWith(prefix));
    this.core.call("note_claims", JSON.stringify(names.map((name) => name.slice(prefix.length))));
  }
}
