//! The first screen: what the tab was showing before a reload, or else what the address asks for.

use super::puzzle_files::WantedExercise;
use super::stack::Stack;
use crate::context::address::WantedPuzzle;
use crate::context::{Context, Notice, Route};
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::Pack;
use crate::kinds::{self, practice};
use crate::notation::link::Link;
use crate::notation::study_link::StudyLink;
use crate::online::OnlineLink;
use crate::profile::bookmark::{Bookmark, TabExercise, TabReview, TabStudy};
use crate::screens::analysis::Analysis;
use crate::screens::editor::Editor;
use crate::screens::game::Game;
use crate::screens::review::{Origin, Review};

/// A puzzle that was opened longer ago than this, and has no move, has been left.
const UNTOUCHED_MS: u64 = 3 * 60 * 60 * 1000;

pub fn first_stack(bookmark: Bookmark, fragment: &str, context: &mut Context) -> Stack {
    let mut stack = Stack::at_home();
    let new_game = game_of_address(context);
    // The address of a game by link that is reloaded holds that very game, as this tab last saw it.
    let own_link = bookmark.game.as_ref().map(|game| kinds::of(&game.save).link(&game.save).fragment());
    let is_studying = bookmark.review.is_some() || bookmark.analysis.is_some();
    if let Some(game) = bookmark.game {
        match Game::returning(game.save, &mut context.profile) {
            Some(game) => stack.show(game.into(), context),
            None => context.notices.add(Notice::GameIsGone),
        }
    } else if let Some(quiz) = &bookmark.quiz {
        stack.open_mistake(Some(&quiz.mistake), context);
    } else if !is_studying && (bookmark.exercise.is_some() || context.address.puzzle.is_some()) {
        if let Some(wanted) = wanted_exercise(bookmark.exercise, context) {
            stack.open_exercise(wanted, context);
        }
    } else if bookmark.analysis.is_none() {
        stack.follow(new_game, context);
    }

    let is_own_link = own_link.as_deref() == Some(fragment.trim_start_matches('#'));
    let is_new_link = !fragment.is_empty() && !is_own_link;
    if is_new_link {
        navigate(&mut stack, fragment, context);
    }
    // A table stays in the address while its finished game is reviewed.
    let is_at_finished_table =
        stack.screen().online_table().is_some() && stack.describe().game.is_some_and(|game| game.is_over);
    if is_new_link && !is_at_finished_table {
        return stack;
    }
    if let Some(review) = bookmark.review.and_then(|review| review_at(&review, &stack, context)) {
        stack.show_in_front(review.into(), context);
    }
    if let Some(TabStudy { study, .. }) = bookmark.analysis {
        stack.show_in_front(Analysis::new(study.clone()).into(), context);
        if let Some(edited) = bookmark.editor {
            let mut editor = Editor::new(&study);
            editor.restore(&edited.study);
            stack.show_in_front(editor.into(), context);
        }
    }
    stack
}

/// Follows a change of the address's fragment.
pub fn navigate(stack: &mut Stack, fragment: &str, context: &mut Context) {
    if let Some(link) = OnlineLink::read(fragment) {
        return stack.open_online_link(link, context);
    }
    if let Some(link) = StudyLink::read(fragment) {
        return match link {
            Ok(link) => stack.go(Route::Analysis(Box::new(link.into())), context),
            Err(fault) => context.notices.add(Notice::BadLink(fault)),
        };
    }
    match Link::read(fragment) {
        Some(Ok(link)) => stack.go(Route::Link(link.into()), context),
        Some(Err(fault)) => context.notices.add(Notice::BadLink(fault)),
        None if stack.fragment().is_some() => stack.go(Route::Home, context),
        None => {}
    }
}

fn game_of_address(context: &Context) -> Option<Route> {
    let settings = context.address.settings.as_ref()?;
    let host = context.profile.host();
    Some(Route::new_game(match &context.address.game {
        Some(record) => practice::of_given_game(record, settings, host),
        None => kinds::next_game(settings, host),
    }))
}

fn review_at(bookmark: &TabReview, stack: &Stack, context: &Context) -> Option<Review> {
    let mut review = match &bookmark.finished {
        Some(id) => Review::new(context.profile.games().finished_game(id)?.clone(), Origin::FinishedGames),
        None => Review::new(stack.describe().game?.save, Origin::GameOnBoard),
    };
    review.restore(bookmark);
    Some(review)
}

fn wanted_exercise(bookmark: Option<TabExercise>, context: &mut Context) -> Option<WantedExercise> {
    let today = Subject::Daily(context.profile.today());
    if let Some(bookmark) = bookmark
        && let Some(subject) = Subject::read(&bookmark.subject)
    {
        if is_past_daily(subject, &bookmark, context) {
            return Some(WantedExercise::new(today));
        }
        return Some(WantedExercise { bookmark: Some(bookmark), ..WantedExercise::new(subject) });
    }
    let subject = match context.address.puzzle? {
        WantedPuzzle::Todays => today,
        WantedPuzzle::WithId(id) if id.pack != Pack::Daily => Subject::Puzzle(id),
        WantedPuzzle::WithId(id) => {
            let day = id.day_up_to(Day::latest_begun(context.profile.host().now()));
            if day.is_none() {
                context.notices.add(Notice::PuzzleIsNotOut);
            }
            Subject::Daily(day?)
        }
    };
    Some(WantedExercise::new(subject))
}

/// Whether the tab was left on the puzzle of an earlier day, with no try under way that today's would cut short.
fn is_past_daily(subject: Subject, bookmark: &TabExercise, context: &Context) -> bool {
    let profile = &context.profile;
    let was_todays = bookmark.was_todays || context.address.puzzle == Some(WantedPuzzle::Todays);
    if !was_todays || subject.day().is_none_or(|day| day >= profile.today()) {
        return false;
    }
    let attempt = profile.attempt(subject).unwrap_or_default();
    let is_untouched =
        bookmark.moves.is_empty() && profile.host().now().saturating_sub(attempt.begun_at) > UNTOUCHED_MS;
    attempt.solved || is_untouched
}
