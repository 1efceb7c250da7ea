//! When a search stops.

/// How long a search may go on. It always looks at least one move ahead.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Limit<'a> {
    /// This many moves ahead. Among three or more only the player's own count, and each one doubles the lines tried.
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
    max_depth: u32,
    max_nodes: u64,
    nodes: u64,
    next_test: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limit: Limit<'a>) -> Self {
        let max_depth = if let Limit::Depth(depth) = limit { depth.clamp(1, MAX_DEPTH) } else { MAX_DEPTH };
        let max_nodes = if let Limit::Nodes(nodes) = limit { nodes } else { u64::MAX };
        Self { limit, max_depth, max_nodes, nodes: 0, next_test: 0 }
    }

    /// The same, but ending at `depth` or after `nodes` if the limit has not been reached by then.
    pub(crate) fn at_most(self, depth: u32, nodes: u64) -> Self {
        Self { max_depth: self.max_depth.min(depth), max_nodes: self.max_nodes.min(nodes), ..self }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn max_depth(&self) -> u32 {
        self.max_depth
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
            _ if self.nodes >= self.max_nodes => return Err(Stopped),
            Limit::Until(is_over) if is_over() => return Err(Stopped),
            Limit::Until(_) => self.max_nodes.min(self.nodes + NODES_BETWEEN_TESTS),
            _ => self.max_nodes,
        };
        Ok(())
    }
}
