//! The start screen: the rival, Play, and the doors to everything else.

use strum::IntoStaticStr;
use tamarack_engine::{Players, Seat};
use tamarack_table::Match;

use super::screen::Screen;
use crate::context::{Context, Interactive, Offer, Offers, Route, SheetRoute};
use crate::exercises::Subject;
use crate::exercises::lessons::LESSONS;
use crate::kinds;
use crate::profile::settings::{First, Setting, Settings};
use crate::say;
use crate::session::{Company, Movers, Session, Viewer};
use crate::views::house_rules;
use crate::views::listed_game::ListedGame;
use crate::views::picture::Picture;
use crate::views::players::{CamperCard, Face};
use crate::views::scene::Stage;
use crate::views::status::Status;
use crate::words::Message;

pub struct Home;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Play,
    PlaySecond,
    /// The unfinished game with this id.
    Continue(String),
    FirstLesson,
    /// The level, or the number of players.
    Choose(Setting),
    Language,
    DailyPuzzle,
    Learn,
    Campers,
    Friends,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub rival: CamperCard,
    pub face: Face,
    pub players: Players,
    /// The settings that Play will use and that have no control here, where they are not the default.
    pub unusual: Vec<Message>,
    pub newest_game: Option<ListedGame>,
    pub streak: u32,
    pub has_solved_today: bool,
}

impl Interactive for Home {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let profile = &context.profile;
        match action {
            Action::PlaySecond => {
                let settings = profile.settings();
                let is_duel = settings.players == Players::Two && settings.friends(Players::Two).is_empty();
                Offer::shown_if(is_duel && settings.first == First::You)
            }
            Action::FirstLesson => Offer::shown_if(profile.is_newcomer() && !profile.has_solved(first_lesson())),
            Action::Choose(Setting::Players(players)) => Offer::shown_if(*players != Players::Solo),
            Action::Choose(setting) => Offer::shown_if(matches!(setting, Setting::Camper(_))),
            Action::Play
            | Action::Continue(_)
            | Action::Language
            | Action::DailyPuzzle
            | Action::Learn
            | Action::Campers
            | Action::Friends => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let today = Subject::Daily(context.profile.today());
        Some(match action {
            Action::Play => Route::new_game(kinds::quick_game(&context.settings(), context.profile.host())),
            Action::PlaySecond => {
                let settings = Settings { first: First::Camper, ..context.settings() };
                Route::new_game(kinds::quick_game(&settings, context.profile.host()))
            }
            Action::Continue(id) => Route::SavedGame(id),
            Action::FirstLesson => Route::Exercise(first_lesson()),
            Action::Choose(setting) => {
                context.choose(setting);
                return None;
            }
            Action::DailyPuzzle if context.profile.has_solved(today) => Route::Sheet(SheetRoute::Puzzles),
            Action::DailyPuzzle => Route::Exercise(today),
            Action::Language => Route::Sheet(SheetRoute::Language),
            Action::Learn => Route::Sheet(SheetRoute::Learn),
            Action::Campers => Route::Sheet(SheetRoute::Campers),
            Action::Friends => Route::Sheet(SheetRoute::Friends),
        })
    }

    fn view(&self, context: &Context) -> View {
        use Action::{Campers, DailyPuzzle, FirstLesson, Friends, Language, Learn, Play, PlaySecond};
        let profile = &context.profile;
        let settings = context.settings();
        let next_seat = settings.players.after(Seat::default());
        View {
            offers: self
                .offers([Play, PlaySecond, FirstLesson, Language, DailyPuzzle, Learn, Campers, Friends], context),
            rival: CamperCard::of(settings.camper, profile.statistics()),
            face: Face::of(&settings.seating(settings.players), next_seat),
            players: settings.players,
            unusual: unusual(&settings),
            newest_game: profile.games().unfinished().first().map(|save| ListedGame::of(save)),
            streak: profile.streak().current,
            has_solved_today: profile.has_solved(Subject::Daily(profile.today())),
        }
    }
}

impl Screen for Home {
    fn session(&self) -> Option<&Session> {
        None
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        None
    }

    /// The board is set for the game that Play would begin.
    fn stage(&self, context: &Context) -> Stage {
        let settings = context.settings();
        let table = Match::new(settings.variant(), Seat::default(), settings.seating(settings.players));
        let viewer = Viewer::of_everybody(table.seating());
        let mut session = Session::new(table, viewer);
        session.movers = Movers::Nobody;
        Stage::new(&session, Status::default(), Picture::still(&session))
    }
}

fn first_lesson() -> Subject {
    Subject::Lesson(&LESSONS[0])
}

fn unusual(settings: &Settings) -> Vec<Message> {
    let seating = settings.seating(settings.players);
    let company = Company { seating: &seating, viewer: &Viewer::of_everybody(&seating) };
    let friends = settings.friends(settings.players);
    let mut sentences = Vec::new();
    if let Some(&friend) = friends.first() {
        sentences.push(say!("with-friends", friends = friends.len()).about(company, friend));
    }
    if settings.first == First::Camper {
        sentences.push(say!("moves-first").about(company, settings.players.after(Seat::default())));
    }
    sentences.extend(house_rules::of_next_game(settings, settings.players));
    sentences
}
