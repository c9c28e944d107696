// Those of docs/formats.md, for what the page must refuse before the program can see it.

export interface Limit {
  what: string;
  mebibytes: number;
}

export const levelLimit: Limit = { what: "a level", mebibytes: 1 };
export const chainLimit: Limit = { what: "all of its levels together", mebibytes: 8 };
export const replayLimit: Limit = { what: "a replay", mebibytes: 64 };
export const importLimit: Limit = { what: "an import source, packed or unpacked,", mebibytes: 256 };

export function checkSize(name: string, bytes: number, { what, mebibytes }: Limit) {
  if (bytes > mebibytes * 2 ** 20) throw new Error(`${name}: too large: the limit for ${what} is ${mebibytes} MiB`);
}
