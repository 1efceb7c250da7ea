//! Two players at one table.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use tamarack_engine::Seat;
use tamarack_protocol::{Act, TableId};

use crate::games;
use crate::player::Player;

pub struct Duel {
    number: usize,
    /// The maker, who has seat 0, and the guest.
    players: [Player; 2],
}

impl Duel {
    /// The maker goes to the first server, and the guest to the last.
    async fn connect(servers: &[SocketAddr], number: usize) -> anyhow::Result<Self> {
        let maker = Player::connect(servers[0], 2 * number);
        let guest = Player::connect(servers[servers.len() - 1], 2 * number + 1);
        Ok(Self { number, players: tokio::try_join!(maker, guest)?.into() })
    }

    pub async fn begin(servers: &[SocketAddr], number: usize) -> anyhow::Result<Self> {
        let mut duel = Self::connect(servers, number).await?;
        let [maker, guest] = &mut duel.players;
        guest.watch(maker.invite().await?).await?;
        guest.act(Act::Join { who: Default::default() }).await?;
        maker.until(|table| table.turn.is_some()).await?;
        Ok(duel)
    }

    pub async fn resume(servers: &[SocketAddr], number: usize, table: TableId) -> anyhow::Result<Self> {
        let mut duel = Self::connect(servers, number).await?;
        let [maker, guest] = &mut duel.players;
        tokio::try_join!(maker.watch(table), guest.watch(table))?;
        Ok(duel)
    }

    pub fn table_id(&self) -> TableId {
        self.players[0].table().id
    }

    /// How many moves its present game will have.
    pub fn length(&self) -> usize {
        games::game(self.players[0].table().opener, self.number).len()
    }

    /// Returns the time from the mover's sending it to the other's having it. After the end, it is a rematch's first.
    pub async fn make_move(&mut self) -> anyhow::Result<Duration> {
        if self.players[0].table().result.is_some() {
            self.rematch().await?;
        }
        let [maker, guest] = &mut self.players;
        let (mover, other) = if maker.table().turn == Some(Seat::default()) { (maker, guest) } else { (guest, maker) };
        let table = mover.table();
        let step = table.step;
        let path = games::game(table.opener, self.number)[table.moves.len()].clone();
        let sent_at = Instant::now();
        let arrival = async { other.until(|table| table.step > step).await.map(|()| sent_at.elapsed()) };
        Ok(tokio::try_join!(mover.act(Act::Move { step, path }), arrival)?.1)
    }

    async fn rematch(&mut self) -> anyhow::Result<()> {
        let [maker, guest] = &mut self.players;
        let round = maker.table().round;
        maker.act(Act::Rematch { round }).await?;
        guest.act(Act::Rematch { round }).await?;
        maker.until(|table| table.round > round).await
    }

    pub async fn resign(mut self) -> anyhow::Result<()> {
        let round = self.players[0].table().round;
        self.players[0].act(Act::Resign { round, seat: Seat::default() }).await
    }
}
