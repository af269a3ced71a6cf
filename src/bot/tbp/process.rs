//! A child process that is spoken to in lines, cannot block its parent, and does not outlive it.

use crate::bot::Forfeit;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

/// A longer line is a flood.
const LONGEST_LINE: usize = 1 << 20;

/// Splits a command line into words, honouring quotes. Nothing is expanded, and no shell sees it.
/// Returns `None` if it is empty or a quote is left open.
pub fn split_command(line: &str) -> Option<Vec<String>> {
    // On Windows a backslash is part of a path, not an escape.
    let line = if cfg!(windows) {
        line.replace('\\', r"\\")
    } else {
        line.to_owned()
    };
    shlex::split(&line).filter(|words| !words.is_empty())
}

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
}

impl Process {
    /// The calling thread must live as long as the process: on Linux the child ends with it.
    pub fn spawn(words: &[String]) -> io::Result<Process> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = leash::spawn(&mut command)?;
        let (mut stdin, stdout) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both piped");

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (lines, output) = mpsc::sync_channel(4);
        thread::spawn(move || forward_lines(stdout, &lines));
        Ok(Process {
            child,
            input,
            output,
        })
    }

    /// A closed input is no error here: it shows as an exit or a silence when an answer is due.
    pub fn write_line(&self, line: String) {
        _ = self.input.send(line + "\n");
    }

    pub fn read_line(&self, wait: Duration) -> Result<Option<Vec<u8>>, Forfeit> {
        match self.output.recv_timeout(wait) {
            Ok(line) if line.len() >= LONGEST_LINE => Err(Forfeit::Flooded),
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Forfeit::Exited),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        leash::kill(&mut self.child);
        _ = self.child.wait();
    }
}

fn forward_lines(stdout: ChildStdout, lines: &SyncSender<Vec<u8>>) -> Option<()> {
    let mut reader = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let read = reader
            .by_ref()
            .take(LONGEST_LINE as u64)
            .read_until(b'\n', &mut line);
        read.ok().filter(|&bytes| bytes > 0)?;
        lines.send(line).ok()?;
    }
}

#[cfg(unix)]
mod leash {
    use super::{Child, Command, io};
    use std::os::unix::process::CommandExt;
    use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

    /// The process groups of the running bots, or 0. A match has two.
    static GROUPS: [AtomicI32; 4] = [const { AtomicI32::new(0) }; 4];

    /// The child leads a process group, so that whatever it starts can be ended with it.
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        // SAFETY: the hook and the handler make only plain system calls and read atomics, which is
        // safe between fork and exec, and in a signal handler.
        unsafe {
            #[cfg(target_os = "linux")]
            command.pre_exec(
                || match libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) {
                    0 => Ok(()),
                    _ => Err(io::Error::last_os_error()),
                },
            );
            for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
                let handler = end_with_the_bots as extern "C" fn(libc::c_int);
                if libc::signal(signal, handler as libc::sighandler_t) == libc::SIG_IGN {
                    libc::signal(signal, libc::SIG_IGN);
                }
            }
        }
        let child = command.process_group(0).spawn()?;
        replace_group(0, child.id() as i32);
        Ok(child)
    }

    pub fn kill(child: &mut Child) {
        replace_group(child.id() as i32, 0);
        // SAFETY: the child has not been waited for, so its id still names its own group.
        unsafe { libc::killpg(child.id() as i32, libc::SIGKILL) };
        _ = child.kill();
    }

    fn replace_group(old: i32, new: i32) {
        GROUPS
            .iter()
            .find(|slot| slot.compare_exchange(old, new, SeqCst, SeqCst).is_ok());
    }

    /// Ctrl-C reaches only the terminal's own group, so it is passed on before the game ends.
    extern "C" fn end_with_the_bots(signal: libc::c_int) {
        // SAFETY: each group is that of a child that has not been waited for.
        unsafe {
            for group in GROUPS
                .iter()
                .map(|slot| slot.load(SeqCst))
                .filter(|&group| group > 0)
            {
                libc::killpg(group, libc::SIGKILL);
            }
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
}

#[cfg(windows)]
mod leash {
    use super::{Child, Command, io};
    use std::os::windows::{io::AsRawHandle, process::CommandExt};
    use std::sync::LazyLock;
    use windows_sys::Win32::System::{JobObjects::*, Threading::CREATE_NO_WINDOW};

    /// A job whose handle is never closed: when the game ends, Windows closes it and ends the job.
    static JOB: LazyLock<usize> = LazyLock::new(|| {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (class, size) = (
            JobObjectExtendedLimitInformation,
            size_of_val(&limits) as u32,
        );
        // SAFETY: null asks for defaults, and `limits` is the structure of that class and size.
        unsafe {
            let job = CreateJobObjectW(std::ptr::null(), std::ptr::null());
            SetInformationJobObject(job, class, (&raw const limits).cast(), size);
            job as usize
        }
    });

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open.
        unsafe { AssignProcessToJobObject(*JOB as _, child.as_raw_handle()) };
        Ok(child)
    }

    pub fn kill(child: &mut Child) {
        _ = child.kill();
    }
}
