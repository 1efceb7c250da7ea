//! Replacing what is stored with an exported file, after a question.

use strum::IntoStaticStr;

use super::sheet::{News, Sheet};
use crate::context::{Behind, Context, Interactive, Offer, Offers, Route};
use crate::profile::Imported;
use crate::profile::export::{Contents, Export, Refusal};
use crate::say;
use crate::views::faults;
use crate::words::Message;

pub struct Import {
    step: Step,
    ends_game: bool,
}

enum Step {
    Choosing { text: String, refusal: Option<Refusal> },
    Asking { stored: Contents, file: Export },
    Done(Imported),
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// The text area now holds this.
    Write(String),
    CheckImport,
    ConfirmImport,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// Why the file is refused, the question, or that it is done.
    pub message: Option<Message>,
}

impl Import {
    pub fn open(behind: &Behind) -> Self {
        Self { step: Step::Choosing { text: String::new(), refusal: None }, ends_game: behind.game.is_some() }
    }

    fn check(&mut self, file: Result<Export, Refusal>, context: &mut Context) {
        let Step::Choosing { refusal, .. } = &mut self.step else { return };
        match file {
            Ok(file) => self.step = Step::Asking { stored: context.profile.export().contents, file },
            Err(cause) => *refusal = Some(cause),
        }
    }
}

impl Interactive for Import {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::Write(_) | Action::CheckImport => matches!(self.step, Step::Choosing { .. }),
            Action::ConfirmImport => matches!(self.step, Step::Asking { .. }),
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match (action, &mut self.step) {
            (Action::Write(written), Step::Choosing { text, .. }) => *text = written,
            (Action::CheckImport, Step::Choosing { text, .. }) => {
                let file = Export::read(text);
                self.check(file, context);
            }
            (Action::ConfirmImport, Step::Asking { file, .. }) => {
                let language = context.profile.settings().language.clone();
                match context.profile.import(file) {
                    Ok(imported) => {
                        self.step = Step::Done(imported);
                        context.follow_stored_language(language.as_deref());
                        return Some(Route::Imported);
                    }
                    Err(refusal) => self.step = Step::Choosing { text: String::new(), refusal: Some(refusal) },
                }
            }
            _ => {}
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let message = match &self.step {
            Step::Choosing { refusal, .. } => refusal.as_ref().map(faults::import),
            Step::Asking { stored, file } => Some(say!(
                "import-question",
                stored = in_words(*stored),
                file = in_words(file.contents),
                playing = self.ends_game
            )),
            Step::Done(imported) => Some(say!("imported", lasting = *imported == Imported::ForGood)),
        };
        View { offers: self.offers([Action::CheckImport, Action::ConfirmImport], context), message }
    }
}

impl Sheet for Import {
    fn hear(&mut self, news: News, context: &mut Context) -> Option<Route> {
        if let News::FileRead(text) = news {
            self.check(text.and_then(|text| Export::read(&text)), context);
        }
        None
    }
}

fn in_words(Contents { results, finished, unfinished, solved, studies }: Contents) -> Message {
    say!(
        "import-contents",
        results = results,
        finished = finished,
        unfinished = unfinished,
        solved = solved,
        studies = studies
    )
}
