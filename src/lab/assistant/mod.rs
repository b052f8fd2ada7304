//! A generator and a reference from the user's own assistant. Nothing of it is trusted unchecked.
//!
//! 1. [`request`] words what is wanted, from the page and the cases.
//! 2. [`reply`] cuts what comes back into its files.
//! 3. [`checks`] has the search try those against the stored cases and against each other.
//! 4. [`storing`] makes them the folder's helpers.

pub mod checks;
pub mod reply;
pub mod request;
pub mod storing;
