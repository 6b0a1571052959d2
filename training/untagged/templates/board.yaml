# Model-written and model-labelled. The format is described in training/README.md.
ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks: |
  where can (my|the) {piece} (go|move) (safely|without being taken)
  (what|which) safe (squares|moves) (does my {piece} have|are there for my {piece})
  (what|which) (moves|options|choices) (do i have|can i make|are legal|are possible|are available|can i play|are open to me) (here|now|)
  (list|show|give|tell|read) (me|) (all|) (my|the) (legal|possible|available|valid|allowed) moves
  (legal|possible|available|valid|all my) (moves|options)
  what are my (options|moves|choices|possible moves) (here|now|with the knight|)
  where (can|could|may) {mine} (go|move|move to|jump|go to|travel) (now|from here|)
  where (can|could|may) i (move|put|go with) {mine}
  where (can|could) (it|he|she|that one|they) (go|move|move to) (now|from there|)
  (what|which) (squares|moves) (can|does|has) {mine} (go to|reach|make|have|got)
  what can {mine} (do|take|capture|reach) (now|here|)
  (show|list) (me|) (the|) (moves|squares|options) (for|of) {mine}
  ({piece}|e4) (moves|options|legal moves)
  (which|what) (pieces|of my pieces|pawns) can (move|i move|go to e4|reach e4|capture|take something)
  how many (legal|possible|) moves (do i have|are there|can i make)
  (what|which) (captures|checks) (do i have|are there|can i make|are available)
  (can i|is there anything i can|am i able to) (take|capture|eat) (anything|something|any of your pieces|) (right now|here|now)
  (have i got|are there|do i have|any) (any|) (checks|legal moves|moves left|captures available)
  what can i (take|capture|eat) (here|now|)
  (how|what ways) (do|can) i (escape|answer|stop|block|get away from) (this|the|your) check
  (can|is) {mine} (move|go anywhere|able to move|stuck|free to move|allowed to move) (now|at all|right now|)
  (whither|to where) (may|can) my {piece} (ride|venture|march|go)
  where my {piece} can (go|move)
ask.moves ask.captures ask.checks ask.blocks ask.castling_rights: |
  can (you|your {piece}|your e4 {man}) (still|) (take my {man}|reach e4|capture on e4|go to e4) (now|next move|)
  can you (still|) castle
  (can|may|could) i {do} (here|now|yet|right now|in this position|still|)
  can i (still|already|legally) {do}
  (am i|would i be) (allowed|able|permitted) to {do} (here|now|)
  is it (legal|allowed|possible|permitted|against the rules) (for me|) to {do} (here|now|)
  is {move} (legal|allowed|possible|a legal move|valid|illegal|available|permitted|even legal) (here|now|right now|)
  {move} (legal|allowed|possible)
  why (can i not|can not i|am i not allowed to|will you not let me|i can not|is it illegal to) {do}
  why (is|was) {move} (illegal|not allowed|not legal|not possible|refused|invalid)
  why (can not|will not|does not) {mine} (move|go there|go to e4|take|capture the pawn)
  can {mine} (go to e4|take on e4|take your pawn|reach e4|capture the bishop|move to e4|get to e4|jump to e4) (now|)
  (what|is anything) (stops|prevents|is stopping) me (from|) {doing}
  (do i|have i) (still|) (have|got) (castling rights|the right to castle)
  is (castling|en passant|promotion|long castling) (possible|legal|available|allowed|on|an option) (now|right now|for me|in this position|at the moment)
  (can|could|may) i (do|play|use|try) (that|it|this) (now|here|right now|in this game|yet|at the moment)
  (is|would) (that|it) (be|) (legal|allowed|possible) (now|here|for me|right now)
  (can i|may i|why can i not|am i allowed)
  can i (take|capture|do) en passant (now|here|)
  (do the rules|does the law|will you) (let|allow|permit) me (to|) {do} (here|now|)
  it is (possible|allowed|legal) (for me|) {do} now
  how come i can not {do}
  (which|what) (side|way) can i castle
  can my {piece} (go|move|jump|hop|get) (there|to e4|over there|forward|back) (please|now|)
  (is|are) my ({piece}|{pieces}) (allowed|able) to (take|capture|go to|move to) (e4|that pawn|your {man})
  (do|does) the (rules|laws|ancient laws|code) (permit|allow|let) (my king|me|my pawn) (to castle|to take|castle|to go there) (now|here|)
  i can (make|do|play) (the|) (castling|long castling|short castling|en passant|Nf3) (now|here|) (or no|or not|yes|right)
  (confirm|tell me|check|advise|let me know) (whether|if) (i can|i am able to|i may|i am allowed to) {do}
  (confirm|tell me|check) (whether|if) {move} (is|would be) (legal|permitted|allowed|possible)
ask.pieces: |
  (describe|say|tell me|give me|read) the (whole|full|) (position|board) (in words|out loud|aloud|piece by piece)
  where (is|are) (my|your|the white|the black|the enemy) ({piece}|{pieces}) (now|at|standing|right now|located|)
  (what|which) (square|squares) (is|are) (my|your) ({piece}|{pieces}) on
  (find|locate|point out|i can not find|i lost track of|remind me where is) (my|your) {piece}
  (tell|remind) me where (my|your) {piece} (is|stands|went)
  where (did|has) (my|your) {piece} (go|gone|end up|got to)
  (location|position|whereabouts) of (my|your) ({piece}|{pieces})
  (list|read|read out|name|where are) (all|) (my|your|the white|the black) (pieces|men)
  where (stands|hides|lurks|dwells) (my|your|thy) {piece}
  (what|which) pieces (do i|do you) (have|still have|have left)
  (do|have) (i|you) (still|) (have|got) (a|any|my|your|both) ({piece}|{pieces}) (left|)
  is (my|your) {man} (still alive|still on the board|gone|dead|still there)
  (my|your) {piece} (where|location|is where)
  (i can not|help me) (find|see|locate) my {piece} (where is it|where did it go|)
  what is (next to|around|near|beside|surrounding) (my|your|the) {piece}
  (describe|read|read out|what is on|what is in|tell me about) the (kingside|queenside|centre|middle of the board) (of the board|now|please|)
  (read|describe|what is on|what is along) the (diagonal from e4 to e4|e4 e4 diagonal|long diagonal|long diagonals)
  (which|what) (pieces|men) are (next to|around|near) (e4|my king|your king)
  (describe|read|read me|read out) (the|my|your) (first|second|seventh|eighth|back) (rank|row)
  (what|who|which piece|what piece) (is|stands|sits|do i have|do you have|is sitting) (on|at|in) (the square|) e4
  is (there|) (a piece|something|anyone|a {piece}|my {piece}|your {piece}|anything standing) (on|at) e4
  is (the square|) e4 (empty|free|occupied|vacant|taken|open)
  (whose|what colour) (piece|pawn|knight) is (that|) on e4
  (do i|do you) have (a {man}|anything|something) on e4
  (what is on|read|read out|describe|what stands on|tell me what is on) (the e file|the first rank|rank 2|my back rank|the queenside|the d file|row 2)
  (e4 contents|piece on e4|what occupies e4|what is that on e4)
  (what colour is|is) (the square|) e4 (light or dark|a light square|a dark square)
  what colour is (the square e4|e4)
ask.attacks ask.captures ask.balance: |
  who is (gunning for|after|eyeing|aiming at|coming for|bearing down on) {mine}
  (what|who|which piece|which pieces|how many pieces) (attacks|is attacking|are attacking|hits|is aiming at|targets|can take) ({mine}|{yours}|e4)
  (who|what|which side|which pieces) (controls|covers|is controlling|has control of) (the square e4|the e4 square|e4 now)
  (is|are) ({mine}|{yours}|e4) (attacked|under attack|being attacked|under fire|controlled)
  (do i|do you|does anything|am i|are you) (attack|attacking|control|cover) (e4|{mine}|{yours})
  (attackers|list the attackers|how many attackers) (of|on) e4
  (which|what) of (my|your) (pieces|men) (hit|can see|bear on|are aimed at|control) e4
ask.attacks ask.defends: |
  what (does|is) ({mine}|{yours}) (attack|attacking|hit|aim at|looking at|control|see|defend|guarding)
  (which|what) (pieces|squares) (does|is) ({mine}|{yours}) (attack|attacking|cover|control)
  (does|is) {mine} (attack|attacking) (anything|something|{yours})
ask.defends ask.balance: |
  (which|what) of (my|your) (pieces|men|pawns) are (undefended|unprotected|unguarded|not defended)
  (is|are) ({mine}|{yours}|e4) (defended|protected|guarded|covered|supported|undefended|unprotected|backed up) (by anything|enough|)
  (what|who|which piece|which pieces|how many pieces) (defends|protects|guards|is defending|is protecting|supports|are covering) ({mine}|{yours}|e4)
  (does|is) (anything|anyone|something|{mine}) (defend|protect|guard|protecting|defending) ({mine}|{yours}|e4)
  (defenders|how many defenders|list the defenders) (of|on|for) (e4|{mine})
  (does|has) {mine} (have|got) (protection|a defender|a bodyguard|backup|support)
ask.check ask.checkmate ask.stalemate ask.result: |
  (am i|are you|is my king|is your king|is anyone|is white|is black) (currently|still|really|) (in check|checked|being checked|under check) (now|here|or not|at the moment)
  is (that|this|it) (check|a check|checkmate|mate|stalemate) (now|)
  (what|which piece|who) is (checking|giving check to|giving) (me|my king|check|the check)
  (why|how) am i in check
  where is the check (from|coming from)
  (did|have) (you|i) (just|) (check me|put me in check|give check|checkmate me|check you)
  (is the game|is it|are we) (over|finished|done|ended) (now|already|)
  (i have|there is|it is) check (now|to me|or no)
ask.result ask.checkmate ask.stalemate: |
  (so|) (did|have) (i|you) (just|) (win|won|lose|lost) (the game|that one|)
  (who|which side|which of us) (won|has won|lost) (the game|that|then|)
  (is|was) (the game|it|this game|that) (over|finished|done|the end) (now|already|)
  why (is|was) (it|that|this|the game) (a draw|drawn|stalemate|a stalemate|over|checkmate|mate|a tie)
  (why|how) did (the game|it|our game) (end|finish|stop) (like that|already|)
  (am i|are you|is my king|is your king) (checkmated|mated|stalemated|in checkmate) (now|)
  (what is|what was|tell me) the (result|outcome|final result) (of the game|)
  is (it|this|that) (checkmate|mate|stalemate) (now|already|)
ask.turn: |
  (whose|who is) (move|go|turn) (is it now|is it|now|next|)
  is it (my|your|white's|black's) (turn|move|go) (now|yet|)
  who (is to move|moves now|plays now|is on move|goes now|is up|has the move)
  (do i|should i|am i supposed to) (move|go|play) now
  (are you waiting for me|have you moved yet|did you move|side to move|my turn or yours)
side.ask: |
  (what|which) (colour|side|pieces) (am i playing|do i have|are mine|are you|are you playing|is mine|do i play)
  am i (white or black|playing white|playing black|the white pieces|black or white)
  (remind me|i forgot|i forget) (which|what) (colour|side) i am
  who is (playing|) {colour} (again|in this game)
ask.material ask.material_level ask.more: |
  (what is|how is|tell me|give me) the material (balance|situation|difference|score|)
  (am i|are you|who is) (up|down|ahead in|behind in|ahead on) (material|a piece|a pawn|points|pieces|the exchange)
  (who has|do i have|do you have) more (pieces|material|points|pawns)
  (is|are) (material|we|the material) (equal in material|even on material|level on points)
  is (the|) material (equal|even|level)
  (material|material balance|count material|piece count|point count|count the points)
  how many points (do i have|am i up|am i down|do you have|ahead am i)
  how (does|do) (the material|we|the forces|the pieces) (stand|compare|add up) (on material|at present|now|)
ask.pieces ask.more: |
  do (i|you) (still|) have (two|three|both|2) {pieces} (left|)
  how many ({pieces}|pieces|men) (do i have|do you have|have i got|are left|are on the board|does white have|remain|have you got left|i have)
  (count|number of) (my|your|the) ({pieces}|pieces)
ask.captured: |
  (what|which) (pieces|men|) (have|did) (i|you) (captured|taken|take|capture|lose|eaten|kill) (so far|from me|)
  (what|which pieces|who) (has|have) been (captured|taken|lost|traded|killed)
  (show|list) (me|) (the|my) (captured|taken|lost|dead) pieces
  (captured pieces|graveyard|casualties|my losses|the fallen)
  how many (pieces|pawns) (have|did) (i|you) (lost|lose|captured|taken|take)
ask.pinned: |
  is ({mine}|{yours}|anything|any piece of mine) (pinned|in a pin|pinned to my king) (right now|here|)
  (which|what) (of my pieces|pieces|piece) (is|are) pinned
  (are there any|do i have any|any) (pins|pinned pieces) (here|on the board|right now)
  (what|who) is pinning {mine}
? "ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure"
: |
  (do i|do you|does anyone) have (any|an|) (passed|doubled|isolated) (pawns|pawn) (here|now|)
  (is|are) (my e4 pawn|your d pawn|my pawns|any of my pawns|the pawn on e4) (passed|doubled|isolated|a passer)
  (which|where) (of my pawns are|are my|are your) (passed|doubled|isolated) (pawns|)
ask.castled ask.castling_rights ask.played: |
  (have|did) (i|you) (already|) (castled|castle) (yet|already|)
  has (my|your) (king|rook) moved (yet|already|)
clock.ask: |
  how much time (do i have|do you have|is left|have i got|remains) (left|on my clock|)
  (what is on|show|check|read) (my|the|your) clock
  (time left|remaining time|my time|am i low on time)
board.show: |
  (show|display|print|draw|redraw|render|give|bring up|put up) (me|) (the current|our|the chess) (board|position)
  (show|display|print|redraw|refresh|reprint) (me|) the (board|position|diagram|pieces) (again|)
  (can|could|may) (i|we) (see|look at|have a look at|view|have) the (board|game|chessboard|pieces)
  (let me|i want to|i need to|i would like to) (see|look at|view) the (board|position|battlefield|field)
  (can|could) you (draw|show|print) (me|) the board (again|)
  (what does|how does) the board look (like|) (now|)
  (where is|i can not see|i lost|i do not see) the board
  (diagram|position|chessboard|board again|show board|display|current position|picture)
  (describe|read|read out|read me) the (board|position|whole board)
  (reveal|unveil|let me survey|show me) the (battlefield|field of battle)
  (describe|read out|talk me through|dictate) the (position|board) (in words|rank by rank|square by square|aloud|piece by piece)
  (unfurl|unroll|display|conjure|lay out) the (map|battlefield|field|board) (before me|once more|)
board.flip: |
  (flip|rotate|turn|reverse|invert|spin|mirror) (the|my) (view|board around|board over|diagram|display|board upside down)
  (can|could) you (flip|rotate|turn) (the board|it) (around|round|)
  (show|view|see|draw) (me|) (it|the board) from (your|the other|black's|white's|the opposite|my) (side|point of view|perspective|view)
  (put|i want) {colour} (at|on) the (bottom|top)
  (flip|rotate|flip it|flip board|the board is upside down)
ask.played: |
  what (did|have) you (just|) (move|do|played|moved|done) (just now|last|)
  what (was|is) (your|the) (last|latest|previous|most recent) move (again|)
  what (did|have) i (just|) (play|move|played|do) (last|before|last turn|)
  (which|what) piece did (you|i) (just|) (move|take|capture)
  (where|how) did you (just|) (move|go|play)
  (repeat|say|tell me|remind me of|read|show) (your|the|my) (last|previous|latest) move (again|)
  i (missed|did not see|did not catch|did not hear|forgot) (your move|what you played|the last move|that move)
  (last move|your last move|previous move|your move was|what moved|what you played|what you moved)
  what (was|were) (my|your|the) (first|second|third|opening|2) (move|moves)
  what (did|was) (i|you|white|black) (play|played) (on|at) move 2
  (how|with what) did (i|you|the game|we) (open|start|begin)
  did you (just|) (take|capture) (something|anything|my pawn)
  i (was away|looked away|was not looking|got distracted|went to the door) what (did you play|did you move|happened|was your move)
  what (just happened|happened just now|was that last move|move did you make|move was that)
  did you (say|just say|play|just play) {move}
  (what|which move) you (just|) (played|moved|did)
record.moves: |
  (list|read|repeat|what were|give me|tell me) the last (two|three|four|five|2|few) moves
  (show|list|print|give|read|tell|recite|display) (me|) (all|) (the|our) (moves|move list|move history|game record|history|moves played|score sheet|notation of this game)
  (what|which) moves (have been|were|have we|did we) (played|made|play) (so far|)
  (move list|history|moves so far|game so far|move history|moves|scoresheet|game record|log|transcript)
  how did we get (here|to this position)
  (read back|repeat|recap|run through|remind me of) (the moves|all the moves|the last few moves|the last 2 moves)
  (can i|let me|i want to) see (the|all the) (moves|history|list of moves|record)
  what (has happened|have we played) so far
  (recap|summary of moves|move recap|moves again)
  (may i have|might i trouble you for|kindly send|please furnish|i should like) the (score of the game|game score|record of the moves|list of moves|moves to date) (thus far|so far|to date|)
record.pgn: |
  (show|give|print|display|get|paste|output) (me|) (the|this game's|our) pgn (of this game|so far|)
  (what is|can i have|can i get|i need|i want) the pgn (for this game|)
  (the game|moves|this) (in|as) pgn (format|)
record.fen: |
  (show|print|display|get|paste|output|copy) (me|) the (current|) fen (string|code|for this position|)
  (what is|can i have|can i get|i need|i want|give me) the (current|) fen (here|now|string|for this|)
  (this|the) position (in|as) (a|) fen
  (fen|current fen|fen string)
record.number: |
  (what|which) (move|turn) (is it|is this|are we on|are we at|number is it|number is this)
  how many (moves|turns) (have we played|have been played|so far|in are we|has it been|did we make)
  (move number|move count|how long has this game been)
view.start view.next view.go line.back: |
  (step|walk|page) through (the|this|our) (game|moves) (move by move|one at a time|)
  (replay|play back) (the|this) game (from the start|move by move|)
  (next|previous|next move|previous move|step forward|step backwards|next position|previous position)
  (show|show me|jump to|go to|see) (the position at|the board after|) move 2
opening.name: |
  (what|which) (opening|defence|variation|line|gambit|system|debut) (is this one|are we playing|is that|did we play|was that|am i playing|are you playing|did you choose|is on the board|do we have)
  (what is|tell me|do you know) (the name of|) (this|our|the|that) (opening|defence|variation|line|setup) (called|)
  (does|has) (this|that|our) (opening|line|position|setup|defence|move order) (have|got) a name
  (name|identify) (this|the|our) (opening|variation|line)
  (opening|opening name|eco|eco code|which opening|what opening|name of opening)
  (is|was) (this|that|it) (still|) {opening}
  (are we|am i|are you|did we) (in|playing|play|get into|transpose to) {opening}
  (is this|are we|is that|am i) (still|already|) (theory|in theory|book|a book move|out of book|a known line|a real opening|the main line)
  (when|where) did (we|i) leave (book|theory)
  what (is|do you call) (e4 e4|e4 e4 Nf3|the opening with e4|the opening that starts with e4|this) (called|known as)
  how (is called|you call|do they call) this (opening|start|beginning)
  by what name (is|do scholars know) this (opening|formation)
opening.ideas opening.merit opening.opposing ask.book_moves ask.theory lesson.ask: |
  what (is|are) the (idea|ideas|plans|main plans|point|key ideas|typical plans|themes) (of|in|behind|for) (this opening|{opening}|this variation|this line)
  (tell me about|explain|what is|describe|what do you know about|talk about) {opening}
  (tell me about|explain|tell me more about) (this|our) (opening|variation|defence)
  is {opening} (good|any good|sound|good for beginners|risky)
  what is the (main line|book move|theory|usual move|next book move) (here|in this opening|of {opening})
  (how do i|how should i|what should i) (play against|meet|beat|answer) {opening}
  (what|which) (opening|defence) (should i|do you recommend i|is good to) (learn|play|study|try) (as white|as black|against e4|)
  (recommend|suggest|what is) a (good|simple|solid) (opening|defence) (for beginners|for black|against e4|for me)
  (main|key|typical|basic) (ideas|plans|themes) (of|in|behind) {opening}
  (is it|it is) (better|easier) to (open|start) with e4 or e4
opening.learn: |
  (teach|show) me (how to play|) {opening}
  (i want to|i would like to|can i|help me|can we|let me) (learn|study|try) {opening}
  (how does|how do you play|how do i play|what are the moves of|how to play) {opening} (go|)
  (walk|take|talk|guide) me through {opening}
  (can|could|will) you (teach|show) me {opening}
  teach me (an|a new|a good|some) (opening|openings)
opening.play: |
  (play|use|go for|open with|answer with|try) {opening} (against me|this time|next game|)
  (can|could|will|would) you play {opening} (against me|)
  (let us|i want to|can we|i want you to|shall we) play {opening}
  {opening} (please|time|now|)
