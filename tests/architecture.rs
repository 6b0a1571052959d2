//! Holds the modules to the table in docs/architecture.md.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn allowed_imports() -> BTreeMap<String, BTreeSet<String>> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let quoted = |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<BTreeSet<_>>();
    let rows = page.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('|').collect::<Vec<_>>());
    rows.map(|cells| (quoted(cells[1]).pop_first().unwrap(), quoted(cells[3]))).collect()
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => path.extension().filter(|&it| it == "rs").map(|_| path.to_owned()).into_iter().collect(),
    }
}

/// Each file of a module with its text, tests left out.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let folder = root().join("src").join(module);
    let files = rust_files(&folder).into_iter().chain([folder.with_extension("rs")]);
    let shipped =
        |path: &Path| fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
    files.filter(|path| !path.ends_with("tests.rs")).map(|path| (path.clone(), shipped(&path))).collect()
}

/// The first names in `crate::a::b` and `crate::{a::b, c::{d, e}}`.
fn imported_modules(source: &str) -> BTreeSet<String> {
    let first_name = |text: &str| text.trim_start().chars().take_while(|c| c.is_alphanumeric()).collect::<String>();
    let mut modules = BTreeSet::new();
    for path in source.split("crate::").skip(1) {
        modules.insert(first_name(path));
        let mut depth = 0;
        for (index, symbol) in path.char_indices().filter(|_| path.starts_with('{')) {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (0, _) => break,
                (1, '{' | ',') => _ = modules.insert(first_name(&path[index + 1..])),
                _ => {}
            }
        }
    }
    modules.remove("");
    modules
}

#[test]
fn imports_are_found_in_every_spelling() {
    let found = imported_modules("use crate::{a::{x, y},\n b::Z,\n}; fn f() { crate::c::g(1, d) }");
    assert_eq!(Vec::from_iter(found), ["a", "b", "c"]);
}

#[test]
fn every_module_is_in_the_table() {
    let entries = fs::read_dir(root().join("src")).unwrap().map(|entry| entry.unwrap().path());
    let mut modules: BTreeSet<String> =
        entries.map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect();
    modules.retain(|name| !["lib", "main", "tools"].contains(&name.as_str()));
    assert_eq!(modules, allowed_imports().into_keys().collect());
}

#[test]
fn modules_import_only_what_the_table_allows() {
    for (module, allowed) in allowed_imports() {
        for (path, source) in sources(&module) {
            let forbidden: Vec<_> =
                imported_modules(&source).into_iter().filter(|it| *it != module && !allowed.contains(it)).collect();
            assert!(forbidden.is_empty(), "{} uses {forbidden:?}", path.display());
        }
    }
}

#[test]
fn each_kind_of_work_stays_in_its_modules() {
    let confined = [
        (["println!", "stdin()", "stdout()"].as_slice(), ["cli"].as_slice()),
        (&["std::fs", "fs::File"], &["persona", "store", "chat", "cli"]),
        (&["Engine::", "Analyst::"], &["engine", "insight", "dialogue", "cli"]),
    ];
    for module in allowed_imports().into_keys() {
        for (path, source) in sources(&module) {
            let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            for (marks, _) in confined.iter().filter(|(_, homes)| !homes.contains(&module.as_str())) {
                assert!(!marks.iter().any(|mark| code.contains(mark)), "{} uses one of {marks:?}", path.display());
            }
        }
    }
}
