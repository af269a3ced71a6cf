//! Going to another player or round of the file on show.

use super::Viewer;
use crate::app::opening::tell_refusals;
use crate::app::output::Output;
use crate::app::viewer::harvest::Harvest;
use crate::engine::Seat;
use crate::replay::Name;
use crate::store::Search;

impl Viewer {
    /// With two players both are on show already. Of more, the next has to be opened.
    pub(super) fn next_player(&mut self) {
        if let Some(file) = self
            .file
            .as_ref()
            .filter(|file| file.players() > Seat::BOTH.len())
        {
            self.switching = Some(file.open_next_player());
            return;
        }
        let Some(seat) = self.playhead.arena.opponent_of(self.playhead.seat) else {
            return;
        };
        self.playhead.seat = seat;
        if let Some(file) = &mut self.file {
            file.choice.player = seat as usize;
        }
        let was_reviewed = self.review.take().is_some();
        if was_reviewed {
            self.start_review();
        }
    }

    pub(super) fn switch_to(&mut self, search: Search, out: &mut Output) {
        let Some(showing) = tell_refusals(search, out) else {
            return;
        };
        let was_reviewed = self.review.is_some();
        let speed = self.playhead.speed;
        let claimed = self.claimed_name();
        *self = Viewer::showing(showing);
        if claimed.is_some() && claimed == self.name_in(self.playhead.seat) {
            self.harvest = Harvest::claimed(self.playhead.seat);
        }
        self.playhead.speed = speed;
        if was_reviewed {
            self.start_review();
        }
    }

    /// A claim goes with its player's name from round to round.
    fn claimed_name(&self) -> Option<Name> {
        self.name_in(self.harvest.seat?)
    }

    fn name_in(&self, seat: Seat) -> Option<Name> {
        self.playhead.timeline.header().players[seat].name.clone()
    }
}
