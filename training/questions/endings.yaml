# Model-written and model-labelled questions for lessons/endings.yaml. The format is described in training/README.md.

draws:
  "A draw is a game that": |
    What is a draw in chess?
    yes: Can a chess game end with nobody winning?
    no: Does somebody always have to win in chess?
    how do u tie in chess
    Please list the types of draw.
    yes: Are there several ways to get a draw?
    My game ended and it said "draw". What does that mean?
    In which cases the game finishes without winner?
    yes: Is it possible to tie in chess?
    draw rules
    What conditions lead to a drawn game?
    How many kinds of draw are there?
    no: Is every game decided by a win or a loss?
    In how many different ways can a game end in a draw?
    In what situation the game is finish with nobody win?
    Ways to draw?
    How does a chess game end in a tie?
    What means tablas?
    What are all the different ways a game can end in a tie?
    Would you furnish me with a taxonomy of the ways in which a game may conclude without a victor?
    What kinds of draw are existing in chess?
    By what sundry ways may the battle end with no victor?
    List every condition that ends the game in a draw, over.
    yes: Can a game end with nobody winning, as that would save a lot of tears at our house?
    In which situations game is ending berabere, I mean draw?
    what does draw mean do we need pencils
    My friend says there are several ways for a game to be drawn. What are they all?
    I always assumed someone had to win, what are the different ways a game can be drawn?
    What means a party null?
    On what grounds may a game be declared drawn?
    What are all the ways a game can end in a tie?
    what are the ways my games can end in a tie
    yes: can a chess game finish with nobody winning
    yes: can a chess game end in a tie
    what are all the ways to draw
    what does draw mean
    what happens when nobody wins
    types of draw
    what are draw in chess
    yes: can a game finish without a winner
    what is a draw
    how can a chess game end in a draw
    how does a tie happen in chess
    when is a game drawn
    what happens if nobody wins
    yes: game can finish with no winner
    yes: may the battle end with neither side victorious
    what if we both do not win
    how do you get a tie
    what is it called when nobody wins and nobody loses
    my game online ended with half a point each what could because that
    i read that the championship had twelve draws in a row how do games get drawn
    what is draw
    when the game is draw
    in which cases match will be draw
    how game can finish equal
    what means drawn game
    please list the circumstances in which a game is drawn
    how may a contest end in truce
    when do both armies lay down arms with honours even
    how do ties even work in chess
    what is the deal with draws
    draws
    tie conditions
    explain the different drawing rules
    what causes a draw
    yes: can both players end up not winning
    what reasons are there for a game being tied
    what does it mean when a game is a draw
    what are all the ways to draw a game
    how can a game end in a draw
    when is it a draw
    how many (types|kinds) of draw are there
    why was my game a draw
    yes: can a game end in a draw
    yes: are there draws
  "A draw scores half a point": |
    How many points do you get for a draw?
    yes: Is a draw worth half a point?
    no: Do you get zero points for a draw?
    How are wins, draws and losses scored?
    yes: Do both players get points when the game is drawn?
    what does 1/2-1/2 give each player
    no: Is it three points for a win and one for a draw, like football?
    What score is awarded to each player in a drawn tournament game?
    no: Does Black get more points than White for a draw?
    I drew at my school tournament. What goes on the score table?
    yes: Do two draws add up to the same score as one win?
    How much points gives a draw?
    no: Does each player get a full point for a tie?
    Why do some players have half points in the standings?
    How are wins, draws and losses scored in a tournament?
    What does half a point mean in a tournament?
    How many points do you get for a draw in a tournament?
    How many points I take for a patta in the tournament?
    yes: Does a draw earn my daughter any points at her school tournament?
    Peace game, I mean draw, each person get how many score?
    Draw gives how many point in the tournament?
    yes: Do we split the bill with half a point each on a draw?
    yes: Does a draw get me any points?
    How much points one gains for a draw in tournament?
    Why is a draw worth half a point?
    what do i score for a draw
    what does splitting the point mean
    how many points is a draw
    how many points is a (draw|win) worth
    who wins in a draw
    what happens after a draw
    how are games scored
    yes: is a draw half a point
    yes: is a draw better than a loss
    no: is a draw a (loss|win)
    no: is a draw the same as a (loss|win)
    no: does the player with more pieces win a draw
    yes: Is a draw better than a loss?
    no: Is a draw as good as a win?
    no: Does a draw count as losing?
    Is a draw good or bad?
    yes: Is a draw worse than winning?
    no: i drew, does that mean i basically won
    Which is better, drawing or losing?
    yes: Is a tie somewhere between a win and a loss?
    How does a draw compare with a victory or a defeat?
    no: Is drawing just as bad as getting beaten?
    I tied with my teacher. Should I be happy or sad?
    yes: Draw is more good than to lose?
    no: Is a draw a loss for both players?
    yes: Would I rather draw than lose?
    yes: is a tie better than a loss in a tournament
    no: is a draw the same as a loss
    no: does a draw count as a loss
    is a draw (good|bad)
  "Either player may offer a draw,": |
    How do I offer a draw?
    yes: Can I offer you a draw?
    yes: Can the players just agree to a draw?
    When is the proper moment to offer a draw?
    what do i type to ask for a draw
    yes: Should I make my move before offering a draw?
    yes: Can either player propose a draw?
    no: Is White the only one who may offer a draw?
    What is a draw by agreement?
    yes: Is the game over as soon as a draw offer is accepted?
    My friend and I are both tired and want to call it even. How do we do that?
    How to propose the draw to the opponent?
    What is the correct procedure for suggesting a draw over the board?
    yes: can i ask to call it a tie
    How does one politely offer a draw to an opponent?
    When is correct moment for propose the draw?
    yes: Can the kids just agree to call it a tie whenever they want?
    how do you ask for a draw
    When is the right moment to offer a draw?
    can i ofer a draw whenver i want
    yes: Can two players simply agree to call it a tie?
    How does one offer a draw correctly?
    How do I sue for peace?
    How I ask for empate to my rival?
    Can I offer a draw at any point?
    yes: Can I offer a draw whenever I want?
    What's the proper way to offer a draw?
    Can we agree to a draw on the very first move?
    What is the accepted protocol, by which I mean the timing and the form of words, for proposing a draw?
    yes: We can decide together the draw, without to finish the match?
    how do i offer a draw without sounding desperate
    How do I sue for a draw with honour?
    What is the correct etiquette for proposing a draw?
    yes: May the two parties simply agree to a draw between themselves?
    How do I send a draw request to the other player?
    yes: Can both cap'ns call parley and agree to split the spoils?
    When is it good table manners to offer a draw?
    How to offer draw with polite manner?
    yes: Our games tend to run past bedtime, can we simply agree to call it a draw?
    How I do for propose the null?
    yes: Can both players just agree to call it a tie?
    What's the polite way to offer a draw over the board?
    do i offer a draw before or after making my move
    how does offering a draw work
    yes: can players just agree to call it even
    under what terms may two armies declare a truce
    what is the etiquette around proposing a draw
    how do draw offers work
    what does draw by agreement mean
    yes: can players just agree to a draw
    my opponent at the club said draw and held out his hand how does that work
    what is the correct etiquette for offering a draw
    how do you ask for a tie in a real game
    how do i offer a draw
    what is a draw by agreement
    when (can|should) i offer a draw
    how does a draw offer work
    yes: can players agree to a draw
    yes: can i offer a draw (any time|)
    yes: can i offer a draw when i am (losing|winning)
    yes: can we agree to stop
  "You never have to accept a": |
    yes: Can I refuse a draw?
    How do I decline a draw offer?
    yes: Does making a move count as turning down the draw?
    no: he offered a draw, am i forced to take it
    yes: Can I just ignore a draw offer and keep playing?
    What happens if I say no to a draw?
    no: Is there a penalty for rejecting a draw offer?
    My opponent proposed a draw but I want to go on. What should I say?
    yes: Does a draw offer lapse once I play my move?
    no: Can I play my move and then accept the draw he offered earlier?
    no: I am obliged to agree when the adversary asks draw?
    What is the polite way of refusing a proposed draw?
    yes: My sister keeps begging for a tie because she's losing. Am I allowed to say no?
    yes: I can refuse if the opponent ask me draw?
    yes: Can you turn down a draw offer?
    no: Someone offered me a draw and I just kept playing. Is that rude?
    They say I have to accept a draw offer. What happens if I refuse?
    no: Do I have to accept when someone offers me a draw?
    How do I say no to a draw offer?
    yes: I offered Big Steve a draw because a job came in and he just laughed, is he allowed to turn it down?
    no: I am obliged to agree when opponent proposes draw?
    yes: Opponent ask draw, I can say no?
    no: I must accept when rival is offering draw?
    yes: Can I knock back a draw when he offers one?
    yes: I have the right to refuse a draw?
    no: do i have to answer when a draw offer pops up
    yes: The draw offer disappeared after I moved, did I decline it?
    no: Do I have to accept when someone offers a draw?
    yes: Does making a move count as declining a draw offer?
    yes: does making a move decline a draw offer
    no: can i force my opponent to take a draw just by asking
    no: do you have to accept a draw offer
    yes: am i allowed to refuse when someone offers a draw
    what happens if i refuse a draw (offer|)
    yes: can i refuse a draw (offer|)
    yes: can i (still|) win after my draw offer is refused
    yes: does the game continue if a draw is refused
    no: is it rude to decline a draw
  "A draw offer can't be withdrawn.": |
    no: Can I take back a draw offer?
    How long does a draw offer stay open?
    no: i offered a draw then saw i was winning, can i cancel it
    yes: Is a draw offer binding on the person who makes it?
    yes: Does my draw offer stand while my opponent is still thinking?
    no: May a player retract an offer of a draw before it is answered?
    What if I change my mind after offering a draw?
    yes: Can my opponent think for ten minutes and then accept my draw offer?
    When does a draw offer expire?
    no: I said "draw?" by accident. Can I undo that?
    yes: Does a draw offer end when the opponent touches a piece to move it?
    no: I proposed draw, he did not answer yet. Can I remove my proposal?
    How do I withdraw my offer of a tie?
    yes: Am I stuck with my draw offer until they respond?
    no: Can a draw offer be withdrawn?
    no: Can a draw offer be withdrawn before the opponent responds?
    no: Terribly sorry, but once I've offered a draw, may I withdraw the offer before they answer?
    no: Were I to offer a draw and think better of it, could I revoke the offer?
    no: if I offer a draw and then I spot a really good move two seconds later can I take the offer back
    no: May an offer of a draw be withdrawn once it has been made?
    no: can i withdraw a draw offer under the rules
    no: can i take back a draw offer once it is made
    no: can you take back a draw offer before it is answered
    no: can i (take back|withdraw|cancel) a draw offer
    no: can a draw offer be withdrawn
  "When you are losing, a draw": |
    How can I get a draw when I'm losing?
    yes: Should I play for a draw if I'm behind?
    im getting destroyed, how do i save the game
    yes: Is there any way to rescue half a point from a lost position?
    What drawing techniques are available to the weaker side?
    yes: Is a draw a good result when you're a piece down?
    I've lost my queen and can't win any more. What should I aim for?
    yes: Does trading off my opponent's last pawns help me draw?
    How to make draw from bad position?
    no: Is it pointless to try for a draw when I'm way behind?
    What tricks help you tie when the other person has more pieces?
    When is it smart to play for a draw?
    yes: Can I still escape with a draw when I'm down material?
    tips for holding a draw in a worse endgame
    yes: are there any comeback mechanics when youre down material
    When should I be happy to take a draw?
    How can I get a draw when I'm losing badly?
    How can a sinkin' crew swindle a draw from a lost battle?
    how do you play for a draw when you are worse
    what does playing for a draw mean
    when should you go for a perpetual
    how do i get a draw when i am losing
    how can i force a draw
    why would i want a draw
    yes: can i force a draw
  "A game can't go on for": |
    no: Can a chess game go on forever?
    yes: Does every chess game have to end eventually?
    What stops a game from lasting forever?
    no: could we just move pieces around infinitely
    yes: Is there a rule that ends a game where nothing is happening?
    What happens if neither player makes any progress?
    no: Is an endless game of chess possible under the rules?
    We've been shuffling our pieces about for ages and nobody's getting anywhere. How does it ever finish?
    no: Can the party of chess continue without end?
    yes: Is chess a finite game?
    no: If nobody ever gets checkmate, do we have to keep playing for eternity?
    How do the rules prevent never-ending games?
    yes: Will the game stop at some point even if we both just wander around?
    no: Can my opponent drag the game out forever by running away?
    Is there a limit on how many moves a game can have?
    Is there a limit to how many moves a game can last?
    yes: if we both shuffle back and forth forever does the game eventually give up on us
    no: can a game go on for ever and ever
    no: Can a game go on for a million moves?
    Is there a maximum number of moves in a game?
    what stops a game going round in circles forever
    no: can a game go on forever
    what stops someone dragging a game on forever without progress
    what is the longest game
    no: can a game last forever
    no: can a game go on forever
  "Stalemate, too little material to mate,": |
    Which draws are automatic and which have to be claimed?
    no: Are all draws automatic?
    yes: Do some draws have to be claimed?
    Which draws happen without anyone asking?
    no: Do I have to claim every kind of draw?
    when do i actually need to call a draw myself
    yes: Are there draws that end the game immediately without a claim?
    In which drawn situations must a player make a claim to the arbiter?
    yes: Do threefold repetition and the fifty-move rule both need a claim?
    no: Do I have to claim a draw for fivefold repetition or seventy-five moves?
    What's the difference between a claimed draw and an automatic one?
    Does a draw happen by itself or do I have to say something?
    yes: Can I miss a draw by not claiming it?
    Which types of draw I must ask, and which come alone?
    Which draws are automatic and which must be claimed?
    yes: can the site call a draw without asking either player
    What's the difference between threefold and fivefold repetition?
    yes: are there draws that happen automatically
    what is the difference between threefold and fivefold
    no: does the draw for lack of pieces need to be claimed
    which draws are automatic
    which draws must be claimed
    yes: are there automatic draws
  "Having equal pieces, or no queens,": |
    no: Is it a draw if we both have the same pieces?
    no: Is the game a draw when both queens are gone?
    yes: Do we keep playing if the material is equal?
    no: we both have a rook and three pawns, is that automatically a tie
    What happens when both players have lost their queens?
    no: Does equal material mean the game is drawn?
    yes: Can somebody still win after the queens are traded?
    no: My friend says we've captured the same number of points so it's a tie. Is he right?
    What happens if we each have exactly the same pieces left?
    yes: Does play continue when neither side has a queen?
    no: Both have same figures, so the game finishes in draw?
    no: Can I claim a draw because the pieces are even?
    yes: Can a game with level material still end in a win?
    No queens left and even pieces: draw or play on?
    no: is it a draw just because we both have the same pieces left
    no: is it automatically a draw when the queens come off
    no: is it automatically a tie when both queens are gone
    no: is it (automatically|) a draw if we have the same pieces (left|)
    no: is it (automatically|) a draw when the queens are (traded|captured|gone)
    no: is it a draw if we both lose our queens
  "One draw offer is polite. Repeating": |
    yes: Is it rude to keep offering draws?
    no: Is it rude to offer a draw once?
    How many times can I offer a draw?
    no: Is it OK to offer a draw after every move?
    yes: Can you be penalised for too many draw offers?
    my opponent keeps spamming draw offers, is that bad manners or normal
    What is the etiquette regarding repeated draw offers?
    yes: Is a single draw offer considered polite?
    no: He turned down my draw. Should I keep asking until he gives in?
    yes: Can the arbiter punish someone for pestering me with draw offers?
    How often is it acceptable to ask for a tie?
    yes: It is impolite to propose draw again and again?
    no: Will I offend my opponent by suggesting a draw just the one time?
    What happens if I offer a draw every turn in a tournament?
    no: is spamming draw offers allowed
    can i offer a draw again after they said no
    yes: is it rude if i keep offering draws
    yes: can you offer a draw more than once in a game
    is it rude to offer a draw
    how many times can i offer a draw
    yes: is it rude to keep offering draws again
    yes: is it rude to offer a draw again
  "A drawn game is simply over,": |
    no: Is there overtime in chess if the game is drawn?
    How are ties broken in a knockout chess tournament?
    yes: Do some tournaments have tie-break games?
    no: does chess have extra time like football
    What happens if a match ends level?
    no: Does a drawn game go to sudden death?
    Who goes through when a knockout game is a draw?
    yes: Is there a playoff when a championship match is tied?
    How do they decide a winner if all the games are drawn?
    no: Do we get more minutes added after a draw so that someone wins?
    yes: Does chess have anything like a penalty shootout for tied knockout matches?
    If final is draw, how they choose the champion?
    no: Is a drawn game extended until there is a winner?
    What are tie-break games for?
    Who goes through if a knockout game is drawn?
    Is there extra time or a penalty shoot-out when a knockout chess match is drawn?
    no: is there overtime in an ordinary drawn game
    no: is there overtime in a drawn casual game
    who gets the trophy when it is a draw
    who goes through when a knockout game is drawn
    no: is there overtime (in|) (a|) draw
    no: Do we have to replay a drawn game?
    yes: Is the game finished after a draw?
    yes: Can we start a new game after a draw?
    What do we do after a game is drawn?
    no: if its a tie do we gotta play again
    no: Is a rematch compulsory following a draw?
    no: Does a draw mean the game is cancelled and restarted?
    We just tied. Do we start over or is that it?
    no: After draw, the game must be repeated?
    yes: Does a drawn game stand as the result without being played again?
    no: My brother says a tie means a do-over. Is that the rule?
    no: Can we carry on the same game after it has been drawn?
    yes: May we play another if we both fancy it after drawing?
    Is a drawn game replayed or just over?
    no: must we play again after a draw
  "A grandmaster draw is a short": |
    What is a grandmaster draw?
    What are the Sofia rules?
    yes: Do top players sometimes agree to a draw without really playing?
    yes: Are there tournaments that ban draw offers?
    What do you call a quick draw where neither player tries?
    two pros shook hands after like 10 moves, whats that about
    no: Is a grandmaster draw a long, hard-fought game?
    yes: Do the Sofia rules forbid agreed draws?
    Which regulation is intended to prevent short agreed draws?
    no: Can you offer a quick draw under Sofia rules?
    What means the expression "GM draw"?
    yes: Is there a name for a short game drawn by agreement with no fight?
    How do organisers stop masters from agreeing to lazy early draws?
    no: Does "grandmaster draw" just mean any draw between grandmasters?
    what is a grandmaster draw
    what are the sofia rules
  "A draw by agreement needs both": |
    no: Do both players have to agree for every draw?
    yes: Can a game be drawn without my consent?
    yes: Does a draw by agreement need both players?
    Which draws need the opponent's agreement?
    no: can my opponent refuse a draw by repetition
    yes: Can I get a draw even if my opponent doesn't want one?
    no: Is mutual consent required for all types of draw?
    I never agreed to a draw, so how could the game end in one?
    no: Can one player alone make a draw by agreement?
    yes: Can a draw be forced on someone who said no?
    no: My brother says it's never a tie unless he says yes. Is that true?
    When is a draw valid without permission of the other player?
    no: Do I need the other person's OK to get a draw under the rules, such as by repetition?
    Does a draw take one player's say-so or both?
    no: do both players have to agree for every kind of draw
    what is the difference between claiming and offering a draw
    yes: do both players have to agree for a draw by agreement
    no: does my opponent have to agree to a valid threefold claim
    do both players have to agree to a draw
  "Having only your king left doesn't": |
    no: Is it a draw if I only have my king left?
    no: Do I lose automatically when only my king remains?
    What happens when you have nothing left but your king?
    no: i took all his pieces except the king, is the game over
    yes: Does the game continue if one player has a bare king and the other has a queen?
    When is a lone king an immediate draw?
    no: Can I claim a tie because all my other pieces have been captured?
    yes: Can I still be checkmated if my king is all alone?
    All my guys got eaten and my king is by himself. What now?
    no: Remains only my king, the game is finished automatically?
    yes: Does my opponent still have to mate me when I'm down to my king?
    no: Does being reduced to a solitary king in itself end the game?
    only king left rule
    no: is it a draw if i only have a king (left|)
  "A draw and a tie are": |
    yes: Is a draw the same as a tie?
    no: Is there a difference between a draw and a tie?
    What's the difference between a tie and a draw?
    yes: Does "draw" just mean tie?
    yes: when chess ppl say draw do they mean its tied
    What is a tie called in chess?
    yes: Are the terms "drawn" and "tied" interchangeable for a chess game?
    no: Is a tie scored differently from a draw?
    Should I say tie or draw?
    yes: In my English class we learned "tie". Draw is the same word in chess?
    draw vs tie
    no: Are a tie and a draw two separate results?
    yes: My app said draw but my dad said we tied. Are they both right?
    yes: Is tie just another name for a draw?
    yes: Draw and tie is the same meaning in chess?
    yes: Does draw mean a tie?
    no: does the player with more pieces win if the game is drawn
    no: does the player with more pieces win if it is drawn
    yes: is a draw the same as a tie
  "Draws are common among grandmasters, about": |
    How common are draws in chess?
    yes: Do grandmasters draw a lot?
    no: Do beginners draw often?
    What percentage of top-level games are drawn?
    yes: Are draws more common among strong players?
    how often do games end in a tie
    yes: Is it true that about half of grandmaster games are draws?
    no: Are draws rare in professional chess?
    yes: I've played fifty games as a beginner and hardly ever drawn. Is that normal?
    With what frequency do classical games between masters end without a winner?
    Who draws more, beginners or pros?
    no: Do most beginner games end in a tie?
    How many of the games finish in draw?
    yes: Does the draw rate depend on how good the players are?
    no: Are draws common among beginners?
    How common are draws between beginners?
    how common are ties among beginners
    yes: are draws common among grandmasters
    how often do games end level
    how often do games end in a draw
    how common are draws
    yes: are draws common among grandmasters
  "Top players draw often because they": |
    Why would two top players just agree to a draw?
    Why do the experts agree to so many draws?
    They shook hands on a draw with loads of pieces left. Why not play on?
    why is pro chess all ties
    yes: Is there a good reason so many elite games are drawn?
    no: Are masters just being lazy whenever they split the point?
    What makes wins so rare at world championship level?
    Why would anyone settle for half a point instead of trying to win?
    Why do the top-flight players have so many nil-nil draws?
    Why do the top players draw so much? Worse than test cricket!
    I watched some top players and nearly every game ended with nobody winning so why do they draw so much
    Why do grandmasters draw so often?
    why do the pros draw so much
    why do grandmasters draw so often
    why do players agree to a draw
  "With only your king left, play": |
    What should I do with my king when it's my only piece left?
    lost everything but my king, where should i run
    What's the best way to defend with a bare king?
    yes: With just a king, should I try to stay in the middle?
    no: Is the corner the safest place for my last remaining king?
    How can I make it as hard as possible to mate my lonely king?
    All my men are gone. What's my plan now?
    tips for getting a draw when its just my king
    what should i do with only a king left to try for a draw
    what do i do with only a king
    how do i survive with a lone king
  "Offering a draw when you are": |
    yes: Is it rude to offer a draw when I'm losing?
    no: I'm a queen down. Is it polite to ask for a draw?
    Why did my opponent get annoyed when I proposed a draw in a lost position?
    yes: is begging for a draw when ur dead lost bad manners
    no: Is it against the rules to offer a draw from a hopeless position?
    What's the etiquette on draw offers from the side that's behind?
    My opponent is about to be mated and offers a draw. What do people think of that?
    yes: Is it frowned on to suggest a tie just because I blundered?
    I don't want to be a pest about it, so when is it polite to offer a draw?
    yes: Is it thought poor form to offer a draw from a losing position?
    Why does my opponent keep offering a draw when they're losing?
    yes: can i offer a draw when i am losing
    yes: is it rude to offer a draw when losing
    no: should i offer a draw when im losing
  "A draw offer changes nothing unless": |
    yes: Can I still lose after I've offered a draw?
    What happens if my draw offer is turned down?
    no: Is there a penalty if they reject my draw?
    no: Does offering a draw count as giving up?
    i asked for a draw and he said no, now what
    no: If I refuse a draw and later get mated, do I still get the half point?
    Does my clock stop while they think about my offer?
    yes: Do we just carry on playing when a draw is declined?
    yes: can i still win after my draw offer is turned down
    yes: can i lose after offering a draw
    yes: can i still win after offering a draw
  "A sudden draw when you were": |
    I had two queens against a king and the app said draw. What happened?
    no: Is it a bug when the site calls a draw though I'm way ahead?
    was up 20 points and got 1/2 wtf
    I never agreed to a draw, so why did the game end as one?
    yes: Can a game be drawn automatically even though I have far more pieces?
    How did I not win after taking all of his men?
    What are the likely reasons for an unexpected draw online?
    The screen flashed "draw" just as I was about to win.
    I once had heaps of pieces and the computer said stalemate and nobody won, now why does that happen?
    so I had a queen and two rooks and he had only his king and suddenly the screen said draw and I am so annoyed why did that happen
    why did the computer say tie when i had loads of queens
    why did my game end in a draw when i had a queen and he only had a king
    i took all their pieces and still didnt win, how
    why do i keep drawing when i have three queens
    i had a queen and two rooks against a king and it said draw why
    i had two queens against a bare king and it suddenly said draw why
    why do my online games sometimes just end drawn
    my game ended half and half and i have no idea why
    my online game suddenly ended in a draw while we were shuffling pieces why
    why was it a draw when i was winning
    why did my game suddenly end in a draw
  "Take or offer a draw when": |
    How do I decide whether to take my opponent's draw offer?
    no: Should I agree to a draw when I'm a piece up?
    yes: Is it sensible to accept a draw if I'm worse?
    they offered a draw and idk if i should take it
    no: As a beginner, should I accept every draw I'm offered?
    What's a good moment to propose splitting the point?
    yes: If I can't tell who's ahead, is it better to keep playing?
    What should I weigh up before agreeing to a tie?
    When should I settle for the away point and accept a draw?
    When should I take a draw and head to the pub?
    when should i offer a draw
    When should I accept a draw offer?
    when is it sensible to offer a draw
    when should a player accept a draw
    when should i accept a draw
    when should i offer a draw
  "A draw can be agreed at": |
    no: Can we agree a draw before anyone has moved?
    Is there a minimum number of moves before a draw can be agreed?
    no: Do the pieces have to be equal for us to agree a draw?
    yes: can we call it a tie on move 5 in a casual game
    no: Must I wait until the endgame to propose a draw?
    yes: Do some events forbid early draw offers?
    From what point in the game are agreed draws allowed?
    What is the 30-move rule for draw offers?
    yes: Can me and me mate just agree to call it even whenever we like?
    yes: A friend at work says you can offer a draw at any point in the game. Can you?
    yes: can u offer a draw whenever
    is it legal to agree a draw on move one
    when am i allowed to offer a draw
    yes: can a game be drawn with lots of pieces left
    my kids want to know when they can call it even
    how early can you offer a draw
    yes: can you agree a draw at any stage
  "To claim a draw by repetition": |
    What's the procedure for a fifty-move claim over the board?
    no: Should I play my move and press the clock before claiming the repetition?
    yes: Do I need to call the arbiter to claim threefold?
    who do i tell when the position has come up 3 times
    no: Can I claim the draw during my opponent's turn?
    My next move will repeat the position a third time. What exactly do I do?
    yes: May I stop the clock to make a draw claim?
    no: Can I still claim on this turn after touching a piece to move it?
    Forgive me, I dislike making a scene, but how does one go about claiming a draw by repetition?
    If a position arose three times, how would I go about claiming the draw?
    How do I claim a draw by repetition, over?
    How does one go about claiming a draw by repetition?
    How do I claim a draw in an over-the-board game?
    how does one claim a draw over the board
    how do i claim a draw by repetition
    how to claim draw for repeating
    how does one claim a draw under the fifty move provision
    how do i claim a draw
    how do i claim a draw in a tournament
  "Chess has several kinds of draw": |
    why are there so many different ways to tie
    Why isn't one drawing rule enough?
    yes: Does chess really need all those types of draw?
    what's the point of having five or six ways to draw
    How come a game can be tied for so many reasons?
    the number of drawing rules seems silly, why have them all
    yes: Is there a reason behind all the different draws?
    why are there so many draw rules
    why so many kinds of draw
  "\"Draw by agreement\" means that one": |
    why does it say draw by agreement when i didnt mean to agree
    i clicked a handshake button and the game was over, what did i do
    no: Can I cancel a draw that I accepted by accident?
    I tapped a pop-up and the game ended half-half. What happened?
    yes: Could a misclick have agreed a draw?
    The site claims we agreed a draw but I never meant to
    what's the 1/2 icon next to the moves for
    what does the handshake button do
    why does it say draw by agreement
  "\"Dead drawn\" is players' talk for": |
    no: Is a dead draw the same as a dead position?
    The commentators said it was dead drawn, so why did they keep playing?
    no: Does the game stop automatically when it's dead drawn?
    yes: May I play on in a dead drawn ending?
    stone cold draw meaning
    no: Is "dead drawn" an official rule?
    When do people call an endgame a dead draw?
    what does dead drawn mean
    what is a dead draw

stalemate:
  "Stalemate is when the player to": |
    What happens if I have no legal moves?
    it said stalemate, what does that even mean
    Could you define stalemate for me?
    My king isn't in check but nothing of mine can move. What happens?
    What is it called when a player can't move but isn't in check?
    yes: Is it stalemate when you have no legal move and aren't in check?
    no: Do I always lose if I can't make any move?
    How does a stalemate happen?
    What is the rule if one player cannot do any move at his turn?
    yes: Does the game end when someone has no possible move?
    explain stalemate simply
    no: If I have no legal move, does my turn just get skipped?
    The other king is all alone, he's not attacked, and every square around him is covered. What is that?
    how is it a draw when im up a whole queen and he cant move
    What is the meaning of stalemate in easy words?
    Who wins if one person has no legal moves but isn't in check?
    Define stalemate.
    In checkers you lose if you can't move. Is chess the same?
    what does stalemate mean exactly
    I had a queen and two rooks against a lone king and the game suddenly said draw. What did I do wrong?
    why did my teacher say its a draw when he couldnt even move
    What is meant by stalemate, and who is getting the point?
    what is a stale mate
    Could you explain stalemate with no picture?
    no: If the enemy king cannot stir yet stands unthreatened, have I conquered?
    What is the drowned king?
    I had a queen and two rooks against just a king and it said draw, why?
    no: Can I be in check and stalemated at the same time?
    What is the stallo, I think in English you say stalemate?
    In Russia we say pat, what it is in English and who wins?
    My daughter can't move anything but isn't in check, so who won?
    What is this accursed truce men call stalemate?
    no: Is it my victory if the foe hath no lawful move yet is not in check?
    He have no step can walk, in xiangqi he lose, here also lose?
    Explain the term stalemate, how copy, over?
    yes: Does a deadlock with no legal moves and no check return a draw?
    What are the ingredients of a stalemate?
    what is stale mate is it like stale bread
    I was miles ahead yesterday and the screen suddenly said stalemate, what does that mean?
    What if I can't move anything at all?
    How do you say pat in English, and what is the rule?
    stalemate meaning pls
    no: Is it a bug if the game ends when the king isn't even in check?
    What happens if I have no legal moves but I'm not in check?
    wat is a stalemate
    what happens if i ever have no legal moves
    yesterday i trapped a king without check and it said draw why
    no: if i am ever completely stuck do i just miss a go
    what if i have no legal move but i am not in check
    no: do i lose if i can not move anything and i am not in check
    i trapped the king completely without attacking it and did not win what gives
    what is the word for when the king is safe where he stands but every step is into check
    stalemate we say in spanish what is the rule
    what befalls a king who is cornered yet unthreatened
    no: am i forced to move into check if there is nothing else
    yes: my son cried because his win turned into a tie when i could not move is that right
    is having no moves a loss like in xiangqi
    everything frozen and nobody in check what is the result in that sort of case
    no: is a stalemate just when both players are bored and stuck
    no moves no check equals what
    what does stalemate mean
    what happens if you have no legal moves
    what happens when a player can not move anything
    yes: if i can not move at all and i am not in check is it a tie
    no: do i just miss a turn if i have no legal move
    no: no moves and no check i am loser
    no: is a king defeated who can not stir yet stands unthreatened
    i boxed in his last piece the king without checking it do not i win
    what is it called when you are not in check but every move is illegal
    what if the only moves left would put my king in check
    what is the stale thing
    i was miles ahead cornered his king and the app called it stalemate
    grandpa laughed and said he had no move so it is a tie explain that
    what is pat in chess
    what means stalemate
    king have no move but no check what is result
    please define stalemate
    what is the outcome when the player to move has no legal move and is not in check
    what befalls a king who can nowhere step yet is not assailed
    pray what is this stalemate
    bro what even is a stalemate
    stalemate
    stalemate rule
    no legal moves no check
    what is the rule when someone is completely stuck
    king trapped but not attacked who wins
    when is it stalemate
    what if all my pieces are blocked and my king has no safe square but there is no check
    what if the king cant move and it is not check and nothing else can move
    why was it a draw when i had more pieces
    why did it say draw
    why was it a draw when the enemy had (only|) a (lone|) king
    what happens if i cant move (any|) (piece|)
    what if i have no (legal|) moves (left|)
    what if i cant move but am not in check
    what is it called when the king cant move but is not in check
    what happens if my king is stuck but not in check
    what if every move puts my king in check
    why was it a draw when the king couldnt move
    do i (lose|win) if i cant move (and|) (am|) (in|) (check|)
    i had a queen versus a king why was it a draw
    what if the only moves left put my king in check
    what happens if you have no legal moves
    is it a draw if i have no moves
    yes: is stalemate when you cant move
    yes: is it (stalemate|a draw) if i cant move and am not in check
    yes: is it stalemate if my pawns are blocked and my king is stuck (with|) (no|) (check|)
    no: is it checkmate if the king cant move but is not in check
  "Stalemate is a draw, however far": |
    Who wins in a stalemate?
    yes: Is stalemate a draw?
    no: Do I lose if I get stalemated?
    yes: I had a queen and two rooks against a king and it was stalemate. Is it really just a draw?
    no: Does the player with more pieces win a stalemate?
    no: i stalemated him so i won right
    What is the result of a game that ends in stalemate?
    yes: Is stalemate a tie even when one side is miles ahead?
    no: Does the person who causes stalemate lose?
    In stalemate, who is the loser?
    no: Does material advantage count for anything in a stalemate?
    yes: Is it true that nobody wins a stalemate?
    Does stalemate count as a win, a loss or a draw?
    no: Does stalemate count as a loss?
    is a stalemate a win for me or is it a tie
    yes: My friend says a stalemate should count as a win for him. Is it always a draw?
    no: So stalemate is a win for whoever has more pieces, right?
    no: Is stalemate a win for the person with more pieces?
    no: If I put the adversary in stalemate, I have win?
    I was five-nil up and it finished as stalemate, what just happened to my three points?
    yes: Confirm stalemate scores as a draw even if I have superior forces, over.
    no: We say pat, it is counting as win for me?
    no: Stalemate is win for attacking side, like shogi?
    no: is stalemate a dub for the guy with more stuff
    no: My neighbour insists stalemate counts as a loss for the one who's stuck. Does it?
    no: It feels like trapping someone completely ought to count, so is stalemate a win for anybody?
    no: Does the player who is stalemated lose the game?
    no: The app said stalemate, does that mean I lost?
    no: Is stalemate a win for the player with more pieces?
    How can a game be a draw when one side has way more pieces?
    no: is being stalemated a loss for me
    who gets the win in a stalemate
    no: is stalemate a win for the player who caused it
    no: does it matter how much material i am ahead in a stalemate
    no: do you lose if you are stalemated
    yes: is it still stalemate if the other side has three queens
    yes: does a stalemate count as a tie
    who wins in stalemate
    is stalemate a win or a draw
    how many points is stalemate
    yes: is stalemate (always|) a draw
    yes: does stalemate end the game
    yes: is stalemate a draw even if i have more pieces
    yes: does stalemate give (each|) (side|) half a point
    no: does the stalemated player lose
    no: do i lose in stalemate
    no: is stalemate a (win|loss)
    no: do i win if i stalemate my opponent
    no: does the player with more (pieces|points) win in stalemate
    no: does the stalemated player skip their turn
    no: does (it|) material matter in stalemate
    no: is stalemate a loss for whoever cant move
    no: can i skip in stalemate
    no: can i escape stalemate
  "In both, the player has no": |
    What's the difference between checkmate and stalemate?
    no: Is stalemate the same as checkmate?
    How do I tell whether it's mate or stalemate?
    stalemate vs checkmate
    yes: Is being in check the thing that separates checkmate from stalemate?
    I thought I had checkmate but it said stalemate. What's the difference?
    no: Is stalemate a kind of checkmate?
    yes: Are stalemate and checkmate different things?
    What do checkmate and stalemate have in common?
    no: Do checkmate and stalemate give the same result?
    Kindly distinguish between a mated king and a stalemated one.
    yes: In both mate and stalemate, does the player have no legal move?
    I confuse always the mate and the stalemate. How they differ?
    no: is stalemate just another word for mate
    What's the difference between stalemate and checkmate, in words a six-year-old will accept?
    What's the real difference between mate and stalemate, if the king's stuck either way?
    How is stalemate different from checkmate?
    Apologies, I keep shelving them together in my mind; how does stalemate differ from checkmate?
    What's the difference between stalemate and checkmate, mate? Lot of mates in this game!
    Stalemate and checkmate how to tell apart?
    no: Is stalemate just another word for checkmate, like settee and sofa?
    What is the diff between checkmate and stalemate?
    How is different stalemate and checkmate?
    How is stalemate to be distinguished from checkmate?
    how do i tell stalemate and checkmate apart
    no: is the king in check in a stalemate
    stalemate versus mate
    what is the difference between stalemate and checkmate
    how is stalemate distinguished from mate
    how do you tell stalemate from being mated
    what is the difference between stalemate and checkmate
    stalemate versus checkmate
    no: is stalemate the same as checkmate
    no: is the king in check in stalemate
  "Stalemate is just one kind of": |
    no: Is every draw a stalemate?
    What's the difference between a stalemate and a draw?
    no: Do stalemate and draw mean the same thing?
    yes: Is stalemate just one type of draw?
    yes: Are there other draws besides stalemate?
    draw vs stalemate
    no: can i call any tie a stalemate
    no: Is stalemate the only way to draw?
    How does the term "stalemate" relate to the term "draw"?
    no: We agreed to a draw and my dad called it a stalemate. Is that the right word?
    yes: Can a game be drawn without being a stalemate?
    Except stalemate, which other draws exist?
    no: Is a draw by repetition a stalemate?
    Why are there two words, draw and stalemate?
    How is a stalemate different from a regular draw?
    no: Is a draw the same as a stalemate?
    no: Is a draw the same thing as a stalemate, or have I got me wires crossed?
    no: so I have been wondering if it is the same thing when people say draw and when they say stalemate or not the same thing
    is stalemate same as a draw
    What is the difference between a draw and a stalemate?
    no: is a draw the same thing as a stalemate
    no: is every draw called a stalemate
    what is the difference between stalemate and a draw
    no: is every draw a stalemate
  "It is stalemate only if no": |
    no: Is it stalemate if my king can't move but my pawn can?
    yes: Do all my pieces have to be stuck for stalemate?
    no: Is it stalemate whenever the king has no moves?
    yes: My king is trapped but not in check. Do I have to move another piece?
    What happens if my king can't move but my other pieces can?
    no: his king is boxed in but he still has a horse that can move, stalemate?
    no: Does stalemate depend only on the king?
    yes: Do pawn moves count when deciding if it's stalemate?
    The enemy king had no squares and still had a free pawn. Why wasn't it stalemate?
    no: May I claim stalemate with an immobile king while my rook is free to move?
    yes: King is blocked, only one pawn can go. I must play the pawn?
    yes: Does the game go on if the king is frozen but a bishop can still move?
    Is stalemate about the king being stuck or the whole army?
    no: My king has nowhere to go but my tower does. Is it a tie?
    no: Is it stalemate if the king cannot move but a pawn still can?
    no: Is it stalemate if my king can't move but my pawns can?
    no: I'm sorry to be slow, but is it stalemate if my king can't move while one of my pawns still can?
    no: Suppose my king cannot move but a pawn of mine can; is that stalemate?
    no: Is it stalemate if my king cannot stir but a pawn of mine still may?
    no: Be it stalemate if me king be becalmed but a pawn can still move?
    no: It is stalemate if my king is blocked but I can still move a pawn?
    no: is it still stalemate if one of my pawns can move
    no: is it stalemate if my king is stuck but my pawns can move
    no: is it stalemate if my king is stuck but i can still move a pawn
    yes: are blocked pawns and a stuck king with no check a stalemate
    no: is it stalemate if another piece can still move
    no: is it stalemate when the king is stuck but a pawn can move
    no: is it stalemate if (only|) my king cant move but other (pieces|pawns) can
    no: is it stalemate if i can move a (pawn|piece)
    no: is it stalemate if my king is stuck but i can move a (pawn|piece)
  "To avoid stalemate, ask before each": |
    How do I avoid stalemate?
    i keep stalemating people when im winning, help
    What should I check before each move so that I don't stalemate?
    yes: Is there a trick for not stalemating a lone king?
    yes: Should I leave the enemy king a free square until I can mate?
    How can I stop throwing away won games by stalemate?
    no: Should I take away all the lone king's squares before I'm ready to mate?
    What precautions would you recommend against accidental stalemate?
    How to not make stalemate when I have many figures?
    yes: Can stalemate be prevented when I'm far ahead?
    I always chase the king into a corner and then it's a tie. What should I do differently?
    tips to prevent stalemate
    yes: Should I make sure my opponent still has a move when I'm closing in?
    What habit will keep me from accidentally leaving the other side with no moves?
    why do i keep getting stalemate when i'm way ahead
    How do I make sure I don't stalemate someone by accident?
    how do i stop stalemating people
    How can I avoid stalemating my opponent?
    How do I stop stalemating people by accident?
    I had three queens against my nephew and the app called it a draw, nearly threw the phone out the cab, how do I stop stalemating people?
    how do i stop stalemating people when i'm up literally everything
    How do I teach my son to stop stalemating his little sister?
    I always make stalemate when I am winning, how to avoid?
    How I can not make pat when I have too much pieces?
    How do I no stalemate the man when he's only got his king?
    I've thrown away so many wins by accident, how do I avoid stalemating people?
    how do i not stalemate when im up a ton
    How do I avoid stalemate when I'm far ahead?
    How do I stop stalemating people when I'm winning?
    What should I check before moving so I don't cause stalemate?
    what should i check for so i never stalemate anyone
    how do i stop accidentally stalemating people
    i keep throwing won games because the lone king has nowhere to go
    why do people say to leave the enemy king a square
    how do i spot that a stalemate is coming
    my pupil keeps leaving the enemy king with no moves by accident what should i tell her
    how do i stop throwing wins by stalemating
    how do you spot a stalemate coming
    how do i not stalemate (my|) (opponent|)
    how do i avoid stalemate
    why do i keep getting stalemate
    why leave the enemy king a square
    how do i stop throwing wins by stalemating
    how do i (quit|stop) stalemating by accident
  "Stalemate is a draw because the": |
    Why is stalemate a draw?
    Why isn't stalemate a win for the player who trapped the king?
    stalemate is so dumb, why does that rule exist
    What is the reasoning behind the stalemate rule?
    yes: Is there a good reason that stalemate counts as a draw?
    If the king can't go anywhere without being taken, why don't I win?
    What is the purpose of having stalemate in chess?
    yes: Is stalemate a draw because the king isn't actually attacked?
    It seems unfair that I had everything and only got a tie by stalemate. Why is it like that?
    For what reason the player without moves does not lose?
    no: Is the stalemate rule pointless?
    How is it logical that having no moves earns half a point?
    yes: Does the stalemate rule exist to give the loser something to fight for?
    How come trapping the king without check is only a tie?
    why is it a tie when he cant move anywhere
    Why is stalemate considered a draw rather than a victory?
    whats the point of stalemate its so dumb
    why is stalemate a drwa and not a win
    Why is it a draw when the poor king has nowhere left to go?
    why is trapping the king a draw, i literally had him cornered
    Why on earth is it a draw when the other player can't move?
    Why is stalemate a draw and not a loss for the player who's stuck?
    It strikes me as paradoxical that a player with no legal move should escape defeat, so what is the rationale for stalemate being drawn?
    Wherein lies the justice of stalemate being reckoned a draw?
    Me foe be marooned with no move and no check, so why don't I get the booty?
    He's got nae moves left and it's a draw, who thought that was fair?
    Why the pat is not a victory for the one who dominates?
    y do ppl get a draw when they have no moves thats so dumb
    why is stalemate a draw and not a win
    Why did chess make stalemate a draw? It seems unfair.
    why do not i win when the other king can not move
    why is not it a win when they can not move
    why do not i win when he can not go anywhere
    why is draw when opponent can not move
    stalemate is so dumb why is it a thing
    why is not stalemate a win for the stronger side
    why is stalemate a draw
    why is stalemate not a win
  "Stalemate ends the game by itself,": |
    no: Do I have to claim stalemate?
    yes: Is stalemate automatic?
    no: Do both players have to agree to a stalemate?
    yes: Does stalemate end the game immediately?
    no: can i refuse a stalemate and keep playing
    no: Do you have to say "stalemate" for it to count?
    Who has to declare a stalemate?
    no: Must the arbiter be summoned before a stalemate takes effect?
    yes: Is it still stalemate if neither of us noticed?
    How do I claim a stalemate?
    yes: Stalemate finishes the game alone, without asking?
    no: Can we play on after a stalemate if I free his king next move?
    At what moment is the game over when stalemate occurs?
    no: Does a stalemate have to last several turns before it counts?
    no: does the stalemated player just skip their turn
    no: do i have to claim a stalemate
    yes: does stalemate end the game
    yes: is stalemate automatic
    no: do i have to claim stalemate
  "Stalemate can happen at any stage": |
    yes: Can stalemate happen with lots of pieces on the board?
    no: Does stalemate only happen in the endgame?
    no: Do you need to have only a king left to be stalemated?
    yes: Can White be stalemated too?
    yes: can u get stalemated in the opening
    At what stage of the game can stalemate occur?
    How few pieces must be left for a stalemate?
    yes: Is stalemate possible in the middlegame?
    no: Is there a minimum number of moves the rules require before a stalemate counts?
    yes: Can either player be stalemated?
    yes: I still have pawns and a bishop, all blocked. Can that be a stalemate too?
    no: Stalemate is only for the black side?
    yes: Can the side with more pieces be the one that gets stalemated?
    Which side can be stalemated, and when?
    yes: Can you be stalemated while you still have lots of pieces?
    yes: Can it be stalemate if I still have other pieces on the board?
    yes: can you get stalemated with a queen still on your side
    yes: can i be stalemated with other pieces still on the board
    yes: can a king and one pawn stalemate a king
    yes: can stalemate happen in the middlegame
    yes: can the side with more pieces be the one stalemated
    yes: can you be stalemated with other pieces on the board
    yes: can i be stalemated with (other|) pieces (left|) on the board
    yes: can stalemate happen in the (middlegame|opening)
    yes: can the side with more pieces be stalemated
    yes: can a king and a (pawn|queen|rook) stalemate a king
    yes: can stalemate happen by accident
  "Playing for stalemate is perfectly fair,": |
    yes: Is it OK to play for stalemate?
    no: Is going for stalemate bad sportsmanship?
    no: Is it cheating to get stalemated on purpose?
    yes: Should I try for stalemate when I'm totally lost?
    no: is stalemate baiting a scummy move
    yes: Is it considered fair to seek a stalemate deliberately?
    My friend got angry because I tricked him into stalemate. Was that fair or unfair?
    yes: Am I allowed to give away my last pieces to get stalemated?
    no: Is it rude to play on just hoping for a stalemate?
    What do chess players think of playing for stalemate?
    yes: Is stalemate a legitimate strategy?
    no: It is shame to search the stalemate when losing?
    no: Should I feel guilty about setting a stalemate trap?
    etiquette of aiming for stalemate
    yes: Is playing for stalemate a legitimate strategy?
    yes: Can I play for stalemate on purpose when I'm getting flogged?
    What is a stalemate trick?
    yes: can i aim for stalemate on purpose when i am losing
    yes: can you play for stalemate on purpose
    yes: can stalemate save a lost game
    yes: can i (aim|) (for|) stalemate on purpose (when|) (losing|)
    yes: can i force stalemate
    yes: can stalemate save a lost game
  "A new queen covers so many": |
    yes: Can promoting to a queen cause stalemate?
    I made a new queen and the game instantly ended in a draw. Why?
    yes: Is a rook sometimes safer than a queen for avoiding stalemate when I promote?
    What should I look out for before queening against a lone king?
    no: Is it always safe to make a queen when the other side has only a king?
    why do i keep getting stalemate right when i queen
    yes: Does getting extra queens increase the risk of stalemate?
    How do I promote without stalemating?
    yes: Ought I to check for stalemate before promoting a pawn?
    My pawn became queen and suddenly was stalemate. What I did wrong?
    yes: Can a second queen accidentally leave the king with no moves?
    Why does a new queen stalemate so easily?
    no: Can I just keep making queens against a bare king with no risk of a tie?
    yes: could queening my pawn throw the win by stalemate
    i promoted and it was instantly a draw, what happened
    yes: can promoting to a queen because stalemate
    yes: does making lots of queens raise the risk of stalemate
    yes: can promoting (to|) (a|) (queen|) cause stalemate
  "Stalemate concerns only the player whose": |
    no: Is it stalemate if my opponent has no moves but it's my turn?
    yes: Does it matter whose turn it is for stalemate?
    yes: Does stalemate apply only to the player who has to move?
    no: Do both players have to be unable to move for stalemate?
    Whose turn does it have to be for stalemate?
    no: i have no moves rn but its his go, is that stalemate already
    What if the side with no legal moves isn't the one to move?
    yes: It's my move and his king is frozen. Can I still free a square and avoid the draw?
    no: Is a position stalemate regardless of who is to play?
    yes: Can the same position be stalemate with Black to move but not with White to move?
    no: Opponent is blocked totally, but now I move. The game is already draw?
    For stalemate, which player has to be out of moves?
    yes: Does having no moves only count once my turn comes?
    yes: Can it be stalemate on my turn even though my opponent still has plenty of moves?
    yes: does it have to be my turn for me to be stalemated
    yes: does it have to be the stuck player turn for stalemate
    yes: must it be my turn to be stalemated
  "Any legal move, however bad, means": |
    no: Is it stalemate if all my moves are bad?
    yes: Do I have to move even if my only move loses my queen?
    no: Can I claim stalemate when every move loses?
    What if my only legal move is a terrible one?
    no: all my moves suck, does that count as stalemate
    yes: Does one legal move mean it isn't stalemate?
    no: Is having no good moves the same as stalemate?
    yes: Must I play my sole legal move even though it allows checkmate?
    no: I can move one pawn but it will just get eaten. Can I call it stalemate instead?
    Every move I have makes things worse. Is that stalemate or must I play?
    no: I have only one move and I don't want it. It is stalemate?
    no: Is zugzwang counted as stalemate?
    yes: Does a useless move still prevent stalemate?
    Why isn't it stalemate when the only thing I can do is lose a piece?
    no: if my only legal move is terrible is that stalemate
    is it stalemate if my only move is bad
    no: is it stalemate if my only move loses
  "Stalemate is a rescue for the": |
    Is stalemate good or bad?
    yes: Is stalemate good for the player who was losing?
    yes: Is stalemating my opponent a blunder if I was winning?
    Who benefits from a stalemate?
    yes: Is stalemate common among beginners?
    no: Do grandmasters get stalemates often?
    How often does stalemate happen?
    no: i was way ahead and stalemated him, is that a good thing
    yes: Should I be pleased that I got stalemated when I was far behind?
    For which side is stalemate a favourable outcome?
    yes: Stalemate is rare in the games of masters?
    no: Is stalemate something the winning side wants?
    yes: Do lots of new players stalemate by accident?
    Should I be happy or upset about a stalemate?
    yes: Gives it a half point for Patt?
    yes: do i get half a point for stalemate
    yes: does stalemate give each side half a point
    yes: do both players get half a point for stalemate
    yes: can a stalemate happen by accident
    is stalemate good or bad
    how common is stalemate
    yes: is stalemate good for the losing player
  "Here is a simple stalemate. Black": |
    What does a simple stalemate look like?
    Describe a stalemate position that I can set up on my board.
    show me a stalemate with king and queen
    yes: Black's bare king is at h8, my queen is at g6 and it's Black's move. Is that stalemate?
    I'd understand stalemate better with actual squares.
    What's the classic stalemate in the corner?
    no: Lone king at h8 to move, enemy queen at g6: is that checkmate?
    easiest stalemate position to show a kid
    give me an example of stalemate
    give me an example of stalemate
    what does stalemate look like
  "Stalemate hasn't always been a draw.": |
    When did stalemate become a draw?
    What's the history of the stalemate rule?
    yes: Did people in the past score stalemate differently?
    yes: Is it true that giving stalemate once lost you the game?
    how did stalemate work in old chess
    no: Has every country always treated stalemate the same way?
    I read that stalemating someone used to count as winning. What's the story?
    How old is the rule that stalemate is a tie?
    what genius decided stalemate isn't a win
    no: Has stalemate always counted as a draw?
    who came up with the stupid stalemate rule
    yes: was stalemate ever a win
    no: was stalemate always a draw
  "To play for stalemate, get your": |
    how can i get stalemated when i am losing
    What's the trick to escaping with a stalemate?
    how to set a stalemate trap
    I'm often way behind in endings. How do people swindle a stalemate?
    Should I give away my last piece if my king has no moves?
    no: Can I always force a stalemate when I'm lost?
    tips for leaving myself with no legal moves
    I hope this isn't unsporting of me, but how might I steer for a stalemate when I'm losing?
    how do i play for stalemate
    how do i get stalemated

repetition:
  "If the same position arises three": |
    What is threefold repetition?
    yes: Is it a draw if the same position comes up three times?
    how many times does a position have to repeat for a draw
    no: Is getting the same position twice enough for a draw?
    My brother and I both keep shuffling back and forth and the board looks the same again and again. What happens?
    Please explain the rule concerning a draw by repetition.
    yes: can u get a draw by both repeating moves
    no: Does somebody lose when the same position appears for the third time?
    whats that rule called where the same thing happens 3 times and nobody wins
    why does it say draw by repetition bruh
    How many times must repeat same position for draw?
    Threefold repetition, short version.
    is it a draw if we keep doing the same moves over and over
    wat is draw by repitition
    why did i get draw by repetition when i was winning
    yes: is it a tie if we just go back and forth forever
    Does the war end if the same scene comes thrice to pass?
    After how many repetitions is the game undecided?
    why did my game suddenly end in a draw when we both still had moves
    Went round the same roundabout three times today, which reminded me, what's the rule about repeating the position?
    yes: If we both just pass it round the back and get the same position three times, can I claim a draw?
    How works rule about three times same position?
    yes: If the same array appeareth thrice, may I claim a draw?
    Repeat three times rule is how to count?
    Does nonstop checking lead to a draw, over?
    yes: Doris and I go back and forth with the same moves while we natter, is there a rule about that?
    yes: If the same board state is logged three times, can I claim a draw?
    yes: If we keep reheating the same position, does the game end drawn?
    me and my roommate both just shuffled back and forth for a bit and the site ended the game so what is the rule about repeating
    yes: Same position three times is draw, like sennichite?
    I tend to shuffle back and forth when I'm out of ideas, how does the repetition rule work?
    what if we both keep doing the same move forever
    whats 3fold repetition
    What does "draw by repetition" mean on the results screen?
    Does repeating the same position three times end the game?
    how many times may i repeat a position
    what happens if i just shuffle back and forth forever
    why did a site call it a draw when i repeated moves
    can i repeat twice safely
    what happens if we both keep moving back and forth
    is it a draw when the same position comes up three times
    no: is twice enough for a repetition draw
    can either player claim threefold
    three times same position rule how it works
    we are caught in a time loop of the same moves what does the rulebook say about that kind of thing
    no: do i lose for making the same move three times
    2 fold rule
    what happens if the same position comes up three times
    how does draw by repetition work
    what if we both keep moving back and forth
    how many times can you repeat moves
    is it a draw if a position occurs three times
    no: is repeating twice enough for a draw
    no: do you lose for repeating moves
    my brother does the same move over and over and so do i when does it stop
    i was winning and shuffled my rook a few times and it said draw by repetition why
    what is rule of three times same position
    what if the selfsame position arise thrice
    what is the deal with the three move repeat thing
    repetition rule
    threefold
    what is the rule when the game goes round in circles
    what is it called when the board looks the same again and again
    what is the three (times|moves) rule
    what happens if we make the same moves over and over
    what happens if the same position happens three times
    how many times can a (position|move) repeat
    what if we keep moving back and forth
    yes: is it a draw if the (position|moves) repeat (three|) (times|)
    yes: can i claim a draw by repetition
    yes: can i repeat moves (to|) (draw|)
    yes: is it a draw if we keep making the same moves
    yes: is it a draw if a position occurs three times
    yes: can the losing player use repetition to (escape|draw)
    no: is it a draw if the position repeats twice
    no: is twice enough for repetition (draw|)
    no: do i lose for making the same move three times
  "The three occurrences need not be": |
    no: Do the three repetitions have to be in a row?
    yes: Does it still count as repetition if other moves were played in between?
    no: Must the repeated positions be consecutive for a draw?
    yes: We had the same position on moves 20, 26 and 35. Is that threefold?
    Is it the moves or the position that has to repeat?
    yes: if we get to the same position by different moves does it count toward the three
    How far apart can the repeats be in threefold repetition?
    no: does threefold gotta be back to back
    no: Does the repetition count start over if we play something else for a while?
    no: Do the three repetitions have to occur consecutively for a draw to be claimed?
    no: Must the three repetitions be consecutive?
    no: So the three repetitions have to be consecutive, correct?
    no: Do the repeated positions have to happen in a row?
    no: For the purposes of threefold repetition, must the three occurrences of the position be consecutive?
    no: Must the three repetitions be consecutive, supposing other moves intervene?
    no: Must the three repetitions of a position occur consecutively?
    no: Do the three repeated states need to be contiguous in the log?
    no: Do the three repeats have to be one after the other?
    no: The three repetitions must be one after the other?
    why did it say repetition when the moves werent back to back
    no: Do the three repetitions have to happen in a row?
    no: do my repetitions have to be in a row
    yes: can the position repeat through different move orders and still count
    no: do the repetitions have to be in a row
    yes: does repetition count if it is not in a row
    yes: can the position repeat by different move orders
    no: must the repetitions be in a row
    no: must it be the same moves for repetition
    no: must the repetitions be consecutive to claim a draw
  "Threefold repetition has to be claimed,": |
    no: Is threefold repetition automatic on a real board?
    yes: Do I have to say something to get the draw when the position repeats three times?
    Why did the website call a repetition draw when neither of us asked for it?
    yes: Can I claim threefold before playing the move that repeats the position?
    At what moment should a player make a threefold claim?
    yes: We repeated three times in our club game and nobody noticed. Does the game just carry on?
    yes: do chess sites claim threefold for you
    My next move will make the same position for third time. What I must do to get draw?
    How do I claim a draw?
    Kindly explain how to claim a draw by threefold repetition.
    How do I claim a draw in a real life game?
    Does repetition end the game automatically?
    yes: A chap I know says a draw by repetition has to be claimed. Is that so?
    do i need to claim threefold or is it automatic
    yes: do i have to claim threefold in an over the board game
    yes: if i do not claim the repetition can the game carry on
    yes: do you have to claim threefold in a tournament
    how do i claim repetition
    yes: do i have to claim repetition
    yes: do i have to claim repetition in a tournament
    yes: can either player claim repetition
    yes: can the game (continue|carry) if i dont claim repetition
    no: is repetition (an|) automatic (draw|)
    no: must my opponent agree to a repetition (claim|)
  "Positions count as the same only": |
    What counts as the same position for repetition?
    no: Is it the same position if the pieces are on the same squares but it's the other player's turn?
    yes: Do castling rights matter for threefold repetition?
    yes: Does an en passant possibility make a position different for the repetition rule?
    no: The first time I could still castle and later I couldn't. Do those count as identical positions?
    The board looked exactly alike three times, so why wasn't it threefold?
    yes: does it have to be the same persons move each time for repetition
    Under which conditions are two positions regarded as identical?
    no: For a repeat, is it only where the pieces stand that matters?
    How is "same position" defined for the repetition rule?
    yes: does it have to be the same players turn for a repetition to count
    yes: does it matter whose turn it is for repetition
    yes: does it have to be the same player turn each time for threefold
    yes: do castling rights matter when comparing repeated positions
    what counts as an identical position
    yes: does an en passant possibility make a position different for repetition
    yes: does it have to be the same player turn for a position to count as repeated
    kindly explain when two positions count as identical
    what counts as an identical position
    yes: must the same player be to move for repetition
    yes: do castling rights matter for repetition
    yes: must it be the same players turn for repetition
    yes: does en passant matter for repetition
  "The whole position has to repeat,": |
    no: Is it a draw if I move my king back and forth three times while my opponent makes different moves?
    yes: Do both players have to repeat for it to be a draw?
    I moved my horse to and fro loads of times, why no draw?
    no: Can I force a draw just by playing the same move three times myself?
    Does repetition mean just my pieces or the whole board?
    no: My friend keeps shuffling his rook while I push my pawns, and he says that's a draw. Is he right?
    yes: Must every piece of both colours be back in the same place for threefold?
    what happens if only one player repeats their moves
    no: does one guy spamming the same two moves count as repetition
    Can I keep moving back and forth like I do in the double corner?
    no: does it count as repetition if only one player repeats moves
    no: so if I repeat my own move three times but the other person is doing different things each time does that count as repetition
    no: Does moving one piece back and forth count as repetition if the other player makes different moves?
    is it my moves or the position that must repeat
    no: is it a draw if only i repeat my moves while the other side keeps advancing
    is it a draw if only i repeat my moves (while|) (the|) (other side|) (advances|)
    no: is it repetition if only one player repeats
  "To avoid a repetition when you": |
    How do I avoid repeating moves when I'm winning?
    I keep checking back and forth and the game ends in a draw. What should I do instead?
    yes: Can I prevent a threefold when I'm way ahead?
    up a queen and drew by repetition again, help
    What's the way to break out of a loop of the same moves?
    yes: Will pushing a pawn get me out of repeating the position?
    We've had this position twice and I want to win. Now what?
    no: Should I keep giving the same checks if I want to win?
    how do i avoid repeating when i am winning
    no: can a position repeat from before a capture was made
    how do i avoid repetition
    how do i stop drawing by repetition
  "Repetition is a draw because a": |
    What's the point of ending the game just because a position came up three times?
    Why doesn't the player who repeats simply lose?
    yes: Is there a good reason for the repetition rule?
    why should going back and forth be a tie, seems dumb
    What would happen without threefold repetition?
    yes: Is the repetition rule there to stop endless games?
    Why aren't we just forced to play something different?
    Explain the thinking behind drawing by repeated moves.
    why is repeating the position three times a draw
    why is repetition a draw
    why does the threefold rule exist
  "Strong players often repeat a position": |
    why do grandmasters repeat moves once and then play something else
    no: Does repeating once always mean that a player wants a draw?
    What's the idea of shuffling back and forth before carrying on?
    the commentator said he's repeating to gain time, how does that work
    yes: Is it safe to repeat a position just once when I'm ahead?
    Why would a pro go to and fro and then deviate?
    yes: can repeating moves help with the clock
    why do grandmasters repeat moves
    why repeat moves when winning

repetition.fivefold:
  "When the same position has arisen": |
    What is fivefold repetition?
    What happens if the same position occurs five times?
    no: Do I need to claim the draw after five repetitions?
    yes: Is the game automatically over the fifth time a position appears?
    How many repeats until the game is drawn without anybody asking?
    no: If neither of us claims, can we go on repeating the position forever?
    yes: Two kids kept repeating and the arbiter stopped them on the fifth time. Was that correct?
    yes: is there a 5 time repetition rule
    no: May we continue playing after a fivefold repetition if we both wish to?
    Fivefold repetition?
    when would fivefold apply to me
    yes: is fivefold repetition automatic
    what happens if the position repeats five times
    yes: is fivefold (an|) automatic (draw|)
    no: do i have to claim fivefold

fifty_moves:
  "If each player has made fifty": |
    What is the fifty-move rule?
    yes: Is it a draw if nothing gets taken and no pawn moves for fifty moves?
    explain the 50 move thing pls
    We've been moving around for ages with no captures or pawn moves. What rule ends this?
    yes: Is there a rule to stop a game going on forever with no progress?
    How many moves without a capture before I can ask for a draw?
    When is a player entitled to a draw under the fifty-move rule?
    no: Does anyone win when fifty moves go by with no capture or pawn move?
    The screen said "draw by 50 move rule", what does that mean?
    Could you explain the fifty-move rule to me, please?
    whats the 50 mvoe rule
    We shuffled pieces around for an hour with nothing being captured. When does the fifty move rule kick in?
    What is the law of the fifty moves, O keeper of lore?
    how does the 50 move rule work
    what's this fifty move thing, sounds thrilling
    What is the decree of fifty moves?
    How many moves with no casualties before a draw can be claimed, over?
    Somebody at bingo mentioned a fifty move rule, and I can barely count my stitches, how does it work?
    What means fifty move rule, I did not understand nothing?
    I want to know about 50 moves rule detail.
    Somebody at the pub mentioned a fifty-move rule, what exactly is being counted?
    Would you kindly clarify the rule concerning fifty moves?
    what is the 50 move rule that just ended my game
    what if nobody takes anything for ages
    how does the fifty move rule work
    yes: is there a limit on how long you can play without anything being taken
    i was winning but took ages and the site called a draw for no progress
    nothing captured and no pawn pushed for ages what rule covers that
    how long can a game go without a capture
    what if nobody takes anything for a really long time
    what is rule of fifty steps
    what if fifty moves pass with no blood shed nor pawn advanced
    what is the move cap when nothing happening
    fifty move rule
    how long can a game go with no captures (or|) (pawn|) (moves|)
    what if there are no captures or pawn moves
    what happens if nobody captures for a long time
    is there a move limit
    how many moves until it is a draw
    what if no progress is made
    how many moves do i have to checkmate a lone king
    how long can my lone king be chased (before|) (a|) (draw|)
    how many moves do i have to (checkmate|finish) the king
    why was it a draw for no progress
    is it a draw if nobody captures
    what if he keeps running with his king
    yes: is it a draw after fifty moves without a capture (or|) (pawn|) (move|)
    yes: is there a limit on how long you can play without a capture
  "Any capture or any pawn move,": |
    What resets the fifty-move count?
    yes: Does a pawn move restart the 50 moves?
    yes: If I take a piece, does the count go back to zero?
    yes: Does my opponent's capture reset the fifty-move counter for me too?
    no: We were at 45 moves with nothing taken and then he pushed a pawn. Do we keep counting from 45?
    how do i get the 50 move counter to start over
    no: Is a capture the only thing that restarts the fifty moves?
    What happens to the fifty-move tally when somebody eats a piece?
    yes: Will a pawn advance by either player begin the fifty moves afresh?
    yes: does a pawn move reset the 50 move thing
    What resets the counter for the fifty-move rule?
    yes: Does a pawn move restart the counting for the fifty-move rule?
    yes: Sorry to ask, but does a pawn move reset the count for the fifty-move rule?
    Assume forty-nine moves pass without incident; which events would restart the count?
    yes: Does the advance of a pawn cause the count of fifty moves to begin afresh?
    Which events reset the fifty-move counter to zero?
    yes: Do pawn moves reset that fifty move count?
    yes: The rule of the fifty moves restarts at zero when a pawn moves?
    yes: does the fifty move count restart when a pawn moves
    yes: do my pawn moves reset the fifty count
    yes: does a capture restart the counter
    what resets the no progress counter
    yes: does a pawn move reset the fifty moves
    yes: does a capture start the count again
    what resets the fifty move count
    yes: does a pawn move reset the fifty move (count|)
    yes: does a (capture|promotion) reset the fifty move (count|)
    yes: does a capture reset the (count|counter)
  "Checks, castling and other piece moves": |
    no: Does a check reset the fifty-move count?
    no: Does castling restart the 50 move rule?
    yes: Do checks count towards the fifty moves like any other move?
    no: I keep checking his king so the 50 counter starts over each time, right?
    What effect does giving check have on the fifty-move rule?
    no: if i move my queen does the 50 move counter go to zero
    Which moves don't reset the fifty-move count?
    yes: Does the fifty-move count keep running after someone castles?
    no: Would moving a different piece, like my horse, begin the fifty again?
    no: Do checks restart the count for the fifty move rule?
    no: Does a check reset the 50 move counter?
    no: do my checks restart the fifty move counter
    no: does a check reset the fifty moves
    no: does castling reset the count toward fifty
    no: does a check restart the fifty move counter
    no: does (check|castling) reset the fifty move (count|)
    no: does a (king|knight|bishop|rook|queen) move reset the fifty move (count|)
  "It means fifty moves by each": |
    Is it fifty moves each or fifty in total?
    no: Does a chess game end in a draw at move 50?
    yes: Can a game last longer than fifty moves?
    no: Is the 50 move rule 25 moves for each player?
    yes: So the fifty-move rule is really a hundred turns altogether?
    My game went to move 80, so why didn't the fifty-move rule stop it?
    no: are the 50 moves counted from the start of the game
    How are the fifty moves counted, by one player's turns or both?
    yes: Must White and Black each make fifty moves for the rule to apply?
    Does the fifty-move rule count moves by each player or in total?
    How do I keep count for the fifty move rule?
    no: So every game ends after fifty moves, right?
    Is the fifty move rule fifty moves each or fifty in total?
    I gather there is a provision concerning fifty moves, and I wish to know exactly what is counted and what restarts the count.
    no: Does the whole game have to be over within fifty moves, because I do dawdle?
    no: Does a game go stale after fifty moves in total?
    50 move rule is that 50 each or total
    is it 50 moves each or 50 in total
    is it fifty moves each or between us
    no: does every game stop at move fifty
    no: does every game end at move fifty
    yes: is it a hundred half moves
    yes: can a game last more than fifty moves
    yes: is it fifty moves for each player
    is it fifty moves each or in total
    yes: is it fifty moves for each side
    yes: can a game last (more|longer) than fifty moves
    yes: is it fifty moves for each player
    no: does the game (always|) end after fifty moves
    no: is it fifty moves in total
  "The fifty-move draw has to be": |
    no: Is the fifty-move draw automatic?
    yes: Do I have to claim the 50 move draw?
    What happens if fifty moves pass and nobody claims?
    yes: Can we keep playing after fifty moves without a capture if nobody asks for the draw?
    no: does the game just stop by itself when the 50 move counter is full
    We went 60 moves with no capture or pawn move and the arbiter said nothing. Why?
    yes: Is it necessary to request the draw under the fifty-move rule?
    Is the fifty-move rule claimed or does it happen on its own?
    no: Will the referee step in at fifty moves without me saying anything?
    One site says fifty moves and another says seventy-five. What's going on?
    is the 2 move draw automatic
    yes: do i need to claim the fifty move draw in a tournament
    is it an automatic draw after 2 moves with no capture or pawn move
    yes: do i have to claim the fifty move rule
    yes: do i have to claim the fifty move draw (in|) (a|) (tournament|)
    no: is the fifty move rule (an|) automatic (draw|)
  "There is no rule that a": |
    no: Is it a draw if my lone king survives 16 moves?
    no: Is there a 21 move rule when you only have a king left?
    How many moves does my opponent get to mate my bare king?
    no: My grandpa says once he's down to just his king I have 16 moves to win. Is that true?
    How long do I have to run around with only my king to get a draw?
    yes: Can I take more than 21 moves to checkmate a lonely king?
    what is the 16 move rule
    no: In my country we count 21 steps when king is alone, then it is draw. This is official?
    yes: Is the thing about a lone king drawing after sixteen moves just a myth?
    how many moves till its a draw if hes just running with his king
    Grandpa says a lone king gets a draw after 21 moves, what's the actual rule?
    how many moves do you get when you only have your king left
    no: a boy in my club says if his king survives 16 moves its a tie is that true
    yes: If I have only the king, exists a limit of movements?
    My grandad says a lone king draws after 21 moves. Where did he get that?
    no: Is it true that you only get 16 moves to mate a lone king?
    no: Passenger told me that once you're down to a lone king the other bloke has only sixteen moves to mate you, is that a real rule?
    How long can one child chase the other's king before it's officially over?
    no: Does a lone king get a draw for surviving sixteen moves, over?
    no: My uncle says if king is alone and escapes sixteen moves it is draw, is correct?
    I was chasing a king around forever and it felt like it would never end so how many moves do I get to checkmate him
    no: My friend reckons a lone king gets a draw if he survives 21 moves. Is that correct?
    no: My grandpa said a lone king only has to survive sixteen moves, is that an actual thing?
    yes: Is there a set number of moves within which a solitary king must be mated?
    I chased the king for ages and it said draw. Was I too slow?
    no: is there a rule that a lone king draws after 16 moves
    no: is it true you only get 16 moves to mate a lone king
    how many moves do i get to mate a lone king
    can my king just run away forever
    my friend says i only get sixteen moves to catch his king
    how long can someone chase my lone king before it is a draw
    no: i heard you only get sixteen moves to mate a bare king true
    at school they said 2 moves with only a king is a draw is that a real rule
    how many moves do i have to finish off the king
    is it true you only have 2 moves to catch a bare king
    kids at school say if my king survives 2 moves it is a tie is that real
    i chased his king around for ages and then it was declared drawn what is the limit
    how many moves is allowed when only king is remaining
    no: is it a draw if my (lone|) king survives (16|21|15|20|25|10) moves
    no: is there a (16|21|15|20|25) move rule
    no: do i only get (16|21|15|20|25) moves to checkmate a lone king
    no: is (21|16|15|20|25) moves with (only|) a king a draw
    no: do you only get (21|16) moves to catch a lone king
    no: does a lone king get a draw after (21|16|twenty one|twenty) moves
  "The fifty-move rule applies in any": |
    no: Does the fifty-move rule only apply in the endgame?
    yes: Can the 50 move rule be used with lots of pieces still on the board?
    no: Does somebody need to be down to a bare king before the fifty moves start counting?
    When does the fifty-move count begin?
    In which positions does the fifty-move rule apply?
    yes: does the 50 move rule work in the middlegame too
    How few pieces must be left for the fifty-move rule to kick in?
    yes: We both still have queens and rooks. Does the fifty-move rule hold for us?
    no: Does the amount of material remaining matter for the fifty-move rule?
    no: A friend told me the fifty-move count only starts once you're down to a bare king. Is that so?
    no: does the fifty move rule only start when one side has just a king
    yes: can the fifty move rule apply with lots of pieces on the board
    when does the counting to fifty begin
    when does the fifty move count start
    yes: does the fifty move rule apply with (lots|) pieces on the board
    no: does the fifty move rule only (start|apply) with a lone king
  "Checkmate on the fiftieth move stands,": |
    What happens if checkmate comes on exactly the fiftieth move?
    yes: Do I still win if I mate on the last move of the fifty?
    no: Can my opponent claim the fifty-move draw after I've mated him on move fifty?
    Which takes priority, checkmate or the fifty-move rule?
    yes: does mate beat the 50 move rule
    no: Is it a draw if the 50th move without a capture is checkmate?
    I chased his king for 49 moves and got mate on the 50th. Who wins?
    yes: Is a checkmate valid if delivered just as the fifty-move limit is reached?
    mate right when the 50 counter runs out, win or draw?
    If checkmate occurs on the fiftieth move, which rule takes precedence?
    yes: If checkmate happens on the fiftieth move, does the mate count?
    What if checkmate happens on the fiftieth move?
    yes: if checkmate comes on the fiftieth move does the mate stand
    yes: does checkmate on the fiftieth move (count|stand)
  "The fifty-move rule stops a player": |
    What's the purpose of the 50-move limit?
    Why do only pawn moves and captures reset the count?
    yes: Is fifty moves really long enough to mate a lone king with a rook?
    whats so special about pawn moves for the 50 move thing
    yes: Is the fifty-move rule meant to stop people playing on for ever?
    Why can't I take as many moves as I like to find the mate?
    How come they picked 50 and not 20?
    What problem does the fifty-move draw solve?
    why is there a fifty move rule
    why is there a fifty move limit
    why is there a fifty move rule
    why is it fifty moves
  "The players keep the fifty-move count": |
    How would anyone know that 50 moves have gone by?
    no: Do I have to count the fifty moves myself online?
    we dont write our moves down so how do we use the 50 move rule
    yes: Can I use my scoresheet to prove the fifty moves?
    Whose job is it to tally moves since the last capture?
    yes: Do chess sites track the fifty-move count automatically?
    My dad has been chasing my king for ages. How do we count towards the draw?
    Who keeps count for the fifty-move rule?
    how would i prove fifty moves went by
    who keeps count of the moves without a capture
    how do i prove fifty moves have passed
    who counts the fifty moves
    how do i keep track of fifty moves
  "Some won endgames need more than": |
    yes: are there winning endgames that need more than fifty moves
    no: Do I get extra moves if I can prove a forced mate?
    yes: Can the 50-move rule turn a won position into a draw?
    which endings take longer than 50 moves to win
    What if the mate is forced but is sixty moves away with no captures?
    no: is the limit extended for difficult endgames
    yes: Does the fifty-move rule apply even to a tablebase win?
    yes: can a win take over fifty moves
    no: does the fifty move rule have exceptions

fifty_moves.seventy_five:
  "After seventy-five moves each with no": |
    What is the seventy-five-move rule?
    no: Do you need to claim a draw after 75 moves with no capture or pawn move?
    yes: Is the 75 move draw automatic?
    What happens after seventy-five moves each with nothing taken and no pawn moved?
    yes: Does checkmate on the seventy-fifth move still count?
    yes: is there really a 75 move rule
    The arbiter stopped our game and said something about 75 moves. What was that?
    no: Can we play on beyond seventy-five moves without a capture or pawn move if we both agree?
    Is there any exception to the 75-move draw, and what is it?
    What is the rule of 75 moves?
    what is the 75 move rule
    A friend mentioned a seventy-five move rule. How does it differ from the fifty?
    Why is there a 75-move rule as well?
    What's the 75-move rule?
    when would the seventy five move rule affect me
    seventy five move rule
    yes: is the 75 move rule (an|) automatic (draw|)
    yes: is it an automatic draw after 75 moves with no capture or pawn move
    no: do i have to claim the 75 move rule

insufficient_material:
  "The game is drawn at once": |
    What is insufficient material?
    Which combinations of pieces are an automatic draw?
    yes: Is it a draw if neither of us has enough pieces to checkmate?
    The game suddenly ended and said not enough material. What does it mean?
    yes: Is king and bishop against king and bishop a draw when both bishops are on the same colour?
    what happens when nobody has enough stuff left to mate
    no: Do we have to keep playing when both sides have too few pieces to give mate?
    Could you list the endings in which the game is drawn for lack of mating material?
    yes: Can a game end just because there are too few pieces left?
    What is meant by the phrase "insufficient material"?
    Exactly which material combinations count as insufficient?
    wat does insuficient material mean
    What does "draw by insufficient material" mean?
    Who decides what counts as insufficient material?
    what does insufficient material mean
    What wants to say draw for insufficient material?
    What constitutes insufficient material, should I ever need to plead it?
    What is meant by an insufficiency of mating material?
    Which crews be too thin to ever force a checkmate?
    What does insufficient material mean, is the pantry bare?
    What case is "insufficient material"?
    I keep seeing the words insufficient material on my phone, what are they telling me?
    Which combinations of pieces are insufficient to give mate?
    Is it a draw if we each have just a king and a bishop?
    why is bishop against bishop sometimes an instant draw
    which combinations of pieces can not ever mate
    the game stopped by itself when i took the last pawn why
    yes: is bishop against bishop on the same colour with no pawns a draw
    yes: does the game end at once when neither side can possibly mate
    not enough pieces to win what is that rule
    too few material for mate when is it so
    no: could two bishops on the same colour mate a bare king
    what happens when nobody has enough left to finish the job
    what if there are not enough pieces to checkmate
    which pieces are not enough to mate with
    yes: is it drawn at once when neither side can possibly mate
    what means not sufficient material
    insufficient material
    what does draw by lack of mating material mean
    what if neither player can win
    what if nobody can win
    what if nobody can checkmate
    what is the minimum (pieces|) needed to checkmate
    which pieces cant checkmate (alone|)
    which pieces are enough to checkmate
    what is the least i need to (win|checkmate)
    why did the game (end|stop) when i captured the last pawn
    yes: does the game end (immediately|) when neither side can checkmate
    yes: is bishop versus bishop on the same colour a draw
    yes: is insufficient material (an|) automatic (draw|)
    no: must i claim (a|) (draw|) (for|) insufficient material
    no: can two bishops on the same colour checkmate (a|) (lone|) (king|)
  "With only the two kings left": |
    What happens when only the two kings are left?
    yes: Is king versus king a draw?
    no: Can I win with just my king against his king?
    We took all of each other's pieces and only the kings are there. Who wins?
    no: Do we keep playing when there's nothing but kings on the board?
    king vs king, now what
    yes: Does the game end immediately when both players have bare kings?
    Why is it a tie when we each only have a king?
    no: Me and my sister have only our kings. If I chase her into the corner do I win?
    what if we both only have our kings left
    What if we both end up with just a king?
    what happens if both people only have a king left
    what if only the two cross guys are left
    If only the two kings are left, who wins?
    yes: Me and Raj played right through a quiet shift till there were just the two kings left, is that a draw then?
    yes: The kids are down to just two kings, can I call it and send them to bed?
    yes: If naught but the two kings survive, is the war drawn?
    yes: When there's only the two old kings left rattling about, do we just call it a draw?
    yes: Only two kings stayed on the board, game is finishing equal?
    yes: is it a tie if only the kings are left
    yes: My sister and I trade off everything until it's just the kings, is that automatically a tie?
    What happens when there's only two kings left?
    yes: k vs k auto draw?
    yes: does the game end automatically when only kings are left
    yes: Is it a draw if only the two kings are left?
    what happens if we both end up with just kings
    what if only the two kings are left
    yes: is king against king a draw
    both armies are slain save the kings who triumphs
    no: do we have to keep playing with bare kings
    no: my kids chase each other kings round an empty board for ages can either one win
    what happens if only the two kings are left
    we ate everything except the kings who wins
    my sister and i chased each other kings for ages with nothing else on the board what should happen
    what if naught remains but the two monarchs
    just kings left lol now what is the rule
    king versus king
    bare kings
    what happens if only kings are left
    what happens if there are only kings
    what if both players have (only|) a lone king
    what happens if (only|) the two kings are left
    what happens with king versus king
    who wins if only kings are left
    what is k v k
    yes: is it a draw if (only|) the (two|) kings are left
    yes: is king versus king a draw
    yes: is it a draw if we both have (only|) a lone king
    yes: is k v k a draw
    yes: is it a draw with only kings left
    yes: if it is only the two kings left is that a draw
    no: can i win if (only|) the two kings are left
    no: can i win k v k
    no: is it stalemate if only kings are left
  "A king with one bishop, or": |
    no: Can I checkmate with just a king and a bishop?
    no: Is one horse and a king enough to beat a lone king?
    yes: Is king and knight against king a draw?
    I had a bishop and he had only his king, so why did the game end in a draw?
    How do I mate with only one knight and my king?
    yes: Does the game stop straight away with king and bishop versus bare king?
    no: im up a knight and theres nothing else on the board, can i win
    What is the result when a single minor piece remains against a lone king?
    no: If he blunders into the corner, can my lone bishop and king mate his bare king?
    no: can i win with just my king and one horse
    why did the game just end when i had king and bishop vs king
    no: My son has only a king and bishop and swears he can still mate me, can he?
    no: Can I win with only a king and a horse?
    no: I ended up with a king and a bishop against a king. Is there any way to win that?
    no: can i win with just the boss and one horse
    yes: Is it draw with king and runner against king?
    no: Can you mate with just a king and one bishop?
    yes: Is king and knight against king an automatic draw?
    no: Is a king accompanied by a solitary bishop sufficient, even in principle, to deliver mate to an unaccompanied king?
    no: Ended up with just my king and a knight while waiting for a delayed flight, can I win with that?
    no: King with one bishop can put mate to naked king?
    no: Can my son checkmate with only a king and knight, or shall I serve dinner?
    no: Can a king and one lone knight force mate upon a bare king?
    yes: King plus one bishop fight one king, is draw already?
    no: Can king plus one bishop ever terminate in mate against a bare king?
    no: With one horse and king I can make mat?
    no: can i win with only one horse and my king
    no: Only king and bishop can make checkmate?
    why did my game auto draw when i was up a whole bishop bruh
    no: Can I checkmate with just one horse and my king?
    yes: King and bishop against king alone, it is equality?
    no: can u mate w just 1 bishop
    Why did it say insufficient material when I still had a bishop?
    Why can't a king and one bishop checkmate?
    no: Can you mate with only a bishop and a king?
    yes: Is king and knight against king automatically drawn?
    could i ever win with only a bishop
    is one knight ever enough for me to mate
    why do apps stop the game when i only have king and knight
    no: can i checkmate with only a king and a bishop against a bare king
    no: can a king and one knight beat a lone king
    i was a whole bishop up and it was declared drawn how come
    why is not one knight enough
    no: do i win on points with king and knight against king
    yes: is a lone minor piece always a draw against a bare king
    no: can you checkmate with just a king and a bishop against a bare king
    no: can a king and one knight mate a lone king
    only king and knight is left what is result
    why can not a single minor piece win
    why is a (knight|bishop) not enough
    what is k b v k
    yes: is king and (bishop|knight) versus a lone king a draw
    yes: is king and (bishop|knight) versus king a draw
    yes: is a (bishop|knight) insufficient material
    yes: is k b v k a draw
    yes: is a lone minor piece (always|) a draw (versus|) (a|) (king|)
    no: can a king and a (bishop|knight) (force|) checkmate (a|) (lone|) (king|)
    no: can i (checkmate|win) with (lone|only|) a king and a (bishop|knight)
    no: can i checkmate a lone king with (lone|only|) a (king|) and a (bishop|knight)
    no: is a king and a (bishop|knight) enough to (checkmate|win)
    no: can a lone (bishop|knight) checkmate
    no: can i (checkmate|win) with only a (bishop|knight)
    no: can i (win|checkmate) k b v k
  "Two knights can't force mate against": |
    no: Can two knights force checkmate against a lone king?
    no: Is king and two knights against king an automatic draw?
    yes: Is mate with two horses possible if the other player messes up?
    I have two knights and he has only a king. Why can't I mate him?
    What's the result of two knights versus a bare king?
    yes: can my lone king hold a draw against 2 knights
    Why doesn't the game end for insufficient material when there are two knights left?
    no: Are a pair of horses enough for a guaranteed win against just the king?
    how do you win with only two knights
    no: Two horses is enough for give mate?
    no: Can two knights force mate against a lone king?
    no: I had two knights against a bare king and could not finish. Can mate be forced with them?
    no: Can two knights alone vanquish a friendless king?
    I read that two knights can't force mate. Why not?
    no: can two knights force checkmate
    no: Can two knights, aided only by their king, force mate against best defence?
    no: can two knights force mate or are they decorative
    no: Can two knights and a king compel mate against an unattended king?
    no: Is there a deterministic way to force mate with only two knights?
    yes: Two knights only cannot force the mate, is true?
    no: My friend maintains two knights can force mate on a bare king. Can they?
    no: I'd have thought two horses would be plenty, can two knights force checkmate?
    if two knights can mate, why do people say its a draw
    no: Is two knights against a bare king declared a draw right away?
    no: can i force mate with two knights
    no: can two knights force mate against a bare king
    yes: is a mate with two knights possible if the defender blunders
    no: can two knights force mate on a bare king
    can i (checkmate|win) with two knights (and|) (a|) (king|)
    is knn v k a (draw|win)
    yes: is checkmate with two knights possible if the defender blunders
    no: can two knights force checkmate
    no: are two knights enough to (checkmate|win)
    no: can two knights force checkmate versus a lone king
  "A single pawn is enough to": |
    yes: Is one pawn enough material to keep the game going?
    no: Is king and pawn against king an automatic draw?
    Why isn't a single pawn insufficient material?
    yes: I've only got one little pawn and my king, and he has just a king. Could I still win?
    no: Does a lone pawn count as insufficient material?
    A bishop alone is a draw, so how come the game continues with just a pawn?
    yes: do we play on if theres only one pawn left on the board
    What happens when all that remains is the kings and one pawn?
    yes: Is a solitary pawn regarded as sufficient mating material?
    yes: can you win with only one pawn left
    is one little guy enough to win at the end
    no: So one extra pawn guarantees a win in the endgame, right?
    Is one extra pawn enough to win?
    Is it a draw if I have one pawn and my opponent has only a king?
    yes: Can one pawn and a king win?
    can a king and one pawn beat a lone king
    yes: does a single pawn count as enough material
    yes: is a single pawn enough material to play on
    why does one pawn count as enough when a bishop does not
    no: is king and pawn against king insufficient material
    is k p v k a (draw|win)
    why is a pawn enough (when|) (a|) (bishop|) (is|) (not|)
    yes: can i (win|checkmate) with (lone|only|) a king and a pawn
    yes: is a pawn enough to win
    yes: is a single pawn enough (material|) to play on
    no: is king and pawn versus king (always|) a draw
    no: is a (pawn|rook|queen) insufficient material
  "A king with a queen or": |
    yes: Is a king and rook enough to checkmate a lone king?
    yes: Can I win with only my queen and king?
    no: Is king and rook against king a draw by insufficient material?
    no: I have just one castle left and he has just his king. Is it a tie?
    yes: Does the game go on if it's king and queen versus king?
    Which single piece is enough to force mate with the king?
    yes: is one tower sufficient for win against alone king
    no: Do I need more than a queen to be able to mate a bare king?
    Is rook and king versus king a win or a draw?
    yes: My husband says king and rook against king is a draw, is he wrong?
    yes: can you win with one rook and a king
    yes: Can a king and one rook really finish the job on their own?
    yes: Can one with only king and dame win?
    yes: So king and rook against king is always a win, right?
    yes: Is king and rook against king always a win?
    yes: With only king and tower against the king, is possible to force the mate?
    yes: can king and rook really beat a lone king, because mine can't
    yes: One rook with king is enough to kill lonely king?
    What is the minimum force needed to mate a lone king, over?
    yes: Is king and rook enough ingredients to cook a lone king?
    yes: Will a king and rook beat a bare king every time?
    yes: I sometimes end up with only a rook and king, is that enough to force mate?
    yes: is king and rook vs king a win
    no: is king and rook versus king insufficient material
    no: is it insufficient material if one side still has a queen
    yes: can a king and rook force mate on a lone king
    yes: is a queen and king enough to win against a bare king
    yes: can you force mate with just a rook and king
    what is k r v k
    yes: can i (win|checkmate) k r v k
    no: is k r v k a draw
  "With king and knight each, mate": |
    why was it a draw when we both had a knight and a king
    yes: can knight against knight ever end in mate
    no: Is king and knight versus king and knight an automatic draw under FIDE rules?
    We each had just a horse left and the app stopped the game. Why?
    no: Can I normally force a win with a knight against a knight?
    yes: is checkmate even possible with K+N v K+N
    How could a lone knight mate someone who also has a knight?
    is knight against knight a draw
    what happens with one knight each

insufficient_material.dead_position:
  "A position is dead when no": |
    What is a dead position?
    yes: Is it a draw if all the pawns are locked and neither king can ever get through?
    What happens when no legal moves could ever lead to checkmate for either side?
    no: Is a dead position only ever about having too few pieces?
    Our pawns made a wall right across the board and the kings are stuck behind it. What now?
    yes: Does a dead position end the game immediately?
    no: Do you detect a draw when the pawns are completely blocked?
    How does a dead position differ from insufficient material?
    yes: can a game be dead drawn by the rules with loads of pawns still on
    What happens if all the pawns are locked and neither of us can get through?
    Apologies, but what is a dead position? It sounds rather like our withdrawn stock.
    yes: Suppose the pawns are so locked that neither side could ever mate; is the game over automatically?
    What be a dead position, and be it haunted?
    My friend said the position was "dead" and so the game was over. What does that mean?
    What if all the pawns are locked and neither king can get through?
    What happens if all the pawns are locked and nobody can get through?
    what makes a position dead
    yes: is it a dead draw if the pawns are totally locked and nobody can ever get through
    yes: is it a draw if (all|) the pawns are locked and nobody can get through

resigning:
  "To resign is to give up": |
    What does resign mean?
    How do I give up in chess?
    yes: Can I resign at any time?
    yes: Am I allowed to surrender a game?
    What do you say when you want to concede?
    no: Do I have to wait for my turn to resign?
    how do u ff in chess
    My opponent said "I resign" and I didn't know what was going on. What is that?
    yes: Is there a way to quit a game before checkmate?
    What is the proper way to resign a game?
    How I can say in English that I want to give up the game?
    How to resign?
    yes: Can I resign on the opponent's turn?
    How do I give up if I know I'm beaten?
    yes: Can a player resign when it is not their turn?
    How do I resign gracefully?
    What is the polite way to give up a game?
    yes: can i ff whenever i want
    How does a defeated lord surrender with dignity?
    How can I give up correct?
    How do I resign over the board?
    If I wished to concede, what is the proper form of resignation?
    yes: May I yield the field ere I am mated?
    In what manner does one resign with decorum?
    What is the procedure for surrender, over?
    If I've had enough and my programme's starting, how do I give up politely?
    yes: May I strike me colors and surrender at any time?
    How do I pack it in properly when I'm gubbed?
    I've never been good at quitting things, but how does resigning work?
    yes: Am I allowed to give up?
    At which moment I can abandon?
    What is the gracious way to resign?
    what does won by resignation mean
    How do I resign properly in person?
    how do i resign properly over the board
    yes: can i resign on the other player turn under the rules
    what does resigning mean
    yes: am i allowed to give up at any point in a game
    how do you concede politely over the board
    yes: is surrendering allowed in chess
    what is the custom for striking your colours in a hopeless game
    how do you give up in chess
    yes: are you allowed to resign at any time
    what is it called when you quit because you know you will lose
    how is correct way to surrender in chess
    how does a player yield with honour
    resignation
    how do i resign
    how do i give up (a|) (game|)
    what is it called when you give up
    what happens if i resign
    yes: can i resign (any time|)
    yes: can i give up (the|) (game|)
    yes: can i resign when it is not my turn
    yes: can i resign in a tournament
  "Resigning counts as a loss, just": |
    no: Is resigning worse for my result than getting checkmated?
    What's the difference in the score between giving up and being mated?
    no: Do I lose fewer points if I resign rather than get mated?
    yes: If my opponent gives up, is it a full win for me, same as checkmate?
    What's the result if I resign when the other player has only a king?
    yes: Can a resignation ever be scored as a draw?
    no: is surrendering basically a tie
    How is a resignation scored?
    no: does resigning lose more elo than getting mated
    yes: does resinging count as a loss
    no: do i lose more rating for resigning than getting mated
    yes: Apologies, last one before closing: is resigning scored the same as being checkmated?
    yes: Does surrender count the same as getting mated, over?
    yes: is resigning the same as losing
    no: do i get half a point if i resign
    what is the difference between resigning and being mated
    yes: is resigning a loss
    yes: do i lose if i resign
    yes: is resigning the same as (losing|checkmate)
    yes: do i win if my opponent resigns
    yes: do i lose rating if i resign
    yes: is giving up losing
    no: does resigning lose more (points|rating) than checkmate
    no: is resigning a draw
    no: is resigning worse than (checkmate|losing)
    no: do i get half a point if i resign
  "Strong players resign when they are": |
    When should I resign?
    no: Should a beginner resign after losing the queen?
    yes: Is it worth playing on when I'm way behind?
    Why do grandmasters give up before checkmate?
    no: im down a rook and a bishop should i just ff
    As a novice, is it better to resign or fight to the end?
    yes: Should I keep going in a lost position in case my opponent stalemates me?
    I watched a pro game and it ended with no mate, one guy just stopped. Why would he do that?
    How bad does my position need to be before giving up makes sense?
    Should kids resign or always play to the end? Their coach and their dad say different things.
    Why do they resign in the show before it's even checkmate?
    I saw a grandmaster resign with equal pieces on the board. Why do they give up so early?
    should i ever resign at my level
    When should a player resign?
    When is the right time to resign?
    Saw a bloke in the café window lay his king down and walk off, when are you supposed to resign?
    yes: It is normal to give up before mate is on board?
    yes: should beginners like me play on to the end
    when is it appropriate to resign
    why do coaches tell kids never to resign
    how far behind do people usually get before throwing in the towel
    yes: should beginners play on rather than resign
    when is it ok to just ff in chess
    why do people say never resign
    when should i give up
    when should i resign
    why do (players|grandmasters) resign (before|) (checkmate|)
    should beginners play on rather than resign
    why do pros give up
    no: should i resign if i lose my queen
    no: should a beginner resign
    no: do i have to resign (when|) (losing|)
    no: should i quit if i am losing
  "Tipping your king over is a": |
    What does it mean when a player tips over their king?
    yes: Is laying your king down a way of resigning?
    no: I knocked my king over by accident. Did I lose?
    Why do people in movies push their king over?
    no: My cousin says if your king falls down you've given up, even if it was your sleeve. Is that right?
    What happens if my king topples by mistake?
    yes: Can I give up by putting my king on its side?
    no: do you have to knock your king over to resign
    What is the traditional gesture with the king for conceding?
    why do people knock their king over
    Do real players tip their king over when they lose?
    no: I accidentally knocked my king over with my sleeve. Does that count as resigning?
    why do people tip the tall one over in films
    How I am giving up politely, I lay down the king?
    yes: A friend told me that tipping over your king means you resign. Does it?
    no: If I knock my king over by mistake, have I resigned?
    yes: does tipping my king over mean i give up
    what does tipping your king over mean
    what does knocking over your king mean
    why did the man lay his king down and shake hands
    why do players (tip|knock) over their king
    what does it mean to (lay|knock|tip) the king down
    what if my king falls over
    no: do i have to (knock|tip) my king over
  "Resigning is perfectly polite, and so": |
    no: Is it rude to resign?
    no: Is it disrespectful to play on until checkmate when I'm lost?
    yes: Is resigning considered good manners?
    What's the polite way to end a game that I'm losing?
    yes: Is it rude to just walk off instead of resigning?
    no: is it bm to resign early
    Which is more courteous, giving up or letting them mate me?
    no: Will my opponent be offended if I give up before they get their checkmate?
    no: Does resigning make me a bad sport?
    no: is it bm to not resign
    no: Is it bad manners to play on when I'm clearly losing?
    no: Would it be insulting to resign too early?
    no: Is it rude to play on in a lost position?
    no: Is it bad manners to keep playing when I'm totally lost?
    yes: Is it wrong to leave an online game without resigning?
    no: Would it be considered discourteous to continue playing in a position that is demonstrably lost?
    no: my opponent was totally lost and kept playing to the very end and I wondered is it rude not to resign
    no: is it rude to give up
    no: Is it rude to continue until checkmate, not resign?
    no: I like to fight to the bitter end, is it rude not to resign?
    yes: It is impolite to quit an online party without abandon?
    why did i get a warning for leaving games
    no: Is it rude not to resign?
    yes: Is it rude to leave an online game without resigning?
    when is it polite for me to resign
    no: is it bad manners if i never give up
    no: is it bad manners to play on in a lost position
    resignation etiquette
    what is the proper etiquette for conceding a game
    resigning etiquette
    no: is it rude to resign
    no: is it rude not to resign
    no: is it rude to play on (in|) (a|) lost (position|)
    no: is it rude to play until checkmate
  "Nobody can make you resign. You": |
    no: Can my opponent force me to resign?
    no: Do I have to resign when I'm losing?
    yes: Am I allowed to play all the way to checkmate?
    no: Is there a rule that you must give up when only your king is left?
    yes: He keeps saying I have to give up because I lost my queen. Can I refuse?
    no: Can the arbiter order me to resign a hopeless position?
    When is resigning compulsory?
    no: is surrender mandatory in chess
    Who decides if I have to give up, me or the other player?
    no: Do you really have to resign if you lose your queen?
    no: I was down a queen and my opponent told me to resign already. Do I have to?
    no: am i ever obliged to resign
    no: do i have to resign when i lose my queen
    no: can my opponent make me resign
    yes: am i entitled to play all the way to mate
    no: do you have to resign when you are losing
    yes: can i play on until checkmate
    yes: can i refuse to resign
    no: can my opponent make me resign
    no: can my opponent force me to resign
  "By the rules a resignation ends": |
    no: Can you take back a resignation under the rules?
    yes: Is resigning final in a tournament?
    I resigned and then saw I had a winning move. What can I do?
    no: I said "I resign" at the club and changed my mind a second later. Can I continue?
    yes: Can I undo my resignation when I play against you?
    how do i unresign
    yes: Does the game officially end the instant someone says they give up?
    no: May a player retract a resignation before the handshake?
    What happens if I resign by mistake?
    yes: My daughter said "I quit" and now wants to keep playing, is the game over?
    what if i resign and then see i had a winning move
    can a resignation ever be taken back
    no: can i take back a resignation in a tournament
    no: can you take back a resignation in a tournament
    can i unresign
    yes: is resigning final
    no: can i take back a resignation (in|) (a|) (tournament|)
  "Online, leaving a game or staying": |
    What happens if I leave an online game in the middle?
    yes: Do I lose if my internet cuts out and I can't get back in?
    no: Does an aborted game count as a loss?
    What does "game aborted" mean?
    yes: if my opponent rage quits online do i get the win
    no: Can I avoid losing by closing the app?
    My wifi died during a game on a chess site. How is that scored?
    yes: Is abandoning an online game treated as a defeat?
    no: If I leave before anyone has moved, does the game count?
    whats abort vs resign
    wat does abort game mena
    Why did the tablet say I had lost when I only went to put the kettle on?
    what happens if my opponent rage quits
    why does it say game abandoned
    no: does an aborted game affect my rating
    no: do i lose rating if the game gets aborted
    It says I won by abandonment, what is that?
    yes: my wifi dropped and i got a loss, is that normal
    what means to abandon the game
    what happens if i disconnect
    yes: is (leaving|abandoning) the game a loss
  "An outstretched hand means nothing by": |
    If my opponent holds out a hand, does that mean a draw or a resignation?
    He stuck his hand out in the middle of the game. What should I do?
    no: Does shaking hands automatically make it a draw?
    yes: Should I ask what they mean before I take their hand?
    opponent reached over to shake without saying anything, did i win
    no: Is a silent handshake an official way to end the game?
    We shook hands and now she says it was a draw, but I thought she gave up.
    How can I tell if a hand across the board is a surrender?
    they just shook hands and stopped and one of them won what happened
    no: is a handshake by itself officially a resignation
    what does offering a handshake mean
    no: does a handshake always mean resigning
  "Strong players resign because they can": |
    Why do pro games hardly ever end in checkmate?
    The game in my book just stops with "resigns". Why not play to the end?
    why give up when ur only down a knight
    no: Do masters usually play on until mate?
    yes: Is there a good reason to quit before being mated?
    What's the point of resigning instead of letting it finish?
    yes: Do top players resign because they can already see the ending?
    I watched a match and one player gave up with lots of pieces left. How come?
    why do pros resign when theres still like half the pieces left
    why do people resign instead of playing to the end
    why do masters quit before checkmate
    why do pros quit before checkmate
    why do grandmasters resign before checkmate
    in the film they stopped playing with lots of pieces left and one of them had lost why
    why do players resign
    why do grandmasters resign so early
  "Resigning needs nobody's consent and gives": |
    Resign or draw: what's the difference between the two buttons?
    Does my opponent have to accept my resignation?
    no: If I give up before mate, do we share the point?
    resign vs offer draw
    no: Can my opponent refuse to let me resign?
    yes: Is an agreed draw better for me than resigning?
    I want to end the game early. What does each option do to the result?
    no: can i just quit and call it a tie
    no: Can my opponent refuse my resignation?
    no: does my opponent have to agree to my resignation
    no: is resigning the same as a draw
    who wins if somebody gives up
    how is resigning different from a draw
    no: is resigning the same as a draw
  "On most websites you resign with": |
    How do I give up a game on a chess website?
    What does the little flag icon do?
    whats the 1/2 button for
    yes: Is the white flag the resign button?
    I can't find how to propose a draw in my app.
    no: Do I have to type in the chat to resign on a site?
    How do I concede properly on lichess rather than closing the tab?
    yes: Do online sites have a button for draw offers?
    yes: I pressed the little flag and the game ended. Did I give up?
    where is the resign button
    how do i offer a draw online
  "Players do resign in drawn or": |
    why does the analysis say i was winning when i resigned
    yes: have people ever resigned in winning positions
    yes: Has a master ever given up a game that wasn't lost?
    no: Do I get the game back if the engine shows I resigned by mistake?
    I quit thinking it was hopeless but the computer said +4. How?
    how do I avoid resigning too early
    yes: Does my resignation count even though I had a forced mate?
    what if i resigned a won position
    yes: do people resign when winning
  "An online game is aborted, or": |
    Why was my game cancelled before I made a move?
    no: Does an aborted game cost me rating?
    The game vanished right at the start with no result. What happened?
    what does the abort button do
    yes: Can I get in trouble for aborting lots of games?
    no: is a cancelled game counted as a loss
    yes: Can my opponent call the game off before moving?
    why was my game aborted
    what does aborted mean
  "Claiming victory when your opponent has": |
    yes: should i click claim victory when my opponent leaves
    no: Is it unsporting to take the win after a disconnect?
    The site says my opponent left and shows two buttons, which do I press?
    no: Must I wait for a disconnected player once the claim button appears?
    yes: is it ok to claim the win when someone rage quits
    what should i do when the other player drops out online
    yes: Is it fair to accept a win because their connection died?
    what does claim victory mean
    yes: should i claim victory
  "Resigning is choosing to give up": |
    what is the difference between resigning and forfeiting
    yes: Is a forfeit different from a resignation?
    How does losing by default differ from giving up?
    should I say "I forfeit" or "I resign"
    compare forfeit and resignation for me
    yes: Do resigning and forfeiting both score zero?
    why does the results sheet say forfeit for him but resigned for me
    resign or forfeit
    no: is resigning the same as forfeiting

touch_move:
  "In a serious game, if you": |
    What is the touch-move rule?
    yes: If I touch a piece in a tournament, do I have to move it?
    yes: Do I have to capture an enemy piece if I touch it?
    no: In a serious game, can I pick up my horse and then decide to move the bishop instead?
    What happens if I touch my opponent's piece?
    yes: is touch it move it a real rule
    A boy at the club shouted "you touched it!" What did he mean?
    Would you explain what a player is obliged to do after deliberately handling a piece?
    what does touch take mean
    yes: Is obligatory to move the piece if I touched it?
    What exactly is touch-move, and should we be using it at home?
    What is the touch-move rule? I'm scared of breaking it.
    yes: I touched my rook at a club night and was told I had to move it. Is that an official rule?
    yes: Sir, if I touch the opponent's coin, must I capture it?
    So if I touch a piece I'm stuck moving it, right?
    yes: If I touch a piece in formal play, with no settled intention of moving it, am I nonetheless generally bound to do so?
    if i poke a piece do i honestly have to move it
    yes: If my gauntlet toucheth a piece, am I sworn to move it?
    Explain the touch-move regulation, over.
    yes: I do tend to fiddle with the pieces while I think, so must I move one if I've touched it?
    yes: Is touching a piece a binding commit in tournaments?
    yes: I touched rival's stone, now I must eat it?
    yes: If I touch his piece do I have to take it?
    I'm a fidgety person, so if I touch a piece do I really have to move it?
    whats touch move
    yes: If I touch my opponent's piece, do I have to capture it?
    yes: if i touch a piece do i have to move it
    yes: must i take an enemy piece if i touch it
    yes: if i touch a piece in a tournament do i have to move it assuming it has a legal move
    yes: if i touch my opponent piece do i have to take it when i legally can
    yes: a boy at my club made me move the piece i would only picked up can he do that
    what is touch take
    yes: touched is moved is this official rule
    what happens if you touch a piece
    yes: if you touch a piece in a tournament do you have to move it
    yes: if i touch an enemy piece do i have to take it when i legally can
    my friend says i touched it so i have to move it what is that rule
    what is rule touched piece is played
    what means touch and move
    what are the consequences of handling a piece at the board
    what if my hand be laid upon a man i would not move
    what is the no takesies backsies rule called
    touch move
    touch take
    yes: is touch move (used|) in tournaments
    yes: if i touch a piece do i have to move it
    yes: do i have to capture a piece that i touch
    yes: does touch move apply in tournaments
    yes: if i touch my opponents piece do i have to capture it
    yes: is touch move an official rule
    yes: must i move a piece that i pick up
    no: can i touch a piece and move another piece
  "A move is final once you": |
    When is a move final?
    yes: Can I change the square if I haven't let go of the piece?
    no: Can I move the piece somewhere else after I've taken my hand off it?
    yes: I put my bishop down but kept my finger on it. May I slide it to another square?
    yes: Is my move done once I release the piece?
    no: I let go of my rook but haven't hit the clock yet. Can I still change where it goes?
    Up to what point may I change my mind about where a piece lands?
    why do people keep a finger on the piece after moving it
    no: Am I locked into a square while I'm still holding the piece?
    no: If she let go of the piece, can she still change her mind?
    When does a move officially count as finished? This causes a fight every night.
    At what exact moment is a move considered complete?
    am i allowed to take my move back if i didnt let go yet
    yes: Can I change my mind if I haven't let go of the piece yet?
    no: I apologise for dithering, but may I change my move after I've let go of the piece?
    no: Can my son take back a move once he's let go of the piece?
    yes: Is a move irrevocable once the hand has quitted the piece?
    no: I can take back my move if my hand already left it?
    yes: is it still my go if i havent let go of the piece
    no: Can I change my mind after I let go?
    yes: can i change my move if i havent let go of the piece
    When is a move officially finished?
    yes: can i change my mind if i have not let go
    no: can i change my mind after letting go of a piece in a rated game
    yes: can i pick a different square while i am still holding the piece
    when exactly is a move final
    why does my grandpa keep a finger on the piece while he thinks
    what is the hands off rule
    no: can you change your move after letting go in a tournament
    yes: can i pick another square if i am still holding the piece
    grandad keeps a finger on his piece for ages before letting go why
    what is the rule about taking your hand off a piece
    when is a move (final|complete)
    what if i let go of the piece
    why keep a finger on the piece
    yes: is a move final when i let go
    yes: can i choose another square if i am still holding the piece
    no: can i change my move after i let go in a tournament
    no: can i change my move after i let go (of|) (the|) (piece|)
    no: can i move a piece somewhere else after i let go
    no: can i change my mind after i let go (of|) (the|) (piece|)
    no: can you change your move after letting go in a tournament
  "Touch-move covers only deliberate touches of": |
    no: Do I have to move a piece that I touched by accident?
    What happens if I touch a piece that has no legal move?
    no: My sleeve brushed the queen. Must I move her?
    yes: Does a touch have to be on purpose for touch-move to count?
    yes: I grabbed my knight but it can't legally go anywhere. Can I move something else?
    What if I bump a pawn while reaching for another piece?
    no: Is there a penalty for touching a piece which is unable to move?
    no: does touch move count if my elbow hit it
    How does the touch rule treat unintentional contact?
    What's the rule if you touch the other person's piece by accident?
    no: Does touch-move apply if the touched piece has no legal move?
    no: If I bump a piece by accident, will I have to move it?
    no: My hands tremble a little. Will I be penalised for brushing against a piece?
    What happens if the touched piece is having no legal move?
    no: If I bump a piece by accident, do I have to move it?
    no: Does touch-move apply if my child knocks a piece by accident?
    no: Were I to touch a piece that has no legal move, would I incur any obligation?
    no: if I bump a piece with my sleeve by accident while reaching for another one do I have to move it
    no: if i touch a piece by accident do i have to move it
    no: My friend says touch-move applies even if the piece has no legal move. Does it?
    no: My hand is somewhat unsteady; must I move a piece that I have brushed by accident?
    What if I touch a piece that has no legal moves?
    no: does bumping a piece by accident count as touching it
    no: Does touch-move apply if I bump a piece by accident?
    what if my sleeve brushes a pawn
    what if i touch a piece that has no legal move
    no: does brushing a piece by accident count as touching it
    what if the piece i touched has no legal moves
    no: my sleeve knocked over the king would i be made to move it
    no: do i lose the game for touching a piece that can not move
    no: does accidentally brushing a piece count as touching
    what if the piece i touched has no legal move
    what if i touch a piece by mistake
    what if i touch a piece that cant move
    what if i knock over a piece by mistake
    no: do i have to move a piece if i bump it
    no: do i have to move a piece that i touch by mistake
    no: does a mistake count as touching (a|) (piece|)
    no: is hovering (my|) (hand|) (over|) (a|) (piece|) the same as touching
    no: do i lose for touching a piece (that|) (cant|) (move|)
  "Touch-move is for games on a": |
    no: Does touch-move apply online?
    no: If I click on a piece, do I have to move it?
    yes: Is touch-move only for games on a physical board?
    no: Do you enforce touch-move here?
    yes: On a chess app can I select one piece and then switch to another?
    How does the touch rule work on a computer?
    no: is touch move a thing on lichess
    Where does touch-move apply, on real boards or on websites too?
    yes: I started dragging my rook with the mouse. Can I drop it back and play something else?
    no: Touch-move online too?
    does touch move apply here
    no: does touch move apply online
  "In a friendly game touch-move is": |
    no: Do we have to use touch-move in a friendly game?
    yes: Can my friend and I agree to ignore the touch rule?
    Who decides whether touch-move applies in a casual game?
    no: Is touch-move compulsory when playing at home?
    My dad suddenly insisted on touch-move halfway through our kitchen game. How should we settle it?
    yes: Should we agree about touch-move before starting a casual game?
    what about touch move when its just for fun
    yes: Is the touched-piece rule optional among friends?
    How strict should we be about touching pieces in family games?
    Piece touched, piece played, it is valid also between friends?
    no: do friendly games have to use touch move
    does touch move apply in (friendly|casual) games
    no: must (friendly|casual) games use touch move
  "In a tournament, if you touch": |
    Which piece do I touch first when castling?
    no: In a tournament, can I castle by moving the rook first?
    yes: Must I touch the king first to castle?
    What happens if I grab the rook first when I meant to castle?
    yes: I picked up my tower to castle and my opponent said now I can only move the tower. Is he right?
    king or rook first when u castle otb
    no: Can I still castle on that side this turn after touching the rook?
    yes: Does the order in which I handle the two pieces matter when castling in competition?
    How does touch-move affect castling?
    When castling, should I touch the king first or the rook?
    yes: I picked up my rook first when castling and the other player objected. Does the king have to move first?
    what if i touch the rook first when i want to castle
    what happens if i touch my rook first when i meant to castle
    what happens if i touch my rook first when castling
  "In a tournament each move is": |
    no: Can I use two hands to castle in a tournament?
    yes: Do I have to move with only one hand?
    no: Is it allowed to take a piece with one hand and move mine with the other?
    How many hands may I use to make a move?
    Why did the arbiter warn me for castling with both hands?
    yes: is two handed castling against the rules
    yes: Must captures be carried out single-handed in competitive play?
    no: Can I pick up the king in my left hand and the rook in my right to save time?
    What is the one-hand rule?
    no: Can I use two hands for make the castling?
    no: Am I allowed to use both hands to castle?
    no: Can I use both hands for castling, sir?
    yes: Suppose I castled using both hands; would that be an infraction?
    no: can i use (both|two) hands
    no: can i use two hands to move
  "If you knock pieces over, put": |
    What should I do if I knock over some pieces?
    yes: Do I have to fix fallen pieces before pressing the clock?
    no: Can I hit the clock first and then pick up the pieces I knocked down?
    On whose time are displaced pieces put back?
    I sent three pawns flying during a blitz game. What's the rule?
    yes: If I spill the pieces, is it my time that runs while I set them up?
    no: Does my opponent have to put back the pieces that I bumped over?
    who fixes the board when pieces get knocked off
    My opponent toppled a bishop and pressed the clock without standing it up. What should he have done?
    The dog knocked the board over, what do the official rules say we do?
    What should I do if I knock the pieces over?
    what if i knock the pieces over in a match
    what if i knock pieces over in blitz
    what if we knock the board over
  "Touch-move makes players think with their": |
    Why should I have to move a piece just because I touched it?
    yes: Is there a good reason for touch-move?
    touch move seems so petty, why do people care
    What harm is there in trying a move and putting it back?
    How do I explain to kids why touching a piece commits them?
    yes: Is touch-move meant to stop people testing moves?
    Why are clubs so strict about handling the pieces?
    no: Is the touched-piece rule just pointless tradition?
    why is there a touch move rule
    why is there a touch move rule
    what is the point of touch move
  "Hovering over a piece, or touching": |
    no: My hand was above the knight but never touched it. Must I move it?
    yes: Can I reach for a piece and change my mind before touching it?
    no: if i point at a piece do i have to play it
    What's the rule about holding my hand over the board while I think?
    yes: Is it bad manners to hover over the pieces?
    no: I tapped an empty square while counting. Do I have to move there?
    My opponent says I nearly touched my rook, so I must move it. Who's right?
    no: Does almost touching a piece commit me?
    yes: may i hover my hand over the pieces
    no: is hovering my hand over a piece the same as touching
    no: does hovering count as touch move
    no: does touching a square count
  "If you deliberately touch more than": |
    what if i touch two of my pieces
    I touched my knight and then my bishop. Which has to move?
    no: Can I choose between two pieces that I've touched?
    yes: Is it the first piece touched that counts?
    how does touch-move work with several pieces
    no: Does touching a second piece cancel the first?
    Suppose the first piece I handled can't move but the second can, what then?
    what if i touch two pieces
    which touched piece must i move
  "If the board is upset, rebuild": |
    What if we knock the board over and can't remember the position?
    The cat scattered all the pieces mid-game. What now?
    no: Do I automatically lose if I upset the board by accident?
    how do we restore a game after the pieces spill
    We disagree about where things stood after the table got bumped
    yes: Can we use the scoresheet to put the pieces back?
    what's the procedure when the whole set falls on the floor
    what if the board gets knocked over
    what if we lose the position

touch_move.adjust:
  "\"J'adoube\" is French for \"I adjust\".": |
    What does j'adoube mean?
    How can I straighten a piece without having to move it?
    yes: Am I allowed to centre a piece that's sitting crooked on its square?
    My opponent said something like "zha doob" and touched his pawn. What was that?
    What's the French word you say when fixing a piece?
    no: If I say "I adjust" first, do I still have to move the piece?
    why do players say adjust
    yes: Is j'adoube the same as saying "I adjust"?
    My horse is half off its square. What do I say so I can tidy it?
    What ought I to say if I merely wish to straighten a piece on its square?
    What means j'adoube?
    How do I straighten a piece without getting in trouble?
    My opponent said something in French and straightened his pieces. What does j'adoube mean?
    How do I straighten a piece without having to move it?
    Had a French gent in the cab who said he says j'adoube at the board, what's that for?
    What I must say when want only correct figure on its cell?
    yes: If I say j'adoube beforehand, am I immune from the touch-move rule?
    What ought one to say before straightening a piece upon its square?
    What I should say for only correcting the stone in its square?
    What does j'adoube mean, is it like calling behind in the kitchen?
    What should I say when I only adjust piece position?
    My friend said "j'adoube" during our game and claimed it was proper. What does it mean?
    I can't stand a crooked piece, what do I say if I only want to straighten it?
    yes: One says j'adoube also with the English players?
    yes: Can I straighten a piece without having to move it?
    what do i say when i just want to straighten a piece
    when do i say jadoube
    why do players say i adjust
    what is the french word for tidying your pieces
    how do i fix a crooked piece (without|) (moving|) (it|)
    yes: can i adjust a piece (without|) (moving|) (it|)
    yes: can i fix my pieces
  "You must say \"I adjust\" before": |
    no: Can I say "I adjust" after I've already touched the piece?
    yes: Do I have to say j'adoube before touching?
    no: May I adjust pieces during my opponent's turn?
    When exactly must I say "I adjust"?
    yes: He picked up his queen, saw it was bad, then said j'adoube. Does he still have to move it?
    no: can i get out of touch move by saying adjust afterwards
    On whose turn am I allowed to straighten the pieces?
    yes: Must it be my move for me to adjust a piece?
    What happens if someone says j'adoube too late?
    When ought one to say "I adjust"?
    no: may i adjust pieces during my opponent turn
    yes: do i have to say i adjust before touching
    no: can i say jadoube afterwards to get out of it
    yes: do i have to say adjust before fixing a piece
    yes: must i say adjust before touching
    yes: must i say adjust before fixing a piece
    no: can i say jadoube afterwards
    no: can i adjust pieces on my opponents turn

touch_move.etiquette:
  "Shake hands before and after the": |
    What are the basic manners in chess?
    Tell me about chess etiquette.
    yes: Are there rules of good behaviour at the chessboard?
    How should I behave when playing someone face to face?
    what are the unwritten rules of chess
    My son is joining a club. What should I teach him about being polite at the board?
    yes: Is there any etiquette I should know before playing in person?
    How do I be a good sport during a chess game?
    Quick dos and don'ts for conduct over the board?
    What should I know about behaving at my first tournament?
    I'm going to my first club night on Thursday, what manners should I know about?
  "In a tournament you may get": |
    yes: Can I get up and walk around during a tournament game?
    yes: Am I allowed to go to the toilet in the middle of a game?
    no: Do I have to stay in my seat the whole game?
    no: Can I leave the playing area on my own turn without asking?
    When may I leave the board?
    Why do chess players wander about while their game is going on?
    yes: can i stretch my legs while the other guy thinks
    Whose permission do I need to step out of the hall when it's my move?
    yes: Is it permitted to stroll over and look at other boards on my opponent's turn?
    yes: Is it acceptable to leave the table while my opponent is thinking?
    yes: Can you get up and walk around in the middle of a game?
    yes: Am I allowed to go to the toilet during a game?
    yes: May I watch other people's games?
    yes: can i go to the toilet in the middle of a match
    yes: Can I go to the bathroom in the middle of a game?
    yes: those tournament games go on for hours and I drink a lot of coffee so am I allowed to get up and leave the board
    yes: Can I go to the bathroom in the middle of a tournament?
    yes: May I leave the table whilst my opponent is thinking?
    yes: Am I allowed to stand up and watch other games?
    yes: am i allowed to go to the toilet during a tournament game
    yes: can i walk around between moves
    yes: may i get up and walk around during a tournament game
    yes: can i walk around during a game
    yes: can i leave the board during a game
  "Spectators may not give advice or": |
    no: Can spectators give advice during a game?
    no: I'm watching a game and saw an illegal move. Can I tell the players?
    What should an onlooker do if they notice a rule being broken?
    no: Is my mum allowed to give me hints while she watches?
    yes: Can someone watching report an illegal move to the arbiter?
    What are the rules for people watching a chess game?
    no: can my friend point out that i have mate in one while he's spectating
    yes: Must bystanders keep silent even when they spot a mistake?
    Who may a spectator speak to about something wrong on the board?
    yes: Should I keep quiet if I spot a mistake on another board?
    no: Is it okay to give advice when I'm watching someone else's game?
    no: Can my mates shout advice from the stands during a tournament game?
    no: Can me parrot or shipmates whisper advice in a tournament?
    no: The spectators have the right to give counsels?
    How should one behave when watching other people's games?
    no: can a spectator point out a checkmate
    no: Can spectators point out a move?
    no: may spectators give me advice
    no: can spectators help (me|)
    no: can spectators (offer|give) advice (during|) (a|) (game|)
    no: can my dad help me play
  "Players shake hands before the game": |
    When do chess players shake hands?
    yes: Do you shake hands before a chess game?
    yes: Should I shake hands again at the end?
    Is the handshake before or after the game?
    no: Is the handshake only at the start?
    yes: do we still shake hands if its a draw
    Why did my opponent hold out his hand before we'd even started?
    yes: Is it customary to offer one's hand to the opponent?
    How many handshakes are there in one game?
    yes: do i have to shake hands even if i lost
    yes: Am I supposed to shake hands before the game?
    yes: Are you supposed to shake hands before a game?
    yes: Is necessary to give the hand before of the match?
    yes: Are the kids meant to shake hands before a game?
    Shaking hands before game is necessary?
    yes: are we supposed to shake hands first
    yes: Is it customary to shake hands both before and after the game?
    Do players have to shake hands before a game?
    yes: do i shake hands before a game
    yes: do players shake hands before a game
    yes: (should|must) i shake hands (before|after|) (the|) (game|)
    yes: is it customary to shake hands (before|) (the|) (game|)
    yes: do players shake hands (before|after|) (the|) (game|)
  "Win or lose, shake hands and": |
    What should I say to my opponent after the game?
    How do I lose gracefully?
    no: Is it okay to gloat when I win?
    yes: Should I say good game even if I lost?
    yes: Am I supposed to help set the pieces back up afterwards?
    I just beat a kid and he looked sad. What's the polite thing to do?
    no: Should I tell my opponent I only lost because I was tired?
    how to be a good winner
    What is the proper courtesy once the game has finished?
    What is customarily said to one's opponent at the end of a game?
    no: is saying gg after i win toxic
    What should I say after the game ends?
    yes: Am I expected to put the pieces back afterwards?
    What should I say to my opponent after I lose?
    How do I win without seeming smug?
    Who puts the pieces back when the game is over?
    what should i say when the game is finished
    What should I say when I lose?
    Who resets the pieces when the game is over?
    yes: should i say good game when i win
    who resets the pieces afterwards
    is it ok to celebrate a win
    how do i be a good loser at the club
    what do i say after i (lose|win)
    what do i say after the game
    how do i (lose|win) gracefully
  "In a tournament, stay silent except": |
    no: Can I chat with my opponent during a tournament game?
    yes: Is talking okay in a friendly game?
    What am I allowed to say during a tournament game?
    yes: Do you have to be silent when playing competitive chess?
    When is it permitted to speak to one's opponent?
    no: can i talk about the position with the other player in the middle of a rated game
    yes: My friend and I like to natter while we play at home. Is that fine?
    what are the rules about talking
    no: Is small talk acceptable at the board in a competition?
    Is it considered impolite to converse during a game?
    Are you allowed to talk to your opponent like they do on TV?
    am i allowed to talk to my opponent
    Can I talk during a chess game?
    no: I am allowed to speak with the adversary during the game of tournament for chat a little?
    Is it bad manners to have a yarn during a game?
    It is allowed to talk with opponent during match?
    As you can probably tell I'm a talker, is chatting during a game frowned upon?
    can i talk to my opponent while we play
    yes: is it rude to talk while my opponent thinks
    can i talk during a game
    can i talk while playing
    no: can i talk during a tournament (game|)
  "Don't distract or annoy your opponent:": |
    What can I do if my opponent keeps distracting me?
    no: Am I allowed to hum while my opponent thinks?
    no: Is it okay to stare at the other player to psych them out?
    The kid across from me won't stop tapping his pen. What should I do?
    yes: Can I complain to the arbiter about an annoying opponent?
    yes: Is slamming the pieces down bad behaviour?
    What counts as distracting your opponent?
    no: can i make noises to tilt my opponent
    yes: Is it against the rules to put the other player off on purpose?
    yes: Is it against the rules for my older one to hum and tap to distract his sister?
    Is staring down your opponent against the rules?
    What do I do if my opponent keeps distracting me?
    no: Can I tell my friend to hurry up?
    no: Is trash talk allowed in chess?
    yes: is it impolite to stare at my opponent
    what should i do if my opponent keeps distracting me
    is trash talk acceptable at a club
    what if my opponent (distracts|annoys) me
    yes: is it rude to stare (at|) (my|) (opponent|)
    yes: is it rude to (slam|bang) (the|) pieces
    yes: is it rude to (hum|tap|gloat)
    no: can i (distract|annoy) my opponent
  "A drink at the board is": |
    yes: Can I eat during a chess game?
    yes: Am I allowed a bottle of water at the board?
    no: Is it okay to munch crisps at the table?
    What are the rules on food and drink at tournaments?
    I get hungry in long games. Where can I have my sandwich?
    yes: May I have a cup of coffee while I play?
    what snacks are ok at the board
    no: Is drinking forbidden while playing a tournament game?
    no: Can I eat my hot smelly curry at the board?
    Eating at the board OK?
    yes: Is it all right to have a drink or snack at the board?
    yes: can i eat or drink at the board
    yes: Am I allowed to snack at the board in a tournament?
    yes: I can eat or drink during a match?
    yes: Am I allowed to eat or drink at the board?
    yes: can i eat at the board
    can i eat in a tournament
    is it rude to eat (during|) (a|) (game|)
    is food allowed (in|) (a|) (tournament|)
    yes: can i drink (water|) (in|) (a|) (tournament|)
    yes: can i have a snack
  "Anyone may ask for a rematch,": |
    no: Is it rude to decline a rematch?
    yes: Can I ask for a rematch after losing?
    no: Do I have to play again if my opponent wants revenge?
    What's the etiquette on rematches?
    no: is it bm to win one and dip without a rematch
    yes: I won and he demanded another game. Am I allowed to say no?
    Who gets to ask for another game, the winner or the loser?
    no: Would it be impolite to request a second game?
    Someone called me a coward for not playing again. What's the custom?
    no: do i have to accept a rematch
    no: Is it rude to turn down a rematch?
    no: Is it rude to say no to a rematch?
    no: is it bad form to refuse a rematch
    what is a rematch
    no: is it rude to ask for a rematch
    no: is it rude to refuse a rematch
    no: must i accept a rematch
  "Asking your opponent to resign is": |
    yes: Is it rude to ask my opponent to resign?
    no: Should I tell the other player to give up when they're clearly lost?
    My opponent is totally lost and won't resign. What do I do?
    no: is it ok to type "just resign" in chat
    How do I get someone to give up a hopeless game?
    yes: Would suggesting that my opponent concede be considered bad form?
    no: I'm two queens up. Is it fine to say "you can stop now"?
    What's wrong with telling someone to surrender?
    no: Is there a polite way to ask somebody to resign?
    yes: is it rude to (ask|tell) my opponent to resign
  "Refusing a handshake is bad manners,": |
    yes: Is it rude to refuse a handshake?
    What if I don't want to shake hands?
    yes: Can I be penalised for not shaking my opponent's hand?
    For religious reasons I don't shake hands. What can I do instead?
    yes: I have a cold. Is a nod okay instead of a handshake?
    My opponent wouldn't shake my hand. What happens to him?
    no: is it fine to just leave them hanging when they offer a handshake
    What is a polite alternative to the handshake?
    no: I hate touching people. Is physical contact the only polite way to greet my opponent?
    Handshake required?
    yes: Is it rude to refuse a handshake after losing?
    Do I have to shake hands?
    yes: is it rude to refuse a handshake
  "Making needless extra queens is legal,": |
    yes: Is it rude to make lots of queens when I'm already winning?
    no: Should I promote all my pawns before checkmating?
    My opponent made five queens rather than mating me. What do people think of that?
    yes: is getting 4 queens just to flex bm
    no: Is it good sportsmanship to toy with a lone king by making extra queens?
    Why shouldn't I make as many queens as possible?
    yes: Could unnecessary promotions be taken as showing off?
    Is it better to mate quickly or collect more queens first?
    no: Is it a good idea to get a third and fourth queen just for fun?
    Is it disrespectful to make several queens when I'm winning?
    yes: is it bm to make five queens before mating
    Should I make a second queen or just go for mate with one?
    Is it disrespectful to make lots of queens before checkmating?
    yes: is it bm to promote every pawn before mating
    Why did my opponent make five queens instead of finishing the game?
    Should I make a second queen or go for mate with one?
    should i make a second queen or just go for mate
    is making five queens disrespectful
    is it rude to promote to (many|several) queens
  "Your time is yours to use,": |
    no: Is it rude to think for a long time?
    yes: Is it bad manners to let my clock run out when I'm lost?
    My opponent is losing and just sits there letting the time tick away. What's the etiquette on that?
    yes: Is it okay to spend twenty minutes on one move if I have the time?
    no: is stalling in a lost game ok
    no: Should I feel bad for playing slowly when my opponent sighs at me?
    What do people think of players who stall?
    yes: Is it acceptable to use all of my time even if the other person gets impatient?
    Where's the line between thinking long and wasting my opponent's time?
    no: Will people be annoyed if I think for a long time?
    yes: is it rude to let teh clock run out insted of resigning
    no: Is it bad manners to take a long while over a move?
    How long is too long to think in a casual game?
    is it allowed for someone to just let their clock run out when theyre losing
    why do people let their clock run out instead of resigning
    yes: is it rude to let my clock run out instead of moving
    is it rude to let my clock run out
    what is stalling
    no: is it rude to take a long time
    no: is it rude to think for a long time
  "Asking for a takeback is fine": |
    yes: Is it okay to ask for a takeback in a friendly game?
    no: Is it rude to refuse a takeback?
    no: Should I ask to take a move back in a tournament?
    What's the etiquette about takebacks?
    no: My friend blundered his queen and wants a do-over. Do I have to let him?
    yes: can i say no when someone begs to redo their move
    When is it acceptable to ask to have a move back?
    no: Would it be impolite to ask my neighbour to let me retract a move in our casual game?
    My opponent keeps requesting takebacks. How should I respond?
    yes: Is it ever acceptable to ask for a takeback in a friendly game?
    My friend asks to take back moves all the time, should I let him?
    Why was my takeback request refused?
    is it ok to ask for a takeback
    no: are takebacks allowed in tournaments
    is it rude to ask for a takeback
    is it rude to refuse a takeback
  "If your opponent won't move, just": |
    Opponent refuses to move. Options?
    guy is losing and just sitting there letting his timer run, what do i do
    no: Can I make an extra move if the other player won't take their turn?
    My brother takes forever and we have no clock. How can I hurry him up?
    yes: Do I have to wait when my opponent stops playing in a timed game?
    yes: Can I report someone online for stalling?
    How should I deal with a player who sulks and makes no move?
    no: If we have no clock, can I claim a win because he won't move?
    wat do i do if my opp is stalling
    How do I tell a friend nicely that they're taking too long?
    what if my opponent wont move
    what do i do about stalling
  "The handshake is a sign of": |
    What's the point of the handshake?
    Why shake hands with somebody who has just beaten me?
    yes: Is there a meaning behind shaking hands before a game?
    whats with all the handshaking at chess club
    How do I explain to my child why we shake hands after playing?
    yes: Is the handshake about sportsmanship?
    What does the opening handshake stand for?
    why bother shaking twice, before and after
    why do we have to shake hands
    why do we have to shake hands
    why do chess players shake hands
  "Online, a \"good luck\" before the": |
    no: Do I have to reply when my online opponent says hello?
    opponent is trash talking me, what do i do
    yes: Is it OK to turn the chat off?
    What should I type at the start and end of an internet game?
    no: Is it impolite to say nothing during an online game?
    yes: Can I report a player for insulting me?
    How do I deal with nasty messages on a chess site?
    no: is it fine to type hurry up when theyre slow
    What one says to the adversary before to start?
    yes: shld i say gg after
    My opponent typed gg, am I supposed to reply?
    what are good manners in online chess
    what is good manners in online chat
    what if someone is rude in chat
  "Playing your best against a weaker": |
    no: Is it bad manners to checkmate someone really fast?
    How should I play against a friend who is much weaker than me?
    yes: Is it OK to try my hardest against a child?
    feel bad crushing my little brother every game, what should i do
    no: Am I expected to go easy on a newcomer?
    What's kinder than secretly letting my granddaughter win?
    yes: Is giving a handicap better than throwing the game?
    no: do i owe an apology for winning in ten moves
    no: is it rude to beat a beginner
    no: should i lose on purpose to be nice
  "Special moves needn't be announced. You": |
    no: do i need to say en passant when i do it
    no: do i need to announce that i am castling
    yes: Can I castle without saying a word?
    no: Must I warn my opponent before a special move?
    what am I supposed to say when I castle over the board
    yes: Does en passant still count if I don't call it out?
    no: Do I have to declare a promotion aloud in a tournament?
    no: do i have to announce castling
    no: do i have to say en passant
  "Knocking over your opponent's king is": |
    yes: Is it mean to knock over their king?
    no: Do I have to topple the enemy king to finish the game?
    In films the winner flicks the king down. What do real players do?
    who is supposed to tip the king over
    yes: Would people be offended if I pushed their king over when I win?
    no: is it good form to lay my opponent's king down for him
    What do I do with the other king once I've mated it?
    yes: is it rude to knock over their king
    no: should i knock the king over after mate

touch_move.tournaments:
  "Most tournaments are Swiss: nobody is": |
    How do chess tournaments work?
    What is a Swiss tournament?
    What's the difference between Swiss and round robin?
    What does round robin mean?
    yes: Are most chess tournaments run on the Swiss system?
    yes: Does everybody play everybody in a round robin?
    I've never been to a chess competition. Could you outline the usual format?
    what kinds of tournament formats are there
    no: Is a Swiss the same thing as an all-play-all?
    What's a Swiss tournament? I've apparently signed the kids up for one.
    My friend says the weekend event is a Swiss. How does that work?
    what is a round robin
    how do tournaments work
  "Each tournament sets how late you": |
    What happens if I'm late for my tournament game?
    How late can I arrive before I forfeit?
    yes: Does my clock run if I'm not there yet?
    yes: Can I lose just by turning up late?
    no: Is the allowed lateness the same at every tournament?
    My bus is delayed and the round starts in five minutes. What will happen to my game?
    what is default time
    no: Will they wait for me to arrive before starting my clock?
    What does zero tolerance mean for arriving at a round?
    If I come late to the tournament game, I lose automatic?
    What happens if I arrive late for my game?
    What happens if I show up late for a round?
    What happens if I show up late to a tournament round?
    what if i turn up late for a round
    what happens if i am late (for|) (a|) (game|)
    do i lose (in|) (a|) (tournament|) if i am late
  "Find a club or tournament through": |
    How do I enter a chess tournament?
    Where can I find a chess club near me?
    yes: Do I usually have to pay to play in a tournament?
    yes: Do rated events often require a federation membership?
    how do i sign up for otb events
    yes: Should I register in advance for a competition?
    My daughter would like to compete. Where do we look for local events?
    What does it cost to take part in a tournament?
    no: Are chess tournaments normally free to enter?
    Where might I find people of my own pace to play with?
    Where can my children find other people to play?
    how do i find a chess club
    how much do tournaments cost to enter
    how do i (enter|join) a tournament
    how do i find a (club|tournament)
    how much does a tournament cost
    do i need to be a member to play a tournament
  "Most tournaments welcome beginners and unrated": |
    yes: Can a beginner play in a tournament?
    no: Do I need a rating to enter a tournament?
    no: I'm 58. Am I too old to enter my first competition?
    What is an open section?
    yes: Will I get to play people of my own level at a tournament?
    no: are tournaments only for really good players
    Which section should an unrated newcomer go in?
    yes: Can a seven-year-old who just learned join a chess tournament?
    How good do I have to be to compete?
    no: Do I need a rating before I can join a club?
    no: My son is six years old only. Is it too early for tournaments?
    no: A friend told me you need a rating before you can enter a tournament. Do you?
    yes: can beginners enter competitions
    what are sections (in|) (a|) (tournament|)
    what is an open tournament
    yes: can a (beginner|adult) play in a tournament
    yes: can i play in a tournament without a rating
    yes: can i play in a tournament
    no: do i need a rating to play in a tournament
  "Before a tournament, practise with a": |
    How should I prepare for my first tournament?
    What should I bring to a chess tournament?
    yes: Should I take my own pen to a tournament?
    My first competition is on Saturday. Any tips for the days before?
    yes: Is it worth practising with a clock before my first event?
    what do i pack for a chess comp
    How do I know whether to bring my own board and pieces?
    no: Should I stay up late studying the night before a tournament?
    What ought my child to have in his bag for tournament day?
    Do I need to bring my own board and clock?
    What should I practise if I only have one evening to prepare?
    I signed up for a weekend tournament on a whim. What should I bring?
    Sorry, I'm dreadfully nervous; what should I expect at my first tournament?
    I have my first tournament next month and I am nervous so what should I expect when I get there
    What should I bring to my first tournament?
    what do i bring to my first tournament
    what should i bring to a tournament
    how do i prepare for my (first|) tournament
    can i use my own board in a tournament
    tips for my first tournament
  "Ordinary tidy clothes will do at": |
    What should I wear to a chess tournament?
    no: Do I need a suit to play in a tournament?
    yes: Can I wear jeans and a T-shirt at a chess event?
    no: Is there a dress code at ordinary local tournaments?
    yes: can i wear a cap while playing
    How smartly must one dress for a weekend congress?
    yes: Do top chess events have rules on clothing?
    Why did the arbiter want to look at my hat?
    yes: Are hoodie and trainers okay for my kid's first competition?
    is there a dress code at chess events
    what should i wear (to|) (a|) (tournament|)
    is there a dress code
    can i wear a hat (in|) (a|) (tournament|)
  "A rapid or blitz tournament usually": |
    How long does a chess tournament last?
    How many rounds are there in a weekend tournament?
    yes: Can a blitz tournament be finished in one evening?
    yes: Do big opens go on for more than a week?
    how many games a day at a big open
    I need to book time off. How many days does a typical event take?
    no: Do all tournaments take several days?
    How many games will I play at a tournament?
    yes: Is a rapid event usually over in a single day?
    how long does a tournament day last
    how long does a tournament last
    how many (rounds|games) are in a tournament
  "In a Swiss tournament a computer": |
    How are pairings decided in a Swiss tournament?
    no: Can I be paired against the same person twice in a Swiss?
    Who decides whether I get White or Black in each round?
    yes: If I win, will my next opponent be someone who also won?
    no: Are Swiss pairings just random?
    yes: Do my colours alternate from round to round?
    how do they pick who i play next
    yes: Does a computer work out the pairings?
    Why did I get Black two rounds running in my tournament?
    How does the fixture list work in a Swiss tournament?
    how do they decide who gets white in tournaments
    how are pairings made
    who gets white in a tournament
    what is a swiss tournament
  "A bye is a round without": |
    What is a bye?
    yes: Do I get a point if there's nobody for me to play?
    What happens when a tournament has an odd number of players?
    yes: Can I ask to skip one round of a tournament?
    What's a half-point bye?
    The pairing list says BYE next to my name. What does it mean?
    no: Does getting a bye as the odd one out count as a loss?
    I cannot attend the Friday evening round but can play the rest. What are my options?
    how many points is a bye worth
    What does it mean if I'm given a bye?
    i got a bye what is that
    what is a half point bye
    how many points is a bye
    what does a bye score
    how does a bye work in a tournament
    yes: can i (skip|miss) a round in a tournament
    yes: can i miss a round
  "Players level on points are split": |
    What happens if two players finish a tournament on the same points?
    What is Buchholz?
    How do tie-breaks work?
    yes: Do my opponents' scores affect my place if I'm tied?
    We both scored 4 out of 5, so why did she come second and me third?
    yes: Can there be a play-off if people tie for first?
    yes: does head to head ever count when ur level on points
    By what method are players with equal scores ranked?
    no: Are ties in the standings normally settled by tossing a coin?
    How is the Buchholz tie-break calculated, please?
    How do tournaments break a tie?
    how are tiebreaks decided
    what is buchholz
    how are tiebreaks (decided|calculated)
    what if players tie in a tournament
  "The arbiter is the referee. For": |
    What is an arbiter?
    How do I call the referee during a game?
    What should I do if my opponent and I disagree about a rule in a tournament?
    yes: Can I appeal against an arbiter's decision?
    yes: Is there a referee in chess?
    Who do I ask if I have a question in the middle of my tournament game?
    no: Should I refuse to play on if I think the ruling was wrong?
    what do i do if the ref makes a bad call
    yes: Should I put my hand up if there's a problem at my board?
    What is the role of the arbiter at a chess competition?
    How do I politely point out that my opponent moved wrongly?
    yes: Can I pause the clock to ask a question?
    What does an arbiter do?
    whats an arbiter
    When should I call the arbiter?
    A friend told me the arbiter settles disputes. When should I call one over?
    When I must call the arbiter?
    who enforces touch move
    how do i call the arbiter
    who is the arbiter
    what if i disagree with the arbiter
    what if there is a dispute
    what is the job of the arbiter
    yes: can i ask the arbiter (in|) (a|) (tournament|)
  "In a Swiss or a round": |
    no: Am I out of the tournament if I lose a game?
    yes: Do I get to play all the rounds even if I keep losing?
    no: Can you be eliminated from a Swiss?
    What happens if I lose in the first round?
    yes: Does the loser go out in a knockout?
    In which kind of tournament do you get eliminated?
    no: if i lose round 1 do i just go home
    yes: My son worries he'll be sent home after one defeat at his Swiss event. Will he still get more games?
    no: Does losing in a round robin knock you out?
    do you get knocked out if you lose the first round
    no: Am I knocked out of a tournament if I lose one game?
    no: am i knocked out if i lose the first round
    what is a knockout (tournament|)
    no: am i eliminated if i lose (in|) (a|) (tournament|)
    no: am i knocked out of a tournament if i lose
  "You may withdraw from a tournament,": |
    yes: Can I drop out of a tournament partway through?
    How do I withdraw from a tournament?
    yes: Do I need to tell anyone if I'm leaving the event early?
    no: Is it okay to just go home without saying anything and miss the remaining rounds?
    I feel ill and don't want to play the rest of the rounds. What should I do?
    no: Am I obliged to finish a tournament once I've begun?
    who do i tell if i wanna quit the tourney
    By when should I give notice of my withdrawal?
    Why does it matter if I leave a competition without letting the arbiter know?
    how do i withdraw from an event politely
    yes: can i withdraw from a tournament
  "If your opponent is absent, start": |
    What do I do if my opponent doesn't show up?
    yes: Do I win if the other player never comes?
    yes: Should I start the clock when my opponent isn't there?
    How long must I wait for a missing opponent?
    The round has begun and the chair opposite me is empty. Now what?
    no: Should I hold off starting the clock until my late opponent arrives?
    yes: opponent no showed, do i get the point
    What is the procedure when one's opponent is absent?
    no: Can I leave right away if my opponent is not at the board at the start?
    what if my opponent never shows up
    what if my opponent doesnt (show|turn) up
    what if my opponent is absent
  "After the game both players sign": |
    What do I do after my tournament game finishes?
    How do I report my result?
    yes: Do we need to tell the arbiter who won?
    yes: Am I free to go out between rounds once my result is in?
    who do i tell that i won
    no: Do I have to stay at my board until all the other games are over?
    I've just checkmated someone at my first event. What's the procedure now?
    Who hands in the result, the winner or the loser?
    no: Can we both just walk off after the game without reporting the score?
    how do i report my result
    yes: can i leave after my game in a tournament
  "Most tournaments give prizes for the": |
    yes: Are there prizes at chess tournaments?
    What can you win at a tournament?
    no: Does only the overall winner get a prize?
    yes: Can a low-rated player win a prize?
    What is a rating prize?
    yes: do kids get prizes for their age group
    How are the awards usually distributed at a chess event?
    yes: If I come third, might I get something?
    Who gets the trophies at a competition?
    yes: are there prizes (in|) (a|) (tournament|)
  "Most chess clubs are glad to": |
    yes: Would a complete novice be welcome at the local club?
    I'm going to my first club night this week. What will it be like?
    no: do i have to be good already to go to a club
    no: Will club players mind that I barely know the moves?
    yes: Can I usually try a club for an evening before becoming a member?
    nervous about turning up at a chess club, how does it work
    no: Do I need to take my own board along to the club?
    What should a newcomer expect on a first visit to a chess society?
    yes: Can I rock up to a chess club as a total beginner?
    yes: can a total beginner join a chess club
    how should i behave at my first chess club night
    yes: Would I be welcome at a chess club even though I am a novice?
    It's my first club night tomorrow, what should I expect?
    no: do i bring my own board to a club knight
    what happens at a chess club
    yes: can a beginner join a chess club
  "In a team match each player": |
    My daughter is on board three for her school. What does that mean?
    yes: Is first board usually the best player in the team?
    how can chess be a team game
    What's meant by playing top board?
    who plays who in a league match between two clubs
    How is the winner decided when one school plays another?
    no: Is board 4 normally stronger than board 1?
    coach put me on bottom board, what is that
    what does board 1 mean on a school team
    how do team matches work
    what does board 1 mean
    how do team matches work
  "Many events have age groups. Junior": |
    yes: I'm retired. Are there competitions just for people of my age?
    How old must you be to count as a senior player?
    yes: do kids have their own tournaments
    yes: Is there such a thing as a veterans' event?
    what age categories do junior competitions use
    no: Are all tournaments split up by age?
    yes: Could I end up facing a child in an open, at seventy?
    What does 50+ or 65+ mean in the name of a championship?
    yes: Are there tournaments just for older people?
    what are the age groups in chess
    yes: are there tournaments for seniors
  "A walkover, forfeit or default is": |
    The pairing sheet says w/o beside my name. What's that?
    no: Does a default win raise my rating?
    yes: do i get the whole point for a walkover
    What does +/- mean in the results list instead of 1-0?
    no: my opponent was a no show, is that game rated
    Could you explain "won by default"?
    no: Will I lose Elo for a round I forfeited without playing?
    yes: Are a forfeit win and a walkover the same thing?
    What is meant by a walkover in the pairing list?
    what is a walkover
    what is a win by forfeit
  "The pairing list, posted before each": |
    How will I know who I'm playing in each round?
    where do i sit when the round starts
    How can I tell from the sheet on the wall which colour I have?
    yes: Does the name on the left normally get White?
    What is a pairing list?
    no: Can I just sit at any table at a tournament?
    everyone is crowding round a list of names before the round, what is it
    yes: Will I be told my opponent before the round begins?
    how do i read the pairings
    how do i find my board at a tournament
  "A tournament score is points out": |
    My son says he got four out of six. Out of six what?
    The commentator said she is on plus two in the event. Meaning?
    why are there halves in the standings
    What does a score like 6.5/9 tell me?
    yes: Is 5/5 a win in every round?
    what does finishing a tournament on minus one mean
    no: Does 3/5 have to mean exactly three wins?
    How are the totals on the leaderboard of a chess event worked out?
    what does three out of five mean in a tournament
    how do i read a tournament score
  "An arena is an online tournament": |
    yes: Can I join an arena after it has started?
    How is an arena different from a Swiss?
    no: does an arena have a set number of rounds
    Who wins a Lichess arena?
    yes: am i allowed to take a break in the middle of an arena
    no: In an arena, must I wait for everybody else to finish before my next game?
    I clicked on something called hourly blitz arena, what have I entered?
    Explain the arena format please
    what is an arena tournament
    how do online arenas work
  "A section called U1400, or \"under": |
    The entry form lists Open, U1800 and U1200. Which is for me?
    what is u12 in a chess event
    no: Can a 1700 play in an under 1600 section?
    yes: Is U1000 a rating limit?
    What's the U in front of the numbers on a tournament flyer?
    yes: should a beginner pick the bottom section
    yes: I'm rated 1100. Am I below the limit for the U1400?
    How do I choose between the divisions at my first congress?
    which section should i enter as a newcomer
    what does u1400 mean
    which section should i enter

clocks:
  "A chess clock is two timers,": |
    How does a chess clock work?
    Why does a chess clock have two faces?
    no: Do both timers run at once?
    What's that box that players slap after every move?
    yes: Does pressing my button start my opponent's time?
    explain the timer thing in chess
    yes: Does each player have their own separate time?
    I have never played a timed game. Could you describe the basic idea of the clock?
    no: Does my time go down while the other person is thinking?
    why do people hit the clock after they move
    How does a chess clock work, and when should I press it?
    Why do they slap the clock after every move?
    I've never used a chess clock, how does it work?
    How does one work a chess clock?
    why do people slap a clock after they go
    With me the meter's always running, so how do those double chess clocks work?
    What is the function of the double clock employed at tournaments?
    Chess clock how is using?
    what is the clock with two buttons for
    Why is there a clock with two clocks on it?
    no: is my timer supposed to run while the other person thinks
    why do players slap that button after moving
    no: does my clock run while my opponent is thinking
    yes: does each player have their own time
    why do they keep slapping that box next to the board
    chess timer rules
    how much time do i get
    why do players (hit|press) the (clock|button)
    when do i press the clock
    how does time work
    why do players slap the button
    yes: does each player have their own clock
    yes: does my clock stop when i move
    yes: do i press the clock after my move
    yes: does each player have their own time
    no: does my clock run on my opponents turn
    no: does my clock run while my opponent is thinking
  "If your time runs out you": |
    What happens if I run out of time?
    yes: Do I lose on time even if I'm winning on the board?
    I was a queen up and my clock hit zero. Why did I lose?
    no: Does the player with more pieces win when time runs out?
    yes: Is running out of time normally a loss?
    what happens when the timer hits 0
    no: I had mate in two when my time expired. Does my better position save me?
    What is the consequence of exceeding the time limit?
    no: Can I keep playing after my time is up?
    yes: do i still lose on time if im way up in material
    what happens if i just let my clock run out
    What happen when my time is finish?
    Flag falls. Result?
    what happens when the timer runs out
    yes: Can you lose on time even when you're totally winning?
    who wins if time runs otu
    no: So running out of time always loses, right?
    What happens when my clock runs out?
    yes: Job came through mid-game and my time ran out when I was a queen up against his rook, do I really lose?
    what happens when my clock hits zero, does it explode
    My time use finish, what will happen?
    yes: My time finished but I have more stones, still I lose?
    yes: if all I have left is one pawn and my king and the other person runs out of time do I get the win
    yes: If my clock runs out while I'm miles ahead, have I lost?
    do u lose on time if the other dude only has a knight
    no: A friend said running out of time always loses, whatever's on the board. Does it?
    no: I'm a slow thinker and I've just tried timed games, do I always lose if my clock hits zero?
    What is the consequence of exceeding the time on one's clock?
    yes: I lost on time one move before checkmate. Does that still count as a loss?
    How did I lose on time when my opponent only had one pawn left?
    why doesnt the player with more points win when time is up
    yes: If I run out of time and my opponent only has a pawn, do I lose?
    yes: do i lose on time even when i am way ahead
    what happens when my time hits zero
    yes: do i lose on time even if i am way ahead when my opponent still has a rook
    what happens when you run out of time
    yes: do you normally lose if your time runs out
    what befalls him whose sands run out
    what happens if my (time|clock) runs out
    what happens when i run out of time
    yes: do i lose if my (time|clock) runs out
    yes: can i (win|lose) on time
    yes: do i lose on time even if i am winning
    yes: do i lose on time if i am ahead
  "If your time runs out but": |
    yes: Is it a draw if my time runs out and my opponent has only a king?
    no: Can I win on time with just a bare king?
    What does timeout versus insufficient material mean?
    no: Do I lose on time if my opponent has no possible way to mate me?
    When is running out of time a draw?
    i flagged him with only my king left and it said draw, why
    yes: Does my opponent need to be able to checkmate me to win on time?
    What is the result when a flag falls but the other side cannot possibly mate?
    no: Can a lone king win on time?
    What is the result if my time expires and my opponent has only a king?
    My opponent ran out of time but I only got half a point. How is that possible?
    no: If my allotted time expires while my adversary possesses nothing but a king, am I deemed to have lost?
    yes: is it a draw if my clock dies but they only have a king
    no: My clock hits zero and the enemy has only a king. Is that a loss, over?
    no: If my clock times out while the opponent has only a king, do I lose?
    no: Time is finished but opponent has only king. I lose?
    What arrives if my time is finished but the adversary has only his king?
    my opponent ran out of time but it was a draw??
    Why is it sometimes a draw when the other player runs out of time?
    no: do i still lose on time against a lone king
    no: if my flag falls and my opponent has only a king do i lose
    no: can a bare king win on time
    what if my time runs out and my opponent has (only|) a lone king
    what is timeout versus insufficient material
    yes: is it a draw if my time runs out and my opponent has (only|) a (lone|) king
    no: can a lone king win on time
    no: do i lose if my time runs out and my opponent has (only|) a (lone|) king
    no: do i lose if my flag falls and my opponent has (only|) a (lone|) king
    no: do i lose if my time is finished and my opponent has only a king
  "Friendly games need no clock, and": |
    no: Do you need a clock to play chess?
    no: Is there a time limit for each move?
    How long am I allowed to think about one move?
    yes: Can we play at home without a timer?
    yes: With a clock, can I split my time between moves however I want?
    no: My brother says I must move within 30 seconds. Is that a rule?
    how many seconds do u get per turn
    no: Is a timer compulsory in casual games?
    What is the maximum time permitted for a single move?
    no: Is there any limit to how long one may think in a friendly game?
    How long is my son allowed to sit there thinking before he has to move?
    yes: can you play chess without a clock
    no: Must one use a clock to play properly?
    no: Do I need a clock for casual games?
    no: Do the kids need a chess clock at home?
    How long am I allowed to think about a move, as I like to put the kettle on?
    no: we just play at the kitchen table and do not own one of those timers so do we need a clock for it to be real chess
    Is there a limit on how long he can sit there thinking?
    How long is one permitted to deliberate over a move?
    yes: I thought 10 minutes meant per move, is it for the whole game?
    no: Is there a limit to how long I can think about one move?
    how long may i think about one move
    no: do you need a timer to play chess
    is the time for each move or for the whole game
    how long do you get for each move
    my husband takes twenty minutes a move what is the rule on thinking time
    how much time do i get for each move
    how long can i think (about|) (a|) (move|)
    how long do i have for a (move|turn)
    how long can i think about one move
    how long is each turn
    yes: can i play without a clock
    no: do i need a clock (to|) (play|)
    no: is there a time limit per turn
    no: must games be timed
    no: is there a time limit for a move
  "Press the clock with the same": |
    Which hand do I press the clock with?
    yes: Do I have to hit the clock with the hand I moved with?
    no: Can I move with my right hand and press the clock with my left?
    What happens if I forget to press my clock?
    yes: Does my time keep running if I don't press the button?
    I made my move and didn't tap the timer for five minutes. What happens to that time?
    no: do i get my time back if i forgot to hit the clock
    yes: Is there a rule about which hand operates the clock?
    no: Will the clock switch over by itself if I forget to push it?
    yes: do u gotta hit the clock with the same hand
    yes: Do I have to press the clock with the same hand I moved with?
    yes: do i have to hit the clock with the same hand
    what happens if i forget to press the clock
    yes: Forgive me, but must I press the clock with the same hand that moved the piece?
    yes: Must I slap the timer with the same hand that served the move?
    yes: I must push clock by same hand which moved piece?
    With which hand I must press the pendulum?
    what if i forget to press the clock
    Why must I press the clock with the same hand I moved with?
    yes: do i have to hit the clock with the same hand i move with
    what if i forget to hit my clock
    yes: do i have to press the clock with the hand i moved with
    yes: do i press the clock with the same hand i moved with
    what happens if i dont press the clock
    which hand do i press the clock with
    what if i forget to (hit|press) the clock
    yes: must i press the clock with the same hand
    yes: must the clock be pressed with the hand that moved (the|) (piece|)
    yes: do i press the clock with the same hand (i|) (moved|) (with|)
    no: can i press the clock with my other hand
  "In a tournament you may pause": |
    When am I allowed to pause the clock?
    no: Can I stop the clock to go to the toilet?
    yes: May I pause the clock to call the arbiter?
    yes: Does my time keep running if I walk away from the board?
    no: can i pause the timer whenever i want in a tournament
    What counts as a good reason for stopping the clocks?
    no: I'd like a short break in my tournament game. Can I freeze the clock?
    What happens to my time if I step out for a drink on my move?
    yes: Is it ever permitted to stop both clocks during a game?
    yes: Is it permitted to pause the clock for calling the arbiter?
    am i allowed to pause the clock at a tournament
    no: can i pause the clock to go to the toilet in a tournament
    yes: can i stop the clocks to call an arbiter
    can i (pause|stop) the clock
    yes: can i (stop|pause) the clock to call an arbiter
    no: can i (pause|stop) the clock to go to the (toilet|bathroom)
  "Checkmate ends the game the moment": |
    yes: Does checkmate count if my time runs out before I press the clock?
    no: Do I need to press the clock after giving mate?
    I played mate and then my flag fell. Who wins?
    Which comes first, checkmate or the clock running out?
    no: My opponent says I lost because I mated him but didn't hit the timer in time. Is he right?
    yes: mated with one second left and then it hit zero, do i still win
    yes: Is the game over the instant mate is on the board, regardless of the clock?
    What is the ruling if time expires just after the mating move is made?
    no: Can someone who has just been checkmated claim a win on time?
    yes: if i mate with 0.1 secs left does it still count
    yes: Does checkmate count if my flag falls before I press the clock?
    yes: If I give checkmate and my time finishes just after, do I still win?
    If checkmate and the fall of my flag were simultaneous, which would prevail?
    yes: if I checkmate on the board and my time runs out a moment afterwards does the checkmate still count
    yes: A friend says checkmate stands even if your flag falls just afterwards. Is that so?
    if i checkmate just as my time runs out who wins
    yes: does checkmate count if my time runs out just after i have played it
    yes: does checkmate count if my time runs out (just|) after
  "You may think on your opponent's": |
    yes: Can I think while it's my opponent's turn?
    no: Is it cheating to plan my move on the other person's time?
    What should I do while my opponent's clock is running?
    yes: Do good players calculate during the opponent's time?
    no: Am I only supposed to think when my own clock is ticking?
    yes: is it ok to use their time to figure out my next move
    What do strong players do while waiting for the other side to move?
    yes: Is it permissible to study the position when it is not my move?
    no: Should I just switch my brain off until my opponent has moved?
    yes: can i think during my opponent time
    yes: can i think on my opponents (time|turn)
  "Sudden death is a time control": |
    What is sudden death in chess?
    no: Do you get any extra time in sudden death?
    What's it called when you have a fixed time for the whole game with nothing added?
    yes: Does sudden death mean I must finish all my moves in the time left?
    The entry form says "30 minutes sudden death". What does that mean?
    no: is there increment in a sudden death game
    What does SD stand for in a time control?
    yes: Is sudden death a type of time control?
    Kindly explain how a sudden-death finish works on the clock.
    what is sudden death
    what is sudden death
  "White's clock is started first, usually": |
    Who starts the clock at the beginning of the game?
    Which side of the board does the clock go on?
    yes: Does Black press the clock to begin the game?
    yes: Is White's clock started first?
    Who chooses where the timer sits?
    no: Does White get to pick the side for the clock?
    I'm left-handed and want the clock on my left. Who decides that?
    whose time runs first
    yes: In a tournament, is the clock's placement up to the arbiter?
    May I place the clock on whichever side of the board I prefer?
    Who starts the clock?
    whose clock starts first
    who starts the clock at the beginning
    which side of the board does the timer go on
    who starts the clock
    which side does the clock go on
    which side of the board should the clock be placed
  "The player whose time ran out": |
    Both clocks show zero. Who wins?
    no: Is it a draw if both our times have run out on a digital clock?
    yes: Can a digital clock show who ran out first?
    How do we tell whose flag fell first?
    we both flagged and nobody noticed, now what
    yes: If we're both out of time, does the one who ran out first lose?
    no: My time ended, then his ended too before he noticed. Does that cancel out?
    If both kids' timers have run out, who wins?
    What is the outcome if both clocks show zero?
    What happens if both clocks hit zero?
    what if both clocks run out
    Who wins if both clocks hit zero?
    what if both clocks run out
  "Both players normally start with the": |
    yes: Do both players get the same amount of time?
    yes: Can we give the weaker player more time?
    no: Does White normally start with more time than Black?
    What are time odds?
    I'm much better than my little sister. How can we use the clock to make it fair?
    yes: can i have 10 mins and my dad only 3 in a friendly game
    no: Must the two clocks always be set equally, even in casual play?
    Who starts with more time on the clock?
    no: Does Black get extra minutes for going second?
    can one player have more time
    yes: do both players start with equal time
  "Make your move first and then": |
    Do I press the clock before or after I move?
    no: Can I press the clock without making a move?
    yes: Is hitting the clock without moving an illegal move?
    What happens if I press the clock before I've moved?
    yes: Should I finish my move before I hit the button?
    when do i hit the clock
    no: Is it okay to tap the timer first and then move my piece?
    My opponent pushed his clock but hadn't played anything. What's the rule?
    What is the correct order of moving and operating the clock?
    no: may i press the clock before making my move
    no: can i press the clock before moving (my|) piece
    no: can i press the clock without moving
  "Once your opponent has made a": |
    yes: Can I move before my opponent has pressed the clock?
    no: Do I have to wait for the other player to hit the clock before I reply?
    He moved but hasn't pushed his button yet. When may I play my move?
    yes: In blitz my opponent answers before I even hit the clock. Is that legal?
    yes: If she replies before I press the clock, do I still get to press it?
    no: is it illegal to move while their clock is still running after they moved
    What's the rule about replying before the clock is pressed?
    no: Can I move so fast that I block my opponent from pressing the clock?
    How soon after my opponent releases a piece may I make my own move?
    can i move before my opponent presses the clock
  "On a digital clock, pick a": |
    How do I set a digital chess clock?
    How do I put 10 minutes plus 5 seconds on my clock?
    I just bought a chess timer and have no idea how to program it. Help?
    yes: Do digital clocks have preset time controls?
    yes: Should I check both displays after setting the clock?
    how to set up increment on the clock
    yes: Can I enter my own minutes and increment on a digital clock?
    What steps are needed to get an electronic clock ready for a game?
    How I can configure the time in the chess watch?
    how do i set a clock
  "Play familiar and forced moves quickly,": |
    How do I manage my time better?
    I keep losing on time. What can I do?
    no: Should I spend the same amount of time on every move?
    Which moves deserve the most thinking time?
    yes: Should I play obvious moves quickly to save my clock?
    how do i stop getting into time trouble every game
    I think too slowly and my clock is always nearly gone by move twenty. Any advice?
    yes: Is it a good habit to look at the clock every move?
    How ought one to budget the clock over a whole game?
    How can I avoid running short of time?
    how do i stop running out of time in winning positions
    Kindly guide me on how to divide my time in a thirty-minute game.
    How do I stop running out of time?
    How I can do for not finish always the time on the clock?
    How do I stop running out of time, mate? I'm a bit too relaxed.
    How do I stop getting in the weeds with my clock?
    How should I use my thinking time in 10 minutes game?
    how much of my time should i spend on the middlegame
    What's the best way to manage my time in a ten minute game?
    how should i budget my minutes
    why am i always in time trouble
    i always run out of time any tips
    how do i manage my time wisely
    what is time management
    how do i avoid time trouble
    why do i keep losing on time
    how do i play faster
    how should i manage my time
  "To slow down, sit on your": |
    How do I stop moving too fast?
    I always play the first move I see. How can I slow down?
    My son rushes his moves and finishes with all his time left. What would help?
    yes: Is there a trick for not playing so impulsively?
    What does "sit on your hands" mean in chess?
    i keep insta moving and blundering, help
    yes: Does sitting on your hands really help you take your time?
    How can I be more patient before each move?
    What habit would cure me of hasty moves?
    How do I get my kid to slow down and notice threats?
    how can i stop playing on impulse
    how do i stop moving too fast
    how do i stop rushing
  "You needn't remind an opponent to": |
    no: Do I have to tell my opponent they forgot to press the clock?
    yes: Am I allowed to stay quiet when the other player leaves their clock running?
    no: Can a spectator remind someone to hit the clock?
    yes: Is it nice to remind a friend to push the timer?
    no: is it cheating to let their time tick when they forget to hit it
    What's the etiquette when the other side forgets the clock?
    no: I'm watching my daughter play and she hasn't pressed her clock. May I tell her?
    Who is allowed to point out an unpressed clock?
    should i tell my opponent they forgot to press the clock
    no: If my opponent forgot to press the clock, would I have a duty to tell him?
    Should I tell my opponent if they forget to press the clock?
    should i tell my opponent to press the clock
  "When your opponent's time runs out,": |
    How do I claim a win on time?
    My opponent's clock hit zero. What do I do?
    yes: Can the arbiter call a fallen flag?
    no: Can a spectator point out that someone's time has run out?
    yes: Should I say something when my opponent runs out of time?
    who is allowed to call flag
    yes: Do I stop the clock when I see their time is gone?
    What is the correct procedure upon noticing that the opponent's time has expired?
    no: My teammate hasn't seen that his opponent is out of time. Can I shout it?
    yes: Should I tell my opponent that their time has run out?
    who calls the flag
    how do i claim a win on time
  "If the clock fails, pause it": |
    What happens if the clock breaks during a game?
    The clock's battery died in the middle of my game. What now?
    yes: Should I call the arbiter if the clock stops working?
    no: Do we have to restart the game if the clock fails?
    Who decides how much time we each get after a clock malfunction?
    yes: Will a faulty clock be replaced?
    timer glitched and went blank what do i do
    no: Do I lose if the clock goes wrong on my turn?
    I press my button but the clock does not switch, it seems defective. How should I proceed?
    what if the clock (breaks|fails)
    what if the clock is broken
  "Time that you don't use stays": |
    yes: Does unused time stay on my clock for later moves?
    no: Can I carry leftover time into my next game?
    What happens to the time I don't use?
    yes: If I reach move 40 with ten minutes spare, do I keep them for the next period?
    no: Do I lose my remaining minutes when the second time control starts?
    I won with 20 minutes left. Where does that time go?
    no: does extra time roll over to the next round
    yes: If I play the opening fast, can I use the saved time in the endgame?
    How is surplus time treated between periods of a time control?
    yes: does unused time carry over
  "A phone app will do as": |
    What kind of chess clock should I buy?
    yes: Can I use my phone as a chess clock?
    Digital or analogue clock, which is better?
    no: Can an analogue clock add increment?
    no: Do I need to buy a real clock for timed games with friends?
    We don't own a chess timer. What can we use instead?
    yes: is a clock app good enough for casual blitz
    yes: Is a digital clock the better purchase?
    no: Should I get one of those old wind-up clocks with hands as my first clock?
    digital or (analogue|analog) clock
    which clock should i buy
    yes: can i use my phone as a clock
  "Players may not pick up the": |
    no: Can I keep my finger on the clock button?
    no: Am I allowed to pick up the clock during a game?
    yes: Is it against the rules to bang the clock?
    My opponent smashes the clock really hard every move. What do the rules say?
    no: can i hold the button down so he cant press his side
    What am I not allowed to do with the clock?
    no: May I lift the timer to see it better?
    yes: Is resting a finger on the clock forbidden?
    What are the rules on handling the clock roughly?
    no: can i pick up the clock
    no: can i (bang|slam) the clock
  "Clocks keep a game to a": |
    What's the point of a time limit in a thinking game?
    When did people start timing chess games?
    no: Has chess always been played with a clock?
    why cant tournament players just take as long as they want
    What did they do about slow players before timers existed?
    What problem was the chess clock invented to solve?
    i hate the timer, why does it even exist
    yes: Were there once matches with no limit on thinking time?
    Why do chess games have clocks at all?
    why does chess use clocks
    why is chess timed
  "On your opponent's turn, think about": |
    What ought I to be thinking about while the other player thinks?
    i just zone out when its not my move, what should i look at
    How can I make use of the wait between my moves?
    yes: Should I look for plans while their clock is running?
    no: Should I try to calculate every possible reply while I wait?
    My opponent is very slow. What's a useful thing to do in my head meanwhile?
    what do strong players think about when it isn't their go
    yes: Is their turn a good moment to check for my loose pieces?
    what should i think about during my opponents turn
    what should i think about on my opponents turn
    what should i think about on my opponent time
    what should i do on my opponents turn
    how do i use my opponents time
  "Lag can cost you time online,": |
    yes: Can lag make me lose on time?
    I moved with two seconds left and still flagged online. Why?
    yes: Does slow wifi eat into my clock?
    what is lag compensation
    why do the clocks jump about on the website
    no: Do sites refund all the time lost to a bad connection?
    How can I stop losing on time because of my internet?
    what is lag
    yes: can lag make me lose
  "In a live online game your": |
    yes: does the clock keep going if i switch to another app
    no: Does my time stop when I lock my phone in a live game?
    yes: Could I lose by taking a call in the middle of an online game?
    what happens to my timer if I close the browser tab
    no: Is there a pause button when playing people online?
    yes: will my time run down while the app is minimised
    I keep being interrupted during live games on my mobile, what can I do?
    what happens if i switch apps
    no: can i pause an online game

clocks.increment:
  "An increment is time added to": |
    What is an increment?
    What's the second number in a time control like 15|10?
    Why does my time go up after I move?
    yes: Does 5+3 mean five minutes plus three seconds a move?
    no: Does 3+2 mean I get five minutes in total?
    what is the bonus seconds thing called
    How should I read a time control written as 10+5?
    yes: Is increment extra time that you get after each move?
    What does the word "increment" mean in relation to the clock?
    whats 3+2 mean in blitz
    why does my clock go up after i move
    I noticed the tournament list says 15+10. What do the two numbers mean?
    yes: Does increment mean I get extra time after every move?
    Time controls are expressed in forms such as fifteen plus ten; how is the second term to be construed?
    yes: Is increment like stoppage time, extra seconds added after each move?
    yes: Control 3+2 means that seconds are adding after each move?
    How do I read a time control parameter like 3+2?
    yes: Is increment a little extra on the timer after each move?
    What does 3+2 mean in time setting?
    whats increment, like bonus time or smth
    A friend told me clocks now add time after each move. How does that work?
    3+2 means wat exactly
    why does my time go up after i move on some sites
    what is increment
    why does my time go up after i move online
    what is a fischer clock
    what does increment mean
    what do the (two|) numbers in a time control mean
    do i get more time after each move
  "An increment is added to your": |
    What's the difference between increment and delay?
    no: Are delay and increment the same thing?
    no: Can I build up time with a delay?
    yes: With increment, can I gain time by moving quickly?
    How does a delay work on a chess clock?
    What happens to the delay seconds I don't use?
    The clock waits five seconds before it starts counting down. What's that?
    no: if i move in 1 sec on a 5 sec delay do i keep the other 4
    yes: Can I end up with more time than I began with when there's an increment?
    Delay vs increment?
    How does increment differ from delay?
    What is the difference between increment and delay on the clock?
    A friend told me digital clocks have a delay setting. What is it for?
    no: Is delay the same as increment?
    no: Is increment the same as delay?
    how is delay different from increment
    what is the difference between delay and increment
    what is the difference between delay and increment
    what is a delay (on|) (a|) (clock|)
    no: is delay the same as increment
  "An increment is added for every": |
    yes: Do I get the increment from the very first move?
    no: Does the increment only start once I'm low on time?
    yes: Should a beginner play with increment?
    From which move is the increment added?
    Why is playing with an increment good for learning?
    yes: is the bonus time added on every single move
    With or without increment, which is better for someone new?
    no: Do I have to reach move 40 before the extra seconds normally begin?
    What's the benefit of having added seconds?
    yes: is increment added from the first move
    yes: should i play with increment
  "Without an increment, games end on": |
    Which is better for me, 10+0 or 10+5?
    What changes when there are no bonus seconds?
    no: Can a 10+0 game last longer than twenty minutes?
    yes: would adding increment help me stop timing out in winning positions
    Why do some people prefer games with zero increment?
    pros and cons of increment vs no increment
    yes: Is flagging more common without added seconds?
    What's the longest that a ten-minute game can take?
    should i play with increment
    what is a game with no increment like

clocks.speeds:
  "Games are named by the time": |
    What's the difference between bullet, blitz and rapid?
    What is blitz chess?
    How long is a classical game?
    yes: Is a five-minute game blitz?
    no: Is bullet slower than blitz?
    Does ten minutes count as rapid or blitz?
    whats it called when u only get 1 minute
    What are the various categories of time control?
    yes: Is a game with 25 minutes each called rapid?
    What is the difference between rapid, blitz and classical chess?
    whats the diff between bullet and blitz
    How long do players get for a serious game?
    What's bullet chess?
    diffrence between rapid and bltiz
    My grandson plays something called bullet. What is that?
    May I know the difference between classical, rapid and blitz?
    What is the difference between blitz and rapid?
    yes: Is blitz faster than rapid?
    What is bullet chess?
    yes: Does classical just mean a slow game?
    My daughter says I drive like it's bullet chess, cheeky thing, what's the difference between bullet, blitz and rapid?
    no: is blitz the same as bullet or are there levels to the panic
    yes: Is rapid slower than blitz, mate?
    Blitz and rapid is what difference?
    blitz vs rapid vs bullet whats the diff
    I only get a few minutes on the train, what's the difference between bullet, blitz and rapid?
    What is the difference between bullet, blitz and rapid?
    no: Is blitz the same as bullet?
    yes: Is rapid slower than blitz?
    yes: Is classical chess just chess with a long clock?
    how do i tell blitz from rapid
    how long does a classical game take
    yes: is bullet faster than blitz
    speed chess formats
    what is blitz
    time controls
    what are the different time controls
    how long is a blitz game
    is bullet faster than blitz
  "Slower games teach more, because you": |
    What time control is best for a beginner?
    no: Is bullet a good way to learn chess?
    yes: Will I improve faster playing slower games?
    Should I play blitz or rapid to get better?
    How many minutes should I choose for my first online games?
    yes: Is 15+10 good for someone new?
    no: i just started, should i grind blitz
    Which speed of play would you recommend to an adult learner?
    Why do coaches tell you to play longer games?
    does bullet make u worse at chess
    My son says speed games count as practice and I say they don't, who's right?
    Best time control for learning?
    is bullet bad for lerning
    yes: I played ten blitz games after work and lost nine. Should I switch to something slower?
    which time control should i grind as a noob
    is 10 min long enough to improve
    yes: should i play longer games to improve
    yes: I play three-minute games while I wait outside the station, are slower games better for learning?
    Is playing heaps of blitz any good for learning?
    I only have about half an hour in the evenings and I want to improve so what time control should I play
    My friend tells me to play slower games to get my eye back in. Which time control is best?
    is blitz bad for beginners
    which time control is best for learning
    should i play slow games or fast games to learn
    what time control suits a beginner
    yes: are slow games better for learning than blitz
    yes: are slow games better for learning than bullet
    should i play fast or slow games
    which time control is best for beginners
    what time control should i play
    should beginners play blitz
    is blitz bad for me
    yes: are slow games better for learning (than|) (blitz|)
  "The moves are the same at": |
    yes: Do the pieces move the same way in blitz?
    Are there any rule differences between fast and slow chess, and what are they?
    no: Does speed chess have special moves?
    yes: Are the penalties lighter in rapid and blitz?
    What rules change in blitz?
    no: Do I need to learn a whole new set of rules for rapid?
    yes: is bullet just normal chess but faster
    yes: Can you still castle and take en passant in speed chess?
    In what respects do the laws of rapid play differ from classical?
    yes: Is speed chess played with the same rules?
    are the rules different in blitz
  "For blitz, know a few simple": |
    How do I get better at blitz?
    Any tips for speed chess?
    yes: Will playing slow games help my blitz?
    I'm fine in long games but terrible at five-minute ones. What should I practise?
    yes: Do easy tactics drills help in fast games?
    no: Do I need complicated openings to do well in blitz?
    how to stop sucking at 3 min games
    What is a sound strategy for blitz play?
    yes: In blitz, should I try to stay even with my opponent on the clock?
    how do i get better at blitz
  "In a slow tournament game each": |
    How many minutes has each player in a normal competition game?
    what does 90+30 mean on the entry form
    What's the standard clock setting for classical events?
    no: Do all tournaments give the same amount of time?
    how long do kids get on the clock at junior events
    yes: Is an hour and a half each normal for a serious game?
    How much thinking time will I have at a one-day event?
    yes: Do some events give you extra time after the fortieth move?
    How much time has each player in normal tournament?
    how many minutes has each player in tournament
    please explain classical time controls
    how much time do you get in a tournament
    what is the usual tournament time control
  "Bullet does no lasting harm in": |
    Will one-minute games ruin my slow chess?
    no: is spamming bullet a good way to improve
    yes: Is it okay to play some bullet just for fun?
    Why do coaches tell beginners to stay off bullet?
    yes: Can too much speed chess give me bad habits?
    no: Do I have to give up bullet completely to get better?
    i play 1+0 all day and now i rush in rapid, is that connected
    no: Will I learn much from sixty-second games?
    Be bullet chess bad trainin' for a cabin boy?
    no: is bullet rotting my chess brain
    Is playing blitz bad for my chess?
    does bullet make you worse at real chess
    is blitz ruining my chess
    no: is playing only bullet a good way to learn
    is bullet bad for you
    does bullet make you worse

clocks.flag:
  "To flag is to run out": |
    What does flagging mean?
    What is time trouble?
    Why is running out of time called a flag?
    yes: Does "I got flagged" mean I ran out of time?
    What's the little red thing that drops on old chess clocks?
    The commentator said his flag fell. What does that mean?
    Is there a name for having hardly any time left, and what is it?
    no: Does flagging someone in chess mean reporting them?
    yes: is zeitnot or time trouble just being really low on the clock
    what does flagging someone mean
    What is the little flag on those old clocks for?
    wat does flaging mean
    Someone said they flagged me, what does that mean?
    What does flagging someone mean, has it anything to do with the linesman?
    yes: Zeitnot is same thing as time trouble?
    yes: Does flagging someone mean winning on the clock?
    What be flaggin', has it aught to do with the Jolly Roger?
    whats flagging and why is everyone malding about it
    yes: is flagging when u run out of time
    what does it mean when it says i flagged
    what does it mean when someone flags me
    what is zeitnot
    what is meaning of flag fall
    what is flagging someone
  "Short of time, keep your pieces": |
    What should I do when I'm very low on time?
    I have thirty seconds left. How should I play?
    yes: Should I trade pieces when I'm short of time?
    no: Is it wise to go for complications when my clock is nearly out?
    How do I avoid blunders in a time scramble?
    What's the minimum I should check before moving when I have only seconds?
    i panic when my clock gets low, what moves should i go for
    yes: Are simple safe moves best in time trouble?
    How does one survive severe time pressure?
    any tips for not choking in time scrambles
    how do i survive time scrambles without panicking
    How should I play an endgame with only seconds left?
    what should i do in time trouble
  "The clock is part of the": |
    yes: Is winning on time a real win?
    no: Is it unsporting to flag someone when I'm losing on the board?
    yes: Is it fair to play for the clock in a lost position?
    no: is dirty flagging cheating
    I was totally lost but won because his time ran out. How should I feel about it?
    no: Should I feel guilty about winning on time?
    What do people think of trying to run the opponent out of time?
    yes: Is it legal to make quick moves just so the other player's clock runs out?
    no: Is a victory on the clock less legitimate than checkmate?
    no: is dirty flagging actually against the rules
    no: is winning on time considered cheap
    no: Is winning on time considered unsporting?
    no: is winning on time rude
    yes: is it ok to win on time from a lost position
    no: is it unsporting to win on time
    yes: is flagging fair
    yes: is flagging allowed online
    no: is it rude to win on time
    no: is flagging rude
  "A clock that turns red or": |
    why did my clock turn red and start beeping
    What's that alarm sound near the end of an online game?
    yes: Does a red timer mean I'm short of time?
    no: Have I broken a rule if the clock changes colour?
    what is the low time warning
    no: have i already lost when the timer goes red
    The app started ticking and flashing the seconds at me. Why?
    why is my clock red
    why is the clock beeping

clocks.premove:
  "Online, a premove is a move": |
    What is a premove?
    yes: Can I enter my move before my opponent has moved online?
    How do people online move instantly without using any time?
    yes: Is premoving risky?
    What happens if my premove turns out to be illegal?
    yes: do premoves save time
    I dragged a piece during the other person's turn and it played by itself afterwards. What was that?
    no: Is queuing up a move in advance on a chess site cheating?
    Could you explain how pre-moving works?
    whats a premvoe
    how do premoves work
    What's a premove, is it like the keeper diving before the penalty's struck?
    I see people online moving instantly before I have even let go and someone said premove so what is that
    whats a premove
    how do my opponents move in zero seconds
    yes: My piece moved by itself as soon as it was my turn. Was that a premove?
    why did my premove not happen
  "Premoves exist only online. On a": |
    no: is premoving a thing irl
    yes: Are premoves only for internet chess?
    no: At the club, may I play my reply before my opponent has finished moving if it's obvious?
    How do people premove with physical pieces?
    no: Does FIDE allow premoves on a wooden board?
    why cant i premove otb
    yes: In face-to-face blitz, do I have to wait for their move before I play mine?
    What is the offline equivalent of a premove?
    no: can u premove irl lol
    no: can u premove irl
    no: can you premove in real life
    no: can i premove over the board
  "A premove costs little or no": |
    yes: Does chess.com charge 0.1 seconds per premove?
    no: do premoves cost any clock on lichess
    Why does my clock still go down when I premove?
    Are premoves free?
    yes: Can I run out of time on Chess.com while only premoving?
    how did he make ten moves without his timer dropping
    no: Is the time cost of a queued move the same on every website?
    What gets deducted from my clock for a move entered in advance?
    do premoves use up any clock time
    do premoves use time
    how much time does a premove take
  "Premove only when the move is": |
    I keep losing my queen by premoving. How do I stop?
    yes: Is it safe to premove a recapture?
    no: should i premove every move
    What happens to my premove if they play something unexpected?
    yes: Will a premove still go through if it has become a terrible move?
    no: Does the site cancel my premove if it hangs a piece?
    tips for premoving without blundering
    Which moves are sensible to queue up in advance?
    when should i premove
    what is a safe premove
  "A premove can be cancelled at": |
    yes: can i cancel a premove once i set it
    I queued a move by accident, how do I clear it?
    no: Can I cancel a premove after it has been played?
    how to get rid of a pre-move on my phone
    yes: Is there a way to switch premoves off?
    no: Am I stuck with a premove as soon as I enter it?
    How do I change my mind about a move I entered on their turn?
    how do i cancel a premove
    yes: can i cancel a premove

clocks.correspondence:
  "In correspondence or daily chess each": |
    What is correspondence chess?
    How does daily chess work?
    yes: Is there a kind of chess where you get days for each move?
    How long does a correspondence game last?
    yes: Can one game go on for months?
    What does "3 days per move" mean?
    no: Do I have to finish a daily game in one sitting?
    My grandfather used to play chess by post. What is that called?
    im super busy, what type of chess lets me do like one move a day
    whats daily chess and how long do u get per move
    yes: Can one still play chess by post?
    yes: Is it still possible to play chess by post?
    my game says 3 days per move, did i pick the wrong mode
    how do people play chess by post
  "In daily or correspondence games most": |
    I keep a book of openings by me for my correspondence games. Is that fair?
    no: Can I run Stockfish on my ongoing Chess.com daily game?
    What help is permitted in games with days per move?
    yes: Do most sites let you look at a database during correspondence play?
    no: May I ask a friend what to play in my daily game?
    no: are the rules on books the same for daily and live games
    Am I allowed to look things up in turn-based online chess?
    why does the site show me an explorer during a 3 day game, isnt that cheating
    yes: is using an opening book mid game cheating online
    yes: Is using an opening book during an online game cheating?
    yes: Is it fine to use an opening book in daily games?
    no: I play daily games with an opening book on my desk. Is that considered cheating?
    yes: can i use books in correspondence games
    can i use an opening book in daily chess
    is the opening explorer cheating in daily games
  "In daily chess, some sites let": |
    what does it mean when my daily opponent is on vacation
    My correspondence game's timer has stopped and it says holiday. Why?
    no: Can someone stay on vacation for ever to avoid losing?
    what happens to my daily games if I go away for a week
    no: Is using vacation time cheating?
    yes: Will the game carry on after their vacation?
    how does time off work in correspondence chess
    what is vacation mode
    why is my opponent on vacation

clocks.armageddon:
  "Armageddon is a tie-break game. White": |
    What is an Armageddon game?
    yes: Does Black win with a draw in Armageddon?
    Why does White get more time in Armageddon?
    no: Do both players have equal time in an Armageddon game?
    What's that tie-break where a draw counts as a win for one side?
    yes: Does White have to win in Armageddon?
    stream said they're going to armageddon, what's that
    no: Can an Armageddon game leave the match tied?
    Who goes through if the Armageddon is drawn?
    how does armageddon work in chess
    what is armageddon in pro chess
    whats armageddon in chess tourneys
    whats an armageddon game
    what is armageddon
