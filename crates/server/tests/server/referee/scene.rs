//! A table, the time, and who is looking. It changes the table in the same order as a camp does.

use tamarack_engine::Seat;
use tamarack_protocol::{Act, Cause, Chair, GameResult, HouseRules, Person, Table};
use tamarack_server::identity::Processes;
use tamarack_server::referee::{Actor, Audience, Sitting};
use tamarack_server::time::Now;

use crate::support::rules::seat;
use crate::support::{bot, device, named};

/// Ann makes the table. Zoe stays out of it, unless a test brings her in.
pub const PEOPLE: [&str; 7] = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Zoe"];
const START: Now = Now { play: 1000, wall: 1_800_000_000_000 };

#[derive(Clone)]
pub struct Scene {
    pub sitting: Sitting,
    pub now: Now,
    pub away: Vec<&'static str>,
}

impl Scene {
    pub fn invitation(rules: HouseRules) -> Self {
        let ann = device("Ann");
        Self::of(Sitting::invitation(ann.table_for(""), rules, ann, &named("Ann"), START).unwrap())
    }

    /// So many people have joined, Ann included.
    pub fn seated(rules: HouseRules, people: usize) -> Self {
        let mut scene = Self::invitation(rules);
        for person in &PEOPLE[1..people] {
            scene.join(person).unwrap();
        }
        scene
    }

    pub fn started(rules: HouseRules, people: usize) -> Self {
        let mut scene = Self::seated(rules, people);
        scene.act("Ann", Act::Start).unwrap();
        scene
    }

    pub fn strangers() -> Self {
        Self::of(Sitting::between_strangers(device("Ann").table_for(""), [device("Ann"), device("Ben")], START))
    }

    fn of(sitting: Sitting) -> Self {
        let mut scene = Self { sitting, now: START, away: Vec::new() };
        scene.wait(0);
        scene
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut Sitting, Now) -> Result<(), Cause>) -> Result<(), Cause> {
        let mut after = self.sitting.clone();
        after.keep_time(self.now);
        edit(&mut after, self.now)?;
        let watchers = PEOPLE.map(|person| (device(person), !self.away.contains(&person)));
        after.attend(&Audience { process: 1, processes: &Processes::default(), watchers: &watchers }, self.now)?;
        self.sitting = after;
        Ok(())
    }

    pub fn act(&mut self, person: &str, act: Act) -> Result<(), Cause> {
        self.change(|sitting, now| sitting.act(Actor { device: device(person), origin: None }, &act, now))
    }

    pub fn join(&mut self, person: &str) -> Result<(), Cause> {
        self.act(person, Act::Join { who: named(person) })
    }

    pub fn wait(&mut self, ms: u64) {
        self.now = Now { play: self.now.play + ms, wall: self.now.wall + ms };
        self.change(|_, _| Ok(())).unwrap();
    }

    pub fn goes_away(&mut self, person: &'static str) {
        self.away.push(person);
        self.wait(0);
    }

    pub fn comes_back(&mut self, person: &str) {
        self.away.retain(|&other| other != person);
        self.wait(0);
    }

    /// So many moves of people and campers, or fewer if the game ends.
    pub fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            let Some(seat) = self.table().turn else { return };
            if let Some(turn) = self.sitting.campers_turn() {
                let played = bot::choose(&turn.board, turn.step);
                self.change(|sitting, now| sitting.make_campers_move(turn.step, played, now)).unwrap();
            } else {
                let mover = PEOPLE.into_iter().find(|person| self.seats_of(person).contains(&seat));
                self.act(mover.expect("somebody can move"), bot::next_move(self.table())).unwrap();
            }
        }
    }

    pub fn play_out(&mut self) {
        self.play(usize::MAX);
    }

    pub fn table(&self) -> &Table {
        &self.sitting.table
    }

    pub fn step(&self) -> u32 {
        self.table().step
    }

    pub fn result(&self) -> &GameResult {
        self.table().result.as_ref().expect("the game is over")
    }

    pub fn chair(&self, number: usize) -> &Chair {
        self.table().chair(seat(number)).unwrap()
    }

    pub fn person(&self, number: usize) -> &Person {
        self.chair(number).person.as_ref().unwrap()
    }

    pub fn time_left(&self, number: usize) -> u64 {
        self.table().time_left(self.chair(number), self.now.play).unwrap()
    }

    pub fn seats_of(&self, person: &str) -> Vec<Seat> {
        self.sitting.seen_by(device(person), self.now).yours
    }
}
