//! Seeded random play in two tabs of one browser and on a friend's device, with invariants checked after every event.
//!
//! A failure names its seed and its last steps. To run other seeds, or one again:
//!
//! ```sh
//! TAMARACK_SEEDS=1000..3000 cargo test -p tamarack-play random_play -- --nocapture
//! ```

mod agreement;
mod controls;
mod losses;
mod player;
mod prepared;
mod wording;
mod world;

use std::collections::BTreeSet;
use std::ops::Range;

use world::World;

use crate::support::Dice;

const USUAL_SEEDS: Range<u64> = 0..40;
const ERRANDS_PER_SEED: usize = 250;

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("TAMARACK_SEEDS") else { return USUAL_SEEDS };
    let (first, end) = range.split_once("..").expect("TAMARACK_SEEDS is a range, such as 0..500");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn no_run_of_events_loses_or_misreports_anything() {
    let mut events = 0;
    let mut seen = BTreeSet::new();
    for seed in seeds() {
        let mut dice = Dice::new(seed);
        let has_storage_trouble = seed % 2 == 1;
        let mut world = World::new(seed);
        let mut page = 0;
        for _ in 0..ERRANDS_PER_SEED {
            if dice.one_in(6) {
                page = dice.pick(&[0, 0, 1, 1, world::FRIEND]);
            }
            player::run_errand(&mut world, page, has_storage_trouble, &mut dice);
        }
        for page in 0..world.pages.len() {
            player::export(&mut world, page);
        }
        events += world.log.len();
        seen.append(&mut world.seen);
    }
    println!("{events} events");
    if seeds() == USUAL_SEEDS {
        let missed: Vec<_> = MUST_BE_SEEN.split_whitespace().filter(|name| !seen.contains(*name)).collect();
        assert!(missed.is_empty(), "the runs never came to {missed:?}");
    }
}

/// The screens, the sheets, and the games that were played to their end.
const MUST_BE_SEEN: &str = "
    home game review exercise
    campers confirm export games help import language learn make-room menu moves paste puzzles seat setup
    settings share share-daily statistics
    AgainstCampers WithFriends AtTable Solo Practice ByLink head-start places resignation hand-over";
