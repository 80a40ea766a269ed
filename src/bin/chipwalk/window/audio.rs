//! The mixer's own thread. Opening a device or a long piece of music would make a frame late.

use super::sound::Mixer;
use chipwalk::{Player, Problem};
use rustc_hash::FxHashSet;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};

/// Effects that come faster than they can be opened are dropped past this many.
const MOST_WAITING: usize = 64;

enum Order {
    Effect(String),
    Music(Option<String>),
    Volume(u8),
    Pause(bool),
}

pub(crate) struct Audio {
    orders: SyncSender<Order>,
    problems: Receiver<Problem>,
    reported: FxHashSet<Problem>,
    /// What the mixer has been told.
    music: Option<String>,
    volume: Option<u8>,
}

impl Audio {
    pub(crate) fn new(player: &Player) -> Self {
        let (orders, their_orders) = mpsc::sync_channel(MOST_WAITING);
        let (their_problems, problems): (Sender<Problem>, _) = mpsc::channel();
        let files = player.sound_files();
        std::thread::spawn(move || {
            let mut mixer: Mixer = Mixer::new(files, their_problems);
            for order in their_orders {
                match order {
                    Order::Effect(file) => mixer.play(&file),
                    Order::Music(file) => mixer.set_music(file.as_deref()),
                    Order::Volume(volume) => mixer.set_volume(volume),
                    Order::Pause(is_paused) => mixer.set_paused(is_paused),
                }
            }
        });
        Self { orders, problems, reported: FxHashSet::default(), music: None, volume: None }
    }

    /// Makes what is heard agree with the player's volume and the game's music.
    pub(crate) fn follow(&mut self, player: &Player) {
        let volume = player.preferences().volume;
        if self.volume != Some(volume) && self.orders.try_send(Order::Volume(volume)).is_ok() {
            self.volume = Some(volume);
        }
        let music = || player.music().map(str::to_owned);
        if self.music.as_deref() != player.music()
            && self.orders.try_send(Order::Music(music())).is_ok()
        {
            self.music = music();
        }
    }

    pub(crate) fn play(&self, effect: String) {
        _ = self.orders.try_send(Order::Effect(effect));
    }

    /// Holds every sound where it is, or lets them go on.
    pub(crate) fn set_paused(&self, is_paused: bool) {
        _ = self.orders.send(Order::Pause(is_paused));
    }

    /// The next sound that could not be played. Each is told of once.
    pub(crate) fn take_problem(&mut self) -> Option<Problem> {
        self.problems.try_iter().find(|problem| self.reported.insert(problem.clone()))
    }
}
