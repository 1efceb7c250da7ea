//! Carries one visitor's messages over a WebSocket, and notices when the other side has gone.

use std::pin::pin;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use tamarack_protocol::{Cause, MOST_BYTES, News, Table};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use crate::camp::{Inbox, Visitor};

/// After this much silence the server pings, which also keeps a proxy from closing the socket.
const QUIET: Duration = Duration::from_secs(10);
/// After twice this much, or this long without a hello, the visitor is dropped. So is a reader that stalls this long.
const PATIENCE: Duration = QUIET;
/// Up to this size, a message that is too large gets its refusal. Beyond it, the socket is closed as well.
const MOST_READ: usize = 4 * MOST_BYTES;

/// The library's own buffers would take 128 KB for each socket.
pub fn limit(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.read_buffer_size(512).write_buffer_size(4096).max_frame_size(MOST_READ).max_message_size(MOST_READ)
}

pub async fn converse(
    mut socket: WebSocket,
    arrival: Result<(Visitor, Inbox), Cause>,
    stopping: CancellationToken,
    dismissal: CancellationToken,
) {
    let (mut visitor, mut inbox) = match arrival {
        Ok(arrived) => arrived,
        Err(cause) => return Box::pin(close(socket, Some(cause), close_code::AGAIN)).await,
    };
    let mut dismissed = pin!(dismissal.cancelled_owned());
    let arrived_at = Instant::now();
    let mut heard_at = arrived_at;
    let mut check = pin!(sleep_until(arrived_at + QUIET));
    // A token of its own spares every socket a lock on the shared one.
    let mut stopped = pin!(stopping.child_token().cancelled_owned());
    let (cause, code) = loop {
        tokio::select! {
            biased;
            Some(first) = inbox.messages.recv() => {
                if !Box::pin(send_waiting(&mut socket, first, &mut inbox)).await || inbox.has_overflowed() {
                    return;
                }
            }
            () = &mut stopped => {
                visitor.leave_quietly();
                break (None, close_code::RESTART);
            }
            () = &mut dismissed => break (None, close_code::RESTART),
            () = &mut check => {
                let silence = heard_at.elapsed();
                if !visitor.has_said_hello() {
                    break (Some(Cause::NoHello), close_code::POLICY);
                }
                if silence >= QUIET + PATIENCE || (silence >= QUIET && !Box::pin(ping(&mut socket)).await) {
                    return;
                }
                check.as_mut().reset(heard_at + if silence >= QUIET { QUIET + PATIENCE } else { QUIET });
            }
            message = socket.recv() => {
                match message {
                    // Boxed, so that an idle connection does not carry the room that a request needs.
                    Some(Ok(Message::Text(text))) => Box::pin(visitor.receive(&text)).await,
                    Some(Ok(Message::Binary(_))) => break (Some(Cause::Malformed), close_code::UNSUPPORTED),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => drop(visitor.count_message()),
                    Some(Err(fault)) => match fault.into_inner().downcast_ref() {
                        Some(tungstenite::Error::Capacity(_)) => break (Some(Cause::TooLarge), close_code::SIZE),
                        _ => break (Some(Cause::Malformed), close_code::PROTOCOL),
                    },
                    // The library has its answer ready, and `close` sends that.
                    Some(Ok(Message::Close(_))) => {
                        visitor.count_message().ok();
                        break (None, close_code::NORMAL);
                    }
                    None => return,
                }
                heard_at = Instant::now();
                if visitor.is_flooding() {
                    break (Some(Cause::TooFast), close_code::POLICY);
                }
            }
        }
    };
    Box::pin(close(socket, cause, code)).await;
}

/// Returns whether the reader took them in time.
async fn send_waiting(socket: &mut WebSocket, first: String, inbox: &mut Inbox) -> bool {
    let sending = async {
        socket.feed(first.into()).await?;
        while let Ok(next) = inbox.messages.try_recv() {
            socket.feed(next.into()).await?;
        }
        socket.flush().await
    };
    matches!(timeout(PATIENCE, sending).await, Ok(Ok(())))
}

async fn ping(socket: &mut WebSocket) -> bool {
    matches!(timeout(PATIENCE, socket.send(Message::Ping(Default::default()))).await, Ok(Ok(())))
}

async fn close(mut socket: WebSocket, cause: Option<Cause>, code: u16) {
    let closing = async {
        if let Some(cause) = cause {
            let refusal: News<Table> = News::Refused { id: None, cause, message: cause.to_string() };
            socket.feed(serde_json::to_string(&refusal).expect("news is plain data").into()).await?;
        }
        // It is refused if the other side has closed first.
        socket.feed(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await.ok();
        socket.flush().await
    };
    timeout(Duration::from_secs(1), closing).await.ok();
}
