//! Where a comment begins on a board's line, given that titles, names and colours may hold a `#` of their own.

/// What parts fields. Spreadsheets in other countries write the last two in place of commas.
pub const SEPARATORS: [char; 6] = ['=', ',', '＝', '，', ';', '\t'];

/// All that follows a line's key, up to any comment.
pub fn without_comment<'a>(key: &str, rest: &'a str) -> &'a str {
    if matches!(key, "TITLE" | "BRIEF" | "JA") {
        return rest;
    }
    let begins_comment = |&(index, mark): &(usize, &str)| {
        let (before, after) = (&rest[..index], &rest[index + mark.len()..]);
        let follows_space = before.ends_with(char::is_whitespace);
        if mark == "/" {
            return follows_space && after.starts_with('/');
        }
        let begins_field = before.is_empty() || before.ends_with(SEPARATORS) || before.ends_with('"');
        if (follows_space || begins_field) && after.chars().next().is_none_or(char::is_whitespace) {
            return true;
        }
        let is_colour = matches!(key, "COLOUR" | "COLOR")
            && before.trim_end_matches([' ', '"']).split_once(SEPARATORS).is_some_and(|(_, colour)| colour.is_empty());
        // As in `Squad #1` and `C#`.
        let ends_name = || {
            let others = after.trim_start_matches(|c: char| c.is_numeric() || c == '"').trim_start_matches(' ');
            others.is_empty() || others.starts_with(SEPARATORS)
        };
        !(matches!(key, "NAME" | "PLACE") || is_colour || begins_field && !follows_space || ends_name())
    };
    rest.match_indices(['#', '＃', '/']).find(begins_comment).map_or(rest, |(index, _)| &rest[..index])
}
