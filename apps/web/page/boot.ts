import type { Core } from "./core.ts";
import { dataFolder, type Files } from "./folder.ts";
import { attempt } from "./notices.ts";
import type { Order } from "./sound-worker.ts";

/** Makes the shell from the data folder. Its sounds follow in a moment. */
export function boot(core: Core, files: Files) {
  core.call("boot");
  attempt(async () => {
    const sounds = await soundsFromWorker(core, files).catch(() => undefined);
    // Then it has to be done here, with a pause.
    if (!sounds) core.call("load_sounds");
    for (const [sound, samples] of sounds?.entries() ?? []) core.samples(sound, samples.length).set(samples);
    core.module._web_dub();
  });
}

async function soundsFromWorker(core: Core, files: Files): Promise<Int16Array[]> {
  const worker = new Worker(import.meta.url, { type: "module" });
  const paths = [...files.walk(dataFolder)]
    .map(([path]) => path)
    .filter((path) => path.startsWith(`${dataFolder}/packs`));
  const order: Order = { code: core.code, packFiles: paths.map((path) => [path, files.read(path)]) };
  worker.postMessage(order);
  return new Promise<Int16Array[]>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}
