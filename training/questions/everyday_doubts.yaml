# Questions on what is allowed, in the untidy words of everyday players. Model-written.
castling:
  "You can't castle while you are in check": |
    yes: Someone at the pub told me a checked king can't castle. Has he got that right?
    yes: once I've blocked this check with my bishop, could I castle on a later go
    yes: is the swap with the tower banned for as long as the check's on
  "The king may not cross an attacked": |
    yes: Can he, just by pointing a bishop at the square next to my king, keep me from castling?
    yes: do both squares my king steps on when castling need to be unattacked
    yes: is castling into check as illegal as walking into it
  "An earlier check doesn't matter": |
    yes: my king has been shouted check at twice but never left home, and it's all quiet now, may he castle
    yes: I always believed one check ends castling. Have I had that wrong all these years?
  "Once the king has moved you can never": |
    yes: Is castling really finished for me after I recaptured on d1 with my king?
    yes: if I check him so his king has to step aside, have I stopped him castling for good
  "Moving one rook costs you": |
    yes: kingside rook's been out and about, so is the long castle still on if that rook and my king haven't stirred
    yes: Does each rook have its own castling right?
  "Only the king's squares have to be safe": |
    yes: Am I allowed, with a knight attacking my rook and nothing else, to castle it out of trouble?
    yes: can the rook pass over an attacked square in the long castle
  "Each player can castle only once": |
    yes: I've castled. Is that my lot for this game?
    yes: one castling for each player only?
  "Castling is never compulsory": |
    yes: Could I win a game perfectly legally and never castle?
    yes: is the king tower move only an option
  "Castling is an ordinary legal move": |
    yes: My wife thinks I invented castling to cheat. Is it a genuine move?
    yes: does black get to castle as well
    yes: does castling use up my go
    no: do I need my opponent's permission to castle
  "There is no deadline for castling": |
    yes: queens are off and it's nearly over, but can the unmoved king and rook still do their thing
    yes: late castling is legal, like move 30?
  "Every square between the king and the rook": |
    yes: Does the bishop on f1, my own, need to leave before I can castle short?
    yes: for long castle three figures must go away first?
  "Castling counts as one move": |
    yes: king first and then rook, is that the right order
    yes: is the whole castle just a single turn
  "Pawn moves don't affect": |
    yes: I've moved the pawn in front of my king and the one in front of the rook. Castling still legal?
  "The earliest that you can castle": |
    how soon can you possibly castle
    yes: could I be castled by move four
    no: can I castle as my first move
en_passant:
  "En passant is a real rule": |
    yes: I thought my friend was pulling my leg with this French pawn thing. Is it actually in the rules?
    yes: has en passant been around for centuries
    yes: is taking in passing legit
  "En passant is optional,": |
    yes: Can I, whatever the internet says, turn down an en passant?
    yes: it's offering me the passing capture but I'd rather castle, is that allowed
    yes: en passant is by choice?
  "En passant must be played on the very next": |
    yes: Does en passant, if I want it, have to be my immediate reply?
    yes: he didn't take in passing and moved his king instead, is my pawn safe from that now
  "There is no limit on en passant": |
    yes: could I do en passant three times in one game if it came up
    yes: can the same game have both of us taking in passing
  "If a pawn moved diagonally to an empty": |
    yes: The bot's pawn slid behind mine and mine was gone. Is the bot playing by the rules?
    yes: is there really a move where a pawn dies without anything landing on it
  "In en passant the capturing pawn goes": |
    yes: does his pawn come off even though mine doesn't land on it
    yes: as white must I be on the fifth row to take in passing
promotion:
  "You may choose a queen, rook": |
    yes: Am I free, on reaching the end, to pick a bishop just for a laugh?
    yes: can the pawn be a tower
    yes: so there are four things it can turn into?
  "Promotion isn't limited to pieces": |
    yes: Is a second queen, with the first still standing, legal in a real tournament?
    yes: My opponent put on another queen from a different set. Is he entitled to two?
    yes: could I have three towers
    yes: can I promote to something that was never captured
  "Promotion is compulsory.": |
    yes: Must the pawn, once it's on the last row, become something else?
    yes: is it illegal to leave it a pawn at the end
  "The new piece works at once": |
    yes: Can the king, if it's next to my unguarded new queen, take her right away?
    yes: I promoted to a horse and it attacks his king. Is that check at once?
  "A pawn promotes however it reaches": |
    yes: my pawn's blocked on the seventh but can take a knight in the corner, does it queen
    yes: eat and become queen in same move is ok?
  "You can get a queen again": |
    yes: Is it true a pawn can bring my queen back?
    yes: both horses are gone, could a pawn get me another
  "A promoted piece is exactly like": |
    yes: has the second queen got all the same powers
    yes: can my new queen come back down the board and take things
  "Only pawns promote. A ro": |
    yes: is a rook that gets to the far end still just a rook
check:
  "A check must be answered at once": |
    yes: Am I obliged to get out of check even when it wrecks my plan?
    yes: My daughter ignores checks and I make her redo the move. Am I right to?
  "You don't have to say \"check\"": |
    yes: Is it OK that my opponent, who's a club player, never says check?
    yes: can I give check silently in a tournament
    yes: is saying check optional
  "Every piece but the king can give check": |
    yes: could a bishop check the king
    yes: does it count as check when it's only a soldier attacking him
  "The king doesn't have to be the piece": |
    yes: Can I, in check, move a knight instead of the king, if the knight blocks it?
    yes: is capturing the attacker with my queen a proper answer to check
    yes: can I get out of check and not touch my king at all
  "A check by itself wins nothing": |
    yes: can I be checked twenty times and still win
    yes: is he allowed to check me again straight after I've escaped
  "A queen, rook or bishop checks from any": |
    yes: Is my king, seven squares from her rook on an empty row, in check?
    yes: can a bishop check backwards
  "A check from a knight or a pawn can't": |
    yes: is it true you can't block a horse
    yes: if I can't take the checking knight do I have to move my king
  "Any of your pieces may capture the one": |
    yes: May a pawn take the queen that's checking me, though a bishop guards her?
    yes: can i just eat the thing thats checking me with my rook
  "A check counts whether or not": |
    yes: She kept quiet and I missed it. Do I still have to go back and deal with the check?
    yes: is a silent check a valid check
  "You may answer a check with a move": |
    yes: I got out of check by blocking and it happened to be mate on him. Does that count?
  "Only a king can be in check": |
    yes: can I leave my attacked queen where she is, since it isn't check
checkmate:
  "Mate can come at any moment": |
    yes: Can I be mated with no warning while I've still got all my pieces?
    yes: is a surprise checkmate allowed
  "Any piece but the king can be the one": |
    yes: Does a mate by a single pawn, backed up by my king, count as a win?
    yes: can bishop give the final mat
  "Checkmate ends the game at once": |
    yes: I'd taken his queen and both rooks and he mated me. Did he really win?
    yes: does mate finish it on the spot
  "Checkmate stands whether or not": |
    yes: My six year old mated me by accident and had no idea. Does it count?
    yes: if I only said check but it was actually mate, have I won
  "It isn't checkmate if the checking piece": |
    yes: He called mate but my bishop can legally take his queen. Can I do that and play on?
    yes: is it mate when my only piece that could take the checker is pinned and there's no other escape
  "The first checkmate wins": |
    yes: do I win by mating first even though she had mate lined up
  "A queen right next to the king": |
    yes: Queen touching his king, guarded by my bishop, nobody else can take her and he has no square. Is that mate?
    yes: can the king just take a queen that's next to him with no guard, instead of being mated
stalemate:
  "Stalemate is a draw, however": |
    yes: Is stalemate honestly a draw under the official rules and not just on this app?
    yes: do we split the point after stalemate
  "It is stalemate only if no piece": |
    yes: king can't move but I have one pawn move, must I play it
  "Stalemate can happen at any stage": |
    yes: can stalemate happen with loads of pieces on the board
    yes: can white be stalemated too
    no: is stalemate only possible at the very end with two or three pieces
  "Playing for stalemate is perfectly fair": |
    yes: Is it a legit tactic to get myself stuck on purpose?
    yes: can I hang on in a lost game hoping he stalemates me
  "Stalemate hasn't always been": |
    yes: did stalemate ever count as a win
    no: has stalemate been a tie since the game began
king:
  "The king can step one square": |
    yes: Can the king, having gone forward, go back diagonally?
    yes: are all eight squares round him possible, if they're safe and free
  "The king moves just one square": |
    yes: My son moves his king two when he's scared. Am I right that it's only one?
    yes: king is one cell only, except castling?
  "The king can capture any enemy piece next": |
    yes: can my king take an undefended rook
    yes: is the king allowed to go hunting loose pawns
    yes: can he capture sideways, the king, if it's not guarded
  "The king may move whenever": |
    yes: May I move the king while I still have other pieces that could move?
    yes: can the king wander about before anything's been checked
  "A king can capture a queen": |
    yes: He plonked his queen beside my king, unguarded, and said mate. Can I take her with the king?
  "There is no limit on how often the king": |
    yes: can the king move as many times as I like in a game
    no: My cousin says the king only gets ten moves in total. True?
  "Pieces needn't stay together": |
    yes: is the king allowed to leave his army and go off alone
    no: does the queen have to stay near the king
    yes: can my queen go to the far side while the king's at home
  "The king is never captured": |
    yes: does the game stop before the king is actually taken
  "Two kings can never stand": |
    yes: Must the kings stay apart even diagonally?
queen:
  "The queen goes in any of the eight": |
    yes: can the queen go straight one turn and diagonal the next
    yes: is she allowed to retreat all the way home in one move if it's clear
    yes: queen can go like rook and also like bishop?
  "The queen can be captured like": |
    yes: Can a knight just take my queen, no check or anything?
    yes: am I allowed to leave my queen to be taken
  "The queen may move as soon": |
    yes: He had his queen out on move two. Is that within the rules?
  "A queen, rook or bishop may stop": |
    yes: may the tower go just two squares when it could go six
  "The queen can capture any enemy": |
    yes: can the queen take backwards along a diagonal
    yes: is the queen allowed to bother with taking a pawn
rook:
  "The rook goes forwards, backwards": |
    yes: can the rook slide along my own back row
    yes: tower can go right to other end if nobody is in the road?
  "The rook never moves diagonally": |
    yes: Am I right that my friend can't move his castle corner to corner?
  "The rook moves any number": |
    yes: does the tower take by landing on the first enemy in its line
bishop:
  "The bishop goes along any diagonal": |
    yes: Can the bishop, once it's out, go back to where it started?
    yes: may the pointy one go as many squares as are free
  "A diagonal is all one colour": |
    yes: is my dark bishop never able to touch anything on a light square
    yes: is it normal that one of my bishops can only reach half the board
  "Only the squares on the diagonal itself": |
    yes: pawns are left and above of my bishop but the diagonal between them is empty, can it get out
knight:
  "The knight is the only piece that jumps": |
    yes: can my horse hop over my own men
    yes: Can a knight leap the enemy's whole pawn line?
  "The knight's L can point any": |
    yes: can the knight go two sideways and one back
    yes: horse can return to where he came from?
  "A knight can capture any enemy": |
    yes: Can my horse take a piece that's hiding behind pawns, if it's an L away?
    yes: can a horse take another horse an L away
  "A knight needn't have anything": |
    yes: is the knight's move the same with nothing in between
pawn:
  "Each pawn may advance two": |
    yes: Can black's pawns do the two step too?
    yes: I've double stepped three pawns already, can the fourth do it
    yes: is the two square start really a rule and not something my friend made up
  "The two-square step is a choice": |
    yes: may I do a little one square move from the starting row
  "A pawn can capture any enemy piece, even": |
    yes: My pawn took Dad's queen and he says it's not allowed. It is, isn't it?
    yes: soldier can kill horse?
  "A pawn captures one square diagonally": |
    yes: Is it true that pawns take on the slant although they walk straight?
    yes: can a pawn take towards the edge as well as towards the middle
  "A pawn with any piece directly": |
    yes: my pawn's blocked in front but there's an enemy on its diagonal, can it still take that
    yes: once the blocker moves away can my pawn go on again
  "A pawn may capture on its very first": |
    yes: His knight came right up to my unmoved pawns. Can one take it diagonally from home?
  "A pawn never moves sideways": |
    yes: Am I right that pawns can't crab along the row?
  "Once a pawn has moved, i": |
    yes: has my pawn lost the double now that it's stepped once
capturing:
  "Capturing is your choice": |
    yes: can I walk past a piece I could take
    yes: Unlike draughts, may I refuse a capture?
  "Any piece can capture any enemy": |
    yes: is a rook allowed to take a guarded pawn even though it's a bad deal
    yes: can the cheap pieces take the dear ones
  "Only the king has to keep off": |
    yes: May I put my bishop where it can be taken, as bait?
    yes: can my queen pass through a square his pawn attacks
  "Every piece but the pawn can capture backwards": |
    yes: He took my bishop by moving his horse backwards. Is that legal?
  "Pieces of the same kind can": |
    yes: can a pawn take a pawn
  "A move captures one piece at most": |
    yes: so after one capture I have to stop even with another right behind?
  "You can never capture your own": |
    yes: Is it forbidden to take my own pawn even to get out of mate?
turns:
  "The rules let you move the same": |
    yes: He's moved nothing but his queen for ten turns. Is that allowed?
    yes: can one pawn move again right after it just moved, on my next go
  "Only a pawn or a knight": |
    yes: is it legal to jump a knight out before any pawn has moved
    yes: can my first move be an edge pawn
  "A piece may go straight back": |
    yes: Can I go knight out, knight back, as my first two moves?
  "White and Black follow exactly": |
    yes: does black have all the same moves as white
    no: does black get anything special to make up for going second
  "You move only the pieces of your own": |
    no: can I ever move one of his pieces as my turn
    yes: am I only allowed to move my own colour
turns.illegal_move:
  "One illegal move doesn't lose": |
    yes: My son moved into check once at his tournament. Should he have been allowed to carry on?
  "A move is illegal if the": |
    yes: is a terrible move still a legal move
    yes: does leaving my king in check count as an illegal move
objective:
  "Losing every other piece": |
    yes: can I still get a draw with just the king
    yes: is the game still on when my whole army's gone but the king
  "Either colour can win. W": |
    yes: can black actually win
    no: does white always win if both know what they're doing, at our level
  "You win by checkmate, however": |
    yes: Is checkmate all that counts, never mind who took more?
draws:
  "Either player may offer a draw": |
    yes: We're both tired. Can we call it a draw if we both want to?
    yes: is offering a tie a real part of chess
  "You never have to accept": |
    yes: Can I refuse a draw and play for the win?
    yes: does making my move count as saying no to the draw
  "Having equal pieces, or": |
    yes: can someone still win when we've each got the same rook and pawns
  "Having only your king left doesn't": |
    yes: I've a rook and he's down to his king. Can I keep going and mate him?
  "A draw offer made before you move": |
    yes: he offered a draw before making his move, can I make him move first and then decide
  "A draw offer doesn't stop the clock": |
    yes: is my time still ticking while I think about her draw offer
    no: do the clocks stop when a draw's offered
repetition:
  "The three occurrences need not": |
    yes: Does it count as three times with a dozen other moves in between?
  "Repetition draws however far": |
    yes: I'm a rook down but can keep the same position coming. Can I get the draw that way?
    yes: is forcing a repeat a fair way to escape
  "Threefold repetition has to be claimed": |
    yes: if neither of us claims the three repeats on a real board, can we just play on
  "Checking again and again is legal": |
    yes: Can I keep checking for as long as I like to save myself?
    yes: does endless checking end up as a draw
fifty_moves:
  "It means fifty moves by each": |
    yes: so it's really a hundred turns altogether?
    yes: can a game last 120 moves if things keep getting taken
  "Any capture or any pawn move": |
    yes: Does taking a mere pawn start the fifty again?
  "The fifty-move draw has to be claimed": |
    yes: on a real board do I have to ask for the fifty move draw
    no: does the game stop by itself at fifty over the board
    yes: can we play on past fifty if nobody claims
insufficient_material:
  "A single pawn is enough to play": |
    yes: is one pawn enough for the game to continue
  "A king with a queen or a rook is": |
    yes: Can king and rook always beat a bare king if I know how and don't drop the rook?
  "A king with one bishop, or": |
    yes: Was the app right to end it when I had king and bishop against his king?
  "A lone king can never win": |
    yes: is it impossible for a king on his own to win
resigning:
  "To resign is to give up": |
    yes: can I resign on move three if I want
    yes: can I give up when it isn't my turn
  "Nobody can make you resign": |
    yes: Am I within my rights to make him prove he can mate me?
  "Resigning counts as a loss": |
    yes: does she get the full win when I give up
  "Resigning is perfectly polite": |
    yes: is just closing the app instead of resigning rude
touch_move:
  "In a serious game, if you deliberately": |
    yes: is touch it move it an official rule
    yes: Can the arbiter make me move a piece I deliberately touched?
  "A move is final once you let go of the piece on": |
    yes: is my move locked in once my hand's off it
  "Touch-move covers only deliberate": |
    yes: I knocked my rook with my elbow. Am I free to move something else?
  "In a friendly game touch-move": |
    yes: is touch move up to us in a home game
touch_move.etiquette:
  "Players shake hands before": |
    yes: am I meant to shake hands even when I lost
    yes: do you shake hands at the start too
    when do the handshakes happen
  "Asking for a takeback is fine": |
    yes: is it ok to ask my friend if I can redo a move
    no: should I ask for a takeback in a tournament
  "Special moves needn't be": |
    no: do I have to announce that I'm castling
    yes: can I do en passant without saying anything
  "\"Good game\" is a courtesy": |
    yes: should I say good game even when it was a massacre
    he typed gg while I was still playing, is he taunting me
  "The handshake is a sign": |
    why do chess players shake hands
    what's the handshake for, it's only a board game
  "Refusing a handshake is": |
    yes: is it bad form not to shake hands
    I don't like touching people, what can I do instead of the handshake
clocks:
  "If your time runs out you lose, however": |
    yes: can you really lose a winning position on time
    yes: his clock hit zero and I've got a rook, have I won
  "Friendly games need no clock": |
    yes: is it still proper chess without a timer
  "Checkmate ends the game the moment": |
    yes: mate with one second left, does it count
  "Once your opponent has made a move you may reply": |
    yes: he's moved but not pressed yet, can I make my move
    no: must I wait for her to hit the clock before replying
clocks.flag:
  "The clock is part of the game": |
    yes: Does a win on time count as a proper win?
    yes: he has five seconds and I'm losing, am I allowed to just move fast
setup:
  "The board goes with a light square": |
    yes: white square bottom right for both players?
    yes: is a1 supposed to be dark
  "The queen starts on her own": |
    yes: White queen on a white square, have I got it right?
  "The knights start next to": |
    yes: tower, horse, bishop from the corner in, is that the order
  "The pawns fill the second": |
    yes: do all eight pawns go in one line in front
  "Any chequered board of e": |
    yes: could I draw an eight by eight board on cardboard and use that
notation:
  "In tournaments with slow time": |
    yes: will my kid have to write down the moves in a classical event
    yes: can I skip writing moves in a rapid game
  "Record both players' moves": |
    yes: do I write his moves as well as mine
    no: can I write my move down before playing it under FIDE rules
  "With under five minutes left": |
    yes: I'm down to two minutes with no increment, can I stop writing
    no: with 30 seconds added per move can I stop recording when I'm low
  "O-O is castling kingside": |
    yes: is O-O the short castle
  "A # after a move means c": |
    yes: so the hash at the end means someone got checkmated?
ratings:
  "A rating estimates your strength": |
    yes: does my number go down when I lose
    yes: is a bigger rating better
  "An unrated or casual gam": |
    yes: can I play without it affecting my number
  "Each site and federation keeps": |
    yes: is it normal to be 300 higher on lichess
    yes: do I get a separate rating for each speed
  "Roughly, beginners are under": |
    yes: is 500 normal for someone who's just begun
    yes: would a 1200 beat most people who only play at Christmas
  "Winning a game never lowers": |
    no: can I lose rating by winning a game
    yes: can a win be worth zero points
  "Ratings have no upper li": |
    no: is there a maximum rating
    yes: can online ratings go over 3000
improving:
  "Chess skill comes from practice": |
    yes: is it mostly practice rather than being born clever
    yes: I was never any good at school, could I still get OK at this
  "Any age will do for taki": |
    yes: can my 80 year old mum learn it
    yes: will I still improve if I'm starting at 45
  "Playing people a little stronger": |
    yes: is it good for me to play people who beat me
    yes: would joining a club help
    should I pick stronger or weaker opponents to learn
  "A little every day beats": |
    yes: is fifteen minutes daily better than three hours on Sunday
    how often should I practise
  "Books are optional. Puzz": |
    yes: can I get better without reading any chess books
    no: do I have to study books
  "Playing worse just after studying": |
    yes: is it normal to get worse after learning new stuff
    I did a course and now I lose more, why
  "If chess has stopped being fun": |
    I'm playing till 3am and not even enjoying it, what do I do
    yes: is it ok to take a few weeks off chess
  "Ten to twenty minutes of puzzles": |
    yes: are a few slow puzzles better than guessing fifty
opening_principles:
  "1. e4 and 1. d4 are both": |
    yes: is pushing the king's pawn two a good way to start
    yes: is d4 a decent first move
  "The principles hold for both": |
    yes: do the same opening ideas apply when I'm black
    yes: can I break the opening rules to grab a free queen
    no: are the opening principles actual rules I must obey
  "Start with a centre pawn": |
    should I start with a pawn or a horse
    yes: is it fine to bring a knight out first
  "Against an odd first move": |
    he started with the rook's pawn, how do I answer that nonsense
    no: do I need a special reply to weird first moves
piece_values:
  "Counted in pawns, a knight": |
    what do the horse, the tower and the rest count for
    how do you add up the pieces, what's each one
  "A bishop and a knight are each": |
    yes: is horse for bishop roughly a fair swap
  "The pawn is the weakest": |
    yes: is the pawn the least valuable
king_safety:
  "Castle early, leave the three": |
    yes: is it dangerous to leave my king in the middle
    yes: should I keep a piece near my king as a guard
centre:
  "The centre is the four s": |
    yes: does the middle of the board really matter that much
    yes: are pieces better in the centre than at the side
development:
  "The usual order is a cen": |
    yes: should the horses generally come out before the bishops
  "Pawn moves aren't development": |
    no: does pushing pawns count as developing
    yes: do I need a pawn move or two to let the bishops out
trading:
  "An early queen trade is": |
    yes: is it ok to swap queens in the first ten moves
    no: my friend says trading queens early is for cowards, is it bad play
  "When you are ahead, trade": |
    yes: do even swaps help the one who's winning
pin:
  "A piece pinned to its king may": |
    yes: Can my queen, pinned to my king by a bishop, capture that bishop?
    yes: is a pinned rook allowed to move along the line it's pinned on
  "A pinned piece still attacks": |
    yes: Can a piece that's pinned to its own king still protect something from my king?
  "Any piece but the king can be pinned": |
    yes: can a pawn be pinned
    yes: can the queen herself get pinned
fork:
  "Every piece can fork, ev": |
    yes: can even the king fork two pieces
    yes: can a queen do a fork
scholars_mate:
  "Scholar's mate is perfectly legal": |
    yes: Is it allowed to win that fast, in four moves?
  "Black can give scholar's": |
    yes: can I do the four move mate as black
  "Scholar's mate is the four-move": |
    yes: can you really checkmate in four moves
basic_mates:
  "With one queen or one rook, you can": |
    yes: do I have to push the lone king to the edge before my rook can mate
    no: can king and queen mate a bare king in the middle of the board
endgame:
  "In the endgame, bring your king up first": |
    yes: should I get my king moving before pushing pawns when there's little left
    king or pawns first in the ending
discovered_attack:
  "A discovered check can be checkmate": |
    yes: can it be mate from a piece I didn't even move
improving.fair_play:
  "Drawing your own arrows": |
    yes: am I allowed to draw arrows on the board during an online game
    no: can he see the arrows I draw
  "On the big sites an opponent": |
    yes: are the people I get matched with real humans
    no: is the site secretly pairing me with bots
