#![allow(unused_variables)]

struct Lot {}

impl Lot {
    fn init(zones: usize, slots: usize, limit: i32) -> Self {
        Self {}
    }

    /// The location, unless the lot is full.
    fn enter(&mut self, time: i32, plate: &str) -> Option<String> {
        None
    }

    fn pullout(&mut self, time: i32, plate: &str) -> i32 {
        -1
    }

    /// Whole plates.
    fn search(&mut self, time: i32, suffix: &str) -> Vec<String> {
        Vec::new()
    }
}

/// SWEA has no Rust, so this plays the part of its main.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines = input.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let mut lines = lines.filter(|words| !words.is_empty());
    let mut next = || lines.next().unwrap();
    let number = |word: &str| word.parse::<i32>().unwrap();
    let header = next();
    for case in 1..=number(header[0]) {
        let commands = number(next()[0]);
        let init = next();
        let mut lot = Lot::init(number(init[1]) as _, number(init[2]) as _, number(init[3]));
        let mut is_right = true;
        for _ in 1..commands {
            let words = next();
            let code = words[0];
            let time = number(words[1]);
            let text = words[2];
            let mut expected = words[3..].join(" ");
            let got = match code {
                "200" => lot.enter(time, text).map_or("0".into(), |name| format!("1 {name}")),
                "300" => lot.pullout(time, text).to_string(),
                _ => {
                    let plates = words[4..].iter().map(|prefix| format!("{prefix}{text}"));
                    expected = plates.collect::<Vec<_>>().join(" ");
                    lot.search(time, text).join(" ")
                }
            };
            if is_right && got != expected {
                eprintln!("case {case}: {code} {time} {text}: expected {expected:?}, got {got:?}");
                is_right = false;
            }
        }
        println!("#{case} {}", if is_right { header[1] } else { "0" });
    }
}
