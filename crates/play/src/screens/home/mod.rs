//! The start screen: the rival, Play, and the doors to everything else.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Players, Seat};
use tamarack_table::Match;

use super::screen::Screen;
use crate::context::{Context, Interactive, Offer, Offers, Route, SheetRoute};
use crate::exercises::Subject;
use crate::exercises::lessons::LESSONS;
use crate::kinds::{self, at_table};
use crate::profile::Profile;
use crate::profile::settings::{First, Rivals, Setting, Settings};
use crate::say;
use crate::session::{Company, Movers, Session, Viewer};
use crate::views::listed_game::ListedGame;
use crate::views::picture::Picture;
use crate::views::players::{CamperCard, Face};
use crate::views::scene::Stage;
use crate::views::status::Status;
use crate::views::{house_rules, online};
use crate::words::Message;

pub struct Home;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// A press on the rival.
    Setup,
    ChooseRival(Camper),
    ChoosePlayers(Players),
    /// The unfinished game with this id.
    Continue(String),
    Play,
    PlaySecond,
    // The doors.
    Campers,
    Friends,
    Puzzles,
    Learn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub rival: Rival,
    /// `None` unless the next game has just one kind of camper.
    pub camper: Option<Camper>,
    pub players: Players,
    pub newest_game: Option<ListedGame>,
    /// How many games online wait for the player.
    pub waiting: usize,
    pub streak: u32,
    pub has_solved_today: bool,
    /// Whether the player has neither finished a game nor tried a lesson.
    pub should_learn: bool,
}

/// Whom Play would seat opposite.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub face: Face,
    pub name: Message,
    /// A camper's manner, and the score so far.
    pub about: Vec<Message>,
    /// The settings that Play will use and that have no control here, where they are not the default.
    pub unusual: Vec<Message>,
}

impl Interactive for Home {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        match *action {
            Action::PlaySecond => {
                let settings = context.profile.settings();
                let is_duel = settings.players == Players::Two && settings.rivals == Rivals::Campers;
                Offer::shown_if(is_duel && settings.first == First::You)
            }
            Action::ChoosePlayers(players) => Offer::shown_if(players != Players::Solo),
            _ => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        Some(match action {
            Action::ChooseRival(camper) => {
                context.choose(Setting::Rival(camper));
                return None;
            }
            Action::ChoosePlayers(players) => {
                context.choose(Setting::Players(players));
                return None;
            }
            Action::Continue(id) => Route::SavedGame(id),
            Action::Play => Route::new_game(kinds::next_game(&context.settings(), context.profile.host())),
            Action::PlaySecond => {
                let settings = Settings { first: First::Camper, ..context.settings() };
                Route::new_game(kinds::next_game(&settings, context.profile.host()))
            }
            Action::Setup => Route::Sheet(SheetRoute::Setup),
            Action::Campers => Route::Sheet(SheetRoute::Campers),
            Action::Friends if context.can_invite() => Route::Sheet(SheetRoute::Friends),
            Action::Friends => Route::Sheet(SheetRoute::SetupForFriends),
            Action::Puzzles => Route::Sheet(SheetRoute::Puzzles),
            Action::Learn => Route::Sheet(SheetRoute::Learn),
        })
    }

    fn view(&self, context: &Context) -> View {
        use Action::{Campers, Friends, Learn, Play, PlaySecond, Puzzles, Setup};
        let profile = &context.profile;
        let settings = context.settings();
        View {
            offers: self.offers([Setup, Play, PlaySecond, Campers, Friends, Puzzles, Learn], context),
            rival: Rival::of(&settings, profile),
            camper: settings.only_camper(),
            players: settings.players,
            newest_game: game_to_continue(context),
            waiting: context.online.waiting(),
            streak: profile.streak().current,
            has_solved_today: profile.has_solved(Subject::Daily(profile.today())),
            should_learn: profile.is_newcomer() && !profile.has_solved(Subject::Lesson(&LESSONS[0])),
        }
    }
}

/// A friend who waits online comes before the newest game here.
fn game_to_continue(context: &Context) -> Option<ListedGame> {
    let tables = context.online.live_tables();
    let newest_here = || context.profile.games().unfinished().first().map(|save| ListedGame::of(save));
    match tables.first() {
        Some(table) if table.waits_for_player() => Some(online::listed(table)),
        _ => newest_here(),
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
        let table = Match::new(settings.variant(), Seat::default(), settings.seating());
        let viewer = Viewer::of_everybody(table.seating());
        let mut session = Session::new(table, viewer);
        session.movers = Movers::Nobody;
        Stage::new(&session, Status::default(), Picture::still(&session))
    }
}

impl Rival {
    fn of(settings: &Settings, profile: &Profile) -> Self {
        let seating = settings.seating();
        let company = Company { seating: &seating, viewer: &Viewer::of_everybody(&seating) };
        let mut unusual = house_rules::of_next_game(settings);
        if settings.first == First::Camper {
            unusual.insert(0, say!("moves-first").about(company, settings.players.after(Seat::default())));
        }
        let face = Face::of(&seating, settings.players.after(company.viewer.side));
        if settings.rivals == Rivals::Campers {
            let card = CamperCard::of(settings.camper, profile.statistics());
            let mut about = vec![card.manner];
            if profile.statistics().tally(Players::Two, settings.camper).games() > 0 {
                about.push(card.score);
            }
            return Self { face, name: card.name, about, unusual };
        }
        let others = seating.different_players().filter(|player| !company.is_you(player.seat));
        let names: Vec<Message> = others.map(|player| company.name_of(player.seat)).collect();
        let together = company.has_friends_here().then(|| say!("on-this-device"));
        let about = at_table::score(company, profile).or(together).into_iter().collect();
        Self { face, name: say!("rivals", names = names), about, unusual }
    }
}
