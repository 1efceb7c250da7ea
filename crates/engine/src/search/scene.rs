//! A crowded game as every seat sees it.

use alloc::vec::Vec;

use super::stakes::Needs;
use crate::eval::net::{Net, Role, View};
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;
use crate::seat::Seat;

/// A game and the net's view of it for each seat, which change together.
#[derive(Clone)]
pub(crate) struct Scene<'a> {
    pub(crate) game: Game,
    net: &'a Net,
    /// In the order of the seats.
    views: Vec<View>,
    /// Which of the views is that of the seat to move.
    mover: usize,
    /// The moves that each seat has made since the first scene, by its index.
    made: [u32; 6],
}

impl<'a> Scene<'a> {
    pub(crate) fn new(game: &Game, net: &'a Net) -> Self {
        let views = seats(game).iter().map(|&seat| net.view(game.position(), seat)).collect();
        Self { game: *game, net, views, mover: index_of_mover(game), made: [0; 6] }
    }

    pub(crate) fn turn(&self) -> Seat {
        self.game.position().turn()
    }

    /// The moves that `seat` has made since the first scene.
    pub(crate) fn moves_made(&self, seat: Seat) -> u32 {
        self.made[seat.index()]
    }

    /// Becomes the scene after a legal move in `before`, and after the passes of any finished seats that follow.
    pub(crate) fn follow(&mut self, before: &Self, play: Move) {
        for (view, earlier) in self.views.iter_mut().zip(&before.views) {
            self.net.play_into(earlier, view, before.turn(), play);
        }
        self.made = before.made_after_turn();
        self.game = before.game.after(play);
        while !self.game.is_over() && self.game.has_finished(self.turn()) {
            self.game.play_unchecked(Move::Pass);
        }
        self.mover = index_of_mover(&self.game);
    }

    /// The moves that the seat to move would still need after `play`.
    #[inline]
    pub(crate) fn needed_after(&self, play: Move) -> i32 {
        self.net.needed_after(&self.views[self.mover], Role::Waiting, self.turn(), play)
    }

    /// The moves that each seat takes from the first scene on, if `play` is made.
    pub(crate) fn needs_after(&self, play: Move) -> Needs {
        self.needs_given(play, self.needed_after(play))
    }

    /// The same, where the mover's share is known: it has `needed` left after `play`.
    #[inline]
    pub(crate) fn needs_given(&self, play: Move, needed: i32) -> Needs {
        let mover = self.turn();
        let after = self.game.after(play);
        let mut needs = self.made_after_turn().map(|moves| moves as i32 * MOVE);
        for (&seat, view) in seats(&self.game).iter().zip(&self.views) {
            let still = match seat {
                _ if after.has_finished(seat) => continue,
                _ if seat == mover => needed,
                _ => self.net.needed_after(view, Role::Waiting, mover, play),
            };
            needs[seat.index()] += still.max(MOVE);
        }
        needs
    }

    /// A finished seat's pass is no move. Only the first scene can be at such a turn.
    #[inline]
    fn made_after_turn(&self) -> [u32; 6] {
        let mut made = self.made;
        if !self.game.has_finished(self.turn()) {
            made[self.turn().index()] += 1;
        }
        made
    }
}

fn seats(game: &Game) -> &'static [Seat] {
    game.position().players().seats()
}

fn index_of_mover(game: &Game) -> usize {
    seats(game).iter().position(|&seat| seat == game.position().turn()).expect("the seat to move plays")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camper::Camper;
    use crate::level::Level;
    use crate::position::Position;
    use crate::rules::Rules;
    use crate::search::Limit;
    use crate::seat::Players;

    #[test]
    fn a_scene_that_follows_a_whole_game_sees_what_a_fresh_one_does() {
        for players in [Players::Three, Players::Four, Players::Six] {
            let game = Game::new(Position::start(players), Rules { places: true, ..Rules::default() });
            let net = Net::built_in(&game);
            let (mut scene, mut made) = (Scene::new(&game, &net), [0; 6]);
            while let Some(play) = Camper::from(Level::Easy).choose_move(&scene.game, 1, Limit::Depth(1)) {
                assert!(!scene.game.has_finished(scene.turn()));
                let afresh = Scene::new(&scene.game, &net).needs_after(play);
                assert_eq!(scene.needs_after(play), core::array::from_fn(|seat| made[seat] + afresh[seat]));
                made[scene.turn().index()] += MOVE;
                let before = scene.clone();
                scene.follow(&before, play);
            }
            assert!(scene.game.finishes().len() > 1);
        }
    }
}
