// What wasm-bindgen writes for crates/ui.

export default function load(options: { module_or_path: Response }): Promise<unknown>;
export function start(
  words: import("./words.js").Words,
  host: import("./hosts/host.js").Host,
  startCamper: () => EventTarget,
  loadPortraits: () => Promise<void>,
  fetchText: (name: string) => Promise<string>,
  caller: import("./calling.js").Caller,
): void;
export function obey(request: string): void;
export function reword(): void;
