//! No damaged input panics or hangs a solver: it is answered, or refused in one line.

use crate::binaries::{cases, feed, solver, PROBLEMS};
use crate::sources::seeds;

const SPLINTERS: &str = "\n|\r| |\t|\0|-|0|1|9|26|27|65536|99999999|100000000|4294967296|\
    99999999999999999999999|A|z|@|.|*|<|>|><|\u{feff}|가|100 1 1 1\n|200 9 10A0001 0\n";

struct Xorshift(u64);

impl Xorshift {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}

fn damage(text: &mut Vec<u8>, random: &mut Xorshift) {
    let start = random.below(text.len() + 1);
    let end = text.len().min(start + [0, 1, 1, 1, 3, 20][random.below(6)]);
    let splinters: Vec<_> = SPLINTERS.split('|').collect();
    let patch = match random.below(8) {
        0 => Vec::new(),
        1 => vec![random.below(256) as u8],
        2 => text[start..end].repeat(2),
        3 => return text.truncate(start),
        _ => splinters[random.below(splinters.len())].into(),
    };
    text.splice(start..end, patch);
}

#[test]
fn damaged_input_is_answered_or_refused() {
    let mut random = Xorshift(25_964);
    let rounds = seeds(50, 400);
    for problem in PROBLEMS {
        let cases = cases(problem);
        let mut refusals = 0;
        for round in rounds.clone() {
            let mut input = cases[round % cases.len()].0.clone().into_bytes();
            (0..=random.below(3)).for_each(|_| damage(&mut input, &mut random));
            let flag = (problem == "parking" && random.below(2) == 0).then_some("--answer");
            let run = feed(solver(problem).args(flag), &input);
            let context = format!("{problem} on {}: {run:?}", input.escape_ascii());
            if run.status == Some(0) {
                continue;
            }
            refusals += 1;
            assert_eq!(run.status, Some(1), "{context}");
            let message = run.stderr.lines().last().unwrap();
            assert!(message.starts_with(&format!("{problem}: line ")), "{context}");
            assert!(!message.contains(char::is_control), "{context}");
            let alone = run.stdout.is_empty() && run.stderr.lines().count() == 1;
            assert!(alone || problem == "parking", "{context}");
        }
        assert!((1..*rounds.end()).contains(&refusals), "{problem} refused {refusals}");
    }
}
