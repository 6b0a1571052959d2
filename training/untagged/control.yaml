# Model-written and model-labelled. The format is described in training/README.md.
undo: |
  undo please i was not looking
  oh no i hung my queen can i have that back
  wait wait wait go back
  takeback please
  my finger slipped could you reverse it
  i meant the other knight please undo
  that is not where i wanted it to go
  can we go back to before i lost my rook
  let me try a different move instead of that one
  i would like another go at that move
  back up a sec i played the wrong thing
  can i get a redo on that move it was awful
  no fair i did not see that i want my turn again
  backsies
  take backsies please
  that one does not count
  can that move not count
  i want my knight back where it was
  please put my bishop back on e4
  move the pawn back where it came from that was an accident
  i have changed my mind about that last move
  on second thoughts i would rather not have played that take it back
  could i trouble you to let me retract that
  i am terribly sorry i pressed enter too soon may i go back
  my glasses were off dear let me have that move over
  would you be a sport and allow me a takeback
  do you allow takebacks i need one now
  requesting a takeback
  grant me one takeback i beg you
  any chance of an undo
  just this once let me take it back
  one more undo and then i promise i will stop
  undo again
  go back further
  back another one
  undo twice
  undo both our moves
  take back yours and mine
  roll it back two plies
  revert to the previous position
  rollback
  pop the last move off the stack
  discard my last input and restore the board
  control z that
  hit the undo button for me
  rewind to just before the fork
  take us back to before the queen trade
  wind it back a couple of turns
  backtrack one move
  can we backtrack a little i messed up
  reset my last move
  reset the board to how it was a move ago
  only the last move not the whole game take it back
  i do not want to restart just go back one
  i am not resigning i just want that move back
  bruh i misclicked
  mouseslip give me that back
  fat fingered it undo
  nah that was a throw rewind
  chat we are taking that one back
  you saw nothing put it back
  we do not talk about that move undo it
  yeah no delete that move
  unplay that
  unmove my queen
  can i untake that pawn
  let me take that back real quick
  massive blunder i need a mulligan
  that drops a piece let me play something else there
  fingerfehler may i have it back
  i mixed up the move order let us go back two
  it is only a friendly so i will have that one back
  no touch move today i am taking it back
  i withdraw Nf3
  take back e4
  undo Nf3 it loses
  cancel the castling i just did
  i did not mean to castle reverse it
  i typed e4 by mistake please take it off
  you moved the wrong rook undo that
  you misunderstood me that is not the move i asked for
  that is not what i said put the piece back
  dictation heard me wrong please go back one move
  my screen reader gave me the wrong square reverse my move
  autocorrect changed my move can you revert it
  the cat walked on the keyboard and made that move undo it
  my toddler typed that one can we take it back
  sorry my son grabbed the laptop go back to where we were a move ago
  i was distracted by the phone let me do that turn over
  is it cheating if i take that back i would really like to
  i panicked is it too late to change my move
  i am so sorry i got it wrong can i fix my last move
  can i correct my move
  may i amend my previous move
  please give me another chance on that move
  give me a second chance i did not notice your bishop
  can i have my queen back please i did not mean it
  i make mistake please return the move
  can i take the move again back
  please one move backwards
  make my last move undone
  i want to go one step behind
  i regret this move let me regret one step
  kindly revert the last move
  by mistake i have moved the rook kindly undo the same
  is possible to annul my play
  give back move was error
  sorry wrong move i want to change it
  i moved wrong can return
  excuse me i want to repeat my turn it was a mistake
  belay that move matey put her back
  arr me hook slipped take it back
  i cast a spell to turn time back one turn
  let that i will fated move be stricken from the record
  recall my knight the order was given in error
  by the old gods let my last deed be undone
  computer reverse the timeline by one move
  fire up the time machine i need that move back
  that move never happened see put it back
  let us say i never touched that bishop pal
  och i didnae mean that take it back
  stuffed that up mate give us that move back
  shoot can i get a do over
  whoopsie back one please
  oopsie wrong piece
  oops did not mean to play that
  wrong move sorry go back
  dang back it up
  ugh undo undo undo
  i want to go back
  previous move was a mistake remove it
  nullify that move
  void my last turn
  i rescind that move
  get rid of the move i just made
  can we act like i did not just hang my rook
  let me replay that turn differently
  i want to choose a different move than the one i made
  hold on i was not ready to play that take it back
  i was only asking i did not want you to actually play it
  i never told you to make that move reverse it
  undo the checkmate i want to try something else
  go back to before you mated me
  take back the last four moves
  return to the position before my blunder and let me play from there
  undo all the way to move ten
  can you set the pieces back to how they were last turn
  could we reverse that exchange i miscounted
  i should not have taken that let me take it back
  my hands shake a bit these days could i have that move back
  the cat walked over the keys please undo
  i was watching the telly and not the board take that back
  i have had two glasses of wine let me redo my move
  my grandson typed that not me can we reverse it
  sorry the phone rang and i panicked go back one
  i am on a bumpy bus and hit the wrong key undo it
  i did not have my glasses on may i try that turn again
  it is been a long shift be a pal and let me take it back
  dictation heard me wrong cancel that last move
  my screen reader said b and i heard d please take it back
  i always mix up left and right put my rook back
  my dad let us me have another try when i mess up can i
  i know it is bad manners but i would like to retract that
  at the club theyd never allow it but takeback please
  well that was daft of me wind it back
  the baby grabbed the laptop roll back two moves
  i sneezed and pressed enter revert
  i am only learning so can that one not count
  forty years a player and i hang a queen let me have it over
  i was not awake yet back up to before i lost the knight
  i got excited and rushed can i pick a different move instead
  please let that last move be unmade
  i repent me of that deed undo it
  would that i had never stirred my bishop restore him to his place
  grant me good sir the boon of a takeback
  my herald misspoke recall the order
  let the scribes strike that move from the chronicle
  o chronomancer turn the hourglass back one turn
  i cast a spell of time reversal upon my last move
  i beseech you suffer me to retrace my step
  belay that last move put her back where she was
  arr the rum made that move i be taking it back
  come about we sail back one turn
  temporal anomaly detected restore the previous turn
  that move never happened see and you never saw it
  * sheepishly slides the knight back to where it was *
  * rubs the magic lamp and wishes my last move undone *
  please return my move i did mistake
  i make wrong can back
  sorry i want go back one step
  is possible cancel my last movement
  i have me mistyped one move back please
  give back the move please was accident
  kindly revert my previous move it happened by mistake only
  i regret this step let me walk again
  no no not this i wanted make back
  my finger was wrong return how it was before
  can i to take back
  bro that was a fat finger let me take it back
  nah that did not count rewind
  yo give me that move back
  oops lol undo please
  chat made me do it undo
  big yikes control z that
  let me unplay that real quick
  i trolled go back a turn
  going to need a mulligan on that one chief
  stuffed that up mate give us the move back
  whoopsie i want my knight back where he was
  that was a brain fart scrub my last move
  mum distracted me so i get a do over on that move
  i spilled my tea and lost the thread go back three moves
  the doorbell made me jump could we unwind that one
  i was thinking of a different position entirely give me that turn again
  my arthritis picked that square reverse it please
  recall my knight he rode out without my leave
  let yesterday folly be undone i mean my last move
  one step behind please i was not attentive
  erase please what i played now
  whoa whoa rewind i was zoned out
  hit me with that undo
  autocorrect butchered my move revoke it
redo: |
  actually that move was fine put it back on
  redo the move i just undid
  i undid one too many go forward one
  oops i did not mean to undo
  reverse the takeback
  bring back the move i took back
  reinstate my move
  ctrl y
  un undo
  never mind the undo keep my original move
  you went back too far come forward again
  reapply the last undone move
  i do not need the takeback after all
  restore what we just undid
  redo both moves
  forward again to where we were before the undo
  i take back my takeback
  let the original move stand after all
  replay the moves you just removed
  please make again the move which i cancelled
  revert the undo
  i only wanted one undone redo the other
  redo everything
  that undo was an accident
  hit redo
  on reflection my move was fine put it back on
  i undid one too many go forward a move
  silly me i did not need that takeback redo
  restore that which i did so rashly unmake
  belay the takeback replay the move i undid
  please make again the move what i cancelled
  nah the first one was better redo it
  my son pressed undo for a laugh can you redo
  step forward again to where we were before the undo
  un undo that
resign: |
  i resign well played
  ok i have seen enough you win
  i give up you are too good
  there is no coming back from this i resign
  i am cooked ff
  gg i am resigning
  ff go next
  i am tapping out
  tap out
  uncle you win
  i fold
  i am beaten
  you have beaten me fair and square let us not play it out
  i know when i am beaten
  i will concede this one
  conceding
  resigning now
  i am giving up
  i surrender do not hurt my king
  just take the win
  have the point you earned it
  the win is yours
  mark this one as a loss for me
  put it down as my loss
  chalk this one up to you
  count it as your win i can not go on
  record a resignation
  end the game as a loss
  forfeit the match
  concede game
  resign for me please
  resign on my behalf
  hit the resign button
  please accept my resignation
  i tender my resignation
  i offer my resignation
  consider me resigned
  i think it is time i resigned
  i suppose i would better resign
  i believe the decent thing is to resign so i do
  well my dear you have me i shall concede
  i will not waste any more of your time i resign
  no sense dragging this out the game is yours
  i will not make you prove it resigns
  down a rook with no counterplay i resign
  my position is resignable so that is what i will do
  mate is unstoppable i will stop the clock and shake hands
  that pawn queens by force i concede
  no swindles left i resign
  i am busted you can have it
  zero compensation i am throwing in the towel
  and white resigned
  black gives up
  that is it i am not playing on without a queen you win
  i quit this game you win
  i quit you have won
  i do not want to finish this one you can be the winner
  you can win i only have my king left
  this is too hard i give up
  i can not do it i give in
  i give in
  ok ok you are the winner stop the game
  no more i lose
  i lose let us just end it
  just end it i have lost
  put me out of my misery i resign
  make it stop i surrender
  spare me the checkmate i concede
  i would rather resign than get mated
  no need to finish me off i yield
  chat it is over we resign
  taking the l on this one resign
  i will take the loss
  ok you got it i forfeit
  yeah i am not saving this gg resign
  nope i am done for i give up
  rage resigning
  screw it i resign
  i threw so hard just forfeit
  surrender vote yes
  is it ok if i give up now
  would you mind awfully if i resigned
  sorry i do not see any way out i would like to give up
  i hope it is not rude but i am going to resign
  i think i have to admit i have lost and stop here
  my daughter says she gives up
  we surrender the kids have no pieces left
  i give me up you have won
  i give the game up
  i abandon you are the winner
  i surrender myself
  i render myself is impossible to win
  position is lost i capitulate
  i am resigning no chances
  i admit my defeat sir
  kindly accept my defeat
  i am accepting the loss you played too good
  i can not win already i admit lose
  you are better i recognise defeat
  i resign full stop
  please register that i resign this game
  strike the colours the ship is yours
  quarter i surrender me vessel
  i hand over my sword
  i bend the knee you have bested me
  my kingdom is yours i yield
  i yield good knight
  my army is broken and i lay my crown at your feet
  sound the surrender the castle has fallen
  the king abdicates and the war is lost
  i am vanquished claim your victory
  shields are gone we surrender unconditionally
  transmit our surrender to the enemy fleet
  the jig is up i am coming out with my hands up
  you got me cold pal i am folding
  * pushes the king over with a sigh *
  * stops the clock and shakes your hand in defeat *
  i am tipping my king
  waving the white flag here
  up goes the white flag
  ach i am gubbed i gie up
  yeah nah i am stuffed you win this one
  i am chucking it in your game
  stick a fork in me i forfeit
  i am calling it you win
  let us call it your win
  i do not want a draw i will just resign
  no takeback i will take my loss and resign
  forget the hint i give up on this game
  yes i really want to resign
  i said i resign
  time to concede i think
  i bow out of this game the victory is yours
  congratulations i resign
  hats off i concede defeat
  i am giving you the game
  i have a bus to catch and no queen so i resign
  my old coach said never play on a rook down i concede
  my head hurts and it is hopeless i give up
  i know when i am beaten the game is yours
  i have suffered enough for one evening put it down as a loss
  even my dog can see it is over i resign
  i will not insult you by playing on resigning
  my wife is laughing at my position i surrender
  at my age one does not wait for the mate i concede
  it is been a rotten day and this tops it i forfeit
  i tried my best but i give in
  you have taken all my good guys so i give up
  i was never any good at endings have the point
  no sense dragging it out mark it as your win
  i promised myself i would lose gracefully so i resign
  i have stared at this for ten minutes and there is no way out i fold
  lovely attack i will stop the clock and resign
  three pawns down against you is plenty i am conceding
  i yield me sir do with me as you will
  you have bested me take my sword
  my host is scattered and i bend the knee
  the crown is your i abdicate
  open the gates the city surrenders
  i cry you quarter and forfeit the field
  enough blood hath been spilt i own myself vanquished
  sound the retreat and tell them we have lost the war i yield
  here are the keys to my castle victor
  i submit o mighty one
  with heavy heart do i concede the day
  strike the colours the ship be yours
  arr i be sunk i surrender me vessel
  shields are gone transmit our unconditional surrender
  you got me copper i will come quietly
  i know a dead end when i see one i am cashing out you win
  * kneels and offers up my sword in surrender *
  * flicks the king over with a sigh *
  * ties a handkerchief to a stick and waves it in surrender *
  i give me up
  i am surrender
  i abandon the party you have won
  no more chance for me i capitulate
  position is kaput i give up
  i accept my defeat sir kindly end the game
  i lose already no need continue
  you are winner i stop fight
  i want make resign
  i admit lose
  ok i am tapping out
  gg go next i forfeit
  i will take the l resign
  yeah nah i am done for i give up
  it is so over resigning
  hitting the resign button chat
  uncle uncle you win
  i am chucking in the towel mate
  ach i am beat you can have it
  put me out of my misery i concede
  stick a fork in me i resign
  just count it as a loss fam
  i got bodied i surrender
  the pub about to shut and i am lost anyway so i concede
  my coach would tell me to stop wasting your time i resign
  let the record show i went down fighting i resign
  i cast down my shield you are the victor
  my because is lost accept my submission
  the garrison capitulates at dawn which is now
  i can not more i resign me
  ok finish i lost give you the win
  welp that is a wrap i concede
  i am toast take the win i forfeit
draw.offer draw.claim: |
  want to draw
  call it a tie
  tie game
  peace
  half each
  shake on a draw
  fancy splitting the point
  would a draw suit you
  are you happy with a draw
  are you interested in a draw at all
  any interest in a draw
  is a draw ok with you
  what do you say to a draw
  how does a draw sound
  i would be happy with a draw if you are
  i would settle for half a point
  i am willing to take a draw here
  i am asking for a draw
  send draw offer
  propose draw
  request tie
  draw by agreement
  draw by mutual consent yes
  end the game as a draw
  declare it drawn
  there is a draw on the table if you want it
  my draw offer still stands
  offering a draw again
  please reconsider the draw
  come on just take the draw
  last chance to accept a draw
  you sure you do not want a draw
  neither of us can win this let us agree a draw
  nobody making progress shall we call it
  we are just shuffling pieces let us halve it
  opposite coloured bishops shall we shake hands
  it is a book draw let us not play it out
  this rook ending is dead draw
  i have a rook you might as well agree to the draw
  the pawns are all locked let us sign the scoresheets half each
  grandmaster draw
  quick draw and off to the bar
  i have got a perpetual so shall we agree it is drawn
  that is the third time we have had this position i claim it
  same position three times i want my draw
  we have repeated three times that is a draw
  fifty moves without a capture i am claiming
  i invoke the fifty move rule
  arbiter i would like to claim a draw
  claiming on repetition
  neither side has enough to mate call it a draw
  can we both be winners
  let us say we tied
  can it be a tie so nobody is sad
  pretty please can we tie
  even stevens
  let us be friends and make it a tie
  no winner no loser ok
  i do not want to lose can we just tie
  bro just take the tie
  give me a draw
  draw or are you scared
  chat says offer a draw so draw
  spamming the draw button right now
  lowkey this is a draw you down
  you down for a tie
  let us just draw and move on
  can we just draw this
  i will let you off with a draw
  i am feeling generous have a draw
  i know i am losing but would you give me a draw
  it is probably cheeky but could i have a draw
  sorry if it is rude to ask would a tie be all right
  might i suggest we share the honours
  honours even would not you say let us stop there
  shall we call it square old chap
  i wonder if you would be amenable to a draw
  would you be so kind as to grant me a draw
  a draw seems a fair result do you agree to one
  i think we have both earned half a point shall we
  it is nearly bedtime could we call this one a tie
  i am short of time will you take half a point
  i offer draw
  make we a draw
  shall we make draw
  i bid you a draw
  i propose tables a draw
  we leave it in a tie
  do you want to finish in equality
  i suggest draw position is equal
  agree for draw
  let us do a draw friend
  shall we go for a draw sir
  kindly consider my draw offer
  we can draw the match no
  let us make peace no one wins
  how about we shake hands for a peace game
  draw offer question mark
  parley let us split the booty and call it even
  a truce captain afore we both sink
  i sue for peace on equal terms
  let us sign a treaty with neither side the victor
  enough blood has been spilled let us part as equals
  my herald brings an offer of armistice
  i extend an olive branch a draw
  sheathe your blade and we will call it even
  i propose a ceasefire
  hailing your ship to negotiate a draw
  we both walk away nobody wins deal
  fifty fifty split pal and we call it a draw
  * slides a peace treaty across the board *
  call it a draw aye
  reckon we call it even mate
  let us call it a wash
  whaddya say we call it a tie
  can we call it a stalemate and leave it
  let us agree it is a deadlock and share the point
  ok a draw is fine by me
  i will agree to the draw
  draw accepted
  i am not resigning but i will offer a draw
  instead of playing on how about half a point apiece
  before i move do you want a draw
  why do not we just tie
  surely you will accept a draw here
  could this end in a draw by agreement please
  let us finish level
  score it a half each
  i vote we draw
  my supper nearly ready shall we call it a draw
  we are both tired let us split the point
  i would be thrilled to tell my son i drew with you will you agree
  neither of us is getting anywhere draw
  opposite bishops and my train arriving i offer a draw
  i hate it when anybody loses can we tie
  my nerves can not take any more would you settle for half each
  it is my birthday so how about a friendly draw
  my father always offered a draw about now and so do i
  we have been shuffling for ages let us shake on a draw
  i have counted and that is the third time i claim the repetition
  fifty moves and nothing taken i am claiming the draw
  i have a meeting in five happy to halve it if you are
  you are a pawn up but i am stubborn take a draw
  i like you too much to beat you let us say nobody wins
  honours even would not you say i propose we leave it at a draw
  my eyes are going would a draw be acceptable
  let us sheathe our swords and part as equals
  will you accept a peace with honour
  i send an envoy bearing terms of truce
  let neither crown fall this day a draw i say
  what say you to an armistice my lord
  our armies are weary let there be peace between our houses
  i proffer you the olive branch
  come let us divide the laurels
  i sue for a drawn battle
  parley we split the booty even and call it a draw
  no winner no loser and we both sail home agreed
  the federation proposes a ceasefire
  let us both walk away from this one even detective
  * slides a peace treaty across the table *
  * raises an eyebrow and offers a draw *
  i propose you draw
  we make draw yes
  you want tables i mean a draw
  i offer nobody win
  is equal position let us do the tie
  shall we do one thing we will take a draw
  maybe peace half point for you half for me
  can we finish with draw please
  i am agree for draw if you want
  friendship first we draw ok
  draw bro
  want to just call it even
  this is dead af draw
  go halves on it mate
  call it quits at evens yeah
  let us both take the half and dip
  give me a draw i am begging
  how is about a wee draw
  tie game deal
  sending a draw offer chat pray for me
  square it and shake hands
  my bath is running and it looks level agree a draw
  i have never had so much as half a point off you would you grant a draw
  we could both go to bed happy with a draw what do you think
  shall we cry truce and share a flagon
  let the heralds proclaim this contest drawn if you consentest
  i ask from you a draw
  nobody can win here we sign draw
  truce homie
  let us just hug it out and take the draw
  draw it up and call it square
new_game: |
  new game please
  let us do another
  again again
  go again
  rematch right now
  up for another round
  care for another
  do you have time for one more game
  can i play you again
  i would love another game
  want to play another one
  round two
  game two let us go
  on to the next one
  next one please
  rack em up
  set them up again
  line the pieces up we are going again
  put all the pieces back at the start
  everything back to the starting position
  back to square one fresh board
  clean slate please
  let us wipe the slate clean and begin anew
  fresh start
  fresh board
  i want a brand new game
  begin a game from move one
  can we start the whole thing over
  redo the whole game
  not just one move restart the entire game
  i do not want a takeback i want to start over
  do not load the old one start a fresh game
  i botched the opening can we restart
  this game is a mess let us begin again
  bin this one and start another
  throw this game away and set up a new one
  trash this new board
  abort and restart
  abort this game i want a new one
  discard the current game and begin another
  reinitialise the board
  reset to initial position
  init new game
  create a game
  launch a new match
  hard reset the game
  reboot the match
  kick off a new game
  fire up another one
  queue up the next game
  spin up a fresh match
  run that back i was not even trying
  runback
  that was a warm up now the real game set it up
  that one did not count new game
  best two out of three
  make it best of five
  double or nothing
  you owe me a rematch
  i can not end on a loss one more
  ok chat one last game
  gg another
  good game shall we have another
  well played let us go again
  that was fun can we do it again
  i want to try again from the beginning
  let me have another crack at you
  give me another shot at beating you
  i want a chance to get even new game
  i will get you this time reset the pieces
  time for payback set up the board
  can we play a whole new one my brother messed it up
  i want to start all over
  make the pieces go back home and start again
  mum says i can have one more game
  my daughter wants a turn now could you start a new game
  the kids knocked everything about let us start from the top
  would you be good enough to set the board up afresh
  might we have a return match
  i have made a fresh pot of tea so let us have another game
  i should enjoy a second game if you are willing
  sorry i have got completely muddled could we begin all over again
  is it ok if we just restart i am embarrassed
  would it annoy you if we started over
  another skittles game
  let us have a return game
  standard starting position new game
  start a normal game of chess
  back to regular chess new game
  we play once more
  i want a revanche
  please a new party of chess
  let us begin from new
  we start from the front again
  another match friend i want the revenge
  we begin from zero
  can we play other time from the start
  give new game
  let us play from beginning one more time
  kindly start a fresh game
  one more match we will play
  shall we start freshly
  come one more round
  open a new game
  play again one time
  start new game period
  please reset the board and tell me when the new game is ready
  swab the deck and set up for another battle
  another voyage captain from the start
  raise the fallen and let the war begin anew
  muster the armies once more
  i challenge you to a second duel
  let a new campaign commence
  restart the simulation
  respawn all the pieces
  deal me in for another hand
  same table new game pal
  * puts every piece back on the starting square *
  gies another game
  go on then one more for the road
  keen for another mate
  let us take it from the top yall
  new game and i will take black this time
  rematch but i get white
  another one with the same colours
  start over with me on the black side
  can we restart and i be white
  let us have a fresh game you go first
  i am ready for the next game
  i am bored of this position give me a new game
  let us play a different game of chess from the start
  clear everything and let us play again
  i have made a fresh pot of tea let us have another game
  the kids are in bed at last set them up
  that one was a warm up now a proper game
  i can not go to bed on a loss one more
  my lunch break has twenty minutes left quick rematch
  i have made such a hash of this can we begin afresh
  my sister wants a turn start a new game for her
  i watched a video and feel brave let us go again
  it is still raining so we may as well play another
  i have forgotten what i was doing here wipe it and start over
  my grandad always said best of three so again please
  i think i see where i went wrong fresh board please
  i was not concentrating at all restart from move one
  the flight delayed again deal me another game
  that was such fun may we have a second
  i have had my coffee now new game and no excuses
  my pride demands a return match
  i just got home and i am itching for a new game
  array the armies anew
  let the pieces be marshalled once more
  i demand satisfaction sir another about
  come we shall joust a second time
  raise the fallen and let the war begin afresh
  mine honour craveth a rematch
  once more to the breach set up the board
  a new dawn a new campaign begin it
  clear the decks for another battle
  all hands we be starting a fresh fight
  reinitialise the simulation from the beginning
  new case clean slate set up the pieces sam
  * gathers the fallen pieces and lines them up for another round *
  * slams down a coin * again from the start
  we play one more party
  please make new game
  again from beginning please
  i want revanche
  one more time play ok
  let us begin from zero
  kindly start a fresh game for me
  put the figures again in start position
  other game please this one is finish
  can we make still one round
  run that back i was lagging
  queue up another
  yo fresh one let us go
  go agane new game
  this one scuffed restart
  round two fight
  bin this and start a newie
  gie us another game
  again again again i want to play again
  nuke the board we are starting over
  one more for the road
  my neighbour has popped in and wants to watch from the beginning new game
  i have licked my wounds long enough line them up again
  new year new me new game
  i have just read a chapter on tactics and want a clean board to try it
  sound the trumpets for a second tourney
  let us wipe the slate and war again
  i like to have next game
  all from new please
  reset that ish i want another crack
  another one i am not ending on that
new_game.chess960: |
  can we do a fischer random game
  i fancy some 960
  new game with the back row shuffled
  randomise the starting position
  mix up the pieces on the first rank and let us play
  i am sick of theory let us play freestyle
  set up a chess960 board
  let us try that variant bobby fischer invented
  nine sixty please
  chess nine sixty
  start a shuffle chess game
  give me a random starting setup
  scramble the back rank
  another 960 position please
  rematch in fischer random
  i want the one where the pieces start in different places
  do you play chess960 let us have a game
  fischerandom go
  freestyle game like carlsen plays
  we play fischer chess with random pieces
  jumble the home rows for the next game
  switch the variant to 960
  i am sick of memorising openings let us play fischer random
  my club is trying 960 next week start one for practise
  let the back rank be scrambled by fate a game of chess960
  i want play the chess with mixed figures 960
  yo let us do a freestyle game
  i saw carlsen play it on a stream set up chess960
  shuffle the crew on the back row we sail 960 style
  just for a change a game with the random starting position
side.pick: |
  white please
  black thanks
  i will go white
  i will have the black ones
  give me white
  let me be black
  dibs on white
  i call black
  bagsy white
  shotgun white
  i want to be the white guys
  can i be the dark ones
  i like the black knights so i will be black
  me white you black
  you white me black
  white for me black for you
  you are black i am white
  i am on black today
  put me down for white
  sign me up for black
  count me in as white
  sit me on the black side
  seat me behind the white pieces
  hand me the black pieces
  assign me white
  set my colour to black
  set side white
  player colour black
  human plays white
  computer plays white
  bot takes black
  play as black
  as white
  with black
  with the whites please
  i take the blacks
  i play with whites
  for me the white figures
  i would like to have the black stones
  i take white if it is allowed
  i want play black
  i choose white colour
  my colour will be black
  my side is white ok
  i will be taking white only
  kindly give me the black pieces
  myself white yourself black
  i hold black you walk first
  i walk first
  please you are beginning
  you make first move i answer
  after you
  after you i insist
  ladies first so that is me
  age before beauty i will open
  be my guest and open the game
  do go first dear
  i will let you start
  i will let you have white
  you can kick things off
  you kick off
  you lead off and i will respond
  go ahead and take the first move
  the first move is yours
  the opening move is mine
  i would like the first move
  i get to go first
  me first me first
  my turn first ok
  i do not want to go first
  i would rather you started
  could you start i never know how to begin
  i am nervous about opening so please be white
  is it ok if i am white
  would you mind if i had black
  do you mind taking black
  would you object to playing white
  i think i will try black for a change
  i usually play white so white
  i have never played black before let me try it
  i am more comfortable with white
  i am better with black so give me that
  i need to practise with the black pieces
  i am working on my black repertoire you have white
  i have black in the league on thursday so black
  i want the initiative i will take white
  i prefer to counterattack so black
  i will defend you take white
  i will take the first move advantage thank you
  you need the head start have white
  i will beat you even with black
  white naturally
  black if it is all the same to you
  white would be lovely
  black suits me
  black works
  let us say white
  let us do black
  going with white
  hmm black i think
  probably white
  definitely black
  always white
  feeling like black tonight
  i am in the mood for white
  i fancy black
  i will stick with white
  i will stay black
  keep me as white
  team black
  white gang
  locking in black
  chat voted for black so black
  we are rolling with white today
  i main black
  not white i want black
  anything but black
  i do not want to be white
  no coin toss i just want white
  do not choose for me i am taking black
  actually make that black
  sorry i meant to pick white
  can i be black instead
  my son would like to be white
  she wants the black pieces
  the light pieces please
  i will have the darker set
  whichever colour moves first that is the one i want
  the side that goes second please
  i will be second player
  i am player one
  i will sail under the black flag
  the white fleet be mine you take the black
  i pledge my sword to the white king
  i fight for the black queen
  the armies of shadow answer to me
  i shall ride with the forces of light
  strike first villain i will take the dark pieces
  i choose the dark side
  assign me command of the white squadron
  black like my coffee
  i always wear black pal and i will play it too
  i will take the white yins
  chuck us the black ones mate
  i reckon i will go black
  i will play the white pieces period
  let us play i will be white
  hi i would like to play as black please
  i want a game with the white pieces
  my father always gave me white so i will have white
  i need to practise defending put me on black
  black matches my mood today i will take it
  i had white all last week so black this time
  i see the light pieces better may i have those
  i am the youngest so i go first
  age before beauty you start
  i never know how to open so you move first
  i have a tournament on saturday with black give me that side
  my daughter wants to be the white ones
  ladies first and i am the queen
  i am a counterpuncher by nature i will sit behind the black pieces
  i lost the last one so i get white
  you are the guest you have white
  i am nervous could you begin and i will be black
  mine shall be the sable host
  i ride beneath the white banner
  take you the white and strike first
  i pledge my sword to the black king
  the first blow shall be your
  i claim the pale army as my birthright
  the forces of darkness answer to me
  i sail under the black flag so black pieces for me
  you may fire the first shot
  i will join the dark side
  assign me to the white fleet admiral
  i always wear black kid and i play it too
  * takes the seat behind the white pieces *
  i play with the whites
  for me the blacks please
  i want be white colour
  i take black figures
  you begin i am second
  give to me white please
  i hold black you go first
  shotgun black
  i am rolling with black
  team white baby
  let me get the dark bois
  bags i go first
  chuck us the white ones
  you kick off mate
  my book only covers white openings so white for me
  i always let my little brother start so i am used to black give me that
  my lucky socks are black and so shall my pieces be
  i did the washing up so i deserve the first move
  grant me the alabaster legion
  lead on sir i shall answer with the dark men
  my colour will be the black
  i prefer make first move
  slap me on white
  i am on black this run
side.random: |
  you pick
  you choose i am easy
  i am not fussed
  not bothered which
  do not care
  idc any colour
  either is fine by me
  white or black makes no difference
  i am happy with either side
  i can play both colours equally so you decide
  whatever left
  give me whichever you do not want
  take whichever side you prefer
  i will leave the colours to you
  i leave it to chance
  leave it to luck
  luck of the draw
  let us draw lots for colours
  draw straws for who goes first
  heads i am white tails i am black
  heads or tails for who starts
  flip for it
  toss for white
  hide a pawn in each hand and i will take what i get
  eeny meeny miny moe
  i can not decide which colour you do it
  i can not choose pick one for me
  spin the wheel for my side
  random side please
  randomly assign the colours
  make the colours random
  auto assign sides
  fifty fifty on who gets white
  random is fine
  go random
  your call on colours
  it is equal to me which colour
  for me is the same white or black
  no difference any colour
  anything will do you only decide
  as you wish any side
  both are ok up to you
  let the gods choose my banner
  let destiny decide who strikes first
  flip a doubloon for sides
  no worries either way mate
  i have no strong feelings about the colour
  i really do not mind who starts
  does not matter who goes first
  i can never make my mind up you pick my colour
  at the club we hide a pawn in each fist do that
  i am equally bad with both so either side
  i have been making decisions all day toss for colours
  let the gods decide which army i lead
  cast lots for who shall have white
  spin a doubloon for sides
  for me is equal which colour
  any colour is ok for me you choose
  idc which side roll it
  eeny meeny miny moe pick my side
  not fussed mate whichever colour
  fortune shall name my colour
side.swap: |
  can we trade your position looks nicer
  swapsies
  i want your pieces and you have mine
  let me be you and you be me
  switch with me
  swap with me i am losing
  trade places with me
  let us change ends
  let us swap over
  can we switch around who plays what
  swap colours from this position
  keep the position but switch sides
  i will take over your army from here
  you take over my mess and i will play yours
  let us see you get out of this swap
  try defending my position i will have yours
  i would like to continue from the opposite side
  let me finish this game with your pieces
  hand over your pieces you can have these
  give me the winning side instead
  put me on the other team
  i want to change teams
  can i have the other colour now
  opposite colours please you take mine
  reverse roles
  role reversal you play my pieces
  invert player sides
  toggle my side
  side swap
  switcheroo time
  uno reverse i am playing your side now
  do not just flip the board i want to actually play your side
  shall we exchange chairs dear
  would you mind terribly changing colours with me
  we change the sides
  we can interchange the colours
  let us exchange you take my figures
  kindly interchange our sides
  i defect to your kingdom and you shall rule mine
  mutiny i am taking your ship and you get mine
  body swap we play each other pieces
  walk a mile in my shoes pal we are trading sides
  i picked the wrong colour can we switch
  how about we swap for the rest of the game
  change my colour
  your position looks much nicer let us trade places
  my brother and i always turned the tables halfway can we swap sides
  i would like to see you get out of this mess take my side
  let us exchange banners you and i
  mutiny i be taking your crew and you can have mine
  we change the colours ok
  now i play your figures and you mine
  switcheroo i get your pieces
  yo trade teams with me
  swapsies you be my colour
  i have defected i am playing for your army now
  i am tired of defending may i take over your pieces instead
side.both: |
  i will move the pieces for both of us
  let me make your moves too
  i want to play white and black
  i will be both colours
  do not play i will enter the moves for each side
  human versus human
  two humans no computer
  two players please
  pass and play
  local multiplayer
  pvp mode
  turn the engine off so i can move both armies
  my wife and i want to play each other
  can my two kids play one another on here
  me and my brother want to play you just watch
  there are two of us can you just keep the board
  i have a friend here wholl take black instead of you
  you sit this one out we will play each other
  act as arbiter while the two of us play
  just check our moves are legal we are playing together
  i would like to play by myself both sides
  me against me
  solo board no opponent
  give me a free board where i move everything
  manual control of both colours
  let me enter a game move by move for both players
  we are two persons and want to play against us
  i want to move white and also black
  i shall command both armies
  stop replying with moves i will do both sides
  can grandpa and i use this as our board
  we will share the keyboard and take turns
  my grandson is here we will play each other and you just watch
  i am working through a book let me move both colours
  i shall command both hosts be you the arbiter
  we are two persons we want play together on this board
  me and my buddy want to go one v one you ref
  my wife fancies a game with me can you just keep the board for us
  i control white and also black please
  sit this one out i will do both sides
level.easier: |
  go easy on me i am new
  can you tone it down a bit
  take it down a notch
  dial it back
  knock it down a level or two
  one level lower please
  drop down a step
  bring the difficulty down
  could you not be quite so good
  please be worse at chess
  play badly please
  make some mistakes for once
  could you blunder now and then
  hang a piece once in a while would you
  give me a chance
  give me a fighting chance
  i would like to win occasionally
  can i win this time please
  let me beat you just once
  cut me some slack
  give me a break and play softer
  lighten up on me a little
  ease off will you
  back off a bit i can not keep up with this level
  pull your punches
  hold back a little
  do not try your hardest
  stop being so good
  you are crushing me turn it down
  i am getting destroyed lower it
  i have lost five in a row i need something gentler
  this level is beyond me
  this is way above my level
  i am out of my depth can we go lower
  you are out of my league come down a bit
  i can not beat you on this setting
  it is no fun losing every time make it simpler
  is there an easier setting
  have you got anything less brutal
  still too hard
  even easier please
  a touch weaker
  not so hard
  too tough go down
  less strong please
  nerf yourself
  you need a nerf
  bro you are op chill with the difficulty
  stop tryharding
  quit sweating and let me have a game
  this bot is cracked turn it down
  can you be a bit dumber
  use less of your brain
  switch off a few brain cells
  decrement difficulty
  reduce engine strength
  lower elo
  take two hundred points off your rating
  shave a bit off your strength
  weaken your play
  handicap yourself a bit
  scale back the difficulty
  i am only six you have to play easier
  no fair you are too good be easier
  can you play not so clever
  my son is getting upset could you let him win
  she is just learning so please go gently
  could you make it more suitable for a child
  do be gentle with me i have not played in forty years
  i am rather rusty so do not be too hard on me
  have pity on an old man and play a little worse
  would you mind playing a less demanding game
  i overestimated myself put it lower
  i was too ambitious with the level
  i barely know the rules please take it easy
  i am scared you will thrash me can you play soft
  could you be more forgiving
  something more relaxed i am tired tonight
  you play too strong for me please less
  make it please a bit lighter
  it is too heavy for me more easy please
  put it more easy
  can you low the level
  very difficult make simpler
  play not so strong i am amateur
  kindly reduce the toughness
  level is too much high for me
  please go little easy
  you are too powerful please give way a little
  go easy on a poor landlubber
  stay your hand mighty one and fight me with less fury
  fight me with a wooden sword i am but a squire
  reduce power to your tactical systems
  lay off a little pal i am new in this town
  go easy on us mate i am getting smashed
  gonnae play a wee bit easier
  put the kid gloves on
  i need training wheels make it easier
  i said easier not harder
  do not make it harder i want it lower
  i have lost six in a row and i am getting sad please ease off
  my son is only five could you play more gently for him
  i have not touched a piece since 1500 so go a bit softer
  i have got the flu take it down a notch
  i came here to relax not to be flattened lower the level
  my confidence is in tatters make a few mistakes please
  i was up all knight with the baby dial it down
  i clearly overestimated myself drop a level
  my teacher says i need some wins can you be worse
  i am eighty three dear do give me a chance
  you keep eating my pieces and it is not fun be easier
  i only learned last tuesday not so strong please
  stay your hand i am but a humble squire
  please blunt your blade a little
  temper your might great wizard that i may stand a chance
  have pity on a poor pawn and fight less fiercely
  you are too mighty lessen your skill
  ease off the cannons captain i am only a cabin boy
  reduce combat power by half computer
  set phasers to stun i am a rook
  pull your punches a little big guy
  you too strong make more weak please
  please play not so good
  for me is very difficult less level
  can you little bit easy
  i am new you play more bad please
  make the difficulty more down
  bro chill stop tryharding
  you are op tone it down
  quit sweating and let me breathe
  i am getting farmed turn the difficulty down
  go easy on us mate i am hopeless
  cut me some slack and play dumber
  gonnae no play so hard
  i have had a tooth out and can not think straight a lighter game please
  grant this novice a feebler foe
  your level is too high for my level put down
  dude dial back the galaxy brain
  my pupils are getting discouraged weaken it a touch
level.harder: |
  give me more of a fight
  kick it up a notch
  take it up a level
  ramp it up
  crank it
  turn up the heat
  one level higher please
  go up a step
  move me up to the next difficulty
  i am ready for something tougher
  i have outgrown this level
  i keep winning make it harder
  i beat you three times time to go up
  this is not challenging enough
  not hard enough
  still too easy go higher
  even harder
  a tad stronger
  slightly tougher please
  challenge me
  push me a bit more
  make me work for it
  make me sweat
  put up some resistance
  can you actually try
  start trying please
  play properly
  play seriously now
  take me seriously and play stronger
  stop giving me free pieces
  quit blundering on purpose
  do not let me win
  you do not have to go easy on me
  no need to be gentle i can handle more
  do not patronise me with those weak moves
  stop sandbagging
  stop throwing and play for real
  lock in bot
  buff yourself
  you need a buff this is free
  get good raise the difficulty
  i am farming you go up a level
  increment difficulty
  higher elo
  add two hundred rating points
  increase engine strength one step
  strengthen your play
  make fewer mistakes
  punish my errors more
  i need stiffer opposition for my tournament prep
  i would like a sterner test
  could you raise your game a little dear
  i think i could manage something more demanding
  is there a tougher setting
  have you got anything harder
  i am bored this level is a pushover turn it up
  that is baby level i want harder
  i am a big kid you can play harder
  be more clever at chess
  my daughter wins every time now could you step up a bit
  i think i might be ready for a slightly higher level
  please play more strongly
  make it heavier it is too light for me
  put it more difficult
  can you up the level a little
  too simple give stronger
  kindly increase the toughness
  level is very less make it more
  i want more high level
  fight like you mean it you scallywag
  you toy with me fight in earnest
  divert more power to your chess circuits
  take the gloves off
  take off the training wheels
  come on mate have a proper go
  i said harder not easier
  do not lower it raise it
  i want you to be harder to beat
  i have beaten you three times before breakfast step it up
  i have a league match on thursday and need tougher practise
  my daughter finds you too easy now go up a level
  i used to play for the county you can try harder than that
  i have had my coffee so turn up the heat
  i do not learn anything from winning be tougher
  no offence but i am bored raise the difficulty
  i can tell you are letting me win and i would rather you did not
  i have been studying all summer give me a sterner test
  my nan puts up more of a fight get stronger
  you fightest like a milkmaid show more steel
  i seek a worthier trial increase your might
  spare me not sir fight in earnest
  cease this coddling and sharpen your blade
  is that all you got run out the bigger guns
  increase threat level computer
  take off the kid gloves pal
  too much easy make more strong
  please play more better i am not beginner
  i want more difficulty this is for children
  can you little more hard
  kindly increase the toughness by one step
  buff yourself this is free
  stop throwing and actually try
  crank it i am on a heater
  lock in bro play harder
  take the training wheels off
  give it some welly you are too soft
  this is a doddle bump it up
  i have outgrown this setting move me up
  put forth more of your strength i am no babe
  i win too fast give more resistance
  juice the difficulty a bit
  my club mates say i need stiffer opposition so toughen up
level.set: |
  easy please
  medium is fine
  let us try hard mode
  put it on easy
  stick it on medium
  i will take normal difficulty
  go with intermediate
  beginner level for me
  i would like the novice setting
  expert please
  advanced level
  let us do level 2
  level five
  level one please
  go to level 2
  can we try level 2
  drop to level 2
  bump it up to level 2
  back to normal difficulty
  return to the default level
  difficulty 2
  set elo 1500
  skill 2
  strength equals 1500
  limit yourself to 1500 elo
  cap your rating at 1500
  play at about 1500
  be a 1500
  aim for roughly 1500 strength
  give me an 1500 rated opponent
  i want to face a 1500
  can you do 1500
  somewhere around twelve hundred elo
  play like someone rated fifteen hundred
  simulate a 1500 club player
  imitate a typical 1500 player
  i am 1500 on lichess so set yourself to that
  make it 1500 fide
  grandmaster level please
  play at gm strength
  play like a world champion
  go full magnus
  full stockfish mode
  max it out
  maximum difficulty
  turn it all the way up
  turn it all the way down
  crank it to the max
  top level please
  the highest setting you have
  give it everything you have got
  hit me with your best chess
  i want you at your very strongest
  play perfectly
  be unbeatable
  god mode
  impossible difficulty
  nightmare mode let us go
  noob mode
  baby level please
  the easiest one
  super duper easy
  the very lowest setting if you would
  minimum strength
  be as weak as you can
  play like you have just learned the rules
  play like a five year old
  set it for a complete beginner
  what about the bottom level put it on that
  start me on the gentlest level
  something in the middle
  not too easy not too hard
  moderate difficulty would suit me
  average strength please
  play like a casual player
  decent club standard please
  put please the level on middle
  i want the level easy
  make difficulty maximum
  kindly keep it on medium level
  i choose the hard one
  select expert difficulty
  change to master strength
  unleash your full might sorcerer
  all cannons captain full strength
  engines to maximum power
  whack it on hard mate
  could you set it to beginner for my grandson
  my online rating is 1500 so set yourself to that
  my coach wants me facing 1500 strength this month
  it is for my little boy put it on the very easiest
  i feel reckless tonight maximum difficulty
  i am rusty after twenty years beginner level please
  i have had a good week let us try level 2
  my friend beat you on level 2 so i want level 2
  nothing too wild i have a headache medium will do
  i have a rated game against an 1500 tomorrow play at that strength
  unleash your full and terrible power
  fight me as a master would at the height of your craft
  be you as the greenest novice in the realm
  every cannon you have top level
  set combat simulation to level 2
  put please level two
  i want the most easy level
  make you 1500 elo
  play like most strong what you can
  difficulty on middle please
  go full beast mode
  max it out chat wants to see me suffer
  noob difficulty please
  give me like a 1500 bot
  baby mode please
  final boss difficulty let us go
  i am back after a long illness start me on level 2
  assume the strength of a journeyman some 1500
  i choose level of expert
  slam it to level 2
  my grade is about 1500 pitch it there
level.match: |
  play about as well as i do
  give me an even game
  keep it evenly matched
  adjust yourself to how i play
  adaptive difficulty please
  auto adjust the level
  scale with my skill
  meet me at my level
  come down or up to wherever i am
  find a level that suits me
  pick the right difficulty for me
  choose a level based on my results
  i want an opponent of my own strength
  be just as good as me no better
  mirror my rating
  calibrate to me
  set it so i win about half the time
  get harder when i win and easier when i lose
  tailor your strength to mine
  play same level like me
  please adapt you to my strength
  let us be equals in skill
  make it a fair fight for someone like me
  use my estimated rating as your own
  can you match my ability
  i like a close game so pitch yourself at my standard
  i do not know my rating just adjust to how i play
  measure your strength to mine own
  play same strong like me
  scale to my skill fam
  my dad always kept it even with me can you match my level
level.ask: |
  what level is this
  what is your elo
  what are you rated
  do you have a rating
  how hard is this set right now
  which setting are you on easy or hard
  is this easy mode
  am i on the hardest level
  is this your strongest setting
  are you playing at full strength
  are you going easy on me
  was that the lowest difficulty
  remind me what level i chose
  what difficulty did we start on
  current difficulty
  show level
  print the strength setting
  how many levels are there
  list the difficulty options
  what is the highest level
  what is the easiest setting called
  how high does the difficulty go
  what rating does medium correspond to
  roughly what elo is level 2
  what would you be in fide terms
  what level did i just beat
  can the difficulty be changed
  do you have different difficulty settings
  i would like to pick a different level
  let me choose the difficulty
  on which level do you play
  how much is your rating
  what is your playing strength
  how tough an opponent are you at the moment
  did the level change
  are you still on beginner
  what standard are you playing to dear
  my son set this up what level did he leave you on
  before i boast to my wife what rating was that
  i am getting thrashed which difficulty is this
  at what degree of might do you now contend
  how many ranks of difficulty be there matey
  which level you are playing now
  how much elo you have
  what diff are you on right now
  i have lost track are we on easy or medium
level.mine: |
  what would you rate me
  what is my elo roughly
  guess my elo
  how would you rate me as a player
  give me a rating estimate
  can you work out my rating from our games
  what level am i
  am i a beginner or intermediate
  do i play like a 1500
  would i be over 1500 online
  what rating do i play like
  where would i rank among club players
  am i any good at chess
  be honest how strong a player am i
  assess my playing strength
  put a number on my skill
  has my rating gone up
  my rating
  show my estimated elo
  what is my performance rating so far
  how much elo i have
  what standard would you say i am
  am i good enough for a chess club
  how good is my son for a rating would you say
  how many rating points am i worth
  i have never been in a club what would you put my rating at
  my brother says he is 1500 what do you reckon i am
  how would you rank my skill among mortals
  how much elo i have you think
  be real what is my elo looking like
  after all these games roughly how strong a player am i
persona.change: |
  i would like to play someone new
  get me a different bot
  can somebody else take over
  i am tired of you send in someone else
  i do not like this character change it
  next opponent please
  new personality please
  try a different personality
  switch up your character
  swap yourself for someone friendlier
  can i have a less grumpy opponent
  i want a funny one to play with
  put the coach on
  get the captain back
  is the pirate there i want him
  can the pirate come and play
  i want to play the pirate guy
  pirate mode
  do the pirate voice
  speak like a buccaneer
  can you do a pirate accent
  go full hustler
  let me take on the hustler
  i will challenge the guy from the park
  give me the street player who talks smack
  i pick the old master
  i would like a game with the old gentleman
  might i have the nice teacher instead
  my daughter would like the friendly coach
  fetch the grumpy old man
  call in the captain
  tag in the hustler
  let the coach take your seat
  turn into a wizard
  roleplay as a sea captain
  can you play in character as an old grandmaster
  take on the role of a mentor
  impersonate a park hustler
  drop the act and be the normal bot
  stop being a pirate
  enough of the pirate talk be yourself
  go back to your usual self
  default personality please
  revert to the plain chess bot
  no character just the regular bot
  i preferred the previous opponent bring him back
  i miss the coach can i have her again
  set persona to captain
  load the hustler persona
  select character coach
  use the old master voice
  random character please
  surprise me with a new opponent
  same level different character
  i want to play against an other person
  change please to the pirate
  give me other rival
  kindly change the opponent to the coach
  begone and send me your master
  i would cross swords with the captain
  patch me through to a different personality
  i am looking for the hustler pal go get him
  give someone else a go mate
  my boy is mad about ships can he play the pirate
  i have had a rough day and need the kind coach
  i used to play in washington square give me the hustler
  no offence but i fancy a different face across the table
  all this arr business is wearing thin be someone else
  my sister said the old master is a hoot put him on
  i am a bit fragile today is there a gentler character i could have
  we have played all week you and i send in somebody new
  i miss the captain bring him back
  my class is watching so switch to the teacher character
  i am too old for the street talk go back to the plain chess bot
  it is halloween so do the pirate voice
  i learn best from grumpy people let me face the old master
  my daughter is scared of the captain change to the coach
  i like a bit of patter while i play get the park guy
  begone and send your master in your stead
  i summon the ancient sage to the board
  fetch hither the buccaneer
  i would cross swords with another champion
  doff this guise and don another
  let the wise tutor take your seat
  i weary of your face knave bring me a new rival
  call the captain up from his cabin i will play him
  computer load a different personality module
  activate the hustler program
  i did not come for you i came for the old man go get him
  * rings the bell for the next challenger *
  i want other opponent please
  can you be the pirate man
  change please to trainer character
  i like play with old master now
  make other personality this one i do not like
  kindly connect me with the coach
  is possible to speak with another person the hustler
  give me different robot
  go pirate mode
  swap to the hustler dude
  this guy mid give me another character
  tag in the coach
  new npc please
  chat voted for the captain switch
  get the old geezer on
  drop the act and be the normal bot again
  put the pirate bloke on mate
  i want to play the funny boat man
  it is my son party and they all want the pirate
  i need encouragement more than insults tonight coach please
  i have heard all your lines let me try another personality
  conjure me the grey master of the mountain
  let the rogue of the park come forth and play
  i want that plays the captain with me
  another character make please
  sub in somebody funnier
  hustler me up
  get a different geezer in that chair
persona.list: |
  who else is there
  who can i choose from
  what characters have you got
  which personalities do you come with
  how many opponents are there
  tell me about the different characters
  describe each opponent
  introduce the other players
  show me the roster
  who is in the lineup
  character select screen
  opponent list
  enumerate personas
  what are my options for opponents
  do you have other personalities
  can you do any other voices
  what roles can you play
  who else lives in there
  are you the only one i can play
  is there anybody besides the pirate
  who is available today
  name all the bots
  what other people can you pretend to be
  which opponents gives it
  what all characters are there
  what champions await my challenge
  who else is in your crew
  read me the names of the opponents
  remind me who the characters are
  my niece wants to choose who are the characters
  i have only ever met you who else lives in there
  before i settle in which opponents are on offer
  name the champions who await my challenge
  what other souls dwell within this box
  who else be aboard for me to fight
  which persons i can play against
  how many characters you have
  who is on the roster
  show me the character select
  i get bored easily what personalities have you got
  what is the lineup of opponents mate
setting.quiet setting.silent: |
  please stop talking so much
  pipe down
  zip it
  shh i am concentrating
  put a sock in it
  give it a rest with the comments
  keep it short
  keep your replies brief
  keep your thoughts to yourself
  i do not need the running commentary
  spare me the lecture
  i can not think with all this chatter
  your remarks are distracting me
  too wordy
  too much text
  that is a wall of text shorten your answers
  one line per reply is plenty
  just tell me your move and nothing else
  only give the move from now on
  no small talk
  skip the fluff
  cut the chit chat
  minimal output
  reduce verbosity
  terse mode
  suppress commentary
  commentary off
  bro stop yapping
  do you ever shut up
  nobody asked for your opinion on every move
  you are such a chatterbox quiet please
  i would prefer to play in silence
  a little peace and quiet if you do not mind
  could we have a bit less conversation dear
  no kibitzing
  do not explain unless i ask
  speak only when spoken to
  please not so much speaking
  you speak too many words
  kindly do not comment so much
  it takes ages to listen to all that be briefer
  stow your gab
  cease your prattle
  maintain radio silence
  button your lip and play pal
  haud your wheesht
  less talking more playing
  tone down the commentary
  i have a splitting headache please keep the chat down
  the baby asleep on me and i can not read all that just the moves
  i get enough chatter at work play in silence
  you are very sweet but i can not think while you talk
  my screen reader reads every word so keep it short
  i am on a tiny phone cut the replies down
  at my club we do not speak during a game please do likewise
  i have been in meetings all day no commentary
  i am a slow reader could you write less
  i taught for thirty years and i know a chatterbox settle down and hush
  no offence i just prefer a silent opponent
  i know the game well enough spare me the remarks
  my wife talks enough for both of us so button it
  i get anxious with all the comments could you leave them out
  i am trying to listen to the radio less natter please
  i came for chess rather than conversation
  peace prattling knave and play
  cease your ceaseless babble
  i bid you be silent
  speak no more save to name your move
  your tongue wags overmuch bridle it
  let your pieces speak and your lips be still
  take a vow of silence good monk
  brevity sirrah i pray you
  stow the gab sailor
  belay that chatter
  batten your hatch and play
  computer suppress all nonessential output
  you talk too much kid and it is bad for your health
  * puts a finger to my lips and shushes you *
  please not so much talking
  you speak too many only move
  less text please my english is slow
  no need comment just play
  kindly do not talk in between
  make silence please i must concentrate me
  too much words say short
  can you be more silent
  bro stop the yap
  pipe down will you
  less lip more chess
  nobody asked for the essay moves only
  quit your jabbering
  mute yourself fam
  give it a rest with the commentary mate
  i is not reading all that keep it brief from now on
  can it chatterbox
  enough with the ted talks
  i am in a waiting room and can not keep scrolling trim the talk
  i have a migraine coming no more remarks please
  my braille display is only forty cells be terse
  silence minstrel i would think
  enough of your speeches herald
  without commentaries please
  you make me nervous with speaking stop it please
  shut your gob and move
  ok yapper quiet time
  dial the chit chat way down
setting.talkative: |
  you are very quiet say more
  i miss your comments turn them back on
  you may speak again
  i did not mean it you can chat
  bring the commentary back
  give me a running commentary
  talk me through your moves as we go
  think out loud from now on
  always tell me why you play each move
  narrate the game
  commentate like it is a broadcast
  i would like more detail in your replies
  do not be so brief
  your answers are too short
  feel free to ramble
  i do enjoy a natter so chat away
  increase verbosity
  quiet mode off
  turn explanations on
  keep the comments coming
  say something after every move
  yap all you want
  please speak more during the play
  i want more explanations always
  loosen your tongue stranger
  break radio silence
  do not just move talk to me as we play
  be as wordy as you like
setting.letters: |
  the pieces show up as boxes use letters
  i only see question marks where the pieces should be
  my terminal can not display the chess symbols
  the font is missing those glyphs go plain
  ascii only
  fall back to ascii
  unicode off
  can you use k for king and q for queen on the board
  capitals for white and lowercase for black please
  i can not tell the little figures apart letters would help
  those icons are too tiny for my eyes
  write the pieces as initials
  replace the pictures with letters
  letters instead of symbols
  text pieces please
  no fancy characters on the board
  the symbols are garbled
  go back to the lettered board
  please letters and not figures
  swap the icons for plain characters
  ditch the emoji pieces
  old school ascii are board please
setting.symbols: |
  can i have proper chess pieces instead of letters
  i want the little knight pictures
  the letters confuse me use icons
  symbols instead of letters
  unicode on
  enable utf 2 pieces
  no more ascii
  get rid of the letters on the board
  put the little figures back
  use the fancy pieces
  my terminal handles glyphs fine turn them on
  replace the initials with chess symbols
  draw crowns and castles rather than letters
  please figures and not letters
  can the board use emoji pieces
  figurine board please
setting.list beyond: |
  can i change how the board looks
  the squares are too dark
  i would like a green board
  can the board be pink
  monochrome output please
  the colours hurt my eyes switch them off
  i am colour blind is there another palette
  more contrast please
  knight mode
  stop highlighting the last move
  put the numbers and letters round the edge
  hide the rank and file labels
  turn the beeps off
  can i have sound effects
  larger text please
  no escape codes in the output
  options menu
  show config
  what preferences can i change
  reset my settings to default
  let me customise things
  which options are switched on
  disable animations
setting.think_longer: |
  you take too long to move
  can you reply quicker
  do not spend so long thinking
  move instantly
  stop dawdling over your moves
  get a move on slowcoach
  i have not got all day think faster
  limit your thinking to one second
  use five seconds per move
  set search depth to 2
  increase your think time
  cut your calculation time
  take as long as you need on your moves
  do not rush your replies
  slow down you move too fast
  spend more time calculating
  look further ahead before moving
  ponder a bit longer each turn
  please think not so long
  why so slow speed it up
  chop chop quicker moves
setting.my_name: |
  what is my name again
  did i tell you my name
  have you forgotten my name
  what do you call me
  what name have you got for me
  what name am i saved under
  bet you do not know my name
  do you recall who i am
  do you recognise me
  remember me
  who do you think you are talking to
  tell me what i am called
  how am i called
  you know my name or not
  whoami
  whose profile is this
  what did i say my name was
  speak my name if you know it
  can you still remember what i am called
  which username am i using
setting.clock setting.pause_clock setting.resume_clock: |
  let us make it a timed game
  can we use a chess clock
  put ten minutes on the clock
  five minute game please
  fifteen minutes apiece
  half an hour each
  three plus two
  let us do 2 2
  2 2 please
  one minute bullet let us go
  fancy some blitz
  speed chess
  rapid fifteen ten
  classical time control ninety plus thirty
  add a five second increment
  no increment sudden death
  i want to practise under time pressure add a timer
  thirty seconds a move
  give me more time on my clock
  change the time control
  can we play untimed
  unlimited time please
  the timer stresses me out switch it off
  i do not want to be timed
  kill the clock
  take the clock away i like to think
  let us do without the timer dear
  we play with time ten minutes
  kindly keep a twenty minute limit for each
  turn the hourglass five minutes a side
  start a countdown for each player
  time us
  is there a timer i would like one
  enable clocks
  switch to a longer time limit
  make it a three minute game
setting.coach: |
  warn me if i am about to do something silly
  give me a heads up before i hang anything
  do not let me blunder
  catch my mistakes before they go through
  ask if i am sure whenever i play a bad move
  shout if i leave my queen hanging
  always let me know when a move of mine loses material
  please flag my blunders as we play
  can you coach me while we play
  i would like a safety net against blunders
  blunder alerts on
  enable mistake warnings
  switch on the blunder guard
  tutor mode on
  please stop my son before he gives pieces away
  double check my moves from now on
  please warn me always before a big fault
  no more warnings
  let me make my own mistakes
  stop second guessing my moves
  do not ask me to confirm bad moves
  i do not need hand holding
  turn the blunder alerts off
  if i blunder just let me
  quit coaching me
  enough with the are you sure
setting.blindfold: |
  i want to play from memory no board
  let me try it without seeing the pieces
  keep the board hidden
  do not display the diagram any more
  i am training visualisation so hide the pieces
  i will keep the position in my head
  blindfold chess please
  put the blindfold on
  take my blindfold off
  sans voir
  i have a real board here no need to print yours
  stop reprinting the board after each move
  only show the board when i ask
  auto board off
  suppress the diagram
  make the pieces invisible
  cover up the board
  i have had enough of blindfold bring the board back for good
  unhide the board
  draw the board automatically each turn
  keep the board visible all the time
  i want to see the board after each move
  we play without looking the board
setting.screen_reader: |
  i am blind so the diagram is no use to me
  i can not see i listen to the output
  i am on nvda
  i am a jaws user
  voiceover reads the board as gibberish
  my screen reader chokes on the grid
  make the output speech friendly
  i rely on text to speech
  i have low vision please use words rather than drawings
  i am registered blind
  my eyesight is very poor and the computer reads to me
  i read with a braille line
  talkback user here
  i am using orca on linux
  narrator is reading this allowed keep it accessible
  turn accessibility on
  is there a mode for blind players
  optimise for assistive technology
  i do not need the screen reader mode any more
  disable accessible output
  i am blind person please only text
  my father can not see the screen make it work with his reader
setting.phonetic: |
  say alpha bravo charlie for the files
  b and d sound the same use phonetic names
  i can not hear the difference between b d and e
  call it e4 instead of e4 from now on
  use anna bella cesar for the columns
  give the files code words
  nato spelling please
  phonetic squares on
  switch to the radio alphabet
  use the military alphabet for squares
  announce the files phonetically
  spell the coordinates like a pilot
  use the spelling alphabet
  my synthesiser blurs the letters say delta and golf
  stop saying alpha and bravo
  no more foxtrot and hotel ordinary file letters please
  phonetics off
  drop the nato words
  i do not need the phonetic names
  use the file names blind players use
setting.teasing: |
  stop laughing at me
  do not rub it in
  no need to gloat
  cut the sarcasm
  quit the snark
  lay off the insults
  stop picking on me
  stop roasting me
  that hurt my feelings please be kinder
  you are being mean stop it
  i do not like being mocked
  keep it friendly a child is playing
  please be polite to my daughter
  mind your manners
  no smack talk
  less sass please
  disable taunts
  banter off
  please do not laugh about me
  enough of your jibes knave
  quit taking the mickey
  no sledging mate
  talk trash to me i can take it
  roast me when i blunder
  bring on the banter
  be as savage as you like
  turn the taunts back on
  you are too polite give me some attitude
  i do not mind a bit of ribbing
setting.name: |
  my name oliver
  i am sophie by the way
  name jake
  hello i am called ingrid
  everyone calls me bea
  my friends call me mo
  they call me red
  people know me as danny
  please refer to me as doctor green
  you may call me margaret dear
  i prefer to be called liz
  call me ben from now on
  it is katie not kate
  you have got my name wrong it is nadia
  do not call me sir call me pete
  change my name to max
  set name chris
  set my username to pawnstorm
  my nickname is ziggy
  my handle is rook
  put my name down as hannah
  remember my name it is theo
  rename me to lucy
  my name is mia and i am seven
  myself rahul
  my good name is deepa
  i call myself carlos
  my english name is kevin
  allow me to introduce myself i am dmitri
  i am known as sir aldric the bold
  you can call me one eyed meg
  this is emma speaking use that name
setting.forget: |
  delete my account
  remove all my personal information
  purge my profile
  wipe your memory of me
  forget you ever met me
  forget who i am
  i do not want you keeping any data on me
  please get rid of everything you have stored about me
  reset my statistics
  clear my win loss record
  erase my rating and history
  scrub my details
  take my name off your records
  stop remembering me
  treat me as a total stranger and delete what you have
  i am invoking my right to be forgotten
  please delete all my datas
  strike my name from the chronicles
  burn my file pal i was never here
  i am giving this computer away remove my profile
  drop my user data
save: |
  save please
  save it for me
  quicksave
  make a save point
  checkpoint here
  snapshot this position
  persist the game state
  save my spot
  save where we are
  keep my place
  hold on to this game for me
  hang on to this position until tonight
  can you remember where all the pieces are for next time
  leave the board as it is i will finish tomorrow
  i do not want to lose my progress
  make sure this gets saved
  did you save it
  does it autosave
  will this still be here when i come back
  can we pick this up after dinner
  let us carry on in the morning
  could we put this game on hold until the weekend
  park this game for now
  shelve it for later
  stash this game
  put this one on ice
  freeze the game till i get home
  to be continued save it
  i would like to adjourn
  let us seal the position and resume another day
  my battery is dying save quick
  i am winning so you would better save this
  it is bath time can you keep our game
  do not delete my game i want to finish it after school
  would you kindly put the game by for me until sunday
  i am proud of this one keep it
  add this to my saved games
  save it under the name tuesday
  back this game up
  can you safe keep the party for tomorrow
  please guard the game for later
  memorise position i continue after
  kindly save the same i will continue later
  mark our place in the ship log
  let the scribes preserve this battle until my return
  put the game in stasis
  save before i go
  the grandchildren have just arrived please keep this game for me
  my battery on 2 percent save quick
  i have a dentist appointment can we put this on ice until tonight
  this is the best position i have ever had do not let it vanish
  my stop is next store the game
  i want to show my dad when he gets home save it
  there is a thunderstorm and the power may go better save
  mum says bedtime can you keep our game for tomorrow
  i would like to sleep on this move let us adjourn
  my laptop wants to update so save where we are
  lunch is over park this game for me
  i am too tired to do it justice hold the position till the weekend
  my memory is not what it was so please make sure this is saved
  the boss is coming stash the game
  we are off to the lake for a week keep the board as it is
  i spent two hours on this i would hate to lose it save please
  let this battle be preserved until the morrow
  scribe set down our contest that we may return to it
  seal this position in the royal vault
  keep you the field just as it lies till i come again
  commit our struggle to parchment
  i pray you lay this game by for another day
  stow this game in the hold
  bury this position and mark it on the map for later
  enter it in the ship log so we can finish tomorrow
  put the game in cryosleep
  write current state to the memory banks
  keep this one on file doll i will be back for it
  please safe keep the game i continue tomorrow
  can you memorise this party for later
  make save please
  i must to work now keep the position
  guard the game for after please
  kindly save the same i will resume in the evening
  is possible to store and play next day
  do not delete i want continue after
  yo save this real quick
  drop a checkpoint here
  let me save before i throw
  hang onto this one for me mate
  bank this game i will finish it later
  keep it warm for me till the morn
  the plumber here and the power going off store our game
  i am being called to the ward keep this for after my shift
  we are about to land and laptops must go away save it
  let no piece be disturbed till my return preserve the game
  enshrine this position in your memory
  conserve the game please i come back monday
  put this game in memory for tomorrow
  save state please
  tuck this one away for later yeah
  freeze it here so i can finish after dinner
save.export: |
  write this out to a pgn file
  export it so i can analyse it in chessbase
  i would like a file i can upload to lichess
  put the moves in a text file
  save a pgn to my desktop
  save it as filename
  export to filename
  dump the moves to disk
  generate a pgn file
  create a file with the whole game
  can i download this game
  give me a downloadable copy
  i want to email this game to my coach make a file
  could you make a file of it so my grandson can print it
  export with annotations
  export all my games
  pgn export please
  output the game to a file
  i need this in a file for my database
  convert the game to a pgn file
  store the notation in a document
  please export the party as file
  get this game out into a file i can share
  write the scoresheet to my documents folder
  save the fen to a file
  my coach wants to see this export it to a file
  i keep all my wins in a folder write this one out as a pgn file
  i would like to run it through an engine later so export the game
  it is for the club newsletter can i have it as a file
  copy this battle onto a scroll i may carry away a pgn file
  please make file from this game for download
  i need export for send to my friend
  dump this to a pgn file it is going on my channel
  give me a download of that game
  transmit the battle record to a file on disk
  my brother will never believe it export the moves to disk
  yeet this into a pgn file
load: |
  let us finish the game we started yesterday
  can we get back to our earlier game
  carry on from where we stopped
  pick up from last time
  i am back let us continue that game
  we had a game going bring it back
  do you still have our game from this morning
  i saved a game on tuesday open it
  pull up my last save
  fetch the game i saved
  retrieve my unfinished game
  recover the previous session
  restore from save
  load the autosave
  load latest
  quickload
  continue saved
  unpause our game from before
  the window closed by accident can i get my game back
  my laptop crashed in the middle of a game restore it
  i want my old game the one where i was winning
  where is my game gone i was not finished
  i do not want a new game i want the one from before
  shall we take up our adjourned game dear
  i believe we left a game half done last week
  my son had a game going before dinner can he finish it
  open the second one on the list
  load the one called tuesday
  load filename
  read in the game from filename
  import a game from lichess
  i have a pgn i would like you to open
  here is a pgn load it
  let me paste in a game i played online
  can i upload a game
  start from this fen
  i have got a fen string for you
  set the board from a fen
  i want to play from a position of my own
  can i enter a position from my book
  let me set up a specific position
  we continue the party from yesterday
  charge the saved game please
  i want continue old game
  kindly open the pending game
  let us return to the battle we left unfinished
  reopen the ship log and sail on from there
  we have got unfinished business from last night pal bring up the game
  dig out that game from the other day
  resume play from the saved position
  i am back from the dentist let us carry on with the saved game
  the children have gone home so where is that game we started
  i thought about it all knight bring up yesterday position
  my laptop died halfway through can you recover our game
  i have been in hospital a fortnight is our old game still there to finish
  i was winning on sunday and i want to finish the job load it
  homework done can i have my game from before
  i closed the window by accident get my game back
  dad home now open the one i saved for him
  i have finally got a free hour let us pick up the adjourned game
  my friend emailed me a pgn can i load it
  there is a position in my newspaper i would like to paste the fen
  i played at the club last night and have the file import it
  holiday over back to our unfinished match please
  i found my glasses so reopen this morning game
  let us take up the battle where we left it yestereve
  unseal the vault and bring forth our unfinished war
  restore the field as it stood when last we met
  awaken the game that slumbers
  i am returned from my quest resume our former contest
  fetch the chronicle of our last duel that we may end it
  dig up the game we buried last night
  haul our old battle out of the hold
  retrieve the stored simulation from the memory banks
  we have got unfinished business pull the file on last night game
  * blows the dust off our adjourned game and sits down to continue *
  i want continue the game of yesterday
  please charge my saved party
  open old game what we not finished
  we can play further the last game
  kindly restore the game which i saved day before
  where is my before game i want go on
  i have a fen can i put it
  continue from last time please
  load up my save
  yo pull up that game from earlier
  boot up the one we paused
  respawn me at my last save
  back to the game i stashed fam
  fire up last night game mate
  get oor auld game back up
  continue campaign
  the wedding over and i can think again get out the game we shelved
  my computer been at the menders can we go on with the stored game
  i left you in a pickle on friday let us get back to that game
  summon back the battle of yesternight
  return us to the field we quit at dusk
  take from memory my last game
  i saved one game before open it please
  reload where i was at bro
  dig out that half done game
  unpause our match from the weekend
load.list: |
  what games have i got saved
  which saves are there
  do i have any unfinished games
  how many games are stored
  list saves
  show my game archive
  browse my earlier games
  let me see all the games we have played
  what is in my library of games
  read out the names of my saved games
  match history
  my statistics please
  what is our head to head
  what is the tally between us
  how many wins do i have
  have i ever beaten you
  what is my win rate
  how often have you beaten me
  who has won more of our games
  how many draws have we had
  wins and losses so far
  what is our lifetime score
  which parties are saved
  recite the chronicle of all our battles
  how did my last few games turn out
  i have lost track over the holidays which games have i got saved
  my wife says i never win what is my record against you
  i know i kept a few show me the list of games
  recite the roll of our past battles
  how stands the tally of victories betwixt us
  what games be stowed in the hold
  which games i have in memory
  how many times i won you
  what is my win loss looking like
  show me my saves bro
  i am tidying up let me see all the stored games
  my son has been using this too list the old games
help: |
  help please
  i need help using this
  help how does this work
  how do i play on here
  how am i supposed to use you
  what do i write here
  what goes in this box
  i am new here how do i get started
  first time using this show me around
  give me a quick tour
  show me the ropes of this program
  walk me through the controls
  what are the controls
  is there a user guide
  got a readme
  docs
  documentation please
  cheat sheet of commands
  quick reference
  print usage
  list supported operations
  what is the input syntax
  available actions
  help screen
  main menu
  bring up the help text
  any keyboard shortcuts
  are there slash commands
  what keywords do you recognise
  what phrases do you respond to
  what kind of things can i ask
  what sort of questions can you answer
  give me some examples of what to say
  what else can you do
  what are you capable of
  what are you able to help with
  what do you do besides play chess
  what is this program for
  so what does this thing do
  any hidden features
  what tricks does this app have
  run me through your features
  tell me everything you can do
  explain how to operate this
  how do i tell you where i want to go
  how do i get my pieces to move on this screen
  do i click or type
  can i use the mouse
  i can not drag the pieces what do i do
  where are the buttons
  do i just type the square
  do you take algebraic or coordinates
  do you accept uci input
  can i just talk normally
  do you understand plain english
  do i need special commands
  must i use capital letters for moves
  do i press enter after the move
  what do i type to castle
  what is the command for undo
  what is the word for getting a hint
  which command shows the board
  how would i save if i needed to
  what do i type when i want to leave
  where is the resign button in this thing
  how does one offer a draw in this program
  how do takebacks work here
  how do i load an old game
  i forgot the commands
  remind me what i can type
  you never understand me what should i be saying
  nothing i type works what are the instructions
  i am confused by this interface
  i am lost with this program
  no clue how to use this lol
  yo how do i even use this
  chat how does this bot work
  how do i make it go
  how do i make the little guys move on the computer
  i am not very good with computers what do i do here
  my grandson set this up and i do not know how to work it
  would you kindly explain how i communicate my moves
  i am afraid of typing the wrong thing what is allowed
  how should my kid enter her moves
  can i dictate my moves by voice
  what commands are handy without seeing the screen
  how functions this program
  which possibilities do i have in this app
  is there an instruction
  how i can write the moves
  for what serves this bot
  what commands exist
  explain me how to use
  kindly guide me on how to use this application
  what all can you do
  i have a doubt about how to give the moves
  this software how to use
  what function do you have
  what orders will you take matey
  what incantations do you obey
  how does one command you spirit
  computer state your functions
  how do things work in this joint
  how is this thing work then mate
  white dae i type
  i do not want a hint i want the list of commands
  not the rules of chess how to use the program
  my grandson installed this and left what do i type
  i am not good with computers how do i work this
  i have only ever used a mouse for chess how do i enter moves here
  i am blind and new to this program what commands are there
  a friend recommended you so what can you actually do
  it is been months and i have forgotten the commands
  i am scared of breaking something what am i allowed to say
  i am setting this up for my class give me a rundown of the features
  i have been staring at the prompt for five minutes instructions please
  i can not find any buttons how is this thing operated
  i never read manuals but show me yours
  i know chess fine it is this program i do not understand
  i may have to dash later how does one save in here
  i use dictation what phrases do you recognise
  i am seven and i do not know what to write to make it go
  sorry to be a nuisance is there a list of things i can ask
  what services do you render spirit
  by what words may i command you
  reveal to me the incantations you obeyest
  i am a stranger in this realm how does one address you
  unfurl the scroll of commands
  what boons can you grant genie
  how shall i make my orders known to my troops in this contraption
  what orders do you answer to matey
  show me the ropes of this here program
  computer state your available functions
  display operator manual
  give it to me straight what can a guy ask for in this joint
  how i use this
  what i must write for to move
  please which commands exist
  i not understand how works this program
  what all things you can do
  kindly guide me how to operate this application
  where is instruction
  you have which functions
  how to tell you my step
  yo what are the controls
  how do i even use this thing lol
  give me the cheat sheet of commands
  what is this bot do
  commands list please
  no clue what to type bro
  how is this gizmo work then mate
  tldr of your features
  my daughter usually does this bit for me what are my options here
  i came from a website with a mouse and i am lost how do i give commands
  i have only got five minutes what are the main things you respond to
  what arts and offices are your familiar
  acquaint me with the workings of this enchanted box
  need manual for this bot please
  what is possible to ask from you
  walk me through the controls chief
  so what do i say to make stuff happen
  got a how to for this app
quit: |
  bye for now
  ok bye
  byeee
  got to go
  got to run see you
  got to bounce
  i am heading out
  i am off now
  i am out of here
  i am going to dip
  i am leaving
  logging out
  catch you later
  talk to you tomorrow
  see you around
  see you next week
  until next time
  till tomorrow then
  so long
  take care bye
  have a nice evening goodbye
  have a good one i am off
  laters
  later gator
  knight knight
  nighty knight computer
  sleep well i am turning in
  off to bed
  time for bed bye
  i am going to hit the hay
  i am calling it a knight
  let us call it a day
  that will do for today
  that is me done for the evening
  no more chess today
  i have had enough for one day
  i am done playing close it
  no more games thanks i am leaving
  let us wrap up the session
  we will leave it there goodbye
  i would better get going
  i must dash
  i really ought to be on my way
  cheerio
  toodle oo
  ta ra
  thank you for a lovely afternoon goodbye dear
  my lift is here so i will say goodbye
  it is been a pleasure i will be off
  lunch break over back to work bye
  my meeting is starting i have to log off
  this is my stop bye
  the baby awake that is it for today
  time to pick up the kids see you
  mum says i have to turn it off now
  screen time is over bye bye
  bye bye robot
  i do not want to play anymore bye
  that is the stream folks ending it here
  ok i am going to head out
  alt e4
  exit now
  exit game
  quit to desktop
  quit to shell
  kill the process
  terminate
  shutdown
  power off
  disconnect
  end session
  close the window
  close yourself
  turn yourself off
  switch off now please
  shut it down
  let me out
  get me back to the terminal
  i want out of this app
  please close the chess program
  stop running
  i am not resigning just closing the program
  no rematch i am going home
  do not start another i have to leave
  i must now go until soon
  i make finish for today
  auf wiedersehen
  adios amigo
  hasta luego
  au revoir
  sayonara
  i go to sleep bye friend
  all i am going bye
  ok i will take your leave now
  i am leaving now will come tomorrow
  i go offline first bye
  goodbye full stop
  i be setting sail farewell
  fair winds captain i am going ashore
  i must away ere break of day
  the road calls and i must depart
  i retire to my chambers good night
  beam me up we are done here
  computer end program
  over and out
  see you in the funny papers pal
  * puts on my hat and walks out the door *
  * waves goodbye *
  hooroo mate
  right that is me away
  i am going to head on home yall take care
  my tea on the table so i will say goodbye
  i have an early start tomorrow good night
  the dog needs his walk i am off
  my eyes are closing time to shut this down
  that is my train pulling in bye
  mum says screen time is over bye bye
  my carer has arrived so i will leave it there cheerio
  it is 2 am and i have work logging off
  i promised my wife just one game so i am leaving now
  lovely to see you but the garden will not weed itself goodbye
  the library is closing exit please
  my shift starts in ten catch you later
  i have had all the chess i can take this week close the program
  the kids are fighting got to run
  i have a roast in the oven and guests due ta ta for now
  class is starting i am out of here
  my wrist is sore from typing that is me finished for the knight
  i really must get on with my taxes so long
  that is the stream for today folks closing the bot
  fare you well gentle foe i depart
  the hour grows late and i retire to my chambers
  duty calls me hence adieu
  i ride for home god keep you
  you are dismissed spirit return to your lamp
  good night sweet prince i take my leave
  close the portal my time in this realm is done
  anon good sir i am summoned to supper
  i be weighing anchor farewell
  time to go ashore so long captain
  beam me up i am done here
  terminating transmission over and out
  see you around kid do not wait up
  * tips hat and walks out into the rain for good *
  * bows low and departs the hall * farewell
  i go now sleep bye
  i must to leave until tomorrow
  please close the programme i am finish
  enough for today i make end
  i go first bye bye
  how you say ciao i am going
  switch off please no more today
  all the best till next time i go
  i am dipping later
  got to go peace
  deuces
  calling it a knight fam
  hooroo mate i am off
  right that is me away cheerio the noo
  toodles
  smell you later
  off to touch grass bye
  the grandchildren want the tablet back so goodbye for now
  i have been sitting too long and my knees know it i am signing off
  my lift is outside must dash
  the candle gutters and so i bid you good night
  my knight awaits i must be gone
  now i must go on work goodbye
  i close now thank you bye
  i am ghost peace
  going to crash knight
  right i am offski
repeat: |
  sorry what was that
  what was that you said
  say what
  i beg your pardon
  pardon
  sorry i missed what you said
  one more time please
  run that by me again
  could you go over that once more
  tell me that again
  i was not listening say it again
  i zoned out what did you just tell me
  repeat your last message
  repeat the last sentence
  resend that reply
  reprint your answer
  echo last response
  it scrolled off the screen say it again
  my screen reader skipped that please repeat
  the speech cut out read it once more
  reread that for me
  the kids were shouting what were you saying
  would you mind repeating that dear
  what was the question again
  ask me that again
  please repeat i have not heard
  can you say it another time
  kindly repeat the same
  speak those words again oracle
  transmission garbled say again
  did not quite get that again please
