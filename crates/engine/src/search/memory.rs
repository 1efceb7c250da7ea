//! What one search leaves for the next.

use super::order::Hunches;
use super::table::Table;

/// The tables of a duel's search. A search that starts with an earlier one's soon gets as deep as that one did.
#[derive(Default)]
pub struct Memory {
    pub(super) duel: Option<(Table, Hunches)>,
}
