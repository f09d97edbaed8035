//! Making verbs agree with the realms' names: "Sapporo routs", and "Jets rout".

/// Like `say!`, for a sentence about the realms of a cursor. `show.ftl` has the words that depend on their number.
macro_rules! tell {
    ($cursor:expr, $language:expr, $key:expr $(, $($values:tt)*)?) => {{
        let number = if $cursor.setup().has_plural_names() { "plural" } else { "singular" };
        $crate::language::say!($language, $key, number = number $(, $($values)*)?)
    }};
}
pub(crate) use tell;
