//! The status and the board in a quiz.

use tamarack_engine::{Reason, reason};

use crate::advice::slip::whole_moves;
use crate::exercises::Help;
use crate::exercises::quiz::{Judgement, Try};
use crate::profile::mistake::DAYS_UNTIL_AGAIN;
use crate::say;
use crate::views::picture::{Picture, trail};
use crate::views::reasons;
use crate::views::status::{Status, Tone};
use crate::words::Message;

pub fn status(quiz: &Try, will_come_back: bool) -> Status {
    let missed = |headline, detail| Status::new(headline).detail([detail]).tone(Tone::Warning);
    let again = will_come_back.then(|| say!("comes-back", days = DAYS_UNTIL_AGAIN));
    match quiz.judgement() {
        Some(Judgement::Solved) => {
            Status::new(say!("solved")).detail([say!("as-good-as-hard")]).detail(again.or_else(|| why_solved(quiz)))
        }
        Some(Judgement::Same) => missed(say!("not-quite"), say!("same-move")).detail(again),
        Some(Judgement::Worse(cost)) => {
            missed(say!("not-quite"), say!("still-costs", moves = f64::from(whole_moves(2 * cost as i32).max(1)) / 2.0))
                .detail(again)
        }
        Some(Judgement::Failed) => missed(say!("not-judged"), say!("camper-failed")),
        None if quiz.tried().is_some() => Status::new(say!("judging")),
        None => {
            let headline = say!("your-move-alone");
            let route = quiz.better_route();
            let task = match (quiz.help, route.first()) {
                (Help::None, _) | (_, None) => say!("quiz-task").along(&quiz.route_of_mistake()),
                (Help::Marble, Some(&hole)) => say!("hint-marble", hole = hole),
                (Help::Move | Help::Solution, Some(_)) => say!("hint-shown").along(&route),
            };
            Status::of_move_under_way(&quiz.session, &headline).unwrap_or_else(|| Status::new(headline).detail([task]))
        }
    }
}

fn why_solved(quiz: &Try) -> Option<Message> {
    match reason(quiz.game(), quiz.tried()?, Some(quiz.problem.played))? {
        // A hint's words for these would claim the whole gain, and this is only the difference.
        Reason::Ground(_) | Reason::Home(_) => None,
        why => reasons::of_hint(why, quiz.session.company()),
    }
}

pub fn picture(quiz: &Try) -> Picture {
    let session = &quiz.session;
    let tried = &session.timeline.shown_turns()[quiz.turn()..];
    let mut picture = Picture::helping(session, tried, quiz.help, &quiz.better_route());
    if quiz.tried().is_none() {
        picture.trails.extend(trail(session, quiz.game().position().turn(), &quiz.route_of_mistake()));
    }
    picture
}
