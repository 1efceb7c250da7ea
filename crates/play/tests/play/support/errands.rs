//! What takes several presses. Each goes by the player's way, and leaves no sheet open unless it says so.

use tamarack_engine::Seat;
use tamarack_play::app::{Action, Event};
use tamarack_play::context::ShareResult;
use tamarack_play::profile::settings::Setting;

use super::catalogue::english;
use super::controls::*;
use super::game::Game;
use super::reading::sheet;

impl Game {
    /// Presses something in the Menu, and leaves open whatever that opens.
    #[track_caller]
    pub fn menu(&mut self, entry: impl Control) {
        self.close_sheets();
        self.press(Tool::Menu);
        self.press(entry);
    }

    /// Chooses something in Settings, or else in the set-up at home.
    #[track_caller]
    pub fn choose(&mut self, setting: Setting) {
        self.menu(InMenu::Settings);
        if self.offers(InSettings::Choose(setting.clone())) {
            self.press(InSettings::Choose(setting));
        } else {
            self.close_sheets();
            self.press(AtHome::Setup);
            self.press(InSetup::MoreRules);
            self.press(InSetup::Choose(setting));
        }
        self.close_sheets();
    }

    /// Changes one seat of the open set-up.
    #[track_caller]
    pub fn change_seat(&mut self, seat: usize, change: InSeat) {
        self.press(InSetup::ChangeSeat(Seat::ALL[seat]));
        self.press(change);
        self.press(Action::Close);
    }

    /// At home, gives a seat of the next game to a friend.
    #[track_caller]
    pub fn seat_friend(&mut self, seat: usize) {
        self.press(AtHome::Setup);
        self.change_seat(seat, InSeat::SetHolder(None));
        self.close_sheets();
    }

    /// At home, begins a game by link with the table as it stands.
    #[track_caller]
    pub fn play_by_link(&mut self) {
        self.close_sheets();
        self.press(AtHome::Friends);
        self.press(InSetup::PlayByLink);
    }

    pub fn go_home(&mut self) {
        self.close_sheets();
        if !self.is_at_home() {
            self.menu(InMenu::NewGame);
        }
    }

    /// Says yes, if it is asked.
    #[track_caller]
    pub fn restart(&mut self) {
        self.press(Tool::Restart);
        self.try_press(InConfirm::Confirm);
    }

    /// Says yes when asked, and returns the question.
    #[track_caller]
    pub fn resign(&mut self) -> String {
        self.menu(Tool::Resign);
        let asked = sheet!(self, Confirm);
        self.press(InConfirm::Confirm);
        english([&asked.title].into_iter().chain(&asked.question))
    }

    // Your games.

    pub fn continue_game(&mut self, id: &str) {
        self.menu(InMenu::YourGames);
        self.press(InGames::Continue(id.to_owned()));
    }

    #[track_caller]
    pub fn remove_game(&mut self, id: &str) {
        self.menu(InMenu::YourGames);
        self.press(InGames::Remove(id.to_owned()));
        self.press(InConfirm::Confirm);
        self.close_sheets();
    }

    /// The summaries in Your games.
    pub fn unfinished_games(&mut self) -> Vec<String> {
        self.menu(InMenu::YourGames);
        let games = sheet!(self, Games).unfinished;
        self.close_sheets();
        games.iter().map(|game| english([&game.summary])).collect()
    }

    pub fn finished_games(&mut self) -> Vec<String> {
        self.menu(InMenu::YourGames);
        let games = sheet!(self, Games).finished;
        self.close_sheets();
        games.iter().map(|game| english([&game.summary])).collect()
    }

    pub fn reset_statistics(&mut self) {
        self.menu(InMenu::Statistics);
        self.press(InStatistics::Reset);
        self.press(InConfirm::Confirm);
        self.close_sheets();
    }

    // Sharing.

    /// Copies the game's link, and returns it.
    #[track_caller]
    pub fn share(&mut self) -> String {
        self.press(Tool::Share);
        self.finish_sharing()
    }

    /// Copies the game's text, and returns it.
    #[track_caller]
    pub fn share_text(&mut self) -> String {
        self.press(Tool::Share);
        self.press(InShare::CopyText);
        self.finish_sharing()
    }

    /// Lets the browser send what the open Share sheet has, and returns that.
    #[track_caller]
    pub fn finish_sharing(&mut self) -> String {
        if self.app.context().being_shared.is_none() {
            self.press(if self.offers(InShare::SendLink) { InShare::SendLink } else { InShare::CopyText });
        }
        let text = sheet!(self, Share).text;
        self.send(Event::Shared(ShareResult::Copied));
        self.close_sheets();
        text
    }

    /// The sheet stays open if the text is refused.
    pub fn paste(&mut self, text: &str) {
        self.menu(InMenu::YourGames);
        self.press(InGames::Paste);
        self.press(InPaste::Write(text.to_owned()));
        self.press(InPaste::OpenPasted);
    }

    pub fn export(&mut self) -> String {
        self.menu(InMenu::Settings);
        self.press(InSettings::Export);
        let text = sheet!(self, Export).text;
        self.close_sheets();
        text
    }

    /// Imports a file unless it is refused, and returns what the sheet says in the end.
    pub fn import(&mut self, file: &str) -> String {
        self.menu(InMenu::Settings);
        self.press(InSettings::Import);
        self.send(Event::FileRead(Ok(file.to_owned())));
        self.try_press(InImport::ConfirmImport);
        let message = sheet!(self, Import).message;
        self.close_sheets();
        english(&message)
    }
}
