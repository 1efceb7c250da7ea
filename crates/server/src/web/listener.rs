//! Accepting connections.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::limits::HttpLimits;

/// A connection that sends no whole request for this long is closed. `axum::serve` would keep it for ever.
const REQUEST_PATIENCE: Duration = Duration::from_secs(20);

/// Runs for ever. Each request gets its peer's `SocketAddr` as an extension.
pub async fn serve(listener: TcpListener, routes: Router, limits: HttpLimits) {
    let routes = routes.with_state(());
    let permits = Arc::new(Semaphore::new(limits.connections));
    loop {
        let permit = permits.clone().acquire_owned().await.expect("the semaphore stays open");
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
            // An upgrade ends this, and the socket has limits of its own.
            let mut serving = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            if timeout(limits.lifetime, serving.as_mut()).await.is_err() {
                serving.as_mut().graceful_shutdown();
                timeout(limits.lifetime, serving).await.ok();
            }
            drop(permit);
        });
    }
}
