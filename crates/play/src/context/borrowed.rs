//! What a screen or a sheet borrows while it handles an event. It holds no screen's state.

use super::address::Address;
use super::display::Display;
use super::effect::{Effect, Place};
use super::framing::{FromHost, HostWishes};
use super::languages::{Language, Languages};
use super::notice::{Notice, Notices};
use super::visit::{LinkTarget, PushObstacle, Visit};
use crate::board::motion::Speed;
use crate::board::sound::Sound;
use crate::online::Client;
use crate::profile::settings::{Setting, Settings, Switch};
use crate::profile::{Host, Profile, Save};

pub struct Context {
    pub profile: Profile,
    pub address: Address,
    pub link_target: LinkTarget,
    /// The page's own, outside a frame.
    pub own_address: Option<String>,
    pub online: Client,
    pub push_obstacle: Option<PushObstacle>,
    pub languages: Languages,
    pub display: Display,
    pub host: HostWishes,
    pub notices: Notices,
    /// The game that has been handed to the share sheet or the clipboard, until the browser says how that went.
    pub being_shared: Option<Save>,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(host: Box<dyn Host>, visit: &Visit) -> Self {
        let (address, default_settings) = Address::read(visit);
        let mut notices = Notices::default();
        if visit.language.code != visit.wanted_language {
            notices.add(Notice::NoLanguage);
        }
        let profile = Profile::new(host, default_settings);
        Self {
            online: Client::new(visit.server.clone(), profile.host()),
            own_address: if let LinkTarget::Address(address) = &visit.link_target {
                Some(address.clone())
            } else {
                None
            },
            push_obstacle: visit.push_obstacle,
            profile,
            link_target: address.link_base.clone().map_or(visit.link_target.clone(), LinkTarget::Address),
            address,
            languages: Languages {
                all: visit.languages.clone(),
                spoken: visit.language.clone(),
                wanted: visit.wanted_language.clone(),
                is_picked: false,
                is_loading: false,
            },
            display: Display::new(visit.has_fullscreen, visit.reduced_motion),
            host: HostWishes::default(),
            notices,
            being_shared: None,
            effects: vec![Effect::LoadPortraits],
        }
    }

    /// Asks the browser to do something.
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn focus(&mut self, place: Place) {
        self.ask(Effect::Focus(place));
    }

    pub fn withdraw_focus(&mut self) {
        self.effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The stored settings, with the speed and the level that the address has set for now.
    pub fn settings(&self) -> Settings {
        let stored = self.profile.settings();
        Settings { camper: self.address.camper.unwrap_or(stored.camper), speed: Some(self.speed()), ..stored.clone() }
    }

    /// Stores a setting. It outweighs the address from now on.
    pub fn choose(&mut self, setting: Setting) {
        self.profile.choose(setting.clone());
        match setting {
            Setting::Camper(_) | Setting::Rival(_) | Setting::Lineup(_) => self.address.camper = None,
            Setting::Speed(_) => self.address.speed = None,
            Setting::Sound(Switch::On) if self.has_sound() && !self.host.is_paused => {
                self.ask(Effect::Sound(Sound::Hop(1)));
            }
            _ => {}
        }
    }

    pub fn speed(&self) -> Speed {
        let default = if self.display.wants_reduced_motion { Speed::Instant } else { Speed::default() };
        self.address.speed.or(self.profile.settings().speed).unwrap_or(default)
    }

    /// Whether counts, glints and celebrations are wanted.
    pub fn has_motion(&self) -> bool {
        self.speed() != Speed::Instant && !self.display.wants_reduced_motion
    }

    pub fn has_sound(&self) -> bool {
        self.profile.settings().sound == Switch::On && !self.host.is_muted
    }

    pub fn can_share(&self) -> bool {
        !self.address.hides_share
    }

    pub fn obey_host(&mut self, message: FromHost) {
        self.host.obey(message);
        if self.host.is_paused || self.host.is_muted {
            self.ask(Effect::StopSounds);
        }
    }

    /// Catches up with the browser's keys that other tabs have changed or, with `None`, with all of them.
    pub fn read_storage(&mut self, keys: Option<&[String]>) {
        let language = self.profile.settings().language.clone();
        match keys {
            Some(keys) => self.profile.read_keys(keys),
            None => self.profile.read_all(),
        }
        self.online.read_storage(keys, self.profile.host());
        if !self.address.names_language {
            self.follow_stored_language(language.as_deref());
        }
    }

    /// Only a language that has loaded is stored, so that the next visit can start without the network.
    pub fn set_language(&mut self, loaded: Language) {
        if self.languages.is_picked {
            self.languages.is_picked = false;
            self.choose(Setting::Language(loaded.code.clone()));
        }
        if loaded.code == self.languages.wanted {
            self.languages.is_loading = false;
        }
        self.languages.spoken = loaded;
    }

    /// The page goes on in the present language until the new one has loaded.
    pub fn load_language(&mut self, code: String) {
        if self.languages.has(&code) {
            self.notices.remove(&Notice::NoLanguage);
            self.ask(Effect::LoadLanguage(code.clone()));
            self.languages.wanted = code;
            self.languages.is_loading = true;
        }
    }

    /// Goes over to the stored language, if an import or another tab has changed it from `before`.
    pub fn follow_stored_language(&mut self, before: Option<&str>) {
        if let Some(code) = self.profile.settings().language.clone()
            && before != Some(&code)
        {
            self.load_language(code);
        }
    }
}
