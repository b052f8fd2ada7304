//! The data files that a source names, as most SWEA solutions name `input.txt` at home.
//!
//! Each `.txt` or `.in` file in a string literal holds the case, unless the program writes it. The
//! program's text stays as it is, but for an absolute path that is plainly the argument of an open.
//! Any other way out of its directory is refused, as the file there would be stale.

use std::path::Path;

use super::scan::{code_only, spans, Span};
use crate::support::files;

/// A source that opens a file has one of these in its code.
const OPENING: [&str; 4] = ["open", "File", "fstream", "Path"];
/// The calls that find the user's home directory, and the variables that hold it.
const HOME_CALLS: [&str; 4] = ["expanduser(", ".home(", "homedir(", "env.HOME"];
const HOME_VARIABLES: [&str; 2] = ["HOME", "user.home"];
/// A line that opens a file for writing has one of these.
const WRITING: [&str; 11] = [
    "stdout",
    "\"w",
    "'w",
    "\"a\"",
    "'a'",
    "ofstream",
    "Writer",
    "Output",
    "PrintStream",
    "write",
    "append",
];

/// Relative paths.
#[derive(Clone, Default)]
pub struct DataFiles {
    pub read: Vec<String>,
    pub written: Vec<String>,
}

impl DataFiles {
    pub fn named_in<'a>(sources: impl Iterator<Item = &'a str>, comment: &str) -> Self {
        let mut named = Self::default();
        for source in sources.filter(|source| opens_files(source, comment)) {
            for literal in literals(source, comment) {
                let Some(path) = data_path(literal.text) else { continue };
                let statement = [literal.before, literal.text, literal.after].concat();
                let name = files::stem(path.as_ref()).to_lowercase();
                let is_written = WRITING.iter().any(|word| statement.contains(word));
                let is_input = name.contains("input")
                    || name == "stdin"
                    || files::extension(path.as_ref()) == "in";
                match !is_input && (is_written || name.contains("out")) {
                    true => named.written.push(path),
                    false => named.read.push(path),
                }
            }
        }
        named.read.retain(|path| !named.written.contains(path));
        named
    }
}

fn opens_files(source: &str, comment: &str) -> bool {
    let code = code_only(source, comment);
    OPENING.iter().any(|word| code.contains(word))
}

/// The source with a dot before each absolute path of a data file that it opens.
pub fn with_relative_paths(source: &str, comment: &str) -> String {
    let mut text = source.to_string();
    for literal in literals(source, comment).iter().rev() {
        if literal.is_opened()
            && literal.contents().starts_with('/')
            && data_path(literal.text).is_some()
        {
            text.insert(literal.start + 1, '.');
        }
    }
    text
}

/// The number of the first line that leads to a data file outside the program's directory.
pub fn line_that_leads_out(source: &str, comment: &str) -> Option<usize> {
    let reads_data = !DataFiles::named_in([source].into_iter(), comment).read.is_empty();
    let code = code_only(source, comment);
    let calls = HOME_CALLS.iter().filter_map(|call| code.find(call)).filter(|_| reads_data);
    let mut literals = literals(source, comment);
    literals.retain(|literal| {
        (reads_data || literal.is_opened()) && !literal.before.contains("sys.path")
    });
    let paths = literals.iter().filter(|literal| literal.leads_out()).map(|literal| literal.start);
    calls.chain(paths).min().map(|start| 1 + source[..start].matches('\n').count())
}

/// A string literal with its quotes, and the rest of its statement or its line.
struct Literal<'a> {
    start: usize,
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

impl Literal<'_> {
    fn contents(&self) -> &str {
        self.text.trim_matches(['"', '\'', '`'])
    }

    /// Whether it is the whole first argument of a call that opens a file.
    fn is_opened(&self) -> bool {
        let Some(call) = self.before.trim_end_matches([' ', 'r']).strip_suffix('(') else {
            return false;
        };
        let name = call.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let opens = ["open", "fopen", "freopen", "PrintStream", "PrintWriter"].contains(&name)
            || name.contains("File")
            || ["Path", "Path.of", "Paths.get"].iter().any(|path| call.ends_with(path))
            || call.contains("fstream");
        opens && self.after.trim_start().starts_with([',', ')'])
    }

    /// Whether it names a file or a folder that is on this machine, by a path that does not start
    /// here.
    fn leads_out(&self) -> bool {
        let path = self.contents().split(['{', '%', '$']).next().unwrap_or_default();
        let is_absolute =
            path.len() > 1 && path.starts_with('/') && !self.before.trim_end().ends_with('+');
        let is_device = path.starts_with("/dev/") || path.starts_with("/proc/");
        let is_lookup = ["env", "Property"].iter().any(|word| self.before.contains(word));
        (is_lookup && HOME_VARIABLES.contains(&path))
            || (is_absolute
                && !is_device
                && path.contains(char::is_alphanumeric)
                && Path::new(path).exists())
    }
}

fn literals<'a>(source: &'a str, comment: &str) -> Vec<Literal<'a>> {
    /// How much of a statement is looked at on each side, so that a long line costs no more than
    /// its length.
    const REACH: usize = 200;
    let is_inside = |c: &char| !['\n', ';'].contains(c);
    let mut found = Vec::new();
    let mut start = 0;
    for (span, text) in spans(source, comment) {
        let end = start + text.len();
        if span == Span::Literal {
            let back: usize = source[..start]
                .chars()
                .rev()
                .take(REACH)
                .take_while(is_inside)
                .map(char::len_utf8)
                .sum();
            let on: usize =
                source[end..].chars().take(REACH).take_while(is_inside).map(char::len_utf8).sum();
            found.push(Literal {
                start,
                before: &source[start - back..start],
                text,
                after: &source[end..end + on],
            });
        }
        start = end;
    }
    found
}

/// Baekjoon ran programs in `/`, so many read `dev/stdin` or `./dev/stdin`.
fn is_relative_stdin(literal: &str) -> bool {
    let path = literal.trim_matches(['"', '\'', '`']);
    path.ends_with("dev/stdin") && !path.starts_with('/')
}

/// The path in the literal, relative to the program's directory, if it is that of a data file.
fn data_path(literal: &str) -> Option<String> {
    let path = literal.trim_matches(['"', '\'', '`']).replace(r"\\", r"\");
    // A placeholder, as in `f"{HERE}/input.txt"`, stands for the program's directory.
    let path = path.rsplit('}').next()?.trim_start_matches('/');
    let extension = files::extension(Path::new(path)).to_lowercase();
    let is_path = path.len() < 200 && !path.contains(char::is_control);
    let is_data = ["txt", "in"].contains(&&*extension) || is_relative_stdin(literal);
    (is_path && is_data).then(|| path.into())
}

#[cfg(test)]
mod tests {
    use super::{line_that_leads_out, with_relative_paths};

    #[test]
    fn only_the_argument_of_an_open_is_touched() {
        for opened in [
            "open('/a/in.txt')",
            "open(r'/a/in.txt', 'r')",
            "ifstream in(\"/a/in.txt\")",
            "new FileReader(\"/a/in.txt\")",
        ] {
            assert_eq!(with_relative_paths(opened, "#"), opened.replace("/a", "./a"));
        }
        for other in [
            "return '/a/in.txt'",
            "open(here + '/in.txt')",
            "print('/a/in.txt'); open(f)",
            "opened.add('/a/in.txt')",
        ] {
            assert_eq!(with_relative_paths(other, "#"), other);
        }
    }

    #[test]
    fn a_way_out_of_the_directory_is_found_by_its_line() {
        for top in [
            "BASE = '/usr'",
            "os.chdir('/usr/')",
            "p = f'/usr/{name}'",
            "p = expanduser('~')",
            "os.environ['HOME']",
        ] {
            assert_eq!(
                line_that_leads_out(&format!("\n{top}\nopen('input.txt')"), "#"),
                Some(2),
                "{top}"
            );
            assert_eq!(line_that_leads_out(top, "#"), None);
        }
        for top in [
            "s.split('/')",
            "open('/dev/stdin')",
            "s == '//' or s == 'HOME'",
            "p = '/no/such/folder'",
            "# '/usr'",
        ] {
            assert_eq!(
                line_that_leads_out(&format!("{top}\nopen('input.txt')"), "#"),
                None,
                "{top}"
            );
        }
    }
}
