//! What the board shows in a review.

use super::explore::Exploration;
use super::findings::SOUND;
use super::quiz::Quiz;
use super::state::{Review, Showing};
use crate::views::picture::{Picture, centres, trail};

pub fn of(review: &Review) -> Picture {
    match &review.showing {
        Showing::Summary => Picture::still(&review.session),
        Showing::Move | Showing::PlayingThrough => of_move(review),
        Showing::Exploration(exploration) => of_exploration(exploration),
        Showing::Quiz(quiz) => of_quiz(quiz),
    }
}

/// The move that was played from this position, a better one, and why.
fn of_move(review: &Review) -> Picture {
    let session = &review.session;
    if session.timeline.showing().is_some() {
        return Picture::moving(session, &[]);
    }
    let Some(next) = review.whole.turns().get(review.cursor()) else {
        return Picture::moving(session, session.last_round());
    };
    let mut picture = Picture::moving(session, std::slice::from_ref(next));
    picture.ringed = centres(session, next.route.get(..1).unwrap_or_default());
    if let Some(appraisal) = review.upcoming().filter(|appraisal| appraisal.cost >= SOUND) {
        picture.route = centres(session, &session.timeline.shown().route(appraisal.best));
        picture.explain(session, appraisal.best, Some(next.played()));
    }
    picture
}

fn of_exploration(exploration: &Exploration) -> Picture {
    let session = &exploration.session;
    let advice = match exploration.choice() {
        Some(Ok(choice)) => session.timeline.decided().route(choice),
        Some(Err(_)) | None => Vec::new(),
    };
    let made = &session.timeline.shown_turns()[exploration.from..];
    Picture::open(session, &made[made.len().saturating_sub(1)..], &advice)
}

fn of_quiz(quiz: &Quiz) -> Picture {
    let session = &quiz.session;
    let tried = &session.timeline.shown_turns()[quiz.turn..];
    let mut picture = Picture::helping(session, tried, quiz.help, &quiz.game().route(quiz.better));
    if quiz.tried().is_none() {
        picture.trails.extend(trail(session, quiz.game().position().turn(), &quiz.mistake));
    }
    picture
}
