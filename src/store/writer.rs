//! The thread that writes, so that a slow disk never stalls a frame.

use anyhow::{Error, Result};
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};

type Job = Box<dyn FnOnce() -> Result<()> + Send>;

/// Hands jobs to the writer. They run in order.
#[derive(Clone)]
pub struct Queue(Sender<Job>);

impl Queue {
    pub fn push(&self, job: impl FnOnce() -> Result<()> + Send + 'static) {
        _ = self.0.send(Box::new(job));
    }
}

pub struct Writer {
    queue: Queue,
    failures: Receiver<Error>,
}

impl Writer {
    pub fn start() -> Writer {
        let (jobs, to_do) = mpsc::channel::<Job>();
        let (failed, failures) = mpsc::channel();
        std::thread::spawn(move || {
            for error in to_do.iter().filter_map(|job| job().err()) {
                _ = failed.send(error);
            }
        });
        Writer {
            queue: Queue(jobs),
            failures,
        }
    }

    pub fn queue(&self) -> Queue {
        self.queue.clone()
    }

    pub fn flush(&self) {
        let (done, finished) = mpsc::channel();
        self.queue.push(move || Ok(done.send(())?));
        _ = finished.recv();
    }

    pub fn take_failure(&self) -> Option<Error> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Replaces a file in one step, so that a crash leaves either the old one or the new.
pub fn replace(path: &Path, contents: &str) -> io::Result<()> {
    // A file that is a link stays one: it is the target that is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(contents.as_bytes())?;
    file.as_file().sync_data()?;
    Ok(file.persist(path).map(drop)?)
}
