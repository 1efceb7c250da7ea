//! The players' clocks.

use tamarack_engine::Seat;

use crate::context::Context;
use crate::online::Followed;
use crate::say;
use crate::words::Message;

/// So many seconds before the end, the clock turns red and ticks.
const LAST_SECONDS: u64 = 10;
const HOUR: u64 = 60 * 60;

#[derive(Clone, Debug, PartialEq)]
pub struct ClockFace {
    pub time: Message,
    pub is_running_out: bool,
}

fn ms_left(seat: Seat, table: &Followed, context: &Context) -> Option<u64> {
    let chair = table.table().chair(seat).filter(|chair| chair.camper.is_none())?;
    table.table().time_left(chair, context.online.time_at(table))
}

/// What is left of the clock that is running, if one is.
fn running(table: &Followed, context: &Context) -> Option<u64> {
    table.table().clock_runs_from?;
    ms_left(table.table().turn?, table, context)
}

impl ClockFace {
    pub(super) fn of(seat: Seat, table: &Followed, context: &Context) -> Option<Self> {
        let seconds = ms_left(seat, table, context)?.div_ceil(1000);
        let hours = seconds.div_ceil(HOUR);
        let time = if hours > 24 {
            say!("clock-days", days = hours / 24, hours = hours % 24)
        } else if hours > 1 {
            say!("clock-hours", hours = hours)
        } else {
            say!("verbatim", text = format!("{}:{:02}", seconds / 60, seconds % 60))
        };
        Some(Self { time, is_running_out: seconds <= LAST_SECONDS })
    }
}

/// Which of their last seconds the player is in.
pub(super) fn own_last_second(table: &Followed, context: &Context) -> Option<u64> {
    let seconds = running(table, context).filter(|_| table.is_own_turn())?.div_ceil(1000);
    (1..=LAST_SECONDS).contains(&seconds).then_some(seconds)
}

/// When a clock that shows seconds next changes. The connection's own beat is quick enough for the others.
pub(super) fn next_change(table: &Followed, context: &Context) -> Option<u64> {
    let left = running(table, context).filter(|&left| (1..=HOUR * 1000).contains(&left))?;
    let until_it_runs = table.table().clock_runs_from?.saturating_sub(context.online.time_at(table));
    Some(context.online.now() + until_it_runs + (left - 1) % 1000 + 1)
}
