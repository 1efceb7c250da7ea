//! Keeping a socket alive: opening it, noticing that it only looks open, and trying again.

/// A short break is not worth a word.
const UNNOTICED_MS: u64 = 1500;
/// How long a socket may take to open and be welcomed.
const OPENING_MS: u64 = 8000;
/// How long a ping may take just after the page has woken, when the socket has most likely died.
const WAKING_MS: u64 = 1500;
const FIRST_RETRY_MS: u64 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// It takes the place of any socket before it, of which nothing more is heard.
    Open(String),
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketNews {
    Opened,
    Message(String),
    Closed,
}

/// How the player should think of the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Connecting,
    Connected,
    /// It is being tried again.
    Lost,
    /// The server speaks a later version.
    PageIsTooOld,
}

/// How much the connection matters just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    None,
    /// There are games that could change.
    Background,
    /// The player is waiting for it.
    Urgent,
}

impl Need {
    /// After this much silence comes a ping.
    fn quiet_ms(self) -> u64 {
        if self == Self::Urgent { 3000 } else { 25_000 }
    }

    fn ping_patience_ms(self) -> u64 {
        if self == Self::Urgent { 4000 } else { 10_000 }
    }

    fn longest_retry_ms(self) -> u64 {
        if self == Self::Urgent { 2000 } else { 60_000 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Closed,
    /// `jitter`, in hundredths, shortens the wait, so that a crowd does not come back at one moment.
    Retrying {
        since: u64,
        jitter: u64,
    },
    Opening {
        since: u64,
    },
    Open {
        heard_at: u64,
        ping_due_by: Option<u64>,
    },
    Outdated,
}

/// What the connection's time asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Open,
    Ping,
    Close,
}

pub struct Connection {
    state: State,
    failures: u32,
    /// Since when it has been needed and not been there.
    missed_since: Option<u64>,
}

impl Connection {
    pub fn new() -> Self {
        Self { state: State::Closed, failures: 0, missed_since: None }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open { .. })
    }

    pub fn reach(&self, now: u64) -> Reach {
        match self.state {
            State::Open { .. } => Reach::Connected,
            State::Outdated => Reach::PageIsTooOld,
            _ if self.missed_since.is_some_and(|since| now.abs_diff(since) >= UNNOTICED_MS) => Reach::Lost,
            _ => Reach::Connecting,
        }
    }

    pub fn welcome(&mut self, now: u64) {
        *self = Self { state: State::Open { heard_at: now, ping_due_by: None }, ..Self::new() };
    }

    /// Only an answer to a ping counts once one is out, since it is the ping that finds what was missed.
    pub fn hear(&mut self, now: u64, is_pong: bool) {
        if let State::Open { heard_at, ping_due_by } = &mut self.state {
            *heard_at = now;
            *ping_due_by = ping_due_by.filter(|_| !is_pong);
        }
    }

    pub fn lose(&mut self, now: u64, chance: u64) {
        if self.state != State::Outdated {
            self.state = State::Retrying { since: now, jitter: chance % 50 };
            self.failures += 1;
        }
    }

    pub fn give_up(&mut self) {
        self.state = State::Outdated;
    }

    /// Starts afresh at the next `advance`.
    pub fn restart(&mut self) {
        *self = Self::new();
    }

    /// The page has become visible, or the network has changed. Returns whether to ping.
    pub fn wake(&mut self, now: u64) -> bool {
        match &mut self.state {
            State::Open { ping_due_by, .. } => *ping_due_by = Some(now + WAKING_MS),
            State::Retrying { .. } => self.state = State::Closed,
            _ => {}
        }
        self.is_open()
    }

    /// When the state runs out.
    fn deadline(&self, need: Need) -> Option<u64> {
        match self.state {
            State::Closed | State::Outdated => None,
            State::Retrying { since, jitter } => {
                let wait = (FIRST_RETRY_MS << self.failures.min(16)).min(need.longest_retry_ms());
                Some(since + wait * (100 - jitter) / 100)
            }
            State::Opening { since } => Some(since + OPENING_MS),
            State::Open { heard_at, ping_due_by } => Some(ping_due_by.unwrap_or(heard_at + need.quiet_ms())),
        }
    }

    pub fn wake_at(&self, need: Need, now: u64) -> Option<u64> {
        let noticed_at = self.missed_since.map(|since| since + UNNOTICED_MS).filter(|&at| at > now);
        self.deadline(need).into_iter().chain(noticed_at).min()
    }

    pub fn advance(&mut self, need: Need, now: u64) -> Option<Due> {
        if self.state == State::Outdated {
            return None;
        }
        if need == Need::None {
            let has_socket = matches!(self.state, State::Opening { .. } | State::Open { .. });
            self.restart();
            return has_socket.then_some(Due::Close);
        }
        if !self.is_open() {
            self.missed_since.get_or_insert(now);
        }
        // No wait is longer than the longest retry, unless the device's clock has been set back.
        let is_waiting = |deadline: u64| (now + 1..=now + Need::Background.longest_retry_ms()).contains(&deadline);
        if self.deadline(need).is_some_and(is_waiting) {
            return None;
        }
        if let State::Open { ping_due_by: ping_due_by @ None, .. } = &mut self.state {
            *ping_due_by = Some(now + need.ping_patience_ms());
            return Some(Due::Ping);
        }
        self.missed_since.get_or_insert(now);
        self.state = State::Opening { since: now };
        Some(Due::Open)
    }
}
