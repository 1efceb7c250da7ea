//! The numbers of a net, as the trainer writes them and the engine ships them.

use alloc::string::String;
use alloc::vec::Vec;

use super::inputs::Inputs;

/// The integer that stands for 1 in the weights to and from the hidden units.
pub const ONE: i16 = 128;

/// The integer that stands for one move, in an estimate and in the weights that add straight to it.
pub const MOVE: i32 = 256;

/// The largest weight from a hidden unit. Its product with [`ONE`] must fit 16 bits.
pub const LARGEST_HEAD: i16 = 255;

/// A net with one hidden layer. Its file is the width in one byte, then the numbers in order, little-endian,
/// then the name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// What the net sees. The length of the file tells.
    pub inputs: Inputs,
    /// The constant of the estimate, for a seat that is to move and for one that waits.
    pub offsets: Vec<i16>,
    /// From each input straight to the estimate.
    pub direct: Vec<i16>,
    /// Of each hidden unit. Their number is the net's width, a multiple of 8.
    pub biases: Vec<i16>,
    /// From each hidden unit to the estimate, for a seat that is to move and then for one that waits.
    pub heads: Vec<i16>,
    /// From each input to each hidden unit.
    pub hidden: Vec<i8>,
    /// The game that it was trained for, as [`Net::name_for`](crate::Net::name_for) puts it. A file may leave it out.
    pub name: String,
}

impl Weights {
    /// Reads a file, if it is one of weights.
    pub fn from_bytes(file: &[u8]) -> Option<Self> {
        let (&width, mut rest) = file.split_first()?;
        let width = usize::from(width);
        let fits = |inputs: &Inputs| rest.len() >= inputs.count() * (2 + width);
        let inputs = [Inputs::EachSeat, Inputs::OwnAndRivals].into_iter().find(fits)?;
        let mut words = |count: usize| -> Option<Vec<i16>> {
            let bytes = rest.split_off(..2 * count)?;
            Some(bytes.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word)).collect())
        };
        let (offsets, direct, biases, heads) = (words(2)?, words(inputs.count())?, words(width)?, words(2 * width)?);
        let hidden: Vec<i8> =
            rest.split_off(..inputs.count() * width)?.iter().map(|&byte| byte.cast_signed()).collect();
        let name = String::from(str::from_utf8(rest).ok()?);
        let is_sound = width > 0
            && width.is_multiple_of(8)
            && name.chars().all(|c| c.is_ascii_lowercase() || c == '-')
            && heads.iter().all(|head| (-LARGEST_HEAD..=LARGEST_HEAD).contains(head));
        is_sound.then_some(Self { inputs, offsets, direct, biases, heads, hidden, name })
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let words = [&self.offsets, &self.direct, &self.biases, &self.heads].into_iter().flatten();
        let mut file = alloc::vec![self.biases.len() as u8];
        file.extend(words.flat_map(|word| word.to_le_bytes()));
        file.extend(self.hidden.iter().map(|weight| weight.cast_unsigned()));
        file.extend(self.name.bytes());
        file
    }
}
