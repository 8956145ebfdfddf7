//! Taking a text of several lines from a player.

use crate::commands::framework::Prompt;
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
        let Ok(line) = ctx.read(Prompt::Question(&format!("{left:4} left: "))).await else { return Ok(None) };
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
                say!(ctx, "That line needs {} bytes, so it is left out. Shorten it, or end with .", line.len() + 1);
            }
            // Only a header begins with `>`.
            _ => lines.push(line.strip_prefix('>').map_or_else(|| format!("{line}\n"), |rest| format!("?{rest}\n"))),
        }
    }
}
