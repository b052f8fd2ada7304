//! The headings of Programmers, Baekjoon, SWEA, CodeTree and Softeer.

/// The line before and after a block of preformatted text, which was a `<pre>` or was fenced.
pub const EDGE_OF_BLOCK: &str = "\u{c}";
/// The labels beside an example, which are copied with it.
pub const LABELS: [&str; 6] =
    ["복사", "다운로드", "input.txt", "output.txt", "sample_input.txt", "sample_output.txt"];
/// A heading is at most so many characters long.
const LONGEST: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Description,
    Limits,
    InputFormat,
    OutputFormat,
    /// A function's table.
    Table,
    /// Above CodeTree's bare input and output, as `예제 1`.
    Number,
    /// One example of a stdin program.
    Input,
    Output,
    /// Heads the input's format the first time, and an example after that. So does `BareOutput`.
    BareInput,
    BareOutput,
    /// The editor beside the page, which Ctrl-A copies too.
    Editor,
    Other,
}

/// In lower case, without blanks, digits and punctuation. `*` stands for any text, and the first
/// that fits counts.
const HEADINGS: &[(Section, &str)] = &[
    (Section::Description, "문제설명 문제"),
    (Section::Input, "예제입력 예제입력복사 입력예제 입력예시 입력# samplein sampleinput"),
    (Section::Output, "예제출력 예제출력복사 출력예제 출력예시 출력# sampleout sampleoutput"),
    (Section::Table, "입출력예 입출력예제 입출력예시 예제입출력 예시입출력"),
    (Section::Number, "예제 예제#"),
    (Section::BareInput, "입력"),
    (Section::BareOutput, "출력"),
    (Section::InputFormat, "입력형식 입력설명"),
    (Section::OutputFormat, "출력형식 출력설명 return값형식 return값의형식"),
    (
        Section::Editor,
        "solutionpy solutionjava solutioncpp solutionjs solutionc solutioncs solutiongo solutionkt \
        solutionrb solutionscala solutionswift",
    ),
    (
        Section::Other,
        "입출력예* 예제에대한* 예제설명* 정확성테스트* 테스트케이스구성* 제한시간* 문제가잘* 힌트 출처 노트 \
        알고리즘분류 비슷한문제 서브태스크* 채점및기타정보 성능요약 분류 제출일자",
    ),
    (Section::Limits, "*제한사항 *제한조건 제한 제약사항 제약조건 매개변수설명"),
];

/// The section that the line begins, if it is a heading.
pub fn heading(line: &str) -> Option<Section> {
    if line.trim().contains('\t') || line.trim().chars().count() > LONGEST {
        return None;
    }
    let is_kept = |c: &char| c.is_alphabetic() || *c == '#';
    let bare =
        line.trim_start_matches('#').chars().filter(is_kept).collect::<String>().to_lowercase();
    let fits = |pattern: &str| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(end), _) => bare.ends_with(end),
        (_, Some(start)) => bare.starts_with(start),
        _ => bare == pattern,
    };
    HEADINGS.iter().find(|(_, patterns)| patterns.split_whitespace().any(fits)).map(|row| row.0)
}

/// Whether the line may stand between an example's heading and its data.
pub fn is_label(line: &str) -> bool {
    line.trim().is_empty() || LABELS.contains(&line.trim())
}
