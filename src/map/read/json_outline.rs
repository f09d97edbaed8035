//! Cuts a large JSON object into its members, and its long lists into their items, without reading the numbers in them.
//!
//! A parser's first pass over a map's coordinates takes as long as every core then needs to read them. This looks only
//! for brackets and quotes. It checks nothing inside an item, which is left to whoever parses that.

use std::collections::BTreeMap;

use memchr::{memchr2, memchr3};
use serde_json::value::RawValue;

use super::json_text::Json;

/// The members of a map's outermost object.
#[derive(Default)]
pub struct Outline<'a> {
    /// The text of each item of these lists, and of each member of `objects`.
    pub features: Option<Vec<&'a str>>,
    pub arcs: Option<Vec<&'a str>>,
    pub objects: Option<BTreeMap<String, &'a str>>,
    pub others: Vec<(&'a str, &'a RawValue)>,
}

/// The outline of a text that is one plain object, whose bulk is made of objects and lists.
pub fn of(text: &str) -> Option<Outline<'_>> {
    let (mut outline, mut rest) = (Outline::default(), text);
    each_part(&mut rest, "{}", |rest| {
        match name(rest)? {
            "features" => outline.features = Some(items(rest)?),
            "arcs" => outline.arcs = Some(items(rest)?),
            "objects" => {
                let objects = outline.objects.insert(BTreeMap::new());
                each_part(rest, "{}", |rest| Some(_ = objects.insert(name(rest)?.into(), bracketed(rest)?)))?;
            }
            other => outline.others.push((other, Json(text).take(rest).ok()??.0)),
        }
        Some(())
    })?;
    rest.is_empty().then_some(outline)
}

/// Takes a list or an object from the start of a text. `take` takes each of its parts, of which there must be some.
fn each_part<'a>(rest: &mut &'a str, brackets: &str, mut take: impl FnMut(&mut &'a str) -> Option<()>) -> Option<()> {
    let (open, close) = brackets.split_at(1);
    *rest = after(rest, open)?;
    take(rest)?;
    while let Some(more) = after(rest, ",") {
        *rest = more;
        take(rest)?;
    }
    after(rest, close).map(|more| *rest = more)
}

/// Takes a member's name and its colon.
fn name<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (name, _) = Json(rest).take(rest).ok()??;
    *rest = after(rest, ":")?;
    Some(name)
}

/// What follows a mark that comes next, without the space around it.
fn after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let is_space = |letter| matches!(letter, ' ' | '\t' | '\n' | '\r');
    Some(text.trim_start_matches(is_space).strip_prefix(mark)?.trim_start_matches(is_space))
}

/// Takes a list from the start of a text.
fn items<'a>(rest: &mut &'a str) -> Option<Vec<&'a str>> {
    let mut items = Vec::new();
    each_part(rest, "[]", |rest| bracketed(rest).map(|item| items.push(item)))?;
    Some(items)
}

/// Takes an object or a list from the start of a text.
fn bracketed<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let taken;
    (taken, *rest) = rest.split_at_checked(bracketed_length(rest.as_bytes())?)?;
    Some(taken)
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
            let whole = json!({"before": names, "arcs": items, "objects": {"a": items}, "more": 1});
            for text in [whole.to_string(), format!("{whole:#}")] {
                let outline = of(&text).unwrap();
                let cut: Vec<Value> = outline.arcs.unwrap().iter().map(|item| item.parse().unwrap()).collect();
                prop_assert_eq!((&cut, outline.others.len()), (&items, 2));
                prop_assert_eq!(outline.objects.unwrap()["a"].parse::<Value>().unwrap(), json!(items));
                let mut truncated = (0..text.len()).filter_map(|end| text.get(..end));
                prop_assert!(truncated.all(|part| of(part).is_none()));
            }
        }
    }
}
