//! XML as a tree, as forgiving as the programs that show KML and SVG: prefixes need no declaration,
//! and a stray `&` is text. No entity of the file's own is expanded, and nothing is fetched.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::declared::Declared;
use crate::map::error::brief;
use crate::map::{Fault, Progress};
use crate::storage::text::{self, Encoding};

/// How deep elements may be nested, since they are walked by recursion.
pub const DEEPEST: usize = 128;
/// How much of a file its declaration may take.
const DECLARATION: usize = 200;

#[derive(Default)]
pub struct Element<'a> {
    /// Without any prefix, as are the attributes' names.
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element<'a>>,
    text: Cow<'a, str>,
    /// Where in the file its opening tag ends.
    pub offset: usize,
}

impl<'a> Element<'a> {
    fn new(tag: &BytesStart, offset: usize) -> Self {
        let mut attributes = tag.attributes();
        let attributes = attributes.with_checks(false).flatten().map(|attribute| {
            let value = quick_xml::escape::unescape(&attribute.value).unwrap_or(Cow::Borrowed(&attribute.value));
            (attribute.key.local_name().into_inner().into(), value.into_owned())
        });
        Self { name: tag.local_name().into_inner().into(), attributes: attributes.collect(), offset, ..Self::default() }
    }

    /// An attribute that is not blank.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(own, _)| own == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    /// The text of the first child with a name, unless it is blank.
    pub fn text_of(&self, child: &str) -> Option<&str> {
        self.children.iter().find(|own| own.name == child).map(Self::text).filter(|text| !text.is_empty())
    }

    /// This element and all within it, in the file's order.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|element| waiting.extend(element.children.iter().rev())))
    }

    fn append(&mut self, text: Cow<'a, str>) {
        if self.text.is_empty() {
            self.text = text;
        } else {
            self.text.to_mut().push_str(&text);
        }
    }
}

/// A file's text, for placing errors in it.
#[derive(Clone, Copy)]
pub struct Xml<'a> {
    pub format: &'static str,
    pub text: &'a str,
}

impl<'a> Xml<'a> {
    pub fn fault(self, offset: usize, cause: impl ToString) -> Fault {
        Fault::Malformed { format: self.format, line: text::line_at(self.text, offset), cause: brief(cause) }
    }

    /// The root element.
    pub fn parse(self, progress: &Progress) -> Result<Element<'a>, Fault> {
        let mut reader = reader(self.text);
        let mut open: Vec<Element> = Vec::new();
        loop {
            let event = reader.read_event().map_err(|error| self.fault(reader.error_position() as usize, error))?;
            let offset = reader.buffer_position() as usize;
            match event {
                Event::Start(tag) if open.len() == DEEPEST => return Err(self.fault(offset, format!("<{}>", &*tag))),
                Event::Start(tag) => open.push(Element::new(&tag, offset)),
                Event::End(_) => {
                    progress.check()?;
                    let closed = open.pop().unwrap_or_default();
                    let Some(parent) = open.last_mut() else { return Ok(closed) };
                    parent.children.push(closed);
                }
                Event::Eof => {
                    let unclosed = open.pop().unwrap_or_default().name;
                    return Err(self.fault(offset, quick_xml::errors::IllFormedError::MissingEndTag(unclosed)));
                }
                event => {
                    if let Some((element, text)) = open.last_mut().zip(text_in(event)) {
                        element.append(text);
                    }
                }
            }
        }
    }
}

pub fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    reader
}

/// The text that an event stands for, if any.
pub fn text_in(event: Event<'_>) -> Option<Cow<'_, str>> {
    match event {
        Event::Text(text) => Some(text.into_inner()),
        Event::CData(text) => Some(text.into_inner()),
        Event::GeneralRef(reference) => Some(resolved(&reference).into()),
        _ => None,
    }
}

fn resolved(reference: &BytesRef) -> String {
    let written = format!("&{};", &**reference);
    quick_xml::escape::unescape(&written).unwrap_or(Cow::Borrowed(&written)).into_owned()
}

/// The name of the first element, if the text is XML.
pub fn root_name(text: &str) -> Option<String> {
    let mut reader = reader(Some(text.trim_start()).filter(|text| text.starts_with('<'))?);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => return Some(tag.local_name().into_inner().into()),
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// The encoding that an XML file declares, unless its text is in another.
pub fn encoding(bytes: &[u8]) -> Option<Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(DECLARATION)]);
    let Ok(Event::Decl(declaration)) = reader(head.trim_start()).read_event() else { return None };
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
    let named = text::encoding(&declaration.encoding()?.ok()?).filter(|named| named.decode(b"<?") == "<?")?;
    Declared::Label(named).confirmed(text::non_ascii_pieces(bytes))
}
