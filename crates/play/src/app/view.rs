//! The whole view: that of the screen and the sheet in front, and what they share.

use strum::VariantArray;

use super::notices::{self, NoticeAction};
use super::tools;
use super::update::App;
use crate::advice::question::Question;
use crate::board::zoom::Lens;
use crate::context::layout::Layout;
use crate::context::{Interactive, Offers, Tool};
use crate::say;
use crate::screens::ScreenView;
use crate::sheets::SheetView;
use crate::views::faults;
use crate::views::moves::ListedMove;
use crate::views::picture::{Home, Picture};
use crate::views::scene::{Scene, Stage};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// For the markup.
    pub page: Page,
    /// For the canvases.
    pub homes: Vec<Home>,
    pub picture: Picture,
    /// Whether ticks are wanted.
    pub is_animating: bool,
    pub wants_sound: bool,
    /// What a camper should be working on.
    pub question: Option<Question>,
    /// For the address.
    pub fragment: Option<String>,
    /// How many times Back would close something.
    pub depth: u32,
    /// When a tick is wanted though nothing moves, in milliseconds since 1970.
    pub wake_at: Option<u64>,
    /// What the title of a hidden tab should say, while a game online waits for the player.
    pub call: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub layout: Layout,
    pub lens: Lens,
    /// Whether fingers are pinching or panning, so that the board must keep up, and sharper pictures can wait.
    pub is_steering: bool,
    pub screen: ScreenView,
    pub scene: Scene,
    pub sheet: Option<SheetView>,
    pub tools: Offers<Tool>,
    pub notices: Vec<Message>,
    pub notice_offers: Offers<NoticeAction>,
    /// It is empty unless the panel beside the board or a sheet shows it.
    pub moves: Vec<ListedMove>,
    pub has_move_panel: bool,
    pub is_easy_to_see: bool,
    /// What was asked for and is still on its way, once that has taken more than a moment.
    pub loading: Option<Message>,
    /// Whether the framing page has stopped everything.
    pub is_frozen: bool,
}

impl App {
    pub fn view(&self) -> View {
        let context = self.context();
        let stack = self.stack();
        let display = &context.display;
        let screen = stack.screen();
        let Stage { mut scene, homes, picture, is_animating } = screen.stage(context);
        scene.names_holes |= display.shows_notation || display.is_typing;

        let tools = Offers::of(Tool::BUTTONS, |&tool| tools::offer(tool, screen, context));
        let has_move_panel = tools.get(&Tool::MoveList).is_shown && display.layout.has_moves && display.shows_moves;
        let lists_moves = has_move_panel || stack.sheet().is_some_and(|sheet| sheet.shows_tool(Tool::GoToTurn(0)));
        let page = Page {
            layout: display.layout,
            lens: display.zoom.lens,
            is_steering: display.zoom.is_steering(),
            screen: screen.view(context),
            scene,
            sheet: stack.sheet().map(|sheet| sheet.view(context)),
            tools,
            notices: context.notices.all().iter().map(|notice| faults::notice(notice, context)).collect(),
            notice_offers: Offers::of(NoticeAction::VARIANTS.iter().copied(), |&action| {
                notices::offer(action, context)
            }),
            moves: if lists_moves { screen.listed_moves() } else { Vec::new() },
            has_move_panel,
            is_easy_to_see: context.profile.settings().easy_to_see,
            loading: self.loading.sign(),
            is_frozen: context.host.is_paused,
        };
        View {
            page,
            homes,
            picture,
            is_animating: is_animating || self.loading.is_counting(),
            wants_sound: context.has_sound(),
            question: screen.question(),
            fragment: stack.fragment(),
            depth: stack.depth(),
            wake_at: context.online.wake_at().into_iter().chain(screen.wake_at(context)).min(),
            call: (!display.is_visible && context.online.waiting() > 0).then(|| say!("title-your-turn")),
        }
    }
}
