//! Keeps what the script of a `once` event is told, so that a save need not run its effects again.

use crate::sim::save::{Exchange, Extent, History, Reply};

/// A history stops growing at the first wait past this weight, and is lost at twice as much.
const MOST_WEIGHT: usize = 4096;
/// How many bytes of text weigh as much as one exchange.
const BYTES_PER_EXCHANGE: usize = 16;

pub(super) struct HistoryRecorder {
    pub history: History,
    weight: usize,
}

impl HistoryRecorder {
    pub(super) fn new(history: History) -> Self {
        Self { weight: history.exchanges.iter().map(weight).sum(), history }
    }

    /// Takes note of an exchange, whose verb may be one that `makes_progress`.
    pub(super) fn record(&mut self, exchange: Exchange, makes_progress: bool) {
        match self.history.extent {
            Extent::Whole if self.weight < 2 * MOST_WEIGHT => {
                self.weight += weight(&exchange);
                self.history.exchanges.push(exchange);
            }
            Extent::Start if !makes_progress => {}
            _ => self.history = History { extent: Extent::Lost, ..History::default() },
        }
    }

    /// Takes note that the script has waited, and is about to go on.
    pub(super) fn wake(&mut self) {
        // A wait is the only kind of verb that is safe to carry out again, so a history ends on one.
        if self.history.extent == Extent::Whole && self.weight >= MOST_WEIGHT {
            self.history.extent = Extent::Start;
        }
    }
}

fn weight(exchange: &Exchange) -> usize {
    match &exchange.reply {
        Ok(Reply::Text(text)) | Err(text) => 1 + text.len() / BYTES_PER_EXCHANGE,
        Ok(Reply::Table(table)) => 1 + table.stored_bytes() / BYTES_PER_EXCHANGE,
        Ok(_) => 1,
    }
}
