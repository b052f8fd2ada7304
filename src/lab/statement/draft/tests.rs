//! Small pages whose drafts are run. Each input is checked against the rules that were read, and
//! against what the page is known to say.

use std::process::Command;

use super::{unread_lines, Draft};
use crate::data::value::Value;
use crate::statement::examples::Examples;
use crate::statement::page::Page;
use crate::statement::reading;

/// Runs a draft many times. What is `always` so must hold of its variables every time, and each
/// `sometimes` at least once.
const RUNNER: &str = r#"
import contextlib, io, random, sys
draft, always, *sometimes = sys.argv[1:]
code, unseen = compile(draft, "gen.py", "exec"), set(sometimes)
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
        names["lines"] = [line.split() for line in out.getvalue().splitlines()]
        assert eval(always, names), out.getvalue()
        unseen = {fact for fact in unseen if not eval(fact, names)}
        print(out.getvalue(), end="\0")
assert not unseen, unseen
"#;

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

fn unread(page: &Page) -> Vec<String> {
    unread_lines(&draft(page).unwrap().python)
}

/// The page must be read whole.
fn assert_drafts(page: &Page, always: &str, sometimes: &[&str]) {
    assert_eq!(unread(page), [""; 0]);
    assert_inputs(page, always, sometimes);
}

fn assert_inputs(page: &Page, always: &str, sometimes: &[&str]) {
    let python = draft(page).unwrap().python;
    let Ok(run) =
        Command::new("python3").args(["-c", RUNNER, &python, always]).args(sometimes).output()
    else {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "python3 is missing");
        return eprintln!("skipped: python3 is missing");
    };
    assert!(run.status.success(), "{python}\n{}", String::from_utf8_lossy(&run.stderr));
    let made: Vec<_> =
        String::from_utf8(run.stdout).unwrap().split_terminator('\0').map(String::from).collect();
    assert!(made.len() > 100, "{python}");
    let read = match page.calls.is_empty() {
        true => reading::of_inputs(page, &inputs(page)).unwrap(),
        false => reading::of_calls(page, calls(page)),
    };
    let as_json = |input: &String| Value::parse_lines(&input.replace('\'', "\"")).unwrap();
    let made = match read.layout {
        Some(layout) => layout.calls(&made).expect("every input has the layout"),
        None => made.iter().map(as_json).collect(),
    };
    let made = Examples::new(&[], made);
    assert!(read.constraints.rules().all(|rule| made.keep(rule)), "{python}");
}

fn of_n(limits: &str, example: i64) -> Page {
    function_page("상자가 n개 있습니다.", limits, &format!("n|result/{example}|1"))
}

fn of_boxes(limits: &str) -> Page {
    let table = "boxes|result/[1, 2, 4]|1/[2, 3, 5, 6]|2";
    let limits = format!("1 ≤ boxes의 길이 ≤ 4\n1 ≤ boxes의 원소 ≤ 6\n{limits}");
    function_page("상자의 무게를 담은 배열 boxes가 주어집니다.", &limits, table)
}

#[test]
fn bounds_are_kept_and_reached() {
    for limits in [
        "2 ≤ n ≤ 9",
        "- 2 ≤ n ≤ 9",
        "1 < n < 10",
        "n은 2 이상 9 이하인 자연수입니다.",
        "n은 1보다 크고 10보다 작은 정수입니다.",
        "n은 2보다 크거나 같고, 9를 넘지 않습니다.",
        r"$2 \le n \le 3^2$",
    ] {
        assert_drafts(&of_n(limits, 4), "2 <= n <= 9", &["n == 2", "n == 9"]);
    }
}

#[test]
fn what_follows_a_bound_is_read_too() {
    assert_drafts(&of_n("2 ≤ n ≤ 9 (n은 짝수)", 4), "n in (2, 4, 6, 8)", &["n == 2", "n == 8"]);
    assert_drafts(
        &of_n("2 ≤ n ≤ 9\nn은 홀수입니다.", 5),
        "n in (3, 5, 7, 9)",
        &["n == 3", "n == 9"],
    );
    assert_drafts(
        &of_n("n은 -2 이상 2 이하의 0이 아닌 정수입니다.", 1),
        "0 < abs(n) < 3",
        &["n == -2"],
    );
    assert_drafts(&of_n("n의 절댓값은 3 이하입니다.", 1), "abs(n) <= 3", &["n == -3", "n == 3"]);
}

#[test]
fn a_restriction_that_no_pattern_takes_is_unread() {
    for line in [
        "2 ≤ n ≤ 9 (n은 소수)",
        "n은 9 이하의 소수입니다.",
        "n과 10은 서로소입니다.",
        "정답이 항상 존재합니다.",
        "예를 들어 n이 7인 입력은 주어지지 않습니다.",
        "n은 항상 완전제곱수가 아니니 그대로 return 해주세요.",
    ] {
        assert_eq!(unread(&of_n(&format!("1 ≤ n ≤ 9\n{line}"), 3)), [line]);
    }
}

#[test]
fn a_rule_that_an_example_breaks_is_unread() {
    assert!(unread(&of_n("1 ≤ n ≤ 9\nn은 짝수입니다.", 3)).contains(&"n은 짝수입니다.".into()));
}

#[test]
fn a_sentence_that_only_explains_earns_no_doubt() {
    for line in
        ["boxes[i]는 i번째 상자의 무게입니다.", "boxes의 원소는 각 상자의 무게를 나타냅니다."]
    {
        assert_eq!(unread(&of_boxes(line)), [""; 0]);
    }
}

#[test]
fn order_and_distinctness_hold_only_where_the_page_says_so() {
    let (unsorted, repeated) = ("boxes != sorted(boxes)", "len(set(boxes)) < len(boxes)");
    assert_drafts(
        &of_boxes("boxes는 오름차순으로 정렬된 배열입니다."),
        &format!("not {unsorted}"),
        &[repeated],
    );
    assert_drafts(
        &of_boxes("boxes의 원소는 서로 다릅니다."),
        &format!("not {repeated}"),
        &[unsorted],
    );
    for line in [
        "",
        "boxes가 정렬되어 있다는 보장은 없습니다.",
        "boxes의 원소가 서로 다르다는 보장은 없습니다.",
    ] {
        assert_drafts(&of_boxes(line), "True", &[unsorted, repeated]);
    }
}

#[test]
fn an_accident_of_the_examples_is_tried_both_ways() {
    let limits = "1 ≤ A의 길이, B의 길이 ≤ 30\n1 ≤ A의 원소, B의 원소 ≤ 9";
    let table = "A|B|result/[3, 1, 3]|[2, 2, 1]|1";
    let page = function_page("배열 A와 B가 주어집니다.", limits, table);
    assert_drafts(&page, "True", &["len(A) == len(B) > 25", "len(A) != len(B)"]);
    let guesses = draft(&page).unwrap().guesses;
    assert_eq!(guesses.broken_by("[1]\n[1,2]\n")[0].broken, "A and B differ in length");
    assert!(guesses.broken_by("[1]\n[2]\n").is_empty());

    let stated = function_page("길이가 같은 두 배열 A, B가 주어집니다.", limits, table);
    assert_drafts(&stated, "len(A) == len(B)", &[]);

    let limits = "grid는 n × n 크기의 2차원 배열입니다.\n2 ≤ n ≤ 5\n0 ≤ grid[i][j] ≤ 9";
    let page =
        function_page("격자가 있습니다.", limits, "n|grid|result/3|[[0,1,2],[1,5,3],[2,3,4]]|1");
    let mirrored = "grid == [list(column) for column in zip(*grid)]";
    assert_drafts(
        &page,
        "len(grid) == len(grid[0]) == n",
        &[&format!("n > 3 and {mirrored}"), &format!("not {mirrored}")],
    );
}

#[test]
fn what_is_said_of_all_words_holds_between_arguments() {
    let limits = "각 단어는 'a', 'b'로만 이루어져 있습니다.\n각 단어의 길이는 2 이상 4 이하입니다.\n모든 단어의 길이는 같습니다.\n1 ≤ words의 길이 ≤ 3";
    let table = r#"start|goal|words|result/"ab"|"ba"|["aa", "bb"]|1"#;
    let page = function_page("단어를 바꿉니다.", limits, table);
    assert_drafts(
        &page,
        "len({len(word) for word in [start, goal, *words]}) == 1",
        &["start == 'aaa'"],
    );
    let line = "start와 goal은 서로 다릅니다.";
    assert_eq!(
        unread(&function_page("단어를 바꿉니다.", &format!("{limits}\n{line}"), table)),
        [line]
    );
}

#[test]
fn a_bound_may_be_another_argument() {
    let limits = "number는 2자리 이상, 6자리 이하인 숫자로 이루어진 문자열입니다.\nk는 1 이상 number의 자릿수 미만인 자연수입니다.";
    let page = function_page("수를 지웁니다.", limits, r#"number|k|result/"5071"|2|1"#);
    assert_drafts(&page, "1 <= k < len(number) <= 6", &["k == 5", "'9' in number"]);
    let limits = "1 ≤ n ≤ 3\n0 ≤ from_ ≤ to < n2";
    let page = function_page("칸을 자릅니다.", limits, "n|from_|to|result/3|2|5|1");
    assert_drafts(&page, "0 <= from_ <= to < n * n", &["to == 8", "from_ == to"]);
}

#[test]
fn rows_keep_their_columns_apart() {
    let limits =
        "2 ≤ n ≤ 4\n1 ≤ pairs의 길이 ≤ 5\npairs의 원소는 [a, b] 형태입니다.\n1 ≤ a, b ≤ n\na ≠ b";
    let page = function_page("짝을 짓습니다.", limits, "n|pairs|result/4|[[1, 2], [4, 3]]|1");
    let always = "all(a != b and 1 <= min(a, b) and max(a, b) <= n for a, b in pairs)";
    assert_drafts(&page, always, &["[4, 1] in pairs", "[1, 4] in pairs"]);
}

#[test]
fn a_tree_has_all_its_edges() {
    let limits = "2 ≤ n ≤ 7\nroads의 길이 = n - 1\nroads의 원소는 [a, b] 형태입니다.\n1 ≤ a, b ≤ n";
    let page = function_page(
        "마을과 길은 트리를 이룹니다.",
        limits,
        "n|roads|result/4|[[1, 2], [3, 1], [3, 4]]|1",
    );
    assert_drafts(
        &page,
        "len(roads) == n - 1 and reached(roads, {1}) == set(range(1, n + 1))",
        &["n == 7"],
    );
}

#[test]
fn a_graph_has_no_more_edges_than_pairs() {
    let limits = "2 ≤ n ≤ 5\n1 ≤ m ≤ 50\nroads의 길이 = m\nroads의 원소는 [a, b] 형태입니다.\n1 ≤ a < b ≤ n\nroads의 원소는 서로 다릅니다.";
    let page = function_page(
        "길이 있습니다.",
        limits,
        "n|m|roads|result/3|2|[[1, 2], [1, 3]]|1/3|1|[[2, 3]]|1",
    );
    assert_drafts(&page, "len({(a, b) for a, b in roads}) == m", &["m == 10"]);
}

#[test]
fn names_go_to_values_in_the_order_of_the_page() {
    let page = stdin_page(
        "첫째 줄에 B와 A가 주어진다. A는 3보다 작거나 같은 자연수이고, B는 9 이하의 자연수이다.",
        &["2 1"],
    );
    assert_drafts(
        &page,
        "lines == [[str(B), str(A)]] and 1 <= A <= 3 and 1 <= B <= 9",
        &["B == 9", "A == 3"],
    );
}

#[test]
fn a_bound_without_a_name_is_about_what_was_just_given() {
    let words = "첫째 줄에 상자의 수 N이 주어진다. (1 ≤ N ≤ 5) 둘째 줄에 상자의 무게 N개가 주어진다. 이 수는 20보다 작거나 같은 자연수이다.";
    let always =
        "len(lines) == 2 and len(lines[1]) == N <= 5 and all(1 <= int(x) <= 20 for x in lines[1])";
    assert_drafts(&stdin_page(words, &["3/2 1 2"]), always, &["'20' in lines[1]", "N == 5"]);
}

#[test]
fn a_grid_has_the_height_and_the_width_that_the_words_give() {
    let words = "첫째 줄에 가로 크기 M과 세로 크기 N이 주어진다. (1 ≤ M ≤ 3, 1 ≤ N ≤ 6)\n다음 N개의 줄에 창고의 상태가 주어진다. '.'은 빈 칸, '#'은 선반을 뜻한다.";
    let always = "len(lines) == N + 1 and all(len(row) == M and set(row) <= set('.#') for row, in lines[1:])";
    assert_drafts(&stdin_page(words, &["2 2/.#/#."]), always, &["N == 6 and M == 1"]);
}

#[test]
fn a_count_of_a_value_is_not_taken_for_its_meaning() {
    let words = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 4)\n다음 N개의 줄에 N개의 수가 주어진다. \
        0은 빈 칸이고, 1은 선반, 2는 상자이다.";
    let example = "3/0 1 0/0 2 1/1 0 0";
    assert_drafts(&stdin_page(words, &[example]), "True", &["sum(grid, []).count(2) > 1"]);
    for line in [
        "2는 단 한개이다.",
        "2는 창고에 한 개만 있다.",
        "2는 창고에 적어도 하나 존재한다.",
        "2는 하나 주어진다.",
        "2는 유일하다.",
        "2는 하나이다.",
    ] {
        let page = stdin_page(&format!("{words} {line}"), &[example]);
        assert!(unread(&page).contains(&line.into()), "{line}");
    }
    let page = stdin_page(&format!("{words} 2는 한 개이다."), &[example]);
    assert_inputs(&page, "sum(grid, []).count(2) == 1", &["grid[0][0] == 2"]);
}

#[test]
fn tests_are_counted_or_end_in_a_line() {
    let each = "각 테스트 케이스는 한 줄이고, 두 정수 A와 B가 주어진다. (1 ≤ A < B ≤ 9)";
    let pairs = "all(1 <= int(a) < int(b) <= 9 for a, b in";
    let counted =
        stdin_page(&format!("첫째 줄에 테스트 케이스의 개수 T가 주어진다. {each}"), &["2/1 2/3 8"]);
    assert_drafts(
        &counted,
        &format!("lines[0] == [str(len(lines) - 1)] and {pairs} lines[1:])"),
        &["len(lines) > 2"],
    );
    let words = format!("입력은 여러 개의 테스트 케이스로 이루어져 있다. {each} 입력의 마지막 줄에는 0 0이 주어진다.");
    let ended = stdin_page(&words, &["1 2/3 8/0 0"]);
    assert_drafts(
        &ended,
        &format!("lines[-1] == ['0', '0'] and {pairs} lines[:-1])"),
        &["len(lines) > 2"],
    );
}

#[test]
fn a_numeral_of_lines_beats_a_number_that_happens_to_fit() {
    let words =
        "첫째 줄에 K가 주어진다. (1 ≤ K ≤ 9) 다음 3개의 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9)";
    assert_drafts(&stdin_page(words, &["3/1 2/4 3/5 5"]), "len(lines) == 4", &["K == 9"]);
}

#[test]
fn what_is_seldom_chance_is_kept_and_told() {
    let words =
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 7) 둘째 줄에 N개의 수 Ai가 주어진다. (1 ≤ Ai ≤ N)";
    let page = stdin_page(words, &["5/2 5 1 4 3"]);
    assert_eq!(unread(&page), ["whether A is a permutation, as in the examples"]);
    assert_inputs(&page, "sorted(A) == list(range(1, N + 1))", &["A != sorted(A)"]);

    let limits = "2 ≤ maze의 길이 ≤ 4\n2 ≤ maze[i]의 길이 ≤ 4\nmaze[i]는 'S', '.', '#'으로만 이루어져 있습니다.";
    let table = r##"maze|result/["S.", "#."]|1/["..#", "#.S"]|2"##;
    let page = function_page("미로의 S는 시작 위치입니다.", limits, table);
    assert_eq!(
        unread(&page),
        [r#"whether maze always has each of ["S"] once, as in the examples"#]
    );
    assert_inputs(&page, "''.join(maze).count('S') == 1", &["maze[-1][0] == 'S'"]);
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

const READ_LINES: [&str; 7] = [
    "1 ≤ boxes의 길이 ≤ 4",
    "boxes의 원소는 1 이상 6 이하인 자연수입니다.",
    "boxes는 오름차순으로 정렬되어 있습니다.",
    "boxes의 원소는 서로 다릅니다.",
    "boxes[i]는 i번째 상자의 무게입니다.",
    "boxes의 원소는 각 상자의 무게를 나타냅니다.",
    "상자의 무게는 6보다 작거나 같습니다.",
];

#[test]
fn a_word_that_no_pattern_knows_makes_its_line_unread() {
    let strangers = ["쀍뛟", "소수인", "서로소", "뾰족한", "홀짝이 번갈아", "coprime", "√2"];
    let mut below = dice(1);
    for line in READ_LINES {
        assert_eq!(unread(&of_boxes(line)), [""; 0], "{line}");
        for _ in 0..20 {
            let mut words: Vec<_> = line.split(' ').collect();
            words.insert(below(words.len() + 1), strangers[below(strangers.len())]);
            let changed = words.join(" ");
            assert!(!unread(&of_boxes(&changed)).is_empty(), "{changed}");
        }
    }
}

/// Seeded jumbles of the words of limits, each with a jumble of numbers for an example.
fn jumbles() -> Vec<(String, String)> {
    let signs = "( ) [ ] , ≤ < = ≠ ^ ! | - / × $ \" ' … 0 9 109 99999999999999999999 N boxes n \n 첫째 줄에 다음 N개의 주어진다. 이고 아닌 만 억";
    let words: Vec<_> =
        READ_LINES.iter().chain([&signs]).flat_map(|line| line.split(' ')).collect();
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
