import { join, resolve } from "node:path";

export const source = resolve(import.meta.dirname, "..");
export const built = resolve(source, "../../build/web");
export const site = join(built, "site");
