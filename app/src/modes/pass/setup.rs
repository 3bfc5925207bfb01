use ai::Character;
use engine::MAX_SEATS;
use leptos::{html::Input, prelude::*};
use table::{Bidding, Name, NameError};

use super::saved;
use crate::{
    game::setup::{
        form::{RulesForm, dice_choice, level_choice},
        screen::SetupScreen,
    },
    prefs::{Chair, PassSetup, change_settings, settings},
    text::t,
    ui::{
        art::{Mood, Portrait, icon},
        button::Button,
        choice::choice,
        keyed::keyed,
    },
};

#[derive(Clone, Copy)]
struct Form {
    setup: Memo<PassSetup>,
    /// The chair that has just been added, whose name is to be typed.
    added: StoredValue<Option<usize>>,
}

impl Form {
    fn change(self, edit: &dyn Fn(&mut PassSetup)) {
        change_settings(|settings| edit(&mut settings.pass));
    }

    fn change_chairs(self, edit: &dyn Fn(&mut Vec<Chair>)) {
        self.change(&|setup| {
            if let Some(chairs) = setup.chairs.edited(edit) {
                setup.chairs = chairs;
            }
        });
    }

    fn spoken(self) -> bool {
        self.setup.read().bidding == Bidding::Spoken
    }
}

pub(super) fn setup(start: Callback<()>) -> AnyView {
    let setup = Memo::new(move |_| settings().pass);
    let form = Form { setup, added: StoredValue::new(None) };
    let has_ai = Memo::new(move |_| setup.read().chairs.characters().next().is_some() && !form.spoken());
    let level = move || {
        let choose = move |level| form.change(&|setup| setup.level = level);
        has_ai.get().then(|| level_choice(move || setup.read().level, choose))
    };
    let bidding = choice(
        t!(pass::BIDS),
        [Bidding::Tapped, Bidding::Spoken],
        |bidding| t!(pass::bidding(bidding)),
        move || Some(setup.read().bidding),
        move |bidding| form.change(&|setup| setup.bidding = bidding),
    );
    let unfinished = Signal::derive(move || saved().in_progress().then_some("/pass"));
    view! {
        <SetupScreen
            title=t!(home::ONE_PHONE).0
            unfinished
            ready=Signal::derive(move || setup.read().players().is_ok())
            start
        >
            <section>{chairs(form)}{bidding}{level}</section>
            <section>
                <RulesForm
                    rules=Signal::derive(move || setup.read().rules)
                    on_change=move |rules| form.change(&|setup| setup.rules = rules)
                />
                {dice_choice(
                    t!(setup::DICE_EACH),
                    move || setup.read().dice,
                    move |dice| form.change(&|setup| setup.dice = dice),
                )}
            </section>
        </SetupScreen>
    }
    .into_any()
}

fn chairs(form: Form) -> AnyView {
    // Rows are redrawn only when their kinds change, so that typing keeps its place.
    let kinds = Memo::new(move |_| {
        let kind = |chair: &Chair| if let Chair::Ai(character) = chair { Some(*character) } else { None };
        form.setup.read().chairs.all().iter().map(kind).collect::<Vec<_>>()
    });
    let rows = keyed(
        move || kinds.get(),
        move |kinds| {
            kinds
                .into_iter()
                .enumerate()
                .map(|(index, kind)| row(form, index, kind))
                .collect_view()
                .into_any()
        },
    );
    let room = Signal::derive(move || kinds.read().len() < MAX_SEATS);
    let add_person = move || {
        form.added.set_value(Some(kinds.read().len()));
        form.change_chairs(&|chairs| chairs.push(Chair::Person(String::new())));
    };
    let add_ai = move || {
        form.change_chairs(&|chairs| {
            let free = Character::ALL.into_iter().map(Chair::Ai).find(|chair| !chairs.contains(chair));
            chairs.extend(free);
        });
    };
    view! {
        <fieldset class="list">
            <legend>{t!(pass::PLAYERS)}</legend>
            {rows}
            <div class="actions">
                <Button class="add" enabled=room on_press=add_person>
                    {icon("plus")}
                    {t!(pass::ADD_PERSON)}
                </Button>
                <Button
                    class="add"
                    enabled=Signal::derive(move || room.get() && !form.spoken())
                    on_press=add_ai
                >
                    {icon("plus")}
                    {t!(pass::ADD_AI)}
                </Button>
            </div>
        </fieldset>
    }
    .into_any()
}

fn row(form: Form, index: usize, character: Option<Character>) -> AnyView {
    let who = match character {
        None => name_field(form, index),
        Some(character) => view! {
            <Portrait
                character
                mood=Signal::derive(move || if form.spoken() { Mood::Asleep } else { Mood::Glad })
            />
            <span class="grow">
                <b>{character.name()}</b>
                <span class="muted">{move || t!(pass::ai_note(form.spoken()))}</span>
            </span>
        }
        .into_any(),
    };
    let remove = move |chairs: &mut Vec<Chair>| {
        if index < chairs.len() {
            chairs.remove(index);
        }
    };
    let move_up = move |chairs: &mut Vec<Chair>| {
        if index < chairs.len() {
            chairs.swap(index - 1, index);
        }
    };
    let removable = Signal::derive(move || form.setup.read().chairs.edited(remove).is_some());
    view! {
        <div class="card chair">
            {who}
            <Button
                class="round"
                label=t!(pass::move_up(index + 1))
                enabled={index > 0}
                on_press=move || form.change_chairs(&move_up)
            >
                {icon("up")}
            </Button>
            <Button
                class="round"
                label=t!(pass::remove(index + 1))
                enabled=removable
                on_press=move || form.change_chairs(&remove)
            >
                {icon("close")}
            </Button>
        </div>
    }
    .into_any()
}

fn name_field(form: Form, index: usize) -> AnyView {
    let typed = Memo::new(move |_| match form.setup.read().chairs.all().get(index) {
        Some(Chair::Person(typed)) => typed.clone(),
        _ => String::new(),
    });
    let field = NodeRef::<Input>::new();
    Effect::new(move || {
        let (Some(field), typed) = (field.get(), typed.get()) else { return };
        // Setting it while someone types would break their input method.
        if field.value() != typed {
            field.set_value(&typed);
        }
        if form.added.get_value() == Some(index) {
            form.added.set_value(None);
            _ = field.focus();
        }
    });
    let store = move |event| {
        form.change_chairs(&|chairs| {
            if let Some(Chair::Person(typed)) = chairs.get_mut(index) {
                *typed = event_target_value(&event);
            }
        });
    };
    let too_long = move || Name::new(&typed.read()) == Err(NameError::TooLong);
    view! {
        <label class="grow">
            <input
                class="field"
                node_ref=field
                aria-label=t!(pass::name_of(index + 1))
                aria-invalid=move || too_long().to_string()
                placeholder=t!(pass::numbered(index + 1))
                maxlength="200"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                on:input=store
            />
            <span class="error" aria-live="polite">
                {move || too_long().then(|| t!(pass::too_long(Name::LIMIT)))}
            </span>
        </label>
    }
    .into_any()
}
