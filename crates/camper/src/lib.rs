//! The computer players as a WebAssembly module, which `www/thinking.js` drives. The nets are files of their own.

use std::cell::RefCell;
use std::panic;

use tamarack_engine::{
    ANALYSIS_NODES, Analyst, Appraisal, Game, Limit, Net, REVIEW_NODES, THINKING_MS, Thinker, appraise,
};
use tamarack_play::advice::question::{Answer, LINES, Line, Question, Task};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Makes a panic an exception that names its cause, where it would be a bare trap.
#[wasm_bindgen(start)]
fn start() {
    panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

thread_local! {
    /// The last game's net, with its name.
    static NET: RefCell<Option<(&'static str, Net)>> = RefCell::default();
    /// The last position that was analysed, so that the next question about it can go on from there.
    static ANALYSIS: RefCell<Option<(Game, Analyst)>> = RefCell::default();
}

/// An analysis looks at the clock after this many positions.
const SLICE_NODES: u64 = 50_000;

/// One question, and what has been found out about it so far.
#[wasm_bindgen]
pub struct Thought {
    question: Question,
    game: Game,
    /// Kept between answers, so that each builds on the last.
    thinker: Option<Thinker>,
}

#[wasm_bindgen]
impl Thought {
    /// Reads a question of the page's.
    #[wasm_bindgen(constructor)]
    pub fn new(question: JsValue) -> Result<Self, JsError> {
        let question: Question = serde_wasm_bindgen::from_value(question)?;
        Ok(Self { game: question.game.replay()?, question, thinker: None })
    }

    /// The file that must be handed to `learn` first.
    #[wasm_bindgen(js_name = missingNet)]
    pub fn missing_net(&self) -> Option<String> {
        let is_needed = !matches!(self.question.task, Task::Move(camper) if !camper.uses_net());
        let name = Net::name_for(&self.game);
        (is_needed && NET.with_borrow(|net| net.as_ref().is_none_or(|&(known, _)| known != name)))
            .then(|| format!("{name}.net"))
    }

    /// Takes that file.
    pub fn learn(&self, file: &[u8]) -> Result<(), JsError> {
        let net = Net::from_bytes(file).ok_or_else(|| JsError::new("the net is damaged"))?;
        NET.set(Some((Net::name_for(&self.game), net)));
        Ok(())
    }

    /// Whether answering again would give a better answer.
    pub fn deepens(&self) -> bool {
        match self.question.task {
            Task::Move(camper) => camper.is_timed(),
            Task::Appraise(_) => false,
            Task::Analyse(_) => true,
        }
    }

    /// Thinks for as long as usual, or else for `nodes` positions.
    pub fn answer(&mut self, nodes: Option<u32>) -> Result<JsValue, JsError> {
        let (deadline, game) = (now() + f64::from(THINKING_MS), &self.game);
        let is_late = || now() >= deadline;
        let limit = nodes.map_or(Limit::Until(&is_late), |nodes| Limit::Nodes(nodes.into()));
        let answer = NET.with_borrow(|net| {
            let net = net.as_ref().filter(|(name, _)| *name == Net::name_for(game)).map(|(_, net)| net);
            Some(match self.question.task {
                Task::Move(camper) => {
                    let thinker = self.thinker.get_or_insert_with(|| Thinker::new(camper, game, self.question.seed.0));
                    thinker.think(limit, net)?.into()
                }
                Task::Appraise(played) => {
                    let Appraisal { best, cost, needs } =
                        appraise(game, played, nodes.map_or(REVIEW_NODES, u64::from), net?)?;
                    Answer { cost, needs, ..best.into() }
                }
                Task::Analyse(_) => analyse(game, limit, net?)?,
            })
        });
        Ok(serde_wasm_bindgen::to_value(&answer.ok_or_else(|| JsError::new("the game has no such move"))?)?)
    }
}

fn analyse(game: &Game, limit: Limit, net: &Net) -> Option<Answer> {
    let earlier = ANALYSIS.take().filter(|(analysed, _)| analysed == game);
    let mut analyst = earlier.map_or_else(|| Analyst::new(game, LINES), |(_, analyst)| analyst);
    let can_think_on = |analyst: &Analyst| !analyst.is_done() && analyst.nodes() < ANALYSIS_NODES;
    while can_think_on(&analyst) {
        analyst.think(if let Limit::Nodes(nodes) = limit { nodes } else { SLICE_NODES }, net);
        if !matches!(limit, Limit::Until(is_late) if !is_late()) {
            break;
        }
    }
    let lines = analyst.lines(net);
    let answer = Answer {
        best: lines.first()?.moves[0],
        cost: 0,
        needs: lines[0].needs.clone(),
        lines: lines.into_iter().map(|line| Line { moves: line.moves, cost: line.cost }).collect(),
        can_think_on: can_think_on(&analyst),
    };
    ANALYSIS.set(Some((*game, analyst)));
    Some(answer)
}
