//! What the solvers share: reading records, refusing bad input, and writing the answer.

#![forbid(unsafe_code)]

mod failure;
mod fields;
mod input;
mod output;
mod program;
mod scan;
mod window;

pub use self::failure::{Failure, Result};
pub use self::fields::Fields;
pub use self::input::Input;
pub use self::output::Output;
pub use self::program::{run, run_with_flags};
pub use self::scan::span;
