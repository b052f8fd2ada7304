//! From the lines of the limits to rules, a clause at a time.
//!
//! A rule that an example breaks was misread, so it is dropped and its line is unread.

use super::examples::Examples;
use super::operands::{self, Names, Piece};
use super::page::Page;
use super::phrases::{self, Cue, CLAUSE_ENDS};
use super::rule::{Limits, Line, Quantity, Rule};
use super::tokens::{Lexer, Token};

/// A longer line is prose, and is left unread.
const LONGEST_LINE: usize = 1000;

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
        (0..page.limits.len()).for_each(|line| reader.read_line(line));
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
