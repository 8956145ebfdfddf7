//! An event as JSON that both Discord and Slack take, and in which a country's name is only text.

use serde_json::json;

/// Discord takes 2,000 characters. These are bytes, of which no way of counting finds fewer.
const MOST_BYTES: usize = 1900;
/// Discord's flag for a message without previews.
const SUPPRESS_EMBEDS: u32 = 4;
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Discord reads `content`, and Slack `text`. Each ignores the other's fields.
pub fn json(text: &str) -> String {
    let message = json!({
        "content": escape(text, for_discord),
        "allowed_mentions": { "parse": [] },
        "flags": SUPPRESS_EMBEDS,
        "text": escape(text, for_slack),
        "mrkdwn": false,
        "unfurl_links": false,
    });
    message.to_string()
}

fn for_discord(letter: char, is_first: bool) -> String {
    match "\\*_~`|<>[]".contains(letter) || (is_first && "#-".contains(letter)) {
        true => format!("\\{letter}"),
        false => letter.to_string(),
    }
}

fn for_slack(letter: char, _: bool) -> String {
    match letter {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        _ => letter.to_string(),
    }
}

/// Spells each character for one service, splits what either would take for a mention, a link or an emoji, and cuts
/// a long text short.
fn escape(text: &str, spell: fn(char, bool) -> String) -> String {
    let mut escaped = String::new();
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).peekable();
    while let Some(letter) = letters.next() {
        if escaped.len() >= MOST_BYTES {
            return escaped + "...";
        }
        escaped += &spell(letter, escaped.is_empty());
        let joins_address = ".:".contains(letter) && letters.peek().is_some_and(|&c| c.is_alphabetic() || c == '/');
        if joins_address || "@<".contains(letter) {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    fn fields(text: &str) -> [String; 2] {
        let message: serde_json::Value = serde_json::from_str(&super::json(text)).unwrap();
        ["content", "text"].map(|field| message[field].as_str().unwrap().replace('\u{200b}', "^"))
    }

    #[test]
    fn mentions_links_and_markup_are_only_text() {
        for (text, discord, slack) in [
            ("Update 3 is at 20:00.", "Update 3 is at 20:00.", "Update 3 is at 20:00."),
            ("@everyone <@1> <!here>", r"@^everyone \<^@^1\> \<^!here\>", "@^everyone &lt;^@^1&gt; &lt;^!here&gt;"),
            ("[a](http://b.c)", r"\[a\](http:^//b.^c)", "[a](http:^//b.^c)"),
            ("# **a**\n\\_&", r"\# \*\*a\*\* \\\_&", r"# **a** \_&amp;"),
        ] {
            assert_eq!(fields(text), [discord, slack]);
        }
    }

    #[test]
    fn a_long_text_is_cut_after_it_has_been_escaped() {
        for letter in ["a", "<", "*", "\u{1f600}"] {
            for field in fields(&letter.repeat(3000)) {
                assert!(field.encode_utf16().count() < 2000 && field.ends_with("..."), "{field}");
            }
        }
    }
}
