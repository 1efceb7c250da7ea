//! What gives way when space is short.

use tamarack_play::board::geometry::point;
use tamarack_play::context::layout::{Layout, Room, Shape};

#[test]
fn the_title_goes_first_and_the_toolbar_last() {
    for (width, height, shape, room, has_title) in [
        (390, 844, Shape::Portrait, Room::Full, true),
        (768, 1024, Shape::Portrait, Room::Full, true),
        (390, 664, Shape::Portrait, Room::Compact, false),
        (320, 568, Shape::Portrait, Room::Compact, false),
        (360, 560, Shape::Portrait, Room::Folded, false),
        (1280, 800, Shape::Landscape, Room::Full, true),
        (640, 360, Shape::Landscape, Room::Compact, false),
        (568, 320, Shape::Landscape, Room::Folded, false),
    ] {
        let layout = Layout::new(point(width.into(), height.into()), 16.0);
        assert_eq!((layout.shape, layout.room, layout.has_title), (shape, room, has_title), "{width}x{height}");
    }
}

#[test]
fn holes_are_24_px_apart_on_every_supported_screen() {
    for (width, height) in
        (320..1400).step_by(8).flat_map(|width| (360..1100).step_by(8).map(move |height| (width, height)))
    {
        if width >= 640 || height >= 568 {
            assert!(Layout::new(point(width.into(), height.into()), 16.0).spacing >= 24.0, "{width}x{height}");
        }
    }
}
