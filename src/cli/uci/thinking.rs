//! The search thread, which answers each `go` in turn while the commands after it are read.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};

use super::player::{Player, Question};
use crate::cli::output::print_line;
use crate::engine::STACK_BYTES;

struct Search {
    question: Question,
    stop: AtomicBool,
    /// No `bestmove` is wanted.
    cancelled: AtomicBool,
}

pub struct Thinking {
    queue: Sender<Arc<Search>>,
    /// Oldest first. The thread drops each once it has answered it.
    unanswered: Vec<Weak<Search>>,
    thread: JoinHandle<io::Result<Option<Player>>>,
}

impl Thinking {
    pub fn start(player: Option<Player>) -> io::Result<Self> {
        let (queue, searches) = mpsc::channel();
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || answer_all(player, &searches))?;
        Ok(Self { queue, unanswered: Vec::new(), thread })
    }

    pub fn ask(&mut self, question: Question) {
        self.stop_endless();
        let search = Arc::new(Search { question, stop: false.into(), cancelled: false.into() });
        self.unanswered.retain(|search| search.strong_count() > 0);
        self.unanswered.push(Arc::downgrade(&search));
        // The thread has left only if it couldn't print, which `finish` reports.
        _ = self.queue.send(search);
    }

    /// The expected move was played. The search starts again on the clock, and the table gives back the time spent.
    pub fn ponder_hit(&mut self) {
        let Some(pondering) = self.latest().filter(|search| search.question.go.ponder) else { return };
        pondering.cancelled.store(true, SeqCst);
        let mut question = Question { starts_afresh: false, ..pondering.question.clone() };
        question.go.ponder = false;
        self.ask(question);
    }

    pub fn stop(&self) {
        self.unanswered.iter().filter_map(Weak::upgrade).for_each(|search| self.halt(&search));
    }

    /// Waits for every answer, first asking for one that would never come by itself.
    pub fn finish(self) -> io::Result<Option<Player>> {
        self.stop_endless();
        drop(self.queue);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Only the latest can still be endless, as each is stopped by the next.
    fn stop_endless(&self) {
        self.latest().filter(|search| search.question.go.is_endless()).inspect(|search| self.halt(search));
    }

    fn latest(&self) -> Option<Arc<Search>> {
        self.unanswered.last()?.upgrade()
    }

    fn halt(&self, search: &Search) {
        search.stop.store(true, SeqCst);
        self.thread.thread().unpark();
    }
}

fn answer_all(mut player: Option<Player>, searches: &Receiver<Arc<Search>>) -> io::Result<Option<Player>> {
    for search in searches {
        let Search { question, stop, cancelled } = &*search;
        if question.starts_afresh {
            player = None;
        }
        let answer = player.get_or_insert_with(|| Player::new(&question.options)).answer(question, stop)?;
        while question.go.is_endless() && !stop.load(SeqCst) {
            thread::park();
        }
        if !cancelled.load(SeqCst) {
            print_line(&answer)?;
        }
    }
    Ok(player)
}
