//! Creating a room, joining one, or recovering a seat.

use std::time::Duration;

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    prelude::*,
    task::spawn_local,
};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use table::{
    Bidding, Name,
    room::{Cause, Code, Invitation, RoomSettings, Welcome},
};

use super::{
    api::{self, Admission, Failure, PROTOCOL},
    memory,
};
use crate::{
    platform::{browser, install},
    prefs::{change_profile, profile},
    text::t,
    ui::{
        art::{Mood, cup, face},
        button::Button,
        choice::Switch,
        controls::title_bar,
    },
};

/// For two minutes, someone who was removed is let back in as soon as the host undoes it.
const READMISSION_CHECKS: (u32, Duration) = (40, Duration::from_secs(3));

/// How someone came to the entrance.
#[derive(Clone, PartialEq)]
pub(super) enum Arrival {
    /// From a menu, to create a room or type a code.
    Open { in_person: bool },
    /// By a room's address, perhaps after their token stopped working.
    Link { typed: String, ended: Option<Cause> },
}

#[derive(Clone, Copy)]
struct Form {
    name: RwSignal<String>,
    code: RwSignal<String>,
    /// The same for each try, so that a lost reply cannot make a second room.
    create_key: StoredValue<String>,
    slow: RwSignal<bool>,
    busy: RwSignal<bool>,
    problem: RwSignal<Option<Cause>>,
    go_to: Callback<Code>,
}

impl Form {
    fn checked_name(self) -> Result<String, Cause> {
        let name = Name::new(&self.name.read_untracked()).map_err(|_| Cause::BadName)?.to_string();
        change_profile(|profile| profile.name.clone_from(&name));
        Ok(name)
    }

    fn create(self, in_person: bool) -> Result<(), Cause> {
        let mut settings = RoomSettings::default();
        settings.slow = self.slow.get_untracked();
        if in_person {
            (settings.in_person, settings.bidding) = (true, Bidding::Spoken);
        }
        let key = Some(self.create_key.get_value());
        self.await_admission(Box::pin(api::create(
            self.checked_name()?,
            key,
            Some(settings),
            Some(PROTOCOL),
        )));
        Ok(())
    }

    fn join(self) -> Result<(), Cause> {
        let Invitation { code, recovery } = self.code.read_untracked().parse().map_err(|_| Cause::BadCode)?;
        if let Some(recovery) = recovery {
            self.await_admission(Box::pin(api::recover(code.into(), recovery, Some(PROTOCOL))));
        } else if untrack(|| memory::admission(code)).is_some() {
            self.go_to.run(code);
        } else {
            let (name, mut key) = (self.checked_name()?, None);
            memory::remember(|memory| {
                if memory.secret.is_empty() {
                    memory.secret = browser::fresh_secret();
                }
                key = Some(format!("{}{code}", memory.secret));
            });
            let token = untrack(|| memory::place(code)).map(|place| place.admission.token);
            self.await_admission(Box::pin(api::join(
                code.into(),
                name,
                key,
                None,
                Some(true),
                token,
                Some(PROTOCOL),
            )));
        }
        Ok(())
    }

    fn await_admission(self, answer: std::pin::Pin<Box<dyn Future<Output = Result<Admission, Failure>>>>) {
        self.busy.set(true);
        spawn_local(async move {
            let outcome = answer.await.map(|admission| {
                let code = admission.code;
                memory::visit(admission);
                self.go_to.try_run(code);
            });
            self.busy.try_set(false);
            self.problem.try_set(outcome.err().map(|Failure(error)| error.cause));
        });
    }

    fn await_readmission(self, admission: Admission) {
        let (mut checks_left, period) = READMISSION_CHECKS;
        browser::every(period, move || {
            let Some(fewer) = checks_left.checked_sub(1) else { return };
            let admission = admission.clone();
            checks_left = fewer;
            spawn_local(async move {
                if api::view(admission.code.into(), admission.token.clone(), None, None, Some(PROTOCOL))
                    .await
                    .is_ok()
                {
                    memory::visit(admission);
                }
            });
        });
    }

    fn attempt(self, outcome: Result<(), Cause>) {
        self.problem.set(outcome.err());
    }
}

pub(super) fn entrance(arrival: Arrival) -> AnyView {
    let navigate = use_navigate();
    let (creates, typed, ended) = match arrival {
        Arrival::Open { in_person } => (Some(in_person), String::new(), None),
        Arrival::Link { typed, ended } => (None, typed, ended),
    };
    let invitation = typed.parse::<Invitation>().ok();
    let go_to =
        move |code| navigate(&format!("/r/{code}"), NavigateOptions { replace: true, ..Default::default() });
    let form = Form {
        name: RwSignal::new(remembered_name()),
        code: RwSignal::new(typed),
        create_key: StoredValue::new(browser::fresh_secret()),
        slow: RwSignal::new(false),
        busy: RwSignal::new(false),
        problem: RwSignal::new(
            ended.or((creates.is_none() && invitation.is_none()).then_some(Cause::BadCode)),
        ),
        go_to: Callback::new(go_to),
    };
    let inviting = invitation.as_ref().filter(|_| ended.is_none()).map(|invitation| invitation.code);
    if let Some(invitation) = invitation {
        if invitation.recovery.is_some() {
            form.attempt(form.join());
        }
        if let Some(place) = memory::place(invitation.code).filter(|_| ended == Some(Cause::Removed)) {
            form.await_readmission(place.admission);
        }
        form.code.set(invitation.code.into());
    }

    let create = creates.map(|in_person| {
        let (name, line) = t!(slow::SWITCH);
        view! {
            {(!in_person)
                .then(|| view! { <Switch name line on=form.slow on_change=move |on| form.slow.set(on) /> })}
            <Button class="btn go" on_press=move || form.attempt(form.create(in_person))>
                {t!(room::CREATE)}
            </Button>
            <p class="muted or">{t!(room::OR_JOIN)}</p>
        }
    });
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        form.attempt(form.join());
    };
    let create_on_enter = move |press: KeyboardEvent| {
        let no_code = form.code.read_untracked().trim().is_empty();
        if let Some(in_person) =
            creates.filter(|_| no_code && press.key() == "Enter" && !press.is_composing())
        {
            press.prevent_default();
            form.attempt(form.create(in_person));
        }
    };
    let way_on = move || match form.problem.get() {
        Some(Cause::UpdateNeeded) => {
            view! { <Button on_press=install::update_now>{t!(room::UPDATE)}</Button> }.into_any()
        }
        _ => ().into_any(),
    };
    let (title, line) = if creates == Some(true) { t!(home::PHONE_EACH) } else { t!(home::PRIVATE_ROOM) };
    view! {
        <main class="screen entrance">
            {title_bar(title)} <form novalidate on:submit=submit>
                {if creates.is_some() {
                    view! { <p class="muted">{line}</p> }.into_any()
                } else {
                    invited_by(inviting)
                }}
                <div on:keydown=create_on_enter>
                    {field(
                        t!(room::YOUR_NAME),
                        "words",
                        form.name,
                        Signal::derive(move || form.problem.get() == Some(Cause::BadName)),
                    )}
                </div>
                {create}
                {field(
                    t!(room::CODE),
                    "characters",
                    form.code,
                    Signal::derive(move || form.problem.get() == Some(Cause::BadCode)),
                )}
                <button class="btn" class:go=creates.is_none()>
                    {t!(room::JOIN)}
                </button>
                <p class="error" role="alert">
                    {move || form.problem.get().map(|cause| t!(room::cause(cause)))}
                </p>
                <p class="muted" aria-live="polite">
                    {move || form.busy.get().then_some(t!(room::CONNECTING))}
                </p>
                {way_on}
            </form>
        </main>
    }
    .into_any()
}

/// It names the host once the server has said who that is. Joining does not wait for that.
fn invited_by(code: Option<Code>) -> AnyView {
    let welcome = RwSignal::new(None::<Welcome>);
    if let Some(code) = code {
        spawn_local(async move { _ = welcome.try_set(api::welcome(code.into()).await.ok()) });
    }
    let host = move || welcome.get().and_then(|welcome| welcome.host);
    let picture = move || {
        let look = welcome.get().and_then(|welcome| welcome.look);
        look.map_or_else(cup, |look| face(look.avatar, Mood::Glad))
    };
    view! {
        <p class="invited" aria-live="polite">
            {picture}
            <span>{move || t!(room::invited(host().as_ref().map(Name::as_str)))}</span>
        </p>
    }
    .into_any()
}

fn remembered_name() -> String {
    let before_profiles = || memory::stored().with(|memory| Some(memory?.name.clone()));
    Some(profile().name).filter(|name| !name.is_empty()).or_else(before_profiles).unwrap_or_default()
}

fn field(
    label: &'static str,
    capitals: &'static str,
    text: RwSignal<String>,
    wrong: Signal<bool>,
) -> AnyView {
    view! {
        <label class="list">
            <b>{label}</b>
            <input
                class="field"
                value=text.get_untracked()
                aria-invalid=move || wrong.get().to_string()
                maxlength="300"
                autocomplete="off"
                autocapitalize=capitals
                spellcheck="false"
                on:input=move |typed| text.set(event_target_value(&typed))
            />
        </label>
    }
    .into_any()
}
