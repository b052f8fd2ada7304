//! A process's descendants, from the system's table of processes.

use std::fs;
use std::process::Command;

#[derive(Clone, Copy)]
pub struct Member {
    pub pid: i32,
    parent: i32,
    pub resident_bytes: u64,
}

impl Member {
    /// The longest that one of its threads has been ready to run with no processor free. Only
    /// Linux tells.
    pub fn seconds_waited(&self) -> f64 {
        let nanoseconds = |thread: fs::DirEntry| {
            let times = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            times.split(' ').nth(1)?.parse::<u64>().ok()
        };
        let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).into_iter().flatten();
        threads.flatten().filter_map(nanoseconds).max().unwrap_or(0) as f64 / 1e9
    }
}

pub fn descendants(pid: i32) -> Vec<Member> {
    let all = if cfg!(target_os = "linux") { from_proc() } else { from_ps() }.unwrap_or_default();
    let mut family = vec![Member { pid, parent: 0, resident_bytes: 0 }];
    let mut next = 0;
    while let Some(&Member { pid, .. }) = family.get(next) {
        family.extend(all.iter().filter(|other| other.parent == pid));
        next += 1;
    }
    family.split_off(1)
}

fn from_proc() -> Option<Vec<Member>> {
    let member = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let status = fs::read(entry.path().join("status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let field = |name| status.split_once(name)?.1.split_whitespace().next()?.parse().ok();
        let resident_bytes = field("\nVmRSS:").unwrap_or(0_u64) * 1024;
        Some(Member { pid, parent: field("\nPPid:")? as i32, resident_bytes })
    };
    Some(fs::read_dir("/proc").ok()?.flatten().filter_map(member).collect())
}

fn from_ps() -> Option<Vec<Member>> {
    let table = Command::new("ps").args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="]).output();
    let member = |line: &str| {
        let mut fields = line.split_whitespace().map(|field| field.parse::<u64>().ok());
        let pid = fields.next()??;
        let parent = fields.next()??;
        let kib = fields.next()??;
        Some(Member { pid: pid as i32, parent: parent as i32, resident_bytes: kib * 1024 })
    };
    Some(String::from_utf8_lossy(&table.ok()?.stdout).lines().filter_map(member).collect())
}
