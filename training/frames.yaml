# What the trainer adds to written lines: places, supposed moves, idle words and joints. Model-written.
# The model sees all squares alike and all written moves alike, so a few of each will do.

piece: [pawn, knight, bishop, rook, queen, king, knight, bishop]
man: [pawn, knight, bishop, rook, queen]
square: [e5, d4, c6, f3, g5, h6, a3]
file: [a, b, c, d, e, f, g, h]
san: [Nf3, Bxe6, Qd2, exd5, Rfe8, Nxe5, Bb5+, "{square}", "{square}", "{square}", O-O]
number: ["3", "4", "7", "9", "12", "15", "18", "23", "31", five, six, eight, ten, eleven, fourteen, twenty, twenty two]
nth: [second, third, fourth, fifth, seventh, tenth, twelfth, 3rd, 6th, 9th, 14th, 21st]
few: [two, three, four, five, "2", "3", "4", "6", a couple of, a few]

move: ["{san}", "{piece} (to|) {square}", "{piece} takes ({man}|{square}|on {square})", "(12.|7...|23.) {san}",
  "(taking|capturing) (on {square}|the {man}|with the {man})", "pushing (the|my) ({file}-pawn|{file} pawn|pawn)",
  "(moving|putting|bringing) the {man} (to {square}|back|out)", "castling (long|short|kingside|queenside|)",
  "(trading|swapping) (queens|rooks|on {square})", "the {man} (going|jumping|coming) to {square}"]
do: ["(play|go|try|play) {san}", "(play|go) {piece} (to|) {square}", "(take|capture|grab) (on {square}|the {man}|it|that)",
  "take (the|your|my) {man} (on {square}|with the {man}|)", "take with the ({man}|{file}-pawn)", "{answer}",
  "push (the pawn|the {file}-pawn|{square}|my {file} pawn)", "castle (long|short|kingside|queenside|||)",
  "(move|bring|drop|swing) (the|my|your) {piece} (to {square}|back|away|over to {square}|up)",
  "put (a|the|my) {man} on {square}", "(trade|swap|exchange) (queens|rooks|bishops|knights|on {square})",
  "(check|give check) (on {square}|with the {man}|)", "(sac|sacrifice) (the {man}|on {square})", "promote"]
answer: [take, take back, recapture, "(take back|recapture) with (the|your) {man}", "block (with the {man}|)",
  "(answer|reply|respond) (with|) {san}", "retreat (the {man}|to {square})", take that, "take (it|again)", "play {san}"]
does: ["(plays|goes|answers|replies) {san}", "takes (back|on {square}|the {man}|it|)", castles, recaptures,
  "pushes the pawn", "moves the {piece} (to {square}|away)"]
piece_does: ["(the|my|your) {piece} (goes|moves|comes|jumps|retreats) to {square}",
  "(the|my|your) {piece} takes (on {square}|the {man}|back|it)"]
first: ["[i I {do}]", "[i I {do}]", "[i I {do}]", "[i you {do}]", "[i (white|black|he) {does}]", "[i {piece_does}]",
  "[i we (trade|swap) (queens|rooks|on {square})]"]
reply: ["[i you {answer}]", "[i you {do}]", "[i (black|white|he) {does}]", "[i {piece_does}]", "[i {san}]"]
further: ["[i I {answer}]", "[i I {do}]", "[i {do}]", "[i {san}]"]
then: [" and", " and", ",", ",", ", then", " then", " and then", ""]
in_words: ["{first}", "{first}", "{first}", "{first}{then} {reply}", "{first}{then} {reply}",
  "{first}{then} {reply}{then} {further}", "{first}, {reply}, {further}{then} {reply}",
  "{first}, {reply}, {further}, {reply}{then} {further}", "{first} {reply} {further} {reply} {further} and {reply}"]
in_notation: ["[i {san}]", "[i {move}]", "[i {san} {san}]", "[i {san} {san}]", "[i {san} {san} {san}]",
  "[i {san} {san} {san} {san} ({san}|{san} {san}|)]", "[i (9|14|21). {san} {san} (10|15|22). {san} ({san}|)]",
  "[i {move}] (and|then|and then|followed by) [i {move}]", "[i {san}] and {reply}"]
supposed_after: ["(if|if|if|after|once|assuming|supposing) {in_words}", "(after|after|following|if) {in_notation}"]
supposed_before: ["{supposed_after}", "{supposed_after}", "{supposed_after}",
  "(say|suppose|let's say|imagine|what if|assume|pretend) ({in_words}|{in_words}|{in_notation})",
  "(in the line|with|in the variation) {in_notation}"]

numbered: ["move {number}", "move {number}", "(my|your|white's|black's|the) {nth} (move|turn)", "turn {number}",
  "move number {number}", "(my|your) move {number}"]
event: ["(I|you|white|black) (castled|castled long|promoted|gave check|played {san}|went {san}|pushed {square})",
  "(I|you) (took|captured|won|lost|dropped|blundered|hung|sacrificed) (the|a) {man}", "you (took|won|pinned|attacked) my {man}",
  "I (lost|moved|gave up|hung) my {man}", "I (took|captured) (your {man}|on {square})", "you (checked|forked) me",
  "we (traded|swapped|exchanged) (queens|rooks|bishops)", "the (queens|rooks) came off", "(my|your) {man} (went to|landed on) {square}"]
named_event: ["{numbered}", "{numbered}", "(my|your) (last|previous|worst|first) move", "(my|your|that) (blunder|mistake|check)",
  "the (queen trade|first capture|last capture|exchange on {square}|fork|sacrifice)", "(my|your) {san}"]
past: ["(on|at|at|back on|around|as of) [w {numbered}]", "(on|at) [w {numbered}]", "[w {few} (moves|turns) (ago|back|earlier)]",
  "[w (a|one) move ago]", "(when|when|back when|at the point where|at the moment) [w {event}]",
  "(just|right||) before [b ({event}|{named_event})]", "(before|prior to) [b {named_event}]",
  "(just|right||) after [a ({event}|{named_event})]", "(at|in) [w the (start|starting position|final position|end of the game)]"]
pointer: ["[w (there|then|in that line|in that position|at that point|in this variation|at the end of that line)]",
  "[w in the (real|actual) game]", "[w back then]"]

idle_before: [ok, okay so, hey, um, uh, hmm, so, well, sorry, excuse me, hey bot, alright, right, yo, oh, now, actually,
  dear computer, my friend, good sir, honestly, and, but, bro, sorry for my english, er, lowkey, dear, ok then, lol, ugh,
  anyway, listen, look, fine, cool, arr, prithee, haha ok, right then]
idle_after: [please, thanks, lol, thank you, mate, buddy, my friend, bro, haha, dear, good sir, man, old friend, pal, fam,
  cheers, pls, love, matey, ":)"]
gesture: [sips (tea|coffee|wine), leans (back|forward|over the board), "(sighs|grins|frowns|smirks|yawns|laughs) (deeply|softly|)",
  "(strokes|scratches) (his|my) (beard|chin|head)", adjusts (glasses|her hat|the cloak), cracks knuckles, drums fingers on the table,
  "(stares|squints|glares) at (you|the board)", takes a (deep breath|long drag|bite of toast), "(rolls|narrows|rubs) (her|my|his) eyes",
  draws (my|his) (sword|cloak tight), "lights a (pipe|candle|cigar)", "whispers", "pushes the (cat|mug) aside"]
between: [and, and, and, and then, then, also, and also, oh and, plus, "", "", ""]
between_questions: [and, and, and, and, also, and also, oh and, but, "", ""]
