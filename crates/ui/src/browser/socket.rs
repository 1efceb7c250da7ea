//! The WebSocket to the server. The app says when to open and close it, and what to send.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use tamarack_play::online::{SocketNews, SocketOrder};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use super::dom::on;
use super::report::{Report, Sender};

pub struct Socket {
    sender: Sender,
    /// Its listeners go with it, so nothing more is heard of one that has been replaced.
    open: Option<(WebSocket, [EventListener; 3])>,
}

impl Socket {
    pub fn new(sender: Sender) -> Self {
        for change in ["online", "offline"] {
            on(&window(), change, move |_: &Event| sender.send(Report::NetworkChanged));
        }
        Self { sender, open: None }
    }

    pub fn obey(&mut self, order: &SocketOrder) {
        match order {
            SocketOrder::Open(address) => self.open(address),
            SocketOrder::Close => self.close(),
            SocketOrder::Send(message) => {
                // What does not go out gets no answer, and is sent again.
                if let Some((socket, _)) = &self.open {
                    socket.send_with_str(message).ok();
                }
            }
        }
    }

    fn open(&mut self, address: &str) {
        self.close();
        let sender = self.sender;
        let report = move |news| sender.send(Report::Socket(news));
        // A page on HTTPS may not even try a plain socket.
        let Ok(socket) = WebSocket::new(address) else {
            Timeout::new(0, move || report(SocketNews::Closed)).forget();
            return;
        };
        let listeners = [
            EventListener::new(&socket, "open", move |_| report(SocketNews::Opened)),
            EventListener::new(&socket, "close", move |_| report(SocketNews::Closed)),
            EventListener::new(&socket, "message", move |event| {
                if let Some(message) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                    report(SocketNews::Message(message));
                }
            }),
        ];
        self.open = Some((socket, listeners));
    }

    fn close(&mut self) {
        if let Some((socket, _)) = self.open.take() {
            socket.close().ok();
        }
    }
}
