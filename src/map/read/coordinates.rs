//! JSON coordinates at any depth of nesting, read straight into lines of points.

use geo::Coord;
use serde::de::{DeserializeSeed, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A line starts with room for so many points.
const USUAL_LINE: usize = 64;

/// Every innermost list of positions. The depth says nothing that the geometry's type does not.
#[derive(Default)]
pub struct Lines(pub Vec<Vec<Coord>>);

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut lines = Vec::new();
        Level(&mut lines).deserialize(deserializer)?;
        Ok(Self(lines))
    }
}

enum Item {
    Number(f64),
    Position(Coord),
    Deeper,
}

struct Level<'a>(&'a mut Vec<Vec<Coord>>);

impl<'de> DeserializeSeed<'de> for Level<'_> {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Level<'_> {
    type Value = Item;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a coordinate")
    }

    fn visit_f64<E>(self, number: f64) -> Result<Item, E> {
        Ok(Item::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Item, E> {
        Ok(Item::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Item, E> {
        Ok(Item::Number(number as f64))
    }

    /// JSON writers put null for NaN: harmless as a height, and refused later as a place.
    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(Item::Number(f64::NAN))
    }

    fn visit_str<E>(self, number: &str) -> Result<Item, E> {
        Ok(Item::Number(number.trim().parse().unwrap_or(f64::NAN)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        let mut numbers = 0;
        let mut position = [0.0; 2];
        let mut line = Vec::new();
        while let Some(item) = items.next_element_seed(Level(self.0))? {
            match item {
                Item::Number(number) => {
                    if let Some(slot) = position.get_mut(numbers) {
                        *slot = number;
                    }
                    numbers += 1;
                }
                Item::Position(point) => {
                    line.reserve(if line.is_empty() { USUAL_LINE } else { 1 });
                    line.push(point);
                }
                Item::Deeper => {}
            }
        }
        match numbers {
            0 if line.is_empty() => Ok(Item::Deeper),
            0 => {
                // A copy has no spare room, which shrinking in place may leave with the allocator.
                self.0.push(line.as_slice().into());
                Ok(Item::Deeper)
            }
            2.. if line.is_empty() => Ok(Item::Position(position.into())),
            _ => Err(A::Error::custom("a position needs an x and a y")),
        }
    }
}

/// How whole steps from point to point become coordinates, in TopoJSON and in quantized Esri JSON.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Transform {
    scale: Vec<f64>,
    translate: Vec<f64>,
    origin_position: Option<String>,
}

impl Transform {
    pub fn apply(&self, line: &mut [Coord]) {
        let pair = |numbers: &[f64]| numbers.first_chunk().copied().unwrap_or([f64::NAN; 2]);
        let (scale, translate) = (pair(&self.scale), pair(&self.translate));
        let up = if self.origin_position.as_deref() == Some("upperLeft") { -scale[1] } else { scale[1] };
        let mut steps = Coord::zero();
        for point in line {
            steps = steps + *point;
            *point = Coord { x: steps.x * scale[0] + translate[0], y: steps.y * up + translate[1] };
        }
    }
}
