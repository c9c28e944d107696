import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { fail, openHeadless } from "./headless.ts";

const usage = `usage: speed.ts [--pack FOLDER] NATIVE_PROGRAM REPLAY...
Times stepping alone, by CPU time, as WebAssembly and natively in turn. Prints the round with the middle ratio as JSON.`;

const { values, positionals } = parseArgs({
  options: { pack: { type: "string", default: "builtin" } },
  allowPositionals: true,
});
const [native, ...replays] = positionals;
if (!native || replays.length === 0) fail(usage);
const [core, hand] = await openHeadless(values.pack);

/** The time is the whole process's, so it includes whatever Node's compiler does meanwhile. */
function webFramesPerSecond(): number {
  let frames = 0;
  let microseconds = 0;
  while (microseconds < 1e6) {
    for (const replay of replays) {
      core.call("bench_start", hand(replay));
      const before = process.cpuUsage();
      frames += core.module._web_bench_play();
      const { user, system } = process.cpuUsage(before);
      microseconds += user + system;
    }
  }
  return (1e6 * frames) / microseconds;
}

const nativeFramesPerSecond = (): number =>
  JSON.parse(execFileSync(native, ["bench", "--pack", values.pack, ...replays], { encoding: "utf8" }))
    .frames_per_second;

webFramesPerSecond(); // Node optimises what it has seen run.
const rounds = Array.from({ length: 9 }, () => ({ web: webFramesPerSecond(), natively: nativeFramesPerSecond() }));
rounds.sort((one, other) => one.web / one.natively - other.web / other.natively);
const { web, natively } = rounds[4] ?? fail("there is no middle round");
console.log(
  JSON.stringify({
    web_frames_per_second: Math.round(web),
    native_frames_per_second: Math.round(natively),
    ratio: Number((web / natively).toFixed(2)),
  }),
);
