import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { fail, filesUnder, openHeadless } from "./headless.ts";

const usage = `usage: digests.ts --pack FOLDER [--every N] SET...
Plays each NAME.txt in those folders as WebAssembly, or each Nth, and compares its digest with NAME.digest.`;

const { values, positionals: sets } = parseArgs({
  options: { pack: { type: "string" }, every: { type: "string", default: "1" } },
  allowPositionals: true,
});
const every = Number(values.every);
if (!values.pack || sets.length === 0 || !Number.isInteger(every) || every < 1) fail(usage);
const [core, hand] = await openHeadless(values.pack);

function isExact(replay: string): boolean {
  const wanted = readFileSync(replay.replace(/txt$/, "digest"), "utf8").split("\n");
  const got = core.call("digest", hand(replay)).split("\n");
  const at = wanted.findIndex((line, index) => line !== got[index]);
  if (at >= 0) console.log(`${replay}: frame ${at - 1}\n  recorded: ${wanted[at]}\n  played:   ${got[at]}`);
  return at < 0;
}

let passed = 0;
let failed = 0;
for (const set of sets) {
  const replays = filesUnder(set)
    .filter((name) => name.endsWith(".txt"))
    .filter((_, index) => index % every === 0);
  if (replays.length === 0) fail(`${set} holds no replays`);
  const exact = replays.filter((name) => isExact(join(set, name))).length;
  console.log(`${basename(set)}: ${exact} of ${replays.length} exact`);
  passed += exact;
  failed += replays.length - exact;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
