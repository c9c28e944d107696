import type { Core } from "./core.ts";
import { dataFolder, type Files } from "./folder.ts";
import { attempt } from "./notices.ts";
import type { Order } from "./sound-worker.ts";

/** Makes the shell from the data folder. Its sounds follow in a moment. */
export function boot(core: Core, files: Files) {
  core.call("boot");
  const worker = new Worker(import.meta.url, { type: "module" });
  const finish = (supply: () => void) =>
    attempt(() => {
      worker.terminate();
      supply();
      core.module._web_dub();
    });
  worker.onmessage = ({ data }: MessageEvent<Int16Array[]>) =>
    finish(() => {
      for (const [sound, samples] of data.entries()) core.samples(sound, samples.length).set(samples);
    });
  // Then it has to be done here, with a pause.
  worker.onerror = () => finish(() => core.call("load_sounds"));

  const paths = [...files.walk(dataFolder)]
    .map(([path]) => path)
    .filter((path) => path.startsWith(`${dataFolder}/packs`));
  const order: Order = { code: core.code, packFiles: paths.map((path) => [path, files.read(path)]) };
  worker.postMessage(order);
}
