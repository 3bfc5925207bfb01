//! Finds the paths that start with `crate` or `super`. It reads tokens, so it sees into macros too.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the crate's root.
pub(crate) type ModulePath = Vec<String>;

pub(crate) fn used_in(code: &str, module: &[String]) -> Vec<ModulePath> {
    let mut found = Vec::new();
    scan(code.parse().expect("the file is Rust"), module, &mut found);
    found
}

fn scan(stream: TokenStream, module: &[String], found: &mut Vec<ModulePath>) {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        rest = match (first, after) {
            (TokenTree::Ident(word), [TokenTree::Ident(name), TokenTree::Group(body), after @ ..])
                if word == "mod" =>
            {
                if name != "tests" {
                    scan(body.stream(), &[module, &[name.to_string()]].concat(), found);
                }
                after
            }
            (TokenTree::Ident(word), _)
                if (word == "crate" || word == "super") && after_separator(after).is_some() =>
            {
                follow(rest, module.to_vec(), found)
            }
            (TokenTree::Group(group), _) => {
                scan(group.stream(), module, found);
                after
            }
            _ => after,
        };
    }
}

/// Reads one path, with each branch of its braces, and gives the tokens after it.
fn follow<'a>(tokens: &'a [TokenTree], mut path: ModulePath, found: &mut Vec<ModulePath>) -> &'a [TokenTree] {
    let [first, rest @ ..] = tokens else { return tokens };
    match first {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
            let inside: Vec<_> = group.stream().into_iter().collect();
            for branch in inside.split(|token| is_mark(token, ',')) {
                follow(branch, path.clone(), found);
            }
            return rest;
        }
        TokenTree::Ident(word) if word == "crate" => path.clear(),
        TokenTree::Ident(word) if word == "super" => _ = path.pop(),
        name => path.push(name.to_string()),
    }
    match after_separator(rest) {
        Some(rest) => follow(rest, path, found),
        None => {
            found.push(path);
            rest
        }
    }
}

fn after_separator(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (separator, rest) = tokens.split_at_checked(2)?;
    separator.iter().all(|token| is_mark(token, ':')).then_some(rest)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
