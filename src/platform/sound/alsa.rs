//! Sound on Linux. ALSA is loaded at run time, so neither building nor starting needs it.

use super::Mixer;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::{Duration, Instant};

const RATE: u32 = 48_000;
/// Five milliseconds are mixed at a time.
const BLOCK: usize = 240;
/// How much sound is queued ahead of the ear.
const LATENCY: Duration = Duration::from_millis(25);

const PLAYBACK: c_int = 0;
const SIGNED_16_BIT_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

/// Plays until the program ends or the device fails.
pub fn run(mut mixer: Mixer) -> Option<()> {
    let (device, mut queued_until) = (Device::open()?, Instant::now());
    loop {
        mixer.update();
        let block = [(); BLOCK].map(|()| ((mixer.sample(RATE) * 32_000.0) as i16).to_le());
        device.write(&block)?;
        // A real device makes the write wait. One that does not must not be flooded, so the clock
        // paces it, a little fast, since no device's clock agrees exactly with ours.
        queued_until =
            queued_until.max(Instant::now()) + Duration::from_secs(1) * BLOCK as u32 / (RATE + 100);
        std::thread::sleep(queued_until.saturating_duration_since(Instant::now() + LATENCY));
    }
}

struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
}

impl Device {
    fn open() -> Option<Device> {
        extern "C" fn say_nothing() {}
        // SAFETY: the types are those of alsa/pcm.h, and the library is never unloaded. The error
        // handler ignores its arguments, which C's calling convention allows.
        unsafe {
            let alsa: &Library = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
            alsa.get::<SetErrorHandler>("snd_lib_error_set_handler")
                .ok()?(say_nothing);
            let (open, set_params) = (
                alsa.get::<Open>("snd_pcm_open").ok()?,
                alsa.get::<SetParams>("snd_pcm_set_params").ok()?,
            );
            let (write, recover) = (
                *alsa.get("snd_pcm_writei").ok()?,
                *alsa.get("snd_pcm_recover").ok()?,
            );
            let (mut pcm, latency) = (std::ptr::null_mut(), LATENCY.as_micros() as c_uint);
            let is_ready = open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) >= 0
                && set_params(
                    pcm,
                    SIGNED_16_BIT_LITTLE_ENDIAN,
                    INTERLEAVED,
                    1,
                    RATE,
                    1,
                    latency,
                ) >= 0;
            is_ready.then_some(Device {
                pcm,
                write,
                recover,
            })
        }
    }

    fn write(&self, block: &[i16]) -> Option<()> {
        // SAFETY: the device is open with one channel, so the block holds as many frames as samples.
        unsafe {
            let written = (self.write)(self.pcm, block.as_ptr(), block.len() as c_ulong);
            (written >= 0 || (self.recover)(self.pcm, written as c_int, 1) >= 0).then_some(())
        }
    }
}
