//! Files that read stdin, and the blank solutions that `template` prints.

use crate::project::Project;
use crate::sources::{can_judge, edited, extensions};

/// Prints the digits as they come, which is right when they are sorted and K is 1.
fn echo(extension: &str) -> &'static str {
    match extension {
        "py" => "def solution(a, b):\n    print(input().replace(' ', ''))\nif __name__ == '__main__':\n    solution(1, 2)\n",
        "java" => "package a; public class 순열 { public static void main(String[] args) {\n\
            System.out.println(new java.util.Scanner(System.in).nextLine().replace(\" \", \"\")); } }",
        "js" => "require('readline').createInterface({ input: process.stdin }).once('line', (line) => {\n\
            console.log(line.replace(/ /g, '')); process.exit(); });",
        "rs" => "fn main() {\nprintln!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap().replace(' ', \"\")); }",
        _ => "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\n\
            for (int c; (c = getchar()) != 10;) if (c != 32) putchar(c);\n}",
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_program_in_each_language_is_compiled_run_and_stressed() {
    let project = Project::with_real_cases("permutation", &["leading-zero", "example-1"]);
    for extension in extensions("py java cpp js c rs") {
        let file = format!("a.{extension}");
        let said =
            ["as a stdin program", "AC  permutation/real-leading-zero", "WA  permutation/real-ex"];
        project.assert_file("permutation/real-*", &file, echo(extension), 1, &said);
        let run = project.run(&["stress", "permutation", &file]);
        let input: Vec<_> = run.stdout.lines().skip(1).take(2).collect();
        assert!(input == ["0 1", "2"] || input == ["1 0", "1"], "{run:?}");
        assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_solution_that_takes_other_arguments_is_part_of_a_program() {
    let project = Project::with_a_case();
    for extension in extensions("py java cpp js") {
        let source = match extension {
            "py" => "def solution():\n    print(1)\nsolution()",
            "java" => "class Main { static int solution(int n) { return n; }\n\
                public static void main(String[] a) { System.out.println(solution(1)); } }",
            "cpp" => "#include <cstdio>\nint solution(int n) { return n; }\n\
                int main() { printf(\"%d\", solution(1)); }",
            _ => "// function solution(a) {}\nconst solution = (a, b) => a; console.log(solution(1));",
        };
        project.assert_file("emails/a", &format!("a.{extension}"), source, 0, &["a stdin program"]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_crashed_program_shows_its_own_line() {
    let project = Project::with_a_case();
    for extension in extensions("py java cpp js c rs") {
        let source = match extension {
            "py" => "import sys\n[][0]",
            "java" => "class A { public static void main(String[] a) {\na[0] = null; } }",
            "js" => "let a;\na.b;",
            "rs" => "fn main() {\npanic!() }",
            _ => "int* volatile a;\nint main() { return *a; }",
        };
        let place =
            if extension == "py" { "a.py\", line 2".into() } else { format!("a.{extension}:2") };
        project.assert_file("emails/a", &format!("a.{extension}"), source, 1, &["RE ", &place]);
    }
}

#[test]
fn node_loses_no_output_at_its_exit() {
    if can_judge("js") {
        let project = Project::with_a_case();
        project.write("emails/a.out", &"1\n".repeat(400_000));
        let source = "console.log('1\\n'.repeat(400000)); process.exit();";
        project.assert_file("emails/a", "a.js", source, 0, &[]);
        if cfg!(target_os = "linux") {
            project.assert_verdict("node a.js", &[], "AC");
        }
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn each_template_compiles_and_fails_the_example() {
    let names = ["python", "java", "cpp", "javascript", "rust"];
    for (problem, example) in [
        ("emails", "example-1"),
        ("marbles", "example"),
        ("matching", "example-1"),
        ("parking", "example"),
        ("permutation", "example-1"),
        ("printer", "example-1"),
    ] {
        let project = Project::with_real_cases(problem, &[example]);
        for extension in extensions("py java cpp js rs") {
            let language =
                ["py", "java", "cpp", "js", "rs"].iter().position(|known| *known == extension);
            let template = project.run(&["template", problem, names[language.unwrap()]]).stdout;
            assert!(template.starts_with("# ") || template.starts_with("// "));
            assert!(template.contains(" Example: "));
            let is_program = extension == "rs"
                || problem == "permutation"
                || (problem, extension) == ("parking", "js");
            let cases = format!("{problem}/real-*");
            let file = format!("a.{extension}");
            let run = project.assert_file(&cases, &file, template, 1, &["WA "]);
            assert_eq!(run.stderr.contains("stdin program"), is_program, "{run:?}");
        }
    }
}

#[test]
fn a_template_that_is_a_program_prints_what_its_function_returns() {
    let project = Project::with_real_cases("parking", &["example"]);
    let filled = |language, edits: [(&str, &str); 3]| {
        let template = project.run(&["template", "parking", language]).stdout;
        edits.iter().fold(template, |text, (old, new)| edited(&text, old, new))
    };
    let rust = [
        ("None\n", "Some(\"A000\".into())"),
        ("-1\n", "-505"),
        ("Vec::new()", "vec![\"10A0001\".into()]"),
    ];
    project.assert_file("parking/real-*", "a.rs", filled("rust", rust), 0, &[]);
    if can_judge("js") {
        let edits = [("null;", "'A000';"), ("-1;", "-505;"), ("[];", "['10A0001'];")];
        project.assert_file("parking/real-*", "a.js", filled("javascript", edits), 0, &[]);
    }
    project.write("printer/a.in", "2\n1 0 5\n2 2 2\n");
    project.write("printer/a.out", "1 2\n");
    let template = project.run(&["template", "printer", "rust"]).stdout;
    let ids = edited(&template, "Vec::new()", "data.iter().map(|row| row[0]).collect()");
    project.assert_file("printer/a", "a.rs", ids, 0, &[]);
}

#[test]
fn a_language_has_its_short_name_too() {
    let project = Project::new();
    for names in [["python", "py"], ["javascript", "js"], ["cpp", "c++"]] {
        let [long, short] = names
            .map(|name| project.assert_run(&format!("template|printer|{name}"), 0, &["solution("]));
        assert_eq!(long.stdout, short.stdout);
    }
}
