//! A card's prose without the HTML and Markdown that a browser would have drawn.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

const BLOCK_TAGS: &str = "blockquote br center details div h1 h2 h3 h4 h5 h6 hr li ol p pre summary table tr ul";
const INLINE_TAGS: &str = "a audio b big code del em font i img mark q s small span strike strong sub sup u video";

/// Patterns and what replaces them, in order. One pair of asterisks stays: in roleplay it tells an action from speech.
const MARKDOWN: [(&str, &str); 11] = [
    (r"(?m)^ *\[[^\[\]\n]+\]: *(?:#|<>|https?:).*\n?", ""),
    (r"!\[[^\[\]\n]*\](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\]) ?", ""),
    (r#"\[([^\[\]\n]*)\]\((?:#[^()\n]*|(?:[^()\s]|\([^()\s]*\))*(?: +"[^"\n]*")?)\)"#, "$1"),
    (r"(?m)^ *(?:```[a-z]*|(?:[-*_=~] *){3,})$\n?", ""),
    (r"(?m)^ *(?:#{1,6} +|(?:> *)+)", ""),
    (r"\*\*\*([^*\n]+)\*\*\*", "*$1*"),
    (r"\*\*((?:[^*\n]|\*[^*\n])+)\*\*", "$1"),
    (r"(?-u:\b)__([^_\n]+)__(?-u:\b)", "$1"),
    (r"(?-u:\b)_([^_\n]+)_(?-u:\b)", "$1"),
    (r"~~([^~\n]+)~~", "$1"),
    (r"`+([^`\n]+)`+", "$1"),
];

struct Patterns {
    hidden: Regex,
    tag: Regex,
    markdown: [(Regex, &'static str); MARKDOWN.len()],
    gap: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let regex = |pattern| Regex::new(pattern).expect("the patterns are tested");
    Patterns {
        hidden: regex(r"(?is)<!--.*?(?:-->|$)|<(?:style|script)[ >].*?(?:</(?:style|script)>|$)"),
        tag: regex(r"<(/?)([A-Za-z][A-Za-z0-9_-]*)([ \n/][^<>]*)?>"),
        markdown: MARKDOWN.map(|(pattern, replacement)| (regex(pattern), replacement)),
        gap: regex(r"\n(?: *\n){2,}"),
    }
});

/// Entities are decoded last, so what they spell stays. It may not be printable.
pub(super) fn stripped(text: &str) -> String {
    // Most text has none, and is spared the building of the patterns.
    let marks = ["<", ">", "[", "#", "**", "* *", "_", "~~", "`", "&", "---", "==="];
    if !marks.iter().any(|mark| text.contains(mark)) {
        return text.to_owned();
    }
    let mut text = without_tags(&PATTERNS.hidden.replace_all(text, ""));
    for (pattern, replacement) in &PATTERNS.markdown {
        text = pattern.replace_all(&text, *replacement).into_owned();
    }
    html_escape::decode_html_entities(&PATTERNS.gap.replace_all(&text, "\n\n")).into_owned()
}

/// `<USER>` and `<sighs>` are no tags: an unknown name must be closed somewhere, or have an attribute.
fn without_tags(text: &str) -> String {
    let closing = PATTERNS.tag.captures_iter(text).filter(|tag| !tag[1].is_empty());
    let closed: HashSet<String> = closing.map(|tag| tag[2].to_ascii_lowercase()).collect();
    let replacement = |tag: &Captures| {
        let name = tag[2].to_ascii_lowercase();
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        if is_among(BLOCK_TAGS) {
            "\n".to_owned()
        } else if is_among("td th") {
            " ".to_owned()
        } else if is_among(INLINE_TAGS) && tag.get(3).is_none() || closed.contains(&name) || tag[0].contains(['=', '/'])
        {
            String::new()
        } else {
            tag[0].to_owned()
        }
    };
    PATTERNS.tag.replace_all(text, replacement).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_its_words_stay() {
        for (written, plain) in [
            ("a<!-- not\nthis --> <B>b</B><style>p { top: 0 }</style>", "a b"),
            ("<p class='x'>a<br/>b</p><img src=x.png>", "\na\nb\n"),
            ("<mood>calm</mood> <span\nstyle=\"color: red\">red", "calm red"),
            ("![me](https://x.test/a_(1).png) See [my *shop*](https://x.test \"Shop\").", "See my *shop*."),
            ("[![me](a.png)](b)[](#'a note')Hi", "Hi"),
            ("[//]: # (a note)\n## Inn\n---\n> **Sit** __down__, _now_, ~~sir~~ `pal`", "Inn\nSit down, now, sir pal"),
            ("***nods*** **so *very* tired**\n```text\nHP 3\n```", "*nods* so *very* tired\nHP 3\n"),
            ("Tom &amp; Jo&#8217;s &lt;b&gt; &hellip;", "Tom & Jo’s <b> …"),
        ] {
            assert_eq!(stripped(written), plain);
        }
    }

    #[test]
    fn what_only_looks_like_markup_stays() {
        for text in
            ["*nods* <USER>, <sighs> 1 < 2 > 0 <3", "<a long pause>", "snake_case_name R&D #1 Qh7#", "[Mind(\"kind\")]"]
        {
            assert_eq!(stripped(text), text);
        }
    }
}
