use crate::catalogue::{Locale, Message};
use crate::mistakes::Mistake;

/// A mistake that explains the program's behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// A name for scripts.
    pub kind: &'static str,
    pub(crate) sentences: Vec<Message>,
}

impl Diagnosis {
    pub(crate) fn of(mistake: Mistake) -> Diagnosis {
        Diagnosis { kind: mistake.kind, sentences: vec![mistake.advice()] }
    }

    /// What the program does, and what to change.
    pub fn text(&self, locale: Locale) -> String {
        self.sentences.iter().map(|sentence| sentence.text(locale)).collect::<Vec<_>>().join(" ")
    }
}
