//! A link as a QR code.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Qr {
    /// In squares, each way.
    pub size: usize,
    /// The dark squares as an SVG path, to be stroked one square wide.
    pub path: String,
}

impl Qr {
    /// It is empty for a link that is too long for any code.
    pub fn of(link: &str) -> Self {
        // A screen has no smudges to correct, and fewer squares are easier to scan.
        let Ok(code) = QRBuilder::new(link).ecl(ECL::L).build() else { return Self::default() };
        let mut path = String::new();
        for row in 0..code.size {
            for column in (0..code.size).filter(|&column| code[row][column].value()) {
                write!(path, "M{column} {row}.5h1").expect("a string takes any text");
            }
        }
        Self { size: code.size, path }
    }
}
