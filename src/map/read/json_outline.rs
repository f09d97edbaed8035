//! Cuts a large JSON object into its members, and its long lists into their items, without reading the numbers in them.
//!
//! A parser's first pass over a map's coordinates takes as long as every core then needs to read them. This looks only
//! for brackets and quotes. It checks nothing inside an item, which is left to whoever parses that.

use memchr::{memchr2, memchr3};
use serde_json::value::RawValue;

use super::json_text::Json;

/// An object's members.
#[derive(Default)]
pub struct Outline<'a> {
    /// Those that were asked for as lists, with the text of each item.
    pub lists: Vec<(&'a str, Vec<&'a str>)>,
    pub others: Vec<(&'a str, &'a RawValue)>,
}

/// The outline of a text that is one plain object, in which the `long` members are lists of objects or of lists.
pub fn of<'a>(text: &'a str, long: &[&str]) -> Option<Outline<'a>> {
    let (json, mut outline) = (Json(text), Outline::default());
    let mut rest = after(text, '{')?;
    loop {
        let (name, _) = json.take::<&str>(&mut rest).ok()??;
        rest = after(rest, ':')?;
        if long.contains(&name) {
            outline.lists.push((name, items(&mut rest)?));
        } else {
            outline.others.push((name, json.take(&mut rest).ok()??.0));
        }
        match after(rest, ',') {
            Some(more) => rest = more,
            None => return after(rest, '}')?.is_empty().then_some(outline),
        }
    }
}

/// What follows a mark that comes next, without the space around it.
fn after(text: &str, mark: char) -> Option<&str> {
    let is_space = |letter| matches!(letter, ' ' | '\t' | '\n' | '\r');
    Some(text.trim_start_matches(is_space).strip_prefix(mark)?.trim_start_matches(is_space))
}

/// Takes a list from the start of a text.
fn items<'a>(rest: &mut &'a str) -> Option<Vec<&'a str>> {
    let (mut items, mut text) = (Vec::new(), after(rest, '[')?);
    loop {
        items.push(text.get(..bracketed_length(text.as_bytes())?)?);
        text = &text[items.last()?.len()..];
        match after(text, ',') {
            Some(more) => text = more,
            None => break,
        }
    }
    *rest = after(text, ']')?;
    Some(items)
}

/// The length of the object or the list that some bytes begin with.
fn bracketed_length(bytes: &[u8]) -> Option<usize> {
    let [open, close] = [*b"{}", *b"[]"].into_iter().find(|pair| bytes.first() == Some(&pair[0]))?;
    let (mut depth, mut at) = (1_usize, 1);
    while depth > 0 {
        at += memchr3(open, close, b'"', &bytes[at..])? + 1;
        match bytes[at - 1] {
            b'"' => loop {
                at += memchr2(b'"', b'\\', bytes.get(at..)?)? + 1;
                if bytes[at - 1] == b'"' {
                    break;
                }
                at += 1;
            },
            mark if mark == open => depth += 1,
            _ => depth -= 1,
        }
    }
    Some(at)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(40))]

        #[test]
        fn items_are_cut_where_a_parser_would_cut_them(names in prop::collection::vec(r#"[\]\[{}"\\,é]{0,6}"#, 1..5)) {
            let items: Vec<Value> =
                names.iter().flat_map(|name| [json!({name: [[1, 2], {"a": name}]}), json!([[name], {}])]).collect();
            let whole = json!({"before": names, "long": items, "more": 1});
            for text in [whole.to_string(), format!("{whole:#}")] {
                let outline = of(&text, &["long"]).unwrap();
                let cut: Vec<Value> = outline.lists[0].1.iter().map(|item| item.parse().unwrap()).collect();
                prop_assert_eq!((&cut, outline.others.len()), (&items, 2));
                let mut truncated = (0..text.len()).filter_map(|end| text.get(..end));
                prop_assert!(truncated.all(|part| of(part, &["long"]).is_none()));
            }
        }
    }
}
