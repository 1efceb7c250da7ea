//! Which process chooses a camper's move.

use tamarack_server::identity::{Process, Processes};

use super::scene::Scene;
use crate::support::SECOND;
use crate::support::rules::classic;

/// Returns whether the process has the lease afterwards.
fn tries(scene: &mut Scene, process: Process, running: &[Process]) -> bool {
    let processes = Processes { running: running.to_vec(), newest: 2 };
    scene.sitting.lease_campers_turn(process, &processes, scene.now);
    scene.sitting.is_leased_to(process)
}

fn leased_to_the_first() -> Scene {
    let mut scene = Scene::started(classic(), 1);
    scene.play(1);
    assert!(tries(&mut scene, 1, &[1, 2]));
    scene
}

#[test]
fn a_busy_process_renews_its_lease_and_the_table_is_not_due_meanwhile() {
    let mut scene = leased_to_the_first();
    for _ in 0..3 {
        assert_eq!(scene.sitting.due_at(), scene.now.play + 5 * SECOND);
        scene.wait(5 * SECOND);
        assert!(!tries(&mut scene, 2, &[1, 2]) && tries(&mut scene, 1, &[1, 2]));
    }
}

#[test]
fn another_takes_over_from_one_that_has_ended_or_does_not_renew() {
    assert!(tries(&mut leased_to_the_first(), 2, &[2]));
    let mut scene = leased_to_the_first();
    scene.wait(7 * SECOND);
    assert!(tries(&mut scene, 2, &[1, 2]) && !tries(&mut scene, 1, &[1, 2]));
    assert_eq!(scene.sitting.due_at(), scene.now.play + 5 * SECOND);
}
