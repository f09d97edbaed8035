//! Which source files use which. A name is followed through every re-export to the file that defines it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree};

/// The segments of a path such as `super::read::Files`.
type Segments = Vec<String>;

/// What one file declares and names, leaving out its tests.
#[derive(Default)]
struct Module {
    file: PathBuf,
    parent: Option<usize>,
    /// The modules that it declares and that have files of their own.
    declared: Vec<String>,
    children: BTreeMap<String, usize>,
    /// The path behind each name that a `use` brings in.
    imports: BTreeMap<String, Segments>,
    /// Every path in a `use` or in the code.
    paths: Vec<Segments>,
}

impl Module {
    fn add_use(&mut self, mut path: Segments, tree: &UseTree) {
        let (item, alias) = match tree {
            UseTree::Path(step) => return self.add_use([path, vec![step.ident.to_string()]].concat(), &step.tree),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree);
                }
                return;
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((item != "self").then(|| item.to_string()));
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone());
        self.paths.push(path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_test = |condition: syn::Ident| condition == "test";
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg") && attribute.parse_args().is_ok_and(is_test))
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if is_for_tests(&module.attrs) {
            return;
        }
        assert!(module.content.is_none(), "{} has an inline module, which is not followed", self.file.display());
        self.declared.push(module.ident.to_string());
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        if !is_for_tests(&import.attrs) {
            self.add_use(Vec::new(), &import.tree);
        }
    }

    /// `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// A crate's modules, with its root first.
pub struct Crate(Vec<Module>);

impl Crate {
    pub fn read(folder: &Path) -> Self {
        let mut modules = Self(Vec::new());
        modules.add(folder.join("lib.rs"), folder, None);
        modules
    }

    fn add(&mut self, file: PathBuf, folder: &Path, parent: Option<usize>) -> usize {
        let source = syn::parse_file(&std::fs::read_to_string(&file).unwrap()).unwrap();
        let mut module = Module { file, parent, ..Module::default() };
        module.visit_file(&source);
        let (own, declared) = (self.0.len(), module.declared.clone());
        self.0.push(module);
        for name in declared {
            let inner = folder.join(&name);
            let file = Some(inner.with_extension("rs")).filter(|file| file.exists()).unwrap_or(inner.join("mod.rs"));
            let child = self.add(file, &inner, Some(own));
            self.0[own].children.insert(name, child);
        }
        own
    }

    /// The module that defines what a path names. For another crate's item, it is the one that imports it.
    fn resolve(&self, from: usize, path: &[String]) -> usize {
        let [first, rest @ ..] = path else { return from };
        let module = &self.0[from];
        let next = match first.as_str() {
            "crate" => Some(0),
            "self" => Some(from),
            "super" => module.parent,
            name => module.children.get(name).copied(),
        };
        match (next, module.imports.get(first)) {
            (Some(next), _) => self.resolve(next, rest),
            (None, Some(import)) if import[0] != *first => self.resolve(from, &[import, rest].concat()),
            (None, _) => from,
        }
    }

    /// Each set of files that use one another, as a line for each file with the paths that tie it to the rest.
    pub fn cycles(&self) -> Vec<String> {
        let uses = |user: usize| {
            let used = self.0[user].paths.iter().map(move |path| (self.resolve(user, path), path));
            used.filter(move |&(used, _)| used != user)
        };
        let edges = (0..self.0.len()).flat_map(|user| uses(user).map(move |(used, _)| (user, used)));
        let cycles = tarjan_scc(&DiGraph::<(), (), usize>::from_edges(edges)).into_iter().filter(|set| set.len() > 1);
        let describe = |set: Vec<usize>| {
            let line = |&user: &usize| {
                let within = uses(user).filter(|(used, _)| set.contains(used)).map(|(_, path)| path.join("::"));
                format!("{} uses {}\n", self.0[user].file.display(), within.unique().join(", "))
            };
            set.iter().map(line).sorted().collect()
        };
        cycles.map(|set| describe(set.into_iter().map(|node| node.index()).collect())).collect()
    }
}
