//! A user's own problems, and `add-case`.

use std::fs;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, extensions};

const SUM: &str = "fn main() {\n    let text = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
    println!(\"{}\", text.split_whitespace().map(|n| n.parse::<i64>().unwrap()).sum::<i64>());\n}\n";

fn add_sum(project: &Project, name: &str) {
    project.write(&format!("{name}/1.in"), "1 2\n");
    project.write(&format!("{name}/1.out"), "3\n");
}

#[test]
#[ignore = "the matrix of languages"]
fn a_folder_is_a_problem_and_one_without_a_solver_stops_no_other() {
    let project = Project::with_a_case();
    add_sum(&project, "두 수");
    project.assert_nothing_judged(&["두 수"], "has no solver: give a FILE or --cmd");
    assert_eq!(project.run(&["두 수", "--cmd", "echo 3"]).status, Some(0));
    project.assert_file("두 수", "a.rs", SUM, 0, &[]);
    let all = project.run(&[]);
    assert!(all.status == Some(2) && all.stdout.ends_with(" 0 failed, 1 skipped\n"), "{all:?}");

    project.write("두 수/sum.rs", SUM);
    project.assert_run("emails/a|두 수", 0, &["AC  emails/a ", "AC  두 수/1 "]);
    project.write("두 수/other.rs", SUM);
    project.assert_run("두 수", 0, &["(other.rs)", "(sum.rs)", "2 passed"]);
    project.assert_nothing_judged(&["두 수", "--bless"], "several source files");
}

#[test]
#[ignore = "the matrix of languages"]
fn a_solver_in_bin_is_judged_and_bundled() {
    let mut project = Project::with_a_case();
    project.own_the_sources();
    let source = |name: &str, text: &str| {
        let path = project.root.join("src").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    add_sum(&project, "test-sum");
    add_sum(&project, "test-parts");
    source("bin/test-unfinished.rs", "fn main() {");
    source(
        "bin/test-sum.rs",
        &format!("// No judge:: here.\n#[cfg(test)]\nmod tests {{\n}}\n{SUM}"),
    );
    source(
        "bin/test-parts/main.rs",
        "pub mod a; // mine\nfn main() -> impl std::process::Termination { a::b::run() }",
    );
    source("bin/test-parts/a.rs", "pub mod b;");
    let run = "pub fn run() -> std::process::ExitCode {\n\
        judge::run(\"judge::\", \"\", |_, output| Ok(writeln!(output, \"{}\", u8::try_from(3).unwrap())))\n}";
    source("bin/test-parts/a/b/mod.rs", run);
    for flags in [&[][..], &["--bundled"]] {
        let run = project.run(&[&["test-sum", "test-parts", "emails/a"], flags].concat());
        assert!(run.stdout.ends_with("\n3 passed, 0 failed\n"), "{run:?}");
    }
    assert!(!project.run(&["bundle", "test-sum"]).stdout.contains("mod judge"));
}

#[test]
#[ignore = "the matrix of languages"]
fn any_value_survives_in_every_language() {
    let project = Project::new();
    let text = r#"["a, \"b\"] \\ 한글 😀\n\u0000\u0085'; $(x) %s", "", "\\u0041"]"#;
    let numbers = "[[-9223372036854775808, 9007199254740993], [], [9223372036854775807]]";
    for (problem, value, java, cpp) in [
        ("texts", text, "String[]", "vector<string>"),
        ("numbers", numbers, "long[][]", "vector<vector<long long>>"),
        ("decimals", "[0.5, -2, 1e-9, 1234567890123456789.5, 1e300]", "double[]", "vector<double>"),
        ("letters", "['a', '\"']", "char[]", "vector<char>"),
        ("truths", "[true, false]", "boolean[]", "vector<bool>"),
    ] {
        for (name, value) in [("a", value), ("empty", "[]")] {
            let case = format!("{problem}/{name}");
            assert_eq!(
                project.run(&["add-case", &case, "-7", value, "--answer", value]).status,
                Some(0)
            );
        }
        for extension in extensions("py java cpp js") {
            let source = match extension {
                "py" => "def solution(n, v): return v if n == -7 else 0".into(),
                "java" => format!("class A {{ {java} solution(int n, {java} v) {{ return n == -7 ? v : null; }} }}"),
                "cpp" => format!("using namespace std; auto solution(int n, {cpp} v) {{ return n == -7 ? v : {cpp}(9); }}"),
                _ => "const solution = (n, v) => (n === -7 ? v : 0);".into(),
            };
            project.assert_file(problem, &format!("a.{extension}"), source, 0, &["2 passed"]);
        }
    }
}

#[test]
fn args_may_be_typed_freely_and_are_compared_as_values() {
    if can_judge("py") {
        let project = Project::new();
        project.write("own/a.args", "\u{feff}[[1, 2],\r\n [3]]\r\n\r\n\"x\"");
        project.write("own/a.out", "[ 2,\r\n \"\\u0078\" ]\r\n");
        project.write("own/mine.py", "def solution(rows, s): return len(rows), s");
        assert_eq!(project.run(&["own"]).status, Some(0));
        project.assert_file("own", "a.py", "print(1)", 2, &["needs a fitting solution function"]);
        project.write("own/b.args", "[]\n\"y\"\n");
        assert!(project.run(&["own", "--bless"]).stdout.contains("wrote"));
        assert_eq!(project.read("own/b.out"), "[0,\"y\"]\n");
        project.write("own/b.args", "[]\nnull\n");
        project.assert_nothing_judged(&["own"], "b.args': null is not supported");
    }
}

#[test]
fn add_case_writes_our_format_with_the_references_answer() {
    let project = Project::new();
    let data = "[[1, 0, 5],[2, 2, 2],[3, 3, 1],[4, 4, 1],[5, 10, 2]]";
    assert_eq!(project.run(&["add-case", "printer/a", data]).status, Some(0));
    assert_eq!(project.read("printer/a.in"), "5\n1 0 5\n2 2 2\n3 3 1\n4 4 1\n5 10 2\n");
    assert_eq!(project.read("printer/a.out"), "1 3 4 2 5\n");
    let companies = r#"["A abc 2", "B abc 1"]"#;
    let applicants = r#"["a AB 1", "b AB 1", "c AB 1"]"#;
    project.run(&[
        "add-case",
        "matching/a",
        companies,
        applicants,
        "--answer",
        r#"["A_ab", "B_"]"#,
    ]);
    assert_eq!(project.read("matching/a.in"), "2 3\nA abc 2\nB abc 1\na AB 1\nb AB 1\nc AB 1\n");
    project.assert_nothing_judged(&["add-case", "printer/a", "[[1,0,1]]"], "already has a case");
    assert_eq!(project.read("printer/a.out"), "1 3 4 2 5\n");
}

#[test]
fn add_case_refuses_in_one_line_and_writes_nothing() {
    let project = Project::new();
    let deep = "[".repeat(50_000);
    for (arguments, cause) in [
        ("printer/a|[[1,0,100001]]", "a page count must be from 1 to 100000, not 100001"),
        ("printer/a|[[1,-1,1]]", "a time must be from 0"),
        ("printer/a|[]", "the number of requests"),
        ("printer/a|[[]]", "[id, time, pages]"),
        ("printer/a|[[1,5,1],[2,5,1]]", "times must rise"),
        ("printer/a|[[1,0,1]]|--answer|[2]", "which says [1]"),
        ("printer/a|[\"1 0 1\"]", "arrays of integers"),
        ("printer/a|1|2", "solution(data)"),
        ("printer/a", "plain name"),
        ("emails/a|[\"a\",\"\"]", "the length of an address"),
        ("emails/a|[\"가@a.com\"]", "only a to z"),
        ("emails/a|[\"a\\nb\"]", "control characters"),
        ("marbles/a|[\"#\"]", "rows must be from 5"),
        ("marbles/a|[\"><###\",\"#####\",\"#####\",\"#####\",\"#####\"]", "face each other"),
        ("matching/a|[]|[]", "the number of companies"),
        ("matching/a|[\"A a 1\"]|[\"a B 1\"]", "a ranking must"),
        ("matching/a|[\"A ab 1\"]|[\"a A 1\",\"b A 1\"]", "seats must add up"),
        ("parking/a|1", "no function"),
        ("own/a|1", "needs --answer"),
        ("own/a|[1|--answer|1", "argument 1: expected a comma"),
        (&format!("own/a|{deep}|--answer|1"), "nested"),
        ("own/.a|1|--answer|1", "plain name"),
        ("own/../../a|1|--answer|1", "plain name"),
        ("./tmp|1|--answer|1", "PROBLEM/NAME"),
        ("own|1|--answer|1", "PROBLEM/NAME"),
    ] {
        let words: Vec<_> = ["add-case"].into_iter().chain(arguments.split('|')).collect();
        let Run { stderr, .. } = project.assert_nothing_judged(&words, cause);
        assert_eq!(stderr.lines().count(), 1);
        assert_eq!(fs::read_dir(project.data("")).unwrap().count(), 0);
    }
}
