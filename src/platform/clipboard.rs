//! The clipboard. Its owner is another program, which may never answer, so no frame waits for it.

use super::system;
use crate::app::Input;
use crate::job::Job;
use macroquad::miniquad::window;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// A request that takes longer than this has failed.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(PartialEq)]
enum Request {
    Copy(String),
    Paste,
}

enum Answer {
    Copied(arboard::Clipboard),
    Pasted(String),
}

struct Attempt {
    job: Job<Result<Answer, arboard::Error>>,
    began: Instant,
    is_paste: bool,
}

/// Requests run one at a time, so that a paste sees the copy before it.
#[derive(Default)]
pub struct Clipboard {
    waiting: VecDeque<Request>,
    running: Option<Attempt>,
    /// On X11, copied text is on offer only while the connection that copied it is open.
    offer: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.waiting.push_back(Request::Copy(text));
    }

    pub fn paste(&mut self) {
        // Impatient presses would each wait out a stalled owner in turn.
        if !self.is_about_to_paste() {
            self.waiting.push_back(Request::Paste);
        }
    }

    fn is_about_to_paste(&self) -> bool {
        match self.waiting.back() {
            Some(last) => *last == Request::Paste,
            None => self
                .running
                .as_ref()
                .is_some_and(|attempt| attempt.is_paste),
        }
    }

    /// The answer to the oldest request, once there is one.
    pub fn poll(&mut self) -> Option<Input> {
        let Some(attempt) = &mut self.running else {
            return self.start_next();
        };
        let input = match attempt.job.poll() {
            Some(Ok(Answer::Copied(offer))) => {
                self.offer = Some(offer);
                Input::Copied
            }
            Some(Ok(Answer::Pasted(text))) => Input::Paste(text),
            Some(Err(_)) => Input::ClipboardFailed,
            None if attempt.began.elapsed() > PATIENCE => Input::ClipboardFailed,
            None => return None,
        };
        self.running = None;
        Some(input)
    }

    fn start_next(&mut self) -> Option<Input> {
        let request = self.waiting.pop_front()?;
        if system::is_wayland() {
            return Some(ask_through_the_window(request));
        }
        self.running = Some(Attempt {
            is_paste: request == Request::Paste,
            began: Instant::now(),
            job: Job::once(move |_| ask_the_system(request)),
        });
        None
    }
}

fn ask_the_system(request: Request) -> Result<Answer, arboard::Error> {
    let mut clipboard = arboard::Clipboard::new()?;
    match request {
        Request::Copy(text) => {
            clipboard.set_text(text)?;
            Ok(Answer::Copied(clipboard))
        }
        Request::Paste => match clipboard.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(Answer::Pasted(String::new())),
            text => text.map(Answer::Pasted),
        },
    }
}

/// Wayland gives its clipboard only to the window with the focus, and so only to this thread.
fn ask_through_the_window(request: Request) -> Input {
    match request {
        Request::Copy(text) => {
            window::clipboard_set(&text);
            Input::Copied
        }
        Request::Paste => Input::Paste(window::clipboard_get().unwrap_or_default()),
    }
}
