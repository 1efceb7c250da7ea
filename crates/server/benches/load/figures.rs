//! What a process has used, from Linux's `/proc`, and percentiles.

use std::fs;
use std::time::Duration;

use rustix::process::Pid;

/// Linux reports processor time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

fn read(process: Pid, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", process.as_raw_nonzero())).unwrap_or_default()
}

/// In the process and in the kernel, with all its threads and its running children.
pub fn processor_seconds(process: Pid) -> f64 {
    let ticks: u64 =
        read(process, "stat").split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
    ticks as f64 / TICKS_PER_SECOND + children(process).into_iter().map(processor_seconds).sum::<f64>()
}

fn children(parent: Pid) -> Vec<Pid> {
    let folders = fs::read_dir("/proc").expect("this is Linux").flatten();
    let processes = folders.filter_map(|folder| Pid::from_raw(folder.file_name().to_str()?.parse().ok()?));
    let parent = parent.as_raw_nonzero().to_string();
    processes.filter(|&process| read(process, "stat").split(' ').nth(3) == Some(&parent)).collect()
}

/// Its resident memory. The kernel's buffers for its sockets are not in it.
pub fn kilobytes(process: Pid) -> f64 {
    let status = read(process, "status");
    let figure = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok());
    figure.expect("the process is running")
}

pub fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}
