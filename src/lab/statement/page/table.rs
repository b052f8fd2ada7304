//! A statement's table of examples, as a browser copies it: a tab between cells, and nothing
//! quoted.

use crate::data::value::Value;
use crate::support::text::{is_digits, shortened};
use crate::support::Result;

/// The headings that statements use, in lower case and without blanks.
const ANSWER: &str =
    "result return answer 결과 결괏값 결과값 출력 정답 답 리턴 리턴값 반환값 return값";
const NUMBERING: &str = "no no. # case example 번호 예 예제 예시 예제번호 입출력예 테스트케이스";
const EXPLANATION: &str = "explanation 설명 비고 해설";
const SIDEWAYS: &str = "매개변수 변수 변수명 파라미터";

#[derive(Clone, Default)]
struct Cell {
    /// Its line in what was pasted.
    row: usize,
    text: String,
}

type Cells = Vec<Cell>;

pub struct Call {
    /// Its line in what was pasted.
    pub row: usize,
    pub arguments: Vec<Value>,
    pub answer: Value,
}

pub struct Table {
    /// Of the arguments. Without a header they are empty.
    pub names: Vec<String>,
    pub calls: Vec<Call>,
}

/// Whether the line heads a table that is turned on its side, and so is one example.
pub fn is_sideways_header(line: &str) -> bool {
    line.split_once('\t')
        .is_some_and(|(text, _)| Cell { row: 0, text: text.trim().into() }.is(SIDEWAYS))
}

/// Each line comes with its number.
pub fn read(lines: &[(usize, &str)]) -> Result<Table> {
    let mut rows = rows(lines)?;
    let last = &rows.last().ok_or("there is no table: its cells must have tabs between them")?[0];
    let lacks_header = rows[0].len() == 2 && last.is(ANSWER) && !rows[0][1].is(ANSWER);
    if rows[0][0].is(SIDEWAYS) {
        rows = transposed(rows);
        rows.retain(|row| !row[0].is(EXPLANATION));
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    } else if lacks_header && rows.len() > 1 {
        rows = transposed(rows);
    } else if !has_header(&rows)? {
        rows.insert(0, vec![Cell::default(); rows[0].len()]);
    }
    let header: Vec<_> = rows[0].iter().map(|cell| cell.text.clone()).collect();
    let is_header = |row: &Cells| row.iter().map(|cell| &cell.text).eq(&header);
    let examples: Vec<_> = rows.drain(1..).filter(|row| !is_header(row)).collect();
    rows.extend(examples);
    let mut columns = transposed(rows);
    columns.retain(|column| !column[0].is(EXPLANATION));
    if columns.first().is_some_and(|column| is_numbering(column)) {
        columns.remove(0);
    }
    if columns.len() < 2 || columns[0].len() < 2 {
        return Err("the table needs an example, with an argument and an answer".into());
    }
    if let Some(answer) = columns.iter().rfind(|column| column[0].is(ANSWER)) {
        if answer[0].text != columns[columns.len() - 1][0].text {
            return Err(answer[0].refuse("the answer must be the last column").into());
        }
    }
    let values = columns.iter().map(|column| values(&column[1..])).collect::<Result<_>>()?;
    let call = |(cell, mut arguments): (&Cell, Vec<Value>)| {
        let answer = arguments.remove(arguments.len() - 1);
        Call { row: cell.row, arguments, answer }
    };
    Ok(Table {
        names: columns[..columns.len() - 1].iter().map(|column| column[0].text.clone()).collect(),
        calls: columns[0][1..].iter().zip(transposed(values)).map(call).collect(),
    })
}

/// The rows below the title, with empty cells added to make them equally wide.
fn rows(lines: &[(usize, &str)]) -> Result<Vec<Cells>> {
    let mut lines = lines.iter().copied();
    let mut rows = Vec::<Cells>::new();
    while let Some((row, line)) = lines.next() {
        let mut line = Cell { row, text: line.trim_end().into() };
        // An array may have line breaks within its cell.
        while line.text.contains('[') && line.text.ends_with([',', '[']) {
            let Some((_, more)) = lines.next() else { break };
            line.text += more.trim();
        }
        let is_title = rows.is_empty() && line.is_unquoted() && !line.text.contains(['[', '"']);
        let cells = line.text.split('\t').map(|text| Cell { row, text: text.trim().into() });
        let mut cells: Cells = cells.collect();
        let width = rows.first().map_or(cells.len(), Vec::len);
        let cause = match cells.len() {
            _ if line.text.contains('\u{fffd}') => "it is not UTF-8",
            1 if line.text.is_empty() || is_title => continue,
            1 => "it has no tab between its cells; copy the page or its table from the browser",
            count if count > width => "it has more cells than the first row",
            _ => {
                cells.resize(width, Cell { row, text: String::new() });
                rows.push(cells);
                continue;
            }
        };
        return Err(line.refuse(cause).into());
    }
    Ok(rows)
}

fn transposed<T: Clone>(rows: Vec<Vec<T>>) -> Vec<Vec<T>> {
    let width = rows.first().map_or(0, Vec::len);
    (0..width).map(|index| rows.iter().map(|row| row[index].clone()).collect()).collect()
}

/// A header holds only names. In a table of unquoted text, only its last name tells it apart.
fn has_header(rows: &[Cells]) -> Result<bool> {
    let is_names = |row: &Cells| row.iter().all(|cell| cell.text.is_empty() || cell.is_unquoted());
    let is_quoted_header = rows[0].last().is_some_and(|cell| {
        cell.has_notation() && Cell { text: cell.text.replace('"', ""), row: 0 }.is(ANSWER)
    });
    if is_quoted_header || (rows.iter().all(is_names) && !rows[0].iter().any(|c| c.is(ANSWER))) {
        let cause = "this may be a header or an example; begin with a header that ends in `result`";
        return Err(rows[0][0].refuse(cause).into());
    }
    Ok(is_names(&rows[0]))
}

/// Whether the column counts the examples: `1` or `예제 1` under such a heading, or `#1` under
/// none.
fn is_numbering(column: &[Cell]) -> bool {
    let counts = |(cell, number): (&Cell, usize)| {
        let start = cell.text.trim_end_matches(['.', '번']).strip_suffix(&number.to_string());
        let is_marked = cell.text.starts_with(['#', '예']) && column[0].text.is_empty();
        start.is_some_and(|start| !is_digits(start)) && (column[0].is(NUMBERING) || is_marked)
    };
    // No parameter has a Korean name, so such a column may also start at a later example.
    (column[0].is(NUMBERING) && !column[0].text.is_ascii())
        || column[1..].iter().zip(1..).all(counts)
}

/// If one cell is unquoted text, then so are those that look like numbers.
fn values(column: &[Cell]) -> Result<Vec<Value>> {
    let is_text = column.iter().any(Cell::is_unquoted);
    let has_words =
        column.iter().any(|cell| !cell.starts_like_a_number() || has_leading_zero(&cell.text));
    let has_numbers = column.iter().any(|cell| Value::number(&cell.text).is_some());
    let value = |cell: &Cell| match cell.value() {
        _ if cell.is_unquoted() && !has_words && (has_numbers || cell.is_typeset_number()) => {
            Err("write a number in plain digits, or a string in quotes".into())
        }
        _ if cell.text.is_empty() => Err("a cell is missing or empty; no text is \"\"".into()),
        Ok(Value::Array(_)) if is_text => Err("an array has unquoted text in its column".into()),
        _ if is_text && !cell.has_notation() => Ok(Value::Text(cell.text.clone())),
        value => value,
    };
    column.iter().map(|cell| Ok(value(cell).map_err(|cause| cell.refuse(cause))?)).collect()
}

impl Cell {
    fn is(&self, headings: &str) -> bool {
        let text = self.text.to_lowercase().replace(' ', "");
        headings.split(' ').any(|heading| heading == text)
    }

    /// Whether it is meant as an array or as a quoted string, even a broken one.
    fn has_notation(&self) -> bool {
        let is_unopened = self.text.ends_with(']') && !self.text.contains('[');
        self.text.starts_with(['[', '{', '"', '\'', '“', '‘', '”'])
            || (is_unopened || self.text.ends_with('"') || self.text.contains("],"))
    }

    fn is_unquoted(&self) -> bool {
        let is_unsupported = self.is("null none") || is_digits(self.text.trim_start_matches('-'));
        let is_text = has_leading_zero(&self.text) || (self.value().is_err() && !is_unsupported);
        is_text && !self.has_notation() && !self.text.is_empty()
    }

    fn starts_like_a_number(&self) -> bool {
        self.text.trim_start_matches(['-', '+', '−', '–', '－']).starts_with(char::is_numeric)
    }

    /// Whether it is a number as prose writes one: `5 (설명)`, `10^9`, `1 000`, `−3` or `３`.
    fn is_typeset_number(&self) -> bool {
        let is_grouped = self.text.contains(' ')
            && self.text.split(' ').skip(1).all(|group| is_digits(group) && group.len() == 3);
        is_grouped || !self.text.is_ascii() || self.text.contains('^') || self.text.contains(" (")
    }

    fn value(&self) -> Result<Value> {
        let whole = self.text.trim_start_matches('-').split('.').next().unwrap_or_default();
        let mut groups = whole.split(',');
        let is_grouped = groups.next().is_some_and(|first| is_digits(first) && first.len() <= 3)
            && groups.all(|group| is_digits(group) && group.len() == 3);
        if is_grouped {
            return Value::parse(&self.text.replace(',', ""));
        }
        let is_numbers = self.text.starts_with('[') && !self.text.contains(['"', '\'']);
        if is_numbers && self.text.split(['[', ',', ' ']).any(has_leading_zero) {
            return Err("a number in an array starts with 0, as after a thousands separator".into());
        }
        Value::parse(&self.text)
    }

    fn refuse(&self, cause: impl std::fmt::Display) -> String {
        format!("row {}, {:?}: {cause}", self.row, shortened(&self.text, 40))
    }
}

fn has_leading_zero(word: &str) -> bool {
    word.strip_prefix('0').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}
