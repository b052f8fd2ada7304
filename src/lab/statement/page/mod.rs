//! A page as a browser copies it, cut into its description, its limits and its examples.

mod headings;
mod markup;
mod sections;
mod table;
mod texts;
mod time_limit;

use self::headings::Section;
use self::sections::{plain, sections, Line};
pub use self::table::Call;
use self::table::Table;
pub use self::texts::Texts;
pub use self::time_limit::TimeLimit;
use crate::support::Result;

#[derive(Default)]
pub struct Page {
    /// With what it says of the output.
    pub description: Vec<String>,
    /// The section that walks through the input.
    pub input_format: Vec<String>,
    pub limits: Vec<String>,
    pub time_limit: TimeLimit,
    /// Of the arguments. A table without a header has empty ones.
    pub names: Vec<String>,
    /// The examples: of a function, or else of a stdin program.
    pub calls: Vec<Call>,
    pub texts: Vec<Texts>,
    /// Whether the site has cut an example short, so that it is no case.
    pub has_cut_example: bool,
}

impl Page {
    /// Whether the text has a heading for examples. Then it is a page, though perhaps a broken one.
    pub fn has_examples(text: &str) -> bool {
        has_examples(&sections(&plain(text)))
    }

    pub fn has_limits(&self) -> bool {
        !self.limits.is_empty() || !self.input_format.is_empty()
    }

    /// Reads a whole page, a README that holds one, or a table of examples alone.
    pub fn read(text: &str) -> Result<Self> {
        let text = plain(text);
        let sections = sections(&text);
        let mut page = Self::of_sections(&text, &sections);
        let has = |wanted| sections.iter().any(|(section, _)| *section == wanted);
        if !has_examples(&sections) {
            if ["Example 1:", "Input:", "Output:"].iter().all(|label| text.contains(label)) {
                return Err("this is a page of LeetCode, which shows the failing test itself: keep that with `add-case FOLDER/NAME`")?;
            } else if page.has_limits()
                || sections.get(1).is_some_and(|second| second.0 == Section::Description)
            {
                return Err("the page has no heading 입출력 예 or 예제 입력: copy it down to the end of the examples")?;
            }
            return page.add(table::read(&Vec::from_iter((1..).zip(text.lines())))?).map(|()| page);
        }
        let found = texts::read(&sections)?;
        page.has_cut_example =
            found.has_cut || sections.iter().any(|(_, lines)| is_cut_table(lines));
        page.texts = found.whole;
        if has(Section::Table) && page.texts.is_empty() && !page.has_cut_example {
            for (_, lines) in sections.iter().filter(|(section, _)| *section == Section::Table) {
                tables(&filled(lines))
                    .into_iter()
                    .try_for_each(|rows| page.add(table::read(rows)?))?;
            }
            if page.calls.is_empty() {
                return Err(
                    "there is no table below 입출력 예: its cells must have tabs between them",
                )?;
            }
        }
        Ok(page)
    }

    /// The page without its examples, which it need not have.
    pub fn read_words(text: &str) -> Self {
        let text = plain(text);
        Self::of_sections(&text, &sections(&text))
    }

    fn of_sections(text: &str, sections: &[(Section, Vec<Line>)]) -> Self {
        let mut page = Self { time_limit: TimeLimit::read(text), ..Self::default() };
        for (section, lines) in sections {
            let lines =
                filled(lines).into_iter().filter(|(_, line)| !time_limit::is_about_resources(line));
            let lines = lines.map(|(_, line)| line.trim().to_string());
            match section {
                Section::Description | Section::OutputFormat => page.description.extend(lines),
                Section::InputFormat => page.input_format.extend(lines),
                Section::Limits => page.limits.extend(lines),
                _ => {}
            }
        }
        page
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

fn has_examples(sections: &[(Section, Vec<Line>)]) -> bool {
    let is_example = |section| {
        matches!(
            section,
            Section::Table
                | Section::Input
                | Section::Output
                | Section::BareInput
                | Section::BareOutput
        )
    };
    sections.iter().any(|(section, _)| is_example(*section))
}

fn filled<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    lines.iter().copied().filter(|(_, line)| !line.trim().is_empty()).collect()
}

/// Whether it has a stdin program's example as a table, which dots cut short.
fn is_cut_table(lines: &[Line]) -> bool {
    let mut rows = lines.iter().skip_while(|(_, line)| *line != "입력\t출력");
    rows.any(|(_, line)| line.contains("...") || line.contains('…'))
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
    fn a_page_is_taken_with_its_editor_in_nfd_and_in_markdown() {
        for page in [
            "문제 설명\n더하세요.\n입출력 예\na\tb\tresult\n1\t\"가\"\t3\nsolution.py\n1\ndef solution(a, b):\n실행 결과",
            "\u{110b}\u{1175}\u{11b8}\u{110e}\u{116e}\u{11af}\u{1105}\u{1167}\u{11a8} 예\na\tb\tresult\n1\t\"\u{1100}\u{1161}\"\t3",
            "## 문제 설명\n`a`를 더하세요.\n### **입출력 예**\n\n| a | b | result |\n|:-|---|---|\n| 1 | `\"가\"` | 3 |\n\n끝입니다.",
        ] {
            let page = Page::read(page).unwrap();
            assert_eq!(page.names, ["a", "b"]);
            assert_eq!(Vec::from_iter(page.calls.iter().map(|call| call.arguments[1].to_string())), ["\"가\""]);
        }
    }

    #[test]
    fn the_other_sites_examples_are_found_and_a_cut_one_is_none() {
        let format = "[입력]\n수가 온다.\n[출력]\n답을 낸다.\n";
        for page in [
            format!("{format}입력\n2  // 개수\n5 6\t \ninput.txt\n출력\n#1 7\noutput.txt\n댓글"),
            format!("{format}2\n5 6\n출력\n#1 7\n"),
            "입력 형식\n수가 온다.\n입출력 예제\n예제1\n입력:\n\n2\n5 6\n출력:\n\n#1 7\n제한\n시간 제한: 1000ms".into(),
            "입력형식\n수가 온다.\n입력예제1\n2\n5 6\n출력예제1\n#1 7\n1 → 7\n".into(),
            "입력\n수가 온다.\n예제 입력 1\n2\n5 6\n예제 출력 1\n#1 7\n비슷한 문제\n1번".into(),
        ] {
            let page = Page::read(&page).unwrap();
            assert_eq!(Vec::from_iter(page.texts.iter().map(|texts| (&*texts.input, &*texts.output))), [("2\n5 6\n", "#1 7\n")]);
            assert!(page.input_format == ["수가 온다."] && page.limits.is_empty());
        }
        for cut in ["5 6 …", "..."] {
            let page = Page::read(&format!("{format}입력\n2\n{cut}\n출력\n#1 7")).unwrap();
            assert!(page.has_cut_example && page.texts.is_empty());
        }
    }

    #[test]
    fn a_page_without_its_examples_is_refused_by_the_cause() {
        for (page, cause) in [
            ("문제 설명\n더하세요.\n제한사항\n1 ≤ n ≤ 9", "no heading 입출력 예"),
            ("문제 설명\n더하세요.\n입출력 예\nn result\n1 2", "must have tabs"),
            ("예제 입력 1\n1 2", "has no output"),
            ("1. Sum\nExample 1:\nInput: a = 1\nOutput: 2", "LeetCode"),
            ("입출력 예\nn\tresult\n1\t2\n3 4", "row 4, \"3 4\": it has no tab"),
        ] {
            let message = Page::read(page).err().unwrap().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
