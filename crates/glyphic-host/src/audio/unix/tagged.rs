//! The body of a PulseAudio command: values, each after a letter that tells its type.

const NUMBER: u8 = b'L';
const NO_TEXT: u8 = b'N';

#[derive(Default)]
pub(super) struct Tagged(pub(super) Vec<u8>);

impl Tagged {
    pub(super) fn raw(mut self, tag: u8, parts: &[&[u8]]) -> Self {
        self.0.push(tag);
        self.0.extend(parts.concat());
        self
    }

    pub(super) fn number(self, number: u32) -> Self {
        self.raw(NUMBER, &[&number.to_be_bytes()])
    }

    pub(super) fn flags(mut self, flags: &[bool]) -> Self {
        self.0.extend(flags.iter().map(|&flag| b'0' + u8::from(flag)));
        self
    }

    pub(super) fn no_text(self) -> Self {
        self.raw(NO_TEXT, &[])
    }

    pub(super) fn bytes(self, bytes: &[u8]) -> Self {
        self.raw(b'x', &[&(bytes.len() as u32).to_be_bytes(), bytes])
    }

    /// A list of properties that has one.
    pub(super) fn property(self, name: &str, value: &str) -> Self {
        let value = [value.as_bytes(), &[0]].concat();
        let named = self.raw(b'P', &[]).raw(b't', &[name.as_bytes(), &[0]]);
        named.number(value.len() as u32).bytes(&value).no_text()
    }
}

/// The value at an index, in a body that starts with numbers.
pub(super) fn number_at(body: &[u8], index: usize) -> Option<u32> {
    match *body.as_chunks::<5>().0.get(index)? {
        [NUMBER, number @ ..] => Some(u32::from_be_bytes(number)),
        _ => None,
    }
}
