//! The kinds of game. Each is one type in one file, which says how it differs from the defaults of [`Kind`].

pub mod against_campers;
pub mod at_table;
pub mod by_link;
mod counting;
mod kind;
mod list;
pub mod online;
pub mod practice;
pub mod received_links;
mod resigning;
pub mod solo;
pub mod with_friends;

pub use counting::{Counted, count, give_up, is_given_up_early, stakes, will_count};
pub use kind::{Due, Kind, Sides, Source};
pub use list::{next_game, of, ordinary_game, play_again};
pub use resigning::{Resignation, Sequel};
