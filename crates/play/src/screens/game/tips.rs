//! Tips for a first game. Each follows from the game so far, so none needs remembering.

use tamarack_table::Turn;

use super::playing::Playing;
use crate::board::hand::Mark;
use crate::profile::Profile;
use crate::profile::settings::Tips;
use crate::say;
use crate::words::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum KindOfMove {
    Step,
    Hop,
    Chain,
}

/// The tip for the person on turn: a kind of move that is open and that they have yet to make.
pub fn tip(playing: &Playing, profile: &Profile) -> Option<Message> {
    use KindOfMove::{Chain, Hop, Step};
    let board = &playing.session.board;
    if !are_wanted(playing, profile) || board.previewed_route().is_some() {
        return None;
    }
    let seat = playing.session.open_position()?.position().turn();
    let since = playing.tips_from.unwrap_or(playing.table().head_start_length());
    let own_turns: Vec<&Turn> = playing.table().turns().iter().skip(since).filter(|turn| turn.seat == seat).collect();
    let Some(hand) = board.hand() else {
        return (own_turns.is_empty() && playing.tips_from.is_some()).then(|| say!("tip-pick-up"));
    };

    let has_made = |kind| {
        own_turns.iter().any(|turn| match kind {
            Step => turn.hops() == 0,
            Hop => turn.hops() >= 1,
            Chain => turn.hops() >= 2,
        })
    };
    let is_open = |kind| {
        let mut marks = hand.destinations().iter().filter_map(|hole| board.mark(hole));
        marks.any(|mark| matches!((kind, mark), (Step, Mark::Step) | (Hop, Mark::Hop) | (Chain, Mark::Chain(_))))
    };
    // The first marble lifted can often hop, but steps come first.
    let order = if own_turns.is_empty() { [Step, Hop, Chain] } else { [Chain, Hop, Step] };
    Some(match order.into_iter().find(|&kind| is_open(kind) && !has_made(kind))? {
        Step => say!("tip-step"),
        Hop => say!("tip-hop"),
        Chain => say!("tip-chain"),
    })
}

fn are_wanted(playing: &Playing, profile: &Profile) -> bool {
    match profile.settings().tips {
        Tips::FirstGame => profile.is_newcomer() && playing.kind.gives_tips(),
        Tips::On => true,
        Tips::Off => false,
    }
}
