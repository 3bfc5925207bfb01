//! The rules, for their own page and for a sheet at the table. The engine works out every picture.

use engine::{Bid, Cup, Face, Game, Loss, Move, Ones, Rules};
use leptos::prelude::*;

use crate::{
    text::{
        Who,
        nouns::{Block, Section},
        t,
    },
    ui::art::{bid_tag, icon, open_cup},
};

const EXAMPLE: [[u8; 5]; 3] = [[1, 2, 4, 4, 6], [2, 3, 4, 4, 5], [2, 3, 3, 5, 6]];

/// With a `table`, its own rules come first.
pub(crate) fn rulebook(table: Option<Rules>) -> AnyView {
    let example = dealt(Ones::Classic).view(Some(0)).odds(bid("4x6")).at_least;
    let sections = t!(rules::sections(example));
    let contents = table.is_none().then(|| {
        // Marked external, so that the browser scrolls and the router stays out of it.
        let link = |section: &Section| {
            view! {
                <a class="chip" rel="external" href=format!("#{}", section.id)>
                    {section.title}
                </a>
            }
        };
        view! {
            <nav class="contents" aria-label=t!(rules::CONTENTS)>
                {sections.iter().map(link).collect_view()}
            </nav>
        }
    });
    let section = |Section { id, title, blocks }| {
        view! {
            <section id=id>
                <h2>{title}</h2>
                {blocks.into_iter().map(block).collect_view()}
            </section>
        }
    };
    let sections = table.map(this_table).into_iter().chain(sections).map(section).collect_view();
    view! {
        <article class="rulebook" translate="yes">
            {contents}
            {sections}
        </article>
    }
    .into_any()
}

fn this_table(rules: Rules) -> Section {
    let house_rules = [
        (rules.calza, t!(setup::CALZA)),
        (rules.spot_on, t!(setup::SPOT_ON)),
        (rules.palifico, t!(setup::PALIFICO)),
        (rules.palifico && rules.strict_palifico, t!(setup::STRICT_PALIFICO)),
    ];
    let mut terms = vec![(t!(setup::ONES), t!(setup::ones(rules.ones)).1)];
    terms.extend(house_rules.into_iter().filter_map(|(on, rule)| on.then_some(rule)));
    if terms.len() == 1 {
        terms.push((t!(setup::HOUSE_RULES), t!(rules::NO_HOUSE_RULES)));
    }
    if rules.loss != Loss::Die {
        terms.push((t!(setup::LOSS), t!(setup::loss(rules.loss)).1));
    }
    Section { id: "this-table", title: t!(rules::THIS_TABLE), blocks: vec![Block::Terms(terms)] }
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Text(text) => view! { <p>{text}</p> }.into_any(),
        Block::Steps(steps) => {
            view! { <ol class="steps">{steps.iter().map(|&step| view! { <li>{step}</li> }).collect_view()}</ol> }.into_any()
        }
        Block::Terms(terms) => {
            let terms = terms.into_iter().map(|(name, line)| view! {
                <dt>{name}</dt>
                <dd>{line}</dd>
            });
            view! { <dl class="terms">{terms.collect_view()}</dl> }.into_any()
        }
        Block::Raises(ones, standing, bids) => raises(ones, bid(standing), bids),
        Block::Hand { face: pips, ones_wild } => open_cup(&Who::You, &EXAMPLE[0].map(face), face(pips), ones_wild),
        Block::Example => {
            let who = [Who::You, Who::Named("Nori".into()), Who::Named("Mochi".into())];
            who.into_iter().zip(EXAMPLE).map(|(who, cup)| open_cup(&who, &cup.map(face), face(6), true)).collect_view().into_any()
        }
        Block::Keys => key_list(),
    }
}

fn raises(ones: Ones, standing: Bid, bids: &[&str]) -> AnyView {
    let mut game = dealt(ones);
    // A round of aces cannot open on 1s.
    for opening in [bid("1x2"), standing] {
        let seat = game.position().turn().expect("the game is on");
        game.play(seat, Move::Bid(opening)).expect("the pictures show legal bids");
    }
    let position = game.position();
    let picture = |&next: &&str| {
        let next = bid(next);
        let legal = position.turn().is_some_and(|seat| position.check(seat, Move::Bid(next)).is_ok());
        view! {
            <span
                class=if legal { "chip legal" } else { "chip illegal" }
                role="img"
                aria-label=t!(rules::raise(next, legal))
            >
                {icon(if legal { "check" } else { "close" })}
                {bid_tag(next, ones == Ones::Aces)}
            </span>
        }
    };
    view! {
        <div class="card raises">
            <p>
                {t!(rules::AFTER)}" "{bid_tag(standing, ones == Ones::Aces)}
                <span class="spoken">{t!(common::bid(standing))}</span>
            </p>
            {bids.iter().map(picture).collect_view()}
        </div>
    }
    .into_any()
}

fn dealt(ones: Ones) -> Game {
    let mut game =
        Game::new(Rules { ones, ..Rules::default() }, &[5; 3], 0).expect("three full cups make a game");
    game.deal(EXAMPLE.map(|cup| cup.map(face).into_iter().collect::<Cup>()).into())
        .expect("the cups are full");
    game
}

fn face(pips: u8) -> Face {
    pips.try_into().expect("the pictures show real dice")
}

fn bid(notation: &str) -> Bid {
    notation.parse().expect("the pictures show real bids")
}

pub(crate) fn key_list() -> AnyView {
    let rows = t!(play::KEY_LIST).iter().map(|&(key, action)| {
        view! {
            <dt>
                <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
        }
    });
    view! { <dl class="key-list">{rows.collect_view()}</dl> }.into_any()
}
