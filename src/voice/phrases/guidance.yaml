# The guided game, and play by ear.

guide.opening:
  - "We take turns to move one piece, and whoever traps the other's king wins. Each square is named by its column's letter and its row's number, like e4."
guide.how_to_move: ['To move, type the piece and the square. Try "{move}", or say "hint" whenever you are stuck.']
guide.typing: ["Type the piece and the square it should go to, in your own words, and press Enter. There is nothing to click, and words need no capitals."]
guide.typing.example: ['"{move}" is one that would work now, and "hint" suggests a good one.']
guide.undoing: ['Say "undo" and I''ll take back your last move, with my reply, as often as you like. The game is then unrated.']
guide.sound:
  - 'I only read and write text, so any voice, its speed and its sounds come from your screen reader or dictation program. For less at a time, say "talk less" or "rank by rank".'
guide.offer_to_play: ["Shall I play {move} for you?"]
guide.offer_amendment: ["Shall I take back your move, {played}, and play {meant} instead?"]
guide.already: ["Yes, I'll keep explaining as we go."]
guide.what_to_do: ['Type a piece and a square, or say "hint" and I''ll suggest a move.']
guide.danger.unguarded:
  - "Careful: {piece} could take {victim}, and nothing guards it. You can move it away or guard it."
  - "Watch out for {victim}: nothing guards it, and {piece} could take it."
guide.danger.dearer:
  - "Careful: {piece} could take {victim}, which is worth more. Guarding it isn't enough, so think about moving it."
  - "Watch out for {victim}: {piece} could take it, and even if you took back you would lose by the swap."
guide.danger.outnumbered:
  - "Careful: {piece} could take {victim}, and you have too few guards there to come out even."
guide.danger.mate: ['Careful: I am threatening {move}, which would be checkmate and end the game. Say "hint" for help.']
guide.can_capture: ["Right now {piece} could take {victim}."]
guide.can_take_back: ["You can take back: {piece} can capture {victim}."]
guide.can_undo: ['You came off worse that turn. If you would like another try, say "undo".']
guide.can_mate: ['You can checkmate me with this very move. Look for it, or say "hint".']
guide.ways_out: ["You must get out of it now, with {moves}."]
guide.some_ways_out: ["You must get out of it now, for instance with {moves}."]
alert.gave_check: [You gave check.]

odds.begun: ["A new game at odds: {who} start without {men}."]
odds.king: ["Neither of us can play without a king. I could leave off my queen, a rook, a knight, a bishop or some pawns."]

read.line: ["{line}: {men}."]
read.empty: ["{line} is empty."]
read.how: ['Say "next" for each rank.']
read.last: ["{line} is the last."]
read.nothing_next: ['There is nothing further: this is the latest position. "Step through the game" replays the moves.']
spell.letter: ["{letter}, as in {word}."]
spell.neither: [Neither.]
spell.nothing: ['I haven''t named a square yet. Say "phonetic files" and I''ll always spell them.']

recap.other_board: ['We are looking at another position, and "back to the game" leaves it. As for the game itself:']
recap.only_tried: ['This is only a try, on another board; "back to the game" leaves it.']
recap.way_back: ['The game waits as it is, until you say "back to the game".']
recap.no_game: ['No game has begun. If you are new to chess, say "guide me" and I''ll explain as we play.']
recap.course: ['In the lessons we got to number {number} of {count}, {last}. "Next lesson" goes on with {next}.']
recap.contents: ["Lessons still to come: {count}, beginning with {topics}. Ask for any of them by name."]
recap.taught: ["As we played, I have explained {topics}."]

fate.taken: ["{victim} was captured on move {number}: {piece} came from {from} and took it on {to}, so it has left the board."]
fate.en_passant:
  - "{victim} was captured en passant on move {number}. It had just stepped two squares to {taken_on}, and {piece} took it from {from} as if it had stopped on {to}."
fate.moved: ["{piece} is on {to}. It went there from {from} on move {number}."]
fate.promoted: ["{piece} reached {to} on move {number}, and became a {new}."]

flight.check: ["{whose} king on {square} is in check from {by}."]
flight.no_check: ["{whose} king on {square} is not in check."]
flight.covered: ["On {squares} it would be attacked by {by}."]
flight.guarded: ["It can't take {piece}, which {by} guards."]
flight.own: ["Its own pieces stand on {squares}."]
flight.own.one: ["One of its own pieces stands on {squares}."]
flight.free: ["It can go to {squares}."]
flight.answers: ["{who} can answer the check with {moves}."]
flight.no_answer: ["No other piece can take {piece}, or get in its way."]
flight.no_capture: ["No other piece can take {piece}, and its check can't be blocked."]
flight.pinned: ["{piece} can't help, since moving it would uncover another attack on the king."]
flight.double: ["With two pieces giving check, no capture or block can stop both."]
flight.mate: [So it is checkmate.]
flight.not_mate: [So it is only check.]
