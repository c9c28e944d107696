// The C++ program, as Emscripten presents it. binding/ defines these functions.

export interface FileStatus {
  ino: number;
  mode: number;
  size: number;
  mtime: Date;
}

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rmdir(path: string): void;
  stat(path: string): FileStatus;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array | string): void;
}

/** Each gives text, or fails with a cause. */
export interface Calls {
  boot: [];
  load_sounds: [];
  play_game: [welcomes: boolean];
  play_seed: [seed: number, level: number];
  play_their_seed: [seed: number, level: number, highDetail: boolean, packName: string, packHash: string];
  resume: [file: string];
  open: [file: string];
  watch: [file: string, frame: number];
  import: [file: string];
  check_level: [file: string];
  check_replay: [file: string];
  keep_levels: [from: string, to: string];
  head_of_chain: [paths: string];
  redirect_unsaved_work: [folder: string, keptLevels: string];
  own_claims: [];
  note_claims: [paths: string];
  merge_bests: [data: string];
  merge_save: [file: string];
  merge_preferences: [file: string];
  use_default_pack: [];
  describe_scene: [folder: string];
  write_replay: [file: string];
  write_way_here: [file: string];
  event: [
    type: number,
    source: number,
    button: number,
    flags: number,
    x: number,
    y: number,
    notches: number,
    text: string,
    code: string,
    tool: string,
  ];
  learn_key: [code: string, letter: number];
  key_names: [];
  menu: [];
  offer_import: [];
  take_request: [];
  status: [];
  digest_line: [];
  load_pack: [folder: string];
  digest: [file: string];
  bench_start: [file: string];
}

type Pointer = number;

export type Module = { [Name in keyof Calls as `_web_${Name}`]: (...values: number[]) => Pointer } & {
  FS: FileSystem;
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(text: Pointer): string;
  stringToNewUTF8(text: string): Pointer;
  _free(memory: Pointer): void;
  _web_complaint(): Pointer;
  _web_claims_key(button: number): boolean;
  _web_pad_plug_in(pad: number, mapped: boolean): void;
  _web_pad_numbered_button(pad: number, index: number, down: boolean): void;
  _web_pad_button(pad: number, button: number, down: boolean): void;
  _web_pad_axis(pad: number, axis: number, value: number): void;
  _web_pad_unplug(pad: number): void;
  _web_advance(milliseconds: number): number;
  _web_draw(milliseconds: number, bare: boolean): Pointer;
  _web_map(seed: number, level: number): Pointer;
  _web_picture_width(picture: Pointer): number;
  _web_picture_height(picture: Pointer): number;
  _web_picture_pixels(picture: Pointer): Pointer;
  _web_mix(pairs: number): Pointer;
  _web_sound_count(): number;
  _web_sound_length(sound: number): number;
  _web_sound_samples(sound: number, length: number): Pointer;
  _web_dub(): void;
  _web_hold(): void;
  _web_look_away(): void;
  _web_close_menus(): void;
  _web_seek(frame: number): void;
  _web_note_full_screen(on: boolean): void;
  _web_note_levels_changed(): void;
  _web_note_storage(works: boolean): void;
  _web_note_screen(isTouched: boolean, cssPixels: number): void;
  _web_bench_play(): number;
};

export type ModuleFactory = (options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  printErr(line: string): void;
}) => Promise<Module>;

export class Core {
  readonly module: Module;
  readonly code: WebAssembly.Module;

  private constructor(module: Module, code: WebAssembly.Module) {
    this.module = module;
    this.code = code;
  }

  static create(factory: ModuleFactory, code: WebAssembly.Module, warn: (text: string) => void): Promise<Core> {
    return new Promise((resolve, reject) => {
      factory({
        instantiateWasm: (imports, receive) => void WebAssembly.instantiate(code, imports).then(receive, reject),
        printErr: (line) => warn(line.replace(/^whipcrack: warning: /, "")),
      }).then((module) => resolve(new Core(module, code)), reject);
    });
  }

  call<Name extends keyof Calls>(name: Name, ...values: Calls[Name]): string {
    const { module } = this;
    const numbers = values.map((value) => (typeof value === "string" ? module.stringToNewUTF8(value) : Number(value)));
    const answer = module[`_web_${name as keyof Calls}`](...numbers);
    for (const [index, number] of numbers.entries()) if (typeof values[index] === "string") module._free(number);
    if (answer === 0) throw new Error(module.UTF8ToString(module._web_complaint()));
    return module.UTF8ToString(answer);
  }

  /** The samples of a sound on its way between a worker and the page, made that long. */
  samples(sound: number, length = this.module._web_sound_length(sound)): Int16Array<ArrayBuffer> {
    const start = this.module._web_sound_samples(sound, length);
    return new Int16Array(this.module.HEAPU8.buffer, start, length);
  }

  /** It shares the program's memory, so it lasts only until the next call. */
  picture(picture: Pointer): ImageData | undefined {
    const { module } = this;
    const width = module._web_picture_width(picture);
    const bytes = 4 * width * module._web_picture_height(picture);
    if (bytes === 0) return undefined;
    const pixels = new Uint8ClampedArray(module.HEAPU8.buffer, module._web_picture_pixels(picture), bytes);
    return new ImageData(pixels, width);
  }
}
