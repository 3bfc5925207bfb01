//! What the page asks of the AI, and how the worker answers. The worker runs the same client, and only
//! it downloads the AI's code and data.

use ai::review::{Review, Weighed};
use engine::{Record, Seat, View};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use table::{AiAnswer, PendingAi, Table};

use crate::platform::{
    lazy::{Lazy, lazy},
    worker,
};

#[derive(Serialize, Deserialize)]
enum Question {
    Move(PendingAi),
    Hint(Record),
    Review(Record, Seat),
    Ending(Table),
}

pub(crate) fn ask_for_move(pending: PendingAi, answered: impl FnOnce(AiAnswer) + 'static) {
    ask(Question::Move(pending), answered);
}

pub(crate) fn ask_for_hint(view: &View, answered: impl FnOnce(Option<Weighed>) + 'static) {
    ask(Question::Hint(view.to_record()), answered);
}

pub(crate) fn ask_for_review(view: &View, seat: Seat, answered: impl FnOnce(Review) + 'static) {
    ask(Question::Review(view.to_record(), seat), answered);
}

/// The table as the AI players who are left would finish it.
pub(crate) fn ask_for_ending(table: Table, answered: impl FnOnce(Table) + 'static) {
    ask(Question::Ending(table), answered);
}

/// The screen that asked may be gone by the time of the answer.
fn ask<T: DeserializeOwned>(question: Question, answered: impl FnOnce(T) + 'static) {
    let read =
        |answer: String| answered(serde_json::from_str(&answer).expect("the worker is this same build"));
    worker::ask(&json(&question), Box::new(read));
}

/// For the worker: the function that answers a question, or `None` if it could not be downloaded.
pub async fn load_ai() -> Option<fn(&str) -> String> {
    const AI: Lazy<fn(&str) -> String> = lazy!(ai, fn(&str) -> String, answer);
    AI.download().await
}

fn answer(question: &str) -> String {
    let view = |record| View::from_record(&record).expect("it was written from a view");
    match serde_json::from_str(question).expect("the page is this same build") {
        Question::Move(pending) => json(&pending.answer()),
        Question::Hint(record) => json(&ai::review::hint(&view(record))),
        Question::Review(record, seat) => json(&Review::of(view(record).rounds(), seat)),
        Question::Ending(mut table) => {
            table.skip_to_end();
            json(&table)
        }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has no map whose keys are not text")
}
