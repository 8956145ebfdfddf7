//! Markdown, turned into lines of plain text.

use std::mem::take;

use pulldown_cmark::{Alignment, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use super::layout::{self, HARD_SPACE, Line, Role, Table};

/// Inline code up to this long stays on one line, so that it can be copied.
const UNBROKEN_CODE: usize = 32;
const QUOTE_INDENT: &str = "  ";

pub(super) fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

pub(super) fn is_external(kind: LinkType, target: &str) -> bool {
    kind == LinkType::Email || target.contains(':')
}

/// The file that each link to another page names, after the number of the link's line.
pub fn links(markdown: &str) -> impl Iterator<Item = (usize, String)> {
    parse(markdown).into_offset_iter().filter_map(|(event, span)| match event {
        Event::Start(Tag::Link { link_type, dest_url, .. }) if !is_external(link_type, &dest_url) => {
            let file = dest_url.split('#').next().filter(|file| !file.is_empty())?;
            Some((markdown[..span.start].matches('\n').count() + 1, file.to_owned()))
        }
        _ => None,
    })
}

/// Lines of at most `width` columns, but for code and long words.
pub fn render(markdown: &str, width: usize) -> Vec<Line> {
    let mut renderer = Renderer { width, ..Renderer::default() };
    for event in parse(markdown) {
        renderer.take_in(event);
    }
    renderer.lines
}

#[derive(Default)]
struct Renderer {
    width: usize,
    lines: Vec<Line>,
    /// The text of the paragraph, heading, cell or code block that is being read.
    text: String,
    /// For each open list item or quotation, what its next line begins with.
    margins: Vec<String>,
    /// For each open list, its next item's number if it is numbered.
    lists: Vec<Option<u64>>,
    table: Table,
    cells: Vec<String>,
    /// The address of the open link, if it leads out of the manual.
    address: Option<String>,
    /// The next line starts a new block.
    wants_gap: bool,
}

impl Renderer {
    fn take_in(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            // What looks like HTML here is an argument, such as <SECTS>.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.text.push_str(&text),
            Event::Code(code) => {
                let space = if code.len() <= UNBROKEN_CODE { HARD_SPACE } else { " " };
                self.text.push_str(&format!("`{}`", code.replace(' ', space)));
            }
            Event::SoftBreak => self.text.push(' '),
            Event::HardBreak => self.text.push('\n'),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        // The items of a tight list are no paragraphs, so their text ends where a block begins.
        if matches!(tag, Tag::List(_) | Tag::BlockQuote(_) | Tag::CodeBlock(_) | Tag::Table(_)) {
            self.flush(Role::Text, layout::wrap);
        }
        match tag {
            Tag::List(first) => self.lists.push(first),
            Tag::Item => match self.lists.last_mut() {
                Some(Some(number)) => {
                    self.margins.push(format!("{number}. "));
                    *number += 1;
                }
                _ => self.margins.push("- ".to_owned()),
            },
            Tag::BlockQuote(_) => self.margins.push(QUOTE_INDENT.to_owned()),
            Tag::Table(columns) => {
                self.table.aligned_right = columns.iter().map(|&column| column == Alignment::Right).collect();
            }
            Tag::Link { link_type, dest_url, .. } if is_external(link_type, &dest_url) => {
                self.address = Some(dest_url.into_string());
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::HtmlBlock => self.end_block(Role::Text, layout::wrap),
            TagEnd::Heading(HeadingLevel::H1) => self.end_block(Role::Title, layout::wrap),
            TagEnd::Heading(_) => self.end_block(Role::Heading, layout::wrap),
            TagEnd::CodeBlock => self.end_block(Role::Code, layout::code),
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.flush(Role::Text, layout::wrap);
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
                self.wants_gap |= self.lists.is_empty();
            }
            TagEnd::TableCell => self.cells.push(take(&mut self.text)),
            TagEnd::TableHead => self.table.heading = take(&mut self.cells),
            TagEnd::TableRow => self.table.rows.push(take(&mut self.cells)),
            TagEnd::Table => {
                let table = take(&mut self.table);
                self.end_block(Role::Text, |_, width| table.lay_out(width));
            }
            TagEnd::Link => {
                if let Some(address) = self.address.take().filter(|address| !self.text.ends_with(address)) {
                    self.text.push_str(&format!(" ({address})"));
                }
            }
            _ => {}
        }
    }

    fn end_block(&mut self, role: Role, fit: impl FnOnce(&str, usize) -> Vec<String>) {
        self.flush(role, fit);
        self.wants_gap = true;
    }

    /// Turns the text so far into lines, fitted to what the margins leave.
    fn flush(&mut self, role: Role, fit: impl FnOnce(&str, usize) -> Vec<String>) {
        for line in fit(&take(&mut self.text), self.width.saturating_sub(self.margins.concat().len())) {
            if take(&mut self.wants_gap) && !self.lines.is_empty() {
                self.lines.push(Line::blank());
            }
            self.lines.push(Line::new(role, &(self.margins.concat() + &line)));
            for margin in &mut self.margins {
                *margin = " ".repeat(margin.len());
            }
        }
    }
}
