//! One game in, one answer out, line by line.

use std::io::{self, BufRead, Read, Write};

use tamarack_engine::{Record, ReplayError, Rules};

use crate::Failure;

/// In bytes, without the line ending.
const LONGEST_LINE: usize = 1 << 20;

/// Answers every game on standard input at once, and stops at the first line that is none.
pub fn answer_each(rules: Rules, answer: impl Fn(&Record) -> Result<String, ReplayError>) -> Result<(), Failure> {
    let (mut input, mut output, mut bytes) = (io::stdin().lock(), io::stdout().lock(), Vec::new());
    for number in 1_u64.. {
        let refuse = |cause: &dyn std::fmt::Display| Failure::Input(format!("line {number}: {cause}"));
        let Some(line) = read_line(&mut input, &mut bytes).map_err(|cause| refuse(&cause))? else { break };
        if line.chars().all(|c| c.is_whitespace() || c == '\u{feff}') {
            continue;
        }
        let record = Record::parse(line, rules).map_err(|cause| refuse(&cause))?;
        writeln!(output, "{}", answer(&record).map_err(|cause| refuse(&cause))?)?;
        output.flush()?;
    }
    Ok(())
}

/// The next line, if there is one. It gives up on an endless line without waiting for its end.
fn read_line<'a>(input: &mut impl BufRead, bytes: &'a mut Vec<u8>) -> io::Result<Option<&'a str>> {
    bytes.clear();
    if input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > LONGEST_LINE {
        return Err(io::Error::other("it is longer than 1 MB"));
    }
    if line.starts_with(b"\xff\xfe") || line.starts_with(b"\xfe\xff") {
        return Err(io::Error::other("it is UTF-16 text: save it as UTF-8"));
    }
    str::from_utf8(line).map(Some).map_err(|_| io::Error::other("it is not UTF-8 text"))
}
