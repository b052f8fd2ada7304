//! Small pages, in each site's form.

use super::Page;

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
        ("1. Sum\nExample 1:\nInput: a = 1\nOutput: 2", "LeetCode"),
        ("입출력 예\nn\tresult\n1\t2\n3 4", "row 4, \"3 4\": it has no tab"),
    ] {
        let message = Page::read(page).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
