//! Clocks, as the players see and hear them.

use tamarack_play::board::sound::Sound;
use tamarack_play::context::Effect;
use tamarack_play::profile::settings::{Setting, Switch};
use tamarack_protocol::Clock;

use super::browser::*;
use super::world::World;

const MIA: usize = 0;
const TOM: usize = 1;
const TWO_MINUTES: Clock = Clock::Quick { minutes: 2, seconds: 3 };

async fn running(people: usize, clock: Clock) -> World {
    let mut world = World::table_for(people, |maker| maker.press(InTableRules::SetClock(Some(clock)))).await;
    world.play(people).await;
    world
}

fn times(game: &Game) -> Vec<String> {
    game.race().racers.iter().map(|racer| english(racer.clock.as_ref().map(|clock| &clock.time))).collect()
}

#[tokio::test]
async fn a_device_whose_clock_is_wrong_shows_the_right_time() {
    let mut world = running(2, TWO_MINUTES).await;
    world.pages[TOM].clock_error_ms = 5 * 60 * 60 * 1000;
    world.pass(20_500).await;
    assert_eq!(times(&world[MIA]), ["1:41", "2:00"]);
    assert_eq!(times(&world[TOM]), times(&world[MIA]));
    world.play(1).await;
    assert_eq!(times(&world[TOM]), ["1:44", "2:00"]);
}

#[tokio::test]
async fn nobody_is_charged_while_the_server_is_down() {
    let mut world = running(2, TWO_MINUTES).await;
    world.pass(10_500).await;
    world.kill_server().await;
    world.pass(180_000).await;
    world.start_server().await;
    world.pass(4000).await;
    world.play(1).await;
    assert_eq!(times(&world[TOM])[0], "1:54");
}

#[tokio::test]
async fn the_last_seconds_are_seen_and_heard_and_running_out_loses_a_duel() {
    let mut world = running(2, TWO_MINUTES).await;
    world[MIA].choose(Setting::Sound(Switch::On));
    world.pass(115_000).await;
    world[MIA].assert_status_has("Your time is running out!");
    assert!(world[TOM].race().racers[0].clock.as_ref().unwrap().is_running_out);
    world.pass(7000).await;
    assert_eq!(world[MIA].effects.iter().filter(|&effect| *effect == Effect::Sound(Sound::Tick)).count(), 10);
    world[MIA].assert_status_starts("Your time ran out. Tom wins.");

    let kept = world.pages[MIA].tab.another().open("").finished_games();
    assert!(kept[0].contains("lost in"), "{kept:?}");
    world[TOM].press(Tool::Share);
    let link = sheet!(world[TOM], Share).text;
    Tab::default().open(link.trim_start_matches(SITE)).assert_status_has("time ran out");
}

#[tokio::test]
async fn in_a_crowd_a_camper_takes_over_from_whoever_runs_out() {
    let mut world = running(3, TWO_MINUTES).await;
    world.pass(122_000).await;
    world[TOM].assert_status_has("Mia's time ran out, and Beaver took over.");
    assert_eq!(times(&world[TOM])[0], "");
}

#[tokio::test]
async fn the_game_is_not_said_to_wait_for_somebody_whose_clock_runs() {
    let mut world = running(2, TWO_MINUTES).await;
    world[MIA].set_visible(false);
    world.deliver().await;
    world[TOM].assert_status_starts("Mia is away.");
    assert!(!world[TOM].status().contains("will wait"));
}

#[tokio::test]
async fn days_a_move_show_as_days_or_hours() {
    assert_eq!(times(&running(2, Clock::Days(3)).await[MIA]), ["3 d", "3 d"]);
    assert_eq!(times(&running(2, Clock::Days(1)).await[MIA]), ["24 h", "24 h"]);
}
