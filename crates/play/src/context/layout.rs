//! Sharing the screen between the board, the controls and the scenery. The style sheets take their sizes from here.
//! `www/layout.js` repeats this rule for the poster, so change both together.

use strum::IntoStaticStr;

use crate::board::geometry::{BOARD_SIZE, Point, ROW_HEIGHT, point};

/// Controls do not give way for a board whose holes are this many pixels apart already.
const AMPLE_SPACING: f64 = 30.0;
/// Holes must be this many pixels apart to be fair targets.
const SMALLEST_TARGET: f64 = 24.0;
/// Closer than this, the page scrolls instead.
const CRAMPED_SPACING: f64 = 20.0;

/// In rem, how high the tallest controls are. With that much below it, the board never has to move.
const TALLEST_CONTROLS: f64 = 18.0;
/// In rem, how high four lines of the status and two rows of the shelf are, where text is large.
const STATUS_AND_SHELF: f64 = 8.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Portrait,
    Landscape,
}

/// How much the controls have given up: nothing, their margins, or the toolbar as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Room {
    Full,
    Compact,
    Folded,
    /// Text is so large, or the screen so small, that the page scrolls.
    Scrolling,
}

impl Room {
    /// In rem, the height above the board in portrait.
    fn above(self) -> f64 {
        match self {
            Self::Full => 3.5,
            Self::Compact => 2.75,
            Self::Folded | Self::Scrolling => 0.0,
        }
    }

    /// In rem, the least height below the board in portrait.
    fn least_below(self) -> f64 {
        match self {
            Self::Full => 16.0,
            Self::Compact | Self::Folded | Self::Scrolling => 10.375,
        }
    }

    /// In rem, the size of the column beside the board in landscape.
    fn side_column(self) -> Point {
        match self {
            Self::Full => point(19.0, 34.0),
            Self::Compact => point(16.0, 21.0),
            Self::Folded | Self::Scrolling => point(16.0, 0.0),
        }
    }
}

/// The pixels between holes for the largest board that fits an area.
pub fn hole_spacing(area: Point) -> f64 {
    const HOLES_SIZE: Point = point(13.0, 16.0 * ROW_HEIGHT + 1.0);
    let fitting = |size: Point| (area.x / size.x).min(area.y / size.y);
    // To keep the holes large enough to tap, the wood's rim may run off a small screen.
    fitting(BOARD_SIZE).max(fitting(HOLES_SIZE).min(SMALLEST_TARGET)).max(1.0)
}

/// The board leaves room for the status and the shelf, unless the screen is too short for all three anyway.
fn spacing_when_scrolling(screen: Point, rem: f64) -> f64 {
    let above_status = hole_spacing(screen - point(0.0, STATUS_AND_SHELF * rem));
    if above_status >= CRAMPED_SPACING {
        return above_status;
    }
    hole_spacing(point(screen.x, screen.y.max(AMPLE_SPACING * BOARD_SIZE.y)))
}

/// The arrangement for one size of screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The screen, in pixels.
    pub screen: Point,
    /// The size of its text.
    pub rem: f64,
    pub shape: Shape,
    pub room: Room,
    /// The pixels between holes during play.
    pub spacing: f64,
    /// The pixels left for the lake: above the board in portrait, and to its left in landscape.
    pub lakeside: f64,
    /// In portrait, the pixels for the controls.
    below: f64,
    /// Whether the title has room, clear of the board and the toolbar.
    pub has_title: bool,
    /// Whether the list of moves has room beside the board.
    pub has_moves: bool,
}

impl Layout {
    /// The best arrangement for a screen whose text is `rem` pixels high.
    pub fn new(screen: Point, rem: f64) -> Self {
        let with = |shape, room| Self::with(screen, rem, shape, room);
        let is_wide = with(Shape::Landscape, Room::Compact).spacing > with(Shape::Portrait, Room::Folded).spacing;
        let shape = if is_wide { Shape::Landscape } else { Shape::Portrait };
        let tightest = with(shape, Room::Folded);
        if screen.x < 19.0 * rem || screen.y < 17.0 * rem || tightest.spacing < CRAMPED_SPACING {
            return Self {
                spacing: spacing_when_scrolling(screen, rem),
                lakeside: 0.0,
                ..with(Shape::Portrait, Room::Scrolling)
            };
        }
        // Controls give way only if that makes the board noticeably larger.
        let least_spacing = (0.96 * tightest.spacing).clamp(SMALLEST_TARGET, AMPLE_SPACING).min(tightest.spacing);
        let will_do = |layout: &Self| {
            let column_fits = shape == Shape::Portrait || layout.room.side_column().y * rem <= screen.y;
            column_fits && layout.spacing >= least_spacing
        };
        [Room::Full, Room::Compact].into_iter().map(|room| with(shape, room)).find(will_do).unwrap_or(tightest)
    }

    fn with(screen: Point, rem: f64, shape: Shape, room: Room) -> Self {
        let above = room.above();
        let least = room.least_below();
        let column = room.side_column().x * rem;
        let taken = if shape == Shape::Portrait { point(0.0, (above + least) * rem) } else { point(column, 0.0) };
        let spacing = hole_spacing(screen - taken);
        let spare = screen - BOARD_SIZE * spacing;
        let below = (spare.y - above * rem).clamp(least * rem, TALLEST_CONTROLS * rem);
        let lakeside = match shape {
            Shape::Portrait => spare.y - below,
            Shape::Landscape => spare.x - column.max(0.42 * spare.x),
        };
        let has_title = match shape {
            Shape::Portrait => room == Room::Full && screen.x >= 22.0 * rem,
            Shape::Landscape => spare.x - column >= 6.0 * rem,
        };
        let has_moves = shape == Shape::Landscape && room == Room::Full && screen.y >= 42.0 * rem;
        Self { screen, rem, shape, room, spacing, lakeside: lakeside.max(0.0), below, has_title, has_moves }
    }

    /// Whether the toolbar is shown. Where there is little room above the board, a notice takes its place, so that nothing moves.
    pub fn has_toolbar(&self, has_notice: bool) -> bool {
        let is_covered = has_notice && self.shape == Shape::Portrait && self.lakeside < 7.5 * self.rem;
        matches!(self.room, Room::Full | Room::Compact) && !is_covered
    }

    /// The sizes that the style sheets go by, in pixels.
    pub fn lengths(&self) -> [(&'static str, f64); 6] {
        let above = self.room.above() * self.rem;
        let column = self.room.side_column().x * self.rem;
        let Point { x, y } = BOARD_SIZE * self.spacing;
        [
            ("--above", above),
            ("--below", self.below),
            ("--column", column),
            ("--board-width", x),
            ("--board-height", y),
            ("--board-right", self.lakeside + x),
        ]
    }
}
