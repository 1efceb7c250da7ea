//! The `serde` feature. Players' saved games hold these forms, so they must stay readable.

use alloc::string::String;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::camper::Camper;
use crate::hole::Hole;
use crate::level::Level;
use crate::marbles::Marbles;
use crate::moves::Move;
use crate::record::Record;
use crate::rules::{HomeRule, Hops, Rules};
use crate::seat::{Players, Seat};

macro_rules! as_number {
    ($kind:ty, $write:expr, $read:expr, $expected:literal) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = usize::deserialize(deserializer)?;
                $read(number).ok_or_else(|| Error::invalid_value(Unexpected::Unsigned(number as u64), &$expected))
            }
        }
    };
}

as_number!(Seat, Seat::index, |index: usize| Seat::ALL.get(index).copied(), "a seat from 0 to 5");
as_number!(Players, Players::count, Players::from_count, "1, 2, 3, 4 or 6 players");
as_number!(Marbles, Marbles::count, Marbles::from_count, "6, 10 or 15 marbles");

macro_rules! as_notation {
    ($kind:ty, $read:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(&String::deserialize(deserializer)?).map_err(Error::custom)
            }
        }
    };
}

as_notation!(Hole, str::parse::<Hole>);
as_notation!(Move, str::parse::<Move>);
as_notation!(HomeRule, str::parse::<HomeRule>);
as_notation!(Hops, str::parse::<Hops>);
as_notation!(Record, |text: &str| Record::parse(text, Rules::default()));

impl Serialize for Camper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.level() {
            Some(level) => serializer.collect_str(&level),
            None => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Camper {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.parse::<Level>() {
            Ok(level) => Ok(level.into()),
            Err(_) => text.parse().map_err(Error::custom),
        }
    }
}
