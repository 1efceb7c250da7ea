//! Starting the server, saying where it is, and stopping it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use fast_qr::{ECL, QRBuilder};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use tamarack_server::camp::{Camp, Config};
use tamarack_server::limits::{HttpLimits, Limits};
use tamarack_server::store::Location;
use tamarack_server::web::{self, Policy, Site, Web};
use tamarack_server::{push, time};
use tokio::net::{TcpListener, TcpSocket};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::arguments::Serving;

/// How long a stop waits for the sockets, and then for the database.
const STOP_PATIENCE: Duration = Duration::from_secs(5);

#[derive(rust_embed::Embed)]
#[folder = "../../target/served"]
#[allow_missing = true]
struct Files;

pub async fn serve(flags: Serving, database: Location) -> anyhow::Result<()> {
    allow_many_sockets();
    // With a handler, a file that may not grow fails the write, and does not end the process.
    let _file_too_large = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
    let listener = listen(flags.listen, "--listen")?;
    let listening = listener.local_addr()?;
    let on_network = web::reachable_address(listening, &interfaces());
    let address = flags.public_address.clone().map(String::from).or(on_network);
    let camp = Camp::open(Config {
        database: database.clone(),
        address: address.clone(),
        limits: Limits { connections: flags.max_connections, ..Limits::default() },
        clock: time::system_clock(),
        http_sender: push::http_sender(),
    })
    .await?;
    let origins = flags.allow_origin.iter().chain(&flags.public_address);
    let web = Arc::new(Web {
        camp: camp.clone(),
        policy: Policy {
            origins: origins.map(|site| site.origin().ascii_serialization()).collect(),
            proxies: flags.trust_proxy,
        },
        site: Site { files: Files::get, public_address: flags.public_address },
        stopping: CancellationToken::new(),
        sockets: TaskTracker::new(),
    });

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let metrics = flags.metrics.map(|address| listen(address, "--metrics")).transpose()?;
    announce(listening, address.as_deref(), &database, metrics.as_ref().map(TcpListener::local_addr).transpose()?);
    if let Some(listener) = metrics {
        tokio::spawn(web::serve(listener, web::metrics_routes(camp.clone()), HttpLimits::default()));
    }
    let accepting = tokio::spawn(web::serve(listener, web.clone().routes(), HttpLimits::default()));
    let chores = tokio::spawn(camp.clone().do_chores());
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }

    accepting.abort();
    web.stopping.cancel();
    web.sockets.close();
    tokio::time::timeout(STOP_PATIENCE, web.sockets.wait()).await.ok();
    chores.abort();
    tokio::time::timeout(STOP_PATIENCE, camp.close()).await.ok();
    tracing::info!("stopped");
    Ok(())
}

/// Many systems allow a process only 1,024 files unless it asks for more.
fn allow_many_sockets() {
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).ok();
}

/// Its queue is long, because after a restart everybody comes back at once.
fn listen(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    bind().with_context(|| format!("cannot listen at {address}; choose another address with {flag}"))
}

fn interfaces() -> Vec<(String, std::net::IpAddr)> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
    interfaces.map(|interface| (interface.name.clone(), interface.ip())).collect()
}

fn announce(listening: SocketAddr, address: Option<&str>, database: &Location, metrics: Option<SocketAddr>) {
    let mut lines = vec![format!("Listening at http://{listening}/"), format!("The games are kept in {database}")];
    lines.extend(metrics.map(|metrics| format!("The figures are at http://{metrics}/metrics")));
    match address {
        Some(address) => {
            lines.push(format!("Others can play at {address}"));
            lines.extend(QRBuilder::new(address).ecl(ECL::L).build().ok().map(|code| code.to_str()));
        }
        None => lines.push(format!(
            "Only this computer can join. To let in the others on your network, add --listen 0.0.0.0:{}",
            listening.port()
        )),
    }
    println!("{}", lines.join("\n"));
}
