# Model-written and model-labelled. The format is described in training/README.md.
move: |
  (initiate|activate|commence|engage|begin|finish with) (the|) (kingside castling|queenside castling|en passant|back rank mate|castling) (protocol|sequence|now|)
  (en passant|en passant|castle|castles) (lol|please|now|boom|then|||)
  (i|i will|let me|ok|) (accept|take) (the|your) (gambit|sacrifice) (then|thanks|)
  (fork|pin|skewer|attack|hit|chase) (the|your|) {piece} (and the rook|and queen|and king|) (with my {man}|with the {man}|now|)
  (my|the|) {man} (forks|pins|checkmates|mates|does checkmate|gives mate|delivers mate|says check|gives check) (you|your king|the king and rook|now|)
  (my|the|) {piece} (goes|hops|steps|slides|walks|moves|does|takes) (one|two|three|a big|a little) (square|squares|step|steps) (forward|straight|back|to the left|to the right|up|) (like a bunny|please|now|)
  (my|the|) rook (along the rank|down the file|straight up|all the way|up the board) (to the a file|to the last row|to the end|for mate|checkmate|)
  (the|my) pawn in front of (my|the) {piece} (goes|hops|moves|steps|advances) (one|two|2) (squares|steps|)
  (arise|rise|go on|kneel) (humble|brave|little|) pawn and (become|be|turn into) a {man}
  (my|the) (pawn|_) (reaches|gets to|arrives at) the (end|last row|far side) and (becomes|turns into) a {man}
  (i will|let me|i would like to|i want to|better|i had better) (block the check|castle|take en passant|use the en passant rule|give check) (please|now|sorry|before it is too late|to get out of it)
  (stow|stash|hide|tuck|_) (the|my) king in the corner
  (free|ooh a free|thanks for the free|lol free) {man} (take|mine|i will take it|i will have that|grab)
  {move}
  {do}
  (i|i will|i will just|let me|let us|i am going to|i want to|i would like to|i shall|time to|i think i will|i guess i will|i choose to|i have to|i had better|i must|i decided to) {do} (now|then|here|)
  (i am|i am just|now i am) {doing}
  (my move is|my reply is|my answer is|i choose|i pick|i go with|going with|it has to be|here comes|i respond with|i open with|next up|i counter with|how about this|let us try|i will try|put me down for) {move}
  (can you|could you|would you|please|kindly|will you) (play|make the move|enter) {move} (for me|)
  {move} (it is|for me|is my move|i guess|i think|and hope for the best|your move|check|final answer|obviously|of course|baby|here goes nothing|and we will see|take that|as usual|why not|like a boss|this time)
  (whatever|screw it|yolo|here goes|fine|oh well|no choice|ok ok|enough thinking|after a long think|against my better judgement|in that case|as planned|no guts no glory|right then|back now) {move}
  {move} (to protect my pawn|attacking your queen|to get out of check|with tempo|developing a piece|to control the centre|pinning the knight|to keep it solid|like in the book|and you are in trouble|threatening mate|forking your rooks)
  * (slides|pushes|nudges|moves|places|slams|sets|drops|advances|glides|plonks|guides|sends) (the|my|his|her|a) {piece} (to|onto|on|forward to|across to|down on) e4 (with a grin|with a flourish|confidently|without looking|and hits the clock|) *
  * (smirks|sighs|takes a sip|leans in|thinks for a while|adjusts glasses|laughs|with trembling fingers|without hesitation|slowly) and (plays Nf3|moves the knight to e4|takes the pawn|castles|pushes the pawn to e4|captures your bishop) *
  (with a flourish|with a wicked grin|smiling|after a deep breath|boldly|reluctantly|hands shaking|without a word) i {do}
  (my|the) (brave|noble|loyal|valiant|trusty|mighty|humble|little|sneaky|fearless|royal|holy) {piece} (marches|rides|gallops|charges|advances|glides|sweeps|leaps|strides|storms|sneaks|hops|zooms|flies) (to|into|onto|forth to|boldly to) e4
  (my|the) (brave|noble|loyal|valiant|trusty|mighty|hungry|angry) {piece} (slays|strikes down|devours|cuts down|captures|tramples|gobbles up|smashes|destroys) (your|the|thy) (wretched|foolish|poor|puny|) {man} (on e4|)
  i (send|command|order|dispatch|summon|bid|direct|urge) my (faithful|gallant|trusty|) {piece} (to|forth to|to ride to|to advance to) e4
  (ride|march|charge|fly|forward|onward|go) (my|brave|good) {piece} to e4
  (let|have|make) (my|the) {piece} (go to|take on|move to|advance to|jump to) e4
  (i want|i would like|i need) my {piece} (on|to go to|at) e4
  (i am|i|me) (move|moving|put|putting|make|go with|play with) (the|my) {piece} (in|on|at|to|into) (the square|the field|position|) e4
  (ok|alright|well|so) (the kettle is on|i am back|that was the postman|i have thought about it|no idea what i am doing|this is probably bad|i saw this on youtube|the kids are asleep) {move}
  (check|give check|mate|deliver checkmate|block|block the check|recapture|take back|take it|capture|defend it|interpose) (with|using) (the|my) {piece}
  {man} (takes|captures|eats|x) ({man}|on e4|back|it|the {man}|your {man}|e4)
  {piece} (check|checks|gives check|mates|blocks|recaptures|takes)
  (take|capture|grab|kill|eat|win|snap off|remove|get) (the|your|that) (free|hanging|loose|annoying|stupid|checking|) {man} (on e4|with my {piece}|)
  (move|push|slide|bring|advance|step|shift) (the|my) {piece} (up|forward|back|left|right|diagonally|sideways) (one|two|three|2) (squares|steps|)
  (king|queen|d|e|left|right|far left|middle) pawn (up|forward|) (one|two|2) (squares|spaces|steps|)
  (move|put|bring|tuck|get|retreat|develop) (my|the) {piece} (out|back|to the centre|in the corner|out of check|to safety|next to my king|to the edge|back home|to the open file)
  (trade|swap|exchange) ({pieces}|the queens|my {man} for your {man}|on e4|off the rooks)
  (attack|pin|fork|kick|chase|hit) (your|the) {man} with (my|the) {man}
  (defend|protect|guard) (my|the) {man} with (my|the) {piece}
  (castle|castles|castling|i castle|let us castle|do the castling|make castling|time to castle) (kingside|queenside|short|long|king side|on the left|now|to safety|for safety|)
  (promote|promote the pawn|underpromote|push the pawn and promote|turn my pawn) (to|into) a {man}
  (make|get|give me|i want) a (new|) queen
  (take|capture|i take|pawn takes|do) en passant
  (recapture|takes|take|capture|i take|i recapture|take it|retake|give check|deliver mate|fianchetto)
  i (accept|decline) (the gambit|your offer|the sacrifice) (and|with) {move}
  (take|capture) (the piece|the thing|whatever|the guy) that (is attacking my queen|just moved|is checking me|took my pawn)
  (the move is|the answer is|it is|surely|simply|good old|boring old|the classic|a quiet|the solid|a cheeky|sneaky little|natural) {move}
  (i|i will|let me|i am going to) _ (my|the) {piece} (to|onto|over to) e4
  (my|the) (_|) {piece} _ (to|onto|into|forward to) e4
  (underpromote|underpromotion|promote|push and queen|capture something|take something|take anything|sacrifice the bishop|sac the knight)
  (do|i want to do|let us do) the (castle thing|king and rook swap|castling move|thing with the king and the rook|special pawn capture)
  (switch|swap) (my|the) king (with|and) (the|my) rook
  (king|queen|rook|bishop|knight) (back|home|forward|up|left|right) (to where it was|to its square|one|a bit|all the way)
  (stop|block|answer|meet) the check with (the|my) {piece}
line.play: |
  (bet|ok|yeah|sure|alright|fine|lol|k) (do|play) it
  (ok|alright|yes|fine|good|great|cool|very good|very well|sounds good|perfect|bet|sure|right|go on|thanks|nice|aye|) (play|do|make|go with|try|go for|use|enter) (that|it|that one|that move|this move|your move then|your suggestion|the move you said|what you said) (then|please|for me|now|)
  (ok|yes|alright|good|then|right|great|) (i will|let us|i want to|we will|i would like to|i shall) (play|do|go with|try|go for|make) (that|it|that one|that move|what you said|your suggestion|your idea|the one you suggested|as you say)
  (please|yes|ok|then|very good|) (go ahead|proceed|carry on) with (that|it|that move|that one|the move|your suggestion)
  (i will|let me|i) (take|follow|accept|trust|heed) (your|that|the) (advice|suggestion|hint|counsel|recommendation|tip)
  (so be it|make it so|make it happen|lock it in|send it|ship it|do it|just do it|that one then|that will do play it|sold play it|that is my move|that is the one i want|then that is my move|that move please|execute it|commit that|put that on the board)
