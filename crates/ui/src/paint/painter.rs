//! Repaints each of the three canvases only when what it shows has changed.

use tamarack_play::layout::Layout;
use tamarack_play::picture::Home;
use tamarack_play::scene::{SHEET, Scene};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;

use super::layer::Layer;
use super::pen::Pen;
use super::{board, scenery};

/// A canvas, and what it was last painted from.
struct Sheet<T> {
    canvas: HtmlCanvasElement,
    painted: Option<T>,
}

impl<T: PartialEq> Sheet<T> {
    /// Returns whether it had to be painted.
    fn keep_up(&mut self, wanted: T, paint: impl FnOnce(&HtmlCanvasElement, &T)) -> bool {
        let is_stale = self.painted.as_ref() != Some(&wanted);
        if is_stale {
            paint(&self.canvas, self.painted.insert(wanted));
        }
        is_stale
    }
}

/// Paints scenes, in a worker or on the page: `www/painter.js` decides.
#[wasm_bindgen]
pub struct Painter {
    scenery: Sheet<(Layout, f64)>,
    wood: Sheet<(f64, Vec<Home>)>,
    pieces: Sheet<f64>,
    layer: Option<Layer>,
}

#[wasm_bindgen]
impl Painter {
    /// Takes charge of the canvases.
    #[wasm_bindgen(constructor)]
    pub fn new(scenery: HtmlCanvasElement, wood: HtmlCanvasElement, pieces: HtmlCanvasElement) -> Self {
        Self {
            scenery: Sheet { canvas: scenery, painted: None },
            wood: Sheet { canvas: wood, painted: None },
            pieces: Sheet { canvas: pieces, painted: None },
            layer: None,
        }
    }

    /// Returns whether it is done. After new wood it is not, so that the board need not wait for the slower scenery.
    pub fn paint(&mut self, scene: &[f64]) -> bool {
        let Scene { fit, homes, picture } = Scene::from_numbers(scene);
        let scale = fit.board_scale();
        let pen = |canvas: &HtmlCanvasElement| Pen::on(canvas, SHEET * -0.5, SHEET, scale);
        self.pieces.keep_up(scale, |canvas, _| self.layer = Some(Layer::new(pen(canvas))));
        if let Some(layer) = &mut self.layer {
            layer.show(picture);
        }
        if self.wood.keep_up((scale, homes), |canvas, (_, homes)| board::paint(&pen(canvas), homes)) {
            return false;
        }
        self.scenery.keep_up((fit.layout, fit.scenery_ratio()), |canvas, (layout, ratio)| {
            scenery::paint(canvas, layout, *ratio);
        });
        true
    }
}
