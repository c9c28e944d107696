// What tools/bundle.ts supplies.

declare module "built/whipcrack.mjs" {
  const factory: import("./core.ts").ModuleFactory;
  export default factory;
}

declare module "built/whipcrack.wasm" {
  const name: string;
  export default name;
}
