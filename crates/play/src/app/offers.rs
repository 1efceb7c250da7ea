//! Which actions are on offer. Buttons show it, and `update` does nothing else.

use std::ops::Range;

use tamarack_engine::{Camper, EndReason, Players};

use super::command::Action;
use super::state::{App, ImportStep, Notice, Screen, Sheet};
use crate::board::zoom::Lens;
use crate::modes::day::Day;
use crate::modes::exercise::{Help, Mark, Subject};
use crate::modes::findings::SOUND;
use crate::modes::lessons::LESSONS;
use crate::modes::puzzles::FIRST_DAY;
use crate::modes::quiz::Judgement;
use crate::modes::review::{Aside, Review};
use crate::modes::{Mode, Pace, Playing};
use crate::profile::settings::{First, Switch};
use crate::profile::statistics::{Tally, Verdict};
use crate::table::house::Variant;

/// So many wins or losses running show that a camper is too easy or too hard.
const RUN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub is_shown: bool,
    pub is_enabled: bool,
    /// Only for a button that stays pressed.
    pub is_pressed: Option<bool>,
}

impl Offer {
    pub fn is_open(self) -> bool {
        self.is_shown && self.is_enabled
    }
}

impl App {
    pub fn offer(&self, action: Action) -> Offer {
        let game = |test: fn(&Playing) -> bool| self.playing().is_some_and(test);
        let review = |test: fn(&Review) -> bool| self.review().is_some_and(test);
        let aside = self.review().and_then(|review| review.aside.as_ref());
        let has_open_chain = self.session().is_some_and(|session| session.board.has_open_chain());
        let (is_game, is_review) = (self.playing().is_some(), self.review().is_some() && aside.is_none());
        let is_over = game(|playing| playing.table().outcome().is_some());
        let is_paused = self.session().is_some_and(|session| session.pace() == Pace::Paused) && !is_over;
        let has_advice = game(|playing| playing.mode.allows().advice);
        let shown = |is_shown| Offer { is_shown, is_enabled: true, is_pressed: None };
        let usable = |is_shown, is_enabled| Offer { is_enabled, ..shown(is_shown) };
        let pressed = |offer, is_pressed| Offer { is_pressed: Some(is_pressed), ..offer };
        if let Some((is_shown, is_enabled)) = self.offer_in_task(action) {
            return usable(is_shown, is_enabled && !is_paused);
        }
        match action {
            Action::PlaySecond => {
                let settings = self.settings();
                shown(
                    settings.players == Players::Two
                        && settings.first == First::You
                        && !settings.seating(Players::Two).has_friends(),
                )
            }
            Action::PlayByLink => shown(!self.address.hides_share),
            Action::PlayAgain => shown(is_over && (self.address.hides_share || !game(Playing::has_unsent_move))),
            Action::SwapSides => shown(
                is_over
                    && game(|playing| {
                        playing.table().players() == Players::Two && playing.table().seating.camper().is_some()
                    }),
            ),
            Action::Rematch => {
                let is_by_link = game(|playing| playing.mode.is_by_link() && !playing.has_unsent_move());
                shown(is_over && is_by_link && !self.address.hides_share)
            }
            Action::PlayOn => shown(game(|playing| {
                let (game, variant) = (playing.table().history.shown(), Variant::of(playing.table().history.start()));
                game.outcome()
                    .is_some_and(|outcome| matches!(outcome.reason(), EndReason::AllHome | EndReason::FullHome))
                    && !variant.rules.places
                    && variant.with_places(true).suited_to(playing.table().players()).1.is_empty()
            })),
            Action::SkipToEnd => usable(
                game(|playing| playing.table().has_only_campers_left()),
                !is_paused && !game(|playing| playing.is_skipping),
            ),
            Action::OtherCamper => shown(self.other_camper().is_some()),
            Action::NextLevel => shown(self.next_level().is_some()),
            Action::Restart | Action::ConfirmRestart => shown(game(|playing| playing.mode.allows().restart)),
            Action::Undo => usable(
                is_game,
                has_open_chain || game(|playing| playing.undoable_turn().is_some()) || self.can_undo_head_start(),
            ),
            Action::Redo => usable(is_game, game(Playing::can_redo)),
            Action::Hint => usable(
                has_advice && !is_over && !self.offer(Action::SkipToEnd).is_shown,
                game(|playing| playing.session.open_position().is_some()),
            ),
            Action::EndTurn => usable(
                is_game && !is_over && !self.offer(Action::SkipToEnd).is_shown,
                !is_paused && self.can_end_turn(),
            ),
            Action::Pause => pressed(usable(is_game, !is_over), is_paused),
            Action::Resume => shown(is_paused),
            Action::Retry => shown(
                !is_paused && game(|playing| playing.fault.is_some() && playing.table().history.showing().is_none()),
            ),
            Action::TypeMove => shown(is_game && !is_over),
            Action::TurnBoard => shown(is_game || is_review),
            Action::MoveList if self.layout.has_moves => pressed(shown(is_game || is_review), self.shows_moves),
            Action::MoveList => shown(is_game || is_review),
            Action::Notation => pressed(shown(true), self.shows_notation),
            Action::ShowLastMove => usable(
                is_game,
                !is_paused
                    && game(|playing| {
                        !playing.table().history.shown_turns().is_empty() && playing.table().history.showing().is_none()
                    }),
            ),
            Action::ShowBestChain => {
                shown(is_over && !self.frame.has_paused && game(|playing| playing.table().best_chain().is_some()))
            }
            Action::WholeBoard => shown(self.zoom.lens != Lens::WHOLE),
            Action::LoadAgain => shown(self.notices.iter().any(Notice::is_about_loading)),
            Action::FirstLesson => {
                shown(self.profile.is_newcomer() && !self.profile.has_solved(Subject::Lesson(&LESSONS[0])))
            }
            Action::EarlierMonth | Action::LaterMonth => {
                let month = if let Some(Sheet::Puzzles(_, day)) = self.sheet { Some(day.month()) } else { None };
                let has_more = |month: Range<Day>| {
                    if action == Action::LaterMonth {
                        month.end <= self.profile.today()
                    } else {
                        month.start > FIRST_DAY
                    }
                };
                usable(true, month.is_some_and(has_more))
            }
            Action::TryOver | Action::Next | Action::ShareResult | Action::CopyResult | Action::BackToReview => {
                shown(false)
            }
            Action::Summary => pressed(shown(is_review), review(|review| review.is_at_summary)),
            Action::FindBetter => {
                shown(is_review && review(|review| review.is_at_summary && review.next_mistake().is_some()))
            }
            Action::ShowLine => {
                usable(is_review, review(|review| review.upcoming().is_some_and(|appraisal| appraisal.cost >= SOUND)))
            }
            Action::Review => {
                shown((has_advice || is_over) && game(|playing| !playing.table().history.turns().is_empty()))
            }
            Action::PreviousMove => usable(is_review, review(|review| review.cursor() > 0)),
            Action::NextMove => usable(is_review, review(|review| !review.is_at_end())),
            Action::PlayThrough => usable(is_review, !is_paused),
            Action::Analyse => {
                shown(review(|review| matches!(review.findings().progress(), (done, all) if done < all)))
            }
            Action::TryAgain | Action::Explore => {
                usable(is_review, review(|review| review.history().decided().outcome().is_none()))
            }
            Action::PreviousMoment | Action::NextMoment | Action::Done => shown(is_review),
            Action::Share | Action::CopyText => shown((is_game || is_review) && !self.address.hides_share),
            Action::CopyLink => shown(self.offer(Action::Share).is_shown && self.visit.public_address.is_some()),
            Action::ConfirmImport => shown(matches!(self.sheet, Some(Sheet::Import(ImportStep::Asking(..))))),
            Action::Sound => pressed(usable(true, !self.frame.has_muted), self.has_sound()),
            Action::Fullscreen => {
                pressed(shown(self.visit.has_fullscreen && !self.address.hides_fullscreen), self.is_fullscreen)
            }
            _ => shown(true),
        }
    }

    /// Whether it is shown, and whether it can be used, where a puzzle, a lesson or an aside of a review has its own answer.
    fn offer_in_task(&self, action: Action) -> Option<(bool, bool)> {
        let (session, exercise) = (self.session()?, self.exercise());
        let (is_solved, is_over, can_undo, has_hints) =
            match (exercise, self.review().and_then(|review| review.aside.as_ref())) {
                (Some(exercise), _) => (
                    exercise.mark == Some(Mark::Solved),
                    exercise.mark.is_some(),
                    !exercise.history().turns().is_empty(),
                    exercise.help() != Help::Solution,
                ),
                (_, Some(Aside::Quiz(quiz))) => (
                    quiz.judgement() == Some(Judgement::Solved),
                    quiz.judgement().is_some(),
                    false,
                    quiz.help < Help::Move,
                ),
                (_, Some(Aside::Exploration(exploration))) => {
                    (false, false, exploration.undoable_turn().is_some(), false)
                }
                (None, None) if matches!(self.screen, Screen::HeadStart(_)) => {
                    (false, false, !session.table.history.turns().is_empty(), false)
                }
                (None, None) => return None,
            };
        let has_next = || {
            exercise.is_some_and(|exercise| exercise.next_stage().is_some())
                || self.next_subject().is_some()
                || self.review().is_some_and(|review| review.next_mistake().is_some())
        };
        let is_daily = exercise.is_some_and(|exercise| matches!(exercise.subject, Subject::Daily(_)));
        Some(match action {
            Action::Undo => (!is_over, can_undo || session.board.has_open_chain()),
            Action::Hint => (has_hints && !is_solved, true),
            Action::EndTurn => (!is_over, self.can_end_turn()),
            Action::TypeMove => (!is_over, true),
            Action::Restart => (exercise.is_some(), true),
            Action::TryOver => (is_over && !is_solved, true),
            // A mistake of one's own may be too hard to mend, and must not bar the way to the next.
            Action::Next => ((is_solved || (is_over && exercise.is_none())) && has_next(), true),
            Action::ShareResult | Action::CopyResult => (is_solved && is_daily && !self.address.hides_share, true),
            Action::BackToReview => (self.review().is_some(), true),
            _ => return None,
        })
    }

    fn can_end_turn(&self) -> bool {
        self.session().and_then(|session| session.board.hand()).is_some_and(|hand| hand.has_hopped() && hand.may_stay())
    }

    pub(super) fn has_sound(&self) -> bool {
        self.profile.settings().sound == Switch::On && !self.frame.has_muted
    }

    /// The owner's results against the campers of the game that has just ended, and whether they have won it.
    fn ended_against(&self) -> Option<(Tally, Verdict)> {
        let table =
            self.playing().filter(|playing| playing.mode == Mode::Live && !playing.table().seating.is_set)?.table();
        let tally = self.profile.statistics().tally(table.players(), self.current()?.save.camper()?);
        table
            .outcome()
            .filter(|_| self.current().is_some_and(|current| current.save.is_classic()))
            .map(|_| (tally, Verdict::of(table.history.shown(), table.seating.owner)))
    }

    /// The next camper after a win, and an easier one after a run of losses.
    pub fn other_camper(&self) -> Option<Camper> {
        match self.ended_against()? {
            (tally, Verdict::Won) => Camper::from_number(tally.camper.number() + 1),
            (tally, _) if tally.recent.ends_with(&[Verdict::Lost; RUN]) => {
                Camper::from_number(tally.camper.number() - 1)
            }
            _ => None,
        }
    }

    /// The next level after a run of wins, unless that is the next camper anyway.
    pub fn next_level(&self) -> Option<Camper> {
        let (tally, _) =
            self.ended_against().filter(|(tally, verdict)| *verdict == Verdict::Won && tally.streak as usize >= RUN)?;
        let next = Camper::all().find(|&next| next > tally.camper && next.level().is_some());
        next.filter(|_| next != self.other_camper())
    }
}
