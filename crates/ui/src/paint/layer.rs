//! Stacks the pieces of a picture, and works out which to repaint.

use std::slice;

use tamarack_play::geometry::{Point, point};
use tamarack_play::hand::Mark;
use tamarack_play::picture::{Marble, Picture, Trail};

use super::marbles::Sprites;
use super::pen::Pen;
use super::pieces::{self, LABEL_PLACE};

/// One thing on the board.
#[derive(PartialEq)]
enum Piece {
    Trail(Trail, f64),
    Mark(Point, Mark),
    Marble(Marble),
    Ring(Point),
    Route(Vec<Point>),
    Flag(Point),
    HomeLabel(usize),
}

/// The pieces of a picture, from the bottom up.
fn stack(picture: Picture) -> Vec<Piece> {
    // Trails step back while there are marks to read.
    let opacity = if picture.marks.is_empty() { 1.0 } else { 0.6 };
    let mut pieces = Vec::new();
    picture.trails.into_iter().for_each(|trail| pieces.push(Piece::Trail(trail, opacity)));
    picture.marks.iter().for_each(|&(at, mark)| pieces.push(Piece::Mark(at, mark)));
    picture.marbles.iter().for_each(|&marble| pieces.push(Piece::Marble(marble)));
    picture.ringed.iter().chain(&picture.held).for_each(|&at| pieces.push(Piece::Ring(at)));
    pieces.push(Piece::Route(picture.route));
    picture.raised.iter().for_each(|&marble| pieces.push(Piece::Marble(marble)));
    picture.flagged.iter().for_each(|&at| pieces.push(Piece::Flag(at)));
    picture.labelled_home.iter().for_each(|&bearing| pieces.push(Piece::HomeLabel(bearing)));
    pieces
}

impl Piece {
    fn bounds(&self) -> Option<Bounds> {
        let (points, margin) = match self {
            Self::Trail(Trail { points, .. }, _) | Self::Route(points) => (&points[..], 1.1),
            Self::Marble(Marble { at, height, .. }) => (slice::from_ref(at), 0.66 + 0.6 * height),
            Self::Mark(at, _) | Self::Ring(at) => (slice::from_ref(at), 0.56),
            Self::Flag(at) => (slice::from_ref(at), 0.95),
            Self::HomeLabel(bearing) => (&[LABEL_PLACE.turned(*bearing)][..], 1.4),
        };
        points
            .iter()
            .map(|&at| Bounds { from: at - point(margin, margin), to: at + point(margin, margin) })
            .reduce(Bounds::union)
    }
}

#[derive(Clone, Copy)]
struct Bounds {
    from: Point,
    to: Point,
}

impl Bounds {
    fn union(self, Self { from, to }: Self) -> Self {
        Self {
            from: point(self.from.x.min(from.x), self.from.y.min(from.y)),
            to: point(self.to.x.max(to.x), self.to.y.max(to.y)),
        }
    }

    fn meets(self, Self { from, to }: Self) -> bool {
        self.from.x < to.x && from.x < self.to.x && self.from.y < to.y && from.y < self.to.y
    }
}

/// The canvas of pieces. Only what changes is repainted, so that a flying marble costs little on any device.
pub struct Layer {
    pen: Pen,
    sprites: Sprites,
    painted: Vec<Piece>,
}

impl Layer {
    pub fn new(pen: Pen) -> Self {
        Self { sprites: Sprites::new(&pen), pen, painted: Vec::new() }
    }

    pub fn show(&mut self, picture: Picture) {
        let (old, new) = (&self.painted, stack(picture));
        let changed =
            old.iter().filter(|piece| !new.contains(piece)).chain(new.iter().filter(|piece| !old.contains(piece)));
        // One rectangle around them all, because a clip of any other shape is slow.
        if let Some(stale) = changed.flat_map(Piece::bounds).reduce(Bounds::union) {
            self.pen.apart(|| {
                self.pen.wipe(stale.from, stale.to);
                new.iter()
                    .filter(|piece| piece.bounds().is_some_and(|bounds| bounds.meets(stale)))
                    .for_each(|piece| self.paint(piece));
            });
        }
        self.painted = new;
    }

    fn paint(&self, piece: &Piece) {
        let pen = &self.pen;
        match piece {
            Piece::Trail(trail, opacity) => pen.apart(|| {
                pen.opacity(*opacity);
                pieces::paint_trail(pen, trail);
            }),
            Piece::Mark(at, mark) => pieces::paint_mark(pen, pen.snapped(*at), *mark),
            Piece::Marble(marble) => self.sprites.paint(pen, *marble),
            Piece::Ring(at) => pieces::paint_ring(pen, pen.snapped(*at)),
            Piece::Route(route) => pieces::paint_route(pen, route),
            Piece::Flag(at) => pieces::paint_flag(pen, *at),
            Piece::HomeLabel(bearing) => pieces::paint_home_label(pen, *bearing),
        }
    }
}

/// Paints the pieces once, over what is there.
pub fn paint_over(pen: Pen, picture: Picture) {
    let layer = Layer::new(pen);
    stack(picture).iter().for_each(|piece| layer.paint(piece));
}
