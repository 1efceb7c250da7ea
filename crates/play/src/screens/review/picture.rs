//! What the board shows in a review.

use super::state::Review;
use crate::advice::slip::SOUND;
use crate::views::picture::{Picture, centres};

/// The move that was played from this position, a better one, and why.
pub fn of(review: &Review) -> Picture {
    let session = &review.session;
    if review.is_at_summary() {
        return Picture::still(session);
    }
    if session.timeline.showing().is_some() {
        return Picture::moving(session, &[]);
    }
    let Some(next) = review.whole.turns().get(review.cursor()) else {
        return Picture::moving(session, session.last_round());
    };
    let mut picture = Picture::moving(session, std::slice::from_ref(next));
    picture.ringed = centres(session, next.route.get(..1).unwrap_or_default());
    if let Some(appraised) = review.upcoming().filter(|appraised| appraised.cost >= SOUND && !review.hides_answer()) {
        picture.route = centres(session, &session.timeline.shown().route(appraised.better));
        picture.explain(session, appraised.reason.as_ref());
    }
    picture
}
