//! A page in, a draft out. What was read shows in the draft's summary and its marks. Only the last
//! tests need Python, to see that a draft draws what its summary says.

use std::process::Command;

use super::draft::{Draft, Marks};
use super::page::Page;
use crate::data::prototype::{Declared, Scalar};
use crate::data::value::Value;

const STANDING: &str = "whatever else the page promises about the input";

/// In `table`, `|` parts the cells and `/` the rows.
fn function_page(description: &str, limits: &str, table: &str) -> Page {
    let table = table.replace('|', "\t").replace('/', "\n");
    Page::read(&format!("문제 설명\n{description}\n제한사항\n{limits}\n입출력 예\n{table}\n"))
        .unwrap()
}

/// In an example, `/` parts the lines.
fn stdin_page(input_format: &str, examples: &[&str]) -> Page {
    let example = |(number, input): (usize, &&str)| {
        format!("예제 입력 {number}\n{}\n예제 출력 {number}\n1\n", input.replace('/', "\n"))
    };
    let examples: String = (1..).zip(examples).map(example).collect();
    let start = "문제\n창고에 상자와 선반이 있다. 길은 양방향이다.\n입력";
    Page::read(&format!("{start}\n{input_format}\n출력\n답을 출력한다.\n{examples}")).unwrap()
}

fn calls(page: &Page) -> Vec<Vec<Value>> {
    page.calls.iter().map(|call| call.arguments.clone()).collect()
}

fn inputs(page: &Page) -> Vec<String> {
    page.texts.iter().map(|texts| texts.input.clone()).collect()
}

fn draft(page: &Page) -> Option<Draft> {
    match (&page.calls[..], &page.texts[..]) {
        ([], []) => None,
        ([], _) => Some(Draft::of_inputs(page, &inputs(page))),
        _ => Some(Draft::of_calls(page, calls(page))),
    }
}

fn of_n(limits: &str, example: i64) -> Page {
    function_page("상자가 n개 있습니다.", limits, &format!("n|result/{example}|1"))
}

fn of_boxes(limits: &str) -> Page {
    let table = "boxes|result/[1, 2, 4]|1/[2, 3, 5, 6]|2";
    let limits = format!("1 ≤ boxes의 길이 ≤ 4\n1 ≤ boxes의 원소 ≤ 6\n{limits}");
    function_page("상자의 무게를 담은 배열 boxes가 주어집니다.", &limits, table)
}

fn marks(page: &Page) -> Marks {
    Marks::of(&draft(page).unwrap().python)
}

fn summary(page: &Page) -> Vec<String> {
    draft(page).unwrap().summary
}

#[track_caller]
fn assert_reads(page: &Page, limits: &[&str]) {
    let summary = summary(page);
    assert!(limits.iter().all(|limit| summary.contains(&limit.to_string())), "{summary:#?}");
}

#[test]
fn a_bound_is_read_however_it_is_worded() {
    for limits in [
        "2 ≤ n ≤ 9",
        "- 2 ≤ n ≤ 9",
        "1 < n < 10",
        "n은 2 이상 9 이하인 자연수입니다.",
        "n은 1보다 크고 10보다 작은 정수입니다.",
        "n은 2보다 크거나 같고, 9를 넘지 않습니다.",
        r"$2 \le n \le 3^2$",
        "n은 최소 2, 최대 9입니다.",
        "n은 2 ~ 9 사이의 정수입니다.",
        "n은 2와 9 사이의 정수입니다.",
        "n은 2 이상 10 미만입니다.",
    ] {
        assert_eq!(summary(&of_n(limits, 4)), ["2 ≤ n ≤ 9"], "{limits}");
    }
    assert_eq!(summary(&of_n("n의 절댓값은 3 이하입니다.", 1)), ["-3 ≤ n ≤ 3"]);
    for limits in ["n은 9 이하의 음이 아닌 정수입니다.", "n은 9 이하의 자연수 또는 0입니다."]
    {
        assert_eq!(summary(&of_n(limits, 4)), ["0 ≤ n ≤ 9"], "{limits}");
    }
}

#[test]
fn what_follows_a_bound_is_read_too() {
    assert_reads(&of_n("2 ≤ n ≤ 9 (n은 짝수)", 4), &["n % 2 = 0"]);
    assert_reads(&of_n("2 ≤ n ≤ 9\nn은 홀수입니다.", 5), &["n % 2 = 1"]);
    assert_reads(&of_n("n은 -2 이상 2 이하의 0이 아닌 정수입니다.", 1), &["-2 ≤ n ≤ 2", "n ≠ 0"]);
}

#[test]
fn every_draft_is_doubtful_and_what_is_made_up_comes_first() {
    assert_eq!(marks(&of_n("2 ≤ n ≤ 9", 4)).unread, [STANDING]);
    let limits = "정답이 항상 존재합니다.\n1 ≤ height ≤ 220";
    let unread = marks(&function_page("탑이 있습니다.", limits, "height|k|result/300|3|1")).unread;
    assert!(unread[0].starts_with("the limit of k, which is taken as"), "{unread:?}");
    assert!(unread[1].contains("220"), "{unread:?}");
    assert_eq!(unread[2..], ["정답이 항상 존재합니다.", STANDING]);
}

#[test]
fn a_rule_that_an_example_breaks_is_unread() {
    let page = of_n("1 ≤ n ≤ 9\nn은 짝수입니다.", 3);
    assert_eq!(summary(&page), ["1 ≤ n ≤ 9"]);
    assert_eq!(marks(&page).unread, ["n은 짝수입니다.", STANDING]);
}

#[test]
fn order_and_distinctness_hold_where_the_page_says_so_and_are_else_guesses() {
    assert_reads(&of_boxes("boxes는 오름차순으로 정렬된 배열입니다."), &["boxes is sorted"]);
    assert_reads(&of_boxes("boxes의 원소는 서로 다릅니다."), &["boxes has distinct items"]);
    let rising = of_boxes("boxes의 원소는 증가하는 순서로 주어집니다.");
    assert_reads(&rising, &["boxes is sorted", "boxes has distinct items"]);
    for line in [
        "",
        "boxes가 정렬되어 있다는 보장은 없습니다.",
        "boxes의 원소가 서로 다르다는 보장은 없습니다.",
        "boxes에는 중복된 원소가 있을 수 있습니다.",
    ] {
        let page = of_boxes(line);
        assert_eq!(summary(&page), ["1 ≤ len(boxes) ≤ 4", "1 ≤ boxes[i] ≤ 6"], "{line}");
        let guesses = ["the items of boxes differ", "boxes is sorted"];
        assert_eq!(marks(&page).guesses, guesses.map(|guess| format!("in every example, {guess}")));
    }
}

#[test]
fn a_bound_may_be_another_argument() {
    let limits = "number는 2자리 이상, 6자리 이하인 숫자로 이루어진 문자열입니다.\n\
        k는 1 이상 number의 자릿수 미만인 자연수입니다.";
    let page = function_page("수를 지웁니다.", limits, r#"number|k|result/"5071"|2|1"#);
    let digits = r#"number consists of "0123456789""#;
    assert_reads(&page, &["2 ≤ len(number) ≤ 6", "1 ≤ k ≤ len(number) - 1", digits]);
}

#[test]
fn an_alphabet_is_read_from_classes_characters_and_runs() {
    for (letters, example, alphabet) in [
        ("'a', 'b'", "ab", "ab"),
        ("\"(\" 또는 \")\"", "()", "()"),
        ("0부터 3까지 숫자", "12", "0123"),
        ("a-c", "cab", "abc"),
        ("숫자와 공백", "1 2", "0123456789 "),
        ("소문자 \"x\"와 문자('-')", "x-", "x-"),
        ("알파벳 대문자", "AB", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ] {
        let limits = format!("1 ≤ s의 길이 ≤ 9\ns는 {letters}로만 이루어져 있습니다.");
        let page =
            function_page("문자열 s가 있습니다.", &limits, &format!("s|result/\"{example}\"|1"));
        assert_eq!(
            summary(&page),
            ["1 ≤ len(s) ≤ 9".into(), format!("s consists of {alphabet:?}")]
        );
    }
}

#[test]
fn a_string_without_an_alphabet_follows_the_examples() {
    let table = r#"s|times|result/"abba"|["09:00", "10:30"]|1"#;
    let page = function_page("기록이 있습니다.", "1 ≤ s의 길이 ≤ 9\n1 ≤ times의 길이 ≤ 5", table);
    assert_reads(&page, &[r#"s consists of "ab""#, r#"times[i] is one of ["09:00","10:30"]"#]);
}

#[test]
fn a_grid_is_read_however_its_size_is_worded() {
    for size in [
        "board는 n × m 크기의 2차원 배열입니다.\n2 ≤ n ≤ 7\n3 ≤ m ≤ 8",
        "board는 N x M 크기의 배열입니다.\n2 ≤ N ≤ 7\n3 ≤ M ≤ 8",
        "2 ≤ board의 행의 개수 ≤ 7\n3 ≤ board의 열의 개수 ≤ 8",
        "2 ≤ board의 길이 ≤ 7\n3 ≤ board[i]의 길이 ≤ 8",
    ] {
        let limits = format!("{size}\n0 ≤ board[i][j] ≤ 9");
        let page =
            function_page("판이 있습니다.", &limits, "board|result/[[1, 0, 2], [3, 4, 5]]|1");
        let expected = [
            "2 ≤ len(board) ≤ 7",
            "3 ≤ len(board[i]) ≤ 8",
            "0 ≤ board[i][j] ≤ 9",
            "board has items of one length",
        ];
        assert_eq!(summary(&page), expected, "{size}");
    }
}

#[test]
fn the_sides_of_a_grid_are_bounded_together() {
    let limits = "board의 한 변의 길이는 2 이상 7 이하입니다.\n0 ≤ board[i][j] ≤ 9";
    let page = function_page("판이 있습니다.", limits, "board|result/[[1, 0], [3, 4]]|1");
    assert_reads(&page, &["2 ≤ len(board) ≤ 7", "2 ≤ len(board[i]) ≤ 7"]);
}

#[test]
fn a_count_of_things_bounds_a_length() {
    let limits = "boxes는 2개 이상 30개 이하입니다.\n1 ≤ boxes의 원소 ≤ 9";
    let page = function_page("상자가 있습니다.", limits, "boxes|result/[3, 1, 3]|1");
    assert_reads(&page, &["2 ≤ len(boxes) ≤ 30"]);
}

#[test]
fn an_index_names_a_column() {
    let limits = "1 ≤ jobs의 길이 ≤ 5\n0 ≤ jobs[i][0] ≤ 20\n3 ≤ jobs[1] ≤ 9\n\
        1 ≤ start[0] ≤ 4\n5 ≤ start[1] ≤ 8";
    let page = function_page("일합니다.", limits, "jobs|start|result/[[0, 3], [7, 9]]|[2, 6]|1");
    assert_reads(&page, &["0 ≤ jobs[i][0] ≤ 20", "3 ≤ jobs[i][1] ≤ 9"]);
    assert_reads(&page, &["1 ≤ start[0] ≤ 4", "5 ≤ start[1] ≤ 8"]);
}

#[test]
fn a_comma_makes_a_list_only_after_a_chains_first_number() {
    let of_three = |limits| summary(&function_page("셉니다.", limits, "a|b|c|result/2|4|3|1"));
    assert_eq!(of_three("1 ≤ a, b, c ≤ 9"), ["1 ≤ a ≤ 9", "1 ≤ b ≤ 9", "1 ≤ c ≤ 9"]);
    let two_chains = of_three("a ≤ b, c ≤ 5\n1 ≤ b ≤ 9\n1 ≤ a\n1 ≤ c");
    assert_eq!(two_chains, ["1 ≤ b ≤ 9", "1 ≤ a ≤ b", "1 ≤ c ≤ 5"]);
}

#[test]
fn a_bound_leaves_room_for_what_is_drawn_later() {
    let limits = "1 ≤ n ≤ 9\n3 ≤ k < n\nk ≤ 100\n0 ≤ k";
    assert_eq!(
        summary(&function_page("고릅니다.", limits, "n|k|result/5|3|1")),
        ["4 ≤ n ≤ 9", "3 ≤ k ≤ n - 1"]
    );
    let limits = "1 ≤ n ≤ 9\n1 ≤ a, b ≤ n\na와 b는 서로 다릅니다.";
    assert_reads(
        &function_page("고릅니다.", limits, "n|a|b|result/5|3|1|1"),
        &["2 ≤ n ≤ 9", "a ≠ b"],
    );
}

#[test]
fn what_the_page_leaves_open_is_taken_from_the_examples_and_told() {
    let table = "n|edges|list|result/4|[[1, 2], [4, 2]]|[7, 7]|1/5|[[3, 5]]|[9, 8, 7]|1";
    let page = function_page("길이 있습니다.", "2 ≤ n ≤ 50\n1 ≤ edges의 길이 ≤ 60", table);
    assert_reads(
        &page,
        &["edges[i] is [a, b]", "1 ≤ edges[i][0] ≤ n", "1 ≤ len(list) ≤ 10", "1 ≤ list[i] ≤ 9"],
    );
    assert!(marks(&page).unread.iter().any(|doubt| doubt.ends_with("is taken to number n things")));

    let page = function_page(
        "셉니다.",
        "1 ≤ n ≤ 50\n1 ≤ a의 원소 ≤ 9",
        "n|a|result/3|[1, 1, 1]|1/2|[2, 2]|1",
    );
    assert_reads(&page, &["len(a) = n"]);
}

#[test]
fn a_subject_without_a_name_is_found_by_its_nouns() {
    let words = "첫째 줄에 상자의 수와 선반의 수가 주어진다. 선반의 수는 30 이하의 자연수이고, \
        상자의 수는 20 이하의 자연수이다. 둘째 줄에 각 상자의 무게가 주어진다. 무게는 5 이상 99 이하이다.";
    let page = stdin_page(words, &["3 2/5 6 7"]);
    assert_reads(&page, &["1 ≤ value1 ≤ 20", "1 ≤ value2 ≤ 30", "5 ≤ items[i] ≤ 99"]);

    let words =
        "첫째 줄에 단어가 주어진다. 단어는 'a', 'b'로만 이루어져 있고, 길이는 2 이상 40 이하이다.";
    assert_reads(
        &stdin_page(words, &["abba"]),
        &["2 ≤ len(value1) ≤ 40", r#"value1 consists of "ab""#],
    );
}

#[test]
fn each_line_of_a_walk_gives_its_own_names_and_bounds() {
    let words = "첫째 줄에 N, M이 주어진다. (1 ≤ N ≤ 50, 1 ≤ M ≤ 60) 둘째 줄에 A1, A2, ..., AN이 주어진다. \
        (-5 ≤ Ai ≤ 5) 셋째 줄부터 M개의 줄에 걸쳐 i와 j가 주어진다. (1 ≤ i ≤ j ≤ N) \
        마지막 줄에 상자의 개수(2 ≤ K ≤ 1만)가 주어진다.";
    let page = stdin_page(words, &["4 3/1 -2 3 0/1 2/2 4/3 3/7"]);
    assert_reads(
        &page,
        &[
            "1 ≤ N ≤ 50",
            "1 ≤ M ≤ 60",
            "len(A) = N",
            "-5 ≤ A[i] ≤ 5",
            "len(rows) = M",
            "rows[i] is [i, j]",
            "2 ≤ K ≤ 10,000",
        ],
    );
    let prints = "print(N, M)\nprint(*A)\nfor row in rows:\n    print(*row)\nprint(K)\n";
    assert!(draft(&page).unwrap().python.ends_with(prints));
}

#[test]
fn the_description_fills_only_what_the_limits_leave_open() {
    let description =
        "n은 3 이상 5 이하입니다. k는 2 이상 7 이하입니다. 무게는 1 이상 4 이하입니다.";
    let page = function_page(description, "1 ≤ n ≤ 9", "n|k|m|result/4|3|2|1");
    assert_eq!(summary(&page), ["1 ≤ n ≤ 9", "2 ≤ k ≤ 7", "1 ≤ m ≤ n"]);
}

#[test]
fn a_parameter_is_wide_if_its_limits_need_that() {
    let page = function_page("셉니다.", "1 ≤ n ≤ 10^10\n1 ≤ k ≤ 10^9", "n|k|result/3|2|1");
    let is_wide = |(_, declared): &(String, Declared)| declared.scalar == Scalar::Long;
    assert_eq!(Vec::from_iter(draft(&page).unwrap().parameters.iter().map(is_wide)), [true, false]);
}

#[test]
fn names_go_to_values_in_the_order_of_the_page() {
    let words =
        "첫째 줄에 B와 A가 주어진다. A는 3보다 작거나 같은 자연수이고, B는 9 이하의 자연수이다.";
    let page = stdin_page(words, &["2 1"]);
    assert_reads(&page, &["1 ≤ B ≤ 9", "1 ≤ A ≤ 3"]);
    assert!(draft(&page).unwrap().python.ends_with("print(B, A)\n"));
}

#[test]
fn a_bound_on_each_number_is_about_the_items_alone() {
    for low in [0, 1] {
        let words = format!(
            "첫 번째 줄에 테스트 케이스의 수 T가 주어진다. 각 테스트 케이스의 첫 번째 줄에 N이 주어진다. \
            (1 ≤ N ≤ 100,000) 다음 줄에 N개의 수가 주어진다. 각 수는 {low} 이상 100 이하이다."
        );
        let page = stdin_page(&words, &["2/3/5 1 9/2/7 7"]);
        assert_reads(&page, &["1 ≤ N ≤ 100,000", &format!("{low} ≤ items[i] ≤ 100")]);
        assert_reads(&page, &["1 ≤ T ≤ 3"]);
    }
}

#[test]
fn a_number_that_happens_to_fit_is_no_count() {
    let words = "첫째 줄에는 출발 지점의 행과 열, 방향이 주어진다. \
        마지막 줄에는 도착 지점의 행과 열, 방향이 주어진다.";
    let python = draft(&stdin_page(words, &["4 2 3/2 4 1"])).unwrap().python;
    let prints = Vec::from_iter(python.lines().filter(|line| line.starts_with("print(")));
    assert_eq!(prints, ["print(value1, value2, value3)", "print(value4, value5, value6)"]);
}

#[test]
fn a_page_that_fits_no_layout_gets_its_first_example() {
    let bare = Draft::of_inputs(&Page::default(), &["7 7\nx\n".into(), "\n".into()]).python;
    assert!(
        bare.contains("none fits") && bare.ends_with("print(\"7 7\")\nprint(\"x\")\n"),
        "{bare}"
    );
}

/// Seeded numbers below a bound.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    }
}

const LIMITS: [&str; 7] = [
    "1 ≤ boxes의 길이 ≤ 4",
    "boxes의 원소는 1 이상 6 이하인 자연수입니다.",
    "boxes는 오름차순으로 정렬되어 있습니다.",
    "boxes의 원소는 서로 다릅니다.",
    "boxes[i]는 i번째 상자의 무게입니다.",
    "boxes의 원소는 각 상자의 무게를 나타냅니다.",
    "상자의 무게는 6보다 작거나 같습니다.",
];

/// Seeded jumbles of the words of limits, each with a jumble of numbers for an example.
fn jumbles() -> Vec<(String, String)> {
    let signs = "( ) [ ] , ≤ < = ≠ ^ ! | - / × $ \" ' … 0 9 109 99999999999999999999 N boxes n \n 첫째 줄에 다음 N개의 주어진다. 이고 아닌 만 억";
    let words: Vec<_> = LIMITS.iter().chain([&signs]).flat_map(|line| line.split(' ')).collect();
    let mut below = dice(2);
    let jumble = |_| {
        let text: String =
            (0..below(30)).flat_map(|_| [words[below(words.len())], [" ", ""][below(2)]]).collect();
        let numbers: Vec<_> =
            (0..1 + below(9)).map(|_| format!("{}{}", below(4), [" ", "/"][below(2)])).collect();
        (text, numbers.concat())
    };
    (0..100).map(jumble).collect()
}

#[test]
fn any_text_gives_a_function_a_draft_or_a_refusal() {
    for (text, _) in jumbles() {
        assert!(draft(&of_boxes(&text)).unwrap().python.contains("print("), "{text}");
        drop(Page::read(&text).as_ref().map(draft));
    }
}

#[test]
fn any_text_gives_a_stdin_problem_a_draft() {
    for (text, numbers) in jumbles() {
        let page = stdin_page(&text, &[&numbers]);
        assert!(draft(&page).unwrap().python.contains("print("), "{text}");
    }
}

/// Runs a draft many times. What is `always` so must hold of its variables and its printed `lines`
/// every time, and each `sometimes` at least once.
const RUNNER: &str = r#"
import contextlib, io, random, sys
draft, always, *sometimes = sys.argv[1:]
code, unseen, made = compile(draft, "gen.py", "exec"), set(sometimes), 0
def reached(edges, nodes):
    for _ in edges:
        nodes |= {end for edge in edges if nodes & set(edge[:2]) for end in edge[:2]}
    return nodes
for seed in range(300):
    random.seed(seed)
    names, out = {"reached": reached}, io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.suppress(AssertionError):
        exec(code, names)
    if out.getvalue():
        made += 1
        names["lines"] = [line.split() for line in out.getvalue().splitlines()]
        assert eval(always, names), out.getvalue()
        unseen = {fact for fact in unseen if not eval(fact, names)}
assert made > 100 and not unseen, (made, unseen)
"#;

#[track_caller]
fn assert_draws(page: &Page, always: &str, sometimes: &[&str]) {
    let python = draft(page).unwrap().python;
    let Ok(run) =
        Command::new("python3").args(["-c", RUNNER, &python, always]).args(sometimes).output()
    else {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "python3 is missing");
        return eprintln!("skipped: python3 is missing");
    };
    assert!(run.status.success(), "{python}\n{}", String::from_utf8_lossy(&run.stderr));
}

#[test]
fn drawn_numbers_keep_their_rules_and_reach_their_bounds() {
    assert_draws(&of_n("2 ≤ n ≤ 9 (n은 홀수)", 5), "n in (3, 5, 7, 9)", &["n == 3", "n == 9"]);
    let limits = "1 ≤ n ≤ 3\n0 ≤ from_ ≤ to < n^2";
    let page = function_page("칸을 자릅니다.", limits, "n|from_|to|result/3|2|5|1");
    assert_draws(&page, "0 <= from_ <= to < n * n", &["to == 8", "from_ == to"]);
}

#[test]
fn a_guess_is_drawn_both_ways() {
    let (unsorted, repeated) = ("boxes != sorted(boxes)", "len(set(boxes)) < len(boxes)");
    assert_draws(
        &of_boxes("boxes의 원소는 서로 다릅니다."),
        &format!("not {repeated}"),
        &[unsorted],
    );
    let limits = "1 ≤ A의 길이, B의 길이 ≤ 30\n1 ≤ A의 원소, B의 원소 ≤ 9";
    let table = "A|B|result/[3, 1, 3]|[2, 2, 1]|1";
    let page = function_page("배열 A와 B가 주어집니다.", limits, table);
    assert_draws(&page, "True", &["len(A) == len(B) > 25", "len(A) != len(B)"]);
}

#[test]
fn drawn_rows_keep_their_columns_apart_and_a_tree_is_connected() {
    let limits = "2 ≤ n ≤ 4\n1 ≤ pairs의 길이 ≤ 5\npairs의 원소는 [a, b] 형태입니다.\n\
        1 ≤ a, b ≤ n\na ≠ b";
    let page = function_page("짝을 짓습니다.", limits, "n|pairs|result/4|[[1, 2], [4, 3]]|1");
    let always = "all(a != b and 1 <= min(a, b) and max(a, b) <= n for a, b in pairs)";
    assert_draws(&page, always, &["[4, 1] in pairs", "[1, 4] in pairs"]);

    let limits = "2 ≤ n ≤ 7\nroads의 길이 = n - 1\nroads의 원소는 [a, b] 형태입니다.\n1 ≤ a, b ≤ n";
    let table = "n|roads|result/4|[[1, 2], [3, 1], [3, 4]]|1";
    let always = "len(roads) == n - 1 and reached(roads, {1}) == set(range(1, n + 1))";
    assert_draws(&function_page("길이 있습니다.", limits, table), always, &["n == 7"]);
}

#[test]
fn a_drawn_grid_has_the_height_and_the_width_that_the_words_give() {
    let words = "첫째 줄에 가로 크기 M과 세로 크기 N이 주어진다. (1 ≤ M ≤ 3, 1 ≤ N ≤ 6)\n\
        다음 N개의 줄에 창고의 상태가 주어진다. '.'은 빈 칸, '#'은 선반을 뜻한다.";
    let always = "len(lines) == N + 1 and \
        all(len(row) == M and set(row) <= set('.#') for row, in lines[1:])";
    assert_draws(&stdin_page(words, &["2 2/.#/#."]), always, &["N == 6 and M == 1"]);
}

#[test]
fn drawn_tests_are_counted_or_end_in_a_line() {
    let each = "각 테스트 케이스는 한 줄이고, 두 정수 A와 B가 주어진다. (1 ≤ A < B ≤ 9)";
    let pairs = "all(1 <= int(a) < int(b) <= 9 for a, b in";
    let words = format!("첫째 줄에 테스트 케이스의 개수 T가 주어진다. {each}");
    let always = format!("lines[0] == [str(len(lines) - 1)] and {pairs} lines[1:])");
    assert_draws(&stdin_page(&words, &["2/1 2/3 8"]), &always, &["len(lines) > 2"]);

    let words = format!(
        "입력은 여러 개의 테스트 케이스로 이루어져 있다. {each} 입력의 마지막 줄에는 0 0이 주어진다."
    );
    let always = format!("lines[-1] == ['0', '0'] and {pairs} lines[:-1])");
    assert_draws(&stdin_page(&words, &["1 2/3 8/0 0"]), &always, &["len(lines) > 2"]);
}

#[test]
fn as_many_tests_are_drawn_as_the_page_allows() {
    let words = "첫째 줄에 테스트 케이스의 개수 T가 주어진다. (1 ≤ T ≤ 20) \
        각 테스트 케이스는 한 줄이고, 정수 A가 주어진다. (1 ≤ A ≤ 9)";
    let always = "lines[0] == [str(len(lines) - 1)]";
    assert_draws(&stdin_page(words, &["2/7/3"]), always, &["len(lines) == 21"]);
}

#[test]
fn booleans_and_decimals_are_drawn_as_the_examples_write_them() {
    let table = "on|rate|result/true|0.25|1/false|1.5|1";
    let always = "type(on) is bool and 0 <= rate <= 2 and round(rate, 2) == rate";
    let sometimes = ["on", "not on", "round(rate, 1) != rate"];
    assert_draws(&function_page("켭니다.", "0 ≤ rate ≤ 2", table), always, &sometimes);
}

#[test]
fn a_drawn_bound_may_be_a_product_or_a_quotient() {
    let limits = "2 ≤ n ≤ 4\n1 ≤ m ≤ n × (n - 1) / 2";
    let page = function_page("잇습니다.", limits, "n|m|result/3|2|1");
    assert_draws(&page, "1 <= m <= n * (n - 1) // 2", &["m == 6"]);
}

#[test]
fn a_drawn_parity_holds_above_a_bound_that_is_drawn_too() {
    let limits = "1 ≤ k ≤ 4\nk ≤ n ≤ 9\nn은 짝수입니다.";
    let page = function_page("고릅니다.", limits, "k|n|result/3|6|1");
    assert_draws(&page, "k <= n <= 9 and n % 2 == 0", &["n == k", "n == 8"]);
}

#[test]
fn drawn_lengths_are_one_where_the_page_says_so() {
    let limits = "1 ≤ A의 길이 ≤ 9\nA의 길이와 B의 길이는 같습니다.\n1 ≤ A의 원소, B의 원소 ≤ 9";
    let page = function_page("더합니다.", limits, "A|B|result/[3, 1, 3]|[2, 2, 1]|1");
    assert_draws(&page, "len(A) == len(B)", &["len(B) == 9"]);
}

#[test]
fn drawn_rows_differ_in_the_column_that_must() {
    let limits = "1 ≤ rows의 길이 ≤ 4\nrows의 원소는 [a, b] 형태입니다.\n1 ≤ a ≤ 6\n1 ≤ b ≤ 2\n\
        a는 중복되지 않습니다.";
    let page = function_page("적습니다.", limits, "rows|result/[[3, 1], [1, 1]]|1");
    assert_draws(&page, "len({a for a, _ in rows}) == len(rows)", &["len(rows) == 4"]);
}

#[test]
fn a_drawn_line_has_single_blanks_and_none_at_its_ends() {
    let words = "첫째 줄에 문자열 S가 주어진다. S는 알파벳 소문자와 공백으로만 이루어져 있고, \
        길이는 1 이상 90 이하이다.";
    let page = stdin_page(words, &["ab a"]);
    assert_draws(&page, "S and S == ' '.join(S.split())", &["S.count(' ') > 1"]);
}
