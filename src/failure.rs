//! Why a solver stops without an answer, and how it says so.

use std::collections::TryReserveError;
use std::fmt::{self, Display};
use std::io;

/// The result of anything that reads or writes.
pub type Result<T> = std::result::Result<T, Failure>;

/// A refused input, a failed read or write, or a lack of memory. Boxed, so that a `Result` fits in
/// registers.
#[derive(Debug)]
pub struct Failure(Box<Cause>);

#[derive(Debug)]
enum Cause {
    Refusal(String),
    Read(io::Error),
    Write(io::Error),
    Memory,
}

impl Failure {
    /// Refuses the text `found`, which stands where `field` should be.
    #[cold]
    pub fn refusal(line: u64, field: &str, wanted: impl Display, found: &[u8]) -> Self {
        Self::described(line, field, wanted, &quote(found))
    }

    /// Like a refusal, with what was found put in words.
    #[cold]
    pub(super) fn described(line: u64, field: &str, wanted: impl Display, found: &str) -> Self {
        let message = format!("line {line}: {field}: expected {wanted}, found {found}");
        Self(Box::new(Cause::Refusal(message)))
    }

    pub(super) fn read(error: io::Error) -> Self {
        Self(Box::new(Cause::Read(error)))
    }

    pub(super) fn write(error: io::Error) -> Self {
        Self(Box::new(Cause::Write(error)))
    }

    pub(super) fn is_closed_pipe(&self) -> bool {
        matches!(&*self.0, Cause::Write(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// A collection that grows by itself aborts the program when it cannot. So whatever grows with the
/// input asks first, by `try_reserve`.
impl From<TryReserveError> for Failure {
    #[cold]
    fn from(_: TryReserveError) -> Self {
        Self(Box::new(Cause::Memory))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            Cause::Refusal(message) => f.write_str(message),
            Cause::Read(error) => write!(f, "cannot read the input: {error}"),
            Cause::Write(error) => write!(f, "cannot write the answer: {error}"),
            Cause::Memory => f.write_str("out of memory"),
        }
    }
}

/// A user's text as a message shows it: quoted, escaped, and cut when long.
pub(super) fn quote(text: &[u8]) -> String {
    const SHOWN: usize = 40;
    let ellipsis = |length| if length > SHOWN { "..." } else { "" };
    match std::str::from_utf8(text) {
        Ok(text) => {
            let start: String = text.chars().take(SHOWN).collect();
            format!("{start:?}{}", ellipsis(text.chars().count()))
        }
        Err(_) => {
            let start = text[..text.len().min(SHOWN)].escape_ascii();
            format!("\"{start}\"{} (not UTF-8)", ellipsis(text.len()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::quote;

    #[test]
    fn quoting_shows_what_is_invisible() {
        assert_eq!(quote(b"a\x1b[0m\r\0"), r#""a\u{1b}[0m\r\0""#);
        assert_eq!(quote("가\u{a0}".as_bytes()), r#""가\u{a0}""#);
        assert_eq!(quote(b"\xff\xfe4\0"), r#""\xff\xfe4\x00" (not UTF-8)"#);
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        let forty = "가".repeat(40);
        assert_eq!(quote(forty.as_bytes()), format!("\"{forty}\""));
        assert_eq!(quote((forty.clone() + "나").as_bytes()), format!("\"{forty}\"..."));
    }
}
