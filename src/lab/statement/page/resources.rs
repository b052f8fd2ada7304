//! The time and the memory that a page allows each language.

/// How pages call each of our languages, in lower case. `javascript` is first made `node`, as it
/// starts like `java`.
const NAMES: [(&str, &[&str]); 6] = [
    ("python", &["python", "파이썬"]),
    ("javascript", &["node"]),
    ("java", &["java", "자바"]),
    ("cpp", &["c++"]),
    ("rust", &["rust"]),
    ("c", &["c의", "c ", "c/", "c\t"]),
];
/// How a line starts that gives or heads them, in lower case and without blanks.
const LABELS: [&str; 7] =
    ["시간제한", "시간:", "언어별시간", "timelimit", "메모리제한", "메모리:", "memorylimit"];

#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    /// Of CPU.
    Seconds,
    Megabytes,
}

impl Resource {
    /// The first amount in a text in lower case, as in `0.5 초`, `1000ms` or `80 mib`.
    fn amount(self, text: &str) -> Option<f64> {
        let (units, plausible): (&[_], _) = match self {
            Self::Seconds => (&[("초", 1.0), ("ms", 0.001), ("sec", 1.0)], 0.01..1000.0),
            Self::Megabytes => (&[("mb", 1.0), ("mib", 1.0), ("gb", 1024.0)], 1.0..1e5),
        };
        units.iter().find_map(|(unit, scale)| {
            let before = text.split_once(unit)?.0.trim_end().replace(',', "");
            let number = before.rsplit(|c: char| !c.is_ascii_digit() && c != '.').next()?;
            Some(number.parse::<f64>().ok()? * scale).filter(|amount| plausible.contains(amount))
        })
    }

    fn word_for_no_extra(self) -> &'static str {
        match self {
            Self::Seconds => "추가 시간 없음",
            Self::Megabytes => "추가 메모리 없음",
        }
    }

    /// Where a page has one amount for all, some languages get more, as they did on Baekjoon.
    fn with_extra(self, base: f64, language: &str) -> f64 {
        match (self, language) {
            (Self::Seconds, "python" | "javascript") => 3.0 * base + 2.0,
            (Self::Seconds, "java") => 2.0 * base + 1.0,
            (Self::Megabytes, "python" | "javascript") => 2.0 * base + 32.0,
            (Self::Megabytes, "java") => 2.0 * base + 16.0,
            _ => base,
        }
    }
}

/// How much of one resource each of our languages gets, as far as the page says.
#[derive(Clone, Default)]
pub struct Budget(Vec<(&'static str, f64)>);

impl Budget {
    /// `lines` are the page's, in lower case and without the empty ones.
    pub fn read(resource: Resource, lines: &[String]) -> Self {
        let (mut named, mut general) = (Vec::new(), Vec::new());
        for part in rows(lines).into_iter().flat_map(|row| row.split(" / ")) {
            let Some(amount) = resource.amount(part) else { continue };
            let languages = languages_in(part);
            // A row that starts with another word is that of a language which we do not know.
            let is_a_number = without_bullet(part).starts_with(|c: char| c.is_ascii_digit());
            if languages.is_empty() && (is_a_number || is_about_them(part)) {
                let has_extra = !part.contains(resource.word_for_no_extra());
                general.extend(NAMES.map(|(language, _)| match has_extra {
                    true => (language, resource.with_extra(amount, language)),
                    false => (language, amount),
                }));
            }
            named.extend(languages.into_iter().map(|language| (language, amount)));
        }
        Self([named, general].concat())
    }

    pub fn of(&self, language: &str) -> Option<f64> {
        self.0.iter().find(|(name, _)| *name == language).map(|row| row.1)
    }

    /// As in `2 s in cpp, 5 s in java, 8 s in python`.
    pub fn in_words(&self, unit: &str) -> Option<String> {
        let amounts =
            ["cpp", "java", "python"].map(|language| Some((language, self.of(language)?)));
        let told = |(language, amount): (&str, f64)| {
            format!("{} {unit} in {language}", (amount * 100.0).round() / 100.0)
        };
        let told = Vec::from_iter(amounts.into_iter().flatten().map(told));
        (!told.is_empty()).then(|| told.join(", "))
    }
}

/// The lines that have the amounts. Baekjoon's lie below their heading, and Softeer has a row for
/// each language.
fn rows(lines: &[String]) -> Vec<&String> {
    let has_amount = |line: &&String| {
        [Resource::Seconds, Resource::Megabytes].iter().any(|own| own.amount(line).is_some())
    };
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_about_them(line)) {
        if has_amount(&line) {
            rows.push(line);
        } else {
            let below = lines[index + 1..].iter().skip_while(|row| row.starts_with("언어"));
            rows.extend(below.take_while(has_amount));
        }
    }
    rows
}

fn languages_in(text: &str) -> Vec<&'static str> {
    let text = text.replace("javascript", "node");
    let named = NAMES.iter().filter(|(_, names)| names.iter().any(|name| text.contains(name)));
    named.map(|(language, _)| *language).collect()
}

/// Whether the line is about a site's limit on time or on memory, and none on the inputs.
pub fn is_about_them(line: &str) -> bool {
    let bare = without_bullet(line).to_lowercase().replace(' ', "");
    // BaekjoonHub writes what one submission took as `메모리: 10 MB, 시간: 4 ms`.
    LABELS.iter().any(|label| bare.starts_with(label)) && !bare.contains(",시간:")
}

fn without_bullet(line: &str) -> &str {
    line.trim_start_matches(|c: char| !c.is_alphanumeric())
}
