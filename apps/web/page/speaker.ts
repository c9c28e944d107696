// Plays the shell's mix as a chain of short buffers, a little ahead of time.
import type { Module } from "./core.ts";

const sampleRate = 44100;
const blockPairs = 1024;
const leadPairs = 0.08 * sampleRate;

export class Speaker {
  private readonly module: Module;
  private context: AudioContext | undefined;
  private nextPair = 0;

  constructor(module: Module) {
    this.module = module;
    // Browsers allow sound only once the user has done something.
    for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, () => this.wake(), true);
  }

  wake() {
    if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext({ sampleRate });
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  sleep() {
    this.context?.suspend().catch(() => {});
  }

  feed() {
    const { context } = this;
    if (context?.state !== "running") {
      // Or all that was not heard would sound at once when it wakes.
      this.module._web_mix(blockPairs);
      return;
    }
    const now = Math.ceil(context.currentTime * sampleRate);
    if (this.nextPair < now) this.nextPair = now + blockPairs;
    for (; this.nextPair < now + leadPairs; this.nextPair += blockPairs) {
      const player = new AudioBufferSourceNode(context, { buffer: this.nextBlock(context) });
      player.connect(context.destination);
      player.start(this.nextPair / sampleRate);
    }
  }

  private nextBlock(context: AudioContext): AudioBuffer {
    const mixed = this.module._web_mix(blockPairs);
    const samples = new Int16Array(this.module.HEAPU8.buffer, mixed, 2 * blockPairs);
    const block = context.createBuffer(2, blockPairs, sampleRate);
    for (const side of [0, 1]) {
      const channel = block.getChannelData(side);
      for (let pair = 0; pair < blockPairs; ++pair) channel[pair] = (samples[2 * pair + side] ?? 0) / 32768;
    }
    return block;
  }
}
