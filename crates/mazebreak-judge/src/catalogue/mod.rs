//! Everything that the tester says, in each of its languages.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", include_str!("en.ftl")));
static KOREAN: LazyLock<Bundle> = LazyLock::new(|| bundle("ko", include_str!("ko.ftl")));

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are self-explanatory")]
pub enum Locale {
    English,
    Korean,
}

/// An entry of the catalogue with its arguments. It becomes text only when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Text(String),
    Nested(Message),
}

impl Message {
    /// The entry with this id.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message { id: id.into(), arguments: Vec::new() }
    }

    /// Fills `{$name}` with a value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Display) -> Message {
        self.arguments.push((name, Argument::Text(value.to_string())));
        self
    }

    /// Fills `{$name}` with another message.
    #[must_use]
    pub fn nesting(mut self, name: &'static str, message: Message) -> Message {
        self.arguments.push((name, Argument::Nested(message)));
        self
    }

    /// Arguments are not escaped.
    pub fn text(&self, locale: Locale) -> String {
        let bundle = if locale == Locale::Korean { &KOREAN } else { &ENGLISH };
        let arguments = self.arguments.iter().map(|(name, argument)| match argument {
            Argument::Text(text) => (*name, text.clone()),
            Argument::Nested(message) => (*name, message.text(locale)),
        });
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let pattern = bundle.get_message(&self.id).and_then(|entry| entry.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        text.unwrap_or(Cow::Borrowed(&self.id)).into_owned()
    }
}

fn bundle(language: &str, source: &str) -> Bundle {
    // An entry is one paragraph, which each front end wraps for itself.
    let joined = source.replace('\r', "").replace("\n    ", " ");
    let mut bundle = Bundle::new_concurrent(vec![language.parse().expect("the tag is valid")]);
    // Terminals show the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    let entries = FluentResource::try_new(joined).expect("the catalogue is well formed");
    bundle.add_resource(entries).expect("no id is repeated");
    bundle
}
