// What wasm-bindgen writes for crates/ui.

type Canvas = HTMLCanvasElement | OffscreenCanvas;

export interface Studio {
  show(scene: Float64Array): void;
  illustrate(canvas: HTMLCanvasElement): void;
}

export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function initSync(options: { module: BufferSource }): unknown;
export function rehearse(): void;
export function start(startCamper: () => EventTarget, studio: Studio): void;
export function paintDiagram(canvas: Canvas, name: string): void;

export class Painter {
  constructor(scenery: Canvas, wood: Canvas, pieces: Canvas);
  paint(scene: Float64Array): boolean;
}
