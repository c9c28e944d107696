// Zips, in and out.
import {
  configure,
  ERR_ENCRYPTED,
  ERR_UNSAFE_FILENAME,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import type { Bytes } from "./folder.ts";
import { checkSize, importLimit } from "./limits.ts";

configure({ useWebWorkers: false });

export interface Item {
  path: string;
  bytes: Bytes;
  modified?: Date;
}

/** What file managers add to a folder or a zip. */
const litter = /(^|\/)(__MACOSX\/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

function refusal(name: string, error: unknown, path?: string): Error {
  const { message, filename = "" } = error as { message?: string; filename?: string };
  const causes: Record<string, string> = {
    [ERR_UNSAFE_FILENAME]: `the path '${filename.slice(0, 80)}' leaves the zip's folder`,
    [ERR_ENCRYPTED]: "the zip has a password: zip it again without one",
    [ERR_UNSUPPORTED_COMPRESSION]: "the zip has an unusual kind of compression: zip it again with Deflate",
  };
  const damage = `the zip is cut off or damaged${path ? `, at ${path}` : ""}: get a whole copy`;
  return new Error(`${name}: ${causes[message ?? ""] ?? damage}`);
}

export class Archive {
  readonly name: string;
  private readonly entries: FileEntry[];

  private constructor(name: string, entries: FileEntry[]) {
    this.name = name;
    this.entries = entries;
  }

  /** It only reads the list, which must pass the limit. */
  static async open(name: string, bytes: Bytes): Promise<Archive> {
    const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true, checkLocalFilename: true });
    const normalizeFilename = (path: string) =>
      path
        .normalize()
        .replace(/[\\/]+/g, "/")
        .replace(/(^|\/)(\.\/)+(?=.)/g, "$1");
    const listed = await reader.getEntries({ normalizeFilename, filenameValidation: "balanced" }).catch((error) => {
      throw refusal(name, error);
    });
    const entries = listed.filter((entry): entry is FileEntry => !entry.directory && !litter.test(entry.filename));
    const unpackedSize = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    checkSize(name, unpackedSize, importLimit);
    return new Archive(name, entries);
  }

  /** Of its files, with forward slashes. */
  get paths(): string[] {
    return this.entries.map((entry) => entry.filename);
  }

  /** Gives all of the files that are wanted, or fails if any is damaged. */
  async read(isWanted: (path: string) => boolean): Promise<Item[]> {
    const items: Item[] = [];
    for (const entry of this.entries.filter(({ filename }) => isWanted(filename))) {
      const bytes = await entry.getData(new Uint8ArrayWriter()).catch((error) => {
        throw refusal(this.name, error, entry.filename);
      });
      items.push({ path: entry.filename, bytes, modified: entry.lastModDate });
    }
    return items;
  }
}

export async function zip(items: Item[]): Promise<Bytes> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false });
  for (const { path, bytes, modified = new Date() } of items)
    await writer.add(path, new Uint8ArrayReader(bytes), {
      lastModDate: modified,
      ...(/\.(png|ogg)$/.test(path) && { level: 0 }),
    });
  return writer.close();
}
