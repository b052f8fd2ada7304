//! Small pages, in each site's form.

use super::{Call, Page};
use crate::data::value;

fn texts(page: &Page) -> Vec<(&str, &str)> {
    page.texts.iter().map(|texts| (&*texts.input, &*texts.output)).collect()
}

#[test]
fn a_page_is_cut_at_its_headings() {
    let page =
        "코딩테스트 연습\r\n문제 설명\r\n색\t값\r\n빨강\t1\r\n[제한 사항]\r\n1 ≤ n ≤ 9\r\n\r\n\
        정확성 테스트 케이스 제한 사항\r\nn ≤ 3\r\n입출력 예\r\nn\tresult\r\n2\t[1,\r\n2]\r\n\
        입출력 예 설명\r\n단계\t값\r\n1\t2\r\n";
    let page = Page::read(page).unwrap();
    assert_eq!(page.limits, ["1 ≤ n ≤ 9"]);
    assert!(page.has_limits() && !Page::read("n\tresult\n2\t1").unwrap().has_limits());
    assert_eq!(page.names, ["n"]);
    let calls: Vec<_> = page.calls.iter().map(|call| (call.row, call.answer.to_string())).collect();
    assert_eq!(calls, [(12, "[1,2]".into())]);
}

#[test]
fn a_copied_page_keeps_the_html_in_its_examples() {
    let page = Page::read("예를 들면 <p>글</p>\n입출력 예\ns\tresult\n\"<b>x</b>\"\t1").unwrap();
    assert_eq!(page.calls[0].arguments[0].to_string(), "\"<b>x</b>\"");
}

#[test]
fn each_sideways_table_is_one_example() {
    let page = "예제 입출력\n변수명\t값\nn\t1\nanswer\t2\n변수명\t값\nn\t3\nanswer\t4\n";
    let answers = Page::read(page).unwrap().calls.into_iter().map(|call| call.answer.to_string());
    assert_eq!(answers.collect::<Vec<_>>(), ["2", "4"]);
}

#[test]
fn a_stdin_programs_examples_keep_their_blanks_and_lose_their_explanation() {
    for page in [
        "문제\n별을 찍으시오.\n예제 입력 1 복사\n2\n\n3\n예제 출력 1 복사\n *\n**\n\n둘째 줄이 더 길다.\n출처\n누군가",
        "예제 입력 1 \n복사\n2\n\n3\n\n예제 출력 1 \n복사\n *\n**",
        "<h5>입출력 예</h5>\n<p>입력 #1</p> \n<pre>2\n\n3\n</pre>\n<p>출력 #1</p>\n<pre> *\n**\n</pre>\n<p>끝</p>",
    ] {
        assert_eq!(texts(&Page::read(page).unwrap()), [("2\n\n3\n", " *\n**\n")]);
    }
}

#[test]
fn a_saved_page_gives_the_text_of_each_pre() {
    let page = "<!DOCTYPE html>\n<script>if (a <b) f('<pre>')</script>\n\t<h2>예제 입력 1\n\t\t<button\n\
        class=\"x\">복사</button>\n\t</h2>\n\t\t<pre id=\"in\"> 1 &lt; 2\n출력\n</pre>\n\t<!-- <pre> -->\n\
        \t<h2>예제 출력 1</h2>\n\t\t<pre>\n3</pre>\n\t</section>\n\t<p>A note.</p>";
    assert_eq!(texts(&Page::read(page).unwrap()), [(" 1 < 2\n출력\n", "3\n")]);
}

#[test]
fn nothing_inside_an_example_is_markup() {
    for data in ["-||--||--\n--||--||-\n", "a|b\n-|--\n**`x`**\n", "1\n```\n", "<p>&lt;</p>\n"] {
        let plain = format!("예제 입력 1\n{data}예제 출력 1\n{data}");
        assert_eq!(texts(&Page::read(&plain).unwrap()), [(data, data)]);
        let fenced = format!(
            "## 예제 입력 1\n\n```text\n{data}```\n## 예제 출력 1\n```\n{data}```\nA note."
        );
        if !data.contains("```") {
            assert_eq!(texts(&Page::read(&fenced).unwrap()), [(data, data)]);
        }
    }
}

#[test]
fn a_page_is_taken_with_its_editor_in_nfd_and_in_markdown() {
    for page in [
        "문제 설명\n더하세요.\n입출력 예\na\tb\tresult\n1\t\"가\"\t3\nsolution.py\n1\ndef solution(a, b):\n실행 결과",
        "\u{110b}\u{1175}\u{11b8}\u{110e}\u{116e}\u{11af}\u{1105}\u{1167}\u{11a8} 예\na\tb\tresult\n1\t\"\u{1100}\u{1161}\"\t3",
        "## 문제 설명\n`a`를 더하세요.\n### **입출력 예**\n\n| a | b | result |\n|:-|---|---|\n| 1 | `\"가\"` | 3 |\n\n끝입니다.",
    ] {
        let page = Page::read(page).unwrap();
        assert_eq!(page.names, ["a", "b"]);
        let seconds = page.calls.iter().map(|call| call.arguments[1].to_string());
        assert_eq!(Vec::from_iter(seconds), ["\"가\""]);
    }
}

#[test]
fn the_other_sites_examples_are_found_and_a_cut_one_is_none() {
    let format = "[입력]\n수가 온다.\n[출력]\n답을 낸다.\n";
    for page in [
        format!("{format}입력\n2  // 개수\n5 6\t \ninput.txt\n출력\n#1 7\noutput.txt\n댓글"),
        format!("{format}2\n5 6\n출력\n#1 7\n"),
        "입력 형식\n수가 온다.\n입출력 예제\n예제1\n입력:\n\n2\n5 6\n출력:\n\n#1 7\n제한\n시간 제한: 1000ms".into(),
        "입력\n수가 온다.\n출력\n답을 낸다.\n입력 예제\n예제 1\n입력\n2\n5 6\n출력\n#1 7\n제한\n\
        • Time Limit: 1000 ms\n• Memory Limit: 80 MiB".into(),
        "입력형식\n수가 온다.\n입력예제1\n2\n5 6\n출력예제1\n#1 7\n1 → 7\n".into(),
        "입력\n수가 온다.\n예제 입력 1\n2\n5 6\n예제 출력 1\n#1 7\n비슷한 문제\n1번".into(),
    ] {
        let page = Page::read(&page).unwrap();
        assert_eq!(texts(&page), [("2\n5 6\n", "#1 7\n")]);
        assert!(page.input_format == ["수가 온다."] && page.limits.is_empty());
    }
    for cut in ["5 6 …", "..."] {
        let page = Page::read(&format!("{format}입력\n2\n{cut}\n출력\n#1 7")).unwrap();
        assert!(page.has_cut_example && page.texts.is_empty());
    }
}

#[test]
fn a_page_without_its_examples_is_refused_by_the_cause() {
    for (page, cause) in [
        ("문제 설명\n더하세요.\n제한사항\n1 ≤ n ≤ 9", "no heading 입출력 예"),
        ("문제 설명\n더하세요.\n입출력 예\nn result\n1 2", "must have tabs"),
        ("예제 입력 1\n1 2", "has no output"),
        ("예제 입력 1\n1\n예제 입력 2\n2\n예제 출력 2\n3", "must come in turn"),
        ("1. Sum\nExample 1:\nInput: a = 1\nOutput: 2", "LeetCode"),
        ("입출력 예\nn\tresult\n1\t2\n3 4", "row 4, \"3 4\": it has no tab"),
    ] {
        let message = Page::read(page).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn each_shape_of_table_gives_its_calls() {
    for (table, calls) in [
        ("입출력 예\nn|k|result\n3|[1, 2]|\"a\"\n", r#"(3, [1,2]) -> "a""#),
        ("\u{feff}3|[1, 2]|'a'|\r\n\r\n4|[]|True\r\n", r#"(3, [1,2]) -> "a"; (4, []) -> true"#),
        ("price|result\n25,000|-1,024,000.5", "(25000) -> -1024000.5"),
        ("s|result\nabba|1\n12|0\n\"a\"|2", r#"("abba") -> 1; ("12") -> 0; ("a") -> 2"#),
        ("abba|1\n1,000|0", r#"("abba") -> 1; ("1,000") -> 0"#),
        ("s|return\n()(|no\n3[a]|yes", r#"("()(") -> "no"; ("3[a]") -> "yes""#),
        ("bits|result\n0110|1\n11|2", r#"("0110") -> 1; ("11") -> 2"#),
        ("no|id|result\n예1|7|1\n예2|8|0", "(7) -> 1; (8) -> 0"),
        ("no|id|result\n5|7|1", "(5, 7) -> 1"),
        ("예제|s|answer|설명\n1|\"x\"|2|[그림], 참고\n2|\"y\"|3", r#"("x") -> 2; ("y") -> 3"#),
        ("#1|5|6\n#2|7|8", "(5) -> 6; (7) -> 8"),
        ("매개변수|값\nn|2\na|[1, 3]\n출력|7", "(2, [1,3]) -> 7"),
        ("변수명|값\nw|word\nn|12\nanswer|7", r#"("word", 12) -> 7"#),
        ("n|result\r1|2\r3|4\r", "(1) -> 2; (3) -> 4"),
        ("n|result\n1|2\nn|result\n3|4", "(1) -> 2; (3) -> 4"),
        ("n|2\n출력|7", "(2) -> 7"),
        ("s|result\n\"a\u{a0}b\u{a0}\"|0.5", r#"("a b ") -> 0.5"#),
        ("map|result\n[[1, 0],\n [0, 1]]|2", "([[1,0],[0,1]]) -> 2"),
    ] {
        let page = Page::read(&table.replace('|', "\t")).unwrap();
        let shown = |call: &Call| {
            format!("{} -> {}", value::call(&value::lines(&call.arguments)), call.answer)
        };
        assert_eq!(
            Vec::from_iter(page.calls.iter().map(shown)).join("; ").replace("solution", ""),
            calls
        );
    }
}

#[test]
fn what_is_not_certain_is_refused_with_its_row() {
    for (table, cause) in [
        ("\"n\"|\"result\"\n1|2", "may be a header or an example"),
        ("", "there is no table"),
        ("n result\n3 [1]", "row 2, \"3 [1]\": it has no tab"),
        ("n|result", "needs an example"),
        ("n|result\n1|2\n입출력 예 설명", "row 3"),
        ("n|result\n1|2\n[1, 2|3", "row 3, \"[1, 2\": expected a comma"),
        ("n|result\n1, 2]|3", "row 2"),
        ("n|result\n[1]|2\n1, 2|3", "an array has unquoted text"),
        ("n|result\n[a, b]|3", "row 2"),
        ("n|result\n[1,000, 2]|3", "thousands separator"),
        ("n|result\n“a”|3", "row 2"),
        ("n|result\n\"a|3", "closing quote"),
        ("n|result\n1|2\n2|5 (설명)", "row 3, \"5 (설명)\": write a number in plain digits"),
        ("n|result\n10^9|2", "row 2, \"10^9\""),
        ("n|result\n1 000|2", "row 2, \"1 000\""),
        ("n|result\n−3|2", "row 2, \"−3\""),
        ("n|result\n1|2\n３|2", "row 3, \"３\""),
        ("n|result\nnull|3", "null is not"),
        ("n|result\n99999999999999999999|3", "beyond 64 bits"),
        ("n|k|result\n1|2|3\n1|2", "row 3, \"\": a cell is missing"),
        ("n|result\n1|2|3", "more cells"),
        ("abc|cba\nde|ed", "a header or an example"),
        ("n|result|memo\n1|2|odd", "must be the last column"),
        ("s|result\n\"\u{fffd}\"|1", "not UTF-8"),
    ] {
        let message = Page::read(&table.replace('|', "\t")).err().unwrap().to_string();
        assert!(message.contains(cause), "{table}: {message}");
    }
}

#[test]
fn a_page_is_told_from_a_table_alone_and_loses_its_editor() {
    let page = "문제 설명\n더하세요.\n입출력 예\nn\tresult\n1\t2\n입출력 예\n같습니다.\n입출력 예 설명\n끝\nsolution.py\nx = 1";
    assert!(Page::has_examples(page) && !Page::is_a_table(page));
    assert_eq!(Page::lines(page).last().unwrap(), "끝");
    assert!(!Page::has_examples("n\tresult\n1\t2") && Page::is_a_table("n\tresult\n1\t2"));
    assert!(!Page::has_examples("입력\n수가 온다.\n출력\n답을 낸다."));
}

#[test]
fn three_dots_among_their_kind_are_a_row_of_a_grid() {
    let page = "[입력]\n격자가 온다.\n[출력]\n답을 낸다.\n입력\n#.#\n...\n*..\n출력\n#1 7";
    assert_eq!(texts(&Page::read(page).unwrap()), [("#.#\n...\n*..\n", "#1 7\n")]);
    assert!(Page::read(&page.replace("*..", "1 ... 9")).unwrap().has_cut_example);
    assert!(Page::read(&page.replace("*..", "123")).unwrap().has_cut_example);
}
