use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::paths::{self, ModulePath};

/// One line for each import that goes against `order`, and for each file that it does not cover.
///
/// `order` names the top-level modules of `src`. With `name/*`, the modules inside that one may not
/// import each other or their parent. The crate's root may import anything, and nothing may import it.
/// Modules called `tests` are left out, as they may put the whole crate together.
pub(crate) fn faults(src: &Path, order: &str) -> Vec<String> {
    let order: Vec<&str> = order.split_whitespace().collect();
    let rank = |path: &[String]| {
        order.iter().position(|name| path.first().is_some_and(|top| top == name.trim_end_matches("/*")))
    };
    let mut faults = Vec::new();
    for file in rust_files(src) {
        let name = file.strip_prefix(src).unwrap();
        let module = module_of(name);
        if module.is_empty() || module.iter().any(|part| part == "tests") {
            continue;
        }
        let Some(own) = rank(&module) else {
            faults.push(format!("{}: `{}` is not in the list", name.display(), module[0]));
            continue;
        };
        let kept_apart = order[own].ends_with("/*") && module.len() > 1;
        for used in paths::used_in(&fs::read_to_string(&file).unwrap(), &module) {
            let allowed = match rank(&used) {
                Some(other) if other == own => !kept_apart || used.get(1) == module.get(1),
                other => other.is_some_and(|other| other < own),
            };
            if !allowed {
                faults.push(format!("{} may not use crate::{}", name.display(), used.join("::")));
            }
        }
    }
    faults
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn module_of(file: &Path) -> ModulePath {
    let mut module: ModulePath =
        file.with_extension("").iter().map(|part| part.to_string_lossy().into()).collect();
    if module == ["lib"] || module == ["main"] || module.last().is_some_and(|last| last == "mod") {
        module.pop();
    }
    module
}
