//! A page as a browser copies it, cut into its description, its limits and its examples.

mod headings;
mod html;
mod markdown;
mod resources;
mod sections;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod texts;

use self::headings::{Section, EDGE_OF_BLOCK};
use self::sections::{plain, sections, Line};
pub use self::table::Call;
use self::table::Table;
pub use self::terms::Terms;
pub use self::texts::Texts;
use crate::support::Result;

const OF_LEETCODE: &str = "this is a page of LeetCode, which shows the failing test itself: \
    keep that with `add-case FOLDER/NAME`";
const WITHOUT_EXAMPLES: &str =
    "the page has no heading 입출력 예 or 예제 입력: copy it down to the end of the examples";
const WITHOUT_A_TABLE: &str =
    "there is no table below 입출력 예: its cells must have tabs between them";

#[derive(Default)]
pub struct Page {
    /// With what it says of the output.
    pub description: Vec<String>,
    /// The section that walks through the input.
    pub input_format: Vec<String>,
    pub limits: Vec<String>,
    pub terms: Terms,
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

    /// The page's lines without markup, up to the editor that may have been copied with it.
    pub fn lines(text: &str) -> Vec<String> {
        let text = plain(text);
        let last = sections(&text).iter().flat_map(|(_, lines)| lines).last().map_or(0, |l| l.0);
        let lines = text.lines().take(last).filter(|line| *line != EDGE_OF_BLOCK);
        lines.map(String::from).collect()
    }

    /// Whether the text is meant as a table of examples alone, though perhaps a broken one.
    pub fn is_a_table(text: &str) -> bool {
        let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
        2 * lines.iter().filter(|line| line.contains(['\t', '|'])).count() >= lines.len()
    }

    pub fn has_limits(&self) -> bool {
        !self.limits.is_empty() || !self.input_format.is_empty()
    }

    /// Reads a whole page, a README that holds one, or a table of examples alone.
    pub fn read(text: &str) -> Result<Self> {
        let text = plain(text);
        let sections = sections(&text);
        let mut page = Self::of_sections(&sections);
        if has_examples(&sections) {
            return page.add_examples(&sections).map(|()| page);
        }
        let has_description = matches!(sections[..], [_, (Section::Description, _), ..]);
        if ["Example 1:", "Input:", "Output:"].iter().all(|label| text.contains(label)) {
            return Err(OF_LEETCODE.into());
        } else if page.has_limits() || has_description {
            return Err(WITHOUT_EXAMPLES.into());
        }
        page.add(table::read(&Vec::from_iter((1..).zip(text.lines())))?).map(|()| page)
    }

    fn add_examples(&mut self, sections: &[(Section, Vec<Line>)]) -> Result<()> {
        let found = texts::read(sections)?;
        self.has_cut_example =
            found.has_cut || sections.iter().any(|(_, lines)| is_cut_table(lines));
        self.texts = found.whole;
        if !self.texts.is_empty() || self.has_cut_example {
            return Ok(());
        }
        for (_, lines) in sections.iter().filter(|(section, _)| *section == Section::Table) {
            for rows in tables(&filled(lines)) {
                self.add(table::read(rows)?)?;
            }
        }
        match self.calls.is_empty() {
            true => Err(WITHOUT_A_TABLE.into()),
            false => Ok(()),
        }
    }

    /// The page without its examples, which it need not have.
    pub fn read_words(text: &str) -> Self {
        Self::of_sections(&sections(&plain(text)))
    }

    fn of_sections(sections: &[(Section, Vec<Line>)]) -> Self {
        let mut page = Self { terms: Terms::read(sections), ..Self::default() };
        for (section, lines) in sections {
            let lines =
                filled(lines).into_iter().map(|(_, line)| markdown::without_emphasis(line.trim()));
            let lines = lines.filter(|line| !resources::is_about_them(line));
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
