use table::{Name, NameError};

#[test]
fn names_work_as_people_type_them() {
    for (typed, name) in [
        ("  Ana ", Ok("Ana")),
        ("José\t \nMaría", Ok("José María")),
        ("\u{3000}美咲", Ok("美咲")),
        ("<b>Ben</b>", Ok("<b>Ben</b>")),
        ("👩\u{200D}🚀", Ok("👩\u{200D}🚀")),
        ("\u{202E}Cho\u{0}", Ok("Cho")),
        ("Αλέξανδρος Παπαδάκης", Ok("Αλέξανδρος Παπαδάκης")),
        ("Αλέξανδρος Παπαδάκης!", Err(NameError::TooLong)),
        ("", Err(NameError::Blank)),
        (" \u{200B}\u{200D} \u{3164}", Err(NameError::Blank)),
    ] {
        assert_eq!(Name::new(typed).as_ref().map(Name::as_str).map_err(|why| *why), name, "{typed:?}");
        let stored = serde_json::from_value::<Name>(typed.into());
        assert_eq!(stored.as_ref().map(Name::as_str).ok(), name.ok(), "{typed:?}");
    }
}

#[test]
fn matching_names_are_told_apart() {
    let apart = |name, taken| Name::new(name).unwrap().apart_from(taken).to_string();
    assert_eq!(apart("Ana", &["Ben"]), "Ana");
    assert_eq!(apart("ÉMILE", &["émile", "Émile 2"]), "ÉMILE 3");
    let longest = "Maximiliana Federica";
    assert_eq!(apart(longest, &[longest]), "Maximiliana Feder 2");
}
