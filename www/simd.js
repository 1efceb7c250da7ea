// Which of the camper's two builds this browser runs.

/** The SIMD build, if the browser accepts a module whose one function has a local of the SIMD type. */
export function camperBuild() {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const declarations = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0];
  const code = [10, 6, 1, 4, 1, 1, 0x7b, 0x0b];
  return WebAssembly.validate(new Uint8Array([...header, ...declarations, ...code])) ? "camper-simd" : "camper-scalar";
}
