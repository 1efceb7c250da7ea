//! The small pictures in the rules: parts of the real board, painted by its own painter.

use tamarack_engine::{Marbles, Players, Position, Seat};
use tamarack_play::board::geometry::{BOARD_SIZE, Orientation, Point, point};
use tamarack_play::board::hand::Mark;
use tamarack_play::exercises::Subject;
use tamarack_play::exercises::lessons::Lesson;
use tamarack_play::screens::exercise;
use tamarack_play::views::picture::{Home, Marble, Picture, Trail};
use tamarack_play::views::scene::Stage;
use tamarack_table::Colour::{self, Blue, Red};
use web_sys::HtmlCanvasElement;

use super::pen::{ORIGIN, Pen};
use super::{board, layer};

/// How much of the board a close-up shows.
const CLOSE_UP: Point = point(7.0, 4.4);
const PIXELS_ACROSS: f64 = 560.0;

struct Diagram {
    centre: Point,
    size: Point,
    homes: Vec<Home>,
    picture: Picture,
}

fn places(holes: &str) -> Vec<Point> {
    holes.split(' ').flat_map(str::parse).map(|hole| Orientation::default().centre(hole)).collect()
}

fn close_up(centre: &str, marbles: &[(Colour, &str)]) -> Diagram {
    let of_colour =
        |&(colour, holes): &(Colour, &str)| places(holes).into_iter().map(move |at| Marble { at, height: 0.0, colour });
    Diagram {
        centre: places(centre)[0],
        size: CLOSE_UP,
        homes: vec![Home { bearing: 0, colour: Red, outlined: true, marbles: Marbles::Ten }],
        picture: Picture { marbles: marbles.iter().flat_map(of_colour).collect(), ..Picture::default() },
    }
}

impl Diagram {
    fn marked(mut self, mark: Mark, holes: &str) -> Self {
        self.picture.marks.extend(places(holes).into_iter().map(|at| (at, mark)));
        self
    }

    fn with_route(mut self, holes: &str) -> Self {
        self.picture.route = places(holes);
        self.picture.ringed = self.picture.route[..1].to_vec();
        self
    }

    fn flagging(mut self, holes: &str) -> Self {
        self.picture.flagged = places(holes);
        self
    }
}

fn seating(players: Players) -> Diagram {
    let marbles = players.seats().iter().flat_map(|&seat| {
        let marble =
            move |hole| Marble { at: Orientation::default().centre(hole), height: 0.0, colour: Colour::usual(seat) };
        seat.point().iter().map(marble)
    });
    let picture = Picture { marbles: marbles.collect(), ..Picture::default() };
    Diagram { centre: ORIGIN, size: BOARD_SIZE + point(1.0, 1.0), homes: Vec::new(), picture }
}

fn start(marbles: Marbles) -> Option<Diagram> {
    let holes = Position::start_with(Players::Solo, marbles).ok()?.marbles(Seat::default());
    let marbles =
        holes.iter().map(|hole| Marble { at: Orientation::default().centre(hole), height: 0.0, colour: Red }).collect();
    Some(Diagram {
        centre: point(0.0, 5.25),
        size: CLOSE_UP * 1.15,
        homes: Vec::new(),
        picture: Picture { marbles, ..Picture::default() },
    })
}

/// The first stage of a lesson, as large as it fits.
fn lesson(lesson: &'static Lesson) -> Diagram {
    let Stage { homes, picture, .. } = exercise::preview(lesson);
    let places = picture.marbles.iter().map(|marble| marble.at).chain(picture.stars.iter().copied());
    let heights = places.map(|at| at.y);
    let top = heights.clone().fold(f64::MAX, f64::min);
    let bottom = heights.fold(f64::MIN, f64::max);
    let size = CLOSE_UP * ((bottom - top + 1.8) / CLOSE_UP.y);
    Diagram { centre: point(0.0, (top + bottom) / 2.0), size, homes, picture }
}

fn diagram(name: &str) -> Option<Diagram> {
    if let Some(Subject::Lesson(found)) = Subject::read(name) {
        return Some(lesson(found));
    }
    let in_home = |diagram| Diagram { centre: point(0.0, -5.55), ..diagram };
    Some(match name {
        "step" => close_up("I5", &[(Red, "I5")]).marked(Mark::Step, "H5 H6 I4 I6 J5 J6").with_route("I5"),
        "hop" => close_up("I5", &[(Red, "J4 J5"), (Blue, "I6 H6")])
            .marked(Mark::Hop, "J6")
            .marked(Mark::Chain(2), "H7 H5")
            .with_route("J4 J6 H7 H5"),
        "long" => close_up("I5", &[(Red, "I2"), (Blue, "I5")]).marked(Mark::Hop, "I8").with_route("I2 I8"),
        "win" => in_home(close_up("C2", &[(Red, "A1 B1 B2 C1 C2 C3 D1 D2 D3 D4")])),
        "thirty" => in_home(close_up("C2", &[(Red, "B1 B2 C1 C2 C3 D1 D2 D3 D4"), (Blue, "A1")]).flagging("A1")),
        "stall" => in_home(close_up("C2", &[(Red, "C2 D1 D2 D3 D4"), (Blue, "B1 B2 C1 C3")])),
        "keep-out" => {
            let mut diagram =
                close_up("F9", &[(Red, "F9"), (Blue, "G9")]).marked(Mark::Step, "E9 F8 G10").marked(Mark::Hop, "H8");
            diagram.picture.barred = places("E10 F10");
            Diagram { centre: places("F10")[0], ..diagram }
        }
        "teams" => {
            let mut diagram = seating(Players::Four);
            diagram.picture.chances = [(Red, "M7 E7"), (Colour::Yellow, "K3 G9")]
                .map(|(colour, holes)| Trail { colour, points: places(holes) })
                .into();
            Diagram { size: CLOSE_UP * 3.5, ..diagram }
        }
        "head-start" => Diagram {
            centre: point(0.0, 4.5),
            ..close_up("M7", &[(Red, "M5 N2 N3 N4 O1 O2 O3 P1")]).with_route("P1 N1 L4")
        },
        "chain-marks" => close_up("I5", &[(Red, "J4"), (Blue, "J5 I6 H6")])
            .marked(Mark::Hop, "J6")
            .marked(Mark::Chain(2), "H7 H5")
            .with_route("J4"),
        "marbles-6" => start(Marbles::Six)?,
        "marbles-10" => start(Marbles::Ten)?,
        "marbles-15" => start(Marbles::Fifteen)?,
        players => seating(Players::from_count(players.parse().ok()?)?),
    })
}

/// Paints the diagram called `name`: one of the close-ups, a lesson, or a number of players.
pub fn paint(canvas: &HtmlCanvasElement, name: &str) {
    let Diagram { centre, size, homes, picture } = diagram(name).expect("the screens ask only for these");
    let pen = Pen::on(canvas, centre - size * 0.5, size, PIXELS_ACROSS / size.x.max(size.y));
    board::paint(&pen, &homes);
    layer::paint_over(pen, &picture);
}
