//! The DM's Markdown, cut down to a closed set of tags. A link, an image or raw HTML stays text.

use pulldown_cmark::{CowStr, Event, Parser, Tag, TagEnd};

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    /// One of the tags in this file. Only these reach a page unescaped.
    Tag(&'static str),
    Text(CowStr<'a>),
}

pub fn pieces(markdown: &str) -> impl Iterator<Item = Piece<'_>> {
    Parser::new(markdown).filter_map(|event| match event {
        Event::Start(tag) => tags(Tag::to_end(&tag)).map(|(opening, _)| Piece::Tag(opening)),
        Event::End(tag) => tags(tag).map(|(_, closing)| Piece::Tag(closing)),
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
            Some(Piece::Text(text))
        }
        Event::SoftBreak | Event::HardBreak => Some(Piece::Tag("<br>")),
        Event::Rule => Some(Piece::Tag("<hr>")),
        _ => None,
    })
}

fn tags(tag: TagEnd) -> Option<(&'static str, &'static str)> {
    Some(match tag {
        TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock => ("<p>", "</p>"),
        TagEnd::Heading(_) => ("<p><strong>", "</strong></p>"),
        TagEnd::BlockQuote(_) => ("<blockquote>", "</blockquote>"),
        TagEnd::List(true) => ("<ol>", "</ol>"),
        TagEnd::List(false) => ("<ul>", "</ul>"),
        TagEnd::Item => ("<li>", "</li>"),
        TagEnd::Emphasis => ("<em>", "</em>"),
        TagEnd::Strong => ("<strong>", "</strong>"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(markdown: &str) -> String {
        let piece = |piece| match piece {
            Piece::Tag(tag) => tag.to_owned(),
            Piece::Text(text) => format!("[{text}]"),
        };
        pieces(markdown).map(piece).collect()
    }

    #[test]
    fn emphasis_and_numbered_options_are_kept() {
        assert_eq!(outline("*Rain.*\n\n1. Wait"), "<p><em>[Rain.]</em></p><ol><li>[Wait]</li></ol>");
    }

    #[test]
    fn links_images_and_html_are_only_text() {
        let outline = outline("[a](javascript:b)![c](http://example.com/d.png)<img>");
        assert_eq!(outline, "<p>[a][c][<img>]</p>");
    }
}
