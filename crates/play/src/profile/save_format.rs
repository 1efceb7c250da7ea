//! A save as JSON. The moves are replayed as it is read, so an illegal one is refused.
//!
//! [`Save`] says what the fields mean. `seed` is text, because JSON numbers do not hold 64 bits. A camper is `easy`,
//! `medium` or `hard` if it is one of those, and otherwise its number as text. In a `mode`, `from` and `settled` count
//! the turns that Undo cannot take back. `settled` counts a resignation that ended the game as one more.
//!
//! Version 3 adds `handOvers`, `resigned`, `outOfTime` and the mode `online`, and only a save that has one of them is
//! written as 3. An older release would ignore those fields and play on, so it must take such a save as newer.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};
use tamarack_engine::{Camper, Hops, Level, Move, Players, Record, Seat};
use tamarack_table::{Badge, Colour, HandOver, Holder, Name, Player, Resignations, Seating, Variant};

use super::format::{Damage, Kind, Stored, read_fields};
use super::save::{Mode, Save, SavedHeadStart, Seats};
use crate::advice::question::Seed;
use crate::notation::link::Tag;
use crate::notation::text;
use crate::session::Viewer;

const LONGEST_ID: usize = 32;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonSave {
    id: String,
    first_id: String,
    #[serde(default)]
    saved_at: u64,
    /// In notation.
    game: Record,
    mode: JsonMode,
    seating: JsonSeating,
    weakest: Option<Camper>,
    #[serde(default)]
    seed: Seed,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    counted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    head_start: Option<JsonHeadStart>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hand_overs: Vec<JsonHandOver>,
    /// The seat whose resignation ended the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Seat>,
    /// The seats among those two whose time ran out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    out_of_time: Vec<Seat>,
}

#[derive(Clone, Copy, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
enum JsonMode {
    /// One person, against campers.
    Live,
    Friends,
    Solo,
    Online,
    Practice {
        from: usize,
    },
    ByLink {
        tag: Tag,
        settled: usize,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonSeating {
    owner: Seat,
    players: Vec<JsonPlayer>,
    /// Whether its seats were chosen one by one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_set: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    two_colours_each: bool,
}

#[derive(Serialize, Deserialize)]
struct JsonPlayer {
    seat: Seat,
    controller: Controller,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    colour: Colour,
    #[serde(skip_serializing_if = "Option::is_none")]
    badge: Option<Badge>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
enum Controller {
    /// Somebody at this device.
    Person,
    Camper(Camper),
    /// Somebody elsewhere.
    Remote,
}

#[derive(Serialize, Deserialize)]
struct JsonHeadStart {
    seat: Seat,
    moves: u8,
    made: Vec<Move>,
}

/// The person of `seat` gave up `after` this many moves, and `camper` plays on.
#[derive(Serialize, Deserialize)]
struct JsonHandOver {
    seat: Seat,
    after: usize,
    camper: Camper,
}

impl Stored for Save {
    const KIND: Kind = Kind::Game;
    const VERSION: u64 = 3;

    fn read(version: u64, value: &Value) -> Result<Self, Damage> {
        if version == 1 {
            return Self::read(2, &migrate_from_version_1(value)?);
        }
        if has_unknown_choice(value) {
            return Err(Damage::Newer);
        }
        read_fields::<JsonSave>(value, &["id", "firstId", "game", "mode", "seating"])?.into_save()
    }

    fn version(&self) -> u64 {
        if self.resignations.is_empty() && self.mode != Mode::Online { 2 } else { 3 }
    }
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        JsonSave::of(self).serialize(serializer)
    }
}

/// A later release may add a kind of game, or of player, without raising the version.
fn has_unknown_choice(save: &Value) -> bool {
    use strum::VariantNames;
    let is_unknown = |choice: &Value, known: &[&str]| match choice {
        Value::String(name) => !known.contains(&name.as_str()),
        Value::Object(fields) => fields.len() == 1 && fields.keys().all(|name| !known.contains(&name.as_str())),
        _ => false,
    };
    let mut players = save["seating"]["players"].as_array().into_iter().flatten();
    is_unknown(&save["mode"], JsonMode::VARIANTS)
        || players.any(|player| is_unknown(&player["controller"], Controller::VARIANTS))
}

impl JsonSave {
    fn of(save: &Save) -> Self {
        let mode = match save.mode {
            Mode::AgainstCampers => JsonMode::Live,
            Mode::WithFriends => JsonMode::Friends,
            Mode::AtTable if save.viewer.is_shared() => JsonMode::Friends,
            Mode::AtTable => JsonMode::Live,
            Mode::Solo => JsonMode::Solo,
            Mode::Online => JsonMode::Online,
            Mode::Practice { from, .. } => JsonMode::Practice { from },
            Mode::ByLink { tag, settled } => JsonMode::ByLink { tag, settled },
        };
        let head_start = save.head_start.clone();
        let hand_overs = save.resignations.hand_overs.iter();
        Self {
            id: save.id.clone(),
            first_id: save.first_id.clone(),
            saved_at: save.saved_at,
            game: save.game.clone(),
            mode,
            seating: JsonSeating::of(&save.seating, &save.viewer, save.mode.seats()),
            weakest: save.weakest,
            seed: save.seed,
            assisted: save.assisted,
            counted: save.has_ended_before,
            head_start: head_start.map(|SavedHeadStart { seat, moves, made }| JsonHeadStart { seat, moves, made }),
            hand_overs: hand_overs
                .map(|&HandOver { seat, after, camper }| JsonHandOver { seat, after, camper })
                .collect(),
            resigned: save.resignations.ended_by,
            out_of_time: save.resignations.out_of_time.clone(),
        }
    }

    fn into_save(self) -> Result<Save, Damage> {
        if !is_id(&self.id) || !is_id(&self.first_id) {
            return Err(Damage::in_field("id"));
        }
        let players = self.game.start.players();
        let seated = self.seating.read().filter(|(seating, _)| seating.size() == players);
        let (seating, viewer) = seated.ok_or(Damage::in_field("seating"))?;
        text::check(&self.game).map_err(Damage::Game)?;

        let seats = if self.seating.is_set { Seats::FromTable } else { Seats::FromSettings };
        let mode = match self.mode {
            JsonMode::Live | JsonMode::Friends if seats == Seats::FromTable => Mode::AtTable,
            JsonMode::Live => Mode::AgainstCampers,
            JsonMode::Friends => Mode::WithFriends,
            JsonMode::Solo if players != Players::Solo => return Err(Damage::in_field("mode")),
            JsonMode::Solo => Mode::Solo,
            JsonMode::Online => Mode::Online,
            JsonMode::Practice { from } => Mode::Practice { from, seats },
            JsonMode::ByLink { tag, settled } => Mode::ByLink { tag, settled },
        };
        let hand_over = |JsonHandOver { seat, after, camper }| HandOver { seat, after, camper };
        let hand_overs = self.hand_overs.into_iter().map(hand_over).collect();
        let save = Save {
            id: self.id,
            first_id: self.first_id,
            saved_at: self.saved_at,
            game: self.game,
            head_start: self.head_start.map(|JsonHeadStart { seat, moves, made }| SavedHeadStart { seat, moves, made }),
            resignations: Resignations { hand_overs, ended_by: self.resigned, out_of_time: self.out_of_time },
            seating,
            viewer,
            mode,
            seed: self.seed,
            weakest: self.weakest,
            assisted: self.assisted,
            has_ended_before: self.counted,
        };
        if !save.resignations.is_empty() && save.try_table().is_err() {
            let field = if save.resignations.hand_overs.is_empty() { "resigned" } else { "handOvers" };
            return Err(Damage::in_field(field));
        }
        if let Some(head_start) = &save.head_start {
            let leads_to_game = save.try_table().is_ok_and(|table| table.record() == save.game);
            if !save.viewer.holds(head_start.seat) || !leads_to_game {
                return Err(Damage::in_field("headStart"));
            }
        }
        Ok(save)
    }
}

fn is_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl JsonSeating {
    fn of(seating: &Seating, viewer: &Viewer, seats: Seats) -> Self {
        let player = |player: &Player| JsonPlayer {
            seat: player.seat,
            controller: match player.holder {
                Holder::Camper(camper) => Controller::Camper(camper),
                Holder::Person if viewer.holds(player.seat) => Controller::Person,
                Holder::Person | Holder::Nobody => Controller::Remote,
            },
            name: player.name.as_ref().map(|name| name.as_str().to_owned()),
            colour: player.colour,
            badge: player.badge,
        };
        let players = seating.players().iter().map(player).collect();
        Self {
            owner: viewer.side,
            players,
            is_set: seats == Seats::FromTable,
            two_colours_each: seating.has_two_colours_each(),
        }
    }

    /// `None` unless it has the seats of a game, and the owner is a person here.
    pub(super) fn read(&self) -> Option<(Seating, Viewer)> {
        let player = |player: &JsonPlayer| Player {
            seat: player.seat,
            holder: match player.controller {
                Controller::Camper(camper) => Holder::Camper(camper),
                Controller::Person | Controller::Remote => Holder::Person,
            },
            name: player.name.as_deref().and_then(Name::new),
            colour: player.colour,
            badge: player.badge,
        };
        let mut seating = Seating::of(self.players.iter().map(player).collect())?;
        if self.two_colours_each {
            seating = seating.with_two_colours_each();
        }
        let here = self.players.iter().filter(|player| player.controller == Controller::Person);
        let viewer = Viewer { seats: here.map(|player| player.seat).collect(), side: self.owner };
        viewer.holds(self.owner).then_some((seating, viewer))
    }
}

/// Version 1 had the friends' seats, one level for all the campers, and how the game began.
fn migrate_from_version_1(old: &Value) -> Result<Value, Damage> {
    #[derive(Deserialize)]
    struct Version1 {
        game: Record,
        level: Option<Camper>,
        #[serde(default)]
        friends: Vec<Seat>,
    }
    let Version1 { game, level, friends } = read_fields(old, &["game"])?;
    let camper = Holder::Camper(level.unwrap_or(Level::default().into()));
    let is_person = |seat| seat == Seat::default() || friends.contains(&seat);
    let seating = Seating::new(game.start.players(), |seat| if is_person(seat) { Holder::Person } else { camper });
    let viewer = Viewer::of_everybody(&seating);

    let is_crossing = game.rules.hops == Hops::Classic && Variant::of(&game).is_classic();
    let mode = match seating.size() {
        _ if old["source"] == "given" => JsonMode::Practice { from: 0 },
        Players::Solo if is_crossing => JsonMode::Solo,
        Players::Solo => JsonMode::Practice { from: 0 },
        _ if viewer.is_shared() => JsonMode::Friends,
        _ => JsonMode::Live,
    };
    let mut new = old.clone();
    new["mode"] = json!(mode);
    new["seating"] = json!(JsonSeating::of(&seating, &viewer, Seats::FromSettings));
    new["weakest"] = old["lowestLevel"].clone();
    Ok(new)
}
