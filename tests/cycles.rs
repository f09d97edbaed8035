//! That no source files use one another in a circle.

mod imports;

use imports::Crate;

#[test]
fn files_form_no_import_cycle() {
    let cycles = Crate::read("src".as_ref()).cycles();
    assert!(cycles.is_empty(), "\n{}", cycles.join("\n"));
}

#[test]
fn a_cycle_is_found_through_re_exports_parents_and_plain_paths() {
    let cases = [
        ("pub use b::B;", "use super::B;", "", 0),
        ("pub use a::A; pub use b::B;", "use super::B;", "use crate::m::A as Other;", 1),
        ("use self::a::A; pub struct M;", "use super::{M, b};", "", 1),
        ("", "fn f() { super::b::g() }", "use super::a::{self};", 1),
        ("", "use super::b::*;", "#[cfg(test)] mod tests { use crate::m::a::A; }", 0),
    ];
    for (parent, a, b, cycles) in cases {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("m")).unwrap();
        let parent = format!("mod a; mod b; {parent}");
        for (name, source) in [("lib.rs", "mod m;"), ("m/mod.rs", &parent), ("m/a.rs", a), ("m/b.rs", b)] {
            std::fs::write(folder.path().join(name), source).unwrap();
        }
        assert_eq!(Crate::read(folder.path()).cycles().len(), cycles, "{parent} {a} {b}");
    }
}
