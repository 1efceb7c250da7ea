//! What each path answers.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tamarack_protocol::Cause;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::policy::Policy;
use super::site::Site;
use super::socket;
use crate::camp::{Camp, Visitor};

pub struct Web {
    pub camp: Arc<Camp>,
    pub site: Site,
    pub policy: Policy,
    /// It closes every socket.
    pub stopping: CancellationToken,
    pub sockets: TaskTracker,
}

impl Web {
    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/play", get(play)).route("/healthz", get(health)).fallback(get(file)).with_state(self)
    }
}

pub fn metrics_routes(camp: Arc<Camp>) -> Router {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Router::new().route("/metrics", get(async move || ([(header::CONTENT_TYPE, OPEN_METRICS)], camp.metrics.text())))
}

async fn play(
    State(web): State<Arc<Web>>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !web.policy.allows_origin(&headers) {
        return (StatusCode::FORBIDDEN, "This page's origin is not allowed. See --allow-origin.\n").into_response();
    }
    let origin = headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok()).map(str::to_owned);
    let dismissal = web.camp.dismissal();
    let arrival = if web.camp.is_cut_off() {
        Err(Cause::Storage)
    } else {
        Visitor::arrive(web.camp.clone(), web.policy.caller(peer.ip(), &headers), origin)
    };
    socket::limit(upgrade).on_upgrade(async move |socket| {
        web.sockets.spawn(socket::converse(socket, arrival, web.stopping.clone(), dismissal));
    })
}

async fn health(State(web): State<Arc<Web>>) -> (StatusCode, &'static str) {
    if web.stopping.is_cancelled() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
    } else if web.camp.is_healthy() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not take writes\n")
    }
}

async fn file(State(web): State<Arc<Web>>, address: Uri, headers: HeaderMap) -> Response {
    web.site.answer(address.path(), &headers)
}
