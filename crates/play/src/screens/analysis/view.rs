//! What an analysis shows, beside the board and on it.

use tamarack_engine::{Move, Players, Seat, Standing};
use tamarack_table::standings::move_number;
use tamarack_table::{Colour, move_along};

use super::state::Analysis;
use super::thought::Line;
use crate::notation::variations::MOST_LINES;
use crate::say;
use crate::views::picture::{Picture, trail};
use crate::views::players::report;
use crate::views::status::{Status, Tone, open_chain};
use crate::views::{lead, reasons};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Whose move it is.
    pub on_turn: Colour,
    pub move_number: Message,
    /// Each player's chance in percent. They stay while a new position is thought about, so that the bar is calm.
    pub chances: Vec<(Colour, u32)>,
    pub chances_in_words: Vec<Message>,
    /// Best first. There are none until Hard has answered.
    pub lines: Vec<LineRow>,
    pub pointed: Option<usize>,
    pub is_thinking: bool,
    /// The main line and the others, if there are others.
    pub variations: Vec<Variation>,
    pub is_kept: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineRow {
    pub first: Message,
    pub reason: Message,
    pub cost: Message,
    pub replies: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub name: Message,
    pub is_in_view: bool,
}

fn notation(played: Move) -> Message {
    say!("listed-move", played = Some(played).filter(|&played| played != Move::Pass))
}

impl Panel {
    pub(super) fn of(analysis: &Analysis) -> Self {
        let session = &analysis.session;
        let game = session.timeline.decided();
        let chances = chances(analysis);
        let in_words =
            |&(seat, percent): &(Seat, u32)| say!("chance-of", percent = percent).about(session.company(), seat);
        let lines = analysis.present_thought().map(|thought| thought.lines.iter().map(row).collect());
        Self {
            on_turn: session.colour_of(game.position().turn()),
            move_number: say!("move-number", number = move_number(game)),
            chances: chances.iter().map(|&(seat, percent)| (session.colour_of(seat), percent)).collect(),
            chances_in_words: chances.iter().map(in_words).collect(),
            lines: lines.unwrap_or_default(),
            pointed: analysis.pointed,
            is_thinking: analysis.next_question().is_some(),
            variations: variations(analysis),
            is_kept: analysis.study.id.is_some(),
        }
    }
}

/// From the seat at the bottom round. Of a team, only the first is listed.
fn chances(analysis: &Analysis) -> Vec<(Seat, u32)> {
    let table = analysis.session.table();
    let Some(thought) = analysis.thought.as_ref().filter(|_| table.players() != Players::Solo) else {
        return Vec::new();
    };
    let sides = table.players().count() / if table.rules().teams { 2 } else { 1 };
    let chance = |seat| match table.ending() {
        Some(_) => 100 * u32::from(table.has_won(seat)),
        None => thought.standing.chance(seat),
    };
    table.players().round_from(analysis.side()).take(sides).map(|seat| (seat, chance(seat))).collect()
}

fn row(line: &Line) -> LineRow {
    let tenths = (line.cost + 5) / 10;
    let replies: Vec<Message> = line.routes[1..].iter().map(|(_, route)| notation(move_along(route))).collect();
    LineRow {
        first: notation(line.first),
        reason: reasons::of_line(line.reason.as_ref()),
        cost: if tenths == 0 { say!("line-best") } else { say!("line-cost", moves = f64::from(tenths) / 10.0) },
        replies: (!replies.is_empty()).then(|| say!("line-replies", replies = replies)),
    }
}

fn variations(analysis: &Analysis) -> Vec<Variation> {
    let board = &analysis.study.board;
    let start = board.variations.record(&[]).start;
    let variation = |(place, line): (usize, &Vec<Move>)| {
        let fork = board.variations.fork_of(place);
        let number = (start.played() as usize).saturating_add(fork) / start.players().count() + 1;
        let name = match place {
            0 => say!("main-line"),
            _ => say!("variation", number = number, played = notation(line[fork])),
        };
        Variation { name, is_in_view: place == board.line }
    };
    let lines = board.variations.lines();
    if lines.len() > 1 { lines.iter().enumerate().map(variation).collect() } else { Vec::new() }
}

pub fn status(analysis: &Analysis) -> Status {
    let session = &analysis.session;
    if let Some(ending) = session.ending() {
        return Status::of_ending(session, ending);
    }
    let headline = match analysis.present_thought() {
        Some(thought) => {
            lead::in_words(leader(analysis, &thought.standing), &thought.of, &thought.standing, session.company())
        }
        None if analysis.has_failed => say!("analysis-failed"),
        None => say!("judging"),
    };
    let status = Status::new(headline);
    if session.board.has_open_chain() {
        return status.spoken([open_chain(session)]);
    }
    if analysis.is_full {
        return status.detail([say!("too-many-variations", most = MOST_LINES)]).tone(Tone::Warning);
    }
    let last = session.timeline.turns().last().map(|turn| report(session.company(), turn));
    let next = say!("your-move-for").about(session.company(), session.timeline.decided().position().turn());
    status.spoken(last).spoken([next])
}

fn leader(analysis: &Analysis, standing: &Standing) -> Seat {
    let game = analysis.session.timeline.decided();
    let racing = game.position().players().seats().iter().copied().filter(|&seat| !game.has_finished(seat));
    racing.max_by_key(|&seat| standing.lead(seat)).unwrap_or(analysis.side())
}

/// The best move is always drawn. A line that is pointed at takes its place, with its replies.
pub fn picture(analysis: &Analysis) -> Picture {
    let session = &analysis.session;
    let shown = session.timeline.shown_turns();
    let last = &shown[shown.len().saturating_sub(1)..];
    let line = analysis.present_thought().and_then(|thought| thought.lines.get(analysis.pointed.unwrap_or(0)));
    let Some(line) = line.filter(|_| session.open_position().is_some()) else {
        return Picture::open(session, last, &[]);
    };
    let is_pointed = analysis.pointed.is_some() && session.board.hand().is_none();
    let mut picture = Picture::open(session, if is_pointed { &[] } else { last }, &line.routes[0].1);
    if is_pointed {
        picture.ringed.clear();
        picture.chances = line.routes[1..].iter().filter_map(|(seat, route)| trail(session, *seat, route)).collect();
    }
    picture
}
