//! How much of a solution has been given away.

/// Each press of Hint gives the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    Marble,
    Move,
    Solution,
}

impl Help {
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::None => Self::Marble,
            Self::Marble => Self::Move,
            Self::Move | Self::Solution => Self::Solution,
        }
    }
}
