//! Stacks the pieces of a picture, and works out which to repaint.

use std::slice;

use tamarack_play::board::geometry::{Point, point};
use tamarack_play::board::hand::Mark;
use tamarack_play::views::picture::{Marble, Picture, Trail};

use super::marbles::Sprites;
use super::pen::{Pen, Stamp};
use super::pieces::{self, LABEL_PLACE};

/// One thing on the board.
#[derive(PartialEq)]
enum Piece {
    Trail { trail: Trail, opacity: f64 },
    Chance(Trail),
    Star(Point),
    Bar(Point),
    Mark(Point, Mark),
    Marble(Marble),
    Ring(Point),
    Halo(Point),
    Spotlight(Point),
    Route(Vec<Point>),
    Flag(Point),
    HomeLabel(usize),
}

/// The pieces of a picture, from the bottom up.
fn stack(picture: &Picture) -> Vec<Piece> {
    // Trails are fainter while there are marks to read.
    let opacity = if picture.marks.is_empty() { 1.0 } else { 0.6 };
    let mut pieces: Vec<_> =
        picture.trails.iter().map(|trail| Piece::Trail { trail: trail.clone(), opacity }).collect();
    pieces.extend(picture.marks.iter().map(|&(at, mark)| Piece::Mark(at, mark)));
    pieces.extend(picture.barred.iter().copied().map(Piece::Bar));
    pieces.extend(picture.marbles.iter().copied().map(Piece::Marble));
    pieces.extend(picture.ringed.iter().copied().map(Piece::Ring));
    if let Some(at) = picture.held {
        pieces.push(Piece::Halo(at));
    }
    if let Some(marble) = picture.raised {
        pieces.push(Piece::Marble(marble));
    }
    if let Some(at) = picture.singled_out {
        pieces.push(Piece::Spotlight(at));
    }
    pieces.extend(picture.chances.iter().cloned().map(Piece::Chance));
    pieces.push(Piece::Route(picture.route.clone()));
    pieces.extend(picture.stars.iter().copied().map(Piece::Star));
    pieces.extend(picture.flagged.iter().copied().map(Piece::Flag));
    if let Some(bearing) = picture.labelled_home {
        pieces.push(Piece::HomeLabel(bearing));
    }
    pieces
}

impl Piece {
    fn bounds(&self) -> Option<Bounds> {
        let (points, margin) = match self {
            Self::Trail { trail, .. } | Self::Chance(trail) => (&trail.points[..], 1.1),
            Self::Route(points) => (&points[..], 1.1),
            Self::Marble(Marble { at, height, .. }) => (slice::from_ref(at), 0.66 + 0.6 * height),
            Self::Mark(at, _) | Self::Ring(at) | Self::Bar(at) => (slice::from_ref(at), 0.6),
            Self::Flag(at) | Self::Halo(at) | Self::Star(at) | Self::Spotlight(at) => (slice::from_ref(at), 0.95),
            Self::HomeLabel(bearing) => (&[LABEL_PLACE.turned(*bearing)][..], 1.4),
        };
        let reach = point(margin, margin);
        points.iter().map(|&at| Bounds { from: at - reach, to: at + reach }).reduce(Bounds::union)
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
    ring: Stamp,
    step: Stamp,
    hop: Stamp,
    chain: Stamp,
    home_label: String,
    painted: Vec<Piece>,
}

impl Layer {
    pub fn new(pen: Pen, home_label: String, is_bold: bool) -> Self {
        let weight = if is_bold { 1.5 } else { 1.0 };
        let stamp = |mark| pen.cut_stamp(0.53, |pen| pieces::paint_mark(pen, mark, weight));
        Self {
            sprites: Sprites::new(if is_bold { 0.72 } else { 0.52 }),
            ring: pen.cut_stamp(0.56, |pen| pieces::paint_ring(pen, weight)),
            step: stamp(Mark::Step),
            hop: stamp(Mark::Hop),
            chain: stamp(Mark::Chain(2)),
            home_label,
            pen,
            painted: Vec::new(),
        }
    }

    pub fn show(&mut self, picture: &Picture) {
        let old = &self.painted;
        let new = stack(picture);
        let removed = old.iter().filter(|piece| !new.contains(piece));
        let added = new.iter().filter(|piece| !old.contains(piece));
        // One rectangle around them all, because a clip of any other shape is slow.
        if let Some(stale) = removed.chain(added).filter_map(Piece::bounds).reduce(Bounds::union) {
            self.pen.apart(|| {
                self.pen.wipe(stale.from, stale.to);
                for piece in &new {
                    if piece.bounds().is_some_and(|bounds| bounds.meets(stale)) {
                        self.paint(piece);
                    }
                }
            });
        }
        self.painted = new;
    }

    fn paint(&self, piece: &Piece) {
        let pen = &self.pen;
        match piece {
            Piece::Trail { trail, opacity } => pen.apart(|| {
                pen.opacity(*opacity);
                pieces::paint_trail(pen, trail);
            }),
            Piece::Chance(trail) => pieces::paint_chance(pen, trail),
            Piece::Bar(at) => pieces::paint_bar(pen, *at),
            Piece::Star(at) => pieces::paint_star(pen, *at),
            Piece::Spotlight(at) => pieces::paint_spotlight(pen, *at),
            Piece::Mark(at, Mark::Step) => pen.stamp(&self.step, *at),
            Piece::Mark(at, Mark::Hop) => pen.stamp(&self.hop, *at),
            Piece::Mark(at, Mark::Chain(_)) => pen.stamp(&self.chain, *at),
            Piece::Mark(_, Mark::Visited) => {}
            Piece::Marble(marble) => self.sprites.paint(pen, *marble),
            Piece::Ring(at) => pen.stamp(&self.ring, *at),
            Piece::Halo(at) => pieces::paint_halo(pen, *at),
            Piece::Route(route) => pieces::paint_route(pen, route),
            Piece::Flag(at) => pieces::paint_flag(pen, *at),
            Piece::HomeLabel(bearing) => pieces::paint_home_label(pen, *bearing, &self.home_label),
        }
    }
}

/// Paints the pieces once, over what is there.
pub fn paint_over(pen: Pen, picture: &Picture) {
    let layer = Layer::new(pen, String::new(), false);
    for piece in stack(picture) {
        layer.paint(&piece);
    }
}
