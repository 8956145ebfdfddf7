//! The table of contents, made from whatever pages there are.

use super::layout::{self, Line, Role, Table, WIDTH};
use super::markdown;
use super::page::Page;
use crate::commands::table::Who;
use crate::config::Config;

const WELCOME: &str = "# The Empire manual

New here? Type `info Getting-started`.

`info NAME` opens any page below; the first few letters will do, in either case.
`apropos WORD` searches all of them, and `list` shows the commands that you can use now.";

pub fn of(pages: &[Page], config: &Config) -> Vec<Line> {
    let concepts = pages.iter().filter(|page| page.command.is_none());
    let concepts = Table {
        rows: concepts.map(|page| vec![page.name.clone(), page.summary.clone()]).collect(),
        ..Table::default()
    };
    let (divine, mortal): (Vec<_>, Vec<_>) =
        pages.iter().filter_map(|page| page.command).partition(|command| command.who_may(config) == Who::Deity);
    let [divine, mortal] = [divine, mortal]
        .map(|commands| layout::columns(&commands.iter().map(|command| command.name).collect::<Vec<_>>()));

    let mut lines = markdown::render(WELCOME);
    for (heading, section) in
        [("How the game works", concepts.lay_out(WIDTH)), ("Commands", mortal), ("The deity's commands", divine)]
    {
        lines.extend([Line::blank(), Line::new(Role::Heading, heading), Line::blank()]);
        lines.extend(section.iter().map(|line| Line::new(Role::Text, line)));
    }
    lines
}
