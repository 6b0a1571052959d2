# The one-line cases of rounds 22 and 23 in tests/data/language, for figures only. Model-written and model-labelled.
ask.* chat.* lesson.ask opening.* beyond ~*: |
  I never know what to do against d4
  please don't take my queen
  please dont eat my bishop on b5
  that bishop on b4 is so annoying
  are you planning d4
  should have played cxd5 on move four
  I regret that I put the horse on c3
  my teacher say me never play f6
  I know your evil plan, you want to take on f2!
  i have to go to bed now bye
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance"
: |
  who is protecting d5
  wait am i in check
  Is my king in check at present?
  is it my go
  where is my queen I've lost her
  what piece is on dee four
  Where stands your queen, villain?
  wheres ur king
  What is sitting on g5?
  how many pawns do I have left
  How many times is d4 defended?
  which piece is giving me check
  whose turn, I got distracted
  just checking, my bishop is on g5, correct?
  where is your queen hiding
  Am I in check?
  I have lost my place. Whose turn is it?
  Stands my king in check?
  i have how many pawn
  my king is check now?
  what is on Felix 6
  where are my rooks
  is d4 empty
  which of my pieces attack d4
  where is your king
  what is on the back rank
  Where is my king stationed?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.danger ask.threats ask.mate_threat ask.king_safety"
: |
  do i have mate here
  X-ray vision: what can I capture right now?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  is my queen in danger
  which of my pieces you can eat?
  is my pawn on c7 under attack
  Is my bishop under attack?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  Is the b2 pawn poisoned?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.evaluate ask.level"
: |
  is material even
  is the game over
  Who's got more bits left, me or you?
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.moves ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  do I have any captures
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.purpose again.why ask.why_not"
: |
  whats the bishop doing on d6 tho
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance ask.purpose again.why ask.why_not ask.danger ask.threats ask.mate_threat ask.king_safety ask.plan line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  is your queen really free or is it a trick
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance board.flip board.show"
: |
  read out the position please
  list all your pieces and their squares
? "ask.attacks ask.captures ask.balance ask.captured ask.castled ask.castling_rights ask.played ask.check ask.checkmate ask.stalemate ask.result clock.ask ask.pieces ask.more ask.defends ask.material ask.material_level ask.passed ask.doubled ask.isolated ask.backward ask.weak_pawns ask.islands ask.chains ask.majority ask.structure ask.pinned side.ask ask.turn ask.square_colour ask.distance record.fen record.moves record.number record.pgn view.start view.next view.go line.back"
: |
  what pieces have been captured so far
  how many of my guys did you eat
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending"
: |
  i dont know what to do help me pick
  what would you play in my shoes
  Counsel me, old wizard: where should I strike?
  any sugestions
  Please suggest one good move.
  could I have a tiny nudge, not the whole answer
  how I can win this position?
  stuck. ideas?
  what's the best way out of this check
  spell out the strongest move for me
  just tell me the exact winning move
  Name the best move outright, please.
  i dont know what to move help me
  Can you give me a hint?
  Counsel me, wise one. Where should I strike?
  I should be grateful for a small suggestion.
  best move?
  Can you give me a tips?
  now i should go what
  hint pleade
  Alfred, find me the best move!
  I'm lost without the satnav here, what would you play?
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety"
: |
  how do i stop the mate
  anything tactical on for me here?
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending line.next ask.try ask.try_best ask.try_wins ~move"
: |
  hmm c4 or Nh6, cant decide
  should I take the knight or go back
  which side is better to castle on here
  Which is sounder, Bd2 or Nbd2?
  is now a good time to castle
  is good idea to change the bishops?
  Would it be wiser to capture the rook than to go straight on?
  Does it matter which pawn I recapture with?
  Bc4 or 0-0-0, which is more testing?
  i should eat pawn d5 or not
  shoukd i castle
? "ask.best ask.candidates ask.mate ask.hint ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square ask.plan ask.attack_plan ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending opening.* ask.book_moves ask.theory"
: |
  What's the thematic plan for Black here?
  what's the usual plan for Black in this structure
ask.best ask.judge_best ask.judge: |
  was taking with my queen a mistake
  Was Qb6 accurate?
  did i do a good move
  rate my last move out of 10
  I have a feeling I shouldn't have taken on d4, was it bad?
  My previous move was correct or not?
  did i just blunder
  Was my last move a mistake?
  was 4...Bf5 accurate?
  Was it unwise of me to bring the queen out so early?
  was ng5 a blunder
  my move before is good or bad
  was that a gpod move by me
  Was my last move heroic or foolish?
  Did I take a wrong turn with that last move?
ask.best ask.judge_best ask.judge review ask.worst_move ask.best_played review.retry: |
  where did it all go wrong
ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan: |
  are you about to do something sneaky
  anything of mine hanging
  What are you threatening, if anything?
  what do I need to watch out for
  Scouts, report! What perils face my army?
  any threts
  is anybody going to eat my guys
  Are any of my warriors in peril?
  am i hanging anything
  What is it you are threatening with?
  any threata
  Scan for danger! Which of my allies are under attack?
  Anything nasty coming my way I should know about?
? "ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  if i promote can your rook take it
  if my queen goes to h5 will you eat her
  if horse eat queen, you can eat my horse?
ask.evaluate ask.level: |
  am i winning yet
  How do you assess this position?
  Is this ending drawn with best play?
  whos ahed
  Which way does the tide of battle run?
  who has more chances now
  eval bar check, how cooked am i
  be honest, am I doing terribly
  am i winning am i winning
  Who's winning right now question mark
  how do you assess this, dead level?
  Whom do the gods favour in this battle?
  How do matters stand, would you say?
  am i cooked
  whats the eval
  Who is leading now?
  who is win now
  whos winning
  Status report! Are the forces of good ahead?
  So how am I doing then, be honest with me
? "ask.evaluate ask.level record.fen ask.played record.moves record.number record.pgn view.start view.next view.go line.back"
: |
  give me the score so far
ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights: |
  why cant my knight take on d4
  am I allowed to castle queenside right now
  Is castling legal for me at this moment?
  can i castle kingside or no
  Am I still permitted to castle?
  is en passant possible here
  is it still legal to take your d pawn en passant
  is my c6 knight allowed to move
  where can my queen go
  list every legal move I have
  what squares can the horsey jump to
  Which moves are available for my king?
  why it is not possible the short castle?
  is my horsey allowed to go to f6
  Am I permitted to castle at this point?
  would exf6 en passant be legal here
  where can my horsey on b1 jump
  Where can my night on F6 go?
  can I still castle short?
  Could you explain why I may not castle?
  What moves are open to me?
  Am I allowed to make castling now?
  Which moves can I do now?
  why my knight c3 cannot move
  can i castlr
? "ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights lesson.ask lesson.values lesson.notation lesson.course lesson.fen"
: |
  do i HAVE to take en passant
  are you ever allowed to skip a turn
  can you take your own pieces
  in general can you castle after being checked earlier
  i can skip my turn?
? "ask.moves ask.captures ask.checks ask.blocks ask.safe_moves ask.safe_checks ask.castling_rights line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  wait does qxf7 work??
ask.purpose again.why ask.why_not: |
  why did u go e4
  what was a3 for
  why did you push that little pawn
  What was the thinking behind your capture?
  for what you played c3?
  Explain yourself, sir. Why f5?
  bro why would you put your queen there
  why is your queen out so early
  what's the point of your last move question mark
  why did you do that
  what's the point of ...h6?
  Why did your bishop ride to b4?
  What did you have in mind with that bishop move?
  bro why would u play that
  Why did you went there with the horse?
  why you push that pawn
  why did yoi do that
  Explain yourself, fiend! Why f5?
  Here, what's that little pawn move all about then?
? "ask.purpose again.why ask.why_not ask.danger ask.defends ask.captures ask.threats ask.mate_threat ask.king_safety ask.plan"
: |
  What treachery does your queen plot?
  What is your diabolical plan, villain?
board.flip board.show ask.pieces: |
  lemme see the board
  Could you turn the board round the other way?
  draw the position again please
  shwo board
  Unfurl the map of the battlefield.
  show me the board again
  Show me the battlefield!
  flip the board
  show the boatd
chat.* beyond ~*: |
  brb b4 my battery dies
  my seat on the train is c6
  My king is weary from this long march.
  hold on don't move anything the baby woke up
  do you have a pet
  i lost a tooth today
  testing testing is this microphone on
  We had a league match on Tuesday and I'm still sulking.
  *polishes his gauntlet and glares across the table*
  Your reign of terror ends tonight, tin tyrant!
  sorry for my english, I am from Peru
  lol ur funy
  My late wife and I used to play every Sunday.
  It has been raining here since breakfast.
  ur going down bot
  skill issue
  Good morning ji, had your tea?
  sorry I'm so slow at this
  thanks for being patient with me
  do you ever get bored
  in my city is very cold now
  one sec, pasta's boiling over
  tell me a joke
  who is your favourite player
  the queen was on the telly in an old film last night
  good game, you got me
  Hang on, I need to be there before eight.
  My father fell on e4, and his father before him
  Yesterday I drove on the E4 to Uppsala
  wait, I knocked the knight off f3 on my tactile board
  brb gotta eat b4 work
  Got stuck on the A4 for two hours this morning, murder it was
  whats your favrite dinosaur mine is ankylosaurus
  RAWRRRR
  Is this microphone even working?
  No, I'm talking to the computer, put it in the fridge.
  beats a draughty school hall on a Sunday morning
  good luck, have a good game
  I am Ragnar Ironside, terror of the northern seas!
  *bangs axe on shield and roars*
  Do excuse me while I make a pot of tea.
  Have you read anything good lately?
  ur actually a bot lmao
  brb getting snacks
  Now it is time for a little fika
  It is snowing very much here today
  hello friend, you eat rice yet?
  sorry my english not good
  my guide dog has just fallen asleep on my foot
  one moment while I find the right peg hole
  sorry fat fingerz
  haha nicr one
  Evil never prevails, Doctor Circuit!
  *strikes a heroic pose*
  You'll never guess who I had in the back of the cab last week
  Shocking weather we're having, eh
chat.* beyond ~* line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks: |
  don't play Nxd4 yet I'm still thinking
  I am not going to take on f6
  last time i castled long i got destroyed
  I nearly played Nf6 there, phew
  i dont want to castle castles are boring
  Don't take the night on F6.
  I'm thinking about G4 but I haven't decided yet.
  Never shall I castle! Only cowards hide behind walls
  One day my queen shall burn f7, but not this day
  I had better not take that bishop, I suppose.
  imagine playing ke2 lmao
  no way im playing qxd4
  I will not go to a4 with the runner
  not castle yet, i thinking
  dont tske the pawn yet
  A true hero would never stoop to Nxe4
  Hold, queen! Do not fly to h4 just yet
  Nearly went g4 there, glad I didn't
? "chat.* beyond ~* opening.* ask.book_moves ask.theory line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks"
: |
  my grandpa always starts with e4
  my daddy always does e4
  I had 4.e5 in round three at Blackpool and got crushed
  My late husband always replied with c5.
  my friend premoves bg7 every game
  Bloke at the rank told me never take on c4
draw.offer draw.claim: |
  I propose you a draw
  can we call it a tie
  Shall we split the point?
  I offer a draw
  Let us call a truce and name this battle a draw
  Shall we say remi, a draw?
  Call it a draw shall we, and I'll put the kettle on
help repeat: |
  I'm lost, what sort of things can I type here
  how to use this program?
  before we begin, what commands are there
  what thing you can do
help repeat lesson.ask lesson.values lesson.notation lesson.course lesson.fen: |
  how do you play this game
lesson.ask lesson.values lesson.notation lesson.course lesson.fen: |
  how do you put all the pieces at the start
  Does the queen begin on her own colour?
  what do you have to do to win at chess
  What is the aim of the whole game, exactly?
  why does white always start
  how many squares can a king walk
  Can two kings stand next to each other?
  how moves the queen?
  how do the castle shaped ones move
  can a bishop ever change colour
  explain how bishops move period
  how does the horsey jump
  do knights get to hop over other peices
  can pawns go backwards
  When may a pawn advance two squares?
  how the pawn eats?
  Is capturing compulsory in chess, as in draughts?
  what does being in check actually mean
  do you have to say check out loud
  whats the difference between check and checkmate
  Tell me, sage, what is this thing called checkmate?
  Kindly explain the rules of castling.
  what is the move where the king and rook swap
  wtf is en passant
  my friend took my pawn sideways when it went past his is that a real rule
  what happens when a pawn gets to the other side
  Is one allowed two queens at once?
  what are all the ways a game can be drawn
  whats stalemate
  why is it a tie when the king is stuck but not in check
  How does threefold repetition work?
  what if both players keep doing the same moves over and over
  explain the fifty move rule
  is possible to mate with only king and one bishop?
  what counts as insufficient material
  When is it considered polite to resign?
  if i touch a piece in a tournament do i have to move it
  what does 3+2 mean in blitz
  how do chess clocks work
  I don't understand the letters and numbers, how do I read moves
  what does the x mean in a move
  what does O-O-O stand for
  why is the knight N and not K
  How does one write it down when both rooks can reach the same square?
  what is a FEN string
  What is meant by PGN?
  how does elo work
  is 1200 a good rating
  why is it called a fork
  what does pinned mean
  What's a skewer, and how is it unlike a pin?
  explain skewers pls
  teach me about discovered attacks
  what do people mean by a hanging piece
  what is back rank mate
  Recount to me the legend of the smothered mate.
  whats the four move checkmate everyone does at school
  how does scholers mate work
  why would anyone give up a piece on purpose
  Define zugzwang for me.
  what is an in between move
  wats a zwischenzug
  what is the thing where you check forever
  how many points is each piece
  Generally speaking, is a rook worth more than a knight?
  what are the basic rules of thumb for the first few moves
  why do they say not to bring the queen out early
  why is the middle of the board so important
  what means to develop the pieces?
  general tips for keeping a king safe
  what makes something a gambit
  what is a fee and ketto
  What does fianchetto mean?
  what does it mean to gain a tempo
  why are doubled pawns supposed to be bad
  Explain the isolated queen's pawn to me.
  what is a passed pawn
  why do rooks like open files
  What is the meaning of outpost?
  as a rule when should you trade pieces
  I have never grasped the opposition. Would you explain it?
  how do you checkmate with just a king and rook
  teach me the ladder mate
  how do i get gud at chess
  only get ten minutes a day, what should I practise
  how do you decide on your moves, computer
  What algorithm are you using to think?
  Which colour customarily begins?
  how does the horsey move
  can a king eat people
  whats the strongest piece is it like the t rex
  what happens when a pawn gets to the end
  what is checkmate
  can horseys jump over other guys
  how do you win
  How does castling work?
  What is on passant?
  What's a stale mate?
  How many points is a night worth?
  Can a bishop move sideways?
  Explain what a skewer is.
  How do I read chess notation?
  remind me how the opposition works
  does threefold have to be on consecutive moves?
  does a pawn move reset the fifty-move count?
  what are the pros and cons of an isolated queen's pawn
  what's the touch-move rule if I've said j'adoube
  how does increment work on the clock
  how are Elo ratings calculated
  define zwischenzug for me
  Teach me how the rook moves in war
  May a king castle while he is in check?
  What is this thing you southerners call a gambit?
  When is it wise to sacrifice a warrior?
  How does one slay a lone king with rook and king?
  Why must a jarl hold the centre of the board?
  How does a chieftain keep his king safe?
  What is the origin and meaning of the term fianchetto?
  Would you define zugzwang for me?
  Does the queen always begin on her own colour?
  Is one obliged to capture whenever one can?
  What does the little x signify in a written move?
  What, pray, does PGN stand for?
  In what ways may a game be drawn?
  How does a machine such as yourself decide upon its moves?
  how do i get better at chess fast
  whats scholars mate
  is en passant forced
  wtf is a smothered mate
  can u have like 3 queens
  does stalemate count as a win
  what does tempo mean
  whats ?? mean after a move
  How is the bishop allowed to walk?
  What means open file?
  Is a tower more worth than a horse?
  What is a fork for something?
  Is it always white who begins?
  What menas with a passed pawn?
  How shall one think in the beginning of a game?
  pawn eat how
  knight can be block like in chinese chess?
  pin is mean what
  only king and one bishop can checkmate or not
  queen can go how many square
  what is check meaning
  teach me rule of castle
  what is a discovered attack
  how do I write a move when two rooks can reach the same square
  explain the FEN format
  what makes a square an outpost
  in general, is castling allowed if the rook is attacked
  what is perpetual check
  when is it a good idea to exchange pieces
  how does the bishpp move
  whats stalemste
  can the king mive 2 squares normally
  what is a back rank mste
  explain en passsnt
  whats a hanging peice
  how much is a queen wortj
  What are the queen's superpowers?
  Can a pawn transform into a king?
  Teach me the secret technique known as the fork!
  What are the ways a hero can escape from check?
  Can the rook leap over other pieces in a single bound?
  What does it mean to develop my team of pieces?
  Reveal the mystery of the double check!
  Never did get that en passant lark, how's it go?
  Which way round does the board go, white square on the right is it?
  Can the two kings park right next to each other?
  Fella told me doubled pawns are bad, why's that then?
  What's this fifty move rule they go on about?
  When's it the done thing to resign, generally speaking?
  Took me three years to do the Knowledge, what's the best way to learn chess?
? "lesson.ask lesson.values lesson.notation lesson.course lesson.fen opening.* ask.book_moves ask.theory line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move"
: |
  is b4 a real opening or a joke
level.ask level.easier level.harder level.match level.mine level.set: |
  your too hard go easier on me
  Play at about 1800 strength.
  crank the difficulty to max
  be easier im only 7
  play at about 1850 strength
  Fight with your full strength, whelp!
  put it on max difficulty
  you too strong, make easy please
line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move: |
  Suppose I were to reply f5, what then?
  is it bad to take with the queen on d4
  thoughts on Bc4
  what happens when I beat on d4 with the pawn
  does Bxh6 work
  One doubt, is Bh4 safe here?
  Dare I send my bishop to h6, or does a trap await?
  Is h4 premature?
  if my queen eats g2 will you get her
  how good would queen to a five be question mark
  what would exf6 lead to
  wat if i take e4
  Without playing it, tell me what you think of Bg3.
  Is the Greek gift on h7 sound here?
  I'm tempted by e4 but would it lose a pawn
  hypothetically knight e4, good or bad
  just asking, would Re8 be mate
  what do i win if the knight goes to c7
  is pushing the pawn now a mistake
  evaluate Rd2 for me but dont move
  What would happen if I played night takes E5?
  Is pawn to E5 any good?
  does Qxd4 just lose the queen?
  Would the gods smile upon knight takes f7?
  If I seize the pawn on f4, what doom awaits me?
  I wonder whether d4 would be premature.
  Supposing I took with the queen, what then?
  is bxf7 a brilliant or am i throwing
  Is it smart to make long castling now?
  What happens if I am taking on c4?
  knight go c6 is good?
  don't play it yet, but how is rook f1 to d1
  what if i plsy d6
  is bg6 safe ir not
  My spider-sense says Nxf7 is a trap. Is it?
  What if my pawn became a knight instead of a queen?
  Reckon I'd get away with knight to e5?
  Say I took back with the b pawn, where does that leave me?
load load.list load.next_game: |
  carry on with the game from last night
  open my saved game
  I should like to resume the game we began yesterday.
move: |
  Nc3
  1. b3
  c2-c4
  g1 f3
  P-K4
  D4
  1...e6
  g8f6
  d7 - d5
  1. ... f5
  nf6
  G7G6
  4.Nxd4
  Qd4
  c3!?
  Bf1-c4
  N x d4
  6...c4
  cd4
  Nge7
  bd7
  c5:d4
  ♞h6
  BxN
  cxd
  7 Bh4
  rc1
  Q c2
  ♗d3
  10. 0-0-0
  o-o
  Ndb5
  Nd4xc6
  h4!
  e1c1
  bxf7
  qa5
  Qe5ch
  d5->d8
  QD6
  exf6 e.p.
  e5f6
  cxd3ep
  nbd2
  Bd2.
  N1d2
  8...0-0
  OO
  Bg4?!
  b4
  B:d6
  Bb5
  Rfc1
  rae1
  Ra8-c8
  Rfd8
  c8=Q
  c8(R)
  c7c8n
  bxc1Q
  b1=q
  Re8++
  2...Qh4# 0-1
  nc7+
  bxc6
  gxf6
  kd4
  i want the pawn in front of my king to go 2 squares
  pawn to see four
  I shall open with the queen's pawn, two squares, if I may.
  kngiht to f3
  *slides the g-pawn a single square forward and smiles*
  Kindly move my pawn from f2 to f4.
  the horse of b1 goes to c3
  aight e4 lets get it
  I answer with pawn on c6
  same as you, king pawn up two
  night to see six
  um, I think I'll just put my pawn on d6
  My pawn marches to e5 to bar your way, invader!
  c pawn two sqaures
  the horsey by my king jumps to f6
  Meeting that with d5.
  pawn to echo six
  I am putting knight on f6 only
  Would you be good enough to advance my f-pawn two squares?
  g pawn up one
  recapture with the knight
  my queen eats the pawn on d4
  bishop to see for
  I'll gambit it, c3
  push the e pawn
  With the horse I eat your peon in d4
  light squared bishop out to b5
  ok knight g5 sorry if that's silly
  bishp f4
  close it up with c4
  my c pawn takes on d4
  queen grabs b2 yolo
  knight to age six
  The knight from g8 I bring to e7.
  Let the bishop take up his post at d7.
  a pawn forward by two please
  knight takes the e5 pawn
  hit the chain with f6
  queen to a5, no wait, make it c7
  bishop takes knight
  drop the bishop back to h4
  I beat your horse with my bishop
  pawn takes pawn period
  My rook had better come across to c1.
  sac the bishop on h6 idc
  quen to c2
  Please shift the bishop to f4.
  stick a knight on e5
  can you put my bishop on d3 for me
  castle on the queen's side
  I make the short castling
  trade knights on c6
  send the h pawn two squares, we attack
  Tuck the bishop away on b3.
  castles long obviously
  *the dark-squared bishop glides to h6, dagger drawn*
  pawn to gee four
  the d4 knight goes back to e2
  bishop takes f7 check
  castle to the left
  queen runs away to a5
  Put the queen back where she started.
  queen to dee six
  check u with queen on e5
  Her Majesty seizes the pawn at g2!
  I am moving the dame to a5
  queen one square back
  qeen takes a2
  take en passant
  I capture your f pawn in passing
  on passant
  bishop g5 attacking ur queen
  kick the knight with c5
  I'd like my other knight on c3, thank you.
  en passant with the e pawn
  c pawn takes d3
  king goes to d5 now
  block with the bishop
  I cover the check with queen
  put the horse in the way on c3
  Interpose the queen's knight at d2.
  bishop to d to
  the f knight to d2
  time to castle
  casle kingside
  *the king withdraws behind his walls, castling short*
  pin the knight with bishop g4
  Knight to a5, going after your bishop.
  fianchetto the c8 bishop on b7
  my knight gobbles up e4
  rook to be eight
  h pawn one step
  I will do the castling now itself
  swap the bishops
  Bishop retreats to g3.
  give check with the bishop
  knight from foxtrot three to echo five
  just c3 I suppose
  my bishop kills your bishop
  teh b1 knight to d2
  not c3, c4
  the f rook to c1
  left rook to d1
  The tower from a1 goes on c1.
  king's rook to e1 if you please
  bishop smashes into h7
  break in the centre with e4
  king into the corner
  queen one square to the right
  knight takes dee five
  queenside rook to c8
  the rook on my right goes to d8
  plant the knight on e4
  Queen sallies forth to b4!
  rook f eight to e eight
  nudge the a pawn up one
  night takes d4
  I push pawn to e5, yes
  push the pawn to the end and make it a queen
  promote to a knight for the memes
  pawn to see eight queen
  I crown my pawn, I want a queen
  Advance to c8, and I will have a rook, please.
  queen the pawn
  c8 and make it a bishop
  take the rook and promote to queen
  pawn captures c1 and becomes horse
  *my humble footman reaches b1 and rises a queen*
  pwn takes rook, queen pls
  rook all the way up the board
  Rook to e8, and I believe that's mate.
  rook e8 gg ez
  brook to e eight
  king up to h2
  queen to h4 checkmate haha i win
  I give mate with my queen
  Her dark majesty descends upon h4. Kneel.
  d pawn two sqs
  fork the king and rook with my knight
  horsie hops to c7
  knight back to e3, playing it safe
  king steps left to f1
  king straight up one
  Walk the king to d4.
  pawn two squares
  my little pawn goes just one
  king diagonally up and to the right
  king to be four
  rook invades on d2
  swing the rook over to a5
  I go with king on f6
  advance the a-pawn by two squares kindly
  rook two squares forward
  rok d7
  take the queen!!!
  free queen lol, knight takes
  I'm afraid I must capture your queen.
  horse eats the lady on g5
  capture on g five
  take back with the b pawn
  d pawn takes knight
  Recapture towards the centre with the b-pawn.
  the pawn from d7 is beating on c6
  e pawn takes
  get the knight with my g pawn
  The pawn on e7 avenges my fallen rider at f6!
  break the pin with bishop d7
  poke the bishop with a6
  knight to eff six please
  queen to e7 so you cant get me
  defend with queen f6
  bishop takes the pawn on f2
  okay, deep breath, pawn to g6
  I capture your rook with my queen
  recapture with the king's rook
  the rook on a8 takes your rook
  recapture
  I take the pawn that just took mine
  kids are yelling, quick one, knight f6
  take the pawn on d4
  horse to d2
  Ne7
  knight takes a pawn
  I capture in d5
  bishop takes
  I should like to castle.
  night to be five
  ne2
  queen gives check
  my queen eats one of your pawns
  en passant baby
  block with a knight
  4. Nd2
  A rook to c1, and be swift about it!
  Re1
  kindly place the rook on d8
  kill the horse
  pawn takes on f6
  recapture pls
  rook takes rook
  move the e pawn
  my queen goes to h5
  pawn from e2 to e5
  knight to d2
  rook up to a4 lol
  I castle on the king's side.
  bishop to see five
  Nf5
  king to e7
  exd6
  The bishop from c1 goes on c3.
  knight on c3 to d5
  queen to d6
  pawn e6 to e5
  bishop c8 to f5
  bishop takes e7
  0-0
  queen to e3 pls
  pawn on e4 goes back to e3
  My queen rides to f4 and none shall stop her!
  queen takes queen
  e3
  knight to e five
  I'll attack your bishop with a3
  bishop f5
  king runs to d7
  knight takes knight
  Ne5
  Please shift my c6 knight to b4.
  pawn to f6
  f pawn up two
  castle short
  Ke2
  queen to d4
  Now I shall castle, thank you.
  e5 takes d6 en passant
  exd6 ep
  pawn to c8 and make it another king
  c8=K
  king to g3
  my horsey goes to e4
  king jumps to c5
  bishop to e5
  I take your tower with my tower
  king to f2
  c4
  Ba4
  ...dc
  0-0-0
  Rfd1
  b4!?
  5...Bg6
  cd
  Bd2 =
  qxf7#
  ke2 lol
  nxg5
  b8=q
  Nc7+!!
  QH4#
  Nc 6
  E4.
  Bg7,
  Exd5
  e 6
  N-KB3
  QxP
  B-R4
  Bf4-g3
  P-QB4
  Sf3
  e4-e5
  Lxg4
  e5xd4
  e7 e5
  f8g7
  a1Q
  Kd4 e4
  b8d7
  re8e1
  bg5h4
  d4xe3
  D four
  B D7
  C4.
  h5!!!!
  D1 H5
  exf4!
  Rd8#
  NxF7!!!
  BxB
  h7-h6
  my horsey goes to f3 RAWR
  my horse eats your queen like a t rex
  chomp the pawn on d5
  the pawn in front of my king goes 2 steps
  my baby pawn turns into a QUEEN
  castle goes all the way to d8
  i eat your qween
  the pointy one eats your horsey
  queen flys to h5 like a pterodactyl
  my queen gobbles your pawn yum yum
  king stomps to e4
  i want my nite to go on c6
  make my pawn a horsey on a1
  move the pawn on the very left up one
  do the castling thing
  Night to F3.
  Bishop to see four.
  Pawn to see five.
  Night takes the pawn on D4.
  Castle Queen side.
  Porn to be four.
  Bishop two G7
  Rook to D eight checkmate.
  Um, pawn to E5 please.
  Pond takes pond.
  Bishop back to a for.
  Move the bishop to E6, sorry, I mean G6.
  Take on passant.
  Brooke from F1 to E1.
  Queen takes F seven full stop
  recapture with the d-pawn
  fianchetto the bishop
  I'll keep the bishop, drop it back to h4
  swap off the dark-squared bishops
  put the question to the bishop with a3
  I accept the gambit
  queen's knight to d7
  a-rook to c1
  underpromote to a rook
  interpose the bishop
  sac the knight on f7
  I'll go long
  take it en passant
  check on a5 with the queen
  My king's pawn strides two paces onto the field!
  My rider cuts down your queen! For Odin!
  *raises the shield wall and castles kingside*
  My rook sails to d8 like a longship at dawn
  Vengeance! My queen slays the pawn on d5
  My bishop buries his axe in your knight
  The pawn reaches a1 and is crowned queen, skål!
  Ride forth to f6, my horseman
  The king himself marches to c4. He fears nothing
  Send the d4 pawn to Valhalla with my pawn
  By Thor's hammer, queen to h4!
  *drains the mead horn and shoves the b pawn two squares*
  My bishop shall shield the king from this check
  My knight raids c7
  I seize your pawn as plunder
  I should like to advance my queen's pawn two squares, if I may.
  Would you kindly place my knight on c6?
  I believe I shall castle now, thank you.
  My bishop had better retire to a4.
  I shall capture your pawn with my queen.
  Please exchange my pawn for a queen on b8.
  Knight to king's bishop three.
  Pawn to e5. No, forgive me, make that e6.
  I am terribly sorry, but I am going to take your queen.
  The rook in the corner to d8, please.
  I shall put my queen in the way of the check.
  Let us have the d-pawn forward a single square.
  Return the bishop to its original square, please.
  Rook to e1, and I rather think that is checkmate.
  yoink free queen
  queen takes f7 gg ez
  en passant obviously
  long castle lets gooo
  fork ur king and rook
  yeet the knight into f7
  back rank mate u
  promote to knight for the bm
  ight c6
  take back w the b pawn
  sac the bishop on f7 idc
  d6 wait no d5
  trade knights
  send the h pawn 2 squares
  I go with the horse to c3
  the runner to c4
  I move the tower until d8
  I make short rockad
  my farmer takes your farmer
  I hit your queen with the horse
  Now I am going two steps with the d pawn
  I go to b8 and change the pawn to a queen
  I back the bishop to f4
  I take back with the dam
  I do the long castling, tack
  left tower to d1
  I put the queen between
  I make check with my bishop
  Okej, bishop goes in to d7
  pawn go e4
  horse eat queen
  i eat pawn f4
  elephant go to g7
  i want castle now
  pawn go down a1 become queen
  i use knight eat your pawn
  rook go e1, you lose nha
  pawn front of queen go 2 step
  bishop run to a4
  pawn d7 eat bishop
  please move for me king to e3
  queen eat pawn f7
  Eva 2 to Eva 4
  knight Felix 3
  Cesar 5
  bishop Hector 4
  Eva takes David 5
  rook Anna 1 to Cesar 1
  bishop Gustav seven
  castles king's side
  bishop Bella 4 check
  Anna 1, promoting to queen
  knight from b1 to d2
  pawn d4 captures e3 en passant
  my move is queen to g4
  knight golf 8 to foxtrot 6
  bishop David 3
  knihgt to f3
  castke
  bishop tajes knight
  pawn ti e5
  take yoir queen
  rook yo d8
  quern takes pawn
  bishoo g7
  pawnto d4
  promote to qieen
  mive knight to f6 pls
  castle kingsude
  en pasant
  kimg to d3
  Knight to f3, up, up and away!
  Justice is served! My queen smashes the pawn on f7!
  *leaps from the rooftop and captures the queen*
  To the secret lair! Castle queenside!
  My humble pawn steps onto b8 and transforms into a QUEEN!
  Never fear, my king! Knight to c3!
  Time for my finishing move: checkmate with the rook!
  KAPOW! My knight takes out your pawn!
  *cape billowing, the bishop swoops to b5*
  My trusty sidekick the g-pawn advances one square
  Queen to b6, faster than a speeding bullet
  Captain Knight, deploy to e5!
  Your evil bishop is under arrest. I take him!
  Right then guv, pawn to e4 and off we go
  Stick the knight on c6 for us, would you
  I'll reverse the bishop back to a4, mind how you go
  You've left your queen parked on a double yellow, I'll have that
  Tell you what, I'll castle, get the old boy off the road
  Rook straight up to d8, no traffic at all
  Go on then, I'll nick your pawn
  Bishop to h4, no hang on, take the knight with it
  Had a bloke in the cab once who swore by this one, pawn to f5
  Park the f8 rook on e8 mate
  Shove the king's pawn up one, ta
  End of the road for that pawn, I'll have a queen please
  Sorry, just had a fare. Bishop to e2
  eat the pawn on d4
  horsey jumps out
  Night to D2.
  Nd7
  Slay the pawn on d4!
  My bishop takes a head this day
  A rook to d8, if you please.
  castle rn
  block it
  tower to d1
  I take with the bishop
  i eat pawn
  knight go e2
  knight David 2
  tske the pawn
  My queen blasts a pawn!
  Take down the pawn on f7!
  Better stick something on d2 then
  my queen jumps to d5 like a raptor
  pawn goes to e5 super fast
  my pawn turns into a king on b8
  my pawn on e4 eats the pawn on e5
  King to D5.
  Queen to D7.
  exd6 e.p.
  Nxd5
  castles short
  My rook storms to a5!
  My queen sails to d8!
  Ride, knight, to d4!
  My king charges to e5, for glory!
  I should like to castle on the king's side, please.
  Pawn to a6, if you would.
  Might I have my bishop on c3, please.
  The king to e2, please.
  en passant that d pawn
  nah e4
  short castle
  qh6
  the tower goes to h5
  I move the bishop to c4
  I make the short castling now
  my pawn takes on d4
  horse c3 go b5
  knight go g3
  queen go d4
  pawn go a1 become king
  knight Cesar 6 to Anna 5
  castles kingside
  bishop c4 to b3
  knight Eva 3
  knigjt to f6
  king c5 pld
  bishpp to f5
  My queen flies straight to d7!
  Rook to h5, at the speed of light!
  My pawn takes on d3! POW!
  Do a U-turn with that e4 pawn, back to e3
  I'll castle kingside, cheers
  Pop the queen on d2 mate
new_game new_game.chess960: |
  again! new game
  Might we set the pieces up afresh?
  restrat
  Start a new game.
  run it back, new game
  i want play again from begin
opening.* ask.book_moves ask.theory: |
  does this opening have a name
  Which Sicilian line are we in?
  how is called this opening
  what openin is this
  What are the main ideas of this opening?
  teach me the london system
  I should like to learn the King's Gambit.
  are we still in book
  What's this opening called?
  is this the Dragon?
  By what name do the skalds know this opening?
  Might I ask what this opening is called?
  what opening even is this
  How is this opening named?
  wgat opening is this
  This one got a name, has it, this opening?
opening.* ask.book_moves ask.theory line.next ask.try ask.try_best ask.try_wins ask.trade ask.breaks ~move: |
  would c5 be too hard for a beginner
  I read somewhere that Na5 is the usual idea, is that so?
  is Bxc6 still considered playable?
persona.change persona.list: |
  is there a different character I could play against
  switch to another personality
  I demand a different nemesis! Switch to another character
quit: |
  gotta go, close the program
  exit pls
  quit gsme
  The city needs me. Exit the game!
record.fen ask.played record.moves record.number record.pgn view.start view.next view.go line.back: |
  sorry what did you just play
  Please repeat your last move.
  read me all the moves so far
  Give me the FEN.
  what was my first move again
  did you say pawn to Anna 6?
  What was your last move?
  FEN please
  Recite the saga of our moves so far
  you just go what move
  repeat your last move
  read me the moves from the start
  Sorry mate, was watching the road, what did you just play?
? "record.fen ask.played record.moves record.number record.pgn view.start view.next view.go line.back save save.export"
: |
  paste the pgn here
redo undo: |
  no no no i didnt mean that go back
  undo that last one period
  Turn back the sands of time by a single move!
  misclick, takeback pls
  no no i want to take my move back
  Undo that last move.
  Can I regret my last move and take it back?
  undi
  Reverse time! Undo my last move!
resign: |
  I resign, well played.
  *topples his king and surrenders*
  ff i give up
  I've seen enough, I resign
  I lay down my axe. I yield, the victory is yours
  ff
  i resogn
review ask.worst_move ask.best_played review.retry: |
  Shall we go over the game together?
  analyse my moves so far and show the mistakes
  whats my accuracy this game
  go through the game and tell me my mistakes
save save.export: |
  Kindly save this game, I will continue tomorrow.
  svae game
  Save the game, please.
  Would you be so good as to save our game for tomorrow?
  Got a fare waving at me, save this for later would you
setting.*: |
  A little less commentary, if you don't mind.
  use letters instead of the piece pictures
  put ten minutes on the clock for each of us
  Might you be a little less talkative, please?
  use letters for the pieces, my screen reader can't read the symbols
  stop printing the board after every move
side.both side.pick side.random side.swap: |
  i wanna be the white ones
  black please period
  I'll have Black, thanks.
  I claim the ivory host. White is mine!
  I play with the whites
  blakc
  I should be glad to take the white pieces, if it's all the same to you.
  u go first
  Kindly allot me black.
  could I go first? if that's okay
  I take black colour
  w
  you be white
  You command the black army; I shall lead the other.
  not white, i hate starting
  gimme white
  I'd rather move second.
  whtie pls
  flip a coin for it
  Either colour suits me, you choose.
  random idc
  can we swap colours
  i want to be the white ones
  black because my t rex is black
  I'll play as white, please.
  You go first.
  I'll have the black pieces
  toss for colours
  White for me, I had three blacks last weekend
  I command the black host!
  The first blow is mine. I take white
  Let the Norns pick my colour at random
  Good afternoon. I should prefer White, if it is all the same to you.
  Do take White yourself, dear.
  gimme black
  Hej! I take the white pieces
  You can begin, I am black
  i choose white color
  for me black side please
  i go first ok
  I'll take black, please announce your moves
  white pieces for me
  whitw
  ill be blsck
  I fight for the light! White is my side!
  I am the Dark Knight. I play black
  Evening squire, I'll go black, same as me cab
  Not fussed mate, you pick the colours
  Can we change colours with each other?
