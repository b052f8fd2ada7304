//! The comments by which a generator says that the page may forbid its inputs. A verdict depends on
//! these alone, and never on the page.

pub(super) const UNREAD: &str = "# UNREAD:";
pub(super) const GUESS: &str = "# GUESS:";

/// What follows each mark, in the order of the file.
pub struct Marks {
    /// What the generator does not know of the page. While there is any, verdicts end in `?`.
    pub unread: Vec<String>,
    /// What every example shows, and only some of its inputs.
    pub guesses: Vec<String>,
}

impl Marks {
    pub fn of(generator: &str) -> Self {
        let marked = |mark| {
            let lines = generator.lines().filter_map(|line| line.trim_start().strip_prefix(mark));
            lines.map(|line| line.trim().into()).collect()
        };
        Self { unread: marked(UNREAD), guesses: marked(GUESS) }
    }
}
