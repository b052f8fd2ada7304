//! `add-case` on a terminal, and with a page that corrects an earlier one.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::can_judge;

/// Runs `add-case` on a terminal, types the file `typed` at its prompt, and prints the status and
/// whether the terminal is as it was.
const TYPIST: &str = "
import os, pty, subprocess, sys, termios, fcntl, threading
ours, theirs = pty.openpty()
before = termios.tcgetattr(theirs)
def take_over():
    os.setsid()
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
child = subprocess.Popen(sys.argv[1:], stdin=theirs, stdout=theirs, stderr=theirs, preexec_fn=take_over)
said = b''
while b'Ctrl-D' not in said: said += os.read(ours, 999)
def drain():
    while os.read(ours, 9999): pass
threading.Thread(target=drain, daemon=True).start()
typed = open('typed', 'rb').read()
while typed: typed = typed[os.write(ours, typed[:500]):]
print(child.wait(), termios.tcgetattr(ours) == before)
";

#[test]
fn a_long_line_arrives_whole_and_the_terminal_is_left_as_it_was() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    let type_in = |typed: &str, case: &str| {
        project.save("typed", typed);
        let mut typist = project.command("python3");
        typist.args(["-c", TYPIST]).arg(project.root.join("run_tests.sh"));
        Run::of(typist.args(["add-case", case, "--answer", "1"])).stdout
    };
    let line = "1234 ".repeat(2000);
    assert_eq!(type_in(&format!("{line}가\x7f\r\x04"), "./p/long"), "0 True\n");
    assert_eq!(project.saved("p/long.in"), line + "\n");
    let edited = "wrong\x151 22  \x173x\x08\r\n\x7f\x1b[200~4\x1b[201~\r\x04";
    assert_eq!(type_in(edited, "./p/edited"), "0 True\n");
    assert_eq!(project.saved("p/edited.in"), "1 3\n4\n");
    for (typed, ending) in [("1 2\r\x03", "130 True\n"), ("1\x1b[D2\r\x04", "2 True\n")] {
        assert_eq!(type_in(typed, "./p/stopped"), ending);
        assert!(!project.home.join("p/stopped.in").exists());
    }
}

fn page(most: u32, rows: &str) -> String {
    format!(
        "문제 설명\nn의 두 배를 구하세요.\n제한사항\n1 ≤ n ≤ {most}\n입출력 예\nn|result\n{rows}\n"
    )
}

#[test]
fn a_corrected_page_counts_and_adds_only_what_is_new() {
    let project = Project::new();
    project.paste("./p", &page(100, "1|2\n2|5"));
    let run = project.paste("./p", &page(900, "1|2\n2|4\n3|6"));
    assert!(run.stdout.contains("saved 1 case") && run.stdout.contains("n ≤ 900"), "{run:?}");
    assert_eq!(
        ["p/example-2.out", "p/example-3.args"].map(|name| project.saved(name)),
        ["4\n", "3\n"]
    );
    assert!(
        project.saved("p/gen.py").contains("900")
            && !project.home.join("p/example-4.args").exists()
    );

    let edited = project.saved("p/gen.py") + "# mine\n";
    project.save("p/gen.py", &edited);
    assert!(project.paste("./p", &page(700, "1|2")).stdout.contains("n ≤ 700"));
    assert_eq!(project.saved("p/gen.py"), edited);
}

#[test]
fn an_answer_that_the_user_has_changed_is_not_replaced() {
    let project = Project::new();
    project.paste("./p", &page(100, "1|2"));
    project.save("p/example-1.out", "7\n");
    let run = project.paste("./p", &page(100, "1|2\n2|4"));
    assert!(run.status == Some(2) && run.stderr.contains("example-1.out disagrees"), "{run:?}");
    assert!(
        project.saved("p/example-1.out") == "7\n" && !project.home.join("p/example-2.out").exists()
    );
}

#[test]
fn a_folder_with_cases_keeps_any_page_but_loses_none() {
    let project = Project::new();
    let foreign = "Print twice the number.\nFor 1, that is 2.\n";
    assert_eq!(project.paste("./p", foreign).status, Some(2));
    project.save_case("p/1.in", "1\n", "2\n");
    assert!(project.paste("./p", foreign).stdout.contains("only the page is kept"));
    if can_judge("py") {
        project.assert_run("ask|./p", 0, &[foreign]);
    }
    assert!(project.paste("./p", "Oops, my clipboard.").stdout.contains("now p/statement-1.txt"));
    project.paste("./p", "입력\n수가 온다.\n예제 입력 1\n2\n예제 출력 1\n4\n");
    let earlier = ["p/statement-1.txt", "p/statement-2.txt"].map(|name| project.saved(name));
    assert_eq!(earlier, [foreign, "Oops, my clipboard."]);
}

#[test]
fn a_note_that_has_joined_an_answer_is_named_as_the_cause() {
    let project = Project::new();
    project.paste("./p", "예제 입력 1\n1 2\n예제 출력 1\n3\n1 + 2 = 3\n");
    project.assert_run(
        "./p|--cmd|echo 3",
        1,
        &["a note copied with the example: check p/example-1.out"],
    );
}
