//! Accepting connections.

use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

/// A connection that sends no whole request for this long is closed. `axum::serve` would keep it for ever.
const REQUEST_PATIENCE: Duration = Duration::from_secs(20);

/// Runs for ever. Each request gets its peer's `SocketAddr` as an extension.
pub async fn serve(listener: TcpListener, routes: Router) {
    let routes = routes.with_state(());
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(cause) => {
                tracing::warn!("cannot accept a connection: {cause}");
                tokio::time::sleep(Duration::from_secs(1)).await;
                continue;
            }
        };
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(tower_layer::Layer::layer(&Extension(peer), routes.clone()));
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(REQUEST_PATIENCE);
            http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok();
        });
    }
}
