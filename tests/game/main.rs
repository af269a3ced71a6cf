//! Tests of the whole library and of the text commands. None needs a display.

mod bots;
mod coach;
mod commands;
mod files;
mod golden;
mod handling;
mod imports;
mod layout;
#[cfg(unix)]
mod outside_bots;
mod practice;
mod properties;
mod replays;
mod rules;
mod screens;
mod settings;
mod support;
mod viewer;
