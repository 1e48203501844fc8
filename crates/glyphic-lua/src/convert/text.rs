//! Text to draw, to keep, and to name things by.

use crate::vm::{Call, Fault, Give, Outcome, Take, Type};
use glyphic::ui::Text;
use std::borrow::Cow;
use std::fmt::{self, Display};

const LABEL_BYTES: usize = 64 << 10;
/// For all the labels of one call, as of a list.
const ALL_LABELS_BYTES: usize = 16 << 20;
const NAME_BYTES: usize = 256;

/// Anything that prints: a string, a number, a boolean or a [`Text`].
pub(crate) enum Words<'a> {
    Plain(Cow<'a, str>),
    Colored(&'a Text),
}

/// The same, for an object to keep.
pub(crate) struct Label(pub(crate) Text);

/// A few plain words.
pub(crate) struct Name(pub(crate) String);

impl<'a> Take<'a> for &'a str {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        let what = if value.type_of() == Type::String { "text in UTF-8" } else { "a string" };
        value.text().ok_or_else(|| Fault::wanted(what, value))
    }
}

impl Give for &str {
    fn give(self, call: &Call) -> Outcome {
        call.string(self.as_bytes());
        Ok(())
    }
}

impl Give for String {
    fn give(self, call: &Call) -> Outcome {
        self.as_str().give(call)
    }
}

impl Take<'_> for char {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        if let Some(glyph) = value.text().and_then(|text| text.parse().ok()) {
            return Ok(glyph);
        }
        // An emoji or a letter with an accent can be several code points.
        let mut glyphs = glyphic::glyphs(value.text().unwrap_or_default());
        if let (Some((_, glyph)), None) = (glyphs.next(), glyphs.next()) {
            return Ok(glyph);
        }
        let fault = Fault::wanted("one character", value);
        if value.bytes().is_some() && value.text().is_none() {
            return Err(fault.with_advice("`sub` counts bytes, so split the text with `chars`"));
        }
        Err(fault)
    }
}

impl Give for char {
    fn give(self, call: &Call) -> Outcome {
        (&*self.encode_utf8(&mut [0; 4])).give(call)
    }
}

impl<'a> Take<'a> for Words<'a> {
    fn take(call: &'a Call) -> Outcome<Self> {
        let value = call.next();
        if let Some(bytes) = value.bytes() {
            // Text that is typed out byte by byte is cut inside a character now and then.
            return Ok(Self::Plain(String::from_utf8_lossy(bytes)));
        }
        match value.type_of() {
            Type::Number | Type::Boolean => Ok(Self::Plain(value.describe().into())),
            Type::Object if value.holds::<Text>() => call.borrow(value).map(Self::Colored),
            _ => Err(Fault::wanted("text", value)),
        }
    }
}

impl Words<'_> {
    pub(crate) fn as_str(&self) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Colored(text) => text.as_str(),
        }
    }
}

impl Display for Words<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(text) => f.write_str(text),
            Self::Colored(text) => text.fmt(f),
        }
    }
}

impl Take<'_> for Label {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        // The scope ends the borrow, as a call has room for only a few.
        call.scope(|call| {
            let words: Words = call.read(value)?;
            let taken = &call.surroundings().label_bytes;
            let bytes = words.as_str().len();
            taken.set(taken.get() + bytes + size_of::<Self>());
            if bytes > LABEL_BYTES || taken.get() > ALL_LABELS_BYTES {
                taken.set(0);
                return Err(Fault::wanted("shorter text", value));
            }
            Ok(Self(Text::new(words)))
        })
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Take<'_> for Name {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.peek();
        let words: Words = call.take()?;
        if words.as_str().len() > NAME_BYTES {
            return Err(Fault::wanted("a few words", value));
        }
        Ok(Self(words.as_str().into()))
    }
}
