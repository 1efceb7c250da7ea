//! Learning the weights by self-play.

mod learner;
mod model;
mod recipe;
mod selfplay;
mod style;
mod thrift;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use tamarack_engine::internal::{Dice, Net};

use crate::Failure;
use learner::Learner;
use recipe::{RECIPES, Recipe};
use selfplay::SelfPlay;

const ROUNDS_BETWEEN_CHECKPOINTS: u32 = 50;

#[derive(Args)]
pub struct Train {
    /// The folder for the weights and the checkpoints. A run that finds its checkpoint there resumes
    #[arg(long)]
    out: PathBuf,
    /// Which nets to train [default: all]
    #[arg(value_parser = RECIPES.map(|recipe| recipe.name))]
    nets: Vec<String>,
    /// The same seed gives the same weights, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Plays this percentage of the usual games in each round
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1000))]
    effort: u32,
}

impl Train {
    pub fn run(&self) -> Result<(), Failure> {
        fs::create_dir_all(&self.out)
            .map_err(|cause| unusable(&self.out, format!("it cannot be a folder: {cause}")))?;
        let is_wanted = |recipe: &&Recipe| self.nets.is_empty() || self.nets.iter().any(|name| name == recipe.name);
        RECIPES.iter().filter(is_wanted).try_for_each(|recipe| self.train(recipe))
    }

    fn train(&self, recipe: &Recipe) -> Result<(), Failure> {
        let weights = self.out.join(format!("{}.net", recipe.name));
        let checkpoint = self.out.join(format!("{}-seed{}-effort{}.checkpoint", recipe.name, self.seed, self.effort));
        let mut learner = Learner::new(recipe.width, &mut Dice::new(self.seed, u64::MAX));
        if checkpoint.exists() {
            let saved = fs::read(&checkpoint).map_err(|cause| unusable(&checkpoint, cause))?;
            learner = learner
                .resumed(&saved)
                .ok_or_else(|| unusable(&checkpoint, "it is no checkpoint of this net: delete it to start again"))?;
        }
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {msg} {eta}").expect("it is valid");
        let progress = ProgressBar::new(recipe.rounds.into()).with_style(style).with_prefix(recipe.name);
        while learner.rounds_done < recipe.rounds {
            let error = self.round(recipe, &mut learner);
            progress.set_position(learner.rounds_done.into());
            progress.set_message(format!("off by {error:.3} moves"));
            if learner.rounds_done.is_multiple_of(ROUNDS_BETWEEN_CHECKPOINTS) {
                save(&checkpoint, &learner.checkpoint())?;
            }
        }
        progress.finish_and_clear();
        save(&checkpoint, &learner.checkpoint())?;
        save(&weights, &learner.weights().to_bytes())?;
        Ok(writeln!(io::stdout(), "wrote {}", weights.display())?)
    }

    /// Plays fresh games on every core, and learns from them on one, which keeps the sums in a fixed order.
    fn round(&self, recipe: &Recipe, learner: &mut Learner) -> f32 {
        let (round, mut dice) = (learner.rounds_done, Dice::new(self.seed, learner.rounds_done.into()));
        let (net, seed) = (Net::new(&learner.model.rounded()), dice.roll());
        let play = SelfPlay {
            net: &net,
            players: recipe.players,
            hops: recipe.hops,
            rivalry: Recipe::rivalry(round),
            strangers: recipe.strangers(round),
        };
        let games = (0..(recipe.games * self.effort).div_ceil(100)).into_par_iter();
        let mut examples: Vec<_> =
            games.flat_map_iter(|game| play.examples(&mut Dice::new(seed, game.into()))).collect();
        let error = learner.learn(&mut examples, recipe.learning_rate(round), &mut dice);
        learner.rounds_done += 1;
        error
    }
}

/// Replaces the file in one step, so that an interrupted run leaves the last one whole.
fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let unfinished = path.with_extension("part");
    fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path)).map_err(|cause| unusable(path, cause))
}

fn unusable(path: &Path, cause: impl fmt::Display) -> Failure {
    Failure::Input(format!("{}: {cause}", path.display()))
}
