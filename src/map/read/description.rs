//! The attributes that GIS programs put in a KML placemark's balloon, as HTML.

use quick_xml::events::Event;

use super::xml;

/// A longer stretch before a colon is a sentence, not a column's name.
const LONGEST_KEY: usize = 40;

/// The names and values in table rows of two cells, and in lines such as `name: value` or `name = value`.
pub fn attributes(html: &str) -> Vec<(String, String)> {
    let mut reader = xml::reader(html);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    let mut pairs = Vec::new();
    let mut line = Line::default();
    loop {
        let (tag, is_start) = match reader.read_event() {
            Ok(Event::Eof) | Err(_) => break,
            Ok(Event::Start(tag)) => (tag.local_name().into_inner().to_ascii_lowercase(), true),
            Ok(Event::End(tag)) => (tag.local_name().into_inner().to_ascii_lowercase(), false),
            Ok(event) => {
                line.cells.last_mut().unwrap_or(&mut line.text).push_str(&xml::text_in(event).unwrap_or_default());
                continue;
            }
        };
        match tag.as_str() {
            "td" | "th" if is_start => {
                line.cells.push(String::new());
                line.headings += usize::from(tag == "th");
            }
            "br" | "p" | "div" | "li" if line.cells.is_empty() => line.end(&mut pairs),
            "tr" | "table" => line.end(&mut pairs),
            "script" | "style" | "head" => line = Line::default(),
            _ => {}
        }
    }
    line.end(&mut pairs);
    pairs
}

/// A row of cells, or else plain text.
#[derive(Default)]
struct Line {
    text: String,
    cells: Vec<String>,
    headings: usize,
}

impl Line {
    fn end(&mut self, pairs: &mut Vec<(String, String)>) {
        let Self { text, cells, headings } = std::mem::take(self);
        let found: Vec<(&str, &str)> = match &cells[..] {
            [key, value] if headings < 2 => vec![(key, value)],
            _ => text.lines().filter_map(|line| line.split_once([':', '=', '：'])).collect(),
        };
        for (key, value) in found {
            let (key, value) = (key.trim().trim_end_matches(':'), value.trim());
            if (1..=LONGEST_KEY).contains(&key.chars().count()) && !value.starts_with("//") {
                pairs.push((key.into(), if value == "<Null>" { String::new() } else { value.into() }));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_lists_and_lines_give_the_same_attributes() {
        let balloons = [
            "<html><head><META charset=x><style>a{b:c}</style></head><table><tr><td>Köln</td></tr><tr><td><table>
             <tr><td>NAME</td><td>K&ouml;ln</td></tr><tr bgcolor=#fff><td>POP</td><td>&lt;Null&gt;</td></tr></table>",
            "<TABLE><TR><TH>Field</TH><TH>Value</TH><TR><TH>NAME<TD>Köln<TR><TH>POP<TD></TABLE>",
            "<h4>towns</h4><ul><li><b><span>NAME</span>:</b> <span>Köln</span></li><li><b>POP</b>:</li></ul>",
            "<B>NAME</B> = Köln<BR><B>POP</B> = <BR>https://example.org",
        ];
        for balloon in balloons {
            assert_eq!(attributes(balloon), [("NAME".into(), "Köln".into()), ("POP".into(), String::new())]);
        }
    }
}
