//! The classes of Korean words, apart from all logic. A list has a blank between its words.

use super::claim::Part;

pub fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|own| own == word)
}

pub fn starts_like(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|start| word.starts_with(start))
}

/// What an ending is made of, after a name or a pattern.
pub const MORPHEMES: &str = "\
    입니다 습니다 합니다 됩니다 집니다 니다 으로 으며 에서 부터 까지 마다 들 이 인 임 다 고 며 \
    데 의 은 는 을 를 가 로 에 엔 와 과 도 만 씩 어 있 져 진 지 된 되 돼 한 하 해 여 서 게 음 중";
/// The particles that are taken off a noun, the longest first.
pub const PARTICLES: &str = "\
    들입니다 들이다 들이며 들이고 입니다 들에는 들에서 들로만 으로는 으로만 에서는 에서의 까지의 \
    들은 들이 들을 들의 들도 들과 들로 에는 에서 에게 으로 로만 로는 이다 이며 이고 이나 부터 \
    까지 마다 들 은 는 을 를 의 에 와 과 이 가 로 도 만 인 다";
/// Those that may stand apart from a name.
pub const DETACHED_PARTICLES: &str = "은 는 이 가 와 과 의 을 를 부터 부터는 까지 까지는 에는 에";
/// Particles that are also the last syllable of many nouns, so a word of two syllables keeps
/// them...
pub const AMBIGUOUS_PARTICLES: &str = "과 이 가 로 도 만 인 다";
/// ...unless its first is one of these.
pub const SHORT_NOUNS: &str = "\
    수 값 행 열 줄 칸 점 키 양 합 곳 날 돈 판 표 집 공 문 벽 방 말 책 곡 층 팀 쌍 답 색 것 때 식 \
    선";

/// These say nothing of their own.
pub const FILLER: &str = "\
    각 각각 각각의 각각은 각각에 각각엔 이 그 위 이는 이것은 이때 이때, 때 단 또 또한 그리고 및 \
    즉 먼저 이어 이어서 이어지는 이후 이후에 이후에는 다음 그다음 총 전체 여기서 물론 임의의 \
    차례로 차례대로 순서대로 하나씩 걸쳐 걸쳐서 두 세 네 한 둘 다 하나 하나의 여러 주어지는 \
    주어진 입력되는 들어오는 입력 입력은 입력의 입력으로 입력으로는 입력에 입력에서 매개변수 \
    매개변수로 가장 바로 마지막으로 대한 대해 대해서 있는 있고 있으며 있다 있습니다 이다 입니다 \
    이며 이고 인 된 되어 되어있고 별로 마다 부터 부터는 씩 아래로 이러한 해당 형태 형태로 형태의 \
    형태이며 형태이고 형태입니다 형태이다 형식 형식으로 형식의 형식입니다 형식이다 라는 함을 \
    입력이 입력할 있는데 있다는 있도록 있을 하는 할 한다는 되는 이렇게 어떤 몇 마지막 맨 통해 \
    위해 위한 상에서 꼴 꼴로 꼴입니다 구조로 범위는 범위 은 는 가 을 를 에 에는 의 로 으로 와 과";
pub const EVERY: &str = "모든 모두 전부";
/// These stress a limit, so their clause must have one.
pub const STRICT: &str = "항상 반드시 언제나 오직 무조건 정확히";

/// Nouns that say only what kind of value it is.
pub const GENERIC: &str = "\
    수 값 정수 자연수 양수 숫자 실수 문자열 단어 문자 배열 리스트 수열 원소 요소 정수형 정수값 \
    내용 데이터 정보";
/// Nouns that describe values on any page. A clause that ends in one says only what something is.
pub const DESCRIPTIVE: &str = "\
    개수 갯수 횟수 길이 크기 높이 너비 넓이 깊이 세로 가로 번호 이름 위치 좌표 좌표값 시간 시각 \
    점수 가격 비용 무게 거리 상태 모양 양 행 열 칸 명령 연산 쿼리 질문 간선 정점 노드 시작 끝 \
    도착 출발 초기 현재 단위 종류 관계 쌍 결과 빈 벽 지도 색 인원수 절댓값 절대값 자릿수 목표 \
    기간 날 일 자료 면 키 몸무게 중량 인자 함수 최소 최대 문제 방향 점 도로 사람 학생 도시 집합 \
    구간 기준 기호 내용물 금액 속도 용량 가중치 파일 프로그램 스트링 아이디 액수 일수 계수 지점 \
    공간 땅 변 설명 아래쪽 위쪽 분 초 월 년 축";
/// Verbs that describe values on any page, by their first syllables.
pub const LINKING: &str = "\
    적힌 적혀 쓰여 쓰인 들어 놓인 놓여 이루 구성 가진 가지 갖는 해당 필요 걸리 위에 위의 왼쪽 \
    오른 처음 첫 구해 구하 사용 연결 속한 저장 채워 받은 받는 받을 쌓인 쌓여 놓은 심은 이동 이용 \
    나열 참석 참가 검사 분석 알고 찾고 찾을 찾는 만들 만든 얻는 얻을 가는 오는 잇는 표시 기록 \
    입력한 주어질 선택 제시 희망 원하 남은 참여 바뀌 따라 설치";
/// Words that restrict, by their first syllables. They are used up only by a pattern, or by a
/// sentence that says what something means.
pub const QUALIFIERS: &str = "\
    같 다르 다른 다릅 존재 연속 적어도 최소한 사이 가능 불가능 유일 고유 정답 답 합 곱 차이 이미 \
    보다 제외 포함 동일 이상 이하 미만 초과 이내 넘";
/// These also turn around or limit what else their clause says.
pub const NEGATIONS: &str = "않 없 아니 아닌 아닙 못 안 경우 만약 보장 가정 때는 때만 일때";
/// Words that only a pattern uses up.
pub const PROPERTIES: &str = "\
    소수 서로소 순열 올바 유효 잘못 정렬 오름 내림 비내림 비오름 증가 감소 중복 짝수 홀수 배수 \
    약수 제곱 거듭 대칭 순서로 순으로 사전 음수 회문 팰린 균형 사이클 모순";
/// The words that start like one of those lists' words and only describe.
pub const NO_QUALIFIERS: &str =
    "사이의 포함된 포함되어 포함한 사이트 사이즈 안내 안전 합격 답변 곱셈 소수점";

/// A part of what was just named.
pub const PARTS: &[(Part, &str)] = &[
    (Part::Side, "한변의길이 한변의크기"),
    (
        Part::Sides,
        "행과열의길이 행과열의크기 행과열의개수 가로와세로의길이 가로,세로길이 가로세로길이",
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

/// A clause that ends so asks something of the solution, or allows something. It limits no input...
pub const OPEN_ENDINGS: &str = "\
    세요 시오 하라 return합니다 return한다 return하면됩니다 return해야합니다 리턴합니다 리턴한다 \
    반환합니다 반환한다 출력한다 출력합니다 출력해야한다 무시합니다 무시한다 취급합니다 취급한다 \
    간주합니다 간주한다 고려하지않습니다 고려하지않는다 구분합니다 구별한다 구분한다 수있습니다 \
    수도있습니다 수있다 수도있다 수있음에유의한다 보장은없습니다 보장은없다 보장이없습니다 \
    보장되지않습니다 보장되지않는다 정해져있지않습니다 표준입력을사용한다 아래와같이주어진다 \
    다음과같이주어진다 아래와같다 다음과같다 아래와같습니다 다음과같습니다";
/// ...unless it has one of these, or a word that ends in one of the next.
pub const GUARANTEES: &str =
    "주어지지 항상 반드시 언제나 보장됩 보장된 보장합 보장한 경우는없 ≤ ≥ < > ≠";
pub const CONNECTIVES: &str =
    "이며 이고 으며 있고 없고 않고 같고 되며 지고 지며 지만 만 입니다 습니다 이다";
/// A sentence of the description with one of these limits the inputs.
pub const PROMISES: &str =
    "주어지지않 보장됩 보장된 보장합 보장한 경우는없 항상존재 만주어 만입력으로";

/// After `(x, y) = (r, c)`, these say that the two differ.
pub const NEVER_GIVEN: &str =
    "인입력은들어오지않습니다 인입력은주어지지않습니다 인경우는없습니다 인경우는주어지지않습니다";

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
    (&["-"], "대시 하이픈"),
    (&["."], "마침표"),
    (&[","], "쉼표"),
    (&["_"], "밑줄 언더바"),
    (&[""], "문자"),
];
/// Before a class these add nothing, and alone they mean all letters.
pub const LATIN: &str = "알파벳 영어 영문자 영문";
pub const OR: &str = "또는 혹은 그리고 이나 및 와 과 나 ,";

pub const MAGNITUDE: &str = "절댓값 절대값";
/// The letters that run over items.
pub const INDICES: &str = "i j";

/// Nouns by which a label tells a grid's height, its width, a grid itself, and a graph's nodes.
pub const HEIGHT: &str = "세로 행 높이";
pub const WIDTH: &str = "가로 열 너비 폭";
pub const GRID: &str = "지도 격자 행렬 칸 표 보드 판 게임판 행 미로 그림 맵 배열";
pub const NUMBERED: &str = "번호 정점 노드 간선 도시 마을 지점 시작 출발 도착 관계 연결";
