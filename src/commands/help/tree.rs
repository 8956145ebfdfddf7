//! Markdown, turned into a tree of elements for a browser. What looks like HTML in a page stays text.

use std::path::Path;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag};
use serde::Serialize;

use super::{markdown, page};

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Debug, Default, Serialize)]
pub struct Element {
    /// The name of an HTML element.
    pub tag: &'static str,
    /// The page of the manual that a link leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
    /// The web address that a link leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
    /// The number of a list's first item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<u64>,
    pub children: Vec<Node>,
}

/// Elements that lie deeper give their text to the one around them.
const DEEPEST: usize = 24;

pub fn of(text: &str) -> Vec<Node> {
    within(&mut markdown::parse(text), "", 0)
}

/// The nodes up to the end of the element that is open.
fn within<'a>(events: &mut impl Iterator<Item = Event<'a>>, parent: &str, depth: usize) -> Vec<Node> {
    let (mut nodes, mut skipped) = (Vec::new(), 0);
    while let Some(event) = events.next() {
        let node = match event {
            Event::Start(_) if depth == DEEPEST => {
                skipped += 1;
                continue;
            }
            Event::End(_) if skipped > 0 => {
                skipped -= 1;
                continue;
            }
            Event::End(_) => break,
            Event::Start(tag) => {
                let mut element = open(&tag, parent);
                element.children = within(events, element.tag, depth + 1);
                Node::Element(element)
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => Node::Text(text.into_string()),
            Event::Code(text) => {
                Node::Element(Element { children: vec![Node::Text(text.into_string())], ..plain("code") })
            }
            Event::HardBreak => Node::Element(plain("br")),
            Event::Rule => Node::Element(plain("hr")),
            _ => Node::Text(" ".to_owned()),
        };
        nodes.push(node);
    }
    nodes
}

fn plain(tag: &'static str) -> Element {
    Element { tag, ..Element::default() }
}

fn open(tag: &Tag, parent: &str) -> Element {
    plain(match tag {
        Tag::Link { link_type, dest_url, .. } => return link(*link_type, dest_url),
        Tag::List(start @ Some(_)) => return Element { start: *start, ..plain("ol") },
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h2",
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::Table(_) => "table",
        Tag::TableHead => "thead",
        Tag::TableRow => "tr",
        Tag::TableCell if parent == "thead" => "th",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        _ => "span",
    })
}

/// A link that leads neither to a page nor to the web is only its text.
fn link(kind: LinkType, target: &str) -> Element {
    if target.starts_with("https://") || target.starts_with("http://") {
        return Element { address: Some(target.to_owned()), ..plain("a") };
    }
    let file = target.split('#').next().filter(|_| !markdown::is_external(kind, target));
    match file.and_then(|file| page::name_of(Path::new(file))) {
        Some(name) => Element { page: Some(name.to_owned()), ..plain("a") },
        None => plain("span"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn markup_and_links_that_could_run_stay_text() {
        let tree = serde_json::to_value(super::of("a <b> [c](javascript:d) [e](../f.md#g)")).unwrap();
        let links = [json!({"tag": "span", "children": ["c"]}), json!({"tag": "a", "page": "f", "children": ["e"]})];
        assert_eq!(tree, json!([{"tag": "p", "children": ["a ", "<b>", " ", links[0], " ", links[1]]}]));
    }
}
