# Model-written and model-labelled. The format is described in training/README.md.
undo: |
  that is not what i (said|meant|wanted) take (that|it|that move) back
  (undo|take back|reverse|cancel|retract|revert|rewind|erase) (my last move|the last move|my move|that last move|the move|my previous move)
  (undo|reverse|retract|revert|rewind|take back|roll back) (that|it|this|that one|2 moves|the last 2 moves|one move|three moves)
  (can|could|may) i (undo|take back|redo|change|retract|have back) (my move|my last move|that move)
  (can|could|may) i (undo|undo that|take that back|take it back|go back|have a takeback|get a do over|have a mulligan|have that one back)
  (i want to|i would like to|let me|i need to|please let me|let us) (undo|take that back|go back|take it back|take back my move|go back a move|rewind|try that move again)
  (go|step|move|roll|back) (back|up) (a move|one move|one turn|2 moves|a step|three moves|one)
  (oops|whoops|oh no|argh|damn|my bad|no no no) (undo|take that back|wrong move go back|i take it back|put it back|undo that|let me take it back)
  (that was|it was) (a mouse slip|a typo|a misclick|an accident|not what i meant|the wrong square) (undo|take it back|go back|)
  i (did not mean|did not want|never meant) (that|to do that|to move there|that move|to move that piece)
  (put|move) (it|my piece|that|the pieces) back (how it was|where it was before|i changed my mind)
  (takeback|take back|do over|mulligan|ctrl z|undo move|back one|go back|one move back)
  (turn back|rewind|reverse) (time|the clock|the sands of time|the hands of fate)
  (pretend|let us pretend|forget) (that never happened|i did not do that|that move)
  (return|cancel|give back) (me|) my (move|last move) (back|)
  i take (that|it|that move|my move) back
  i (clicked|typed|pressed|hit|said) the wrong (thing|key|square|move|button) (go back|undo it|can i redo it|take it back)
  (no no|wait|hang on) (that is not what i wanted|wrong piece|wrong square|i meant the other one) (undo|go back|)
  (would you mind|is it ok|would it be alright) if i (took that back|take that back|undo that|had that move back|change my move)
  (scratch|return|remove|delete|strike|withdraw|unmake) my (last|previous|) move
redo: |
  (redo|redo that|redo the move|redo it|undo the undo|go forward again|put that move back on|restore the move|cancel the undo|cancel the takeback)
resign: |
  i (hereby|must|have to|want to|will|would like to|think i will|am going to|) (concede|surrender|forfeit|yield|capitulate) (this game|the game|)
  i (hereby|must|have to|want to|will|would like to|think i will|am going to|guess i) (resign|give up) (this game|now|)
  (resign|resigns|surrender|resignation|concede|forfeit|give up|white resigns|black resigns|ff|white flag)
  (you win|you won|you got me|you beat me|this is hopeless|i am lost|gg|well played|good game) i (resign|give up|concede|surrender|am done)
  (i throw|throwing|time to throw) in the towel
  * (knocks over|topples|lays down|tips|gently lays|tip over) (my|the|his|her) king (in defeat|and offers a hand|on its side|) *
  i (lay down|topple|tip over|knock over) my (king|sword|arms)
  * (waves|raises) (a|the) white flag *
  (i admit|i accept|i acknowledge) (defeat|that i lost|my loss)
  (ok|fine|alright) you win (this one|this time|)
  the (day|field|victory|game) is yours i (yield|surrender)
  (let me|can i|i wish to) (resign|surrender|give up)
  no point (playing on|continuing) i (resign|give up)
  (that is it|enough|i am done|i can not win this|it is over|no hope left) i (resign|give up|surrender|concede)
draw.offer draw.claim: |
  (i offer|i propose|offer|offering|i am offering|may i offer|can i offer|i suggest|i request) (you|) (a|) draw
  (how about|what about|fancy|want|do you want|would you like|would you accept|will you take|care for|up for) a (draw|tie|truce)
  (shall we|can we|let us|should we|want to|could we|why do not we) (call it a draw|call it even|agree to a draw|split the point|share the point|draw|make it a tie|call it quits and draw|agree a draw|say it is a tie)
  (i claim|claim|claiming|i want to claim) (a|the|) draw (by repetition|by threefold|by the fifty move rule|)
  (i claim|claim|that is) (threefold|threefold repetition|the fifty move rule|repetition) (draw|)
  (draw|tie|truce|remis|draw offer|half a point each|a draw then)
  (this is|it looks|it is) (dead equal|drawn|going nowhere|level) (draw|shall we draw|take a draw)
  * (extends|offers|holds out) (a|my) hand (for|offering|and proposes) a (draw|truce) *
  (let us|shall we) (make peace|declare a truce|lay down our arms as equals|end this in a draw)
  (i accept|i will take|accept|i agree to) (the|your|a) draw
  you (want|agree|accept) (draw|make draw|a tie)
  (would you|will you|do you) (agree to|settle for|consider|take|accept) (a draw|a tie|half a point)
  (let us|shall we|can we|i say we) (call|declare|make|consider) (this|it|the game|the battle) (even|a draw|a tie|drawn)
  (can we say|let us say|what if) (nobody wins|we both win|it is a tie)
  (take|accept) (the|a|my) draw (before i crush you|while you can|or else|)
new_game: |
  (start|begin|play|set up|i want|give me|let us have|can we have|time for|how about|let us start|can we start) (a new|another|a fresh|one more) (game|match|round)
  (can we|let us|i want to|shall we|could we|please) (start again|restart|begin again|play again|go again|start from scratch|start from the beginning|reset|start afresh)
  (restart|reset|rematch|new|again|another|another game|one more|play again|start over|fresh game|new match|next game|run it back|from the top)
  (reset|clear|restart|wipe|set up) the (game|pieces|board) (again|and start again|)
  (i want|i demand|give me|how about|fancy) (a rematch|revenge|my revenge|another go|best of three)
  (scrap|abandon|forget|ditch) this (game|one) (and start over|new one|let us start a new one)
  (new game|rematch|another game|start again) (as {colour}|with me as {colour}|i am {colour}|but i play {colour})
  (let us|shall we) (duel|do battle|cross swords) (anew|once more|again)
  * (resets the board|sets the pieces up again|sweeps the pieces off and sets up a new game) *
  (start over|restart|play again|new game|another one|let us go again) (as|with me playing|and i will be|this time as) {colour}
new_game.chess960: |
  (let us play|i want to play|can we play|start|play|new game of|switch to|how about) (chess960|960|fischer random|freestyle chess|chess 960)
  (chess960|fischer random|shuffle the back rank|960 game)
side.pick: |
  (i will|i want to|i would like to|let me|can i|may i|i am going to|i prefer to) (be|play|play as|take|have|go with|use) {colour} (today|this time|pieces|)
  (i am|i choose|i pick|i want|i prefer|i play|give me|make me|put me on|i like|mine is|for me) {colour}
  (you|you can|you will|you should) (play|take|be|have|get) (the|) {colour} (pieces|)
  (the|) {colour} (pieces|ones|side|army|team) (for me|are mine|)
  {colour} (for me|of course|obviously|it is|i guess|this time|as always|sounds good|is fine)
  (i will|let me|can i|i want to|i would rather) (start|begin|move first|go first|move second|play second|make the first move)
  (you|you can|you may|why do not you) (start|begin|move first|make the first move|open|have the first move|lead)
  i (shall|will) (command|lead|take up) the (white|black|ivory|ebony|dark|light) (army|forces|legion|host)
  (me|i go|i am|you go|you) (first|second) (please|this time|)
side.random: |
  (random|any|either|whichever|whatever) (colour|side|one|is fine|you like|you want)
  (you|let fate|let the dice|you can) (choose|decide|pick) (for me|my colour|the colours|)
  (toss|flip|let us toss) (a coin for it|for colours|for it|a coin for colour)
  i (do not mind|do not care|have no preference) (which colour|which side|which|)
  (pick|choose|assign) (a colour|a side|one) (at random|randomly|for me)
  (it does not matter|no preference|up to you|your choice|dealers choice|randomise|all the same to me)
  (flip|toss|throw|roll) (a|the) (coin|dice|die) (and see|for us|then|)
  (surprise me with a colour|a surprise|make it a surprise|i will be whatever|anything is fine|any|either|either way|whichever|do not mind|you decide|let chance decide)
  (coin flip|coin toss|rng|dice roll|roll for|random) (it|please|decides|)
side.swap: |
  (let us|i want to|could we|shall we|can i|please) (swap|switch|change|trade|exchange|reverse) (sides|colours|seats|places|teams|armies)
  (swap|switch|change|flip) (sides|colours|seats)
  (i want to|let me|can i) (play|take over|have|be) (your side|your pieces|the other side|the other colour)
  you (take|play) my (side|pieces) (and i take yours|)
side.both: |
  (i want to|let me|can i|i will) (play|move for|control) both (sides|colours)
  (both sides|both|two player mode|hotseat|just referee|you be the referee)
  i (want to|will) play (against myself|with my friend|against {relative}) (and you referee|on this board)
level.easier: |
  (go|be|play|make it|make yourself|can you go|can you be|could you play|please play) (easy|gentler|weaker|worse|a bit easier|less good|less hard|softer|simpler) (on me|)
  (you are|this is|it is|you play) (too|way too|much too|far too|so very) (hard|good|strong|difficult|tough) (for me|)
  (lower|reduce|decrease|drop|turn down|dial down|tone down) (the|your) (level|difficulty|strength|rating|skill)
  (easier|weaker|level down|ease up|take it easy on me|have mercy|less difficult|dumb it down|make it easier|easier level|let me win)
  i (want|need|would like) (an easier|a weaker|a lower|a gentler) (level|game|opponent|setting)
  i am (only|just) (a kid|a beginner|learning) (go easy|be gentle|play easier|do not play so hard)
  (show|have) (some|a little) mercy (and play weaker|on a novice|)
  (do not|stop) (play|playing|trying) so (hard|well|strong)
  (you keep|you always) (winning|beating me|taking my pieces) (play easier|go easier|be easier|make it easier)
  (can|could) (you|we) (make it|play) (a little|a bit|much|slightly) (easier|weaker|simpler|less hard)
  (you can|can you|please) play (more|a bit more|much more) (weak|easy|simple|slow|bad)
level.harder: |
  (play|make it|be|get|can you play|could you be|go|try) (harder|stronger|tougher|better|more difficult|more challenging|a bit harder|smarter)
  (this is|you are|it is|that was) (too|way too|far too) (easy|weak|simple|soft) (for me|)
  (raise|increase|turn up|crank up|bump up|up|boost) (the|your) (level|difficulty|strength|rating|skill)
  (harder|stronger|level up|step it up|step up your game|more challenge|harder level|next level)
  (stop|quit|do not keep) (going easy on me|holding back|letting me win|playing like a baby)
  i (want|need|would like) (a harder|a stronger|a tougher|a real|more of a) (level|challenge|opponent|fight)
  (you can|can you|please) play (more|a bit more|much more) (strong|hard|good|difficult|serious)
level.set: |
  (set|change|switch|put|make) (the|your|) (level|difficulty|strength|skill|mode) (to|at|on|) ({level}|1500)
  (level|difficulty|strength|elo|rating) ({level}|1500|2)
  {level} (mode|level|difficulty|setting|)
  (play|can you play|i want you to play|be) (like|as|at|around|about) (a 1500|1500 elo|a 1500 rated player|a beginner|a grandmaster|a master|a club player|1500 strength|{level} level)
  (set|put|make) (yourself|your rating|your elo|it) (to|at|on) (1500|{level})
  (switch|change|go) to {level}
  (give me|play at|use|unleash|show me) (your|) (full strength|full power|best|maximum strength|all you have got|strongest level|hardest level|easiest level|lowest level)
  (do not hold back|no mercy|hold nothing back|play your best|play as well as you can|as hard as possible|as easy as possible)
  i am (rated|about|around) 1500 (play like that|play at that level|match that)
level.match: |
  (match|play at|adapt to|adjust to|play to) my (level|rating|strength|skill)
  (be|play) (as good as|the same as|equal to) me
level.ask: |
  (what|which) (level|difficulty|rating|elo|strength) (are you|is this|are you playing at|are you on|am i playing|is it set to)
  (what is|tell me) (your|the|the current) (level|rating|elo|difficulty|strength)
  how (strong|good|hard) are you (playing|set|now|)
  (what|which) (levels|difficulties) (are there|do you have|can i choose)
  (change|adjust|can i change|how do i change) (the|your) (level|difficulty)
level.mine: |
  what (rating|level|elo) did i play (at|like) (in that game|there|)
  (what is|estimate|guess|what do you think is) my (rating|elo|level|strength)
  how (strong|good) (am i|do you think i am) (as a player|at chess)
persona.change: |
  (i want|give me|can i have|can i get|i would like|bring me|switch to|pick) (a different|another|a new|some other) (opponent|character|persona|personality|bot|player|rival)
  (switch|change|swap) (the|your|my|) (opponent|character|persona|characters|voice|personas)
  (i want to|can i|let me|could i|i would like to) (play|talk|speak) (against|with|to) (someone else|somebody different|the pirate|the coach|the hustler|the old master|the captain|chess bot|another character)
  (switch to|change to|be|become|bring on|bring back|summon|can you be|play as|act like|talk like|pretend to be|give me|i want) (the|a) (pirate|coach|hustler|old master|captain|park hustler|teacher|wizard|grumpy master|swashbuckler)
  (persona|opponent|character) (coach|hustler|captain|pirate|chess bot|old master)
  (be|can you be) (someone|somebody) (else|different|funnier|nicer)
  (send|bring) (in|forth) (another|a different) (champion|challenger|foe)
  is there (somebody|someone|anyone|an opponent|a character) (else|_|nicer|funnier|more fun|different) (i could play|to play|i can talk to|)
persona.list: |
  (who|which characters|what personas|which opponents|what bots) (else|) (can i play|can i play against|are available|do you have|is there|can you be)
  (list|show|show me) (the|all|your) (personas|characters|opponents|personalities)
  (personas|characters|opponents|are there other characters|is there anyone else to play)
setting.quiet setting.silent: |
  (be|keep) (quiet|quieter|silent|brief|less chatty|less talkative|more concise)
  (stop|quit|no more|enough|less|cut the|turn off the|skip the|no|disable) (talking|chatter|commentary|comments|chat|explanations|remarks|explaining|narration)
  (you talk|you chat|you explain|you say) (too much|way too much)
  (just play|just the moves|moves only|shut up|shush|hush|silence|mute|quiet mode|say less|fewer words|shorter answers|shut up and play)
  (can|could|would) you (talk|say|comment|chat) (less|a bit less)
  (do not|you do not need to) (comment on|explain|talk after) (every move|each move|everything|your moves)
  (hold|still) (your|thy) tongue
  (less|fewer|no more|enough) (talk|words|text|blabla|waffle|jokes) (more chess|please|)
  (stop|quit|enough|cut the|less) (yapping|babbling|rambling|waffling|chatting|blabbering|commenting|lecturing|the speeches)
setting.talkative: |
  (talk|explain|say|comment|chat) (more|a bit more|more often) (about your moves|as we play|during the game|from now on)
  (be|get) (more talkative|chattier|more verbose|more detailed|more chatty)
  (explain|comment on) (every|each|all) (move|your moves|of your moves)
  (talk more|explain more|verbose|more commentary|commentary on|unmute|you can talk again|longer explanations)
setting.letters: |
  (use|show|switch to|i want|i prefer|give me) (letters|ascii|plain text|plain letters) (for the pieces|on the board|instead|)
  (show|draw|print|display) (the|) pieces (as|with|in) (letters|ascii|text)
  (no|turn off|stop using|i can not read the|disable|get rid of the) (unicode|symbols|icons|glyphs|little pictures|figurines)
  (ascii|letters|plain) (board|mode|pieces)
  i (would prefer|would rather have|would like|like) (letters|plain letters) (to|instead of|rather than|over) (the|those|these) (symbols|pictures|figurines|little icons)
setting.symbols: |
  (use|show|switch to|i want|i prefer|bring back) (the|) (symbols|unicode|icons|figurines|chess symbols|glyphs) (for the pieces|again|instead of letters|)
  (show|draw) (the|) pieces (as|with) (symbols|icons|unicode)
setting.list beyond: |
  (turn off|turn on|disable|enable|no|use|switch off) (the|) (colours|colour output|coloured board|ansi colours|highlighting|sound|coordinates)
  (change|switch) the (board colours|theme|colour scheme)
  (dark|light|high contrast) (theme|mode)
  (settings|preferences|show my settings|what are my settings|change settings|open the settings)
setting.think_longer: |
  (think|calculate|search) (longer|deeper|for longer|faster|less|more quickly) (on each move|before you move|)
  (take more time|take longer|move faster|play faster|hurry up|speed up|play quicker) (on your moves|)
setting.my_name: |
  (what is|do you know|do you remember|say) my name
  (who am i|do you remember me|do you know who i am)
  what is my name
setting.clock setting.pause_clock setting.resume_clock: |
  (let us play|can we play|i want to play|play|i want) (with a clock|with a timer|timed|blitz|bullet|rapid|2 minute blitz|a timed game|2 2 blitz)
  (set|put|add|start|give us|use) (a|the) (clock|timer|time control|time limit) (to 2 minutes|of 2 minutes|for five minutes|2 2|on|)
  (2|five|ten|three) (minutes|minute|min) (each|per side|a side|on the clock|game|with 2 second increment)
  (give|set) (us|me|each side) (2|five|ten) minutes
  (turn off|no|remove|stop|disable|get rid of) (the|) (clock|timer|time limit|clocks)
  (time control|clock) (2 2|2|off|on)
setting.coach: |
  (turn on|turn off|enable|disable|use|switch on|stop) (coach|coaching|training) mode
  (coach mode|coaching|blunder warnings|blunder check) (on|off|)
  (warn|stop|tell|alert) me (before|when|if) i (blunder|make a mistake|am about to blunder|hang a piece)
  (stop|quit) (warning me|asking if i am sure)
setting.blindfold: |
  (please|) do not (draw|show|print) the board (any more|every time|)
  (hide|do not show|stop showing|stop drawing|do not print|turn off) the board (every move|each turn|from now on|)
  (let us play|i want to play|turn on|turn off|enable|stop) (blindfold|blindfolded|blindfold mode|without the board)
  (blindfold|blindfold mode|blindfold off|no board|always show the board|show the board after every move)
setting.screen_reader: |
  (i use|i am using|turn on|enable|switch to|turn off|i have) (a|) (screen reader|screen reader mode|voiceover|nvda|jaws|accessible mode|braille display)
  i am (blind|visually impaired|partially sighted) (no diagrams|use words|)
  (say|read|speak|announce|give|spell out|write) (the|your|) moves (in words|in plain english|out in full|as words|instead of notation)
  (screen reader|accessibility mode|screen reader off)
setting.phonetic: |
  (use|turn on|turn off|say files with|spell squares with) (the|) (phonetic files|nato alphabet|phonetic alphabet|nato letters|phonetics)
setting.teasing: |
  (stop|quit|no more|no|enough|cut out the|turn off the) (teasing|taunting|mocking|trash talk|gloating|making fun of|being mean to) (me|)
  (do not|please do not) (tease|taunt|mock|make fun of|be mean to|be rude to) me
  (you may|you can|feel free to|go ahead and) (tease|taunt|trash talk|roast) (me|) (again|)
  (be nice|be nicer|be kind to me|trash talk on|teasing off)
setting.name: |
  (my name is|call me|you can call me|please call me|i go by|the name is|i am called|address me as) (sam|alex|maria|tom|priya|captain jack|li|omar|anna|sir robin)
  (my name is|call me|you can call me|i go by|i am called|hi my name is|just call me) (_|_ _)
setting.forget: |
  (forget|delete|erase|wipe|clear) (me|my name|my data|my profile|my results|everything about me|what you know about me|my stats)
save: |
  (save|store|keep|bookmark) (this|our|my|the current) (game|position|progress|match) (for later|for tomorrow|)
  (can|could|will) (you|we|i) save (this|it|the game|our game|my progress) (for later|)
  (save|save it|save game|save now|save this|save progress)
  (i want to|let us|can we) (finish|continue|carry on with|come back to) (this|it) (later|tomorrow|another time|next week)
  (adjourn|pause|suspend) (the|this|our) (game|match|battle)
  (is|will) (the|this|my) game (be|) (saved|kept)
  (do not lose|remember|preserve) (this|our) (game|position)
  (inscribe|record|write) (this|our) (battle|game) (in the annals|for posterity|to disk)
save.export: |
  (export|download|write|dump|save) (the game|this game|it|the moves|the pgn) (to|as|into) (a file|pgn|a pgn|filename|disk)
  (export|export pgn|export the game|export game|save as filename|export to filename|download the pgn)
  (i want|can i get|make) a (pgn file|file of this game|copy of the game) (for lichess|)
load: |
  (resume|continue|reload|restore|reopen|load|open|bring back|bring up|pick up|go back to|finish) (my|our|the) (saved|previous|old|unfinished|earlier|last|adjourned) (game|match|battle)
  (can we|let us|i want to|could we) (resume|continue|pick up|carry on) (where we left off|from last time|yesterday's game|the game from before|our game from last night)
  (resume|load|load game|resume game|load saved game|restore)
  (load|open|resume|replay) (game|number|saved game) 2
  (load|open|import|read) (the file|) filename
  (load|import|open|paste|set up|i want to paste|can i load|can i paste) (a|this|my) (pgn|fen|position|pgn file|game from a file|custom position)
  (where is|what happened to) (the|our|my) game (from yesterday|i saved|we were playing)
load.list: |
  (list|show|show me|see|what are) (all|) (my|our|the) (saved|old|past|previous|) games
  (my games|saved games|games|game list|past games)
  (what is|show) (my|our) (record|overall score|win loss record|score against you|results)
  how many (games|times) have i (won|lost|played|beaten you)
help: |
  (what|which) (can you do|can i say|can i type|can i ask|can i ask you|are the commands|commands are there|things can you do|do you understand|features do you have)
  how (do i|to|can i|should i) (use this|use you|use this program|enter a move|type my moves|make a move here|input moves|tell you my move|move my pieces here|talk to you|give you moves)
  (show|list|give|print) (me|) (the|all|your|available) (commands|instructions|menu|manual|help|features|help page)
  (commands|instructions|menu|manual|usage|help menu|man|command list|what are your features)
  how does (this program|this app|this thing|this bot|this chat) work
  i (do not know|am not sure|do not understand) (what to type|how to use this|how to enter moves|what i can say)
  (what|which) (format|notation|words) (do i use|should i type|do you accept) (for moves|)
  (can i|do i have to) (type|write|say) (moves in english|in notation|in normal words)
  how (do i|can i|to) (quit|exit|leave|close this|undo a move|save a game|resign here|start a new game|get a hint|get out of this program|offer you a draw)
  (what are|tell me) (your|thy) (powers|abilities|capabilities|functions)
  how do i (make|enter|type|input|play|say) (a|my) move (here|in this program|to you|)
  (provide|give me|send|i would like) (an overview|a list|a summary) of (the|your) (features|commands|functions|services|capabilities) (you offer|available|)
quit: |
  (exit|leave|close|stop|end|quit|shut down|terminate) (the|this) (program|app|chat|session|application)
  (exit|bye|goodbye|bye bye|see you|see you later|good night|farewell|cya|later|ciao|adieu|ttyl|log off|signing off|i am out|peace out)
  i (have to|need to|must|got to|should|am going to) (go|leave|run|head off|go to bed|log off|go to sleep|stop) (now|) (bye|see you|goodbye|)
  (i am done|that is enough|enough chess|that is all|i am finished|let us stop) (for today|for now|for tonight)
  (thanks for the game|good game|that was fun|thank you) (bye|goodbye|see you tomorrow|see you next time|i am off)
  (i want to|let me|i would like to|time to) (quit|exit|leave|stop playing|close this)
  {relative} (is calling|says dinner is ready|needs the computer) (bye|i have to go|got to go)
  (i take my leave|until we meet again|fare thee well|i bid you farewell|get me out of here)
repeat: |
  (say|repeat|read) (that|it|what you said) (again|once more|one more time)
  (repeat|repeat that|come again|pardon|pardon me what|what did you say|say again|i did not catch that|i did not hear you|once more)
  (can|could) you (repeat|say) (that|it|yourself) (again|)
