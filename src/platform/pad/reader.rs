//! From gilrs's events to the app's inputs.

use super::thumb::{Direction, Thumb};
use crate::app::{Input, PadEvent, PadId};
use crate::settings::Key;
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// Every gamepad that there is or will be.
pub struct Pads {
    inputs: Receiver<Input>,
}

impl Pads {
    /// Returns at once. Where pads cannot be read, nothing ever comes, and nothing is said.
    /// `on_input` is called from the other thread whenever there is something to poll.
    pub fn open(on_input: impl Fn() + Send + 'static) -> Pads {
        let (sender, inputs) = mpsc::channel();
        _ = thread::Builder::new().name("pads".into()).spawn(move || {
            // The filters have a dead zone of their own, and can hold a wait up past its time.
            let builder = GilrsBuilder::new().with_default_filters(false);
            if let Ok(gilrs) = builder.with_force_feedback(false).build() {
                read(gilrs, &sender, on_input);
            }
        });
        Pads { inputs }
    }

    /// What the pads did since the last call.
    pub fn poll(&self) -> Vec<Input> {
        self.inputs.try_iter().collect()
    }
}

/// Runs until nobody listens.
fn read(mut gilrs: Gilrs, sender: &Sender<Input>, on_input: impl Fn()) {
    let mut thumbs: HashMap<PadId, Thumb> = HashMap::new();
    loop {
        let mut inputs = Vec::new();
        if let Some(event) = gilrs.next_event_blocking(longest_wait(&thumbs)) {
            let pad = PadId(event.id.into());
            let thumb = thumbs.entry(pad).or_default();
            inputs.extend(take(event.event, thumb).map(|event| Input::Pad(pad, event)));
        }
        for (&pad, thumb) in &mut thumbs {
            for (direction, is_down) in thumb.changes(Instant::now()) {
                inputs.push(Input::Pad(pad, button_event(key_of(direction), is_down)));
            }
        }
        for input in inputs {
            if sender.send(input).is_err() {
                return;
            }
            on_input();
        }
    }
}

/// Without end, unless a thumb has something to settle.
fn longest_wait(thumbs: &HashMap<PadId, Thumb>) -> Option<Duration> {
    let deadline = thumbs.values().filter_map(Thumb::deadline).min()?;
    // The system rounds a wait down to whole milliseconds.
    Some(deadline.saturating_duration_since(Instant::now()) + Duration::from_millis(1))
}

/// Directions go to the thumb. Anything else is passed straight on.
fn take(event: EventType, thumb: &mut Thumb) -> Option<PadEvent> {
    match event {
        EventType::ButtonPressed(button, _) => return take_button(button, true, thumb),
        EventType::ButtonReleased(button, _) => return take_button(button, false, thumb),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => thumb.stick.x = x,
        EventType::AxisChanged(Axis::LeftStickY, y, _) => thumb.stick.y = y,
        EventType::AxisChanged(Axis::DPadX, x, _) => thumb.hat.x = x,
        EventType::AxisChanged(Axis::DPadY, y, _) => thumb.hat.y = y,
        EventType::Disconnected => {
            *thumb = Thumb::default();
            return Some(PadEvent::Unplugged);
        }
        _ => {}
    }
    None
}

fn take_button(button: Button, is_down: bool, thumb: &mut Thumb) -> Option<PadEvent> {
    let key = key_at(button)?;
    let is_its_key = |direction: &Direction| key_of(*direction) == key;
    if let Some(direction) = Direction::ALL.into_iter().find(is_its_key) {
        thumb.set_button(direction, is_down);
        return None;
    }
    Some(button_event(key, is_down))
}

fn button_event(key: Key, is_down: bool) -> PadEvent {
    if is_down {
        PadEvent::Press(key)
    } else {
        PadEvent::Release(key)
    }
}

fn key_of(direction: Direction) -> Key {
    match direction {
        Direction::Left => Key::PAD_LEFT,
        Direction::Right => Key::PAD_RIGHT,
        Direction::Down => Key::PAD_DOWN,
        Direction::Up => Key::PAD_UP,
    }
}

fn key_at(button: Button) -> Option<Key> {
    Some(match button {
        Button::DPadLeft => Key::PAD_LEFT,
        Button::DPadRight => Key::PAD_RIGHT,
        Button::DPadUp => Key::PAD_UP,
        Button::DPadDown => Key::PAD_DOWN,
        Button::South => Key::PAD_A,
        Button::East => Key::PAD_B,
        Button::West => Key::PAD_X,
        Button::North => Key::PAD_Y,
        Button::LeftTrigger => Key::PAD_LB,
        Button::RightTrigger => Key::PAD_RB,
        Button::LeftTrigger2 => Key::PAD_LT,
        Button::RightTrigger2 => Key::PAD_RT,
        Button::LeftThumb => Key::PAD_L3,
        Button::RightThumb => Key::PAD_R3,
        Button::Start => Key::PAD_START,
        Button::Select => Key::PAD_SELECT,
        _ => return None,
    })
}
