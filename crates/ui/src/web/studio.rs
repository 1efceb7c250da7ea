//! The way to the painter, wherever `www/painter.js` has put it.

use js_sys::Float64Array;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    /// Takes orders for pictures.
    pub type Studio;

    /// Has a scene, given as numbers, painted in the next frame.
    #[wasm_bindgen(method)]
    pub fn show(this: &Studio, scene: Float64Array);

    /// Has the diagram that a canvas names painted on it. Only once for each canvas.
    #[wasm_bindgen(method)]
    pub fn illustrate(this: &Studio, canvas: &HtmlElement);
}
