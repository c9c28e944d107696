import { unzipSync } from "fflate";
import { checkSize, importLimit } from "./limits.ts";

export type Entries = Map<string, Uint8Array>;

const leavesItsFolder = (path: string) => /^\/|^.:|(^|\/)\.\.(\/|$)/.test(path) || path.includes("\0");

/** The zip's files, by paths with forward slashes. Nothing is unpacked until all of its list has passed. */
export function unzip(name: string, bytes: Uint8Array): Entries {
  const read = (filter: (file: { name: string; size: number; originalSize: number }) => boolean) => {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      throw new Error(`${name}: the zip is cut off or damaged: get a whole copy`);
    }
  };
  const paths = new Map<string, string>();
  let total = 0;
  read((file) => {
    paths.set(file.name, file.name.replaceAll("\\", "/"));
    total += Math.max(file.size, file.originalSize);
    return false;
  });
  checkSize(name, total, importLimit);
  const stray = [...paths.values()].find(leavesItsFolder);
  if (stray) throw new Error(`${name}: the path '${stray.slice(0, 80)}' leaves the zip's folder`);

  const files = Object.entries(read((file) => !/[/\\]$/.test(file.name)));
  return new Map(files.map(([spelt, content]) => [paths.get(spelt) ?? spelt, content]));
}
