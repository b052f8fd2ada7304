//! A saved page, or the HTML in a BaekjoonHub README, as the text that a browser would copy.

use super::headings::{heading, Section, EDGE_OF_BLOCK};

const ENTITIES: [(&str, char); 8] = [
    ("lt", '<'),
    ("gt", '>'),
    ("le", '≤'),
    ("ge", '≥'),
    ("times", '×'),
    ("quot", '"'),
    ("nbsp", ' '),
    ("amp", '&'),
];
const ENDS_A_LINE: [&str; 11] =
    ["br", "/p", "/li", "ul", "/div", "/h1", "/h2", "/h3", "/h4", "/h5", "/h6"];

/// A copied page may quote HTML, even as an example. But it has a plain heading for its examples,
/// and below that stands data.
pub fn is_html(text: &str) -> bool {
    let heads_examples =
        |line: &&str| matches!(heading(line), Some(Section::Table | Section::Input));
    let mut below = text.lines().map(str::trim).skip_while(|line| !heads_examples(line)).skip(1);
    match below.find(|line| !line.is_empty()) {
        Some(line) => ["<pre", "<table", "<button", "</h"].iter().any(|tag| line.starts_with(tag)),
        None => ["</p>", "</li>", "</table>", "</pre>"].iter().any(|tag| text.contains(tag)),
    }
}

pub fn to_text(html: &str) -> String {
    let mut text = String::new();
    let mut is_in_table = false;
    let mut rest = html;
    while !rest.is_empty() {
        let (plain, tag, after) = next_tag(rest);
        rest = after;
        // Between cells, line breaks only lay out the markup.
        text += &match is_in_table && plain.contains('\n') {
            true => decoded(&Vec::from_iter(plain.lines().map(str::trim)).concat()),
            false => decoded(plain),
        };
        match tag {
            "table" | "/table" => is_in_table = tag == "table",
            "pre" | "/pre" if !is_in_table => text += &format!("\n{EDGE_OF_BLOCK}\n"),
            "/td" | "/th" => text.push('\t'),
            "/tr" => {
                text.truncate(text.trim_end_matches('\t').len());
                text.push('\n');
            }
            "sup" => text.push('^'),
            "sub" => text.push('_'),
            "script" | "style" => rest = &rest[rest.find(&format!("</{tag}")).unwrap_or(0)..],
            _ if ENDS_A_LINE.contains(&tag) && !is_in_table && !rest.starts_with('\n') => {
                text.push('\n')
            }
            _ => {}
        }
    }
    text
}

/// The text before the next tag or comment, that tag's name, and what follows it. A `<` that starts
/// no tag is text.
fn next_tag(html: &str) -> (&str, &str, &str) {
    let tag_at = |(at, _): (usize, &str)| {
        let rest = &html[at + 1..];
        if rest.starts_with("!--") {
            return Some((&html[..at], "", rest.split_once("-->").map_or("", |parts| parts.1)));
        }
        let end = rest.find(['>', '<']).filter(|&end| rest[end..].starts_with('>'))?;
        let name = rest[..end].split(char::is_whitespace).next()?.trim_end_matches('/');
        let is_name = name.trim_start_matches('/').starts_with(|c: char| c.is_ascii_lowercase());
        let is_whole = !rest[..end].contains('\n') || rest[..end].contains("=\"");
        (is_name && is_whole).then(|| (&html[..at], name, &rest[end + 1..]))
    };
    html.match_indices('<').find_map(tag_at).unwrap_or((html, "", ""))
}

fn decoded(text: &str) -> String {
    let character = |name: &str| match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix('x') {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => code.parse().ok()?,
        }),
        None => ENTITIES.iter().find(|(known, _)| *known == name).map(|entity| entity.1),
    };
    let mut parts = text.split('&');
    let start = String::from(parts.next().unwrap_or_default());
    parts.fold(start, |all, part| {
        match part.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest))) {
            Some((character, rest)) => all + character.encode_utf8(&mut [0; 4]) + rest,
            None => all + "&" + part,
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn cells_get_tabs_and_powers_keep_their_mark() {
        let html = "<li>1 &lt; <code>n</code> < 10<sup>9</sup></li>\n<table class=\"t\">\n  <tr>\n\
            <td>\"a &amp;lt; &#98;\"</td>\n<td>[1,<br>\n2]</td>\n</tr>\n</table>";
        assert_eq!(super::to_text(html), "1 < n < 10^9\n\"a &lt; b\"\t[1,2]\n");
    }

    #[test]
    fn a_block_in_a_cell_stays_in_its_row() {
        let html = "<table><tr><td><pre>1</pre></td><td><p>2</p></td></tr></table>";
        assert_eq!(super::to_text(html), "1\t2\n");
    }

    #[test]
    fn an_ampersand_that_starts_no_entity_stays() {
        assert_eq!(super::decoded("a && b; &#x41;&nothing;"), "a && b; A&nothing;");
    }
}
