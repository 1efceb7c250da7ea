//! When a search stops.

/// How long a search may go on. It always looks at least one move ahead.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Limit<'a> {
    /// This many moves ahead.
    Depth(u32),
    /// Until about this many positions have been evaluated.
    Nodes(u64),
    /// Until this test, which is asked several times a millisecond, returns true. It is how a caller supplies a clock.
    Until(&'a dyn Fn() -> bool),
}

/// No search goes deeper than this.
const MAX_DEPTH: u32 = 60;

const NODES_BETWEEN_TESTS: u64 = 1024;

/// The limit was reached, and the unfinished part of the search is worthless.
pub(crate) struct Stopped;

/// What a search has used of its limit.
pub(crate) struct Budget<'a> {
    limit: Limit<'a>,
    nodes: u64,
    next_test: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limit: Limit<'a>) -> Self {
        Self { limit, nodes: 0, next_test: 0 }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn max_depth(&self) -> u32 {
        match self.limit {
            Limit::Depth(depth) => depth.clamp(1, MAX_DEPTH),
            _ => MAX_DEPTH,
        }
    }

    /// Counts positions that were evaluated.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: usize) -> Result<(), Stopped> {
        self.nodes += nodes as u64;
        if self.nodes < self.next_test { Ok(()) } else { self.test() }
    }

    #[cold]
    fn test(&mut self) -> Result<(), Stopped> {
        self.next_test = match self.limit {
            Limit::Depth(_) => u64::MAX,
            Limit::Nodes(most) if self.nodes < most => most,
            Limit::Until(is_over) if !is_over() => self.nodes + NODES_BETWEEN_TESTS,
            _ => return Err(Stopped),
        };
        Ok(())
    }
}
