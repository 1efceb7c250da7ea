//! Writes a scene as a row of numbers, and reads it back. Serde's derived readers would not fit the download.

use super::{Fit, Scene};
use crate::colour::Colour;
use crate::geometry::Point;
use crate::hand::Mark;
use crate::layout::{Layout, Room, Shape};
use crate::picture::{Home, Marble, Picture, Trail};

type Reader<'a> = std::slice::Iter<'a, f64>;

pub(super) trait InNumbers {
    fn write(&self, numbers: &mut Vec<f64>);
    fn read(numbers: &mut Reader) -> Self;
}

impl InNumbers for f64 {
    fn write(&self, numbers: &mut Vec<f64>) {
        numbers.push(*self);
    }

    fn read(numbers: &mut Reader) -> Self {
        numbers.next().copied().unwrap_or_default()
    }
}

impl<T: InNumbers> InNumbers for Vec<T> {
    fn write(&self, numbers: &mut Vec<f64>) {
        self.len().write(numbers);
        self.iter().for_each(|item| item.write(numbers));
    }

    fn read(numbers: &mut Reader) -> Self {
        let mut items = Self::new();
        for _ in 0..usize::read(numbers) {
            items.push(T::read(numbers));
        }
        items
    }
}

impl<T: InNumbers> InNumbers for Option<T> {
    fn write(&self, numbers: &mut Vec<f64>) {
        self.is_some().write(numbers);
        self.iter().for_each(|value| value.write(numbers));
    }

    fn read(numbers: &mut Reader) -> Self {
        bool::read(numbers).then(|| T::read(numbers))
    }
}

/// Gives each type the form of one whole number, by a function to it and one from it.
macro_rules! as_whole {
    ($($name:ty: $to:expr, $from:expr;)+) => {
        $(impl InNumbers for $name {
            fn write(&self, numbers: &mut Vec<f64>) {
                ($to(*self) as f64).write(numbers);
            }

            fn read(numbers: &mut Reader) -> Self {
                $from(f64::read(numbers) as usize)
            }
        })+
    };
}

as_whole! {
    usize: |whole| whole, |whole| whole;
    bool: usize::from, |whole| whole != 0;
    Colour: |colour| colour as usize, |place| Colour::ALL[place];
    Shape: |shape| shape as usize, |place| Shape::ALL[place];
    Room: |room| room as usize, |place| Room::ALL[place];
    Mark: mark_number, numbered_mark;
}

fn mark_number(mark: Mark) -> usize {
    match mark {
        Mark::Visited => 0,
        Mark::Step => 1,
        Mark::Hop => 2,
        Mark::Chain(hops) => 3 + hops,
    }
}

fn numbered_mark(number: usize) -> Mark {
    match number {
        0 => Mark::Visited,
        1 => Mark::Step,
        2 => Mark::Hop,
        _ => Mark::Chain(number - 3),
    }
}

impl InNumbers for (Point, Mark) {
    fn write(&self, numbers: &mut Vec<f64>) {
        self.0.write(numbers);
        self.1.write(numbers);
    }

    fn read(numbers: &mut Reader) -> Self {
        (Point::read(numbers), Mark::read(numbers))
    }
}

/// Gives each struct the form of its fields, one after another.
macro_rules! as_fields {
    ($($name:ty { $($field:ident),+ })+) => {
        $(impl InNumbers for $name {
            fn write(&self, numbers: &mut Vec<f64>) {
                $(self.$field.write(numbers);)+
            }

            fn read(numbers: &mut Reader) -> Self {
                Self { $($field: InNumbers::read(numbers)),+ }
            }
        })+
    };
}

as_fields! {
    Point { x, y }
    Layout { screen, shape, room, spacing, lakeside, has_title, has_large_text }
    Fit { layout, spacing, pixel_ratio }
    Home { bearing, colour, outlined }
    Marble { at, height, colour }
    Trail { colour, points }
    Picture { marbles, raised, held, ringed, flagged, marks, trails, route, labelled_home }
    Scene { fit, homes, picture }
}
