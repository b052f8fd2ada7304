//! Python and JavaScript, whose hosts need no compiling.

use super::Job;
use crate::judge::{self, Form, Program};

pub fn python(job: &Job, form: Form) -> Program {
    let words = job.tools[0].with(&["-X", "utf8", &job.path("host.py"), &job.wanted.word()]);
    Program::hosted(words, form)
}

pub fn node(job: &Job, form: Form) -> Program {
    // Node must notice the end of the stack before it gets there, to name the overflow.
    let stack = format!("--stack-size={}", judge::stack_bytes() / 1024 * 7 / 8);
    Program::hosted(job.tools[0].with(&[&stack, &job.path("host.js"), &job.wanted.word()]), form)
}
