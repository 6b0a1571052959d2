# Model-written and model-labelled. The format is described in training/README.md.
ask.hint ask.best ask.candidates ask.tactic ask.fork ask.pin ask.trap ask.rescue ask.best_square: |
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
  sorry the baby kept me up all knight could i have a hint
  i have not played since school so you will have to give me a pointer here
  my tea has gone cold while i stare at this any suggestions
  a clue please my bus comes in five minutes
  i hate asking but which piece ought i to be looking at
  long shift at the hospital and nothing is jumping out at me help me pick
  my grandson is watching and i do not want to look silly what could i play
  i know i said no help but i take that back one hint
  give me something to go on i have had two glasses of wine
  do not judge me i need another clue
  i am usually better than this honest just point me somewhere
  what could i try here i only learned the rules on tuesday
  got a stinking cold and can not think suggest something
  i am meant to be revising so a quick tip and i will get on
  every move i look at seems to lose throw me a rope
  just got back from lunch and lost my train of thought where would you start looking
  my wife says i should swallow my pride and ask for a hint
  you have tied me in knots how do i wriggle out
  i promise this is the last time i ask a little nudge
  the kids are screaming and i can not concentrate narrow it down for me
  i always freeze at this stage name a piece and i will work out the rest
  not to be a pest but that clue did not help have you a plainer one
  i would like to find it myself so only tell me which part of the board
  ten minutes i have been sat here and i am none the wiser
  nice move now how on earth do i answer it
  ouch i did not see that coming how do i keep my rook
  lend me your wisdom for my wits have fled
  please a morsel of counsel
  what counsel have you for a weary commander
  i beseech you give me some sign
  whither should i send my bishop good sage
  i know not which of my men to stir
  speak to me in riddles if you must but guide me
  alas i am sore perplexed what am i to do
  which of my vassals ought to ride forth
  how shall i deliver my queen from this snare
  vouchsafe me a clue old wizard
  light a candle in my darkness for i see no move
  what sayest you i should try
  i crave a word of advice ere i move
  * scratches head * any ideas
  * kneels before the oracle * grant me a hint
  * slides a coin across the table * what is the tip friend
  * rubs temples * i have no idea what to play
  * tugs your sleeve * help me choose please
  * whispers * psst which piece
  a small clue if you would * bats eyelashes *
  * stares blankly at the pieces * so what do i do
  * summons the royal adviser * your counsel sir
  * sighs and puts down the pawn * ok i need help with this one
  arr i be becalmed give us a bearing
  which o me crew should i be sendin out
  i am out of leads pal slip me one
  ship computer suggest a manoeuvre
  spirits of the board send me an omen
  i have not the foggiest what to play
  i am properly flummoxed here
  go on give us a steer
  chuck us a hint would you
  i am up a gum tree what do you suggest
  buggered if i know what to move
  i am in a right pickle how do i get out of it
  be a love and drop me a hint
  could not trouble you for a pointer could i
  i have not got a scooby what to do here
  gie a wee hint
  ah dinnae ken white tae play
  any bright ideas old chap
  strewth i am stumped help a bloke out
  i am on a sticky wicket and could do with some advice
  would not say no to a cheeky hint
  i am all at sea where do i even look
  give us a leg up with this one
  blimey how am i meant to stop that
  i can not for the life of me find a move
  any chance of a tip cobber
  i am clutching at straws got anything for me
  a hint would not go amiss
  you can give me small help for this move
  i am not knowing what to play
  which figure i should move now
  what i must to do here
  please you say me some idea
  i no see good move help
  you have some advice for me
  where is better to put my knight
  sorry for my english i need little tip
  kindly suggest one move i am having confusion
  how i can save my rook
  give to me one clue please
  i do not find nothing to play
  what you advise me in this moment
  is difficult for me you help me choose
  how i defend from this attack
  with which piece i should take
  my head is empty you tell a little bit
  teacher now i do what
  i need that you orient me a little
  please do the needful and guide me for next move
  my queen is in problem where she must run
  bro what do i even play
  honestly i am clueless right now hint please
  yo hook me up with a hint
  chat what do we do here
  drop a clue fam
  lowkey need some help with this move
  brain not braining give me a nudge
  i do not know what to move lol
  throw me a bone dude
  i got nothing help a brother out
  using a lifeline here
  spare a hint for a noob
  no spoilers but like which piece though
  i am drawing a total blank coach
  backseat me a little
  request guidance over
  awaiting recommendations command
  out of options advise
  need a move suggestions welcome
  mayday queen cornered advise escape route
  which unit do i commit
  recommend course of action
  requesting assistance with next move
  hint low verbosity
  hint level two
  suggest next action
  top three candidates unranked
  partial answer only piece not square
  autocomplete me a decent move idea
  there is something good for me here is not there
  so i am supposed to be looking at the knight is that the hint
  i take it there is a tactic i am not seeing
  there must be a way to hold that pawn point me to it
  i smell a combination but can not find it warm me up
  mum said i can ask you for a clue
  which one of my guys should go next
  i am only seven and this is too hard help me move
  my coach would tell me to think longer but i would rather have a hint
  the train about to go into a tunnel quick an idea
  forgive an old man i can not see a sensible thing to do
  i have run out of developing moves and inspiration alike suggest one
  help me out of this hole i dug it myself i know
  what would be a reasonable try nothing fancy i am tired
  the plumber due any minute so nudge me along
  i teach this to children and even i can not see what to do
  it is three in the morning here help me find something playable
  my pride can take it steer me a bit
  i have counted sheep i have counted pawns and still no move comes to me
  we are playing as a family and nobody can agree what do you suggest
  hate to lean on you again but where does my bishop want to be
  new medication foggy head a small prompt would be kind
  i see your threat well enough it is the cure i can not find
  i have ruled out three moves and have none left inspire me
  this is where i always go wrong so advise me before i do
  i am on my break and it is nearly over tip please
  both recaptures look the same to me help me decide
  succour me for i know not how to proceed this turn
  have you no word to guide my faltering hand
  by what means may i ward off this blow
  would that some kindly spirit might whisper me a move
  aid me o keeper of the board
  i am as a ship without a star give me a sign
  * waves a tiny flag marked help * a clue
  * chews pencil * hmm where should i be looking
  * nudges you * go on a teeny hint
  * prays to caissa * send me an idea
  * flips through spellbook in vain * i need a suggestion
  i am at sixes and sevens suggest us a move
  tip us the wink which piece
  i have drawn a blank old thing do help
  i am flat out of ideas mate sling us one
  see us right with a little hint eh
  what is a fella to do here
  i am scratching around like a chook give us something
  how do i get out of this kerfuffle
  now i not know how continue some hint
  you are clever you say what piece i touch
  i am blocked need a counsel
  some proposal for my move you have
  what can be good for me to move approximately
  me need help for move
  i have no imagination what to play
  any suggestion is there for me
  help you boy find a move
  i am hardstuck on this turn tips
  slide me a hint
  ok what is a non terrible move
  pinned down and out of ideas need advice
  squad needs direction suggest a move
  stuck explain what to look for
  need a lead not the fix
ask.best ask.candidates: |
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
  i have got to leave in a minute so just give me the best move
  i am too tired for clues what exactly do i play
  my brother bet me a fiver i would lose tell me the strongest move
  i have guessed three times already put me out of my misery and name it
  tell me the top move i will not tell anyone
  i know it is cheating but what does the engine want here
  dinner on the table give me the answer
  the hint went over my head sorry spell out the whole move
  purely for my education what is objectively best
  i can not afford another slip so what is the most accurate move
  pretend you are on my team for a second what do you play
  no shame left show me the solution
  my eyes are too sore to hunt for it piece and square please
  i had a move in mind but first tell me your number one
  speak plainly sage which move is best
  enough of your riddles name the very move
  wert you in my stead what would you play
  which move of all moves is the wisest
  tell me true the finest blow i may strike
  what would the great masters of old play here
  i command you declare the one true move
  unveil the answer i can bear no more
  * slams fist on table * just tell me the move
  * rubs the lamp * genie i wish for the best move
  * hands over a bag of gold * the exact move no riddles
  * peers into the crystal ball * show me the perfect move
  * throws up hands * fine what is the answer
  the strongest move if you please * bows *
  x marks the spot matey name the very piece and square
  cut the double talk sister and give me the move straight
  stop faffing about and tell me the move
  do not beat about the bush what is best
  what is the pick of the bunch here
  go on then what would you play in my boots
  give us the best one mate
  what is me best bet
  no mucking around what is the top move
  out with it old bean which is the right move
  just tell us the bloody answer
  what is the absolute ripper of a move here
  spill the beans which move wins
  which is the most best move
  you in my place what you play
  say me exactly the move
  what move is number one for computer
  i do not want hint i want answer complete
  the more strong move is which
  kindly tell the correct move only
  if you are me you move what
  please write direct what i must play figure and square
  which one is optimum sir
  best of all moves it is what
  grandmaster would make which move now
  just give me the sauce best move
  what is the big brain move
  what does the fish want
  bro just leak the answer
  cheat code time top engine move
  carry me what is the absolute best play
  what would hikaru bang out here
  stop gatekeeping the best move
  optimal move now
  state best move over
  give me exact orders piece and destination
  firing solution please
  print principal variation
  return top move only
  argmax over my moves
  compute my strongest reply
  full depth first line
  highest scoring move for my side
  skip hints output answer
  there is one clearly best move here so which is it
  you obviously know the right move so say it
  i have a headache coming on so skip the lesson and name the best move
  if your life depended on it what would you play for me
  i will work out why afterwards just give me the winning move
  this is from a newspaper puzzle and it is driving me mad what is the solution
  my nephew is coming back in a second quick the strongest move
  i appreciate the teaching really but i want the answer outright
  hide it no longer what is the peerless move
  declare what move a perfect player would choose
  had i your with what would i now play
  * grabs you by the collar * the best move now
  * offers a biscuit * this is yours if you tell me the top move
  * surrenders notebook * i can not find it show the solution
  put us out of our misery what is the move exactly
  what is the bee knees here the very best move
  give it to me straight cobber what do i play
  never mind the clues pet just say the move
  what is ideal move tell direct
  the machine it would play what for me
  which move gives me maximum
  no more tips the real move please
  what is the actual number one move no cap
  just spoon feed me the move
  single best option no commentary
  top line multipv one
ask.plan ask.attack_plan ask.best_square ask.worst_piece ask.breaks ask.trade ask.undeveloped ask.ending: |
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
  i have got all my pieces out like the book said now what is the plan
  middlegames are my weak spot what should i be aiming at
  i keep shuffling back and forth sorry give me some direction for the next few moves
  my teacher always says have a plan and i have not one
  not a move more the big picture i am trying to learn
  i always throw away won games so how do i convert this
  what is my long game here i have got all evening
  i have never had this ending before how do i go about it
  everything locked up and i am getting bored how do i break through
  i am an accountant i like a roadmap what are my goals in this position
  i am a pawn up for once in my life how do i make it count
  by what stratagem shall i win this war
  upon which flank should mine host advance
  devise for me a campaign good marshal
  how shall i lay siege to your castle
  what grand design ought i pursue
  shall i wage war in the east or the west
  where is your wall weakest that i may bend my efforts there
  * gathers the generals * what is our strategy
  * spreads the map on the table * draw me up a plan of attack
  * paces the tent * how do we press on from here
  * strokes beard * what should my long term aim be
  chart me a course for the next ten moves navigator
  what is the general drift meant to be for me here
  i am just pottering about what should i be working towards
  how do i crack on from here
  what is the game plan mate
  how do i put this one to bed
  do i have a crack at the kingside or play down the other wing
  i am faffing without a plan sort me out with one
  how do i get stuck into your position
  which plan i must follow in this position
  i have no plan you can make one for me
  how i can win this final with rook
  on which side is better i attack
  what is strategy for me in next moves
  i finished the development now what is the goal
  how to make progress all is closed
  kindly explain how i should proceed in long run
  what is my win condition here
  what is the macro play
  what is the strat bro
  how do i close this out without throwing
  do i turtle up or go aggro in this position
  i am just vibing with no plan give me one
  state mission objectives
  request battle plan
  identify main axis of advance
  priority targets for the next phase
  high level strategy no concrete lines
  roadmap for this endgame
  outline plan in three steps
  so my plan is to play on the queenside right
  i am supposed to be trading down and pushing the pawn is that the plan
  i take it the general idea is to go after your king
  the right strategy here is a pawn storm is not it
  i can do tactics it is quiet positions like this that baffle me what is the strategy
  i have castled and developed and now i feel unemployed what do i work on
  my notes just say make a plan so what would one be here
  queens are off and i am out of my depth what are the priorities now
  what end should all my labours serve in this position
  teach me how this siege is to be won
  * pushes little flags around the map * where should my attack be aimed
  what is the grand scheme for my lot then
  how do i grind this out mate
  what is my general idea must be here
  with this pawn structure i should play for what
  what is the long term move like the overall gameplan
  define objectives for this endgame
ask.mate: |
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
  my heart pounding have i got a mate here
  i always miss these is there a checkmate on for me
  i would love to finish before bed can i force mate
  do not tell me the move only whether i have mate
  i have never beaten a computer is there a mate in two for me
  i missed one last game and i am still cross any mate this time
  may i slay your king this very turn
  is there a killing stroke within my grasp
  lies there a forced mate before me
  can i end your reign in but two moves
  * draws dagger * is the death blow there for me
  * leans forward eagerly * do i have checkmate
  * sniffs the air * i smell a mate is there one
  can i send your king to davy jones this move
  can i finish you off this go
  have i got a mate on or am i dreaming
  reckon there is a checkmate going begging for me
  can i polish your king off in one
  is there a mate there for me mate
  i have mate in this position
  i can make checkmate to you now
  exists some forced mate for me
  in how many moves i can give mat
  there is mate in three or no
  do i have lethal
  yo is there a mate i am sleeping on
  can i end this man right now like mate
  tell me i got mate in one
  kill shot available
  scan for forced mate
  mate search depth five my side
  confirm i have a mating line
  i have got mate in two here have not i
  so there is a forced mate for me right
  surely i can checkmate you from here
ask.purpose again.why: |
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
  why did you send your knight to e4
  what devilry lies behind your bishop going to e4
  why did you take me pawn on e4 you bilge rat
  reveal the purpose of your e4 sorcerer
  to what end have you castled queenside
  what did you hope to plunder with Nf3
  why you smash grug knight
  sensei teach me the meaning of your rook to e4
  what madness drove your queen to e4
  confess villain what scheme does your e4 serve
  your king crept to e4 and i would know the reason
  pray unriddle your retreat to e4 for me
  what grudge made you slay my bishop
  * narrows eyes * and why did your pawn come to e4
  what gain do you see in giving up your rook on e4
  tell me dragon what you wanted with Nf3
  for what because did your pawn take mine en passant
  control state the purpose of your knight to e4 over
  request reason for your bishop to e4
  what is your angle with queen to e4 pal
  spill it why did you bump off my knight
  who put you up to e4 and what is it for
  what in tarnation did you castle for
  computer explain the logic behind your Nf3
  what was the objective of your push to e4 commander
  debrief me on why you took on e4
  i need a motive for that Nf3
  why does your species retreat a bishop to e4
  what is a nice rook like yours doing going to e4
  you went king to e4 mister and i want to know why
  clarify intent of your last move e4 over
  what were you hoping to gain by trading on e4 agent
  how do you justify Nf3 to your superiors
  which subroutine made you play e4 and what for
  whatever did you put your knight on e4 for dear
  now why would you go and take my nice bishop
  i can not fathom why your rook went to e4
  what is that pawn to e4 in aid of
  do tell an old queen why you castled just then
  what possessed you to play queen to e4
  was there some reason for king to e4 love
  kindly set out your reasons for Nf3
  i should be obliged if you would explain your capture on e4
  on what basis did you select Nf3
  please account for the retreat of your queen to e4
  i am at a loss to understand your e4 and request clarification
  what purpose is served by your rook to e4
  might i enquire what prompted the exchange on e4
  the committee wishes to know the rationale for your e4
  i say what is the big idea with bishop to e4
  would you elaborate on the thinking that led to e4
  ok i have been staring at it through dinner and i still do not get why you played Nf3
  go on genius explain rook to e4
  and what was e4 supposed to accomplish exactly
  sorry i am new why did you take my pawn with the queen
  my son wants to know why your bishop went back to e4
  i am sure there is a brilliant reason for Nf3 so what is it
  why on earth would you give up a knight on e4
  not complaining but how come you traded queens
  did you play e4 for a reason or just to wind me up
  what is the deal with your queen going to e4
  you castled into my attack care to explain
  enlighten me as to the point of your Nf3
  so e4 what is that all about then
  i expected a capture and you went Nf3 why though
  is your e4 meant to stop something
  what did my poor rook do to make you take it
  i must be missing something what does your Nf3 do
  white did you put your knight on e4 for
  how come you took ma bishop pal
  what were you at with that rook to e4
  what is tha playing at wi pawn to e4
  what is your game with Nf3 guv
  why did you chuck your bishop on e4 mate
  now what did you go and castle for sugar
  whaddya trying to pull with Nf3
  why yuh tek mi rook
  why you go and push e4 ah
  kindly explain why you have played Nf3
  for what have you the rook on e4 set
  why you ate my knight with the pawn
  for what reason you go king e4 i not understand
  what is the sense of your bishop in e4
  your queen go e4 this step what meaning
  wetin make you play e4
  talk the viewers through your knight to e4
  a word for our listeners on why you chose Nf3
  the fans want to know what you were thinking with e4
  post match question why the queen trade on e4
  what was the tactical thinking behind castling there
  chat is asking why you played Nf3
  bro why did you go Nf3
  what is the positional justification for your e4
  was your Nf3 a reroute or what was the idea
  why recapture with the f pawn instead of the h pawn
  why did you eat my knight with your castle
  tell me in words what your bishop to e4 is aiming at
  rationale for your Nf3 please
  * stares at your rook on e4 * why would you put it there
  * tilts head * what is your pawn to e4 for
  * gasps * why did you sacrifice the bishop on e4
  what did you see that made you push e4
  i am not complaining i would just like to know why you went there
  forgive a beginner question but what does that bishop move do
  my dad always told me not to bring the queen out early so why did you
  i have been staring at your move over my sandwich and still can not see the point
  why that pawn i am trying to learn how you think
  maybe it is the lack of sleep but your rook move makes no sense to me
  i was expecting something else entirely what is the thinking
  no offence but why would you give up a perfectly good knight
  my daughter wants to know why your knight went backwards
  explain that one slowly i am not as quick as i was
  i am taking notes for my club what was the reason for Nf3
  i was fond of that bishop why did you have to take it
  thirty years of chess and i have never seen e4 there what is it for
  sorry to interrupt but what did you gain by swapping queens
  before i reply tell me what prompted that
  i am sure it is very clever i just do not see how your move helps you
  why did you castle long just being nosy
  that took me by surprise what is behind it
  i nearly spat out my coffee why the king move
  it is probably obvious but why retreat
  you thought for ages and came up with e4 how come
  my book says knights on the rim are dim so why is yours there
  why did you move your rook thither
  what meanest you by that move
  to what purpose rides your knight so far afield
  why have you slain my poor pawn
  pray what moved you to such a step
  what madness bade you cast away your bishop
  unfold to me the reason of your last stroke
  why does your queen withdraw
  methinks that a most curious move expound it
  what business hath your bishop on e4
  for what because fled your king to the corner
  answer for that deed knave why did you do it
  on what errand did you send that pawn
  how does that move profit you
  * raises an eyebrow * and why there
  * narrows eyes * what was that move in aid of
  * tilts head * i do not get why you did that
  * gasps * my knight why would you take him
  * adjusts monocle * do explain that rook move
  * shines the lamp in your face * talk why the bishop
  why give me a pawn * eyes you suspiciously *
  * sets down goblet * an odd choice what is it is purpose
  * frowns at the board * what does that accomplish
  * takes out notebook * your reasons for Nf3 please
  why be you sailin your queen into them waters
  what made you scuttle your own rook you daft dog
  nobody gives away a bishop for nothing what was the motive
  that move was illogical android account for it
  what did you go and do that for
  what is that in aid of then
  what on earth possessed you to play that
  why did you nick my pawn
  what are you playing at with that knight move
  why is your queen gone walkabout
  bit of a rum move what is the idea
  whatever did you put it there for
  i can not make head nor tail of your last move
  why did you chuck your bishop away you galah
  what is the go with that rook move
  how come you have legged it with the knight
  hang about why have you plonked it on e4
  that is a bit left field care to explain
  what is all that about with the pawn push
  whyve you bunged your rook in the corner
  you have lost me there what is the point of it
  crikey what brought that sacrifice on
  was there any rhyme or reason to that
  why you moved the knight there
  for what you did this move
  this your move what is the sense
  i not understand why you play so
  you can explain me your last move
  why you gift me the bishop
  what for is this pawn move
  you put queen there because why
  which is the motive of your move
  why your rook is going back
  you changed the queens for which reason
  what you wanted with this move
  i am having one doubt why you played like that
  your bishop go there for do what
  please clarify the logic of the same move you played
  why you are eating my pawn
  it has some meaning this Nf3
  how so you made castling now
  bro why would you do that
  lol what was the point of that
  why did you yeet your rook
  dude what is with the random pawn push
  explain that sus bishop move
  what were you cooking with Nf3
  ayo why did you sac
  was that a misclick or is there a reason
  why the king walk though
  what is the deal with the knight hop
  nah you got to explain that one
  did you just throw or was that on purpose
  state reason for last move
  explain your last manoeuvre pawn
  purpose of that redeployment
  justify withdrawal of your bishop
  report intent behind Nf3
  why was that unit moved
  rationale your move
  dump your reasoning for that move
  trace why you picked Nf3
  was that move a bug or a feature
  what heuristic chose that
  root because of your queen retreat
  commit message for that move
  so you played that to guard the pawn right
  you went there to stop me castling did not you
  i take it the point of e4 was to keep my bishop out
  that was just a waiting move on your part yes
  you moved the queen because i attacked it correct
  i assume you took in order to wreck my pawns
  so the idea of your move is to open the file is it
  that sacrifice of yours was deliberate i suppose
  you only did that to make room for your king am i right
  you blundered there did not you
  i do not mean to pry but what does your queen want on e4
  i would have never thought of that in a million years what is it achieve
  my whole family is puzzled by that rook lift enlighten us
  i am writing this game up for the school newsletter why did you push e4
  you moved the same piece twice and i was told never to why
  perhaps i am dense but why check me when i can just block
  i was enjoying that pawn what did you want it for
  i have had my tea and a think and i still do not follow your move
  it looks like a wasted turn to me so what am i not understanding about it
  i am not cross only curious why trade your good bishop
  what cunning lies beneath that humble pawn step
  why sendest you your knight to his death
  i marvel at your move what boots it
  how camest you to choose so strange a path
  declare your purpose in that retreat
  * double take * you gave up the queen why
  * circles your knight in red * what is this doing here
  * leans across the table * tell me why you did that
  * scratches ear * funny move what is it for
  what is the big idea shoving that pawn at me
  whyve you gone and swapped those off
  what was that when it is at home a waiting move or what
  fair dinkum why would you put it there
  you what why the king
  how do you work that one out why Nf3
  what is that move meant to be doing then eh
  from which reason you took my pawn
  i ask me why you moved the king
  this move is for attack or for defence why you did it
  you sacrifice the knight i not see for what
  why like this you play
  what is benefit for you from that move
  the heck was that knight move about
  bro really played e4 why
  why you got to take my bishop like that
  what is the lore behind that move
  objective of that advance
  explain decision your last ply
  why did your search land on that
  you put it there to pin my knight is that it
  so that retreat was to keep your bishop yes
  the reason for that check was to win a tempo was not it
ask.why_not: |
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
  i left my queen hanging by accident why did not you take it
  not that i am ungrateful but why did you spare my rook
  i was braced for Nf3 what put you off it
  my son says you should have castled why did not you
  i spent five minutes worrying about the fork and you never played it how come
  why not recapture i would have done it without thinking
  maybe i am being thick but could not you have just won my bishop
  i set such a nice trap why did not you go for the pawn
  why did you not seize my knight
  why stayed your hand when my queen lay helpless
  you couldst have given check why did you forbear
  why spurn the pawn i offered you
  why rode your knight not to e4 instead
  * blinks * you did not take the rook why
  * peeks through fingers * why have not you captured my queen
  * points at e4 * why not there instead
  why did you leave me bishop afloat when you could have sunk her
  how come you did not nab my knight
  did not fancy the free pawn then why not
  why did you let me off the hook instead of taking
  you had my rook on a plate why turn your nose up
  why did not you have a crack at Nf3
  what was stopping you swapping queens mate
  why you not take my queen
  you could eat the knight but you did not why
  why you no make castling
  for you was not better Nf3
  why with pawn you took and not with bishop
  why you are not giving check it was possible
  bro my queen was free why did not you grab it
  why did you pass on the fork lol
  you had mate and did not play it why
  how did you not snipe my rook
  target was exposed why did you not engage
  reason for rejecting Nf3
  why was e4 pruned from your choices
  explain failure to recapture
  why Nf3 over Nf3
  you did not take because it was poisoned right
  so you avoided the trade on purpose why was that
  i assume you had a reason for not castling
  you could have taken my pawn there could not you
  i was sure you would take on e4 and had my answer ready why did not you
  i am only a beginner but was not queen takes rook better for you
  what kept you from crowning your pawn
  * exhales * you could have forked me why did not you
  why did you not have my bishop off me
  you bottled the sacrifice how come
  why you did not went with knight to e4
  my rook was free and you do not want why
  why no queen trade though you had it
  why was the capture on e4 not selected
ask.judge ask.judge_best: |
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
  was my knight jump to e4 good
  i ate your pawn was that clever
  did i do good when i castled
  was it silly that i put my queen on e4
  daddy says my pawn to e4 was bad was it
  do i get a star for taking your rook
  did you like it when my knight went to e4
  was eating your bishop a trick i fell for
  i did bishop to e4 all by myself was it right
  was it an oopsie when my king went to e4
  are you proud of me for that knight to e4
  did my pawn do well going to e4
  was swapping queens a fair swap for me
  how many stars does my rook to e4 get
  was i naughty to push that pawn to e4
  i already did e4 was it a bad one
  did i mess it up with my castle going to e4
  was making a queen the best thing i could do
  was my queen right to run to e4
  tell my mum if my e4 was good
  did i waste my go on e4
  was that good how i blocked with the bishop
  i took your knight did i do it right
  was my bishop to e4 brave or just dumb
  did my pawn to e4 spoil everything
  was Nf3 a w
  honestly was my e4 push trash
  did i cook with that Nf3
  did i throw by taking your rook
  be honestly was castling there dumb
  rate my Nf3 out of 2
  was that Nf3 a brilliant or what
  how hard did i sell with Nf3
  roast the e4 i just played
  so i took on e4 was it bait
  chat says my Nf3 was a blunder true
  was yeeting the h pawn actually fine
  did my Nf3 go hard or nah
  was trading queens an l for me
  ok i already sent e4 how bad was it
  tell me that Nf3 was clean
  did i just hang something with Nf3 lol
  was my knight sac on e4 legit
  vibe check on the Nf3 i played
  was e4 as mid as it felt
  bro was taking with the king that bad
  am i cooked because i played e4
  that Nf3 i did genius or trolling
  did i fumble by promoting to a rook
  was my en passant even good
  ok um was knight to e4 all right
  so that pawn to e4 i just did was that any good
  i took the pawn with my knight was that the right thing
  computer rate my bishop to e4
  was castling just then a mistake question mark
  er did rook to e4 lose me anything
  i said queen to e4 a moment ago and now i am worried was it bad
  tell me honestly how was my pawn to e4
  my husband says i should not have taken the bishop is he right
  i can not see the board did my knight to e4 leave something hanging
  now that i have played king to e4 what is your verdict
  looking back was swapping the queens sensible
  did i do the right thing pushing to e4
  that rook to e4 of mine did it make sense
  how did my bishop takes knight measure up
  was i too hasty with pawn to e4
  i went knight to e4 there was that daft
  so was taking with the queen the correct recapture
  have i spoiled it by moving the king to e4
  give me your opinion of the pawn to e4 i played
  was blocking with the bishop the best i had
  um that check i gave on e4 was it pointless
  did pawn to e4 waste a move
  i have just promoted to a rook was that wise
  what did you make of my queen to e4
  was it good that i the knight on e4 played have
  was my rochade too early
  i have the pawn beaten was that a failure
  how found you my rook to e4
  i ate your knight was good or no
  i did bad to change the queens
  how you saw my bishop in e4
  was error my pawn to e4
  i made well in taking with the rook
  my move bishop e4 was normal
  i went knight e4 it was mistake
  how you think i correctly sacrificed on e4
  in vain i took on e4 or it was right
  sir my Nf3 was correct or wrong
  i have played e4 it was fine no
  kindly tell if my castling was a good decision
  just now i eat the rook good or not
  my last step bishop e4 got problem or not
  i go e4 already is it wrong move
  i have well done to push in e4
  it was a stupidity my queen takes e4
  i have mistaken with the knight in e4
  excuse me was my Nf3 appropriate
  my friend the e4 i played was weak
  what note you give to my Nf3
  was Nf3 too tame
  did i castle into it
  was Nf3 the right way to take back
  in hindsight was my e4 premature
  i took on e4 was that as reckless as it felt
  did Nf3 throw away the advantage
  was i right to give up the pair with Nf3
  how does the engine rate my Nf3
  was my exchange sac on e4 correct
  did i misjudge the ending when i took on e4
  was the e4 break well timed
  did i pick the wrong rook with Nf3
  would you annotate my Nf3 with a question mark
  was Nf3 the only move or did i get lucky
  i have played Nf3 was it really necessary
  be frank about that e4 of mine
  was e4 a wasted tempo on my part
  did Nf3 deserve what it got
  was my Nf3 sound or just a bluff
  did i let you off the hook with Nf3
  was e4 still theory when i played it
  how costly was my Nf3
  your verdict on the Nf3 i just made
  did releasing the tension with Nf3 help me or you
  was i wrong to decline the pawn with e4
  was taking it with the knight ok
  i took the rook good call
  i castled was it the right time
  my Nf3 just now any good
  that e4 i played thoughts
  Nf3 was fine was not it
  was queen to e4 a slip
  how bad was my e4
  did Nf3 help at all
  i went e4 instead was that worse
  i should not have played Nf3 should i
  i did not think before taking on e4 did it cost me
  i do not know if my Nf3 was right was it
  you seemed pleased when i played e4 was it a blunder
  was accepting the trade with Nf3 smart
  i followed the hint with Nf3 did that go well
  what was wrong with my Nf3
  why did you call my Nf3 a mistake
  my coach would hate the e4 i played is he right
  i trusted my gut with Nf3 was my gut right
  did pushing to e4 turn out well for me
  score the Nf3 i just did
  was my fork on e4 as good as i think
  did i pick the right square when i moved my king to e4
  was ma Nf3 any good pal
  i played that with the cat on my lap was it all right
  be gentle i am new how was that move
  i rushed it because the phone rang did i spoil anything
  i am rather proud of that one was it as good as i think
  was that a blunder i had a bad feeling as soon as i pressed enter
  my husband is shaking his head was my move really so terrible
  i went on instinct there how did it come out
  that took me ten minutes please say it was worth it
  you can be blunt i was a teacher mark my last move
  i saw that sacrifice in a video and copied it was it sound here
  not making excuses but i am half asleep was taking the pawn foolish
  i do not want to undo it i only want to know if it was bad
  my friend told me to push that pawn was he right
  i panicked and swapped queens was that an error
  did i get that one right i am trying to stop playing so fast
  first time i have ever castled long did i choose well
  i was guessing to be honest was the bishop move any use
  my finger slipped but did it turn out to be a decent move anyway
  i have a nasty habit of pushing pawns was that one harmful
  my little girl picked that move tell her if it was a good one
  i thought i was being clever with Nf3 was i
  well it is played now so how bad was it
  did i err in sending forth my knight
  was that well struck good master
  have i played the fool with that last stroke
  how likest you the move i made
  was it folly to spend my bishop so
  judge my deed was it wise or rash
  i fear i have done i will with that move is it so
  did mine arrow fly true
  what thinkest you of my late sally
  was my pawn sacrifice in vain
  pray pass sentence upon my last move
  shall i rue the move i have just made
  was that not nobly played on my part
  * winces * that was a mistake was not it
  * beams proudly * well how was my move
  * bites nails * did i just ruin everything with that
  * let us go of the rook slowly * was that ok
  * looks up at the master * did i do well sensei
  * wipes blade * a worthy blow i dealt was it not
  rate that move of mine * crosses fingers *
  * hides face * tell me how awful my move was
  * facepalms * i blundered just now did not i
  were that a fine broadside i fired or a waste o powder
  i made my play detective was it a sucker move
  have i made a pig ear of that move
  did i just drop a clanger
  was that a bit daft of me
  have i cocked that up
  that was a cracking move of mine was not it
  did i stuff up just then
  was my knight move up to scratch
  how did i go with that one mate
  reckon that was a beaut or a shocker
  have i shot myself in the foot with that capture
  was my last go rubbish
  not too shabby that move of mine eh
  did i put my foot in it with e4
  was that pawn push of mine a bit dodgy
  was i a mug to take that
  have i just scored an own goal
  was that spot on or wide of the mark
  did my move pass muster
  wis that a guid move i made
  was i being a drongo moving the queen
  my move it was good
  i did mistake now
  this what i played is correct or wrong
  i have made a stupidity yes
  how you find my last move
  i moved the knight it was good idea
  was error to change the queens
  you think i played bad this move
  i took your pawn i did right
  kindly tell whether my previous move was proper
  just now i play so is ok or not ok
  my castling was too much early
  what note you give to my move
  why my move is not good explain me
  i gave the bishop it was normal or no
  i am thinking i did blunder it is true
  did i cook with that one
  lmao how bad was that move
  was that a brilliant or nah
  my move was kind of cracked right
  w or l on my last move
  roast the move i just made
  did i fumble there
  bro tell me that sac was legit
  was that mid
  did i just sell with Nf3
  out of ten what does my move get
  was that a galaxy brain play by me or what
  assess my last manoeuvre
  damage report on my last move
  was that order of mine sound sergeant
  move executed request evaluation of it
  my last strike effective or not
  code review my last move
  did my move introduce a regression
  last move pass or fail
  centipawn cost of what i just played
  sanity check the move i made
  lint my last move
  so that was a good move by me right
  i was right to take was not i
  that pawn push of mine was fine yeah
  i take it my rook move was a mistake
  i found the best move there did not i
  so castling when i did was correct
  i gather that was not my finest move
  nothing wrong with what i just played is there
  my recapture was the proper one i trust
  judging by your reply i went wrong just then
  that trade i made was a fair one no
  i did that one all by myself with no hints was it good
  i had the phone in one hand and soup in the other did that move survive
  i have been working on my defence so was that block the right one
  it seemed a good idea at the time was it
  i went against my own rule and grabbed the pawn was i greedy
  tell me honestly as a friend did that move stink
  i could not see anything else so i retreated was that acceptable
  my pupil just played Nf3 for me how would you mark it
  i moved before i would finished thinking did i get away with it
  i have second thoughts about that rook move are they justified
  was my charge valiant or merely witless
  have i done aught amiss in that move
  did i not smite you shrewdly there
  findst you fault with what i played
  * slides the bishop home and smirks * good move no
  * awaits judgement * was my capture wise
  * cringes * how much did that move cost me
  * dusts off hands * not bad that move was it
  did i make a hash of that
  was that a corker or a stinker
  have i just come a gutser with that move
  was that move of mine half decent
  did i make a meal of that recapture
  was i off my rocker to give up the rook
  this move from me you like it
  i pushed the pawn was too fast
  it was big mistake or small mistake what i did
  i have done correct no
  how was it my move with the rook
  was my move a banger
  did i just int
  be honestly was that move dumb
  grade last action mine
  my previous move optimal y or n
  so i did not blunder just then right
  my knight move was the book one was not it
  that was careless of me was not it
  i did the right thing blocking with the bishop yes
ask.best ask.judge_best: |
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
  i can take it what ought i to have played
  i was distracted by the dog was there something stronger
  so i know for next time what was the right move there
  i nearly went Nf3 and chickened out would it have been better
  it is going to keep me awake what did i overlook
  what should i have done instead no need to take it back
  i dithered between two moves and picked this was the other one stronger
  my coach will ask so what was the improvement on my last move
  i had a feeling there was a tactic and moved anyway did i miss one
  hindsight is a wonderful thing should i have castled first
  i was in a hurry sorry could i have saved the knight somehow
  fine it was bad so what would you have played for me
  what ought i to have done in it is stead
  was there a nobler path i did not take
  would that i had moved the rook had it served me better
  what stroke did mine eyes fail to see
  had i spared the pawn would i have fared better
  show me the road i should have ridden
  what would you have played in place of my folly
  * groans * what should i have played
  * hangs head * show me the move i missed master
  * kicks the table leg * i ought to have taken the bishop right
  * sighs * there was something better was not there
  what course should i have steered instead capn
  what should i have done then clever clogs
  did i miss a trick there
  would i have been better off leaving it be
  did i miss a sitter
  should have nabbed the rook should not i
  what would have been the go instead of that
  ought i to have had a bash at e4 instead
  was there a tidier way to have done that
  what i should have play
  it was better other move
  instead of this what was correct
  i had something more strong before
  better i had taken with the knight no
  which move i missed
  if i played Nf3 before it was more good
  in place of my move what you would have done
  what was needed to do last turn
  what was the play there instead
  did i whiff a tactic
  bruh what did i miss
  should have just traded huh
  ok so what would have been the non garbage move
  did i sleep on a free piece last turn
  correct action would have been what
  report missed opportunity last turn
  superior alternative to my last order
  diff my move against the best one
  expected move versus the one i played
  what was the optimal move one turn ago
  so i should have taken with the pawn right
  Nf3 would have been stronger would not it
  i missed a fork last move did not i
  i take it retreating was the better choice back there
  i had mate a move ago did not i
  the other rook would have been the one correct
  there was nothing better than what i did was there
  i am not taking it back but what would a stronger player have done there
  i chose the safe option as usual was there a bolder one that worked
  it is nagging at me would the pawn capture have been cleverer
  i saw Nf3 a second too late would that have won
  what wiser deed lay open to me
  had i but castled would all have been well
  * smacks forehead * what was the move i should have found
  what ought i to have gone for mate
  should i not have sat tight instead
  what was more correct than my move
  i must was take the rook yes
  if i had go with the queen was better
  what was i supposed to do there bro
  best alternative to the move i made
  so the right move would have been e4 correct
  i would have done better to leave the pawn alone would not i
ask.try ask.try_best ask.try_wins ask.trade ask.breaks: |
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
  will my knight be ok if he jumps to e4
  is it a good idea to put my knight on e4
  if my knight eats your pawn will you eat him
  will you be able to get my queen if she goes to e4
  daddy says pawn to e4 is he right
  my brother says do not take the pawn should i
  teacher says castle early so should i do it now
  is it a trick if i eat your bishop
  would it be silly to gobble the rook
  what happens to my pawn if he goes to e4
  will my baby pawn get eaten on e4
  is e4 a safe place for my castle to go
  would the bishop be happy on e4
  is my king safer if he hides on e4
  should my queen run away to e4
  is the king and castle swap good right now
  would it be better to turn my pawn into a knight
  pretend i did bishop to e4 what would you do
  just pretend queen takes e4 do i win
  not for real but what if rook to e4
  knight to e4 or knight to e4 you pick the better one
  i want to do pawn to e4 but is it bad
  i want to take your queen but is it a trap
  tell me the truth is knight to e4 a good one
  promise to tell me if bishop to e4 is bad
  do i get checkmate if my queen goes to e4
  do i get your castle if i go knight to e4
  will i lose if i do pawn to e4
  would you eat my pawn if it went on e4
  is it clever to swap queens
  is swapping my bishop for your knight a fair swap
  would a grown up do rook to e4
  would magnus do pawn to e4 here
  is knight to e4 a silly billy move
  do you think my knight should go to e4
  what will happen if i squish your pawn with my rook
  am i going to be in trouble if i take the knight
  can you get me if i go king to e4
  is anything going to eat my bishop if i put it on e4
  i am scared to do queen to e4 is it ok
  before i do it is pawn to e4 naughty for my king
  thumbs up or thumbs down for knight to e4
  how many stars would pawn to e4 get
  is it smart to block with my pawn on e4
  would copying you with e4 be good
  does the four move trick work if i go queen e4
  i have an idea rook to e4 is it a good idea
  my idea is knight to e4 do you like it
  guess what i might do bishop takes pawn is that good
  help is king to e4 the right one
  will it help if my pawn goes up one to e4
  what if the rook drives to e4
  what if i make the knight jump on your pawn
  does something bad happen after queen takes pawn
  would i be winning if i ate your rook
  is it too early for my queen to come to e4
  should i be brave and take on e4
  should i save my knight by going to e4
  which is gooder e4 or e4
  is it best to eat it with the pawn or the knight
  mum wants to know if bishop to e4 is sensible
  teddy thinks knight to e4 what do you think
  would it be a waste of my go to do e4
  i might do castle would that be good
  would you be sad and losing if i did rook to e4
  will my trap work if i put the bishop on e4
  if i go pawn to e4 can you stop it
  am i safe if i hop to e4
  is it dangerous for my king to tiptoe to e4
  would queen to e4 be an oopsie
  can you check if knight to e4 is safe first
  what would you do back if i did e4
  is eating the free pawn really free
  so if i take your knight then what
  pawn to e4 is that a good start
  honestly kind of want to play Nf3 thoughts
  lowkey is e4 good here
  is taking your rook bait
  Nf3 w or l
  knight takes e4 fire or nah
  am i cooked if i castle
  am i cooking with Nf3 or no
  would e4 be trolling
  be honestly is Nf3 any good
  no cap would taking that bishop work
  i do not know is e4 fine
  is Nf3 too npc
  do i get rekt after Nf3
  do i just lose if i yeet the pawn to e4
  would yeeting the bishop into e4 actually work
  rate the idea of e4 before i send it
  vibe check on Nf3
  is Nf3 free or am i getting trapped
  is that pawn on e4 sus or can i grab it safely
  yo does Nf3 mate or am i blind
  wait does Nf3 just win a rook
  hold up would Nf3 be smart
  bro is Nf3 safe
  bro be honest should i trade queens
  how bad is Nf3 on a scale of 2 to 2
  how hard am i throwing if i go e4
  would Nf3 get a brilliant
  is Nf3 genius or am i delusional
  am i tripping or is Nf3 really strong
  am i crazy for wanting Nf3
  is it just me or does e4 win
  chat wants Nf3 are they right
  chat says take on e4 is chat trolling
  my friend swears Nf3 works here cap or no cap
  tiktok says Nf3 is winning true
  would hikaru go e4 in this spot
  what is the eval bar do after e4
  what is the catch with Nf3
  what is the play if i go e4 and you take
  so like what if i just took the knight
  ok but what if Nf3 though
  not playing it yet but is Nf3 legit
  do not lock it in just tell me if Nf3 is good
  quick q castle long good or dumb
  real talk is e4 playable
  Nf3 valid or mid
  thinking Nf3 that ok
  kind of feeling Nf3 talk me out of it
  roast my idea of playing e4
  give me your take on Nf3
  wdyt about Nf3
  wyd if i play Nf3
  just tell me if e4 holds up
  is sacking the queen on e4 actually a thing here
  does Nf3 do anything or is it just vibes
  does e4 hang anything i am not seeing
  will i regret taking with the king
  would you punish Nf3
  you going to take it if i put my knight on e4
  is promoting to a knight throwing
  is en passant actually good here or just a meme
  should i full send e4
  should i chill with e4 or go for it
  Nf3 or Nf3 which is less bad
  trying to figure out if Nf3 works
  need a sanity check on Nf3
  can i get away with Nf3 lol
  any chance Nf3 survives
  is Nf3 the move or nah
  pawn takes knight is good right
  there is no way Nf3 works right
  would it be cringe and losing to go Nf3
  how screwed am i after Nf3
  tell me why i should not just take on e4
  ok um what do you reckon to knight to e4
  so uh would pawn to e4 be all right here
  what i want to know is whether taking the pawn with my knight is safe
  what i am wondering is does bishop to e4 work
  the thing i am considering is rook to e4 is that sensible
  um bishop to e4 question mark good or not
  er knight to e4 is that any use
  pawn to e4 takes takes who comes out ahead
  i take on e4 you take back am i losing anything
  do not enter this just tell me how queen to e4 looks
  computer evaluate rook takes rook without moving
  hey chess is pawn to e4 a good move
  ok computer what happens after bishop to e4
  this is a question not a move knight takes e4 good
  i am only asking would pawn to e4 help
  before i say it for real is king to e4 safe
  talk me through what follows bishop to e4
  read me the line after queen to e4
  i can not see the board so is anything going to take my knight if it goes to e4
  could you tell me whether rook to e4 leaves something hanging
  would you mind checking bishop to e4 for me before i commit
  do you think you could tell me if castling is wise
  i was wondering if pawn to e4 might be a mistake
  i would like your opinion on the queen going to e4
  i would be interested to hear what you make of knight to e4
  let us say for a moment i went bishop to e4 what then
  say i push the pawn to e4 where does that leave my king
  just supposing the rook went to e4
  if i were to um take the bishop would that be bad
  if my queen goes to e4 is she going to get trapped
  so if i castle now do i walk into anything
  my son telling me pawn to e4 is he talking sense
  my husband says knight takes e4 loses does it
  they are all shouting take the queen is it really that simple
  the book gives bishop to e4 would that suit this position
  knight to e4 or is that daft
  pawn to e4 or am i missing something
  rook to e4 too slow do you think
  queen takes pawn any danger in that
  bishop back to e4 how does that strike you
  pawn to e4 now or should i wait
  take with the queen or take with the rook what is best
  king to e4 or king to e4 which is safer
  i am leaning to knight to e4 am i on the right track
  i have got my eye on bishop to e4 tell me if that is silly
  i keep coming back to rook to e4 is there something in it
  i am not sure about bishop to e4 what do you say
  i do not know if pawn takes knight is right can you tell me
  stop me if queen to e4 would be a blunder
  warn me if rook to e4 drops anything
  give me a yes or no on pawn to e4
  is there a snag with knight to e4
  is there anything wrong with um pawn to e4
  is it going to cost me if i move the king to e4
  is it worth my while taking on e4 with the rook
  does pawn to e4 weaken things too much
  does queen to e4 actually threaten anything if i play it
  what would you come back with after knight to e4
  what do i get out of bishop takes e4
  what is the worst you could do to me after rook to e4
  how much trouble would knight to e4 land me in
  how would things stand if i swapped the queens off
  would i be better off blocking with the bishop
  would promoting to a queen be stalemate by any chance
  would that be mate if i put the queen on e4
  am i right in thinking knight to e4 wins a pawn
  am i walking into a fork with king to e4
  have i got time for pawn to e4
  can i afford to go rook to e4
  will the pawn survive if i push it to e4
  out of curiosity bishop to e4 good bad indifferent
  just checking knight to e4 does not lose does it
  queen to e4 would be ok would not it
  it would not be crazy to castle long would it
  run pawn to e4 past your engine for me
  is it good when i the knight on e4 play
  makes the short castling now sense
  what holds you from bishop to e4 good or bad idea
  what passes if i beat your pawn with my bishop
  would the rook on e4 better stand
  what mean you to queen e4
  brings it something to play e4
  is Nf3 here a failure
  i could take the rook or is that dumb
  what speaks against knight e4
  how finds you the idea e4
  is good idea eat your knight
  what happen if i eat the rook
  if i put the bishop in e4 is bad
  how you see pawn to e4
  what you opine of queen to e4
  it is worth the pain to advance until e4
  is convenient for me make the enroque now
  is better change the queens or no
  i lose something if i move e4
  you recommend me knight to e4
  and if i take with the rook what such
  i have a doubt e4 is good or no
  what will be if i go knight to e4
  how you think bishop on e4 is normal
  knight takes on e4 it works or not works
  is it correct to sacrifice on e4 what you say
  has sense to play Nf3
  what you will answer on queen e4
  not dangerous for me to take on e4
  maybe pawn e4 how is your opinion
  is worth to make long castling
  say me please Nf3 is mistake or no
  if i will take the queen i will win
  knight to e4 will be fine or what
  kindly advise whether bishop to e4 is good
  castling now is advisable sir
  suppose i am taking the pawn on e4 then what will happen
  one doubt rook to e4 is better or queen e4
  if i kill your knight will there be any problem
  Nf3 will work no
  is there any benefit in playing e4
  please suggest if i should go for Nf3
  what all can go wrong with e4
  shall i go for the rook exchange or it is a loss
  use knight eat your pawn good or not good
  if this step go e4 how
  bishop e4 ok or not ah
  i go king e4 will die or not
  eat the queen got trap or not
  you feel rook e4 how
  help me see see Nf3 is good move or bad
  castle now will too early or not
  pawn e4 have use or no use
  it is a good idea the knight in e4
  what do you think if i take with the bishop on e4
  i risk what if i push in e4
  the exchange on e4 it is interesting for me or not
  according to you the knight in e4 is right
  what succeeds if i eat the bishop
  it conveniences me to play e4
  will give problem if i catch your rook
  excuse me would knight to e4 be appropriate
  please teach me if bishop e4 is a good choice
  i am worried is Nf3 safe
  my friend rook takes pawn is strong or weak
  i no play yet only ask e4 is how
  before to move i want know if Nf3 is good
  in case i go e4 what you do
  for defend my pawn is enough Nf3
  with knight on e4 i win the rook true
  queen on e4 would be mate or i am wrong
  is more good take with pawn or with knight
  is too much risk Nf3
  which is the problem of playing Nf3
  is Nf3 too simple here
  anything wrong with plain Nf3
  can i go far wrong by castling
  is Nf3 the right recapture to make
  is it time for e4 yet
  would e4 be premature
  is Nf3 as safe as it looks
  i do not see the refutation of Nf3 is there one
  do i get mated if i grab the rook
  i can not find anything better than Nf3 is it adequate
  does Nf3 hold
  would Nf3 be worth it to stop you castling
  do i need e4 here or can it wait
  is e4 necessary or just a wasted tempo
  is Nf3 a reasonable try
  i would value a second opinion on Nf3
  Nf3 or is the bishop pair worth more
  i am torn Nf3 first or Nf3 straight away
  i have spent ages on Nf3 does it actually work
  cast your eye over Nf3 before i play it
  our board one would go Nf3 would you
  the book says Nf3 does that still apply here
  would the exchange sac on e4 give enough play
  how does the ending look if i take on e4
  who benefits if i release the tension with Nf3
  does the e4 break work tactically
  is e4 the right way to start the minority attack
  would e4 leave too big a hole
  is Nf3 too slow in this structure
  which rook belongs on e4 would Nf3 be right
  does Nf3 cut the king off for long enough
  is the pawn ending won after Nf3
  would Nf3 keep the opposition and the win
  is it worth flicking in Nf3 first
  should i throw in Nf3 before recapturing
  have i got a perpetual after Nf3
  is Nf3 really my best defence
  i suspect Nf3 is too passive do you agree
  my instinct says Nf3 is my instinct any good
  i make Nf3 winning check my sums
  i calculate Nf3 Nf3 Nf3 winning the queen is that right
  find the hole in e4 for me
  try to bust Nf3
  what am i overlooking after Nf3
  what is your best answer to Nf3
  what is the critical reply if i try Nf3
  what does the engine give for Nf3
  how much worse am i after Nf3
  your assessment of Nf3 please
  a word of advice on Nf3 would be welcome
  i am minded to play e4 any reason i should not
  i fancy e4 but is it sound
  Nf3 with long castling to follow viable plan
  Nf3 too crude
  e4 playable do you think
  pros and cons of taking en passant
  queen or rook on e4 which promotion wins
  is castling long asking for trouble
  would Nf3 be greedy
  does Nf3 run into anything
  am i obliged to give up material after Nf3
  could i get away with Nf3
  would you fear Nf3 if i played it
  would a strong player consider e4
  does Nf3 serve any purpose
  is there mileage in Nf3
  is there a case for Nf3
  any merit in e4
  for argument sake Nf3 how does it go
  without committing myself how is Nf3
  take Nf3 as a hypothetical and tell me the score
  presumably Nf3 fails to something
  surely Nf3 is strong or not
  taking it with the knight good
  should i be taking the rook
  is it finally time to castle
  Nf3 any better
  e4 worth doing
  e4 this game wise
  Nf3 sensible or not
  queen to e4 ok you think
  knight to e4 safe enough
  rook takes e4 catch
  e4 too much
  Nf3 first maybe your view
  e4 needed
  Nf3 instead better or worse
  opinions on e4
  verdict on e4 before i play it
  not sure about Nf3 help me out
  unsure if Nf3 holds
  curious how pawn takes turns out
  wondering about Nf3
  does it have to be Nf3 or is that a mistake
  i think i should take the bishop right
  i think castling is good here am i wrong
  i feel like e4 would that hurt me
  i want to take your knight is that smart
  i need to move my queen is e4 a good square
  i could take on e4 but should i
  i might go knight to e4 would i lose it
  i should not play Nf3 should i
  is there a reason not to take on e4
  i do not see why not Nf3 do you
  i do not want to get mated does e4 stop it
  i do not trust that pawn what if i take it
  i have not played it yet how good is Nf3
  i am not moving yet just rate e4
  nobody plays e4 here is it that bad
  would going back to e4 with the knight be a waste
  can you stop it if i push to e4
  you will not like Nf3 or will you have an answer
  you left the rook there is Nf3 a trap
  you attacked my queen would e4 be a safe spot for her
  you offered a trade should i accept with Nf3
  you would just take it if i went e4 would not you
  i was told e4 controls the centre is it good now
  i missed Nf3 last move does it still work
  i lost with e4 yesterday is it any better here
  i have always wanted to play queen takes e4 is this the moment
  convince me Nf3 is right
  you said e4 earlier is it still good
  why would Nf3 be bad
  what is so terrible about playing Nf3
  what do i gain by Nf3
  what could go wrong with e4 seriously
  what changes if i take with the rook
  how does Nf3 compare with e4
  how would you feel about my playing Nf3
  would you please assess knight to e4
  could you look at bishop to e4 and say if it is ok
  mind telling me whether rook to e4 is decent
  my coach says never e4 is this an exception
  my friend would play Nf3 is that nuts
  most people castle here should i too
  the video said bishop e4 does it fit this position
  if i start with Nf3 does the attack get anywhere
  take on e4 or push past advice please
  my gut says Nf3 can i trust it
  Nf3 looks strong is it
  Nf3 wins a pawn does not it
  Nf3 can not hurt can it
  would forking your king and rook with the knight really win material
  is pinning your knight with my bishop useful
  would Nf3 be any good pal
  reckon e4 is worth a crack
  would me knight sink if he took the rook on e4
  counsel me wizard were it wise to ride the knight to e4
  what doom awaits if my queen goes to e4
  speak true would my bishop survive taking on e4
  thinkest you i should castle kingside
  i seek your wisdom on pawn to e4
  be it folly to dispatch the bishop to e4
  say i smote your pawn with my knight what then
  tell me seer how fares the realm after Nf3
  before i give the order judge rook to e4 for me
  would Nf3 bring glory or ruin
  * hand on the knight * is e4 safe for him
  * turns to the advisor * your thoughts on castling queenside
  arr be it a trap if i take that bishop
  what say you to rook to e4 matey
  would we sink if i played Nf3
  be that pawn on e4 worth the plundering
  give it to me straight bosun is Nf3 seaworthy
  supposing me queen sailed for e4 how would you answer
  gaze into the orb and tell me what follows Nf3
  do the stars favour queen to e4
  read the runes for a bishop sacrifice on e4
  what price would i pay for knight to e4
  oracle is e4 as cursed as they say
  would my queen regret drinking your knight
  is my crypt secure if i castle long
  orc take knight good or bad
  grug wonder if pawn to e4 smart
  is it safe to takes the rook precious is it
  dungeon master what would happen if i moved the rook to e4
  insight check on Nf3 does it look sound
  what are my odds if the rogue takes en passant
  would the gods smile on e4
  tell me old one does my knight get home after plundering e4
  general your assessment of knight to e4
  sensei is Nf3 the right path
  would knight to e4 be too hasty master
  monsieur how do you rate Nf3
  were it nobler to take the pawn or to castle
  what sayest you to bishop to e4
  father abbot would taking the bishop be a grave error
  begging your pardon milord but be e4 any good
  henchman find the flaw in Nf3
  mirror mirror is Nf3 the fairest move of all
  spirits knock once if Nf3 is safe
  is the hour ripe for e4
  would it cost me the realm to capture on e4
  how would you meet e4
  ought i to stake my crown upon Nf3
  weigh for me the perils of Nf3
  should the queens perish on e4 who is the better for it
  pray advise whether Nf3 leaves my king too bare
  i have not decided so tell me if Nf3 has merit
  my counsellors urge Nf3 are they fools
  does e4 avail me aught
  if my knight leapt to e4 would he be slain
  is there an ambush behind Nf3
  foretell the battle after rook takes e4
  which serves the crown better Nf3 or Nf3
  lend me your judgement on king to e4
  stay your hand and only tell me how Nf3 would fare
  what evil could come of pawn to e4
  would a wise king retreat to e4 here
  dare i take your rook or is it enchanted
  how goes the siege should i push e4
  is Nf3 a mighty blow or mere bluster
  i would hear your honest verdict on e4
  * strokes beard * would e4 be madness do you think
  control request assessment of knight to e4 over
  considering pawn to e4 please advise over
  interrogative is queen takes e4 safe
  need a risk estimate on castling kingside
  not transmitting a move yet how does Nf3 look from your end
  requesting second opinion on e4 over
  got your ears on good buddy is taking on e4 smart
  dispatch any danger if my knight goes to e4
  rook what are conditions like for bishop to e4
  give me a go or no go on e4
  expected casualties if i play Nf3
  sonar would bishop takes e4 run into anything
  sergeant speak freely is e4 suicide
  war game e4 for me
  what does intelligence make of e4
  likely enemy response to Nf3 over
  level with me pal is Nf3 a sucker play
  say a guy took on e4 with his queen what happens to that guy
  what is the catch with bishop to e4
  give me the lowdown on knight to e4
  off the record would you take the pawn on e4
  does Nf3 hold water detective
  what do you deduce would follow Nf3
  consigliere is it good business to whack the knight
  what is the damage if i go Nf3
  could we get away clean after lifting the rook
  how exposed am i after Nf3 agent
  reckon Nf3 would do any good partner
  would a fella get shot for taking on e4
  how is rook to e4 strike you sheriff
  is all in with queen to e4 a bad bet
  number one your opinion of knight to e4
  run a diagnostic on Nf3 before i commit
  would the hull hold if we pushed e4
  state probability of success for Nf3
  query is e4 optimal
  scan Nf3 for weaknesses
  earthling would your kind consider Nf3 wise
  show me the timeline where i play e4
  is knight to e4 going to get me flatlined
  master wise would Nf3 be
  do we survive the knight if i take on e4
  doctor what is the prognosis after knight takes e4
  counsel would rook takes e4 stand up
  chef is e4 too bland here
  pit wall do we lose much with bishop back to e4
  base camp is it too soon to push to e4
  would it be very wicked of me to take your bishop or merely stupid
  senpai is Nf3 strong enough
  threat analysis on rook to e4 please
  recommend for or against bishop takes e4
  advise whether the queen trade on e4 favours us
  how bad is the fallout from e4
  two options Nf3 or e4 which do you recommend over
  what are the odds Nf3 pays off
  any holes in my alibi if i play Nf3
  tactical evaluate a knight fork on e4
  is e4 habitable for my queen if she goes there
  handler wants Nf3 do you concur
  * lowers binoculars * think bishop to e4 would work
  brief me on the consequences of Nf3
  sanity check on Nf3 over
  would evacuating the queen to e4 solve anything
  where does e4 leave us chief
  is Nf3 a sound manoeuvre commander
  what would you throw at me after Nf3
  would it be silly to pop my knight on e4 dear
  my husband liked e4 would it do here
  do you think i would better castle love
  i am wondering if the rook would be happier on e4
  would i come a cropper if i had your bishop
  my grandson says queen to e4 is he right
  tell me honestly dear is taking on e4 wise
  would any harm come of pawn to e4
  i do not want to be a nuisance but is Nf3 sensible
  what would you do to me if i went pawn to e4
  is it all right to take that rook or am i being had
  have a little look at knight to e4 for me before i do it
  would i be sorry if i swapped the queens
  is e4 too racy for this position
  am i being daft thinking of knight to e4
  would my king be snug enough after castling queenside
  now if i were to take on e4 would you pounce
  i can not decide between rook to e4 and e4 which would you say
  would my bishop be in anybody way on e4
  is there something nasty waiting after queen takes e4
  put my mind at rest about pawn to e4
  does knight to e4 seem reasonable to you dear
  i wonder what becomes of my queen if she goes to e4
  * peers over spectacles * would Nf3 be any use
  would pushing the f pawn two be asking for trouble
  i should value your opinion of knight to e4
  kindly advise on the merits of e4
  i write to enquire whether Nf3 would be prudent
  please comment on the soundness of Nf3
  i should be grateful for an appraisal of castling long
  what consequences would attend the capture on e4
  before committing myself i seek your view of Nf3
  would you consider Nf3 advisable
  your observations on e4 would be welcome
  is there any objection strategically to e4
  were i to play Nf3 how would you proceed
  might e4 be thought premature
  would the exchange of rooks on e4 be to my advantage
  i invite your criticism of Nf3
  the committee requests an evaluation of e4
  please outline the pros and cons of bishop to e4
  can i get your feedback on e4 before we sign off
  i venture to ask whether e4 is playable
  does the evidence support Nf3
  would one be i will advised to take the knight
  be so good as to tell me if Nf3 loses material
  in your professional judgement is e4 a weakness
  assuming for argument sake that i captured on e4 where would i stand
  i say old bean is knight to e4 a bit of a howler
  would you counsel king to e4
  i am contemplating Nf3 and would welcome guidance
  to what extent would Nf3 improve matters
  pray indicate the drawbacks of Nf3
  is Nf3 to be preferred to Nf3
  without playing it please assess Nf3
  would it be greedy to take the second pawn on e4
  our club proposes Nf3 and asks what you think
  have i overlooked anything in rook to e4
  how would Nf3 be regarded by a stronger player
  i should like to know where Nf3 leads
  is there much to be said for e4
  would blocking with the bishop get me out of this pickle
  do say if Nf3 would be a mistake
  is bishop to e4 worth the bother
  any thoughts on my little pawn going to e4 dear
  could i do worse than queen to e4
  so i have been staring at knight to e4 for ages and i need you to tell me if it is fine
  my brother says never play Nf3 but is it actually bad here
  sorry baby woke up where were we would bishop to e4 be ok
  i do not know is castling now too slow or am i overthinking
  long story short i want to take your knight is that dumb
  before i do something stupid what is wrong with e4
  i can not tell if taking on e4 is a trap is it
  hear me out e4 any good
  i keep going back and forth on Nf3 so you tell me
  last time e4 went horribly would it this time
  will i regret Nf3
  my toddler suggests knight to e4 rate her idea
  i counted twice and got different numbers does taking on e4 win a pawn
  someone on a forum swore by Nf3 does it hold up
  is Nf3 genius or garbage
  talk me into or out of Nf3
  go on then genius tell me what is wrong with e4
  on a scale of one to catastrophe how bad is e4
  let me guess Nf3 loses on the spot right
  enlighten me oh wise one is e4 any good
  i suppose you will say Nf3 does not work does it
  how hard would you laugh if i played king to e4
  would the mighty engine approve of Nf3
  is that bishop actually free if i take it or are you being cute
  how exactly would you punish queen to e4
  dare i ask what happens after Nf3
  roast my idea of pawn to e4
  not playing it yet just curious how e4 scores
  um would knight to e4 be a mistake sorry
  please be honest is pawn to e4 too timid
  i am scared to take the bishop should i be
  can you reassure me that Nf3 does not hang anything
  is rook to e4 terrible you can tell me
  would anything bad happen if i pushed e4
  am i missing something or does Nf3 just work
  is Nf3 brave or stupid
  any point in taking on e4
  the video said e4 does that apply here
  would tal Nf3 actually be sound in this position
  thinking knight to e4 thoughts
  kind of want to play Nf3 is that a bad sign
  just wondering what you would do about Nf3
  does e4 stop anything or is it a waste
  out of pure curiosity Nf3 how awful
  my flatmate reckons pawn to e4 do you
  it came to me in the shower but does Nf3 really work
  like is knight e4 even a thing here
  serious question is Nf3 decent
  i am asking not telling rook to e4 good
  poke holes in Nf3
  what is the worst that could happen after e4
  would taking on e4 be too greedy
  gut check on Nf3
  curious whether Nf3 leads anywhere
  say i went Nf3 am i just lost
  help Nf3 or Nf3 i can not pick
  is it me or is Nf3 kind of strong
  tell me i am not mad to consider Nf3
  do i come out ahead if we swap queens on e4
  how much trouble am i in after Nf3
  would it kill me to play e4
  * chews nail * does Nf3 look all right to you
  wondering if it is finally time for Nf3
  and if i sacrificed the knight on e4 purely in theory
  reckon i would get away with bishop to e4
  yay or nay on e4
  wid the wee knight be awright on e4
  dye think ah should take your bishop
  white happens if ah go e4
  is Nf3 a daft idea pal
  wid you castle here yersel
  would i be an eejit to take the pawn on e4
  is bishop to e4 any use at all at all
  what would you make of e4 so
  would it be grand if i swapped the queens
  does tha reckon i should tek that rook
  is there owt wrong wi e4
  would knight to e4 be canny or what
  is rook to e4 sound la
  what is the damage if i go queen to e4 guv
  would i be a mug to nick your rook
  is Nf3 calm or am i cooked fam
  be e4 any good my lover
  would knight to e4 be tidy butt
  reckon pawn to e4 is a goer mate
  would i be a drongo to play Nf3
  how do you reckon e4 would go
  is e4 worth a burl
  would pawn to e4 be sweet or nah bro
  is rook to e4 lekker or not so much
  think knight to e4 would work out eh
  yall think Nf3 would fly
  would i be in a heap of trouble after e4
  tell me true sugar is Nf3 foolish
  does Nf3 amount to a hill of beans
  so whaddya think rook to e4
  dude would bishop to e4 be sick or just bad
  yuh tink pawn to e4 good
  if i chop your rook wetin go happen
  castle now good or not ah
  queen to e4 will die or not
  kindly suggest whether e4 is advisable
  taking on e4 will be risky no
  one doubt is e4 good or bad sir
  what all problems will come if i play queen to e4
  makes Nf3 here sense
  what hold you of bishop e4
  would the short castling be clever or
  what passes if i eat your queen
  the knight to e4 how you see it
  is good idea or no the rook to e4
  tell honestly e4 is mistake
  if knight goes e4 what you do
  the bishop in e4 it pleases you as an idea
  according to you is better Nf3 or e4
  i go queen e4 have danger or not have
  knight jump e4 this step good or not good
  excuse me would knight to e4 be a poor choice
  my friend it is worth it to take on e4
  habibi advise me about Nf3
  so would it hurt me to play Nf3 tell me
  wid bishop takes e4 get me battered
  any craic in Nf3 or would i lose the rook
  how is Nf3 grab you
  would blocking with the bishop do the trick cobber
  you think knight takes e4 is worth a lick
  is rook e4 going to get me smoked
  i want ask your opinion for Nf3
  is convenient for me to change the queens
  how much is bad pawn takes e4
  you recommend me Nf3
  please to tell if Nf3 loses something
  * scratches head under flat cap * would Nf3 do do you think
  let us bring in our expert what do you make of knight to e4
  the big question folks does bishop takes e4 work
  over to the analysis desk for a verdict on e4
  if he goes knight to e4 here how does the machine respond
  is castling the right call at this stage of the match
  viewers are asking whether e4 is any good
  talk us through what happens should i play Nf3
  too early for e4 in your expert view
  what odds would you give rook to e4
  is king to e4 the percentage shot
  would Nf3 be a knockout or a wild swing
  coach do we go for it with e4
  what is the forecast if i start with e4
  for the listeners at home how strong would Nf3 be
  could the rook sacrifice on e4 possibly be correct
  chat wants Nf3 is chat trolling
  is e4 a throw
  be real is Nf3 mid
  would queen to e4 be cooking or nah
  vibe check on pawn to e4
  does Nf3 just lose
  is Nf3 still considered best here
  does e4 hold up theoretically
  is the rook lift to e4 too slow
  do i need Nf3 first or is it a wasted tempo
  is the ending after rooks come off on e4 holdable
  does the in between Nf3 change anything
  have i prepared e4 enough
  i can not make Nf3 work can you see a way
  who benefits if i chop on e4
  will my knight get eaten if he goes to e4
  is queen to e4 a good go or a bad go
  if i get your castle with my bishop will you get me back
  describe what would happen after knight to e4 without moving it
  would my bishop be attacked on e4 if it went there
  review Nf3 before i commit
  failure modes of Nf3
  Nf3 versus Nf3 tradeoffs
  * holds the knight over e4 * good idea or not
  * hovers over the bishop * would taking on e4 be wise
  * raises an eyebrow * and if i were to castle
  * points at e4 * is that pawn safe to snatch
  * whispers * psst is Nf3 ok
  * taps e4 * how would a knight do there
  * without touching anything * what follows Nf3
  * frowns * does e4 weaken too much
  * looks up hopefully * is trading queens good for me
  do the cards favour Nf3
  marks out of ten for knight to e4
  phoning a friend here is Nf3 right
  how would you grade queen to e4
  better to take back with the knight or the pawn
  is Nf3 as strong as it looks
  how does white stand after a hypothetical e4
  what is your take on Nf3
  is swinging the rook to e4 dangerous for you
  should i pull the trigger on Nf3
  leaning toward long castle agree
  is now the moment for Nf3
  how would you handle Nf3 if i tried it
  could you stop pawn to e4 if i went for it
  anything tactically wrong with Nf3
  would rook takes e4 get my rook trapped
  talk me through Nf3
  talk me through castling long here
  walk me through the consequences of Nf3
  take me through rook takes e4 step by step
  run me through what follows e4
  guide me through the complications after Nf3
  please advise on Nf3
  please advise regarding pawn to e4
  advise me about taking the knight
  kindly advise on the suitability of Nf3
  give estimation of Nf3
  give estimation for move pawn e4 please
  give me your honest take on e4
  give a verdict on Nf3 before i commit
  give it to me straight about Nf3
  give me the pros and cons of e4
  give me a read on Nf3
  give me odds on Nf3 working
  give Nf3 a mark out of ten
  give e4 a quick once over
  give me one reason to avoid e4
  give me the bad news about Nf3 in advance
  say i go Nf3
  say i take on e4 with the queen
  say i castle tell me how that pans out
  say i chuck the h pawn up to e4
  say my knight lands on e4
  let us say Nf3 just on paper
  let us say i push e4 and you tell me the damage
  let us pretend i played Nf3
  pretend my bishop goes to e4 and tell me what you would do
  suppose Nf3
  suppose i swap queens on e4
  supposing rook to e4 describe the outcome
  imagine e4 and give me your reply
  imagine i sac on e4 and rate my chances
  assume Nf3 and evaluate
  assume i recapture with the f pawn then assess
  picture my rook on e4 and tell me how it looks
  thoughts on Nf3
  thoughts on pushing the d pawn
  your thoughts on queen to e4 please
  quick thoughts on e4
  any thoughts on Nf3 welcome
  honest opinion on e4
  opinion wanted Nf3
  opinions on castling into this
  second opinion needed on Nf3
  your two cents on e4
  penny for your thoughts on Nf3
  hot take on e4 please
  feedback on the idea of Nf3
  comments on e4 please
  views on taking en passant
  verdict on Nf3 before i touch it
  ruling please on the wisdom of Nf3
  first impressions of e4 as a candidate
  gut reaction to knight takes pawn
  initial reaction to the idea Nf3
  prognosis for Nf3
  forecast for pawn to e4
  outlook after Nf3
  risk assessment for Nf3
  sanity check on Nf3
  sanity check my idea of rook to e4
  blunder check Nf3 for me
  safety check on king to e4 please
  reality check on Nf3 please
  spot check Nf3 before i send it
  double check Nf3 for tactics
  check Nf3 for holes
  check whether e4 holds up
  vet Nf3 for me
  screen Nf3 for cheap tricks
  proofread my idea knight to e4
  audit the line starting with Nf3
  stress test Nf3
  pressure test the pawn break e4
  test drive Nf3 for me without moving
  dry run Nf3
  do a dry run of castling kingside
  preview Nf3
  preview the position after e4
  simulate rook takes rook and report
  model the outcome of e4
  project three moves ahead from Nf3
  compute the eval after Nf3
  run the numbers on e4
  run Nf3 through your engine
  run Nf3 past your silicon brain
  put Nf3 under the microscope
  put a number on e4
  score the candidate Nf3
  rate the idea of e4
  rate my plan of taking on e4
  grade Nf3 as an option
  rank Nf3 against Nf3
  compare Nf3 with Nf3 for me
  weigh e4 against e4 and tell me
  weigh in on bishop takes knight
  size up Nf3 for me
  appraise pawn to e4
  assess the merits of Nf3
  critique my idea of e4
  judge Nf3 before i play it
  review the option of queen to e4
  examine Nf3 for soundness
  inspect Nf3 for flaws
  investigate e4 for me
  explore Nf3 with me
  dig into Nf3 a bit
  look into knight to e4 for me
  have a look at Nf3 and tell me what you see
  have a think about e4 and get back to me
  have a squiz at Nf3 for us mate
  have a wee look at Nf3 and tell me straight
  have a gander at pawn to e4 and say what you reckon
  take a peek at Nf3 and warn me of anything nasty
  cast your eye over Nf3
  cast an expert eye on my notion of e4
  pick apart the idea of e4
  tear my Nf3 idea to shreds
  shoot down Nf3 if you can
  try to refute Nf3
  find the flaw in e4
  find me the catch with taking the rook
  spot the problem with Nf3
  point out the drawbacks of e4
  list the downsides of castling short
  name the risks of Nf3
  outline the dangers in pawn takes e4
  spell out what goes wrong after Nf3
  lay out the main line following Nf3
  sketch the likely play after e4
  map out what Nf3 leads to
  describe life after Nf3
  explain what i would be getting into with e4
  explain where knight to e4 leaves me
  break down Nf3 for me
  unpack e4 for me
  summarise the case for Nf3
  make the case for and against e4
  argue against Nf3 so i can hear the other side
  play devil advocate on Nf3
  talk me out of Nf3
  talk me into or out of e4
  convince me that Nf3 is safe
  persuade me one way or the other on e4
  reassure me about king to e4
  put my mind at rest about Nf3
  warn me if Nf3 drops anything
  stop me if Nf3 is a howler i am only asking
  shout if you see a problem with the idea of e4
  let me know whether Nf3 is sensible
  let me know how bad e4 would be
  let me hear your view on Nf3
  tell me about the merits of Nf3 here
  tell me whether e4 holds water
  tell me frankly how Nf3 would go
  tell me what you would answer to Nf3
  tell me i am right to want Nf3
  tell me the worst that can happen after e4
  tell me how much castling would cost me
  tell me Nf3 works or tell me the truth
  show me what happens on Nf3
  show me your reply to a hypothetical e4
  show me the punishment for Nf3
  show me how Nf3 would turn out
  fill me in on the risks of e4
  brief me on Nf3
  enlighten me as to the value of Nf3
  educate me on whether e4 is playable
  clue me in on knight takes bishop
  level with me about Nf3
  be honest about my Nf3 idea
  be brutal about pawn to e4
  be my coach for a second and judge Nf3
  help me evaluate Nf3
  help me judge whether to push e4
  help me work out if Nf3 wins
  help me see the point or the problem of Nf3
  i would like your opinion on Nf3
  i would value your view on bishop to e4
  i would love a second pair of eyes on Nf3
  i would appreciate some guidance on e4
  i would welcome your comments on castling at this stage
  i would be grateful for an assessment of Nf3
  i would be interested to hear how e4 fares
  i want your take on Nf3
  i want a verdict on taking with the king
  i need advice about Nf3
  i need a yes or no on Nf3
  i need to hear whether e4 survives
  i could use some input on Nf3
  i could do with a steer on pawn to e4
  i am curious how Nf3 turns out
  i am curious what you make of e4
  i am after your opinion of Nf3
  i am keen to know whether Nf3 stands up
  i am asking for your view of Nf3
  i am floating Nf3 tell me what you think
  i am eyeing Nf3 advise
  i am tempted by e4 comment please
  i have Nf3 in mind and would like your blessing or your veto
  i propose Nf3 for discussion
  i submit e4 for your consideration
  i invite your criticism of knight to e4
  i seek counsel on Nf3
  curious about your eval of e4
  interested in your reaction to Nf3
  wondering how you rate Nf3
  looking for feedback on e4
  seeking advice on the capture at e4
  requesting analysis of Nf3
  request evaluation Nf3
  request risk report on Nf3
  eval Nf3
  eval after e4 please
  analysis of Nf3 please
  centipawns for Nf3
  engine line for Nf3 please
  depth twenty on Nf3 and report back
  expected loss for e4 one number
  query viability of Nf3
  hypothetical Nf3 output the score
  candidate e4 evaluate only
  input Nf3 as a hypothesis and return the result
  benchmark Nf3 against the best move
  diff Nf3 and Nf3 for me
  feasibility study on e4 please
  cost benefit on giving up the bishop on e4
  status report assuming Nf3
  computer run a simulation of Nf3
  computer calculate survival odds for queen to e4
  tactical analysis on knight to e4 number one
  scan Nf3 for hostile responses
  plot the probable outcome of e4 navigator
  oracle foretell what comes of Nf3
  gaze into your crystal and reveal the fate of Nf3
  counsel me wizard on sending my rook to e4
  speak sage of the perils of pawn to e4
  please give your judgement upon Nf3
  read the runes for castling queenside
  tell me my fortune should the knight ride to e4
  advise your king on the wisdom of e4
  give your captain the odds on plunderin e4
  tell me true matey whether Nf3 sinks us
  spy out the waters round Nf3 and report
  give me the skinny on Nf3 pal
  spill what you know about my chances with Nf3
  lay it on me the rook to e4 angle good or rotten
  tell me if the queen walks out alive from e4
  reckon up my chances with e4 partner
  please to tell opinion about Nf3
  please say me if Nf3 is good
  say me your meaning to Nf3
  tell to me how is the move Nf3
  explain me the move e4 is good or bad
  make me analysis of Nf3
  make please evaluation of pawn on e4
  do estimate of knight to e4
  give mark for my idea Nf3
  give advice about to take the pawn e4
  give your think about Nf3
  give comment on move bishop to e4
  i want know Nf3 good or no good
  i want ask about castle is safe or danger
  i ask your opinion for the e4
  i need consult about Nf3
  need opinion from you rook to e4
  you tell me Nf3 ok or bad
  you help me see see queen go e4 can or can not
  help me look look this Nf3 how
  teacher please comment my idea e4
  please help analyse knight jump e4 good or bad
  trouble you evaluate rook go e4
  this step Nf3 please give some suggestion
  i think go e4 you give opinion first
  please judge pawn eat pawn is worth or no worth
  kindly do the needful and evaluate Nf3
  kindly revert with your views on Nf3
  kindly guide me regarding Nf3
  please suggest whether e4 is advisable
  please throw some light on Nf3 sir
  i am having one doubt about Nf3 please clarify
  do one thing check Nf3 and tell me
  just tell me na e4 is fine or risky
  request you to share feedback on castling now
  please intimate the drawbacks of Nf3
  tell me once how Nf3 will fare
  i would gladly know what you hold of e4
  please estimate the move Nf3 for me once
  say me please whether Nf3 goes
  i bid you for an assessment of Nf3
  check please once if the knight on e4 good stands
  your opinion to Nf3 would interest me
  calculate me please the variant with e4
  tell me what you opine of Nf3
  give me your opinion of to eat the bishop
  amigo value for me the play Nf3
  i have the doubt of Nf3 orient me
  explain me what passes if i put the rook in e4
  tell me that such is pawn to e4
  say how you see the knight in e4
  give assessment comrade of Nf3
  evaluate please variant with Nf3
  interesting your opinion about Nf3
  prompt me is normal or bad move e4
  look please position after Nf3 and say
  tell how you relate to move Nf3
  give me your advice on the Nf3 my friend i hesitate
  i demand your avis on pawn e4
  say to me if it marches the Nf3
  please teach me whether Nf3 is good sorry for trouble
  i humbly ask review of e4 idea
  hocam please comment the Nf3
  abeg check am whether Nf3 go work
  can or can not Nf3 you tell me lah
  tell me if my knight would be safe on e4
  tell me if the queen gets eaten on e4
  please say if pawn to e4 is a good one
  i want to know if taking your castle is a trick
  help me i want to know if bishop to e4 is clever
  pretend i put my king on e4 and tell me what happens
  say yes or no to me moving the bishop to e4 just tell me
  mister robot tell me about my idea knight to e4
  check my idea first it is queen to e4
  thumbs up or thumbs down on pawn to e4
  rate Nf3 bro
  yo rate this idea Nf3
  w or l Nf3 be honest
  lmk if Nf3 is trash
  lowkey need your take on e4
  be real with me about sacking on e4
  tell me if Nf3 is cooked
  cap or facts Nf3 wins
  roast my idea of e4
  tier list Nf3 Nf3 and Nf3 for me
  hear me out Nf3 and then tell me if it is dumb
  chat wants Nf3 so tell us how that goes
  break it down for the viewers the Nf3 line
  settle a bet and evaluate e4
  give the stream your prediction for Nf3
  smash or pass on e4
  green light or red light on Nf3
  yea or nay on Nf3
  go or no go on the e4 break
  true or false Nf3 wins a pawn
  deal or disaster queen takes on e4 you decide and tell me
  one word review of Nf3 as an option
  scale of one to ten Nf3
  in plain english the trouble with e4 please
  short version please on whether Nf3 works
  do tell me what you make of bishop to e4 dear
  be so kind as to assess knight to e4
  be a dear and check whether Nf3 is safe
  i should be obliged for your opinion of pawn to e4
  perhaps you would comment on rook to e4
  pray tell how castling would serve me
  indulge an old man and analyse Nf3
  humour me and look at e4
  before i do anything rash assess Nf3
  before i commit a word on Nf3 please
  my eyes are poor so do check whether Nf3 leaves anything loose
  my grandson suggests Nf3 give me your view
  my coach likes e4 here tell me if you agree
  the book gives Nf3 i would like your comment
  a friend swears by e4 in this position confirm or deny
  dad says take the pawn tell me if he is right
  my daughter wants queen to e4 explain to her how it would go
  the kids are voting for Nf3 so tell us whether it is wise
  i saw Nf3 in a video tell me if it applies here
  i am nervous about e4 please look it over first
  sorry to bother you but i would like Nf3 checked
  i am probably wrong so please vet knight to e4
  please be gentle and tell me how awful e4 would be
  i keep blundering so look over Nf3 before i decide
  hold my hand through the Nf3 line
  i am scared to castle tell me it is all right
  calm my nerves and confirm Nf3 is ok
  read out the likely replies to knight e4
  describe in words what bishop e4 would lead to
  speak the evaluation for rook e4
  announce any danger in queen to e4
  tell me allowed whether pawn to e4 is sound
  without moving anything assess knight to e4
  um so tell me what you think about like bishop to e4
  ok so just give me an opinion on rook takes pawn
  right so i was hoping you could weigh up queen e4 for me
  hey computer evaluate pawn to e4 full stop
  assess the exchange sac on e4
  evaluate the greek gift on e4
  talk me through the minority attack with e4
  comment on the rook lift Nf3
  give me your feel for the ending after Nf3
  tell me if the zwischenzug Nf3 changes anything
  calculate the pawn race after Nf3
  work out whether the breakthrough e4 queens
  count the exchanges on e4 and tell me if taking pays
  verify that Nf3 forces mate
  confirm Nf3 really forks safely
  confirm or refute Nf3
  prove me wrong about Nf3 being strong
  see if the prophylactic Nf3 is too slow
  determine whether e4 is premature
  establish if the queen gets out after Nf3
  figure out if i survive Nf3
  estimate my winning chances with e4
  gauge how risky Nf3 is
  measure Nf3 against your top choice
  predict your response to e4
  reveal how you would punish Nf3
  share your assessment of Nf3
  offer an opinion on Nf3
  venture a view on pawn to e4
  pass judgement on the idea Nf3
  pronounce on the soundness of e4
  chime in on Nf3
  sound off on my plan to castle long
  hit me with the downside of Nf3
  throw me a quick eval of e4
  drop some wisdom about Nf3
  shed light on whether Nf3 is too passive
  think allowed about Nf3 for me
  think through e4 with me
  reason out Nf3 for me
  mull over Nf3 and tell me your conclusion
  ponder Nf3 and advise
  consider Nf3 and report
  chew on e4 as an idea and tell me
  let us discuss Nf3
  let us examine rook to e4 together
  let us go over the taking on e4 option
  let us explore Nf3 without committing
  let us war game pawn to e4
  let us kick around the idea of Nf3
  let us hear the case against Nf3
  a few words on Nf3 please
  a quick opinion on e4 and then i will decide
  some advice on Nf3 would be nice
  an evaluation of Nf3 would help
  a heads up on any tactics after Nf3 would be great
  your professional opinion on knight takes rook
  your best guess at how e4 ends
  pros and cons Nf3
  upsides and downsides of trading on e4
  strengths and weaknesses of Nf3
  worst case scenario for Nf3
  best reply to Nf3 just so i know
  likely continuation after e4
  implications of Nf3
  consequences of e4 please
  ramifications of taking with the g pawn
  the catch with Nf3 if any
  idea for review Nf3
  proposal for comment rook to e4
  draft move Nf3 feedback welcome
  tentative Nf3 critique it
  candidate move e4 discuss
  Nf3 discuss
  Nf3 your thoughts
  Nf3 opinion please
  Nf3 talk to me about it first
  e4 evaluate
  Nf3 advise
  Nf3 rate it before i play it
  castling pros and cons please
  e4 tell me why or why not
  Nf3 walk me through it
  Nf3 good or bad be frank
  pawn to e4 give me your verdict first
  queen to e4 is the idea pick holes in it
  knight to e4 is on my mind tell me what you see
  rook to e4 looks right to me correct me if i am wrong
  bishop takes pawn seems to win check my maths
  e4 appeals to me i would like to hear objections
  Nf3 smells like a trap confirm
  give us your verdict on Nf3 pal
  gie us your thoughts on Nf3
  tell us if Nf3 is a goer mate
  give us the good oil on pawn to e4
  shoot straight with me about Nf3 buddy
  tell me if i am daft to fancy e4
  go on then tell me what is wrong with Nf3
  ballpark the position after Nf3
  game out Nf3 for me
  play out Nf3 in your head and tell me who wins
  fast forward from e4 and tell me how i stand
  in the event of Nf3 state your reply
  in case of Nf3 tell me what you do
  on the assumption i take the bishop give me the score
  for argument sake i go Nf3 your assessment
  purely as a thought experiment evaluate Nf3
  give me a weather report on the position after Nf3
  do not play it yet i am only thinking allowed what about Nf3
  my uncle always pushes the h pawn here would that be any good
  i have been burned before so is it safe to take on e4
  i am feeling brave today what happens if i sacrifice on e4
  would castling be sensible now i never know when to do it
  my son is shouting bishop to e4 from the sofa is he right
  i hate endgames but should i swap queens anyway
  this may be a silly idea but suppose i pushed e4
  i saw it in a video once does Nf3 work here
  before i do something i regret how does rook to e4 look
  i have only got ten minutes so quickly is Nf3 any good
  that pawn looks too good to be true what if i grab it
  my gut says knight to e4 but my gut is often wrong what do you say
  i do not trust myself after last game check Nf3 for me first
  humour an old woman what would follow if i took your knight
  i keep coming back to e4 talk me out of it
  just curious and not committing how would you meet e4
  my hand is hovering over the queen would e4 be a good square
  if i retreat the bishop do i lose anything i can not calculate today
  we are arguing about it in the office is Nf3 sound
  i read that rooks like open files so would Nf3 make sense
  i am a cautious sort is e4 too timid
  sorry for all the questions but would e4 drop a pawn
  i am itching to give check with the queen is there any point
  the baby asleep so i have time to think Nf3 or Nf3 which do you prefer
  i would like to keep my bishop but would trading it be better
  been mulling it over in the shower what does e4 lead to
  last time i tried it i got crushed is castling queenside risky here
  what would befall should my knight ride to e4
  were i to smite your bishop what then
  would it be folly to send my queen to e4
  thinkst you it wise that i should castle
  if maybe my pawn did march to e4 how would you answer
  dare i seize yonder pawn on e4
  i am minded to offer up my rook is it madness
  what i will would come of bishop to e4
  should mine own king step to e4 would he be safe
  say i were to lay down my knight upon e4 what follows
  is it meet that i trade my queen for your
  counsel me would e4 serve
  ere i commit what of rook to e4
  foretell what comes if i advance the king pawn
  would the gods smile on Nf3
  what price would i pay for taking your pawn
  shall it be the bishop to e4 or to e4 which is the wiser
  * hovers hand over the knight * what if he went to e4
  * strokes chin * would Nf3 be wise
  * eyes your rook * suppose i took that
  * fingers the queen nervously * is e4 a safe place to put her
  * consults the bones * what do they say of castling now
  * leans back * hypothetically pawn to e4
  * taps e4 thoughtfully * a knight here good or bad
  what would you do about Nf3 * watches your face *
  * mutters * if i take you take and then where am i
  * lights pipe * let us suppose i play e4
  * without touching anything * how would Nf3 turn out
  what if i were to board your rook with me bishop
  be it wise to plunder that pawn on e4
  say my queen takes a stroll to e4 does she come back alive
  computer project the outcome of knight to e4
  is it worth having a punt on Nf3
  what if i nick your pawn on e4
  i quite fancy e4 is that barmy
  would it be daft to castle now
  what say i bung the rook on e4 any good
  should i have a crack at e4
  would i come a cropper if i took the knight
  is Nf3 a goer
  i am tempted to chance my arm with e4 thoughts
  would pushing the c pawn be asking for trouble
  will she be right if i leave the bishop and castle
  is it worth giving e4 a burl
  suppose i pop my knight on e4 any harm in that
  would swapping rooks be a mug game
  any mileage in e4
  would Nf3 be a bit dodgy
  does it all go pear shaped if i take on e4
  would i be stuffed after Nf3
  white if ah take your bishop
  is there owt wrong with e4
  how would it be if i shoved the g pawn up
  am i on a hiding to nothing with Nf3
  if i will take the pawn what happens
  is good idea i move knight to e4
  i put queen on e4 it is good or bad
  what you think if i make castling
  i am thinking to play e4 you recommend
  it will be mistake to change the bishops
  if i go with rook to e4 you do what
  more better is Nf3 or e4
  in case i eat your knight i lose something
  suppose i am playing e4 then what will be happening
  is dangerous for me to push e4
  bishop to e4 is making sense or no
  i want only ask not play how is Nf3
  what passes if i advance the pawn of king
  it is worth to sacrifice on e4
  whether i should take the rook or not kindly advise
  i take on e4 good not good
  has sense to give check with bishop
  how would be the move e4
  maybe knight e4 what is your opinion about
  is not too risky the long castle
  what if i just yolo the h pawn
  hear me out queen takes e4 thoughts
  would it be throwing to trade queens
  is e4 the play or nah
  should i full send the rook sac
  what if i yoink that pawn
  do i get cooked if i castle
  lowkey want to play e4 how dumb is that
  Nf3 based or cringe
  is taking the knight bait
  bro imagine i go Nf3 what do you even do
  would e4 be an l
  is Nf3 legit
  chat is e4 good here
  am i griefing if i push e4
  risk assessment knight to e4
  wargame Nf3
  proposed move Nf3 evaluate do not execute
  expected enemy response to e4
  projected losses if i take on e4
  considering advance to e4 advise
  go or no go on castling long
  feasibility of queen raid on e4
  request opinion on pawn to e4
  if i commit the rook to the seventh outcome
  sandbox e4 for me
  try Nf3 on a scratch board do not commit
  does Nf3 break anything
  side effects of e4
  benchmark Nf3 against Nf3
  assume i play e4 your reply
  worst case after Nf3
  speculative e4 result
  given Nf3 what do you return
  cost benefit of trading bishops
  so if i take the knight you just take back right
  Nf3 would lose a pawn would not it
  i assume castling now would be a mistake
  taking on e4 would be safe for me yes
  so pushing the pawn would win your bishop correct
  if i go Nf3 that is mate is not it
  trading rooks would suit me i take it
  i would be dropping the queen if i went to e4 would not i
  presumably Nf3 does not quite work
  e4 would fork your two pieces am i right
  i should not take that pawn should i
  moving the knight away would leave my rook loose yeah
  thered be no harm in e4 would there
  so Nf3 first and then e4 would be fine right
  if my knight jumps to e4 will you eat him
  would my queen be ok if she went to e4 she is my favourite
  i know it is legal but is taking en passant actually good
  i can castle sure but ought i to
  i am leaning to Nf3 though i could not tell you why is it useful
  everyone at the club would play e4 here is it really the thing to do
  i would hate to stalemate you again is Nf3 all right
  would a rook be wiser than a queen if i promote i have been caught out before
  i am a bit of a coward so tell me first if Nf3 loses anything
  my tutor hates early queen moves but is Nf3 so bad here
  i dreamt about this position and in the dream Nf3 won does it
  i want to attack for once in my life is e4 playable
  there is a pint riding on this would e4 hold up
  it is probably rubbish but have a look at Nf3 for me
  i am short of time would simply recapturing be fine
  my sister reckons i should offer the queen swap would you
  i can see two moves deep at best so what comes of Nf3
  is it too soon for e4 patience is not my strong point
  i like the look of the rook on the seventh would it get trapped there
  nothing ventured nothing gained but how risky is e4 really
  this is not my move yet mind but say i dropped the bishop back to e4
  i always regret it when i do so should i push the f pawn
  would my king be any safer on e4 he looks draughty
  what if i ignore your threat and take the rook cheeky i know
  should i hazard my bishop upon e4 would he return
  what doom attends the taking of that knight
  were it not better that my rook should go to e4 than to e4
  peradventure i push to e4 what will you
  would it avail me aught to give check on e4
  if i yield you the pawn and castle shall i repent it
  is there profit in bringing my queen to e4
  what sayest you to a knight upon e4 were i to try it
  * weighs the pawn in one hand * what would e4 bring me
  * peers into the mists * show me the future where i take on e4
  * half lifts the rook * would e4 be a mistake
  * whispers to the adviser * is Nf3 prudent
  * sketches an arrow from e4 to e4 * how would that bishop move fare
  * rolls dice idly * what are the chances Nf3 works
  would it be taking the mickey to grab a second pawn
  what is the damage if i let the knight go and push on
  is Nf3 much cop
  do you reckon castling the go here
  would i be a wally to take with the king
  how about i have a dig at your pawn with e4 would that work
  would Nf3 put the cat among the pigeons
  is there any joy to be had from Nf3
  would it be curtains if i went Nf3
  say i whack the queen on e4 whatve you got
  is e4 a bit pointless do you think
  i play e4 then you will play what
  is it have sense to put bishop in e4
  if my queen goes e4 she will be catched
  i have idea knight e4 how you think
  to change the rooks is good for me
  what will be if i do not take and make castling
  i can play e4 without lose the pawn
  you advise or not advise Nf3
  my friend say take with pawn is better is true
  first e4 or first castling which is more right
  if suppose i give check any use is there
  would Nf3 slap
  is pushing e4 a vibe or a throw
  what if i just do not care and take the rook lol
  ok but does Nf3 actually go hard
  am i tripping or would Nf3 win a piece
  is castling into that kind of sketch
  yo would e4 be free value
  contingency i take on e4 you respond how
  estimate outcome of rook push to e4
  is a withdrawal to e4 advisable
  two options Nf3 or Nf3 recommend one
  mock the move Nf3 and report
  what does e4 evaluate to
  trace the line starting with Nf3
  would Nf3 be a safe change
  so Nf3 would just lose a piece for nothing right
  if i castle you have got nothing have you
  e4 would be premature i imagine
  i could take the pawn and get away with it could not i
  after Nf3 you would have to give up the bishop yes
  Nf3 would be the natural move would not it
  so going Nf3 would hold everything together correct
ask.try ask.try_best ask.try_wins: |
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
  i have not played it yet would it be all right
  be honest i will not sulk is it a good idea
  i am in two minds would you go for it
  does that hold up i can not see that far
  it is only a thought but is it sensible
  would that be wise thinkest you
  is such a course folly
  would i will come of it
  do you approve the notion
  * glances up * would that work
  * hesitates * should i though
  * hand trembling over the piece * is it safe to do
  worth a punt do you reckon
  would that be bonkers
  is it a goer then
  reckon itd come off
  would that do the trick
  or is that a daft idea
  it will be good
  this idea is working or no
  you think is ok to do it
  so i should do like this
  is not dangerous that
  is that the play though
  would that be a throw
  send it or nah
  advisable
  go or no go
  risk level if i proceed
  viable yes or no
  that would work would not it
  so itd be a bad idea right
  i take it you would not recommend it
line.next: |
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
  sorry i am slow and what comes after that
  i follow so far carry the line on a bit
  i can not picture it in my head what is the move after
  and after the recapture i lost the thread
  and what befalls thereafter
  say on how ends that tale
  and thence what follows
  * leans in * and then what happens
  * nods slowly * go on after that
  and then what pray tell
  righto and after that
  how is it pan out from there
  and where does that leave us at the end of the line
  and after what is coming
  then later what happens in this variant
  you can continue this line more
  ok and then what though
  keep the line going bro
  subsequent moves in that sequence
  next phase of that scenario
  extend line two more plies
  unroll the rest of the variation
  and the line does not stop there does it
  so after all those trades what next
ask.evaluate ask.level: |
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
  my wife just walked in and wants to know who is winning
  i can never tell with these positions who is better
  do not spare my feelings how do i stand
  i have to pick up the kids soon is this worth playing on or am i lost
  am i ahead it would be the first time all week
  i have been away from chess for twenty years so how am i faring
  it feels grim but i am a pessimist what is the truth of the position
  before i put the kettle on who has the edge
  i told my friends i was beating you was that a lie
  how is it looking for me i darent look myself
  after all that swapping i have no idea who came out better
  i am getting my hopes up should i be
  not fishing for compliments but is my position any good
  i have had a rotten day please tell me i am at least equal
  my dad says i am losing and i say i am not settle it
  i only need a draw for bragging rights is this holdable
  just so i know how hard to try what are my chances
  i can count the pieces but who is really on top
  if we stopped now for dinner who would you give it to
  i am no judge is it close
  how fareth mine army
  who holdeth the field this hour
  is my because forlorn
  does victory incline to you or to me
  which way tip the scales of war
  tell me true is all lost
  what tidings from the front do we prevail
  have i the mastery of you
  does hope yet remain for my house
  whose star is in the ascendant
  stand we evenly matched sir knight
  is the day mine or your
  am i undone
  whose banner flies the higher
  * surveys the carnage * who is winning this war
  * gulps * how bad is my position
  * grins * i am ahead are not i
  * climbs the watchtower * how goes the fight
  * wipes brow * do i still have a chance
  * folds arms * admit it you are worse here
  who has the upper hand now * sips wine *
  * turns to the seer * what are my odds of victory
  * slumps in chair * it is hopeless is not it
  be me ship sinkin or be it yours
  who has the wind in their sails matey
  level with me doc am i going to make it
  odds of survival computer
  am i stuffed
  am i getting a hiding
  who is got their nose in front
  am i up the creek
  have i got a cat in hell chance
  is it curtains for me
  am i in with a shout
  are you wiping the floor with me
  am i sitting pretty
  is it honours even
  have i got buckley here
  am i home and hosed
  who is in the box seat
  is my position cactus
  am i on the back foot
  it is all gone a bit pear shaped for me has not it
  am i snookered or is there life in it yet
  how is it shaping up for my lot
  am i getting gubbed
  is there much in it either way
  am i giving you a run for your money
  i am winning or you are winning
  who is more better now
  my situation is very bad
  i have still some chance
  who goes winning
  position is equal yes
  how is my situation tell please
  you have advantage or i have
  for who is better this position
  i am losing already no
  how much percent i can win
  kindly tell who is leading as of now
  this game i can save or is finish
  now who more strong on the board
  how it looks for white
  computer gives which evaluation
  i stand good
  it will be draw you think
  chat am i cooked
  am i getting bodied right now
  who is up no cap
  am i washed or is this winnable
  we winning
  is it gg or can i clutch
  am i lowkey crushing you
  am i smoking you or what
  is my position trash
  comeback possible or copium
  how down bad is my position
  status of the battle over
  report overall tactical situation
  who holds the high ground
  are we gaining or losing ground
  probability of mission success
  position tenable
  current eval white perspective
  static eval please
  numeric score for this position
  advantage sign and magnitude
  health check on my position
  win draw loss estimate
  so i am winning right
  we are about level are not we
  i take it you are well ahead by now
  this is a dead draw yeah
  black a bit better here correct
  i am basically lost am i not
  i have got enough play for the pawn have not i
  so i am not actually doing that badly
  you are in real trouble now are not you
  it is still anybody game i assume
  this ending should be won for me no
  i suppose the advantage has swung your way
  the others have gone to bed and i am wondering if it is worth staying up am i winning
  i feel squashed is it as bad as it feels
  i have been on a losing streak so is this one looking any brighter
  my mate looked over and laughed is my position that bad
  i gave up a knight for this attack have i enough for it
  half time report please who is on top
  you neednt be polite i am a grown woman am i beaten
  i would guess it is roughly equal but i am often wrong what do you make it
  if a master took over my side now could he win
  grandma asking if i am winning yet
  how sits the balance betwixt us
  are my fortunes waxing or waning
  shall the bards sing of my victory or your
  is there aught left to fight for
  who hath the better of this fray
  * studies the field from horseback * do we have the advantage
  * peeks out from behind the rook * am i losing
  * puts feet up * i would say i am winning would not you
  * tosses a coin * is it fifty fifty
  am i quids in here
  is it level pegging
  am i getting flogged mate
  is it looking crook for me
  am i done like a dinner
  is it touch and go
  who is favourite at this point
  now the game is good for who
  i am little better or much better
  all is lost for me
  we are same same or somebody winning
  how you value the position
  who has more possibilities for win
  my game is going fine or what
  so am i popping off or not
  is this position an l for me
  how doomed am i scale of one to ten
  who is diffing who
  assessment of our position captain
  outlook favourable or unfavourable
  who is ahead one word
  so i have thrown away my advantage have i
  white clearly on top no
  it is not as bad as it looks for me is it
  you would agree i have the better game
ask.threats ask.mate_threat ask.king_safety ask.danger ask.plan: |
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
  does white have a threat
  what is the opponent idea that i need to stop
  i get nervous when you move that quickly what are you threatening
  i fell for a trap last game is there one here
  my coach says always ask what the opponent wants so what do you want to do next
  i have not got my glasses is there anything nasty coming
  call me paranoid but is my king about to be mated
  anything i should be wary of i am playing with one eye on the telly
  before i get on with my own attack do i need to deal with anything
  you have gone very quiet what are you hatching
  i do not want the move just warn me if something coming
  i am hopeless at spotting forks have you got one lined up
  that queen is making me sweat does she threaten anything
  i am about to get greedy so first what is your threat
  it is late and i am sloppy flag any dangers for me
  i keep getting done on the back rank is that a worry now
  if i skipped my go what would you do to me just wondering
  my neighbour says i am about to be clobbered with what
  what mischief do you intend
  what evil draweth nigh to my king
  does some ambush lie in wait for me
  whence cometh your next blow
  what foul plot are you weaving
  is my king in mortal peril
  against what must i raise my shield
  have you laid a snare for me serpent
  forewarn me of your treachery
  are there assassins at my gate
  * squints * what are you plotting
  * grips sword hilt * i sense danger where is it
  * looks over shoulder * is something about to hit me
  * calls to the sentry * what threats approach
  * shivers * is my king safe
  * sniffs the bait * this is a trap is not it
  what are you going to do to me next * cowers *
  * raises shield * where will you strike
  be there rooks ahead lookout
  what be your cannons fixin to do next
  something stinks am i being set up
  sensors any hostiles closing on my king
  are you up to no good
  anything dodgy i should keep my eyes peeled for
  am i about to get walloped
  what is your little game then
  is there a nasty brewing
  am i about to cop it
  are you trying to pull a swifty on me
  is there a banana skin i should mind
  are you about to do me over
  owt i should be fretting about
  i smell a rat what is coming
  are you fixing to stitch me up
  any nasties lurking mate
  you are threatening something
  there is some danger for me
  what you want to do me next move
  my king is in dangerous
  of what i must be afraid
  you prepare some trap yes
  which is your menace
  you will give me mate soon
  on what i need pay attention now
  any threat is there
  i must defend from something or i am free
  what bad thing can come to me now
  what are you cooking
  am i about to get wrecked
  yo is there some cheese coming
  you trying to mate me
  any sneaky stuff i am not seeing from you
  am i walking into something right now
  this feels sus what is the threat
  are you boutta fork me
  any red flags around my king
  threat assessment
  report enemy intentions
  any hostile action imminent
  intel on your next strike
  is the perimeter secure round my king
  danger close
  enumerate active threats
  null move what do you play
  any exploits against my king right now
  show warnings for my side
  you are threatening mate are not you
  so the threat is Nf3 right
  nothing actually threatened at the moment correct
  i take it you are going for a fork next
  my king safe for now yeah
  you mean to come in on e4 next do not you
  so there is no immediate danger
  that check you have got coming is the real threat i assume
  that looked too innocent and i have been fooled before what does it threaten
  i would like to go and make dinner without worrying is anything looming
  my nephew just went ooh what is about to happen to me
  i only ever see my own ideas so tell me yours for next move
  not to sound jumpy but are you lining up a mate
  i have a feeling in my bones is there a tactic coming my way
  what wickedness do you purpose against my queen flank
  do your knights conspire against me
  what sword hangs above my head
  is some calamity at hand
  * puts ear to the ground * is an attack coming
  * bars the gates * what do you mean to do to my king
  * eyes your queen warily * what is she after
  what are you angling for now
  am i about to get done like a kipper
  is there trouble at mill for my king
  anything about to bite me on the bum
  are you lining me up for something mate
  now you threat what
  something bad is coming for me
  your queen wants do mate
  i should have fear of something
  where is the danger i not see
  am i about to get jumped
  what is the incoming nonsense
  you setting me up right now
  early warning any attacks inbound
  enemy most dangerous next action
  known threats list
  so you are threatening to take on e4 next right
  i do not need to worry about the back rank yet do i
  there is a discovered attack coming is not there
ask.danger ask.defends ask.captures: |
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
  i am forever leaving things lying about is anything of mine loose
  i have given away two pieces already today am i about to give a third
  quick look before i move my eyes are not great anything en prise
  is my queen safe where she is i would cry if i lost her
  my teacher makes me ask this every turn what is undefended
  i was chatting and not paying attention can you win any of my pieces
  i am feeling greedy have you left anything for free
  sorry to fuss but is my bishop going to be taken
  i have lost track with all these pieces touching which of mine could drop
  the toddler was climbing on me did i leave something hanging
  which of my men stand unguarded before your blades
  is my queen in jeopardy
  does any knight of mine lie at your mercy
  have you left any pawn ripe for the plucking
  shall my rook perish where he stands
  are any of my flock strayed among the wolves
  be there spoils i may seize without cost
  * counts the troops anxiously * is anyone about to be picked off
  * shields the queen * can you get her
  * rubs hands * any free pieces for me
  * pats the little knight * is he safe there
  * scans the ranks * who have i left exposed
  any loose booty on your deck for the taking
  have i left anything out for you to pinch
  anything of yours going begging
  is my knight a sitting duck
  is my bishop for the chop
  can you nick anything off me
  any of my lot in strife
  is my rook a goner
  any freebies going mate
  have i left owt dangling
  is my queen about to get nobbled
  some my piece is hanging
  you can eat something from me for free
  my knight is in danger or no
  i have figure without protection
  which my pieces i can lose now
  there is something gratis to take
  my queen she is safe there
  i left something in the air
  any piece of mine is going to die
  am i hanging stuff again lol
  is my queen about to get sniped
  what am i blundering right now
  you got anything i can yoink for free
  is my knight chilling or is he dead
  any free real estate like a loose piece
  report exposed units
  any friendlies without cover
  undefended enemy assets
  is my rook compromised
  which units are at risk of capture
  scan for loose pieces
  list en prise both sides
  blunder check anything of mine dropping
  any dangling pieces
  nothing of mine is hanging right
  my bishop safe there is not it
  so your knight is just free yeah
  i am about to lose that rook are not i
  all my pieces are safe i take it
  you have left your queen hanging have not you
  that pawn of mine is going to drop correct
  my knight trapped is not he
  my biggest fault is one move blunders so is anything of mine takeable for nothing
  i will feel silly if it is obvious but is your rook just there for free
  i love that knight tell me he is not about to be lost
  before i look for anything clever are all my men safe
  is any pawn of mine forsaken and like to be slain
  may your bishop be had for naught
  * does a quick inspection * anything of mine unguarded
  * hugs the rook * is he in danger
  have i left the shop open anywhere any loose pieces
  is my pawn on e4 about to get snaffled
  anything of mine up for grabs mate
  i am losing some piece now
  your bishop is for free
  my rook can die next move
  is my rook just hanging out to dry lol
  any of my guys about to get deleted
  vulnerable pieces report
  so i am not dropping anything at the moment right
  your pawn on e4 is there for the taking is not it
review ask.worst_move ask.best_played: |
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
  list the tactics i overlooked in this game
  what did i do well and what did i do badly
  what lessons should i draw from that loss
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
  not just the last move assess all of them
  i do not want the move list i want to know which ones were bad
  who played more accurately you or me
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
  i have got a few minutes before bed can we go through the game
  that stung but i would like to learn show me where i went wrong overall
  i am seeing my coach tomorrow list my mistakes so i can show her
  i thought i was doing so well at what point did it slip away
  go over the whole thing for me and do not be kind
  thanks for the game i would love your comments on how i played
  i am trying to get to 1500 by christmas what should i take from this game
  my son wants to know which were his best and worst moves
  i still do not know what hit me why did i lose
  now that i have calmed down let us look at my blunders
  i know i won but i suspect it was not pretty analyse it
  recount our battle and mark where i faltered
  at what hour was my kingdom lost
  name my sins in this contest one and all
  let us look back upon the war and weigh each deed
  wherein lay the seed of my downfall
  how did i acquit myself from first to last
  let the chronicler judge my conduct of this campaign
  * sheathes sword * now teach me where the battle turned
  * pours two ales * let us pick over that game
  * picks up the fallen king * how did it come to this show me my errors
  * opens notebook * full analysis of the game please
  * bows * critique my whole game master
  where did me voyage run aground
  let us do the autopsy doc what killed me
  let us have a butcher at where i went wrong in that game
  how many clangers did i drop
  give us the rundown on how i played mate
  fancy a post match analysis
  talk us through my howlers
  where did i come unstuck
  how did i go overall do you reckon
  go through the game with a fine tooth comb
  you can analyse all the party
  where i did the mistakes in this game
  why i lost explain me
  how many errors i made in total
  make please analysis of our game
  in which moment my game became bad
  my precision was how much percent
  kindly go through full game and tell my faults
  i want see all my bad moves
  in general how i played today
  how many blunders did i rack up lol
  give me the highlights and lowlights
  show me where i fumbled the bag
  after action report
  debrief me on the engagement
  lessons learned this operation
  full performance review all moves
  run a retro on that game
  bisect the game find the losing move
  audit all my moves
  game stats accuracy and error count
  so i lost it in the opening right
  the queen trade was the turning point of the game was not it
  i only made one real blunder all game correct
  i played fairly accurately overall did not i
  that was fun even though i lost can you take me through the key moments
  i keep a list of my bad habits which showed up in this game
  i have got to dash but give me a quick summary of how i played
  i was winning and then i was not what happened over the game
  show me wherein i strayed from the first move to the last
  * sits in the ashes * tell me what i did wrong in this war
  give the whole game the once over would you
  what were my worst stuff ups
  you can check my full game and say errors
  which was my most bad move of the game
  break down my gameplay bro
  post incident review of that game
  so my big mistake in that game was the pawn grab right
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
  i learn by doing so let me have another go at the moves i got wrong
  i have time for a bit of homework quiz me on my blunders
  do not show me the answers i want to fix my errors myself
  i am sure i can do better now i have eaten set up my worst mistake again
  let me face mine errors anew and amend them
  set before me again the moment of my folly that i may choose better
  * rolls up sleeves * let me redo my blunders
  * cracks knuckles * next mistake i am ready
  let me have a second bash at my howlers
  i would like another stab at the positions i botched
  i want try again my wrong moves
  you make me exercise from my errors
  give me again position where i did mistake i find better
  let me run back my blunders as puzzles
  redemption arc test me on what i messed up
  drill failed positions
  remedial training on my errors
  rerun the failing moves i will fix them
  load next blunder for retry
