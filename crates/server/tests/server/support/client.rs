//! A device that speaks the protocol, over a real socket or straight to a `Visitor`.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use futures_util::future::LocalBoxFuture;
use futures_util::{SinkExt, StreamExt};
use tamarack_protocol::{
    Act, Cause, Command, HouseRules, Introduction, News, Request, Snapshot, Table, TableId, VERSION,
};
use tamarack_server::camp::{Camp, Inbox, Visitor};
use tamarack_server::identity::Device;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;

use super::{PATIENCE, bot};

pub type Socket = WebSocketStream<TcpStream>;

pub fn key(person: &str) -> String {
    format!("the-secret-key-of-{person:-<20}")
}

pub fn device(person: &str) -> Device {
    Device::with_key(&key(person)).unwrap()
}

pub fn named(name: &str) -> Introduction {
    Introduction { name: Some(name.to_owned()), badge: None }
}

pub async fn socket(server: SocketAddr, headers: &[(&'static str, &str)]) -> tungstenite::Result<Socket> {
    let mut request = format!("ws://{server}/play").into_client_request()?;
    for &(name, value) in headers {
        request.headers_mut().append(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    Ok(tokio_tungstenite::client_async(request, stream).await?.0)
}

/// Boxed, or every test that awaits it would compile the server's side anew.
fn receive<'a>(visitor: &'a mut Visitor, text: &'a str) -> LocalBoxFuture<'a, ()> {
    Box::pin(visitor.receive(text))
}

enum Line {
    Socket(Box<Socket>),
    Direct(Box<Visitor>, Inbox),
}

pub struct Client {
    line: Line,
    name: String,
    last_id: u32,
    /// The table that it began to watch last.
    watched: Option<TableId>,
    snapshots: HashMap<TableId, Snapshot>,
    /// The tables that the welcome listed.
    pub listed: Vec<TableId>,
    pub push_key: String,
    /// That of the server's closing frame.
    close_code: Option<u16>,
}

impl Client {
    /// The same name is the same device.
    pub async fn connect(server: SocketAddr, name: &str) -> Self {
        Self::over(socket(server, &[]).await.unwrap(), name).greeted().await
    }

    /// It has not said hello.
    pub fn over(socket: Socket, name: &str) -> Self {
        Self::new(Line::Socket(Box::new(socket)), name)
    }

    pub async fn visit(camp: &Arc<Camp>, name: &str) -> Self {
        Self::arrive(camp, Ipv4Addr::LOCALHOST.into(), name).unwrap().greeted().await
    }

    /// It has not said hello.
    pub fn arrive(camp: &Arc<Camp>, address: IpAddr, name: &str) -> Result<Self, Cause> {
        let (visitor, inbox) = Visitor::arrive(camp.clone(), address, Some("https://lake.example".to_owned()))?;
        Ok(Self::new(Line::Direct(Box::new(visitor), inbox), name))
    }

    fn new(line: Line, name: &str) -> Self {
        Self {
            line,
            name: name.to_owned(),
            last_id: 0,
            watched: None,
            snapshots: HashMap::new(),
            listed: Vec::new(),
            push_key: String::new(),
            close_code: None,
        }
    }

    pub async fn greeted(mut self) -> Self {
        self.ask(Command::Hello { version: VERSION, key: key(&self.name) }).await.unwrap();
        self
    }

    pub async fn send(&mut self, text: &str) {
        match &mut self.line {
            Line::Socket(socket) => socket.send(text.into()).await.unwrap(),
            Line::Direct(visitor, _) => receive(visitor, text).await,
        }
    }

    /// `None` once the connection has ended.
    pub async fn next_text(&mut self) -> Option<String> {
        let reading = async {
            match &mut self.line {
                Line::Direct(_, inbox) => inbox.messages.recv().await,
                Line::Socket(socket) => loop {
                    match socket.next().await?.ok()? {
                        Message::Text(text) => break Some(text.to_string()),
                        Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                        _ => {}
                    }
                },
            }
        };
        timeout(PATIENCE, reading).await.unwrap_or_else(|_| panic!("{} heard nothing: {:?}", self.name, self.snapshots))
    }

    pub async fn next(&mut self) -> Option<News> {
        let news: News = serde_json::from_str(&self.next_text().await?).unwrap();
        match &news {
            News::Table(snapshot) => {
                let earlier = self.snapshots.insert(snapshot.table.id, snapshot.clone());
                assert!(earlier.is_none_or(|earlier| earlier.table.number <= snapshot.table.number), "it went back");
            }
            News::Gone { table } => drop(self.snapshots.remove(table)),
            News::Welcome { tables, push_key, .. } => {
                self.listed = tables.clone();
                self.push_key = push_key.clone();
            }
            _ => {}
        }
        Some(news)
    }

    /// Reads until `pick` takes a message.
    pub async fn hear<T>(&mut self, pick: impl Fn(News) -> Option<T>) -> T {
        loop {
            if let Some(picked) = pick(self.next().await.expect("the connection stays open")) {
                return picked;
            }
        }
    }

    pub async fn refusal(&mut self) -> (Option<u32>, Cause) {
        self.hear(|news| if let News::Refused { id, cause, .. } = news { Some((id, cause)) } else { None }).await
    }

    /// Reads until the server ends the connection, and returns the code that it gave.
    pub async fn closed(&mut self) -> Option<u16> {
        while self.next().await.is_some() {}
        self.close_code
    }

    /// Returns the tables where that gave it a seat.
    pub async fn ask(&mut self, command: Command) -> Result<Vec<TableId>, Cause> {
        self.last_id += 1;
        let asked = self.last_id;
        self.send(&serde_json::to_string(&Request { id: Some(asked), command }).unwrap()).await;
        self.hear(|news| match news {
            News::Done { id, tables } if id == asked => Some(Ok(tables)),
            News::Refused { id, cause, .. } if id.is_none_or(|id| id == asked) => Some(Err(cause)),
            _ => None,
        })
        .await
    }

    /// Reads all that has been sent to it so far.
    pub async fn refreshed(&mut self) -> &Table {
        self.ask(Command::Ping).await.unwrap();
        self.table()
    }

    pub async fn watch(&mut self, table: TableId) {
        self.ask(Command::Watch { table, have: 0, aside: false }).await.unwrap();
        self.watched = Some(table);
    }

    /// Keeps up with the table, but counts as away.
    pub async fn look_away(&mut self) {
        self.ask(Command::Watch { table: self.table().id, have: 0, aside: true }).await.unwrap();
    }

    /// Makes a table, and watches it.
    pub async fn invite(&mut self, rules: HouseRules) -> TableId {
        let token = rand::random::<u64>().to_string();
        let table = self.ask(Command::Invite { token, rules, who: named(&self.name) }).await.unwrap()[0];
        self.watch(table).await;
        table
    }

    pub async fn join(&mut self, table: TableId) -> Result<(), Cause> {
        self.watch(table).await;
        self.act(Act::Join { who: named(&self.name) }).await
    }

    pub async fn act(&mut self, act: Act) -> Result<(), Cause> {
        self.ask(Command::Act { table: self.table().id, act }).await.and(Ok(()))
    }

    pub async fn make_move(&mut self) -> Result<(), Cause> {
        self.act(bot::next_move(self.table())).await
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshots[&self.watched.expect("it watches a table")]
    }

    pub fn table(&self) -> &Table {
        &self.snapshot().table
    }

    pub fn is_on_turn(&self) -> bool {
        self.table().turn.is_some_and(|seat| self.snapshot().yours.contains(&seat))
    }

    pub async fn until(&mut self, is_so: impl Fn(&Table) -> bool) {
        while !is_so(self.table()) {
            self.next().await.expect("the connection stays open");
        }
    }
}

/// Seats both at a new table, where `maker` is on turn.
pub async fn duel(maker: &mut Client, guest: &mut Client, rules: HouseRules) -> TableId {
    let table = maker.invite(rules).await;
    guest.join(table).await.unwrap();
    table
}

/// Makes so many moves, or fewer if the game ends, at a table without campers. Afterwards all have seen them.
pub async fn play(players: &mut [&mut Client], moves: usize) {
    for made in 0.. {
        let step = players.iter().map(|player| player.table().step).max().unwrap();
        for player in players.iter_mut() {
            player.until(|table| table.step >= step).await;
        }
        if made == moves || players[0].table().result.is_some() {
            return;
        }
        let mover = players.iter_mut().find(|player| player.is_on_turn()).expect("one of them is on turn");
        mover.make_move().await.unwrap();
    }
}

pub async fn play_out(players: &mut [&mut Client]) {
    play(players, usize::MAX).await;
}
