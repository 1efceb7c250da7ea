// What wasm-bindgen writes for crates/ui.

type Canvas = HTMLCanvasElement | OffscreenCanvas;

export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function initSync(options: { module: BufferSource }): unknown;
export function rehearse(): void;
export function start(startCamper: () => EventTarget, showScene: (scene: Float64Array) => void): void;

export class Painter {
  constructor(scenery: Canvas, wood: Canvas, pieces: Canvas);
  paint(scene: Float64Array): boolean;
}
