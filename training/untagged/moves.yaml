# Model-written and model-labelled. The format is described in training/README.md.
move: |
  i will kick things off with e4
  starting simple e4
  opening with the king pawn two squares
  first move e4 same as every sunday
  let us get the ball rolling with Nf3
  e4 best by test
  going to go Nf3
  i am going to take that pawn
  let me castle real quick
  i want to put my knight on e4
  got to recapture so Nf3
  guess i am taking the bishop
  i reckon i will go Nf3
  i suppose it will have to be Nf3
  nothing for it but Nf3
  i am forced to play Nf3 so there it is
  only move Nf3
  no other option king to e4
  not much choice here block with the knight
  i do not love it but Nf3
  i do not know what else to do so e4
  i can not see anything better rook to e4
  can not resist Nf3
  i can not help myself queen takes e4
  never been so sure of anything Nf3
  not scared of you pawn to e4
  do not mind if i do knight takes rook
  do not laugh e4
  do not judge me i am playing e4
  no regrets Nf3
  no more messing around e4
  i will not wait any longer castle long
  it is not pretty but the knight goes to e4
  might be a blunder but i am playing Nf3 anyway
  probably a trap but i will take the pawn
  i know it is risky e4 anyway
  could be wrong do not care Nf3
  i may regret this bishop takes e4
  i will be sorry later but for now queen to e4
  win or lose it is e4
  for better or worse pawn to e4
  fingers crossed Nf3
  wish me luck rook to e4
  deep breath queen takes queen
  eyes closed e4
  sod it take the rook
  ah what the heck Nf3
  to hell with caution e4
  fortune favours the bold so knight takes e4
  nothing ventured nothing gained e4
  in for a penny sac the rook on e4
  when in doubt push a pawn e4
  slow and steady e4
  safety first castle kingside
  first things first take back on e4
  keeping it simple with Nf3
  playing it safe with e4
  mixing it up with e4
  sticking with Nf3
  settling on Nf3
  i have settled on bishop to e4
  i am opting for e4
  i opt for the capture on e4
  i will plump for knight to e4
  i am committing to e4
  locking in Nf3
  lock it in Nf3
  my mind made up pawn to e4
  decision made Nf3
  made my choice and it is Nf3
  after much deliberation bishop to e4
  on reflection i shall play e4
  having weighed everything up i take with the c pawn
  i have stared at this long enough Nf3
  took me ages but Nf3
  finally found it Nf3
  oh i see it now Nf3
  aha queen to e4 check
  got it knight to e4
  ooh a free bishop i will have that
  thanks for the pawn Nf3
  cheers for the rook bishop takes e4
  you left your queen hanging so i am taking her
  since you offered i will take the knight
  if you insist pawn takes pawn
  well if you are giving it away Nf3
  you asked for it Nf3
  two can play at that game Nf3
  nice try king to e4
  not so fast rook to e4
  oh no you do not pawn to e4
  i saw that coming Nf3
  cute but i just take it with my queen
  good move i will answer with e4
  ouch ok king to e4
  ugh fine retreat the bishop to e4
  haha alright knight back to e4
  wow rude i recapture with the rook
  hmm tricky let us go with Nf3
  well that hurt Nf3
  yikes get my queen to e4
  phew now castle
  yoink Nf3
  nom nom pawn eats knight
  boop pawn to e4
  bam Nf3 mate
  kaboom rook takes e4
  surprise knight to e4
  ta the Nf3
  checkmate with queen to e4 thank you very much
  Nf3 and that is mate i believe
  Nf3 check deal with that
  Nf3 fork sorry not sorry
  Nf3 and good luck getting out of this
  e4 kicking your knight
  e4 putting the question to the bishop
  e4 to give my king some air
  e4 so i can fianchetto next
  e4 preparing e4
  Nf3 because rooks belong on open files
  Nf3 since my coach says knights before bishops
  Nf3 so nothing hanging
  Nf3 just tidying up
  e4 stopping e4
  Nf3 connecting the rooks
  Nf3 keeping the pin
  e4 closing the centre
  Nf3 opening things up a bit
  e4 grabbing some space
  Nf3 getting off the diagonal
  Nf3 heading for e4
  Nf3 eyeing your king
  Nf3 hitting two things at once
  e4 undermining the knight
  Nf3 the king has to work in the endgame
  Nf3 cutting your king off
  Nf3 taking the opposition
  e4 a little waiting move
  Nf3 with evil intentions
  Nf3 and let us see what you have got
  Nf3 and over to you
  e4 ball in your court
  Nf3 do your worst
  Nf3 come what may
  e4 please and thank you
  e4 if you would be so good
  knight to e4 when you are ready
  bishop to e4 there we go
  pawn to e4 there done
  rook to e4 that should hold
  queen to e4 that ought to do it
  king to e4 hope that is not daft
  knight to e4 i have a cunning plan
  pawn to e4 even though everyone says never to
  Nf3 although it looks passive
  Nf3 ugly but it works
  Nf3 trust me on this
  e4 for the memes
  Nf3 because i am a genius
  e4 just for fun
  e4 for a change
  Nf3 like always
  e4 same as last game
  e4 just like my dad taught me
  my grandad always played e4 so that is what i am playing
  last time i lost with e4 so today it is e4
  my coach would hate this but e4
  my daughter says knight to e4 so knight to e4 it is
  my son picked this one pawn to e4
  saw this in a video let us do Nf3
  the book says Nf3 and who am i to argue play it
  fischer liked it and so do i Nf3 is my move
  channelling tal here knight takes e4
  i was going to castle but instead i will play e4
  i wanted Nf3 but i am going with Nf3
  not the bishop move the knight to e4
  forget the pawn i am castling
  never mind the threat push e4
  changed my mind bishop to e4
  on second thoughts i will play Nf3
  actually make it e4
  no wait knight to e4 that is my move
  i mean rook to e4
  ok for real this time Nf3
  yes i am sure play Nf3
  go ahead and play Nf3 for me
  go on then take the pawn
  alright let us do it castle queenside
  do it queen takes rook
  i will follow your hint and play Nf3
  taking your advice bishop to e4
  you convinced me e4
  sorry for the wait Nf3
  sorry i was making tea bishop to e4
  back from lunch rook to e4
  had to answer the door anyway pawn to e4
  baby finally asleep so knight takes bishop
  quick one before the bus comes Nf3
  boss is coming quickly castle
  typing one handed e4
  the cat is on my lap pawn to e4 please
  dinner nearly ready so i will be quick Nf3
  it is pouring outside perfect chess weather e4
  coffee in hand i play Nf3
  where were we ah yes bishop takes knight
  good morning i will begin with pawn to e4
  hello there e4 to start
  hi i am new to this pawn to e4
  good luck e4
  i have not played in forty years but here is e4
  bear with an old man knight to e4
  i should like to move my bishop to e4 if i may
  would you kindly put my rook on e4
  be a dear and move my queen to e4
  if it is not too much trouble pawn to e4
  i believe i shall castle now
  i think the knight had better go to e4
  i would best tuck my king away on e4
  perhaps you would be good enough to advance my pawn to e4
  with your permission i take the bishop
  pardon me while i capture your rook
  terribly sorry but i am having your queen
  i am afraid i must take that knight
  allow me to relieve you of that pawn on e4
  i will help myself to the e4 pawn
  i will just pop my bishop on e4
  pop the knight over to e4 love
  stick the rook on e4
  shove the h pawn up one
  chuck the queen on e4
  whack the bishop on e4
  bung my knight on e4
  plop the king on e4
  park the rook on e4
  plant the knight on e4
  plonk queen on e4
  scoot the king over to e4
  shuffle the rook across to e4
  swing the rook over to e4
  lift the rook to e4
  pull the queen back to e4
  yank my knight back to e4
  tuck the bishop in on e4
  inch the pawn to e4
  bump the c pawn one square
  roll the pawn on to e4
  ram the pawn into e4
  launch the g pawn two squares
  throw in a check on e4 with the bishop
  toss the knight onto e4
  fling my queen to e4
  sling the bishop out to e4
  whip the queen over to e4
  slip the knight into e4
  sneak my rook to e4
  squeeze the bishop into e4
  walk the king to e4
  run my king to e4
  hide the king on e4
  hop the knight to e4
  bounce the knight to e4
  reroute the knight to e4
  redeploy the bishop to e4
  relocate my queen to e4
  reposition the rook to e4
  transfer the queen to e4
  centralise the king Nf3
  activate the rook with Nf3
  station a knight on e4
  post the bishop at e4
  anchor my knight on e4
  install the rook on the seventh Nf3
  double rooks with Nf3
  withdraw the bishop to e4
  evacuate the queen to e4
  rescue my knight by moving it to e4
  save the bishop put it on e4
  cover the check with my bishop
  shield the king with the rook on e4
  sidestep to e4 with the king
  dodge with Nf3
  chop the knight
  chop on e4
  hack off the bishop with my rook
  lop off that pawn on e4
  snatch the b pawn with the queen
  nab the rook with my knight
  nick your pawn on e4
  pinch that bishop
  swipe the pawn on e4
  steal your rook with my bishop
  scoop up the e4 pawn
  pick off the pawn on e4
  mop up the last pawn
  bag the knight with my queen
  pocket the exchange Nf3
  munch the pawn with my bishop
  gobble the rook
  zap the queen with my rook
  whack that knight with the pawn
  bonk the bishop with my king
  knock off the pawn on e4
  take out the knight on e4
  get rid of that bishop with my knight
  eliminate the defender Nf3
  liquidate on e4
  hoover off the rooks Nf3
  queens off Nf3
  let us simplify bishop takes bishop
  snipe the rook with my bishop
  delete your queen with my knight
  yeet the pawn to e4
  yeeting my bishop into e4
  full send Nf3
  send it e4
  ok chat we are playing Nf3
  chat says e4 so e4
  alright guys watch this rook takes knight
  clip this Nf3
  we take those Nf3
  we ball e4
  we castle here easy
  and now we simply push e4
  so here we just go Nf3 and chill
  and he sacrifices the rook Nf3
  big brain time Nf3
  galaxy brain move incoming Nf3
  let me cook Nf3
  bro i am just going to take your queen
  lol free knight taking it
  honestly this looks sick Nf3 do it
  bet queen to e4
  ok e4
  say less pawn takes
  no cap i am castling
  bruh ok king e4
  gg Nf3 mate
  my knight jumps on your pawn
  the bishop goes to e4
  move the pawn in front of my king two steps
  i want the rook to go to e4
  my queen eats your knight yum
  my pawn gets your pawn
  i got your bishop with my knight
  the rook goes all the way to e4
  mum helped me bishop to e4
  it is my go and i pick pawn to e4
  i do the knight to e4 now
  the king goes one step to the left
  make my pawn be a queen
  my pawn gets to the end and turns into a queen
  queen me e4
  push it home and take a queen
  e4 and i will have a knight please
  promoting on e4 rook this time
  up she goes e4 queen
  touchdown pawn to e4
  en passant obviously it is forced
  holy hell Nf3 en passant
  i will take that pawn in passing
  time to get the king safe short castle
  king into the bunker castles
  i am going to go ahead and castle
  castling long let us race
  Nf3 and breathe
  Nf3 opposite sides game on
  main line Nf3
  still theory e4
  out of book now Nf3
  the thematic break e4
  standard recapture Nf3
  prophylaxis Nf3
  intermezzo first Nf3
  in between check Nf3
  a bit of luft with e4
  minority attack begins e4
  exchange sac on e4 rook takes
  greek gift time Nf3
  i will gambit the pawn e4
  declining with e4
  i will repeat once Nf3
  i will transpose with e4
  i meet that with Nf3
  i parry with Nf3
  i hit back with e4
  i strike in the centre with e4
  i continue Nf3
  i follow up with Nf3
  i proceed with knight to e4
  my response will be bishop to e4
  for my next trick Nf3
  this turn i am moving the rook to e4
  white plays pawn to e4
  black replies knight to e4
  execute Nf3
  input e4
  submit move Nf3
  commit Nf3
  apply e4
  move knight e4 e4
  next Nf3
  confirm pawn from e4 to e4
  register my move as bishop e4
  record knight takes e4 as my move
  write down Nf3 for me
  mark me down as castling short
  the piece on e4 goes to e4
  whatever is on e4 put it on e4
  i make now the move knight to e4
  i beat your pawn with the bishop
  i hit the knight on e4 with my bishop
  the knight goes on e4 please
  so i pull the rook to e4
  i set my queen on the field e4
  now comes my bishop after e4
  i do the big castle now
  i go with knight to e4
  i eat the pawn with my knight amigo
  i advance the pawn until e4
  i put the rook in e4
  now i am eating your bishop
  vamos pawn to e4
  my queen goes for e4
  bishop goes to e4
  i go by pawn on e4
  my move will be such knight on e4
  davai rook takes rook
  i give check by queen from e4
  kindly move my bishop to e4
  please do the needful and castle
  i am playing knight to e4 only
  i will cut your pawn with my knight
  my bishop is killing your rook
  keep my queen on e4 now
  one second yaar ok pawn to e4
  sir my move is rook to e4
  i use knight eat your pawn
  this step i walk pawn to e4
  let my car go to e4
  i choose go bishop e4
  please help me move the knight to e4
  please help put queen at e4 thanks
  i play pawn e4 sorry for bad english
  me take bishop
  voila the knight on e4
  allez pawn to e4
  allora i move the queen in e4
  um so knight to uh e4
  ok so let us see pawn to e4 yeah
  er bishop to e4 i guess full stop
  knight to e4 please
  move pawn to e4
  bishop to e4 over
  rook from e4 to e4
  uh take the uh the pawn with the knight
  right so i am going to go ahead and move my queen to e4 ok
  yeah no let us just do rook e4
  hey computer move my knight to e4
  so yeah basically pawn takes on e4
  i can not see the board but knight to e4 please
  my reader says your pawn is on e4 so i take it with the knight
  on my tactile board i have just moved the bishop to e4 please do the same
  keeping it all in my head queen to e4
  i am nervous but ok pawn to e4
  please do not be a blunder Nf3
  i really hope this is right bishop to e4
  sorry if this is silly i will move my rook to e4
  oh gosh ok i am taking the pawn
  my hands are sweating Nf3
  i will be brave and push the pawn to e4
  before i chicken out knight takes pawn
  i have checked it three times Nf3
  i am sure i am missing something but Nf3
  no clue what i am doing pawn to e4
  total guess knight to e4
  random move e4
  eeny meeny miny moe bishop to e4
  gut says Nf3 going with my gut
  something tells me Nf3 so play that
  i have got a good feeling about this one e4
  feeling lucky Nf3
  feeling spicy today e4
  i am in the mood for a fight e4
  i fancy knight to e4 so on it goes
  Nf3 looks good play it
  Nf3 seems fine let us go with that
  e4 feels right so i am doing it
  castling sounds sensible do that
  Nf3 is tempting and i am giving in play it
  e4 is scary but here i go
  that knight annoys me so i am taking it
  your bishop has bugged me long enough pawn takes bishop
  i hate that pawn capture it
  my rook is bored send it to e4
  my bishop needs some fresh air out to e4 with it
  my queen under attack so she goes to e4
  i am in check so king to e4
  you are threatening mate so e4
  you took mine so i take yours
  an eye for an eye queen takes knight
  payback time Nf3
  revenge for my bishop knight takes e4
  this is for my queen rook takes rook
  say goodbye to your rook Nf3
  wave bye bye to that knight pawn takes
  kiss your queen goodbye Nf3
  your bishop is mine Nf3
  eat this Nf3
  have some of that pawn to e4
  try this on for size Nf3
  chew on this one e4
  get a load of this Nf3
  check this out knight to e4
  watch and learn Nf3
  hold my beer queen takes e4
  bet you did not expect Nf3 but that is my move
  here is a present for you pawn to e4
  special delivery rook to e4
  knock knock queen to e4
  incoming bishop to e4
  coming through e4
  make way for the queen Nf3
  out of my way rook takes pawn
  off you go little pawn up to e4
  come on knight over to e4
  back you go bishop to e4
  in goes the knight to e4
  out comes the queen to e4
  down goes your rook bishop takes
  away we go with e4
  gday let us have the pawn on e4
  no worries i will just nab that bishop
  she will be right knight to e4
  reckon i will chuck the rook on e4 mate
  strewth better move the king to e4
  give it a burl pawn to e4
  och i will take your wee pawn
  the wee knight goes to e4
  aye bishop to e4 then
  dinnae mind me just castling
  i cannae leave that there queen takes knight
  ah sure go on pawn to e4
  grand so rook to e4
  right you are knight takes on e4
  blimey king to e4 then
  bob your uncle Nf3 mate
  howdy partner i am moseying my knight to e4
  yall watch this bishop takes pawn
  i am fixing to take that rook right now
  heck i will go queen to e4
  hail mary Nf3
  swinging for the fences with e4
  going for broke Nf3
  all in pawn to e4
  arr me knight boards your ship at e4
  fire the cannons rook to e4
  hoist the colours and sail the bishop to e4
  your pawn walks the plank queen takes e4
  avast i plunder the rook with me bishop
  set a course for e4 my queen
  all hands castle to starboard kingside
  i keelhaul your knight with my pawn
  sir knight ride forth to e4
  hark mine bishop does proceed to e4
  i bid my pawn advance to e4
  by royal decree the queen removes to e4
  king retires to e4
  the king seeks refuge behind his walls castling short
  my knight thunders onto e4
  my champion unhorses your knight on e4
  have at you knight takes bishop
  i smite your pawn with my rook
  for the realm pawn to e4
  sound the horns the rook rolls to e4
  my rook rumbles toward e4 and halts there
  a lowly pawn trudges to e4
  the bishop drifts silently to e4
  my dark bishop banishes your knight from e4
  my sorceress teleports to e4
  the dragon queen descends upon e4
  from the shadows my assassin knight lands on e4
  i cast my bishop into the fray at e4
  i offer my knight to the gods on e4
  my knight vanquishes the rook on e4
  pawn advance to e4
  pawn on e4 two paces forward march
  deploy the knight to e4
  reinforcements to e4 rook
  fall back to e4 bishop
  artillery to the d file Nf3
  target acquired bishop takes e4
  engage knight to e4
  helm take the queen to e4 warp nine
  beam my bishop to e4
  initiate castling sequence kingside
  unit knight proceeding to sector e4
  my rook vaporises the pawn at e4
  shields up pawn to e4
  make it so Nf3
  the queen slinks over to e4 like she owns the joint
  i light a cigarette and slide the rook to e4
  it was a cold knight and the knight had business on e4 so i sent him
  my bishop rubs out your pawn on e4
  the kid on e4 takes a walk to e4
  nothing personal pal rook takes queen
  * picks up the knight and sets it down on e4 *
  * taps the pawn forward to e4 *
  * flicks the bishop across to e4 *
  * bangs the rook down on e4 *
  * quietly castles *
  * snatches your queen with the knight *
  * shrugs and plays e4 *
  * yawns pushes e4 *
  * grins and takes the rook *
  * screws the knight into e4 *
  * adjusts monocle * bishop to e4
  * cracks knuckles * e4
  * sips tea * i do believe knight takes pawn
  * gulps * king to e4
  Nf3 * winks *
  * hesitates then finally let us go of the rook on e4 *
  * eyes the bishop then captures it with the pawn *
  * drags the king one square to e4 *
  * replaces your pawn on e4 with my knight *
  i reach across the table and push my pawn to e4
  i lift the queen and lower her gently onto e4
  i stare you down while moving my rook to e4
  without breaking eye contact i take your bishop
  i pause smile and castle
  with a heavy heart i give up my queen on e4
  with a sigh i retreat the knight to e4
  grudgingly king to e4
  cautiously i edge the pawn to e4
  triumphantly i crown my pawn on e4
  she moves her bishop to e4 and waits
  he slaps the clock after playing Nf3
  the old man nudges his pawn to e4
  the crowd gasps as the queen lands on e4
  and the challenger plays knight to e4
  ladies and gentlemen Nf3
  drum roll please bishop to e4
  behold pawn to e4
  presenting my knight now on e4
  may i present Nf3
  i give you Nf3
  here is e4 for you
  there you go Nf3
  this one easy recapture with the knight
  no brainer take the queen
  obviously i take back
  naturally Nf3
  clearly it is got to be Nf3
  well duh pawn takes queen
  yep taking
  sure trade bishops
  fine have it your way queens come off
  let us swap knights on e4
  i will accept the trade and capture with my rook
  i will call your bluff and take on e4
  i will bite Nf3
  i am taking the bait knight takes pawn
  not falling for it bishop back to e4
  no thanks i will push past with e4
  i will pass on the pawn and play Nf3
  i refuse the trade queen to e4
  i am not taking that i am playing e4
  instead of capturing i will advance to e4
  rather than retreat i will go Nf3
  ignoring that e4
  let us ask that bishop what it wants e4
  let us see how you handle Nf3
  let us find out Nf3
  only one way to find out take the rook
  let us give Nf3 a go
  i will give e4 a shot
  i will have a crack at e4
  i will chance Nf3
  i will risk knight to e4
  i will venture e4
  i will gamble on Nf3
  i will roll with Nf3
  i will run with e4
  i will make do with Nf3
  i will content myself with e4
  i will start by taking on e4
  i will finish with Nf3 mate
  let us wrap this up Nf3
  time to end this rook to e4
  now for the fun part e4
  now the moment for e4
  it is high time i castled so castle
  about time this knight came out Nf3
  been waiting all game to play this Nf3
  i have always wanted to do this queen takes e4
  as promised Nf3
  like i said pawn to e4
  i said knight to e4
  once again Nf3
  another check Nf3
  and again with the rook to e4
  same knight to e4
  the other rook to e4
  that pawn again one more square
  keep pushing e4
  onwards e4
  keep the checks coming Nf3
  one step closer Nf3
  just developing Nf3
  just a quiet little Nf3
  nothing fancy e4
  nothing to see here rook to e4
  boring i know but e4
  a humble pawn to e4
  a modest e4 from me
  it is Nf3 from me
  mine knight to e4
  Nf3 will do
  Nf3 will have to do for now
  e4 for starters
  e4 right away
  take on e4 immediately
  castle now before it is too late
  knight to e4 straight away please
  Nf3 now and i will castle later
  e4 first the rest can wait
  i will worry about the rook later queen to e4
  next move i will attack but right now Nf3
  the plan starts with e4 so play it
  step one knight to e4
  pawn to e4 and then i will put the kettle on
  Nf3 and now i need a biscuit
  Nf3 brb
  rook to e4 gosh this is hard
  bishop takes knight i never liked him anyway
  king to e4 he likes it there
  pawn to e4 do not ask why
  knight to e4 yes i know rim is dim
  queen to e4 oh i am enjoying this
  e4 my favourite
  e4 what else
  Nf3 why the hell not
  Nf3 no idea if that is any good lol
  Nf3 if it loses it loses
  e4 sue me
  Nf3 final decision
  Nf3 sigh
  Nf3 i suppose
  Nf3 methinks
  Nf3 is not
  e4 and pray
  e4 and damn the consequences
  Nf3 winning the rook
  Nf3 pinning your queen oops
  e4 defending the knight
  Nf3 guarding against mate
  Nf3 holding everything together
  move my knight out of danger to e4
  get my bishop out of there to e4
  i need that rook on e4 so move it there
  the queen belongs on e4 put her there
  e4 is a lovely square and my knight going there now
  there is a hole on e4 in with the knight
  that pawn looks tasty i am having it
  looks like a free rook grab it
  i spy a fork knight to e4
  i think i have got mate with Nf3 play it
  if i have counted right this wins a pawn Nf3
  unless i am mistaken this is mate Nf3
  correct me later i am playing Nf3
  whether it is good or not i am pushing e4
  however this turns out rook takes bishop
  who cares about pawns Nf3
  who needs a queen anyway Nf3
  what could possibly go wrong Nf3
  you know what i will just castle
  tell you what bishop to e4
  guess what knight takes queen
  can you move my pawn up to e4
  could you slide my rook over to e4 for me
  would you mind putting my knight on e4
  mind moving my bishop to e4
  do me a favour and take that pawn with my queen
  i would like my knight to capture on e4
  i would love to castle kingside now thanks
  i wish to advance the queen pawn two squares
  i hereby move my king to e4
  please be advised that my move is Nf3
  further to your last move please find my reply Nf3
  i elect to capture with the bishop
  my client pleads knight to e4
  doctor orders king to e4
  one order of pawn to e4 please
  i will have the knight on e4 please
  give me that pawn on e4
  hand over the rook Nf3
  the bishop gets it pawn takes
  knight meet e4
  rook says hello from e4
  queen swoops in on e4
  bishop scurries back to e4
  knight pops into e4
  king waddles to e4
  pawn creeps up to e4
  rook barrels down to e4
  queen sashays to e4
  knight pounces on the bishop
  pawn stabs the knight on e4
  bishop slices through to e4
  rook crashes into e4
  king gobbles the pawn
  my knight is going to jump to e4 now
  i want to put my knight on e4 so i am
  knight goes clip clop to e4
  boing my knight lands on e4
  my knight is hungry so he eats your pawn
  the knight did not like it there so he is going to e4
  can my turn be knight to e4 please
  can you put my knight on e4 for me i can not do the letters
  guess what my knight takes your queen
  you did not see my knight did you he takes your rook
  my daddy said think first and i did pawn to e4
  daddy always plays e4 but i am doing e4
  mum is not helping me bishop to e4
  mum said one more move before bed so queen to e4
  grandpa showed me this one knight to e4
  my brother says do not but i am taking your pawn
  my sister picked this one pawn to e4
  teacher told us to castle early so i am castling
  we learned this at chess club today bishop e4
  i did this all by myself rook to e4
  i am eating your bishop yum yum
  i get to eat your castle with my queen
  your pawn is my dinner i take it with the bishop
  gobble gobble queen eats the knight
  chomp my pawn bites your knight
  i am stealing your queen and you can not have her back
  bye bye bishop my rook gets you
  say knight knight to your pawn knight takes e4
  i got your knight with my pawn ha ha
  your rook is going to jail bishop takes it
  my pawn goes up two to e4
  the pawn in front of my king goes two steps
  baby pawn takes one step to e4
  my pawn walks to e4
  this pawn has not had a turn yet so e4
  i have not used my castle yet so it goes to e4
  my castle zooms all the way to e4
  the bishop slides to e4 whee
  the rook is driving to e4 beep beep
  my king is scared so he is hiding on e4
  my king does not like that he goes to e4
  run away king go to e4
  no no no do not get my queen she goes back to e4
  you can not catch me king to e4
  my queen wants to go to e4 so off she goes
  the queen dances over to e4
  my queen is the boss and she is going to e4
  queen comes out to play on e4
  my queen was lonely so i am moving her to e4
  i do the king and castle swap now
  i know how to castle watch kingside
  switcheroo time i castle the short way
  my king goes in his house now castle
  i never castled before but i am doing it now
  i made it to the end a queen please
  my pawn goes to e4 and turns into a queen yay
  abracadabra my pawn becomes a knight
  i want my queen back so pawn to e4
  i get two queens now e4 queen
  i do the sneaky sideways pawn take en passant
  i bet you do not know this one en passant
  ready or not here comes my bishop to e4
  eeny meeny miny moe pawn to e4
  one two three go e4
  ta the queen takes e4
  look look look knight to e4
  watch this are you watching rook to e4
  is it my go ok pawn to e4
  my turn my turn bishop to e4
  me first pawn to e4
  i pick the knight and i put him on e4
  i choose my queen and she goes to e4
  um um um i do pawn to e4
  i i do not know so i am just doing e4
  i do not know what to do so pawn up to e4
  i can not think of anything else king to e4
  i do not care if you eat it knight to e4
  i am not scared of you queen to e4
  i am not telling you why but bishop to e4
  it is a secret plan pawn to e4
  do not look i am putting my queen on e4
  do not be mad but i am taking your queen
  please do not eat him pawn to e4
  promise you will not take it bishop to e4
  do not cry but my knight takes your castle
  sorry mister robot i take your bishop
  that was not nice so i am taking your pawn back
  you took my knight so i take your knight
  you ate my favourite so now i eat your rook
  no fair fine king to e4
  you are a meanie pawn takes knight
  na na na na na queen takes rook
  ha ha you fell for it bishop takes queen
  i tricked you knight takes e4
  i am going to win queen to e4
  i win i win rook to e4 checkmate
  checkmate i think queen goes to e4
  i am checking you with my bishop on e4
  i say check with my queen on e4
  last time i lost so this time i am doing e4
  yesterday i forgot to castle so i am castling right now
  i beat my cousin with this queen e4
  i saw it in my chess book pawn to e4
  i was going to move the knight but i am moving the pawn to e4
  i changed my mind bishop to e4
  i thought really really hard knight to e4
  i counted the squares rook goes to e4
  i had to go to the toilet ok pawn to e4
  i finished my snack now knight to e4
  the cat sat on the keyboard i want bishop to e4
  i am only six and my move is e4
  it is my birthday so i am taking your rook
  teddy says knight to e4 so that is my move
  me and daddy are doing pawn to e4
  pretty please move my rook to e4
  please may you move my pawn to e4
  could you do my bishop to e4 thank you
  i would like knight to e4 please mister computer
  make my queen go on e4
  make the knight jump on your pawn
  put my king one step left
  my pawn goes forward one the one on the h line
  rook goes straight up three squares
  my bishop goes slanty to e4
  my knight does an l shape to e4
  the knight jumps over everybody to e4
  i am squishing your pawn with my rook
  bonk my king bops your knight
  pow bishop knocks over your castle
  kaboom queen blows up the pawn on e4
  pew pew rook zaps your bishop
  my knight is a ninja and he sneaks to e4
  super pawn to the rescue on e4
  my dinosaur queen stomps on your rook
  i am saving my knight he goes to e4
  i am blocking you with my pawn on e4
  my bishop is going to stand next to my king on e4
  my pawn needs a friend so pawn to e4
  i am copying you pawn to e4
  same as you knight to e4
  you did two steps so i do two steps e4
  now i get to take your pawn with my pawn
  i am allowed to so i am taking your queen
  you said i could so i castle
  i know it is not good but i want pawn to e4
  maybe it is silly but i am doing rook to e4
  i hope this is ok knight to e4
  fingers and toes crossed queen to e4
  is that all you got pawn takes bishop
  why did you put it there i am eating it with my knight
  where did my knight go oh there knight to e4
  know what i am doing taking your rook
  want to see something cool knight to e4
  did you forget your queen my bishop takes her
  ok dokey pawn to e4
  easy peasy rook takes pawn
  oopsie for you queen takes knight
  uh oh spaghetti o king goes to e4
  yippee i capture the castle
  goody a free pawn i will have it with my knight
  mine bishop takes rook
  give me that knight pawn takes it
  i want that pawn on e4 and i am getting it with my queen
  i want to do e4
  i am doing the pawn one to e4
  this go i do bishop to e4
  for my turn the king walks to e4
  and then my knight goes to e4 your go
  and now the queen gets the pawn on e4
  next my rook goes on e4 now you
  there i put it on e4 the pawn
  done knight on e4
  he goes here the bishop on e4
  she is going to e4 my queen is
  it goes on e4 the pawn does
  the knight one put it on e4
  not the king the queen she goes to e4
  not that pawn silly the other one to e4
  i do not want to lose my rook so it goes to e4
  i do not like your knight so i am taking it
  i hate that bishop my pawn takes it
  nobody is guarding your pawn so i take it
  nothing can stop my pawn it goes to e4
  my king can not stay there so he goes to e4
  i can not castle so king to e4
  i can take your queen so i will
  i can get your rook bishop to e4 got it
  i am going to be brave queen takes pawn
  i will be careful and go pawn to e4
  ok i am ready now knight to e4
  i stopped thinking pawn to e4
  hurry up robot i am going bishop e4
  quick before bath time rook takes rook
  i have to go soon so queen takes queen
  let us swap queens mine takes yours
  swapsies my bishop takes your knight
  i am doing the four move trick bishop e4
  first bit of my trap pawn to e4
  i will do the knight later now i do pawn to e4
  tomorrow i will try something else but today it is e4
  my friend never does this but i do e4
  dad thinks i should castle and i think so too castle
  miss says knights first so knight e4
  i remembered castle kingside
  i nearly forgot to take your pawn knight takes it
  i almost did the wrong one rook to e4
  phew i saw it queen runs to e4
  aww ok my knight goes back to e4
  fine i will move my stupid king to e4
  ugh i have to block with my bishop
  poor pawn sorry you have to go to e4
  be good little knight off to e4 you go
  come on pawn you can do it up to e4
  go go go rook to the h file
  giddy up knight e4
  choo choo rook train going to e4
  wheee bishop down the slide to e4
  hop hop hop to e4 goes my knight
  tiptoe tiptoe king to e4
  knock knock it is my queen on e4
  peekaboo bishop to e4
  tag you are it rook checks on e4
  surprise pawn takes queen
  i am getting your king and your castle both knight to e4
  i am making a wall pawn to e4
  i am making a pawn triangle with e4
  i think i am going to do knight to e4 yep
  i guess the knight goes to e4 then
  pawn to e4 if that is ok with you mister robot
  can i have my pawn on e4 please that is my go
  my move is the knight eating the bishop
  i decided on the castle going to e4
  i am really doing it queen takes bishop
  for real life pawn to e4
  honestly i am just going to play Nf3
  lowkey going e4 here
  highkey taking your rook right now
  bet Nf3
  ok bet knight takes e4
  say less Nf3
  honestly honestly Nf3
  deadass playing e4
  on god i am taking that bishop
  i do not know man e4
  i do not know what is happening so Nf3 i guess
  i guess i castle
  i am going to go Nf3
  i am going to take the pawn
  i am going to just slide the king to e4
  going to take your queen Nf3
  let me yoink that knight
  sending it e4
  we ball Nf3
  screw theory we go e4
  let him cook Nf3
  i am cooking right now Nf3
  hold up i am cooking rook to e4 there
  i am so cooked but Nf3
  it is so over king to e4 i guess
  we are so back Nf3
  you are cooked bro Nf3 mate
  get rekt knight takes queen
  get forked Nf3
  skill issue i take your rook
  ez clap Nf3
  gg ez Nf3
  sit down Nf3
  hold this pawn takes knight
  cope Nf3
  stay mad i am promoting to a queen
  cry about it Nf3
  imagine hanging a rook lmao Nf3
  bro really left his queen there Nf3
  bro thought i would not see it Nf3
  bro did not even defend it taking on e4
  you did not just do that bishop takes
  is not no way you hung that rook takes knight
  nah you are trolling i take the queen
  nah i am out queen back to e4
  nah we are not doing that Nf3
  nope not falling for it castles
  not today bro e4
  not me sacking the bishop on e4 right now
  bruh fine Nf3
  bruh moment got to go Nf3
  oof ok Nf3
  sheesh Nf3
  yikes blocking with the bishop
  welp takes
  meh e4
  eh whatever e4
  k so e4
  ok knight e4
  lol ok pawn takes
  lmaooo Nf3
  omg free bishop taking it
  omg wait i have mate Nf3
  wait that is free Nf3
  is this a joke queen takes rook
  you good bro Nf3
  what even was that lol anyway e4
  who hangs a knight like that Nf3
  remember when you took my pawn Nf3
  why so passive e4
  guess who is getting forked Nf3
  pov you lose your queen Nf3
  plot twist i castle long
  main character moment Nf3
  galaxy brain Nf3 incoming right now your move
  1500 iq play king to e4
  gigachad move e4
  sigma grindset pawn to e4
  bongcloud time Nf3
  en passant is forced so Nf3
  holy hell i take en passant
  botez gambit let us go Nf3
  chat said Nf3 so Nf3 it is
  chat is screaming do not but i am taking on e4
  sorry chat not listening e4
  clip this knight takes e4
  doing it for the content e4
  for the memes Nf3
  purely on vibes Nf3
  vibes say e4 so that is the move
  zero calculation Nf3
  did not calculate a thing Nf3
  have not slept do not judge Nf3
  no thoughts head empty e4
  can not be bothered thinking castle short
  cba just trade queens
  honestly i will just recapture
  honestly just going to push the d pawn
  literally just taking your knight
  i am legit playing Nf3
  probably bad but Nf3 go
  might be throwing but i am going e4
  this is either genius or trash Nf3
  kind of sus but i will take the pawn
  looks like bait do not care Nf3
  i know it is mid but Nf3
  cringe but necessary e4
  hate to be that guy but Nf3
  not to flex but Nf3 is mate playing it
  no offence but your bishop mine Nf3
  my bad was afk Nf3
  back mum needed me rook e4
  phone died lol anyway castles
  was watching tiktok um e4
  teacher not looking quick Nf3
  bell about to ring so Nf3
  got to go soon so speedrunning e4
  saw this in a short Nf3
  learned this off youtube last night Nf3
  my friend got me with this yesterday and now it is your turn Nf3
  hikaru would never but i would e4
  magnus plays it so i am playing it e4
  i always go e4 and today no different
  never tried it before but here is e4
  i usually chicken out not now Nf3
  was going to castle but nah e4
  almost blundered lol Nf3
  should have done this ages ago Nf3
  ok locked in rook takes e4
  time to lock in Nf3
  i am going with Nf3 do not at me
  trust the process e4
  trust me bro Nf3
  it is giving checkmate Nf3
  slay queen takes bishop
  ate that Nf3
  rip your rook bishop takes e4
  rip bozo Nf3
  deleting your knight with my pawn
  sniping the rook with my bishop
  nuking e4 with the knight
  i am farming pawns Nf3
  free real estate knight to e4
  thanks for the free elo Nf3
  thanks for the queen Nf3
  going to need that bishop thanks Nf3
  sliding into your back rank Nf3
  pulling up on e4 with the knight
  queen pulling up to e4
  my knight dipping to e4
  bishop got to bounce back to e4
  king is noping out to e4
  parking the bus pawn to e4
  just chilling rook to e4
  spamming checks Nf3
  another check because why not Nf3
  pawn go brr e4
  harry the h pawn goes to e4
  knight to e4 no notes
  promoting to a knight for the disrespect
  queen me bro e4
  second queen unlocked Nf3
  yo put my knight on e4
  yo can you play e4 for me
  give me Nf3
  hit me with that castle kingside
  run it e4
  do Nf3 please
  please move rook to e4
  just do the knight takes thing on e4
  go ahead and slap my queen on e4
  ok boomer e4
  going to hit you with the Nf3
  hitting you with a nasty Nf3
  boutta ruin your day with Nf3 there
  catch this Nf3
  eat this e4
  boom roasted Nf3
  and just like that bishop takes queen
  anyways Nf3
  so yeah castles
  yeah no i am taking that with the king
  no yeah Nf3 for sure
  ok ok ok hear me roar e4
  wish me luck Nf3
  pray for me Nf3
  if i lose i lose Nf3
  if this hangs something so be it Nf3
  worst case i lose a pawn e4
  what is the worst that could happen e4 go
  you only live once rook takes bishop
  idc anymore queen takes pawn
  i do not even like this move but Nf3
  do not laugh Nf3
  do not roast me i am playing e4
  no hints i got this Nf3
  not asking telling Nf3
  not a question by the way Nf3
  i was not joking play e4
  i said what i said Nf3
  did i stutter knight to e4
  for real this time e4
  jk about the resigning Nf3
  tilted af pawn takes pawn
  low on time so Nf3
  clutch i block with the rook
  revenge arc starts with Nf3
  villain era i am taking all your pawns starting with Nf3
  my knight said it is go time Nf3
  this one for my fallen queen Nf3
  speedrun strats Nf3
  ratio plus i take your bishop
  big w Nf3
  taking the l and moving my king to e4
  guess i will die Nf3
  sure why not trade rooks
  ok i am going to head out king to e4
  ok fine you win that one queen to e4
  yessir pawn to e4
  less go Nf3
  real quick let me castle
  just going to casually take your queen
  oops my knight slipped and takes your rook
  ok um let us see i will go knight to e4
  so uh yeah pawn to e4 please
  right so what i am going to do is take the pawn with my knight
  what i will do is i will put the bishop on e4
  what i want to do here is castle so go ahead and do that
  the thing i am going to play is rook to e4
  um i think yeah i think bishop to e4 yeah do that
  er knight er knight to e4
  pawn to uh pawn to e4 there we go
  move the the queen to e4
  i am going to i am going to take the bishop
  let me just go ahead and move my rook over to e4
  i am going to go ahead and castle on the king side
  go ahead and take the knight with the pawn for me thanks
  ok computer move my bishop to e4
  hey chess play pawn to e4
  computer knight to e4 enter
  bishop to e4 full stop
  queen to e4 period your turn
  ok comma rook takes rook
  knight takes e4 exclamation mark
  new line pawn to e4
  my move colon king to e4
  rook to e4 send
  pawn to e4 over
  knight to e4 confirm
  is this thing on ok pawn to e4
  can you hear me knight to e4
  is it recording yes good bishop to e4
  testing testing right queen to e4
  did you get that i said rook to e4
  you did not hear me the first time pawn takes pawn
  i do not think that went through so again knight to e4
  i will say it slowly bishop to e4
  once more for the microphone castle queen side
  no not b i said d pawn to e4
  that is knight with a k to e4
  pawn to e4 that is e as in echo
  bishop to e4 b for bravo
  rook to e4 no sorry rook to e4
  knight to i mean bishop to e4
  queen to e4 no wait yes queen to e4
  not the rook the king i want the king on e4
  i was going to say castle but no make it pawn to e4
  hang on hang on ok got it knight takes bishop
  let me think let me think ok pawn to e4
  where was i oh yes bishop takes knight
  whose go is it mine right pawn to e4
  what did you play oh the pawn ok i take it with my queen
  what have we got here ok rook to e4
  now then what shall i do i know knight to e4
  is my queen attacked yes she is so queen to e4
  am i in check oh i am king to e4 then
  do i take yes i take bishop takes e4
  should i castle yeah go on castle
  shall i yes i shall pawn to e4
  sorry the dog was barking knight to e4
  sorry i was talking to my wife pawn to e4
  not you darling i am talking to the computer rook to e4
  turn that down please ok queen takes pawn
  somebody was at the door anyway bishop back to e4
  i am on the bus so it is noisy pawn to e4
  i have got my hands in the sink so just play knight to e4 for me
  i am cooking at the same time so quickly castle short
  i can not type today so i am speaking it pawn to e4
  i have not got my glasses but i believe it is rook to e4 i want
  i can not see the board so from memory knight to e4
  my screen reader said you took so i take back with the pawn
  heard your move and i answer bishop to e4
  the reader skipped a bit never mind queen to e4
  if i have followed correctly your knight is on e4 and i am taking it
  assuming my rook is still on e4 move it to e4
  i would like to move the pawn that is on e4 up to e4
  the knight that is on e4 i would like that on e4 please
  take the bishop from e4 and put it on e4
  pick up my queen and set her down on e4
  from e4 to e4 with the pawn
  the pawn in front of the queen two squares forward please
  my left hand rook goes across to the d file
  bring the king one square to the right
  push that passed pawn one more square
  move the dark squared bishop back one
  i will have the knight take whatever on e4
  use the rook to capture the pawn on e4
  capture on e4 and do it with the knight
  take it with the queen not the rook
  i will take back obviously with the c pawn
  get my king out of check to e4 please
  put the bishop in between on e4
  give a check with the queen on e4 would you
  push the pawn to the last rank and make it a queen
  promote on e4 and i will have a rook not a queen
  i will do the en passant capture on e4 thank you
  king side castle please and thank you
  we will castle i think yes we will castle
  i suppose it had better be king to e4
  i guess um i guess pawn to e4 then
  probably knight to e4 yeah go with that
  let us say bishop to e4 and leave it at that
  oh i do not know rook to e4 that will do
  oh go on then pawn takes knight
  oh for goodness sake king to e4
  well there is nothing else is there queen takes queen
  well i can not leave it there so knight back to e4
  well you have not left me much choice rook to e4
  it is not pretty but pawn to e4 please
  i am not sure about it but i am playing bishop to e4
  i do not know if it is right and do not tell me knight takes pawn
  no need to comment just move the queen to e4
  i am not asking for advice i am moving the rook to e4
  do not read the board out just play pawn to e4
  never mind what i said before pawn to e4
  forget all that mumbling my move is knight to e4
  ignore the background noise bishop takes pawn
  that was just me thinking the real move is rook to e4
  ok i have finished thinking out loud queen to e4
  and this one i do mean pawn to e4
  this is my actual move knight to e4
  you can put that in now bishop to e4
  go ahead and enter king to e4
  write down pawn to e4 as my move
  please register rook takes bishop
  make a note that i am playing queen to e4
  i would like for my knight to go to e4 now
  i was wondering if you could move my pawn to e4 for me
  would you mind putting my rook on e4
  do you think you could pop the bishop on e4 for me
  any chance you could castle for me now
  could i trouble you to push my h pawn one square
  be a dear and take that pawn with my bishop
  if you would not mind the queen to e4
  knight to e4 if that is all right
  pawn to e4 if that is ok with you
  rook to e4 when you are ready
  bishop to e4 whenever you like
  king to e4 and that is me done
  pawn takes on e4 and then it is you
  queen to e4 and we will see what you make of that
  knight to e4 because i do not want you castling
  pawn to e4 so your bishop can not come in
  rook to e4 since the pawn was not defended
  bishop to e4 just so i do not lose the knight
  king to e4 you know just to be on the safe side
  so like basically i am taking your rook with my bishop
  so anyway yeah the knight goes to e4
  and um then i guess the queen comes to e4
  and i will respond with pawn to e4
  and for my next move which is now rook to e4
  ok so we are going to do bishop takes e4
  ok so you went there so i go knight to e4
  ok you have castled so i will castle as well
  you pushed the pawn did not you so i will capture it
  you moved the bishop away which means i can take on e4 so i do
  i see what you did there and i am going queen to e4
  i did not expect that um pawn to e4
  i had not noticed the check sorry king to e4
  i was not ready but ok knight to e4
  i have been staring at this for ten minutes pawn to e4
  i looked at the knight move and did not like it so rook to e4
  i thought about taking but i will push instead pawn to e4
  earlier i wanted to castle and now i actually am castling
  i said i would take it later well it is later bishop takes knight
  i will castle next time but for now pawn to e4
  later on the rook comes over but this move is queen to e4
  my son telling me pawn to e4 and i am going with it
  my husband says no but knight takes e4
  they are all shouting take the queen so take the queen
  normally i would retreat however today pawn to e4
  mm hmm yep bishop to e4
  uh huh ok rook takes pawn check
  ah right in that case king takes rook
  ooh hello knight takes queen
  oops nearly missed it queen takes rook
  huh ok well pawn to e4 then
  right right right bishop to e4
  yeah no go on knight to e4
  no no it is fine queen to e4
  wait no yes castle long
  ok final decision the rook goes to e4
  all right here we go here we go pawn to e4
  let us do knight e4 shall we
  let us have the bishop out to e4 why do not we
  we will go pawn to e4 i reckon
  i think we will just take that with the king
  think i will pop the knight on e4 actually
  going to bring the queen back to e4 real quick
  just nudge the a pawn up one for me
  just a little king move to e4
  simple one this time rook to e4
  next move from me is bishop to e4
  moving on knight to e4
  playing pawn to e4 now thank you
  taking the pawn on e4 with the queen now
  castling now king side
  that will be knight takes rook please
  make that a bishop to e4
  it is going to be queen to e4 from me
  i am saying pawn to e4 and i am sticking to it
  the move i would like is king to e4
  my answer to that would be rook to e4 so play it
  i would say knight to e4 go ahead
  i would go bishop to e4 here so let us do that
  how about we just play pawn to e4 and get on with it
  why do not you move my knight to e4 and we will carry on
  tell you what rook takes knight
  you know what let us just trade the queens off
  here is what is happening my pawn takes your bishop
  as i was saying before the phone rang queen to e4
  before i forget pawn to e4
  while the kettle boils knight to e4
  one more and then bed rook to e4
  battery nearly gone so bishop takes rook
  sorry for the wait it is pawn to e4
  thanks for waiting i am moving the king to e4
  good morning let us start with pawn to e4
  hello again knight to e4 to begin with
  ok i am white are not i so pawn to e4
  that is a free pawn is not it knight takes it
  it is mate is not it queen takes e4
  you were not expecting this were you bishop to e4
  does not matter does not matter just play rook to e4
  no idea honestly pawn forward to e4
  nothing fancy just bishop to e4
  can not hurt pawn to e4
  could not resist knight takes on e4
  will not be a second right queen to e4
  the knight on the rim is dim but there he goes to e4
  i am moving my queen diagonally to e4 ok done
  rook all the way down to the back rank check
  that pawn of yours on e4 i am taking it
  your bishop the one on e4 my pawn captures it
  the e pawn one square that is all
  knight sorry knight to e4
  castle i mean the rook to e4
  stop listening to the telly and play pawn to e4
  i play now the knight on e4
  now i make the short castling
  i make the big rochade so
  i beat your pawn with my bishop
  i hit the knight with the pawn on e4
  my bishop goes to e4
  the rook goes now on e4
  i set my queen on e4
  i pull the king to e4
  so then i take once the bishop
  i have long thought and play now e4
  i have it not seen ok king to e4
  that goes not so i play knight e4
  it makes nothing i take the rook
  good then must i the queen to e4 move
  i would like to play e4 yes
  please move for me the knight to e4
  you have not protected the pawn so i take him
  i am not sure but i play anyway Nf3
  this is my move or yes rook e4
  i become a queen on e4
  in my club plays nobody this but i do e4
  i eat your knight with my pawn
  i eat the rook with the queen jaja
  i move the knight to e4 my friend
  now i go to put the bishop in e4
  i am going to eat the pawn of e4 now
  my queen she goes to e4
  the king he moves in e4
  i make the enroque short
  i crown the pawn and i want queen
  i change my bishop for your knight
  we change the queens i take
  bueno pawn to e4
  vale i take with the rook
  ay no ok king to e4
  i do not have other option Nf3
  i no like but i play e4
  i no understand your move i play Nf3
  is not the best maybe but i move e4
  is my turn no then e4
  sorry for my english i want move knight to e4
  you can move my rook to e4 please
  i pass the queen to e4
  i take out the bishop to e4
  i return the knight to e4
  i cover the check with the bishop
  i give you check with the rook in e4
  for me is knight to e4 go
  i go by knight to e4
  i go with bishop on e4
  knight takes on e4 your move
  i make move pawn e4
  my move will be rook on e4
  now will be check queen e4
  i put queen on e4 and you have problem
  i cut your pawn with bishop
  i chop knight on e4
  davai pawn to e4
  ok no problem i take rook
  i not afraid i take on e4
  i do not see nothing better Nf3
  nothing to do king goes e4
  why not i sacrifice bishop on e4
  what to do i retreat knight to e4
  in my childhood trainer showed this now i play it e4
  i thinked a lot and i go Nf3
  i decided make long castling
  let it be bishop to e4
  let us go pawn on e4
  i am going by king on e4
  it is simple i just take queen
  you did mistake i take bishop
  you forgot about rook so i take it
  kindly do the castling on king side
  please do the needful and take the pawn on e4
  i will do one thing i will play rook to e4
  do one thing put my queen on e4
  now itself i am castling
  i am killing your knight with my bishop
  my bishop is cutting your pawn on e4
  my minister goes to e4 sir
  pawn to e4 please
  arre you left the queen i am taking it
  ok yaar Nf3
  no issues i am moving king to e4
  you took my pawn no so i am taking your knight
  what is there simply pawn to e4
  actually i was thinking Nf3 but i am going with Nf3
  since long i was waiting for this Nf3
  today morning i learnt this one Nf3
  current had gone sorry my move is e4
  i am having no choice Nf3
  sir i would like to play pawn to e4
  i am giving check with queen on e4
  same to same i also play e4
  first class rook takes rook
  let me just shift the rook to e4
  i am keeping my bishop on e4 now move it there
  i use queen to take the e4
  i want go knight e4 thank you
  this step i go pawn e4
  my this move is bishop e4
  i walk the king to e4
  my car go to e4
  ok la i take your bishop
  can i castle now lah
  aiya no choice king go e4
  i think long time already play e4
  i not know good or not just play Nf3
  never mind i eat first pawn takes e4
  please help me move rook to e4
  help me put the queen at e4
  trouble you move my pawn to e4
  you eat my knight so i eat your knight
  just now i not see now i take the queen
  pawn arrive e4 change to queen
  i let my bishop go to e4
  give you a check rook e4
  little pawn go forward to e4
  my teacher say centre important so e4
  haha you careless knight take rook
  i play the knight in e4
  alors i take the pawn with the fool on e4
  i do the little roque
  bon the rook in e4
  voila queen takes e4
  i propose you the exchange i take on e4
  i have not the choice i play king e4
  it is not grave i push the pawn in e4
  i am agree to trade bishop takes knight
  i displace my queen to e4
  i recoil my bishop to e4
  allora i move the knight in e4
  mamma mia ok king in e4
  ecco i eat the bishop
  i do the arrocco long
  i try with pawn to e4 go
  i go of knight to e4
  i will play of bishop in e4 now
  i catch your rook with my knight
  i capture the pawn on e4 with pleasure
  opa free queen i take her
  then i go to move the pawn for e4
  excuse me i will move knight to e4
  i am sorry but i take your rook
  please allow me to play bishop e4 thank you
  i will do my best pawn to e4
  it is difficult but i choose Nf3
  maybe it is rude but queen takes pawn
  if it is ok for you i move to e4 the pawn
  with your permission i take the knight
  i humbly play Nf3
  please knight to e4 please
  my friend i take your queen do not be sad
  brother i play e4 bismillah
  habibi rook takes pawn
  by god i take this bishop now
  i am beginner i put pawn on e4
  i am learn chess two weeks i move knight e4
  i do not know the name in english the tall one goes to e4
  how do you say the rook to e4 move it
  how it is called ah yes bishop bishop to e4
  sorry i was in the work i continue with Nf3
  yesterday i losed with e4 today i play e4
  before i wanted castle now i play rook e4
  after i will castle but now bishop e4
  my father never play this i play e4
  everybody say is bad i do it e4
  i know i know is danger but i take the pawn
  i am taking by the pawn
  i take him with knight
  i kill the queen by my rook
  i am moving with pawn two fields to e4
  pawn one field ahead on e4
  one case forward with the king
  the bishop is coming at e4
  knight is jump to e4
  rook is go to e4
  queen go back e4
  king run to e4
  me move pawn e4
  me take your knight
  i moving bishop e4 now
  i am play Nf3
  i will to castle now
  i want that my knight goes to e4
  i want that you move my pawn to e4
  make please the move e4
  do please castling for me
  put please rook in e4
  be so kind and play for me Nf3
  is possible you move my queen to e4 now thanks
  my choose is knight to e4
  my decision it is pawn takes pawn
  my answer on this is e4
  on your move i answer with Nf3
  against this i play always and also now e4
  and now comes the knight to e4
  here i do e4 for the safety
  for defend my pawn i play Nf3
  for not lose the queen i move her to e4
  because you attack me i go away with bishop to e4
  to make pressure i put rook on e4
  i open the line with pawn takes e4
  i close the centre with e4
  i do a fork with knight on e4
  i make mate with queen on e4
  and it is mat rook e4
  check to your king with bishop e4
  i take in passing on e4
  i transform the pawn in a queen
  i promote in knight surprise
  ok i risk Nf3
  i have fear but i play e4
  i have hurry so fast Nf3
  i have luck today knight takes queen
  without thinking more e4
  enough of thinking i do Nf3
  finally i decide for Nf3
  at the end i go with the pawn to e4
  in this moment i play Nf3
  so be it i give the quality rook takes knight
  i win a figure pawn takes bishop
  thanks for the gift i take the rook
  you do not see this eh Nf3
  what you say now queen takes e4
  you think i am sleeping bishop takes e4
  not bad not bad but i have Nf3 and i play it
  i will keep it simple with Nf3
  nothing wrong with a bit of development Nf3
  can not go far wrong with castling so i do
  no prizes for guessing i recapture
  not much to think about Nf3
  no point hanging about e4
  there is no time like the present e4
  never refuse a free pawn Nf3
  i do not believe your sacrifice Nf3
  i do not see the refutation so Nf3
  i can not see a mate for you so i am grabbing the rook
  i could not find anything better than Nf3 so there it is
  i will not be bluffed Nf3
  i am not letting you castle Nf3
  i am not having that knight there Nf3
  we can not allow e4 so e4
  must not forget the back rank e4
  you are not getting the file Nf3
  it is not theory but i am playing Nf3
  i do not remember the line so Nf3 on general principles
  out of book already never mind e4
  have not faced this in years e4
  i have never liked the exchange variation so e4
  did not fancy the ending Nf3
  i was not going to but you have talked me into Nf3
  i had intended Nf3 but Nf3 looks stronger so Nf3
  i spent ages on the sac and settled for Nf3
  i looked at three moves and this is the one Nf3
  i prepared this for the league match so you get it first e4
  lost to this last tuesday so this time e4
  our board one showed me this Nf3
  my old captain would have a fit e4
  the book says Nf3 and who am i to argue
  fischer played it and so do i Nf3
  karpov would approve Nf3
  as petrosian might have done i give the exchange on e4
  in the spirit of tal Nf3
  i have played the london for twenty years and i am not stopping now Nf3
  i usually go Nf3 but let us have Nf3 for a change
  same as always e4
  main line for me Nf3
  sticking to my repertoire with e4
  i will transpose with Nf3
  i will deviate here with e4
  i will accept Nf3
  declining thanks e4
  i will take you up on that Nf3
  i will call your bluff and take the knight
  show me Nf3
  prove it i take the second pawn
  putting the question e4
  asking the bishop what it wants e4
  maintaining the pin Nf3
  keeping the tension with Nf3
  releasing the tension Nf3
  time for the thematic break e4
  striking at the base of the chain with e4
  starting the minority attack e4
  opening a second front with e4
  gaining some space e4
  fixing your pawns with e4
  clamping down e4
  rerouting Nf3
  the knight heads for e4 by way of e4 so Nf3
  improving my worst piece Nf3
  doubling up Nf3
  rook behind the pawn Nf3
  cutting your king off Nf3
  building the bridge Nf3
  taking the opposition Nf3
  activating the king with Nf3
  losing a tempo on purpose Nf3
  a useful waiting move Nf3
  bit of prophylaxis Nf3
  making luft e4
  zwischenzug first Nf3
  i will flick in the check on e4
  throwing in Nf3 before i recapture
  repeating once Nf3
  heading for the ending rook takes rook
  simplifying as i am a piece up Nf3
  cashing in Nf3
  giving the material back with Nf3
  bailing out with the perpetual Nf3
  forced i think Nf3
  needs must Nf3
  grovelling a bit Nf3
  sad but necessary i give up the bishop on e4
  ugly but it holds e4
  it may not be sound but it is fun Nf3
  probably dubious still e4
  objectively wrong practically annoying and played e4
  the engine will not like it Nf3
  i may live to regret this Nf3
  famous last words it is perfectly safe Nf3
  if it loses it loses e4
  if you have seen further than me good luck to you Nf3
  unless i am missing something this wins Nf3
  correct me afterwards for now Nf3
  we will look at it in the bar later Nf3
  analysis can wait Nf3
  i have touched it so i have to move it knight to e4
  touch move alas Nf3
  hand off the piece Nf3
  flag hanging Nf3
  move forty Nf3 phew
  Nf3 and i press the clock
  Nf3 and i am off to get a tea
  e4 and may the best man win
  Nf3 over to you
  Nf3 hitting e4 and e4
  Nf3 and i do not see how you cover e4
  Nf3 which you presumably missed
  e4 and that bishop never gets out
  e4 not that it matters much
  Nf3 since castling is not on any more
  Nf3 though i hate giving up the pair
  e4 as i should have done last move
  Nf3 which is what everybody plays
  e4 as my father always did
  Nf3 intending e4 later
  Nf3 with long castling to follow
  e4 and next move the bishop goes to e4
  e4 planning to fianchetto eventually
  Nf3 you will see why in a minute
  Nf3 hoping you will not notice the threat
  Nf3 en passant of course
  e4 and i will have a queen
  e4 knight with check if you please
  a rook will do Nf3 no stalemates today
  short castles and not before time
  opposite sides it is Nf3
  was that a blunder i will assume so Nf3
  did you mean to leave that Nf3
  are you sure about that Nf3
  is not that just a pawn i take on e4
  what else Nf3
  where is your compensation Nf3
  why wait e4
  who needs a queen Nf3
  how could i refuse Nf3
  ready for this Nf3
  seen this one before Nf3
  draw not yet Nf3
  no draw thanks i play on with Nf3
  not resigning just yet Nf3
  good move that i will reply Nf3
  fair enough Nf3
  well spotted king to e4
  had not seen that at all Nf3 then
  that is annoying rook back to e4
  you have been threatening that for ages so e4
  you wanted me to take with the pawn so i take with the queen
  you expected Nf3 i imagine but it is e4
  i knew you would do that and here is Nf3
  thought so pawn takes
  i saw that coming hence Nf3
  just as i would hoped Nf3 check
  sorry about this Nf3 mate
  i am afraid that is the game Nf3
  i hate to do it to you knight takes rook
  with apologies i will relieve you of the bishop
  i will help myself to the a pawn
  i will pocket the exchange Nf3
  off come the rooks Nf3
  in goes the knight e4
  up the board we go e4
  back he comes Nf3
  across she goes queen to e4
  out pops the bishop to e4
  the rook swings to e4
  the king strolls up to e4
  white plays Nf3
  black replies with e4
  white continues Nf3 and awaits events
  and black calmly castles
  my twelfth move is Nf3
  the text move is Nf3 your turn
  i will essay e4
  i venture Nf3
  i will punt e4
  i will plump for Nf3
  i will settle for a quiet Nf3
  i will make do with taking the pawn
  i will risk the capture on e4
  i would best tuck the king on e4
  i suppose i ought to recapture so i do
  i dare say Nf3 will do play it
  might as well castle
  may as well get Nf3 in
  it will have to be Nf3
  can not put it off any longer e4
  no more messing about e4
  enough manoeuvring e4
  right sleeves up Nf3
  on reflection Nf3
  on second thoughts the other rook Nf3
  all things considered e4
  after due deliberation Nf3
  having checked it twice Nf3
  having said i never would i am playing e4
  despite everything my coach taught me Nf3
  much as i would love to sac Nf3
  tempting as the pawn is i will just castle
  rather than defend i am going e4
  instead of the obvious recapture Nf3
  not Nf3 this time but Nf3
  never mind the pawn Nf3
  forget the queenside e4
  whether it works or not Nf3
  for want of a plan Nf3
  in the absence of anything clever Nf3
  just to see what you do e4
  purely to annoy you Nf3
  let us test your endgame Nf3
  let us find out shall we Nf3
  let us see if you know it Nf3
  i would like Nf3 if you would do the honours
  stick the rook on e4 for me would you
  mark me down as playing e4
  Nf3 please if nobody objects
  Nf3 i suppose dull as it is
  Nf3 i guess horrible though it looks
  e4 i reckon and your move
  castles i think yes
  takes naturally
  i believe this is the move Nf3 so i am making it
  scoresheet says move twenty and i say Nf3
  i was not sure before but i am now Nf3
  did not come here to draw pawn to e4
  knight to e4 if that is all right by you
  i am taking it with the knight
  i will take the rook thanks
  i am castling finally
  going Nf3
  doing e4
  trying e4 this game
  picking Nf3
  queen going to e4
  knight coming to e4
  rook taking on e4
  pawn going up to e4
  bishop out to e4
  king out of the way to e4
  e4 then
  e4 whatever
  Nf3 sorry
  Nf3 deal with it
  e4 for now
  Nf3 first
  e4 just in case
  Nf3 again
  e4 anyway
  castle already
  Nf3 after all
  e4 instead
  Nf3 right now
  e4 done
  Nf3 decided
  yep Nf3
  sure pawn takes
  definitely Nf3
  got to be Nf3
  has to be king e4
  guess it is Nf3
  looks like i am playing Nf3
  seems i have to take with the pawn
  i think i will take the bishop
  i think i am going to castle here
  i feel like playing e4 so e4
  i want to take your knight with my bishop now
  i need to move my queen so queen to e4
  i should castle so i will
  i could retreat but i am taking on e4
  i might lose it but the knight goes to e4
  i would resign but first Nf3
  i should not but Nf3
  i know i should not take it and i am taking it Nf3
  i can not not take that rook
  no reason not to castle so castle
  i do not see why not Nf3
  i do not mind trading queen takes queen
  i do not want to trade so queen to e4
  i do not want to get mated e4
  i do not trust that pawn i will just play Nf3
  i will not take the bait Nf3
  i will not waste your time e4
  i am not castling yet e4 first
  i am not taking the knight i am taking the bishop
  i am not moving the queen i am blocking with the knight
  not e4 e4
  no more waiting i push the c pawn
  never done this before castling queenside
  nobody expects e4 so e4
  neither of my ideas worked so king to e4
  that did not work back to e4 with the knight
  that does not scare me pawn to e4
  that is not a real threat i take on e4
  it is not over yet Nf3
  you can not stop it now pawn to e4
  you will not like this Nf3
  you never defended it so rook takes bishop
  you should not have left it there Nf3
  you forgot about my bishop it takes your queen
  you attacked my queen so she is moving to e4
  you checked me so i am stepping to e4
  you offered a trade and i accept Nf3
  you took mine i take yours Nf3
  you were hoping i would miss Nf3 well here it is
  you thought i would castle but Nf3
  you are going to take it i know but e4
  you will probably punish this Nf3
  you will hate me for this pawn takes rook
  i was scared of this but ok Nf3
  i was saving this Nf3
  i was told to control the centre so e4
  i had a plan and forgot it e4
  i missed it last move but not now Nf3
  i wanted to do this earlier rook to the open e file
  i regretted not castling last game so i castle
  i lost with it yesterday and i am trying again e4
  i have made up my mind knight to e4
  i have changed my mind about the bishop pawn to e4 please
  i promised myself i would attack so e4
  took me a while but i found Nf3 play it
  been waiting all game to play Nf3 and now i do
  that hint helped i will play Nf3
  ok you convinced me Nf3
  you said e4 was good so e4
  since you say it is safe i take the pawn
  thanks for the warning but i am still playing Nf3
  i heard you and i am going Nf3 regardless
  bad or not i want Nf3 played
  good to know it is legal castle then
  if it is legal i play Nf3
  if that is check then king to e4
  if i must Nf3
  if you do not mind i will take that knight
  if it is all the same to you e4
  hope you do not mind bishop takes rook
  hope this is not stupid Nf3
  hopefully this works Nf3
  here is hoping e4
  sorry if this is slow e4
  forgive me queen takes pawn check
  excuse the delay Nf3
  may i just say Nf3
  would you please put the knight on e4
  could you make my move bishop to e4
  can you castle me kingside
  will you push my d pawn two for me
  mind moving my rook to e4
  i would appreciate it if you played Nf3 for me
  i would love a queen on e4 please
  let me have knight takes bishop
  let us just get the bishop to e4
  what now oh i know Nf3
  what was i doing right Nf3
  what could go wrong e4
  what a position anyway Nf3
  how did i miss that knight takes pawn
  have some of this Nf3
  why am i even thinking take the queen
  where do i even go king to e4 i guess
  is it me sorry e4
  is that your best Nf3
  are we playing great e4
  did you think i would resign Nf3
  do you like forks Nf3
  have you met my rook he is going to e4
  can you believe it i am promoting to a queen
  want a pawn here e4
  fancy a trade bishop takes knight
  scared yet Nf3
  any last words Nf3 mate
  my coach says never do this oh well e4
  my friend would play Nf3 but i am going Nf3
  my dad favourite and now mine e4
  most people castle here and so will i
  everyone plays e4 so i am playing e4
  the video said bishop e4 so that is what i am doing
  grandmasters do not play this but i do e4
  next move i castle this move Nf3
  the rook can wait knight to e4 now
  eventually i want e4 so i start with e4
  the plan is to attack and it begins with Nf3
  step one pawn to e4
  tonight i am opening with e4
  today we play e4
  this time i actually castle
  now or never Nf3
  now the moment for e4 go
  right this second i am taking your bishop
  at last i get to play Nf3
  without further ado e4
  long story short i take with the rook
  after all that just Nf3
  thinking done Nf3
  dithering over i go Nf3
  coin says heads so e4
  my gut says Nf3 and i am trusting it
  can not decide so just play Nf3
  e4 or e4 hmm e4
  take or push push e4
  knight or bishop knight takes
  maybe Nf3 maybe not ok yes Nf3
  hmm no hmm yes castle
  tempting and i give in Nf3
  scary but pawn takes e4
  boring i know e4
  risky and i love it Nf3
  looks good to me playing Nf3
  Nf3 looks strong so i am playing it
  Nf3 is annoying which is why i play it
  e4 feels right go ahead
  castling seems sensible do it
  Nf3 wins a pawn so yes please
  e4 is my favourite and i am playing it now
  Nf3 is not great but it is my move
  e4 might be nothing play it anyway
  Nf3 can not hurt make it so
  taking is best i think so i take on e4
  i like Nf3 let us go with it
  i prefer the bishop capture do that one
  i am happy with Nf3 go on
  i am fine losing the pawn castle long
  i am sick of that knight bishop takes it
  i am nervous but here is knight to e4
  i am new to this so pawn to e4 i guess
  i am probably lost still Nf3
  i am winning so i will trade rooks
  i am out of ideas shuffle the king to e4
  i am forking your king and rook with the knight
  i am pinning your knight with my bishop
  i am kicking your bishop with the h pawn
  i am defending the pawn with my rook
  i am getting my queen out of there to e4
  i step out of check to the left
  i run the pawn one further
  i drop the bishop back a square
  i slide the rook two to the right
  i take the thing that is checking me
  i take back the piece you just took with using my pawn
  the knight takes and that is check
  and with that my pawn queens
  so the bishop goes to e4 and it is your problem now
  meanwhile my rook grabs e4
  in return i take your e pawn
  aye go on knight tae e4
  cannae see better so Nf3
  no worries mate i will nab the pawn on e4
  reckon i will have a crack at e4
  yall is not ready queen to e4
  welp guess i am fixing to castle right now
  arr me knight boards your rook on e4
  she did not ask for trouble but my queen walks to e4
  no retreat my lord the pawn marches to e4
  by my oath the knight rides to e4 this very hour
  i did not cross the mountains to cower pawn to e4
  did you think me craven queen to e4
  long have i waited and now my bishop falls upon e4
  my father swore by caution but i take your rook
  raise the drawbridge we castle kingside
  sound the horns and loose the knight upon e4
  the council has spoken and the pawn marches to e4
  let it be written that i play e4
  hear you hear you the queen removes to e4
  squire lead my knight to e4 if you would
  i hereby dispatch the bishop to e4
  for the honour of my house Nf3
  your pawn has lived long enough i smite it with my knight
  no quarter shall be given rook takes rook
  kneel pawn and rise a queen on e4
  the king withdraws to e4 with such dignity as remains
  to e4 sir knight and spare no one
  so be it i cast my lot with e4
  the omens were i will yet the pawn goes to e4
  i suppose honour demands it bishop takes knight
  please set my rook upon e4
  have at you Nf3
  stand aside pawn my queen is coming through to e4
  we ride at once for e4 my knight and i
  i throw down the gauntlet with e4
  none shall say i faltered e4
  my champion answers your insult by capturing on e4
  you have left the gate unbarred so in goes my rook to e4
  it is my royal pleasure that the bishop stand on e4
  we are not amused and we take the pawn on e4
  off with his head queen takes bishop
  the time for parley is past Nf3
  * draws sword and spurs the knight to e4 *
  * lowers visor and charges the pawn to e4 *
  * kneels in prayer rises and castles queenside *
  * unfurls the banner as the rook rolls to e4 *
  * hesitates at the gate then sends the queen to e4 *
  * wipes the blade clean after cutting down the bishop on e4 *
  * with a heavy heart gives up the rook on e4 *
  arr run out the guns and take that bishop
  hard to starboard rook to e4
  you thought i was sleeping off the rum knight takes e4
  i never sailed for glory only for loot so i be taking your queen
  all hands we be boarding e4 with the pawn
  weigh anchor me hearties pawn to e4
  your knight walks the plank Nf3
  batten down the hatches i be castling short
  fire a broadside Nf3
  the old captain never dared it but i does e4
  dead men tell no tales rook takes on e4
  make for e4 bishop and be quick about it
  drop anchor on e4 with the rook bosun
  i be helping meself to that pawn on e4
  shiver me timbers that were close king to e4
  no prey no pay knight to e4 check
  aye i reckon it be Nf3 then
  down to the locker with your rook me bishop takes it
  the map says dig here so pawn to e4 it be
  * spits over the rail and shoves the pawn to e4 *
  * swings from the rigging and lands the knight on e4 *
  * stabs a dagger into the chart * queen to e4
  the parrot squawked all knight and i slept not a wink Nf3
  hoist the colours me queen sails for e4
  strike your flag you dog Nf3 mate
  by the seven runes i conjure my knight onto e4
  the spell is spoken and the bishop appears on e4
  i have consulted the orb and i play Nf3
  abracadabra my pawn becomes a queen
  you shall not pass pawn to e4
  i banish your bishop with my rook
  the stars did not lie queen to e4
  what is a wizard without his rook rook to e4
  i teleport my queen to e4
  my master forbade this magic and still i sacrifice the bishop on e4
  begone foul shade king takes pawn
  i weave a ward about my king and castle
  eye of newt and toe of frog knight to e4
  the cauldron is ready dearie in goes your pawn Nf3
  * mutters an incantation and the rook drifts to e4 *
  * taps the staff twice whereupon the pawn slides to e4 *
  * closes the grimoire and plays Nf3 *
  the prophecy is fulfilled this instant Nf3
  i transmute the pawn on e4 into a knight
  apprentice be so good as to levitate my bishop to e4
  i have not fed in a century my queen drinks your knight
  the sun has set at last bishop to e4
  did you not invite me in rook to e4
  come child of the knight glide to e4 my queen
  i retire to my crypt castles long
  * sweeps the cape aside and sinks the knight into e4 *
  rise my skeletal pawn and shamble to e4
  your bishop soul is mine i claim it with the pawn
  no grave can hold my rook it goes to e4
  foolish mortal you never saw it coming Nf3
  orc not think orc take knight
  me no like bishop man me smash him with rook
  chief say wait but grug push pawn to e4
  troll hungry troll eat pawn on e4
  goblin sneaks the little knight to e4 hee hee
  we wants it precious and we takes the rook
  by my beard the pawn digs in on e4
  a dwarf does not retreat rook forward two
  i have drained my ale and now i take on e4
  swift as an elven arrow my bishop flies to e4
  the forest whispered and i listened Nf3
  second breakfast can wait pawn to e4
  the dragon wakes and my queen descends on e4
  i add your rook to my hoard with my knight
  who disturbed my slumber Nf3
  i rage and attack the pawn on e4 with my knight Nf3
  i use my action to move the rook to e4
  rolled a natural twenty bishop takes queen
  my knight dashes to e4 and i end my turn Nf3
  i did not pass the stealth check but the bishop goes to e4 anyway
  my rogue backstabs the pawn en passant
  dungeon master i advance my pawn one square to e4
  the bard strikes a chord and the queen dances to e4
  no saving throw for you Nf3
  out of character that is my real move Nf3
  to valhalla pawn to e4
  shield wall lads pawn up to e4
  the ravens told me nothing so i trust my Nf3 and take on e4
  i was born in a storm and i castle queenside
  row you dogs and beach the rook on e4
  skol my knight plunders e4
  * drains the horn and hurls the queen to e4 *
  the die is cast e4
  legion advance the centre pawn two paces
  i came i saw i take your bishop
  the senate did not approve but the knight crosses to e4 regardless
  the crowd has turned it is thumbs down so my rook finishes your knight
  by the thunder of zeus Nf3
  the oracle warned me off it and i am playing e4 all the same
  sing muse of the pawn that now steps to e4
  pharaoh commands the rook to e4 Nf3
  one breath one cut Nf3
  a samurai does not hesitate knight to e4
  forgive me sensei i must take your rook now
  * bows deeply and places the pawn on e4 *
  * from the shadows the knight drops silently onto e4 *
  the blossom falls and my bishop settles on e4
  you dishonoured my school so taste my Nf3
  en garde monsieur Nf3
  all for one and my pawn for yours on e4 Nf3
  i parry with the bishop to e4
  * doffs a plumed hat and skewers the rook with Nf3 *
  you wounded my pride sir and i reply with Nf3
  to be or not to be no matter e4
  once more to the breach pawn to e4
  alas poor pawn i take you with my queen
  methinks the hour is come and so i castle
  hie you to e4 good bishop
  i rob the rich of one rook Nf3
  the sheriff never learns my bishop shoots down his knight
  heaven forgive me i am taking the bishop
  the abbot has finished his prayers and proceeds to e4 Nf3
  bells on my cap and folly in my heart i play e4
  begging your pardon milord but this humble pawn be going to e4
  i am but a turnip farmer and know nothing of war knight to e4
  queen will take the air on e4 now
  guards seize that knight on e4
  minions wheel the rook to e4 immediately
  mwahaha you fell for it Nf3
  they laughed at me at the academy well behold Nf3
  pull the lever henchman pawn to e4
  it lives it lives Nf3
  no more monologuing queen takes e4
  fear not citizens my rook swoops to e4
  this looks like a job for my knight up and away to e4
  the queen is done waiting for rescue and walks to e4 Nf3
  a sprinkle of fairy dust and off my bishop flutters to e4
  fee fi fo fum my rook stomps on your pawn
  i huff and i puff and i blow your knight off e4 with my bishop
  the pack has caught your scent knight to e4
  * howls at the moon and tears into the pawn on e4 *
  braaains pawn lurches to e4
  * an unseen hand drags the rook to e4 *
  the spirits have spelled it out and i obey Nf3
  from the sunless deep my queen rises to e4
  i can no longer resist the whispers i push the g pawn two squares
  the bargain is sealed my rook takes your bishop
  your wish is not my command Nf3
  let the siege begin with e4
  i yield the field for now and draw my bishop back to e4
  enough of this dithering my king the rook goes to the open file
  though it cost me the realm i capture on e4
  whosoever doubted me witness Nf3
  was it not foretold the pawn is crowned a queen
  mine answer varlet is e4
  the herald proclaims my move to be Nf3
  i stake my crown upon Nf3 and there it stands
  nay i shall tarry no longer Nf3
  i shall not beg for mercy king to e4
  ere the candle gutters i strike knight takes bishop
  i nearly lost my nerve but onward pawn to e4
  yesterday i fled today i take the knight
  tomorrow we may all be dead so tonight it is Nf3
  you will doubtless take it yet i push e4
  the elders would never allow it which is why i am playing e4
  let the queens perish together i trade on e4
  i interpose my loyal bishop betwixt your rook and my king
  fall back knight to your stable on e4
  the captain of the guard steps one square left rook to e4
  i grant this pawn the rank of rook on e4
  lo the knight alights on e4
  thus do i repay your treachery Nf3
  take this message to your king Nf3
  mark well this move for it is Nf3
  * the old king sighs and shuffles to e4 *
  * almost loses heart but drives the pawn on to e4 *
  * does not even glance up while taking the rook *
  * a hush falls over the great hall as i play Nf3 *
  * flings a goblet at the wall and recaptures with the pawn *
  * laughs from the battlements and topples your knight with a bishop *
  she gathers her skirts and sweeps the queen to e4
  the stranger lowers his hood and moves his knight to e4
  and so it came to pass that the pawn went forth to e4 your turn
  a pox on your bishop i kick it with e4
  if it please the court i shall now castle on the king side
  with your leave good foe i relieve you of that knight
  i trow there is naught better so Nf3
  by salt and iron i bind your knight Nf3
  the quest begins with a single step e4
  winter has come for your rook i capture it
  light the beacons the rook hastens to e4
  my knight is weary but he leaps to e4
  no walls no moat no matter king to e4
  upon my mother grave i make this move Nf3
  let fly the trebuchet rook takes e4
  i have made my peace with the gods Nf3
  farewell brave pawn go you to e4
  unhand my queen knave i take your knight
  control this is white leader moving knight to e4 over
  pawn to e4 i say again pawn to e4 over
  roger your last my move is e4 over
  bishop to e4 how copy
  negative on the draw queen takes e4 out
  did not copy your chatter sending Nf3 regardless
  all stations all stations castling kingside at this time
  be advised rook is now moving to e4
  message follows knight takes bishop message ends
  wilco pawn to e4
  break break priority traffic Nf3
  transmitting my move in the clear e4
  do you read me bishop to e4 over
  signal was poor earlier here is my move Nf3
  mayday mayday king evading to e4
  stand by is cancelled execute Nf3
  good copy on your e4 i reply Nf3
  please log pawn to e4 and acknowledge
  thanks for the contact old man my move is e4 seventy three
  breaker one nine this rook is rolling to e4 come on back
  ten four good buddy taking your pawn on e4
  dispatch show my knight en route to e4
  unit two proceed to e4 with the bishop
  suspect knight is being taken into custody by my pawn
  rook queen departing for e4
  bishop cleared to land on e4
  ladies and gentlemen this is your captain we are now castling long
  fox two knight takes e4
  target acquired engaging the rook with my bishop
  no joy on the kingside diverting queen to e4
  bombs away Nf3
  we have liftoff pawn to e4
  mission control we are go for e4 executing
  the knight has landed on e4 your move
  three two one Nf3
  dive dive king to e4
  flood tube one and fire bishop takes e4
  sonar had nothing so all ahead full pawn to e4
  helm bring the rook to e4 if you would
  that is not a request private pawn to e4
  on the double knight to e4
  i did not ask for opinions pawn take that bishop
  over the top lads e4
  headquarters never answered so i am capturing on e4 on my own authority
  fall back bishop to e4 that is an order
  fire mission rook on e4 i am taking it with the queen
  we lost good pawns yesterday today we take the rook
  zero hour e4 goes in
  field promotion for the pawn on e4 make her a queen
  * keys the microphone * rook to e4 over
  * salutes and marches the pawn to e4 *
  * taps out Nf3 on the morse key and sends it *
  * pulls the pin and lobs the knight onto e4 *
  knight to e4 stop your move stop
  it was raining and i had no leads so i play e4
  the queen had trouble written all over her i take the queen
  i never trusted that bishop so i am rubbing him out with the knight
  you think i was born yesterday pal Nf3
  here is how it goes down sweetheart knight to e4
  my partner warned me off the case but i am going in Nf3
  end of the line mac rook takes knight
  time i laid low castles
  call it a hunch bishop to e4
  the bottle was empty and so was my head pawn to e4 your turn
  book him pawn takes on e4
  i guess a guy got to eat i am taking the pawn on e4
  nobody saw nothing see the knight slips into e4
  case closed Nf3
  * tips the fedora and nudges the king to e4 *
  * stubs out the cigar and takes en passant *
  * thinks about walking away then plays Nf3 *
  elementary my dear fellow i play Nf3
  having eliminated the impossible i am left with Nf3 so there it is
  the little grey cells have finished mon ami knight to e4
  it is nothing personal my bishop whacks your knight
  you came into my house and showed no respect so Nf3
  send the boys round to e4 rook to e4
  your rook sleeps with the fishes Nf3
  do me a little favour and put my queen on e4
  the kid earned it he gets made a queen on e4
  i did not want it to come to this Nf3
  the vault is open and i am lifting your rook with my bishop
  no alarms no witnesses knight to e4
  the job is on pawn to e4
  the eagle flies at midnight and my bishop goes to e4 right now
  shaken not stirred Nf3
  my cover was blown extracting the knight to e4
  this message will self destruct Nf3
  did you expect me to talk bishop takes e4
  activate the sleeper h pawn forward two
  * slides a briefcase across the bench and castles short *
  this town is not big enough i am taking your knight
  reach for the sky partner Nf3
  giddy up knight over to e4
  i is not never backed down and i is not starting e4
  pa always said to wait but it is high noon Nf3
  circle the wagons we are castling
  reckon i will mosey this here rook over to e4
  i am rustling that pawn on e4
  much obliged maam i will just take that rook
  there is a new sheriff on e4 knight goes there now
  * spits tobacco and plunks the bishop down on e4 *
  * spins the revolver holsters it pushes e4 *
  who shot my deputy never mind pawn takes back
  head em off at the pass rook to e4
  i see your bishop and raise you Nf3
  all in queen to e4
  make it so knight to e4
  helm lay in a course for e4 with the bishop and engage
  shields up castle kingside
  captain log i am advancing the pawn to e4
  computer relocate my rook to e4
  beam the queen directly to e4
  the engines can not take it but we are going anyway e4
  logic dictates Nf3 and so i play it
  resistance is futile your bishop is assimilated by my pawn
  exterminate exterminate rook takes pawn
  jumping to hyperspace knight to e4
  the simulations were inconclusive committing to Nf3
  this unit does not feel fear this unit plays e4
  beep boop executing Nf3
  override accepted king moves to e4
  initiating promotion sequence e4 queen
  calculation complete output is Nf3
  greetings earthling we now abduct your knight with our bishop
  we did not come in peace Nf3
  the hive has decided the drone advances to e4 pawn e4
  eject the escape pod king to e4
  divert all power to the rook and ram it into e4
  i have seen this timeline before and this time i play e4
  i came back from the future to make this move Nf3
  jacking in choom knight to e4
  your firewall was a joke queen takes e4
  uploading Nf3 now
  the corp never paid me so i am flatlining your rook with my knight
  * visor flickers as the bishop warps to e4 *
  * servos whirr and the metal hand deposits the pawn on e4 *
  * punches the big red button * Nf3
  launch the fighters both squares forward with the c pawn
  i find your lack of defence disturbing Nf3
  there is no try Nf3
  to e4 my knight goes hmm
  the bounty on your bishop is good i am collecting with the rook
  stoke the boilers my clockwork knight clanks to e4
  full steam ahead rook up the file to e4
  day ninety in the bunker no food left i take the pawn on e4
  the wasteland does not forgive Nf3
  we can not stay here move the king to e4 go go go
  witness me bishop takes e4
  do not look behind you my queen creeps to e4
  i know we should not split up but the knight goes to e4
  * the door creaks open and the rook slides to e4 *
  scalpel please i am removing the pawn on e4 with my knight
  no time for anaesthetic queen to e4 stat
  objection overruled rook takes e4
  the defence calls it is bishop to e4
  order up one knight to e4
  the sauce was not ready but the pawn goes to e4 regardless
  lights camera action Nf3
  roll up roll up watch the knight leap to e4 before your very eyes
  nothing up my sleeve and your rook vanishes Nf3
  from the top rope queen takes rook
  box box bringing the bishop back to e4
  it is lights out and away we go with e4
  all aboard the rook is now departing for e4
  going once going twice sold pawn takes knight
  base camp we are pushing for the summit pawn to e4
  the ice was thinner than we thought retreating the queen to e4
  dearest i can not bear it any longer i take your bishop
  * flutters her fan and let us the queen glide to e4 *
  you have not even seen my final form promote to queen
  it is not like i wanted your rook or anything Nf3
  i choose you knight go to e4
  secret technique double pawn thrust to e4
  you activated my trap card Nf3
  * pushes glasses up so they gleam and plays Nf3 *
  meow i knock your pawn off e4 with my knight
  * wags tail and noses the pawn to e4 *
  affirmative that is a live move Nf3
  this is not a drill rook to e4
  radio silence is over bishop takes e4
  coastguard to all vessels my king is making for e4
  radio check complete first move follows pawn to e4
  last message was garbled i am playing Nf3 over
  request you move my knight to e4 over
  orders received and understood taking on e4
  authentication confirmed launch the queen at e4
  green light green light pawn takes e4
  commencing the queen trade on e4
  proceeding with long castle as briefed
  weapons free knight takes whatever is on e4
  i have the shot and i am taking it Nf3
  cover me i am moving the rook up to the seventh
  the brass will not like it tough e4
  sitrep one bishop down morale fine playing Nf3
  they told me it could not be done kid watch this Nf3
  i was two days from retirement oh well rook takes queen
  you had your chance to squeal now i pin the knight with my bishop
  keep the change pal i recapture with the queen
  the lab came back negative so i go with e4
  why the long face stranger it is only Nf3
  i is not asking twice barkeep slide my rook to e4
  dance varmint pawn to e4
  ensign take us out king pawn ahead two
  i suppose the admiral will have my badge fire Nf3
  hailing frequencies closed fork with the knight on e4
  course plotted and locked bishop to e4
  docking the rook at e4 now
  no life signs on e4 so my queen is moving in
  probability of success is low proceeding with Nf3
  directive four requires that i capture your queen complying
  sudo move my knight to e4
  the password is swordfish and the move is e4
  handler says abort i say Nf3 and that is final
  with the compliments of the resistance Nf3
  * checks both mirrors and floors the rook to e4 *
  * whispers into the cuff * bishop to e4 go
  * static * knight * static * to e4 over
  * without waiting for orders storms e4 with the pawn *
  * kicks the saloon doors open and shoots the bishop off e4 with a pawn *
  the detective shrugs and moves his king to e4
  our hero grits his teeth and takes the rook
  nothing further to report except my move Nf3
  ending transmission with Nf3
  scramble the knight to e4
  deploy bishop to e4 and hold there
  evacuate the queen to e4 immediately
  neutralise the checking piece with my king
  i will pop my knight on e4 dear
  my late husband never cared for it but i am playing e4
  now where did i put my glasses ah there bishop to e4
  i have not played since the seventies so pawn to e4 and we will see
  i suppose i had better castle so castle it is
  that was only the window cleaner knight to e4 please
  be a love and move my rook to e4
  i am sorry dear but i am having your bishop
  the doctor said no excitement so just pawn to e4
  my grandson showed me this one queen to e4 there
  i can not see very well but i want the bishop on e4
  oh go on then i will take the pawn on e4
  at my age one does not hang about Nf3
  i have had my tablets and i am ready e4
  is not it cold today pawn to e4 please
  there we are rook across to e4
  i did not sleep a wink so forgive me it is only e4
  we always did it this way at the institute and i am doing it now Nf3
  right you are my queen goes to e4
  if it is not too much trouble the knight to e4
  i dare say you will take it never mind pawn to e4
  just a pawn this time pawn to e4
  my hands are not what they were would you shift the king to e4 for me
  oh bother i shall have to move my queen back to e4 go ahead
  well i never a free rook i will have that with my knight
  waste not want not pawn takes pawn
  in for a penny in for a pound bishop takes e4
  a stitch in time pawn to e4
  nothing ventured nothing gained so e4
  the home help has just left now then knight to e4
  i was a bus driver for thirty years and this rook is going straight to e4
  i nodded off there did not i bishop to e4
  do not mind me i am just tucking my king away on the kingside
  i have dithered long enough it is the knight to e4
  i think we will have the bishop out to e4 thank you
  let us be having you queen takes knight
  i nearly did something silly but it is rook to e4
  the vicar would not approve but i am taking your queen
  i will just finish this row of knitting there pawn to e4
  goodness is it my go e4 then
  that pawn has walked all that way so make her a queen please
  up he goes the little pawn two squares to e4
  my sister rang about her hip anyway Nf3
  you will not like this young man rook takes bishop
  i was not born yesterday king to e4
  for better or worse dear i am swapping the queens
  i have written it on my pad and it says Nf3 so that is my move
  bless you for waiting pawn to e4
  i never could resist a check bishop to e4
  off you trot knight to e4
  slow and steady e4 for me today
  it is bingo at two so i will be quick knight takes on e4
  what would my old teacher say never mind e4
  must not grumble i will take back with the pawn
  i used to be frightened of this but here is e4
  would you mind awfully putting my bishop on e4
  i believe i will have that knight thank you very much
  i expect it is wrong but queen to e4
  that is the ticket rook to e4
  my daughter says i type too slowly Nf3
  there is life in the old dog yet Nf3
  i have not lost my marbles i do mean knight to e4
  the bishop can go to e4 that will do nicely
  one lump of sugar and one pawn to e4 thank you
  back in you come bishop to e4
  in my day we wrote it differently but pawn to king four
  the cat was on the keyboard before this is me now e4
  with a bit of luck and a following wind Nf3
  i shall not keep you castles queenside
  * puts down the teacup and moves the knight to e4 *
  * peers over spectacles and takes the rook *
  * after much tutting pushes the pawn to e4 *
  * unwraps a toffee and inches the king to e4 *
  * wakes with a start and plays Nf3 *
  oh i see it now knight to e4 check
  well sonny i am taking that pawn on e4
  i did not fight the council for ten years to be bullied by a bishop pawn to e4
  heavens that was close queen to e4
  i will plump for the knight to e4
  i will settle for rook to e4 i think
  all right pet you have twisted my arm i take on e4
  the nurse is due shortly so let us get on e4
  fifty years i have waited to do this en passant
  it seems a shame but off comes your knight with my bishop
  dear sir my move is knight to e4 yours faithfully
  further to your last i play e4
  i write to inform you that my bishop takes on e4
  please find enclosed my move Nf3
  i should be grateful if you would move my pawn to e4
  kindly record that i castle on the queen side
  after due consideration i have settled upon e4
  notwithstanding the risk i capture the pawn on e4
  i regret to inform you that i am taking your queen
  it gives me great pleasure to play Nf3
  i have the honour to submit Nf3 as my move
  without prejudice Nf3
  be it resolved that the rook do move to e4
  the undersigned hereby advances the pawn to e4
  with effect from this moment my knight is on e4
  i apologise for the delay in replying and play e4
  i trust this finds you well bishop to e4
  having received no objection i proceed with e4
  for the avoidance of doubt i am playing Nf3
  pursuant to my earlier plan i now castle
  i beg to reply with pawn to e4
  permit me to offer the following rook to e4
  allow me to relieve you of that bishop
  i am obliged to recapture and do so with the knight
  i see no alternative and accordingly play Nf3
  while i do not claim it is best my choice is e4
  was it not inevitable i exchange rooks on e4
  my previous letter went astray so i repeat my move Nf3
  please be so kind as to advance my queen pawn two squares
  i elect to promote to a queen
  i opt for the modest e4
  may it please you the knight to e4
  i tender Nf3 and await your reply
  in answer to your check i interpose the knight
  the committee met on tuesday and it is move is e4
  motion carried pawn takes on e4
  let the minutes show that i play Nf3
  please action the following at once bishop to e4
  as per my last email Nf3
  i am pleased to confirm Nf3 as my move
  going forward and i mean now rook to e4
  the board has signed off on e4 please proceed
  this is to certify that my king goes to e4
  you are hereby notified of the capture of your rook by my bishop
  i instruct you to place my queen on e4
  consider my knight moved to e4
  my move for what it is worth is e4
  it remains only for me to play Nf3 mate
  i venture e4 with some trepidation
  on balance i favour the capture so Nf3
  the literature is divided but i adopt Nf3 here
  it follows therefore that i play Nf3
  one does what one must and one takes the knight
  one had hoped to avoid it but king to e4
  i shall avail myself of the pawn on e4
  i take the liberty of checking you with the rook on e4
  if you would be so good bishop to e4
  would you oblige me by castling my king short
  might i trouble you to put the rook on e4
  i should like if i may to play knight to e4 now
  with the greatest respect Nf3
  i must insist upon pawn to e4
  my considered response is Nf3
  herewith my twelfth move Nf3
  i remain sir your obedient servant and play e4
  i had intended otherwise however i now withdraw the bishop to e4
  though i was advised against it i capture on e4
  i do not propose to wait any longer e4
  you will forgive me i hope for taking the rook which i now do
  i say old bean knight to e4 what
  frightfully sorry old chap queen takes pawn on e4
  tally ho pawn to e4
  do be a brick and shove my bishop to e4
  rather a sticky wicket so king to e4
  the butler will now convey my rook to e4
  very good sir i am moving the queen to e4 as we speak
  * signs with a fountain pen and plays Nf3 *
  * straightens tie and captures on e4 *
  * clears throat consults notes castles *
  * stamps the form approved and advances the pawn to e4 *
  it is a truth universally acknowledged that i now take your bishop
  dear diary i am at this moment playing Nf3
  i confess i am no expert nevertheless Nf3
  without further ado knight takes e4
  be that as it may my pawn proceeds to e4
  i would ask that my queen be moved to e4
  the rook is to go to e4 please
  let the bishop be placed on e4
  i wish to enter Nf3 as my move
  my decision which is final is Nf3
  i am content to exchange bishops and take on e4
  i do apologise i was miles away pawn to e4
  your move was a good one and mine is Nf3
  thank you for your patience the move is Nf3
  having slept on it i am going ahead with the knight to e4
  having weighed both captures i take with the e pawn
  i did promise myself i would not but queen takes e4
  it may not be in the book dear but it is pawn to e4
  whod have thought it at eighty four rook to e4 checkmate
  they do not teach this any more bishop to e4
  not to worry my knight can hop back to e4 there
  no fuss please just the king one step to the left
  i was going to make a pot of tea first but no Nf3
  you remind me of my nephew he never saw this either Nf3
  did i tell you about my knee another time rook to e4
  i have had a good innings so let us go out with Nf3
  the library closes at five so pawn to e4 and be done
  oh fiddlesticks bishop takes pawn and hang the consequences
  now do not be cross i am pinching your rook
  the big print says it is my turn so knight to e4
  i have got my finger on it and i am letting go queen to e4
  touch move as we used to say so the bishop goes to e4
  gently does it rook up one square
  i will risk it for a biscuit e4
  that will be knight to e4 from me dear
  it is the rook to e4 i am after if you would do the honours
  i make it bishop to e4 and over to you
  and the same to you pawn takes bishop
  age before beauty my king steps to e4
  lord love us i would best block with the bishop
  i was taught never to refuse a gift so Nf3
  my pension will not stretch to a sacrifice plain old Nf3 please
  i hope i have typed this properly knight to e4
  here is one for the grandchildren Nf3
  i shall be brave and push the f pawn two
  please treat this message as my move Nf3
  i formally play e4
  at the risk of appearing greedy i take the second pawn on e4
  contrary to my usual practise i open with e4
  in lieu of anything cleverer Nf3
  subject to no conditions whatever Nf3
  i can not in conscience decline and so capture the knight
  it is with some reluctance that i part with my bishop Nf3
  i need hardly say that i recapture
  you leave me little choice but to play e4 which i do
  our club reply agreed last evening is Nf3
  enclosed please find one pawn delivered to e4
  with kind regards and Nf3
  postscript my move is rook to e4
  i would not normally presume but knight takes rook
  do carry on after my bishop to e4
  so i was going to think about this properly but the dog needs out knight to e4
  i do not know i really do not but fine pawn to e4
  my brother always says never bring the queen out well he is not here Nf3
  sorry that took ages the baby woke up anyway bishop to e4
  you know what i am just going to castle
  i looked at about nine things and hated all of them so e4
  long story short the boiler broken and i am taking your knight
  where was i oh yes rook to e4
  i had a whole plan and i have forgotten it so e4 i guess
  this reminds me of a game i lost on holiday but never mind that Nf3
  i was not going to and then i thought why not so bishop takes e4
  it is late i have had two glasses of wine and the pawn is going to e4
  not that it matters at this point but queen to e4
  i can not tell if it is a trap and i no longer care i take the pawn on e4
  ok so hear me out actually do not just play e4
  the pasta boiling over so real quick knight to e4
  i keep going back and forth and i am stopping now Nf3
  my train about to go into a tunnel rook to e4
  last time this went horribly but i am doing it again e4
  did i leave the oven on no ok pawn takes pawn
  i read somewhere that knights on the rim are dim but mine going to e4
  anyway as i was saying before the phone rang e4
  i will probably regret this in about four seconds Nf3
  no idea what you are up to over there so i will just develop the bishop to e4
  my coach would kill me good thing she is away e4
  i was today years old when i learned this en passant
  there is a man outside with a leaf blower and i can not think e4
  after all that i am back where i started which is knight to e4 so do that
  it is not pretty and it is not clever but it is my move Nf3
  my toddler pointed at the knight so the knight goes to e4
  we had a family vote and we are taking the rook
  the meeting still going nobody noticed Nf3
  i meant to do this three moves ago castling now
  first i thought no then i thought maybe and now i am playing e4
  i will worry about the bishop later for now pawn to e4
  whatever happens next i want it known i was tired Nf3
  i am not saying it is good i am saying it is what i am playing e4
  if this loses it loses queen to e4
  i have not had coffee yet so be gentle pawn to e4
  funny story i will tell you after bishop to e4
  my wife thinks i am doing the taxes knight takes bishop
  the bus was late it rained my sandwich was soggy and i am taking your queen
  is it obvious i am stalling fine Nf3
  blah blah blah point is pawn to e4
  i counted the attackers twice and got different numbers taking on e4 regardless
  someone on a forum swore by this so here we go Nf3
  i never know what to do with this rook so it is going to e4
  right kids fed dishes done Nf3
  that is enough staring knight back to e4
  i thought you would go the other way huh ok then e4
  did not see that coming well king to e4
  was not expecting a gift thanks rook takes rook
  i should have done it earlier but better late than never e4
  i used to hate this move and now look at me e4
  tomorrow i will study openings today it is e4
  you are going to take it i know you are still pawn to e4
  could be genius could be garbage playing Nf3 either way
  and so for reasons i can not explain the queen goes to e4
  one more thing and then i will shut up bishop to e4
  i have talked myself into it Nf3
  i have run out of excuses push the e pawn one
  the longer i look the worse it gets so Nf3 and done
  screw the plan i am grabbing the pawn on e4
  flipped a coin it came up heads castle long
  eeny meeny miny moe knight to e4
  oh wow a free bishop how generous i will take it
  behold my towering genius pawn to e4
  try not to faint e4
  oh no whatever shall i do oh right queen takes queen
  gee thanks for the rook Nf3
  what a shocker i recapture
  hold your applause Nf3
  since you asked so nicely bishop takes knight
  i am sure this will end wonderfully e4
  because that worked so well last time Nf3 again
  prepare to be mildly inconvenienced Nf3
  in a twist nobody saw coming i castle
  alert the press the rook is going to e4
  yes i am really playing e4 deal with it
  no it is not a typo king to e4
  do i look scared pawn to e4
  was that supposed to hurt Nf3
  cute trick shame about knight takes queen which is my move
  if your majesty is not too busy put my pawn on e4
  any time you are ready move my bishop to e4
  here is something for your billion calculations e4
  let me just ruin my own position real quick e4
  another masterpiece from yours truly Nf3
  i suppose i will take the free queen if i must
  oh dear did you need that knight Nf3
  so sorry my hand slipped and took your rook your turn
  not to brag or anything Nf3
  enjoy the fork Nf3
  bet you did not see this bishop takes e4
  read it and weep Nf3 mate
  how do you like them apples pawn takes bishop
  say goodbye to your queen Nf3
  mine now knight takes e4
  yoink i am having the pawn on e4
  nom nom rook eats bishop
  sit down toaster Nf3
  who is the beginner now Nf3
  you never learn do you rook takes on e4
  told you i would get it i capture the knight
  this is for my bishop Nf3
  revenge is sweet queen takes rook
  i almost feel bad almost Nf3
  and just to rub it in i promote to a rook
  thrilling stuff i know pawn to e4
  riveting truly my turn Nf3
  fine have it your way i will move the stupid king to e4
  ugh i guess the queen goes back to e4
  great forced love that for me Nf3
  apparently i have to block so knight to e4
  against all medical advice Nf3
  by popular demand e4
  for my next blunder queen to e4
  with all the enthusiasm of a wet sock e4
  * slow clap * and now rook to e4
  * rolls eyes and takes the pawn on e4 *
  * yawns theatrically while castling *
  * sighs the longest sigh and retreats the bishop to e4 *
  * pretends to think then plays Nf3 as planned *
  * blows on fingernails and forks you with the knight on e4 *
  um ok i am going to do it knight to e4
  please do not laugh pawn to e4
  my heart is pounding but i am taking the bishop
  i am not sure at all but go ahead and play Nf3
  deep breath no going back Nf3
  sorry if this is rude i take your queen
  i hope this is not terrible rook to e4
  i checked three times and i think it is safe so Nf3
  closing my eyes and pushing e4
  ok ok ok castle before i change my mind
  i was scared of this all game but here it is e4
  do not judge me e4
  it is probably nothing special just bishop to e4
  i guess um the knight to e4 yes that
  well it is either brave or stupid Nf3 go
  maybe it is wrong i am playing e4 anyway
  can not hurt e4
  might as well take on e4
  may as well get the rook to e4 while i am here
  nothing else for it king takes pawn
  do not mind if i do Nf3
  can not say no to that queen takes e4
  why ever not e4 it is
  no more messing about pawn to e4
  never mind all that Nf3
  not much choice really Nf3
  no guarantees but Nf3
  no regrets sacrificing the knight on e4
  would not you know it i have got Nf3 so that is what i play
  guess what bishop takes rook
  remember that pawn you ignored it queens on e4
  you know what is underrated this Nf3
  ready for this knight to e4 check
  where is the fun in playing safe e4
  am i crazy probably Nf3
  i was saving this for later but now is good Nf3
  i said i would never play it and here i am playing it e4
  my dad taught me this and i am using it on you Nf3
  everyone online plays it so i will too Nf3
  the video said to go e4 here so e4
  tal would sacrifice and so do i Nf3
  i lost with it yesterday second time lucky e4
  i dreamt about this move and now i get to make it Nf3
  thought about the bishop going with the knight to e4
  i wanted something flashier but rook to e4 will have to do
  almost forgot it is my turn pawn to e4
  nearly missed it knight takes pawn on e4
  been eyeing that bishop for ages and now i am taking it
  the plan was always to castle and that is what i am doing
  you thought i would not but i am Nf3
  you dared me so Nf3
  since you will not trade i will Nf3
  you left it hanging so i am taking the knight
  now that you have castled i go e4
  seeing as your bishop gone king to e4
  as long as you are offering pawn takes e4
  before you get any ideas e4
  just so my rook is not bored Nf3
  mostly to annoy you bishop to e4
  purely out of spite i check with the queen on e4
  for lack of a better idea king to e4
  for old times sake e4
  to cut a very long ramble short Nf3
  which is all a roundabout way of saying knight to e4
  but i digress pawn to e4
  enough about my divorce bishop to e4
  anyhow that is my lunch break nearly gone so Nf3
  i was on hold with the bank they hung up Nf3
  the neighbours are at it again anyway i take back with the rook
  my battery on two percent Nf3
  i typed a whole paragraph and deleted it just e4
  had a shower had a think rook to e4
  i asked my flatmate and she shrugged so pawn to e4
  it came to me while brushing my teeth Nf3 play it
  we are nearly at my stop so i will take the bishop and run
  sorry sorry wrong window before here is the move Nf3
  honestly at this point just shove the h pawn up one
  like whatever knight e4 or something yeah do that
  so yeah um basically i am castling queenside
  and with that and no further comment Nf3
  i mean it this time Nf3
  seriously though bishop to e4
  joking aside my move is Nf3
  for real now pawn takes on e4
  that is not a question by the way Nf3
  i am not asking i am telling rook to e4
  do not talk me out of it Nf3
  no advice please just play knight to e4
  spare me the lecture and take on e4 with my bishop
  i do not want to hear it e4
  stop looking at me like that Nf3
  i know i know but queen to e4
  say what you like the pawn going to e4
  call me greedy i am taking on e4
  sue me Nf3
  wish me luck rook to the back rank Nf3
  pray for me king up one square
  oh look it is the consequences of your actions Nf3
  * stops rambling and finally plays Nf3 *
  * mouth full of crisps prods the pawn to e4 *
  * juggling a baby knocks the knight over to e4 and leaves it there *
  och i will just put the wee knight on e4
  ah dinnae ken if it is any good but pawn tae e4
  ma granny wouldnae approve but ahm taking your bishop
  haud on right castle kingside
  gie that rook knight takes it
  nae bother bishop tae e4
  you didnae see that did you Nf3
  away you go wee pawn up tae e4
  ah cannae be bothered thinkin e4
  get it up you Nf3
  aye go on then rook tae e4
  ah wis gonnae wait but naw e4
  your queen gettin lifted pal Nf3
  it is a dreich day and ahm playin e4
  ah sure look knight to e4 so
  go on go on i will have the pawn on e4
  it is only a small move but it is mine e4
  i am after finding a grand one bishop to e4
  would you ever put my rook on e4 good man
  the mammy always said be careful but feck it e4
  i will castle so i will
  was not that a fright king to e4
  grand so queen takes queen
  your man on e4 is coming off i take him with the knight
  ey up pawn to e4
  i am not made of brass so i will tek that rook
  nowt else for it king to e4
  appen i will shift tbishop to e4 there
  tha left thi knight out so i am avin it
  that will do lad Nf3
  me dad never did owt like this e4
  howay man knight to e4
  why aye i am gannin pawn to e4
  divvent laugh pet bishop to e4
  canny move that here is mine Nf3
  sound la i am taking your pawn on e4
  go ead stick me rook on e4
  alright our kid Nf3 have that
  i is not mucking about guv queen to e4
  ave a butcher at this bishop takes e4
  lovely jubbly i am nicking your rook
  do us a favour and bung the knight on e4
  you are having a laugh is not you pawn takes knight
  bosh e4
  oi oi castles long get in
  man taking your bishop is not
  say less fam Nf3
  allow it bruv i am just going e4
  alright my lover pawn to e4 it be
  proper job rook to e4
  i were not going to mind but bishop to e4
  tidy i will go knight to e4 butt
  i am not going to lie to you i am taking the queen
  there is lovely pawn to e4 now then
  alright bab i am putting me queen on e4
  ta duck i will have that pawn on e4
  no worries mate knight to e4
  yeah nah yeah i am castling
  she will be right pawn to e4
  chuck the bishop on e4 for us would you
  strewth did not see that king to e4
  reckon i will snag your rook cheers
  have a go at this you galah Nf3
  i am not here to muck around e4
  was flat out all arvo anyway Nf3
  fair dinkum i am playing e4
  too easy knight takes bishop
  sweet as bro pawn to e4
  chur i will grab that knight with the pawn
  howzit my bru bishop to e4
  ag shame i am taking your queen now
  lekker rook to e4
  sorry bud going to take your bishop there eh
  just going to scooch my king over to e4
  ope let me sneak past you knight to e4
  oh jeez well pawn to e4 then you betcha
  giver pawn up two to e4
  bless your heart i am taking that rook
  yall watch this Nf3
  i is not got all day sugar put my knight on e4
  mama did not raise no fool castle
  well butter my biscuit a free pawn i will take it on e4
  i was fixing to wait but heck e4
  hold my beer Nf3
  i do declare my queen is stepping out to e4
  this is not my first rodeo Nf3
  git along little pawn to e4
  might could be wrong but i am going Nf3
  ay i am moving here rook to e4
  you talking to me knight takes pawn on e4
  fuhgeddaboudit queen takes rook
  let me get a pawn to e4 boss
  deadass playing e4 right now
  wicked smart move coming kid here it is Nf3
  dude i am totally sending the bishop to e4
  no stress brah just cruising the king to e4
  shoots i going take the knight
  wah gwaan mi a move di knight to e4
  mi nuh fraid a yuh pawn to e4
  mi tek yuh queen easy
  abeg carry my bishop go e4
  i no dey fear i don chop your rook your turn
  no wahala pawn to e4
  my friend i am taking that knight oh
  ok lah i castle
  do not play play queen to e4
  aiyo no choice king go e4 lor
  can lah just push pawn to e4
  kindly do the needful and move my knight to e4
  i am playing e4 only
  what to do yaar bishop takes knight
  myself i am castling now itself
  uncle was telling not to but i am taking the pawn on e4
  arre such a nice chance Nf3
  one minute ji yes rook to e4
  i have preponed my attack e4
  no tension boss queen to e4
  chalo pawn to e4
  your bishop i am cutting with my bishop bishop takes rook
  so now i make the short castling
  i have long overlegged and play now Nf3
  that was not so clever or i beat your bishop with the pawn
  my bishop goes after e4 bishop e4
  order must be rook to e4
  since three minutes i think and now comes e4
  na ja then i take even the knight
  please set my rook on e4
  bueno i move the knight to e4
  i no have fear i eat your queen
  my grandfather never did it but me yes pawn to e4
  vamos the rook to e4
  ay what a pity for you i eat the bishop
  now i go to put the queen in e4 ready
  dale i crown the pawn queen please
  is not problem i take pawn on e4
  in my country we do not wait e4
  you think i am afraid knight goes e4
  trainer said is bad i play anyway e4
  knight to e4 comrade and no discussion
  bon i play the bishop in e4 voila
  it is not very elegant but i take in passing en passant
  alors pourquoi pas e4
  bof i suppose the queen to e4
  mamma mia what a chance i take the rook with the knight
  allora i push the pawn in e4
  basta no more thinking Nf3
  i think long time now knight jump to e4
  no need wait i eat your rook
  teacher not agree but i still go queen e4
  excuse me for the rudeness i will take your bishop now
  i am sorry to keep waiting please move knight to e4
  fighting rook to e4
  it was not easy decision but castle please
  opa i go of knight to e4
  calm my friend i only take the pawn on e4
  yalla bishop to e4
  habibi you forgot your queen i take it
  by god i did not want to but Nf3
  hej i take and move the king to e4
  no small talk Nf3
  it is not gezellig but i take your knight
  sige i will be the one to take the rook na
  wait lang ok pawn to e4 po
  oy what choice do i have Nf3
  so sue me bubbeleh i am taking the bishop
  * adjusts kilt and skelps the pawn off e4 with the knight *
  * sets down the pint and castles *
  * cracks a tinnie and slides the rook to e4 *
  * rooks on the porch and eases the pawn to e4 *
  * sips chai and quietly plays Nf3 *
  * shrugs in french and captures on e4 *
  * gestures wildly and slams the queen on e4 *
  right hen that is ma queen away tae e4
  white are you waitin for ah said knight tae e4
  ahm no feart bishop takes e4
  mon then pawn takes pawn
  ah here i have had enough Nf3
  fair play to you but i am taking back with the queen
  it will be grand e4
  what is the craic knight to e4 anyway
  by eck that were close queen back to e4
  put wood in thole pawn to e4
  i will go to tfoot of our stairs a free queen i am taking it
  cor blimey best leg it king to e4
  i should cocoa bishop takes pawn on e4
  cheeky little Nf3 for me ta
  crack on then rook to e4
  whack the queen on e4 mate
  bugger it Nf3
  stone the crows all right i block with the bishop
  righto pawn to e4
  good on you but cop this Nf3
  i will give it a burl Nf3
  lord willing and the creek do not rise e4
  yaint going to like it knight takes e4
  i reckon i will just have me that there bishop
  dadgum it king to e4
  i am going to go rook e4
  going to end this Nf3
  is not nothing to it e4
  yinz ready Nf3
  beauty eh knight to e4
  i am doing one thing i am putting rook on e4
  please to move my pawn to e4
  i was having one doubt but it is cleared Nf3
  yesterday i have lost so today i play again e4
  i become a queen now with the pawn on e4
  it gives no better move so Nf3
  for me is the knight to e4 thank you
  i am agree to change the queens i take
  how you say the pawn the pawn he goes to e4
  sorry for my english i want move bishop on e4
  i not know the name the rook move it to e4
  enough the talking queen on e4
  with permission i capture the knight
  i make move Nf3 now you
  my move it is being Nf3
  ok ok i give check by the rook on e4
  so be it as we say at home pawn takes e4
  at home we call this the knight move and i play it Nf3
  no is good no is bad is my move e4
  and we are under way folks i open with e4
  he steps up he does not hesitate knight to e4
  the crowd is on the feet as i take the queen
  would you believe it bishop takes e4
  he shoots he scores Nf3 mate
  nobody gave the underdog a chance and here is e4
  and it is the knight the knight goes to e4 what a moment
  straight down the middle comes the pawn to e4
  a lovely through ball and the rook arrives on e4
  they think it is all over it is now Nf3
  the challenger wastes no time and castles
  live from my kitchen the move is e4
  welcome back viewers where i am just now playing Nf3
  he was quiet in the first half but here he comes bishop to e4
  out wide to the queen on e4 and play is with you
  back of the net knight takes rook
  a substitution for the home side the pawn comes off and a queen comes on at e4
  no nonsense defending pawn takes pawn
  against the run of play i go e4
  the pundits said it was too early but e4 is on the board
  and they are off the king pawn two lengths clear
  coming up on the outside it is my rook to e4
  into the final furlong pawn to e4
  a hush around the table as he rolls the bishop to e4
  just a delicate safety shot king to e4
  he chalks his cue and pots the knight with the bishop
  in he comes from the pavilion end and bowls Nf3
  a textbook forward defensive pawn to e4
  that is gone for six Nf3
  new balls please i serve e4
  game set and match queen to e4
  a left hook out of nowhere Nf3
  he is on the ropes but he covers up with bishop to e4
  ding ding round two rook to e4
  swing and a drive the rook goes deep to e4
  bottom of the ninth no outs i am stealing the pawn on e4
  fourth and inches and we are going for it e4
  touchdown pawn promotes to a queen
  from downtown bishop takes e4 bang
  he lines up the putt and taps the pawn to e4
  here in the wild the knight pounces on the unsuspecting bishop
  sensing danger the king scurries to e4
  breaking news i am playing Nf3
  this just in rook takes on e4
  we interrupt this programme to bring you Nf3
  today forecast is a pawn storm starting now with e4
  next up on the late show by request it is bishop to e4
  what does he do here he takes of course Nf3
  can he find it he can Nf3
  the grandmaster reaches out and yes it is Nf3
  after a twenty minute think white plays e4
  black replies e4 without a flicker
  and there it is on the board queen to e4
  i do not believe what i am seeing i am sacrificing the rook on e4
  history is being made ladies and gentlemen Nf3
  over to you in the studio after my knight to e4
  * commentator voice * and he pushes the pawn to e4
  * crowd roars as the bishop lands on e4 *
  * drumroll * Nf3
  chat said do not so obviously Nf3
  ok chat we are sending it e4
  clip this knight takes queen
  thanks for the sub anyway rook to e4
  the poll is closed and we are playing e4
  no cap i am taking that bishop
  not me actually playing Nf3 but yes Nf3 go
  let him cook pawn to e4
  gg rook takes e4
  speedrun strats queen to e4
  i did not prep this at all e4
  is this throwing do not care Nf3
  mods witness this en passant
  i am out of book so the natural Nf3
  theory says otherwise but i am deviating with e4
  the main line never appealed to me so Nf3
  i will lift the rook Nf3
  prophylaxis first Nf3
  i am liquidating rooks off on e4
  in between move Nf3
  time for the break e4
  rerouting knight to e4
  i will give up the exchange on e4 Nf3
  making luft with e4
  fischer called it best by test and who am i to argue e4
  petrosian would have waited i will not e4
  i had this in a league match and i am repeating it Nf3
  my flag hanging Nf3
  doubling up rook to e4
  i do not fear the ending queen takes queen
  you weakened the dark squares hence Nf3
  it is only equal but i will chop on e4
  principled or not i am accepting the pawn on e4
  my knight goes hop hop to e4
  mum said i can do it myself pawn to e4
  i am not telling you my plan queen to e4
  ha ha i got your castle with my bishop
  guess what my pawn is a queen now
  i did not even need help knight to e4
  my teddy wants the pawn on e4 so that is my go
  i lost a tooth today and i am taking your knight
  pretty please move my bishop to e4
  my screen reader lagged the move is knight to e4
  i can not see the board but i have it in my head bishop to e4
  feeling for the piece got it rook to e4
  ok new line pawn to e4 full stop send
  not a query commit Nf3
  tests passed shipping Nf3
  no blockers go with Nf3
  reviewed and approved Nf3
  * picks up the knight thinks again and sets it on e4 after all *
  * hovers over the bishop then firmly takes on e4 *
  * let us go of the rook on e4 *
  * releases the pawn on e4 and presses the clock *
  * finally commits to Nf3 *
  * stops hesitating and castles *
  * can not resist and snatches the pawn on e4 *
  * no longer smiling captures the queen *
  * says nothing plays e4 *
  * never breaking eye contact walks the king to e4 *
  * winces and recaptures with the g pawn *
  * flicks the h pawn forward one *
  * bangs down Nf3 *
  * tiptoes the bishop to e4 *
  * scoots the queen one square to the right *
  * swaps the pawn on e4 for a queen *
  * lifts your knight off the board and puts my bishop in it is place *
  * whistles innocently rook to e4 *
  * cracks knuckles * Nf3
  * leans back * your rook is mine Nf3
  * shakes head * no it has to be e4
  * nods slowly and answers with Nf3 *
  * changes mind twice and ends up playing e4 *
  * remembering grandpa advice develops the knight to e4 *
  * ignores the threat and pushes e4 *
  * having counted to ten takes on e4 *
  * with eyes shut shoves the queen to e4 *
  * hums a tune while retreating the knight to e4 *
  * crosses fingers behind back and plays Nf3 *
  * drops the bishop finds it under the sofa puts it on e4 *
  * mimes an explosion as rook takes rook *
  * writes Nf3 on the scoresheet and makes the move *
  * trades queens with obvious relief *
  * blocks the check with the rook *
  * takes the bishop *
  * the knight vaults the pawns and comes to rest on e4 *
  * a single tear falls as the queen is given up on e4 *
  * moonwalks the bishop back to e4 *
  * boops your pawn off e4 with the knight *
  * yeets the rook to e4 *
  i reach across take your knight with my pawn and smile
  i pause i frown i play Nf3
  i let the silence stretch then move my queen to e4
  my hand trembles but the bishop goes to e4
  he doubts himself for a second and plays Nf3 anyway
  she does not blink as she takes the rook
  the old master smiles and advances his pawn to e4
  narrator and then he played Nf3 your move
  roses are red violets are blue knight to e4 and now it is on you
  a pawn in the mist stepping softly to e4 your turn to reply
  sing it with me rook to e4
  amen and bishop to e4
  the cards said patience but i am a scorpio Nf3
  breathe in breathe out and let the pawn flow to e4
  and lift and push pawn up to e4 feel the burn
  class watch closely as i capture on e4
  step one place the knight on e4 done
  at the next junction my rook turns left to e4
  your call is important to us meanwhile Nf3
  tonight special is bishop takes e4 served now
  final answer no lifelines Nf3
  i will take knight to e4 for five hundred
  the envelope please and the move is Nf3
  team talk over get that pawn to e4
  no i in team rook supports from e4 Nf3
  coach did not call this play but queen to e4
  the referee waves play on and i take back with the knight
  the replay will show i played Nf3 because i am playing it now
  listeners at home my bishop is travelling to e4 as i speak
  scenes absolute scenes Nf3
  oh i say that is audacious i have gone Nf3
  he is only gone and done it knight to e4 over to the machine
  cometh the hour cometh the pawn e4
  it was not in the script but Nf3
  with seconds left he bashes out Nf3
  the veteran opts for the quiet e4
  the youngster uncorks Nf3
  white strikes in the centre with e4
  black calmly sidesteps king to e4
  i whip out Nf3
  i am wheeling out the old e4
  slotting the rook in on e4
  parking my queen on e4
  planting a knight on e4
  swinging the rook over to e4
  dropping the bishop back to e4
  snapping off the pawn on e4
  throwing in a check on e4 with the bishop
  ramming the a pawn up two
  hoovering up your rook with the king
  cashing in knight takes e4
  pulling the trigger on Nf3
  biting the bullet Nf3
  taking the plunge with e4
  sticking with Nf3 play it
  make it queen to e4
  let us see how you handle this Nf3
  see if you can stop this one pawn to e4
  answer this if you can Nf3
  what do you say to that then i have played Nf3
  i wonder no more rook takes e4
  done thinking about it Nf3
  decision made long castle
  that settles it pawn takes e4
  now the moment for Nf3 so in it goes
  i swore i would never castle and i break that vow now
  my grandsire fell playing e4 and i play it to avenge him
  the scrolls say wait the scrolls are wrong Nf3
  have you finished gloating then my rook takes your
  i was not ready before but i am now bishop to e4
  no more dreaming of it the queen goes to e4
  belay my doubts we take that bishop after all
  the hold is lifted knight to e4 over
  previously unable now able pawn to e4 over
  nothing heard from you so i am sending rook to e4
  i said i was not biting pal but i am hungry Nf3
  sundown here so i am taking on e4
  the simulations have finished and i am playing Nf3
  i have finished my row dear so now it is pawn to e4
  my husband always played e4 and so shall i there
  was not that a nice cup of tea knight to e4 if you would
  i do not like to but i suppose i will take your queen
  the rainy day has come bishop to e4
  my earlier reservations are withdrawn and i play e4
  the adjournment being over my sealed move is Nf3
  i had not intended to exchange but i now take on e4
  rook to e4 if you would be so kind
  i chickened out last time not today Nf3
  i almost did not but yes knight takes e4
  you did not think i would miss that did you Nf3
  oh how terribly sad for you my pawn takes your rook
  king to e4 i suppose since nothing else appeals
  ahve had ma tea so ahm castling the noo
  was going to leave it mate but stuff it e4
  before i had fear now no the knight to e4
  he is been threatening it all afternoon and here it is bishop to e4
  * puts the knight back picks up the bishop instead and plays it to e4 *
  * stops daydreaming and slams down Nf3 *
  castle king side please my hands are wet
  knight to e4 sorry the dog was barking
  e4 and hurry up my bus is coming
  bishop to e4 i have a cake in the oven
  Nf3 thanks for the free pawn sucker
  rook to e4 the baby finally fell asleep
  sorry i was on the phone pawn to e4
  had to sign for a parcel Nf3
  my tea has gone cold bishop takes knight
  back from the loo castle queenside
  e4 typing with one hand here
  Nf3 excuse the crumbs
  take the rook haha you never saw it coming
  queen to e4 bet you feel silly now
  Nf3 read it and weep
  pawn to e4 my glasses are upstairs
  Nf3 it is pouring outside by the way
  e4 the cat is on my keyboard again
  long day at work knight to e4
  kids are screaming upstairs Nf3
  battery at four percent Nf3
  train is going into a tunnel rook takes rook
  boss just walked past e4
  the kettle is boiling so quickly e4
  Nf3 my wrist is killing me today
  e4 i have had two glasses of wine
  Nf3 nom nom nom
  Nf3 enjoy your doubled pawns
  knight takes queen oh this is the best day of my life
  rook to e4 mate get the trophy ready
  e4 life is short
  e4 the plumber is due any minute
  Nf3 my lunch break ends at one
  castle short the pasta is boiling over
  queen takes pawn mum says dinner in five
  bishop to e4 i still have homework to do
  e4 my brother is trying to grab the tablet
  knight to e4 i lost a tooth today
  pawn to e4 it is my birthday tomorrow
  i take your queen na na na na na
  my castle goes to e4 we had pizza for tea
  i got new shoes bishop to e4
  daddy is helping me type knight to e4
  we have a hamster called biscuit pawn to e4
  i eat your pawn with my knight yum yum
  queen to e4 i am six and three quarters
  king to e4 my teddy is watching
  i have to go to bed soon so queen takes bishop
  Nf3 get rekt
  Nf3 ez clap
  bro my wifi is so bad Nf3
  Nf3 skill issue honestly
  lol my teacher thinks i am taking notes e4
  e4 no cap i am built different
  Nf3 hold this
  honestly kind of hungry Nf3
  Nf3 yoink thanks bestie
  castle long my phone is about to die honestly
  e4 sheesh i am cracked today
  mum is yelling at me Nf3
  sorry was watching tiktok e4
  Nf3 cry about it
  thanks for the sub legend knight to e4
  Nf3 clip that somebody
  welcome in raiders bishop to e4
  queen to e4 smash that like button
  mic was muted my bad e4
  Nf3 quick sip of water and we carry on
  ad break is over folks rook to e4
  e4 we ride at dawn chat
  shout out to the mods pawn takes pawn
  Nf3 fork city population you
  pawn to e4 dear my knees are playing up
  bishop to e4 please the nurse is coming at three
  i have just let the cat out knight to e4
  rook to e4 thank you the roses are lovely this year
  do forgive the delay i mislaid my spectacles queen to e4
  castle please my grandson set this machine up for me
  king to e4 i must take my tablets shortly
  that was my sister on the telephone pawn to e4
  the wireless is rather loud bishop takes bishop
  knight to e4 we used to have such winters
  pawn to e4 and then i shall put the supper on
  e4 my hearing aid is whistling again
  just back from bowls rook takes pawn
  the vicar has gone at last Nf3
  Nf3 build is still compiling
  Nf3 standup in two minutes
  deploy finished Nf3
  e4 pager just went off
  on a call with camera off Nf3
  Nf3 ssh session is laggy
  Nf3 tests are green
  Nf3 coffee machine is broken again
  rebooted the router Nf3
  Nf3 as calculated
  e4 low on sleep high on caffeine
  meeting overran sorry Nf3
  knight e4 sorry for my english
  i move pawn e4 today is very cold in my city
  bishop on e4 please my wife calls me to eat
  i make castle my chef comes soon in the office
  rook to e4 i must equal to the train
  excuse me i was by the doctor Nf3
  the knight goes to e4 now have you a problem
  Nf3 so now drink i a beer
  i beat your pawn on e4 that makes fun
  short castling my handy has almost no akku
  knight to e4 jajaja now you suffer
  i eat the rook with the queen que rico
  perdon i was making the siesta pawn to e4
  bishop to e4 amigo here makes much heat
  my mother is calling me for the dinner Nf3
  i put the queen in e4 sorry i have sleep
  pawn e4 vamos today i am inspired
  i go knight e4 in my city is already knight
  rook takes e4 is gift thank you
  was smoking on balcony sorry Nf3
  bishop to e4 neighbour again drills wall
  pawn e4 now you will see real chess
  i take queen ha who is champion now
  internet in village is bad Nf3
  Nf3 sir power cut was there
  kindly play Nf3 i am travelling in metro
  castling please my mother is calling for tiffin
  sorry yaar guests had come Nf3
  rook to e4 only too much traffic today
  pawn to e4 cricket match is also going on
  taking your bishop boss what a feeling
  knight go e4 i just finish eat rice
  sorry just now boss come pawn go e4
  queen eat pawn haha you too careless
  car go e4 tomorrow i have exam
  i walk bishop e4 today very tired
  knight e4 lah so hot today
  pawn e4 sorry i am in the subway now
  i play the fool to e4 pardon i have a croissant in the hand
  allora Nf3 the coffee is ready
  i do the rook small my bus arrives
  Nf3 obrigado for the present
  abeg play Nf3 light don go
  knight tae e4 it is baltic in here
  ahll take your rook you numpty
  the wean greetin again pawn tae e4
  castle kingside ma chips are gettin cauld
  Nf3 get it right up you
  bishop to e4 mate the barbie nearly ready
  strewth it is hot today Nf3
  rook takes knight too easy cobber
  just chased a spider out of the ute e4
  pawn to e4 yall the game on in ten
  had to flip the burgers Nf3
  Nf3 how do you like them apples
  knight to e4 honey i am on the porch
  grand soft day here bishop to e4
  e4 sure the spuds are on
  Nf3 cheers pal lovely jubbly
  queen to e4 is not freezing
  pawn to e4 the twins have swimming at four
  sorry nappy emergency rook to e4
  knight takes bishop somebody put that down right now
  castle queenside i am stirring a risotto
  school run done finally Nf3
  bishop to e4 there is glitter all over this laptop
  toddler on my lap so just e4
  Nf3 the washing machine is beeping at me
  waiting outside ballet class Nf3
  rook to e4 we are out of milk again
  e4 sorry if that is silly i am new
  my heart is pounding knight takes pawn
  bishop to e4 please be nice to me
  palms are sweating Nf3
  pawn to e4 i only learned last week
  sorry i take so long rook to e4
  castle i always get so nervous at this bit
  deep breath ok Nf3
  king to e4 apologies for being so slow
  knight to e4 my screen reader is talking over you
  bishop to e4 the guide dog wants his walk
  braille display froze for a second rook to e4
  pawn to e4 let me just fix my headphones
  queen takes e4 i knocked over my tactile board earlier
  speech rate was too fast sorry castle kingside
  knight to e4 i am dictating from the bath
  rook to e4 oh hello love put the shopping there
  pawn to e4 no not you i am talking to the computer
  bishop takes pawn yes two sugars please
  hang on turning the radio down queen to e4
  is this thing on ok knight to e4
  king to e4 get off the sofa you muddy animal
  pawn to e4 i am walking so excuse the wind
  queen to e4 one second officer
  knight to e4 tremble before me mortal
  my rook storms e4 your kingdom is ash
  the mead has been poured bishop to e4
  i slay your queen with my knight let the bards take note
  pawn to e4 my dragon needs feeding
  forgive my absence the goblins were at the gate Nf3
  castle kingside winter is coming
  arr take the bishop the rum is running low
  queen to e4 you scurvy bilge rat
  the parrot ate me biscuit knight to e4
  Nf3 your gold be mine now
  the rain kept falling on this rotten town Nf3
  knight to e4 nothing personal sweetheart
  my bourbon was empty and so was my wallet e4
  rook to e4 shields are at forty percent
  warp core stable again Nf3
  Nf3 resistance is futile
  bishop to e4 beep boop fellow robot
  this town is too small for both of us Nf3
  e4 the book i ordered still has not come
  Nf3 my coach is off sick this week
  e4 the database at work crashed so i have all afternoon
  Nf3 just finished my daughter worksheet with her
  pawn to e4 i am stuck on the motorway as a passenger
  rook to e4 forgot my vitamins this morning
  Nf3 the printer has jammed again
  knight to e4 we have got dice knight later
  hotel room is freezing Nf3
  my teacher gave us so much homework pawn to e4
  library closes soon Nf3
  grandpa says hello bishop to e4
  my brother always hogs the computer anyway Nf3
  the podcast just ended e4
  Nf3 and that is mate my friend
  Nf3 and the crowd goes wild
  Nf3 and i am off to bed a winner
  Nf3 and i am a whole rook up
  castle and then i really must feed the fish
  e4 and sorry about the wait
  Nf3 and now you sweat
  knight to e4 and i will go and get a biscuit
  take the pawn and wipe that smile off your face
  Nf3 ha gotcha
  Nf3 ha ha ha all mine
  Nf3 thanks very much come again
  bishop takes rook who is the beginner now
  queen takes knight i am a genius
  rook to the back rank on e4 boom
  fork on e4 with the knight oh i am good
  i promote to a queen somebody call the newspapers
  en passant on e4 i have waited years for this
  pawn takes queen you absolute muppet
  Nf3 smothered like a baked potato
  Nf3 pack your bags
  Nf3 squirm little robot
  Nf3 feel the pressure yet i bet you do
  e4 nothing can stop me
  Nf3 bow to your master
  you walked right into it Nf3
  oh you poor thing Nf3
  christmas came early Nf3
  too slow tin can Nf3
  i have been planning this for ten moves Nf3
  watch and learn kiddo e4
  say goodbye to your queen bishop takes queen
  all that silicon and you missed this Nf3
  who needs an engine Nf3
  victory tastes so sweet queen to e4
  my nan plays better than you knight takes rook
  sit down son Nf3
  what a time to be alive Nf3
  mouse is acting up Nf3
  sun was in my eyes last time Nf3
  i blame the jet lag e4
  have not played since school so e4
  running on three hours of sleep Nf3
  got a stinking cold Nf3
  fingers are frozen Nf3
  new keyboard feels weird e4
  thumb is in a bandage knight to e4
  screen is cracked so bear with me e4
  the bus is really bumpy Nf3
  eating a burrito at the same time Nf3
  hiccups will not stop e4
  had the dentist this morning Nf3
  lost my train of thought anyway castle
  Nf3 i blame the cough syrup
  Nf3 it is been that kind of week
  Nf3 i am rusty so go easy
  Nf3 too tired for anything clever
  Nf3 the light in here is terrible
  e4 my head is full of tax returns
  e4 hay fever is destroying me
  Nf3 i was up all knight with the puppy
  Nf3 sticky fingers from the doughnut
  pawn to e4 there is a wasp in the room
  queen to e4 my nails are still drying
  knight to e4 covered in flour here
  bishop to e4 i am holding a sleeping baby
  rook to e4 my gloves make typing hard
  king to e4 paint all over my hands
  take on e4 please i am on the treadmill
  push the a pawn one square my soup is ready
  move my knight to e4 the doorbell keeps going
  put the bishop on e4 i am halfway through a sandwich
  play Nf3 for me i can not reach the mouse
  bring the queen to e4 my flight is boarding
  slide the rook to e4 the film starts soon
  drop the bishop back to e4 i need to find my keys
  shove the h pawn to e4 i am feeling spicy
  stick the knight on e4 the match is about to kick off
  pop my king on e4 there is a good chap
  swap queens on e4 i have got a headache
  recapture with the pawn my taxi is outside
  block with the bishop the smoke alarm is going
  grab the pawn on e4 i skipped breakfast
  make it a queen on e4 my lift is here
  castle long side please i have soap in my eyes
  lovely sunset here tonight Nf3
  it is snowing at last e4
  happy friday by the way e4
  good morning from lisbon e4
  our team won last night Nf3
  just got a promotion at work Nf3
  the neighbours are having a party again Nf3
  there is a fox in the garden e4
  my sourdough actually rose Nf3
  fireworks going off outside Nf3
  thunder just shook the house Nf3
  the ice cream van is here e4
  i passed my driving test today Nf3
  third coffee of the morning Nf3
  this chair is so squeaky e4
  what a week honestly Nf3
  Nf3 the cricket is rained off
  Nf3 i should really be studying
  e4 my plants need watering
  Nf3 we are moving house on saturday
  Nf3 the heating has packed in
  e4 someone is mowing at seven in the morning
  Nf3 these crisps are amazing
  Nf3 my wife says hi
  Nf3 nearly at my stop
  Nf3 the queue at the bank is endless
  Nf3 waiting room is packed today
  Nf3 pizza just arrived
  Nf3 tomorrow is a holiday thank goodness
  the cat says meow and i say Nf3
  rain stopped play outside so here is Nf3
  dishes can wait rook takes bishop
  enough about my knee pawn to e4
  anyway that is my divorce story Nf3
  sorry wrong window earlier knight to e4
  oops dropped my phone Nf3
  whoops spilled my juice pawn to e4
  bless me that was a big sneeze Nf3
  brr shut that door king to e4
  ouch stubbed my toe Nf3
  yawn it is past midnight Nf3
  phew made the train e4
  right the guests have left queen takes rook
  Nf3 i do not have long today
  e4 not much of a morning person
  Nf3 i was just making toast
  castle kingside maybe i will order a curry later
  e4 let me know if the typing is too loud
  Nf3 i never get tired of this
  queen to e4 can not find my slippers anywhere
  knight takes e4 did not expect that did you
  pawn to e4 it was not me who ate the biscuits
  Nf3 no hard feelings
  e4 do not mind the noise that is the builders
  Nf3 if i vanish it is the wifi
  Nf3 i might have to leave at six
  e4 my sister would love this program
  Nf3 should have brought a knight
  i was in the shower sorry bishop to e4
  not my best day but rook to e4
  maybe it is the coffee talking but i am playing e4
  do not laugh at my spelling knight to e4
  never been so hungry in my life Nf3
  if the phone rings i will ignore it pawn to e4
  can not sleep again so e4
  was not ignoring you just cooking Nf3
  no sugar left in the house Nf3
  i nearly missed my stop Nf3
  yesterday was a nightmare at work anyway e4
  i usually play in the evening but here we are e4
  thinking about dinner already Nf3
  i wish it would stop raining Nf3
  hope the bins got collected rook to e4
  Nf3 my book club meets in an hour
  Nf3 coach is driving us to the away match
  pawn to e4 the teacher has left the room
  Nf3 the author next door is typing louder than me
  Nf3 my uncle is snoring on the couch
  e4 everyone in this cafe is on a laptop
  bishop to e4 people here drive like maniacs
  e4 the kids at the pool are so loud
  knight to e4 my dad is burning the sausages
  rook to e4 granny is knitting me a scarf
  staring out of the window too much sorry Nf3
  longing for a holiday pawn to e4
  note the time it is nearly lunch Nf3
  dreaming of a hot bath Nf3
  been looking at flights all morning queen to e4
  torn my sleeve on the door ugh Nf3
  can not decide what to cook but the move is Nf3
  made up my mind at last Nf3 and now for a sandwich
  done dithering Nf3 sorry to keep you
  coin came up heads so e4 off we go
  went with my gut Nf3 now where is my tea
  Nf3 final answer the oven timer is going
  locking in Nf3 my ride is honking
  going with e4 the lecture is so dull
  i will have Nf3 and a large slice of gloating
  i choose knight to e4 my rabbit is chewing the cable
  my move is e4 pardon the sniffles
  i am playing Nf3 the knight shift is dead quiet
  here is Nf3 i have got to hang the laundry
  it is rook to e4 from me the tide is coming in
  have some Nf3 with your morning oil
  eat this Nf3 you overgrown calculator
  special delivery Nf3 sign here
  surprise Nf3 happy birthday
  knock knock knight to e4
  ta the pawn to e4 queen i am so proud
  bang Nf3 did not even break a sweat
  oof long queue at the pharmacy Nf3
  ahem pardon my cough bishop to e4
  wheee knight to e4 i had too many sweets
  e4 got to run soon
  e4 hands full
  Nf3 eating
  e4 kettle on
  Nf3 lol bye
  Nf3 mine now
  e4 bored at work
  Nf3 bad signal
  e4 baby crying
  Nf3 on the bus
  e4 cold hands
  sorry doorbell Nf3
  back again e4
  phone rang Nf3
  lunch over Nf3
  cat fed Nf3
  finally seated e4
  rain again Nf3
  muahaha Nf3
  so sleepy rook e4
  at the airport knight e4
  pawn e4 the signal is dreadful up this hill
  knight see three i am using voice because i am ironing
  bishop e4 comma sorry the telly is on
  rook e4 thanks i am just parking the pram
  queen e4 new line oh how do i stop this thing
  king e4 and remind me to buy stamps
  takes on e4 with the bishop my noodles are getting soggy
  pawn takes on e4 blimey is that the time
  knight back to e4 the window cleaner gave me a fright
  queen over to e4 i can smell burning
  rook across to e4 we have got people coming round
  king up to e4 the endgame and my dinner are both ready
  bishop out to e4 the sun come out too
  e pawn two squares i just woke up
  king pawn forward one my arm is in a sling
  queen knight to e4 the hotel wifi costs a fortune
  little pawn to e4 mum is hoovering
  the bishop goes to e4 i have a plaster on my finger
  my queen eats your knight and i had ice cream
  knight jumps to e4 my friend is coming for a sleepover
  i am a dinosaur rawr pawn to e4
  i can count to a hundred rook to e4
  we went to the zoo today knight takes pawn
  my sister smells bishop to e4
  look how fast i type queen to e4
  i did a cartwheel at school castle please
  Nf3 ratio plus you fell off
  Nf3 i am literally in maths right now
  deadass forgot this tab was open Nf3
  Nf3 imagine losing to a twelve year old
  my airpods died this is tragic Nf3
  group chat is blowing up sorry e4
  got grounded so i have all day e4
  Nf3 gg go next
  hydrate everyone Nf3
  Nf3 that is going on the highlight reel
  camera froze but we are back Nf3
  e4 two hundred viewers let us go
  sponsor read in a minute but first Nf3
  Nf3 out of book and out of biscuits
  Nf3 the league match got postponed by the way
  Nf3 structure ruined have a nice day
  Nf3 our club has a new urn at last
  e4 i drew with a titled player on tuesday you know
  flag is hanging as usual Nf3
  Nf3 centralised like a textbook and feeling smug
  e4 my grading came through this morning
  forgot my scorebook again Nf3
  Nf3 pigs on the seventh oink oink
  e4 harry is off and so is my dinner
  e4 the car park at the congress was a disgrace
  knight to e4 if you please the chiropodist is late
  bishop to e4 my late wife made this cushion
  i have been pruning the apple tree rook to e4
  pawn to e4 these keys are awfully small
  queen to e4 the home help has just arrived
  it is bingo this evening so briskly now king to e4
  rook takes queen oh i am a wicked old thing
  nodded off for a moment there pawn to e4
  eighty four next month and still sharp knight takes rook
  the crossword defeated me today bishop to e4
  castle on the king side the news is about to start
  my tea tray is in the way pawn to e4
  Nf3 laptop fan sounds like a jet
  ticket closed Nf3
  Nf3 prod is on fire but whatever
  waiting on code review e4
  Nf3 vpn dropped twice
  Nf3 keyboard has a dead key
  backup at ninety percent Nf3
  Nf3 sent from my phone
  Nf3 regards and have a good weekend
  per my last email Nf3
  hello dear friend i play Nf3 weather here is rain
  i am go pawn e4 my childs is sleeping
  sorry for late i was in market bishop e4
  queen take rook you is finish my friend
  me move king e4 my phone very old
  now knight e4 after i must to work
  i am play castle because hungry i go fast
  rook go e4 sorry my finger is fat
  i putting bishop e4 my teacher english is absent today
  please pawn e4 i am in the work
  very sorry electricity was gone Nf3
  i kill your knight with pawn hahaha so easy
  take take bishop on e4 i am so happy today
  pawn goes on e4 we have today holiday
  the bishop to e4 it rains here since three days
  i pull the king to e4 my dog must outside
  queen to e4 after this make i feierabend
  so my coffee is finished rook takes rook
  that was the post sorry farmer to e4
  i advance the pawn to e4 my cousin is getting married
  i change the queens on e4 i have hurry
  the bishop to e4 what hunger i have
  ay my cafe fell down knight to e4
  i crown queen in e4 ole ole
  i make long castle tea is getting cold
  knight beats pawn e4 such is life my friend
  was at dacha no signal Nf3
  queen on e4 and i go to sleep tomorrow early shift
  ladya to e4 learn while i am alive
  Nf3 myself very pleased with this
  network issue was there sorry Nf3
  pawn to e4 i am having my chai side by side
  today office is off so relax Nf3
  auto is waiting outside quickly Nf3
  i use knight eat your car so cool
  wait long time sorry pawn go e4
  bishop fly to e4 my mum call me sleep
  king move e4 my roommate too noisy
  add oil myself queen go e4
  sumimasen train was crowded Nf3
  knight to e4 please today i ate ramen
  Nf3 my friend the ezan is starting i go soon
  habibi the tea is ready take the knight
  pawn to e4 kuya it is so traffic here
  eish load shedding again Nf3
  Nf3 lekker thanks for that
  sauna is warm now so Nf3
  och the bus is late again rook tae e4
  bishop takes your knight pure dead brilliant
  ahm fair scunnered wi this weather e4
  pawn to e4 the mozzies are eating me alive
  smoko nearly over Nf3
  Nf3 you little ripper
  heading to the servo after this Nf3
  knight to e4 eh the driveway needs shovelling
  ope spilled my pop bishop to e4
  fixin to eat supper so rook to e4
  Nf3 that is how we do it in texas
  line at the dmv is brutal e4
  ey up kettle on Nf3
  pawn to e4 it is chucking it down
  Nf3 proper knackered tonight
  what is the craic anyway Nf3
  by my beard the feast was long queen to e4
  knight to e4 my squire has lost my helmet
  the ravens bring i will news yet i castle
  bishop takes e4 kneel and despair
  my potion is bubbling over pawn to e4
  rook to e4 the tavern closes at dusk
  your doom is sealed foul construct Nf3
  i was polishing mine armour Nf3
  storm a brewin off the port bow Nf3
  pawn to e4 and swab that deck
  dead men tell no tales Nf3
  me wooden leg be itchin king to e4
  the phone rang twice and quit rook to e4
  Nf3 crime pays after all kid
  she left at midnight with my hat knight to e4
  Nf3 the coffee here tastes like regret
  oxygen is low on deck nine Nf3
  Nf3 target destroyed returning to base
  greetings from the outer rim pawn to e4
  Nf3 my cryosleep ran long
  my minions are on strike so i will move it myself Nf3
  Nf3 all according to my evil plan
  the coffin lid was stuck good evening e4
  * wipes hands on apron * knight to e4 the scones are done
  * yawns * Nf3 what a long shift
  * cackles * queen takes rook oh the look on your face
  sorry sorry sorry the rice was burning Nf3
  ok ok i am here the meeting ended e4
  right where were we the gas man came Nf3
  well that was a long phone call rook to e4
  so anyway she said yes pawn to e4
  honestly this heat is unbearable Nf3
  by the way i love the new board colours Nf3
  fun fact i am on a boat Nf3
  between you and me i am skiving e4
  for the record i have the flu Nf3
  just so you know my cat is judging us Nf3
  in other news the car failed it is test Nf3
  speaking of nothing i bought a kayak Nf3
  no offence but you are going down Nf3
  with all due respect your queen is mine Nf3
  against doctor orders i am still up e4
  while the paint dries Nf3
  before the rain starts pawn to e4
  since the baby is quiet Nf3
  now that the dishes are done knight to e4
  as the bus pulls in Nf3
  until my pizza comes let us keep going e4
  because i am in a good mood just e4
  Nf3 because my train leaves in five
  Nf3 while i look for the knight
  Nf3 before the boss gets back
  e4 since you were so smug earlier
  Nf3 although my dinner is getting cold
  Nf3 then i have to walk the dog
  e4 so start writing your will
  Nf3 though i can barely keep my eyes open
  Nf3 plus i just won a raffle
  Nf3 also my socks are wet
  e4 meanwhile the toast is on fire
  Nf3 anyway how time flies
  e4 oh and happy new year
  castle queen side the dentist can see me now
  castles short i have got jam on my thumb
  king side castle my neighbour wants his ladder back
  do the castle thing please i am carrying shopping
  i am castling the lift is about to lose signal
  tuck my king away kingside i am off to stir the stew
  got shampoo in my eye castle long
  the puppy just peed castle short
  promote to queen on e4 i am telling everyone at work
  pawn to e4 make it a knight just showing off now
  queen me on e4 the champagne is on ice
  take en passant my brother owes me a dollar now
  capture the bishop with my rook the bath is running
  take it with the knight i am late for yoga
  take back with the queen my eggs are boiling
  snap off the knight on e4 my break almost up
  chop on e4 the barber is ready for me
  trade rooks on e4 i want to be in bed by ten
  retreat the queen to e4 my mother in law is here
  check with the bishop on e4 i love being annoying
  mate with the rook on e4 thank you and good night
  knight e4 to e4 the tram is packed
  e4 to e4 greetings from the knight ward
  from e4 to e4 my pen just leaked everywhere
  Nf3 compiling in the other window
  e4 to e4 it is my turn to cook tonight
  the rook on e4 goes to e4 i have got cramp in my foot
  the f knight to e4 pardon me chewing
  my other rook to e4 the window is rattling
  light squared bishop to e4 i have just mopped the floor
  the vet called with good news Nf3
  my parcel went to the wrong house again Nf3
  the lift is broken so i took the stairs Nf3
  our wedding is in nine days eek Nf3
  somebody stole my yoghurt from the office fridge e4
  i have started jogging and everything hurts Nf3
  the power came back on e4
  found my glasses they were on my head Nf3
  the mechanic wants four hundred quid Nf3
  my tomatoes have blight pawn to e4
  band practise got cancelled Nf3
  the seagull took my chips bishop to e4
  grandkids have gone home peace at last rook to e4
  exam results tomorrow gulp e4
  Nf3 i would like to thank the academy
  Nf3 put that in your database
  Nf3 theyll write books about me
  Nf3 somebody frame this
  Nf3 tell your programmer i said hi
  Nf3 and you call yourself a computer
  Nf3 ooh that is got to hurt
  Nf3 i can hear your fans spinning
  Nf3 the king does his own dirty work
  Nf3 crunch
  Nf3 i almost feel bad
  Nf3 should have stayed in the toaster factory
  Nf3 keep the change
  Nf3 lunch is served
