//! Sound on Windows and macOS, through the system's own mixer.

use super::Mixer;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// Plays until the program ends.
pub fn run(mut mixer: Mixer) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        mixer.update();
        samples
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(mixer.sample(rate)));
    };
    let stream = device
        .build_output_stream(config, fill, |_| {}, None)
        .ok()?;
    stream.play().ok()?;
    loop {
        std::thread::park();
    }
}
