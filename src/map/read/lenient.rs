//! JSON members that are read if they are of the expected kind, and otherwise passed over:
//! a file may use any name for something of its own.

use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The member, if it is a list.
pub fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(member: D) -> Result<Option<T>, D::Error> {
    member.deserialize_any(Expected::List(PhantomData))
}

/// The member, if it is an object.
pub fn object<'de, D: Deserializer<'de>, T: Deserialize<'de>>(member: D) -> Result<Option<T>, D::Error> {
    member.deserialize_any(Expected::Object)
}

enum Expected<T> {
    List(PhantomData<T>),
    Object,
}

macro_rules! pass_over {
    ($($method:ident($($kind:ty)?)),+) => {
        $(fn $method<E>(self $(, _: $kind)?) -> Result<Self::Value, E> {
            Ok(None)
        })+
    };
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Expected<T> {
    type Value = Option<T>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("any value")
    }

    pass_over!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        match self {
            Self::List(_) => T::deserialize(SeqAccessDeserializer::new(items)).map(Some),
            Self::Object => IgnoredAny.visit_seq(items).map(|_| None),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Self::Value, A::Error> {
        match self {
            Self::List(_) => IgnoredAny.visit_map(members).map(|_| None),
            Self::Object => T::deserialize(MapAccessDeserializer::new(members)).map(Some),
        }
    }
}
