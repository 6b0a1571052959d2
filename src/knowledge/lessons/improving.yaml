# Getting better, and how the program thinks. The format is described in docs/lessons.md.

- id: improving
  title: getting better
  names: [improve, improvement, get better, getting better, get good, become better, become good, be better,
    get stronger, play better, keep losing, always lose, stop losing, win more, suck, bad at, good at, git gud,
    get decent]
  answers:
    - say: Three habits do the most. Before each move, check what your opponent threatens. Solve a few tactics puzzles a
        day. Play slower games, and go over each loss to find where it turned.
    - say: The usual beginners' mistakes are leaving pieces unprotected, ignoring the opponent's last move, bringing the
        queen out early, not castling, and moving too fast.
    - say: Puzzles are the quickest way to improve, because they teach you to see patterns. Work each one out to the end
        before you move.
    - say: >-
        Go over your games, the losses most of all. Find the move where things went wrong and what you overlooked. Say
        "review" and I'll go through ours. Look for the same mistake coming back.
    - say: With a little practice most days you will beat casual players within a few months. Club strength usually
        takes a few years.
    - say: Chess skill comes from practice and remembered patterns far more than from cleverness or age. Anyone can get
        good enough to enjoy it.
    - say: Playing people a little stronger than you is one of the best ways to learn, and a club is a good place to
        find them. Ask them afterwards where you went wrong.
    - say: Everyone loses a great deal at first. Take one lesson from each loss, and stop for a while when you are
        cross, since playing "on tilt" only loses more.
    - say: >-
        Good first books are "Bobby Fischer Teaches Chess", Irving Chernev's "Logical Chess: Move by Move" and Yasser
        Seirawan's "Play Winning Chess".
    - say: To study a master's game, cover the moves, guess the winner's next one, and ask why whenever you differ. Paul
        Morphy's games are a clear place to start.
    - say: Playing a computer is good practice, with no nerves and no hurry. Play people too, since they make different
        mistakes.
    - say: Chess exercises concentration and patience, but studies have found little sign that it raises intelligence in
        general. Its fun is the best reason to play.
    - say: Some people make a living from chess, though only the very best do it on prize money. Most professionals also
        teach, write or stream.
    - say: Ten to twenty minutes of puzzles a day is plenty. A few solved carefully teach more than many guessed.
    - say: Lichess is free, and Chess.com is the largest site. Both have apps, puzzles, lessons and opponents at every
        level.
    - say: >-
        Nerves fade with practice. Breathe, sit on your hands, and give each move the same routine: their threat, your
        options, a last look for blunders.
    - say: Videos and courses help if you pause to guess the moves and then try the ideas in games. Free ones are plenty
        for a beginner.
    - say: Go over a game by yourself first, then let an engine show what you missed. Look only at the big swings, and
        work out why its move is better.
    - say: A little every day beats a lot once a week. Split it between puzzles and a slow game that you go over
        afterwards.
    - say: A puzzle tells you that there is something to find, and a game doesn't. So look for checks, captures and
        threats on every move, for both sides.
    - say: If a puzzle beats you for five minutes, play through the solution, name the pattern and try it again in a few
        days.
    - say: A screen is fine for study. Use a real board too if you mean to play on one, since positions look different
        there.
    - say: >-
        Any age will do for taking up chess. Adults learn the rules in an hour and improve for years with practice, and
        no special talent is needed.
    - say: >-
        Mistakes are the best teachers. After each loss, find the move where it turned and what you overlooked.
    - say: >-
        Books are optional. Puzzles, slow games and going over your losses will take you a long way, and further than
        playing alone.
    - say: >-
        Won games are usually lost by relaxing. Keep checking your opponent's threats, trade pieces, and watch for
        stalemate.
    - say: Reaching 1000 online takes many beginners from a few months to a year of regular practice, and 1500 often a
        few years. It varies widely with the person and the site, and no number of hours guarantees it.
    - say: A few slow games a week, each gone over afterwards, are enough for steady progress. Care matters more than
        number, and long sessions when you are tired mostly repeat the same mistakes.
    - say: Timed puzzle runs, such as Puzzle Rush or Puzzle Storm, speed up your eye for simple patterns, which helps in
        games. They also reward guessing, so mix them with slow puzzles that you work out fully.
    - say: Paul Morphy and José Capablanca are the best masters to study first, because their plans are so clear. Modern
        stars such as Anand and Carlsen are harder to follow, so choose games with notes in words.
    - say: Plateaus are normal, and progress tends to come in steps. Go through your last ten losses, find the mistake
        that keeps coming back, and work on that one thing for a few weeks.
    - say: Tilt is playing on while upset, so that you rush and lose even more. Set a rule beforehand, such as stopping
        after two losses in a row, and don't try to win the points back the same day.
    - say: Bots and people go wrong in different ways, and a bot's rating is only a label, often a generous one. Against
        people you also face nerves, a clock and early attacks, so it is normal to find them harder.
    - say: Fear of losing rating points is very common. The number only finds you fair opponents, and lost points come
        back as you improve. Hide ratings if the site allows it, and aim to play carefully, whatever the result.
    - say: Most online puzzles begin by playing the opponent's last move, to show how the position arose. Then it is
        your turn, with the other colour. Look closely at that move, as it is often the mistake that you must punish.
    - say: A puzzle stops once you have won something decisive, such as a piece, or have saved the game. Many aren't
        about checkmate at all. If you can't see what you gained, count the material or play on in the analysis board.
    - say: A puzzle wants the best move, not just a good one. Winning a piece is marked wrong if there was a mate or a
        bigger gain, or if the capture allows a strong reply. Play your move on the analysis board to see which.
    - say: >-
        Your style is the kind of position that you enjoy and play best: sharp and attacking, or calm and positional. It
        shows with experience, so try both and look over your wins. As a beginner, keeping your pieces safe matters far
        more.
    - say: >-
        The Opera Game is Paul Morphy's 17-move win against the Duke of Brunswick and Count Isouard, at the opera in
        Paris in 1858. He developed with threats, gave up his queen and mated with rook and bishop: a model of quick
        development.
    - say: The Immortal Game is Adolf Anderssen's win against Lionel Kieseritzky, a friendly game played in London in
        1851. Anderssen gave up a bishop, both rooks and his queen, and mated with his three remaining minor pieces.
    - say: >-
        To remember what you study, test yourself instead of rereading: set the position up and find the move, then
        again after a day, a week and a month. Learn a little at a time, say why each move works, and use it in your
        games.
    - say: >-
        A well-made puzzle has just one winning move at each step, so a move that merely looks good is marked wrong. The
        usual exception is the last move: if there are several mates in one, most sites accept any of them.
    - say: >-
        Playing worse just after studying is common: new ideas take attention away from simple safety checks. Keep
        looking for loose pieces on every move, and results usually recover within weeks.
    - say: After years away from chess, skill comes back faster than it was learnt. Start with easy puzzles and slow
        games, refresh castling, en passant and the basic mates, and leave openings until later.
    - say: To beat a friend or relative who always wins, find out how you usually lose. Learn one answer to their
        favourite opening, castle early, and check every move for loose pieces. Secret tricks rarely work twice.
    - say: >-
        A simple study plan for half an hour a day: ten minutes of puzzles, then a game with time to think, and a look
        at your worst move in it. Once a week, learn one basic mate or ending instead.
    - say: To stay focused through a long game, sleep and eat beforehand, drink water and stretch on your opponent's
        turn. When tired, slow down and check each move for safety, as late blunders decide many games.
    - say: Losses to weaker players usually come from rushing or expecting them to collapse. Play your normal moves,
        take their threats seriously however odd they look, and let the mistakes come.
    - say: Playing worse on a real board than on a screen is normal at first, as the pieces hide lines and nothing is
        highlighted. Set up puzzles and play slow games on a real set for a few weeks.
    - say: Being much weaker at blitz than at slow chess is common. Fast play relies on patterns that you know at a
        glance, and those come from slow games and easy puzzles. The two ratings aren't comparable anyway.
    - say: You don't need a special memory or a gift for maths to play well. Strong players remember positions because
        the patterns mean something to them, and that comes with practice.
    - say: In a printed puzzle, the caption or a small white or black marker shows who moves. If there is neither,
        assume White, playing up the page. Online you play the side at the bottom.
    - say: >-
        Below about 1000, nearly every game is decided by a piece given away or a simple mate. Play games of ten minutes
        or more, check that each move is safe, take what your opponent leaves loose, and do easy puzzles daily. Opening
        lines can wait.
    - say: >-
        From about 1000 to 1500, games turn on two-move tactics more than on free pieces. Solve harder puzzles to the
        end, learn the plans of a few openings and the basic pawn and rook endings, and go over every slow game.
    - say: >-
        If chess has stopped being fun, or is eating your days, take a break: a week or two off costs almost no skill.
        Come back with a set number of games a day, unrated or with friends, and keep only the parts that you enjoy.
    - say: >-
        You needn't pay to improve. Lichess gives unlimited puzzles, lessons and engine analysis for nothing. A paid
        membership or course is a convenience, worth it only if you enjoy it and will use it.
    - say: >-
        Easy puzzles build quick recognition and hard ones build calculation, so do both, but mostly ones that you can
        solve in a minute or two. Sorting them by theme helps at first, and so does repeating a set until it is instant:
        the Woodpecker method.
    - say: >-
        Good free video series for beginners are "Building Habits" by Chessbrah, John Bartholomew's "Chess Fundamentals"
        and Daniel Naroditsky's speedruns, all on YouTube. GothamChess has lively introductions to most topics.

- id: improving.thinking_ahead
  title: thinking ahead
  names: [calculate, calculation, candidate move, visualise, visualize, visualisation, thought process]
  answers:
    - say: On each turn, ask what your opponent's last move threatens. Then list your checks, captures and threats, and
        for the move you like, find their best reply before you play it.
    - say: >-
        Seeing one full move ahead, every time, beats most beginners: your move and their best reply. Masters go much
        deeper, but only in forcing lines.
    - say: To train calculation, solve puzzles to the end without moving the pieces, naming the squares as you go. Start
        with two moves and build up.
    - say: >-
        Take long enough to check your opponent's threat and whether your move is safe: often ten to thirty seconds, and
        more when captures or checks are in the air.
    - say: >-
        With no idea what to play, first check for threats and free captures. If there are none, castle, or move your
        least active piece to a better square.
    - say: Candidate moves are the two to four moves that look most worth considering. List them before you calculate
        any, starting with checks, captures and threats, so that you don't just play the first one you see.
    - say: In a long think a player is picking out a few likely moves, following each through the best replies, and
        judging the positions at the end. It usually comes at a turning point, such as a sacrifice or a choice of plan.
    - say: Hope chess is making a move without checking whether you can meet your opponent's best reply, or setting a
        threat and hoping that they miss it. The cure is to assume that they will see everything.
    - say: You needn't know what your opponent will play. Assume their strongest reply, looking at checks, captures and
        threats first, and choose a move that is fine even then. If they play something weaker, so much the better.
    - say: To cure tunnel vision, look at the whole board after every enemy move, before going back to your plan. Ask
        what the moved piece attacks, what it uncovered and what it stopped guarding.
    - say: Calculate when there are checks, captures or threats, and follow them until the position is quiet. When
        nothing is forcing, go by general principles and just make sure that your move is safe.
    - say: >-
        Intuition is pattern recognition: a move feels right because you have met many positions like it. It grows with
        games and puzzles. Let it suggest your moves, but check each one for safety before you play it.
    - say: >-
        Board vision is seeing at a glance what attacks and guards what. To build it, and stop overlooking free
        captures, ask on every turn which pieces of either colour are unprotected. Easy one-move puzzles make it
        automatic.
    - say: >-
        To stop overthinking, pick two or three moves, check each once for safety, and play the one that you like best.
        Most positions have several good moves, so a safe and useful one will do. If you can't find what a threat wins,
        don't fear it.

- id: improving.accuracy
  title: accuracy
  names: [accuracy, centipawn loss, acpl]
  answers:
    - say: Accuracy scores a game from 0 to 100 by how little winning chance each move gave away, compared with an
        engine's choice.
    - say: >-
        Beginners often score 60 to 75 for accuracy, club players about 80 and masters 90 or more. It varies with the
        site and the game: short, one-sided ones score high.
    - say: Accuracy is an average over the game, but one move can decide it. You can play thirty good moves, allow mate
        once, and lose with a higher score than an opponent who made many small slips.
    - say: A review's "you played like 1300" is only a rough guess from one game, and can swing by hundreds from one
        game to the next. Your real rating, earned over many games, is a far better guide.
    - say: A game review compares each move with an engine's best, and labels it by how much winning chance it gave
        away. So a move that wins something can still be marked down, if a much stronger one was there.
    - say: High accuracy in one game doesn't show cheating. Anyone can score over 90 in a short or one-sided game, where
        the best moves are obvious. Sites look for a pattern over many games.
    - say: >-
        In a game review, "best" is the engine's first choice, and "excellent" and "good" are a little short of it.
        "Great" usually marks the only good move in the position, and "brilliant" a sound sacrifice.
    - say: >-
        Average centipawn loss, or ACPL, is how much your moves gave away on average, in hundredths of a pawn, compared
        with an engine's best. Lower is better: masters are often under 25, and beginners near 100 or more.

- id: improving.blindfold
  title: blindfold chess
  names: [blindfold]
  answers:
    - say: In blindfold chess you play without seeing the board, keeping the position in your head and calling out the
        moves.
    - say: Blind players use a board with raised dark squares and pegged pieces, which they may feel, and the moves are
        spoken aloud.
    - say: On a tactile set the black pieces have a mark that you can feel, usually a small pin or point on top, and the
        dark squares are raised. Each piece has a peg that fits a hole in its square, so that touching doesn't topple
        it.
    - say: Blind and partially sighted players can enter ordinary tournaments. The rules let them use their own tactile
        board while the opponent uses another, with each move announced, and have an assistant. Tell the organiser in
        advance.
    - say: Anna, Bella, Cesar, David, Eva, Felix, Gustav and Hector stand for the files a to h when moves are spoken,
        since letters such as b, d and e sound alike. So "Eva 4" is e4.
    - say: A blind player may keep score in braille or longhand, or speak the moves into a recorder, and an assistant
        may write them instead. The moves are the same algebraic notation that everyone uses.
    - say: Blind players normally get the same time as their opponents. The rules allow a talking or tactile clock, and
        an assistant who may press it. Ask the organiser beforehand about any other adjustment.
    - say: A blind beginner can start with a tactile set and Lichess, which has a mode for screen readers. Many
        countries have a braille chess association that offers advice and games; the world body is the IBCA.
    - say: To hold a position in your head, remember it in groups, such as a castled king with its pawns, and what
        attacks what. Start with three or four pieces, and run through where they all are after each move.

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
    - say: To berserk, in a Lichess arena, is to give up half your time for an extra point if you win.
    - say: A miniature is a short decisive game, usually of 25 moves or fewer.
    - say: A post-mortem is the players going over their game together afterwards.
    - say: A hustler plays fast games for money, typically in a park.
    - say: A helpmate is a composed problem in which both sides work together to mate Black.
    - say: In an adjournment one player sealed a move in an envelope and the game went on another day. Computers ended
        the custom in the 1990s.
    - say: Staunton is the standard design of chessmen, first sold in 1849 and named after the English master Howard
        Staunton.
    - say: The Romantic era was the 1800s, when masters such as Anderssen and Morphy favoured gambits, sacrifices and
        attacks on the king.
    - say: >-
        OTB stands for "over the board": chess played face to face with real pieces, as opposed to online or by post.
    - say: To adopt someone is to beat them ten times in a row, usually at blitz or bullet. It is a streamers' joke, and
        no part of the rules.
    - say: >-
        "Juicer" is streamers' slang, made popular by xQc and Hikaru Nakamura, for a piece or pawn, especially a
        tempting one to capture. It has no exact meaning.
    - say: The "Botez Gambit" is a joke name for losing your queen by accident, after the streamer Alexandra Botez. It
        isn't a real opening.
    - say: Dirty flagging is slang for winning on time from a lost or dead-drawn position, by making fast, aimless
        moves. It annoys people, but online it is within the rules. An increment largely prevents it.
    - say: A cheapo is a simple trick that works only if the opponent overlooks it. Coffeehouse chess is a risky style
        full of such tricks, and a howler is a glaring blunder.
    - say: >-
        "Prep" is opening preparation: lines studied before the game, often for one opponent. A player "in prep" is
        still moving from memory, which is why masters play the first moves so fast. A "second" is a helper with that
        work.
    - say: Asking your opponent to go over the game afterwards is a normal and friendly custom, though they may say no.
        Do it away from the playing room, so as not to disturb the other games.
    - say: An endgame study is a composed position in which White is to play and win, or draw, by a single surprising
        method. Unlike a mate-in-two problem it sets no number of moves. Simple ones are good practice in calculating.

- id: improving.other_games
  title: chess's relatives
  names: [bughouse, crazyhouse, antichess, shogi, xiangqi, chinese chess]
  answers:
    - say: In crazyhouse and Japanese shogi, captured pieces can be dropped back in; bughouse is crazyhouse for teams of
        two. In antichess you try to lose all your pieces. Xiangqi is Chinese chess, with cannons and a river.
    - say: >-
        Ordinary chess is for two, but there are variants for four: bughouse, on two boards, and four-player chess, on
        one large cross-shaped board.
    - say: Three-check is a variant in which you also win by giving check three times. In King of the Hill, another
        variant, you also win by getting your king to the centre. Neither rule is part of ordinary chess.
    - say: The eight queens problem asks you to place eight queens on a board so that no two share a rank, file or
        diagonal. There are 92 solutions, and one is a1, b5, c8, d6, e3, f7, g2 and h4.
    - say: >-
        King of the Hill is a variant in which you also win by getting your king safely to one of the four centre
        squares: d4, e4, d5 or e5. Checkmate still counts. In ordinary chess, reaching the centre wins nothing.
    - say: Exploding pieces belong to the variant atomic chess. A capture there destroys both pieces, and everything but
        pawns on the eight squares around. You win by blowing up the enemy king. Nothing explodes in ordinary chess.
    - say: Hand and brain is chess for teams of two. On each turn the "brain" names a kind of piece, such as knight, and
        the "hand" chooses which one to move and where. They may not discuss it further.
    - say: >-
        Horde, fog of war and duck chess are variants. In horde, 36 pawns face a normal army. In fog of war you see only
        the squares that your pieces can reach. In duck chess each player also moves a duck, which blocks its square.

- id: improving.fair_play
  title: fair play
  names: [fair play, outside help, anti cheating]
  answers:
    - say: Engines, notes and other people's advice are for before and after a game. While you are playing a person,
        none of them is allowed.
    - say: In tournaments, phones must be switched off and kept away from you. Having one on you, or letting it ring,
        usually loses the game.
    - say: Sites catch cheats by comparing their moves and timing with an engine's over many games, and then close their
        accounts.
    - say: Headphones, smartwatches and other electronic devices aren't allowed during a tournament game, unless the
        arbiter permits a medical one.
    - say: If you suspect cheating, don't accuse anyone. Tell the arbiter quietly, or online use the report button, and
        play on.
    - say: The big sites often refund rating points that you lost to someone they later ban for cheating. It is
        automatic, with a message to tell you, but it usually covers only recent games.
    - say: >-
        Cheating happens, but most online opponents are honest, and at low ratings it is uncommon: regular engine users
        tend to climb out or get banned. Beginners do play a very good game now and then.
    - say: Drawing your own arrows or highlights with a site's built-in tools is allowed, and your opponent can't see
        them. Arrows from an engine or an add-on that suggests moves are cheating.
    - say: Smartwatches are banned in tournament games. An ordinary watch is usually fine at local events, but many
        bigger ones ban all watches, so check the rules or ask the arbiter.
    - say: Taking hints from a friend, parent or coach, or choosing moves together, is cheating in a rated game, even if
        the helper is weak. Play together against a bot instead, or talk it over afterwards.
    - say: Agreeing a result before the game, or losing on purpose to help someone, is match-fixing and is forbidden. A
        draw offered and accepted honestly during the game is fine, if the event allows it.
    - say: Taking the same few seconds over every move, even obvious recaptures, can be a sign of engine use, but it
        proves nothing alone. Some people just play at a steady pace or have a slow connection. If in doubt, report it
        and don't accuse.
    - say: On the big sites an opponent found by ordinary pairing is almost always a real person. Computer players are
        labelled, with a BOT tag or a section of their own. Someone secretly using an engine is cheating, and can be
        reported.
    - say: >-
        Moving pieces on a second board, or on an analysis board, to try out lines isn't allowed in a tournament or a
        live online game. Daily games usually permit it, without an engine.

- id: improving.coaching
  title: coaching
  names: [need a coach, get a coach, without a coach, hire a coach, need a teacher, without a teacher, tutor]
  answers:
    - say: Plenty of people get good without a teacher, by playing, solving puzzles and going over their games. A coach
        or a club speeds it up.

- id: improving.children
  title: chess for children
  names: [good for kids, good for children, teach my child chess, teach my kid chess, teach my son chess,
    teach my daughter chess, teach a child chess, teach kids, teach children]
  answers:
    - say: Most children can start at five to seven, and chess is good practice in patience. Teach one piece at a time,
        play little games such as pawns against pawns, and keep it short and fun.
    - say: >-
        Giving a child a handicap usually works better than secretly losing: play without your queen, or swap sides
        halfway, and then try properly. Children need some wins to stay keen, and such wins feel earned.
    - say: Tears after a loss are common in young players. Comfort first and leave the lesson for later. Praise careful
        thinking more than winning, keep games short, and let them see you lose cheerfully.
    - say: Parents usually wait outside the playing room once a junior round starts, and may never advise or step in
        during a game. Teach your child to put a hand up for the arbiter if anything goes wrong.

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
      with_last_search: true
    - say: >-
        I look from a move or two ahead at my easiest levels to about ten at the top. I search one half-move deep, then
        two, and so on until my budget for the move is spent, following captures and checks further than quiet moves.
      with_last_search: true
    - say: I see only the board, just as you do, and play by the same rules. I can't know your plans; I just assume that
        you'll find the best reply.
    - say: My moves come from a search, not from a language model or a store of games. Only the first few come from a
        small opening book.
      with_last_search: true
    - say: Below my top level a small neural network, fitted to people's games, suggests natural-looking moves, and my
        search then checks them. At full strength the search chooses without it.
    - say: >-
        The best engines have been far stronger than any human since the mid-2000s. Even so, chess isn't solved: there
        are too many positions.
    - say: >-
        I try to win, but I can be beaten and I do make mistakes: I see only so far ahead, and below my top level I look
        less deeply and don't always pick the best move I find.
    - say: Most experts believe that chess is a draw with perfect play, but nobody has proved it.
    - say: >-
        A chess engine, or bot, is a program that plays chess. It tries out many moves and replies, scores the positions
        and picks a move. I am one.
    - say: >-
        There is no person behind my moves. I am a program running on your own computer, and I need no internet to play.
    - say: >-
        A program has no feelings, and never gets tired, bored or nervous. Take as long as you like, and play as many
        games as you like.
    - say: >-
        My play doesn't learn from our games. The rules and my search were programmed, and my judgement was tuned
        beforehand on thousands of games. You can learn from them, though: say "review".
    - say: >-
        You choose my level: say "go easier", "go harder" or "play like a 1200". There are six named ones: newbie (500),
        easy (900), normal (1400), hard (1800), master (2200) and max. New players should start at newbie.
    - say: >-
        At the lower levels I pick among moves that a person of that rating might play, and check them only briefly. So
        my mistakes are natural-looking ones, but I am still trying to win.
    - say: >-
        Chance helps to choose my openings and, below my top level, which of a few natural moves I play. So games vary,
        but I never play just any legal move.
    - say: >-
        I resign after three moves at least eight points down with no way back. At easy and below I first ask whether
        you would like to practise the mate. Many other programs play on to the end.
    - say: >-
        I accept a draw when I am clearly worse, or when I am no better from move 30 on or in a simple ending.
    - say: >-
        A program plays by the same rules and sees only the board. It can't know what you intend, but its search tries
        your possible moves, so it often finds the same idea.
    - say: >-
        A computer can score a great many positions in a second, so easy choices take it no time. With longer to think
        it looks deeper and, at full strength, plays better.
      with_last_search: true
    - say: >-
        An engine's move can look odd because it rests on a line many moves long. Play the line out, and if it still
        makes no sense, prefer a sound move that you understand.
    - say: >-
        To beat a computer, choose a level near your own, keep every piece protected and wait for its mistake. Then
        trade pieces and promote a pawn. Cheap traps work only at low levels.
    - say: >-
        Engines often play each other, and have their own championships. Between the strongest, most games are drawn
        unless they are given unbalanced openings.
    - say: >-
        Most programs play their first moves from an opening book, a stored list of good lines, and then start to
        calculate. Mine is small, and I know less of it at lower levels.
    - say: >-
        A computer can't see everything, as there are far too many positions. An engine looks a limited way ahead and
        drops unpromising lines early, so even the best can be wrong.
      with_last_search: true
    - say: >-
        An engine doesn't understand or bluff as a person does. It calculates moves and compares numbers, very fast.
    - say: >-
        An engine calculates moves on a board. A language model such as ChatGPT predicts text: it can play after a
        fashion, but may make illegal moves. My moves come from an engine.
    - say: >-
        Nearly all strong players use engines to prepare openings and check their games, though never during play.
    - say: >-
        Depth is how many half-moves ahead an engine has searched, so depth 20 is about ten moves each. A greater depth
        is slower and more reliable.
      with_last_search: true
    - say: >-
        I save each game so that you can go on with it or review it, but I don't study old games to choose my moves.
    - say: >-
        In a timed game a computer has a clock too, but it budgets its time and very rarely runs out.
    - say: In our chat I think about my move only once you have made yours, so taking your time gives me no advantage.
        Many engines can think on the opponent's time, which is called pondering.
    - say: At my top level I should beat nearly any person, though I have been measured only against other engines. I
        beat older ones such as GNU Chess almost every game, but the best, such as Stockfish, are far stronger.
    - say: Many bots are strong engines made to err now and then by chance, so they play like a master and then give
        away a queen. My lower levels copy people's mistakes instead, though those include big blunders too.
    - say: I don't set traps on purpose or bluff, and I can't be bluffed, since I look only at the position. My moves
        may still hide a tactic, and at lower levels I can overlook one of yours.
    - say: >-
        I hold the position as data: which piece stands where, whose turn it is and the moves so far. I don't look at
        the picture, which is drawn for you, and I never lose track of a piece.
    - say: Some engines use neural networks and some don't. Stockfish and Leela score positions with one. I score them
        with written rules whose weights were tuned on games, and use a small network only to play like a person.
    - say: Most engines, and I am one, run on the ordinary processor and ignore the graphics card; Leela is the main
        exception. A faster computer helps my top level a little, but my lower levels play the same on any machine.
    - say: UCI, the Universal Chess Interface, is the standard set of text commands by which a chess program talks to an
        engine. Its moves give just the two squares, as in e2e4, or e7e8q for a promotion, and are often called UCI
        notation.
    - say: >-
        A game tree, or search tree, is the map of what could happen: the present position is the root, each move is a
        branch, and each position reached is a node. An engine explores part of it and scores the positions at the tips.
    - say: Negamax is a shorter way to write minimax, in which one side maximises the score and the other minimises it.
        As one player's gain is the other's loss, it flips the sign at each turn, so both can maximise. The result is
        the same.
    - say: To write an engine, start with a board and a legal move generator, or use a library such as python-chess.
        Score positions by material, add a minimax search, and then alpha-beta. The Chess Programming Wiki covers the
        rest.
    - say: My search works the same way in the endgame, but my scoring shifts as pieces come off. Each feature has a
        middlegame and an endgame weight, blended by the material left, which is called tapered evaluation.
    - say: The earliest chess programs looked a few half-moves ahead by minimax and scored material and mobility, much
        as Claude Shannon proposed in 1950. Alan Turing worked one by hand, and a full game first ran on a computer in
        the late 1950s.
    - say: Minimax suits two-player games of turns with nothing hidden, such as draughts, Othello and noughts and
        crosses; each needs its own rules and scoring. Go was far harder, with many more moves a turn and positions that
        are hard to score.
    - say: Iterative deepening is searching one half-move deep, then two, and so on. It means that a move is always
        ready when time runs out, and each pass shows which moves to try first in the next, so the repeats cost little.
    - say: Engines find distant mates by following forcing lines further than quiet ones, which is called extending. A
        check leaves few replies, so it is cheap to follow. That is how they often see a mate well before a person does.
    - say: A typical position has about 30 to 35 legal moves, a number called the branching factor. That makes about a
        thousand lines after one move each and a million after two, so engines follow only the promising ones deeply.
    - say: A program finds legal moves by listing where each piece can go under its rules, adding castling, en passant
        and promotions, and then dropping any move that would leave its own king attacked.
    - say: >-
        Nodes per second is an engine's speed: how many positions it visits each second. Mine was measured at about
        660,000 on a modest computer, and yours will differ. Speed isn't strength, as choosing what to search matters
        too.
    - say: >-
        An engine finds a sacrifice as it finds any other move: it tries it, follows the replies, and scores the end of
        the line. If mate or a bigger gain lies within its depth, the piece given up on the way doesn't put it off.
    - say: Programmers test a change by having the new version play the old one, often for thousands of fast games, with
        each opening played from both sides. A few games prove little, since luck hides a small gain.
    - say: Engines are weakest where the truth lies beyond their search, as in fortresses and locked positions. They may
        count extra material as winning without seeing that it can never break through. Even so, the best are far
        stronger than people overall.
    - say: >-
        A chess engine counts as artificial intelligence of a narrow kind: it does one task that takes thought in
        people, by searching and scoring positions. That needs no awareness or understanding, and many engines use no
        learning at all.
    - say: >-
        An engine needs both depth and good scoring: depth catches tactics, and scoring guides it when there are none.
        An extra half-move was worth about 200 rating points to early programs, but the gain shrinks as the search gets
        deeper.
    - say: A bitboard is a 64-bit number with one bit for each square, marking, say, where the white pawns stand. An
        engine keeps several, and can then work on all the squares at once with a single fast operation.
    - say: Monte Carlo tree search explores a game by many trial runs, giving more to the moves that have done well so
        far. Early versions played random games to the end; AlphaZero and Leela ask a neural network instead. I use
        alpha-beta.
    - say: I am chessbot, a free, open-source program written in Rust and shared under the MIT licence.
    - say: My words come from prepared lessons and sentences, filled in with facts that I test on the board. A language
        model adds small talk and asides only if you connect one, and it never chooses my moves.
    - say: >-
        I know chess and little else: no news, no recent results and no other subjects. I understand only English, and I
        can misread an unusual sentence or miss a deep idea.
    - say: I choose my openings from a small book of well-known lines, gambits included, and my built-in characters have
        their favourites. Name an opening, as in "play the Sicilian", and I'll head for it.
    - say: From easy upwards I know how to finish the basic mates, bishop and knight included, and I take care not to
        stalemate you. At newbie I fumble them, as a new player would.

- id: minimax.alpha_beta
  title: alpha-beta pruning
  names: [alpha beta, alphabeta, pruning, prune, alpha beta pruning]
  answers:
    - say: Alpha-beta pruning stops looking at a move as soon as one reply shows it to be worse than a move already
        found. The answer is the same as full minimax, and in the same time the search can go up to twice as deep.
    - say: >-
        Move ordering matters because alpha-beta skips most when the best move is tried first. So engines start with the
        best move from an earlier search, then good captures, then killers: quiet moves that refuted other lines at the
        same depth.
    - say: In null move pruning an engine imagines passing its turn, and searches less deeply. If its position is still
        more than good enough, it drops the line, since a real move should be better still. That reasoning fails in
        zugzwang.
    - say: Alpha is the score that the side to move is already sure of, and beta the most that the opponent will allow.
        Lines outside that window can be dropped. An aspiration window starts it narrow, round the last score, and
        widens it if need be.

- id: minimax.evaluation
  title: evaluation
  names: [evaluation, evaluate, eval, eval bar, evaluation bar, evaluation function, centipawn, heuristic]
  answers:
    - say: An evaluation scores a position in pawns, from material, piece activity, king safety and pawn structure. By
        custom +1 means that White is about a pawn better, and -1 that Black is. A centipawn is a hundredth of a pawn.
    - say: >-
        To judge who is ahead, count the material first: pawn 1, knight and bishop 3, rook 5, queen 9. If that is level,
        compare king safety, active pieces and pawns.
    - say: >-
        An engine counts the material, adds points for active pieces, safe kings and sound pawns, and does so at the end
        of each line it searches. The total says who is ahead.
    - say: >-
        The evaluation bar shows who an engine thinks is ahead. The more of it is white, the better White stands, and
        the more is black, the better Black does. Half and half is level.
    - say: >-
        The evaluation jumps when a move gives something away or misses a chance. Small drifts only mean that the engine
        has looked deeper.
    - say: >-
        A plus number favours White and a minus number Black, counted in pawns. Half a pawn is a slight edge, one is a
        clear one, and three or more usually wins with good play.
    - say: >-
        A score of 0.00 means that the engine finds the position level, or sees a forced draw. Either player can still
        go wrong.
    - say: >-
        M and a number is a forced checkmate: M2, also written #2, means mate in two moves against any defence.
    - say: >-
        In analysis, the "best move" is the engine's first choice, often drawn as an arrow. Several other moves may be
        nearly as good.
    - say: Engines often disagree, because they score positions differently and search to different depths. When their
        choices differ, the moves are usually about equally good; more time tends to settle a real difference.
    - say: A search scores checkmate as a huge number, less a little for each move needed to reach it. So a winning
        engine prefers the quickest mate that it sees, and a losing one the slowest, even if it throws pieces away to
        delay it.
    - say: NNUE stands for "efficiently updatable neural network", with the letters reversed. It is a small network that
        scores positions quickly, by redoing only the part that a move changes. Stockfish has used one since 2020.
    - say: An engine's weights, the points that it gives for each feature, are tuned on a large set of positions from
        games. A program nudges them until the scores best predict the results. Mine were tuned on about 250,000
        positions.
    - say: A piece-square table gives a bonus or penalty for each square on which a piece might stand, added to its
        basic value. It is how a simple engine knows that knights belong near the centre and pawns gain by advancing.
    - say: The principal variation, or PV, is the line that an engine expects if both sides play its best moves. The
        score belongs to the position at the end of it. The first moves are the most reliable, as the later ones are
        searched less deeply.
    - say: >-
        To call a position winning, or lost, means that correct play would decide it, as when one side is a piece up for
        nothing. Better means an edge that may not be enough. Between beginners, winning positions change hands all the
        time.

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
    - say: Zobrist hashing gives each piece and square pair a random number, and combines them by XOR into one key for
        the position. A move updates it quickly. Engines use the keys to look up earlier results and to notice
        repetitions.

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
    - say: The Mechanical Turk, built in 1770, seemed to be a chess-playing machine. A strong player was hidden inside.
    - say: At full strength Stockfish beats every human. It is many hundreds of rating points above the world champion.
    - say: >-
        Stockfish is generally rated the strongest engine, with Leela close behind. Both are free.
    - say: >-
        I have an engine of my own and don't use Stockfish, though many sites' bots do.
    - say: >-
        Deep Blue was built by a team at IBM and beat Garry Kasparov, the world champion, in a match in 1997.
    - say: AlphaZero taught itself by playing millions of games, and used a large neural network to study fairly few
        positions. Stockfish searches millions of positions a second with a small, fast one. AlphaZero was never
        released.
    - say: >-
        Deep Blue won mainly by speed: special chips searched up to 200 million positions a second, with scoring and
        openings prepared with grandmasters' help. It took the 1997 match against Kasparov by 3½ to 2½.

- id: minimax.using_me
  title: playing with me
  answers:
    - say: >-
        Type your moves and questions as you would say them: "e4", "knight to f3", "take the bishop" or "why?". Plain
        English and notation both work, and "help" lists more examples.
    - say: >-
        Everything here is typed, so the keyboard is all you need: there is no clicking or dragging, and I have no
        microphone or voice. Tab completes a move, and the Up arrow recalls earlier lines.
    - say: I understand English only, though I forgive many spelling slips and nicknames such as "horse". In notation I
        also read some German, French and Spanish piece letters, as in Sf3 or Cf3.
    - say: When several moves fit your words I list them and ask which you mean, and when I am unsure I ask or do
        nothing. I can still misread an unusual sentence, and "undo" puts that right.
    - say: I never let an illegal move stand. I tell you why it can't be played, the board stays as it was, and you try
        again with no penalty.
    - say: >-
        I mark every check: with a + after the move, or the word "check" in screen reader mode, and the king is
        highlighted on the board. If your move doesn't get you out of it, I say so and let you choose again.
    - say: I announce checkmate, stalemate and a draw from too little material myself. When a position has come up three
        times, or the fifty-move rule applies, I point it out, and you can say "I claim a draw".
    - say: >-
        Hints are there whenever it is your move: say "hint" for the idea, again for the piece, and a third time for the
        move. Have as many as you like, though that game won't count towards your rating.
    - say: My hints and advice are honest, and come from my full-strength search whatever level I am playing at. It is a
        short search, so it is far better than a beginner's guess but can miss something deep.
    - say: >-
        Blunder warnings come with "coach mode": when I can see what a move would cost, I ask before it stands.
        Otherwise I let you play it, and you can ask "was my move good?" afterwards.
    - say: I judge a move by comparing it with the best one that my search finds. Giving up 5 percentage points of
        winning chance is an inaccuracy, 10 a mistake and 15 a blunder. My top grade is "best"; I award no "brilliant".
    - say: >-
        I explain any move when you ask: "why?" for mine, "was my move good?" for yours, or "why not" and a move that I
        passed over. I test each reason on the board before I give it.
    - say: You can try an idea safely by asking, as in "what if I play d4?". I say what would follow without playing it,
        and can compare up to three moves. It counts as help, so that game isn't rated.
    - say: >-
        I often mention a direct attack, but keep deeper threats to myself unless you ask. Then I answer honestly: try
        "what are you threatening?" or "is anything hanging?". You can also ask "who is winning?" at any time.
    - say: >-
        Takebacks are unlimited here: "undo" takes back your move and my answer, and "redo" puts them back. The only
        cost is that the game no longer counts towards your rating.
    - say: To load a position or a game, paste its FEN or PGN as your message, or say "load" and the file's name, as in
        "load game.pgn". I put it on the board with you to move.
    - say: To replay a game, paste its PGN or pick it from "my games", then say "step through the game" and use "next"
        and "previous". To take ours elsewhere, say "export to game.pgn".
    - say: You can leave whenever you like by saying "quit". I save the game after every move and offer to go on with it
        next time, and any clock stands still while I am closed.
    - say: >-
        I work with screen readers: say "screen reader" and I give moves in full words, with no diagrams, in lessons
        too. "Phonetic files" makes e4 "echo 4", so that b, d and e are easy to tell apart.
    - say: >-
        Ask about the board at any time: "where are my knights?", "read rank 4" or "where can my knight go?". "What did
        you play?" repeats my last move, and "moves" lists the whole game.
    - say: >-
        You set how much I say about each move: "just play" gives the moves alone, "talk less" keeps my remarks few, and
        "explain more" covers every move. I remember the choice for next time.
    - say: >-
        I draw the board in text, from your side, and you can change it: "flip the board" turns it round, "use letters"
        swaps the figures for letters, and "blindfold" hides it until you say "board".
    - say: We play without a clock unless you ask for one. Say "five minutes each", or "3+2" for three minutes plus two
        seconds a move, and "no clock" to remove it. I notice a fallen flag when you next type a line.
    - say: You choose your colour at the start, and "swap sides" changes it even in mid-game. With "play both sides" you
        move for White and Black while I referee, so two people can share the keyboard.
    - say: I estimate your rating from your results against me, in games finished without hints or takebacks. It is on
        the scale of my levels, so only a rough guide. "Match my level" makes my play follow it.
    - say: >-
        I review our games, or any that you paste as PGN: say "review" for each side's accuracy and the errors that
        mattered most, with better moves. "Let me try again" then sets your mistakes as puzzles.
    - say: I have a course of 27 short lessons in a fixed order, starting from setting up the board. Say "teach me
        chess" to begin and "next" to move on. I keep your place, and you can ask anything on the way.
    - say: I teach and play the well-known openings on request. "Teach me the Italian" gives its moves and ideas, and
        "play the Sicilian" makes me head for it and prompt your moves.
    - say: >-
        I can be any of five characters, each with its own voice and taste in openings and moves: a polite computer, a
        coach, a hustler, a pirate and an old master. Ask "who else can I play?".
    - say: I keep your games, name, rating, settings and recent lines in a folder on your computer, and send nothing out
        unless you connect a language model. "Forget me" erases all of that but the games.
    - say: I play standard chess and Chess960, in which the back rank is shuffled; say "Chess960" for that. I don't play
        other variants or other games.
    - say: When your pawn reaches the far side I ask what it should become, unless you have already said, as in "promote
        to a knight" or "e8=N". I don't make it a queen without being told.
    - say: >-
        Two tinted squares, often yellow, show the last move: where the piece came from and where it landed. They are
        only a reminder, and have no effect on play. When my board is in colour, I mark the last move in amber.
