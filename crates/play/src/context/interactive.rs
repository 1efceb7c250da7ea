//! What every screen and every sheet is: a state with its own actions, offers, update and view.

use super::borrowed::Context;
use super::keys::Key;
use super::offer::{Offer, Offers};
use super::route::Route;

pub trait Interactive {
    type Action: PartialEq;
    type View;

    /// An action reaches `update` only while this is open.
    fn offer(&self, action: &Self::Action, context: &Context) -> Offer;

    /// Returns where to go next, if anywhere.
    fn update(&mut self, action: Self::Action, context: &mut Context) -> Option<Route>;

    fn view(&self, context: &Context) -> Self::View;

    /// The offers for a view's buttons.
    fn offers(&self, actions: impl IntoIterator<Item = Self::Action>, context: &Context) -> Offers<Self::Action> {
        Offers::of(actions, |action| self.offer(action, context))
    }

    fn action_for_key(&self, _key: &Key) -> Option<Self::Action> {
        None
    }

    /// Whether two quick presses mean two steps, and not one double tap.
    fn repeats(_action: &Self::Action) -> bool {
        false
    }
}

/// Joins a list of [`Interactive`] types that also have the trait `$shared`. It makes three enums with a variant for
/// each: one for the states, one for their actions and one for their views. An action that is meant for another
/// variant than the open one is not offered.
macro_rules! one_of {
    ($any:ident, $action:ident, $view:ident, dyn $shared:ident: $($name:ident => $module:ident,)+) => {
        pub enum $any {
            $($name(Box<$module::$name>),)+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum $action {
            $($name($module::Action),)+
        }

        #[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $view {
            $($name(Box<$module::View>),)+
        }

        $(impl From<$module::$name> for $any {
            fn from(state: $module::$name) -> Self {
                Self::$name(state.into())
            }
        }

        impl From<$module::Action> for $action {
            fn from(action: $module::Action) -> Self {
                Self::$name(action)
            }
        })+

        impl std::ops::Deref for $any {
            type Target = dyn $shared;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(state) => &**state,)+
                }
            }
        }

        impl std::ops::DerefMut for $any {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$name(state) => &mut **state,)+
                }
            }
        }

        #[allow(unreachable_code, unreachable_patterns, reason = "some have no actions")]
        impl $crate::context::Interactive for $any {
            type Action = $action;
            type View = $view;

            fn offer(&self, action: &$action, context: &$crate::context::Context) -> $crate::context::Offer {
                match (self, action) {
                    $((Self::$name(state), $action::$name(action)) => state.offer(action, context),)+
                    _ => $crate::context::Offer::HIDDEN,
                }
            }

            fn update(&mut self, action: $action, context: &mut $crate::context::Context) -> Option<$crate::context::Route> {
                match (self, action) {
                    $((Self::$name(state), $action::$name(action)) => state.update(action, context),)+
                    _ => None,
                }
            }

            fn view(&self, context: &$crate::context::Context) -> $view {
                match self {
                    $(Self::$name(state) => $view::$name(state.view(context).into()),)+
                }
            }

            fn action_for_key(&self, key: &$crate::context::keys::Key) -> Option<$action> {
                match self {
                    $(Self::$name(state) => state.action_for_key(key).map($action::$name),)+
                }
            }

            fn repeats(action: &$action) -> bool {
                match action {
                    $($action::$name(action) => <$module::$name>::repeats(action),)+
                }
            }
        }
    };
}

pub(crate) use one_of;
