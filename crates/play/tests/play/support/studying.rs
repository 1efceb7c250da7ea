//! Reviews and analyses, with a camper whose verdicts the test dictates.

use tamarack_engine::Move;
use tamarack_play::advice::question::{Answer, Line, Task};

use super::controls::{AtHome, InLearn, Tool};
use super::dice::Dice;
use super::game::Game;
use super::positions::ladder;
use super::racing::good_move;
use super::tab::Tab;

/// Six rounds from [`ladder`], in each of which Red could have hopped from I1 to I7.
pub const SIX_ROUNDS: &str = "N1-M5 C1-D1 N2-M6 D1-E5 L1-L3 E5-E4 M5-L5 E4-E3 M6-L6 E3-E2 L5-K5 E2-E1";

impl Tab {
    /// A new analysis board, or the one that was last worked on.
    pub fn analysing(&self) -> Game {
        let mut game = self.open("");
        game.press(AtHome::Learn);
        game.press(InLearn::AnalysisBoard);
        game
    }

    /// The review of [`SIX_ROUNDS`], which the player has then given up.
    pub fn reviewing_loss(&self, id: &str) -> Game {
        let mut game = self.continue_from(id, &format!("{} ; {SIX_ROUNDS}", ladder()));
        game.resign();
        game.press(Tool::Review);
        game
    }
}

impl Game {
    /// Answers a whole review of a duel. The player's moves cost this much, and the rival's nothing. The race is level
    /// but for that, and the better move is I1-I7 wherever that is legal.
    pub fn appraise_all(&mut self, own_costs: &[u32]) {
        while let Some(question) = self.question() {
            let Task::Appraise(played) = question.task else { panic!("this is no review") };
            let (position, turn) = (question.game.replay().unwrap(), question.game.moves.len());
            let cost = own_costs.get(turn / 2).copied().filter(|_| turn % 2 == 0).unwrap_or(0);
            let wasted: u32 = own_costs.iter().take(turn.div_ceil(2)).sum();
            let chain = "I1-I7".parse().ok().filter(|chain| position.moves().contains(chain));
            let best =
                if cost == 0 { played } else { chain.unwrap_or_else(|| good_move(&position, &mut Dice::new(0))) };
            let own_need = 3050 + wasted - 100 * (turn as u32 % 2);
            self.appraise(&best.to_string(), cost, &[own_need, 3000]);
        }
    }

    /// Answers an analysis for good, with lines and their costs.
    pub fn suggest(&mut self, lines: &[(&str, u32)], needs: &[u32]) {
        self.reply(analysis_answer(lines, needs));
    }
}

pub fn analysis_answer(lines: &[(&str, u32)], needs: &[u32]) -> Answer {
    let line = |&(moves, cost): &(&str, u32)| Line {
        moves: moves.split(' ').map(|text| text.parse::<Move>().unwrap()).collect(),
        cost,
    };
    let lines: Vec<Line> = lines.iter().map(line).collect();
    let best = lines[0].moves[0];
    Answer { needs: needs.to_vec(), lines, ..best.into() }
}
