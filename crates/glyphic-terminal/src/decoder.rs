//! Bytes to reports, however the bytes are cut, and whatever never arrives.

use crate::keys;
use crate::report::Report;
use crate::tokens::{self, Token};

/// Seconds of silence after which ESC is the Escape key, and not a sequence's start.
const ESCAPE_WAIT: f64 = 0.04;
/// Seconds of silence after which the rest of a sequence, or of a paste, is given up.
const LOST_WAIT: f64 = 2.0;
/// Seconds that Ctrl+C waits in a paste. If the paste ends meanwhile, it was only pasted.
const PASTED_CTRL_C_WAIT: f64 = 0.25;

#[derive(Debug, Default)]
pub(crate) struct Decoder {
    /// The start of a token.
    pending: Vec<u8>,
    last_fed: f64,
    paste: Option<Paste>,
}

#[derive(Debug, Default)]
struct Paste {
    /// The first Ctrl+C in it, and when that came.
    ctrl_c: Option<(Report, f64)>,
}

impl Decoder {
    pub(crate) fn feed(&mut self, bytes: &[u8], now: f64, out: &mut impl FnMut(Report)) {
        if bytes.is_empty() {
            return;
        }
        self.last_fed = now;
        let mut pending = std::mem::take(&mut self.pending);
        pending.extend_from_slice(bytes);

        let mut used = 0;
        while let Some((token, length)) = tokens::first(&pending[used..]) {
            self.take(&token, now, out);
            used += length;
        }
        pending.drain(..used);
        self.pending = pending;
    }

    /// Stops waiting for what should have come by now.
    pub(crate) fn expire(&mut self, now: f64, out: &mut impl FnMut(Report)) {
        let silence = now - self.last_fed;
        if let Some(paste) = &mut self.paste {
            let overdue = paste.ctrl_c.take_if(|(_, since)| now - *since > PASTED_CTRL_C_WAIT);
            if overdue.is_none() && silence <= LOST_WAIT {
                return;
            }
            self.paste = None;
            if let Some((ctrl_c, _)) = overdue {
                out(ctrl_c);
            }
        }

        match tokens::alone(&self.pending) {
            Some(token) if silence > ESCAPE_WAIT => {
                self.pending.clear();
                self.take(&token, now, out);
            }
            None if silence > LOST_WAIT => self.pending.clear(),
            _ => {}
        }
    }

    fn take(&mut self, token: &Token, now: f64, out: &mut impl FnMut(Report)) {
        match (token, &mut self.paste) {
            (Token::Csi("200", b'~'), None) => self.paste = Some(Paste::default()),
            (Token::Csi("201", b'~'), _) => self.paste = None,
            (&Token::Char(typed), Some(_)) if !typed.is_control() => out(Report::Text(typed)),
            (_, Some(paste)) => {
                if let Some(ctrl_c) = keys::report(token).filter(Report::is_ctrl_c) {
                    paste.ctrl_c.get_or_insert((ctrl_c, now));
                }
            }
            (_, None) => {
                if let Some(report) = keys::report(token) {
                    out(report);
                }
            }
        }
    }
}
