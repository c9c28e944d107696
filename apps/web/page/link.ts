// What follows the # in a link, which a browser never sends to a server. docs/web.md has the format.
import { checkSize, type Limit, levelLimit, replayLimit } from "./limits.ts";

type Bytes = Uint8Array<ArrayBuffer>;

export type Link =
  | { sort: "seed"; seed: number; level: number }
  | { sort: "lvl"; bytes: Bytes }
  | { sort: "replay"; bytes: Bytes; frame: number };

const version = "1";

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
    throw new Error("The link is cut off or damaged: ask for the whole of it.");
  }
  checkSize("the link", size, limit);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

function wholeNumber(fields: URLSearchParams, name: string, least: number, most: number): number {
  const text = fields.get(name) ?? String(least);
  if (/^-?\d{1,10}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`The link's ${name} must be a whole number from ${least} to ${most}, not '${text.slice(0, 40)}'.`);
}

/** Nothing if it carries nothing. */
export async function readLink(fragment: string): Promise<Link | undefined> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if ((fields.get("v") ?? version) !== version)
    throw new Error("The link is from a newer Whipcrack than this page, which cannot read it.");
  const [replay, level] = [fields.get("replay"), fields.get("lvl")];
  if (replay !== null)
    return { sort: "replay", bytes: await unpacked(replay, replayLimit), frame: wholeNumber(fields, "frame", 0, 1e7) };
  if (level !== null) return { sort: "lvl", bytes: await unpacked(level, levelLimit) };
  if (!fields.has("seed")) return undefined;
  const seed = wholeNumber(fields, "seed", -(2 ** 31), 2 ** 31 - 1);
  return { sort: "seed", seed, level: wholeNumber(fields, "level", 1, 16) };
}

export async function writeLink(link: Link): Promise<string> {
  if (link.sort === "seed") return `#v=${version}&seed=${link.seed}&level=${link.level}`;
  const from = link.sort === "replay" && link.frame > 0 ? `&frame=${link.frame}` : "";
  return `#v=${version}${from}&${link.sort}=${await packed(link.bytes)}`;
}
