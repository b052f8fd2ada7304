//! From the lines of the limits to rules, a clause at a time.
//!
//! A rule that an example breaks was misread, so it is dropped and its line is unread.

use super::examples::Examples;
use super::operands::{self, Names, Piece};
use super::page::Page;
use super::phrases::{self, Cue, CLAUSE_ENDS};
use super::rule::{Limits, Line, Quantity, Rule};
use super::tokens::{Lexer, Token};

/// A longer line is prose, and so are the lines after so many. They are left unread.
const LONGEST_LINE: usize = 1000;
const MOST_LINES: usize = 200;

pub struct Clause {
    pub text: String,
    /// Its line of the limits, unless it is from the description.
    pub line: Option<usize>,
    pub tokens: Vec<Token>,
    pub pieces: Vec<Piece>,
    /// See [`Lexer`].
    asides: Vec<String>,
    notes: Vec<String>,
}

impl Clause {
    pub fn has(&self, cue: Cue) -> bool {
        cue.iter().any(|phrase| self.text.contains(phrase))
    }

    /// Whether it only explains something, as `S : 시작 지점` does.
    fn is_remark(&self) -> bool {
        let is_legend = self.text.split_once(" : ").is_some_and(|(key, meaning)| {
            key.is_ascii() && !meaning.contains(|c: char| c.is_ascii_digit())
        });
        let explains = is_legend || self.has(phrases::REMARK) || self.has(phrases::POSSIBILITY);
        let compares =
            self.tokens.iter().any(|token| matches!(token, Token::Sign(_) | Token::Limit(_)));
        explains
            && !self.has(phrases::RESTRICTION)
            && (!compares || self.text.contains("다음과 같"))
    }
}

/// What came of a clause, or of one thing that it says.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    Nothing,
    Read,
    Failed,
}

impl Reading {
    pub fn of(is_read: bool) -> Self {
        if is_read {
            Self::Read
        } else {
            Self::Failed
        }
    }
}

pub struct Reader<'a> {
    pub examples: &'a Examples,
    pub description: &'a [String],
    pub limits: Limits,
    pub names: Names,
    /// What the line is about so far, and what the last line with a topic was about.
    pub topic: Vec<Quantity>,
    pub last_topic: Vec<Quantity>,
    /// Whether a bound may go to a quantity that its clause does not name.
    pub may_guess: bool,
}

pub fn read(page: &Page, examples: &Examples) -> Limits {
    let names =
        examples.names.iter().cloned().zip(examples.arguments().map(Quantity::Value)).collect();
    let lines = page.limits.iter().map(|text| Line {
        text: text.clone(),
        is_unread: true,
        notes: Vec::new(),
    });
    let mut reader = Reader {
        examples,
        description: &page.description,
        limits: Limits { lines: lines.collect(), ..Limits::default() },
        names,
        topic: Vec::new(),
        last_topic: Vec::new(),
        may_guess: false,
    };
    if !page.limits.iter().any(|line| line.contains(" [")) {
        reader.read_description();
    }
    // What is named is settled first, so that a guess takes only what is left.
    for may_guess in [false, true] {
        reader.may_guess = may_guess;
        reader.last_topic.clear();
        (0..page.limits.len().min(MOST_LINES)).for_each(|line| reader.read_line(line));
    }
    reader.limits
}

impl Reader<'_> {
    fn clause(&self, text: String, line: Option<usize>) -> Clause {
        let names: Vec<_> = self.names.keys().cloned().collect();
        let Lexer { tokens, asides, notes, .. } = Lexer::read(&text, &names);
        let pieces = operands::pieces(&tokens, &self.names, self.examples);
        Clause { text, line, tokens, pieces, asides, notes }
    }

    /// The description may name the columns that the limits speak of: `각 query는 [s, e] 꼴입니다`.
    fn read_description(&mut self) {
        let lines = self.description.iter().filter(|line| line.len() <= LONGEST_LINE);
        for text in lines.flat_map(|line| clauses(line)) {
            let clause = self.clause(text, None);
            let is_name = |name: &String| name.chars().all(|c| c.is_ascii_alphanumeric());
            if clause
                .tokens
                .iter()
                .any(|token| matches!(token, Token::List(names) if names.iter().all(is_name)))
            {
                self.topic = self
                    .examples
                    .arguments()
                    .filter(|path| self.examples.is_grid(path))
                    .take(1)
                    .map(Quantity::Value)
                    .collect();
                if !self.topic.is_empty() && !clause.has(phrases::ABOUT_THE_RESULT) {
                    self.read_columns(&Clause { pieces: Vec::new(), ..clause });
                }
            }
        }
        self.topic.clear();
    }

    fn read_line(&mut self, line: usize) {
        let text = self.limits.lines[line].text.clone();
        if text.len() > LONGEST_LINE {
            return;
        }
        if phrases::NO_LIMIT.iter().any(|phrase| text.contains(phrase))
            && !text.contains(['≤', '<'])
        {
            self.limits.lines[line].is_unread = false;
            return;
        }
        let mut waiting = clauses(&text);
        waiting.reverse();
        let mut is_unread = false;
        let mut notes = Vec::new();
        while let Some(text) = waiting.pop() {
            let clause = self.clause(text, Some(line));
            waiting.extend(clause.asides.iter().cloned());
            notes.extend(clause.notes.iter().cloned());
            is_unread |= !self.read_clause(clause);
        }
        self.limits.lines[line] = Line { text, is_unread, notes };
        if !self.topic.is_empty() {
            self.last_topic = std::mem::take(&mut self.topic);
        }
    }

    /// Returns whether nothing of the clause is left to the user.
    fn read_clause(&mut self, mut clause: Clause) -> bool {
        if clause.has(phrases::ABOUT_THE_RESULT) && !clause.has(phrases::CONSISTS) {
            return !clause.has(phrases::ABOUT_THE_INPUT);
        }
        let columns = self.read_columns(&clause);
        self.declare_aliases(&mut clause);
        let bounds = self.read_bounds(&clause);
        let contents = self.read_contents(&clause);
        // The numbers in `0부터 9까지 숫자` are characters, and no bounds.
        let bounds = if contents == Reading::Read { bounds.min(Reading::Read) } else { bounds };
        match columns.max(bounds).max(contents).max(self.read_structure(&clause)) {
            Reading::Read => true,
            _ => clause.is_remark(),
        }
    }

    /// Keeps the rules if no example breaks any of them.
    pub fn accept(&mut self, clause: &Clause, rules: Vec<Rule>) -> bool {
        if rules.is_empty() || !rules.iter().all(|rule| self.examples.keep(rule)) {
            return false;
        }
        for rule in rules {
            let entry = (rule, clause.line);
            if !self.limits.rules.contains(&entry) {
                self.limits.rules.push(entry);
            }
        }
        true
    }
}

fn clauses(line: &str) -> Vec<String> {
    let marked = CLAUSE_ENDS
        .iter()
        .fold(line.to_string(), |text, end| text.replace(end, &format!("{end}\n")));
    marked.lines().map(|clause| clause.trim().into()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::examples::Examples;
    use super::super::page::Page;
    use super::super::ranges::Ranges;
    use super::super::{shape, summary};
    use crate::data::value::Value;

    /// What is understood of the lines, and what is doubted. `|` parts the names and the arguments.
    fn understood(names: &str, calls: &[&str], lines: &[&str]) -> (Vec<String>, Vec<String>) {
        let names: Vec<_> = names.split('|').map(String::from).collect();
        let call = |call: &&str| call.split('|').map(|text| Value::parse(text).unwrap()).collect();
        let examples = Examples::new(&names, calls.iter().map(call).collect());
        let description =
            vec!["손님의 수 n, 창구마다 걸리는 시간을 담은 배열 waits가 주어집니다.".into()];
        let page = Page {
            description,
            limits: lines.iter().map(|&line| line.into()).collect(),
            ..Page::default()
        };
        let mut limits = super::read(&page, &examples);
        shape::complete(&mut limits, &examples);
        let ranges = Ranges::solve(&mut limits, &examples);
        (
            summary::lines(&limits, &ranges, &examples),
            limits.doubts().into_iter().map(String::from).collect(),
        )
    }

    #[track_caller]
    fn assert_read(names: &str, calls: &[&str], lines: &[&str], rules: &[&str]) {
        let (summary, doubts) = understood(names, calls, lines);
        assert_eq!(summary, rules);
        assert_eq!(doubts, [""; 0]);
    }

    #[test]
    fn each_way_to_write_a_bound_gives_its_range() {
        for (line, range) in [
            ("2 ≤ n ≤ 100,000", "2 ≤ n ≤ 100,000"),
            ("0 < N < 1'000", "1 ≤ n ≤ 999"),
            ("n은 -5 이상 1억 이하인 정수입니다.", "-5 ≤ n ≤ 100,000,000"),
            ("n은 30만을 넘지 않는 자연수입니다.", "1 ≤ n ≤ 300,000"),
            ("n : 3 ~ 9", "3 ≤ n ≤ 9"),
            ("n은 2보다 크고 2 × 10^5 미만입니다.", "3 ≤ n ≤ 199999"),
            ("-10⁹ <= n <= 10⁹", "-1,000,000,000 ≤ n ≤ 1,000,000,000"),
        ] {
            assert_read("n", &["4"], &[line], &[range]);
        }
    }

    #[test]
    fn a_flattened_power_is_read_as_one_and_says_so() {
        let note = "231 is read as 2^31, as a browser flattens powers";
        assert_read("n", &["4"], &["1 ≤ n ≤ 231 - 1"], &["1 ≤ n ≤ 2147483647", note]);
    }

    #[test]
    fn a_chain_leaves_room_for_what_is_drawn_later() {
        let rules = ["2 ≤ len(a) ≤ 50", "2 ≤ k ≤ len(a)", "1 ≤ j ≤ k - 1", "0 ≤ a[i] ≤ 9"];
        assert_read(
            "j|k|a",
            &["1|2|[0,1,9]"],
            &["1 ≤ j < k ≤ a의 길이 ≤ 50", "0 ≤ a[i] ≤ 9"],
            &rules,
        );
    }

    #[test]
    fn a_line_that_names_no_argument_goes_by_the_description() {
        let lines = [
            "창구는 1개 이상 20개 이하입니다.",
            "걸리는 시간은 1분 이상 60분 이하입니다.",
            "손님은 최대 900명입니다.",
        ];
        let rules = ["1 ≤ n ≤ 900", "1 ≤ len(waits) ≤ 20", "1 ≤ waits[i] ≤ 60"];
        assert_read("n|waits", &["6|[7,10]"], &lines, &rules);
    }

    #[test]
    fn columns_lists_and_alphabets_are_read() {
        let lines = [
            "jobs는 길이가 1 이상 9 이하인 배열입니다.",
            "jobs의 원소는 [kind, 비용] 꼴입니다.",
            "kind는 1, 2, 5 중 하나입니다.",
            "10 ≤ 비용 ≤ 99",
            "jobs는 비용이 오름차순이 되게 놓여 있습니다.",
            "tag의 길이는 jobs의 길이와 같습니다.",
            "tag는 'x'와 'o'로만 이루어져 있습니다.",
        ];
        let rules = [
            "1 ≤ len(jobs) ≤ 9",
            "len(tag) = len(jobs)",
            "10 ≤ jobs[i][1] ≤ 99",
            "jobs[i] is [kind, 비용]",
            "jobs[i][0] is one of [1,2,5]",
            "jobs is sorted in column 1",
            "tag consists of \"xo\"",
        ];
        assert_read("jobs|tag", &["[[5,10],[1,30]]|\"xo\""], &lines, &rules);
    }

    #[test]
    fn a_rule_that_an_example_breaks_is_dropped_and_its_line_unread() {
        let (rules, doubts) = understood("n", &["40"], &["1 ≤ n ≤ 9", "n은 소수가 아닙니다."]);
        assert_eq!(rules, ["1 ≤ n ≤ 40"]);
        assert_eq!(
            doubts,
            ["1 ≤ n ≤ 9", "n은 소수가 아닙니다.", "the limit of n, which is taken as 40"]
        );
    }

    #[test]
    fn the_examples_give_shape_but_never_order() {
        let lines = ["1 ≤ n ≤ 70", "0 ≤ a의 원소 ≤ 9"];
        assert_read(
            "n|a",
            &["3|[1,2,3]", "2|[4,8]"],
            &lines,
            &["1 ≤ n ≤ 70", "len(a) = n", "0 ≤ a[i] ≤ 9"],
        );
    }

    #[test]
    fn a_sum_is_no_bound_on_its_items() {
        let lines = ["1 ≤ a의 길이 ≤ 5", "1 ≤ a의 원소 ≤ 90", "a의 원소의 합은 50 이하입니다."];
        let (rules, doubts) = understood("a", &["[1,2]"], &lines);
        assert_eq!((&*rules[1], &doubts[..]), ("1 ≤ a[i] ≤ 90", &[lines[2].to_string()][..]));
    }
}
