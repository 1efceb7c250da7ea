//! A duel between two people who do not know each other. They go by names and badges that the server deals.

use rand::seq::IndexedRandom;
use strum::VariantArray;
use tamarack_protocol::{Clock, HouseRules, Introduction, TableId};
use tamarack_table::Badge;

use super::claim::Claim;
use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::Now;

const WEATHERS: [&str; 12] =
    ["Amber", "Breezy", "Dewy", "Frosty", "Golden", "Misty", "Mossy", "Quiet", "Rainy", "Snowy", "Starry", "Sunny"];
/// No animals, so that nobody is taken for a camper.
const TREES: [&str; 12] =
    ["Alder", "Aspen", "Birch", "Cedar", "Elm", "Hazel", "Juniper", "Maple", "Oak", "Pine", "Spruce", "Willow"];

impl Sitting {
    /// The first of them opens.
    pub fn between_strangers(id: TableId, devices: [Device; 2], now: Now) -> Self {
        let mut sitting = Self::empty(id, HouseRules { clock: Some(Clock::USUAL), ..HouseRules::default() }, now);
        sitting.table.among_strangers = true;
        let mut chance = rand::rng();
        let looks = WEATHERS
            .choose_multiple(&mut chance, 2)
            .zip(TREES.choose_multiple(&mut chance, 2))
            .zip(Badge::VARIANTS.choose_multiple(&mut chance, 2));
        for (place, ((weather, tree), &badge)) in looks.enumerate() {
            let who = Introduction { name: Some(format!("{weather} {tree}")), badge: Some(badge) };
            sitting.sit(place, Claim::of(devices[place]), &who, now);
        }
        sitting.start(now).expect("a classic duel can be played");
        sitting
    }
}
