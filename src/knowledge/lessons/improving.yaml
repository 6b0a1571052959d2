# Getting better, and how the program thinks. The format is described in docs/lessons.md.

- id: improving
  title: getting better
  names: [improve, improvement, get better, getting better, get good, become better, become good, be better,
    get stronger, play better, keep losing, always lose, stop losing, win more, suck, bad at, good at, git gud,
    get decent]
  answers:
    - say: Three habits do the most. Before each move, check what your opponent threatens. Solve a few tactics puzzles a
        day. Play slower games, and go over each loss to find where it turned.
      open: [i am stuck at a low rating how do i improve, what should i study|practise (first), tips for beginners,
        what is the best way to learn|improve, how do i finally beat my friend, why do i keep losing, any tips,
        how do i practise, how do i get past a plateau, i am stuck at 900|800|1000|600|500|400|700|1200,
        what is a good study plan (daily), how do i get from 1000|800|500|600 to 1500|1200,
        what is the fastest way to improve, where do i begin studying, how do i increase my level,
        how do adults make progress]
    - say: The usual beginners' mistakes are leaving pieces unprotected, ignoring the opponent's last move, bringing the
        queen out early, not castling, and moving too fast.
      open: [what are the (most) (common) beginner mistakes, what mistakes should i avoid]
    - say: Puzzles are the quickest way to improve, because they teach you to see patterns. Work each one out to the end
        before you move.
      open: [what are puzzles, how do i build pattern recognition, how do i study tactics]
      yes_to: [do puzzles help (me) (improve), should i solve puzzles, are puzzles good|useful]
    - say: Go over your games, the losses most of all. Find the move where things went wrong and what you overlooked.
        Say "review" and I'll go through ours.
      open: [how do i analyse|analyze|review my games]
      yes_to: [should i analyse|analyze|review my games, is it worth analysing|analyzing|reviewing my (own) games]
    - say: With a little practice most days you will beat casual players within a few months. Club strength usually
        takes a few years.
      open: [how long does it take to get good, how_much|how_often should i practise|play,
        how many games should i play (a) (day)]
    - say: Chess skill comes from practice and remembered patterns far more than from cleverness or age. Anyone can get
        good enough to enjoy it.
      yes_to: [can adults get good]
      no_to: [do i have to be smart|clever|genius to play|get_good, do i need to be good at maths|math,
        am i too old to get good, am i too old to get better at fifty|forty|sixty, do i need a high iq,
        do i need a good memory]
    - say: Playing people a little stronger than you is one of the best ways to learn, and a club is a good place to
        find them. Ask them afterwards where you went wrong.
      yes_to: [does playing stronger people help, should i play stronger opponents, should i join a club,
        is joining a club useful]
    - say: Everyone loses a great deal at first. Take one lesson from each loss, and stop for a while when you are
        cross, since playing "on tilt" only loses more.
      open: [how do i stop tilting, what is tilt, i lose every game and feel stupid|frustrated,
        how do i cope with losing]
      yes_to: [is it normal to lose a lot at first, do beginners lose often, should i take a break after losing]
    - say: >-
        Good first books are "Bobby Fischer Teaches Chess", Irving Chernev's "Logical Chess: Move by Move" and Yasser
        Seirawan's "Play Winning Chess".
      open: [which books do you recommend, what is a good book for beginners, what books should i read]
    - say: To study a master's game, cover the moves, guess the winner's next one, and ask why whenever you differ. Paul
        Morphy's games are a clear place to start.
      open: [how do i study master games, should i memorise games]
      yes_to: [should i study master games]
    - say: Playing a computer is good practice, with no nerves and no hurry. Play people too, since they make different
        mistakes.
      yes_to: [is playing against a computer good practice, can i improve by playing a computer,
        does playing against a computer help (you) (learn)]
      open: [should i play bots or humans]
    - say: Chess exercises concentration and patience, but studies have found little sign that it raises intelligence in
        general. Its fun is the best reason to play.
      open: [does chess make you smarter|cleverer, is chess good for the brain, does chess raise iq]
    - say: Some people make a living from chess, though only the very best do it on prize money. Most professionals also
        teach, write or stream.
      yes_to: [can people earn a living|money (from) (chess)]
    - say: Ten to twenty minutes of puzzles a day is plenty. A few solved carefully teach more than many guessed.
      open: [how many puzzles should i do (a) (day)]
    - say: Lichess is free, and Chess.com is the largest site. Both have apps, puzzles, lessons and opponents at every
        level.
      open: [where can i play online, what is the best app|website (to) (learn)]
    - say: >-
        Nerves fade with practice. Breathe, sit on your hands, and give each move the same routine: their threat, your
        options, a last look for blunders.
      open: [how do i stop getting nervous|anxious|scared, how do i concentrate|focus (better), how do i stay calm]
    - say: Videos and courses help if you pause to guess the moves and then try the ideas in games. Free ones are plenty
        for a beginner.
      open: [should i watch videos or streams, are courses worth it]
    - say: Go over a game by yourself first, then let an engine show what you missed. Look only at the big swings, and
        work out why its move is better.
      open: [how do i analyse|study with an engine, how do i analyse with stockfish]
      yes_to: [should i use an engine to study]
    - say: A little every day beats a lot once a week. Split it between puzzles and a slow game that you go over
        afterwards.
      open: [should i do puzzles or play games]
      yes_to: [should i play|practise every day, is fifteen minutes a day enough (to) (improve),
        should i practise daily]
    - say: A puzzle tells you that there is something to find, and a game doesn't. So look for checks, captures and
        threats on every move, for both sides.
      open: [why am i good at puzzles but bad at games]
    - say: If a puzzle beats you for five minutes, play through the solution, name the pattern and try it again in a few
        days.
      open: [what if i cant solve a puzzle]
    - say: A screen is fine for study. Use a real board too if you mean to play on one, since positions look different
        there.
      open: [should i study with a real board]
    - say: >-
        Any age will do for taking up chess. Adults learn the rules in an hour and improve for years with practice, and
        no special talent is needed.
      no_to: [is 25|20|30|35|40|50|60|70 too late to get into chess, is it too late to learn|start, do i need talent]
    - say: >-
        Mistakes are the best teachers. After each loss, find the move where it turned and what you overlooked.
      open: [how do i learn from my mistakes]
    - say: >-
        Books are optional. Puzzles, slow games and going over your losses will take you a long way, and further than
        playing alone.
      open: [can i get good just by playing games only]
      no_to: [do i need (to) (read) books]
    - say: >-
        Won games are usually lost by relaxing. Keep checking your opponent's threats, trade pieces, and watch for
        stalemate.
      open: [why do i lose when im winning, why do i throw away winning positions]

- id: improving.thinking_ahead
  title: thinking ahead
  names: [calculate, calculation, candidate move, visualise, visualize, visualisation, thought process]
  answers:
    - say: On each turn, ask what your opponent's last move threatens. Then list your checks, captures and threats, and
        for the move you like, find their best reply before you play it.
      open: [how can i think further ahead, what should i think about before each move,
        what should i check|ask before i move, how do i think ahead, what should i think about before (every) move,
        how do i choose|find a good move, what should i look for on my turn, how do i see|find my opponents threats]
    - say: >-
        Seeing one full move ahead, every time, beats most beginners: your move and their best reply. Masters go much
        deeper, but only in forcing lines.
      open: [how many moves ahead should i think, how many moves ahead do grandmasters think]
      yes_to: [should i think ahead]
      no_to: [do i have to think many moves ahead]
    - say: To train calculation, solve puzzles to the end without moving the pieces, naming the squares as you go. Start
        with two moves and build up.
      open: [how do i learn to visualise, how do i improve my calculation]
    - say: >-
        Take long enough to check your opponent's threat and whether your move is safe: often ten to thirty seconds, and
        more when captures or checks are in the air.
      open: [how long should i think (per) (move)]
    - say: >-
        With no idea what to play, first check for threats and free captures. If there are none, castle, or move your
        least active piece to a better square.
      open: [what should i do when i have no clue what to move|play, what do i do when i cant think of a move]

- id: improving.accuracy
  title: accuracy
  names: [accuracy, centipawn loss, acpl]
  answers:
    - say: Accuracy scores a game from 0 to 100 by how little winning chance each move gave away, compared with an
        engine's choice.
    - say: >-
        Beginners often score 60 to 75 for accuracy, club players about 80 and masters 90 or more. It varies with the
        site and the game: short, one-sided ones score high.
      open: [what is a good accuracy, is 80|70|60|90|85 accuracy good]

- id: improving.blindfold
  title: blindfold chess
  names: [blindfold]
  answers:
    - say: In blindfold chess you play without seeing the board, keeping the position in your head and calling out the
        moves.
    - say: Blind players use a board with raised dark squares and pegged pieces, which they may feel, and the moves are
        spoken aloud.
      open: [how do blind people play]
      yes_to: [can blind people play]

- id: improving.simul
  title: simultaneous displays
  names: [simul, simultaneous exhibition, simultaneous display]
  answers:
    - say: In a simul one strong player takes on many opponents at once, walking from board to board.

- id: improving.odds
  title: playing at odds
  names: [odds, handicap]
  answers:
    - say: At odds, the stronger player starts without a piece, or with less time, to make an even game.

- id: improving.slang
  title: chess slang
  names: [patzer, woodpusher, kibitz, kibitzer, gg]
  answers:
    - say: A patzer or woodpusher is a weak player, a kibitzer is a spectator who offers advice, and "gg" is short for
        "good game".
    - say: A mouse slip is a move dropped on the wrong square online. It stands, unless your opponent allows a takeback.
      open: [what is a mouse slip, what is a misclick|mouseslip]
    - say: To berserk, in a Lichess arena, is to give up half your time for an extra point if you win.
      open: [what is berserking]
    - say: A miniature is a short decisive game, usually of 25 moves or fewer.
      open: [what is a miniature]
    - say: A post-mortem is the players going over their game together afterwards.
      open: [what is a post mortem]
    - say: A hustler plays fast games for money, typically in a park.
      open: [what is a hustler]
    - say: A helpmate is a composed problem in which both sides work together to mate Black.
      open: [what is a helpmate]
    - say: In an adjournment one player sealed a move in an envelope and the game went on another day. Computers ended
        the custom in the 1990s.
      open: [what is an adjournment, what is a sealed move]
    - say: Staunton is the standard design of chessmen, first sold in 1849 and named after the English master Howard
        Staunton.
      open: [what is a staunton (set)]
    - say: The Romantic era was the 1800s, when masters such as Anderssen and Morphy favoured gambits, sacrifices and
        attacks on the king.
      open: [what was the romantic era]

- id: improving.other_games
  title: chess's relatives
  names: [bughouse, crazyhouse, antichess, shogi, xiangqi, chinese chess]
  answers:
    - say: In crazyhouse and Japanese shogi, captured pieces can be dropped back in; bughouse is crazyhouse for teams of
        two. In antichess you try to lose all your pieces. Xiangqi is Chinese chess, with cannons and a river.
    - say: >-
        Ordinary chess is for two, but there are variants for four: bughouse, on two boards, and four-player chess, on
        one large cross-shaped board.
      yes_to: [is there a four player version|variant]

- id: improving.fair_play
  title: fair play
  names: [fair play, outside help, anti cheating]
  answers:
    - say: Engines, notes and other people's advice are for before and after a game. While you are playing a person,
        none of them is allowed.
      open: [can i use an engine|stockfish during a (rated|tournament) game, can i use an engine online,
        is using an engine (online) cheating]
      yes_to: [can i use an engine to analyse|analyze (my) (games)]
      no_to: [can i ask for advice|help during a rated|tournament game, can i use notes during a (tournament) game,
        can i take notes in a tournament]
    - say: In tournaments, phones must be switched off and kept away from you. Having one on you, or letting it ring,
        usually loses the game.
      open: [what if my phone rings]
      no_to: [can i use my phone during a tournament (game), can i have a phone|telephone|mobile in a tournament]
    - say: Sites catch cheats by comparing their moves and timing with an engine's over many games, and then close their
        accounts.
      open: [how do sites catch|detect cheaters, how do people cheat online]
    - say: Headphones, smartwatches and other electronic devices aren't allowed during a tournament game, unless the
        arbiter permits a medical one.
      no_to: [can i listen to music in a tournament, can i wear headphones|earbuds|smartwatch (in) (a) (tournament)]
    - say: If you suspect cheating, don't accuse anyone. Tell the arbiter quietly, or online use the report button, and
        play on.
      open: [what if my opponent is cheating, how do i report a cheater]

- id: improving.coaching
  title: coaching
  names: [need a coach, get a coach, without a coach, hire a coach, need a teacher, without a teacher, tutor]
  answers:
    - say: Plenty of people get good without a teacher, by playing, solving puzzles and going over their games. A coach
        or a club speeds it up.
      yes_to: [can i learn|improve by myself|alone, can i learn|improve for free]
      no_to: [do i need a coach to get better]
      open: [should i get a coach]

- id: improving.children
  title: chess for children
  names: [good for kids, good for children, teach my child chess, teach my kid chess, teach my son chess,
    teach my daughter chess, teach a child chess, teach kids, teach children]
  answers:
    - say: Most children can start at five to seven, and chess is good practice in patience. Teach one piece at a time,
        play little games such as pawns against pawns, and keep it short and fun.
      open: [what age should kids start, what is the best age to start|learn, how do i teach a youngster]

- id: improving.boxing
  title: chess boxing
  names: [chess boxing, chessboxing]
  answers:
    - say: Chess boxing is a real sport. Rounds of chess and boxing alternate, and either a checkmate or a knockout
        wins.

- id: minimax
  title: how I think
  names: [minimax, mini max, min max, minmax, negamax, algorithm, engine, search, game tree, search tree]
  answers:
    - say: An engine is a program that plays chess. I try my moves, your replies, and so on, and score the positions at
        the end. Assuming that we both pick our best, I play the move whose worst outcome is best. That is minimax.
      open: [how do you think, how do you choose|find (your) moves, how do computers play|think,
        how does the computer choose a move, how do you work, how do you know what to play,
        how do you calculate (your) moves, how were you programmed|built, how does your brain work,
        what goes on in your mind|brain when you think, what is under the hood]
      yes_to: [do you assume i will play the best move|reply]
    - say: I search one half-move deep, then two, and so on until my budget for the move is spent, following captures
        and checks further than quiet moves.
      open: [how many moves ahead do you think|see|calculate, how deep do you search|think|calculate,
        how far ahead do you look, how many positions do you look at|search, what is search depth,
        what is iterative deepening, what are nodes]
      yes_to: [do you think ahead, do you look ahead at (future) moves,
        do engines get stronger with more (thinking) time]
      no_to: [do you search (every) (game) to the end]
    - say: I see only the board, just as you do, and play by the same rules. I can't know your plans; I just assume that
        you'll find the best reply.
      no_to: [do you cheat, can you read my mind, do computers cheat]
    - say: My moves come from a search, not from a language model or a store of games. Only the first few come from a
        small opening book.
      yes_to: [do you use an opening book]
      no_to: [do you use chatgpt|llm for your moves, do you memorise every game|position|move,
        are your moves random, do you learn from our games, do you pick moves at random, do you think like a human]
    - say: Below my top level a small neural network, fitted to people's games, suggests natural-looking moves, and my
        search then checks them. At full strength the search chooses without it.
      open: [do you use a neural network for your moves]
    - say: >-
        The best engines have been far stronger than any human since the mid-2000s. Even so, chess isn't solved: there
        are too many positions.
      open: [how many different games|positions are there, are computers|engines better than humans|grandmasters,
        can computers|engines beat humans|grandmasters, can humans beat the best computers|engines]
      no_to: [is chess solved]
    - say: >-
        I try to win, but I can be beaten and I do make mistakes: I see only so far ahead, and below my top level I look
        less deeply and don't always pick the best move I find.
      open: [how do you play weaker on the easy levels, how do the (difficulty) levels work,
        can i beat the computer, does the computer let me win, do you let me win (on) (purpose)]
      yes_to: [do you make mistakes, can you be beaten]
      no_to: [are you perfect|unbeatable, do you always play the best move]
    - say: Most experts believe that chess is a draw with perfect play, but nobody has proved it.
      open: [is chess a draw with perfect play, who wins with perfect play]
    - say: >-
        A chess engine, or bot, is a program that plays chess. It tries out many moves and replies, scores the positions
        and picks a move. I am one.
      open: [what is a bot]
    - say: >-
        There is no person behind my moves. I am a program running on your own computer, and I need no internet to play.
      no_to: [is there a (real) human|person behind|controlling the computer|engine,
        is there a real person making the computers moves, is the computer|engine a human,
        does the computer|engine need the internet|wifi]
      yes_to: [does the computer|engine work offline]
      open: [am i playing a (real) human, is the computer|engine (a) real (person) or (a) human]
    - say: >-
        A program has no feelings, and never gets tired, bored or nervous. Take as long as you like, and play as many
        games as you like.
      no_to: [does the computer|engine get tired|bored|nervous|angry|sad|impatient|annoyed,
        does the computer|engine have feelings|emotions, do you get bored, do you have feelings,
        does the computer|engine need a rest|break]
    - say: >-
        My play doesn't learn from our games. The rules and my search were programmed, and my judgement was tuned
        beforehand on thousands of games. You can learn from them, though: say "review".
      open: [how did the computer|engine learn (to) (play), does the computer|engine learn from games,
        who taught the computer|engine, does the computer|engine get better over time,
        does the computer|engine learn (from) (playing) (me)]
      no_to: [does the computer|engine learn from its mistakes]
    - say: >-
        You choose my level: say "go easier", "go harder" or "play like a 1200". There are six named ones: newbie (500),
        easy (900), normal (1400), hard (1800), master (2200) and max. New players should start at newbie.
      open: [what levels are there, which level|difficulty should i pick|play, how do i change the level|difficulty,
        how do i make the computer|engine easier|harder, can i make the computer|engine easier|harder,
        does the computer|engine get harder when i win, how strong|good is the computer|engine,
        what rating is the computer|engine, does the computer|engine adapt to my level]
      yes_to: [can i change the level|difficulty]
    - say: >-
        At the lower levels I pick among moves that a person of that rating might play, and check them only briefly. So
        my mistakes are natural-looking ones, but I am still trying to win.
      open: [how is the computer|engine made easier for beginners,
        does the computer|engine mess up on purpose (on) (easy), why do computer|engine make dumb moves,
        why does the computer|engine blunder, does the computer|engine go easy on me]
      yes_to: [does the computer|engine blunder, can the computer|engine lose]
      no_to: [does the computer|engine lose on purpose]
    - say: >-
        Chance helps to choose my openings and, below my top level, which of a few natural moves I play. So games vary,
        but I never play just any legal move.
      no_to: [is the computer|engine random, does the computer|engine (always) play the same moves|opening,
        does the computer|engine play the same every time, does the computer|engine play random moves,
        does the computer|engine move randomly]
    - say: >-
        I resign after three moves at least eight points down with no way back. At easy and below I first ask whether
        you would like to practise the mate. Many other programs play on to the end.
      open: [when does the computer|engine resign|give_up,
        why does the computer|engine not resign|surrender|give_up (when) (it) (is) (losing)]
      yes_to: [does the computer|engine resign|give_up]
    - say: >-
        I accept a draw when I am clearly worse, or when I am no better from move 30 on or in a simple ending.
      open: [does the computer|engine accept draws, why does the computer|engine refuse a draw,
        why wont the computer|engine accept a draw]
      yes_to: [can i offer the computer|engine a draw]
    - say: >-
        A program plays by the same rules and sees only the board. It can't know what you intend, but its search tries
        your possible moves, so it often finds the same idea.
      yes_to: [does the computer|engine play fair]
      no_to: [does the computer|engine know my plan, can the computer|engine tell what i am planning (to) (do),
        can the computer|engine read my mind, do engines cheat]
    - say: >-
        A computer can score a great many positions in a second, so easy choices take it no time. With longer to think
        it looks deeper and, at full strength, plays better.
      open: [why do computer|engine move|play so fast, why is the computer|engine so fast|slow,
        why does the computer|engine take so long, why does the computer|engine think so long]
      yes_to: [does the computer|engine play better if it is given longer to think,
        does the computer|engine play better with more time]
    - say: >-
        An engine's move can look odd because it rests on a line many moves long. Play the line out, and if it still
        makes no sense, prefer a sound move that you understand.
      open: [why does the computer|engine suggest (such) (weird) moves, why does the computer|engine play weird moves,
        what if i dont understand the computer|engine move, should i always play the engine move]
    - say: >-
        To beat a computer, choose a level near your own, keep every piece protected and wait for its mistake. Then
        trade pieces and promote a pawn. Cheap traps work only at low levels.
      open: [how do i beat the computer|engine, why do i always lose to the computer|engine,
        can i trick the computer|engine]
    - say: >-
        Engines often play each other, and have their own championships. Between the strongest, most games are drawn
        unless they are given unbalanced openings.
      open: [what happens if two computer|engine play each other, who wins if two computer|engine play]
      yes_to: [can two computer|engine play each other]
    - say: >-
        Most programs play their first moves from an opening book, a stored list of good lines, and then start to
        calculate. Mine is small, and I know less of it at lower levels.
      yes_to: [does the computer|engine know|memorise openings, do computer|engine have openings memorised]
    - say: >-
        A computer can't see everything, as there are far too many positions. An engine looks a limited way ahead and
        drops unpromising lines early, so even the best can be wrong.
      no_to: [does the computer|engine see everything,
        does the computer|engine check|calculate every (single) (possible) move,
        does the computer|engine always play the best move, is the computer|engine perfect|unbeatable,
        has the computer|engine memorised every game (ever) (played)]
    - say: >-
        An engine doesn't understand or bluff as a person does. It calculates moves and compares numbers, very fast.
      open: [how does a computer|engine think without a brain, does the computer|engine understand the game]
      no_to: [does the computer|engine bluff, does the computer|engine have a brain,
        does the computer|engine think like a human]
    - say: >-
        An engine calculates moves on a board. A language model such as ChatGPT predicts text: it can play after a
        fashion, but may make illegal moves. My moves come from an engine.
      open: [can chatgpt play, do you use chatgpt|llm]
      no_to: [is an engine the same (kind) (of) (thing) as chatgpt]
    - say: >-
        Nearly all strong players use engines to prepare openings and check their games, though never during play.
      yes_to: [do grandmasters use|train_with computer|engine]
    - say: >-
        Depth is how many half-moves ahead an engine has searched, so depth 20 is about ten moves each. A greater depth
        is slower and more reliable.
      open: [what does depth mean (in) (the) (analysis), what does depth 20|18|15|30|10 mean, what is depth]
      yes_to: [is higher depth better]
    - say: >-
        I save each game so that you can go on with it or review it, but I don't study old games to choose my moves.
      open: [does the computer|engine remember my games]
    - say: >-
        In a timed game a computer has a clock too, but it budgets its time and very rarely runs out.
      open: [does the computer|engine run out of time]

- id: minimax.alpha_beta
  title: alpha-beta pruning
  names: [alpha beta, alphabeta, pruning, prune, alpha beta pruning]
  answers:
    - say: Alpha-beta pruning stops looking at a move as soon as one reply shows it to be worse than a move already
        found. The answer is the same as full minimax, and in the same time the search can go up to twice as deep.
      open: [how do you skip bad lines]
      no_to: [do you look at every (possible) move|position]

- id: minimax.evaluation
  title: evaluation
  names: [evaluation, evaluate, eval, eval bar, evaluation bar, evaluation function, centipawn, heuristic]
  answers:
    - say: An evaluation scores a position in pawns, from material, piece activity, king safety and pawn structure. By
        custom +1 means that White is about a pawn better, and -1 that Black is. A centipawn is a hundredth of a pawn.
      open: [what does +1|+2|+3|+0|+4|+5 mean, what do the plus and minus numbers mean,
        how do you evaluate|score|judge a position, how does a computer know who is winning]
      yes_to: [do you give positions a (numerical) score]
    - say: >-
        To judge who is ahead, count the material first: pawn 1, knight and bishop 3, rook 5, queen 9. If that is level,
        compare king safety, active pieces and pawns.
      open: [how do i know who is ahead|better in a position, how do i know who has the advantage]
    - say: >-
        An engine counts the material, adds points for active pieces, safe kings and sound pawns, and does so at the end
        of each line it searches. The total says who is ahead.
      open: [how does the computer know whos ahead, how does an engine know who is winning]
    - say: >-
        The evaluation bar shows who an engine thinks is ahead. The more of it is white, the better White stands, and
        the more is black, the better Black does. Half and half is level.
      open: [what is the (black) (and) (white) bar next to the board, what is the bar (on) (the) (side),
        what does the eval_bar|bar show|mean, how do i read the eval_bar|bar]
    - say: >-
        The evaluation jumps when a move gives something away or misses a chance. Small drifts only mean that the engine
        has looked deeper.
      open: [why did the bar|evaluation drop|jump|move, why does the evaluation|bar keep changing]
    - say: >-
        A plus number favours White and a minus number Black, counted in pawns. Half a pawn is a slight edge, one is a
        clear one, and three or more usually wins with good play.
      open: [why does the computer|engine show a minus|negative number, what does a minus|negative number|score mean,
        what does minus mean, what does +0.5|+1.5|1.5|0.5 mean, is +1 enough to win,
        what do the computer|engine numbers mean, what does +7|+6|+8|+9 mean on the engine,
        does minus mean black is winning]
      yes_to: [does +3 mean white is winning, does minus mean black is better]
    - say: >-
        A score of 0.00 means that the engine finds the position level, or sees a forced draw. Either player can still
        go wrong.
      open: [what does 0.00|0.0 mean, what does an evaluation of zero mean]
      yes_to: [does 0.00|0.0 mean the game is equal]
    - say: >-
        M and a number is a forced checkmate: M2, also written #2, means mate in two moves against any defence.
      open: [what does m1|m2|m3|m4|m5|m mean (on) (the) (eval_bar|engine)]
    - say: >-
        In analysis, the "best move" is the engine's first choice, often drawn as an arrow. Several other moves may be
        nearly as good.
      open: [what does best move mean, what are the arrows (in) (analysis)]

- id: minimax.quiescence
  title: the horizon effect
  names: [quiescence, horizon effect, horizon]
  answers:
    - say: >-
        A search that stops in the middle of an exchange misjudges it: that is the horizon effect. So at the end of each
        line I play on through the captures until things are quiet, which is called quiescence search.

- id: minimax.transposition_table
  title: the transposition table
  names: [transposition table, hash table, zobrist]
  answers:
    - say: The same position can be reached by different orders of moves. A transposition table remembers what the
        search found there, so the work isn't done twice.

- id: minimax.tablebase
  title: tablebases
  names: [tablebase, table base, syzygy]
  answers:
    - say: A tablebase lists the perfect result and move for every position with few pieces. They are complete up to
        seven.

- id: minimax.stockfish
  title: Stockfish and other engines
  names: [stockfish, alphazero, leela, deep blue]
  answers:
    - say: Stockfish is a free engine and among the strongest there are. Deep Blue was the first computer to beat a
        world champion in a match, in 1997, and AlphaZero and Leela taught themselves by playing. I use none of them.
      no_to: [are you stockfish]
    - say: The Mechanical Turk, built in 1770, seemed to be a chess-playing machine. A strong player was hidden inside.
      open: [what was the mechanical turk]
    - say: At full strength Stockfish beats every human. It is many hundreds of rating points above the world champion.
      open: [can a human|grandmaster|magnus beat stockfish, how strong is stockfish]
    - say: >-
        Stockfish is generally rated the strongest engine, with Leela close behind. Both are free.
      open: [what is the best|strongest computer|engine]
      yes_to: [is stockfish free]
    - say: >-
        I have an engine of my own and don't use Stockfish, though many sites' bots do.
      open: [does the computer|engine use the stockfish program|engine]
    - say: >-
        Deep Blue was built by a team at IBM and beat Garry Kasparov, the world champion, in a match in 1997.
      open: [who programmed deep blue, did deep blue beat kasparov]
