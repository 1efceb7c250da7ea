// What wasm-bindgen writes for crates/ui.

export default function load(options: { module_or_path: string | BufferSource }): Promise<unknown>;
export function start(startCamper: () => EventTarget): void;
