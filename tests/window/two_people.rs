//! Two people at one keyboard.

use crate::desktop::Desktop;
use crate::support::*;
use ochimono::engine::Seat;
use ochimono::replay::Timeline;
use std::thread::sleep;
use std::time::Duration;

/// The countdown, and time to slide to a wall after it.
const TO_THE_WALL: Duration = Duration::from_secs(3);

#[test]
#[ignore = "needs an X server"]
fn a_match_is_played_with_both_halves_held_at_once() {
    let desktop = Desktop::start();
    let _game = launch(&desktop, "play versus --people 2 --queue O");
    let window = desktop.window();
    run(&desktop, "xdotool keydown a keydown Right");
    sleep(TO_THE_WALL);
    run(
        &desktop,
        "xdotool keydown w keydown Up keyup w keyup Up keyup a keyup Right",
    );
    let round = recorded(&desktop, |round| round.locks(Seat::Second).len() == 1);
    let stacks = Seat::BOTH.map(|seat| round.arena().game(seat).board().picture());
    assert_eq!(stacks, [["OO........"; 2], ["........OO"; 2]]);

    for wins in 1..=3 {
        desktop.keys(&"Up ".repeat(20));
        let is_won = |round: &Timeline| round.score().unwrap().wins.first == wins;
        assert!(!recorded(&desktop, is_won).is_ranked());
        wait_until("the results", || shows_a_dialog(&desktop, window));
        // Taps that came late may have moved the selection.
        desktop.keys("Home Return");
        sleep(TO_THE_WALL);
    }
    desktop.keys("w");
    recorded(&desktop, |rematch| {
        rematch.header().score == Some(Default::default()) && locks(rematch) == 1
    });
}
