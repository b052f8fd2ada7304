//! The seconds of CPU that a page allows each language.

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
const NO_EXTRA_TIME: &str = "추가 시간 없음";

#[derive(Clone, Default)]
pub struct TimeLimit {
    /// For the languages that the page does not name.
    base: Option<f64>,
    has_extra_time: bool,
    by_language: Vec<(&'static str, f64)>,
}

impl TimeLimit {
    pub fn read(text: &str) -> Self {
        let mut limit = Self::default();
        let lines: Vec<_> = text.lines().collect();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_about_time(line)) {
            // Baekjoon's is the first cell below its heading, and Softeer's a row for each
            // language.
            let is_heading = seconds(line).is_none();
            let rows = if is_heading { &lines[index + 1..] } else { &lines[index..=index] };
            for row in rows
                .iter()
                .skip_while(|row| row.starts_with("언어"))
                .take_while(|row| seconds(row).is_some())
            {
                row.to_lowercase().split(" / ").for_each(|part| limit.add(part));
            }
        }
        limit
    }

    fn add(&mut self, part: &str) {
        let Some(seconds) = seconds(part) else { return };
        let named = languages_in(part);
        // A row that starts with a word is that of a language which we do not know.
        let is_general =
            named.is_empty() && (!part.starts_with(char::is_alphabetic) || part.contains("시간"));
        if is_general && self.base.is_none() {
            self.base = Some(seconds);
            self.has_extra_time = !part.contains(NO_EXTRA_TIME);
        }
        self.by_language.extend(named.into_iter().map(|language| (language, seconds)));
    }

    /// Where the page has one time for all, slower languages get more, as they did on Baekjoon.
    pub fn for_language(&self, language: &str) -> Option<f64> {
        let named = self.by_language.iter().find(|(name, _)| *name == language).map(|row| row.1);
        named.or(self.base.map(|base| match language {
            "python" | "javascript" if self.has_extra_time => 3.0 * base + 2.0,
            "java" if self.has_extra_time => 2.0 * base + 1.0,
            _ => base,
        }))
    }
}

fn languages_in(text: &str) -> Vec<&'static str> {
    let text = text.replace("javascript", "node");
    let named = NAMES.iter().filter(|(_, names)| names.iter().any(|name| text.contains(name)));
    named.map(|(language, _)| *language).collect()
}

/// Whether the line gives a site's limit on time or on memory, and none on the inputs.
pub fn is_about_resources(line: &str) -> bool {
    is_about_time(line) || line.trim_start_matches(['-', '*', ' ']).starts_with("메모리")
}

fn is_about_time(line: &str) -> bool {
    let bare = line.trim_start_matches(['-', '*', '#', ' ']).replace(' ', "");
    ["시간제한", "시간:", "언어별시간", "TimeLimit"].iter().any(|start| bare.starts_with(start))
}

/// The first time in the text, as in `0.5 초` or `1000ms`.
fn seconds(text: &str) -> Option<f64> {
    [("초", 1.0), ("ms", 0.001)].into_iter().find_map(|(unit, scale)| {
        let before = text.split_once(unit)?.0.trim_end();
        let number = before.rsplit(|c: char| !c.is_ascii_digit() && c != '.').next()?;
        number
            .parse::<f64>()
            .ok()
            .map(|number| number * scale)
            .filter(|seconds| (0.01..1000.0).contains(seconds))
    })
}

#[cfg(test)]
mod tests {
    use super::TimeLimit;

    #[test]
    fn each_site_gives_its_time_for_each_language() {
        for (page, seconds) in [
            ("시간 제한\t메모리 제한\n2 초\t128 MB\t7", [2.0, 5.0, 8.0].map(Some)),
            ("시간 제한\t메모리 제한\n0.5 초 (추가 시간 없음)\t128 MB", [0.5; 3].map(Some)),
            ("제한\n시간 제한: 1000ms\n메모리 제한: 80MB", [1.0, 3.0, 5.0].map(Some)),
            ("시간 : 9개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초 / Python의 경우 4초", [1.0, 2.0, 4.0].map(Some)),
            ("언어별 시간/메모리\n언어\t시간\t메모리\nJavaScript\t9초\t1MB\nJava\t2초\t1MB\nPython\t3초\t1MB", [None, Some(2.0), Some(3.0)]),
            ("달리는 데 3초가 걸린다.", [None; 3]),
        ] {
            let limit = TimeLimit::read(page);
            let read = ["cpp", "java", "python"].map(|language| limit.for_language(language));
            assert_eq!(read, seconds, "{page}");
        }
    }
}
