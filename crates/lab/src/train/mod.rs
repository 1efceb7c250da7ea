//! Learning the weights by self-play.
//!
//! A net starts as a table of distances, or as its parent. In each round it plays a few hundred games, and then learns
//! from them in a random order by TD(λ) with Adam. At the end its weights are rounded. A checkpoint is saved every 50
//! rounds and after each stage.

mod course;
mod learner;
mod model;
mod recipe;
mod rounding;
mod scout;
mod selfplay;
mod stranger;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use tamarack_engine::lab::{Dice, Weights};
use tamarack_engine::{Move, Net};

use crate::Failure;
use learner::Learner;
use model::Model;
pub use recipe::RECIPES;
use recipe::Recipe;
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
        let weights = self.last_stage(recipe)?;
        let file = self.out.join(format!("{}.net", recipe.name));
        save(&file, &Weights { name: recipe.name.into(), ..weights }.to_bytes())?;
        Ok(writeln!(io::stdout(), "wrote {}", file.display())?)
    }

    fn last_stage(&self, recipe: &Recipe) -> Result<Weights, Failure> {
        let inherited = recipe.parent.map(|parent| self.last_stage(parent)).transpose()?;
        let mut weights = self.stage(recipe, 0, inherited.as_ref())?;
        for number in 1..recipe.stages.len() {
            weights = self.stage(recipe, number, Some(&weights))?;
        }
        Ok(weights)
    }

    /// The weights at the end of a stage, from their file if an earlier run got that far.
    fn stage(&self, recipe: &Recipe, number: usize, before: Option<&Weights>) -> Result<Weights, Failure> {
        let (stage, name) = (&recipe.stages[number], format!("{}-stage{}", recipe.name, number + 1));
        let checkpoint = self.out.join(format!("{name}-seed{}-effort{}.checkpoint", self.seed, self.effort));
        let result = checkpoint.with_extension("weights");
        if result.exists() {
            return load(&result, Weights::from_bytes);
        }
        let mut dice = Dice::new(self.seed, u64::MAX - number as u64);
        let mut learner = Learner::new(match before {
            None => Model::untrained(stage.inputs, stage.width, recipe.marbles, &mut dice),
            Some(weights) => Model::grown(weights, stage.inputs, stage.width, &mut dice),
        });
        if checkpoint.exists() {
            learner = load(&checkpoint, |saved| learner.resumed(saved))?;
        }
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {msg} {eta}").expect("it is valid");
        let progress = ProgressBar::new(stage.rounds.into()).with_style(style).with_prefix(name);
        let mut scouted = Vec::new();
        while learner.rounds_done < stage.rounds {
            // A run resumes only at these rounds, so the scout's moves need not be saved.
            if stage.scout_width > 0 && learner.rounds_done.is_multiple_of(ROUNDS_BETWEEN_CHECKPOINTS) {
                let width = (stage.scout_width * self.effort as usize).div_ceil(100);
                scouted = scout::crossing(&Net::new(&learner.model.rounded()), recipe.hops, width);
            }
            let error = self.round(recipe, number, &scouted, &mut learner);
            progress.set_position(learner.rounds_done.into());
            progress.set_message(format!("off by {error:.3} moves"));
            if learner.rounds_done.is_multiple_of(ROUNDS_BETWEEN_CHECKPOINTS) {
                save(&checkpoint, &learner.checkpoint())?;
            }
        }
        progress.finish_and_clear();
        let weights = learner.weights(stage.rounding_step);
        save(&result, &weights.to_bytes())?;
        Ok(weights)
    }

    /// Plays fresh games on every core, and learns from them on one, which keeps the sums in a fixed order.
    fn round(&self, recipe: &Recipe, number: usize, scouted: &[Move], learner: &mut Learner) -> f32 {
        let (stage, round) = (&recipe.stages[number], learner.rounds_done);
        let mut dice = Dice::new(self.seed, (number as u64) << 32 | u64::from(round));
        let (net, seed) = (Net::new(&learner.model.rounded()), dice.roll());
        let play = SelfPlay {
            net: &net,
            inputs: stage.inputs,
            players: recipe.players,
            hops: recipe.hops,
            marbles: recipe.marbles,
            // A net that is rewarded for delaying its rival before it can race learns to build walls.
            rivalry: if number == 0 { round.min(100) as i32 } else { 100 },
            strangers: stage.strangers(round),
            depth: stage.depth,
            scouted,
            curiosity: stage.curiosity,
            chain_cuts: stage.chain_cuts,
        };
        let games = (0..(stage.games * self.effort).div_ceil(100)).into_par_iter();
        let (games, rate) = (games.map(|game| Dice::new(seed, game.into())), stage.learning_rate(round));
        let error = if stage.by_course {
            let mut courses: Vec<_> = games.flat_map_iter(|mut dice| play.courses(&mut dice)).collect();
            learner.learn(&mut courses, rate, &mut dice)
        } else {
            let mut examples: Vec<_> = games.flat_map_iter(|mut dice| play.examples(&mut dice)).collect();
            learner.learn(&mut examples, rate, &mut dice)
        };
        learner.rounds_done += 1;
        error
    }
}

fn load<T>(path: &Path, read: impl FnOnce(&[u8]) -> Option<T>) -> Result<T, Failure> {
    let saved = fs::read(path).map_err(|cause| unusable(path, cause))?;
    read(&saved).ok_or_else(|| unusable(path, "it is no checkpoint of this net: delete it to start again"))
}

/// Replaces the file in one step, so that an interrupted run leaves the last one whole.
fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let unfinished = path.with_extension("part");
    fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path)).map_err(|cause| unusable(path, cause))
}

fn unusable(path: &Path, cause: impl fmt::Display) -> Failure {
    Failure::Input(format!("{}: {cause}", path.display()))
}
