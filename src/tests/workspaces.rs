//! A user's file runs in a directory of its own, where it sees only its case.

use crate::project::Project;
use crate::sources::{can_judge, extensions};

/// Two cases that ask for their input back, and stale files that hold only the first.
fn project() -> Project {
    let project = Project::new();
    project.save_case("p/a.in", "5\n", "5\n");
    project.save_case("p/b.in", "7\n", "7\n");
    for stale in ["p/input.txt", "p/output.txt", "p/in.txt", "in.txt", "data.txt"] {
        project.save(stale, "5\n");
    }
    project
}

/// A program that copies a character from the file `from` to the file `to`.
fn copier(extension: &str, from: &str, to: &str) -> String {
    match extension {
        "py" => format!("text = open({from:?}).read()\nopen({to:?}, 'w').write(text)"),
        "java" => format!(
            "class A {{ public static void main(String[] a) throws Exception {{\n\
            int c = new java.io.FileReader({from:?}).read();\n\
            new java.io.FileOutputStream({to:?}).write(c); }} }}"
        ),
        "cpp" => format!(
            "#include <cstdio>\nint main() {{ freopen({from:?}, \"r\", stdin); \
            freopen({to:?}, \"w\", stdout); putchar(getchar()); }}"
        ),
        _ => format!(
            "const fs = require('fs'), text = fs.readFileSync({from:?});\nfs.writeFileSync({to:?}, text);"
        ),
    }
}

fn assert_files_are_the_runs_own(extension: &str) {
    let project = project();
    let absolute = |name: &str| project.home.join(name).display().to_string();
    for (from, to) in [
        ("in.txt", "output.txt"),
        ("sum.in", "../p/output.txt"),
        (&absolute("data.txt"), &absolute("p/output.txt")),
    ] {
        let file = format!("p/a.{extension}");
        let said = ["3 passed", "which the site will not read"];
        project.assert_file("./p", &file, copier(extension, from, to), 0, &said);
        project.assert_run(&format!("./p/b|{file}"), 0, &[]);
        assert_eq!(project.saved("p/output.txt"), "5\n");
    }
}

#[test]
fn python_reads_its_case_from_any_file_and_what_it_writes_is_graded() {
    if can_judge("py") {
        assert_files_are_the_runs_own("py");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn so_do_the_other_languages() {
    extensions("java cpp js").into_iter().for_each(assert_files_are_the_runs_own);
}

#[test]
fn a_path_beside_the_file_is_in_the_runs_directory() {
    if !can_judge("py") {
        return;
    }
    let project = project();
    let source = "import os\nHERE = os.path.dirname(os.path.abspath(__file__))\n\
        print(open(f'{HERE}/input.txt').read())\nopen(f'{HERE}/output.txt', 'w').write('0')";
    project.assert_file("./p", "p/a.py", source, 0, &["3 passed"]);
    let said = ["WA ", "its stdout is graded, not what it wrote to output.txt"];
    project.assert_file("./p/b", "p/a.py", format!("print('debugging')\n{source}"), 1, &said);
    assert_eq!(project.saved("p/output.txt"), "5\n");
}

#[test]
fn cases_do_not_share_a_scratch_file() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    for number in 1..=7 {
        project.save_case(
            &format!("p/{number}.in"),
            &format!("{number}\n"),
            &format!("{}\n", number.min(6)),
        );
    }
    let source = "print(input(), file=open('scratch.txt', 'a'), flush=True)\nprint(open('scratch.txt').read())";
    project.assert_file("./p", "a.py", source, 1, &["WA  p/7 ", "6 passed, 1 failed"]);
}

#[test]
fn a_path_that_is_no_files_stays_as_it_is() {
    let project = Project::new();
    project.save_case("p/a.args", "1", "\"/a/index.txt\"");
    for extension in extensions("py js") {
        let source = match extension {
            "py" => "def solution(opened): return '/a/index.txt'",
            _ => "const solution = (isFile) => '/a/index.txt';",
        };
        project.assert_file("./p", &format!("a.{extension}"), source, 0, &[]);
    }
}

#[test]
fn a_path_that_is_put_together_gets_the_case_or_is_named() {
    if !can_judge("py") {
        return;
    }
    let project = project();
    let top = format!("import os, sys\nBASE = {:?}\n", project.home.join("p"));
    for rest in [
        "print(open(os.path.join(BASE, 'input.txt')).read())",
        "os.chdir(BASE)\nprint(open('input.txt').read())",
    ] {
        project.assert_file(
            "./p",
            "a.py",
            format!("{top}{rest}"),
            2,
            &["a.py cannot be judged: line 2 leads out"],
        );
    }
    let source = "import os\nprint(open(os.path.expanduser('~/p/input.txt')).read())";
    project.assert_file("./p", "a.py", source, 2, &["line 2 leads out"]);
    let source = "import os, sys\nprint(open(os.path.join(sys.path[0], 'input.txt')).read())";
    project.assert_file("./p", "a.py", source, 0, &["3 passed"]);
}
