//! The job that writes, so that a slow disk never stalls a frame.

use super::settings_file::FileFault;
use super::training_file::TrainingFault;
use crate::job::Job;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

/// Something that went wrong with the files, which the player should hear of.
#[derive(Debug)]
pub enum Trouble {
    /// The settings could not be saved.
    Settings(FileFault),
    /// A game could not be.
    Games(io::Error),
    /// The file of the running game was deleted, and has been written again.
    Deleted,
    /// What has been learned could not be read or saved.
    Training(TrainingFault),
}

type Task = Box<dyn FnOnce() -> Result<(), Trouble> + Send>;

/// Hands tasks to the writer. They run in order.
#[derive(Clone)]
pub struct Queue {
    tasks: Sender<Task>,
}

impl Queue {
    pub fn push(&self, task: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
        // This fails only once the program is closing.
        _ = self.tasks.send(Box::new(task));
    }

    /// Marks the present place in the queue.
    pub fn barrier(&self) -> Barrier {
        let (sender, reached) = mpsc::channel();
        self.push(move || {
            drop(sender);
            Ok(())
        });
        Barrier { reached }
    }
}

/// A place in the queue. Work that reads files waits for one, and so sees all that came before.
pub struct Barrier {
    reached: Receiver<()>,
}

impl Barrier {
    pub fn wait(&self) {
        // Nothing is ever sent: the wait ends when the writer drops the sender.
        _ = self.reached.recv();
    }
}

pub struct Writer {
    pub queue: Queue,
    job: Job<Result<(), Trouble>>,
}

impl Writer {
    pub fn start() -> Writer {
        let (tasks, to_do) = mpsc::channel::<Task>();
        let job = Job::in_steps(move |_| {
            let task = to_do.recv().ok()?;
            Some(task())
        });
        Writer {
            queue: Queue { tasks },
            job,
        }
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        std::iter::from_fn(|| self.job.poll()).find_map(Result::err)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue.barrier().wait();
    }
}
