# Whole sentences in many voices, model-written and model-labelled, for the labels of ../moves.yaml.
move.move: |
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
