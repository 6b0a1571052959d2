# Questions on draws, manners, clocks, notation and ratings, in the untidy words of everyday players. Model-written.
draws:
  "A draw is a game that nobody": |
    what are all the ways a game can end with nobody winning
    I didn't know you could draw in chess. How does that come about?
    in which cases is nobody winner
    no: does somebody always have to win
    my kid came home and said he drew, what does that mean and how does it happen
    list me the different kinds of tie
  "A draw scores half a poi": |
    what do you get for a tie
    no: is a draw zero points for both of us
    yes: do we each get half when nobody wins
    how many points is win, lose and nobody win
  "Either player may offer a draw": |
    how do I ask the other person to call it even
    what's the proper way of suggesting a tie
    yes: can we just both agree to stop and call it a draw
    i want propose remis, how and in which moment
    yes: am I allowed to offer a draw as black
  "You never have to accept": |
    no: he's offered a draw, do I have to take it
    how do I turn down a draw
    yes: can I just ignore her draw offer and make my move
    no: My opponent says after the third offer I must accept. Is that true?
    yes: even if the position's dead level may I say no to the draw
  "A draw offer can't be withdrawn": |
    no: I offered a draw and then saw I had mate. Can I take the offer back?
    yes: is my offer stuck there until she answers or moves
    no: can i cancel draw proposal while he is thinking
    how long does a draw offer stay open
  "When you are losing, a draw": |
    I'm getting hammered, is there any way to sneak a tie
    what tricks are there for not losing when I'm way behind
    how to make draw from bad position
  "A game can't go on for ever": |
    no: could a game just never end if we both keep shuffling
    what stops two stubborn people playing until they die
    yes: is there something in the rules that ends a game going nowhere
  "Stalemate, too little material to mate, fivefold": |
    which draws happen by themselves and which do I need to ask for
    no: are all draws automatic on a real board
    yes: are there some draws you only get if you speak up
  "Having equal pieces, or": |
    no: we've both got exactly the same pieces left, is that a draw
    no: Both queens are gone. My friend says that's a tie. Is it?
    yes: a rook and three pawns each, do we keep playing
  "One draw offer is polite": |
    He offers a draw after every single move. Is he allowed to pester me like that?
    yes: is it rude to keep asking for a draw
    how many times can I offer a tie before it's annoying
    no: is it fine to spam the draw button
  "A drawn game is simply over": |
    no: is there extra time or penalties after a draw
    what happens in a knockout if the game's a tie
    no: do we go to sudden death when it's drawn
  "Having only your king left doesn't": |
    no: I'm down to just my king and he has a rook. Is that an automatic draw?
    no: my friend says when you've taken everything but the king it's a tie, right?
    yes: she has a bare king and I have a queen, does the game continue
  "A draw and a tie are the": |
    yes: is a draw the same as a tie
    no: is there any difference between tied and drawn
    why do they say draw, does it mean tie
  "Top players draw often b": |
    why do the pros keep tying
    I watched the world championship and nearly every game was a draw. How come?
    why did they shake hands with loads of pieces still on and nobody winning
  "With only your king left, play": |
    all I've got is my king, what should I even try to do
    any hope with a lone king, and where should he run
    only king remains to me, what is best plan
  "Offering a draw when you are clearly": |
    yes: is it bad manners to offer a draw when I'm a queen down
    I was one move from mating and he offered a draw. Is that normal behaviour?
    no: is it against the rules to ask for a tie when you're obviously losing
  "A draw offer changes nothing": |
    yes: if she says no to my draw can I still go on and win
    no: do I lose anything if my offer gets refused
    what happens after a draw's declined
  "A sudden draw when you were winning": |
    I was miles ahead and it suddenly said draw. What happened?
    had two queens, he had nothing, game ends half half. why??
    why app give me draw when i am winning so much
    I was chasing his king round and out of nowhere it's a tie. What could it have been?
    robbed of a win again, it just stopped and said drawn, what are the possible reasons
  "Take or offer a draw when": |
    how do I know if I should say yes to a draw
    when's a sensible time to settle for a tie
    People offer me draws and I never know whether to take them. Any rule of thumb?
  "To claim a draw by repetition": |
    It's the third time we've had this position in a club game. What do I physically do to get the draw?
    how do i claim fifty moves on a real board, who do I tell
    what is procedure for demand draw by repeating in tournament
  "Chess has several kinds of draw because": |
    why are there so many different ways to tie
    how come chess needs all these draw rules
    what's the reason for having five sorts of draw
  "\"Draw by agreement\" means": |
    it says draw by agreement but I never agreed to anything
    I pressed a half symbol and the game ended, what did I do
    what does drawn by agreement mean on my game
  "A draw offer can't be saved": |
    no: He offered a draw ten moves ago and I played on. Now I'm losing. Can I accept it?
    yes: is the offer gone once I've made my move
    no: can i keep her draw offer in my pocket for later
  "A draw can't be claimed just because": |
    no: we've been at it two hours and it's boring, can I declare a draw
    no: it looks totally even to me but he won't agree, can I claim it anyway
    yes: if she refuses and nothing's repeated and it's not been fifty moves, do I have to play on
  "You can't escape a lost game": |
    no: if I just never move, he can't mate me, so is it a draw
    no: My brother says draw whenever he's about to lose and walks off. Does that count?
    yes: will I lose on time if I sit there refusing to move
  "A king that keeps running": |
    no: he just keeps running his king around, does that make it a tie
    how long do I get to catch a king that keeps running off
    no: if I dodge with my king for twenty moves have I earned a draw
repetition:
  "If the same position arises three": |
    what happens if we both keep doing the same moves back and forth
    it said draw by repetition, what's that
    what's the three times rule
    We were both shuffling a piece to and fro and the game just ended. What rule is that?
    explain rule of same position 3 time
    something about repeating makes a tie, how does it work
  "The three occurrences need not": |
    no: do the three repeats have to be one straight after another
    yes: same position on move 20, 26 and 40, does that count
    yes: even if we did different stuff in between, is it still threefold
    no: does it need to be the same moves that got us there each time
    The site called repetition but we weren't going back and forth just then. How?
  "Threefold repetition has to be claimed": |
    no: on a real board does the game stop by itself at the third repeat
    yes: do I have to say something to get the repetition draw at a tournament
    no: is threefold automatic over the board like it is on my app
  "The whole position has to repeat": |
    no: I moved my king back and forth three times while he pushed pawns. Draw?
    yes: do both of us have to be repeating for it to count
    no: is it a tie if only my rook keeps going between two squares and her pieces go to new places
    I repeated my move loads of times and got no draw, why not
  "To avoid a repetition when": |
    I keep drawing won games by repeating, how do I stop
    how do I get out of the back and forth when I'm the one ahead
    how to not make three times same position if i want win
  "Repetition is a draw because": |
    why should repeating be a tie
    what's the thinking behind the three times rule
    how come the game ends just because we did the same thing again
  "Playing the same move three times": |
    no: is it illegal to do the same move three times
    no: My cousin says if you repeat a move three times you lose. Do you?
    yes: am I allowed to keep playing the same move
    no: am i forced to do something different after two repeats
  "Repetition draws however far": |
    yes: I was a queen up, is it still a draw if the position repeats three times
    no: is it cheating to repeat on purpose when I'm losing
    no: does the winning player have to agree to the repetition draw
    yes: can the one who's behind force a tie by repeating
  "A position that has appeared only twice": |
    no: we've had this position twice, is that enough
    yes: does the first time count as one of the three
    is it two repeats or three, I never know how to count it
  "Checking again and again is legal": |
    yes: is he allowed to just check me forever
    no: My dad says the one giving the endless checks has to stop and do something else. Does he?
    no: is there a rule against nonstop checking
    she checks, I move, she checks, I move back, what's the result
repetition.fivefold:
  "When the same position h": |
    what if nobody claims and the position comes up five times
    yes: does it end by itself at five repeats
    I heard there's a five times rule too, what's that
fifty_moves:
  "If each player has made fifty": |
    what's this 50 move thing
    someone said the game's a tie if nothing gets taken for ages, how does that go
    it said draw by 50 move rule and I don't know what I did
    explain me rule of fifty steps
    We've been going round in circles with no captures for what feels like an hour. Is there a rule for that?
  "Any capture or any pawn move": |
    yes: if I push a pawn on move 49 does the count start over
    what puts the fifty count back to nothing
    yes: does it reset when HE takes something, not me
    no: do we keep counting from where we were after a capture
    no: is it only captures that restart the fifty, not pawn moves
  "Checks, castling and other": |
    no: does giving check restart the fifty
    no: I castled in the middle of it, does the count go back to zero
    yes: so all my checks don't buy me any more moves?
  "It means fifty moves by each": |
    is it fifty each or fifty between us
    no: does every game end at move fifty
    no: is it 25 mine and 25 his
    yes: We're on move 70 with captures all along. Can a game go past fifty like that?
  "There is no rule that a lone king": |
    no: My grandad says once I'm down to my king he has 16 moves to mate me or it's a draw. True?
    no: is there a 21 move rule for a lone king
    no: in my school we count 15 moves when king is alone, this is official?
    how many moves do I really get once he's only got a king, I've heard 13, 16 and 20
    yes: so the thing about surviving sixteen moves with a bare king is made up?
  "The fifty-move rule applies in any": |
    no: does the fifty count only start when somebody has just a king
    yes: can the 50 rule happen with lots of pieces still on
    no: is fifty moves just for endgames
  "Checkmate on the fiftieth": |
    yes: I mated on exactly the fiftieth move, do I win
    no: does the draw beat checkmate if both land on move fifty
    mate and the 50 limit on the same move, which counts
  "The fifty-move rule stops a player": |
    why is there a fifty move limit
    why do only pawn moves and captures reset it
    how come fifty and not some other number, what's it for
  "The players keep the fifty-move": |
    who's supposed to count the fifty moves when we play at home
    how does anyone keep track of 50 moves on a real board
    we don't write moves down, so how do we count to fifty
  "The fifty-move count doesn't start afresh": |
    no: does the fifty only begin when I say I'm counting
    yes: do the moves before anybody noticed count towards the fifty
    from which moment we start count 50
fifty_moves.seventy_five:
  "After seventy-five moves": |
    I thought it was fifty, so what's the 75 one
    yes: does the game end on its own after 75 moves with no capture or pawn move
    what if nobody ever claims the fifty
insufficient_material:
  "The game is drawn at once when neither": |
    it says insufficient material, what does that mean
    which leftovers are not enough to win with
    what's too few pieces to checkmate
    draw because not enough figures, which cases are this
    Is there a list of endings where you just stop because nobody can mate?
  "With only the two kings": |
    we've only got our kings left, now what
    yes: king against king, is that just a tie
    no: can I win with just my king if he's only got his
    no: is it called stalemate when only the two kings remain
    My kids have been chasing each other's kings round an empty board for ten minutes. Who wins?
  "A king with one bishop, or": |
    no: I've got king and a horse against his king. Can I win?
    no: is one pointy guy plus the king enough to mate a lone king
    yes: king and bishop v king, is it an instant draw even though I'm ahead
    no: if he plays really badly could my single knight mate his bare king
    yes: only horse and king against alone king is draw?
  "Two knights can't force": |
    no: can I force mate with two horses against just a king
    no: is two knights v king an automatic draw
    yes: could two knights mate a bare king if he walks into it
    I've got both my horses and he has nothing and I can't finish him. Is it me?
  "A single pawn is enough to play": |
    yes: I've only one little pawn and my king, can I still win
    no: is king and pawn against king insufficient material
    how come a pawn is enough to carry on when a whole bishop isn't
  "A king with a queen or a rook is": |
    yes: is one tower and my king enough to finish him
    yes: just queen and king against king, can that be won
    no: My friend says king and rook v king is a draw. Is it?
  "A lone king can never win": |
    no: can I win with only my king
    no: I've just a king and his clock ran out, do I win
    yes: is a tie the best a bare king can get
  "If the game ended in a draw the moment": |
    I took his last pawn, I'm a bishop up, and it instantly said draw. Why?
    as soon as my last pawn got eaten the game ended though I still had a horse
    why did it stop right after that capture when I had a knight and he had nothing
insufficient_material.dead_position:
  "A position is dead when": |
    what's a dead position
    all the pawns are locked right across and the kings can't ever get through, what's the result
    what's it called when no one could ever checkmate whatever they did
  "Blocked pawns alone don'": |
    no: all our pawns are jammed but we still have rooks, is it a draw
    yes: pawns are stuck but my king can walk round, do we play on
    no: does the game end when no pawn can move
resigning:
  "To resign is to give up": |
    what does resign mean in chess, like quitting a job?
    yes: am I allowed to just give up in the middle
    how does giving up work
    what is it when player surrenders before the mate
  "Resigning counts as a loss": |
    yes: does giving up count the same as getting mated
    no: is it less of a loss if I resign before he mates me
    no: if I quit first does it stay off my record as a defeat
  "Strong players resign when they": |
    I lost my queen on move 8. Should I give up or keep going?
    no: as a beginner should I resign whenever I'm a rook down
    when's the right time to throw in the towel
    yes: is it worth playing on in a lost game at my low level
  "Tipping your king over i": |
    what does it mean when they lay the king down
    no: I knocked my king over with my sleeve and he says I resigned. Did I?
    yes: is toppling your own king on purpose the way to give up
    in the Netflix show they push the king over, what's that about
  "Resigning is perfectly polite": |
    no: is it rude to resign
    no: is it disrespectful to make him play all the way to mate
    My opponent got cross that I didn't give up. Was I being rude?
    yes: is it OK manners to quit properly when I'm lost rather than play it out
  "Nobody can make you resign": |
    no: do I have to resign when I'm hopelessly behind
    yes: can I play to the bitter end even with just a king
    no: he says the rules make you give up at 15 points down, true?
  "By the rules a resignation ends": |
    no: I said I resign and then saw a way out. Can I unsay it in a club game?
    yes: is giving up final under the rules
    no: in a tournament can i continue after i already surrendered
  "Online, leaving a game o": |
    what happens if I close the app in the middle of a game
    yes: my wifi died and didn't come back, does that count as a loss
    no: can I dodge the loss by just leaving the game
  "An outstretched hand mea": |
    He stuck his hand out without a word. Is that giving up or a draw?
    no: does shaking hands mid game automatically mean a draw
    what should I do when the opponent offers a hand and I don't know why
  "Strong players resign because": |
    why do grandmasters quit before checkmate
    I never see an actual mate in pro games, how come
    the guy gave up and it looked fine to me, why do they do that
  "On most websites you resign": |
    where's the give up button
    what does the little flag do on the app
    how to surrender in online game
  "An online game is aborted": |
    it said game aborted, what's that
    no: do I lose points when a game gets aborted
    the other person never made a first move and it cancelled, who won
  "If you won online with no checkmate": |
    It says I won but I never checkmated him. How?
    game ended in my favour in the middle of nowhere, why
    yes: does it count as a real win if she just left
touch_move:
  "In a serious game, if you deliberately": |
    what's the rule about if you touch it you have to move it
    yes: At the club I picked up my bishop, saw it was bad, and was told I had to move it. Is that real?
    no: in a tournament can I pick up a piece and then choose a different one
    explain touched piece rule
    yes: if i grab my queen on purpose and she has a legal move am i stuck moving her
    my son lost a game over touching a piece, what is that rule
  "A move is final once you let go of the piece on": |
    yes: I put the rook down but kept my finger on it. Can I still move it somewhere else?
    at what exact moment is a move done
    no: I let go for only half a second, can I change the square
    no: does the move count while I'm still holding the piece
    yes: as long as I haven't released it may I try another square with the same piece
  "Touch-move covers only deliberate": |
    no: my sleeve brushed the queen, do I have to move her
    no: I touched a pawn that's totally blocked. Do I lose my turn?
    yes: if the piece I touched has no legal move can I play anything I like
    no: does bumping the king while reaching for a rook count as touching
    what if i touch by accident
  "Touch-move is for games on a real": |
    no: if I click a piece online do I have to move it
    no: is there touch move on the app
    yes: can I select a piece on the site and then pick another
  "In a friendly game touch-move": |
    no: do we have to play touch move at the kitchen table
    My husband enforces touch move only when it suits him. What's normal for home games?
    yes: can friends agree to skip the touching rule
  "In a tournament, if you touch the rook first": |
    no: I picked up the rook first meaning to castle in a FIDE event. Can I still castle that side?
    what happens if I grab the tower before the king when castling in a competition
    yes: He touched his rook first, so can I insist on a rook move under FIDE rules?
  "In a tournament each move is made with one": |
    no: can I use both hands to take a piece in a tournament
    yes: is it really one hand only, even for castling
    I was told off for using two hands, what's the rule
  "If you knock pieces over": |
    I sent three pieces flying in a blitz game, whose time do I fix them on
    no: can I hit the clock first and then stand the pieces back up
    what do I do if I knock something over mid move
  "Touch-move makes players think": |
    why is there a rule about touching, seems petty
    what's the harm in picking a piece up and putting it back
    how come they're so strict on touch move
  "Hovering over a piece, o": |
    no: my hand was above the knight but never touched, must I move it
    yes: can I hover and then choose something else
    no: does pointing at a square commit me
  "If you touch a piece while in check": |
    I didn't see I was in check and picked up my queen. What do I have to do now?
    yes: I touched my queen while in check and she can block, though I'd lose her. Must I?
    no: the pawn I touched can't stop the check, am I still bound to it
  "If you deliberately touch an enemy": |
    yes: I touched his knight meaning to take it, then saw it's a trap. Do I have to take?
    no: if I touch her rook but nothing of mine can take it, is there anything I must do
    what if it's the other person's piece that I touched
  "Not having pressed the clock": |
    no: I let go but haven't hit the clock, can I change my move
    no: He says in blitz it's not a move until the clock's pressed, so he can switch. Right under FIDE rules?
    yes: is my move fixed even before I press the button
touch_move.adjust:
  "\"J'adoube\" is French for": |
    my opponent keeps muttering something like jadoob, what is it
    how do I straighten a wonky piece without having to move it
    what do you say when you only want to centre a piece
    yes: can I tidy a piece on its square if I say so first
  "You must say \"I adjust\" before": |
    no: he picked up the bishop, saw it was bad and THEN said adjust. Does that work?
    yes: do I need to say it before my fingers touch
    no: can I adjust pieces while it's her turn
touch_move.etiquette:
  "Shake hands before and after": |
    I'm going to a club for the first time and don't want to offend anyone. What are the manners?
    what are the unwritten dos and don'ts at the board
    how to behave polite in chess game
    what should I teach my kid about being a good sport at chess
  "In a tournament you may get up": |
    yes: can I stretch my legs while he's thinking
    no: do I have to stay in my chair the whole game
    my opponent keeps wandering off after each move, is that allowed or what
  "Spectators may not give": |
    no: I'm watching my son's game and see an illegal move. Can I tell him?
    no: can people watching shout out moves
    yes: does a bystander have to keep quiet even if a king is in check
    what may I say when I'm only watching a game
  "Win or lose, shake hands": |
    what do I say when the game's over
    I just beat someone badly, what's the gracious thing to do
    what's the right thing to do after losing
  "In a tournament, stay silent": |
    no: can I chat with my opponent during a tournament game
    yes: is talking fine in a game with a mate if we both like it
    what am I allowed to say out loud during a proper game
  "Don't distract or annoy": |
    the man opposite keeps clicking his pen and humming, what can I do
    no: am I allowed to stare at him to put him off
    no: is slamming the pieces down ok
    opponent makes noises on purpose, how to stop it
  "A drink at the board is": |
    yes: can I have my coffee next to me while playing
    no: is a bag of crisps at the board a good idea
    what's the rule on eating during a game
  "Anyone may ask for a rematch": |
    no: is it rude to say no to a rematch
    He called me a coward for not playing again. Do I owe him another?
    yes: is it ok to ask for another game right after losing
  "Asking your opponent to resign": |
    no: is it ok to tell him to just give up already
    yes: someone typed resign noob at me, is that bad manners
    she's totally lost and won't quit, can I say something
  "Making needless extra queens": |
    yes: is it a bit rude to make five queens when I could just mate
    he promoted every pawn before finishing me, is that showing off or normal
    no: is it against the rules to toy with them by getting more queens
  "Your time is yours to use": |
    no: is it rude to think for ten minutes on one move
    He was getting mated and just let his clock run for eight minutes. Is that acceptable?
    yes: can I take as long as I like on my own clock
  "If your opponent won't move": |
    my dad takes twenty minutes a move and we've no clock, what can I do
    opponent stopped moving online, what now
    how do I get someone to hurry up and move
  "Online, a \"good luck\" be": |
    somebody's insulting me in the chat, what should I do
    no: do I have to say hi or anything in online games
    what's normal to type before and after an internet game
  "Playing your best against a weaker": |
    no: is it mean to play properly against a friend who's just learned
    should I go easy on my girlfriend or is that insulting
    yes: is it ok to beat a beginner fast
  "Knocking over your opponent's king": |
    no: when I mate him do I get to flick his king over
    yes: she knocked my king down after winning, is that rude
    who's meant to topple the king at the end
  "You needn't warn an opponent": |
    no: he's left his queen hanging, am I supposed to tell him
    yes: is it fair to take a piece she obviously blundered
    no: is it unsporting to take advantage of a silly mistake
touch_move.tournaments:
  "Most tournaments are Swiss": |
    how does a chess tournament even work
    what does swiss mean on the entry form
    My daughter's been entered in a competition and I've no idea of the format. What happens?
  "Each tournament sets how late": |
    what if I'm late for my round
    the bus is stuck and my game started ten minutes ago, have I lost
    yes: does my clock run while I'm not there yet
  "Find a club or tournament": |
    how do I find real people to play near me
    I'd like to try a competition, how do I sign up
    where to search chess club in my town
  "Most tournaments welcome": |
    yes: can I enter a tournament if I'm rubbish and have no rating
    no: do you have to be good already to go to a competition
    yes: I'm 52 and only play online, would they let me in a tournament
  "Before a tournament, practise": |
    what should I pack for my first tournament
    it's on Saturday, how do I get ready
    no idea if I bring my own board or what, how do I prepare for the event
  "A bye is a round without": |
    it says BYE next to my name, what does that mean
    my son had nobody to play in round 3 and got a point, why
    yes: can I ask ahead to miss one round
  "The arbiter is the referee": |
    who do I call if there's an argument in my game
    what's the person walking round with a lanyard for
    how do i get the judge to come to my table
  "In a Swiss or a round robin you play": |
    no: if I lose my first game in a swiss do I go home
    yes: does my kid get to play all five rounds of the swiss even losing them all
    no: are you knocked out after a defeat in a normal weekend tournament
  "Most chess clubs are glad": |
    no: will they laugh at me at a club if I'm a beginner
    what actually goes on at a chess club night
    yes: can I just turn up at a club to see if I like it
  "You may go to the toilet": |
    yes: can I go for a wee in the middle of a game
    no: do they stop the clock if I need the bathroom
    what if my child needs the loo during a round
  "At your first tournament, remember": |
    which rules catch people out at their first competition
    I've only played online. What must I remember at a real event?
    first tournament tomorrow, top things not to mess up?
  "A section called U1400,": |
    what does U1200 mean on the poster
    which section do I put myself in
    is U10 an age or a rating
clocks:
  "A chess clock is two timers": |
    what's that thing they keep slapping next to the board
    how does the timer with two faces work
    why are there two times on the screen and only one going down
    how to use chess watch, who presses when
    In films they hit a button after every move. What does it do?
  "If your time runs out you lose, however": |
    what happens when my timer hits zero
    yes: do I lose just for running out of time, without being mated
    no: when my clock's gone can I carry on as long as I'm not in checkmate
    my time is finished, what is result
    yes: is out of time really a whole loss when he still has plenty of pieces
  "If your time runs out but your opponent": |
    no: my time ran out but he only has a king, do I lose
    yes: is it a tie if I flag and she has nothing that could ever mate
    I ran out of time and got a draw instead of a loss, how come
  "Friendly games need no clock": |
    no: do we need a timer to play at home
    no: is there a limit on how long one move can take
    yes: can I spend nearly all my time on a single move
    no: My brother says you get 30 seconds a move by the rules. Do you?
    how long am I allowed to think
  "Press the clock with the same hand": |
    no: can I move with my right and hit the clock with my left
    which hand is for the clock
    yes: does it have to be the same hand for the piece and the button
  "In a tournament you may pause": |
    no: can I stop the clock to go and get a drink
    when is it ok to pause the timer
    yes: may I stop both clocks to fetch the arbiter
  "Checkmate ends the game the moment": |
    yes: I mated him and my time ran out before I hit the button. Do I win?
    no: do I need to press the clock after checkmate for it to count
    mate on the board then flag falls, who gets it
  "White's clock is started": |
    who presses the clock first at the start
    which side of the board does the timer go on
    yes: does black start white's clock
  "Make your move first and then": |
    no: can I hit the clock and then move
    is it press then move or move then press
    yes: is pressing the button without moving against the rules
  "On a digital clock, pick": |
    I've bought a digital clock and can't work out how to set it
    how do i put ten minutes each on this timer
    how to set up the clock with the extra seconds
  "Play familiar and forced moves": |
    I keep losing on time in positions I'm winning. How do I speed up?
    how should I spread my ten minutes over the game
    always i have no time at the end, what to do
    I think too long about everything and then flag, tips?
  "To slow down, sit on you": |
    I finish with nine of my ten minutes left and lose. How do I stop rushing?
    my kid moves instantly every time, how to slow him down
    i play too fast without think, how to fix
  "You needn't remind an opponent": |
    no: he forgot to press his clock, do I have to tell him
    yes: is it nice to point out the unpressed clock in a casual game
    no: I'm watching and see she hasn't hit her clock, may I say so
  "When your opponent's time runs out, pause": |
    his clock says zero and he hasn't noticed, what do I do
    how do I claim a win on time on a real board
    no: can my friend who's watching call the flag for me
  "Clocks keep a game to a known": |
    why does a thinking game need a timer
    what's the point of clocks, why not let people think
    how come they started timing chess
  "Material doesn't decide a game when": |
    no: I had way more pieces when my time ran out, doesn't that get me the win
    yes: I was one move from mate and flagged, and he had a rook. Is that really a loss?
    no: when time's up do you count who has more stuff
    why did I lose on time when I was up a queen
  "A single pawn is enough to win on time": |
    yes: he had one measly pawn and I ran out of time, does he really win
    no: is one pawn too little to win on time
    yes: my opponent flagged and I've only king and pawn, is it my win
  "\"Timeout vs insufficient": |
    what does timeout vs insufficient material mean
    His time ran out but I only got a draw, with some message about material. What's that?
    the result says something about timeout and insufficient, explain
  "Having more time left on the clock": |
    no: it's a draw on the board but I have more time, do I win
    no: do I get anything for finishing with more minutes
    yes: so being ahead on the clock means nothing unless his hits zero?
  "In a live online game your clock keeps": |
    no: can I pause an online game to answer the door
    yes: does my time keep going if I switch to WhatsApp
    I took a phone call and came back to a loss, what happened to my clock
clocks.increment:
  "An increment is time added": |
    what do the two numbers mean, like 5+3
    it says 15+10, is that 25 minutes or what
    what's increment
    what is plus two in three plus two
    the game options have a number, a plus and another number and I don't get it
  "An increment is added to your time, so": |
    what's the difference between delay and increment
    no: is delay just the American word for increment
    yes: can I build up time with increment but not with delay
  "If a clock goes up during": |
    no: his clock went UP after he moved, is he hacking
    why do I have more time than I started with
    my timer gains a couple of seconds each move, what's going on
  "Without an increment, games end": |
    should I pick ten flat or ten with extra seconds
    what changes if there's no added time per move
    yes: do people lose on time more without the bonus seconds
clocks.speeds:
  "Games are named by the time": |
    bullet, blitz, rapid, what's all that
    is a ten minute game blitz or rapid
    what's the lightning bolt mode versus the stopwatch one
    what is difference of fast chess types
    how short does a game have to be to be called bullet
  "Slower games teach more,": |
    I'm new, which time setting should I pick
    no: is three minute chess the best way for a beginner to learn
    yes: would I improve more with longer games
    how many minutes is good for learner
  "The moves are the same at every": |
    no: do the pieces move differently in blitz
    yes: can you still castle and en passant in speed chess
    no: does fast chess have its own set of moves
  "Bullet does no lasting h": |
    I play one minute games all night, is that wrecking my chess
    no: will bullet teach me much
    my coach hates bullet, is it really that bad
clocks.flag:
  "To flag is to run out of": |
    what do streamers mean by I flagged him
    why's it called a flag, I see no flag
    what is zeitnot
  "Short of time, keep your": |
    twenty seconds left and I freeze, what should I do
    how do I play when the clock's nearly gone
    tips for not throwing it all away in a time scramble
  "The clock is part of the game": |
    no: I was totally lost but won on time, is that cheating
    yes: is it fair to play on just to run his clock out
    no: should I feel bad about winning by the timer
clocks.premove:
  "Online, a premove is a m": |
    how does my opponent move instantly, like zero seconds
    what's a premove
    I moved during his turn and the squares went red, what's that
  "Premoves exist only onli": |
    no: can I premove on a real board
    no: in a club blitz game may I start my move before he's finished his
    yes: is moving in advance only an internet thing
clocks.correspondence:
  "In correspondence or daily": |
    what's the mode where you get three days a move
    how does daily chess work
    my grandfather played by post, how did that go
  "In daily or correspondence games most": |
    no: in a daily game on the usual sites can I ask the computer
    yes: can I look at an opening book during a days-per-move game
    what help am I allowed in daily chess
perpetual_check:
  "Perpetual check is a series": |
    what's it called when the queen checks you forever and you can't hide
    what's a perpetual
    yes: can I save a lost game by checking nonstop
  "To escape a run of queen": |
    I'm winning but her queen won't stop checking me. How do I get away?
    how to hide king from endless checks
    every move is another check and I can't use my extra rook, what do I do
improving.fair_play:
  "Engines, notes and other": |
    no: can I have an opening video playing while I'm in a live game against someone
    no: is it ok to check just one move with the computer during a game with a person
    yes: can I use the engine once the game's finished
    what counts as cheating in chess
    no: may I look at my notes in the middle of a rated game
  "In tournaments, phones must": |
    no: can my phone stay in my pocket on silent at a tournament
    what happens if my mobile rings during a game
    yes: could I really lose just for having my phone on me
  "Sites catch cheats by co": |
    how do websites know somebody's using a computer
    how can they tell cheating from just playing well
    yes: do online cheaters actually get caught
  "If you suspect cheating,": |
    I think the guy I just played was using an engine. What should I do?
    no: should I call him a cheater in the chat
    opponent keeps going to the toilet and comes back with great moves, who do I tell
  "Cheating happens, but most": |
    no: is everybody online cheating, I lose so much
    how common are cheats at 600
    no: a 500 just played a great game against me, must he be a cheat
  "Taking hints from a friend": |
    no: can my dad whisper moves while I play rated online
    yes: is it cheating if my flatmate helps, even though he's worse than me
    no: is it fine for two of us to share one rated game and decide together
improving.slang:
  "A patzer or woodpusher i": |
    someone called me a patzer, is that an insult
    what does gg mean when they type it at the end
    what's a kibitzer
  "A mouse slip is a move d": |
    what do people mean by mouse slip
    I dropped my queen one square short by accident online, does it stand
    he wrote mouseslip in the chat, what's he want
  "OTB stands for \"over the": |
    what's otb
    people say they're better online than OTB, meaning what
    what does over the board mean
  "The \"Botez Gambit\" is a": |
    chat said botez gambit when I lost my queen, what's that
    no: is the botez gambit an actual opening
improving.other_games:
  "In crazyhouse and Japanese": |
    what's the version where you put taken pieces back on as your own
    what other kinds of chess are there
    there's one where you try to lose everything, what's it called
    kids at school play on two boards passing pieces to each other, what game is that
    what is chinese chess, the one with a river
  "Ordinary chess is for two": |
    yes: is there a chess that four of us can play at once
    we're four people and want to all play, what are the options
    I saw a huge plus shaped board with four colours, what's that
  "Three-check is a variant": |
    I lost online just from being checked three times, what mode was that
    what's three check
    yes: is there a version where three checks wins
  "King of the Hill is a va": |
    his king walked to the middle and I lost, what kind of game was that
    how do you win king of the hill
    no: does getting my king to the centre win in normal chess
  "Exploding pieces belong": |
    I took a pawn and everything round it blew up, what on earth
    what's atomic
    no: do pieces ever explode in regular chess
  "Hand and brain is chess": |
    what's the team game where one says the piece and the other moves it
    how do you play hand and brain
setup.chess960:
  "Chess960, or Fischer Random, is": |
    what's 960
    what's this freestyle chess Magnus is playing and why do they like it
    how does the shuffled version work
    what is random chess of Fischer
  "In Chess960 castling ends": |
    how do you castle when the pieces are all jumbled
    in 960 my king starts on b1, where does he go when I castle
    yes: is there still castling in fischer random
  "If a game starts with the back-row": |
    my game started with the bishops in the corners and the king in the wrong place, is the app broken
    why are my back pieces all mixed up
    how do I get the normal setup back, everything's shuffled
improving.odds:
  "At odds, the stronger pl": |
    I'm much better than my wife, how can we make it an even game
    what does giving queen odds mean
    yes: is there such a thing as a handicap in chess, like golf
improving.blindfold:
  "In blindfold chess you p": |
    how do people play without looking at the board
    what is it when they play with eyes covered
  "Blind players use a board": |
    yes: my mother's lost her sight, can she still play chess
    how do blind people know where the pieces are
    what kind of board is there for someone who can't see
improving.simul:
  "In a simul one strong pl": |
    what's it called when one person plays twenty people at once
    a master's coming to our school to play everybody together, how does that work
notation:
  "A move is written as the piece's": |
    what's all this Nf3 Bxe5 gibberish
    how do I read the moves in the newspaper column
    My book is full of letters and numbers and I can't follow any of it. How does the code work?
    how to write chess moves on paper
    the list at the side of the screen with e4 and stuff, how do you read it
    teach me the move language
    how do people say moves with just a letter and a number
  "In tournaments with slow time": |
    no: do I have to write my moves down playing with friends
    yes: is writing the moves compulsory in a long tournament game
    no: must i record the moves in blitz
    when do you have to keep score on paper
  "A game is written as numbered": |
    what are the three dots before a move
    why are there two moves after each number
    in 1. e4 e5 which one's mine if I'm black
  "1-0 means that White won": |
    what does 0-1 at the end mean
    it says 1/2-1/2, who won
    no: does 1-0 mean black won
    yes: I was black and it says 0-1, did I win
  "An x marks a capture: Bx": |
    what's the little x in the middle of a move
    what does exd5 mean, there's no piece letter
    yes: does x mean something got taken
    no: does the x move tell you which piece was captured
  "A + after a move means t": |
    why's there a plus sign after some moves
    no: does the plus mean it was a good move
    yes: is + check
  "A # after a move means c": |
    what's the hashtag at the end of the last move
    yes: does the pound sign mean mate
    what is this grid symbol after Qh7
  "O-O is castling kingside": |
    what's the two zeros with a dash
    the move list says O-O-O and that's not a square, what is it
    how do I write down the king and tower move
    which is which, two circles and three circles
  "A promotion is the pawn's move": |
    what's the equals Q about
    how do you write it when the pawn gets to the end and changes
    what does e8=N mean
  "A scoresheet has a numbered": |
    they gave me a sheet with columns at the tournament, how do I fill it in
    where do black's moves go on the score paper
    how to complete the blank for writing game
  "If you miss or miswrite": |
    I skipped a move on my sheet and now it's all out of line, what do I do
    yes: can I borrow the other player's sheet to fix mine
    messed up writing the moves, am I in trouble
  "Notation lets you read b": |
    why should I bother learning the move code
    yes: is it worth learning to read moves if I only play for fun
    what's notation good for
  "Say the piece and then t": |
    how do you say Nf3 out loud
    how do I pronounce Bxe5 when reading to my dad
    what do I say for O-O when speaking
  "Players write down their moves so": |
    why do players scribble after every move
    what's the reason tournaments make you write everything
    how come they have to keep a record, what's it for
notation.squares:
  "Each square is named by": |
    what are the letters and numbers round the edge for
    how do I find e4 on the board
    yes: is it like battleships, a letter and a number
    how squares get their names
    you keep saying things like d5 and I don't know where that is, how does it work
  "Ranks are the rows, numb": |
    which is rank and which is file
    what's a file, people keep saying it
    no: are files the ones going across
    yes: is a rank just a row
    what do you call the up and down lines
  "A square's name is the same": |
    no: when I'm black is my bottom left corner a1
    yes: is e4 the same square for both of us
    no: does each player count the rows from their own side
  "The kingside is the half": |
    which half is the kingside
    what do they mean by queenside when the queen's moved elsewhere
    no: is kingside always on my right, even as black
  "To learn the coordinates": |
    I have to count along the edge every time. How do I get quick at square names?
    any trick for memorising the squares
    how to learn fast where is each cell
  "You can play without knowing": |
    no: do I need to know the square names to play
    yes: can I get by without memorising the grid
    no: must I learn all 64 names first
  "Sites turn the board so": |
    why are the numbers upside down this game
    the letters run backwards and my king's on the wrong side, is it a bug
    when I get black the board looks flipped, why
notation.letters:
  "K is the king, Q the que": |
    why is the horse N
    which letter is which piece
    no: is K the knight
    what does the R stand for in the moves
    yes: does B mean bishop
  "A pawn move has no letter": |
    some moves are just e4 with no capital, which piece is that
    what letter do pawns get
    no: do I write P for a pawn move
  "Capitals are pieces and": |
    yes: does it matter if the b is big or small
    what's the difference between Bxc3 and bxc3
    no: can I write all the moves in small letters without it changing the meaning
notation.disambiguation:
  "When two pieces of a kind": |
    why has Nbd7 got an extra letter in it
    both my towers can go to the same square, how do I write which one
    what's the 1 doing in R1a3
notation.annotation:
  "Marks after a move are a": |
    what do the question marks after my moves mean
    my move got two exclamation marks, is that good or bad
    what's ?! supposed to be
    no: does ?? mean they couldn't read the move
  "Sites usually call a move brilliant": |
    how do I get one of those blue brilliant moves
    why was my move called brilliant when I just left a piece hanging
    no: is brilliant better than best
notation.other_systems:
  "Long algebraic names both": |
    my grandad's book says P-K4, what's that
    the old book I found writes moves totally differently, with KB3 and so on
    what's g1f3, with two squares
fen:
  "A FEN is a position writ": |
    someone sent me a line of letters and slashes and said it's a position, what is it
    what is this rnbqkbnr thing
pgn:
  "PGN, Portable Game Notat": |
    what's a pgn, the site wants me to download one
    my coach asked me to send the PGN and I don't know what that is
  "A PGN records a whole ga": |
    pgn or fen, what's the difference
    I want to send a friend my whole game and not only the last position, which format
    no: are fen and pgn the same thing
ratings:
  "A rating estimates your strength": |
    what's the number next to my name
    how does the score thing that goes up and down after games work
    what means 800 near my nickname
    My son keeps going on about his rating. What is it?
    everyone has a number in brackets, what's it telling me
  "Roughly, beginners are under": |
    I'm 650, is that terrible
    what's a normal number for someone who just started
    is 1200 any good
    my colleague says he's 1800, how impressed should I be
    what rating counts as decent
    i have 900 after 3 month, it is good or bad
  "You get a rating by playing": |
    how do I get one of those numbers
    I don't have a rating, where do they come from
    how can I find out what my rating is if I've only played family
  "Elo is the usual system": |
    what does ELO stand for
    no: is elo short for something
    why do they call it elo, like the band?
    yes: was Elo a person
  "Magnus Carlsen, world champion": |
    who's the best there's ever been
    what's the highest number anybody's got to
    who is the goat of chess
  "Each site and federation keeps": |
    I'm 1300 on lichess and 900 on chess.com, which is real
    why is my blitz number so different from my rapid one
    no: is a rating on one site the same as on another
    how come I have like four ratings
  "Only the result and the two": |
    no: do I get more points for winning quickly
    no: do I lose fewer points if I resign instead of getting mated
    yes: is a scrappy win on time worth the same rating as a beautiful mate
    no: does taking more pieces raise my elo more
  "An unrated or casual gam": |
    what's the difference between rated and casual
    no: will I lose points in an unrated game with my friend
    what does unrated mean
  "Sandbagging is losing on": |
    what's a smurf
    no: am I allowed to lose on purpose to get easier opponents
    what do they mean he's sandbagging
  "A rating follows your results": |
    how do I get my number up
    whats the way to gain elo
    I want more rating points, what do I do
  "Ratings swing by a hundr": |
    I dropped 90 points since Tuesday, am I getting worse
    yes: is it normal for my rating to bounce up and down by a hundred
    my elo goes like a yoyo, why
  "Games against bots don't": |
    no: does beating the computer raise my rating on the site
    no: I beat the 1500 bot, so am I 1500
    why didn't my number change after I won against a bot
  "A puzzle rating is on a": |
    I'm 1700 in puzzles and 700 in games, what gives
    no: is my puzzle score my real rating
    yes: is it normal that the puzzle number is way higher
  "A rating is a fair guide after": |
    why is there a question mark after my rating
    how many games until the number means something
    what does provisional mean next to my elo
  "A rating doesn't fall while": |
    no: will my rating go down if I don't play for a year
    yes: is my number still there after a long break
    no: does elo expire
  "A draw moves your rating": |
    I drew and LOST points, how
    what does a tie do to my rating
    yes: do I gain if I draw with somebody rated much higher
  "Your rating change depends": |
    why did I get 3 points for a win and lose 14 for a loss
    how come some wins give more than others
    i won and only plus one, why so little
  "Sites pair you with players": |
    I only ever win about half my games, does that mean I'm not improving
    yes: is fifty percent wins normal
    why whenever I get better do I still lose just as often
  "A new account's rating i": |
    I started at 1200 and I'm at 500 after a week. What's wrong with me?
    why did my rating crash in my first ten games
    no: new account and lost 400 points in a day, am I getting worse
  "The lower-rated player can always": |
    yes: have I got any chance against someone 200 above me
    how often does the weaker number win
    no: does the higher rated one always win
ratings.titles:
  "Grandmaster is the highest title, for": |
    how does somebody become a grandmaster
    what actually is a grandmaster, is it only a nickname
    what must you do for get GM
  "FIDE titles are for life": |
    no: do you stop being a grandmaster if you get old and bad
    yes: is GM forever
    no: can you lose the title by losing lots of games
  "Most tournaments and all the main": |
    yes: can women play against men in chess
    no: is grandmaster a men only title
    yes: can my daughter enter the same event as the boys
  "The letters before a name": |
    what's the red GM or IM in front of some usernames
    I played somebody with FM by their name, what's that
    what do NM and CM mean
  "Women's events and titles exist": |
    why is there separate women's chess when it's not physical
    what's the reason for girls only tournaments
  "Starting as an adult, yo": |
    no: I'm 30 and just started, is grandmaster realistic
    how far can a grown up beginner actually get
    no: if i study every day from age 25 will i likely be GM
  "A beginner or casual player has": |
    no: could I beat a grandmaster if I got lucky
    my mate reckons he'd take a game off Magnus in a hundred tries, what are his odds
    no: has an ordinary person a real chance against a GM
ratings.fide:
  "FIDE is the international": |
    who or what is fide
    yes: is there like a FIFA for chess
    people keep saying feeday rules, what's that
  "For a FIDE rating, join": |
    how do I get an official rating, not an online one
    what does my son need to do to get on the international list
    how to obtain fide elo
ratings.champions:
  "The world title is decided": |
    how do they decide who's world champion
    who was the first world champ
  "The world champion needn't": |
    if Magnus is the best why isn't he champion
    no: is the world champion always number one in the ratings
