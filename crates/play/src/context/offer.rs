//! Whether something can be done just now. Its button shows that, and what is not offered is refused.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub is_shown: bool,
    pub is_enabled: bool,
    /// Only for a button that stays pressed.
    pub is_pressed: Option<bool>,
}

impl Offer {
    pub const OPEN: Self = Self::shown_if(true);
    pub const HIDDEN: Self = Self::shown_if(false);

    pub const fn shown_if(is_shown: bool) -> Self {
        Self { is_shown, is_enabled: true, is_pressed: None }
    }

    #[must_use]
    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    #[must_use]
    pub fn pressed_if(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn is_open(self) -> bool {
        self.is_shown && self.is_enabled
    }
}

/// The buttons that a view shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Offers<A>(Vec<(A, Offer)>);

impl<A: PartialEq> Offers<A> {
    pub fn of(actions: impl IntoIterator<Item = A>, offer_for: impl Fn(&A) -> Offer) -> Self {
        let mut shown = Vec::new();
        for action in actions {
            let offer = offer_for(&action);
            if offer.is_shown {
                shown.push((action, offer));
            }
        }
        Self(shown)
    }

    pub fn get(&self, action: &A) -> Offer {
        self.0.iter().find(|(shown, _)| shown == action).map_or(Offer::HIDDEN, |&(_, offer)| offer)
    }

    pub fn actions(&self) -> impl Iterator<Item = &A> {
        self.0.iter().map(|(action, _)| action)
    }
}

impl<A> Default for Offers<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
