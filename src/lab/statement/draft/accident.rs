//! The things that all examples may have by chance, each as rules and in words.

use crate::data::value::Value;
use crate::statement::examples::Examples;
use crate::statement::rule::{Path, Property, Quantity, Rule};

#[derive(Clone, PartialEq)]
pub enum Accident {
    /// Two lengths, or a length and a number.
    Equal(Quantity, Quantity),
    Rectangular(Path),
    Symmetric(Path),
    Sorted(Path),
    Distinct(Path),
    /// With the characters that were seen, and with all of their classes.
    Alphabet(Path, String, String),
    /// In each row, the first column is at most the second.
    Ordered(Path),
    /// In each row, the first two columns differ.
    Unlike(Path),
}

impl Accident {
    pub fn rules(&self) -> Vec<Rule> {
        let has = |path: &Path, property| vec![Rule::has(path, property)];
        match self {
            Self::Equal(left, right) => Rule::equal(left, right),
            Self::Rectangular(path) => has(path, Property::Rectangular),
            Self::Symmetric(path) => has(path, Property::Symmetric),
            Self::Sorted(path) => has(path, Property::Sorted(None)),
            Self::Distinct(path) => has(path, Property::Distinct(None)),
            Self::Alphabet(path, seen, _) => has(path, Property::Letters(seen.clone())),
            Self::Ordered(rows) => {
                let [first, second] = rows.ends();
                vec![Rule::at_most(first, second)]
            }
            Self::Unlike(rows) => {
                let [first, second] = rows.ends();
                vec![Rule::differ(first, second)]
            }
        }
    }

    /// What it has the quantity equal.
    pub fn partner(&self, quantity: &Quantity) -> Option<Quantity> {
        match self {
            Self::Equal(own, other) | Self::Equal(other, own) if own == quantity => {
                Some(other.clone())
            }
            _ => None,
        }
    }

    /// The words by which a sentence may speak of it, without blanks in them.
    pub fn words(&self, examples: &Examples) -> String {
        let words = match self {
            Self::Equal(count, _) if !count.is_length() => {
                let n = examples.name(count);
                return format!("수{n} 길이{n} 크기{n} 길이가{n} {n}개 {n}명");
            }
            Self::Equal(..) => {
                "길이가같 길이는같 같은길이 같은크기 크기가같 i번째 순서대로 차례대로 대응"
            }
            Self::Rectangular(_) => "길이가같 길이는같 같은길이 2차원 이차원 가로 세로",
            Self::Symmetric(_) => "대칭 양방향 연결 친구",
            Self::Sorted(_) => {
                "정렬된 정렬되어 순으로주어 순서로주어 순서로한줄 증가하는순 오름차순으로주어"
            }
            Self::Distinct(_) => {
                "중복되지 중복되는 중복없 중복된 중복은 고유 유일한 모두다르 모두다릅 \
                서로다르 서로다릅 순열 두번이상 겹치 겹쳐 같은두 같은경우"
            }
            Self::Alphabet(..) => "로만이루어 로만구성",
            Self::Ordered(_) => "구간 시작 보다작 보다크",
            Self::Unlike(_) => "자기자신 서로다른두 서로다르 서로다릅 같은경우 보다작다 보다크다",
        };
        words.into()
    }

    /// That it holds, and that it does not.
    pub fn told(&self, examples: &Examples) -> (String, String) {
        let (Self::Equal(Quantity::Value(path) | Quantity::Length(path), _)
        | Self::Rectangular(path)
        | Self::Symmetric(path)
        | Self::Sorted(path)
        | Self::Distinct(path)
        | Self::Alphabet(path, ..)
        | Self::Ordered(path)
        | Self::Unlike(path)) = self;
        let name = examples.name(&path.value());
        match self {
            Self::Equal(Quantity::Length(_), other) => {
                let other = examples.name(&other.path().value());
                (
                    format!("{other} is as long as {name}"),
                    format!("{name} and {other} differ in length"),
                )
            }
            Self::Equal(_, other) => {
                let other = examples.name(other);
                (format!("{name} is {other}"), format!("{name} is not {other}"))
            }
            Self::Rectangular(_) => (
                format!("the items of {name} have one length"),
                format!("the items of {name} differ in length"),
            ),
            Self::Symmetric(_) => {
                (format!("{name} is symmetric"), format!("{name} is not symmetric"))
            }
            Self::Sorted(_) => (format!("{name} is sorted"), format!("{name} is not sorted")),
            Self::Distinct(_) => {
                (format!("the items of {name} differ"), format!("{name} has equal items"))
            }
            Self::Alphabet(_, seen, _) => {
                let seen = Value::Text(seen.clone());
                (
                    format!("{name} has only the characters {seen}"),
                    format!("{name} has a character that is none of {seen}"),
                )
            }
            Self::Ordered(_) => (
                format!("each row of {name} starts with its smaller number"),
                format!("a row of {name} starts with its larger number"),
            ),
            Self::Unlike(_) => (
                format!("each row of {name} starts with two different numbers"),
                format!("a row of {name} starts with two equal numbers"),
            ),
        }
    }
}
