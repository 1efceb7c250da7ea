//! An enlarged board follows what happens on it.

use crate::board::geometry::Point;
use crate::board::zoom::Lens;
use crate::context::Context;
use crate::screens::AnyScreen;
use crate::views::picture::Picture;

pub fn follow(screen: &AnyScreen, context: &mut Context) {
    // With a marble in hand, the player is aiming at something, which must stay where it is.
    let is_aiming = screen.session().is_some_and(|session| session.board.hand().is_some());
    if context.display.zoom.lens != Lens::WHOLE && !is_aiming {
        let places = news_in(screen.stage(context).picture);
        context.display.zoom.bring_into_view(places);
    }
}

/// The advice, or else the last move. The place that matters most comes last.
fn news_in(picture: Picture) -> Vec<Point> {
    if !picture.route.is_empty() {
        // Following advice begins with its marble.
        return picture.route.into_iter().rev().collect();
    }
    if let Some(marble) = picture.singled_out {
        return vec![marble];
    }
    let mut places = picture.trails.last().map(|trail| trail.points.clone()).unwrap_or_default();
    places.extend(picture.raised.map(|marble| marble.at));
    places
}
