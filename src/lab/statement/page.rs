//! A page as a browser copies it, cut into its description, its limits and its examples.

use super::phrases::{Section, HEADINGS};
use super::table::{self, Table};
use crate::data::value::Value;
use crate::support::Result;

/// A heading is at most so many characters long.
const LONGEST_HEADING: usize = 24;

#[derive(Default)]
pub struct Page {
    pub description: Vec<String>,
    pub limits: Vec<String>,
    /// Of the arguments. A table without a header has empty ones.
    pub names: Vec<String>,
    pub calls: Vec<Call>,
}

pub struct Call {
    /// Its line in what was pasted.
    pub row: usize,
    pub arguments: Vec<Value>,
    pub answer: Value,
}

impl Page {
    /// Reads a whole page, or its table of examples alone.
    pub fn read(text: &str) -> Result<Self> {
        let text = text.replace('\u{a0}', " ").replace(['\u{feff}', '\u{200b}'], "");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<_> = (1..).zip(text.lines()).collect();
        let has = |wanted| lines.iter().any(|(_, line)| heading(line) == Some(wanted));
        let mut page = Self::default();
        if !has(Section::Examples) {
            if has(Section::Description) || has(Section::Limits) {
                return Err(
                    "the page has no heading 입출력 예: copy it down to the end of the examples",
                )?;
            }
            return page.add(table::read(&lines)?).map(|()| page);
        }
        let mut section = Section::Description;
        let mut example_lines = Vec::new();
        for &(number, line) in &lines {
            match (heading(line), section) {
                (Some(next), _) => section = next,
                _ if line.trim().is_empty() => {}
                (None, Section::Description) => page.description.push(line.trim().into()),
                (None, Section::Limits) => page.limits.push(line.trim().into()),
                (None, Section::Examples) => example_lines.push((number, line)),
                (None, Section::Other) => {}
            }
        }
        for rows in tables(&example_lines) {
            page.add(table::read(rows)?)?;
        }
        if page.calls.is_empty() {
            return Err(
                "there is no table below 입출력 예: its cells must have tabs between them",
            )?;
        }
        Ok(page)
    }

    fn add(&mut self, table: Table) -> Result<()> {
        if self.calls.is_empty() {
            self.names = table.names;
        } else if table.names.len() != self.names.len() {
            let row = table.calls[0].row;
            return Err(format!("row {row}: this table has other columns than the first").into());
        }
        self.calls.extend(table.calls);
        Ok(())
    }
}

/// The section that the line begins, if it is a heading.
fn heading(line: &str) -> Option<Section> {
    if line.contains('\t') || line.trim().chars().count() > LONGEST_HEADING {
        return None;
    }
    let bare: String = line.chars().filter(|c| c.is_alphanumeric() || *c == '#').collect();
    let bare = bare.replace(|c: char| c.is_ascii_digit(), "");
    let fits = |pattern: &&str| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(end), _) => bare.ends_with(end),
        (_, Some(start)) => bare.starts_with(start),
        _ => bare == *pattern,
    };
    HEADINGS.iter().find(|(_, patterns)| patterns.iter().any(fits)).map(|(section, _)| *section)
}

/// The runs of lines that are rows. Older pages have a table for each example.
fn tables<'a>(lines: &'a [(usize, &'a str)]) -> Vec<&'a [(usize, &'a str)]> {
    let mut tables = Vec::new();
    let mut start = None;
    for (index, (_, line)) in lines.iter().enumerate() {
        let is_continued = start.is_some() && lines[index - 1].1.trim_end().ends_with([',', '[']);
        // A line of values without tabs stays in the table, which then refuses it by name.
        let is_row = line.contains('\t') || is_continued || (start.is_some() && line.is_ascii());
        if !is_row || table::is_sideways_header(line) {
            tables.extend(start.take().map(|start| &lines[start..index]));
        }
        if is_row {
            start.get_or_insert(index);
        }
    }
    tables.extend(start.map(|start| &lines[start..]));
    tables
}

#[cfg(test)]
mod tests {
    use super::Page;

    #[test]
    fn a_page_is_cut_at_its_headings() {
        let page =
            "코딩테스트 연습\r\n문제 설명\r\n색\t값\r\n빨강\t1\r\n[제한 사항]\r\n1 ≤ n ≤ 9\r\n\r\n\
            정확성 테스트 케이스 제한 사항\r\nn ≤ 3\r\n입출력 예\r\nn\tresult\r\n2\t[1,\r\n2]\r\n\
            입출력 예 설명\r\n단계\t값\r\n1\t2\r\n";
        let page = Page::read(page).unwrap();
        assert_eq!(page.limits, ["1 ≤ n ≤ 9"]);
        assert_eq!(page.names, ["n"]);
        let calls: Vec<_> =
            page.calls.iter().map(|call| (call.row, call.answer.to_string())).collect();
        assert_eq!(calls, [(12, "[1,2]".into())]);
    }

    #[test]
    fn each_sideways_table_is_one_example() {
        let page = "예제 입출력\n변수명\t값\nn\t1\nanswer\t2\n변수명\t값\nn\t3\nanswer\t4\n";
        let answers =
            Page::read(page).unwrap().calls.into_iter().map(|call| call.answer.to_string());
        assert_eq!(answers.collect::<Vec<_>>(), ["2", "4"]);
    }

    #[test]
    fn a_page_without_its_examples_is_refused_by_the_cause() {
        for (page, cause) in [
            ("문제 설명\n더하세요.\n제한사항\n1 ≤ n ≤ 9", "no heading 입출력 예"),
            ("문제 설명\n더하세요.\n입출력 예\nn result\n1 2", "must have tabs"),
            ("입출력 예\nn\tresult\n1\t2\n3 4", "row 4, \"3 4\": it has no tab"),
        ] {
            let message = Page::read(page).err().unwrap().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
