//! Files as people save them give the clean file's result, or name the cause.

use crate::project::Project;
use crate::sources::{can_judge, extensions};

/// 한글 in CP949.
const KOREAN: &[u8] = b"\xc7\xd1\xb1\xdb";

#[test]
fn an_input_from_windows_reaches_a_program_clean() {
    let project = Project::new();
    for (name, input) in
        [("crlf", "12\r\n3\r\n"), ("bom", "\u{feff}12\n3\n"), ("cr", "12\r3"), ("unended", "12\n3")]
    {
        project.save_case(&format!("p/{name}.in"), input, "5");
    }
    project.assert_run("./p|--cmd|echo $(wc -c)", 0, &["4 passed"]);
    if can_judge("py") {
        project.assert_file("./p", "a.py", "print(len(input()) + int(input()))", 0, &["4 passed"]);
    }
}

#[test]
fn a_hidden_character_is_shown_and_another_encoding_is_named() {
    let project = Project::new();
    project.save_case("p/a.in", "1\u{a0}2\n", "3");
    project.assert_run("./p|--cmd|echo 1", 1, &[r"input: 1\u{a0}2"]);
    project.save("p/a.in", "1 2\n".repeat(99) + "1\u{200b}\n");
    project.assert_run("./p|--cmd|echo 1", 1, &[r"line 100 of the input has \u{200b}"]);
    for file in ["p/a.in", "p/a.out"] {
        project.save_case("p/a.in", "3\n", "3\n");
        project.save(file, b"\xff\xfe3\0\n\0");
        project.assert_nothing_judged(&["./p", "--cmd", "cat"], &format!("{file} is not UTF-8"));
    }
    project.save("p/a.in", KOREAN);
    project.save("p/a.out", KOREAN);
    project.assert_run("./p|--cmd|cat", 0, &["1 passed"]);
}

#[test]
#[ignore = "the matrix of languages"]
fn a_source_in_cp949_passes_if_it_says_so_and_else_is_named() {
    let project = Project::new();
    project.save_case("p/a.in", "", "한글\n");
    for extension in extensions("py java cpp js") {
        let [start, end] = match extension {
            "py" => ["print('", "')"],
            "java" => [
                "class A { public static void main(String[] a) { System.out.println(\"",
                "\"); } }",
            ],
            "cpp" => ["int main() { __builtin_puts(\"", "\"); }"],
            _ => ["console.log('", "')"],
        };
        let source = [start.as_bytes(), KOREAN, end.as_bytes()].concat();
        let file = format!("a.{extension}");
        project.assert_file("./p", &file, &source, 1, &[&format!("{file} is not UTF-8")]);
        if extension == "py" {
            project.assert_file(
                "./p",
                &file,
                [b"# -*- coding: cp949 -*-\r\n", &source[..]].concat(),
                0,
                &[],
            );
        }
    }
}

#[test]
fn javascript_is_told_of_an_argument_that_is_a_bigint() {
    if can_judge("js") {
        let project = Project::new();
        project.save_case("p/a.args", "999999999999999999", "1");
        let said = ["RE ", "999999999999999999 was passed as a BigInt"];
        project.assert_file("./p", "a.js", "const solution = (n) => n % 2;", 1, &said);
    }
}
