//! One player's socket.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use tamarack_protocol::{Act, Command, News, Request, Table, TableId, VERSION};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

/// Within the server's limits for one address.
const PLAYERS_PER_ADDRESS: usize = 200;

pub struct Player {
    socket: WebSocketStream<TcpStream>,
    table: Option<Table>,
}

impl Player {
    /// The same number is the same device.
    pub async fn connect(server: SocketAddr, number: usize) -> anyhow::Result<Self> {
        let own_address = Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + (number / PLAYERS_PER_ADDRESS) as u32);
        let socket = TcpSocket::new_v4()?;
        socket.bind((own_address, 0).into())?;
        let stream = socket.connect(server).await?;
        stream.set_nodelay(true)?;
        let settings = WebSocketConfig::default().read_buffer_size(4096);
        let address = format!("ws://{server}/play");
        let (socket, _) = tokio_tungstenite::client_async_with_config(address, stream, Some(settings)).await?;
        let mut player = Self { socket, table: None };
        player.ask(Command::Hello { version: VERSION, key: format!("{number:032}") }).await?;
        Ok(player)
    }

    pub fn table(&self) -> &Table {
        self.table.as_ref().expect("it watches a table")
    }

    /// Makes a table, and watches it.
    pub async fn invite(&mut self) -> anyhow::Result<TableId> {
        let command = Command::Invite { token: String::new(), rules: Default::default(), who: Default::default() };
        let id = self.ask(command).await?[0];
        self.watch(id).await?;
        Ok(id)
    }

    pub async fn watch(&mut self, table: TableId) -> anyhow::Result<()> {
        self.ask(Command::Watch { table, have: 0, aside: false }).await.and(Ok(()))
    }

    pub async fn act(&mut self, act: Act) -> anyhow::Result<()> {
        self.ask(Command::Act { table: self.table().id, act }).await.and(Ok(()))
    }

    pub async fn until(&mut self, is_so: impl Fn(&Table) -> bool) -> anyhow::Result<()> {
        while !is_so(self.table()) {
            self.next().await?;
        }
        Ok(())
    }

    /// Waits for the answer. A refusal is an error, from which its `Cause` can be had.
    async fn ask(&mut self, command: Command) -> anyhow::Result<Vec<TableId>> {
        self.socket.send(serde_json::to_string(&Request { id: Some(1), command })?.into()).await?;
        loop {
            match self.next().await? {
                Some(News::Done { tables, .. }) => return Ok(tables),
                Some(News::Refused { cause, .. }) => bail!(cause),
                _ => {}
            }
        }
    }

    /// It keeps a table, and returns other news.
    async fn next(&mut self) -> anyhow::Result<Option<News>> {
        let Message::Text(text) = self.socket.next().await.context("the socket has closed")?? else { return Ok(None) };
        match serde_json::from_str(&text)? {
            News::Table(snapshot) => self.table = Some(snapshot.table),
            other => return Ok(Some(other)),
        }
        Ok(None)
    }
}
