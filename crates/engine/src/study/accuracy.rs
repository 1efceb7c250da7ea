//! One figure for how well a player moved.

/// A move that costs this much scores nothing. With no such floor, one blunder would outweigh many good moves.
const WORTHLESS: u32 = 50;

/// From 0 to 100, for moves that cost this much in hundredths of a move. `None` without moves.
///
/// It is the rounded mean of the moves' scores, which fall evenly from 100 for no cost to 0 for half a move or more.
pub fn accuracy(costs: impl IntoIterator<Item = u32>) -> Option<u32> {
    let score = |cost: u32| 100 * WORTHLESS.saturating_sub(cost) / WORTHLESS;
    let (moves, total) = costs.into_iter().fold((0, 0), |(moves, total), cost| (moves + 1, total + score(cost)));
    u32::checked_div(total + moves / 2, moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_scores_less_the_more_it_costs() {
        assert_eq!([0, 10, 25, 50, u32::MAX].map(|cost| accuracy([cost])), [100, 80, 50, 0, 0].map(Some));
    }

    #[test]
    fn a_game_scores_the_rounded_mean_of_its_moves() {
        assert_eq!(accuracy([0, 0, 900]), Some(67));
        assert_eq!(accuracy([0, 900, 900]), Some(33));
        assert_eq!(accuracy([]), None);
    }
}
