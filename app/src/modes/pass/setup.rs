use ai::Character;
use engine::MAX_SEATS;
use leptos::{html::Input, prelude::*};
use table::{Bidding, Name, NameError};

use super::saved;
use crate::{
    game::setup::{
        form::{TableSize, dice_choice, house_rules, level_choice, more_options, preset_choice},
        screen::SetupScreen,
    },
    prefs::{Chair, PassSetup, change_settings, look_picker, profile, settings},
    text::t,
    ui::{
        art::{Mood, Portrait, face, icon},
        button::Button,
        choice::choice,
        keyed::keyed,
        sheet::Sheet,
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
    let rules = Signal::derive(move || setup.read().rules);
    let change_rules = Callback::new(move |rules| form.change(&|setup| setup.rules = rules));
    let size = Signal::derive(move || {
        let (setup, spoken) = (setup.read(), form.spoken());
        let ai = setup.chairs.characters().count();
        TableSize {
            people: setup.chairs.all().len() - ai,
            ai: if spoken { 0 } else { ai },
            dice: setup.dice.get(),
        }
    });
    let the_rest = move || {
        let choose = move |dice| form.change(&|setup| setup.dice = dice);
        (
            house_rules(rules, change_rules),
            dice_choice(t!(setup::DICE_EACH), move || setup.read().dice, choose),
        )
            .into_any()
    };
    let unfinished = Signal::derive(move || saved().in_progress().then_some("/pass"));
    view! {
        <SetupScreen
            title=t!(home::ONE_PHONE).0
            unfinished
            ready=Signal::derive(move || setup.read().players(&profile()).is_ok())
            start
        >
            <section>{chairs(form)}{bidding}</section>
            <section>{level}{preset_choice(rules, size, change_rules)}{more_options(the_rest)}</section>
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
        None => (look_button(form, index), name_field(form, index)).into_any(),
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
    let reseat = move |edit: fn(&mut Vec<usize>, usize)| {
        let mut order: Vec<usize> = (0..MAX_SEATS).collect();
        edit(&mut order, index);
        form.change(&|setup| setup.reseat(&order, &untrack(profile)));
    };
    let removable = Signal::derive(move || form.setup.read().chairs.edited(remove).is_some());
    view! {
        <div class="card chair">
            {who}
            <Button
                class="round"
                label=t!(pass::move_up(index + 1))
                enabled={index > 0}
                on_press=move || reseat(|order, index| order.swap(index - 1, index))
            >
                {icon("up")}
            </Button>
            <Button
                class="round"
                label=t!(pass::remove(index + 1))
                enabled=removable
                on_press=move || reseat(|order, index| _ = order.remove(index))
            >
                {icon("close")}
            </Button>
        </div>
    }
    .into_any()
}

fn look_button(form: Form, index: usize) -> AnyView {
    let looks = Memo::new(move |_| form.setup.read().looks(&profile()));
    let look = Memo::new(move |_| looks.read().get(index).copied().unwrap_or(profile().look));
    let taken = Signal::derive(move || {
        let (setup, looks) = (form.setup.read(), looks.read());
        let people = setup
            .chairs
            .all()
            .iter()
            .zip(looks.iter())
            .filter(|(chair, _)| matches!(chair, Chair::Person(_)));
        people.map(|(_, look)| look.avatar).collect()
    });
    let choose = Callback::new(move |look| form.change(&|setup| setup.choose_look(index, look)));
    let open = RwSignal::new(false);
    view! {
        <Button
            class="round"
            label=t!(cast::look_of(&t!(pass::numbered(index + 1))))
            on_press=move || open.set(true)
            attr:aria-haspopup="dialog"
        >
            {move || face(look.get().avatar, Mood::Glad)}
        </Button>
        <Sheet title=t!(cast::YOUR_LOOK) open>
            {look_picker(look.into(), taken, choose)}
        </Sheet>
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
                placeholder=move || form.setup.read().default_name(index, &profile())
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
