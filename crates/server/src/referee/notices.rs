//! Who is told that it is their turn.

use serde::{Deserialize, Serialize};
use tamarack_protocol::{Cause, Clock, Subscription};

use super::sitting::{Actor, Sitting};
use crate::identity::Device;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subscriber {
    pub device: Device,
    pub subscription: Subscription,
    /// The origin of their page. Push services want to know whom to contact about a message.
    pub origin: Option<String>,
}

impl Sitting {
    pub(super) fn subscribe(&mut self, actor: Actor, subscription: Option<&Subscription>) -> Result<(), Cause> {
        if subscription.is_some() && self.table.rules.clock.is_some_and(Clock::is_quick) {
            return Err(Cause::NotNow);
        }
        let device = actor.device;
        for place in self.places_of(device) {
            let subscribers = &mut self.claims[place].subscribers;
            subscribers.retain(|subscriber| subscriber.device != device);
            if let Some(subscription) = subscription.cloned() {
                subscribers.push(Subscriber { device, subscription, origin: actor.origin.map(str::to_owned) });
            }
        }
        Ok(())
    }

    /// Those to tell of the turn, once it is stored. Nobody is given twice for one turn, or after they have seen it.
    pub fn take_notices(&mut self) -> Vec<Subscriber> {
        let Some(place) = self.table.turn.and_then(|seat| self.table.place_of(seat)) else { return Vec::new() };
        let Some(person) = self.table.chairs[place].playing_person() else { return Vec::new() };
        let claim = &mut self.claims[place];
        if claim.subscribers.is_empty() || claim.told_of_step == Some(self.table.step) {
            return Vec::new();
        }
        claim.told_of_step = Some(self.table.step);
        if person.away_since.is_some() { claim.subscribers.clone() } else { Vec::new() }
    }

    pub fn drop_subscription(&mut self, endpoint: &str) {
        for claim in &mut self.claims {
            claim.subscribers.retain(|subscriber| subscriber.subscription.endpoint != endpoint);
        }
    }
}
