//! How the page was opened.

use super::languages::Language;

#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The address's decoded parameters.
    pub parameters: Vec<(String, String)>,
    /// What follows the `#`.
    pub fragment: String,
    /// The parameters that a portal has written into the page.
    pub defaults: Vec<(String, String)>,
    /// The `link-base` parameter replaces it.
    pub link_target: LinkTarget,
    /// The server for online play, as the page itself names it. It ends in a slash.
    pub server: Option<String>,
    /// Why the player cannot be told of their turn, if they cannot.
    pub push_obstacle: Option<PushObstacle>,
    /// Whether the page may be coming back after a reload or a crash.
    pub may_be_returning: bool,
    /// The code and the own name of each language that the build has.
    pub languages: Vec<(String, String)>,
    pub language: Language,
    /// The code of the one that was asked for. It differs if that could not be loaded.
    pub wanted_language: String,
    pub reduced_motion: bool,
    pub has_fullscreen: bool,
}

/// `www/calling.js` has the same list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PushObstacle {
    Framed,
    Insecure,
    /// On an iPhone or an iPad.
    NotInstalled,
    Unsupported,
    Denied,
    /// This time, for a cause that may pass.
    Failed,
}

/// Where shared links point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum LinkTarget {
    /// Nobody else could open this page, so games are shared as text.
    #[default]
    Nowhere,
    Address(String),
    /// The portal makes each link when it is asked.
    Portal,
}

impl LinkTarget {
    /// The link with this fragment, unless there is none or the portal must be asked.
    pub fn with_fragment(&self, fragment: &str) -> Option<String> {
        let Self::Address(address) = self else { return None };
        // A host that passes on only parameters gets the fragment, with its `#` escaped, as the last one's value.
        let separator = if address.ends_with("%23") { "" } else { "#" };
        Some(format!("{address}{separator}{fragment}"))
    }

    /// The link with this `name=value`, where the address takes a parameter of ours.
    pub fn with_parameter(&self, parameter: &str) -> Option<String> {
        let Self::Address(address) = self else { return None };
        if address.ends_with("%23") {
            return None;
        }
        let separator = if address.contains('?') { '&' } else { '?' };
        Some(format!("{address}{separator}{parameter}"))
    }
}
