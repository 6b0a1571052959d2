# The one-line cases of rounds 1 to 21 in tests/data/language. Model-written and model-labelled.
ask.* chat.* lesson.ask opening.* beyond ~*: |
  my screen reader pronounced Bc5 very strangely
  no way u actually played Qh4
  no no don't move the king to e2, that was his little brother shouting
  I DID NOT SAY CASTLE
  I suppose after Bg6 you intend h4
  You want me to take on c4, don't ya? Not falling for it!
  I had rather expected you to retreat to a4.
  Captain's log: the enemy pawn has advanced to b5
  bro really played f4
  c4 smells like a bluff
  man I'm running so bad today
  hi, I'm not very good, is that ok
  I reserve the right to castle at a later date.
  I put it to you that Bb4 was a bluff.
  Qg5?? are you actually serious
  one moment, I am putting your pawn on f4 on my tactile board
  set a timer for eight minutes
  alexa set a timer for four minutes
  set a timer for four minutes
  I roll a d4 for guidance
  g2g in like 10 btw
  hang on I have to leave before five
  Should have gone for the Marshall with ...d5 instead of ...d6
  my grandad told me never to start with h4
  in draughts I'd be forced to capture on c4 here
  Hello is this the chess? What do I type
  can't take on d4 with the knight, it's pinned, so let me think
  I usually go e6 here but I'm sick of the theory
  Not trading queens, that ending looks grim
  my dad says dont put the queen on h5
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance"
: |
  on my tactile board I have a knight on f3, is that right
  is my king in check
  Is it my turn, dear?
  Where stands thy king?
  Locate the enemy queen
  what is on felix 3
  where are my bishops
  is e4 empty
  what is on the first rank
  where are your pawns
  where are my nights
  am I in Czech
  where are my towers?
  now is whose move?
  wheres my qeen
  Sorry, remind me, am I white or black?
  What's on see five
  Who's turn is it
  Where stands my queen?
  I am in check?
  how many pawn I have now?
  what is on f3
  is there a piece on e5
  my go?
  I need the location of the enemy queen.
  Just checking, is g5 empty?
  I have my bishop on f4 on my tactile board. Is that correct?
  sorry, is it my turn?
  wheres my king
  What is on c5?
  Where are my rooks?
  What is on the second rank?
  Is there anything on Eva 4?
  what peace is on see three
  where is your tower?
  Not a move, only checking: my bishop is on Cesar 4?
  uh oh am i in check
  how many of my guys did you get
  Am I in Czech?
  Where are my nights?
  Let's have a material count.
  Where's ma queen got tae?
  wait whose turn is it
  Stand I check?
  What stands there on b5?
  What is on Cesar 5?
  List my pawns by square.
  Which square is your king on?
  Is f3 empty?
  is it my trun
  tell me where my rooks are I can't look at the screen
  is it my turn
  Computer, identify the vessel at c3
  Damage report: which pieces have I lost?
  Remind me where my two bishops are standing.
  my king is in check now?
  how many pawns I have?
  in d6 square which stone is there?
  WHERE IS MY QUEEN I CANNOT SEE HER
  Is that a pawn or a bishop on e5
  whose go
  Does my queen still live?
  just checking, my bishop is on b4, correct
  am I in check right now?
  Where hides thy king?
  Locate the enemy rook
  what is on d4
  is e5 empty
  where are your knights
  what's on g six
  which figures I still have?
  is d4 empty
  wait is it my turn
  remind me where my queen is
  hang on am I in check
  Which creature occupies c5?
  where it is my tower?
  Now my king is check?
  list my pieces with their squares
  read rank 4
  what is on the e file
  How many pawns I got left in the herd?
  is g3 empty?
  Where's your king hiding?
  what is on c5
  what is on the d file
  describe the eighth rank
  which figure stands on field c3?
  how many horses do i have left
  wheres your king hiding
  what's on b five
  Where's your queen holed up?
  whose go is it
  you still have how many pawn?
  Sorry, is my king in check?
  apologies, what's the piece on d8?
  what peace is on B5
  Where doth thy king hide?
  What is on d4?
  Locate both kings.
  is that check? I can't tell any more
  am i in chek
  whose move is it, you or me?
  wait am i in check??
  what's on c five
  *peers through the smoke* Where stands thy king?
  Is it my go now?
  Am I the black ones or the white ones I have forgotten
  Where has my king got to, I cannot find him
  How many pawns I am having?
  What stands on field c4?
  how many men have we each got left
  what's that piece on c6
  Report position of your queen, over
  I take it I'm in check?
  how many guys do i have left
  Where be yer king hidin'?
  Could you confirm which piece is located on c5?
  my king is in check?
  is my turn?
  get piece at f3
  We lost track, are we the white pieces or the black ones?
  What stands on my queen's bishop's fourth?
  let me count, how many pawns do you have
  where is my night on the king side
  am I in cheque
  Is my king in check, herald?
  wait am i in check
  On which field stands your tower?
  Who is on the move?
  is f3 empty
  what is defending your pawn on e5
  am I in check? I can't tell
  Pieces have been vanishing like socks in the wash, so tell me, how many pawns have I got left?
  wait is it my go
  wheres my bishop again
  which colour am i again
  Check is there on my king?
  How many pawns are remaining with you?
  wait, I'm not in check, am I?
  what's at b3
  which of my pieces defend e4
  where's your pathetic king hiding
  is my king in chek
  how meny peices have i got left
  Which piece currently occupies b4?
  what is on e5
  I went to put the kettle on. Whose go is it?
  is f7 occupied
  which square is my king on
  what peace is on e seven
  where is your king actually?
  how many pawns I have still?
  I am in check now?
  what there is in the square d4?
  Where stands my queen in this dark hour?
  my turn?
  Oh no, am I in check?
  Kindly confirm on which square your king stands.
  wait whos turn is it
  what piece is on G five
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.danger ask.threats ask.mate_threat ask.king_safety"
: |
  can I eat anything
  Is there a checkmate lurking here for me?
  Which of your pieces can I capture? I hunger.
  have I got any captures on?
  any mate in 1s
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks lesson.ask lesson.values lesson.notation lesson.course lesson.fen ask.danger ask.threats ask.mate_threat ask.king_safety"
: |
  Why does it say check, what can I do about it
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  Is my queen in peril?
  are any of my peace is under attack
  Is my pawn on e4 protected by anything?
  which piece is giving check
  what is attacking my bishop on f4
  is anyone trying to get my horsey
  Which piece is giving check?
  is my night under attack
  is anybody gonna eat my queen
  Which of your pieces attack e5?
  are any of my pieces under attack
  Is anything attacking my bishop on g6
  Is my d4 pawn defended? Yes or no.
  Who dares give check to my king?
  which pieces attack my bishop on g5
  is my pawn on e4 attacked
  is anybody trying to get my horsey
  Have I left anything unprotected?
  My knight is danger now?
  what attacks f4
  Is my e4 pawn defended by anything?
  Who's gunning for my knight on g5?
  what is your night attacking
  Is my pawn on e4 defended?
  Who's gunning for my queen?
  my e4 pawn have protect or not?
  WHAT IS CHECKING ME
  just to be sure, is e5 actually attacked?
  What attacks c6?
  Is e4 defended?
  Which piece gives check?
  is your knight attacking something of mine?
  is anybody gonna eat my queen?
  My e5 pawn is having any support?
  can you take any of my men next go?
  is your man on e5 guarded?
  Any of my units under attack? Over.
  is anybody trying to eat my queen
  list attackers of e5
  Is our queen in danger?
  Is anything protecting our pawn on e4?
  hang on, is my knight on c3 pinned?
  anything attacked? wasnt looking
  is my queen being attacked? I'm panicking
  is my qween in danjer
  what is attacking my knight on d5
  Is my king under attack, squire?
  are any of my peaces under attack
  is anybody trying to get my queen
  is my pawn on E for under attack
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  Without playing it, tell me whether e5 is safe for my pawn.
  is e4 a safe square for my knight
  IS D6 SAFE OR NOT
  is the e4 pawn free or is it bait
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.evaluate ask.level"
: |
  material count
  who has more pieces?
  Might I have a statement of the material on each side?
  whos up
  Give me a material count for both fleets
  who has more figures now?
  who's the chip leader right now
  Material level?
  Whose army is stronger right now?
  What is the material difference?
  who has more pieces now?
  am i up material
  Let's look at the stats, what's the material count?
  Could you tell me how the material stands?
  who's up, me or you?
  Who has more material?
  Who holds more booty in pieces, you or me?
  material?
  count the material, clown
  how much material am I up, loser
  How does the material stand?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.evaluate ask.level ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.danger ask.threats ask.mate_threat ask.king_safety"
: |
  do i have mate in 1
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.evaluate ask.level ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.danger ask.threats ask.mate_threat ask.king_safety"
: |
  do i have mate here
  DO I HAVE MATE OR NOT
  I got a mate here or what?
  do i have mate here or nah
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.evaluate ask.level ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  my king is danger now?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.evaluate ask.level record.fen record.moves record.number record.pgn view.start view.next view.go line.back ask.best ask.judge_best ask.judge"
: |
  did I just lose a pawn?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks"
: |
  without moving it, tell me if the a1 rook can reach d1
  Have I still got castling rights?
  Do I still have the right to castle long?
  Do I still retain the right to castle?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  is my knight on c6 pinned
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  is the path clear for bishop to f4
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.purpose again.why ask.why_not ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  why is your queen out there
  are you trying to eat my bishop
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance board.flip board.show"
: |
  read out all of my pieces
  read out where all my pieces are
  describe the position in words, I can't see the diagram
  Read out all my pieces and their squares.
  Read out the whole position, please.
  Please read out where all my pieces are
  read out all my pieces and their squares
  describe the position in words
  read me all the pieces and their squares
  List my pieces with squares.
  Read the second rank.
  list all my pieces with their squares
  read me the eighth rank
  describe the position in words, rank by rank
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance record.fen record.moves record.number record.pgn view.start view.next view.go line.back"
: |
  Did you say pawn to e4? My eyes aren't what they were.
  just confirming, your last move was pawn eva 5?
  what did you just eat
  did you say knight to f3? my screen reader cut out
  did you eat my pawn
  which pieces have been captured so far
  Did you say pawn to h6?
  Repeat that please, was it f4 or f3?
  Have you castled yet?
  How many moves have we played so far?
  Did you say pawn to Anna 6?
  wait did u just take my pawn
  DID YOU SAY BISHOP TO D6 OR B6
  Have I already moved my knight to f6? I cannot make it out
  did you say pawn to b5
  did you say knight takes d4
  how many of my guys did you take
  Which pieces have been captured so far?
  have you castled yet
  I've lost count. Which move are we on?
  which pieces have I lost so far
  *counts the fallen* Which pieces have been captured?
  just confirming, your knight went to f3?
  did you say pawn to a6
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance record.fen record.moves record.number record.pgn view.start view.next view.go line.back lesson.ask lesson.values lesson.notation lesson.course lesson.fen"
: |
  my display shows bb5, is that bishop to b5
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending"
: |
  what do i do now
  I'm rather stuck. What would you suggest?
  Counsel me, wise one. What move should I make?
  I need options. Recommend a move.
  can you give me a hint question mark
  what you recommend me to play?
  which plan must be here?
  hnit pls
  whats the engine move here
  I honestly have no idea what to do next. A nudge?
  what should i move now
  Give me a hint please
  Counsel me, old friend. Which path should I take?
  What would you advise in my position?
  whats the best move ngl im lost
  you can give me a tip?
  please recommend next move
  Control, requesting a recommended move.
  Throw me a bone here, what's a good move?
  I have no idea what to do now, could you suggest something?
  tell me a good move pleeease
  What's the right plan in this structure?
  Any tactics for me here?
  Counsel me, old wizard. Whither should I move?
  Recommendations, Number One?
  what's the best move here question mark
  give please small prompt what to move
  hitn pls
  I am rather at a loss. A gentle nudge would be welcome.
  whats the top engine move
  what do i do nowww
  Give me a hint.
  Talk the group through the plan for White here.
  Sensei, what path should I take?
  Gie's a wee hint, son.
  brain dead just tell me the best move
  Have you a tip for me?
  what is best move for me now my friend
  hnit please
  Compute the optimal move, machine!
  what's the GTO play here
  um I don't know what to do
  suggest a move
  Options, Number One. What do you recommend?
  I am in need of a little guidance. What would you play?
  yo whats the move here
  can you give me some advice what to play
  which move you are suggest to me hocam
  I AM STUCK WHAT SHOULD I DO NEXT
  hint pls brain dead
  Whisper to me the strongest move.
  What course of action would you advise?
  I'm a bit lost, what would you do in my place?
  i dont know what to do help me
  whats the best move here fr
  Might I trouble you for a suggestion?
  What counsel hast thou for me, wizard?
  Recommend a course of action, Number One
  give me please advice for move
  tell me the best move right now
  just tell me what you would do here
  I pray to my deity for a hint
  I am rather stuck. Might I have a little nudge?
  whats the play here
  you can give me a advice?
  Please teach me good next move
  hnt pls
  Help a feller out, what's my best shot?
  I have no idea what to do now, any suggestions?
  help me pick a move pleeease
  Oracle, reveal unto me the wisest move.
  I need a lead. Give me a hint.
  you can give me one tip?
  what I should play now?
  Might I trouble you for a little advice on this position?
  whats the engine move
  help me i dont know what to move
  alexa give me a hint
  I need a lead. Got a tip for me?
  I should be obliged for a word of counsel as to my next move.
  got any ideas? I'm stumped
  give me one tip please
  next step how should I go?
  sorry to ask, but what should I do now?
  JUST TELL ME THE BEST MOVE
  What's the game plan for White from here, coach?
  there are too many options, what would you play here?
  i dont no what to do
  give me a hint please period
  top candidate moves here?
  Oracle, reveal unto me the wisest path
  I should be grateful for a small suggestion.
  help what do i even play
  you can give me an advice ?
  I've lost the thread, what would you do in my place
  can i hav a hnit
  give us a clue love, I've been up since yesterday
  what do i do now?? help me pick!!
  give me a suggestion
  What should Black's plan be in this structure?
  *summons the war council* What counsel have ye for my next move?
  I am in a bit of a muddle, what would you do in my place
  whats the best move here
  Kindly suggest one good move
  Advise me please, how to go here
  no idea what a good chess move looks like here, any pointers?
  Requesting recommended move, over
  Any bright ideas, Kasparov?
  what do you think I should play here
  Chart me a course, matey, what be me best move?
  I would be grateful for a recommendation on my next move.
  backseat me pls whats the move
  what you recommend me to move?
  bestmove
  We're a bit stuck. What would be a good move for a beginner here?
  hint pleasr
  What would the masters play in this position?
  hmm, I have no idea what I'm supposed to be doing here, any ideas?
  give me a hint please question mark
  plan?
  Counsel me, wise one, for I know not where to strike
  Can you give me a tip please?
  sorry, I have no idea what to do next
  hnit
  what would you play here, big brain
  This is the stage where I always dither, my wife says I'm the same with menus, so what would you suggest?
  no brain today just tell me a good move
  enlighten me, oh great engine, what should I play
  I'm completely frozen, could you give me a tiny nudge?
  top engine line?
  if you're so smart tell me what to play
  I would appreciate your recommendation as to next steps.
  I am rather stuck. Might you suggest something?
  drop the best move bro
  Grant me counsel, wise one. What should my army do?
  can you give me a hint police
  can you give me a tipp?
  you can give me one advice?
  O wise oracle, whisper to me what I should play.
  best mvoe?
  I'm completely stuck, could you give me a little nudge?
  What plan would you recommend for White?
  i dont know what to do can you help me a little
  can you give me a hint please period
  tell me what the best move is
  plan for white
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety"
: |
  any tactics here?
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety line.next ask.try ask.try_best ask.try_wins ~move"
: |
  I'm scared that if I castle something bad will happen
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights"
: |
  wat moves do i evn have
  how do I get out of this check?
  What are my ways out of this check?
  so what are my options for getting out of this
  what moves can I make to get out of check
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending lesson.ask lesson.values lesson.notation lesson.course lesson.fen"
: |
  What long-term plan would you recommend against the isolated pawn?
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending line.next ask.try ask.try_best ask.try_wins ~move"
: |
  Bh4 or Bxf6, which is more testing?
  Is it a good idea to castle now question mark
  should I castle question mark
  Should I play night to F3?
  Is it smart to castle now or not?
  Bh4 or Bxf6, which do you prefer?
  should I castle now or wait
  shoudl i play bg2
  Which is sounder, 4...dxc6 or 4...bxc6?
  Would it be wise to castle at this point?
  shud i take bishop
  I'm not sure whether I should take that pawn
  Torn between Bh4 and Bxf6.
  Counsel me, wizard: is it wise to castle long?
  should I take on D5 question mark
  shoud i play nxd4
  Which is thought the better recapture, dxc6 or bxc6?
  should I Castle now question mark
  it is a good idea to make the castling now ?
  shud i play nite to f3
  the porter reckons I should castle, is he right?
  should I play bishop to be five
  The candidate moves are Bc4, g4 and O-O-O. Which do you prefer?
  Would it be silly of me to castle now dear?
  compare Be7 vs Bb4
  Ba4 or Bxc6?
  Oracle, would it be wise to castle queenside?
  Would it be prudent to castle at this point, do you think?
  should i castle or nah
  Shall I exchange the queens or better to wait?
  diff between Nc6 and Nbd7 here?
  shud i take the pawn with my nite
  Would you advise capturing on b4?
  b4 or h6 whats the play
  Dare I seize the pawn on b4, or is it a trap?
  should I castle hear question mark
  It is good idea to change the queens?
  I have doubt between Be3 and Be2
  Dare I send my knight to f7? Counsel me first.
  shud i take the queen
  My husband keeps saying bishop to b5 but I'm not sure, what do you think?
  should I play rook to see eight or pawn to be four
  c5 or d5 here
  not Nxb4. anything better?
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending opening.* ask.book_moves ask.theory"
: |
  what's the plan for Black in this structure
  What's White's long-term plan in this structure?
  What's the standard plan for White in this structure?
  What's the usual plan for White here?
  what's Black's plan in this structure
  What's the plan for White in this structure?
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending opening.* ask.book_moves ask.theory line.next ask.try ask.try_best ask.try_wins ~move"
: |
  Is 9.Bc4 or 9.O-O-O more testing here?
  My database gives 9. Bc4 as most popular. Is it best?
  the book I'm reading says people usually go Nc6 here, why?
  is 9.Bc4 more testing than castling long?
  Is 9. Bc4 more testing than castling long?
  Bc4 or g4, which is more testing?
ask.best ask.judge_best ask.judge: |
  was my move good
  Was it foolish of me to bring the queen out?
  was Bc5 accurate?
  my last move it was an error?
  was taht a bad mvoe by me
  Was Ng5 premature?
  Was my last move a wise one?
  Was my pawn to d4 an error of judgement?
  was that a blunder by me
  my last move was good or I made wrong?
  just before my move was mistake?
  Debrief me on my last move. Did I slip up?
  Pretty slick move I made there, huh?
  was my first move all right?
  Was 4.Bg5 accurate?
  um was that last move of mine a mistake
  my knight on g5 was error?
  Was I unwise to play a6, do you think?
  rate my last move
  was my move good?? hehe
  Was our Ng5 premature?
  Was my last move a worthy one?
  was that a blunder
  my move before it was good or mistake?
  Was my last move not pure GENIUS?
  did I misplay that last one
  was my last move okay or was it bad
  Was Nf3 inaccurate on my part?
  Do be honest: was my last move a foolish one?
  was that last move of mine sketchy
  my before move was mistake?
  did i blundr
  was my last move a mistake?
  did i do a good move
  Was Bg4 inaccurate?
  my last movement was good or bad?
  was taht a blundr by me
  was my last move super good
  Was 3...Nf6 accurate, in your view?
  Was that a silly move of mine?
  Did I shoot myself in the foot with that last move?
  was my move good??
  Was 4...Bf5 accurate?
  my last play was bad?
  d3 was mistake from my side?
  Was it very foolish of me to move the king?
  was qxd5 a blunder
  Was my bishop's sortie to c4 well judged?
  did I stuff up with that last move?
  my last play was good?
  was that a terrible move I just made? sorry
  Over to our analyst: how good was that last move of mine?
  I keep second-guessing Nf6. Was it a mistake?
  was Nf3 inaccurate?
  Was my bishop move a sound one, in your opinion?
  was my last move mid
  my last move, it was an error ?
  was that a good moove i did
  that knight move of mine was nasty, right?
  did I do something daft with that knight move just now?
  was my last move super good?
  Was the early queen recapture an inaccuracy on my part?
  My previous move was correct or wrong?
  was it a mistake bringing my horse out?
  Was my last move as rubbish as I suspect?
  was my last move good
  Was 4.Qe2 the most accurate?
  I would appreciate some feedback on my previous move.
  did i just blunder monkaS
  Was that a good move? She picked it all by herself.
  Was my Q-Q2 an error?
  hmm, maybe that knight move was a mistake, was it?
  oh no, I shouldn't have played knight to c6, should I
  Was my last move a little rash?
  did i blunder
  Was my last move a fault?
  was that last move of mine okay?
  rate my last move, genius right?
  I brought my queen out without much thought, which is how I bought my first car, and I wonder now if it was a mistake?
  My previous move was correct or not?
  rate my last move, be gentle
  rate my last move, I dare you
  was that a gud move i did
  Was Nxd5 inaccurate?
  I do hope my last move wasn't a silly one. Was it?
  was that a W move or an L move by me
  Was my last move wise or folly?
  my last move was a error?
  my last move it was error?
  Was my last stroke a wise one, or folly?
  Was it a mistake when I moved my knight to g5?
  was my last move trash
  Bb4 accurate?
ask.best ask.judge_best ask.judge line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move: |
  I had to play Nf6 instead of a6, yes?
ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan: |
  are you gonna get me? is anything in danger
  Scan for incoming threats
  what is your menace?
  something hangs at me?
  am i hanging anything rn
  Is there anything I should be worried about here?
  is anybody trying to get my pieces
  Anything en prise?
  Are any of my pieces presently at risk?
  is anything hanging
  threats?
  Which of my agents are under attack?
  Anything I oughta be worried about, chief?
  I have some piece in danger?
  what is your threat now?
  anythign hangin
  Have I overlooked any danger?
  First question we always ask: what is the opponent's threat?
  Any loose pieces we should be worried about?
  Which of my warriors stand in peril?
  am i hanging anything
  there is danger on my pieces?
  any threts
  Scan for threats to my creations!
  which of my pieces are at risk
  is anything of mine going to get taken
  Is any of my flock in peril?
  anything of mine hangin
  what you are threatening me?
  there is danger for my pieces?
  any threats
  Do your hunters threaten any of my children?
  Kindly disclose any threats against my pieces.
  is anything of mine in danger?
  Which of my subjects stand in peril?
  what you are threatening to me?
  is anything of mine about to get taken
  I roll perception. Any threats?
  anything hanging rn
  what you are menacing?
  Which of my boys are you gunnin' for?
  If I did nothing, what would you do to me next?
  is there anything I should be worried about?
  Are any of my warriors in peril?
  what you are threatening?
  anythign hanging
  is anybody trying to eat my pieces
  anything hanging
  Are any of my men presently in peril?
  what are ya threatening there mate
  have some piece mine in danger?
  sorry, is anything of mine about to be taken?
  Where's the danger coming from, Jim? What's White threatening?
  wait, am I missing a threat? I feel like I'm missing a threat
  are you gonna get my guy
  any threat apart from Nxf5?
  Which of my minions stand in peril?
  Is there any danger I have overlooked?
  is anything hanging rn
  what is your menace ?
  is anythink in dainger
  whatcha threatenin, big shot?
  is any of my lot about to get taken? too tired to see straight
  Are any of my pieces hanging?
  *narrows eyes* What dost thou threaten, knave?
  What is threat for me now?
  threats
  What fresh horror are you threatening now?
  Are you threatening anything concrete?
  Which o' me crew be in danger?
  Are there any immediate threats I should be made aware of?
  any threars?
  Have I left anything en prise?
  something feels off, what are you threatening
  is your queen gonna get me
  threat?
  What threatens you now?
  you even got a threat or just vibes
  I've got that prickly feeling I used to get before the headmaster came in, are you threatening something?
  What you are threatening now?
  so which of my pieces am I blundering this time
  is there anything I'm about to lose without noticing?
  you got any actual threats or just vibes
  Do you have a concrete threat?
  Please advise whether any of my pieces are currently at risk.
  Have I left anything where you can take it?
  with what do you threaten me?
  which pieces of me are in danger?
  anythin hanging
  Is anything of mine about to get gobbled up?
  are any of my pieces in danger
? "ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  will you eat my horsey if it goes to f6
  would my bishop be safe on h4
  if i eat your horsey will you eat my bishop
  That pawn on f4 smells delicious... but is it poisoned?
  would my horse get eaten if he went to g5?
  if i put my queen on h5 will you eat her??
  if I capture on d4 with the queen, what can attack her?
  wait is knight c4 safe
  If I put my queen on a5 will she be safe there?
ask.evaluate ask.level: |
  How fares the battle? Who holds the upper hand?
  Status report. Are we ahead or behind?
  whose winning right now
  whose position is more better?
  whos winnign
  whats the eval bar saying
  who is winning me or you
  How do you assess this ending?
  Whom does fortune favour in this battle?
  On balance, am I ahead or behind?
  whats the eval
  who is more good in the position?
  now who is more advantage?
  Sitrep. Who has the upper hand?
  So how's the old man doing? Am I winning?
  What's the eval?
  Is this ending theoretically won?
  How fares the battle, herald?
  Status report. Who has the advantage?
  Who's a head right now?
  who is going winning?
  whose position is more good?
  How would you say matters stand between us?
  am i winning am i winning
  Who's winning question mark
  How would you assess this endgame?
  Whom does the battle favour?
  Wha's winnin', then?
  how cooked am i
  Who stands better now?
  who is win now, me or you?
  WHO IS WINING
  Give me the evaluation readout, in centipawns!
  what's my equity in this spot
  am I losing really badly
  who is winning question mark
  How would an adjudicator score this position?
  Tactical report. Who has the advantage?
  Is there any hope for me in this position?
  who have better position now?
  my situation is good or bad?
  How am I getting on, am I ahead
  who winnin
  Tell me, mortal, which of us is closer to the grave in this position?
  On the balance of probabilities, who is winning?
  am I doing alright so far?
  Is this ending holdable?
  How do you rate my prospects?
  How fares the battle?
  um so who's a head right now
  am i winning? say yes
  how am I doing so far
  How do you assess this rook ending?
  Which of us is ahead, would you say?
  eval bar?
  who is in advantage now?
  Which is winning now, me or you?
  whos winnin
  Who's got the upper hand in this here showdown?
  Can you quantify who is ahead, as a number?
  How fares the battle? Whose host has the upper hand?
  Give it to me straight. Who's ahead?
  okay so who's winning right now
  who is with advantage?
  how you estimate this position?
  whos wining
  Do you suppose I have any winning chances?
  Which of us, in your estimation, holds the advantage?
  how am I travelling mate, ahead or behind?
  who is winning the match?
  now who have advantage?
  am I losing badly? sorry
  Let's check the scoreboard, who's on top right now?
  is it equal? or am I slightly worse? it feels slightly worse
  is this holdable for me?
  Whom do the fates favour in this battle?
  How would you assess the position, candidly?
  who has the advantage actually ?
  hoo is wining
  be honest with me, what's the prognosis, am I losing?
  am i winning am i winning??
  tell me who is ahead
  How do you assess this position?
  *surveys the field* How fares the battle?
  How am I getting on dear, am I losing
  Who is leading as of now?
  score?
  Go on then, how badly am I losing?
  who is winning right now
  Who be winnin' this here battle?
  May I have your assessment of the current position?
  am i cooked or are u cooked
  whos winnimg
  Whose game do you prefer at this juncture?
  I feel like I'm worse here... am I?
  who's a head right now
  Whom do the gods of war favour in this battle?
  How would you say I am getting on?
  whos winning rn
  Who stands better?
  am I doing terribly?
  go on, tell me how lost you are
  It all looks about level to me, but then so did our kitchen shelf, so who's really ahead?
  am i winning or
  go on, tell me how badly I'm losing
  be honest, am I doing terribly?
  eval in centipawns?
  go on, admit who's winning
  What's the engine eval?
  Could you provide a brief assessment of the current position?
  Would you be so kind as to tell me how I am getting on?
  whose winning write now
  who is standing better?
  who has the more good position?
  How fares the battle? Whose banner flies higher?
  Be honest with me, am I doing alright or am I losing?
  What is your assessment of this ending?
  am i winning or are you
  who is ahead right now question mark
? "ask.evaluate ask.level ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending"
: |
  is there mate in 1
  do I have mate here or what
ask.evaluate ask.level ask.best ask.judge_best ask.judge: |
  did I just ruin everything with that move?
ask.evaluate ask.level ask.best ask.judge_best ask.judge review ask.worst_move ask.best_played review.retry: |
  Am I doing okay so far?
  did i mess up
? "ask.evaluate ask.level ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  am i cooked
ask.evaluate ask.level board.flip board.show ask.pieces: |
  Sitrep, over
ask.evaluate ask.level line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move: |
  after cxd4 Nxd4 am I equal?
  king on e4 is winning or only draw?
  eval Nf3
  do NOT play cxd5, just tell me the eval after it
  What's the eval after e4 b5?
ask.evaluate ask.level review ask.worst_move ask.best_played review.retry: |
  how am I doing, for someone this rusty
ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights: |
  it is permitted to eat in d6 now or no?
  why I cannot go Nd5?
  Just asking, not moving: could I castle now?
  where can my b1 horse jump
  Am I allowed to castle at the moment?
  Why may I not castle?
  List all legal moves, Lieutenant
  which squares can the bishop on b5 move to
  I can do the castling now?
  where can go my king?
  Can I do that en passant thing right now?
  she's asking if the horsey is allowed to go to f3
  Am I permitted to move the knight to d5?
  is possible make the big castle now?
  I am only asking, is pawn to e5 a legal move
  where can the horsey on b1 go
  Can I castle question mark
  Could you tell me why I am unable to castle?
  What options are open to me under the rules?
  why cant my c6 knight move
  for where my bishop of f5 can go?
  now castling is possible?
  list every move I can make
  can i castle long
  am I allowed to castle yet?
  is possible to eat en passant here or no?
  why I can't move my horse to b5?
  I have right to do short castling?
  where is my horse on b1 allowed to go?
  List all available responses to this check
  List the legal moves for my bishop on a4.
  can I still castle or not
  which moves has my king?
  wat moves do i hav
  Am I still entitled to castle on the queen's side?
  it is allowed I take en passant here? only asking
  Would rook Felix 8 to Eva 8 be legal?
  where can my horsey on b1 jump
  List every legal way out of this check.
  Can I still castle?
  May I castle short here?
  where can go my bishop of b5
  what movs can i make
  Enumerate all legal moves!
  what are my outs, what can I legally do
  can I castle yet
  where is my horse on b1 allowed to go
  List all legal moves available to us
  Am I still permitted to castle?
  how come i cant castle
  on which fields can go my horse?
  I can make long castle now?
  WHICH SQUARES CAN MY KING GO TO
  Would knight to e4 be lawful in the present position?
  On what grounds am I barred from castling?
  is knight to e5 legal, don't play it
  is possible to capture en passant here?
  cna i castle
  where can my knights go?
  where can my king go
  Am I still entitled to castle?
  List all legal moves
  which squares can the bishop on a4 reach
  where can my night on f three go
  I can do the castle now?
  which moves are possible for me?
  waht are my legal mvoes
  is possible to make the long castling now?
  is bishop e3 legal. do not play it
  checking only, can the f1 rook reach e1
  where can my horses go
  have I still got the option to castle
  Am I permitted to castle at present?
  why I can't move the horse of c3?
  Where my king can go?
  what captures do i have
  can i castl
  How many legal moves do I have in this state?
  What exactly prevents me from castling here?
  Enumerate the squares my f3 knight can reach
  am I allowed to castle right now?
  is my horsey allowed to go to f6
  without playing it, is knight to g5 legal
  I can make the big castle or no?
  it is possible to take in passing here?
  why won't it let me castle?
  why can't my knight on c3 move?
  What are my options here? The legal ones.
  list the squares my king can move to
  where can my bishop on F five go
  can I castle on the queen side
  I can make castling now?
  legal mvoes
  can i en passant
  WHY CANT I PLAY NE4
  where can my horsey on g1 jump
  Am I still at liberty to castle?
  how come me knight on c6 can't move
  I can make the castle now?
  my king can go which squares?
  Sorry, what moves am I allowed to make?
  LIST MY LEGAL MOVES
  what are all the squares my b5 bishop could go to? I need to weigh them
  Am I correct that exd6 would be legal here?
  Is long castling legal?
  am I still allowed to castle or have I missed my chance
  why cant my nite go to d4
  where can my horsies go
  wear can my night on E5 go
  May I ask whether I am at present entitled to castle?
  can i castle or nah
  I have the right to castle ?
  All legal moves.
  remind me where my bishop on f1 is allowed to go
  why won't it let my c3 knight move
  Is possible to make castling now or no?
  could my horse hop over to f3 or is that not allowed
  where can my horsey on b1 go
  am I able to castle right now
  List all of my legal moves, please.
  wait why cant i castle
  What all moves I can play now?
  Where can go my horse from e4?
  which squares can my queen get to from here
  Am I cleared to castle kingside? Over.
  Interrogative: is en passant available? Over.
  am i allowed to take your pawn
  Could you confirm whether queenside castling is permitted at this stage?
  wait can i en passant here??
  why I can't do the short castling?
  is_legal(Nxd5)?
  can i castke yet?
  where can my horse on b1 go
  Please list all of the moves currently available to me.
  where can go my horse of g8?
  ls legal moves
  legal mives
  ok so what are my options, like what's even legal
  can horsey go to f3 or is that not allowed
  exd6 legal?
  Am I still permitted to castle, or have I spoiled it?
  without moving it, tell me whether knight to d4 is legal
  why cant i move my horse to f6
  Could you tell me why I am not able to castle?
  list the legal moves for my bishop on b5
  what am I even allowed to do here?
  Castling is possible now, no?
  What all moves my queen can do?
  and why exactly can't I castle kingside
  am I even allowed to take the e4 pawn?
  sorry, why won't my knight go to a4?
  is O-O legal in this position
  sorry, what am I even allowed to do here?
  enumerate all legal moves
  can my pawn take yor pawn or is that not aloud
  Could you confirm whether rook takes a2 would be permitted?
  were can my nite go
  Could you itemise the legal moves available to me?
  Please confirm whether I am able to castle kingside.
  Before I do anything, am I still permitted to castle?
  can the knight on c3 legally move to a4
  is rook b2 to b8 a legal move
  list the moves for my bishop on f5
  is it legal two play night e five
  I can make the long castling or no?
  Whither may my knight ride?
  wear can my night go
  it is permitted for me the long castling?
  why I cannot to move the horse of c3?
  Do the ancient laws permit my king to castle?
  is en passant legal rn
  which are the possibles moves for me
  were can my queen go
  Am I allowed to castle now or is it too late?
  Where is my bishop allowed to go from there?
  am i aloud to take your queen
  how come my horse cant go to b5
  is it legal for me to castle right now
  exf6 legal?
  where can my bishop on c4 go
? "ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights lesson.ask lesson.values lesson.notation lesson.course lesson.fen"
: |
  can I just pass my turn like checking in poker
  can i skip my turn
  Why would exd6 be legal when d6 is empty?
  could my pawn take the one on d5 or am I imagining that rule
  am I allowed to skip my turn?
? "ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights lesson.ask lesson.values lesson.notation lesson.course lesson.fen line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  do I have to take on d5?
  will I get huffed if I don't take f4?
  what would I get if my man reached b8?
? "ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  wait can i actually just take the queen??
  if I go bishop c4, it is okay?
  without moving it, tell me whether my knight could go to g5
  can my horse eat your queen or is that cheating
  am i allowed to take the pawn on f4? just tell me dont do it
  is possible my tower go to d8?
  am I allowed to take your knight? just asking, sorry
  is it ok if my horse eats the queen or is it a trick
  would putting the bishop on d2 get me out of it?
  is my horsey allowed to take e5?
  Knight can go to g3, no? Just asking
  My son is asking whether the knight could take the pawn on e5
  Is it too late for us to castle?
  Bg5 playable?
ask.purpose again.why ask.why_not: |
  Wherefore didst thou send thy knight to f3?
  for what you played h6?
  why did your horsey go there
  Whatever was that little pawn move for?
  what's the idea behind h3
  Explain the purpose of your last maneuver
  why did you move your Bishop they're
  in what is sense of your move?
  y did u do taht
  bro what was that move, explain urself
  she wants to know why your queen came out
  Why did you move your night there
  What's the point of a3?
  Why hast thou slain my knight?
  Would you be good enough to explain your last move?
  bro why would u put ur queen there
  why you ate my horse?
  what is reason of your h3?
  y h3
  Pawn to h6. Explain yourself, Colonel.
  why did you push that pawn at me?
  What's the point of h4?
  Wherefore didst thou advance that pawn?
  Explain your last manoeuvre
  why did you move your bishop their
  for why you moved this pawn?
  Might I ask what you had in mind with that little pawn move?
  bro why would u put ur queen there 😭
  why did you move that little pawn
  Could you explain to the children why you chose that move?
  What was the purpose of your last stroke?
  Whit did ye dae that for?
  why c5 tho
  Why did you that move?
  why you bring the queen there?
  why did yuo do that
  Explain the logic behind that move, automaton!
  why did you put your queen there
  Explain the purpose of your last manoeuvre
  May I ask what prompted that bishop move?
  bro why is ur queen out there
  for what you moved this pawn?
  y h6
  What scheme lies behind that feeble pawn move?
  Please state your reasons for the last move.
  Wherefore hast thou sent thy queen to g5?
  why did you move that little pawn?
  why did you eat my horsey
  What was the purpose of that bishop move?
  Explain your last maneuver
  why did you take with the night
  why you moved the queen there?
  for what you made this move a3?
  why you have put the queen in g5?
  HEY why did you take my horse
  What was the idea behind 5. e3?
  What foul scheme made you move your queen there?
  Would you explain your reasoning for that bishop move?
  bro why would u do that
  I cannot understand your move reason
  What in tarnation was that move for?
  What were you optimizing for with that last move?
  why you played knight on f3?
  why did you move your knight there?
  why did your queen go all the way over there
  What's the point of ...h6?
  Wherefore didst thou slay my knight?
  What's your angle with that pawn move?
  why you moved the lady?
  I'm curious as to why you offered the exchange of bishops.
  bro what was that queen move for
  why did your horse go there
  wtf was qg5
  What's your bishop doing on b4? Start talking.
  Might I enquire as to the purpose of your last move?
  what'd ya do that for?
  why you played this pawn?
  why you put bishop there, what meaning?
  Talk us through that knight move, what was the thinking?
  why c4, though? there must be a reason
  what's the point of h6?
  What madness drove thy queen to g5?
  Would you be kind enough to explain your last move?
  why you have played this pawn ?
  wy did you moove that pwan
  now why would you swap your bishop for my knight?
  Explain the idea behind your last move.
  Wherefore didst thou send thy bishop to b4? *frowns*
  bro why would you play that
  Why you played bishop there?
  For what you did this move?
  State the purpose of your last move, over
  And what, pray tell, was that in aid of?
  why did you move your queen there
  What was the idea behind c3?
  Why'd ye sail yer bishop to b4, ye sneaky dog?
  Could you kindly explain the rationale behind your most recent move?
  bro what was that queen move 💀 explain
  Can you explain to my son why you put your bishop there?
  Pray, what is the purpose of your P-B3?
  wait, why a3, what's that about
  why did you play night to F3
  y did u play a6
  idea behind Nc3?
  Why hast thou sent thy knight to c3?
  May I ask what you had in mind with that pawn move?
  why tf did u do that
  Why you have played this?
  why did your bishop come all the way over there?
  what was that queen move even supposed to do
  Now that's a curious place for a bishop, a bit like finding the vicar in the betting shop, why did you put him there?
  why a3
  Why you cut my horse?
  and what was that masterpiece of a move supposed to achieve
  what was the reasoning behind your last move
  what the hell was that move supposed to be
  y did u take my hors
  Please explain the rationale behind your most recent move.
  May I ask what you had in mind with that last move?
  What dark purpose lies behind your bishop's move?
  why did you move that pond
  y did u play qc2
  for what reason you made this move?
  Explain thyself, knave! Why that pawn?
  Now why on earth did you take my poor horse?
  Pray, what was the purpose of your last move?
  bro why f4
  why did you play pawn to a six
  why did your queen come out
  point of a6?
? "ask.purpose again.why ask.why_not ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  What treachery art thou plotting?
  What dark design do you weave against my realm?
  Whoa there, what's that knight up to?
  What villainy dost thou plot against my king?
  Whit are ye up tae wi' that queen?
  what are you repping with that queen move
  are you gonna get my bishop
  What does h4 threaten?
  What treachery lies behind thy last move?
  What dark scheme dost thou plot against my king?
  what you tryna pull with that pawn?
  What dark scheme does thy queen plot?
  why did you move that little pawn? should I be worried?
  yo what are u cooking with that knight move
  What treachery dost thou plot against me?
ask.purpose again.why ask.why_not opening.* ask.book_moves ask.theory: |
  What's the point of b4?
? "ask.purpose again.why ask.why_not record.fen ask.played record.moves record.number record.pgn view.start view.next view.go line.back"
: |
  what did you just do
  wait what did you just do
  wht did you do that
  what did you just do i wasnt looking
board.flip board.show ask.pieces: |
  Might I see the board again, please?
  Unfurl the map of the battlefield!
  Put the board on screen
  show me the bored
  can you turn the board? I want see from the other side
  shwo baord
  Reveal the battlefield to mine eyes
  board show again please
  board pls
  Bring up the board on screen.
  Mind flipping the board around for me?
  Unfurl the map, that I may see the board
  can you turn the board for see it from the other side?
  i cant see the board show me
  Reveal the battlefield to me.
  Can you turn the board around?
  shwo the board
  Put the board on the main viewscreen
  lemme see the board
  show to me the board again please
  sry back. board?
  Reveal the board to me.
  could I see the board again please?
  Would you turn the board round for me?
  Unfurl the map of the battlefield
  shwo the baord
  show me the board again!!
  DM, show me the battle map
  make me see the chessboard
  bord
  Lemme get a look at the lay of the land. Board, please.
  Unfurl the map, that I may behold the battlefield
  can you show me the bored again
  shwo board
  Could you turn the board round the other way, please?
  show me the board
  flip board
  Let me get a look at the crime scene. Show me the board.
  giz a look at the board
  sorry, I've lost track, could I see the board again?
  BOARD. NOW.
  Conjure the board before mine eyes
  flip the board pls
  show the baord agen
  pop the board up again would you, I've forgotten where we were
  *unrolls the map* Show me the battlefield!
  The picture of the board has gone. Could you put it back please
  can u flip the board
  Show us the board, then, so I can admire the wreckage
  can you show me the board again
  Unroll the map and show me the board
  shiw the board
  Kindly furnish a diagram of the position.
  can you show me the bored
  flip teh board
  board pls lost track
  flip the board, maybe it looks better upside down
  print board
  render it from white's perspective
  show me the bord agen
  Could I trouble you to show the board once more?
  please make me see the chessboard
  Unfurl the map, that I may survey the field!
  flip bord
  Can I see the board again? I've lost track of everything
  Please send a diagram of the present position.
  i cant see the board show it again
chat.* beyond ~*: |
  i dont wanna castle yet
  im in class 4b and my friend is in c3
  Please don't castle for me, I'm still thinking.
  Sorry I'm late, dreadful traffic on the A3.
  Never shall I castle queenside like a coward!
  hang on honey I'll be there before five
  sorry, my english is only level b2
  was just planting c4 in counter strike
  yo wassup
  do you have a dog? mine is called waffles
  my tooth fell out today
  It's raining cats and dogs here. Lovely weather for a game.
  You are very patient with an old lady.
  nice to get a quiet game for once
  good luck, have a good game
  Thy walls shall crumble ere the sun sets!
  *bows low* Well met, worthy foe.
  The bards will sing of this day
  Captain's log, stardate 4721. The opponent is stubborn.
  Tea, Earl Grey, hot.
  one moment, my guide dog just bumped the table
  it's nice to play without needing a mouse
  is this microphone even on
  ha ha that's pretty funny
  greetings from Sevilla, here makes much heat
  jajaja you are very sympathetic
  my grandfather teached me chess in childhood
  you are serious opponent, respect
  sry typign on my phoen
  thansk lol
  skill issue tbh
  bro thinks hes magnus 💀
  I'm a bit nervous, this is my first real game
  This is more fun than I expected!
  yesterday she played e5 against grandpa and won
  No love I said the parcel is for flat B4
  hold on, I'm just feeling for d5 on my board
  brb finding seat, coach c3
  Careful with that briefcase. It's packed with C4.
  We took the kids to see a castle last summer
  yo
  hello nice to meet you^^
  do you like dinosaurs
  my horsey is called Sparkles
  Hang on the kettle's boiling
  Is this thing picking up my voice
  Twenty-five years since I last pushed a pawn in anger
  We used to play in a freezing church hall on Tuesdays
  I have watched a thousand winters pass, little machine
  *settles upon her throne of living oak*
  I was thirty-eight years with the Midland, you know.
  Dreadful weather we are having.
  im supposed to be doing geography rn
  bruh 💀
  sorry my english, I am from Brazil
  you play very well my friend
  did you eat lunch?
  wow you are very smart ㅎㅎ
  my guide dog has just fallen asleep on my foot
  thank you, that was very clear
  ugh train delayed again
  tunnel 1 sec
  We meet again. Vienna was a long time ago.
  Who do you really work for?
  Hi hungry, I'm Dad!
  You're a good sport, you know that?
  Know any good jokes, buddy?
  no honey the keys are in the car I'll be there before three
  I got stuck on the A3 this morning, hence my lateness.
  hi im mia and im 7
  thank you for being so patient with me
  this is more fun than I expected
  my cat is sitting on the keyboard lol
  are you a real robot
  Our club's just been relegated, grim season
  Thy mother was an abacus, sirrah!
  *strokes beard and calls for more mead*
  Resistance is futile, my friend
  One moment, my guide dog wants to go out.
  It's nice to find a program that works with my braille display.
  testing testing is this microphone on
  sorry for my english, I am from Valencia
  jajaja you are very funny
  today in my city is very cold
  helo hwo r u
  My granddaughter set this contraption up for me, you know.
  What a pleasant way to spend a wet afternoon.
  ur so washed lmaooo
  chat we are so back
  Remind me to buy a four paper tomorrow.
  Tell Sarah I'm at gate C5.
  my lecture is in room b4 at 9 kill me
  Sorry I was late, there was a file on the A2 by Utrecht
  Hold on, I am placing your bishop on Bella 5 on my board.
  J'adoube, the bishop on f4 came out of its hole.
  Igor! Where did you put the C4 explosives?
  hehehe you smell like robot farts
  i have a hamster called waffles
  do you have a mummy
  Set a timer for the pasta.
  No not you I'm talking to the dog.
  Oliver, sit down and stop throwing things.
  Thanks, the kids are really enjoying this.
  *bows* It is an honour to face you.
  The cherry blossom falls, and so shall you.
  It's a dreich day oot there, so it is.
  Ye're a crafty wee machine, I'll gie ye that.
  need coffee so bad
  its 3am why am i still awake
  Gezellig, so a game in the evening
  Sorry, my English is not so well
  salam alaikum, how are you my friend
  mashallah you are very clever
  One moment, my guide dog wants out.
  Good evening, and good luck.
  sorry im a slow typr
  THANK YOU DEAR
  MWAHAHAHA! *lightning flashes*
  Soon the whole world shall tremble before my genius!
  you've got one hell of a poker face
  you're really good at this
  I'm a bit nervous sorry
  in 300 yards turn left onto the A3
  traffic on the A5 is terrible today
  oh come on use your indicator
  call Sandra mobile
  Are you free Thursday? We're a player short
  Loser buys the first round
  Captain's log: we have lost our knight at c6. The crew is shaken.
  You will answer to the Federation for this
  The bishop is coming to us on Sunday for the confirmations.
  Bless you, that was very kindly said.
  I really ought to be writing my sermon.
  just landed my first tre flip btw
  do u even skate
  sorry for my english, I am still learn
  you know Duda? he is our best player
  vallahi you are playing very good
  I am taking one çay and coming
  MY GRANDSON SET THIS UP FOR ME
  You are very patient with an old lady
  Bear with me I have dropped my glasses
  hhhhg4 jjjjj sorry that was the baby
  brb bottle
  so tired. 4am feed again
  I have dwelt in my castle for six hundred years.
  Good evening, mortal. Will you not invite me in?
  *swirls cape* Do I smell garlic?
  Have you a pulse, machine? What a pity.
  I should warn you that I bill in six-minute increments.
  Objection! Badgering the witness.
  my classroom is B3
  brb watching the f1 race
  no honey the car is parked on level b three
  sorry my english is only level B1 or A2
  I'm a little nervous, I haven't played since school
  do you have a dog
  i lost a tooth today!!
  lmaooo ur so washed
  hold up my pizza just got here
  We had a league match last night, I'm shattered
  My late brother taught me this game in 1958.
  Do excuse me while I put the kettle on.
  Thy kingdom shall burn ere nightfall!
  *bows deeply* Well met, worthy foe
  Resistance is futile
  Tea, Earl Grey, hot
  sorry for the delay, my guide dog needed to go out
  thanks, that was very clear
  hang on a second the phone is ringing
  ha ha you're pretty good at this
  greetings from Colombia my friend
  jajaja you are very clever
  you are strong opponent, respect
  lol nice oen
  sry cat on keybaord
  brb, my d6 rolled under the couch
  I taught in room B4 for thirty years, you know.
  in coach c5 no seats ugh
  Nice to meet you. I am from Osaka
  i lost a tooth today
  youre a poopy robot
  oh shoot the garlic is burning
  how many tablespoons in a quarter cup
  Greetings from a rainy Aberdeen. I trust you are keeping well.
  This is a good deal quicker than postcards.
  I roll to intimidate
  What's your alignment, lawful evil?
  I shall just pop the kettle on.
  You have lovely manners for a computer.
  glhf
  madonna, you are a furbo eh
  one moment, I make a coffee
  Sorry for my slow thinking
  Chess is very fun. Thank you for play with me
  one moment, reconnecting my display
  nice to have a chess program i can actually read
  tunnel brb
  train delayd again ugh
  *tips hat* Howdy, stranger
  Yer slicker than a greased rattlesnake
  This is more fun than debugging firmware
  Do you ever get bored waiting for input?
  Legend tells of a bishop who once ruled from g7
  hold on, I am feeling for b4 on my tactile board
  honey can you be here before six
  Sorry for the delay, the traffic on the A3 was dreadful.
  hello good night, all good?
  sorry I'm so slow, I'm new at this
  this is actually more fun than I expected
  do you have a pet
  hahaha you are so silly
  Nice to get a proper game for once.
  Our team got relegated on Tuesday.
  Well met, stranger! *bows deeply*
  The bards shall sing of thy downfall!
  Rain again. It always rains in this town.
  You don't blink much, do you?
  thanks, that read out clearly
  one moment, my guide dog wants to go out
  hang on the microwave is beeping
  ha ha okay you're pretty good
  you like football?
  sorry for my english, I am learning
  greetings from Krakow
  thank you for game, it was pleasure
  helo how r u
  lmaoo
  My granddaughter set this up for me, you know.
  What a pleasant way to spend an afternoon.
  bro is sweating
  my hamster just sat on e4 lol
  last game i premoved bg7 and lost my rook lmao
  hang on, gotta grab some 2 by 4 outta the ute
  I live in dormitory building C4
  do you have any pets
  did you know octopuses have three hearts
  i named my horses Sprinkles and Biscuit
  alexa what's the weather tomorrow
  bro ur def using an engine lmao
  This city never sleeps, and neither do I.
  *pours two fingers of rye and stares at the rain*
  Frightful weather we are having, is it not?
  You are a most agreeable adversary, sir.
  bloody hot out today mate
  how's it goin, ya good?
  you like football? I am Flamengo
  kkkkkk you are very funny my friend
  sorry my English is not very good
  tomorrow I have exam but I still play chess haha
  sorry, I must be very boring to play against
  YOU ARE SO ANNOYING
  UGHHHHH
  What an atmosphere in the stadium tonight, folks!
  We'll be right back after a word from our sponsors.
  hold on, still thinking
  I took twenty minutes to choose a sandwich today, so bear with me
  honey I'll be there before eight
  gotta finish my essay b4 midnight
  in my school I had the level B2 of english
  hang on, the lady in bay C3 is buzzing
  they've got me covering ward B6 tonight, lucky me
  Hail, spirit of the machine!
  bonjour ! how are you ?
  i am 6 and my tooth fell out
  sorry the dog is barking comma one moment
  thank you very much exclamation point
  our club meets in a freezing church hall on Tuesdays
  Tremble, mortal, for I am Zorvath the Grey!
  *strokes beard and puffs on pipe*
  Do forgive my slowness; I have been marking essays.
  lmaooo
  ur so rude for that 😭
  sorry for my english, I am from Lyon
  oh là là, you are strong
  Thinking. Stand by.
  Noted, thanks.
  this takes me back, I used to play with my dad on Sundays
  I found our old wooden set in the loft last week
  sory about my speling
  this is realy fun
  I been takin lunch money in Washington Square for thirty years
  you play like a tourist, my friend
  third night in a row and the vending machine's broken
  do you ever get tired? I could sleep standing up
  you're better company than the junior doctor, I'll say that
  *mourns the brave soldier who fell at d5*
  Just a moment I have to take my B6 tablet
  my lecture is in room c4 in ten mins lol
  Signal strength five by five, grid square golf six, over
  Sorry I'm late, the A3 was a car park
  i lost a tooth today!!!
  do you have a dog? mine is called biscuit
  what's the weather like tomorrow
  Good. You're starting to think like a real player.
  I've been teaching juniors for twenty years, you know.
  *drinks deeply from a goblet of mead*
  Thy castle shall burn ere nightfall! *laughs thunderously*
  *salutes* Well met, worthy foe.
  Are you a real person dear?
  My grandson set this up for me, he is very clever
  i should really be writing my essay rn
  Had your lunch?
  Too good yaar, you are playing like Vishy Anand
  Sorry for my english, I am from Novosibirsk
  You are cunning machine)))
  I was county draughts champion in 1998
  draughts is a lot more relaxing than this
  meh
  hmph.
  Radio check, how do you read me? Over.
  Stand by one, getting coffee
  Oh, splendid. Outwitted by a glorified calculator.
  Lovely weather for it. Chucking it down, naturally.
  brb, my ec2 box is down
  im 10 and a half how old are you
  your going DOWN robot
  hold on the kettle is boiling
  hey how's it going today
  Good luck, have a good game.
  Reminds me of a long weekend at Hastings.
  Ye fight like a seasick parrot!
  Ahoy there, ye barnacle-bottomed machine
  I hope this message finds you well.
  Apologies for the delay; I was detained in a meeting.
  this bot is cracked fr fr
  hola amigo, sorry for my english
  jajaja you play very good
  ping
  who wrote you
  She says you're a very nice computer
  Thanks for being so patient with us
  sorry im on my phome lol
  nice mive
  A most bracing contest, old chap.
  I learned the game from my grandfather in 1958.
  hmm hmm hmm, let me think
  I should probably make some coffee
  yesterday i played e4 and beat my brother
  tell Karen I'm at gate B4 and I'll call her back
  gotta eat b4 my mom yells at me
  last guy I played folded after Qh5 in four moves
  We were stuck on the A5 for three hours that day, and the dog ate all the sandwiches.
  yo whats up
  hang on I'm just parking the car
  thank you exclamation point
  gg
  gl hf
  *strokes beard and glares across the misty field*
  The bards shall sing of this day!
  It is very pleasant to have someone to play with.
  Do excuse me while I find my spectacles.
  bruhhh 😭
  r u a real person
  Sorry, my English is not the yellow from the egg
  Greetings from Hamburg, here it rains again
  one moment, I'm updating my tactile board
  sorry I'm so slow, my hands are actually shaking
  please don't laugh at me
  brb phoen
  haha nice oen
  my microwave plays better than you
  tick tock, rust bucket
  you smell that? that's your circuits frying
  This table was my grandmother's, you know, she brought it over on the boat and it's wobbled ever since.
  Did I ever tell you about the winter the pipes froze and we all lived in the kitchen for a week?
  hang on changing to the c2 bus
  train delayed again ffs
  be home at 7 can you put the oven on
  What is your good name?
  Too good yaar, you are playing superbly
  wow you must be so fun at parties
  I have an essay due at midnight and here I am
  cool story bro
  please don't laugh at me, I only started last week
  sorry I'm so slow
  my hands are actually sweating
  tabs or spaces?
  afk, prod is down
  you're going down, rust bucket
  im in class 4b at skool
  Apologies for the delay; I was finalising our H1 report.
  do u hav a pet i hav a hamster
  your a stinky robot lol
  its my birfday tomorow
  Lost on board two in the league last night, still annoyed
  You're better booked up than half my club
  Good afternoon. I hope this message finds you well.
  Thank you for your prompt response.
  Please don't castle for me just yet, I am still pondering.
  Good afternoon. Lovely weather we are having.
  Do bear with me, I have mislaid my spectacles.
  I used to play on the ferry every morning, you know.
  sheeeesh
  shoutout to my 3 viewers
  one moment, my braille display disconnected
  my guide dog is snoring under the desk
  Your bishop on g5 does not frighten me, sorcerer
  hang on I have to be there at four
  no mom I ate before I came
  *bows low* Well met, stranger. I am Aldric of the Northern Marches
  The ravens shall feast well this night!
  *sips mead and glares across the table*
  testing testing is this thing on
  sorry that was my dog barking
  Sorry for my english, I am from Sevilla
  You play very good, respect
  sorry for my english, I am from Brazil
  in my country the chess is very popular
  You shall rue the day you crossed the House of Valdor!
  *strokes beard and laughs darkly*
  A fine evening for a duel, is it not?
  brb bus is here
  lol ok thx
  Sorry for the wait, the dog got into the recycling again
  You're much more patient than my husband, you know
  The weather here in Shropshire has been dreadful. I trust you are keeping well.
  I wish you a pleasant and hard-fought game.
  ur actually cracked ngl
  brb getting snacks
  do u play fortnite
  wait dont move my pawn to e4 im still thinking
  i have a hamster called biscuit
  im nine how old are you
  hang on someone's at the door
  thank you that's very kind exclamation point
  long night at the club
  gl
? "chat.* beyond ~* ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending line.next ask.try ask.try_best ask.try_wins"
: |
  I no want to eat the pawn of c4
  I'm scared to take on d5 with my queen
  Torn between e5 and c5. Give me a minute.
  I don't want eat the pawn of c4
  I don't want to eat the horse of f6
  thinking abt nc6 but idk dont play it yet
  I'm a bit scared to take on e5
  I'm weighing up Bxf6 against Bh4
  I usually tell the juniors to castle here, but let me think
  I am sorely tempted by the pawn on f4, but I must reflect.
  mayb g4 later idk cant think
  I'm thinking about knight to f3 but I haven't decided
  i dont wanna take your bishop
  I don't want eat the pawn in f4
  I no want to change the bishops in d6
  e4 or d4, e4 or d4... I can't decide
  part of me wants Bxc6 but I'm really not sure
  lowkey tempted by nxf7 but not sure yet
  I no want to eat with the queen
  my dad says i should castle but i dont wanna
  I'm scared to take on d5
  was gonna go e5 but not sure
  I keep wanting to play Qe5 but I don't trust myself
  I not want to move queen to d8
chat.* beyond ~* ask.best ask.judge_best ask.judge: |
  I probably shouldn't have put my bishop on f5
  ngl Ng5 was kinda dumb of me
  I never should have brought the queen to d5. Dames.
  sorry, I probably shouldn't have taken on d5
  I regret to have put my bishop in f5
  I rather wish I hadn't taken on d5 so soon.
? "chat.* beyond ~* ask.best ask.judge_best ask.judge line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks"
: |
  Alas, I ought to have castled while there was peace
  ugh shouldve played d5 earlier
  Perhaps I ought to have played c4 earlier.
  almost played ng5 haha glad i didnt
  I rather wish I had played c4 earlier.
  Maybe I should played Nd2 before. I regret
  I rather regret not having played c5.
  should've played c4 on move two
  Was need to play e6 before, now is late
  I should have gone for ...c6 on move two.
  ugh, I wish I'd played Nf3 earlier
  should've played c4 earlier
chat.* beyond ~* ask.best ask.judge_best ask.judge redo undo: |
  oh dear, I shouldn't have put my bishop on a4
  Alas, would that I had never sent my queen to d5
  shouldnt of played ng5 ugh
  i wish i hadn't put my bishop on g6
  I probably shouldn't have put my bishop on a4
  ugh i shouldnt have taken on d5
? "chat.* beyond ~* ask.best ask.judge_best ask.judge redo undo line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks"
: |
  Oh, I do wish I had played knight to f6 instead.
  I had to play Bb5 on last move, was more strong
  shouldve playd d4 ugh
  Ach, I should never hae taken on d5.
  shouldve played e5 instead ugh
  meant to castle last move ugh
  bruh i shoulda played nc6
  better I would play c4 before, not c3
chat.* beyond ~* ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan: |
  please dont take my bishop on b5
  please dont take my queen on d5
  please dont take my bishop on a4
  please dont eat my queen on d5
  DONT YOU DARE TAKE MY BISHOP
  dont eat my pawn on e4 ok
  pleeease dont take my queen on d5
  please dont take my queen
? "chat.* beyond ~* ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks"
: |
  pleeease dont take my pawn on e5
  I put you on Nxe5 next turn
  dont you DARE take my pawn on g2
  The prophecy foretells that thy knight will come to c6
  go ahead, take on d4, I dare ya
  please dont take my pawn on f7
  I foresee thy queen striking f7, fiend!
  you really think Qxf7 is gonna work on me?
chat.* beyond ~* ask.purpose again.why ask.why_not: |
  lol cant believe u played qg4
  why you ate my horse on c6 ya
  And the machine brings its knight to c3, what a response!
  Pawn to a6. Did you think of that all by yourself?
  bro really played Qh5 💀
  bruh i didnt even see bb5
  a6? that's the best you got?
  castling already? coward
? "chat.* beyond ~* ask.purpose again.why ask.why_not ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks"
: |
  Sensors suggest you are planning Qxf7
  My sources say you're planning queen takes f7.
  I assume h5 is your idea if I do nothing
  Sensors indicate you are planning h5
  Word on the street is you're planning Nf6.
  That pawn on f4 smells like a trap, arr
  Wants you to play e4 next?
? "chat.* beyond ~* lesson.ask lesson.values lesson.notation lesson.course lesson.fen line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks"
: |
  my dad says never play f3
  I tell my students never to rush ...c5 in these structures.
  In my day one never castled without a good think first.
  Last night my son played queen to h5 against me and I nearly cried
chat.* beyond ~* line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks: |
  Thinkest thou I would take on c4? I am no fool.
  *hovers a hand over the knight, eyeing f3, but does not move yet*
  Hold fire. Do not capture on c6.
  Stand by on Nxd4 until I give the order
  I was going to say Bishop C4 but let me think
  yesterday I played Qa5 against my cousin and I lost
  my trainer forbids me to play f5
  im not gona play qe7 lol
  imagine if i played ke2 rn 💀
  chat is spamming g4 but im not doing that
  almost played Nf6 there lmaooo
  he doesn't want to take the pawn because it's his friend
  Don't take the night yet I'm still thinking
  Never shall my knight go to f6. I have foreseen that doom.
  I dreamt last night that my queen stood upon h5
  I have no intention of taking the pawn on e4.
  not gonna play qh5 dw
  castling is not yet. I am thinking
  dont castle yet
  Do not engage the knight on f6. Repeat, do not engage.
  Boy, I almost took on e5 there. Close one!
  I'm scared to move my queen to h5
  im NOT moving my king to e2 thats dumb
  Never shall I castle, 'tis the coward's way!
  Hold, knight! Ride not to g5!
  Hold fire on that queen until I give the order
  don't play bishop G2 yet I'm still thinking
  rook on e8 was good plan in my yesterday game
  dont casle yet
  I had half a mind to play h5, but I shall think a little longer.
  lol u thought id fall for nf6
  imagine playing ke2 here 💀
  no shot im taking on f7
  nooo dont take f7 i didnt say that yet
  Don't castle yet.
  Half my under-nines would play Qh5 here.
  Last week one of my juniors played Bg3 in this position and won.
  Never shall my queen flee to d8.
  My old master once fell after playing f4.
  The hour for castling has not yet come.
  I'm no takin' that pawn on c4, I wisnae born yesterday.
  Dinnae castle yet, I'm still thinkin'.
  I go not take the horse on c6
  no no I don't want castling now
  DO NOT MOVE THE BISHOP TO B3
  i nearly typed f5 by mistkae
  My last assistant played Ke2. We do not speak of him.
  not gonna shove Qh5 this early
  my dad always tells me not to play Qh5
  please don't move my queen to d4, I'm still thinking
  hang on don't castle yet I'm at a roundabout
  Hold your fire on f7 until I give the order
  Under no circumstances is the knight to take e4
  no way im takin on b2 thats a trap
  I don't want beat on f4, is too much risk
  I am only thinking about long castling, not doing yet
  I will not make castle now, maybe after
  Do not castle for me yet dear, I am looking for my magnifier
  dont take d4 yet, nappy
  I shall spare your b2 pawn. For now.
  Nothing I have said should be construed as an instruction to play Bxh6.
  imagine if i played ke2 lmao
  no way im taking on d4
  I'm not committing to e5 just yet
  In my day one would never play Bxd6 here.
  Hold, sir knight! Do not take on d4 yet.
  Never shall I castle like a coward!
  One day this peasant shall be a queen, mark my words
  Hold your fire, do not capture the queen
  don't move the bishop to see four
  I no want to castle now
  I will not beat on e4, I am not fool
  later maybe I go d4, but not now
  dont paly bxb5
  im NOT castling and you cant make me
  don't play e five yet I'm still thinking
  I am considering 7. d5 but will sleep on it.
  My knight refuses to take on e4, it's against his oath
  I shan't take your knight just yet.
  no way im falling for Nxe4 lol
  I will not do castling yet. Please wait
  Only a dang fool would take that pawn on f4
  I ain't castlin' into that ambush
  Last feller who played Bf5 here is buried on Boot Hill
  if i take your queen will you be sad
  dont move my queen to h5 im still thinking
  I shall never take thy poisoned pawn on c4!
  *hand hovers over the knight, pondering f3, but does not move*
  You want me to take on d5 with the queen, don't you?
  I ain't castling. Not yet.
  yesterday I played Bc4 with my cousin and I lost
  maybe later I will play h4 but not now
  trainer told me to not play Ng5 in such position
  def not f6 lol
  I had half a mind to castle, but let me think a moment longer.
  imagine if i played ke2 rn
  lol u thought i was gonna fall for Nf6
  dont move my horsey to f3 he is sleeping
  i dont want to take your horse, hes too cute
  don't castle yet
  hikaru would play ke2 here
  Taking on c4 smells like a setup. I ain't biting.
  I knew a guy who played Rad1 once. They found him in the river.
  I have no intention whatever of exchanging queens.
  no way am I taking on c4 mate
  might castle later, dunno yet
  I no want make the castle now
  yesterday I played Qxd4 and losed very fast kkkk
  teacher tell me don't play f6
  please don't move anything yet, I'm only looking at d3, sorry
  sorry, I nearly typed f5 by accident
  Will he go for b4? The crowd holds its breath...
  He's eyeing f7, but he's not pulling the trigger just yet!
  I'm leaning towards e6 but don't play it yet
  i dont want to castle
  don't move the bishop to G six yet
  Never shall I castle! A wizard does not cower
  One day my pawn shall be queen, but not this day
  I am contemplating Ne5, but please do not play it yet.
  ngl kinda scared to play f4
  not castling yet lol
  I don't want take the knight in c3
  i dont wnat to casle yet
  you think I'm takin on f4? I wasn't born yesterday
  beat a grandmaster with Qh5 right at this table in '98
  I ain't sacking on f7, relax
  I nearly took on c2 then, good job I've had a coffee
  NO dont castle yet!!!
  don't move the night to g five
  A beginner would grab on c6 here without thinking.
  *ponders sending the knight to g5, but stays his hand*
  Nay, I shall not castle like a coward! *spits*
  I nearly put my bishop on a6 but I thought better of it
  Castling I will do later, not now
  I not want to change queens on d8
  not castling.
  Negative on castling, stand by
  Oh yes, because Ba6 would be a brilliant idea, wouldn't it
  I'm not daft enough to take on e5, thanks
  I suppose you're expecting me to play c4
  my brother always plays knight g5 and its so annoying
  don't move the bishop to d3 yet I'm still thinking
  I'll not be castlin' queenside, not fer all the gold in Tortuga
  Please do not castle on my behalf just yet.
  For the avoidance of doubt, I am not playing dxc5.
  imagine playing Ke2 here KEKW
  no shot im taking on d5 lol
  yesterday I played c5 with my cousin and I lose
  No honey, we're not moving the queen to h5
  She almost moved the knight to d4, good thing we stopped to look
  dont play d5 i hit it by accidemt last time
  if I push e5 then you go c5, and then hmm
  tempted by Bh6 but I'm not sure yet
  I shall never take thy poisoned pawn on c4, sorcerer
  *ponders knight to f3, but stays his hand*
  no way im taking c4 lol
  I want not castle yet
  I'm thinking about d4 but please don't play it yet
  dont castel
  go ahead, play Nf6, I dare you
  I could take on d6 whenever I want, I'm just letting you sweat
  My old teacher would have castled long here, but then he also kept bees in the kitchen, so I'm still thinking.
  yeah right, like I'd hang my knight on e5
  I'm definitely not playing Nxc6, so don't get excited
  please don't play anything yet, I'm only thinking about Bg5
  you think I'm dumb enough to play Nxe4?
  I could beat you with nothing but h5 and a5
  my frend alway dose queen h5
  Please hold off on castling until further notice.
  bro i almost played Qxg2 💀
  Hold, sir knight! Do not take on f7.
  *strokes beard and ponders whether e4 would be wise*
  I don't want to move the dame to b6 yet
  Hold, knight! Do not take on e4 just yet.
  One day, villain, my queen shall stand on h4, and you will tremble.
  Hang on, don't take the knight yet, someone's at the door
  I am considering 7. Qc2, but have not yet decided.
  no way im taking on f4 lol
  almost played nxe4 lmao
chat.* beyond ~* opening.* ask.book_moves ask.theory: |
  My late father always opened with d4.
  my brother ALWAYS does e4 hehe
  Ma faither aye opened wi' d4, ye ken.
  Fischer was very fond of e4, you know.
  My late husband always opened with e4.
  My late husband always answered with f5, bless him.
  Back in 1978 I played c5 against a postman in Leeds and the game went on until the pub shut.
  My late husband always opened with pawn to d4.
? "chat.* beyond ~* opening.* ask.book_moves ask.theory line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks"
: |
  my brother always does queen to h5
  Fischer used to play Bxc6 here
  lost a horrible league game with d5 here last week
  In my day everyone played Bc4 here
  I once lost a county match with Ba5 in this very position
  in youtube I saw many people play Nf6
  my dad always plays e4
  I had this on Tuesday in the league and played Bh4
  My late father was very fond of f4 in this position.
  By us on the club everybody plays Bc4
  yesterday my uncle he play f5 and he lose
  Our board three played g4 here on Tuesday and got flattened
  Against the Rovers last season I tried Nd2 and only drew
  The late Canon Hughes always opened with f4, God rest him.
  my buddy always goes h4 first lmao
  my grandfather in Krakow always was playing f4 in such position
  yesterday in tea house I played d5 and I lost very fast
  My late husband always began with pawn to e4
  In Vienna, in 1792, I played e5 against a countess. She did not survive the evening.
  my dad always plays queen to h5
  I had this last week and lost after Bc4
  In a 1998 postal game I played 4...a6 here and lost.
  my friend plays qh5 every game its so cringe
  my nonno he played always the queen in h4 here
  my dad always starts with e4
  I lost a league game with Ba5 last season
  Knew a guy who opened with f3 once. They never found him.
  My late brother was terribly fond of b4 in this position.
  hikaru plays b3 all the time
  i never play e5, too boring
  My late uncle invariably played Bc4 in such positions.
  me mate Davo always goes d5 here, the drongo
  Last season we saw him play c5 in this very spot, folks.
  my dad always does queen to h5
  I had Nbd7 here in a league game last week and got squeezed
  My late colleague invariably answered with c5.
  my dad always plays bishop to c4
  Nimzowitsch used to play e5 in this position.
  My late husband always began with pawn to e4, bless him
  Yesterday my cousin played c5 against me and won also
  My trainer in school always said c6 is move for old men
  I used to play ...Na5 here in my junior days.
  Kasparov played b4 against Anand in Riga.
  Me old captain swore by pawn to f4, rest his soul
  Fischer always said P-K4 was best by test.
  My coach in Chennai was always telling to play Qb6
  In my club in Hamburg all play here d5
  In 1974 I played 1...e6 in every one of my postal games.
draw.offer draw.claim: |
  Shall we call it a draw, dear?
  I offer a draw
  I propose draw
  I'll offer you a draw
  Let there be peace between our realms. Will you accept a draw?
  draw ok?
  Let us call a truce and declare this battle drawn
  you accept a draw?
  Let us sheathe our blades and call it a draw.
  Shall we cry it a draw?
  I offer you remise, a draw
  wanna chop? call it a draw
  Dead level. I'll offer you the half point.
  Blessed are the peacemakers. Shall we call it a draw?
  I propose remis, draw
  I am instructed to offer a settlement: a draw.
  Shall we call it a draw?
  I propose you draw
  I propose a draw, with thanks for an interesting game.
  we make a draw? patta?
  What say we call it a draw and hit the saloon?
  I offer a draw.
  Let us lay down our arms and call it a draw.
  Might I propose that we agree to a draw, sir?
  call it a draw mate?
  I've gone back and forth on it, but I'd like to offer a draw
  I offer a drawer
  dead level, split the point?
  Might I propose a draw?
  I propose you the draw
  This ending is level. I offer a draw.
  *sends a herald* I propose a truce. Shall we call it a draw?
  Shall we keep it as draw?
  Parley! What say ye to a draw?
  I offer you tablas, a draw
  Shall we split the point?
  offer draw
  Let us call a truce and name this war a draw
  Shall we call it a draw, my friend?
  Shall we agree for a draw?
  take the draw before I embarrass you
  Dead drawn, split the point?
  Shall we call it a draw and part as friends?
  I offer you remis
  I propose a draw, the position being quite exhausted.
help repeat: |
  list the commands I can use
  hlep
  What sort of things can I ask you?
  Good morning. Would you explain how this programme is operated?
  what command I can use?
  what can I ask you to do
  Before we begin, what commands are available?
  what sort of things can I type here?
  what things you can do?
  HOW DO I USE THIS PROGRAM
  Please set out the full list of commands available to me.
  Computer, list available commands
  what commands can I use
  What commands do you accept?
  list the commands
  what commands can I use here
  what kinds of things can I type to you?
  what can i say
  Sorry, I don't know what commands there are
  List commands.
  what sort of things can I type here
  hmm, what kind of things can I even ask you
  what commands are there? I use a screen reader
  list the available commands
  do you do anything besides judge me? what can I even type
  Please provide an overview of the features you offer.
  what commands are available
  what commands u got
? "help repeat ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending"
: |
  idk what to do help
  i dont no wat to do help
? "help repeat ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights"
: |
  options
help repeat ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights: |
  What actions can I take this turn?
help repeat lesson.ask lesson.values lesson.notation lesson.course lesson.fen: |
  Could you remind me how the pieces move? It has been forty years.
  this is my daughter's first game, she is five. how do we start?
  I am new, how I can play this game?
  never played this, give me the rules before I buy in
  Hello, I'm completely new to this. Can you teach me?
  It has been forty years. Could you remind me of the rules?
  how do you play this game
  how do you play
  it's been thirty years, can you remind me of the rules
  how do you play this
  We're both brand new to this. Could you teach us the rules?
help repeat quit: |
  I have to go and put the tea on now, how do I switch this off
help repeat setting.*: |
  I am blind and use a screen reader, please don't draw the board
lesson.ask lesson.values lesson.notation lesson.course lesson.fen: |
  What does Nf3 actually mean?
  can pawns go backwards
  can horses jump over people
  how do you win
  can i have 3 queens
  which piece is the strongest
  can a king stand next to the other king
  Would you explain how castling works? I've quite forgotten.
  What is this "en passant" my grandson keeps on about?
  In a proper match, must one move a piece once one has touched it?
  What exactly is a stalemate, please?
  May a bishop hop over other pieces?
  Does White always begin?
  How does the one shaped like a castle move?
  explain distant opposition
  pros and cons of an isolated queen's pawn?
  does a pawn move reset the 50-move count?
  do the three repetitions have to be consecutive?
  define zwischenzug
  what makes a square an outpost
  what search algorithm do you use
  technique for K+R v K?
  Pray tell, in what manner doth the queen move?
  What is this "gambit" of which the sages speak?
  May a king castle whilst he stands in check?
  Teach me the noble art of sacrifice
  What reward awaits a pawn that reaches the farthest rank?
  What manner of death is a smothered mate?
  How many pawns is a knight worth, good sir?
  Computer, define the term skewer
  Brief me on why controlling the center matters
  What is the tactical value of an open file?
  Give me the standard protocol for keeping a king safe
  Access database: discovered attack
  How does your positronic brain choose its moves?
  Under what conditions does a game end in a draw?
  how are the squares named, which are files and which are ranks
  I'm setting up my tactile board, where does each piece start
  what does the letter x mean in a move
  my reader says plus after some moves, what does that stand for
  what is a FEN string
  what is PGN used for
  how does increment work on a chess clock
  how do nights move
  can a pond capture straight ahead
  what is a stale mate
  what's a past pawn
  what's the difference between check and check mate
  um can you explain what a fork is
  how many points is a rook worth question mark
  the tower can move in diagonal?
  is obligatory to eat when I can?
  what means fianchetto?
  how it moves the bishop?
  which are the principles for play good the opening?
  what is a pin? I don't know this word in english
  when a pawn arrives to the end, can be a horse?
  how works the Elo?
  what is it zugzwang?
  is possible to give mate with only king and one knight against king?
  when is profitable to exchange figures?
  what means to win tempo?
  explain please rule of eternal check
  if king already moved and returned, rules allow castling?
  why is important development of figures?
  hwo does castlign work
  wats a skewr
  can kigns take peices
  how do i get beter at ches
  whats a bakc rank mate
  r doubeld pawns bad
  wat does O-O-O mean
  how do i climb out of 600 elo fr
  is en passant actually forced in the rules
  wdym when ppl say a piece is hanging
  does stalemate count as a win
  what happens if u flag in blitz
  how do u ladder mate
  what does ?? after a move mean
  Silly question, but can a pawn move two squares on its first go?
  What does it mean to be in check?
  Am I allowed to skip a turn in chess?
  How does capturing work, do I land on the piece or jump it?
  Why is the knight written as N and not K?
  When is it polite to resign?
  Is a rook worth more than a bishop?
  How far is a king allowed to move?
  What is the primary objective of chess?
  can the little ones go backwards
  she asks can the horse jump over people
  what happens when my pawn gets to the very end
  how do I explain check to a five year old
  why does white always get to go first
  How does the night move
  What is on passant
  Explain how castling works please
  What does stale mate mean
  Can a bishop jump over other pieces
  How many points is a rook worth
  What's a fork in chess
  Remind me, how does the fifty-move rule work these days?
  Refresh my memory on the opposition
  Does threefold repetition have to be on consecutive moves?
  We had BCF grades in my day. How does Elo work?
  What's this increment business on the clocks?
  What's the general thinking on isolated pawns?
  May one castle if the rook is attacked but the king isn't?
  Zwischenzug - I've forgotten what that one means
  Teach me the ways in which a queen may move
  May a realm have two queens at once?
  What is this thing you mortals call a gambit?
  Speak to me of the art of sacrifice
  May two kings ever stand side by side?
  What means this strange word, fianchetto?
  How does a wise ruler keep her king safe?
  What is the relative value of each of the pieces?
  Is one permitted to castle whilst in check?
  As a general policy, when is it advisable to exchange pieces?
  In what circumstances is a game declared drawn?
  What does the letter x signify in the written moves?
  Is capturing compulsory, as it is in draughts?
  Would you explain the touch-move rule?
  By what method does a computer such as yourself choose a move?
  whats scholars mate
  how do i get better at chess fast
  whats the diff between a pin and a skewer
  wtf is zugzwang
  how do u checkmate with 2 rooks in general
  whats a smothered mate
  what does elo even mean
  how the tower moves?
  the pawn can eat to the front?
  I have a doubt, how works the castling?
  what is drowned king, in english stalemate?
  what values more, the bishop or the horse?
  what means passed pawn?
  why the letter of the horse is N?
  bishop moving rule please teach me
  en passant is what meaning?
  in chess, pass the turn is possible?
  why center is important?
  check and checkmate is what different?
  pawn can change to knight also?
  tempo is what? I don't know this word
  in opening time what principle I should keep?
  how are the squares named
  tell me how the pieces are arranged at the start so I can set up my tactile board
  describe how a knight moves without using a diagram
  my screen reader says O dash O. what does that mean
  what are ranks and files
  do pawns capture diagonally
  what does the plus sign after a move mean
  how far can a king move
  pin meaning?
  whats pgn
  back rank mate?? whats that
  can k+bishop mate lone k
  castling rules quick
  queen worth how many pts
  can rooks go diagonal
  Brief me on discovered attacks.
  What's an outpost? Give me the short version.
  I keep hearing the phrase perpetual check. Decode it.
  What do we know about open files?
  Can a king ever actually be captured?
  This FEN cipher. How does one read it?
  Define skewer, Q.
  Okay dumb question, how do pawns move again?
  My son keeps saying develop your pieces. What's that mean?
  Queen starts on her own color, right?
  What's a fork? And don't say it's for eating, ha!
  What do folks mean by a hanging piece?
  Can a fella castle twice in one game?
  Got any pointers for a rusty dad who wants to improve?
  which colour goes first?
  What is the rule when a position repeats thrice, scribe?
  how does the knight move again?
  can pawns ever go backwards?
  what exactly is castling?
  how do you actually win?
  do I have to capture something just because I can?
  what do the letters and numbers in the moves mean?
  what should a beginner try to do in the first few moves?
  can you have 3 queens
  whats the strongest piece
  can a king eat a king
  how do you do the 4 move checkmate
  whats a stale mate
  why do pawns eat sideways
  how do i get good so i can beat my cousin
  Does threefold have to be on consecutive moves?
  What are the pros and cons of an isolated pawn in general?
  What makes a square an outpost?
  Remind me how touch-move works in tournaments
  How is Elo calculated?
  Define zwischenzug for me
  Pray tell, how doth a bishop move?
  What is this sorcery the sages call a fork?
  What manner of thing is a gambit?
  Teach me how a wise lord keeps his king safe
  What reward awaits a pawn who reaches the farthest rank?
  Can a rook travel upon the diagonal, good sir?
  Computer, define skewer
  Brief me on the value of open files
  How does your search algorithm choose a move?
  Explain the concept of a discovered attack
  Can a lone king and one bishop force checkmate?
  Why is control of the centre strategically vital?
  Database query: what is a back rank mate?
  How are the pieces arranged at the start? I am setting up my own board.
  My reader says N x d 4. What does the x stand for in notation?
  What does O dash O mean?
  What is a FEN string?
  Explain what the PGN format is.
  How does increment work on a chess clock?
  explain the on passant rule
  how many points is a night worth
  What does it mean when a peace is pinned?
  can a king jump over other peace is
  how does the rock move
  what is a past pawn
  okay so what does developing your pieces mean
  how moves the queen?
  in general is permitted the castling after the king has moved?
  in what cases the game is a draw?
  what values more, the tower or the bishop?
  when is good to change pieces in general?
  how to put mate with king and rook?
  explain please what is eternal check
  by rules pawn can become knight?
  stalemate is counted as draw?
  white always goes first?
  hwo do bishps move
  wats en passnat
  whats a smotherd mate
  can kigns capture stuff
  waht does + mean after a mvoe
  r doubled pawsn bad
  wat is a sacrafice
  It has been fifty years. Would you refresh my memory on the rules of castling?
  Is one obliged to say "check" aloud?
  I was taught descriptive notation. How does the modern sort work?
  When is it considered good manners to resign?
  What is the fifty-move rule, precisely?
  May a pawn advance two squares on its first move?
  How does a machine such as yourself think about chess?
  what does hanging a piece even mean
  is 1200 a decent elo
  is en passant actually forced by the rules
  how do i stop blundering every game
  pin vs skewer whats the diff
  what happens if u run out of time in blitz
  how does ladder mate work
  how does the horsey move again
  can i have like THREE queens
  whats a fork lol like for spaghetti
  what does stalemate mean is it like stale bread
  which piece is the bestest
  How does the bishop move?
  What is on passant?
  How many points is a rook worth?
  What's a pin in chess.
  What is stale mate.
  Can a night jump over pieces?
  Give the squad three opening principles to remember.
  How would you explain a skewer to a nine-year-old?
  Explain the opposition in king and pawn endings.
  Remind everyone of the touch-move rule.
  How do you mate with two rooks, step by step?
  Why do rooks belong on open files?
  What should a junior study to get better?
  Teach me the way of the sacrifice.
  May one king stand beside another?
  What is a gambit, sensei?
  When is it honourable for a player to resign?
  May captured pieces return to the board, as in shogi?
  Why must a warrior control the centre?
  Speak to me of zugzwang.
  Whit's this en passant business?
  Does the queen go on her ain colour?
  How does the fifty move rule work again, son?
  I only ken the auld notation. How dae ye read these letters and numbers?
  Whit in the world is a fianchetto?
  Can ye mate wi' just a king and a bishop?
  How does a computer like yersel pick its moves?
  Whit's that four move mate the bairns aye try?
  whats tempo mean
  tldr on pawn structure
  whats elo
  what does the x mean in moves
  back rank mate whats that again
  do u have to say check out loud
  How walks the horse?
  May you castle when the king has already moved?
  What is a passed pawn, is that a free pawn?
  When is a game remise, a draw I mean?
  Is capturing obliged, like by checkers?
  How much points is the queen worth?
  What means discovered attack?
  How works it with three times the same position?
  how the soldier he eat?
  the queen she can jump over pieces?
  what is different between check and checkmate
  what happen when pawn arrive the last line?
  what is meaning O-O
  how I become strong in chess
  the king can go to back?
  what means develop the pieces?
  How is a move written when two rooks can reach the same square?
  Explain how to read a FEN string.
  Is castling allowed if only the rook is attacked?
  Define zwischenzug for me.
  how dose the rook move
  WHAT IS CHEKMATE
  waht is castling
  can a bishop move bakwards
  how do i set up teh pieces
  what is a pgn fiel
  can pwans take straight ahead
  Reveal the secret of the smothered mate!
  Can a pawn be promoted to a king?
  What algorithm powers that mechanical brain of yours?
  Perpetual check! Explain this phenomenon!
  What is the formula for mating with king and queen?
  Quantify the value of each piece for my equations!
  How does one keep a king safe from harm, in theory?
  what beats what, like hand rankings but for the pieces
  so how do you actually win this game
  what does check mean in this game
  is a draw like a split pot, how does that work
  when is it smart to trade pieces in general
  what do people mean by a hanging piece
  sorry how does the horse move again
  are pawns allowed to go backwards
  what's stalemate? someone said it at school
  this is probably a dumb question but how do you castle
  how many points is a queen
  can a pawn turn into a king
  a boy in my class keeps beating me in four moves, what's that trick called
  what does the little x mean in the moves
  explain on pass on
  what is a fork in chess
  can you castle when you're in check question mark
  what is the fifty move rule
  what's worth more a rook or a bishop
  define zug zwang
  Remind me of the exact procedure for claiming threefold repetition
  One of my players touched a piece and moved another. What does touch-move actually require?
  How would you explain the opposition to a junior?
  Can you castle long if the rook is attacked?
  How does increment work on a digital clock?
  How are Elo ratings worked out?
  What are the pros and cons of an isolated queen's pawn in general?
  Computer, brief me on the movement capabilities of the bishop
  Access database: define "skewer"
  Can a rook jump over other units?
  State the victory conditions of this game
  Why is control of the centre so strategically vital?
  How does your positronic brain calculate its moves?
  Science officer, what is a discovered attack?
  Can a bishop ever change the colour of square he travels on?
  What is meant by a sacrifice, in the chess sense rather than mine?
  May the two kings stand side by side?
  I keep meeting the word "fianchetto". Whatever does it mean?
  When setting out the board, which square does the queen go on?
  Could you explain the difference between check and checkmate?
  Must a pawn always become a queen on reaching the far side?
  wtf is en passant
  whats a gambit
  can horses hop over stuff
  how do i stop sucking at chess
  whats a smothered mate sounds gnarly
  can the king take stuff
  what do ppl mean by tempo
  so whats the deal with pins
  how is moving the tower?
  what it means pat, stalemate?
  pawn can beat to the back?
  how much points is worth horse?
  what means letter N in writing of moves? in Poland we have S
  explain me please what is perpetual check
  what is it passed pawn?
  queen how is moving?
  castle rule is what, I don't know exactly
  pawn can eat straight?
  in which situations game is finishing draw?
  in game beginning what I must be careful, general rules?
  open file what does it mean?
  always white is starting first?
  only with king and horse I can make mate?
  HOW DO THE LETTERS AND NUMBERS FOR THE SQUARES WORK
  It has been fifty years. Remind me how the pawns take
  WHAT DOES O-O MEAN
  Can a pawn go two squares on its first move
  DO I HAVE TO TAKE A PIECE IF I CAN LIKE IN DRAUGHTS
  What is a back rank mate when it is at home
  How does one checkmate with just a king and a rook
  how does en pasant work agn
  can u castle after king moved
  whats a frok
  when shd i trade pieces in general
  wat does hanging piece mean
  + sign means wht
  The centuries cloud my memory. How does the king move?
  Can I have more than one queen? I am accustomed to three brides.
  Speak to me of this curse they call zugzwang.
  What is an outpost, mortal?
  What is this zwischenzug of which the Germans whisper?
  How does one keep a king safe from hunters, as a general art?
  May a king ever step into check?
  Why do the old masters prattle on about development?
  What conditions must be satisfied for castling to be legal, as a general matter?
  Define "insufficient material".
  Is a player under any obligation to announce check?
  Is a player entitled to pass instead of moving?
  Can a pinned piece nonetheless give check?
  What does PGN stand for, and what does the format contain?
  What are the consequences of a player's clock running out?
  Is there a limitation period on capturing en passant?
  how does the knight move again? I always forget
  do I have to capture if I'm able to?
  could you explain castling in simple terms?
  what does the x mean when you write a move?
  which is worth more, a rook or a bishop?
  can a king kill a king
  why does white always go first
  how do the little ones eat
  how do i get out of 600 elo
  whats a skewer vs a pin
  explain smothered mate real quick
  what does it mean when ppl say a piece is hanging
  so whats a gambit exactly
  can u have like 3 queens
  how does ur algorithm even pick moves
  Explain the opposition in pawn endings
  What are the drawbacks of an isolated pawn?
  Is castling legal when only the rook is attacked?
  As a rule, when should one trade pieces?
  I was raised on descriptive notation. How does this algebraic business work?
  Can one give mate with only a king and a bishop?
  What is meant by perpetual check?
  What, pray, is a PGN?
  Does the queen begin on her own colour?
  How does the increment on these modern clocks work?
  Tell me, sage, in what manner doth the bishop travel?
  May a king castle whilst in check?
  What is this sorcery they call a fork?
  Teach me the art of keeping a king safe
  Can the queen leap over her own soldiers?
  When is it noble to sacrifice a piece?
  By what means may a game end in a draw?
  Computer, define discovered attack
  Brief me on how the rook moves
  Why is control of the center so important?
  Access database: back rank mate
  What is the strategic value of an open file?
  Explain how your search algorithm works
  how are the ranks and files numbered
  my screen reader says O dash O, what does that mean
  which squares do the pieces start on
  how do I read a FEN string
  does a bishop always stay on the same colour
  how do I write a move when both rooks can reach the same square
  can the king move diagonally question mark
  um what does fianchetto mean
  how do you check mate with two rooks
  how moves the tower?
  what means stalemate? is like the drowned king?
  is obligatory to choose always a queen when the pawn arrives?
  how many points values the horse?
  by rules it is allowed to castle after king already moved?
  explain please rule of 50 moves
  why doubled pawns are considered bad?
  how is calculated Elo rating?
  how to put mate with queen and king?
  when it is polite to resign in chess?
  waht is castlign
  is stalemte a draw
  can rooks go diagnal
  how do i get beter at chess
  wat does chekc mean
  how does the horsey go again
  can i have THREE queens
  why does white get to go first thats not fair
  teach me the four move checkmate so i can beat my brother
  do i HAVE to say check
  remind me how castling works
  what's that on passant thing again
  can the night jump over stuff
  so what's a gambit exactly
  is a skewer a chess thing too or just for kebabs
  Must the three repetitions be consecutive?
  Would you explain the distant opposition?
  What does the annotation !? signify?
  How is an Elo rating calculated?
  Which tags does a PGN file require?
  In general, why is an isolated pawn considered weak?
  May one castle while one's rook is attacked?
  What's the bishop's movement range?
  Rules question: can I castle out of check?
  What classes can a pawn promote into?
  What's the win condition of this quest?
  Tell me the lore of the smothered mate
  Is a player ever allowed to skip their turn?
  How does a fork work, is it like cleave?
  Can two pieces share the same square?
  Could you define a pin for me, in plain English?
  What is the difference between checkmate and stalemate?
  We were taught that a touched piece must be moved. What is that rule?
  Whatever does fianchetto mean?
  Why is the knight written with an N nowadays?
  Why is one always told to control the centre?
  How might a person of my age get better at chess?
  how do i get out of 600 elo hell
  is en passant actually forced or is that a meme
  tier list of the pieces go
  how do i stop getting back ranked every game
  eli5 discovered attack
  how it moves the tower?
  the pawn can eat straight?
  what means stalemate? is like the stallo?
  when is convenient to change the pieces, in general?
  what is a passed pawn? I don't know this word
  if the king is already moved, one can make the castling?
  explain me what is to win a tempo
  Can I drop captured piece like shogi?
  Knight can move to back also?
  Please teach me rule of promotion
  What is meaning of perpetual check?
  What is O-O? It looks like face
  In opening, what is important thing for beginner?
  Only king and bishop can do checkmate?
  When should I resign for good manner?
  which way do ranks and files run
  what does the x in a move stand for
  how do i write a move when both rooks can reach the square
  explain the starting setup without a diagram
  what does the number sign after a move mean
  hw does queen mov
  whats a pim in chess
  wats an open file
  can king take stuff
  outpost meaning?
  how 2 mate w k and rook
  How do these here pawns do their killin'?
  What are the ways a feller gets outta check?
  What's it mean when folks say a piece is hangin'?
  What all ways can a game end in a draw, partner?
  Why would a man ever sacrifice a piece on purpose?
  Can a rook hop over other critters?
  How's a cowpoke keep his king safe, generally speakin'?
  What search algorithm do you use to pick moves?
  What are all the preconditions for castling?
  What rule stops a game from looping forever?
  Where do the 1, 3, 3, 5, 9 piece values come from?
  Is capturing mandatory, as in checkers?
  Edge case: can a pinned piece still give check?
  What does development mean in a chess context?
  What is the formal definition of checkmate?
  how exactly does the knight move?
  what is castling and when can you do it?
  what should I be trying to do in the first few moves of a game?
  in chess, do you have to capture whenever you can?
  can a king eat other pieces
  how does the castle piece move
  are you allowed to skip your turn
  why do pawns eat diagonal
  Remind me how the fifty-move rule is counted.
  Explain distant opposition.
  What are the pros and cons of an isolated queen's pawn?
  Do the repetitions have to be consecutive for threefold?
  Is castling legal when the rook is attacked, in general?
  How does touch-move apply if I adjust a piece?
  Teach me, sage, how the bishop travels.
  What honour awaits a pawn who reaches the farthest rank?
  What is this sorcery they call en passant?
  Pray tell, what is a gambit?
  How does a wise ruler keep his king safe?
  Tell me the lore of the smothered mate.
  Word on the street is there's a thing called a fork. What is it?
  Zugzwang. What's it mean?
  Give me the lowdown on back rank mates.
  How does a machine like you pick its moves?
  When does a sacrifice pay off in this racket?
  What's the difference between a pin and a skewer, pal?
  Can a guy castle while he's in check?
  explain how the squares are named, files and ranks
  I am setting up my tactile board, which squares do the pieces start on
  what does the plus sign after a move stand for
  what is the PGN format
  how do I write a move when two knights can reach the same square
  how does the night move again
  what does fee and keto mean like with the bishop
  can a rook move diagonally question mark
  okay so explain what a discovered attack is
  why does everybody say to control the center
  how the lady moves?
  the tower values more than the bishop?
  when the game is a tie?
  what means pinned piece?
  how I can get better in chess?
  how I give mate with king and tower?
  what means open line for rook?
  what is it tempo?
  explain me please what is eternal check, perpetual
  it is possible to give mate with only king and one bishop against king?
  why doubled pawns are weak?
  when is good to exchange figures?
  white always starts the game?
  how dose castleing work
  whats a skewr
  wat is en pasant
  can teh king move 2 squares diagonaly
  waht does hanging mean
  wats devlopment
  how do promtion work
  Do remind me, does the queen begin on her own colour?
  Would you explain the word zwischenzug? It is new to me.
  How do these modern clocks with an increment work?
  When is it considered good manners to resign a game?
  May one castle after the king has moved and returned, as a rule?
  I was brought up on descriptive notation. How does algebraic work?
  Must a pawn always be promoted to a queen?
  What is meant by insufficient material?
  how do ppl stop scholars mate in general
  what does flagging mean in blitz
  what does ?? mean after a move
  wtf is a royal fork
  sorry, which colour goes first?
  can horses jump over other pieces like a kangaroo
  can pawns walk backwards
  why does the horse move in an L
  can the king get eaten
  which piece is the strongest, like a lion
  whats a fork? like for food?
  what happens when a pawn gets to the very end
  alexa how do you set up a chess board
  define stalemate
  hey google can a bishop move sideways
  tell me how castling works
  what does checkmate mean
  how do i stop hanging pieces in blitz
  wtf is a zwischenzug
  how does elo even work
  explain opposition quick
  how does increment work
  how do u mate w king and rook
  stuck at 900 how do i get better
  What's a pin? And don't sugarcoat it.
  They keep whispering about a skewer. What is it?
  Tell me about this smothered mate. Sounds like murder.
  Zugzwang. The word keeps turning up. What's it mean?
  Can a king castle his way out of check?
  What's a gambit, and who pays for it?
  Would you be so kind as to explain the rule of en passant?
  May a gentleman possess two queens at once?
  Is one obliged to move a piece once one has touched it?
  Pray, what is the fifty-move rule?
  What is meant by this Italian term, fianchetto?
  I am unacquainted with this modern algebraic notation. How is it read?
  Wherein lies the merit of an open file?
  Under what circumstances is it advisable to exchange pieces?
  what's the go with castling, how's it work
  can the queen jump over stuff
  what's worth more, a bishop or a rook
  what's a back rank mate when it's at home
  can ya win with just a king and a knight against a bare king
  so how do ya actually win this thing
  why's everyone bang on about the centre
  what's a passed pawn mate
  the pawn can eat for front?
  what is stalemate? in Brazil we say drowned king
  I am obligated to eat when is possible?
  how much points value the queen?
  what means the x in the notation?
  how works the scholar mate?
  knight can be block the leg like Chinese chess?
  bishop how to move?
  stalemate is count as win?
  O-O-O is what meaning?
  what is tempo? dictionary only say music speed
  in opening stage have what principle?
  please explain discovered attack, I not understand
  pawn can promote to knight or not?
  Sorry, silly question, how do pawns move?
  I'm sorry, what does check actually mean?
  sorry, is the king allowed to capture things?
  Am I allowed to skip a turn in chess? sorry
  sorry, why is the knight written as N?
  embarrassed to ask, but what's the difference between check and checkmate?
  Sorry, what do people mean by developing pieces?
  is it rude to resign? sorry, I don't know the etiquette
  HOW DOES THE QUEEN MOVE
  WHAT IS A FEN. SHORT VERSION
  WHAT DOES HANGING MEAN
  WHAT THE HELL IS PGN
  CAN ROOKS GO DIAGONAL YES OR NO
  For the folks at home, what exactly is a sacrifice?
  Break it down for us, what's an outpost?
  Explain perpetual check for our first-time viewers!
  Let's go to the rules desk: what happens when a player's clock runs out?
  Tell the fans, how does a knight fork work?
  Defence wins championships! How do you keep a king safe in general?
  Run us through the starting lineup, where does each piece begin?
  are doubled pawns always bad, or only sometimes? I worry about this
  hypothetically, if a king moves and then moves back, can it still castle?
  in general, is a bishop worth more than a knight? I can never decide
  I always mix up pins and skewers, what's the difference again?
  how many times exactly does a position have to repeat for a draw?
  does en passant have to be done straight away? just in case it comes up
  can i have 2 queens
  what does the pointy one do
  wich piece is the strongest
  what is check
  can you eat a king
  explain on pass on to me
  how many points is a brook worth
  can a bishop jump over other peace is
  what is a fork in chest
  what are the rules for cast ling
  general principles for playing with an IQP?
  what's the technique for bishop and knight mate
  how do I get from 1900 to 2100
  what search do you use, alpha-beta?
  what makes a square a real outpost
  Teach me the arcane art of castling
  What is this curse the sages call zugzwang?
  May a knight leap over friend and foe alike?
  Speak to me of the smothered mate
  Into what forms may a pawn be transmuted at the final rank?
  What, pray, is a gambit?
  By what sorcery dost thou choose thy moves?
  Would you explain the term "fianchetto"?
  What, precisely, distinguishes a pin from a skewer?
  Is one permitted, in general, to castle while in check?
  Why is control of the centre held to be so important?
  I should be obliged if you would define a zwischenzug.
  How is an Elo rating arrived at?
  Under what circumstances is a game declared drawn?
  When is it advisable, as a rule, to exchange pieces?
  how do i stop being bad at chess
  wdym by hanging piece
  eli5 tempo
  how moves the tower ?
  what is the pat, stalemate in english I think ?
  the queen, she can jump the pieces ?
  what it means "passed pawn" ?
  a bishop, it values how many points ?
  why the knight is written N in the notation ?
  explain me the attack at the discovery
  it is always the whites who begin ?
  Define FEN.
  Notation when two rooks can reach the same square?
  State the touch-move rule.
  Can king and one knight mate a lone king?
  Explain increment on a chess clock.
  Piece values, briefly.
  Define open file.
  does the queen start on her own colour? I seem to remember that
  pawns can go two on their first move, can't they?
  how does castling go again, something about the king moving two
  do I only get back a piece that's been captured when a pawn reaches the end?
  do you have to take if you can, like in draughts?
  wasn't there some rule about fifty moves
  what's the difference between check and checkmate again
  can the two kings stand next to each other?
  we never wrote moves like this at school, how do the letters and numbers work
  how dose the bishup moove
  wat is stailmate
  can a pwan take strait ahed
  explane wot a frok is
  how dose casling werk
  wat dose chekmate meen
  how far can the qeen go
  break down that back rank mate thing for me
  what's the deal with perpetual check
  in them tournaments, you touch a piece you gotta move it, right?
  what's the rule when a guy's flag falls
  school me on sacrifices, when's it worth it
  a rook's worth more than a bishop, yeah?
  so how's a computer figure out its moves anyhow
  one of the doctors keeps saying develop your pieces, what's he on about?
  any simple rules for the start of a game? nothing fancy, it's 4am
  how do you keep a king safe generally? mine always ends up in intensive care
  why do people moan about doubled pawns?
  how do you checkmate with just a king and a rook? I always end up chasing it round
  what's a skewer then? making me think of kebabs
  silly question but can kings move backwards?
  what does resigning mean in chess? I know what it means at work lol
  which colour moves first in chess?
  can i have like NINE queens
  which piece is the strongest one!!
  whats a fork? like for food??
  how do i do the 4 move checkmate
  can a king eat other pieces?
  how do you win!!
  how does castling work
  define stale mate
  can a night jump over other pieces
  tell me about the fifty move rule
  how do I set up a chess board
  Explain the opposition as you would to a beginner.
  How would you distinguish a pin from a skewer?
  Define zwischenzug for the class.
  May a player castle out of check?
  Why are doubled pawns considered a weakness?
  Summarise the basic principles of the opening.
  State the threefold repetition rule.
  *eyes the clergy* In what manner doth a bishop move?
  *strokes beard* What reward awaits a pawn who reaches the far rank?
  May a king castle after he hath already moved? *frowns*
  *leans on sword* What is this "gambit" the scholars speak of?
  Teach me how a wise commander keeps his king safe. *sits*
  *gravely* When is it wise to sacrifice a piece?
  *taps the map* Why must one hold the centre?
  Could you remind me how the little pawns move dear
  What do all these letters and numbers mean, like Nf3
  What is the difference between check and checkmate please
  Does the queen start on her own colour? I was always told so
  Which way do the ones that look like castles go
  My grandson says if I touch a piece I have to move it. What is that rule
  What is a PGN dear is it like a PIN number
  How does a computer know what move to make
  how does elo actually work
  stuck at 800, how do i get better
  eli5 fianchetto
  do u use minimax or what, how does the search work
  whats a smothered mate again
  I have a doubt, how the queen is moving?
  What all conditions are there for castling?
  What is meant by passed pawn?
  Bishop is more valuable or knight?
  Kindly explain discovered attack with one example
  Can pawn kill straight also?
  In how many ways match can get drawn?
  In tournaments how the chess clock is working?
  How goes the horse? I forgot
  What means word "pin" in chess?
  Is possible to give mate with only king and one bishop?
  Why rook must stand on open line?
  is capturing compulsory in chess?
  do you take pieces by jumping over them like in draughts?
  can I take two pieces in one turn?
  is there anything like crowning in chess, how does it work
  do I have to take all your pieces to win?
  how far can a chess king move
  in draughts if you can't move you lose. what happens in chess?
  skewer?
  castling rules. short version.
  piece values
  can i skip a turn
  whats fen
  define development
  back rank mate. explain
  Request briefing on the en passant rule, over
  Query: can a rook move diagonally? Over.
  What does the x signify in move notation? Over.
  Unfamiliar with term "hanging piece". Please explain, over.
  What are the ways to get out of check, in general? Over.
  Explain insufficient material, over
  Decode O-O-O for me. What does it mean? Over.
  Do explain en passant, since you clearly made it up
  Which genius decided stalemate is a draw, and why?
  Remind me why the knight can't just move like a normal person
  What's the etiquette on resigning? Asking for a friend.
  Can the queen jump over things, being royalty and all?
  How does one become slightly less dreadful at chess?
  Enlighten me: what's a fork when it's at home?
  can i get like 5 queens
  can a king kill another king
  how do you know what to move are you thinking
  how does castling work again
  what's a stale mate
  can the night jump over other pieces
  explain what a gambit is
  which way do bishops move
  how do I get better at chess
  Does a threefold repetition have to be on consecutive moves?
  Remind me how distant opposition works.
  Is castling legal while the rook is attacked?
  What's the difference between increment and delay?
  How does a rook sail about the board?
  What in Davy Jones' name be a fork?
  Can a captain castle when he be in check?
  How do I checkmate a lone king with two rooks, matey?
  What be a skewer, and can I roast a pig on it?
  How many doubloons be a queen worth?
  Tell me o' sacrifices, when be it wise to throw a piece overboard?
  Could you please outline the objective of the game?
  I would be grateful if you could clarify the rules regarding castling.
  Under what circumstances is a game considered drawn?
  Please could you explain what the "x" signifies in a written move?
  Am I obliged to capture whenever a capture is available?
  I have come across the abbreviation PGN. What does it stand for?
  For my own reference, does White always move first?
  Could you brief me on the touch-move rule?
  whats a back rank mate, streamer keeps saying it
  is en passant actually forced
  hardstuck 600 how do i climb
  smothered mate explain like im 5
  is stalemate a win tho
  what is the king drowned, stalemate in english?
  how much points value the horse?
  what pieces I can choose when a pawn arrives to the end?
  why is important to control the center?
  explain me what is a pin please
  man castling
  explain FEN format
  how does your search algorithm work
  define open file
  help notation
  is K+B vs K a draw
  whatis discovered attack
  We're setting up a real board alongside. Which square does the queen start on?
  How do I explain the difference between check and checkmate to a six-year-old?
  Can pawns move two squares every time?
  What are some simple rules for starting a game well?
  My son says the king can move diagonally. Is he right?
  What do the letters and numbers around the board mean?
  What does it mean when people say a piece is hanging?
  Are you allowed to skip your turn in chess?
  how dors the bishop mive
  whats stalemste
  what is a forl in chess
  whats a passed pawm
  can u castle twixe
  how does the queeb move
  whst does tempo mean
  I was raised on descriptive. How does this algebraic notation work?
  Does N stand for the knight nowadays?
  May a pawn be promoted to a piece other than the queen?
  What did Nimzowitsch mean by an outpost?
  Is perpetual check still reckoned a draw?
  When, as a general principle, ought one to exchange pieces?
  Refresh my memory on the fifty-move rule.
  people keep saying develop your pieces, what does that actually mean
  I never remember, which is worth more, a bishop or a rook
  hmm, doubled pawns, why are those supposed to be bad anyway
  so in general how do you keep a king safe
  wait, if it's only the two kings left, is that a draw?
  I always forget when en passant is allowed, how does it go again
  I wonder, when is it polite to resign in chess
  can rooks go diagonally? I keep mixing them up
  can the horse jump over people
  whats checkmate
  what happens when a pawn gets to the end
  how do pawns eat
  explain the rules of castling period
  can a bishop move side ways
  what does fork mean in chest
  opposition, explain
  50 move rule?
  is K+N v K a draw
  what's an outpost
  threefold: must it be consecutive?
  technique for rook mate
  isolated pawn, pros and cons
  By what laws does the bishop traverse the realm?
  Teach me the ancient rite of castling
  May a humble pawn ever be crowned king?
  What is this curse the scholars name zugzwang?
  Speak to me of gambits, old one
  How is victory won in this war of kings?
  What is the legend of the smothered mate?
  Would you be good enough to explain the en passant rule? I never quite grasped it.
  May one castle while in check?
  In my day, if you touched a piece you had to move it. How does that rule go?
  What exactly is meant by a fianchetto, please?
  My grandson talks about his Elo. What does that number mean?
  When is it generally wise to exchange pieces?
  I am curious, how does a computer decide on its moves?
  wtf is a pin
  whats the 4 move checkmate thing
  whats a skewer lol
  When is the castling not allowed?
  What is the difference between patt and checkmate?
  For what stands the letter N in the notation?
  In which cases is a game remis?
  Must I always beat when I can beat a piece?
  Is a rook more worth than a bishop?
  describe how the pieces are arranged at the start of a game
  explain ranks and files
  my reader says number sign after some moves, what does that symbol mean
  describe the knight's move in words, no diagram
  what is PGN format
  in queenside castling, which squares do the king and rook land on
  sorry, silly question, what does check actually mean?
  is the king allowed to capture things?
  why does everyone say to control the centre?
  I keep forgetting how the queen moves, sorry
  is it considered rude to resign?
  how do people keep their king safe, in general?
  how do bishps move
  whats a discoverd attack
  explian en pasant
  peice values
  waht is tempo
  wahts an open file
  can kign move 2 squares diagonaly
  explain back rank mate, you clearly need the revision
  what's perpetual check, since that's your only hope
  how does increment work on the clock, not that I need it
  how do you even pick moves, dice?
  define sacrifice for me, patzer
  do you even know what a fork is? explain it
  settle a bet, can you castle after the king already moved
  My cousin once had me down to a bare king and then it was called a draw because I couldn't move, and I never understood it, what is that rule?
  The book I had as a boy went on and on about development, as if it were a housing estate, what does it really mean?
  A chap on a cruise once swore to me that a pawn can become a knight instead of a queen, is that true?
  We had a set with a cotton reel for one of the rooks, and I was never sure I moved it properly, so how does a rook move?
  Old Harold used to tut whenever anyone got doubled pawns, tut tut all evening, what's so bad about them?
  My sister and I once shuffled back and forth for an entire Boxing Day, isn't there some rule about repeating the position?
  I've played on and off for forty years and I'm no better than when I began, so how does a person actually improve?
  quick q how does castling work again
  whats en passant short version
  can pawns go sideways i forget
  rook or bishop whats worth more
  saw zwischenzug on a podcast whats that
  stalemate is a draw right
  whats the x mean in moves
  hanging piece meaning
  I have one doubt, how the horse moves?
  Kindly explain the touch and move rule
  Pawn can kill straight also?
  After giving sixteen checks it is a draw, is it?
  What is the meaning of perpetual check?
  How to do checkmate with single rook?
  Castling can be done two times?
  Please tell the importance of centre control
  What all things I should do to improve my game?
  please explain why the knight moves like it's drunk
  so what's a fianchetto, besides a pasta
  who decided stalemate is a draw and how does it even work
  can I just skip my turn in chess, asking for a friend
  explain pins like I skipped the lecture, because I did
  everyone says "develop" like I'm supposed to know what that means
  so do you actually think or just brute force everything
  is a queen really worth more than a rook or is that just marketing
  what's this "king safety" thing I keep ignoring
  this is embarrassing but how do pawns move?
  sorry, dumb question, what's the difference between check and checkmate?
  do I have to capture whenever I can?
  I don't really get castling and I'm afraid to ask
  all those letters and numbers like Nf3 confuse me, how do they work?
  how do I know when trading pieces is a good idea in general?
  everyone says control the centre and I just nod. what does it mean?
  I keep losing to that early queen and bishop checkmate, what is it?
  do you use alpha-beta pruning? how does the search work
  what's the spec for the PGN format
  what resets the fifty move counter
  exact preconditions for en passant?
  what do the six fields in a FEN mean
  how is threefold repetition defined
  edge case: can a pawn promote to a knight
  tl;dr on pin vs skewer
  what weights do people assign to each piece
  ELI5 isolated pawns
  alright genius, explain what a fork is
  stalemate is the dumbest rule ever, how does it even work
  what the hell is a fianchetto
  teach me smothered mate so I can humiliate you with it
  what's this opposition crap the nerds go on about
  bet you can't even explain a discovered check
  so what's a passed pawn, smartass
  can a prawn turn in to a nite
  how do u do casseling
  can the qween jump over peices
  wots the 4 moove chekmate
  how meny points is a rook werth
  wat dose chek meen
  were do the peices go wen u start
  Does the fifty-move count reset on castling?
  Explain triangulation and the opposition
  General ideas when playing with an IQP?
  When is an exchange sac justified in general?
  Is K+N vs K an automatic draw?
  How do you claim threefold over the board?
  Do you use alpha-beta or a neural net?
  Remind me of the bishop and knight mate technique
  What's the difference between delay and increment?
  Could you summarise the rules governing pawn promotion?
  Please clarify the distinction between checkmate and stalemate.
  Is a player obliged to capture whenever the opportunity arises?
  I would welcome a short explanation of the term "outpost".
  What are the best practices for the opening phase of a game?
  Please advise how the rating system operates.
  What does the abbreviation FEN stand for?
  Am I correct in understanding that White always moves first?
  It has been forty years. Would you remind me how the knight moves?
  My grandson mentioned something called en passant. Whatever is that?
  Is one allowed to castle out of check, as a rule?
  I never did understand stalemate. Could you explain it gently?
  At our club, if you touched a piece you had to move it. What is the rule exactly?
  Is a bishop generally thought to be worth more than a knight?
  What are the general principles one ought to follow in the opening?
  How does one use those double clocks they have at tournaments?
  When is it polite to resign a game?
  bro what even is a skewer
  how do i stop being 400 elo fr
  teach me the ladder mate
  ppl keep saying hanging piece whats that mean
  whats a royal fork chat
  how does ur engine brain even work
  can u have like 9 queens
  whats a sac
  explain how the files and ranks are labelled
  describe in words how a pawn captures
  what counts as insufficient material
  explain a pin without using a diagram
  what does developing your pieces mean
  Teach me, sage, the ancient rite of castling
  By what strange law does the knight leap?
  Can a lowly pawn truly rise to become a queen?
  What is this sorcery called en passant?
  What is the worth of each warrior in my host, counted in pawns?
  How does one win this war of chess?
  what is a stale mate exactly
  explain on passant to me
  can ponds move backwards
  what does check mate mean
  how do I reed chess notation
  what is a passed pond
  can a rook jump over other peaces
  How functions the rochade?
  what is the rule of the drowned king?
  What means Zugzwang in English chess books?
  how much values the dame?
  when is a game remis?
  I have a doubt, what is a fianchetto?
  What is a double pawn and why is bad?
  what means the word fork in the chess
  which are the conditions for make castling
  how much points it values the queen?
  what is difference of stalemate and checkmate
  the pawn can eat to behind?
  I not understand what is fianchetto
  what signify the letter x in the moves
  why is important to control the center
  Teach me, master, the secret art of the skewer.
  What sorcery is this en passant of which the bards sing?
  Pray tell, how does the noble rook travel the field?
  Speak to me of the dreaded back rank mate.
  What manner of bargain is a gambit?
  How does a wise ruler keep his king safe, in general?
  Tell me the legend of the smothered mate.
  By what means may a game end with no victor?
  hw does promotion work
  whats a opne file
  can king move 2 sqaures
  wats tempo mean
  tips 2 get better at chess
  whats touch move
  perpetual chek meaning
  do u have to say check
  wat r doubled pawns
  My daughter wants to know why the horse is the only one that can jump
  We're having a family argument: can you have two queens at once?
  Could you explain castling like I'm five? Because the person asking me actually is
  My son says pawns can take backwards. Is he right?
  What's this stalemate business? It caused tears at the weekend
  Which way round does the board go? We never get it right
  How many points are all the pieces worth, roughly?
  What's the best way for a busy mum to get a bit better at chess?
  I was raised on descriptive notation. Would you explain the algebraic system?
  Kindly remind me of the provisions of the fifty-move rule.
  May one castle when the rook passes over an attacked square?
  What is meant by the distant opposition?
  My club now asks for games in PGN. What is that?
  By what method does a machine such as yourself select its moves?
  Would you define zugzwang for me?
  Is a draw by repetition available after only two occurrences of a position?
  What are the merits of a protected passed pawn?
  how does en passant even work
  can u castle outta check
  piece tier list by points?
  how do i ladder mate
  wdym by tempo
  is stalemate a dub
  can the queen jump over people
  how many points is the castle worth
  my friend beat me in 4 moves how did he do that
  are you aloud to have 2 queens
  where do all the peices go at the start
  explain on passant
  what is a discovered attack question mark
  how does castle Ling work
  what does it mean when a piece is pinned
  what is zoo swang
  can a bishop move sideways
  how do you decide what move to play
  opposition, quick refresher
  define outpost
  threefold rules
  K+R v K technique
  zwischenzug meaning
  how's elo calculated
? "lesson.ask lesson.values lesson.notation lesson.course lesson.fen line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  what happens if my pawn gets to b8
  If pawn go to b8, what will be happen?
  what happens if my pawn goes to b8
  what happens if my pawn goes to b8?
? "lesson.ask lesson.values lesson.notation lesson.course lesson.fen opening.* ask.book_moves ask.theory line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  Why do so many people start with e4?
  I read somewhere, at the dentist's I think, that taking on c4 doesn't really win a pawn, is that so?
level.ask level.easier level.harder level.match level.mine level.set: |
  go easy on me im only 7
  your too hard be easier
  set strength to 2100
  Increase difficulty to maximum
  put a level more easy please
  can you go easier, he's only five
  Set yourself to about 1900
  ur too easy put it on max
  you are too strong. level down please
  Crank up the difficulty a notch, I'm feeling lucky
  could you play a bit easier? I'm very new
  Set your strength to about 1900
  make level more weak
  youre too hard be easier pleeease
  Set yourself to about 800 for the beginners' group.
  make the level more strong
  MAXIMUM difficulty! Full power!
  could you maybe go a bit easier on me
  set difficulty to easy
  Play at about 1850, that's their top board
  Raise the difficulty to maximum
  you are too strong for me, make please lower level
  easier pls 3hrs sleep
  mkae it easy first
  this is a bit hard for me, could you go easier?
  go max difficulty i dare u
  make it a little bit harder please period
  play please more weak
  you have to go easy on me im 8
  You are a little too good for me. Could you play more gently?
  ur too ez, max difficulty
  You are too strong. Please become more weak
  this is too hard, could you play a bit worse?
  put in the level more easy please
  go max difficulty no mercy
  can you go easier im only 9
  set urself to 2000 elo
  you is very strong, put more easy please
  Let's step it up to the big leagues, hardest difficulty!
  your too hard be easyer
  make it eesier plese
  quit playin soft, gimme your top level
  youre too hard!! be easier pleeease
  Please play at about 1400 strength.
  Please reduce the level little bit
  Any chance of a harder level? This is like playing a toaster.
  your too hard go easy on me
  Play at about 2100 strength.
  max difficulty no mercy
  hardest level, let's go
  level 1900
  Please play a bit more weak
  is there an easier setting? this is a bit much
  crank it to max, this is embarrassing
  Kindly reduce the difficulty little bit
  is there an easier setting? this is a bit much for me
  stop going easy, give me your hardest level
  your to hard make it eazyer
  Play at about 2000 strength
  crank it to max difficulty
  set the level too easy
  you can play more strong please?
  you are too much strong, play more weak please
  Could you go a bit easier on me? I've had about four hours' sleep
  set the level to fifteen hundred
line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move: |
  will i get in trouble if i eat the d5 pawn
  I wonder whether bishop to b5 would be wise.
  is Nxf7 sound?
  Were I to seize the pawn on d5, what fate would befall me?
  Run a simulation of knight takes e5
  Risk assessment on castling queenside?
  what happens if I go night to F three
  would it be smart to castle here question mark
  is good idea the horse to c6?
  if I will take on c6, what you will do?
  shoudl i play f4
  wat abt d4
  is bg5 anygood
  Before I decide, what's the downside of bxc6?
  how does Qc2 hold up
  What would happen if I brought my queen out to f3?
  What happens if I play night to G5
  Would queen takes D4 be a mistake
  Were my bishop to fall upon f7, what fate would befall him?
  Would it be wise to castle queenside, counsellor?
  Before I commit myself, would bishop takes bishop be sound?
  Supposing I took the pawn on h4, what would it cost me?
  is ng5 good or am i throwing
  my friend says nxe4 loses the queen is he capping
  if I eat the pawn of e5, what happen?
  my teacher say that f6 is very bad, is true?
  I am in doubt if horse in d4 is good
  bishop catch knight is good choice or not?
  d4 any good?
  rxh4 safe?
  Hypothetically, if my knight hit f7, how would your people respond?
  Run a simulation on rook to d7.
  My kiddo's yelling bishop to c5 from the couch. Is she right?
  Just spitballing here, but what about pawn to g4?
  would it be silly to take the pawn with my queen?
  does Nxf7 actually work?
  Dare I send my knight to f7, wise counsellor?
  Were my bishop to strike at d6, what would befall him?
  Computer, simulate knight to e7. Do not execute.
  Risk assessment on knight to e5?
  what would happen if night takes D4
  is pawn to G for any good
  is good idea to put the bishop in g5?
  if I will beat on d4 by knight, what you will answer?
  wat if nf6
  is qa5 ok or nto
  I wonder whether capturing on b5 would be too rash.
  Supposing I were to try d5, how would you reply?
  chat is bxf7 sound or am i cooked
  wht hapens after f5
  what if i just take the rook and queen
  would it be silly if my queen went to h5
  What happens if I take on D5 question mark
  Before anyone touches a piece: is Nxe5 sound here?
  Don't play it, just show us what happens after Bxc6.
  Suppose Black plays a6. What goes wrong?
  Would it be folly to sacrifice my bishop on f7?
  Were my knight to take your queen, what would follow?
  Would bishop tae g5 be daft?
  does e5 lose anything
  wait is bh5 bad
  What happens there when I would play Bg7?
  if I eat d5 what you will do?
  queen to h5 is good or no good?
  waht if i play knight f3
  is d6 any goood
  Run a simulation of b4, but do NOT execute it!
  Hypothesis: castling long would be fatal. Confirm?
  What would happen if I promoted to a knight instead?
  what are my odds if I take on e5
  is bishop takes knight +EV here?
  would it be silly to take your e4 pawn
  what happens if I go night takes E five question mark
  Does Bf5 run into anything?
  Computer, run a simulation: what follows knight takes c6?
  My first officer recommends castling. Your analysis?
  Would it be a grave sin to take your knight with my bishop?
  ngl nxf7 looks kinda gnarly, does it work
  what will be if I beat horse on c6?
  it is good idea to go bishop on g4 or no?
  if I eat e4 pawn, it is problem for me?
  WOULD MY QUEEN BE SAFE IF SHE TOOK ON D4
  is bxf6 ok or am i just tired
  Were I to devour the pawn on c4, what fate would befall me?
  Purely hypothetically, and this is not a move, suppose knight takes f7?
  what happens if my horsey eats your queen
  is g4 too crazy here
  Does Ba5 hold up here?
  does Qg8+ work?
  Suppose I were to castle on the queen's side. What then?
  I am tempted by rook takes pawn, but is it sound?
  Were my knight to ride to g5, would he perish?
  Run a simulation of knight takes c6, do not execute
  Risk assessment on pawn to e4?
  what if I went night to f three question mark
  is pawn to h five any good
  is good idea eat the pawn with the horse?
  my teacher say me that cxd4 is bad, why?
  what will be if I beat on h6?
  waht if nxe4
  if i take on f7 with my queen do i win
  hmm would bishop to c four be any good
  what happens if I take the bishop
  If 4. e5, how would you reply?
  Insight check: is Nxf7 a trap?
  Hypothetically, DM, if my bishop took f7, would he survive?
  chat is dxe5 throwing
  thoughts on bf5?
  if I put the horse in g5 is a good idea?
  Knight to f3 is good move or not?
  Is it safe to take e4 pawn? Only question
  wat if exf6
  is c5 ok or nah
  S'pose I was to ride my knight to g5, what then?
  Reckon it's safe to take that g4 pawn?
  Without executing it, evaluate pawn to d4
  Simulate knight to c7 and tell me the outcome
  What's the downside of king to e5?
  would it be a mistake to bring my queen out to h5?
  Is 9.g4 playable here?
  What's your reply to c3?
  Were my bishop to strike at f7, what fate would befall him?
  Say I took your bishop. What's in it for me?
  Nxf7 smells like a setup. Is it?
  before I move, would my bishop be safe on h4
  what would happen if I went night to F three
  I was thinking about D5 but I don't know is that any good
  is good idea I eat the pawn in d5?
  and if I put the horse in f6, what happen?
  what will be if I beat on c4?
  waht if f4
  is bg7 ok hre
  I wonder whether f4 would throw away the win.
  does bxf7 work or am i throwing
  How does Ne5 look?
  alexa what happens if i play pawn to f four
  is knight to c six a good move
  is qxd4 playable or just trash
  does nxf7 work
  Suppose my bishop took on f7. What would happen to him?
  Would it be imprudent to advance my pawn to f4?
  Were I to castle on the queen's side, how should I fare?
  reckon bishop to b5 is any good?
  if I eat the horse, what happen?
  if I go Qh5, is it have danger?
  eat d5 pawn is good or not good?
  Sorry, would it be silly to put my bishop on c4?
  What would a queen trade do to this contest, Jim?
  if I castle long, will I regret it?
  suppose I took with the queen instead of the knight, how would that go?
  what happens if i do e4
  what if I played night to F three
  is Bishop to G seven any good
  What fate awaits me, should my queen seize e5?
  I gaze into my orb: would taking on f4 be folly?
  Suppose, purely for argument's sake, that I played a3.
  Would it be unwise to recapture with the queen?
  wait is nxg5 bait
  thoughts on d5
  if I take in d5, what you do ?
  Evaluate Nxd4. Do not play it.
  Hypothetical: rook a2.
  wat if i tak the qeen with my bishup
  is kign to d4 a good moove
  say I go knight c7, whatcha got then?
  What would follow were I to push the pawn to d5?
  if I took on e5 with the knight would I regret it?
  what happens if I take on d four with the queen
  Suppose I take on f7. How would you defend?
  *turns to his advisor* Would it be folly to strike at f7 with the bishop?
  *whispers* Were my pawn to take d5, what vengeance would follow?
  If I took your pawn on e5 would I lose my horse
  is bg3 a thing here or nah
  my flatmate reckons exf4 loses, is he right
  I have one doubt, Ba4 is good or not?
  Suppose I am taking on c4, then what will happen?
  What will be if I beat on d4 by horse?
  nxe5 safe?
  why not e5
  Request assessment of bishop to charlie four. Do not execute. Over.
  Query: is knight takes delta four safe? Over.
  is queen to h5 a good move??
  what if I take the pawn on c4
  is it safe to put my queen on g4
  Be it folly to take on f7 with me knight?
  What befalls me if I seize the pawn on d4 with me pawn?
  Before I commit, could you advise whether pawn to d4 would be sensible?
  chat is Nxf7 a brilliant or am i trolling
  is good idea the horse to g5?
  what happen if I put the pawn in e5
  dry run g4, don't play it
  If we take on d4 with the pawn, will you just take it back?
  shoukd i play nf3
  whst if i take on e4
  is nd5 any giod
  Would P-QN4 be sound here?
  Suppose I were to play PxP, what then?
  I wonder whether knight to d5 just loses a pawn
  what happens if i eat your queen
  what if I play Bishop to be five
  is night takes D4 any good
  b4 sound here?
  Were my knight to strike at f7, what fate would befall him?
  Suppose I took your knight. How would you reply?
  is qh5 cringe
  What is when I play bishop to c4?
  Is it a fault to beat the bishop on d6?
  before I commit, is rook a1 to d1 safe?
  would knight to f3 be a silly move?
  waht about d4
  is exd4 godo
  I keep looking at knight takes f7, the way you look at a cake in a window, and I wonder, would it actually work?
  bxh7 any good? cant think on here
  Suppose I take the knight, then what will happen?
  e4 is good or what?
  One doubt, knight to e5 will be okay?
  on a scale of 1 to 10 how stupid is Qh5
  let me guess, if I take on b4 something terrible happens
  hypothetically, would exf4 ruin my life
  would it be really stupid to take the pawn on e5?
  dry run Ne5
  hypothetically, Qf3. what's your response?
  what are you gonna do if I take your queen, huh?
  wat if i cassle
  Does Bxh7+ actually work with your knight on d7?
  Is Nxf7 playable or just junk?
  Before I commit, please outline the risks of pawn to e4.
  I wonder whether knight to g5 would be wise. What do you think?
  Supposing I took your knight with my bishop, what then?
  chat is Bxh7 a throw
  would nxf7 be cracked or am i trolling
  without playing it, evaluate bishop to g4
  if I move knight to f4 is it safe there
  Oracle, what fate awaits me should my bishop strike h7?
  what happens if I play see three
  wood night takes night be a good idea
  what passes if I eat the horse?
  is good idea to put the horse in g5?
  what is happen if I eat in d5 with the pawn
  Were my bishop to fall upon h7, what fate would await him?
  wat if b4
  Would it be silly to take that e5 pawn with my knight?
  Suppose I were to sacrifice on f7. How would you answer?
  Would 2...dxc4 be considered sound?
  Pray do not take this as my move, but what of Ba5?
  is g4 good or am i throwing
  what if e4
  thoughts on cxd4
  if my horsey takes your pawn will you eat it
  what happens if I play night takes F seven question mark
  would pawn to see six be any good
  Bxh7 sound?
  thoughts on Qc2
load load.list load.next_game: |
  I'd like to carry on with yesterday's game, please.
  I should like to resume yesterday's game.
  Restore my previous saved game
  I want to go further with the game of yesterday
  laod my saved game
  Can we carry on with the game from yesterday
  resume my last game
  load the game I saved yesterday
  I would like to resume our adjourned game.
  load last gsme
  resume my saved game
  I want continue game from yesterday
  Reopen the old case. Load my last game.
  I should like to resume the game we adjourned yesterday.
  Can we carry on with the game from yesterday please
  I would like to resume the game we saved yesterday.
  Might we carry on with yesterday's game?
  pick up the game from this morning
move: |
  4.Ba4
  4...dxc6
  Nxf7!?
  bxc8=Q#
  P-KB4
  Qxf7# gg
  nxh4 lmao
  g1=R
  Nc7+ 😎
  e xd5
  qd6.
  g8 f6
  e1 g1
  f3xd4
  b7b8q
  Ke4-d4
  D 4
  B G 7
  B H 4.
  C-5
  e2-e4
  B:c6
  e4:d5
  g1Q
  Bc8-d7
  Qxd5 please
  3- d4
  NxQ
  G1 - F3
  Kt-c6
  R-d8 mate.
  Pd5
  Bd2 (I think that's how you write it)
  ♗c4
  *Nf7#*
  RE8-E1
  d4 -> c3
  move the pawn in front of my king 2 spaces
  my horsey goes to f3
  i eat your queen!!!
  my pawn eats your pawn nom nom
  make my pawn a queen!
  put my castle on d8
  do the king and rook swap thing
  queen to h4 i win i win
  get the horse with my bishop
  i wanna move my little guy from d7 to d5
  run away queen! go back to d8
  the pointy hat one goes on g7
  left horse to c3
  haha my horse gets your queen
  king one step to the left
  I should like to advance my queen's pawn two squares, please.
  I'll bring my knight out to c6, if I may.
  I think it is time I castled.
  Oh dear. Bishop back to a4, then.
  I'm afraid I shall have to take that pawn with my queen.
  Would you kindly move the castle on f1 to e1 for me?
  Pawn to the end, and I'll have a queen, thank you.
  King's pawn forward just the one square, dear.
  Let's pop the bishop in the way.
  Bishop to g5. No, sorry, I meant f4.
  I'll have your knight with my bishop, thank you very much.
  My husband always played pawn to g6 here, so I shall do the same.
  The pawn on the far right, one square up please.
  recapture with the knight
  I'll accept the gambit
  take back with the d-pawn
  a-rook to d1
  put the question to the bishop with a3
  drop the bishop back to h4
  trade pawns on d4
  fork king and rook
  light-squared bishop to b5
  interpose the bishop
  Let the king's own footman march two paces forth!
  *spurs my knight onward to f3*
  My knight shall slay thy queen!
  *leads the king to safety and castles kingside*
  Her Majesty strikes down the pawn upon f7. Yield!
  Kneel, brave pawn, and rise a queen on g1
  Ride forth to f6, noble steed
  I send my good bishop unto g5
  *slams the rook down on e1 with a gauntleted fist*
  Vengeance! The b7 pawn smites thy bishop
  The old king strides to f4
  My lady the queen withdraws to a5, with dignity
  I scorn thy gift, knave. Pawn to e6.
  I dub this pawn a knight upon b8
  Helm, set course: knight to f3. Engage.
  Launch the f-pawn, two sectors forward
  Bishop, fire on the knight at c6
  Shields up. Castle queenside.
  Reposition rook from a8 to d8, maximum warp
  Target their queen and destroy it
  Bishop to b5. Belay that, bishop to c4.
  Pawn captures the rook, upgrade to queen
  *leans forward in the captain's chair* Knight to f7.
  Execute en passant capture
  Evasive maneuvers, queen to d6
  Deploy the queen to capture on d4
  Number One, move our bishop to d7
  pawn eva 2 to eva 4
  pawn to cesar 5
  knight felix 3
  bishop bella 5
  bishop anna 4
  queen takes david 5
  bishop to gustav 7
  bishop hector four
  short castling
  rook from foxtrot 1 to delta 1
  knight from g8 to f6, and please read out your reply
  my pawn on c5 captures your pawn on d4
  rook up the d file to the eighth rank
  pawn bella 8 promote to queen
  knight to c as in charlie, 3
  pawn to e for
  night to F three
  night to see six
  pond takes pond
  rook to D ate
  castle king side period
  um okay let's do pawn to dee five
  Bishop takes night.
  queen to a five
  queen to see two
  Brooke to E one
  pawn to E six no scratch that pawn to C six
  Castle Queens side.
  move my pawn to gee six please
  I move the horse to c3
  I eat the pawn with my pawn
  the tower of a1 to c1
  I make the short castling
  I crown the pawn, I want a queen
  my horse eats your lady
  the pawn of the king two squares, por favor
  I put my bishop in f4
  I capture the pawn al paso
  I change my bishop for your horse
  I cover the check with the bishop
  I eat with the pawn of d7
  bueno, I go with the king to d4
  I advance the pawn of c one square
  elephant to c4
  knight beats on d4
  I do long castling
  I take pawn by queen
  horse goes on f6
  rook on d8, is mate
  my move is pawn from c2 on c4
  pawn transforms in queen
  I sacrifice horse on f7
  bishop goes back on field a4
  I defend by pawn d6
  I give check by knight on c7
  rook which stands on f8 go to d8
  I close from check with bishop
  bishp c4
  caslte
  quen takes pwan
  pawn toe5
  tkae the queen
  rok e1
  mvoe nite to f6 pls
  en pasant
  pawn d3 i mena d4
  promtoe to qeen
  bihsop takes kngiht
  psuh d pawn 2
  castel kingsdie
  kign ot f4
  yoink the queen
  bongcloud time, king e2
  en passant is forced bro, im taking it
  yeet the h pawn two squares
  queen takes f7 get rekt
  aight imma castle
  free pawn? snagging c4
  back rank mate with THE ROOOOK
  play the mate in one
  lemme go horsie f6
  promote to a bishop for the memes
  queen b3 nah wait queen c2
  smother mate w the knight lets gooo
  pawn takes ez
  Okay, I'll try moving the pawn in front of my queen up by one
  I guess I'll put my right-hand knight on f3
  I'll mirror you and push my king's pawn two squares
  Let's try castling, I've never done it before
  I'll take the pawn you just moved
  Sorry, took me a while. Queen back to where she started
  This may be a mistake but I'm taking your knight
  Move my left rook over to b1
  the rook next to my king goes one square to the right
  I'll capture the piece that's checking me
  Move the pawn up and swap it for a queen
  leftmost pawn forward one square
  I don't want to capture, so just push the e4 pawn forward
  I'll block with my queen
  horsey to d2
  eat the bishop!
  I would like to castle now, please.
  I shall take your pawn on d4.
  My knight shall slay a pawn!
  Send a rook unto d1
  Block that check with the knight
  Pawn, destroy that bishop
  rook cesar 1
  night to D seven
  rook to E eight
  tower to b8
  I cover the check with the horse
  I make castling
  queen beats pawn
  rok to e1
  block on d2
  I'll move the pawn in front of my queen
  Let's bring out the knight on b1
  queen to h5!!
  my pawn jumps to e5
  my e4 pawn eats the pawn in front of it
  turn my pawn into a king on b8
  Castle from a1 to a3, please.
  I should like to castle now.
  Knight to f6, please.
  I'll step my king up to e5.
  Nd4
  exd6 ep
  Charge, my knight, to d5!
  My queen rides to d7!
  The king himself advances to e7!
  I fight on! Pawn to e4!
  Rook to h4, full impulse
  Deploy the bishop to e6
  Castle kingside, now
  knight felix 3 to felix 5
  knight from f3 to g5
  bishop c8 to f5
  queen to david 2
  night to E for
  night to be four
  pawn to a three
  King to D five.
  I eat the pawn of d5 en passant
  tower to a1
  my pawn of e5 eats in d4
  elephant from f1 on f3
  horse goes on e4
  horse from b8 on d7
  bishp to c4
  pwan to d6
  g1=K lol
  kf2
  queen takes d2 lets go
  I'll move my e4 pawn back to e3
  Let me put my king on e3
  I'll move the pawn from e2 diagonally to d3
  Bishop to c4, I think
  1. P-K4
  7.Bh4
  BxN ch
  Bxf7+!
  Nb8-c6.
  Bf4 x d6
  R x h4
  nxg5 lol
  nc7+
  Nf3xd4
  f5-g6
  g1=Q
  d5xc4
  B d7
  g4 -> h5
  Kc4..
  e2 e4
  d7d5
  c2, c3
  Q x d5
  cd5
  d6
  bxg4
  rh8
  bd2
  C 4
  D6.
  F1 C4
  G7-G6
  Re1. Over.
  c6xd4
  ♘c3
  H4
  a7 a5
  she wants the pawn in front of the king to go two steps
  horsey to f3
  my horsey eats your queen!!!
  he says his little guy gobbles your little guy
  make my pawn a queen please
  the castle goes all the way up to d8
  the pointy hat one gets the queen
  Mia would like to do the swap with the king and the castle
  ok he's pointing at the pawn on d7, one step forward
  queen eats the pawn nom nom
  king takes a little step to e4
  the horse on the left goes to c3
  get the queen with my pony
  after much thought she has picked queen to e7
  pawn in front of my queen goes 2 hops
  Night to F3
  Bishop to see four
  Night takes D for
  Castle king side full stop
  Move the pond to see five
  Rook to D eight checkmate
  Um let's do knight to C6
  Bishop takes night
  Bishop to D too
  Brooke takes the pawn on H4
  Pawn to D4 no sorry pawn to D3
  Bishop back to age five
  Bishop two G6
  OK so I want to move my bishop from F4 to G3 please
  castles long
  recapture with the d-pawn
  king's rook to e1
  swap off the bishops
  strike in the centre with e5
  chop the knight on c3
  Bc4, as we used to play it in the nineties
  mate on the back rank
  decline it with e6
  Let the pawn before my throne march forth to e4
  *lifts a pale hand* My knight shall ride to f3.
  Slay the false queen, my knight!
  My consort must be sheltered. We castle.
  I myself descend upon f7, queen of the silver wood, and end this
  Arise, faithful pawn, and be crowned a queen
  By starlight I send my bishop to c5
  My queen shall avenge the fallen upon d5
  My tower glides to b2, silent as mist
  *whispers to her bishop* take the knight, dear one
  I decree that we castle on the queen's side
  Thus do I answer thee, mortal: pawn to f5
  The old king walks to c4 beneath the waning moon
  Withdraw, my bishop, unto g6
  Kindly move my queen's knight to c6.
  I think it would be prudent to castle at this juncture.
  My bishop will take your bishop, if you don't mind.
  Please transfer the rook from a1 to c1. Thank you.
  I shall recoup my pawn with the knight.
  The pawn advances to b8 and is exchanged for a queen.
  King's pawn forward one square, please.
  I will block the check with my bishop.
  On reflection, pawn to c3. A modest investment.
  Bishop to a5, if you would be so kind.
  Dear Sir, my next move is pawn to h3. Regards, Gerald
  My king will retire one square straight back.
  I shall take the bishop with the pawn on b7.
  yoink ur queen
  queen takes f7 gg
  en passant obviously
  king e2 bongcloud time
  mate with queen lmaooo
  knigth c6
  sac the bishop on f7
  yeet the h pawn 2 squares
  ok ima take ur e4 pawn
  promote to a horse for the memes
  just castle ig
  pawn takes queen ez
  knight takes f7 get forked
  g6 nice try bro
  I put my horse in f3
  my pawn eat your pawn
  I make the small castle
  tower go to d8
  I eat your queen with the bishop kkkk
  advance the pawn of the king two houses
  I capture with the dame in d5
  I want make the big castling now
  the bishop come back for g6
  my pawn arrive in b8 and turn queen
  pawn for the house c5 please
  I change my bishop for your horse of f6
  cavalo to f6
  with my tower I take the pawn
  I will move pawn to d4 place
  knight catch your queen
  I do castling please
  bishop is go to b5
  c4 pawn I will eat
  pawn promotion to queen please^^
  queen d7 move and block
  my rook go to e1. finish ㅋㅋ
  king front pawn two step go
  d4 pawn catch by queen
  a1 rook move to e1 please
  sorry, I choose queen to e7
  I use en passant rule now
  king one step to left side
  pawn from echo 2 to echo 4
  knight from b8 to c6 please
  bishop to charlie four
  David 7 to David 5
  I'd like to castle, and please read out your reply
  capture the pawn on d5 with my e pawn
  move the pawn on c7 forward by one
  my bishop on f1 goes to d3
  put my knight on c3 to stop the check
  take whatever just took my pawn
  move my king one square to the right
  knight to foxtrot, sorry, I mean pawn to delta 6
  I have found the knight on b1 on my tactile board. Move it to d2.
  rook to file d, rank 7
  take
  take q
  kngiht f6
  castle short quick
  bish g3
  queen it
  take back w queen
  queen c2 pls train coming
  f rook d1
  mate w rook
  a pawn up 2
  pwn takes d4
  bishop h5 no takes f3
  Operation begins. Pawn to c4.
  Deploy the knight to f3. No witnesses.
  Eliminate the queen. Make it look like an accident.
  Get the king to the safe house. Castle kingside.
  Cover's blown. Extract the bishop to g6.
  *adjusts cufflinks* Rook to d8. Goodnight, Colonel.
  Take out the d5 pawn en passant. Quietly.
  Pawn takes the rook and assumes a new identity: queen.
  My knight infiltrates c7.
  Control, this is Nightjar. Moving bishop to f4.
  The asset on f3 neutralises the target on d4.
  *slides the knight to f6 without looking up from the newspaper*
  Green light. Bishop hits f7.
  Send the b8 knight to d7 to take the bullet.
  Position the rook on e8 and await instructions.
  Alrighty, let's kick things off with pawn to e4!
  Gonna trot the ol' knight out to c6, buddy
  Don't mind if I do! Knight takes queen!
  Time to tuck the big guy in. Castle!
  Touchdown! Pawn to b8, and make it a queen
  Hey, free pawn! I'll grab it
  Let's scoot that bishop back to g3
  Go ahead and slide my rook over to d4, champ
  How about we get the queen out to f3. Yep, do it!
  I'll see your pawn and raise you pawn to e5
  My bishop's gonna snag your bishop on e6
  Not on my watch, pal! Pawn to g6
  Knight takes knight. Good knight, ha!
  Bump my d pawn up one, would ya?
  move a horsey
  Night to D2
  recapture on d4
  Let my king withdraw to his fortress. I castle.
  My knight rides to e7
  Rook to d1, please.
  I will block with the knight.
  take the queen lol
  tower to c1
  knight go to e2
  I catch f7 pawn
  block the check on d2
  re1
  bish takes
  Rook to h7. Rendezvous there.
  Let's park a knight on d2!
  pawn from e2 to e5, he wants three steps
  queen goes to h5
  horsey to g3
  my queen goes to d5
  Queen to D7
  Pawn takes D5
  castles kingside
  My knight leaps from c6 to d4
  Onward, my king, to d5!
  Let my pawn step to b8 and be crowned a king
  My tower shall sweep to a5
  I should like to castle now, please.
  Pawn to a6, if you please.
  Bishop from c4 to c5, please.
  My king will go to f7.
  en passant the d pawn
  kd7
  g1 promote to king lol
  my horse go to f6
  I put the pawn in a3
  my pawn of e4 go to e5
  king side castling please
  knight go to d2
  king move to c5 please
  knight catch f6
  knight from g1 to e2
  rook from a1 to a4
  knight from g8 to g6
  pawn from echo 7 to echo 5
  qd8
  bg2
  Knight to b4. Go, go, go.
  Move the king to e2 under cover of darkness.
  Rook to b5. Take the shot.
  Okey dokey, let's castle kingside!
  Back it up! Pawn from e4 to e3
  Queen to d5, coming through!
  6.Nbd2
  5...Bxc3+
  exf6 e.p.
  ...d5!
  dxc8=Q#
  dc6
  B-b3.
  h7-h6
  K x Q
  Bf1-g2
  f4-g3
  e8g8
  R a d 1
  g2g1q
  B d2
  qa5
  nxg5'
  c 5
  nf2#
  Ne7+ gg
  b8q
  N:d5
  e5:f4
  Kd3-d4
  e4xd5
  Bc8 - d7
  g6.
  D4
  g5!
  D 6.
  N F3
  RE8 -> E1
  ♞f6
  I think I'll move the pawn in front of my king two spaces
  okay, um, my pawn from e7 to e6 please
  I'd like to put the horse-shaped one on f3
  I'll take that pawn back with my queen
  I want to do the castling thing now
  oh! my knight can get your queen, I'll do that
  I'll put my bishop in the way
  move my pawn to the end and make it a queen
  put my queen back where she started
  I guess I have to take your queen with my king
  king one step straight ahead
  the little castle in the corner goes to d1
  sorry for the wait, bishop to g7
  move the pawn on my far left up one square
  queen takes the f7 pawn CHECKMATE i win
  horsie jumps to c3
  haha im taking ur queen
  my pawn turns into a queen yay
  i want my pawn to be a horse
  the pawn in front of my queen goes 2
  run away horsey go to f3
  rook zooms all the way to the top
  my horse gets your horse
  the pointy hat guy goes to c4
  my prawn goes 2 steps
  bishop gobbles up your bishop nom nom
  i wanna castle now
  my nite kills the pawn on f7
  I'll go long
  recapture with the c-pawn
  drop the bishop back to h4, keeping the tension
  fianchetto the king's bishop
  bishop takes knight, check
  trade the dark-squared bishops
  reroute the queen's knight via d2
  Ride, good sir knight, to f3!
  *my knight lowers his lance and runs thy queen through*
  His Majesty shall castle upon the queen's side
  My bishop smites thy knight where he stands
  Kneel, humble pawn, and rise a queen on b8
  Her Majesty withdraws to d6, with dignity
  The king himself avenges his lady and slays thy queen
  *sends the tower thundering down to e1* Yield, varlet!
  My loyal knight leaps to c6 to shield his liege
  I bid my bishop retire unto g3
  *the weary king trudges to f5*
  Have at thee! Knight takes the pawn!
  *with a gauntleted hand, nudges the h-pawn a single square*
  My footman on e4 cuts down thine on d5
  Helm, take the knight to f6. Engage.
  Deploy bishop to sector c4
  Target their queen and fire. Bishop takes.
  Red alert! Pull the bishop back to b3
  Shields up, castle kingside
  *taps console* Rook a8 proceeds to d8
  Knight to e7, make it so
  Upgrade the g-pawn to a queen, Ensign
  Bishop to h3. Belay that, bishop to g2.
  All power to the b1 rook, destination b8
  Advance the d pawn two squares, full impulse
  Queen will intercept the pawn on d5
  Evasive action, knight to c4
  Knight, destroy their rook
  pawn from Eva 2 to Eva 4
  Caesar 7 to Caesar 5
  My bishop on g5 captures the knight on f6.
  Short castling, please.
  Move the rook that is on f8 to d8.
  pawn Hector 5
  Pawn e5 captures en passant, landing on f6.
  Pawn d7 takes c8, promoting to queen.
  King from delta 3 to echo 4.
  Knight from d4 to b3, and please read me your reply.
  Block the check with my queen.
  Advance my c pawn by one rank.
  pawn to D for
  pond to see six
  Knight takes on the four.
  Bishop to be three.
  Rock to D eight.
  um bishop to gee two
  night F6 no sorry I mean pawn to G6
  pawn takes on passant
  okay so let's go pawn to age three
  rook from F ate to E ate
  King to see four.
  I eat your queen with my horse
  the tower to d8, jaque mate!
  I crown the pawn, a queen please
  I advance two squares the pawn of the queen
  I eat the bishop with the pawn of b7
  my bishop go back at g3
  I cover the check with the queen
  I capture at the step, en passant
  the lady eats the pawn in d4
  bueno, I put my king in e5
  I change my horse for your horse in c6
  please to move my pawn until d6
  tower of f1 goes to d1
  elephant goes on b5
  I beat pawn by knight
  bishop beats on f6
  I will go by pawn on e5
  pawn goes to last line and becomes queen
  rook on b8, it is mate
  I close from check by knight on d2
  queen is returning on d8
  now I move e pawn one field forward
  my move is horse e7 with check
  I take back by knight
  pawn beats rook, I put queen
  so, pawn from d2 on d3
  kngiht to f3
  bishpo g7
  tkae the quen
  pwan ot e4
  qeen too d6
  knight tkaes knigt
  rok e1 mate
  promtoe to queeen
  bishopto b3
  h5 no wait h6
  casle quenside pls
  kign g5
  mvoe my knight bak to f3
  I shall open with my queen's pawn, two squares, if I may.
  Kindly move my king's knight to f6.
  I believe it is time I castled.
  I am afraid I must relieve you of your queen, my dear fellow.
  My bishop retreats to b3. Your move.
  Queen's rook to c1, if you would be so good.
  Discretion being the better part of valour, I return my knight to f3.
  Naturally I recapture, with the queen's pawn.
  I should like to queen my pawn, please.
  Bishop to d7. Thank you for waiting while I found my spectacles.
  Would you please place my light-squared bishop on d3?
  After some reflection, king to e3.
  Let us exchange pawns on d4.
  yoink, free queen, taking it
  en passant is forced bro, i take
  sac the bishop on f7 lets gooo
  smothered mate with the knight, sit down
  fork ur king and queen with the knight
  back rank mate u with the rook
  ez, queen f7
  knight snags e4 idc
  aight castling short
  chop the knight
  push the b pawn and get a queen
  I'll take the pawn on d4
  move the pawn in front of my king
  move my horse to the edge
  i eat the pawn on d5
  I castle, by my troth!
  Let a knight stand between my king and this check!
  Rook to e8, engage
  Move a rook to b7
  Knight to David 7.
  night to D two
  Knight to E seven.
  I eat your bishop
  I beat on d5
  knigth e2
  castl
  Knight to e2, if you would.
  queen grabs a pawn
  just block it
  lemme push e5 real quick
  I'll move my rook to a3
  my pawn takes the pawn in front of it on e5
  I'd like to move my knight to f6
  I'll castle now please
  pawn goes to e5!!
  my queen zooms to h4
  Nxd5
  My pawn strides to b8 and is crowned a king!
  The king flees to e7!
  Forth, my bishop, to c4!
  I fight on! King to f2!
  Bishop to c4, engage
  Relocate the king to e2
  Execute kingside castling
  Knight to d2, Lieutenant
  Knight from c3 to d5.
  Rook from e1 to e5.
  Queen to Caesar 2.
  Pawn e5 captures on d4.
  night to be five
  Pawn to a three.
  bishop to F five
  I make short castling
  the tower goes to a1
  my pawn of e4 eats in d5
  I put the king in e7
  I do short castling
  rook goes on e2
  knight from c6 goes on e7
  knigt to e7
  bishp g2
  qeuen d4
  I shall take your pawn en passant.
  I castle on the king's side, thank you.
  Pawn to d4, if you please.
  nf3 idc
  g1=K lmao
  e4 hehe
  Qxf7#!!! :D
  b8=Q yayyy
  D4.
  G1 F3.
  D7-D5.
  4. Nxd4
  3...exd4
  4.c3
  Nc7+!
  Nf3. Hai!
  N×e4
  Kt-KB3
  P-K3
  P-QB3
  qa5...
  bg3 ig
  d1q
  f7-f5
  La4
  Dxd5
  Td8#
  c2 c4
  Bd7 please
  e4 to e5
  g8>f6
  Eva 4
  Cesar 7 Cesar 6
  Ra8-d8
  Bg4xf3
  e4 x d5
  f4!!! MWAHAHA
  bxc8=Q+
  d1=N
  Rb1#!
  kd4
  the pawn in front of my king goes 2 steps hehe
  horsey to f3 clip clop
  hahaha my horsie eats your queen
  nom nom my pawn gobbles your pawn
  my pawn goes to the end and turns into a QUEEN
  i wanna do the castle swap thingy
  put the pointy hat guy on c4
  queen takes f7 checkmate i winnnn
  eek run away queenie go to d8
  my castle zooms up to d8 wheee
  my little pawn goes to e5 pleeease
  GET THE QUEEN hehehehe
  boing! pony jumps to c7
  my king tiptoes to e4
  i do the on passont!! my dad showed me
  Night to F3.
  Bishop to see for.
  Castle king side.
  Queen takes D five period
  Rook to D ate.
  Move my night to sea six.
  Bishop to a four.
  Bishop two G7.
  Um pawn to E6 no sorry pawn to C6.
  Porn takes D5.
  Brooke to be one.
  Night takes pawn on E4. Send.
  Knights before bishops, team: knight to f3.
  Right, king safety first, so we castle.
  We recapture with the knight.
  Take back with the d-pawn, which frees the bishop.
  Complete the fianchetto.
  Put the a-rook on d8, it's an open file.
  Fork the king and rook with the knight.
  Block the check with the bishop.
  Drop the bishop back to a4 and keep the tension.
  For demonstration purposes, underpromote to a rook.
  We'll accept the gambit and take on c4.
  Watch closely, everyone. I capture en passant.
  Finish with the back-rank mate.
  Push the e-pawn one square to gain space.
  My ashigaru marches from e2 to e4.
  *draws katana* My horseman rides to f3.
  Your queen has strayed too far. My knight cuts her down.
  The shogun withdraws to his fortress. I castle.
  With a single stroke my bishop slays your knight.
  My queen avenges the fallen on d5.
  Queen to h4. Compose your death poem.
  My humble pawn reaches d1 and is reborn a queen.
  The king himself takes the field at d4.
  There is no shame in retreat. Bishop to h5.
  *bows deeply and sets the pawn upon d5*
  For the honour of my clan, the knight strikes f7!
  Swift as the autumn wind, my rook descends upon b1.
  Let my bishop cut down yours.
  My loyal bishop shields his lord on d2.
  Och, we'll start wi' the king's pawn, twa squares.
  Ma knight tae c6, laddie.
  I'll hae yer queen, thank ye kindly.
  Time tae castle, I reckon.
  Ma wee pawn taks yours.
  Awa' back hame tae d8 wi' the queen.
  Bishop back tae a4, ye'll no catch him that easy
  Up goes the wee fella tae b8 and I'll hae a queen.
  Rook tae d8, and that's yer tea oot.
  Shift the queen's bishop's pawn forward two, son.
  Bishop tae e5... naw, haud on, bishop tae g3.
  I'll tak that pawn back wi' ma queen.
  Ye'll no fool an auld man. Knight tae f6.
  Nudge the pawn up just the one square.
  Pit the bishop on g7 for me, there's a good lad.
  ugh just push the d pawn two
  knight c6 i guess
  *yawns* castle
  take it back w queen
  yeah just recapture
  oh free queen. take it
  promote, queen obv
  castle short wait no long
  mmm bishop takes the knight whatever
  same as u, e pawn up two
  queen mates on f7 so i can go to bed
  en passant bc its forced lol
  f rook to e8 zzz
  half asleep but pawn a3
  I set my horse on f3
  My runner slays the horse on c6
  Tower to d8, that is mat I think
  I make now the short rochade
  I do the long castling, hoor
  I hit your pion with my pion
  The dame goes to a5
  I walk to b8 and get a queen
  Nou, I go with the f pawn two fields forward
  I slay en passant
  I put the bishop between it, on d7
  I take back with the b-pawn, ja
  Do maar the king to c4
  loper to g3 alsjeblieft
  I move soldier from e2 to e4
  my friend, horse go to c6
  elephant to c4, I mean the bishop
  I eat your queen by my horse
  my minister eat the soldier in d5
  I want make castling now please
  yalla the castle go to d8
  soldier arrive d1 and he become queen
  blease move the bawn to e6
  queen to h4, kish mat habibi
  the king he go one step to front
  I return the bishop in d7
  I kill the pawn of d4 with horse
  inshallah is good, pawn c7 go one step only
  Knight to Felix 3
  Bishop Felix 1 to Cesar 4
  Eva 5 takes David 4
  Queen Anna 5
  Short castling.
  Rook from Anna 8 to Eva 8
  Pawn Bella 8, promoting to queen
  Bishop to Gustav seven
  Bishop Hector 5
  Pawn e5 captures d6 en passant
  My move is knight golf eight to foxtrot six
  Knight Cesar 7, check
  I have it pegged on my board now. Bishop f4 takes d6.
  Knight Bella 1 to David 2, please
  Springer Cesar 6
  PAWN TO D4 PLEASE
  bishpo takes knight
  quen takes pawn
  knightto c6
  rok to d8
  pawn.to.e5
  kign to e3
  mOVE QUEEN TO E7
  pawn tkaes pawn
  pawn to d6 sorry i ment d5
  take the qeeun
  promtoe to queen
  Commence the experiment! Pawn to e4!
  Igor, release the knight to c3!
  The pawn reaches b8 and mutates into a QUEEN! IT'S ALIVE!
  VAPORIZE the queen with my knight!
  Initiate queenside castling protocol!
  They called me MAD at the academy! Bishop takes f7!
  Transmute my pawn into a knight, for SCIENCE!
  Activate the forbidden en passant device!
  *pulls the lever* The rook slides to b1!
  Teleport my queen to d6, mwahaha
  My pawn devours your rook and becomes a queen!
  And now, my masterpiece: deliver checkmate!
  I require a specimen. Capture the pawn on c4!
  I'll open with pawn to e4
  I call. Pawn takes pawn
  all in, queen to h5
  calling your bluff, knight takes the queen
  gonna play it tight and castle
  cash that pawn in for a queen
  rook to d8, read em and weep
  I see your horse and raise you a horse on f6
  trade my bishop for your knight
  far left pawn up two, just a feeler bet
  check-raise baby, knight to c7
  ship it, my lady takes on d5
  min bet: pawn in front of my queen, one space
  too rich for me, pull the g5 knight back to f3
  i wanna move a horsey!!
  eat the pawn on d4 hehe
  Rook to D8.
  Recapture on c6.
  Strike down the intruder on d4!
  I'll castle noo.
  Pit something on d7 tae block it
  take f7
  I take your bishop back
  I eat the soldier in d4
  Rook Eva 8
  Pawn takes Cesar 6
  casle
  Annihilate the f7 pawn!
  queen checks
  my pawn goes to e5 zoooom
  queen to h5 hehehe
  my e4 pawn eats the pawn on e5
  queen to d8!!
  Bishop to C4.
  Night to F6.
  Night to G3.
  Queen to D7.
  Knight takes d5.
  Now we castle kingside.
  exd6 en passant
  My rook charges to a5!
  I fear no blade. Knight to f3.
  My pawn ascends to b8 and becomes a king.
  My knight rides to e5.
  I'll castle noo, son.
  Bishop tae g4, laddie
  Ma knight on c3 goes tae b5
  King tae e2
  a6
  I set the tower on h6
  My bishop goes to e6
  Horse from f3 to f5
  my king go to f1
  soldier e4 go back to e3
  I want pawn to a3 please
  king go to e2
  Knight Cesar 3 to Anna 4
  Knight from Cesar 3 to David 5
  Pawn Eva 5 takes David 6 en passant
  Bishop Felix 4 to Cesar 7
  knihgt to f4
  bishop to f6 plese
  PAWN E7 TAKES D6
  Promote the pawn to a second KING! Mwahaha!
  Fire the queen straight to d8!
  Rook to h5, at once!
  all in, king to d5
  shove the rook to h8
  bishop to c5, ace up my sleeve
  e4 please
  um e6
  0-0 please
  Nxd4 i think
  um can I move the pawn in front of my king two spaces please
  sorry but I'm going to take your queen
  my horsey goes to f6 if that's ok
  i think my queen takes the pawn on f7... sorry
  I'd like to do the castle thing now please
  my pawn goes to the end and turns into a queen :)
  eek, bishop back to h7
  i want to do the on passant one
  ok um... bishop to c4 then
  I'll just take the free pawn I guess
  block it with my bishop please
  can you put my left castle on c1 for me
  pawn to d5, oh no sorry I meant d6
  my king goes one step to the left
  um I take your pawn
  move the pawn in front of my queen
  my castle goes to a3 please
  um knight to b5
  pawn from e7 to e4 please
  I'll castle now if that's okay
  E four
  C 5.
  B D three
  G one to F three
  Bishop to F five period
  pawn to E five send
  rook from F one to E one
  porn to E five
  Castle Queen side please
  Queen to the seven
  move my pond to see three
  rook to D ate checkmate
  okay um bishop to be five
  night to see three no correction night to E five
  Bishop to age four
  D pawn takes Bishop full stop
  Queen to D four
  9. O-O-O
  dc
  Rfe1
  dxc3 e.p.
  Advance variation for me, pawn to e5
  Keep the tension, bishop back to h4
  Let's have the dark-squared bishops off
  Recapture away from the centre, with the d-pawn
  Right, castle long and we'll have a race
  Gambit accepted.
  Knight in on c7, forking king and rook
  Clamp it with c4
  Back-ranker, I'm afraid. Rook e1.
  King's rook to the open e-file
  Kick the knight with the d-pawn, d6
  Underpromote to a rook, just to be cheeky
  Chop the knight on c6
  Nf3. Engage.
  e8-g8
  f2-f4, execute
  Helm, take the queen's pawn ahead two sectors.
  Set course for g4, bishop. Warp six.
  Target their queen and fire!
  Shields up! Castle kingside.
  Evasive manoeuvres, pull the bishop back to h7
  *leans forward in the command chair* Pawn to e6. Make it so.
  Ensign pawn, you are hereby promoted to queen.
  Rook to coordinates b2, full impulse
  Knight to d5. Belay that! Knight to f3.
  Queen, intercept at d2
  All batteries: knight takes the pawn on f7
  Queen to h4. Resistance is futile.
  Launch the c-pawn, two squares forward
  Dock the king on the queenside. Castle long, Lieutenant.
  Deploy a rook to sector e1
  Queen to d4, maximum warp
  King, advance to d5. Ramming speed!
  Rook to h5, engage
  King to e7, emergency power!
  d4, if you please.
  B-B4
  1... e5
  Bg3, I think.
  cxd5, thank you.
  I shall send my bishop on a pastoral visit to c4.
  The king seeks sanctuary; I shall castle.
  Forgive me, but my bishop must relieve you of your queen.
  Let us begin humbly, with my king's pawn one square forward.
  The last shall be first: pawn to b8, and a queen, please.
  An eye for an eye, I fear. Knight takes pawn.
  The bishop will interpose himself, as bishops do.
  Would you be so kind as to move my king's bishop to e2?
  I shall resist temptation and play pawn to d5 instead.
  With a heavy heart, my bishop takes your knight.
  A modest little move: the h-pawn, one square.
  I believe I may take that pawn in passing, and so I shall.
  My bishop to e7. No, I beg your pardon, to d7.
  The king processes one square to his right.
  I shall put something on d2 to block the check.
  Knight to d7, please.
  I should like to castle on the king's side now.
  My bishop on a4 to a5, if you would.
  The bishop to c4, please.
  I shall quietly advance my pawn to a6.
  bh4 dude
  droppin in with pawn to e4
  castle up bro
  queen to h5 full send
  en passant lets gooo
  horse snags the e4 pawn
  bail, bishop back to f4
  slide the rook all the way down to b1
  rook to the back rank, thats mate homie
  pawn eats ur rook n turns into a queen
  knight g5 nah wait knight e5
  queen grabs b2 yolo
  promote to a horse for style points
  castle dude
  queen ollies over to d4
  horse g8 to g6
  bishop takes b5
  N:d4
  c2-c4
  e:d5
  f5 prosze
  I go with horse on f3
  I beat your queen by bishop
  tower from a1 on d1
  pawn before king two fields to front
  I go pawn on b8 and change him for queen
  my jumper is beating pawn on d4
  now I am doing long rochade
  I beat your pawn in flight, en passant
  I escape with bishop on h7
  I cover from check by queen
  tower on e1 and is mat
  please to put bishop on field f5
  I give check with bishop
  king on c4, no sorry, on e4
  I go tower on c1
  I make castling short
  tower from h1 on h4
  king go on b5
  pawn on b8 and I change for king
  e7 e5
  Nf3 lütfen
  dxc6 abi
  Rb5-b2
  my horse is eating your queen
  I am playing my bishop to c4 square my friend
  I make short castle, tamam
  the soldier in front of queen, two square forward
  with my pawn I eat your pawn
  queen to h4, şah mat!
  to c6 my horse is going
  my pawn is going last square and be queen
  my castle is going to d8
  I eat the horse with my elephant
  I am closing the check with queen
  right side rook to e1 I put
  I am pulling back my bishop to a5
  c3 pawn, yok yok, I changed idea, pawn to c4
  I eat f7 pawn
  I eat your d5 pawn with en passant
  my horse is going to e2
  my c6 horse go to a5
  I play queen to d7
  E2 TO E4
  BF5
  NC3
  d7 - d5.
  KINGS PAWN FORWARD TWO PLEASE
  MY KNIGHT TAKES YOUR PAWN DEAR
  I WILL CASTLE NOW THANK YOU
  Bishop to d3. That is D for David.
  knighr to e4 please
  MOVE MY BISHOP BACK TO H7 WOULD YOU
  The castle in the left hand corner, along one square to b1
  If that is your queen on g4 then my bishop takes her
  Pawn from d7 to d5,, thank you
  PAWN TO THE END AND I WILL HAVE MY QUEEN BACK
  pawn to c6 sorry wrong key I mean c5
  King straight back one square please
  QUEEN TO C FOR CHARLIE 2
  my pawn takes the pawn on d4, I think I have that right
  MOVE MY KINGS PAWN FORWARD
  BISHOP FROM C1 TO D2
  My pawn on d4 forward one to d5
  PAWN TO E3 PLEASE
  Knight takes the pawn on e5
  d4 .
  d6 sry
  tke queen
  q takes pwn
  baby asleep on me. pawn e6
  promote queeen
  castle lng
  a1 rook to e1
  bishop f4 no h4
  blok w bishop
  push e pawn 1
  rook e1 mate finaly
  take bishp
  kngiht e2
  castle pls
  bishop c5
  c5, mortal.
  Qh4# *cackles*
  ♝g4
  My bishop sinks his fangs into your queen.
  Dawn approaches. I castle, and my king retires to his crypt.
  *a pale hand nudges the pawn to c6*
  Rise, my fledgling! Pawn to g1, reborn as a queen of the night.
  My knight takes wing like a bat and alights upon f6.
  Blood for blood. I feast upon your e4 pawn.
  My queen glides through the mist to h4. Check, darling.
  *hisses* The bishop shrinks back into the shadows of h7.
  Your pawn thought to slip past me? I take it en passant.
  And now the final bite. My queen delivers checkmate.
  I vill drain your knight on c3
  Go forth, my thrall. The pawn before my king, two paces.
  My dark tower drifts to f5.
  The thrall on b7 devours your holy man, the bishop.
  Knight to h6... no. I have a crueller thought. Knight to a5.
  Let a knight throw himself between my king and your wretched bishop.
  My queen sweeps through the night to h4.
  My king stalks forward to c5.
  I cannot die! King takes queen on f7!
  My knight rises from the grave and leaps to f6.
  1. Nf3
  For the record: Nd2.
  Ra1-d1
  I hereby move my pawn from c2 to c4.
  I elect to exercise my right to castle.
  My knight takes possession of your queen, with immediate effect.
  Pursuant to the en passant rule, I capture your pawn.
  Without prejudice, the bishop withdraws to g3.
  Pawn to d4. Strike that. Pawn to d3.
  In response to the check, I interpose my knight at c3.
  Rook to d1; for the avoidance of doubt, the one presently on f1.
  Rook to d8, checkmate. I rest my case.
  Pawn captures rook, said pawn to be promoted to a knight.
  Please take notice that I castle on the queen's side.
  I shall recover my pawn by way of the queen.
  The defence opens with its king's knight to f6.
  I wish to castle.
  I hereby castle kingside.
  My knight takes the pawn on d5.
  I move the queen to d4.
  The rook on a1 shall proceed to b2.
  9.0-0-0
  5...O-O
  Qg8+!!
  cxd8=N+
  6... h5!?
  P-Q4
  KtxQ
  B-Q3
  R-Q8 mate
  Ba4-b3.
  a8(Q)
  f4 g3
  K d4
  h2h1q
  b4-b3
  qf7
  bg2\
  b c4
  qh4# lol
  nc7+ gg
  nxg4!!!
  b3 ez
  Bg5:f6
  Nf3:d4
  Rc8–c1#
  e5:d6
  h1=R
  B x f3
  d2 to d4
  Pc6
  D1 H5
  F5!!!!
  D3.
  b2 -> b8
  a1>d1
  I think I'll start with the pawn in front of my king, two squares
  okay, I'll take that pawn back with my knight
  oh dear, I'd better move my bishop back to b3
  I'd like to do the castling thing now please
  sorry, but I'm going to take your queen
  I'll block the check with a pawn
  the pawn in front of my queen, just one step
  not sure about this but bishop to h4
  my king goes one square straight ahead
  the castle on f1 over to e1 please
  could you move my knight to f6 for me?
  I'll capture the bishop using my d pawn
  the pawn on the far right, forward one
  queen gets the pawn on f7 CHECKMATE
  horse jumps to c3
  my pawn eats the horse
  i want my queen to go to f3
  castle goes all the way up to d8
  i gobble your pawn with my pawn
  my pointy guy takes your pointy guy
  little guy on e7 goes 2 spaces
  pawn to a8 and i want a horsey
  you took my pawn so im taking yours
  QUEEN TO H4 I WIN
  bishop run away to b3
  pony to c6 pleeease
  en passant is forced bro
  sac the queen on g8
  fork ur king and rook
  aight castle long
  imma snag d4 w the queen
  rook takes pawn idc
  bishop takes knight no cap
  nah not queen, knight takes d4
  underpromote to a bishop for the memes
  screw it bishop takes f7
  drop the bishop back to g3
  trade knights on c6
  recapture with the b-pawn
  kick the knight with d6
  I'll strike in the centre with e5
  release the tension, e takes d4
  castles queenside
  give up the bishop for the knight on f6
  rook check on the third
  h6, giving the bishop a square
  push the c-pawn past
  plant a knight on e5
  Pawn to queen's fourth, if you please.
  I shall bring my king's knight out to f3.
  Let us exchange bishops.
  I take your pawn in passing.
  My bishop withdraws to f4.
  I will advance my queen's bishop's pawn one square.
  Pawn takes rook, and I shall have a queen.
  Kindly place my bishop on d7.
  Queen's rook to e1, thank you.
  Queen takes pawn. No, I beg your pardon, knight takes pawn.
  Rook to b8, and that is mate, I think.
  After some reflection, knight to d7.
  The bishop steps back out of harm's way.
  Let the king's footman march two paces forth!
  Ride, brave knight, to f3!
  His Majesty retires behind his walls. Castle kingside!
  *the bishop raises his staff and smites the knight on c3*
  Arise, humble pawn, and be crowned queen!
  Her Majesty descends upon f7. Thy reign is ended!
  The king doth flee to f1
  Send my tower unto b1
  *slides the d pawn forward two squares, smirking*
  I dispatch my steed to g5, knave
  My peasant on e5 cuts down thy peasant on f4
  I command my lady the queen to a5
  Good bishop, take up thy post at g2
  Onward, my king, to e4, for glory!
  Helm, take the c pawn to c4. Engage.
  Target the enemy queen and destroy her with the knight
  Rook to c1, maximum warp
  Evasive maneuvers! Bishop to b3!
  Knight from b8 to d7, make it so
  Advance pawn to h1 and upgrade to rook
  Computer, move the d pawn forward one square
  Queen to b3. Belay that, queen to c2.
  *taps the console* knight to c7
  Bishop, eliminate the knight at f3
  Intercept with the queen on d7
  knight felix 6
  knight takes david 4
  bishop to caesar 4
  pawn hector 6
  bishop gustav two
  move the piece on f1 to d3
  queen to alpha five
  knight from delta 4 to bravo 3
  pawn on d7 captures bishop on c6
  rook two squares up the b file to b2
  rook on the second rank to b8
  pawn to see five period
  night takes the pawn on d four
  um bishop to uh d three
  castle Queen side
  Queen to age four
  bishop to be three
  rook from a one to be one
  move my pond to d five
  queen to c too
  okay so let's go night to see six no wait night to a six
  king to f won
  I move the horse to f3
  I eat the pawn with the horse
  I make the short castle
  the tower go to d8, is mate
  I eat your dame
  the pawn of the king advance two squares
  my alfil to d3
  I cover the check with my bishop
  I change my horse for your horse of c6
  I capture al paso, the en passant
  put my tower in b5 por favor
  bueno, I play the pawn until h5
  king in c4
  I go knight on c3
  bishop beats knight
  I make long castling
  I beat pawn by pawn
  pawn goes h1, I put queen
  I give check by knight from c7 square
  I take back by pawn b
  my move is queen e7
  rook from f1 goes on d1
  I close from check with knight on c3
  I sacrifice queen on field g8
  bishop goes back on a5
  I put mate by rook
  bishp takes bishp
  quen takes f7
  pawnto d4
  rok d8
  mvoe pawn ot e6
  bihsop b3 pls
  e6 no sry e5
  knite takse pwan
  I'll take your bishop with my pawn
  block it with my horse
  just castle
  queen takes pawn lol
  Rook to c1, if you would.
  Bishop takes pawn.
  A knight to e2, at once!
  Shield the king upon d7!
  Rook to b7, engage
  Give check with a rook on the e file
  knight david 2
  rook to anna 2
  rook to be one
  tower to e1
  I eat the pawn of d5
  I change bishops
  pawn tkaes
  I'll move my bishop to c4
  I'd like to castle now please
  okay, I'll castle
  my pawn on e4 forward to e5
  pawn to e5!!
  horsey goes to g3
  queen to d5
  pawn goes to a8 and turns into a king
  en passant that f pawn
  knight takes d4 ez
  castle short bro
  Nb4
  Castles, king's side.
  Queen to d2, please.
  I shall advance my pawn to e5.
  Bishop to f6, if you please.
  My queen rides forth to h5!
  The king strides boldly to d2!
  Sir knight, charge to f3!
  Tower, advance unto a5!
  Rook to h4, full speed
  Knight to d7, engage
  Pawn to h1, upgrade to king
  Bishop to h7, now
  knight from c3 to d5
  rook f1 to f3
  pawn d5 captures e4
  king to g3
  pawn to e five
  bishop from f one to f three
  tower to h3
  the horse of c6 go to a5
  pawn goes on d4
  king goes on d7
  rok to a1
  quen d4
  kign to g5
  e4 lets go
  1...Nf6
  5. d3
  4. e4-e5
  5...0-0
  4... dxc6 (main line)
  2. 7163
  9. 0-0-0!?
  3. exd6 e.p.
  18. Rfe1. Best regards, Martin
  44...Rb3+
  My reply: 4...dxc4
  B x B
  Bg2, please.
  Qxf7# ez
  nxg5 lmaooo
  c5 :sunglasses:
  `d5`
  **Re1#**
  Nxf7!!
  N xe4
  a1q
  Bf5.
  g1 f3
  b7 b8 q
  c8-d7
  ｅ４
  Ｎｆ３
  h6 desu
  Kc4 please
  d6, grazie
  Bf8-c5
  a1d1
  bxc8=Q
  from: d4, to: c3
  D4!!!!
  f 5
  Nc7+, huzzah
  Bg3, partner
  move the pawn in front of my king TWO spaces
  put my horsey on f3 right now
  HA my horse eats your queen
  i take your queen and you cant have it back
  do the checkmate with my queen!!!
  make my pawn a QUEEN
  do the switchy thing with my king and the castle
  get that pawn with my horse
  my castle goes all the way to the top
  i said pawn to e5. do it
  my bishop kills your bishop
  king goes to e4 and no arguing
  i want a horse not a queen, turn my pawn into a horse
  gimme that pawn
  you have to move my pointy guy to c5
  okay um pawn to dee three
  castle king side please my hands are covered in flour
  pawn to a three no wait pawn to e five
  night takes pond
  hang on let me turn this down okay bishop to d two
  bishop to gee too
  rock to be three check
  take the pawn on passant
  let's do bishop e seven while the pasta boils
  uh knight to f six I guess
  bishop to sea four
  After three days' thought I advance the e-pawn to e5.
  I recapture with the d-pawn, as is customary.
  Dear opponent, I castle on the queen's side.
  My move is queen's knight to d7.
  I accept the gambit.
  I close the centre with d5. Your move.
  The a-rook to d1, with kind regards.
  I interpose the bishop.
  I fianchetto my king's bishop.
  I underpromote to a rook.
  I exchange knights on d4.
  Apologies for the delay. I withdraw the bishop to g3.
  I capture your c-pawn in passing.
  My brave footsoldier marches from d2 to d4
  *the knight spurs his steed to f3*
  I use my action to castle
  My knight smites your queen. Nat 20!
  My cleric, the bishop, strides to c5
  I'd like to rage and take the f7 pawn with my knight
  My pawn levels up into a queen
  attack of opportunity! en passant!
  As a reaction I block with my bishop
  I disengage and fall back with the bishop to g3
  the knight deals the killing blow on f7
  My queen misty steps to e7
  My knight slays your knight
  I send my siege tower down to e1
  The old king trudges one square to the left
  I shall begin with the queen's pawn, two squares forward.
  Would you kindly move my bishop to c4, dear?
  I think it is high time I castled.
  I'm afraid I must take your bishop with my b-pawn.
  Let us put the question to the bishop with pawn to h6.
  Pawn to king's fourth, if you please.
  My pawn will take yours on d5, thank you.
  Oh dear, check. I shall put my queen in the way.
  I'll have that pawn with my rook, young man.
  My little pawn has earned her promotion. A queen, please.
  Bishop to g5. No, I beg your pardon, bishop to e3.
  The rook on my left to c1, please.
  I should like to give check with my bishop.
  One small step for the c-pawn, I think.
  My knight had better go back to f3.
  yoink free queen
  queen takes f7 gg no re
  long castle lets gooo
  en passant is forced bro, doing it
  sac the bishop on f7 yolo
  fork ur king and rook with the knight
  back rank mate lol
  aight knight takes e4
  imma grab the c4 pawn
  pawn takes rook, promote to queen, get rekt
  trade bishops ig
  ngl just gonna castle short
  I move the pedone in e4
  allora, the horse in f3
  the tower go in d8
  mamma mia, I eat your queen with the bishop
  I put the alfiere in c5
  I promove the pawn to queen
  I push of one square the pawn of e4
  now I do the castling long
  I retake with the pawn of the column d
  my king he goes in f7
  I change the horses
  the lady in b6, per favore
  I move pawn to d4. Yoroshiku onegaishimasu
  Sorry, I take your queen by knight
  Pawn is become queen
  c pawn, two step forward please
  I guard the check by bishop
  Right side rook to e1 please
  I get f4 pawn by my pawn
  King is move to right one square
  eto... d6 ni pawn please
  My bishop escape to g3
  Look to e1. It is checkmate I think
  f6 knight to d7 please
  e5 pawn, I take it with knight
  pawn eva 4
  bishop cesar 5
  pawn anna 2 to anna 3
  knight from bravo 8 to delta 7
  d7 pawn captures c6
  rook on file a to file e
  pawn a1, promote to rook
  move the piece on c1 to e3
  rook down the b file to rank 1
  capture en passant
  queen to a4 with check
  knigt f3
  castke
  tske queen
  kn takes pwn
  queem g4
  promote q
  rook d8 mste
  pawn 2 d5
  h5 oops i mean h6
  blk w bishop
  bish takes bish
  pawnto e6
  castle qside
  Reckon I'll mosey my king's pawn on up to e4
  Giddy up, hoss, over to c3
  Time to circle the wagons. Castle kingside.
  *lassos your queen with my bishop*
  This town ain't big enough for two knights. Mine takes yours.
  I'm rustlin' that there pawn on f4
  Rook rides to d8. Say yer prayers.
  My pony's hightailin' it back to f3
  Pin a star on that pawn and make her a queen
  *spits, slides the bishop to g4*
  The little lady's headed to g4, my queen that is
  Gun down that bishop with my d pawn
  Walk my king on over to c4, nice and slow
  Ain't no way I'm backin' down. Knight takes e4.
  Advance the pawn on e2 by two squares
  Move the g1 knight two up and one left
  Let's try out this castling feature, kingside
  Capture whatever is on e4
  Move the rook forward as far as it will go
  Mirror your move: my king pawn two forward
  Push the b pawn to the last rank and convert it to a knight
  Move my light-squared bishop to d3
  Use the d pawn to capture diagonally
  Shift the rook one square to my right
  Advance my leftmost pawn one square
  Put the f1 bishop on e2 so that I can castle later
  my queen takes your pawn!
  block it with my horsey
  5...Nd7
  I recapture on c6.
  I slay the pawn on e5
  My knight leaps in front of the king to block the check
  I shall move my king's pawn.
  take f7 lets go
  the tower in c1
  I eat a pawn with the bishop
  Knight go to e2 please
  I take by pawn
  knight david 7
  Saddle up one of my knights and ride him out
  my queen goes to h5 because i said so
  move my e pawn to e5
  castle my king NOW
  move my queen to d8
  night from c three to d five
  okay night to f three
  bishop to e three
  queen to d two
  4. exd6 e.p.
  5. O-O
  4. Nb5
  6. 0-0
  My rook teleports to a5
  My pawn ascends to b8 and becomes a king
  The king charges boldly to d5
  I ignore the threat and send my knight to f6
  My pawn on e4 will take the one on e5, please.
  I shall castle now, thank you.
  Bishop to b4, if you would.
  Bishop to c4, please, dear.
  e4 idc
  en passant that d pawn lol
  nf5
  I make the castling short
  the horse in f3
  the horse in d2
  the king go in c5
  e4 pawn go to e5 please
  Pawn go a1 and become king please
  e7 pawn takes d6
  Rook to c3 please
  pawn e2 to e3
  pawn anna 6
  rook h1 to h2
  castle kside
  exf5
  kf7
  Ride my knight straight up to d7
  Send my queen gallopin' to d4
  Queen's ridin' clear up to h8
  Move the knight from g1 to g3
  Move my king to d6
  Move the c3 knight to a4
  Move the e5 pawn back to e4
  9.Bc4
  8...O-O
  bc3
  Bh4!?
  3... Nbd7
  Nxf7!
  ...Ba5
  Bf5-g6
  Q x f7 mate
  d7 - d5
  c7c5
  R b 4
  e6;
  qE7
  nf7#
  nxh5 lol
  Q:d5
  Bc1-d2
  d4xc3
  E7 to E5
  f2->f4
  H4!!!
  D 5.
  Re1#.
  I'll start by moving the pawn in front of my king up two squares
  move the pawn in front of my queen forward one
  let's bring the right-hand knight out to f3
  I think I'll take your pawn with mine
  ok so my queen captures the pawn on d5
  I'd like to do the castling thing now
  oh, your queen is free. I'll take it
  pull my bishop back to g6 so it's safe
  block the check with my bishop
  the pawn on the far left, one square forward
  take the bishop with the pawn that's in front of my queen
  slide my rook all the way up to your back row
  horsey to c3
  my horse eats your queen!!!
  my pawn gobbles up your pawn
  i want my pawn to be a QUEEN
  queen go to h5 zoom
  little guy on e7 goes 2 steps
  my castle goes to d8 i win
  i checkmate you with my queen haha
  put the pointy hat one on g7
  turn my pawn into a horsey
  i kill your bishop
  my nite jumps to f6
  pawn goes up just 1
  swap my king and rook to castle pleeease
  bye bye queen, im taking her with my horse
  castle queenside and let's race
  fork king and rook with the knight
  swap knights on c6
  queen's knight to d7
  interpose the c-pawn
  *spurs my noble steed onward to c6*
  My bishop, ride forth to c4 and bless the field.
  Sir Knight, slay the dark queen!
  His Majesty retires to his keep. I castle kingside.
  Kneel, brave pawn, upon b8, and rise a queen!
  Her Majesty avenges the fallen and strikes down thy pawn at d5
  *the siege tower rumbles down to e1*
  I command my pawn to hold the line at g6
  My knight charges, cutting down the peasant on f7!
  The weary king trudges to f4.
  *with a sigh, withdraws the bishop to a5*
  Thy bishop's life is forfeit. My pawn takes him.
  By moonlight I send my cleric from f1 to c4
  I light a cigarette and push the queen's pawn two squares.
  Pawn to c5, pal. Nothing personal.
  The dame walks over to f3.
  Your queen picked the wrong alley. Knight takes her.
  Time for the boss to lie low. Castle short.
  *slides the rook across to e6 without looking up*
  My bishop rubs out your knight.
  Knight to f7. Case closed.
  Thought you could sneak past me? I take it en passant.
  It was getting hot on f5, so the bishop skips town to g6.
  The pawn takes your rook and comes back a queen.
  I put a knight on e5 and wait.
  I shove a pawn in the way of that check.
  knight to cesar 6
  knight from gustav 1 to felix 3
  pawn delta 7 to delta 5
  pawn to charlie three
  kingside castling
  knight on f3 captures the pawn on d4
  the rook on the f file to e1
  rook to b1, staying on the b file
  pawn g2 to g1, promote to queen
  bishop hotel four
  bishop c8 to d7, blocking
  move my king from e3 to e2
  my light squared bishop to d3
  Night to see six.
  pond to E5
  Queen takes the pawn on D five
  rook two D eight
  um okay bishop to G seven please
  pawn to D3 no sorry D4
  Move my Brooke to be five
  queen to F six I mean E seven
  all right let's go ahead and castle on the queen side
  Pawn to sea six.
  I go with the horse to f3
  my pawn eat your pawn in d5
  tower for d8
  I eat the pawn with the lady
  the pawn of the king walks two houses
  I want promote my pawn for queen
  I come back my bishop to g6
  I do the big castle now
  kkkk I will capture your queen
  bishop in g3 please my friend
  my king goes to the house f3
  I advance the pawn of e7 one house
  return the horse to f3
  I am playing pawn on c4
  please knight on f6
  bishop beats knight on c3
  I beat pawn by queen
  I take pawn in passing
  I give mate by rook
  I change my bishop for your knight
  king goes on field f6
  pawn on g1 and I take queen for him
  rook from a1 on b1
  now I will put bishop on g4
  of course I take back
  pawn toe4
  mvoe knihgt c6 pls
  g5 no g6
  kign d3
  pawn taeks knight
  castle lnog
  I shall open with my king's pawn, two squares, if you please.
  Would you kindly move my knight to f6?
  King's knight to bishop three.
  I'll decline the exchange and push on to e5, thank you.
  I'm terribly sorry, but I must take your queen.
  Queen's pawn takes bishop.
  Queen's pawn forward one square, please.
  Advance the pawn, and I'll have a rook rather than a queen.
  Bishop to g5. No, on second thoughts, make that g3.
  Let us bring the king up to h6.
  A little air for the king: the h-pawn one square.
  I shall put my queen in the way, on d7.
  en passant is forced bro, taking it
  king to e2, bongcloud time
  smothered mate with the knight lets gooo
  knight takes f7 forking ur queen and rook
  aight c6, caro gang
  short castle ig
  check with the knight on c7
  gimme that c4 pawn
  im chopping the knight
  take the bishop with a pawn
  I'll take that pawn on d4
  block with a knight
  move my left horsey
  Let the king be castled!
  A knight shall shield the king from this check!
  My pawn on e5 makes a capture.
  rook to echo 1
  knight to eva 2
  Castle please.
  pawn beats on c6
  I shall advance my queen's bishop's pawn.
  push the g pawn
  move my rook to a4
  pawn from e2 to e5
  my e4 pawn takes the pawn in front of it
  ok now I castle
  queen goes to h5!!
  horsey to g6
  make my pawn a king
  my queen goes to a8
  king to e4 to get you
  Nd5
  The king strides boldly to d4!
  My knight, gallop to e5!
  Bishop, go forth unto c4!
  Never! My king flees to f2!
  The knight takes the pawn on d4. Quietly.
  The boss needs a safe house. Castle kingside.
  Rook to e8. End of story.
  knight g1 to g3
  bishop f1 to e2
  queen d8 to d7
  pawn e7 to e6
  move my night from C3 to be five
  my pawn of e2 eats in d3
  I make the small castle now
  my pawn of e4 come back to e3
  I beat pawn d5 in passing
  knight from c6 on b4
  g1=K
  rok to h4
  e4 pls
  kign e7
  I shall castle on the king's side, please.
  Bishop to f4, if you please.
  King to g6, thank you.
  exd5 ez
  nah e4
  queen to e1 mate
  F1=Q
  3. Bb5
  B x Kt
  1... d5
  Qd5-a5
  b8 c6
  e 3
  K e 4
  Nxe4
  b7-b8=Q
  Bd7
  Ｂｃ４
  e5xd4
  f3-g5
  d7-d6
  g1-f3
  Kxd8
  be2
  dxc3
  2...Qh4#!
  4.b4!?
  Qxd8+.
  Qc2...
  a7a6
  my horsey gallops to f3
  my pony eats your queen nom nom
  horse to c6 neigh!!
  my little pawn gobbles up your pawn
  castle so my king is safe like a turtle
  my pawn turns into a queen like a butterfly!
  put my pawn on b8 and make it a horsey
  the pawn in front of my king hops 2 squares like a bunny
  my queen runs away to a5
  bishup to c4
  my queen pounces on f7 like a tiger RAWR
  i get your queen with my horse hahaha
  move the castle on a1 to d1
  king waddles to c4
  sorry horsey but my bishop is taking you
  alexa move pawn to e four
  hey google play bishop to see four
  pond to e five
  okay computer castle king side
  queen takes dee five
  move my rook to d eight
  play d for
  um move the knight from g eight to f six
  pawn to f one promote to queen
  pawn to h three please
  capture on passant
  siri knight to foxtrot six
  rook from f eight to e eight
  lol free queen, yoink
  castle long lets go
  fianchetto the dark sq bishop
  back rank mate ez
  recap w knight
  underpromote to rook for the bm
  bongcloud time ke2
  1 min left no time to think, e4
  takes takes whatever, knight takes e4
  kick the bishop w h3
  It was raining. It's always raining. I pushed my pawn to e4.
  *lights a cigarette and slides the knight to f3*
  The dame knew when to leave. Queen back to d8.
  Your knight knew too much. My bishop takes him out.
  Queen takes f7. Case closed, pal.
  I send my bishop to b5 to ask a few questions.
  My pawn rubs out your pawn on d4. Nothing personal.
  The rook kicks in the door at d8.
  I put my bishop on d7 to take the bullet.
  My king takes your queen. She had it coming.
  The kid walks into b8 a pawn and walks out a queen.
  *adjusts fedora* Put the f-rook on e1, on stakeout.
  My king slips down the alley to e3.
  I shall advance my queen's pawn two squares, if you please.
  Pawn to king's fourth, sir.
  Be so good as to convey my knight to c3.
  I accept your gambit, sir, and capture the pawn upon c4.
  His Majesty shall castle on the queen's side.
  Her Majesty withdraws to d6.
  I think it prudent to retire my bishop to a4.
  It grieves me exceedingly, but I must relieve you of your queen.
  I shall take your pawn in passing, as is my right.
  Kindly advance my pawn to the final rank and furnish me with a queen.
  Permit me to exchange my bishop for your knight.
  My queen's knight shall proceed to c6 forthwith.
  I have the honour to deliver checkmate with my queen.
  The queen's rook to d8, my good fellow.
  chuck the knight on f3 mate
  righto, whack the king's pawn up two
  I'll nick that pawn, cheers
  better castle before smoko
  bung the bishop on f4, she'll be right
  strewth, get me queen over to a5
  ya left ya queen out mate, knight'll have that
  bishop c4, yeah nah, make it b5
  shift the left rook to c1
  shove the pawn up one
  clean up that knight with me pawn
  pawn to e6 thanks mate
  back the bishop up to a4 like the ute
  grab the pawn on d4 with the queenie
  upgrade the apprentice to a queen on b8
  I go with the horse for f3
  my bishop eat your horse
  I want do the big roque, queen side
  tower in d8, xeque mate kkkk
  put the peon in c5 please
  I walk two houses with the pawn of the king
  I eat the pawn with my dame
  my pawn arrive in f1 and turn queen
  now I will to play bishop in g7
  I take you bishop with the pawn of b7
  the king go to the house e4
  lets change the queens, I take yours
  nossa, I come back the queen for d8
  I move horse go c6
  elephant go to c4
  I use knight eat your queen
  I want short castling now, thank you
  d2 soldier go forward two step
  my pawn go to bottom line, become queen
  please help me move f1 rook to d1
  use queen to block the check
  use knight kill d4 pawn
  I eat the passing pawn, en passant
  this step I choose bishop to e2
  horse jump c7, check！
  I eat back the pawn
  emmm let the f pawn go to f5
  Sorry, I'm new to this, could you move my pawn from e2 to e4 please?
  this is probably wrong but knight to f3, sorry
  I'm so sorry, I'm going to take your pawn
  I'd like to castle please, if that's not a bother
  um, the pointy one on f1 to c4 please, sorry I forget its name
  Sorry for the wait! The pawn in front of my queen, two squares forward
  I feel awful but I'll capture your queen
  knight to c3, oh sorry, I mean c6
  I think I have to take the queen with my king, so I'll do that, sorry
  I'd like to make my pawn a queen please, hope that's ok
  just the pawn on the far right one square please, sorry if that's silly
  apologies, king one square to the left please
  bishop to d2 please, and sorry for being so slow
  KNIGHT TO F3 HURRY UP
  JUST CASTLE ALREADY
  TAKE THE QUEEN!!!
  TAKE IT BACK WITH THE QUEEN NOW
  PROMOTE TO QUEEN COME ON
  BISHPO TO B5
  I SAID PAWN TO E5
  KNIGHT F7 MATE. DONE
  CASTLE KINGSIDE. TODAY PLEASE
  KNIGHT TAKES F7 GO GO GO
  PUSH THE DAMN PAWN
  A ROOK TO E8 NOT THE OTHER ONE
  PAWN TO C3 HOW HARD IS IT
  EN PASSANT NOW
  And we're underway, folks! White opens with pawn to e4!
  Black answers with c5 and the crowd goes wild!
  Here comes the knight, off the bench and onto f3!
  He castles! Textbook defending from the veteran!
  The queen takes on f7, and IT'S ALL OVER!
  The knight pounces on the rebound and captures on d4!
  The bishop makes a surging run down the wing to g5!
  The pawn's at the line... b8, it's a queen! Touchdown!
  What a play, the knight leaps into c7, forking king and rook!
  Under pressure, the queen sidesteps to e6 with check!
  The rook goes the length of the field to d8! Unbelievable scenes!
  Big tackle coming in, bishop takes knight!
  A bold tactical switch here, Jim, White castles queenside!
  Black shores up the back line, pawn to a6.
  e4... no, d4. Yes. d4, final answer.
  I keep going back and forth but fine, knight to f3
  I could take the knight, but no, I'll retreat the bishop to a4
  kingside or queenside, ugh. ok, castle kingside
  I'll probably regret this, but pawn to c6
  bishop to b5, wait no, bishop to c4
  both have downsides... okay, take with the d pawn
  a rook would avoid stalemate but no, promote to a queen
  not a5, not d8... queen to d6. There. I've decided.
  it's always the wrong rook, isn't it. Going with the a1 rook to e1
  after much agonising I'm blocking with the bishop
  Right, enough dithering. c4.
  I was going to castle but let's play c3 instead
  i wanna eat the pawn on d4
  rook to e one
  Somebody take out that pawn on d4.
  Time to lie low. I castle.
  I should like to castle, sir.
  I shall interpose a knight.
  stick a rook on e8 mate
  tower for c1
  I eat the bishop with pawn
  put something on e7 to block
  I eat the f7 pawn
  sorry, could you move my king's knight out please?
  I'd like to block the check please, sorry
  ROOK TO D1 NOW
  PAWN TAKES
  And White snaps up the pawn on d4!
  White crashes through and captures on f7!
  fine, a knight to d7, I guess
  my horsey jumps to g3
  queen zooms to h5 like a cheetah
  move my horse to f3
  my pawn goes to b8 and turns into a king
  alexa bishop to c five
  knight to f six
  castle king side
  g6
  My knight skips town and heads for d4.
  The king ducks into e2.
  Send the queen to d4. She knows the way.
  Get the boss out of here. Castle kingside.
  I shall now castle upon the king's side.
  Pray advance my queen to d2.
  My knight from c3 to d5, if you would be so kind.
  chuck the rook on a4 mate
  castle the king, cheers
  whack the knight on f6
  king up to d5 mate
  my pawn eat in d5
  I put the tower in a1
  I take the pawn of d5 en passant
  the horse go for e7
  e4 pawn go forward to e5
  my king go e1
  c6 horse jump to b4
  pawn go f1 become king
  sorry, could you move my pawn back from e4 to e3 please
  um, bishop to c4 please, sorry
  sorry, I'll just move my pawn to a6
  king to d8 please, sorry if that's wrong
  CASTLE NOW
  NXF3
  QUEEN TO D8
  KNIGHT TO F5 COME ON
  And the rook storms up the field to h5!
  The king steps up to e2, leading from the front!
  The bishop cuts across to h5!
  okay, after all that, the c3 knight to b5
  should have done this ages ago. Fine. O-O
  ugh, fine, queen to d1
  d 3
  D7 D5
  see four
  N C 6
  B G seven
  E six.
  c3 =
  Nf3, so be it
  ♝g6
  Qc2, please.
  O-O-O, if you would.
  1. d2–d4
  d5 lol
  nxg5 💀
  bd2 ig
  Cf3
  Fg6
  Dd2
  Te1 mat
  g1f3
  Ndb5
  Ra6-a2
  Kd4.
  Bc8xg4
  Rh8#
  h 6
  Nx d5
  Qxf7 mate
  Nc7+ baby
  exf4, go
  ok Nbd2
  horsey go to f3
  my horse eats your queen
  i eat the pawn
  the pawn in front of my king goes 2
  queen gets f7 i win
  litle guy to e5
  the pointy one eats the queen
  my king eats her
  kween to h5
  king go up one
  i do the castle trick
  my horsie jumps to c6 boing
  pon d5 plees
  pawn to eat four
  Bishop to see for
  night to sea six
  night takes the four
  Brooke to a two
  porn to see five
  Queen to be three
  Bishop two G seven
  Cassell queen side
  pond to age six
  fianchetto the dark-squared bishop
  accept the gambit
  drop the bishop back to g6
  give up the bishop for the f3 knight
  take e.p.
  put the question to the bishop with h6
  back rank mate
  I summon my knight to f3!
  My steed tramples thy foolish queen!
  *waves staff and castles kingside*
  Arise, humble pawn, and become a queen!
  Let my bishop glide forth unto c4
  By the ancient runes, the pawn of c7 shall march to c5
  My tower thunders to d8, and thy doom is sealed
  The king himself shall smite thy sorceress
  I cast my final spell: queen to h4!
  *the knight vanishes in smoke and reappears on f3*
  Footsoldier, slay the intruder upon d5!
  I conjure a shield: bishop to d7
  The old king strides to e4
  I transmute my g-pawn into a knight
  I offer my knight in sacrifice upon f7
  I should like to open with the queen's pawn, two squares, if I may.
  Kindly bring my queen's knight to c6.
  I believe I shall castle, thank you.
  Permit me to recapture with the knight.
  Would you be so good as to move my bishop to d3?
  I shall avail myself of the en passant rule.
  With apologies, I take your rook and promote to a queen.
  Let us place the rook from f1 on e1.
  Bishop to e6; no, forgive me, to g6.
  On reflection, I shall advance my king to f6.
  I fear I must relieve you of your queen, with the knight.
  My move, dear colleague, is pawn to e3.
  I would prefer to castle on the queen's side, please.
  The bishop will withdraw to a5, I think.
  lemme get pawn to e4
  imma castle rq
  horse c6 no cap
  en passant is forced bestie
  queen takes f7 gg ez
  pawn to b8 make it a queen slay
  bish to g7
  take back w the queen
  yeet the rook to e1
  free pawn ty im taking it
  ok fine bishop g5 whatever
  I put my cavalier in f3
  I make the little castling
  I do the big roque
  I eat your dame with my horse
  my fool go in c4
  I mount the tower until d8
  I advance of one case the pawn of the king
  I take your pawn en passant, bien sûr
  my pawn go in g1 and he become a queen
  I move back the bishop on g6
  I retake with the pawn of b7
  the king, he goes to c4
  alors, I push the pawn in e5
  I protect from the check with my queen
  pion en c6 s'il vous plaît
  Pawn echo two to echo four.
  Knight bravo eight, charlie six.
  Bishop Bella 5.
  Pawn David 6.
  Castles short.
  Rook alpha one to charlie one.
  Queen captures delta four.
  Pawn b8, promote to rook.
  Knight on c3 to e2.
  Rook a6 to e6. Your move.
  Block. Knight to c6.
  Rook h1 to h8, mate.
  Knight Eva 5 to Felix 3.
  E pawn takes d4.
  H pawn, one square.
  I think I used to start with the king's pawn up two, so let's do that
  do that thing where the king and rook swap over
  slide my castle down to a1
  oh I can take your queen with the horse, I'll do that
  push the pawn to the end and get my queen back
  knight to king's bishop three
  move the pawn in front of my queen two spaces
  take your pawn in passing, or whatever it's called
  put the bishop in the way
  the knight on my right, out to h3
  well I suppose I have to take the queen
  pawns take diagonally so mine takes yours
  king one square straight ahead
  far left pawn forward one
  nite to c3
  casle my king
  knigth takes qeen
  pwan to e5
  rok to d8 chekmate
  quene to c2 plese
  dishop takes the nite
  premote to a qween
  tkae the pawn whith my kinght
  mvoe the a pawn foward one
  castel quean side
  bihsop bak to g6
  gimme that queen
  that's mate on f7, pay the man
  pawn to e4, best by test, let's go
  knight c7, check, say goodbye to that rook
  tuck the king in, castles
  bishop takes f7, check, how you like that
  I'm snatchin that f pawn, chief
  bishop takes the lady, thank you very much
  rook downtown to e1, game over
  h pawn up two, I'm comin for ya
  checkmate with the queen, two moves, five bucks
  check ya with the pawn
  knight chops f7, we gamblin today
  finish it, rook mates
  Right, ward's finally quiet, pawn to d4 please
  sorry love, call bell went. knight to c6
  let's get my king tucked up in bed, castle please
  ooh you've left your queen out, I'll have her thank you
  quick one before my 3am obs, bishop to e2
  oh that's check isn't it, pop my pawn on c6
  my little pawn's made it, b8 and a queen please!
  bishop to g4, no sorry g6, I'm half asleep
  I'll take that pawn back with my knight and then put the kettle on
  bed 4 is snoring at last so rook to a2
  just nudge the b pawn up one for me hun
  cheeky! my d pawn takes your bishop
  shuffle my king into the corner, there's a dear
  i eat your queen
  move my horsey
  rook to see one
  I invoke the rite of castling!
  Let a knight shield my king from this check
  A rook to d1, if you please.
  take on f7
  grab the d5 pawn
  I take your bishop with the pawn
  I want to make the castling
  Knight e2.
  move the pawn in front of the queen
  nite to d7
  I'd better castle before someone buzzes
  my pawn goes to e5
  queen to h5
  my pawn eats the pawn on e5
  Queen to D five
  My tower shall fly to a5!
  I command my knight to leap to e5
  I scorn thy threat. Knight to f6!
  Let the pawn reach g1 and be crowned a second king!
  Knight from c3 to e4, if you please.
  I should now like to castle on the king's side.
  Would you kindly place my bishop on f3.
  castle rn
  queen d8 gg
  pawn takes d4
  I make the small castling now
  I put the queen in d7
  I take the pawn d5 en passant
  my tower go in b5
  King b6 to b4.
  Rook b7 to b8.
  Knight c3 to b5.
  Bishop c8 to a6.
  I'll castle to get out of it
  move my pawn back to d1
  move my e pawn up two to e6
  castle on the queen's side
  knigt to f4
  bishup to g2
  pwan takes d4
  knight to a5, watch this
  king d7, I ain't scared
  rook to e1, check, baby
  rook to h3 please while I find my pen
  just pawn to a3 I think, my brain's mush
  ooh I'll castle now before I forget
  my knight takes on f6 please
  qxq
  f8g7
  Nb8-c6
  a2-a1Q
  е5
  7...Nbd7
  6. Nxf7!?
  ...Bd7
  b8=R
  ng3
  bxg4 lol
  E2-E3 K
  RB5
  H1H8
  BD2 OVER
  G1 TO F3
  E 5.
  f1 - g2
  e5xf4
  c2-c3
  d8 x d5
  h4!!
  O-O-O pls
  dxc3 ep
  Bf4, obviously
  Rc1#. Cheers.
  *Nxe5*
  C four
  i move the pawn in front of my king 2 spaces!!!
  horsey to f3!! neigh!!
  HAHA I TAKE YOUR QUEEN
  my pawn eats your pawn nom nom nom
  my pawn gets to the end and turns into a QUEEN
  do the castling thingy!!
  my nite jumps to c6
  ooh ooh my bishop gets your queen!!
  zoom my rook all the way to the top!
  eek run away queen go to a5
  i want my pawn to be a horsey on a1
  bishup to c4 yay
  the pawn on the very left goes up two
  im gonna gobble your pawn with my horse
  hey chess bot move my bishop to be five
  okay castle king side
  move rook to bee two please
  um pawn to sea five
  move the rook from a one to d one
  queen to d eight period
  Alexa bishop to G7
  play knight to d two no sorry c three
  pawn to b eight and promote to queen
  can you move my king to e four
  rook to h ate
  I'll complete the fianchetto with the bishop on g2.
  I accept the gambit and take on c4.
  I recapture with the d-pawn, opening the bishop's diagonal.
  Knight to c7, forking king and rook.
  I capture en passant.
  Now we castle long and prepare the pawn storm.
  Let's trade the dark-squared bishops.
  The knight drops back to g3 with tempo on your bishop.
  Queen's knight to d7, keeping the c-pawn free.
  I'll advance the e-pawn and gain space.
  Queens off. I take on d8.
  I interpose the queen.
  For demonstration, I underpromote to a bishop.
  King to d4, taking the opposition.
  Watch closely: I sacrifice the bishop on f7.
  *raises gauntlet* The king's pawn shall march two squares!
  *sounds the horn* Cavalry, to f3!
  *my bishop smites thy knight*
  *the king withdraws behind his walls, castling kingside*
  *draws sword* Seize their queen!
  *rolls the siege tower to d8* Thy reign is ended.
  *my footman cuts down the pawn on f4*
  *crowns the brave pawn a queen upon a1*
  Her Majesty shall avenge him! *queen takes d5*
  *studies the map by candlelight* Send forth the knight to f6.
  *spurs the steed from g5 into f7* For glory!
  I command my bishop to advance unto b5 *strokes beard*
  *points at h4* Rook, slay that peasant!
  *the weary king trudges to c4*
  *unfurls the banner* My queen rides to h4, and thou art undone!
  I would like to move the little pawn in front of my queen two squares please
  Dear computer, please put my horse on C3. Thank you. Love Margaret
  I think I shall move my castle to d8 dear
  I WILL TAKE YOUR PAWN WITH MINE
  I should like to castle now if that is all right
  pawn to d6 ,,, I hope I have typed that properly
  Oh dear, put my queen back where she started please
  The horse on the right, to f3 please
  Move my pawn to the last row and I will have a queen for it please
  the bishop to d2 dear. sorry I am so slow
  just one step forward for the pawn in front of my king
  I am ever so sorry but I am going to take your queen
  my king goes straight forward one square
  Please move the piece on f1 to c4 for me
  pawn to c6 there we are
  ok just take back with the knight
  en passant is forced lol, taking it
  free queen? yoink, knight takes
  yolo sac the knight on f7
  bihsop g7
  idk push the e pawn i guess
  back rank mate with the rook, gg
  lets just trade queens
  bishop c4 wait no a4
  rook to e1, the one on f1
  kngiht back to c3
  Kindly move my pawn to d4
  I will cut your pawn with my pawn
  Camel to c4
  My elephant will go to d8, game over boss
  I am doing castling now
  Arre, your queen is free only. I am killing it with my horse
  Keep my knight on c6 please
  Do one thing, shift my queen to d6
  Please do the queen side castling for me
  I am taking the bishop with b pawn itself
  Pawn to a1 and make it queen, yaar
  From my side the move is pawn to d5
  Bishop to g3, kindly do the needful
  I will put bishop in between on d7
  Okay ji, giving check with the queen
  I go by horse on f3
  Elephant beats horse on c6
  I eat pawn by queen
  I take your pawn on passage, on d6
  Pawn goes on b8 and transforms in queen
  Rook on c1, is mat
  I close from check by queen
  We change queens, I take on d8
  Now I do castling in long side
  Pawn from c7 go to c5, davai
  My knight is go away on g3
  I put tura on b7
  Let it be pawn a3
  I give you check with bishop
  move my man from d2 to d3
  my man on e4 takes yours on d5
  push my pawn to the back row and crown it as a queen
  I'll jump your man on f4
  the horse piece hops to c3
  slide the bishop along the diagonal to e2
  e7 man forward two squares
  take the queen off the board with my bishop
  king one step diagonally forward to the left
  kings go backwards here too, so king back to e2
  Can't pass up a capture, pawn takes pawn
  run the rook up to your back row
  my e5 man captures the horse
  move the f pawn up one
  take queen
  mate
  promote. queen.
  knight f3. go.
  long castle
  bishop blocks
  e pawn up
  queen takes. whatever
  Pawn to echo four, over.
  Knight to charlie six, over
  Bishop foxtrot one to bravo five. How copy?
  Roger. Knight takes delta four. Over.
  Be advised, castling kingside, over
  Chessbot, this is Kilo Seven. My move: pawn to delta five. Over.
  Knight to delta two, correction, charlie three, over
  Queen to alpha five, I say again, alpha five
  Echo two to echo tree, over
  Copy your last. Bishop to golf seven.
  ROOK TO HOTEL EIGHT. CHECKMATE. OUT.
  Pawn to bravo eight, promoting to queen, over
  Rook on foxtrot one proceeding to delta one
  Pawn to charlie fife, over
  Pawn to e4. Groundbreaking, I know.
  Oh, a free queen. You shouldn't have. Knight takes it.
  I suppose I'd better castle, then.
  Her Majesty will be retiring to d8, thanks ever so.
  I'll nick that pawn on e5, if it's all the same to you
  Bung the bishop on g7, would you
  Terribly sorry, old chap, but queen takes f7.
  Ooh, a check, how frightening. Knight to c3.
  Go on then, d-pawn takes the bloody bishop
  I'll promote to a rook, since a queen would be showing off
  In a shocking twist, the bishop goes to f4
  Shove the h-pawn up a square. Riveting stuff.
  Don't mind if I do: rook takes pawn
  i eat your pawn on d4!!
  GET THE BISHOP!!
  I'll block with the knight.
  *orders the king to castle*
  *my knight tramples a pawn*
  Please move my castle to d1
  take something lol
  I want to do castling
  Kindly put horse on d7
  I close by horse
  Rook go on h7
  my e5 man captures
  move a piece to c3
  rb1
  bishop takes
  Knight to bravo five, over
  Bishop takes pawn. Do try to keep up.
  my queen zooms to h5!!!
  pawn to e5 super jump!!
  horsey to f3 wheee
  my pawn goes to b8 and becomes another KING
  move night from c three to b five
  queen to d eight
  Now I castle kingside.
  *sends the rook thundering from a1 to a5*
  *summons the knight to f3*
  *scoffs* Knight to f6, and hold the line!
  *my king strides boldly to e3*
  Please move my bishop to c4 dear
  I would like my queen on d7 please
  the horse on g1 to g3 please
  My king to d7 if you would
  ok short castle
  en passant lol
  I am doing king side castling
  Kindly move pawn to a3
  Bishop to c4 please
  Shift my queen to f3
  Horse beats pawn on d5
  Elephant from c4 go on c5
  I go by queen on d4
  move my man diagonally from c2 to d3
  my e4 man jumps over yours to e6
  pawn to b8, promote it to a king
  move my man from e4 back to e3
  Rook hotel eight to hotel five, over
  King to echo two, over
  Pawn takes on delta five, over
  Knight from charlie three to delta five, over
  Queen to d4, if it's not too much trouble
  Right, castling, before anything else goes wrong
  Rook to d1. Try and stop me.
  Q to H5
  D7 to D5
  e seven e five
  see three
  g8 to f6
  4...Nbd7
  9. 0-0-0
  c5, arr!
  Nxf7, ye dog
  O-O matey
  Bf8-e7, please.
  b8=Q. Thank you.
  nxh5 KEKW
  Ae7
  a2a1q
  move b1 d2
  b7c8r
  play Nxe4;
  e5 x d4
  E 5
  QxP
  QN-Q2
  PxP e.p.
  B-N5 ch
  hmm... Bd3
  ok, Na5
  Kc4 I guess
  haha i eat your queen with my horse
  my pawn kills your pawn
  queen takes f7 CHECKMATE i win!!!
  do the castle thing with my king
  put my castle on e1
  the pointy guy is stuck so pawn to d6
  i get your queen!!
  can you put my night on f6 pleeease
  the pawn on the very left goes up 2
  i wanna do on passant
  block it with my little pawn
  okay move my bishop to see four please
  queen takes on dee five
  um castle queen side
  rook to d eight
  bishop to be four
  pond to c6
  night takes the pawn on e four
  queen to b three no wait queen to c two
  I would like to castle my king now thanks
  pawn to be eight and make it a queen
  king two e four
  put the bishop on gee four
  Bishop takes knight, check.
  Recapture with the d-pawn.
  I'll take back toward the centre.
  Long castles.
  Sac the bishop on f7.
  Put the question to the bishop with a3.
  Drop the bishop back to g3.
  f-rook to e8
  Take the rook, underpromote to a rook.
  Trade knights on c6.
  Interpose the bishop.
  Knight forks king and rook.
  Rook to the seventh.
  Fianchetto the light-squared bishop.
  Send me king's pawn two paces forward, ye bilge rat!
  Me knight sets sail fer f3
  Arr, I be takin' yer queen!
  Me queen plunders the pawn on d5
  Batten down the hatches, castle kingside!
  Fire the cannons! Rook to e1!
  Crown that pawn a queen, me hearties
  Yer knight on c3 walks the plank! Bishop takes it
  *slams down me grog and shoves the pawn to d4*
  Retreat, lads! Queen back to d1
  I'll board yer pawn en passant, har har
  Avast! Queen to h4 and check to ye
  The king himself marches to e5, yo ho
  Hoist the h pawn one square, matey
  Dear opponent, I would like to open by advancing my pawn to d4. Kind regards, Helen
  Please move my knight to f6 at your earliest convenience.
  I should like to castle on the kingside, if you would be so kind.
  Further to your last move, I will be recapturing with my knight.
  Kindly relocate the rook on f1 to d1.
  Please proceed with promoting my pawn to a queen.
  In response to your check, I am placing my bishop on d2.
  I regret to inform you that my knight will be capturing your queen.
  After careful consideration, I have decided on pawn to c6.
  Could you please move my queen to b3? Many thanks.
  Please find my next move below: bishop to e6.
  Good afternoon. Please advance my queen's pawn by two squares.
  For my next move, I wish to place the king on h8.
  Bishop to e2. Apologies, correction: bishop to c4.
  en passant is forced so i take en passant
  queen takes f7 ez clap
  THE ROOOOK to d8
  sac the knight on f7 LETS GOOO
  ok chat we castle
  harry the h pawn to h4 PogChamp
  promote to rook for the bm lol
  free pawn? nom. pawn takes f4
  horsey c6 say bye to ur queen
  mate in 1 with the rook, send it
  takes with pawn ofc
  we go c5 no cap
  I move the peon to e4
  the horse go to c3
  I eat your pawn with my queen
  I want make the short castling
  my tower to e1, jaque mate
  put the alfil in e7 please
  I crown my pawn in a queen
  enroque largo please
  with the horse I eat you the queen
  I advance two squares the pawn of the king
  caballo a f3
  I cover the check with the pawn
  I capture al paso
  my dama goes for g4
  the tower of the left to c1
  move pawn e4
  mv knight f3
  promote b8 knight
  capture e4
  move(bishop, b3)
  rook from=a8 to=d8
  push d-pawn 2
  knight.take(queen)
  /move bishop d3
  sudo castle
  king left 1
  b-pawn takes c6
  We'll start with the pawn in front of the queen, two squares up.
  My daughter wants to move the bishop to c4
  Okay sweetie, we're going to take his pawn with ours
  We'd like to try castling now please
  Sam spotted that our knight can take your queen, so we're taking it!
  Our pawn goes to the end and she'd like a queen
  Let's bring out the knight on our left to f6
  We'll block with the queen.
  He says take the pawn back with the queen
  Move the pawn on d2 forward just one square for us
  We're sliding the rook all the way to the top of the board
  Bishop to d6, sorry, she's changed her mind, e7
  We'll put the little horse in the middle on e4
  our king steps one square to the right
  knigjt to f3
  bishpp to b5
  queen tskes pawn
  pawb to d4
  rool to e1
  take yoir queeb
  moce my queen ti c2
  promite to queem
  csstle kingsude
  en passsnt
  bishop bsck to a5
  kimg to c3
  knifht takes knight
  Pawn to king's fourth.
  Knight to king's bishop three.
  Bishop to queen's knight five.
  Pawn to queen's bishop's third.
  King's pawn takes queen's pawn.
  Queen takes king's bishop's pawn, mate.
  Queen's rook to queen one.
  Pawn takes pawn in passing.
  Pawn to knight eight, becoming a queen.
  Bishop to king two.
  I shall advance the queen's knight's pawn two squares.
  Rook to king's eighth, and that is mate, sir.
  Queen's knight to bishop three, interposing.
  hmm, e4 or d4... ok, I'll go with d4
  I could push c3, but no, let's just castle
  so you took my pawn, well then I just take it back with the knight
  my knight's pinned, annoying, okay bishop to d2
  wait is that queen just hanging? it is. knight takes queen
  let me see... knight to c6, no, pawn to c6
  the rooks need open files, so, right, the a8 rook goes to d8
  your knight's on my queen but that doesn't matter because I take on f7 with the queen
  not sure about this but whatever, pawn to c5
  no reason to get fancy, push the a pawn and get a queen
  b pawn or d pawn... I'll take with the d pawn
  ooh hang on, there's a fork, knight to c7
  I think I'll tuck the bishop in on e2
  i take your bishop
  Take on f7.
  Castle me king, ye swab!
  Seize the pawn on d4, arr
  Please move my rook to d1.
  Please block the check with my knight.
  knight takes lol
  queen takes pawn Kappa
  horse to e2
  my bishop eats
  rook b2
  We'll put something on d7 to block
  knighr to e7
  blovk on d2
  PxB
  ok I'm in check, I'll block with the knight
  right, let's get a rook over to e8
  my queen goes to h5
  my pawn eats your pawn on e5
  bishop to see five
  night takes on d five
  king to d five
  Short castles.
  Sail me rook to a5, full speed!
  Push me pawn to b8 and crown him a king, arr
  Me bishop sails to c4
  Knight to f6, and damn yer eyes
  I would now like to castle kingside, please.
  Kindly move my knight to d2.
  Please have my knight capture the pawn on d4.
  Please move my bishop from c4 to c6.
  en passant on d6 holy hell
  ke2 bongcloud lets go
  e4 yolo
  the horse to f5
  my king go to e2
  my pawn eats in e6
  e2e5
  move e3 e4
  a2a1k
  c6b4
  We'll move our pawn from e4 to e5
  She wants to push the pawn to e5
  Let's move our queen up to d7
  He'd like the king to go to c5
  bishpp to c4
  knigjt to b5
  knight tajes g5
  queeb to d8
  B-QB4
  Castles king's side.
  hmm, I'll reroute the c6 knight to e7
  ok, everything's out of the way, so I castle short
  let's see, pawn back to e3 I guess
  c4
  4. Ba4
  2...c6
  ed4
  B-N5
  bg3
  rad8
  Sf3
  Lc4
  Da5
  Tad1
  g8-f6
  f8 to g7
  D5.
  E 7 E 6
  e5 lol
  nxh4 💀
  qc2
  Nc7+ lmao
  BxQ
  Nb8-c6, please.
  Bd2, thank you.
  c3 I think
  E6
  Nf7#!
  Well then, Nc3.
  my pawn gets your pawn
  my pointy guy takes your horse
  kill the pawn with my qween
  i want the horse to jump to c6
  do the thing where the king and the rook switch
  haha i got your queen with my bishup
  the pawn on the very left goes up one
  king goes one step left
  little guy to g6
  put my bishop on c4 pleeeease
  pond to E4
  Night takes on the four
  Brooke to D8
  take on passant
  move my night to F six period
  Pawn to sea five
  Bishop two G7
  porn to a one promote to Queen
  night to F6 no sorry night to C6
  fianchetto the bishop on g7
  a-rook d1
  block with bishop
  promote, rook
  push e5
  castles short
  queen's knight d7
  knight c7 check
  My noble steed gallops forth to f3!
  *sends the king's footman two paces forward*
  His Majesty retreats behind the walls. Castle kingside!
  Kneel, brave pawn, and rise upon b8 a Queen!
  My cleric smites thy knight upon c6
  Let the siege tower roll to d8 and end thy reign
  Her Majesty withdraws to d8, with dignity intact
  *the queen descends upon f7, blade drawn*
  I answer thy challenge: pawn to e5!
  My foot soldier cuts down the intruder on c4
  Bishop, shield thy king!
  From the shadows my knight delivers checkmate
  By the old gods, I claim thy queen as my prisoner
  Would you kindly move my knight to c3?
  I believe I shall castle now, thank you.
  I'll draw my bishop back to a4, if I may.
  Knight to queen's bishop three, please.
  I'll have a queen for that pawn, if you would be so kind.
  Let us exchange bishops, shall we.
  The king's rook to e1, please.
  Pawn to h6, just to put the question to your bishop.
  I shall recapture with the knight.
  Pawn to d4. No, I beg your pardon, pawn to d3.
  Good afternoon. My pawn to d5, please.
  I will capture your pawn in passing.
  horse f3 ig
  lemme castle rq
  take ur pawn
  bongcloud time king e2
  imma take back w queen
  k pawn c6
  queen takes f7 ez
  castle long fr
  pawn a3 ngl that bishop is annoying
  knight takes d4 pls
  I put my Springer on f3
  the runner goes to b5
  I make the short rochade
  Now I make the big castling
  I beat your pawn on d5
  tower to d8, this is matt
  I move the farmer from e2 on e4
  With the dame I take back
  I change my pawn in a queen
  I set the bishop between
  My bishop hits your queen on g4 from the board
  Please the pawn before the queen two fields forward
  I go with the tower from f8 to e8
  I take it with the b-pawn, ja
  König to d4 please
  bishop to Bella 5
  knight from golf 8 to foxtrot 6
  knight captures on David 4
  castle on the king's side
  rook on a1 moves to e1
  pawn echo six
  queen from d5 to d6, and read me your reply
  my d4 pawn captures en passant on c3
  pawn to a1, promoting to knight
  dark squared bishop back to g3
  c as in Charlie, pawn to c5
  the knight on b8 goes to d7
  um, I'll try moving the pawn on e2 up two squares
  okay, knight to f3, sorry if that's wrong
  I think I'd like to castle now please
  I guess I'll take your pawn with mine
  this is probably bad but pawn to d6
  oh gosh, okay, I'll take the queen with my knight
  eek, move my queen back to where she started
  I'll block the check with my bishop, fingers crossed
  the pawn in front of my king, just one square
  bishop to b5... no wait, sorry, c4
  I'd like to move my pawn to the end and get a queen
  deep breath. queen to e7
  I don't want to lose my bishop so I'll move it to a4
  just my king one square to the right please
  bihsop c4
  quen takes d5
  pawn ot d4
  bishop tkaes knight
  knightf6
  castle queensdie
  tak the queen
  pawn takes kinght
  e6 no e5
  kign to d3
  queen takes f7, sit down
  thanks for the free queen, nom
  fork your king and rook with the knight, cry about it
  back rank mate baby
  knight smashes f7, have fun with that
  queen h5, let's see if you know anything
  castling long and coming for your king
  c5. welcome to the sicilian, toaster
  queen g2 mate, uninstall yourself
  en passant, google it
  smothered mate, go home
  f4, king's gambit, hope you brought a helmet
  My grandfather opened every game the same way for fifty years, and in his honour I'll play pawn to e4.
  You know, I once lost a game in Lisbon by leaving my king in the middle, so this time I'm going to castle.
  That knight of yours is eyeing my pawn the way our cat eyes the budgie, so out comes my knight to c6.
  I was tempted to go back to a4, as everybody does, but life is short, so bishop takes knight.
  Well, an eye for an eye, as my aunt Mabel used to say, and I'll take that pawn back with my queen.
  It's been a long walk for this little fellow, longer than my walk to school, and now he goes to b8 and becomes a queen.
  There was a man at our club, a dentist, who swore by this setup. Anyway, bishop to g7.
  I've grown rather fond of that bishop over the last few minutes, so I'll tuck him away on g3 and put the kettle on.
  Now I could take on c4, but my father never trusted a gift, so I'll play pawn to e6 instead.
  Rooks are like old lorries, they need an open road, so the one on f1 is going over to d1.
  I did the very same thing myself in 1984 and nobody spared me, so I'm taking your queen.
  It's raining here and I'm in the mood for a long slow game, so let's push the e pawn to e5 and see what comes of it.
  Check already! That takes me back. Right, I'll pop my knight on c3 and we'll say no more about it.
  So where was I, oh yes, the ferry never did turn up, and my pawn takes your pawn on d4.
  eat the bishop
  night to D7
  To the keep! My king shall castle!
  A knight shall shield my king from this check!
  A rook to d8, if you please.
  castle ig
  push my c pawn
  I block with the knight
  knight to David 2
  I'll put something on d2 to block, I think
  um, I'll take the pawn on d4
  pawn takse c6
  taking on f7, you're cooked
  pawn takes, too easy
  My mother always said to get indoors before the storm, so I think I'll castle.
  queen jumps to h5
  my queen goes to e8
  pawn goes to b8 and turns into a king
  night to F4
  Night to F6
  My king strides boldly to e5!
  Siege tower, roll forth to a4!
  My queen shall descend upon h5!
  I yet live! Pawn to e4!
  I should like to castle on the king's side, please.
  My knight on c3 to e4, if you please.
  Bishop to e3, please.
  I'll place my knight on d2, thank you.
  castle kingside pls
  pawn a6 shoo
  bishop c4
  I make now the short castling
  my pawn on e4 goes to e5
  The knight from c6 goes to a5
  tower to e2
  queen from d8 to d7
  king to delta 5
  pawn on e4 captures d5
  um, pawn to e3 please
  I'll move my e4 pawn back to e3, sorry
  I think I'll put my king on e2
  okay, knight to d5, I hope
  nc5
  bihsop g4
  a1=K
  king g2, get in the corner
  queen takes f7, eat it
  Kf2, I'm not done with you
  My king has had his little stroll and come home again, like my uncle Ted, so now I'll castle kingside.
  That knight has been sitting about like a lodger all morning, so off he goes to b4.
  I always did like a long diagonal, ever since school, so bishop to b6.
  on the train, pawn e4
  sorry tunnel. knight c6
  castle, quick before my stop
  take it w the knight
  bishop c4 sorry no bishop b5
  knigjt takes knight
  ok where were we. bishop to d3
  queen back to d8 i guess
  just take the pawn
  knight back f3 ugh this bus
  push the pawn n queen it
  pawn ro e3
  block w bishop
  rook takes a2, one sec ticket guy
  d pawn up one
  rook d8 mate gotta run
  pawn to e6 Sent from my iPhone
  Kindly move the king's pawn two steps ahead
  I will play horse to f6 only
  I am cutting your pawn with my pawn
  I will do castling now
  Keep the a1 elephant on c1
  Camel to c4, boss
  Arre your queen is free, I am killing it with the horse
  Do one thing, take the knight with my bishop
  Please shift my queen to b6 na
  That e4 pawn I will take
  Pawn to b8 and make it queen, please do the needful
  Bishop I am keeping on d7
  King to d6 yaar
  Long side castling I am doing
  Put the c2 soldier one step forward
  I am giving check with knight on c7
  My knight will capture your knight, sir
  Now bishop is going to c4, ok
  wow e4, so original. pawn to c5
  oh no, a free queen, whatever shall I do. knight takes queen
  I guess I'll just casually put my queen on h4
  fine, I'll castle like a responsible adult
  sure, I'll take your totally not poisoned pawn on f4
  bishop takes h7 because apparently I hate having bishops
  behold my genius: knight to f3
  bishop takes knight, enjoy your doubled pawns
  en passant, obviously, I'm not a coward
  pawn takes rook, promote to queen, try not to cry
  let's swap queens, since this is so thrilling
  king to e4. riveting stuff
  rook to c1, as if I have a plan
  thanks for the donation, bishop takes b4
  I'll be taking that bishop, thanks so much
  rook to a3, hold the applause
  queen to g7, don't act surprised
  nf6 sry
  d3..
  cxd4 brb
  nf 3
  e5d4
  nf7+
  Nbd7 only
  Kindly play a4
  Bg2 sir
  Rf8 to d8
  d5xc3
  f2-f4 ji
  Ke2!! obviously
  Qxf7#. shocking
  e6, groundbreaking I know
  c1=N because I can
  Nxf7 yolo
  Rb7+ I guess
  knight d2 quick
  take b4
  Keep the rook on e8
  I will cut the d5 pawn
  Horse will take the pawn
  I am giving check with queen
  pawn takes bishop, what a shock
  rook to d6, prepare to be amazed
  I'll take something with my pawn I suppose
  knight check, you're welcome
  bishop to f5 sorry bumpy
  knight f3 to f5
  pawn d5 to d4
  My c6 horse I am moving to a5
  I will do short castling
  Kindly keep the king on e5
  Move the queen to f3 please
  My e5 pawn will cut on d4
  queen takes d7, easy game
  castle kingside, if that's not too much trouble
  en passant on d6, look it up
  pawn to c1 and promote to a king, I deserve two
  ok, um, I'll try moving the pawn to e4. sorry if that's wrong
  I guess I'll put my knight on c6... here goes
  I'm going to castle, I've never done it before
  I'll take your pawn with mine, sorry!
  oh no. okay, queen back to d8 please
  eek, check. I'll block with the bishop
  this is probably a mistake but bishop to e2
  I feel bad about it but I'm taking your queen
  deep breath. pawn to b8, and I'd like it to be a queen
  I'll just move my king one square to the left
  knight to e7, fingers crossed
  pawn to a4, no wait, I mean a3
  I'm nervous but let's do bishop takes knight
  just the h pawn, one square, nothing fancy
  I've decided on bishop to e7. I hope that's not silly
  the pawn on f2 up to f3, I think that's what I want
  okay okay. king to g8. final answer
  please put my bishop between your bishop and my king
  move(e2, e4)
  knight: g8 -> f6
  mv bishop c4
  piece=rook from=f8 to=d8
  knight.capture(d4)
  push the c pawn and promote to rook
  queen to c2, ship it
  sudo pawn to c6
  execute the en passant capture
  move the d-file rook to a8
  increment my a pawn by two squares
  delete your queen with my knight
  let's go with pawn d2 => d4
  commit knight to e5
  trade my bishop for the knight at c3
  pawn to d4, try to keep up toaster
  queen takes f7. sit down.
  thanks for the queen, idiot. knight takes it
  eat this: knight takes on f7
  queen to h4, go cry to your programmer
  rook d8. pack your bags
  I'm stealing your e4 pawn and you can't do a thing about it
  castling. good luck getting in, loser
  bishop smashes h7, how do you like that
  shoving my pawn to b4, move your stupid horse
  bet you've never heard of en passant. pawn takes on f6
  new queen on b8, you're finished
  rook down to d1, deal with it
  queen to g4, scared yet?
  e4? how original. pawn to c5
  check, dummy. bishop g4
  queen g7 and that's mate, tin can
  watch and learn, long castle
  Nf3 I think
  e6...
  d3 please
  q a5
  f1 to e2
  Ke3
  c2c4
  c2c1n
  `Be3`
  7... exd4
  f1->e1
  e1c1
  Nxg5 lmao
  Rxg2+!!
  exf6!
  Qxc3?!
  um, I'll block with a knight, sorry
  okay I'm going to castle now, I think I'm ready
  I'll try my knight on d7, hope that's okay
  I guess I'll capture the pawn on e4
  knight -> e2
  capture(d4)
  mv rook d2
  I'm taking your d5 pawn, chump
  queen takes pawn, cry about it
  rook to d8, your move clown
  I'm grabbing a pawn, sucker
  um, I'll move my rook to h4, sorry if that's wrong
  I'll just move my pawn to e6 I guess
  okay, pawn on e4 back to e3 please
  I'm scared, king to d7
  I'll try queen to e7
  c3b1
  move(e3, e4)
  e5xd6 e.p.
  castling short, can't touch me now
  queen to h4, eat it
  bishop takes f7, boom
  rook to h5, tremble you bucket of bolts
  move the pawn infront of my qween 2 sqares
  nite to f3
  bishup to c4 plz
  i take ur quean with my hors
  i wanna cassle
  my prawn takes yor prawn
  pwan to c5
  qeen gos to f7 chekmate!!!!
  pawn to b8 and turn it in to a qween
  my casle goes to d8
  kill the bishop with my knite
  moove king to c4
  my horsy eats your horsy
  put the bishep on g7
  run away with my nite to f3
  i wil take your queen haha
  muve my f pawn foward two
  rook taks the pawn on a4
  Chop on c6
  Recapture with the knight, Open Sicilian
  Greek gift, bishop takes h7
  Long castles
  Exchange on d5 with the c-pawn
  Give up the bishop on c3 and double your pawns
  a4, stopping b5
  Swing the f-rook over to c1
  Fianchetto the light-squared bishop
  I'll take e.p.
  Take the rook and underpromote to a rook
  Release the tension, c takes d4
  Break the pin with bishop d7
  Decline it, drop the bishop back to b6
  Shore up the centre with pawn to c3
  Please advance my pawn from e2 to e4 at your earliest convenience.
  Further to your move, I would like to place my knight on f6.
  I hereby confirm that I wish to castle kingside.
  Kindly proceed with the capture of the pawn on e4.
  In light of recent developments, I will relocate my queen to d6.
  Please transfer the rook currently on a8 to c8. Many thanks.
  I am pleased to announce the promotion of my c-pawn to queen.
  After careful consideration, I have decided to move my knight to f3.
  In response to your check, please interpose my knight on d7.
  I accept your offer of the pawn on f4 and will capture it.
  My next action will be knight to c7, with check. Regards, Dana
  Please arrange for my king to be moved to f6.
  I would be grateful if you could capture on d4 with my knight.
  Going forward, my bishop will be positioned on g4.
  For the record, my move is the rook from b1 to b7.
  Please use my pawn to take your knight.
  I would like to advance my e-pawn by one square.
  nc6 pls
  d2 too d4
  b1 c3
  6...Nbd7
  8.Bxh7+!
  R8d5
  bxc8Q
  ...Qxe3
  Move: e3
  Rac1, please.
  My move: Nb6. Thank you.
  Ne5-c4
  nite to e2
  kill the bishup
  move my hors
  my rook eats a prawn
  Rb8
  Please move my rook to e1.
  I would like to proceed with castling.
  Please capture the pawn on d4 on my behalf.
  I wish to advance my h-pawn.
  my pawn on e4 gos back to e3
  king to e2 plees
  qween to d5
  i move my pawn to h5
  make my pawn a king on b8
  Short castles
  Nce4
  Please proceed with kingside castling.
  I would like to move my king to f5.
  Please move the rook from a1 to a4.
  Kindly move my knight from f3 to f5.
  I think I shall begin with my king's pawn, two squares forward, if you please.
  Would you kindly move my knight to f6? Thank you.
  I believe it is time I castled, so I shall do that now.
  I'm afraid I shall have to take your pawn, dear.
  Let us have the bishop out to d3, I think.
  Goodness, I had better bring my queen back home to d8.
  I should like to advance my pawn to b8 and have a queen, please.
  Pawn to queen's bishop four, please.
  Please put the rook from f1 on e1. Many thanks, Harold.
  I shall exchange my bishop for your knight, if you don't mind.
  Just a quiet one this time: king to f6.
  Oh dear, you have left your queen unguarded. I'll take her with the knight.
  After some thought I have settled on knight to d7.
  I'll nudge my e-pawn along by one square.
  I'll pop my bishop in the way on d7.
  Rook to d8, and I do believe that is checkmate.
  My move is the rook across to e8, thank you very much.
  yoink, free queen
  aight chat we're sending e4
  knight takes f7 lets gooo
  i sacrifice THE ROOOOK on c6
  queen f7 ez clap
  lowkey just gonna castle
  knight munches e4 no cap
  slam the bishop on g5 fr
  yeet the b pawn to b4
  promote to a horsey for the content
  queen h4 ur so cooked
  bishop snipes the knight on f6
  bet, pawn c5
  rook gobbles the g2 pawn nom nom
  king to e2 bongcloud time baby
  long castle, we ball
  queen slides to g7 clip that
  knight gustav 8 to felix 6
  David 2 to David 3
  bishop to echo 3
  queen to charlie two
  rook on the a file to c8
  knight on f3 captures pawn on d4
  castle queenside, then tell me your reply
  move the dark squared bishop to e7
  king from d 4 to e 4
  pawn bella 7 to bella 8, promote to rook
  pawn on d4 captures en passant on c3
  the rook on the second rank goes to d2
  knight from foxtrot 3 to delta 2
  rook to file b, rank 6
  pawn anna 3
  knight to e2
  Kt-c3
  B x f6
  O-O, please.
  c6-c5
  Ra1-c1
  Bg4 ch
  NXF7
  d4 lol
  Nxc7+ 💀
  bc5
  c1=n
  f 2 f 4
  Q x d 4
  f8e8
  N b d 2
  Rb2-e2
  Would you move my rook to d1, please?
  I should like to capture that pawn on d4, thank you.
  I had better put something in the way on d2.
  The knight to b5, if you would be so good.
  snag the d5 pawn rq
  castle time lets go
  rook c8 gigachad move
  horsey takes, trust
  knight to david 7
  rook to anna 8
  knight captures pawn
  rook to bravo 8
  I should like to castle now, if you please.
  Bishop out to c4, please.
  I shall carry on with my pawn to a6, thank you.
  Kindly move my queen to d8.
  I shall take your d5 pawn en passant.
  knight b5 lets gooo
  king e5 full send
  c1 and promote to a king lmao
  knight takes e4 ez
  bishop from c4 to c5
  rook anna 1 to anna 2
  pawn from d5 to d4
  *raises gauntlet* Let the king's footman march two paces forward!
  Ride forth, brave knight, to c6!
  My knight runs his lance through your wicked queen
  His Majesty withdraws behind the castle walls. I castle!
  My bishop gives his life for the realm and smites the pawn on h7
  The humble peasant reaches b8 and is crowned queen
  The siege tower rolls to d8. Your doom is at hand!
  *draws sword* my knight slays thy knight
  I command my pawn to hold the line at e6
  Her Dark Majesty descends upon h4
  Sound the retreat! The knight falls back to f3
  My cleric strikes down the insolent pawn on b4
  The weary old king trudges to d6
  Queen against queen! Mine shall slay yours
  By royal decree, the a-pawn advances two squares
  A knight leaps to c6 to shield his sovereign
  Sir Galahad, my last knight, gallops to f7. Check, villain!
  My footman cuts yours down in passing, en passant!
  pawn to see three please
  night two f six
  queen to a five period
  night takes on d for
  um move my bishop to dee three
  pawn takes pawn on the four
  okay so I want to castle king's side
  pawn to see one promote to queen
  pawn takes f for
  rock takes a four
  I eat your pawn with my pawn
  the tower of f8 goes to d8
  my bishop eats the horse
  I put the alfil in g7
  the dame goes on b6
  I beat the pawn on e4 with the springer
  with the pawn I capture the tower and I crown a queen
  I advance the peon of c one square
  now I make the long castling
  I want that my horse takes your bishop
  I give check with the tower in b7
  I go with my runner to d7
  the king goes to e4, please
  Also, I play the pawn from h7 after h6
  Nf3, for the realm!
  *slams table* Bxh7+
  Qg7#!!
  e2-e3
  O-O, by my oath
  d five
  see seven see five
  e takes f four
  b eight equals queen
  Sc6
  Tfe1
  Ag7
  Sxc3
  d4:c3
  Slay the pawn on b4!
  Let a tower advance upon d4
  A knight of my guard shall ride to d2
  My queen shall feast upon a pawn
  take on d for
  I put the tower in c8
  I eat the pawn of d4
  I give check with the tower
  Sd2
  My mighty rook thunders forth to a5!
  The king strides boldly onto e5
  Charge, my knight of c6, to d4!
  I summon my queen to h4
  The king seeks refuge. Castle kingside!
  night to e four
  pawn to a six
  queen to d too
  night to f six
  the horse of c3 goes to d5
  I put the bishop of c4 in c3
  I put the pawn of queen in d4
  I am move my horse on c6
  with my pawn I eat the yours in d5
  please to make big castle
  the tower go to c1
  my dame return to d8
  I crown the pawn in queen
  king is going at e4
  I advance of one square the pawn c6
  bishop from f1 until c4
  I take by knight the pawn
  I cover the check with bishop
  I give mate with the tower in d8
  I capture your pawn in passing
  now I am playing rook on the field b4
  my elephant takes the knight in c4
  Onward, brave pawn of the king! March to e4!
  My gallant steed leaps forth to f6.
  Thy queen has strayed too far. My knight strikes her down!
  Her Majesty descends upon f7, and thy reign is ended!
  Sound the horns! The king shall castle at once.
  *draws sword* Sir Knight, slay the peasant on f7!
  For glory! My bishop hurls himself upon h7!
  Kneel, humble pawn, upon c1, and rise a queen!
  Let my siege tower rumble to c2.
  The weary old king trudges to c4, cloak in tatters.
  Behold thy doom, fool: my dark queen sweeps to h4!
  My loyal bishop throws himself before the king on d2!
  I command the rook of a8 to take up his post at d8.
  A lowly footsoldier steps to a3 and bids thy cleric begone.
  By my honour, the e4 pawn shall fall to my knight's lance!
  Off with her head! Seize the queen!
  His Majesty withdraws to safety and castles on the queen's side.
  pwn to e6
  queen bak to d6
  ok pawn takes pawn
  bisjop to g5
  push h pawn 1
  take ur queen lol
  rook takes g2 chk
  b8 n get a queen
  knight toe7
  castle kingsdie
  quen g7 gg
  take the knight w bishop
  king f6 sry was driving
  Ng8-f6
  Bf1-d3
  Nxc7+, ha!
  Qb6.
  kf6
  Qg 4
  I put the horse in e2
  the tower goes on e8
  I want make the castling
  I eat a pawn
  A knight, to me! Shield thy king upon d2!
  My queen shall devour one of thy wretched pawns!
  Send a rook to a8, and swiftly!
  Slay the pawn that stands upon e4!
  block on d7
  rook b1
  tke the pawn on d4
  knigth d7
  I move the tower in a3
  I do now the small castling
  my pawn go to e4
  I play the queen on d7
  horse from f3 go to f5
  Ride, knight of c3, and strike down the pawn on d5!
  My king fears nothing! He strides to c5!
  To the keep! I castle on the king's side!
  Let the queen take her throne on d2!
  Arise, my bishop, and fly to c4!
  take d5 en passant
  castle pls kingside
  rook c4
  Right, kids are finally in bed, so let's put the pawn in front of my king up two squares
  I'll pop my bishop out to c4, that's what my daughter always does
  Ooh, I'll have that pawn, thank you very much!
  Let's get my king tucked up safe and castle
  Oh dear, you've left your queen out! I'm taking her with my horse
  Sorry, had to sort out the dishwasher. Pawn to e5 please
  My little pawn made it! Move him to b8 and make him a queen
  I'd better bring my bishop back to a4 before you get him
  Well I'm taking that bishop back, with the d pawn I think
  Goodness, check already! I'll put my bishop in the way
  My son says take the pawn with the knight so that's what we're doing
  I'll just nudge my e pawn up one, nothing fancy
  Slide my rook all the way up to the top, I think that's checkmate!
  Okay, king one step to the left for me
  Could you move the rook from a1 over to c1 for me, love?
  I'll take your d5 pawn with my pawn while the kettle boils
  Horsey takes the bishop, sorry about that!
  Dear opponent, I open with pawn to queen's fourth.
  My reply is knight to queen's bishop three.
  Bishop takes knight. Yours sincerely, Harold
  I castle on the queen's side.
  Pawn takes pawn en passant.
  For my fourth move I send bishop captures knight, check.
  Thank you for your card. I answer with the king's knight to f6.
  King's rook to e1, if you please.
  I shall fianchetto my king's bishop.
  I accept the gambit and capture on f4.
  I recapture with the knight.
  The pawn advances to c1 and becomes a rook.
  The queen retires to her original square.
  After two days' reflection: the queen's knight's pawn to b5.
  Rook takes the a-pawn. Best regards.
  Kindly record my move as bishop from f1 to g2.
  I develop the queen to b6 and await your reply.
  lmao queen h4
  knight c7 get forked
  ok castle rq
  sac the knight on f7 yolo
  h pawn up 2 lets gooo
  promote to a knight for the memes
  pawn takes pawn ig
  rook b7 check
  send the f pawn to f4
  bishop snipes ur knight
  block w the queen lol
  queen g7 thats mate bro
  bishop d3 no wait knight f3
  nom the knight
  aight king to f6
  2. N-KB3
  1...P-Q4
  4. BxN
  5254
  8...0-0
  7. Ra1-c1
  4. Nf3xd4
  rfc8
  c1=q
  dxc6 lol
  Qb6 please!
  D4 to E4
  Bg2 :)
  Let's bring one of my castles to c1
  Oh I'll just take that pawn on d4 back
  I'll start with one of the horses, my youngest loves them
  I'd better pop something on d7 to block that
  I recapture the bishop with a pawn.
  I capture on d5.
  Rook to d8, with my compliments.
  3. Ne2
  castle lol
  check with the queen
  rook grabs a pawn
  Let's bring my queen out to h5 straight away, shall we?
  I'll move my e4 pawn forward one more, there we go
  Knight to f6 please, and then I must start dinner
  I'll step my king up to d5
  Pop my bishop on g2 for me
  I castle on the king's side.
  My queen's knight goes from c3 to e4.
  Pawn takes pawn en passant, on d6.
  33...Rd8
  pawn e2 to e5 speedrun
  b8 promote to king lol
  rook h3
  i want the pawn in front of my king to go 2 spaces
  my horsey jumps to c3
  i will copy you and put my pawn on e5
  my pawn eats your pawn
  HAHA my horse gets your queen!!!
  queen takes the pawn on f7 and i WIN
  run away queen go to a5
  i kill the pawn with my night
  my bishup takes your horse
  move my castle all the way up to d8
  king goes on c4 ok your turn
  i block it with my bishop
  put the qween on h4 pleeease
  the pointy one takes your knight
  the little guy on g7 goes one step
  im gonna move my tower to b7
  pawn to see four
  night takes the pawn on D four period
  Bishop to be five check
  pond takes on D4
  Queen to bee six.
  Castle queen side.
  castle king's side
  okay um night takes F seven
  move the pawn from E four to E five
  Pawn to age six
  queen to gee seven checkmate
  night takes queen
  chop on f6
  b-knight d7
  f rook to c8
  bishop takes, check
  ep capture
  exchange pawns on d5
  sac the exchange on c6
  bishop sac h7
  underpromote, knight
  interpose queen
  drop the knight back to b3
  c-pawn up one
  double on the second, d rook to d2
  a-rook e1
  check on d5
  c7 to c5
  Qf7!!!!
  B E3
  N x E4
  4...d5
  c1Q
  Nfd2
  N:c7+
  6.d4!
  i eat the pawn on d4
  my horsey blocks it
  i wanna do castling
  put my castle on c1
  Night to be five.
  take the pawn on D five
  Rd2
  take e4
  knight takes
  move my pawn from e2 to e5
  my king goes to d5 next to yours
  i move my horsey to f6
  pawn to b8 and make it another king
  night from C three to A four
  Night to F six.
  Qf3
new_game new_game.chess960: |
  I demand a rematch, villain!
  start a knew game
  new gmae
  she wants to start all over again
  New game full stop
  let's begin other game
  Burn this game. We start again from scratch.
  again again new game!!
  Start a new game period
  nwe game
  run it back, rematch
  Start a new game.
  Set them up again, we'll hae anither game.
  shuffle up and deal a new game
  Reset the simulation. New game.
  run it back, new game
  one more game we play, from beginning
  lets start all over again
  we can start other game?
  I want to play again from beginning
  start over start over
  let's start a knew game
  run it back
  alexa start a new game
  scrap this one and start from scratch
  NEW GAME NOW
  i want to start agen
  new game this ones cursed
  restrat the gaem
  set em up again, double or nothin
  start over start over!!
  *rallies fresh troops* Let us begin a new battle!
  Let's play new party from beginning
  set them up again, fresh game
  let's start a new game
  we can start other game from zero?
  new gsme
  ugh, this is a mess, let's just start over
  rematch rn
  lag. run it back, new game
  Let us play one fresh game from starting
  I've made such a mess, could we start fresh?
  can we start agen
  Clear the field! We shall begin the war anew.
  scrap this, new game
new_game new_game.chess960 level.ask level.easier level.harder level.match level.mine level.set: |
  start over and this time let me win
new_game new_game.chess960 redo undo: |
  no fair i want a do over
new_game new_game.chess960 resign: |
  ff go next
opening.* ask.book_moves ask.theory: |
  Does this way of starting have a name?
  which variation is this
  Identify this opening
  how is called this opening?
  how is named this debut?
  wat openign is this
  What is this opening called
  Is this still called the Dragon?
  By what name do the loremasters know this opening?
  wat opening is this
  how is the name of this opening?
  Does this opening have a fancy name?
  Which variation of the French is this?
  By what name do the scholars know this opening?
  what debut we are playing?
  Would you remind me what this opening is called?
  what opening even is this
  What's this opening called.
  Name the opening for their notebooks, please.
  By what name is this opening known among the masters?
  Is this the Scotch Game?
  How calls this opening?
  what's the name of this opening
  We're in a Winawer, aren't we?
  Does this opening have a name, I wonder?
  how is called this debut?
  this opening's name is what?
  By what name do mortals know this opening?
  Can we play a Najdorf?
  whats this opening even called
  Is this the Winawer?
  Remind me, what is the name of this opening?
  what opening is this that we're playing
  Which variation of the French have we reached?
  Are we still within known theory?
  Does this opening have a name, dear?
  what opening even is this lol
  this is the Italian opening, no?
  What is name of this joseki, opening?
  What do folks call this openin' round these parts?
  This opening got a name?
  wat opning is this
  Is this what we used to call the Ruy Lopez?
  hey google what opening is this
  what line is this
  Pray, what is the name of this opening?
  this opening call what name?
  I want to learn Sicilian Defense, can teach me?
  For the viewers at home, what do we call this opening?
  what's this opening cold
  which line of the French is this?
  By what name do the ancient tomes know this opening?
  Might I ask what this opening is called?
  how it is called, this opening ?
  wot opning is this
  what they call this one in them books?
  what's this opening called
  Which variation of the Sicilian have we reached?
  is this the kings gambit
  What is the good name of this opening?
  Does this thrilling opening have a name?
  What do landlubbers call this openin'?
  what opening is this chat
  what openong is this
  Is this not the King's Gambit?
  what opening is this called
  name of this line
  By what name do the sages call this opening?
  Is this what they call the French Defence?
  whta opening
  what do you call this garbage opening
  I'm sure I saw this in a newspaper column years ago, some long foreign name, what is this opening called?
  This opening is called as what?
  does this snoozefest of an opening have a name
  ECO code and name for this position
  Which line of the Najdorf is this?
  Does this opening have a name? It seems familiar.
  what opening even is this lmao
  By what name do the bards know this opening?
  how is called this aperture?
  By what name do the sages know this opening?
  Does this way of starting have a name? My daughter will want to know
  Under what name is this defence known nowadays?
  which line is this
opening.* ask.book_moves ask.theory line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move: |
  The video I watched said d6 is a bit passive. Is it?
  Is Bxf6 still considered playable?
  Ba5 is the Armenian, isn't it?
  my teacher say me that here is normal Bg7, is true?
  Is Ba5 still considered playable?
  in book was written Nc3, it is correct?
  my friend say Nf6 is more good, is true?
  Ba5 is the Armenian line, right?
  How does ...Ba5 hold up these days?
  A colleague has recommended f5. I would welcome your thoughts.
  My old book gives B-K2 at this point. Do you concur?
  is Nbd7 theory
  In my Verein all play here e5, is it good?
persona.change persona.list: |
  Send forth a different opponent, one who talks like a pirate
  got any other personalities? this one's mid
  I weary of you. Summon a different opponent.
  Begone! Send me a different opponent
  Send me a different opponent.
  You bore me. Summon a different opponent, one with a darker personality.
  can you be a pirate
  Summon me a different opponent
  Can you play as a wizard character instead?
  Got any other opponents in this town I could play?
  Summon a different opponent, one fit for a tale!
  I should like to be introduced to a different opponent.
  got any other personalities? switch to someone else
  Fetch me a different opponent, one who talks like a pirate
  Summon a different foe for me to face
  can I get an opponent with a different personality
quit: |
  mom says dinner i have to go bye
  Computer, end program
  teacher coming gtg close this
  Going dark. Exit the program.
  i have to go eat dinner bye
  qiut
  mum says dinner i have to go byeee
  QUIT PROGRAM
  I have to go now, mum says it's tea time, bye
  aight im out, peace
  shes awake gtg bye
  I must be off to bed. Please close the program.
  I must be off now, dear. Please close the program.
  I'm ridin' off into the sunset. Quit.
  mom says i have to go now bye
  I must stop for my tea. Please close the program.
  i have to go feed my rabbit bye
  I must take my leave. Kindly close the programme.
  mommy says i have to go now bye
  that's handover, I'm off home. close the game down love
  Closing down station. Exit program. Out.
  :q
  ok I think that's enough for today, I'm going to quit
  i have to go to bed now bye
  well this was fun. quit
  exit()
  I must now leave for a meeting. Please close the program.
  Farewell, worthy foe. I take my leave.
  gtg cya
quit save save.export: |
  my stop, save n quit
  I must be off to bed. Would you keep this game for tomorrow?
  Well, the dog is standing by the door with his lead in his mouth, so I'd better stop here and say goodbye.
record.fen ask.played record.moves record.number record.pgn view.start view.next view.go line.back: |
  I went to put the kettle on. What did you last play?
  current FEN please
  Recite the chronicle of our moves thus far
  repeat your last move
  okay so what was the last move again
  show record of party, all moves
  Let me see the scoresheet so far
  Give me the FEN, I'd like to look it up later
  Please provide a record of the moves to date.
  what was the your last play?
  please repeat your last move
  lost signal what did u play
  Pull the log. Every move since we started.
  Went to flip the burgers, what'd you just play?
  FEN please
  Read me the chronicle of our moves thus far
  Please repeat your last move.
  show all moves of this game from beginning
  waht was ur last mvoe
  Recount every move of our duel.
  Whit was that ye just moved? I was lookin' for ma glasses.
  dozed off what did u play
  what you played, I did not see
  Repeat your last move.
  Read back the scoresheet from move one.
  what was teh last move
  Print the FEN for my lab notes!
  show me the hand history so far
  sorry what did you just move, I wasn't looking
  read me the last move
  Read me the scoresheet so far
  Replay the mission log, all moves from the start
  last what did you play?
  SAY YOUR LAST MOVE AGAIN PLEASE
  wht did u play
  I request a full transcript of the moves to date.
  Please furnish the FEN of the current position.
  Give me the FEN
  I missed that. What did you just play?
  Would you be so good as to read back the moves?
  Play back the log of all moves
  sorry say that again what was your move
  show please record of our party, all moves
  wat did u jsut play
  sorry what did you just play I had the blender on
  read me back the last couple of moves
  Kindly send the complete score to date.
  May I have the FEN for my records?
  Please confirm your last move.
  Give me a recap of the moves so far, bard
  which was your last move?
  repeat last move
  lost signal wat did u play
  did you say knight to f3?
  Scribe, recite the chronicle of our moves thus far.
  Run that last move by me again.
  repeat your last move please
  sorry I missed that what did you just play
  show please all moves from beginning of party
  wat was ur last mvoe
  read me the moves so far
  gimme the fen
  Walk me through it from the top. Every move.
  Kindly remind me what you have just played.
  just now you move what?
  I'm sorry, I missed what you just played
  Confirm your last move was pawn d6.
  what was you're last move
  wait what did u just play
  Repeat last move.
  Move list from the start.
  run the moves back for me from the top
  back! sorry, had to change a drip. what did you move?
  Confirm your last was knight to foxtrot three, over
  read me all the moves so far
  Give me the FEN for this position.
  *beckons the scribe* Recite the moves of this battle.
  I am sorry dear I missed it, what did you just move?
  moves so far
  Say again your last move, over
  I nodded off. What did you just play?
  what was your last move I missed it
  Read me back the scoresheet.
  Please provide a summary of the moves played to date.
  print fen
  show history
  whst was ur last move
  What were yer last move, ye scoundrel?
  did you say e4 or d4? the speech cut out
  fen
  move list
  Would you remind me what you just played? I was letting the cat out.
  read back the game from move one
  last mvoe?
  I went off to answer the door, it was the man about the gutters, and now I've lost track, so what did you just play?
  recap the moves pls
  sorry I missed it, what did you play?
  dump the current FEN
  git log, I mean the move list
  wich peice did u move
  Please provide a list of all moves made to date.
  read back the last three moves
  wat was ur last move
  Sorry, I was wiping up juice, what did you just move?
  Might I trouble you for the score of the game thus far?
  fen pls
? "record.fen ask.played record.moves record.number record.pgn view.start view.next view.go line.back review ask.worst_move ask.best_played review.retry"
: |
  Take us through the replay, what are the moves so far?
? "record.fen ask.played record.moves record.number record.pgn view.start view.next view.go line.back save save.export"
: |
  Export the game as PGN for my records.
  Please export the game as PGN for my archive.
  Export PGN.
  export pgn
  Dump the PGN so far
  pgn so far
redo undo: |
  oopsie can i have a do over on that move
  Reverse my last move, that's an order
  that's not what I said take that move back
  return please my move back
  udno
  oops she didn't mean that, can we take it back
  Undo that that's not what I said
  I want return my last move please
  one move back please, my mistake
  That last move never happened. Take it back.
  Whoopsie, can I get a mulligan on that one?
  oh no, can I take that back?
  no fair i want a do over on that move
  return my move back please
  mouse slip, takeback pls
  oopsie can i have a do over
  Undo last move.
  Tak that back, son, ma finger slipped.
  sorry sorry return my move
  Engage the time machine! Reverse my last move!
  um could I have my go back please
  undo last move
  I repent of that move. May I take it back?
  whoops slammed, undo that
  pardon I played wrong, take back please
  undo baby hit keybord
  I seek leave to withdraw my last move.
  oops, could I take that back please?
  Turn back the sands of time and undo my last move
  I want to return my last move
  that didnt count, put it back
  oh no that's not what I said take that back
  I cast Time Warp and undo my last move
  I have mistaken, I can return back of one move?
  undp
  Roll back to the state before my last move
  oops, can I take that last move back?
  undue that move
  please return my last move
  oops can i have a do over
  mouseslip takeback pls
  can I come back my move? I did wrong
  I want regret one step, take back please
  I'm so sorry, could I take that last move back?
  UNDO UNDO UNDO
  actually no, I hate that move, undo it
  no no i didnt mean it go back
  I turn back the sands of time! Undo my last move
  can I take that back? I wasn't thinking
  NOOO i didnt mean it, take it back!!
  undo my last move
  Oh dear I pressed the wrong thing, can I have that go again
  By mistake I played that, kindly revert the move
  undo. now.
  Belay my last move, take it back, over
  nooo i didnt mean to do that can i have a do over
  take back my last move please
  undi
  I should like to retract my last move, with your leave.
  no wait i want a do over
  take back my last move
  undo pls misclick
  I'm so sorry, could I take that move back?
  My hand got ahead of my brain there, same as at the auction that time, so let me take that last move back.
  fat fingers undo that
  oh no no no, can I please undo that
  ctrl+z
  oops can i hav my go back
  Oh bother, that wasn't what I intended. Might I take it back?
  take that back I didn't mean it
  sorry I mistake, I can return my move?
  Oops, the toddler hit the keyboard, can I take that last move back?
  oops i didnt mean to do that can i have it back
resign: |
  I lay down my sword. I resign, the day is thine.
  I surrender, you play very good
  ff, i resign
  That's enough, I resign. Well played.
  I yield, mortal. The day is yours.
  ff i give up
  I lay down my sword. I resign.
  I give up this game
  I am bested. I lay down my sword and resign.
  I fold, you win this one
  Signal our surrender. I resign.
  I give up myself, you won
  The sun rises and I am undone. I resign.
  ff i resign
  I yield! The day is thine.
  I surrender, you play too much good
  I resign. Congratulations on a well-played game.
  I yield! I lay down my sword and surrender
  ff
  basta, I abandon, you have won
  *topples my king* I yield, the realm is thine.
  I know when I'm licked. I resign.
  I give up, you won my friend
  You got me, pal. I'm turning in my badge. I resign.
  I give up, you winned
  And he's throwing in the towel, folks! Black resigns!
  I resign, well played
  I yield, dark one. The battle is thine
  I abandon, you have won
  *lays down his sword* I yield. The day is thine.
  I give up, you play very strong
  Right, I resign. Do try not to gloat.
  I resign. Well played.
  I strike me colours, I surrender!
  I hereby tender my resignation from this game.
  i resogn
  resigns
  I lay down my sword. The realm is thine, I surrender.
  I give up, you have won
  I resign, congrats on beating a sleep deprived undergrad
  whatever, this game's rigged, I resign
  i giv up
  Please accept this message as my formal resignation.
  I think I must concede. Well played indeed.
  ff, i surrender
  I yield! Take my sword, the day is yours
  Alas, all is lost. I lay down my sword and yield.
  I resign, with congratulations on a well-conducted game.
review ask.worst_move ask.best_played review.retry: |
  game review pls, where did i throw
  let's go over the game move by move
  Might we go over the game and audit my mistakes?
  Let's do a post-mortem on that game
  Would you go over the game and show me where I went astray?
  Let's go through the game and pick out the mistakes.
  Let's do the post-mortem, go through the game for me
  Can we go through the game and find where I went wrong?
  Shall we go over the game together and mark my mistakes?
  Run a post-mortem on the whole game
  Let's do a post-mortem of the game
  please help me review this game
  Time for the post-match analysis, let's review the game!
  let's do a post-mortem
  go over the game and tell me where i messed up
  Let's do a post-mortem. Where were the critical moments?
  Could you go back over the game and tell us what we could do better?
  could we go over the game and see where I went wrong?
  Please analyse the full game and tell my mistakes
  could you go over my mistakes? gently please
  list every blunder in this game, I'll wait
  Quick post-mortem, where did I go wrong?
  Perhaps we could go through the game together and see where I went astray.
  game review time, whats my accuracy
  can we analyse the complete party together?
  Let us look back over the whole battle and count my errors.
  I should be glad of your annotations to the whole game.
  post-mortem
save save.export: |
  Could you keep this game for me so we can finish tomorrow?
  save the game please period
  Save the game please
  Please save our game, as I am called to lunch.
  Save this game to the ship's log
  save the game for later please
  save this ill finish tmrw
  save game I'm nearly at the office
  Evensong calls. Would you keep this game for me until later?
  My eyes are tired, please save the game for tomorrow
  I have to make dinner, can you keep this game for later?
  Save the current game to the ship's log
  svae the game
  save this for later dinner's ready
  my stop sav game
  Put this game on file, I'll be back for it.
  Would you keep this game so that we may finish tomorrow?
  save this game for later
  save it for us, boss is back
  safe this game for later
  Would you kindly save our game so that we may resume tomorrow?
  emergency bell, got to run, save it for me!
  Save this masterpiece for posterity, would you
  save this game so I can finish it later
  It's bedtime, can you save our game for tomorrow?
  Would you mind keeping this game so we can finish it after lunch?
  my stop, save it
  export this game to a pgn file
  Please save our progress so that we may continue tomorrow.
  Would you keep this game for me until tomorrow?
  safe the game for later
  save it il finish l8r
  I have to do the school run, can you save this for later?
  save this game for later period
setting.*: |
  use letters instead of the piece symbols, my braille display can't show them
  stop printing the board after every move
  speak less, only moves
  put 5 min on the clock
  Could you warn me before I make a really bad move?
  please use letters instead of symbols for the pieces
  stop drawing the board after every move, it's noise on my screen reader
  less chat pls
  Please use letters for the pieces, the symbols don't read well.
  Stop printing the board after every move.
  Keep your replies shorter, please.
  put 5 mins on the clock
  Switch on coach mode so it warns them about blunders.
  pls talk less my head hurts
  Stop drawing the board, my screen reader reads every dash.
  Use letters instead of piece symbols.
  you are talking too much, please write more short
  PLEASE USE LETTERS FOR THE PIECES I CANNOT SEE THE LITTLE PICTURES
  I use a screen reader, please don't draw the board
  stop yapping so much
  Put 10 minutes on the clock with a 5 second increment
  use letters instead of the chess symbols
  i use a braille display, please do not draw the board
  keep your answers shorter please
  Please use more easy and short English
  use letters instead of chess symbols
  Cut the chatter. Just the moves.
  please stop drawing the board after every move
  put a 5 min clock on
  You talk too much. Keep the chatter down.
  sorry, could you show letters instead of the little piece pictures?
  Stop drawing the board. Text only.
  use leters for the peices not picturs
  put five minutes on the clock
  can u yap less
  I can't tell these symbols apart, show the pieces as letters
  less talk
  Would you kindly keep your commentary to a minimum going forward?
  Could you show the pieces as letters? The symbols are hard for us to read.
  bro stop yapping so much
  stop drawing the board, my screen reader reads every dash
  use letters instead of chess symbols for the pieces
  put 3 minutes on the clock, coward
  less chat pls small screen
  Put 15+10 on the clock
  use letters instead of symbols for the pieces
  stop drawing the board after each move, it clutters my screen reader
  please speak less, only the moves
  stop talkin so much
  I would prefer letters to those little figurines, please.
  less commentary
side.both side.pick side.random side.swap: |
  i wanna be the white ones
  can i be black its my favorite color
  Good afternoon. I'll have the black pieces, if you don't mind.
  After you, dear. You go first.
  White for me.
  toss for colours
  I'll take Black, play at about 1900
  I shall command the white host!
  The black army is mine, sirrah
  We'll take the white fleet. You take black.
  Computer, assign sides at random
  I will play with the white pieces
  I'll play as White period
  um let's go with black I guess
  I play with the whites
  hola! for me the blacks please
  I will play by black figures
  you play for black
  for me is no difference, choose yourself
  balck pls
  gimme white, ur cooked
  idc flip a coin
  Whichever colour moves first, I'll be that one
  Not white please, I'd rather see what you do first
  can we change the colors? I want the blacks now
  she wants to be the white ones
  he says black because batman
  I'll play as white please full stop
  Um black I think
  You can go first
  I'll have the black pieces, need to dust off my French
  I claim the white host, as befits a queen of starlight
  The black pieces shall be mine, mortal
  Good afternoon. I should prefer White, if it is all the same to you.
  After you. I shall take Black.
  idc random
  black ig
  I want play with the whites
  I stay with the blacks, you begin
  I will do white please
  you first please. I am black
  I would like whichever colour moves first
  white quick
  blk
  I operate in the shadows. Black.
  You take black. I'll make the first move.
  Howdy! Put me down for white, partner
  Dealer's choice, surprise me!
  can we change the colors?
  I'll be white if that's all right
  you go first, I'd like to see how it's done
  i wanna be the black ones
  ME FIRST
  I'll have Black, need to work on my defences
  The black banner is mine, knave
  I'm taking command of the black fleet
  Assign me a side at random, computer
  White please. I use a screen reader.
  I'll play as black period
  um let's go with white I guess
  for me the blacks please
  is the same for me, you choose
  give me white colour
  Good evening. Do take White; I am content with the other side.
  I should be glad of the first move, thank you.
  gimme black
  u can be black
  I want to change of side and play with blacks
  i wanna be the white ones!!
  black cuz its like batman hehe
  you pick for me
  I'll play as white.
  Black please period
  We'll take Black today, the squad needs practice defending.
  Give us White, please.
  Random colours, as in a real pairing.
  I shall command the black army.
  The first strike is yours, honoured foe.
  I fight beneath the white banner.
  I'll tak the white yins, son.
  On ye go, you start.
  black i guess
  I play gladly with white
  You may begin, I take black
  give me the white color please
  you be white my friend
  I have the black pieces set up on my side.
  White for me. My board is ready.
  whiet
  BLAKC PLEASE
  The forces of darkness are mine! I choose BLACK!
  White, to match my lab coat!
  Let random chance decide my colour!
  deal me in as white
  I like acting last so you go first
  Can we change from colour?
  um can I be white please
  I don't really want to go first
  I will play as white period
  okay um black please
  We lost the toss so I've got Black
  I'll have the white pieces, need to prep for Thursday's match
  Toss for colours?
  I shall command the white fleet
  The black armada is mine. You may fire first.
  Black, I think, to match the cassock.
  Good evening. Might I have the white pieces?
  Do please go first, I insist.
  gimme black dude
  whatever man flip a coin for sides
  I want play with whites
  Dzien dobry, I take blacks
  for me is all the same which color, you choose
  Merhaba, I am be white
  black stones are mine, you start
  WHITE PLEASE THEY ARE EASIER FOR ME TO SEE
  I will be black today dear
  whte
  blk pls, u go 1st
  I am a creature of the night. Black, of course.
  White, like my bloodless skin.
  I shall appear for White.
  I am used to acting for the defence, so Black.
  I don't mind which colour, you choose
  Could you go first so I can watch?
  black is my favrite color i pick black
  flip a coin idc
  I'll have Black, I need to practise my defences
  Good evening. I should like the white pieces, if I may.
  You may have White.
  I shall command the black army!
  The first move is mine by right of birth
  Assign me the white fleet
  I will play white
  um let's do white I guess
  I want play with the blacks
  for me the whites please
  I will play by white color
  you begin, I am second
  Might we change sides?
  im white and i go FIRST
  you be black
  um I'll take the black pieces please
  you go first I'm chopping onions
  I should be glad to have Black in this game.
  Let us draw lots for colours.
  I shall command the black army
  Let the dice decide my color
  I won initiative, so I'm white
  Good afternoon. I should like the white pieces, if I may.
  After you, dear. I shall play second.
  dibs on white
  random side idc
  Ciao! I play with the blacks
  I take the whites, you the blacks
  I want to be white side please
  Please you move first. I am second
  i will play black
  blk pls
  I'll be wearin' the black hat today, partner. Black pieces.
  Assign me white, please
  i want to be black now. switch!
  I'll be the white pieces, I guess
  you go first so I can see how it's done
  I'll take Black, need to practise my Sicilian
  I shall lead the armies of darkness. Black!
  The white banner is mine, and thou shalt have the black.
  Black. Like my coffee.
  You take black, pal.
  black pieces for me please
  um I'll play as white.
  let's go with black this time
  you can be the white, I stay with black
  I prefer to play by black colour
  for me is no difference, choose random
  Good afternoon. I should like White, if you don't mind.
  After you. Do take the first move.
  anything but white
  white ez
  I want change of side with you
  i want white like a polar bear
  black because my cat is black
  alexa play as white
  i'll take the black pieces
  pick a color for me
  black gimme
  random idc
  You make the first move, pal. I'll be watching.
  I shall command the white forces, if you have no objection.
  After you, sir. I shall take Black.
  g'day, I'll go white mate
  you kick off mate
  toss a coin for it
  I stay with the blacks, you can begin
  I choose white side, thank you
  you go first, I go second
  Sorry, could I be white if you don't mind?
  oh, you can be white, I'd hate to start
  WHITE. START ALREADY
  BLACK HURRY UP
  And taking the field in white today, it's me!
  The challenger will be playing black tonight, folks!
  black... no, white. Yes, white.
  I can't choose, you decide
  white has the initiative, but that's pressure, so black
  can we exchange color? I want black
  i want the white ones
  can i be black pleeeease
  I'll play as why it
  Black please full stop
  I'll take Black, need to practise my defences
  I shall command the forces of darkness, the black army!
  I am the White Wizard, and white I shall play
  Good evening. Please, do take the white pieces yourself.
  I should be glad to play White, if you have no objection.
  idc u pick
  I take the whites
  I prefer play with the blacks
  White. Begin.
  whichever colour goes first, I'll be that
  wihte plese
  i wil be balck
  you go first, I'm feelin generous
  my table, I got white
  Evening! got twenty minutes on my break, I'll be white
  you start love, I'm still eating my toast
  flip a coin for me, I can't make any more decisions tonight
  we can exchange the colours ?
  i wanna be the white ones!!!
  me first me first!!
  black cuz its like batman
  I'll play as black please
  You take White; I want to see your opening repertoire.
  I'll have the white pieces for this lesson.
  *plants a black banner* I shall command the black host!
  *bows* The white army is mine.
  *tosses a gold coin* Let fate choose our colours!
  I will have the white ones please dear
  You go first dear, I insist
  dont care, random
  Myself Ramesh, I will take white
  Kindly give me black side
  You only start, I will play second
  I will play by whites
  Give me black figures
  I always have the dark pieces at draughts so I'll stick with those
  not white
  This station will take white, over
  Requesting black pieces. You transmit first. Over.
  Black, to match my mood
  White, I suppose. I need all the help I can get.
  Let's switch sides so you can see it from Black's perspective.
  i wanna be the white guys
  black cuz its cooler
  um I'll be black I guess
  let me play as white please
  I'll take the black pieces.
  Toss for colours.
  Give me White.
  I sail under the black flag, so black it be!
  Hand me the white pieces, ye scallywag
  I would prefer to play as White, if that is convenient.
  Please feel free to make the first move.
  I have no preference as to colour; please choose at random.
  gimme black lets gooo
  I want the blacks please
  blancas
  side=black
  play --color white
  We'll be white, my daughter wants to go first
  You go first so we can watch how it's done
  whire
  ill be blsck
  I shall conduct the White forces.
  You may have White, sir.
  hmm, I usually play white, so let's do black this time
  black? no... white. yeah, white
  Can we swap sides? He wants to be black now.
  can i be black its my favrite color
  I would like the black peace is
  I shall command the armies of darkness, the black host!
  Mine is the white banner
  Let fate decide my colours
  Good morning. I would be glad to take the white pieces.
  After you, please. You may go first.
  Schwarz please, I mean black
  I will play white, please announce every move in words
  could you be white? I don't want to go first
  um, white I suppose, if that's okay
  take white, you'll need the head start
  gimme white and start praying
  My brother always grabbed white when we were boys, so I got used to black, and black is what I'll have today.
  We used to hide a pawn in each fist to decide, but you've no fists, so just toss a coin for colours.
  Can we change the colours?
  white quick only got 10 min
  uh black
  whichever, random
  I will take white only
  Kindly give me black
  You play first, I will play second
  black, like my soul
  white, I need all the help I can get
  um, white I guess? if that's okay
  I'd rather not go first, it stresses me out
  oh I can't decide, could you pick for me?
  side = black
  random.choice(["white", "black"])
  --side white
  I'll take black and still wipe the floor with you
  white. prepare to get wrecked
  you move first, you'll need the head start
  can i be wite
  i wanna be blak
  u chose i dont mind
  I'll take Black, need to practise my Najdorf
  Happy with either colour, toss for it
  I would prefer to play the white pieces, if that is acceptable.
  Please assign me the black pieces.
  I would like you to play White.
  I should be delighted to take the white pieces, thank you.
  Do go first, I insist.
  I really don't mind, dear. You choose.
  gimme black bro
  white ofc
  rng it
  I will play black. Please announce each move.
  white pieces for me
  assign me a random colour
  I shall command the armies of darkness. Black!
  The white host is mine, knave
  Let the fates decide my colour
  I'll play as wight
  I play with the blacks
  I take the white figures, bitte
  you can begin, I go second
  I like to play with the whites
  for me the black figures please
  is same for me, choose you the color
  I shall command the armies of darkness!
  The ivory host is mine, and the first blow with it.
  Let fate decide our colours!
  ill b black
  u start
  swap colors pls
  Oh hello! I'll be white if that's alright with you
  My little one says we have to be the black ones
  Ooh I really don't mind, you pick for me
  I should like the Black pieces, if you have no objection.
  You may have the first move, sir.
  black ez
  coinflip it
  me first me first
  I would like to be wight
  black pls
  I'll take W
? "side.both side.pick side.random side.swap help repeat lesson.ask lesson.values lesson.notation lesson.course lesson.fen"
: |
  Which colour is easier for a beginner?
