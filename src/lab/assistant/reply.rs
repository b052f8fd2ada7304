//! An assistant's reply, cut into its files.
//!
//! A selection with the mouse loses a code block's fences, and glues its labels to the code. So
//! only the marks count, such as `# ==== gen.py ====`.

use std::collections::BTreeMap;

use crate::support::text::with_plain_whitespace;

pub const GEN: &str = "gen.py";
pub const PLAIN: &str = "plain.py";
pub const FAST: &str = "fast.py";
pub const CHECK: &str = "check.py";
const END: &str = "end";
const FENCE: &str = "```";

#[derive(Default)]
pub struct Reply {
    /// Each one's text by its name.
    pub files: BTreeMap<String, String>,
    /// What stands outside all code.
    pub prose: String,
    has_end: bool,
}

impl Reply {
    /// Of a whole chat, the last reply counts.
    pub fn read(text: &str) -> Self {
        let text = with_plain_whitespace(text);
        let mut reply = Self::default();
        // The file that is being read, and how far its mark is indented.
        let mut open: Option<(&str, &str)> = None;
        let mut is_fenced = false;
        for line in text.lines() {
            if let Some(name) = mark(line) {
                if reply.has_end && name != END {
                    reply = Self::default();
                }
                reply.has_end = name == END;
                open = (name != END).then(|| (name, &line[..line.len() - line.trim_start().len()]));
                reply.files.remove(name);
            } else if line.trim_start().starts_with(FENCE) {
                is_fenced = !is_fenced;
                // A fence may also follow its file's mark.
                open = open.filter(|(name, _)| !reply.files.contains_key(*name));
            } else if let Some((name, indentation)) = open {
                reply.add_line(name, line.strip_prefix(indentation).unwrap_or(line));
            } else if !is_fenced && !line.trim().is_empty() {
                reply.prose += &format!("{line}\n");
            }
        }
        reply.files.retain(|name, _| [GEN, PLAIN, FAST, CHECK].contains(&&**name));
        reply
    }

    fn add_line(&mut self, name: &str, line: &str) {
        if self.files.contains_key(name) || !line.trim().is_empty() {
            *self.files.entry(name.into()).or_default() += &format!("{line}\n");
        }
    }

    /// Why its files cannot even be tried, if that is so.
    pub fn fault(&self) -> Option<String> {
        let mut missing = vec![GEN, PLAIN, FAST];
        missing.retain(|name| !self.files.contains_key(*name));
        let words = |name| self.files[name].split_whitespace();
        Some(if self.files.is_empty() {
            "the reply has no file below a mark".into()
        } else if !self.has_end {
            "the reply lacks its last mark, so it may have been cut off".into()
        } else if !missing.is_empty() {
            format!("the reply lacks {}", missing.join(" and "))
        } else if words(PLAIN).eq(words(FAST)) {
            format!("{PLAIN} and {FAST} are the same program, so their agreement shows nothing")
        } else {
            return None;
        })
    }

    /// The text without the lines that quote a solution, as a traceback does.
    pub fn without_solutions(&self, text: &str) -> String {
        let solutions = [PLAIN, FAST].into_iter().filter_map(|name| self.files.get(name));
        let code = solutions.flat_map(|solution| solution.lines()).map(str::trim);
        // A long line is quoted only in part.
        let starts: Vec<String> = code
            .filter(|line| line.contains(char::is_alphabetic))
            .map(|line| line.chars().take(40).collect())
            .collect();
        let quotes = |line: &str| {
            let after_label = line.match_indices(": ").map(|(at, _)| &line[at + 1..]);
            let mut rests = after_label.chain([line]).map(str::trim_start);
            rests.any(|rest| {
                rest.starts_with(['^', '~']) || starts.iter().any(|s| rest.starts_with(s))
            })
        };
        Vec::from_iter(text.lines().filter(|line| !quotes(line))).join("\n")
    }
}

/// The name in the mark that starts or ends the line. One within a sentence is no mark, so that a
/// request can quote it.
fn mark(line: &str) -> Option<&str> {
    let (before, rest) = line.trim().split_once("# ===")?;
    let (name, after) = rest.trim_start_matches('=').split_once("===")?;
    let name = name.trim();
    let is_at_an_end = before.is_empty() || after.trim_start_matches('=').is_empty();
    (is_at_an_end && (name == END || name.ends_with(".py"))).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::Reply;

    const CODE: &str = "# ==== gen.py ====\nprint(1)\n# ==== plain.py ====\nif 1:\n    \
        # ==== two ====\n    print(2)\n# ==== fast.py ====\nprint(3)\n# ==== end ====\n";

    #[test]
    fn a_reply_gives_the_same_files_however_it_was_copied() {
        let old =
            CODE.replace("(3)", "(0)").replace("# ==== end", "# ==== check.py ====\n0\n# ==== end");
        for text in [
            format!("```python\n{CODE}```\n"),
            format!("Here they are.\npythonCopy{}Good luck.", CODE.trim_end()),
            format!("python\n코드 복사\n{}", CODE.replace("  ", "\u{a0} ")),
            format!("\u{feff}{}", CODE.replace('\n', "\r\n")),
            format!("  {}", CODE.replace('\n', "\n  ").trim_end()),
            CODE.replace(".py ====\n", ".py ====\n\n```python\n")
                .replace(")\n#", ")\n```\nNext:\n#"),
            CODE.replace("# ==== end", "# ==== extra.py ====\nprint(4)\n# ==== end"),
            format!("{old}That failed.\n{CODE}"),
        ] {
            let reply = Reply::read(&text);
            let files = Vec::from_iter(reply.files.iter().map(|(name, text)| (&**name, &**text)));
            let plain = "if 1:\n    # ==== two ====\n    print(2)\n";
            let expected =
                [("fast.py", "print(3)\n"), ("gen.py", "print(1)\n"), ("plain.py", plain)];
            assert_eq!(files, expected, "{text}");
            assert_eq!(reply.fault(), None, "{text}");
        }
    }

    #[test]
    fn a_reply_that_cannot_be_tried_has_its_cause_named() {
        for (text, cause) in [
            ("Which picture is meant?".into(), "no file"),
            (
                "Put `# ==== gen.py ====` first,\nprint(1)\nand `# ==== end ====` last.".into(),
                "no file",
            ),
            (CODE.replace("# ==== end ====\n", ""), "cut off"),
            (format!("{CODE}# ==== gen.py ====\npri"), "cut off"),
            (
                CODE.replace("print(1)", "").replace("fast.py", "quick.py"),
                "lacks gen.py and fast.py",
            ),
            (CODE.replace("print(3)", "if 1:\n  # ==== two ====\n  print(2)"), "the same program"),
        ] {
            let fault = Reply::read(&text).fault().unwrap();
            assert!(fault.contains(cause), "{text}: {fault}");
        }
    }

    #[test]
    fn only_what_stands_outside_code_is_prose() {
        let text = format!("I assumed a square.\n```\n{CODE}```\n\n```\nx = 1\n```\nBye.");
        assert_eq!(Reply::read(&text).prose, "I assumed a square.\nBye.\n");
    }

    #[test]
    fn a_quoted_line_of_a_solution_is_hidden() {
        let told = "RE\nstderr:     print(3)\nstderr:     ^^^^^^^^\nit was at line 1: if 1:\n  print(2)\nOops\nprint(1)";
        assert_eq!(Reply::read(CODE).without_solutions(told), "RE\nOops\nprint(1)");
    }
}
