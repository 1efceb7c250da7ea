//! Who is told that it is their turn.

use serde::{Deserialize, Serialize};
use tamarack_protocol::{Cause, Clock, Subscription};
use url::Url;

use super::sitting::{Actor, Sitting};
use crate::identity::Device;

const LONGEST_ORIGIN: usize = 255;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subscriber {
    pub device: Device,
    pub subscription: Subscription,
    /// The origin of their page. Push services want to know whom to contact about a message.
    pub origin: Option<String>,
}

/// A bot can put anything into the header.
fn is_web_origin(text: &str) -> bool {
    let is_bare = |url: Url| matches!(url.scheme(), "http" | "https") && url.origin().ascii_serialization() == text;
    text.len() <= LONGEST_ORIGIN && Url::parse(text).is_ok_and(is_bare)
}

impl Sitting {
    pub(super) fn subscribe(&mut self, actor: Actor, subscription: Option<&Subscription>) -> Result<(), Cause> {
        if subscription.is_some() && self.table.rules.clock.is_some_and(Clock::is_quick) {
            return Err(Cause::NotNow);
        }
        let device = actor.device;
        let origin = actor.origin.filter(|origin| is_web_origin(origin));
        for place in self.places_of(device) {
            let subscribers = &mut self.claims[place].subscribers;
            subscribers.retain(|subscriber| subscriber.device != device);
            if let Some(subscription) = subscription.cloned() {
                subscribers.push(Subscriber { device, subscription, origin: origin.map(str::to_owned) });
            }
        }
        Ok(())
    }

    /// The place of the person on turn, if they want a notice and may not know of the turn.
    fn place_to_tell(&self) -> Option<usize> {
        let place = self.table.place_of(self.table.turn?)?;
        let claim = &self.claims[place];
        let is_untold = !claim.subscribers.is_empty() && claim.told_of_step != Some(self.table.step);
        (is_untold && self.table.chairs[place].playing_person().is_some()).then_some(place)
    }

    /// The device no longer has the table in view. It has seen the turn only if it was heard from since that began,
    /// because a dead connection looks open for a while.
    pub fn note_end_of_look(&mut self, device: Device, heard_at: u64) {
        if let Some(place) = self.place_to_tell()
            && self.holds(device, place)
            && heard_at >= self.turn_began_at
        {
            self.claims[place].told_of_step = Some(self.table.step);
        }
    }

    /// Those to tell of the turn, once it is stored. Nobody is given twice for one turn, or after they have seen it.
    pub fn take_notices(&mut self) -> Vec<Subscriber> {
        let Some(place) = self.place_to_tell() else { return Vec::new() };
        if self.person(place).away_since.is_none() {
            return Vec::new();
        }
        self.claims[place].told_of_step = Some(self.table.step);
        self.claims[place].subscribers.clone()
    }

    pub fn drop_subscription(&mut self, endpoint: &str) {
        for claim in &mut self.claims {
            claim.subscribers.retain(|subscriber| subscriber.subscription.endpoint != endpoint);
        }
    }
}
