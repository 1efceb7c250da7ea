//! What follows from who is looking: who is away, whether there is a code, and how long the table is kept.

use serde::{Deserialize, Serialize};
use tamarack_protocol::{Cause, Code, Introduction, KEPT_DAYS};

use super::claim::Claim;
use super::sitting::Sitting;
use crate::identity::{Device, Process, Processes};
use crate::time::{DAY_MS, Now};

const CODE_MS: u64 = 60 * 60 * 1000;

/// Who watches a table through one process.
pub struct Audience<'a> {
    pub process: Process,
    pub processes: &'a Processes,
    /// Each device, and whether it has the table in view.
    pub watchers: &'a [(Device, bool)],
}

impl Audience<'_> {
    fn is_looking(&self, claim: &Claim) -> bool {
        self.watchers.iter().any(|(device, is_looking)| *is_looking && claim.has(*device))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct DrawnCode {
    code: Code,
    at: Now,
}

impl DrawnCode {
    fn is_fresh(&self, now: Now) -> bool {
        now.wall < self.at.wall + CODE_MS && now.play < self.at.play + CODE_MS
    }
}

impl Sitting {
    /// Whether it says rightly who is looking through the audience's process.
    pub fn agrees_with(&self, audience: &Audience) -> bool {
        self.claims.iter().all(|claim| audience.is_looking(claim) == claim.present_on.contains(&audience.process))
    }

    pub fn attend(&mut self, audience: &Audience, now: Now) -> Result<(), Cause> {
        for (chair, claim) in self.table.chairs.iter_mut().zip(&mut self.claims) {
            let Some(person) = &mut chair.person else { continue };
            claim.drop_those_after(|device| audience.watchers.contains(&(device, true)));
            claim.present_on.retain(|&other| other != audience.process && !audience.processes.has_ended(other));
            if audience.is_looking(claim) {
                claim.present_on.push(audience.process);
                claim.present_on.sort_unstable();
            }
            if claim.present_on.is_empty() {
                person.away_since.get_or_insert(now.play);
            } else {
                person.away_since = None;
                person.is_reopened = false;
                person.misses_rematch = false;
            }
        }
        // Noting every visit would cost a write for each.
        if now.play >= self.visited_at + DAY_MS && audience.watchers.iter().any(|&(device, _)| self.has_seat(device)) {
            self.visited_at = now.play;
        }
        // Whoever held it up may just have gone.
        self.rematch_if_agreed(now)?;
        self.renew_code(now);
        Ok(())
    }

    /// A code is drawn only for somebody who is there to read it out.
    fn renew_code(&mut self, now: Now) {
        let has_free_place = self.table.free_place().is_some();
        self.drawn_code.take_if(|drawn| !drawn.is_fresh(now));
        if self.drawn_code.is_none() && has_free_place && self.people().any(|(_, person)| person.away_since.is_none()) {
            self.drawn_code = Some(DrawnCode { code: Code::draw(|signs| rand::random_range(0..signs)), at: now });
        }
        self.table.code = self.code().filter(|_| has_free_place).cloned();
    }

    /// The table is found by it for the whole hour, since whoever took the last seat may have to ask again.
    pub fn code(&self) -> Option<&Code> {
        self.drawn_code.as_ref().map(|drawn| &drawn.code)
    }

    pub fn join_by_code(&mut self, device: Device, code: &Code, who: &Introduction, now: Now) -> Result<(), Cause> {
        self.drawn_code.as_ref().filter(|drawn| drawn.code == *code && drawn.is_fresh(now)).ok_or(Cause::NoSuchCode)?;
        self.join(device, who, now).or(Err(Cause::NoSuchCode))
    }

    pub(super) fn code_deadline(&self) -> Option<u64> {
        self.drawn_code.as_ref().map(|drawn| drawn.at.play + CODE_MS)
    }

    pub(super) fn kept_until(&self) -> u64 {
        let is_deserted = self.claims.iter().all(Claim::is_empty);
        if is_deserted { 0 } else { self.visited_at + (KEPT_DAYS + 1) * DAY_MS }
    }

    pub fn has_expired(&self, now: Now) -> bool {
        now.play >= self.kept_until()
    }
}
