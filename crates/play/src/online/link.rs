//! The fragments of links to a table, and of those that carry a device's seats.

use percent_encoding::percent_decode_str;
use tamarack_protocol::{Id, PassId, TableId};

use crate::notation::link::LinkFault;

const TABLE: &str = "table=";
const SEATS: &str = "seats=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineLink {
    Table(TableId),
    Seats(PassId),
}

impl OnlineLink {
    /// Without its `#`.
    pub fn fragment(self) -> String {
        match self {
            Self::Table(table) => format!("{TABLE}{table}"),
            Self::Seats(pass) => format!("{SEATS}{pass}"),
        }
    }

    /// Reads a link or its fragment, with any words around it. `None` if it is about something else.
    pub fn read(text: &str) -> Option<Result<Self, LinkFault>> {
        let mut bytes: Vec<u8> = percent_decode_str(text).collect();
        // Mail programs fold long lines.
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        bytes.make_ascii_lowercase();
        bytes.split(|&byte| byte == b'#').find_map(|part| match part.strip_prefix(TABLE.as_bytes()) {
            Some(rest) => Some(id_at_start(rest).map(TableId).map(Self::Table)),
            None => Some(id_at_start(part.strip_prefix(SEATS.as_bytes())?).map(PassId).map(Self::Seats)),
        })
    }
}

fn id_at_start(bytes: &[u8]) -> Result<Id, LinkFault> {
    let digits = bytes.get(..Id::LENGTH).ok_or(LinkFault::CutShort)?;
    str::from_utf8(digits).ok().and_then(Id::read).ok_or(LinkFault::Damaged)
}
