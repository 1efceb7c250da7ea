//! Every action of every screen and sheet, with random values.

use strum::VariantArray;
use tamarack_engine::{Camper, HomeRule, Hops, Marbles, Players, Seat};
use tamarack_play::app::{Action, NoticeAction};
use tamarack_play::board::motion::Speed;
use tamarack_play::exercises::Subject;
use tamarack_play::exercises::lessons::LESSONS;
use tamarack_play::exercises::puzzles::{Pack, PuzzleId};
use tamarack_play::profile::Profile;
use tamarack_play::profile::named_game::NamedGame;
use tamarack_play::profile::settings::{First, Setting, Switch};
use tamarack_table::{Badge, Colour};

use crate::support::*;

const NAMES: [&str; 5] = ["", "Zoë", " Åsa 🇸🇪 ", "مريم", "a name that is far too long to be kept\nwhole"];

fn some_camper(dice: &mut Dice) -> Camper {
    dice.pick(&Camper::all().collect::<Vec<_>>())
}

pub fn some_setting(dice: &mut Dice) -> Setting {
    let is_on = dice.one_in(2);
    match dice.below(18) {
        0..3 => Setting::Camper(some_camper(dice)),
        3 => Setting::Players(dice.pick(&Players::ALL[1..])),
        4 => Setting::Game(dice.pick(NamedGame::VARIANTS)),
        5 => Setting::First(dice.pick(First::VARIANTS)),
        6 => Setting::Home(dice.pick(&[HomeRule::Thirty, HomeRule::AllTen])),
        7 => Setting::Hops(dice.pick(&[Hops::Classic, Hops::Long])),
        8 => Setting::Marbles(dice.pick(&[Marbles::Six, Marbles::Ten, Marbles::Fifteen])),
        9 => Setting::KeepOut(is_on),
        10 => Setting::Teams(is_on),
        11 | 12 => Setting::HeadStart(dice.pick(&[0, 1, 2, 3])),
        13 => Setting::HeadStartFor(dice.pick(&Seat::ALL)),
        14 => Setting::ChainMarks(is_on),
        15 => Setting::Speed(dice.pick(Speed::VARIANTS)),
        16 => Setting::Colour(dice.pick(Colour::VARIANTS)),
        _ => Setting::Sound(dice.pick(Switch::VARIANTS)),
    }
}

fn some_subject(profile: &Profile, dice: &mut Dice) -> Subject {
    match dice.below(3) {
        0 => Subject::Lesson(&LESSONS[dice.below(LESSONS.len())]),
        1 => Subject::Puzzle(PuzzleId { pack: dice.pick(&Pack::KINDS), number: dice.pick(&[1, 2, 40]) }),
        _ => Subject::Daily(profile.today() + dice.pick(&[-2, -1, 0, 1])),
    }
}

/// The id of one of the newest unfinished games, or else of none.
pub fn some_unfinished(profile: &Profile, dice: &mut Dice) -> String {
    let ids: Vec<String> = profile.games().unfinished().iter().rev().map(|save| save.id.clone()).collect();
    dice.pick_recent(&ids).unwrap_or_default()
}

pub fn some_finished(profile: &Profile, dice: &mut Dice) -> String {
    let ids: Vec<String> = profile.games().finished().iter().rev().map(|save| save.id.clone()).collect();
    dice.pick_recent(&ids).unwrap_or_default()
}

fn add<C: Control>(actions: &mut Vec<Action>, controls: impl IntoIterator<Item = C>) {
    actions.extend(controls.into_iter().map(Control::action));
}

/// `text` is what the player would paste.
pub fn all(profile: &Profile, text: &str, dice: &mut Dice) -> Vec<Action> {
    let mut actions = vec![Action::Close];
    add(&mut actions, Tool::BUTTONS);
    add(&mut actions, [Tool::GoToTurn(dice.below(40))]);
    add(&mut actions, NoticeAction::VARIANTS.iter().copied());
    add_screens(&mut actions, profile, dice);
    add_sheets_of_choices(&mut actions, profile, dice);
    add_sheets_of_stored_data(&mut actions, profile, text, dice);
    actions
}

fn add_screens(actions: &mut Vec<Action>, profile: &Profile, dice: &mut Dice) {
    add(actions, InGame::VARIANTS.iter().copied());
    add(actions, InExercise::VARIANTS.iter().copied());
    add(actions, [AtHome::Play, AtHome::PlaySecond, AtHome::Setup, AtHome::Puzzles]);
    add(actions, [AtHome::Learn, AtHome::Campers, AtHome::Friends]);
    add(actions, [AtHome::Continue(some_unfinished(profile, dice)), AtHome::ChooseRival(some_camper(dice))]);
    add(actions, [AtHome::ChoosePlayers(dice.pick(&Players::ALL))]);
    add(actions, [InReview::Summary, InReview::ReviewSeat(dice.pick(&Seat::ALL)), InReview::Seek(dice.below(90))]);
    add(actions, [InReview::PreviousMove, InReview::NextMove, InReview::PreviousMoment, InReview::NextMoment]);
    add(actions, [InReview::PlayThrough, InReview::CheckMoves, InReview::FindBetter, InReview::AnalysisBoard]);
    add(actions, [InReview::TryAgain, InReview::Done, InReview::SeekNear(dice.below(90))]);
    add(actions, InQuiz::VARIANTS.iter().copied());
    add(actions, [InAnalysis::PreviousMove, InAnalysis::NextMove, InAnalysis::SetUp, InAnalysis::PlayFromHere]);
    add(actions, [InAnalysis::PointAt(dice.below(3)), InAnalysis::PressLine(dice.below(2))]);
    add(actions, [InAnalysis::ShowVariation(dice.below(3)), InAnalysis::RemoveVariation]);
    add(actions, [InAnalysis::KeepAnalysis, InAnalysis::NewAnalysis]);
    add(actions, [InEditor::GiveTurn(dice.pick(&Seat::ALL)), InEditor::Rules, InEditor::ToStart]);
    add(actions, [InEditor::Cancel, InEditor::Done]);
}

fn add_sheets_of_choices(actions: &mut Vec<Action>, profile: &Profile, dice: &mut Dice) {
    add(actions, [InCampers::Choose(some_camper(dice)), InCampers::Challenge]);
    add(actions, [InSetup::ChangeSeat(dice.pick(&Seat::ALL)), InSetup::MoreRules, InSetup::Play, InSetup::PlayByLink]);
    add(actions, [InSeat::SetHolder(None), InSeat::SetHolder(Some(some_camper(dice)))]);
    add(actions, [InSeat::Rename(dice.pick(&NAMES).into()), InSeat::SetColour(dice.pick(Colour::VARIANTS))]);
    add(actions, [InSeat::SetBadge(dice.pick(Badge::VARIANTS))]);
    add(actions, [InHelp::Learn, InHelp::ShowTips]);
    add(actions, [InLanguage::Pick(dice.pick(&["de", "en", "xx"]).into())]);
    add(actions, [InLearn::Open(some_subject(profile, dice)), InLearn::NextLesson, InLearn::Play]);
    add(actions, [InLearn::AnalysisBoard]);
    add(actions, [InPlayOn::TakeSide(dice.pick(&Seat::ALL)), InPlayOn::Choose(some_camper(dice)), InPlayOn::Play]);
    add(actions, [InPositionRules::Choose(some_setting(dice)), InPositionRules::PlayForPlaces(dice.one_in(2))]);
    add(actions, [InPositionRules::Done]);
    add(actions, InMenu::VARIANTS.iter().copied());
    add(actions, [InPack::Open(some_subject(profile, dice)), InPack::EarlierMonth, InPack::LaterMonth]);
    add(actions, [InPuzzles::ShowPack(dice.pick(&Pack::KINDS)), InPuzzles::ShowPack(Pack::Daily)]);
    add(actions, [InPuzzles::DailyPuzzle, InPuzzles::RatedPuzzle, InPuzzles::OwnMistakes, InPuzzles::PlaySolo]);
    add(actions, [InSettings::Language, InSettings::Export, InSettings::Import]);
    add(actions, [InSettings::StartNewGame]);
    for _ in 0..4 {
        add(actions, [InSettings::Choose(some_setting(dice))]);
        add(actions, [InSetup::Choose(some_setting(dice))]);
    }
}

fn add_sheets_of_stored_data(actions: &mut Vec<Action>, profile: &Profile, text: &str, dice: &mut Dice) {
    let unfinished = some_unfinished(profile, dice);
    let finished = some_finished(profile, dice);
    add(actions, [InConfirm::Confirm]);
    add(actions, [InExport::CopyExport]);
    add(actions, [InGames::AllGames, InGames::FinishedGames, InGames::ShowOlder, InGames::Paste, InGames::Export]);
    add(actions, [InGames::Continue(unfinished.clone()), InGames::Remove(unfinished.clone())]);
    add(actions, [InGames::Review(finished.clone())]);
    add(actions, [InImport::Write(text.into()), InImport::CheckImport, InImport::ConfirmImport]);
    add(actions, [InMakeRoom::Export, InMakeRoom::RemoveOldest]);
    add(actions, [InMakeRoom::RemoveUnfinished(unfinished), InMakeRoom::RemoveFinished(finished)]);
    add(actions, [InPaste::Write(text.into()), InPaste::OpenPasted, InPaste::Analyse]);
    add(actions, [InShare::SendLink, InShare::CopyLink, InShare::CopyText]);
    add(actions, [InShare::Rename(dice.pick(&NAMES).into())]);
    add(actions, [InShareDaily::CopyResult]);
    add(actions, [InStatistics::Show(dice.pick(&Players::ALL)), InStatistics::Reset]);
    add(actions, [InStatistics::TakeLesson, InStatistics::SolvePuzzles]);
    let study = profile.kept_studies().pop().and_then(|study| study.id).unwrap_or_default();
    add(actions, [InGames::OpenStudy(study.clone()), InGames::RemoveStudy(study)]);
}
