//! The status line in a review.

use tamarack_engine::{Hops, Marbles};
use tamarack_table::standings::move_number;
use tamarack_table::{Turn, move_along};

use super::explore::Exploration;
use super::findings::{Lead, MISTAKE, MOVE, MomentKind, SOUND, Story};
use super::quiz::{Judgement, Quiz};
use super::state::{Review, Showing};
use crate::advice::question::Answer;
use crate::advice::reason::{Reason, reason};
use crate::exercises::Help;
use crate::kinds::solo::FEWEST_MOVES;
use crate::say;
use crate::views::reasons;
use crate::views::status::{Status, Tone};
use crate::words::Message;

pub fn of(review: &Review) -> Status {
    match &review.showing {
        Showing::Summary => of_summary(review),
        Showing::Move | Showing::PlayingThrough => of_move(review),
        Showing::Exploration(exploration) => of_exploration(review, exploration),
        Showing::Quiz(quiz) => of_quiz(quiz),
    }
}

fn whole_moves(hundredths: i32) -> i32 {
    (hundredths.abs() + MOVE / 2) / MOVE
}

/// Who leads after this many turns, by the latest appraisal up to there.
pub fn standing(review: &Review, cursor: usize) -> Message {
    let leads = review.findings().leads();
    match leads.iter().rfind(|lead| lead.turn <= cursor).or(leads.first()) {
        Some(&lead) => lead_in_words(review, lead),
        None => say!("nothing-to-review"),
    }
}

pub fn lead_in_words(review: &Review, lead: Lead) -> Message {
    let moves = whole_moves(lead.hundredths);
    let Some(rival) = lead.rival else {
        let variant = review.whole.variant();
        let is_minimum_proven = variant.rules.hops == Hops::Classic && variant.marbles == Marbles::Ten;
        let least = if is_minimum_proven { FEWEST_MOVES as i32 } else { 0 };
        return say!("on-course", moves = whole_moves(FEWEST_MOVES as i32 * MOVE - lead.hundredths).max(least));
    };
    if moves == 0 {
        return say!("about-level");
    }
    say!("leads", moves = moves).about(review.session.company(), if lead.hundredths > 0 { review.seat } else { rival })
}

/// The accuracy, the best chain, and where the game turned. A screen reader hears it once, when the analysis stops.
fn of_summary(review: &Review) -> Status {
    let findings = review.findings();
    let company = review.session.company();
    let number = |turn| move_number(review.whole.game_after(turn));
    let chain = match findings.best_chain() {
        Some(turn) => say!("summary-chain", hops = review.whole.turns()[turn].hops(), number = number(turn)),
        None => say!("summary-no-chain"),
    };
    let Some(accuracy) = findings.accuracy().filter(|_| !review.is_analysing()) else {
        return Status::new(say!("looking-back")).detail([chain]);
    };
    let story = findings.story().map(|story| match story {
        Story::Close | Story::Led(_) if review.whole.ending().is_none() => {
            say!("standing", standing = standing(review, usize::MAX))
        }
        Story::Close => say!("summary-close"),
        Story::Led(leader) => say!("summary-led").about(company, leader),
        Story::Turned { leader, turn } => say!("summary-turned", number = number(turn)).about(company, leader),
    });
    Status::new(say!("summary-accuracy", percent = accuracy).about(company, review.seat)).detail([chain]).detail(story)
}

/// The move that comes next, and what it was worth.
fn of_move(review: &Review) -> Status {
    let session = &review.session;
    let Some(turn) = review.whole.turns().get(session.timeline.shown_turns().len()) else {
        return match review.whole.ending() {
            Some(ending) => Status::of_ending(session, ending),
            None => Status::new(say!("game-so-far")),
        };
    };
    let played = if turn.is_pass() { say!("passed") } else { say!("played").along(&turn.route) };
    let played = played.about(session.company(), turn.seat);
    let number = move_number(session.timeline.shown());
    let Some(appraisal) = review.upcoming() else {
        return Status::new(say!("review-move", number = number)).detail([played]);
    };

    let moment = review.moments().into_iter().find(|moment| moment.turn == review.cursor());
    let kind = moment.map(|moment| moment.kind);
    let headline = match kind {
        Some(MomentKind::Best) => say!("moment-best"),
        Some(MomentKind::TurningPoint) => say!("moment-turning-point"),
        Some(MomentKind::Mistake(_)) => say!("moment-mistake"),
        Some(MomentKind::Worst(_)) => say!("moment-worst"),
        None => say!("review-move"),
    };
    let status = appraised(Status::new(headline.with("number", number)), review, turn, played, appraisal, kind);
    status.spoken([say!("standing", standing = standing(review, review.cursor()))])
}

fn appraised(
    status: Status,
    review: &Review,
    turn: &Turn,
    played: Message,
    appraisal: &Answer,
    kind: Option<MomentKind>,
) -> Status {
    let game = review.session.timeline.shown();
    let better = game.route(appraisal.best);
    if appraisal.cost < SOUND || better.is_empty() {
        return match kind {
            // The headline has judged it already.
            Some(_) => status.detail([played]),
            None if appraisal.cost < SOUND / 3 => status.detail([played, say!("good-move")]),
            None => status.detail([played, say!("fair-move")]),
        };
    }
    let why = reasons::of_mistake(reason(game, appraisal.best, Some(turn.played())), review.session.company());
    let status = status.spoken([played, say!("better-was").along(&better)]);
    if appraisal.cost < MISTAKE {
        return status.detail([say!("small-mistake"), why]);
    }
    status.detail([say!("mistake", moves = whole_moves(appraisal.cost.into())), why]).tone(Tone::Warning)
}

fn of_exploration(review: &Review, exploration: &Exploration) -> Status {
    let session = &exploration.session;
    if let Some(ending) = session.ending() {
        return Status::of_ending(session, ending);
    }
    let last = session.timeline.shown_turns()[exploration.from..].last().filter(|turn| !turn.is_pass());
    if exploration.is_on_line() {
        return Status::new(say!("line-is-playing"))
            .spoken(last.map(|turn| say!("hard-would-play").along(&turn.route)));
    }
    let game = session.timeline.shown();
    let headline = say!("your-move-for").about(session.company(), game.position().turn());
    if let Some(status) = Status::of_move_under_way(session, &headline) {
        return status;
    }
    let choice = match exploration.choice().map(|choice| choice.map(|choice| game.route(choice))) {
        None => say!("hint-asked"),
        Some(Ok(route)) if !route.is_empty() => say!("hard-would-play").along(&route),
        Some(_) => say!("camper-failed"),
    };
    if exploration.ends_with_line() {
        // The heading has the lead after the line, which means little without the game's own.
        let in_game = say!("in-the-game", standing = standing(review, session.timeline.turns().len() + 1));
        return Status::new(headline).detail([in_game]).spoken([choice]);
    }
    let played = last.map(|turn| say!("played").along(&turn.route).about(session.company(), turn.seat));
    Status::new(headline).detail([choice]).spoken(played)
}

fn of_quiz(quiz: &Quiz) -> Status {
    let missed = |headline, detail| Status::new(headline).detail([detail]).tone(Tone::Warning);
    match quiz.judgement() {
        Some(Judgement::Solved) => {
            Status::new(say!("solved")).detail([say!("as-good-as-hard")]).detail(why_solved(quiz))
        }
        Some(Judgement::Same) => missed(say!("not-quite"), say!("same-move")),
        Some(Judgement::Worse(cost)) => {
            missed(say!("not-quite"), say!("still-costs", moves = whole_moves(cost.into()).max(1)))
        }
        Some(Judgement::Failed) => missed(say!("not-judged"), say!("camper-failed")),
        None if quiz.tried().is_some() => Status::new(say!("judging")),
        None => {
            let headline = say!("your-move-alone");
            let route = quiz.game().route(quiz.better);
            let task = match (quiz.help, route.first()) {
                (Help::None, _) | (_, None) => say!("quiz-task").along(&quiz.mistake),
                (Help::Marble, Some(&hole)) => say!("hint-marble", hole = hole),
                (Help::Move | Help::Solution, Some(_)) => say!("hint-shown").along(&route),
            };
            Status::of_move_under_way(&quiz.session, &headline).unwrap_or_else(|| Status::new(headline).detail([task]))
        }
    }
}

fn why_solved(quiz: &Quiz) -> Option<Message> {
    match reason(quiz.game(), quiz.tried()?, Some(move_along(&quiz.mistake)))? {
        // A hint's words for these would claim the whole gain, and this is only the difference.
        Reason::Ground(_) | Reason::Home(_) => None,
        why => reasons::of_hint(why, quiz.session.company()),
    }
}
