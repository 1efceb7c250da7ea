//! What can be pressed in the set-up.

use strum::IntoStaticStr;
use tamarack_engine::Seat;

use crate::profile::settings::Setting;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Choose(Setting),
    ChangeSeat(Seat),
    MoreRules,
    Play,
    PlayByLink,
}
