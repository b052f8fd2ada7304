//! The classes of Korean words, and their endings. A list has a blank between its words.

use super::claim::Part;

pub fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|own| own == word)
}

/// What a word's last syllables make of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    None,
    /// `은`, `는`, `도`.
    Topic,
    /// `이`, `가`.
    Nominative,
    /// `의`.
    Genitive,
    /// `와`, `과`.
    And,
    /// `부터`, `에서`, `까지`.
    Span,
    /// `이고`, `입니다` and the like, which end a clause.
    Break,
    Other,
}

impl Ending {
    pub fn of(syllables: &str) -> Self {
        match syllables.chars().last() {
            None => Self::None,
            _ if syllables.contains("부터") || syllables.contains("까지") => Self::Span,
            _ if syllables == "에서" => Self::Span,
            _ if syllables.ends_with("마다") => Self::Other,
            Some('은' | '는' | '도') => Self::Topic,
            Some('이' | '가') => Self::Nominative,
            Some('의') => Self::Genitive,
            Some('와' | '과') => Self::And,
            Some('고' | '며' | '다' | '데') => Self::Break,
            Some(_) => Self::Other,
        }
    }
}

/// A noun's stem and its ending.
pub fn split(word: &str) -> (&str, Ending) {
    let stem_before = |particle: &'static str| {
        let stem = word.strip_suffix(particle).filter(|stem| !stem.is_empty())?;
        let is_part_of_noun = stem.chars().count() == 1
            && is_in(AMBIGUOUS_PARTICLES, particle)
            && !is_in(SHORT_NOUNS, stem);
        (!is_part_of_noun).then(|| (stem, Ending::of(particle)))
    };
    PARTICLES.split_whitespace().find_map(stem_before).unwrap_or((word, Ending::None))
}

/// What an ending is made of, after a name or a pattern.
pub const MORPHEMES: &str = "\
    입니다 습니다 합니다 됩니다 집니다 니다 으로 으며 에서 부터 까지 마다 들 이 인 임 다 고 며 \
    데 의 은 는 을 를 가 로 에 엔 와 과 도 만 씩 어 있 져 진 지 된 되 돼 한 하 해 여 서 게 음 중";
/// The particles that are taken off a noun, the longest first.
const PARTICLES: &str = "\
    들입니다 들이다 들이며 들이고 입니다 들에는 들에서 들로만 으로는 으로만 에서는 에서의 까지의 \
    들은 들이 들을 들의 들도 들과 들로 에는 에서 에게 으로 로만 로는 이다 이며 이고 이나 부터 \
    까지 마다 들 은 는 을 를 의 에 와 과 이 가 로 도 만 인 다";
/// Those that may stand apart from a name.
pub const DETACHED_PARTICLES: &str = "은 는 이 가 와 과 의 을 를 부터 부터는 까지 까지는 에는 에";
/// Particles that are also the last syllable of many nouns, so a word of two syllables keeps
/// them...
const AMBIGUOUS_PARTICLES: &str = "과 이 가 로 도 만 인 다";
/// ...unless its first is one of these.
const SHORT_NOUNS: &str = "\
    수 값 행 열 줄 칸 점 키 양 합 곳 날 돈 판 표 집 공 문 벽 방 말 책 곡 층 팀 쌍 답 색 것 때 식 \
    선";

/// These would pass for nouns, and say nothing of a value.
pub const FILLER: &str = "\
    이 그 위 이는 이것은 이때 단 또 또한 그리고 즉 이어서 다음 총 전체 여기서 모든 모두 항상 \
    차례로 차례대로 순서대로 하나씩 걸쳐 걸쳐서 두 세 네 한 하나의 주어지는 주어진 입력되는 \
    입력 입력은 입력의 입력으로 입력으로는 입력에 대한 있는 범위는 범위 은 는 가 을 를 에 의 와 과";
/// These turn around or limit what their clause says, by their first syllables.
pub const NEGATIONS: &str = "않 없 아니 아닌 아닙 경우 만약 수도";
/// A sentence with one of these may limit the input.
pub const RESTRICTING: &str = "\
    ≤ < 이하 이상 항상 반드시 보장 않 없 존재 유일 같다 같습 다르 다릅 정렬 중복 순열 만주어 로만";
/// One with one of these may say that items differ.
pub const DISTINCT: &str = "중복 고유 모두다르 모두다릅 서로다르 서로다릅 순열 두번나 같은수";

/// Nouns that say only what kind of value it is.
pub const GENERIC: &str = "\
    수 값 정수 자연수 양수 숫자 실수 문자열 단어 문자 배열 리스트 수열 원소 요소 정수형 정수값 \
    내용 데이터 정보";
/// Nouns by which a number counts something.
pub const COUNTING: &str = "수 개수 갯수 길이 크기 세로 가로 높이 너비";

/// A part of what was just named.
pub const PARTS: &[(Part, &str)] = &[
    (
        Part::Sides,
        "행과열의길이 행과열의크기 행과열의개수 가로와세로의길이 가로,세로길이 가로세로길이 한변의길이",
    ),
    (
        Part::Height,
        "세로(행)길이 행(세로)길이 세로길이 세로의길이 세로크기 행길이 행의길이 행의크기 \
        행의개수 행의수 행(row)의크기 행크기",
    ),
    (
        Part::Width,
        "가로(열)길이 열(가로)길이 가로길이 가로의길이 가로크기 열길이 열의길이 열의크기 \
        열의개수 열의수 열(column)의크기 열크기",
    ),
    (Part::Length, "길이 크기 원소의개수 원소개수 원소의수 개수 자릿수"),
    (Part::Magnitude, MAGNITUDE),
    (Part::Item, "원소들 원소 요소 행 문자열 단어 숫자 값"),
];
/// What may stand between a name and its part.
pub const BEFORE_A_PART: &str = "배열 리스트 의 각 모든 에담긴 에들어있는";

/// What follows a number that counts things, letters, or something that the statement measures.
pub const THINGS: &str = "개 명 편 종류 장 마리 곡 가지 권 대";
pub const LETTERS: &str = "글자 자리 자 문자";
pub const MEASURES: &str = "회 번 초 분 시간 일 원 점 살 칸 층 kg km cm ml m g %";

pub const LOWER_CASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPER_CASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";
/// Classes of characters, the longer names first.
pub const ALPHABETS: &[(&[&str], &str)] = &[
    (&[LOWER_CASE, UPPER_CASE], "대소문자 대/소문자 대,소문자"),
    (&[LOWER_CASE], "소문자알파벳 소문자 영소문자"),
    (&[UPPER_CASE], "대문자알파벳 대문자 영대문자"),
    (&[DIGITS], "아라비아숫자 숫자"),
    (&[" "], "공백문자 공백 띄어쓰기"),
    (&[""], "문자"),
];
/// Before a class these add nothing, and alone they mean all letters.
pub const LATIN: &str = "알파벳 영어 영문자 영문";
pub const OR: &str = "또는 혹은 그리고 이나 및 와 과 나 ,";

pub const MAGNITUDE: &str = "절댓값 절대값";
/// The letters that run over items.
pub const INDICES: &str = "i j";
