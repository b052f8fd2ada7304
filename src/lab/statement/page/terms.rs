//! What a page says of how a solution is judged. These are facts in its head and its output
//! section.

use super::headings::Section;
use super::markdown::without_emphasis;
use super::resources::{Budget, Resource};
use super::sections::Line;

const SPECIAL_JUDGE: [&str; 2] = ["스페셜 저지", "special judge"];
/// Without blanks. In a sentence about printing, they mean that any right answer will do.
const ANY: [&str; 3] = ["아무거나", "아무것이나", "아무순서"];

#[derive(Clone, Default)]
pub struct Terms {
    pub seconds: Budget,
    pub megabytes: Budget,
    pub tolerance: Option<f64>,
    /// Whether the site does not just compare the output, which a tolerance may explain.
    pub has_special_judge: bool,
    takes_any_answer: bool,
}

impl Terms {
    pub(super) fn read(sections: &[(Section, Vec<Line>)]) -> Self {
        let lines_of = |is_wanted: fn(Section) -> bool| {
            let lines = sections.iter().filter(|own| is_wanted(own.0)).flat_map(|own| &own.1);
            let lines = lines.map(|(_, line)| without_emphasis(line.trim()).to_lowercase());
            Vec::from_iter(lines.filter(|line| !line.is_empty()))
        };
        let all = lines_of(|_| true);
        let head = lines_of(|section| section == Section::Description);
        let output = lines_of(|section| section == Section::OutputFormat);
        let sentences = || output.iter().flat_map(|line| line.split("다."));
        Self {
            seconds: Budget::read(Resource::Seconds, &all),
            megabytes: Budget::read(Resource::Megabytes, &all),
            tolerance: sentences().filter(|sentence| sentence.contains("오차")).find_map(error),
            has_special_judge: head
                .iter()
                .any(|line| SPECIAL_JUDGE.iter().any(|mark| line.contains(mark))),
            takes_any_answer: sentences().any(|sentence| {
                sentence.contains("출력")
                    && ANY.iter().any(|any| sentence.replace(' ', "").contains(any))
            }),
        }
    }

    /// Whether a right output may differ from the stored one by more than a tolerance.
    pub fn allow_several_answers(&self) -> bool {
        self.takes_any_answer || (self.has_special_judge && self.tolerance.is_none())
    }

    /// A line for each term that the page has.
    pub fn in_words(&self) -> Vec<String> {
        let time = self.seconds.in_words("s").map(|amounts| format!("time: {amounts}"));
        let memory = self.megabytes.in_words("MB").map(|amounts| format!("memory: {amounts}"));
        let tolerance = self.tolerance.map(|error| format!("tolerance: {error:e}"));
        let several = "several answers may be right, so it needs a check.*, which `ask` gets";
        let several = self.allow_several_answers().then(|| several.into());
        [time, memory, tolerance, several].into_iter().flatten().collect()
    }
}

/// The first number below 1, as in `10^{-6}`, `1e-6`, `0.001`, or a browser's copy `10-6`.
fn error(sentence: &str) -> Option<f64> {
    let bare = sentence.replace(['^', '{', '(', ' '], "").replace(['−', '–'], "-");
    let number = |word: &str| match word.strip_prefix("10-") {
        Some(exponent) => format!("1e-{exponent}").parse().ok(),
        None => word.parse().ok(),
    };
    let words = bare.split(|c: char| !c.is_ascii_digit() && !".-e".contains(c));
    words
        .filter_map(|word| number(word.trim_end_matches('.')))
        .find(|error| 0.0 < *error && *error < 1.0)
}

#[cfg(test)]
mod tests {
    use super::super::Page;
    use super::{Budget, Terms};

    fn of_languages(budget: &Budget) -> [f64; 3] {
        ["cpp", "java", "python"].map(|language| budget.of(language).unwrap_or(0.0))
    }

    #[test]
    fn each_site_gives_its_time_and_its_memory_for_each_language() {
        let (usual, roomy) = ([2.0, 5.0, 8.0], [128.0, 272.0, 288.0]);
        for (page, seconds, megabytes) in [
            ("시간 제한\t메모리 제한\n2 초\t128 MB\t7", usual, roomy),
            ("| 시간 제한 | 메모리 제한 |\n|---|---|\n| 2 초 | 128 MB |", usual, roomy),
            ("제한\n시간 제한: 2000ms\n메모리 제한: 128MB", usual, roomy),
            ("제한\n• Time Limit: 2000 ms\n• Memory Limit: 128 MiB", usual, roomy),
            (
                "시간 제한\t메모리 제한\n0.5 초 (추가 시간 없음)\t64 MB (추가 메모리 없음)",
                [0.5; 3],
                [64.0; 3],
            ),
            (
                "시간 : 9개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초 / Python의 경우 4초\n\
                메모리 : 힙, 정적 메모리 합쳐서 128MB 이내, 스택 메모리 1MB 이내",
                [1.0, 2.0, 4.0],
                roomy,
            ),
            (
                "언어별 시간/메모리\n언어\t시간\t메모리\nKotlin\t9초\t9MB\nJavaScript\t9초\t9MB\n\
                Java\t2초\t5MB\nPython\t3초\t6MB",
                [0.0, 2.0, 3.0],
                [0.0, 5.0, 6.0],
            ),
            ("성능 요약\n메모리: 10 MB, 시간: 40 ms", [0.0; 3], [0.0; 3]),
            ("메모리가 8MB이고, 달리는 데 3초가 걸린다.", [0.0; 3], [0.0; 3]),
        ] {
            let page = Page::read_words(page);
            let read = [&page.terms.seconds, &page.terms.megabytes].map(of_languages);
            assert_eq!(read, [seconds, megabytes]);
            assert!(page.limits.is_empty());
        }
    }

    #[test]
    fn javascript_gets_as_much_as_python_and_rust_as_cpp() {
        let terms = Page::read_words("시간 제한\t메모리 제한\n1 초\t1 GB").terms;
        let of = |language| (terms.seconds.of(language), terms.megabytes.of(language));
        assert_eq!(
            ["javascript", "rust"].map(of),
            [(Some(5.0), Some(2080.0)), (Some(1.0), Some(1024.0))]
        );
    }

    fn terms(title: &str, output: &str) -> Terms {
        Page::read_words(&format!("{title}\n문제\n아무거나 골라 출력할까?\n출력\n{output}")).terms
    }

    #[test]
    fn a_tolerance_is_read_in_any_notation_and_explains_a_special_judge() {
        for error in ["10-6", "$10^{-6}$", r"\(10^{-6}\)", "10^−6", "1e-6", "0.000001"] {
            let output = format!("0.5를 곱해 출력한다. 절대/상대 오차는 {error}까지 허용한다.");
            let terms = terms("나누기 스페셜 저지", &output);
            assert_eq!((terms.tolerance, terms.allow_several_answers()), (Some(1e-6), false));
        }
    }

    #[test]
    fn each_term_is_told_in_a_line() {
        let terms =
            terms("시간 제한\t메모리 제한\n1 초\t4 MB", "오차는 0.01까지이다. 아무거나 출력한다.");
        let told = terms.in_words();
        assert_eq!(told[0], "time: 1 s in cpp, 3 s in java, 5 s in python");
        assert_eq!(
            told[1..3],
            ["memory: 4 MB in cpp, 24 MB in java, 40 MB in python", "tolerance: 1e-2"]
        );
        assert!(told[3].starts_with("several answers"));
    }

    #[test]
    fn several_answers_show_in_the_title_or_in_the_output_section() {
        assert!(terms("길 찾기 스페셜 저지", "길을 출력한다.").allow_several_answers());
        assert!(terms("길 찾기", "여러 가지이면 아무 것이나 출력한다.").allow_several_answers());
        assert!(!terms("길 찾기", "길이 없으면 아무것도 출력하지 않는다.").allow_several_answers());
    }
}
