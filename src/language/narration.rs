//! A line with both an `*action*` and words, of which the words say what is wanted.

use super::{Context, Request, read};

/// The reading of the words alone, where the action only led the reading of the `whole` line astray.
pub fn prefer_speech(whole: Vec<Request>, line: &str, context: &Context) -> Vec<Request> {
    let speech = line.split('*').step_by(2).collect::<Vec<_>>().join(" ");
    if line.matches('*').count() < 2 || !speech.contains(char::is_alphanumeric) {
        return whole;
    }
    let spoken = read(&speech, context);
    // The words alone never move a piece that the whole line did not.
    let is_request = |it: &Request| !it.asks_nothing() && !matches!(it, Request::Move { .. } | Request::Moves(_));
    let is_small_talk = spoken.iter().all(Request::asks_nothing) && !whole.iter().all(may_be_gesture);
    if is_small_talk || spoken.iter().all(is_request) { spoken } else { whole }
}

/// What an action by itself can ask for: `*tips over my king*`, `*offers a hand*`.
fn may_be_gesture(request: &Request) -> bool {
    use Request::{Analysis, Board, History, Teaching, Unknown};
    !matches!(request, Analysis(_) | Teaching(_) | Board(_) | History(_) | Unknown { .. })
}
