//! The short code.

use tamarack_protocol::{Cause, Code};

use super::scene::Scene;
use crate::support::rules::{classic, for_players};
use crate::support::{HOUR, device, named};

fn join(scene: &mut Scene, person: &str, code: &Code) -> Result<(), Cause> {
    scene.change(|sitting, now| sitting.join_by_code(device(person), code, &named(person), now))
}

#[test]
fn it_is_read_however_it_is_typed() {
    for typed in ["BCD 346", "bcd-346", " b.c.d.3.4.6\n", "ＢＣＤ　３４６", "8cd346"] {
        assert_eq!(Code::read(typed).unwrap().as_str(), "BCD346");
    }
    for typed in ["", "BCD34", "BCD3467", "ACD346"] {
        assert_eq!(Code::read(typed), None);
    }
}

#[test]
fn it_works_only_while_a_seat_is_open_but_again_for_whoever_took_the_last() {
    let mut scene = Scene::invitation(classic());
    let code = scene.table().code.clone().unwrap();
    join(&mut scene, "Ben", &code).unwrap();
    assert_eq!(scene.table().code, None);
    assert_eq!(join(&mut scene, "Cat", &code), Err(Cause::NoSuchCode));
    assert_eq!(join(&mut scene, "Ben", &code), Ok(()));
}

#[test]
fn it_lasts_an_hour_and_the_next_is_drawn_once_somebody_is_there() {
    let mut scene = Scene::invitation(for_players(6));
    let code = scene.table().code.clone().unwrap();
    scene.away = vec!["Ann", "Ben"];
    scene.wait(HOUR - 1);
    join(&mut scene, "Ben", &code).unwrap();
    assert_eq!(scene.sitting.due_at(), scene.now.play + 1);
    scene.wait(1);
    assert_eq!((join(&mut scene, "Cat", &code), scene.sitting.code()), (Err(Cause::NoSuchCode), None));
    scene.comes_back("Ann");
    let next = scene.table().code.clone().unwrap();
    join(&mut scene, "Cat", &next).unwrap();
}

#[test]
fn it_expires_while_the_server_is_down_too() {
    let mut scene = Scene::invitation(classic());
    let code = scene.table().code.clone().unwrap();
    scene.now.wall += HOUR;
    assert_eq!(join(&mut scene, "Ben", &code), Err(Cause::NoSuchCode));
}
