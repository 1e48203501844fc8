//! What `setup` learnt from outside the first time. Live reload runs it again with the same answers,
//! so that only an edit makes a difference.

use glyphic::Size;

#[derive(Default)]
pub(crate) struct FirstSetup {
    /// The tick, and the grid's size.
    pub(crate) moment: (u64, Size),
    /// Each question about a save, and the text that it got.
    answers: Vec<(String, Option<String>)>,
    /// The questions so far, while a live game is being set up.
    asked: Option<Vec<String>>,
}

impl FirstSetup {
    pub(crate) fn set_running(&mut self, is_running: bool) {
        self.asked = is_running.then(Vec::new);
    }

    /// What a question got when it was first asked at this point.
    pub(crate) fn recall(&mut self, question: &str) -> Option<Option<String>> {
        let asked = self.asked.as_mut()?;
        let times = asked.iter().filter(|earlier| *earlier == question).count();
        asked.push(question.into());
        let mut answers = self.answers.iter().filter(|answer| answer.0 == question);
        answers.nth(times).map(|answer| answer.1.clone())
    }

    pub(crate) fn note(&mut self, question: String, answer: Option<&str>) {
        if self.asked.is_some() {
            self.answers.push((question, answer.map(String::from)));
        }
    }
}
