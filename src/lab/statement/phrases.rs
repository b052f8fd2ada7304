//! The words of Korean statements, apart from all logic. Each serves several problems.

use super::tokens::{Comparison, Noun, Token};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Description,
    Limits,
    /// A function's table.
    Examples,
    /// One example of a stdin program.
    Input,
    Output,
    Other,
}

/// Without blanks, digits and brackets. `*` stands for any text, and the first that fits counts.
pub const HEADINGS: &[(Section, &[&str])] = &[
    (Section::Description, &["문제설명", "문제"]),
    (Section::Input, &["예제입력", "예제입력복사", "입력#"]),
    (Section::Output, &["예제출력", "예제출력복사", "출력#"]),
    (Section::Examples, &["입출력예", "입출력예제", "입출력예시", "예제입출력", "예시입출력"]),
    (
        Section::Other,
        &[
            "입출력예*",
            "예제에대한*",
            "예제설명*",
            "예제#",
            "정확성테스트*",
            "테스트케이스구성*",
            "제한시간*",
            "출력형식",
            "출력",
            "return값형식",
            "return값의형식",
            "문제가잘*",
            "힌트",
            "출처",
            "노트",
            "알고리즘분류",
        ],
    ),
    (Section::Limits, &["*제한사항", "*제한조건", "제한", "입력형식", "입력", "매개변수설명"]),
];

/// The label of the button beside an example, which is copied with it.
pub const COPY_BUTTON: &str = "복사";

pub const LOWER_CASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPER_CASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";

/// What may follow a noun within its word.
pub const PARTICLES: &str = "의은는이가을를에들와과로으도만인입중보";

/// Phrases that count where a word starts, or right after a name or a number. The longest wins.
pub const PHRASES: &[(Token, &[&str])] = &[
    (
        Token::Noun(Noun::Item),
        &["원소", "요소", "성분", "각 행", "각 값", "모든 값", "모든 수", "담긴 수"],
    ),
    (
        Token::Noun(Noun::Text),
        &["각 문자열", "모든 문자열", "문자열의", "각 단어", "모든 단어", "단어의"],
    ),
    (Token::Noun(Noun::Length), &["길이", "크기", "개수", "갯수", "사이즈", "수는"]),
    (Token::Noun(Noun::Rows), &["행", "세로", "로우", "높이"]),
    (Token::Noun(Noun::Columns), &["열", "가로", "컬럼", "너비"]),
    (Token::Noun(Noun::Side), &["한 변"]),
    (Token::Filler, &["배열", "리스트", "각", "모든", "값", "범위", "정수", "항상", "모두", "총"]),
    (Token::And, &["와", "과", "또는", "혹은", "및", "이나"]),
    (
        Token::Counter,
        &["개", "명", "종류", "편", "마리", "장", "곡", "권", "가지", "문제", "건", "글자", "자리"],
    ),
    (
        Token::Limit(Comparison::AtLeast),
        &[
            "이상",
            "부터",
            "보다 크거나 같",
            "보다 같거나 크",
            "보다 같거나 큰",
            "보다 같거나 큽",
            "보다 길거나 같",
        ],
    ),
    (
        Token::Limit(Comparison::AtMost),
        &[
            "이하",
            "이내",
            "까지",
            "보다 작거나 같",
            "보다 같거나 작",
            "보다 짧거나 같",
            "보다 크지 않",
            "넘지 않",
            "초과하지 않",
        ],
    ),
    (Token::Limit(Comparison::Above), &["초과", "보다 크", "보다 큰", "보다 큽", "보다 깁"]),
    (Token::Limit(Comparison::Below), &["미만", "보다 작", "보다 짧"]),
    (Token::Limit(Comparison::Equal), &["와 같", "과 같", "와 동일", "과 동일"]),
    (Token::Extreme(Comparison::AtLeast), &["최소"]),
    (Token::Extreme(Comparison::AtMost), &["최대"]),
    (
        Token::Derived,
        &["합", "총합", "곱", "차", "차이", "깊이", "결과값", "결괏값", "최댓값", "최솟값", "평균"],
    ),
    (Token::Multiple, &["배수"]),
];

/// Units that multiply the number before them.
pub const MAGNITUDES: &[(&str, i64)] =
    &[("천만", 10_000_000), ("백만", 1_000_000), ("억", 100_000_000), ("만", 10_000), ("천", 1000)];

/// Where one clause ends and the next begins.
pub const CLAUSE_ENDS: &[&str] =
    &["다. ", "다.- ", "요. ", "며, ", "며 ", "이고 ", "이고, ", "있고 ", "있고, "];

/// Phrases that count anywhere in a clause.
pub type Cue = &'static [&'static str];

pub const ABOUT_THE_RESULT: Cue = &["return", "리턴", "반환", "정답이", "정답은", "출력", "배점"];
pub const ABOUT_THE_INPUT: Cue = &["주어집", "주어지", "주어진다"];
/// The line rules nothing out, whatever else it has.
pub const NO_LIMIT: Cue = &[
    "주세요",
    "하세요",
    "않으셔도",
    "추가 제한",
    "정해져있지 않",
    "정해져 있지 않",
    "고려하지 않",
    "예를 들어",
];
/// The clause explains something, and rules nothing out unless it also has a restriction.
pub const REMARK: Cue = &[
    "의미",
    "나타",
    "뜻",
    "배열입니다",
    "배열이",
    "배열로",
    "배열의 형태",
    "정수입니다",
    "정수이",
    "문자열입니다",
    "문자열이",
    "문자열 형태",
    "문자열로",
    "무시",
    "가정",
    "취급",
    "간주",
    "구별",
    "구분합니다",
    "다음",
    "아래",
    "표현합니다",
    "가능합니다",
    "가능하다",
];
pub const RESTRICTION: Cue = &[
    "없",
    "않",
    "항상",
    "보장",
    "반드시",
    "적어도",
    "최소",
    "최대",
    "경우만",
    "이 주어집",
    "가 주어집",
    "이상",
    "이하",
    "하나",
];
pub const POSSIBILITY: Cue = &["수 있습니다", "수 있다", "수도 있", "수 있으", "수 있음"];
pub const NEGATION: Cue = &["없", "않", "제거", "아닙"];

pub const CONSISTS: Cue = &[
    "이루어",
    "구성",
    "중 하나",
    "중 한",
    "중하나",
    "또는",
    "혹은",
    "만 주어",
    "만 가",
    "만 포함",
    "만 들어",
    "만 존재",
    "만 사용",
];
pub const ONE_OF: Cue = &["중 하나", "중하나", "또는", "혹은"];
pub const CLASSES: &[(&str, &str)] = &[
    ("소문자", LOWER_CASE),
    ("대문자", UPPER_CASE),
    ("대소문자", UPPER_CASE),
    ("숫자", DIGITS),
    ("공백", " "),
];
/// Both cases, unless the clause names one.
pub const LETTERS: Cue = &["알파벳", "영문", "영어"];
pub const SPECIAL_CHARACTERS: Cue = &["특수"];

pub const REPEATED: Cue =
    &["중복", "같은 ", "같지", "동일한", "겹치", "두 번 이상", "여러 번", "2번 이상"];
pub const DISTINCT: Cue =
    &["다릅니다", "다르다", "다르며", "유일", "고유", "최대 1개", "최대 하나"];
/// Says as much only in a clause that names its subject.
pub const DIFFERENT: Cue = &["서로 다른"];
pub const ONCE: Cue = &["한 번씩", "한번씩", "한 개씩", "하나씩", "하나만", "한 번만", "1개씩"];
pub const AT_LEAST_ONE: Cue =
    &["적어도 하나", "적어도 한 ", "최소 하나", "최소 한 ", "하나 이상", "한 개 이상"];
pub const RISING: Cue = &["오름차순", "비내림차순", "증가하는 순"];
pub const SAME: Cue = &["같습니다", "같다", "같으", "동일합니다", "동일하"];
pub const SQUARE: Cue = &["정사각"];
pub const RECTANGLE: Cue = &["직사각형 모양", "직사각형 형태"];
pub const CONNECTED: Cue = &[
    "트리",
    "모두 연결",
    "서로 연결",
    "이동 가능",
    "이동할 수 있",
    "갈 수 있",
    "경로가",
    "연결할 수 없",
];
pub const START: Cue = &["출발", "시작", "처음"];
pub const LEADING_ZERO: Cue = &["0으로 시작"];
pub const EVEN: Cue = &["짝수입니다", "짝수로", "짝수이", "짝수만"];
pub const ODD: Cue = &["홀수입니다", "홀수로", "홀수이", "홀수만"];
pub const POSITIVE: Cue = &["자연수", "양의 정수", "양수"];
pub const NOT_NEGATIVE: Cue = &["음이 아닌"];
