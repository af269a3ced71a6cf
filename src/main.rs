//! Temp.
use clap::Parser;
#[derive(Parser)]
struct A {
    #[command(subcommand)]
    c: ochimono::cli::TextCommand,
}
fn main() -> std::process::ExitCode {
    A::parse().c.run().unwrap_or_else(|e| ochimono::cli::report(&e))
}
