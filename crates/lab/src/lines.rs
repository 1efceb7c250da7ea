//! One game in, one answer out, line by line.

use std::io::{self, Bytes, Read, StdinLock, Write};

use tamarack_engine::{Record, ReplayError, Rules};

use crate::Failure;

/// In bytes, without the line ending.
const LONGEST_LINE: usize = 1 << 20;

/// Answers every game on standard input at once, and stops at the first line that is none.
pub fn answer_each(rules: Rules, answer: impl Fn(&Record) -> Result<String, ReplayError>) -> Result<(), Failure> {
    let (mut input, mut output) = (Lines { bytes: io::stdin().lock().bytes(), after_cr: false }, io::stdout().lock());
    for number in 1_u64.. {
        let refuse = |cause: &dyn std::fmt::Display| Failure::Input(format!("line {number}: {cause}"));
        let Some(line) = input.next().map_err(|cause| refuse(&cause))? else { break };
        if line.chars().all(|c| c.is_whitespace() || c == '\u{feff}') {
            continue;
        }
        let record = Record::parse(&line, rules).map_err(|cause| refuse(&cause))?;
        writeln!(output, "{}", answer(&record).map_err(|cause| refuse(&cause))?)?;
        output.flush()?;
    }
    Ok(())
}

/// Lines that end in LF, CRLF or CR.
struct Lines {
    bytes: Bytes<StdinLock<'static>>,
    /// A CR ends its line at once, since waiting for an LF would hold up the answer. The LF is dropped when it comes.
    after_cr: bool,
}

impl Lines {
    /// The next line, if there is one. It gives up on an endless line without waiting for its end.
    fn next(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let byte = self.bytes.next().transpose()?;
            match (std::mem::replace(&mut self.after_cr, byte == Some(b'\r')), byte) {
                (true, Some(b'\n')) => {}
                (_, None) if line.is_empty() => return Ok(None),
                (_, None | Some(b'\n' | b'\r')) => break,
                _ if line.len() == LONGEST_LINE => return Err(io::Error::other("it is longer than 1 MB")),
                (_, Some(byte)) => line.push(byte),
            }
        }
        if line.starts_with(b"\xff\xfe") || line.starts_with(b"\xfe\xff") {
            return Err(io::Error::other("it is UTF-16 text: save it as UTF-8"));
        }
        String::from_utf8(line).map(Some).map_err(|_| io::Error::other("it is not UTF-8 text"))
    }
}
