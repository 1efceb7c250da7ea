//! What a tab shows when it opens, and what it remembers for a reload.

use super::address::Wish;
use super::state::{App, Screen};
use crate::modes::Mode;
use crate::modes::exercise::{Material, Subject};
use crate::modes::review::Aside;
use crate::profile::{TabExercise, TabGame, TabReview};

/// The names of the tab's own values.
const TAB_GAME: &str = "tab";
const TAB_REVIEW: &str = "review";
const TAB_EXERCISE: &str = "exercise";

impl App {
    /// Goes back to what the tab was showing, or else starts what the address asks for.
    pub(super) fn arrive(&mut self) {
        let here = Some(self.address_text()).filter(|_| self.visit.may_be_returning);
        let game = self.profile.tab_value::<TabGame>(TAB_GAME).filter(|tab| Some(&tab.address) == here.as_ref());
        self.tab_review = self.profile.tab_value(TAB_REVIEW);
        let review = self.tab_review.clone().filter(|tab| Some(&tab.address) == here.as_ref());
        self.tab_exercise = self.profile.tab_value(TAB_EXERCISE);
        let exercise = self.tab_exercise.clone().filter(|tab| Some(&tab.address) == here.as_ref());
        // A tab that was left on a solved daily puzzle wakes up to today's.
        let is_old = |subject| {
            matches!(self.address.puzzle, Some(Wish::Daily))
                && subject != self.today()
                && matches!(subject, Subject::Daily(_))
                && self.profile.has_solved(subject)
        };
        let exercise = exercise.filter(|tab| !Subject::read(&tab.subject).is_some_and(is_old));
        let is_exercise = game.is_none() && review.is_none() && (exercise.is_some() || self.address.puzzle.is_some());
        match (game, self.address.settings.take(), self.address.game.take()) {
            (Some(tab), ..) => self.open(tab.save),
            _ if is_exercise => match (exercise, self.address.puzzle) {
                (Some(tab), _) => self.resume_exercise(tab),
                (None, Some(Wish::Puzzle(id))) => self.open_exercise(Subject::Puzzle(id)),
                (None, _) => self.open_exercise(self.today()),
            },
            (None, Some(settings), Some(game)) => {
                self.begin(settings.seating(game.start.players()), game, Some(Mode::Practice { from: 0 }))
            }
            (None, Some(settings), None) => self.play(&settings),
            (None, None, _) => self.remember_game(),
        }
        let fragment = std::mem::take(&mut self.visit.fragment);
        // The address of a game by link that is reloaded holds that very game.
        if self.fragment().is_none_or(|own| own != fragment.trim_start_matches('#')) && !fragment.is_empty() {
            self.navigate(&fragment);
        } else if let Some(TabReview { finished, cursor, seat, .. }) = review {
            self.open_review(finished.as_deref());
            self.in_review(|review| {
                review.sum_up(seat.unwrap_or(review.seat));
                cursor.into_iter().for_each(|cursor| review.seek(cursor));
            });
        }
    }

    fn address_text(&self) -> String {
        self.visit.parameters.iter().map(|(name, value)| format!("{name}={value}&")).collect()
    }

    pub(super) fn remember_game(&mut self) {
        let save = if let Screen::HeadStart(preparing) = &self.screen {
            Some(&preparing.save)
        } else {
            self.current().map(|current| &current.save)
        };
        let tab = save.map(|save| TabGame { address: self.address_text(), save: save.clone() });
        self.profile.set_tab_value(TAB_GAME, tab.as_ref());
    }

    pub(super) fn remember_review(&mut self) {
        let reviewing = if let Screen::Review(reviewing) = &self.screen { Some(reviewing) } else { None };
        let review = reviewing.map(|reviewing| TabReview {
            address: self.address_text(),
            finished: reviewing.is_from_list.then(|| reviewing.save.id.clone()),
            // At its move, the review would give a quiz's answer away.
            cursor: (!reviewing.review.is_at_summary && !matches!(reviewing.review.aside, Some(Aside::Quiz(_))))
                .then(|| reviewing.review.cursor()),
            seat: Some(reviewing.review.seat),
        });
        if review != self.tab_review {
            self.profile.set_tab_value(TAB_REVIEW, review.as_ref());
            self.tab_review = review;
        }
    }

    pub(super) fn remember_exercise(&mut self) {
        let exercise = self.exercise().map(|exercise| TabExercise {
            address: self.address_text(),
            subject: exercise.subject.to_string(),
            stage: if let Material::Lesson(_, stage) = exercise.material { stage } else { 0 },
            moves: exercise.own_moves(),
        });
        if exercise != self.tab_exercise && self.awaited.is_none() {
            self.profile.set_tab_value(TAB_EXERCISE, exercise.as_ref());
            self.tab_exercise = exercise;
        }
    }
}
