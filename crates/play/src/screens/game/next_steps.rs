//! Which buttons a result shows. Whatever has no room here is in the Menu, or at home.

use super::action::Action;
use super::ladder;
use super::state::Game;
use crate::context::{Context, Interactive, Tool};
use crate::kinds::Due;
use crate::say;
use crate::screens::screen::Screen;
use crate::session::level_name;
use crate::words::Message;

const MOST_QUIET_STEPS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct NextSteps {
    /// The one that most players want now.
    pub natural: Step,
    pub quiet: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub button: Button,
    pub label: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Own(Action),
    Tool(Tool),
}

impl NextSteps {
    pub(super) fn of(game: &Game, context: &Context) -> Self {
        let is_offered = |button: &Button| match *button {
            Button::Own(action) => game.offer(&action, context).is_open(),
            Button::Tool(tool) => game.offer_tool(tool, context).is_open(),
        };
        let mut buttons = by_importance(game, context);
        buttons.retain(is_offered);
        let mut steps = buttons.into_iter().map(|button| Step { button, label: label(button, game, context) });
        let natural = steps.next().expect("a game that is over can be played again, or must be shared");
        Self { natural, quiet: steps.take(MOST_QUIET_STEPS).collect() }
    }
}

fn by_importance(game: &Game, context: &Context) -> Vec<Button> {
    use Action::{NextLevel, OtherCamper, PlayAgain, PlayOn, Rematch, SwapSides};
    use Button::Own;
    let [review, share] = [Tool::Review, Tool::Share].map(Button::Tool);
    if game.due() == Some(Due::Sending) {
        return vec![share, Own(PlayAgain), Own(PlayOn), review];
    }
    if ladder::has_won(game, &context.profile) {
        return vec![Own(OtherCamper), Own(PlayAgain), Own(NextLevel), Own(PlayOn), review, share, Own(SwapSides)];
    }
    vec![Own(Rematch), Own(PlayAgain), Own(PlayOn), Own(OtherCamper), Own(SwapSides), review, share]
}

fn label(button: Button, game: &Game, context: &Context) -> Message {
    let try_camper = |camper: Option<_>| say!("try-camper", camper = camper.map(level_name));
    let has_opened = game.playing.table().opener() == game.playing.session.viewer.side;
    match button {
        Button::Own(Action::OtherCamper) => try_camper(ladder::other_camper(game, &context.profile)),
        Button::Own(Action::NextLevel) => try_camper(ladder::next_level(game, &context.profile)),
        Button::Own(Action::SwapSides) if has_opened => say!("play-second"),
        Button::Own(Action::SwapSides) => say!("play-first"),
        Button::Own(action) => say!(action.into()),
        Button::Tool(tool) => say!(tool.into()),
    }
}
