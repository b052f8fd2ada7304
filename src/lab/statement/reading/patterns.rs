//! The phrases of Korean statements, and what each means. Where several fit, the longest counts.
//!
//! A pattern is a row of elements. `a|b` is either text, and `?` after an element makes it
//! optional. Any ending may follow the last. These elements stand for more:
//!
//! | Element | Takes |
//! |---|---|
//! | `<term>` | A number or an expression |
//! | `<amount>` | The same, with any unit |
//! | `<factor>` | A single number or name |
//! | `<values>` | Numbers or strings, with commas or `또는` between them |
//! | `<value>` | One of those |
//! | `<letters>` | Characters, and classes of them |
//! | `<columns>` | `[a, b]` |
//! | `<nouns>` | Words that describe, which then are the subject |
//! | `<key>` | The name or the nouns of a column |

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// With what is added to the number.
    AtLeast(i128),
    AtMost(i128),
    Between,
    Equals,
    /// With a unit of letters.
    HasLength,
    Longest,
    Natural,
    NotNegative,
    NotZero,
    Even,
    Odd,
    Multiple,
    Letters,
    OneOf,
    Legend,
    NoLeadingZero,
    Distinct,
    Unequal,
    Equal,
    EqualLength,
    Sorted,
    Rising,
    Record,
    Dimensions,
    Tree,
    Numbering,
    /// The verb with which an input is given.
    Given,
    /// The verb with which something is explained.
    Means,
    /// So many of something, or the one with that number.
    Amount,
    Ordinal,
    FirstLine,
    NextLine,
    Lines,
    EachLine,
    Tests,
    EachTest,
    LastLine,
    Filler,
    /// It starts like another pattern, and means something else.
    Unknown,
}

use Meaning::*;

pub const PATTERNS: &[(Meaning, &str)] = &[
    (AtLeast(0), "<amount> 이상"),
    (AtLeast(0), "<amount> 보다 는? 크거나같|같거나크|같거나큰|같거나큽"),
    (AtLeast(0), "최소|적어도 <amount> 이상?"),
    (AtLeast(0), "≥ <amount>"),
    (AtLeast(1), "<amount> 초과"),
    (AtLeast(1), "<amount> 보다 는? 크|큰|큽"),
    (AtMost(0), "<amount> 이하|이내"),
    (AtMost(0), "<amount> 보다 는? 작거나같|같거나작|크지않"),
    (AtMost(0), "<amount> 을|를|은|는? 넘지않|넘어가지않|초과하지않"),
    (AtMost(0), "최대|많아야 <amount> 이하?"),
    (AtMost(0), "≤ <amount>"),
    (Longest, "최대 길이 는|가 <amount>"),
    (AtMost(-1), "<amount> 미만"),
    (AtMost(-1), "<amount> 보다 는? 작|적"),
    (Between, "<amount> ~ <amount> 사이|범위?"),
    (Between, "<amount> 부터|에서 <amount> 까지|사이 중하나|사이?"),
    (Between, "<amount> 와|과 <amount> 을포함하는|를포함하는? 사이"),
    (Equals, "<amount> 인|입니다|이다|이며|이고"),
    (Equals, "= <amount>"),
    (Equals, "<term> 와|과 같습니다|같다|같고|같으며"),
    (HasLength, "길이 <term> 의|인|짜리"),
    (HasLength, "<term> 개의? 글자|문자|자리 로|를 이루어|구성|가진"),
    (Natural, "자연수|양의정수|양수"),
    (NotNegative, "자연수|양의정수 또는|혹은|이거나 0"),
    (NotNegative, "0 또는|혹은|이거나 자연수|양의정수"),
    (NotNegative, "음이|음수가 아닌"),
    (NotZero, "0 이 아닌|아니|아닙"),
    (Even, "짝수"),
    (Odd, "홀수"),
    (Multiple, "<term> 의 배수 개?"),
    (Multiple, "<term> 으로|로 나누어떨어"),
    (Letters, "<letters> 들? 으로|로 만? 이루어|구성|되어|된"),
    (Letters, "<letters> 으로만|로만 들어온|주어"),
    (Letters, "<letters> 만 을? 포함|사용|존재|으로이루어|으로구성"),
    (OneOf, "<values> 둘|셋? 중 에서|의? 하나"),
    (OneOf, "<values>"),
    (Legend, "정수|숫자|문자? <value> 은|는"),
    (NoLeadingZero, "0을제외하고는|0을제외하고? 0 으로 시작하지않"),
    (Distinct, "서로|모두|각각|모두서로 다르|다른|다릅|달라"),
    (Distinct, "중복 되|하|이되? 지않"),
    (Distinct, "중복 은|이? 없"),
    (Distinct, "중복 된|되는 <nouns> 없|존재하지않|갖지않|가지지않|주어지지않|들어있지않"),
    (Distinct, "같은|동일한 <nouns> 없|존재하지않|주어지지않"),
    (Distinct, "같은|동일한 <nouns> 중복해서|중복되어|중복으로 들어있지않|주어지지않"),
    (
        Distinct,
        "같은|동일한 <nouns> 두번|여러번|중복해서|중복되어? 이상? \
        나오는|주어지는|등장하는|들어있는? 경우|일 는|은 없",
    ),
    (Unequal, "같은경우 는 없|주어지지않|입력으로주어지지않"),
    (Unequal, "같지않"),
    (Unknown, "모두|전부 같은경우"),
    (Equal, "서로|모두? 같습니다|같다|같으며|같고|동일합니다|동일하다"),
    (EqualLength, "길이가|크기가 서로|모두? 같은|동일한"),
    (EqualLength, "같은|동일한 길이의|크기의"),
    (Sorted, "<key> 기준으로 오름차순|비내림차순 으로? 정렬 된상태|되어?"),
    (Sorted, "오름차순|비내림차순 으로? 정렬 된상태|되어|된"),
    (Sorted, "오름차순|비내림차순|감소하지않는순서 으로|로"),
    (Sorted, "정렬 된상태|되어|된"),
    (Rising, "증가하는순서|작은수부터큰수의순서 로|대로"),
    (Record, "<columns> 와같은|과같은?"),
    (Dimensions, "크기 는|가|은? 모두? <factor> × <factor>"),
    (Dimensions, "<factor> × <factor> 크기"),
    (Tree, "하나의? 트리 형태|구조? 가아닌경우는 입력으로? 주어지지않"),
    (Tree, "항상? 올바른? 트리 형태|구조? 임이보장|입니다|이다|만주어|로만주어"),
    (
        Numbering,
        "번호 는|가? <term> 번? 부터 <term> 번? 까지 의수|의정수|의자연수|자연수? 로? 중복없이? \
        매겨|붙어|주어",
    ),
    (
        Numbering,
        "<term> 번? 부터 <term> 번? 까지 의? 차례로|차례대로|순서대로? 번호 가|를|로 하나씩? \
        매겨|붙어|부여|구분",
    ),
    (
        Given,
        "\
        주어|입력된|입력되|입력됩|들어온|들어오|들어옵|나온|제시된|나타난|표시되어|적혀있다|적혀있습",
    ),
    (Given, "사이에는 빈칸이|공백이 하나|한칸? 있"),
    (Means, "의미|뜻|나타내|나타냅|나타낸|표현|담긴|담은|담고있|들어있는|담겨있"),
    (Means, "것을? 의미|뜻|나타내|나타냅|나타낸"),
    (Amount, "<term> 개|명|장|쌍|가지|행|열|차원"),
    (Amount, "두|세|네|한 개"),
    (Ordinal, "<term> 번째|번"),
    (Ordinal, "첫|두|세|네 번째"),
    (FirstLine, "첫째|첫번째|첫|1번째 줄"),
    (NextLine, "둘째|두번째|셋째|세번째|넷째|네번째|다섯째|다섯번째|여섯째|열번째|마지막|다음 줄"),
    (NextLine, "<term> 번째 줄"),
    (Lines, "<term> 개? 의? 각? 줄"),
    (Lines, "두|세|네|다섯 개? 의? 줄"),
    (EachLine, "각|한|하나의|매|여러|여러개의 줄"),
    (Tests, "여러|여러개의|몇개의? 테스트 케이스|데이터?"),
    (Tests, "<term> 개의 테스트 케이스|데이터?"),
    (EachTest, "각|각각의 테스트케이스|테스트데이터|테스트|케이스"),
    (EachTest, "테스트케이스 의? 별|마다"),
    (EachTest, "테스트케이스 의 첫째|첫번째|첫 줄"),
    (
        LastLine,
        "입력의? 마지막|끝 줄? 에는|에|은|는 <value> 두개|세개|하나? 이|가|으로|로? \
        주어|입력된|입력되|들어온|이다|입니다|이며|끝난",
    ),
    (
        Filler,
        "하나의|한개의|하나이상의? 공백문자|공백|빈칸|띄어쓰기|여백 한칸|하나? 을|를|으로|로 \
        하나? 사이에두고|두고|기준으로? 구분되어|구분하여|구분해서|구분?",
    ),
    (Filler, "공백|빈칸|띄어쓰기 없이"),
    (Filler, "이루어|구성|만족|포함하고|포함하는한줄"),
    (Filler, "와|과? 같은 형식|형태|방식|식"),
    (Filler, "와|과|다음과|아래와? 같이"),
    (Filler, "값을 갖|가지|가집|가진"),
    (Filler, "범위 는|은|:"),
];
