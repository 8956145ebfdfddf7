//! Taking a text of several lines from a player.

use crate::commands::prelude::*;

/// Reads a text of whole lines, or `None` if the player gives up. Clients parse the first line and the prompt.
pub async fn compose(ctx: &mut Context<'_>, title: &str) -> Outcome<Option<String>> {
    ctx.admit().await?;
    say!(ctx, "Enter {title}");
    say!(ctx, "On a line of its own, . ends it, ~u takes back a line, ~p shows it, ~q gives up");
    let limit = ctx.config().mail.text_bytes as usize;
    let mut lines: Vec<String> = Vec::new();
    loop {
        let left = limit - lines.iter().map(String::len).sum::<usize>();
        let Ok(line) = ctx.ask_text(&format!("{left:4} left: ")).await else { return Ok(None) };
        match line.as_str() {
            "." => return Ok(Some(lines.concat())),
            "~q" => return Ok(None),
            "~u" => drop(lines.pop()),
            "~p" => {
                for line in &lines {
                    row!(ctx, "{}", line.trim_end_matches('\n'));
                }
            }
            _ if line.len() >= left => {
                say!(
                    ctx,
                    "That line needs {}, so it is left out. Shorten it, or end with .",
                    count(line.len() + 1, "byte")
                );
            }
            _ => lines.push(unlike_a_header(&line)),
        }
    }
}

/// A line of a letter with its line end. Only a header begins with `>`, so that becomes `?`, as does a sign that would
/// pass for it.
pub fn unlike_a_header(line: &str) -> String {
    const LOOK_ALIKES: [char; 6] = ['\u{2c3}', '\u{1433}', '\u{203a}', '\u{276f}', '\u{fe65}', '\u{ff1e}'];
    let imitation = || line.strip_prefix(LOOK_ALIKES).filter(|rest| !rest.starts_with(char::is_alphanumeric));
    match line.strip_prefix('>').or_else(imitation) {
        Some(rest) => format!("?{rest}\n"),
        None => format!("{line}\n"),
    }
}
