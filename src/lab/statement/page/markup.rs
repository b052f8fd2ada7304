//! The HTML of a BaekjoonHub README and the Markdown of a blog, as the text that a browser would
//! copy.

/// Follows a block of preformatted text, on a line of its own.
pub const END_OF_BLOCK: &str = "\u{c}";
const FENCE: &str = "```";
const ENTITIES: [(&str, &str); 10] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&le;", "≤"),
    ("&ge;", "≥"),
    ("&times;", "×"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

/// Whether some line ends as a paragraph, a list's item or a table does in HTML.
pub fn is_html(text: &str) -> bool {
    text.lines()
        .any(|line| ["</p>", "</li>", "</table>"].iter().any(|tag| line.trim_end().ends_with(tag)))
}

pub fn html_to_text(markup: &str) -> String {
    let mut text = String::new();
    let mut is_in_table = false;
    let mut rest = markup;
    loop {
        let (plain, tag, after) = next_tag(rest);
        // Between cells, line breaks only lay out the markup.
        text += &match is_in_table {
            true if plain.contains('\n') => Vec::from_iter(plain.lines().map(str::trim)).concat(),
            _ => plain.into(),
        };
        match tag {
            "" => break,
            "table" => is_in_table = true,
            "/table" => is_in_table = false,
            "/td" | "/th" => text.push('\t'),
            "/tr" => {
                text.truncate(text.trim_end_matches('\t').len());
                text.push('\n');
            }
            "sup" => text.push('^'),
            "sub" => text.push('_'),
            "/pre" => text += &format!("\n{END_OF_BLOCK}\n"),
            "br" | "/p" | "/li" | "ul" | "/h2" | "/h3" | "/h4" | "/h5" | "/h6" if !is_in_table => {
                text.extend((!after.starts_with('\n')).then_some('\n'))
            }
            _ => {}
        }
        rest = after;
    }
    ENTITIES.iter().fold(text, |text, (entity, character)| text.replace(entity, character))
}

/// Whether it has the rule that lies below the header of a table, or a fenced block.
pub fn is_markdown(text: &str) -> bool {
    text.lines().any(|line| {
        (is_rule(line) && line.contains('|') && line.len() > 6) || line.starts_with(FENCE)
    })
}

fn is_rule(line: &str) -> bool {
    line.contains("--") && line.chars().all(|c| "|-: ".contains(c))
}

/// Each line keeps its number.
pub fn markdown_to_text(markdown: &str) -> String {
    let lines: Vec<_> = markdown.lines().collect();
    let mut text = String::new();
    let (mut is_fenced, mut is_in_table) = (false, false);
    for (index, line) in lines.iter().enumerate() {
        let heads_a_table =
            lines.get(index + 1).is_some_and(|next| is_rule(next) && next.contains('|'));
        is_in_table = !is_fenced && line.contains('|') && (is_in_table || heads_a_table);
        if line.starts_with(FENCE) {
            text += if is_fenced { END_OF_BLOCK } else { "" };
            is_fenced = !is_fenced;
        } else if is_fenced {
            text += line;
        } else if is_in_table && !is_rule(line) {
            let row =
                line.trim().trim_start_matches('|').trim_end_matches('|').replace("\\|", "\0");
            let cells: Vec<_> = row
                .split('|')
                .map(|cell| cell.trim().trim_matches('`').replace('\0', "|"))
                .collect();
            text += &cells.join("\t");
        } else if !is_rule(line) {
            text += &line.replace("**", "").replace('`', "");
        }
        text.push('\n');
    }
    text
}

/// The text before the next tag, that tag's name, and what follows it. A `<` that starts no tag is
/// text.
fn next_tag(markup: &str) -> (&str, &str, &str) {
    let tag_at = |(at, _): (usize, &str)| {
        let rest = &markup[at + 1..];
        let end = rest.find(['>', '<', '\n']).filter(|&end| rest[end..].starts_with('>'))?;
        let name = rest[..end].split(' ').next()?.trim_end_matches('/');
        let is_name = name.trim_start_matches('/').starts_with(|c: char| c.is_ascii_lowercase());
        is_name.then(|| (&markup[..at], name, &rest[end + 1..]))
    };
    markup.match_indices('<').find_map(tag_at).unwrap_or((markup, "", ""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn cells_get_tabs_and_powers_keep_their_mark() {
        let markup =
            "<li>1 &lt; <code>n</code> < 10<sup>9</sup></li>\n<table class=\"t\">\n  <tr>\n\
            <td>\"a &amp;lt; b\"</td>\n<td>[1,<br>\n2]</td>\n</tr>\n</table>";
        assert_eq!(super::html_to_text(markup), "1 < n < 10^9\n\"a &lt; b\"\t[1,2]\n");
    }
}
