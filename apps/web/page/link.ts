// What follows the # in a link, which a browser never sends to a server. docs/web.md has the format.
import type { Bytes } from "./folder.ts";
import type { Level } from "./levels.ts";
import { chainLimit, checkSize, type Limit, levelLimit, replayLimit } from "./limits.ts";

/** What the caves of a seed depend on besides. With no pack, it is the built-in one. */
export interface Look {
  pack?: { name: string; hash: string };
  highDetail: boolean;
}

export type Link =
  /** With no look, as in version 1, it plays with the player's own. */
  | { sort: "seed"; seed: number; level: number; look?: Look }
  | { sort: "lvl"; levels: Level[] }
  | { sort: "caves"; bytes: Bytes }
  | { sort: "replay"; bytes: Bytes; frame: number };

const cutOff = "The link is cut off or damaged: ask for the whole of it.";

async function packed(bytes: Bytes): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  const deflated = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""));
  return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It stops as soon as it has unpacked more than the limit. */
async function unpacked(letters: string, limit: Limit): Promise<Bytes> {
  const pieces: Bytes[] = [];
  let size = 0;
  try {
    const text = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    let at = 0;
    const sips = new ReadableStream<BufferSource>({
      pull(queue) {
        if (at >= deflated.length) return queue.close();
        queue.enqueue(deflated.subarray(at, at + 4096));
        at += 4096;
      },
    });
    const reader = sips.pipeThrough(new DecompressionStream("deflate")).getReader();
    while (size <= limit.mebibytes * 2 ** 20) {
      const { value } = await reader.read();
      if (!value) break;
      pieces.push(value);
      size += value.length;
    }
  } catch {
    throw new Error(cutOff);
  }
  checkSize("the link", size, limit);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

function wholeNumber(fields: URLSearchParams, name: string, least: number, most: number): number {
  const text = fields.get(name) ?? String(least);
  if (/^-?\d{1,10}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`The link's ${name} must be a whole number from ${least} to ${most}, not '${text.slice(0, 40)}'.`);
}

function lookOf(fields: URLSearchParams): Look {
  const [detail, pack] = [fields.get("detail") ?? "high", fields.get("pack")];
  const [, name, hash] = /^(.+)-([0-9a-f]{16})$/.exec(pack ?? "") ?? [];
  if (!["high", "low"].includes(detail) || (pack !== null && !hash)) throw new Error(cutOff);
  return { highDetail: detail === "high", ...(name && hash && { pack: { name, hash } }) };
}

async function levelsOf(fields: URLSearchParams): Promise<Level[]> {
  const [names, contents] = [fields.getAll("name"), fields.getAll("lvl")];
  if (names.length === 0) names.push("link");
  if (names.length !== contents.length) throw new Error(cutOff);
  const levels: Level[] = [];
  let size = 0;
  for (const [at, letters] of contents.entries()) {
    const bytes = await unpacked(letters, levelLimit);
    size += bytes.length;
    checkSize("the link", size, chainLimit);
    levels.push({ name: `${names[at]}.lvl`, bytes });
  }
  return levels;
}

/** Undoes what mail and chat do to a link: escaping it again, and adding a full stop or a tracker's query. */
function fieldsOf(fragment: string): URLSearchParams {
  const text = fragment.replace(/^#/, "").replaceAll("&amp;", "&");
  const unescaped = text.includes("=") ? text : (new URLSearchParams(`all=${text}`).get("all") ?? "");
  return new URLSearchParams(unescaped.replace(/(=[\w-]+)(?:[.,;:!)\]']|%3E|%22)*(\?[^&]*)?(?=$|&utm_)/, "$1"));
}

/** Nothing if it carries nothing. */
export async function readLink(fragment: string): Promise<Link | undefined> {
  const fields = fieldsOf(fragment);
  const version = fields.get("v") ?? "1";
  if (version !== "1" && version !== "2")
    throw new Error("The link is from a newer Whipcrack than this page, which cannot read it.");
  const [replay, caves] = [fields.get("replay"), fields.get("caves")];
  if (replay !== null)
    return { sort: "replay", bytes: await unpacked(replay, replayLimit), frame: wholeNumber(fields, "frame", 0, 1e7) };
  if (caves !== null) return { sort: "caves", bytes: await unpacked(caves, replayLimit) };
  if (fields.has("lvl")) return { sort: "lvl", levels: await levelsOf(fields) };
  if (!fields.has("seed") && !fields.has("v")) return undefined;
  if (!fields.has("seed") || (version === "2" && !fields.has("level"))) throw new Error(cutOff);
  const seed = wholeNumber(fields, "seed", -(2 ** 31), 2 ** 31 - 1);
  const level = wholeNumber(fields, "level", 1, 16);
  return { sort: "seed", seed, level, ...(version === "2" && { look: lookOf(fields) }) };
}

/** What must be there comes last, so that a link which has lost its end is refused, and not misread. */
export async function writeLink(link: Link): Promise<string> {
  const fields = new URLSearchParams({ v: link.sort === "replay" ? "1" : "2" });
  if (link.sort === "seed") {
    const { pack, highDetail = true } = link.look ?? {};
    if (pack) fields.append("pack", `${pack.name}-${pack.hash}`);
    if (!highDetail) fields.append("detail", "low");
    fields.append("seed", String(link.seed));
    fields.append("level", String(link.level));
  } else if (link.sort === "lvl") {
    for (const { name } of link.levels) fields.append("name", name.replace(/\.lvl$/i, ""));
    for (const { bytes } of link.levels) fields.append("lvl", await packed(bytes));
  } else {
    if (link.sort === "replay" && link.frame > 0) fields.append("frame", String(link.frame));
    fields.append(link.sort, await packed(link.bytes));
  }
  return `#${fields}`;
}
