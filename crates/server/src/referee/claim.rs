//! What only the server knows of a chair: above all, which devices may act for it.

use serde::{Deserialize, Serialize};

use super::notices::Subscriber;
use crate::identity::{Device, Process};

/// Beyond this many that passes have brought together, the oldest loses the seat.
const MOST_DEVICES: usize = 8;
const MOST_REJOININGS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Claim {
    /// The device that took the seat, and those that it has passed it to.
    devices: Vec<Device>,
    /// The same for each time that the seat was reopened. Anybody may have come then, so these give way to earlier ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    provisional: Vec<Vec<Device>>,
    /// The processes on which one of them has the table in view.
    pub present_on: Vec<Process>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subscribers: Vec<Subscriber>,
    /// The last step of whose turn they know, by a notice or by having looked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub told_of_step: Option<u32>,
}

impl Claim {
    pub fn of(device: Device) -> Self {
        Self { devices: vec![device], ..Self::default() }
    }

    /// For a second seat at the same devices.
    pub fn with_same_devices(&self) -> Self {
        Self { devices: self.devices.clone(), provisional: self.provisional.clone(), ..Self::default() }
    }

    /// The earliest first.
    fn groups(&self) -> impl Iterator<Item = &Vec<Device>> {
        std::iter::once(&self.devices).chain(&self.provisional)
    }

    fn groups_mut(&mut self) -> impl Iterator<Item = &mut Vec<Device>> {
        std::iter::once(&mut self.devices).chain(&mut self.provisional)
    }

    pub fn devices(&self) -> impl Iterator<Item = Device> {
        self.groups().flatten().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.devices.is_empty()
    }

    pub fn has(&self, device: Device) -> bool {
        self.groups().any(|group| group.contains(&device))
    }

    pub fn is_provisional(&self, device: Device) -> bool {
        self.provisional.iter().any(|group| group.contains(&device))
    }

    pub fn can_be_rejoined(&self) -> bool {
        self.provisional.len() < MOST_REJOININGS
    }

    pub fn rejoin(&mut self, device: Device) {
        self.provisional.push(vec![device]);
        self.tidy();
    }

    /// `new` gets the standing that `old` has.
    pub fn share(&mut self, old: Device, new: Device) {
        let Some(group) = self.groups_mut().find(|group| group.contains(&old)) else { return };
        group.push(new);
        if group.len() > MOST_DEVICES {
            group.remove(0);
        }
        self.tidy();
    }

    pub fn remove(&mut self, device: Device) {
        for group in self.groups_mut() {
            group.retain(|&other| other != device);
        }
        self.tidy();
    }

    /// A device that looks at the table was not lost, so all who rejoined after it are dropped.
    pub fn drop_those_after(&mut self, is_looking: impl Fn(Device) -> bool) {
        let earliest = self.groups().position(|group| group.iter().any(|&device| is_looking(device)));
        if let Some(earliest) = earliest.filter(|&earliest| earliest < self.provisional.len()) {
            self.provisional.truncate(earliest);
            self.tidy();
        }
    }

    /// Those with nobody before them have the seat outright, and those without it get no notices.
    fn tidy(&mut self) {
        self.provisional.retain(|group| !group.is_empty());
        if self.devices.is_empty() && !self.provisional.is_empty() {
            self.devices = self.provisional.remove(0);
        }
        let devices: Vec<Device> = self.devices().collect();
        self.subscribers.retain(|subscriber| devices.contains(&subscriber.device));
    }
}
