//! A checksum on the last line of a Python file that the judge writes. It tells later whether
//! anyone has edited the file.

use super::lines::normalise;

const LABEL: &str = "# The judge may replace this file for as long as it fits this checksum: ";

pub fn sealed(text: &str) -> String {
    format!("{}\n\n{LABEL}{}\n", text.trim_end(), checksum(text))
}

pub fn is_intact(text: &str) -> bool {
    text.rsplit_once(LABEL).is_some_and(|(text, sum)| sum.trim_end() == checksum(text))
}

/// FNV-1a, as the standard library's hash may change between releases. Line ends do not count.
fn checksum(text: &str) -> String {
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", normalise(text.as_bytes()).iter().fold(0x811c_9dc5, step))
}

#[cfg(test)]
mod tests {
    use super::{checksum, is_intact, sealed};

    #[test]
    fn any_edit_breaks_the_seal_and_other_line_ends_do_not() {
        let text = sealed("n = 5\nprint(n)\n");
        assert!(is_intact(&text) && is_intact(&text.replace('\n', "\r\n")));
        for edited in [text.replace('5', "6"), format!("{text}print(0)\n"), format!("#\n{text}")] {
            assert!(!is_intact(&edited), "{edited}");
        }
        assert!(!is_intact("print(1)\n"));
    }

    #[test]
    fn the_checksum_of_stored_files_stays_the_same() {
        // FNV-1a's offset basis, and one step for the line's end after its value for "foobar".
        assert_eq!([checksum(""), checksum("foobar")], ["811c9dc5", "061c9546"]);
    }
}
