//! How much anybody may ask. `docs/server.md` lists these figures for hosts.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tamarack_protocol::Cause;

/// How many tables one connection may watch.
pub const MOST_WATCHED: usize = 200;
/// How many connections without a seat may watch one table, on each process.
pub const MOST_SPECTATORS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: usize,
    pub connections_per_address: usize,
    /// For each connection.
    pub messages: Quota,
    /// These two are for each address. A try is a code or a pass.
    pub new_tables: Quota,
    pub tries: Quota,
    /// How many moves may wait for each of the campers' threads, before no new camper is seated.
    pub waiting_campers: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 20_000,
            connections_per_address: 400,
            messages: quota(300, Duration::from_millis(100)),
            new_tables: quota(300, Duration::from_secs(10)),
            tries: quota(150, Duration::from_secs(10)),
            waiting_campers: 64,
        }
    }
}

/// For a connection until it has become a socket.
#[derive(Clone, Copy, Debug)]
pub struct HttpLimits {
    /// Further ones wait in the system's queue.
    pub connections: usize,
    /// After this long it takes no new request. After twice as long it is closed, even in the middle of an answer.
    pub lifetime: Duration,
}

impl Default for HttpLimits {
    fn default() -> Self {
        Self { connections: 4096, lifetime: Duration::from_secs(60) }
    }
}

/// So many at once, and then one more after each `period`.
pub fn quota(at_once: u32, period: Duration) -> Quota {
    let at_once = NonZeroU32::new(at_once).expect("a quota allows something");
    Quota::with_period(period).expect("a period takes time").allow_burst(at_once)
}

/// Whom a limit applies to: an IPv4 address, or an IPv6 network of the size that one home gets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// How many there are of each key. It keeps no key whose count is zero.
pub struct Tally<Key>(HashMap<Key, usize>);

impl<Key> Default for Tally<Key> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Key: Eq + Hash> Tally<Key> {
    pub fn count_of(&self, key: &Key) -> usize {
        self.0.get(key).copied().unwrap_or(0)
    }

    pub fn number_of_keys(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, key: Key) {
        *self.0.entry(key).or_default() += 1;
    }

    pub fn remove(&mut self, key: &Key) {
        let Some(count) = self.0.get_mut(key) else { return };
        *count -= 1;
        if *count == 0 {
            self.0.remove(key);
        }
    }
}

/// Counts what has been asked.
pub struct Limiter {
    pub limits: Limits,
    connections: Mutex<Connections>,
    new_tables: DefaultKeyedRateLimiter<Address>,
    tries: DefaultKeyedRateLimiter<Address>,
}

#[derive(Default)]
struct Connections {
    all: usize,
    by_address: Tally<Address>,
}

impl Limiter {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            connections: Mutex::default(),
            new_tables: RateLimiter::keyed(limits.new_tables),
            tries: RateLimiter::keyed(limits.tries),
        }
    }

    pub fn for_messages(&self) -> DefaultDirectRateLimiter {
        RateLimiter::direct(self.limits.messages)
    }

    pub fn connect(&self, address: Address) -> Result<(), Cause> {
        let mut connections = self.connections.lock();
        let from_address = connections.by_address.count_of(&address);
        if connections.all >= self.limits.connections || from_address >= self.limits.connections_per_address {
            return Err(Cause::Crowded);
        }
        connections.all += 1;
        connections.by_address.add(address);
        Ok(())
    }

    pub fn disconnect(&self, address: Address) {
        let mut connections = self.connections.lock();
        connections.all -= 1;
        connections.by_address.remove(&address);
    }

    pub fn make_table(&self, address: Address) -> Result<(), Cause> {
        self.new_tables.check_key(&address).or(Err(Cause::TooManyTries))
    }

    pub fn try_secret(&self, address: Address) -> Result<(), Cause> {
        self.tries.check_key(&address).or(Err(Cause::TooManyTries))
    }

    /// Forgets the addresses that have their whole quota again.
    pub fn tidy(&self) {
        for limiter in [&self.new_tables, &self.tries] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
