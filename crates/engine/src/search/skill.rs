//! How each camper plays. After a change here, `tamarack-lab ladder` measures the ratings anew.

use super::habits::Habits;
use super::style::Style::{self, AllRound, Blocker, Builder, Huddler, Jumper, Runner};
use crate::camper::Camper;
use Thinking::Table;

/// How a camper weighs the moves that it notices.
#[derive(Clone, Copy)]
pub(crate) enum Thinking {
    /// Plans this many moves of its own by the table of distances, with no thought for the rivals.
    Table(u32),
    /// Searches as Hard does, to at most this `depth` and this many nodes. In a crowd the depth also limits
    /// the lines tried, and the nodes go by the seats, since a larger table has more to judge.
    Net { depth: u32, nodes: u64, nodes_per_seat: u64 },
}

#[derive(Clone, Copy)]
pub(crate) struct Skill {
    pub(crate) thinking: Thinking,
    pub(crate) habits: Habits,
}

/// A depth that the nodes never reach.
const ANY: u32 = u32::MAX;

/// Every camper but Hard, weakest first.
#[rustfmt::skip]
const SKILLS: [Skill; 11] = [
    //    thinking                 sight haste vagueness style  fondness
    skill(Table(1),                  45,    0,   80,    AllRound,   0),
    skill(Table(1),                  72,    0,   50,    Jumper,    50),
    skill(Table(1),                  80,    0,   40,    Huddler,  160),
    skill(Table(2),                  89,    0,   30,    Runner,    10),
    skill(net(3, 5000, 1000),        75,  102,  310,    AllRound,   0),
    skill(net(3, 5000, 1000),        83,   72,  240,    Builder,   45),
    skill(net(3, 5000, 1200),        99,    0,   80,    Jumper,    62),
    skill(net(6, 1500, 1800),        90,    0,   30,    Blocker,   70),
    skill(net(ANY, 2000, 3000),      92,    0,    0,    Builder,   22),
    skill(net(ANY, 11_000, 12_000),  96,    0,    0,    Huddler,   55),
    skill(net(ANY, 20_000, 30_000), 100,    0,    0,    Blocker,    5),
];

impl Skill {
    /// `None` for Hard, who has no habits and no limit of its own.
    pub(crate) fn of(camper: Camper) -> Option<Self> {
        SKILLS.get(usize::from(camper.number() - 1)).copied()
    }
}

/// The camper's way of playing.
pub fn style(camper: Camper) -> Style {
    Skill::of(camper).map_or(AllRound, |skill| skill.habits.style)
}

const fn skill(thinking: Thinking, sight: u32, haste: i32, vagueness: i32, style: Style, fondness: i32) -> Skill {
    Skill { thinking, habits: Habits { sight, haste, vagueness, style, fondness } }
}

const fn net(depth: u32, nodes: u64, nodes_per_seat: u64) -> Thinking {
    Thinking::Net { depth, nodes, nodes_per_seat }
}
