//! What the player is told before they resign.

use tamarack_table::Ending;

use crate::kinds::{self, Resignation, Sequel};
use crate::profile::{Profile, Save};
use crate::say;
use crate::session::{Company, animal_name};
use crate::views::ending::who_wins;
use crate::words::Message;

pub fn title(save: &Save, resignation: Resignation) -> Message {
    say!("resign-title").about(save.company(), resignation.seat)
}

/// What follows, and what it costs.
pub fn question(save: &Save, Resignation { seat, sequel }: Resignation, profile: &Profile) -> Vec<Message> {
    let table = save.table();
    let company = Company { seating: table.seating(), viewer: &save.viewer };
    let mut sentences = Vec::new();
    match sequel {
        Sequel::MustWait => return vec![say!("resign-on-turn")],
        Sequel::GameEnds => {
            sentences.push(say!("resign-ends-game"));
            sentences.extend(who_wins(company, &Ending::Resigned(seat).winners(table.game())));
        }
        Sequel::PlayGoesOn(camper) | Sequel::PlayGoesOnElsewhere(camper) => {
            sentences.push(say!("resign-hands-over", camper = animal_name(camper)).about(company, seat));
        }
    }
    sentences.extend(kinds::stakes(save, profile));
    sentences.push(say!("resign-is-final"));
    sentences
}
