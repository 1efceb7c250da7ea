//! Reviews whole games between mixed campers, and checks the review against how they ended.

use std::io::{self, Write};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tamarack_engine::lab::Dice;
use tamarack_engine::{
    Camper, Game, Limit, MISTAKE, Net, Players, Position, REVIEW_NODES, Rules, Seat, Standing, appraise, reason,
};

use super::finish::moves_to_finish;
use crate::Failure;
use crate::arena::series;

/// For the top three campers.
const LIMIT: Limit = Limit::Nodes(30_000);
const CHANCES: [u32; 5] = [55, 60, 70, 80, 90];
/// A chance counts as one of those if it is this near.
const NEAR: u32 = 3;

#[derive(Args)]
pub struct Reviews {
    /// 2, 3, 4 or 6
    #[arg(long, default_value = "2", value_parser = series::players)]
    players: Players,
    /// Games between campers that are drawn by lot
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// The most rungs of the ladder between the first camper and each other
    #[arg(long, default_value_t = 11, value_parser = value_parser!(u8).range(..=11))]
    apart: u8,
    /// How many positions the review searches for each move
    #[arg(long, default_value_t = REVIEW_NODES, value_parser = value_parser!(u64).range(1..))]
    review_nodes: u64,
    /// Decides the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What the review said of one game.
#[derive(Default)]
struct Reviewed {
    /// In a duel, the moves that the loser still needed. It is negative if the first player lost.
    margin: i32,
    /// In a duel, the second player's summed costs less the first's, in hundredths.
    predicted: i32,
    mistakes: usize,
    explained: usize,
    /// Each seat's, before each move.
    chances: Vec<(Seat, u32)>,
    winner: Option<Seat>,
}

impl Reviews {
    pub fn run(&self) -> Result<(), Failure> {
        let progress = ProgressBar::new(self.games);
        let games = (0..self.games).into_par_iter().map(|number| self.review(Dice::new(self.seed, number)));
        let games: Vec<Reviewed> = games.inspect(|_| progress.inc(1)).collect();
        progress.finish_and_clear();

        let mut output = io::stdout();
        if self.players == Players::Two {
            let near = games.iter().filter(|duel| (duel.predicted - 100 * duel.margin).abs() <= 200).count();
            writeln!(
                output,
                "the summed costs give the final margin within two moves in {near} of {} games",
                self.games
            )?;
        }
        let mistakes: usize = games.iter().map(|game| game.mistakes).sum();
        let explained: usize = games.iter().map(|game| game.explained).sum();
        writeln!(output, "{explained} of {mistakes} mistakes get a reason")?;
        for chance in CHANCES {
            let shares: Vec<f64> = games.iter().filter_map(|game| game.share_borne_out(chance)).collect();
            let percent = 100.0 * shares.iter().sum::<f64>() / shares.len().max(1) as f64;
            writeln!(output, "a side that is given {chance}% wins {percent:.0}% of {} games", shares.len())?;
        }
        Ok(())
    }

    fn review(&self, mut dice: Dice) -> Reviewed {
        let roster: Vec<Camper> = Camper::all().collect();
        let one = roster[dice.below(roster.len())];
        let near: Vec<Camper> =
            Camper::all().filter(|other| other.number().abs_diff(one.number()) <= self.apart).collect();
        let mut campers = vec![one];
        campers.resize_with(self.players.count(), || near[dice.below(near.len())]);
        let (seed, mut game) = (dice.roll(), Game::new(Position::start(self.players), Rules::default()));
        let (net, first) = (Net::built_in(&game), Seat::default());
        let mut reviewed = Reviewed::default();
        while let Some(chosen) =
            campers[game.position().played() as usize % campers.len()].choose_move(&game, seed, LIMIT)
        {
            let found = appraise(&game, chosen, self.review_nodes, &net).expect("a camper's move is legal");
            reviewed.predicted += if game.position().turn() == first { -1 } else { 1 } * found.cost as i32;
            let standing = Standing::new(&game, &found.needs);
            reviewed.chances.extend(self.players.seats().iter().map(|&seat| (seat, standing.chance(seat))));
            if found.cost >= MISTAKE {
                reviewed.mistakes += 1;
                reviewed.explained += usize::from(reason(&game, found.best, Some(chosen)).is_some());
            }
            game.play(chosen).expect("a camper's move is legal");
        }
        reviewed.winner = game.outcome().and_then(|outcome| outcome.winners().first().copied());
        if let Some(winner) = reviewed.winner.filter(|_| self.players == Players::Two) {
            let behind = moves_to_finish(&game, winner.opposite()).max(1) as i32;
            reviewed.margin = if winner == first { behind } else { -behind };
        }
        reviewed
    }
}

impl Reviewed {
    /// Of the times that a side was given this chance, the share in which it was the winner. So a game counts once.
    fn share_borne_out(&self, chance: u32) -> Option<f64> {
        let favourites = self.chances.iter().filter(|(_, given)| given.abs_diff(chance) <= NEAR);
        let times = favourites.clone().count();
        let right = favourites.filter(|&&(seat, _)| Some(seat) == self.winner).count();
        (times > 0).then(|| right as f64 / times as f64)
    }
}
