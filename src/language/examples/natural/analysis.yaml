# Whole sentences in many voices, model-written and model-labelled, for the labels of ../analysis.yaml.
hint.nudge: |
  throw me a bone
  give me a hint
  little help
  i am drawing a blank
  any bright ideas
  can i phone a friend
  i would like to use a lifeline
  help a guy out what is decent here
  i have been staring at this for ten minutes and nothing comes to me
  every move i look at seems to lose something help
  i am at my wits end where do i even start
  could you get me started on this one
  put me on the right track
  just name the piece and i will work out the rest
  narrow it down for me
  which part of the board deserves my attention
  something subtle please i would like to find it myself
  be vague i do not want it spoiled
  that clue did not help got a clearer one
  still do not see it tell me a bit more
  be a little more specific with the hint
  drop me a breadcrumb
  i need a leg up
  spare a hint for a poor beginner
  i am only six can you help me pick
  which guy do i move
  i do not know who should go next the knight or somebody else help me
  mum said to ask you for a clue
  pretty please can i have a teeny hint
  where is a good place for my knight
  this is too hard help me with my turn
  bro what do i even do
  honestly i have zero clue what to play
  i do not know what to move
  help a noob out
  yo hook me up with a move
  what is the play here
  my brain is lagging suggest something
  carry me for one move
  chat is no use so you give me an idea
  ok backseat me a little
  we are throwing i need a suggestion fast
  give me two or three candidates to think about
  is there a tactical shot i ought to be looking for
  i smell a combination but can not find it
  what is a useful waiting move
  how do i untangle my queenside
  how should i meet that pawn thrust
  what is a solid way to neutralise the pressure
  where does the dark squared bishop belong in this setup
  how do i unpin without wrecking my structure
  what is a natural developing move for me
  do i have a defensive resource
  is there an in between move i should look for
  i wonder whether you might steer an old man towards something sensible
  would it be cheating to ask for a little assistance
  i am in rather a pickle what would you advise
  my eyes are not what they were could you point out something worth playing
  i should be most grateful for a word of advice
  dear me i seem to have run out of ideas
  perhaps you would be good enough to offer a pointer
  suggest move
  need input on next move
  recommendation
  shortlist a few reasonable moves
  hint no spoilers
  blocked need a pointer
  assist
  have you a tip for me
  i know not further can you help
  what makes now sense for me
  which figure should i pull now
  give me please one advice
  i do not know what to move you help me
  give me a track for the next play
  what you recommend me to move
  prompt me please what to do
  advise with what to go
  i not see any idea help little
  kindly guide me for the next move
  please suggest na i am not getting anything
  which coin should i move now
  what to do now yaar
  i am having confusion about my next move please guide
  teacher this step how to go
  can give me some reminder for good move
  next step i should walk where
  um so i do not really know what to do here could you maybe help
  ok give me like a hint or whatever full stop
  i can not hold the whole position in my head suggest something safe
  my screen reader has read it all out and i am none the wiser a hint please
  say in words which piece is worth moving
  wizard cast some light upon my path
  i seek a sign from the gods which warrior must ride
  speak a riddle that points to my move
  my council is silent what sayest you i should do
  arr i be lost at sea give us a bearing
  toss this old sea dog a clue
  which of me crew should i send next
  the trail gone cold pal give me a lead
  slip me a tip nobody has to know
  computer suggest a manoeuvre
  mission control awaiting guidance
  tactical officer recommendations
  i am scared to touch anything what is a safe thing to play
  sorry to keep asking but could i have one more clue
  i do not want to mess this up can you help me choose
  i am panicking how do i get my queen out of there
  everything looks wrong and i have frozen please advise
  is it ok if i ask for help on this turn
  my son watching and i do not want to look silly give me a pointer
  we are playing as a family and none of us can think of a move
  the baby kept me up all knight so i will need a hint
  my daughter wants a clue but not the answer
  i am up a creek here what do you suggest
  i got nothing help me out
  cut me some slack and toss me an idea
  give us a clue mate
  what do you reckon i should do
  i am stuffed if i know what to play
  have not the foggiest what to move
  gie us a wee hint
  i dinnae ken what to play
  och i am fair stumped help me oot
  how do i get out of this
  how do i keep my rook from being taken
  you forked me what is the least bad way out
  where should my queen run to
  where can i hide my king so it is safest
  what is a good square for this knight
  how do i cover e4
  how do i stop that pawn from queening
  help me wriggle out of the pin
  i am in check what is the smart way to deal with it
  what should i recapture with
  what is a good answer to that
  how should i react to your bishop
  how do i punish that move
  can i exploit that somehow
  how can i take advantage of your mistake
  what is worth considering here
  got any moves in mind for me
  walk me towards a good move
  ask me a question that leads me to the move
  help me think this through
  coach i need you
  a hint would be lovely
  i would not say no to a clue
  would not mind a suggestion
  i could really do with some direction
  time for another hint i think
  hint again
  clue me in
  tips
  any pointers for this turn
  need ideas
  inspire me
  bail me out
  rescue me from this mess
  sos no idea what to play
  what have i got that is any good
  is there something here that i am not seeing
  i feel like there is a good move and i can not spot it
  what am i overlooking that i could play now
  should i be looking at a capture or a quiet move
  is the good move with a pawn or a piece
  just tell me which square to look at
  only the first letter of the move please
  highlight the piece i should think about
  do not solve it for me just get me warm
  how do i begin what is a nice first move
  it is my go and i am clueless
  what would be a sensible thing to do now
  what do people usually do in a spot like this
  i can not make up my mind lean me one way
  i have run out of useful moves
  no clue how to respond to that
  help my bishop is about to be trapped
  my queen attacked where do i put her
  how can i defend both at once
  what can i do about the mate threat
  can you think of anything for me
  could you whisper something helpful
  offer me an option that does not lose a piece
  find me something aggressive
  give me a safe boring move
  any sneaky tricks i could try
  is there a trap i can set
  is there a fork for me somewhere
  i need help picking
  what next coach
  so what am i meant to play
  where do i go from here with this knight
  nothing is jumping out at me
  i am in the dark shed some light
  one small clue and i promise i will do the rest
  i give up trying to find it alone a hint please
  i am not resigning i just need a suggestion
  never mind who is winning help me find a move
  i see the threat but not the defence
  what is good here
  what do i do
  help me out here i am lost for a move
  i need a hand
  got a move for me
  any advice before i move
  what should my reply be
  i am torn and have no candidates suggest one
  can you coach me through this turn
  what is something i could try
  where should i be looking
  give me a starting point
  a gentle prod please
  i have hit a wall
  i am spinning my wheels got a pointer
  steer me clear of blunders and suggest something
  which pawn is worth pushing
  which of my pieces wants to move
  how do i get my king to safety
  how do i chase that queen away
  how do i get rid of your annoying knight
  is there a way to save both pieces
  can i wriggle out of this somehow
  think out loud with me about what to play
hint.best: |
  just give me the answer
  out with it what is the move
  cut to the chase and name the move
  quit beating around the bush what do i play
  enough clues i want the actual move
  i can not find it reveal it
  go on then spoil it for me
  put me out of my misery and tell me the move
  spill it what is best
  spoon feed me the move
  piece and square please no riddles
  tell me exactly which piece and exactly where
  i do not want a hint i want the solution
  full answer please
  solution
  best
  optimal move
  best move
  top engine line
  compute the optimal continuation
  output the highest rated move
  principal variation from here
  run a deep search and report the best move
  what is the number one move
  what is your first choice for my side
  which move has the highest eval
  what maximises my winning chances
  solve this position
  calculate the strongest reply for me
  what is the most accurate move
  what is the most precise continuation
  what is the critical move here
  what is the most testing reply
  what is the only move that holds
  show me the cleanest win
  what is the most stubborn defence
  give me the refutation of your last move
  what is the computer move
  what does the silicon recommend
  what is the engine pick
  what would kasparov play in this spot
  what would hikaru blitz out here
  what would fischer do with my pieces
  how would a world champion answer that
  what would a pro play
  if we swapped seats what would you play
  pretend you are on my team what is your move
  suppose these were your pieces what would you choose
  you are the expert what would you play for me
  playing against yourself what would you pick
  put yourself in my position and name your move
  what is the bestest move
  tell me the very very best one
  which move is the super good one
  just say where to put it i am tired of guessing
  let me cheat what is the top move
  give me the stockfish move
  what is the galaxy brain move
  drop the best move bro
  what is the goated move here
  show chat the engine line
  leak the answer
  where is the brilliant move
  cheat mode on best move please
  would you kindly tell me the strongest move outright
  i have puzzled long enough do tell me the answer
  i am too old for riddles simply name the move
  what is the correct continuation if you please
  i should like to know the ideal move
  what is here the best move
  say me the most strong move
  which is the more best play
  tell me the better move of all
  what move is most correct
  which move is strongest say directly
  kindly tell the exact move only
  what is the best possible move sir
  please directly tell me answer
  which step is the number one good
  um just tell me the best move question mark
  read out the best move with the from and to squares
  speak the strongest move slowly please
  oracle name the one true move
  no more prophecy speak the move plainly
  reveal to me the mightiest stroke
  what be the finest move on the board matey
  x marks the spot so name the exact square and piece
  give it to me straight detective what is the right move
  i am paying for answers not hints
  computer calculate optimal firing solution
  ship display the ideal manoeuvre
  i do not trust myself please just tell me the right move
  i will only get it wrong so say exactly what to play
  dinner nearly ready so just give us the best move
  the kids have given up guessing what is the answer
  what is my best bet
  what is the smartest thing i can play
  lay it on me what is the killer move
  no mucking about what is the best move
  just tell us the answer you numpty
  what is the absolute best i have got
  strongest option
  the best one please
  out of all my moves which is top
  rank my moves and give me the winner
  top three engine moves
  what is the best response to that
  best way to recapture
  best way out of check
  what is the best square for my queen
  what is black strongest reply
  white to play what is best
  what is the winning continuation
  find the winning shot for me
  what is the right answer in this position
  what is the textbook perfect move now
  with perfect play what do i do now
  what move should be played objectively
  your hints are useless tell me the move
  ok i know it is the knight but to which square
  fine what is it then the move i can not find
  stop teasing and show the move
  do not make me guess
  skip the hint and go straight to the answer
  i want the move itself
  write out the best move in notation
  show the best line for me
  give me the whole winning sequence
  what is the most powerful move available
  what is the ideal reply
  which move gives me the biggest advantage
  which move loses the least
  what move do you fear most from me
  what is the move you hope i do not find
  what were you expecting as my best answer
  do not play it just tell me what is best
  not last move what is the best move right now
  what is the best thing to do here
  what is the best i can do
  show best
  tell me the move already
  what is the strongest thing on the board for me
  which single move would you stake your life on
  i want the perfect reply
  what is the most efficient way to take back
  the definitive move please
  hand me the answer on a plate
  no coaching just the move
  best move and why
  what is the best move
  what would you play
  tell me what to play exactly
  which move is objectively number one
  give me the engine recommendation
  what is the most clinical finish
  what is the toughest reply i can make
  if your life depended on it what would you move for me
  lend me your brain and name the strongest move
  i am done guessing show the solution
  three hints is enough what is the move
  no need to be coy say the move
  what is the best capture i have
  which promotion is best
  what is the best defence to your threat
hint.plan: |
  what is the game plan
  i have developed everything now what is the idea
  i have castled and i do not know what i am working towards
  i am just shuffling pieces give me some purpose
  what is the big picture for me
  i do not need a move i need a strategy
  sketch out my next few moves in general terms
  give me a roadmap
  what is my long range objective
  where should my play come from
  where is my counterplay
  which flank should i expand on
  kingside attack or queenside play
  what pawn lever should i prepare
  which weaknesses of yours should i target
  which pieces should i be trying to exchange
  what is the ideal setup for my pieces
  how should i regroup
  what does the pawn structure tell me to do
  how do i play with this isolated pawn
  how do i make use of my bishop pair
  how do i exploit my space advantage
  what is the winning technique in this rook ending
  how do i convert the extra pawn
  i am a piece up how do i bring it home
  i am down material what is my approach for a comeback
  should i be attacking or defending at this stage
  do i want to simplify or keep it complicated
  do i want the position open or closed
  how do i build up an attack on your king
  how do i crack this rook
  everything locked how do i open things up
  how do i create winning chances
  how do i generate some activity
  how can i seize the initiative
  how do i keep up the pressure
  what is the drawing method for me here
  how do i go about getting this pawn promoted
  what should my king be doing in this ending
  what are the imbalances and how do i use them
  what is the positional idea i should follow
  strategic advice for this position please
  strategy
  need a plan
  plan please
  outline objectives for my side
  high level approach no concrete moves
  list my priorities for the next five moves
  what is the overall direction
  what is my win condition
  what is the strat
  what is the macro here
  how do i close this out
  how do i not throw this lead
  ok chat we need a master plan what is it
  how do i snowball this advantage
  how do i get your king from here
  what is my mission now
  what are all my guys supposed to be trying to do
  how can i beat you from this spot
  help me make a sneaky plan
  could you outline a sensible scheme for my middlegame
  i never know what to do once the opening is over what is the aim here
  what ought i to be striving for
  i seem to be drifting might you suggest a course of action for the coming moves
  how would you set about winning this
  which plan should i follow now
  how goes it further for me strategically
  what is the plan correct in this position
  how i can to make progress
  on which flank i must play
  how to realise my advantage
  kindly explain what strategy i should adopt
  how to proceed further in this ending
  what is my general thinking direction
  later stage i should focus on what
  so um what is like the general idea for me over the next few moves
  describe in words what i should be building towards
  general how shall we wage this campaign
  how do i lay siege to your castle
  draw up a war plan for my legions
  where should my host strike east or west
  chart me a course to victory
  how do we plunder that king of yours what be the scheme
  every heist needs a plan what is mine
  what is my angle in this racket
  state my mission objectives
  plot a long range attack vector for my fleet
  i feel aimless what should i be trying to accomplish
  i am ahead for once and terrified how do i finish safely
  can you give me a simple plan that a beginner can follow
  my boy asks what we are supposed to be aiming at now
  explain our strategy so a seven year old could follow it
  how do i seal the deal
  what is the playbook from here on out
  how do you reckon i should go about this endgame
  what is the plan of attack mate
  white should i be working towards
  what should guide my next several moves
  where do i want my pieces to end up eventually
  what is the dream position i am heading for
  which squares should i fight for
  what are the themes for my side in this position
  how do i activate my pieces
  how can i coordinate my army better
  how do i get my rooks into the game over time
  how do i go about dismantling your centre
  should i head for an endgame
  is a pawn storm the right strategy here
  is this a position for slow manoeuvring or direct attack
  how do i turn this edge into a win
  how do i grind this out
  what is the long game for me
  what should i concentrate on
  what is the way forward
  what matters most in this position
  where are you weakest and how do i get at it
  teach me how to think about this particular position
  a bad plan is better than none so give me one
  help me formulate a plan
  i can not come up with a plan
  not your plan what should mine be
  how do i consolidate
  what is my path to victory
  how do i drive your king to the edge from here
  what do i do long term about my bad bishop
  what is my plan
  what am i trying to do in this position
  how do i make headway
  how should i organise my attack
  how do i get an attack going
  what is a good long term goal here
  what should my next few moves be about
  what kind of game should i be steering for
  how do i put my pawn majority to work
  what do i do with the open file in the long run
  how can i squeeze you
  how do i play for a win without much risk
  what is the recipe in this endgame
  what is the general method to hold this
  how should i arrange my pawns
  which of my pieces needs improving most and where is it headed
  give me three things to aim for
  help me see the bigger picture
  i know the tactics are quiet so what is the strategy
  the queens are off what is my approach now
  what should black be playing for
hint.mate: |
  is there a mate here somewhere
  i feel like i have checkmate do i
  mate in one
  do i have mate in three
  any forced mate for me
  can i finish you right now
  can i end the game this turn
  is there a knockout blow
  help me find the checkmate
  where is the mate
  i can not find the mate is there one
  show me the mating sequence
  how many moves until i can mate you
  how far am i from delivering mate
  what is my quickest mate
  shortest forced mate
  search for mate
  do my checks lead to mate
  is there a mating net i can close
  have i a mating combination
  is a back rank mate on for me
  do i have a smothered mate here
  can i force checkmate with queen and knight right here
  your king has no squares so can i mate it
  your king looks trapped is there a finish
  can i get your king now and win
  am i nearly at checkmate
  is there a move that makes me win straight away
  bro do i have mate
  chat says i have mate in two is that true
  everyone yelling that there is a mate where
  is there a one shot kill on your king
  i have a feeling there is a checkmate to be had am i right
  might i be in a position to give mate
  can i set you mate now
  gives it a mate for me
  i have mate or no
  there is some mate in few moves for me
  is checkmate possible for me in this position
  kindly tell if i am having a mate
  can i kill the king in two steps
  tell me if i have a forced mate but not the moves
  can i slay your king this very turn
  is the killing stroke within my reach
  can i send your king to the bottom of the sea this move
  can i close the case with a mate
  do we have a kill shot on the enemy king
  i would hate to overlook a checkmate is one available
  my son swears we have mate do we
  can i put you away right here
  reckon i have got mate in there
  is there a wee checkmate for me
  which check is the one that mates
  how do i mate you in two
  find mate
  is there a forced win by checks
  can i wrap this up with checkmate
  am i one move from winning
  have i got a mate lined up
  does any move checkmate you
  i know you can not mate me but can i mate you
  is it mate in four for me or am i dreaming
  is a checkmate hiding in this position for me
  can i deliver the final blow yet
explain_move.why: |
  why did you go there
  what was that all about
  what is that supposed to accomplish
  huh why the rook
  why that of all things
  what is the deal with that bishop move
  what is with the pawn push
  what on earth was that move
  what possessed you to play that
  what prompted the retreat
  what led you to that decision
  how did you arrive at that move
  how did you decide on Nf3
  what attracted you to that square
  what did you see that made you take
  what do you like about that move of yours
  how does that help you
  what is in it for you
  what good does that do you
  what does the knight get out of standing there
  care to explain that one
  mind telling me what that was for
  let me in on your thought process
  share your reasoning
  unpack that move for me
  break down your last move
  run me through the logic of e4
  enlighten me about that queen move
  make that move make sense
  i can not work out what your move achieves
  i fail to see the purpose of your rook move
  that move of yours went over my head
  you have lost me with that one why
  i was not expecting that what is behind it
  interesting choice what is the thinking
  that looks pointless is it
  that seems like a waste of a turn why do it
  was that deliberate
  did you give me that knight on purpose
  was that a sacrifice or did you just slip up
  did you really mean to leave your bishop there
  is there method in that madness
  was that just a random move
  surely that was an error on your side
  is your last move actually good
  why did your knight jump there
  why did you eat my little pawn
  why did you take my queen that is mean
  how come your castle went sideways
  why is your king walking around
  why did the bishop go backwards
  but why did you put it there
  bro why would you play that
  wtf was that move for
  lol why did you just give up your rook
  what were you cooking with that knight move
  that move is so random explain
  why though the bishop move
  explain that to the viewers
  chat wants to know why you pushed the h pawn
  tell the stream what that queen move was about
  was e4 prophylaxis
  what is the concrete justification for the exchange sac
  why give up the bishop pair
  why release the tension so early
  what does Nf3 prepare
  what is the point of inserting the check
  why recapture away from the centre
  were you rerouting the knight with that
  was that just a waiting move
  what compensation did you see when you gave the pawn
  why commit your king to the queenside
  what is the follow up that justifies your sacrifice
  was that recapture forced for you
  what did your move prevent
  what were you trying to stop with e4
  why weaken your dark squares like that
  why move the same piece twice
  why are you so keen to swap queens
  why do you keep checking me
  why do you keep shuffling that rook back and forth
  i would be fascinated to hear why you chose that
  forgive my ignorance but what does your bishop accomplish there
  would you be so good as to explain your last move
  in fifty years of chess i have never seen that whatever is it for
  goodness whatever made you do that
  might one enquire as to the object of that manoeuvre
  rationale
  explain last move
  explain Nf3
  justification for your move
  reason for the capture
  state the intent of your previous move
  what factors drove that choice
  why was that your top pick
  motivation for Nf3
  why have you this move made
  what for a sense has this move
  what brings you this move
  why have you the rook moved
  for what you did this play
  why you ate my knight
  what is the motive of your movement
  for what purpose you went by bishop
  in what is sense of this move
  what for you gave pawn
  why you are moving the queen like that
  what is the logic behind this move kindly explain
  why you killed my bishop
  may i know the reason you played so
  your this step is what meaning
  you go here is for what
  why you walk this step
  ok so um why did you just move the knight there question mark
  wait wait why did you like take with the pawn
  i heard bishop to e4 what is the reason for it
  i can not see the board so tell me what your move does
  describe what your last move changed and why you wanted that
  what madness drove your knight to that square
  why have you withdrawn your queen
  explain this sorcery wizard why the rook
  to what purpose did your pawn advance
  why did you spill the blood of my bishop
  why be you sailing your queen over there
  what did you scuttle your own rook for
  nobody gives away a bishop for nothing so what is the story
  that knight did not wander there by accident start talking
  what was your motive for bumping off my pawn
  computer explain that manoeuvre
  unit state the reason for relocating your rook
  which subroutine thought that was a good move and why
  sorry if it is a silly question but why did you move that pawn
  i am probably being dense what does that move do
  i want to learn so can you tell me why that was your choice
  could you explain your move in simple words
  explain that move like i am five
  my daughter is asking why you moved your king
  we have been arguing at the table about why you played that
  the kids want to know what your knight went there for
  what the heck did you do that for
  what gives with the queen retreat
  what is the big idea moving there
  what did you do that for mate
  strewth why chuck away a rook
  white did you dae that for
  why did you shift your wee pawn
  why that pawn
  why backwards
  why the check
  why the trade
  why castle now
  why promote to a knight
  why Nf3
  Nf3 what is that do
  e4 seriously what for
  and the point of that is
  and that achieves what exactly
  meaning what that bishop move
  your reasoning
  because why why that move
  tell me more about the move you just made
  go into more detail on why you played it
  elaborate on your move
  comment on your own move
  defend that decision
  convince me that your move was good
  what is so great about e4 that you played it
  what were you hoping would happen when you took
  what was going through your head
  what was the aim of bringing the queen out
  what job is your knight doing on e4
  what is the benefit of putting your rook there
  why did you decide to swap bishops
  why did you back off
  why did you run away with the queen
  why did you block with the knight
  why did you let me have that pawn
  why did you open with that
  earlier you played e4 what was that for
  two moves ago you moved your king why
  i saw what you played i just do not know why
  not my move yours why did you play it
  is that pawn move meant to kick my bishop
  did you go there to protect something
  what did you do that for
  why there though
  what is that move about
  what is your queen doing all the way over there
  why on earth would you trade that
  i am curious about your choice just now
  teach me what was good about your move
  what principle was your move following
  so what was the trick behind giving me the pawn
  what is the story with that rook lift
  what problem did your move solve
  what were you reacting to with that
  how does that fit into your plan
  what does your pawn do on e4
  why did you feel the need to defend that
  why did you offer a trade
  why are you running with your king
  why are you throwing pawns at me
  why did you pin my knight
  why did you undevelop your bishop
  what is the hidden point of that quiet move
  that looked like a blunder from you was there a reason
  i would never have thought of that move how does it work
  give me the short version of why you played that
explain_move.why_not: |
  why did not you take my queen
  why did not you just recapture
  my rook was hanging why did you leave it
  you could have had my knight for free how come you passed
  how come you ignored my bishop
  what stopped you from taking the pawn
  what kept you from castling
  why have not you castled yet
  why did you turn down the trade
  why did you decline my sacrifice
  why refuse the gambit
  why did you pass up the fork
  why did you spare my queen
  why did you let my knight live
  why did you avoid the queen swap
  why did you reject Nf3
  what was wrong with taking from your side
  what put you off Nf3
  what did not you like about e4 for yourself
  did you consider Nf3
  did you look at capturing with the rook
  did you not see my hanging bishop
  did not you notice you could take it
  did you miss that my queen was free
  could not you have checkmated me there
  you had mate why not play it
  would not Nf3 have been stronger for you
  should not you have taken on e4
  were not you better off retreating
  i expected Nf3 from you why something else
  i was sure you would push the pawn why did not you
  i thought you would take back what changed your mind
  i was bracing for the check and it never came why
  why the bishop rather than the knight
  why did you take with the pawn instead of the queen
  why did you go short rather than long
  why e4 over e4
  why choose that over the obvious capture
  any reason you did not grab on e4
  is there a reason you left my pawn alone
  what would have happened if you had taken it
  what were you afraid of if you captured
  was my pawn poisoned is that why you did not take
  why did not you eat my knight
  you forgot to take my castle why
  why did not your queen get my guy
  bro my queen was right there why not take it
  free rook and you said no why
  why no take
  why no recapture from you
  chat is asking why you did not go for the fork
  why not the main line with Nf3 you had it available
  why did not you flick in the check first
  how come you did not go into the pawn ending
  why did not you take en passant
  why did not you promote when you had the chance
  why did not you save your bishop
  why did not you defend the pawn
  why did not you block instead
  why did not you move your queen away
  i rather expected you to capture may i ask why you refrained
  was it kindness that you did not take my rook
  whyever did you not exchange
  reason for not playing Nf3
  why was Nf3 discarded by your search
  explain why you skipped the capture
  why have you my queen not taken
  why took you not the pawn
  why you no take my rook
  why you do not ate the bishop
  why you did not beat my knight
  why you did not kill my queen it was free only
  you can eat my rook why not eat
  um why did not you like just take the knight
  by my count my bishop was undefended so why did not you capture it
  why did you stay your blade when my queen lay helpless
  why show mercy to my knight
  why did you not plunder me rook
  you had a clean shot at my queen and did not pull the trigger why
  why did your fleet not fire on my exposed bishop
  i left my knight there by accident how come you did not punish it
  my son wants to know why you did not take his queen
  how come you did not snag that pawn
  why did not you nab the rook mate
  why did you no take ma queen
  why will not you take the bait
  why are not you taking my pawn
  you had a free piece and went elsewhere explain
  my book gives e4 for your side why did not you follow it
  was not castling the natural move for you
  why did not you go for it when my king was open
  how come you never pushed your passed pawn
  why did you hold back from the sacrifice
  why did you shy away from the exchange
  why did you bother defending when you could have attacked my queen
  what was the snag with Nf3 for you
  what made you rule out the knight check
  why was not Nf3 your choice
  had you thought about taking my rook
  were you not tempted by my pawn
  i offered you a bishop and you did not want it why
  you walked right past my queen any reason
  is not capturing what you should have done
  you missed a fork there did not you
  a human would have taken why did not you
  why settle for a pawn when you could have won the rook
  why did not you finish me off
  why did you leave your king in the middle instead of castling
judge_move.verdict: |
  how was that
  was that alright
  did i do good
  good move
  was that a howler
  did i just goof
  did i botch that
  have i put my foot in it
  did i just shoot myself in the foot
  have i just walked into something with that move
  did i slip up
  did i get it right
  did i pick the right one
  did i find it
  was that the move you were hinting at
  did i nail it
  how did i do on that move
  how did you like that one
  thumbs up or down on what i just played
  marks out of ten for that move
  give my move a letter grade
  how many stars does my move get
  rate that
  grade it the move i just made
  thoughts on what i just did
  your honest take on my last move
  do not sugarcoat it was that awful
  roast my last move
  pick apart the move i just made
  i am quite proud of that move should i be
  i had a bad feeling as soon as i played it was it wrong
  i moved too fast was it a blunder
  i played that on instinct does it hold up
  that was a guess was it a good one
  i just pushed the pawn smart or dumb
  i took your knight was that a fair trade
  i have castled was that the right moment
  i went for the queen swap good decision
  i gave up my rook for the bishop was it worth it
  did my sacrifice actually work
  did that exchange favour me
  was it a mistake to bring the queen out
  was it foolish of me to grab that pawn
  was i too greedy there
  was i too hasty
  was i being too passive with that retreat
  did i recapture the right way
  did i choose the correct rook
  did i castle on the wrong side
  did i waste a move
  did i just weaken my king
  did that move help me or hurt me
  did i make things worse
  how much did that move cost me
  how badly did i just mess up
  how big a mistake was that
  was that as bad as it looks
  was that as clever as i think
  why is that a blunder what i played
  why did you call my move a mistake
  what is so bad about what i played
  you said inaccuracy how come
  explain why my move was an error
  what made my move good
  what was the flaw in my last move
  what did i do wrong just now
  was my knight move good
  did i do a good one
  did i do an oopsie
  are you proud of my move
  do i get a gold star for that move
  was that a clever thing i did
  did i just throw
  was that a brilliant
  did i cook with that move
  was that move fire or trash
  w move or l move the one i just played
  was my move mid
  be real did i just sell
  tell me that was not a blunder
  tell chat how good my move was
  was that a big brain play by me or what
  does my move deserve an exclamation mark
  would you give what i played a question mark
  was my exchange sac correct
  was my pawn break well timed
  was my e4 too committal
  was that an inaccuracy on my part
  did i misplay it with Nf3
  was my novelty playable
  did i let the advantage slip with that
  was my last move the engine choice
  did the eval drop after my move
  was liquidating the right decision
  did i get the move order right just now
  i do hope that was not a foolish move
  have i done something daft
  was that a respectable effort on my part
  i fear i have made a hash of that have i
  would you give me your candid opinion of the move i have just made
  did that move meet with your approval
  oh dear have i dropped a clanger
  evaluate my last move
  last move quality
  classify my previous move
  centipawn loss on that move
  sanity check the move i just made
  was my move optimal yes or no
  review my last move only
  was my move in order
  have i now a mistake made
  was this a good move from me the last one
  i did well with this play
  my play was good or bad
  i committed an error now
  normal move i made
  i yawned something with last move
  how you estimate my last move
  whether my last move was correct
  i played correctly no
  kindly rate the move i have played
  just now my step is good or not
  i just walked wrong
  ok so that move i just did was that like any good
  um did i just screw that up question mark
  i played knight e4 without seeing the board was it sensible
  tell me allowed whether my last move was sound
  was my charge valiant or reckless
  did i strike true
  have i sent my knight to a fool death
  judge the deed i have just done
  were that a fine broadside i fired
  did i just run me ship aground with that move
  did i just play the sucker
  level with me was my move a bum one
  computer assess my last manoeuvre
  damage report on the move i just made
  i am so nervous was that ok
  please say i did not ruin everything with that move
  sorry was that a really stupid thing to play
  i keep second guessing what i played was it fine
  i regret that already was it really bad
  my daughter picked that move was it a good one
  he moved the bishop all by himself how did he do
  my husband says my last move was rubbish is he right
  did i just drop the ball
  was that a boneheaded play by me
  did i knock it out of the park with that one
  did i stuff that up
  was that a ripper of a move or what
  did i just make a dog breakfast of it
  was that move of mine any guid
  have i made a right mess wi that one
  not bad for a beginner that move eh
  pretty good move i made huh
  that was a solid move by me was not it
  i should not have done that should i
  that was not my finest move was it
  i think i blundered did i
  was that a free piece i just gave you
  how does my last move rate
  was the move i made reasonable
  any comments on my move
  was there anything wrong with that
  was it ok that i took
  is the move i just played good
  is what i did a mistake
  was Nf3 ok
  how was my Nf3
  i played e4 was that useful
  now that i have played it what do you think
  it is already on the board so was it good
  not the whole game just that move how was it
  was my first move a good start
  was my twelfth move a mistake
  were you impressed by my knight move
  was that a good move
  did i blunder
  was that dumb of me
  how was my move
  did i play that correctly
  was i right to ignore your threat
  did i fall for a trap just now
  have i just thrown away the win
  did i defend that properly
  was promoting then the right thing to do
  was that legit or a mistake
  did that do what i hoped
  was my check pointless
  did i overextend with that push
  did i overreact to your threat
  was that an overplay by me
  was my retreat cowardly or correct
  have i trapped my own bishop with that
  did i get the worse end of that trade
  was giving up my queen justified
  how costly was that slip of mine
  is the move i made recoverable or a real blunder
  i spent ages on that move was it worth it
  my finger slipped how bad is what i played
  you went quiet was my move that bad
  would a coach approve of what i just did
  would magnus have played my move
  critique that last one of mine
  so was i right to take
  how did that move of mine score
judge_move.better: |
  what should i have done
  what should have i played
  what was i supposed to play there
  what was i meant to do instead
  ok so what was the right move
  what was the correct reply back there
  what would you have played instead of my move
  what would you have done in my place last turn
  what would a grandmaster have chosen there
  what did the engine want instead
  what did the computer prefer to my move
  show me what i missed
  show me the move i should have found
  what was the alternative
  what other options did i have that were stronger
  how could i have improved on that
  where is the improvement on my last move
  could i have done better there
  could that have been avoided
  how could i have saved my queen
  how should i have defended
  was there a way to keep the piece
  was there any way out that i did not see
  did i have a way to stop the fork
  did i overlook a mate
  did i have checkmate last turn
  did i just miss a free piece
  did i pass up a tactic
  did i let a win go by just now
  was there a shot i walked past
  what chance did i waste there
  if that was a mistake what was not
  you say it is inaccurate so what was accurate
  fine it was bad what was good then
  instead of that what
  what instead
  better was
  best alternative to my last move
  correct move in the previous position
  top move one turn ago
  compare what i played with the best move
  what beat my move
  name a stronger move than the one i made
  should i have taken with the other pawn
  should i have castled first
  should i have kept the queens on
  should i have left the pawn alone
  should i have gone the other way with my king
  ought i to have retreated
  would the other rook have been more accurate
  would it have been wiser to block
  would i have been better off taking
  would Nf3 have won
  would pushing have saved me
  could i have taken your bishop last turn and got away with it
  had i played Nf3 would that have been stronger
  if i would captured instead would it have gone better
  what would have happened had i checked first
  i nearly played Nf3 was that the better one
  i was torn and picked the knight was the bishop better
  in hindsight was e4 the way to go
  looking back i guess i needed to trade right
  i should have just taken it should not i
  taking was better was not it
  what was the gooder move i did not do
  which guy should i have moved
  where should my knight have gone instead
  what was the play there
  bruh what was i supposed to do
  what did i whiff
  chat says i missed something huge what was it
  was there a brilliant i did not find
  what was the non throwing move
  was there a more precise move order
  did i have an intermezzo there
  was the immediate break stronger than what i did
  what was the critical try that i avoided
  did the greek gift work on the previous move
  what was the only move i failed to find
  what ought i to have played do you think
  i dare say there was something better what was it
  do tell me what a wiser player would have done there
  where might the bishop have gone more profitably
  what had i better played
  what would be better been
  gave it there a better move
  what i should have moved
  which was the correct play before
  what was needed to play instead
  how i had to go there
  what i should have done instead kindly tell
  any better move was there
  just now which step would be more good
  um what should i have like done instead of that
  read me the move that would have been better than mine
  what path should i have taken instead
  how might my knight have been spared
  what blow did i fail to strike
  what course should i have steered last turn
  what treasure did i sail right past
  what was the angle i missed back there
  computer what was the superior manoeuvre to mine
  i knew it was wrong what would the right one have been
  so i learn for next time what was better there
  can you show my son what he should have played on that turn
  what should i have gone with
  what would have been the smart play
  what should i have done there mate
  white should i have played instead
  was there a safer square for my queen than the one i chose
  what was the ideal response that i did not play
  what move were you worried i would find just then
  what were you expecting me to play instead
  not now i mean last move what was best
  before i moved what was the top choice
  what was better than Nf3
  what should i have played on move nine
  did i have anything stronger than the recapture
  was there a quicker win i skipped
  how else could i have handled that check
  give me the correction for my last move
  what was the best move there
  what did i miss
  was there something better
  so what should it have been
  which move would have kept my advantage
  what would have held the position
  how could i have dodged that mate
  what could i have played to not lose the rook
  what was the right way to recapture
  where was the queen supposed to go
  which piece ought to have taken
  did i have a fork available a move ago
  could i have won your queen just then
  would castling have been an improvement
  might the quiet retreat have served me better
  would i have been fine if i had not taken
  suppose i would blocked with the bishop last turn was that stronger
  you said i had better what was it
  tell me the move i overlooked
  was mine second best and if so what was first
  how would you have answered it instead of what i did
  what was the winning move i did not see
what_if.move: |
  what if i take
  what if i just ignore it and castle
  what happens if my knight goes to e4
  what do i get if i capture on e4
  where does Nf3 lead
  how does Nf3 pan out
  how would things unfold after e4
  what is the catch if i take that pawn
  is there a catch to Nf3
  any downside to castling now
  any problem with Nf3
  anything wrong with pushing the a pawn
  any objections to e4
  do you see a hole in Nf3
  poke holes in Nf3 for me
  talk me out of sacrificing the bishop
  stop me if Nf3 is a blunder i have not played it
  warn me if taking the rook is a bad idea
  i have got my eye on Nf3 thoughts
  i have half a mind to trade queens is that sensible
  my gut says e4 is my gut right
  my instinct is to recapture with the knight agree
  i am inclined to push e4 would you
  my candidate is Nf3 how does it rate
  i fancy knight to e4 is it sound
  i am eyeing that e4 pawn is it safe to grab
  planning on Nf3 next any good
  i would like your opinion on e4 before i commit
  do not move it yet but how good is Nf3
  without actually playing it what does Nf3 do to the eval
  not my move just a question does Nf3 work
  just curious how e4 would go
  out of interest would Nf3 lose
  purely hypothetical queen to e4
  let us pretend i castle long what do you do
  picture my rook on e4 is that strong
  assume i swap everything on e4 who comes out ahead
  in the event of Nf3 how do you reply
  say my bishop takes your knight then what
  if my queen went to e4 would she be safe
  would my knight survive on e4
  would my rook get trapped if it took on e4
  will i regret taking that pawn
  will i get punished for e4
  am i walking into anything with Nf3
  am i blundering if i play Nf3
  am i ok to push the d pawn or does it drop something
  do i come out on top if i start capturing on e4
  do i get enough for the piece after Nf3
  does Nf3 achieve anything
  does Nf3 hold water
  does Nf3 save the piece
  does blocking with the knight solve my problem
  does e4 stop the mate
  would moving the king get me out of trouble
  is it worth giving up a rook for that knight
  is swapping bishops in my interest
  is now a good time to castle
  is it too soon for e4
  is it premature to launch the h pawn
  is it overkill to underpromote here
  is it greedy to take the second pawn
  is it suicide to open the g file
  is e4 playable
  is Nf3 viable
  is e4 a safe square for my bishop to go to
  is the sac on e4 sound
  does the greek gift work here
  is the exchange sac on e4 justified
  can i get in e4 without losing a pawn
  can i allow doubled pawns with Nf3
  can i snatch on e4 and live
  is the pawn ending winning if i trade rooks
  does Nf3 fail tactically
  what does Nf3 run into
  how do you refute Nf3
  what is your answer to e4
  how would you punish e4
  what is the main line after Nf3
  weigh up Nf3 for me
  crunch the numbers on Nf3
  run Nf3 through the engine
  eval after Nf3
  score for e4
  blunder check Nf3
  sanity check before i play it Nf3
  try Nf3 in analysis only
  expected outcome of Nf3
  risk assessment on long castling
  what if my knight eats your pawn
  if i put my queen there next to your king will you eat her
  will my castle die if it goes to e4
  would it be silly to move my king up
  is it a good idea if my little pawn goes two
  what if i yolo the queen to e4
  is Nf3 cracked or am i trolling
  would Nf3 be a throw
  is taking the rook bait
  lowkey want to sac the knight good or nah
  Nf3 yay or nay
  vibe check on e4
  chat wants Nf3 how bad would it be
  chat is spamming Nf3 does it actually work
  hear me out what if rook takes knight
  would it be imprudent to advance my king pawn
  i was contemplating bishop to e4 would you think that wise
  would you counsel against exchanging queens
  should i come to grief if i captured the knight
  i wonder what would become of my bishop on e4
  might it be an idea to tuck the king away on e4
  would there be any harm in pawn to e4
  what is when i take the pawn
  what passes if i move the rook to e4
  makes it sense to change the queens
  what hold you of Nf3
  what happen if i eat your knight
  is convenient for me to castle now
  and if i put the queen in e4 is good
  what will be if i go e4
  is it worth to take on e4
  if i will play Nf3 it is normal
  suppose i am taking the bishop then what will happen
  shall i go for the exchange or is it risky
  Nf3 will be fine no
  i am thinking to push the pawn is it advisable
  if i eat this pawn have danger or not
  i walk knight to e4 good or not good
  so um what if i like moved the bishop to e4 would that be bad
  what would happen comma if i played rook to e4 question mark
  before i commit tell me whether knight to e4 is safe
  i can not see the diagonals would my queen be exposed if i moved her to e4
  should my knight ride to e4 would he return alive
  what would befall my realm if the queen marched to e4
  gaze into your crystal and tell me what follows Nf3
  would it be folly to storm the gate with e4
  if i board your rook with me bishop do i sink
  be it wise to plunder that pawn
  say a guy were to take that knight what happens to him
  suppose the queen takes a walk to e4 does she come back
  computer project the outcome of rook to e4
  run a simulation in which i capture on e4
  probability of survival if my king goes to e4
  i want to take the pawn but i am scared is it safe
  would something terrible happen if i castled
  i have not moved yet is knight to e4 alright
  can you check Nf3 for me first so i do not embarrass myself
  promise i will not lose my queen if she goes to e4
  my son wants to take the rook should we let him
  the pawn is suggesting queen to e4 is that any good
  we are split between castling and e4 which is wiser
  would i be nuts to take that bishop
  does it pay to trade rooks
  you figure Nf3 would fly
  reckon i would get away with Nf3
  would i be a galah to push e4
  would it be daft tae take your knight
  what if i shift ma rook tae e4
  knight or bishop which should take on e4
  take or push
  trade queens or keep them
  short castle or long castle which is safer here
  e4 or e4 here
  Nf3 versus Nf3 your pick
  am i better off with Nf3 or Nf3
  which is the lesser evil Nf3 or Nf3
  it is either Nf3 or Nf3 help me decide
  should i take the knight
  should i accept the queen trade
  should i really be pushing that pawn
  do you advise capturing en passant
  would you take on e4 if you were me
  how risky is Nf3
  how strong would Nf3 be
  how bad would it be to give up the bishop
  why can not i just take the pawn does it lose something
  why is Nf3 supposed to be bad here
  what is the drawback of Nf3
  i know it is legal but is castling smart
  what about the other knight to e4
  and if i check with the rook instead
  ok and what if bishop takes
  alternatively Nf3 how is that
  if i take and you take back am i fine
  after Nf3 Nf3 am i in trouble
  would Nf3 finish the game
  would promoting to a queen be stalemate
  a video recommended e4 in positions like this does it apply
  is Nf3 good
  is it safe to take
  is it ok to move my queen to e4 or will i lose her
  what if i move the pawn in front of my king
  what happens when i push this pawn to the end
  would you take my bishop if i left it on e4 and castled
  could Nf3 be any good
  might Nf3 be worth a look
  e4 looks strong is it
  Nf3 seems to win a pawn am i missing something
  Nf3 is tempting but does it work
  taking looks too easy is it safe
  i see Nf3 with a fork does it actually win the rook
  i think Nf3 wins can you confirm before i play it
  my idea is Nf3 and then Nf3 would that work
  rate the move Nf3 before i make it
  how much would Nf3 hurt my position
  what would e4 accomplish
  what would be the point of me playing e4
  tell me what is good or bad about knight to e4
  explain what happens after bishop takes pawn
  show me why i should not take on e4
  what would you think of me if i played e4 is it that bad
  would a queen trade help me or you
  is giving check with the bishop useful
  any merit in doubling rooks
  is there a case for retreating the knight to e4
  would fianchettoing make sense here
  what about taking with the queen
  how about knight e4 would that be alright
  what if i do not recapture
  what if i let you have the pawn and develop
  is it bad if i move my king
  is it a mistake to trade here
  would pushing e4 be a good idea
  can i take that pawn without getting into trouble
  could i sacrifice the rook and still win
  would it help to pin your knight with Nf3
  do you like Nf3 for me
  what is your verdict on a possible Nf3
  would anything bad come of Nf3
  thinking about e4 good
  is capturing the bishop a trap
  how would you respond if i offered a queen swap on e4
  does knight takes pawn lose the knight
  would rook to the open file improve things
  do i get mated if i take your queen
  if i run my king to e4 do i survive
what_if.opinion: |
  would that be a mistake
  is that smart
  would that be crazy
  is it worth a shot
  is it worth the risk
  worth trying
  good idea or not
  bad idea
  sound good
  does that sound reasonable
  does that idea make sense
  does it hold up
  would it backfire
  would i regret it
  would i get away with it
  could that go badly
  is there a catch to it
  any downside to that
  any problems with that idea
  see anything wrong with it
  what is the risk in it
  what is the worst that could happen if i do
  what would you do about it if i did
  how would you answer that
  would you punish it
  would it lose anything
  would that hang something
  would that get me anywhere
  will it help
  will that do the trick
  is it playable
  is that viable
  is it too slow
  is that too ambitious
  too risky
  too greedy you think
  yay or nay
  go for it or not
  should i go ahead with it
  shall i risk it
  do i dare
  should i pull the trigger
  green light
  would you do it
  would you recommend it
  do you approve of the idea
  what is your take on that idea
  how does that strike you
  what do you make of it
  what do you reckon
  how does that sound to you
  your thoughts before i play it
  check it for me before i commit
  i have not played it would it be alright
  that is only an idea is it a decent one
  am i onto something
  am i mad to consider it
  is that the right idea
  talk me out of it
  tell me if it is dumb before i do it
  would that be a goodie or a baddie
  would that be throwing
  is that the play or nah
  send it or no
  would that be prudent do you suppose
  would you advise against it
  evaluate that option
  viable y or n
  goes that well
  it would be good no
  is good idea this
  it will be normal
  that will work or what
  like this is ok or not
  would such a deed be folly
  be that a wise course
  think the scheme would fly pal
  odds of that manoeuvre succeeding
  i am nervous about it would it be safe
  she wants to try it is it sensible
  would that be daft
  and would that be an improvement
  is that a decent option
  would that be any use
  could it work
  can i afford it
  is it safe to do that
  would that be asking for trouble
  would i be walking into anything
  does that fall apart somehow
  is there a refutation to it
  any reason not to
  what speaks against it
  pros and cons of that
  how would that turn out for me
  would i be better or worse afterwards
  is it as good as it looks
  before i do it is it a blunder
  i am tempted should i
  would you sign off on that
  thatd be fine would not it
  is now the time for it
what_if.continue: |
  and then what happens
  ok and after that
  keep going with that line
  carry on with the variation
  go deeper
  take it a few moves further
  show a couple more moves of it
  what is the rest of the sequence
  where does that lead
  where does it end up
  how does that line finish
  how would it play out from there
  what would come after
  what is the follow up
  what would i do after that reply
  and how would you respond then
  and my answer to that would be
  and once you have recaptured
  after the dust settles what then
  do not stop there what follows
  more of that line please
  next move in the variation
  extend it two more plies
  full line please
  rest of the line
  see it through to the end
  walk it forward a bit
  play the sequence out for me
  then what would happen
  and then and then
  yeah and then what bro
  do go on what would happen afterwards
  and subsequently
  and how goes it further
  and after what passes
  and further what
  then after that what will happen
  read the next moves of that line
  and what does the prophecy foretell after that
  and how does that tale end
  continue the simulation
  project further ahead
  right and following that
  aye and then white
  i follow so far what is the next step in the line
  is there more to that variation
  what position do we reach at the end of it
  and from there
evaluate.who: |
  who is winning
  how is it looking for me
  where do i stand
  where do we stand right now
  what is the state of play
  what is the situation good or bad for me
  how is the game shaping up
  which way is this game leaning
  who is got the better of it
  who is in the driver seat
  who is in control
  who is the favourite at this point
  who would you bet on
  whose side would you rather have
  which colour would you take from here
  would you swap positions with me
  do you like your position or mine
  are you happy with your position
  do you think you have got this won
  do you feel you are on top
  have i got you on the ropes
  am i giving you a hard time or are you cruising
  am i holding my own
  am i still in this
  am i out of it already
  am i getting crushed
  am i getting anywhere
  am i on track to win
  am i in good shape
  am i in decent shape or dire straits
  have i turned it around
  have i caught up yet
  have i blown my lead
  is my advantage gone
  is the lead still mine
  is it close
  is it neck and neck
  is it anybody game
  is it roughly fifty fifty
  is this salvageable
  is this a lost because
  is it as grim as it looks
  is there any point playing on
  is it worth continuing or am i finished
  is a comeback realistic
  is there light at the end of the tunnel for me
  how deep a hole am i in
  how much trouble is my position in overall
  how big is your lead
  how comfortable is my position
  how healthy is my game
  how likely am i to win
  what are the odds i pull this off
  win probability
  give me my chances as a percentage
  on a scale of one to ten how good is my position
  put a number on the position
  eval
  current eval
  eval in pawns
  numeric evaluation please
  position score from white side
  advantage
  who leads
  sitrep
  static assessment of the board
  size up the position
  sum up how we both stand
  give me the lay of the land
  weigh up both sides for me
  what is your read on this position
  what is your honest opinion of my position
  what is the prognosis
  what is the outlook for black
  am i the winner so far
  am i beating the computer
  who is going to win me or you
  am i doing a good job so far
  is my team winning
  are the white guys or the black guys winning
  am i cooked or nah
  is it joever for me
  am i getting destroyed right now
  are we so back or is it over
  how screwed am i
  am i smoking you
  what is the bar saying
  chat wants the eval
  are we winning chat wants to know
  is this gg or can i still clutch
  am i up or down overall
  have i equalised
  does white have anything here
  is black any worse
  is it a slight edge or something serious
  is this a technical win
  is this ending holdable
  is this rook endgame drawn
  is it a rook or am i lost
  do i have enough play for the pawn
  does my initiative outweigh your extra piece
  who does the endgame favour
  whose structure and activity add up to more
  is it dynamically balanced
  is the position unclear or just bad for me
  did i come out of the opening ok
  is this resignable
  plus equals or more than that
  what is the objective verdict on this position
  material aside who is really better
  i am a pawn up but am i actually better
  why do you think you are ahead
  what makes my position worse
  explain why white is better
  where does your advantage come from
  how am i faring would you say
  i suspect i am getting the worst of it is that so
  would you say honours are even
  do i flatter myself that i am slightly ahead
  is my goose cooked
  am i making a decent fist of it
  would a gentleman resign in my position
  how stands it
  who stands now better
  stand i bad
  who lies in front
  who is going winning
  how goes the match for me
  i go winning or losing
  who has more possibilities to win
  whose position is more good
  i have chances or already no
  how you estimate position
  who is leading as of now
  my position is how good only
  kindly tell who is having the advantage
  is there any scope for me to win
  now who is more advantage
  my situation is good or not
  i still have hope
  so um like who is actually winning right now question mark
  ok be honest with me am i losing this
  i can not see the eval bar tell me who is ahead
  give me a spoken summary of who stands better
  which way do the scales of war tip
  is my kingdom doomed
  does victory lie within my grasp
  whose banner flies higher this day
  do the gods smile on my army or yours
  be me ship sinking
  who has the wind in their sails
  how do the odds stack up pal
  am i a dead man walking
  who is holding the cards in this joint
  computer probability of victory
  report on the balance of power
  are we winning this war commander
  i am afraid to ask but am i losing badly
  it feels like i am doing terribly am i
  please tell me it is not hopeless
  i can never tell who is ahead can you
  is my position ok or am i kidding myself
  my son wants to know if he is winning
  before we stop for tea who is in front
  i just got back from the school run how are things looking for us
  am i getting my butt kicked
  is this a blowout or a close one
  who is got the momentum
  am i down for the count
  how am i travelling mate
  am i getting flogged
  am i cactus
  am i gubbed
  who is winning pal
  am i daein alright
  looks pretty even would you agree
  i reckon i am on top am i
  surely i am winning now
  i must be lost here no
  still level
  winning or losing
  are we tied
  is this heading for a draw
  what result do you predict
  if two engines took over now whod win
  after all those trades who came out better
  forget the last move how is the position overall
  am i winning
  am i losing
  what is the score looking like
  how is my position
  how bad is the damage overall
  is it going my way
  have the tables turned
  are things improving for me
  who is dominating
  are you worried you might lose this
  do i have the edge
  could a strong player win from my side
  is my position playable
  analyse the current position for me
  how are things going for me
  is my side doing alright
  who is got the better chances now
  who is closer to losing
  am i miles behind
  am i comfortably ahead
  is the game in the bag for me
  is it all over bar the shouting
  do i have a fighting chance
  are my drawing chances realistic
  how lopsided is it
  how would a grandmaster assess this
  does the engine like my position
  is the advantage decisive
  what are the pluses and minuses of my position
  how confident are you of winning
  where is the needle pointing you or me
  still losing am i
threats.threat: |
  what is coming
  what is coming my way
  what have you got up your sleeve
  what are you cooking up
  what is brewing
  what are you lining up
  what are you gunning for
  what are you about to hit me with
  what is your next trick
  what do you intend to do next
  what is your evil plan
  where is the attack coming from
  where is the danger
  what am i up against this turn
  what do i need to stop
  what must i prevent
  what do i have to deal with first
  is there anything urgent
  anything i need to address right away
  anything nasty in the air
  anything i should be wary of
  any surprises in store for me
  any red flags
  any landmines i should avoid
  heads up on any threats please
  alert me to any danger on the board
  give me fair warning what is the threat
  is something bad about to happen
  am i about to get clobbered
  am i being set up
  am i walking into an ambush
  are you luring me into something
  are you baiting me
  this smells like a trap is it
  something feels off what am i not seeing from your side
  that looks menacing is there a real threat
  is that a real threat or a bluff
  does that move carry a threat
  is there any venom in that move
  does your last move have a sting
  can i ignore your last move
  do i have to respond to that
  do i have time for a quiet move or is something threatened
  can i relax for a move
  is the coast clear
  am i out of the woods
  is the danger over
  if you had two moves in a row what would you do
  if it were your turn again what would you play
  suppose i sat on my hands what would you do to me
  null move threat
  enemy threats
  threat scan
  enumerate your threats
  immediate risks
  incoming
  any tactics against me
  are you threatening mate in one
  am i getting mated
  is my king about to be checkmated
  how close are you to mating me
  do you have a forced mate on me
  is my back rank a problem
  do i need luft right now
  is there a sac on e4 hanging over me
  are you threatening to trap my queen
  do you have a discovered attack lined up
  is a knight fork on the cards
  are you eyeing e4
  is your battery threatening something concrete
  is your passed pawn about to run
  do you have any dangerous checks
  is your attack actually dangerous
  how safe is my king
  is my king too airy
  can you get at my king
  are you going for scholar mate on me
  are you going to get my king
  are you being sneaky
  is your queen going to do something mean
  is the scary knight going to do something
  are you trying to trick me
  bro what are you plotting
  that queen is sus what is she threatening
  am i about to get cheesed
  am i about to get rolled next move
  chat is screaming danger what is the threat
  is there some mischief afoot
  ought i to be on my guard
  i do not like the look of that bishop what does it portend
  have you designs on my king
  would you be sporting and tell me what you are threatening
  what threatens
  threatens there something
  must i on something pay attention
  what is the menace
  you are menacing me something
  i have to be careful of some thing
  with what you threaten
  there is threat to my king
  any danger is there for me
  what all threats you are having
  you next step want do what
  my king have danger or not
  um is there like anything i should be watching out for
  i can not see the board so list any threats against me
  announce your threats please
  what dark design do you weave against my king
  do assassins creep toward my throne
  from which quarter will your horde strike
  what storm gathers over my realm
  be there cannons trained on me king
  any rooks ahead lookout
  who is got a gun pointed at me
  i smell a setup what is the con
  scan for hostiles
  are your weapons locked on my king
  red alert or all clear
  i am paranoid now is something coming
  i always miss your threats is there one
  please tell me if i am about to be mated
  why do i feel like i am about to lose something big
  before my daughter moves is there anything she should watch for
  the kids think you are up to no good are you
  am i about to get blindsided
  what are you fixing to do to me
  anything dodgy going on that i should know about
  white are you up tae
  what is the worst you can do to me next move
  what damage can you do next turn
  what would you love to play next
  where am i vulnerable
  how serious is your threat
  what is the threat after Nf3
  i do not want a hint only what you are threatening
  never mind why you played it what does it threaten
  what should i watch out for
  am i in any danger here
  what is your plan against me
  what are you aiming to do with that queen next
  should that knight worry me
  is trouble on the way
  what is the big threat everyone would see but me
  are you setting a trap for my queen
  what do your pieces have in store for my king
  is there a cheap shot i need to avoid
  what is the threat
  is there a threat i am missing
  do you have anything dangerous
  what are you trying to pull
  what are you building up to
  what is about to happen to me
  what are your intentions toward my king
  what are you preparing on the kingside
  your pieces are gathering what are they about to do
  is your queen and bishop lineup something to fear
  does that pawn push threaten anything real
  should i be nervous about your rook on the seventh
  do i need to defend right now
  is it an emergency or can it wait
  is my king going to be ok next turn
  is there a mate i have to guard against
  am i one move from disaster
  can you hurt me next move
  have you got a combination coming
  is a skewer or pin about to land on me
  what trap have you laid
  what pitfalls are there for me here
  spell out what you are threatening
  tip me off if you have something nasty planned
  what would happen if i just let you carry on
  what is black threatening
  does white have a threat
  what is the opponent idea that i need to stop
threats.hanging: |
  am i hanging anything
  did i leave anything unguarded
  is all my stuff protected
  is everything defended
  are all my pieces safe
  is everyone on my side covered
  anything of mine up for grabs
  anything dangling
  any loose bits on my side
  any sitting ducks in my camp
  which of my pieces are vulnerable
  which of my pieces need protecting
  which piece needs rescuing
  who needs a bodyguard
  which pieces have no defender
  what have i left unattended
  what is unguarded
  what can you snap up
  what can you pick off
  what could you nab for nothing
  what do i stand to lose right now
  am i dropping a pawn
  am i giving away material
  am i leaving a piece to be taken
  is there a piece i have forgotten to defend
  is any of my material at stake
  is my queen ok where she is
  is my queen about to be captured
  can my rook be taken
  can i leave my bishop where it is or will i lose it
  is my knight safe sitting on e4
  is my pawn on e4 going to fall
  is my b pawn a goner
  is my bishop doomed
  does my knight have to move to avoid capture
  do i need to move my queen out of harm way
  will i lose the rook if i leave it
  are you about to win my knight
  are you after my bishop can you win it
  have you left anything hanging
  did you leave something unprotected
  any freebies
  any free stuff for me
  any gifts lying around
  are there easy pickings on your side
  which of your pieces are undefended
  is there a pawn going spare
  anything i can pinch without losing something
  can i pick up any material for nothing
  is your knight just hanging there
  is that rook of yours free
  is your queen en prise
  what is loose in your camp
  list undefended pieces for both sides
  hanging check
  scan for loose material
  unprotected units
  en prise list
  pieces at risk
  anything underdefended
  what is attacked more times than it is defended
  loose pieces drop off do i have any
  is anything tactically loose in my position
  is the e pawn really hanging
  is my knight going to get eaten
  can you gobble any of my guys
  are my little pawns safe
  is my queen going to die
  who is going to get eaten
  can i eat anybody for free
  bro am i hanging my queen again
  any free loot on the board
  can you yoink anything
  chat says something hanging what is it
  am i donating a piece right now
  have i carelessly left anything in harm way
  are any of my chaps in jeopardy
  i do tend to leave things lying about have i now
  is my poor bishop quite safe
  hangs something by me
  is a figure of mine uncovered
  stands my queen in danger
  i have some piece in the air
  you can eat me something free
  what is under blow at me
  something is hanging at me
  any of my coins is without support
  which piece of mine is going to get cut
  my which piece no protection
  have free piece can eat
  um are any of my pieces like about to be taken
  read out every piece of mine that could be captured for free
  name the squares of my unprotected pieces
  which of my warriors stands unshielded
  does any knight of mine face the Nf3
  be any of me crew about to walk the plank
  any unguarded booty for the taking
  which of my boys is about to get whacked
  is the queen safe where she is standing
  which of my ships have no shields
  identify undefended enemy vessels
  i keep losing pieces for nothing is one loose now
  could you double check that nothing of mine can be taken
  i am worried about my rook is it in danger
  my son always forgets his queen is she safe
  is anybody on our team about to be captured
  did i leave anybody out to dry
  anything of mine about to get nicked
  is ma wee knight gonnae get taken
  two of my pieces look attacked which one am i really losing
  never mind my king are my other pieces safe
  nothing hanging right
  all guarded on my side
  is my queen safe
  what is hanging
  is anything of mine under attack and not defended
  which of my pieces can you capture right now
  can you win a pawn anywhere
  could you steal anything from me
  have i got any stragglers you can catch
  any of my pieces out on a limb
  is anything of mine exposed to capture
  do any of my pieces need saving
  is one of my pieces in the firing line
  did your move put one of my pieces in danger
  which of my pawns is about to drop
  is my rook in the corner going to be lost
  does my queen have an escape or is she trapped
  is my knight in trouble on the rim
  can that bishop of mine be won
  is my last pawn going to survive your next move
  am i about to lose material for nothing
  have i covered everything
  do a safety check on my pieces
  make sure i am not leaving anything en prise
  quick look any of my men unguarded
  point out my unprotected pieces
  show which pieces are hanging on both sides
  what is there for the taking
  is there a free capture on the board
  have you blundered a piece that i can just take
  did you forget to guard something
  any undefended targets in your position
  is your bishop there for free
  what of yours is ripe for picking
  are you giving anything away at the moment
  who on my team has nobody looking after them
  i have lost track of what defends what is anything loose
review.game: |
  let us go over the game
  can we look at where i went wrong
  so how did i play
  how did i do overall
  why did i lose
  what cost me the game
  which move lost it for me
  where did it slip away
  where did the wheels come off
  when did it start going downhill
  at which move did i fall behind
  when did you get the upper hand
  what was my undoing
  what decided the game
  where was the game won and lost
  what were the pivotal moments
  show me the highlights and lowlights
  what was my worst move of the game
  what was my finest move in that game
  what were my three biggest errors
  count up my blunders
  tally my inaccuracies and mistakes
  did i blunder at all in that game
  did i play a clean game
  was i ever winning
  was there a point where i could have saved the game
  what chances did i miss along the way
  did i miss any wins during the game
  list the tactics i overlooked in this game
  what did i do well and what did i do badly
  what are the takeaways from this game
  what lessons should i draw from that loss
  based on this game what should i work on
  what does this game say about my weaknesses
  grade my whole performance
  give me a report card
  rate my play from start to finish
  mark my game out of ten
  overall feedback please
  constructive criticism on the game please
  give me a rundown of how i played
  give me the breakdown
  dissect the game
  pick my game apart
  do an autopsy on that game
  let us have the inquest
  time for the post game analysis
  post match report
  go move by move and tell me what was good and bad
  comment on every move i made
  take it from the top and point out my errors
  look back over my moves and flag the bad ones
  run the engine over the full game
  analyse all moves
  accuracy
  accuracy for both sides
  average centipawn loss
  blunder report
  game stats
  error summary
  generate annotations
  root because of the loss
  retrospective please
  where were the biggest eval swings
  how often did i find the top move
  what percentage of my moves were good
  did i play good this game
  tell me all my oopsies
  why did you beat me
  can you show me how come i lost
  which were my bestest moves in the whole game
  where did i throw
  how hard did i choke that game
  roast my whole game
  did i get any brilliants
  run the game review bro
  vod review time
  let us see the accuracy chat
  show chat every blunder i made
  shall we analyse i would like to see the critical positions
  was it the opening or the middlegame where i got outplayed
  where did i misplay the endgame
  how was my technique over the game
  annotate it with exclamation and question marks
  go through it as a coach would
  i won but how many errors did i get away with
  did i deserve that win or was it luck
  how did i let that end in a draw
  thank you for the game might we go through it together
  i would value your thoughts on how i conducted the game
  would you be kind enough to point out where i erred
  i should like to understand how i came to lose
  perhaps we could retrace our steps and find my mistakes
  can we the game analyse
  where have i the game lost
  which faults have i made in this party
  make me an analysis of the match
  in what i failed in this game
  which were my errors in the match
  let us disassemble the game
  make please analysis of party
  where i was mistaken in this game
  kindly do the analysis of my full game
  what all mistakes i did
  please tell where i went wrong in the match
  help me replay and analyse this round
  this game i have which problems
  ok um can you like go back over the game and tell me what i did wrong
  review the game full stop
  read me a summary of my mistakes with move numbers
  give me a spoken review one mistake at a time
  bard sing of where my campaign faltered
  what blunders brought my kingdom to ruin
  let the war council examine this defeat
  open the ship log and show where i steered wrong
  how did i come to be sunk from first shot to last
  reopen the case and show me where i slipped
  walk me through the crime scene move by move
  computer after action report
  analyse the battle logs for my errors
  be gentle but how did i play overall
  was my whole game terrible
  i do not understand how i lost can you explain
  i would like to learn from this what went wrong
  could you tell my daughter what she did well in this game
  his coach wants a summary of the mistakes he made
  before bed a quick recap of how we played
  let us watch the game tape
  give me the play by play with what i botched
  where did i stuff it up mate
  where did it all go pear shaped
  where did ah go wrang in that game
  analyse the game i just pasted
  look through the loaded game for errors
  check my last game for mistakes
  how have i been playing up to now
  any mistakes so far this game
  not just the last move assess all of them
  i do not want the move list i want to know which ones were bad
  who played more accurately you or me
  did you make any mistakes in that game
  what could i have done differently over the course of the game
  tell me how the game went and why
  can you analyse my game
  how did i do in that one start to finish
  what mistakes did i make
  go over my moves with me
  let us do a review
  i would like a full breakdown of that match
  show me where i lost the thread
  what was the first mistake i made
  what single move hurt me most in the game
  which phase did i play worst
  how was my opening middlegame and endgame
  did i improve in this game
  was that a well played game on my part
  how many good moves did i make
  were there any big swings in that game
  what should i remember from this game for next time
  sum up the game and my errors in a few lines
  now that it is over tell me what i got wrong
  good game what could i have done better
  well that went badly where did i mess up
  i would love some notes on my play
  audit my game
  pinpoint the losing moment
  how did you manage to beat me
review.retry: |
  let me have another go at the moves i got wrong
  give me a second shot at my blunders
  can i try to find the right move where i went wrong
  set up the position where i blundered so i can solve it
  put me back at my worst mistake and let me work it out
  i want to practise the positions i messed up
  make a quiz out of my errors
  make exercises from this game
  puzzles from my blunders please
  train me on what i missed
  let me correct my own mistakes
  do not tell me the better moves let me find them
  see if i can do better in those positions
  test whether i have learned from my errors
  learn from my mistakes mode
  retry mistakes
  blunder drill
  mistake trainer
  replay my errors as puzzles
  on to the next mistake
  give me another one of my blunders to solve
  next one i got wrong
  skip this one next error
  any more mistakes for me to fix
  one more of my slip ups to try
  can i do my oopsies again and get them right
  let me redeem myself on those blunders
  run back the positions i threw so i can find the move
  i would like to re solve the critical positions
  let me guess the improvement at each mistake
  might i have another attempt at the moves i bungled
  i would like my faults again to practise
  i want to repeat my errors for to correct them
  give me to solve my mistakes
  kindly give my wrong moves as practise questions
  let me do again my wrong steps
  read me each position i got wrong and let me answer
  let me relive my failures and choose more wisely
  rerun the simulations i failed
  can my son try his mistakes again as little puzzles
  give me a do over quiz on my bad moves
  give us another crack at the ones i stuffed up
  let me take another stab at the tactic i missed
  flashcards of my blunders
  challenge me to fix my worst moves
  i want to work through my mistakes myself
