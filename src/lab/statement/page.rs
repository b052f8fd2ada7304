//! A page as a browser copies it, cut into its description, its limits and its examples.

use super::markup::{self, END_OF_BLOCK};
use super::phrases::{Section, COPY_BUTTON, HEADINGS};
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
    /// The examples: of a function, or else of a stdin program.
    pub calls: Vec<Call>,
    pub texts: Vec<Texts>,
}

#[derive(Default)]
pub struct Texts {
    pub input: String,
    pub output: String,
}

pub struct Call {
    /// Its line in what was pasted.
    pub row: usize,
    pub arguments: Vec<Value>,
    pub answer: Value,
}

impl Page {
    /// Whether the text has a heading for examples. Then it is a page, though perhaps a broken one.
    pub fn has_examples(text: &str) -> bool {
        plain(text)
            .lines()
            .any(|line| matches!(heading(line), Some(Section::Examples | Section::Input)))
    }

    /// Reads a whole page, a README that holds one, or a table of examples alone.
    pub fn read(text: &str) -> Result<Self> {
        let text = plain(text);
        let sections = sections(&text);
        let has = |wanted| sections.iter().any(|(section, _)| *section == wanted);
        let mut page = Self::default();
        if !has(Section::Examples) && !has(Section::Input) {
            if sections.len() > 1 && (has(Section::Limits) || sections[1].0 == Section::Description)
            {
                return Err("the page has no heading 입출력 예 or 예제 입력: copy it down to the end of the examples")?;
            }
            return page.add(table::read(&Vec::from_iter((1..).zip(text.lines())))?).map(|()| page);
        }
        let mut awaits_output = false;
        for (section, lines) in &sections {
            let filled =
                Vec::from_iter(lines.iter().copied().filter(|(_, line)| !line.trim().is_empty()));
            let trimmed = filled.iter().map(|(_, line)| line.trim().to_string());
            match section {
                Section::Description => page.description.extend(trimmed),
                Section::Limits => page.limits.extend(trimmed),
                Section::Examples if !has(Section::Input) => {
                    tables(&filled).into_iter().try_for_each(|rows| page.add(table::read(rows)?))?
                }
                Section::Input | Section::Output
                    if awaits_output != (*section == Section::Output) =>
                {
                    return Err("an example's input and output must come in turn".into())
                }
                Section::Input => {
                    page.texts.push(Texts { input: block(lines), ..Texts::default() })
                }
                Section::Output => {
                    if let Some(texts) = page.texts.last_mut() {
                        texts.output = output(lines);
                    }
                }
                Section::Examples | Section::Other => {}
            }
            awaits_output ^= matches!(section, Section::Input | Section::Output);
        }
        if awaits_output {
            return Err("the last example has no output: copy the page down to its end".into());
        } else if page.calls.is_empty() && page.texts.is_empty() {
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

/// The text with plain blanks and line ends, and without markup.
fn plain(text: &str) -> String {
    let text = text.replace('\u{a0}', " ").replace(['\u{feff}', '\u{200b}'], "");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A copied page may quote HTML, but its headings are plain.
    let has_plain_heading = text.lines().any(|line| heading(line) == Some(Section::Examples));
    if markup::is_markup(&text) && !has_plain_heading {
        markup::to_text(&text)
    } else {
        text
    }
}

/// Each section with its numbered lines. What comes before any heading is description.
fn sections(text: &str) -> Vec<(Section, Vec<(usize, &str)>)> {
    let mut sections = vec![(Section::Description, Vec::new())];
    for (number, line) in (1..).zip(text.lines()) {
        match (heading(line), sections.last_mut()) {
            (None, Some((_, lines))) => lines.push((number, line)),
            (section, _) => sections.extend(section.map(|section| (section, Vec::new()))),
        }
    }
    sections
}

/// An example's text, without the button's label and the empty lines around it.
fn block(lines: &[(usize, &str)]) -> String {
    let lines = lines.iter().map(|(_, line)| *line).take_while(|line| *line != END_OF_BLOCK);
    let lines = lines.skip_while(|line| line.trim().is_empty() || line.trim() == COPY_BUTTON);
    let text = Vec::from_iter(lines).join("\n");
    let text = text.trim_end_matches('\n');
    if text.is_empty() {
        String::new()
    } else {
        format!("{text}\n")
    }
}

/// A copied page does not mark where an output ends. A note or a Korean sentence after it explains it.
fn output(lines: &[(usize, &str)]) -> String {
    let text = block(lines);
    let explains = |line: &&str| line.starts_with('※') || line.trim_end().ends_with("다.");
    let is_marked = lines.iter().any(|(_, line)| *line == END_OF_BLOCK);
    if is_marked || text.lines().next().is_some_and(|first| explains(&first)) {
        return text;
    }
    block(&Vec::from_iter((1..).zip(text.lines().take_while(|line| !explains(line)))))
}

/// The section that the line begins, if it is a heading.
fn heading(line: &str) -> Option<Section> {
    if line.contains('\t') || line.trim().chars().count() > LONGEST_HEADING {
        return None;
    }
    let bare: String =
        line.trim_start_matches('#').chars().filter(|c| c.is_alphanumeric() || *c == '#').collect();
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
    fn a_copied_page_keeps_the_html_in_its_examples() {
        let page =
            Page::read("예를 들면 <p>글</p>\n입출력 예\ns\tresult\n\"<b>x</b>\"\t1").unwrap();
        assert_eq!(page.calls[0].arguments[0].to_string(), "\"<b>x</b>\"");
    }

    #[test]
    fn each_sideways_table_is_one_example() {
        let page = "예제 입출력\n변수명\t값\nn\t1\nanswer\t2\n변수명\t값\nn\t3\nanswer\t4\n";
        let answers =
            Page::read(page).unwrap().calls.into_iter().map(|call| call.answer.to_string());
        assert_eq!(answers.collect::<Vec<_>>(), ["2", "4"]);
    }

    #[test]
    fn a_stdin_programs_examples_keep_their_blanks_and_lose_their_explanation() {
        for page in [
            "문제\n별을 찍으시오.\n예제 입력 1 복사\n2\n\n3\n예제 출력 1 복사\n *\n**\n\n둘째 줄이 더 길다.\n출처\n누군가",
            "예제 입력 1 \n복사\n2\n\n3\n\n예제 출력 1 \n복사\n *\n**",
            "<h5>입출력 예</h5>\n<p>입력 #1</p> \n<pre>2\n\n3\n</pre>\n<p>출력 #1</p>\n<pre> *\n**\n</pre>\n<p>끝</p>",
        ] {
            let texts = Page::read(page).unwrap().texts;
            assert_eq!(Vec::from_iter(texts.iter().map(|texts| (&*texts.input, &*texts.output))), [("2\n\n3\n", " *\n**\n")]);
        }
    }

    #[test]
    fn a_page_without_its_examples_is_refused_by_the_cause() {
        for (page, cause) in [
            ("문제 설명\n더하세요.\n제한사항\n1 ≤ n ≤ 9", "no heading 입출력 예"),
            ("문제 설명\n더하세요.\n입출력 예\nn result\n1 2", "must have tabs"),
            ("예제 입력 1\n1 2", "has no output"),
            ("입출력 예\nn\tresult\n1\t2\n3 4", "row 4, \"3 4\": it has no tab"),
        ] {
            let message = Page::read(page).err().unwrap().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
