//! The players of one room. They never poll, so a lost push stalls their game.

use std::{sync::Arc, time::Duration};

use engine::{Call, Move};
use futures_util::future::try_join_all;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde::Deserialize;
use serde_json::{Value, json};
use table::room::RoomView;
use tokio::{sync::mpsc, task::JoinSet, time::timeout};

use super::{
    check::{History, Role, Witness},
    network::{Exchange, Network},
};

const LONGEST_STALL: Duration = Duration::from_secs(60);

struct Player {
    network: Arc<Network>,
    rng: ChaCha8Rng,
    code: Value,
    witness: Witness,
    copies: JoinSet<Exchange>,
    view: Option<RoomView>,
}

/// Two to four people, and in every other game an AI between the host and the rest. A third of the rooms
/// are slow, a third have someone guessing from the gallery, and a third have a big screen.
pub(super) async fn play_game(
    network: &Arc<Network>,
    mut rng: ChaCha8Rng,
    dice: u8,
) -> Result<History, String> {
    let (people, ais) = (rng.random_range(2..=4), usize::from(rng.random::<bool>()));
    let [slow, gallery, screen] = [(); 3].map(|()| rng.random_ratio(1, 3));
    let settings = json!({"dice": dice, "slow": slow, "rules": {"calza": rng.random::<bool>()}});
    let mut players = vec![
        Player::enter(network, &mut rng, Role::Player(0), "create", json!({"settings": settings})).await?,
    ];
    for _ in 0..ais {
        players[0].act(json!({"type": "add_ai"})).await?;
    }
    for seat in 1 + ais..people + ais {
        let code = json!({"code": players[0].code});
        players.push(Player::enter(network, &mut rng, Role::Player(seat), "join", code).await?);
    }
    for (present, role, endpoint) in [(gallery, Role::Gallery, "join"), (screen, Role::Screen, "screen")] {
        if present {
            let request = json!({"code": players[0].code, "watch": true});
            players.push(Player::enter(network, &mut rng, role, endpoint, request).await?);
        }
    }
    players[0].act(json!({"type": "start"})).await?;
    // What was seen before a stall may explain it, so the history is checked all the same.
    let stall = try_join_all(players.iter_mut().map(Player::play)).await.err();

    for player in &mut players {
        while let Some(Ok(copy)) = timeout(LONGEST_STALL, player.copies.join_next())
            .await
            .map_err(|_| "a copy was never answered")?
        {
            player.witness.exchanges.push(copy);
        }
    }
    let look = players[0].look();
    let end = players[0].send("view", look).await?;
    Ok(History { end, ais, stall, witnesses: players.into_iter().map(|player| player.witness).collect() })
}

impl Player {
    async fn enter(
        network: &Arc<Network>,
        rng: &mut ChaCha8Rng,
        role: Role,
        endpoint: &'static str,
        mut request: Value,
    ) -> Result<Self, String> {
        // Not from the seed alone, or a second run on one database would find the first one's rooms.
        request["key"] = format!("{:?} {}", std::time::SystemTime::now(), rng.random::<u64>()).into();
        request["name"] = role.to_string().into();
        let mut player = Self {
            network: network.clone(),
            rng: ChaCha8Rng::from_rng(rng),
            code: Value::Null,
            witness: Witness { role, token: String::new(), exchanges: Vec::new(), pushes: Vec::new() },
            copies: JoinSet::new(),
            view: None,
        };
        let admission = player.send(endpoint, request).await?;
        player.code = admission["code"].clone();
        player.witness.token =
            admission["token"].as_str().ok_or(format!("{endpoint} gave {admission}"))?.into();
        Ok(player)
    }

    async fn play(&mut self) -> Result<(), String> {
        let (sender, mut pushes) = mpsc::unbounded_channel();
        let mut following = JoinSet::new();
        following.spawn(self.network.clone().follow(
            self.look(),
            sender,
            ChaCha8Rng::from_rng(&mut self.rng),
        ));
        let mut answered = None;
        loop {
            let table = self.view.as_ref().and_then(RoomView::table_view);
            let moment = table.as_ref().map(|table| (table.moment(), table.game.position().in_round()));
            if table.as_ref().is_some_and(|table| table.game.position().winner().is_some()) {
                return Ok(());
            }
            if let Some(table) = table.filter(|_| answered != moment) {
                answered = moment;
                if let Some(command) = self.choose(&table) {
                    self.act(command).await?;
                }
                continue;
            }
            let held = self.view.as_ref().map(|view| view.version);
            let news = async {
                while let Some(push) = pushes.recv().await {
                    self.accept(&push["room"]);
                    self.witness.pushes.push(push);
                    if self.view.as_ref().map(|view| view.version) != held {
                        break;
                    }
                }
            };
            timeout(LONGEST_STALL, news)
                .await
                .map_err(|_| format!("{} heard nothing new for a minute", self.witness.role))?;
        }
    }

    fn choose(&mut self, table: &table::TableView) -> Option<Value> {
        let (at, position) = (table.moment(), table.game.position());
        let seat = match (self.witness.role, position.in_round()) {
            (Role::Gallery, _) => {
                let guess =
                    json!({"type": "guess", "round": at.round, "after": at.after, "verdict": "bluff"});
                return position.standing_bid().map(|_| guess);
            }
            (_, false) => return Some(json!({"type": "ready", "round": at.round - 1})),
            (Role::Screen, true) => return None,
            (Role::Player(seat), true) => seat,
        };
        let low_bids: Vec<Move> = position.legal_bids(seat).take(6).map(Move::Bid).collect();
        let calls = [(Call::Calza, 0.1), (Call::Liar, if low_bids.is_empty() { 1.0 } else { 0.3 })];
        let call = calls
            .into_iter()
            .find(|&(call, chance)| table.may(Move::Call(call)) && self.rng.random_bool(chance));
        let action =
            call.map(|(call, _)| Move::Call(call)).or_else(|| low_bids.choose(&mut self.rng).copied())?;
        Some(json!({"type": "move", "round": at.round, "after": at.after, "move": action}))
    }

    async fn act(&mut self, command: Value) -> Result<(), String> {
        let mut request = self.look();
        request["id"] = self.rng.random::<u64>().to_string().into();
        request["command"] = command;
        request["from_round"] = self.view.as_ref().map(|view| view.known().rounds).into();
        let answer = self.send("act", request).await?;
        self.accept(&answer);
        Ok(())
    }

    async fn send(&mut self, endpoint: &'static str, request: Value) -> Result<Value, String> {
        let sending = self.network.send(endpoint, request, &mut self.copies, &mut self.rng);
        let exchange =
            timeout(LONGEST_STALL, sending).await.map_err(|_| format!("{endpoint} was never answered"))?;
        Ok(self.witness.exchanges.push_mut(exchange).answer.clone())
    }

    fn look(&self) -> Value {
        json!({"code": self.code, "token": self.witness.token})
    }

    fn accept(&mut self, view: &Value) {
        let newer = |view: &RoomView| self.view.as_ref().is_none_or(|held| held.version < view.version);
        if let Some(view) =
            RoomView::deserialize(view).ok().filter(newer).and_then(|view| view.completed(self.view.as_ref()))
        {
            self.view = Some(view);
        }
    }
}
