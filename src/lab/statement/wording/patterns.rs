//! The set phrases of Korean statements, and what each means. Where several fit, the longest
//! counts.
//!
//! A pattern is a row of elements. `a|b` is either text, and `?` after an element makes it
//! optional. Any ending may follow the last. These elements stand for more:
//!
//! | Element | Takes |
//! |---|---|
//! | `<term>` | A number or an expression |
//! | `<amount>` | The same, with any unit |
//! | `<factor>` | A single number or name |
//! | `<value>` | What may end the tests: `0`, `-1`, or a string |
//! | `<letters>` | Characters, and classes of them |
//! | `<columns>` | `[a, b]` |
//! | `<noun>` | One word |

use super::claim::{Part, Predicate, Term, Unit};
use super::matcher::Taken;
use super::phrase::{Location, Phrase};

type Meaning = fn(&Taken) -> Vec<Phrase>;

pub const PATTERNS: &[(&str, Meaning)] = &[
    ("<amount> 이상", |taken| at_least(taken, 0)),
    ("<amount> 보다 는? 크거나같|같거나크|같거나큰|같거나큽", |taken| {
        at_least(taken, 0)
    }),
    ("최소|적어도 <amount> 이상?", |taken| at_least(taken, 0)),
    ("<amount> 보다 는? 크|큰|큽", |taken| at_least(taken, 1)),
    ("<amount> 이하|이내", |taken| at_most(taken, 0)),
    ("<amount> 보다 는? 작거나같|같거나작|크지않", |taken| at_most(taken, 0)),
    ("<amount> 을|를|은|는? 넘지않|넘어가지않|초과하지않", |taken| {
        at_most(taken, 0)
    }),
    ("최대|많아야 <amount> 이하?", |taken| at_most(taken, 0)),
    ("<amount> 미만", |taken| at_most(taken, -1)),
    ("<amount> 보다 는? 작|적", |taken| at_most(taken, -1)),
    ("<amount> ~ <amount> 사이|범위?", between),
    ("<amount> 와|과 <amount> 을포함하는|를포함하는? 사이", between),
    ("<amount> 인|입니다|이다|이며|이고", |taken| equals(taken, &[None])),
    ("크기 는|가|은? 모두? <factor> × <factor>", dimensions),
    ("<factor> × <factor> 크기", dimensions),
    ("자연수|양의정수 또는|혹은|이거나 0", not_negative),
    ("음이|음수가 아닌", not_negative),
    ("0 이 아닌|아니|아닙", |_| said(Predicate::Not(Term::Number(0)))),
    ("짝수", |_| said(Predicate::Remainder { divisor: 2, remainder: 0 })),
    ("홀수", |_| said(Predicate::Remainder { divisor: 2, remainder: 1 })),
    ("<letters> 들? 으로|로 만? 이루어|구성|되어|된", letters),
    ("<letters> 만 을? 포함|사용|존재|으로이루어|으로구성", letters),
    ("서로|모두|각각|모두서로 다르|다른|다릅|달라", distinct),
    ("중복 되|하|이되? 지않", distinct),
    ("중복 된|되는 <noun> 없|존재하지않|갖지않|가지지않|주어지지않|들어있지않", distinct),
    ("같은|동일한 <noun> 없|존재하지않|주어지지않", distinct),
    ("서로|모두? 같습니다|같다|같으며|같고|동일합니다|동일하다", |_| {
        said(Predicate::Same)
    }),
    ("오름차순|비내림차순 으로? 정렬 된상태|되어|된", |_| {
        said(Predicate::Sorted)
    }),
    ("증가하는순서|작은수부터큰수의순서 로|대로", rising),
    ("<columns> 와같은|과같은?", |taken| said(Predicate::Record(taken.columns.clone()))),
    (
        "주어진다|주어집|주어지고|주어지며|주어지는데|입력된다|입력됩|들어온다",
        |_| vec![Phrase::Given],
    ),
    ("<term> 개|명|장|쌍|가지|행|열|차원", |taken| vec![Phrase::Amount(taken.names())]),
    ("첫째|첫번째|첫|1번째 줄", |_| at(Location::FirstLine)),
    ("둘째|두번째|셋째|세번째|넷째|네번째|다섯째|다섯번째|마지막|다음 줄", next_line),
    ("<term> 번째 줄", next_line),
    ("<term> 개? 의? 각? 줄", |taken| at(Location::Lines(taken.names()))),
    ("여러|여러개의|몇개의? 테스트 케이스|데이터?", |_| at(Location::Tests)),
    ("각|각각의 테스트케이스|테스트데이터|테스트|케이스", |_| {
        at(Location::EachTest)
    }),
    ("입력의? 마지막|끝 줄? 에는|에|은|는 <value>", |_| at(Location::LastLine)),
    ("의미|뜻|나타내|나타냅|나타낸|표현|담긴|담은|담고있|들어있는|담겨있", |_| Vec::new()),
];

fn said(predicate: Predicate) -> Vec<Phrase> {
    vec![Phrase::Predicate(None, predicate)]
}

fn at_least(taken: &Taken, offset: i128) -> Vec<Phrase> {
    said(Predicate::AtLeast(taken.terms[0].clone().plus(offset), taken.unit))
}

fn at_most(taken: &Taken, offset: i128) -> Vec<Phrase> {
    said(Predicate::AtMost(taken.terms[taken.terms.len() - 1].clone().plus(offset), taken.unit))
}

fn between(taken: &Taken) -> Vec<Phrase> {
    [at_least(taken, 0), at_most(taken, 0)].concat()
}

/// Each part equals its term.
fn equals(taken: &Taken, parts: &[Option<Part>]) -> Vec<Phrase> {
    let phrase = |(&part, term)| Phrase::Predicate(part, Predicate::Equals(term, taken.unit));
    parts.iter().zip(taken.terms.clone()).map(phrase).collect()
}

fn dimensions(taken: &Taken) -> Vec<Phrase> {
    equals(taken, &[Some(Part::Height), Some(Part::Width)])
}

fn not_negative(_: &Taken) -> Vec<Phrase> {
    said(Predicate::AtLeast(Term::Number(0), Unit::Plain))
}

fn letters(taken: &Taken) -> Vec<Phrase> {
    said(Predicate::Letters(taken.letters.clone()))
}

fn distinct(_: &Taken) -> Vec<Phrase> {
    said(Predicate::Distinct)
}

fn rising(taken: &Taken) -> Vec<Phrase> {
    [said(Predicate::Sorted), distinct(taken)].concat()
}

fn at(location: Location) -> Vec<Phrase> {
    vec![Phrase::Location(location)]
}

fn next_line(taken: &Taken) -> Vec<Phrase> {
    at(Location::NextLine(taken.names()))
}
