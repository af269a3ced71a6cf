//! Opening and closing screens.

use super::App;
use crate::app::folders::{Folders, Sought};
use crate::app::game::Play;
use crate::app::go::Go;
use crate::app::lobby::Lobby;
use crate::app::menu::{Item, Menu};
use crate::app::opening::Opening;
use crate::app::output::Effect;
use crate::app::records::Records;
use crate::app::screen::Screen;
use crate::app::settings::SettingsScreen;
use crate::app::train::{Train, Workout};
use crate::app::viewer::Viewer;
use crate::play::begin;
use crate::replay::Header;
use crate::training::Course;

impl App {
    pub(super) fn go(&mut self, go: Go) {
        self.out.notices.drop_answers();
        match go {
            Go::Back => self.go_back(),
            Go::Answer(input) => {
                self.screens.pop();
                self.pass_to_screen(&input);
            }
            Go::FindReplay => self.show_folders(Sought::Replay),
            Go::FindFolder => self.show_folders(Sought::Folder),
            Go::Play(start) => {
                self.preferences.settings.game.mode = start.mode;
                self.start_game(start.header(self.settings()));
            }
            Go::Lobby => {
                self.pads.leave_the_seats();
                self.push(Screen::Lobby(Lobby::default()));
            }
            Go::TakeOver(header) => self.start_game(*header),
            Go::Continue(file) => self.opening = Some(Opening::to_continue(file, &self.store)),
            Go::Open(origin) => self.opening = Some(Opening::to_watch(origin, &self.store)),
            Go::Watch(timeline) => self.push(Screen::Viewer(Viewer::watching(*timeline).into())),
            Go::Review(timeline) => self.push(Screen::Viewer(Viewer::reviewing(*timeline).into())),
            Go::Train => {
                self.store.rescan();
                self.push(Screen::Train(Train::new(self.learned()).into()));
            }
            Go::Today => self.go(Go::Work(Course::today(self.learned(), self.date()))),
            Go::Work(course) => {
                self.push(Screen::Workout(Workout::new(course, self.learned()).into()))
            }
            Go::Records => {
                self.store.rescan();
                self.push(Screen::Records(
                    Records::new(self.library(), self.is_upright).into(),
                ));
            }
            Go::Settings => {
                self.preferences.tell_problems(&mut self.out);
                self.push(Screen::Settings(
                    SettingsScreen::new(self.settings()).into(),
                ));
            }
            Go::Quit => self.out.emit(Effect::Quit),
        }
    }

    fn go_back(&mut self) {
        self.close_down_to((self.screens.len() - 1).max(1));
        if matches!(self.screen(), Screen::Menu(_) | Screen::Records(_)) {
            self.store.rescan();
        }
        let catalogue = self.store.library().catalogue();
        if let [Screen::Menu(menu)] = &mut self.screens[..] {
            match menu.item() {
                Item::Continue | Item::Mode(_) => {
                    *menu = Menu::new(&self.preferences.settings, catalogue)
                }
                _ => menu.follow(catalogue),
            }
        }
    }

    fn show_folders(&mut self, sought: Sought) {
        let folders = Folders::new(sought, self.store.places());
        self.push(Screen::Folders(folders.into()));
    }

    fn start_game(&mut self, header: Header) {
        let timeline = begin(header, self.settings());
        self.enter_game(Play::start(timeline, self.settings(), &self.keyboard));
    }

    /// A game ends every screen but the menu.
    pub(super) fn enter_game(&mut self, play: Play) {
        self.close_down_to(1);
        self.push(Screen::Play(play.into()));
        self.advance(0);
    }

    pub(super) fn push(&mut self, screen: Screen) {
        if let Some(Screen::Records(records)) = self.screens.last_mut() {
            records.rest();
        }
        self.screens.push(screen);
    }

    pub(super) fn close_down_to(&mut self, count: usize) {
        for screen in self.screens.drain(count..) {
            if let Screen::Play(mut play) = screen {
                play.close(&mut self.store);
            }
        }
    }
}
