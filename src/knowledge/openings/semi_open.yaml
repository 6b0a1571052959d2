# Other answers to 1. e4. The format is described in docs/lessons.md.

- name: Sicilian Defence
  aliases: [sicilian, sicillian]
  chosen_by: black
  main_line: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
  white: White usually opens the centre with d4, develops fast and attacks the king.
  black: Black trades the c-pawn for White's d-pawn, and counterattacks on the c-file and the queenside.
  reputation: It is fully sound and the most fighting answer to e4, but sharp and full of theory, so it is hard for
    beginners.
  lines:
    - { moves: e4 c5, weight: 6 }
    - { moves: e4 c5 Nf3, weight: 4 }
    - name: Old Sicilian
      moves: e4 c5 Nf3 Nc6
      weight: 3
      aliases: [old sicilian]
      reputation: It is sound and natural, and a reasonable way into the Sicilian for improving players.
    - { name: Modern Variations, moves: e4 c5 Nf3 d6, weight: 3 }
    - { name: French Variation, moves: e4 c5 Nf3 e6, weight: 2 }
    - { name: Open Variation, moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4, weight: 2 }
    - name: Najdorf Variation
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
      weight: 7
      aliases: [najdorf]
      idea: The little pawn move keeps White's pieces off b5 and prepares e5 or b5.
      reputation: It is among the best defences of all, but very sharp and heavy with theory, so it is a poor fit for
        beginners.
    - name: "Najdorf Variation, English Attack"
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3
      weight: 2
      aliases: [english attack]
      reputation: It is sound and has a clear attacking plan, but it is sharp and deeply analysed, so it suits prepared
        players.
    - name: Dragon Variation
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6
      weight: 3
      aliases: [dragon]
      idea: Black's bishop takes the long diagonal, and the kings often castle on opposite sides and race.
      reputation: It is playable but very risky, with clear ideas and long forced lines, and suits attackers with good
        memories.
    - name: "Dragon Variation, Yugoslav Attack"
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3
      weight: 2
      aliases: [yugoslav]
      reputation: It is the strongest test of the Dragon, with a simple plan but very sharp theory, and suits attackers.
    - { name: Classical Variation, moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6, weight: 2 }
    - name: Richter-Rauzer Variation
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Bg5
      weight: 1
      aliases: [rauzer]
      reputation: It is sound and testing, but complex and full of theory, so it suits experienced players.
    - name: Scheveningen Variation
      moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6
      weight: 1
      aliases: [scheveningen]
      reputation: It is respectable and flexible, but Black must withstand fierce attacks, so it suits experienced
        defenders.
    - name: Sveshnikov Variation
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5
      weight: 3
      aliases: [sveshnikov, pelikan]
      idea: Black accepts a hole on d5 in return for active pieces.
      reputation: It is fully sound but sharp and heavy with theory, and suits strong, dynamic players rather than
        beginners.
    - name: Accelerated Dragon
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6
      weight: 2
      aliases: [accelerated dragon]
      idea: Black saves the move d6, hoping to play d5 in one step.
      reputation: It is sound and one of the easier Sicilians to learn, and a good first one for improving players.
    - name: "Accelerated Dragon, Maróczy Bind"
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4
      weight: 1
      aliases: [maroczy]
      reputation: It is very sound and low in risk for White, and suits patient players who like a slow squeeze.
    - name: Hyperaccelerated Dragon
      moves: e4 c5 Nf3 g6
      aliases: [hyperaccelerated dragon]
      reputation: It is sound enough and fairly light on theory, and suits club players who want a simple Sicilian.
    - name: Löwenthal Variation
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e5
      aliases: [lowenthal]
      reputation: It is playable but slightly doubtful, with forcing lines that are quick to learn, and suits club
        players as a surprise.
    - name: Kalashnikov Variation
      moves: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e5 Nb5 d6
      weight: 1
      aliases: [kalashnikov]
      reputation: It is sound enough and has less theory than the Sveshnikov, and suits active club players.
    - name: Kan Variation
      moves: e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6
      weight: 2
      aliases: [the kan]
      reputation: It is sound and flexible, and rests more on ideas than on memory, so it suits positional club players.
    - name: Taimanov Variation
      moves: e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6
      weight: 2
      aliases: [taimanov]
      reputation: It is sound and flexible, with natural development, and one of the better Sicilians for an improving
        player.
    - { name: Four Knights Variation, moves: e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6, weight: 1 }
    - name: Rossolimo Attack
      moves: e4 c5 Nf3 Nc6 Bb5
      weight: 2
      aliases: [rossolimo]
      reputation: It is fully sound and easier to learn than the Open Sicilian, and good at every level.
    - name: Moscow Variation
      moves: e4 c5 Nf3 d6 Bb5+
      weight: 1
      aliases: [moscow]
      reputation: It is sound, safe and fairly easy to learn, and suits players who want to avoid the Najdorf and the
        Dragon.
    - name: O'Kelly Variation
      moves: e4 c5 Nf3 a6
      aliases: [okelly]
      reputation: It is playable and punishes a routine d4, but c3 or c4 favours White, so it is best kept as a
        surprise.
    - name: Alapin Variation
      moves: e4 c5 c3
      weight: 2
      aliases: [alapin]
      idea: White prepares d4 so as to recapture with a pawn.
      reputation: It is sound and easy to understand, and one of the best answers to the Sicilian for beginners.
    - { name: Closed Variation, moves: e4 c5 Nc3, weight: 2 }
    - name: Grand Prix Attack
      moves: e4 c5 Nc3 Nc6 f4
      weight: 1
      aliases: [grand prix]
      reputation: It is sound enough and has a simple attacking plan, so it is good for club players and keen beginners.
    - name: Smith-Morra Gambit
      moves: e4 c5 d4 cxd4 c3
      aliases: [morra, smith morra]
      idea: White gives a pawn for fast development and play on the c-file and d-file.
      reputation: It is risky but playable, and dangerous at club level, and suits attackers who will give a pawn for
        quick play.
    - name: Bowdler Attack
      moves: e4 c5 Bc4
      aliases: [bowdler]
      reputation: It is common among beginners but harmless, since e6 and d5 blunt the bishop and gain time; Nf3 or c3
        is better.
    - { name: McDonnell Attack, moves: e4 c5 f4 }
    - { name: Wing Gambit, moves: e4 c5 b4 }
    - { name: "Najdorf Variation, English Attack", moves: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 }
    - { name: Moscow Variation, moves: e4 c5 Nf3 d6 Bb5+ Bd7 Bxd7+ Qxd7 }
    - { name: Rossolimo Attack, moves: e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7 }
    - { name: Alapin Variation, moves: e4 c5 c3 d5 exd5 Qxd5 d4 Nf6 Nf3 e6 }
    - { name: Grand Prix Attack, moves: e4 c5 Nc3 Nc6 f4 g6 Nf3 Bg7 }
    - { name: Smith-Morra Gambit, moves: e4 c5 d4 cxd4 c3 dxc3 Nxc3 Nc6 }
    - { name: Bowdler Attack, moves: e4 c5 Bc4 e6 }
    - { name: McDonnell Attack, moves: e4 c5 f4 d5 exd5 Nf6 }
    - { name: Wing Gambit, moves: e4 c5 b4 cxb4 a3 d5 }

- name: French Defence
  aliases: [the french, french defence, a french, french opening]
  chosen_by: black
  main_line: e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5
  white: White gains space with e5 and attacks on the kingside.
  black: Black builds a firm pawn chain and undermines White's with c5 and f6; the light-squared bishop is the problem
    piece.
  reputation: It is sound and solid, with clear plans, and suits patient players, beginners too, who don't mind less
    space.
  lines:
    - { moves: e4 e6, weight: 3 }
    - { moves: e4 e6 d4 }
    - { moves: e4 e6 d4 d5, weight: 3 }
    - { name: Knight Variation, moves: e4 e6 Nf3 }
    - { name: King's Indian Attack, moves: e4 e6 d3 }
    - { name: Advance Variation, moves: e4 e6 d4 d5 e5, weight: 1 }
    - { name: "Advance Variation, Paulsen Attack", moves: e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3, weight: 3 }
    - { name: Exchange Variation, moves: e4 e6 d4 d5 exd5, weight: 1 }
    - { name: Tarrasch Variation, moves: e4 e6 d4 d5 Nd2, weight: 3 }
    - { name: Paulsen Variation, moves: e4 e6 d4 d5 Nc3, weight: 1 }
    - name: Winawer Variation
      moves: e4 e6 d4 d5 Nc3 Bb4
      weight: 2
      aliases: [winawer]
      idea: Black pins the knight, and usually gives up the bishop to damage White's pawns.
      reputation: It is sound but double-edged and full of theory, and suits experienced players who want a fight.
    - { name: "Winawer Variation, Advance Variation", moves: e4 e6 d4 d5 Nc3 Bb4 e5 c5, weight: 2 }
    - { name: Classical Variation, moves: e4 e6 d4 d5 Nc3 Nf6, weight: 2 }
    - { name: Steinitz Variation, moves: e4 e6 d4 d5 Nc3 Nf6 e5, weight: 1 }
    - { name: Rubinstein Variation, moves: e4 e6 d4 d5 Nc3 dxe4, weight: 1 }
    - { name: Knight Variation, moves: e4 e6 Nf3 d5 e5 c5 }
    - { name: King's Indian Attack, moves: e4 e6 d3 d5 Nd2 Nf6 }
    - { name: Exchange Variation, moves: e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 }
    - { name: Tarrasch Variation, moves: e4 e6 d4 d5 Nd2 c5 exd5 Qxd5 }

- name: Caro-Kann Defence
  aliases: [caro kann, caro, carokann]
  chosen_by: black
  main_line: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6
  white: White takes space and tries to harass the light-squared bishop.
  black: Black supports d5 with a pawn, brings that bishop out before playing e6, and keeps sound pawns for the endgame.
  reputation: It is very solid and fairly easy to learn, and one of the best defences to e4 for beginners.
  lines:
    - { moves: e4 c6, weight: 3 }
    - { moves: e4 c6 d4 d5, weight: 3 }
    - { name: Advance Variation, moves: e4 c6 d4 d5 e5, weight: 2 }
    - { name: "Advance Variation, Short Variation", moves: e4 c6 d4 d5 e5 Bf5 Nf3, weight: 3 }
    - { name: Exchange Variation, moves: e4 c6 d4 d5 exd5 cxd5, weight: 2 }
    - name: Panov Attack
      moves: e4 c6 d4 d5 exd5 cxd5 c4
      weight: 1
      aliases: [panov]
      reputation: It is sound and instructive, and suits active players who don't mind an isolated pawn.
    - { name: Main Line, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4, weight: 1 }
    - { name: Classical Variation, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5, weight: 3 }
    - { name: Karpov Variation, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7, weight: 1 }
    - { name: Tartakower Variation, moves: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Nxf6+ exf6, weight: 1 }
    - { name: Two Knights Attack, moves: e4 c6 Nc3 d5 Nf3, weight: 1 }
    - name: Fantasy Variation
      moves: e4 c6 d4 d5 f3
      aliases: [fantasy variation]
      reputation: It is playable and sharp but loosens White's king, and suits attacking club players.
    - name: Hillbilly Attack
      moves: e4 c6 Bc4
      aliases: [hillbilly]
      reputation: It is dubious, since d5 hits the bishop at once, and is a blitz surprise rather than an opening to
        learn.
    - { name: "Advance Variation, Short Variation", moves: e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2 c5 }
    - { name: Panov Attack, moves: e4 c6 d4 d5 exd5 cxd5 c4 Nf6 Nc3 e6 }
    - { name: Two Knights Attack, moves: e4 c6 Nc3 d5 Nf3 Bg4 h3 Bxf3 Qxf3 e6 }
    - { name: Fantasy Variation, moves: e4 c6 d4 d5 f3 e6 }
    - { name: Hillbilly Attack, moves: e4 c6 Bc4 d5 exd5 cxd5 }

- name: Scandinavian Defence
  aliases: [scandinavian, scandi, centre counter, center counter]
  chosen_by: black
  main_line: e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6
  white: White takes the pawn and gains time by attacking the queen.
  black: Black removes White's centre pawn at once and sets up solidly with c6 and e6.
  reputation: It is sound enough and very easy to learn, so it is good for beginners, though the queen loses a little
    time.
  lines:
    - { moves: e4 d5 }
    - { name: Mieses-Kotroc Variation, moves: e4 d5 exd5 Qxd5, weight: 1 }
    - { name: Main Line, moves: e4 d5 exd5 Qxd5 Nc3 Qa5, weight: 2 }
    - { name: Valencian Variation, moves: e4 d5 exd5 Qxd5 Nc3 Qd8 }
    - { name: Gubinsky-Melts Defence, moves: e4 d5 exd5 Qxd5 Nc3 Qd6, weight: 1 }
    - { name: Modern Variation, moves: e4 d5 exd5 Nf6, weight: 1 }
    - name: Icelandic Gambit
      moves: e4 d5 exd5 Nf6 c4 e6
      aliases: [icelandic]
      reputation: It is a little risky but gives real play for the pawn, and suits attackers who like quick development.

- name: Pirc Defence
  aliases: [pirc]
  chosen_by: black
  main_line: e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7 Be2 O-O
  white: White takes the whole centre and may attack with f4, or Be3 and Qd2.
  black: Black fianchettoes, castles, and then strikes at the centre with e5 or c5.
  reputation: It is playable but risky, as White gets the centre, and suits experienced counterattackers more than
    beginners.
  lines:
    - { moves: e4 d6 }
    - { moves: e4 d6 d4 }
    - { moves: e4 d6 d4 Nf6 }
    - { moves: e4 d6 d4 Nf6 Nc3 g6, weight: 1 }
    - { name: Classical Variation, moves: e4 d6 d4 Nf6 Nc3 g6 Nf3, weight: 1 }
    - name: Austrian Attack
      moves: e4 d6 d4 Nf6 Nc3 g6 f4
      weight: 1
      aliases: [austrian]
      reputation: It is sound and one of the most testing answers to the Pirc, but sharp, so it suits prepared
        attackers.

- name: Modern Defence
  aliases: [modern defence, the modern, robatsch]
  chosen_by: black
  main_line: e4 g6 d4 Bg7 Nc3 d6 Be3 a6
  white: White fills the centre with pawns and develops freely.
  black: Black fianchettoes first and attacks that centre later.
  reputation: It is playable and flexible but risky, as it concedes the centre, and suits experienced players more than
    beginners.
  lines:
    - { moves: e4 g6 }
    - { moves: e4 g6 d4 Bg7 }
    - { name: Standard Defence, moves: e4 g6 d4 Bg7 Nc3 d6, weight: 1 }

- name: Alekhine Defence
  aliases: [alekhine defence, alekhines defence, the alekhine]
  chosen_by: black
  main_line: e4 Nf6 e5 Nd5 d4 d6 Nf3 Bg4
  white: White chases the knight and gains space.
  black: Black lures the pawns forward in order to attack them.
  reputation: It is playable but provocative and hard to handle, so it suits experienced counterattackers, not
    beginners.
  lines:
    - { moves: e4 Nf6 }
    - { name: Modern Variation, moves: e4 Nf6 e5 Nd5 d4 d6 Nf3, weight: 1 }
    - { name: Exchange Variation, moves: e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 exd6 }
    - { name: Four Pawns Attack, moves: e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 f4 }
    - { name: Scandinavian Variation, moves: e4 Nf6 Nc3 d5 }
    - { name: Maróczy Variation, moves: e4 Nf6 d3 }

- name: Nimzowitsch Defence
  aliases: [nimzowitsch defence, the nimzowitsch]
  chosen_by: black
  main_line: e4 Nc6 d4 d5 e5 Bf5
  white: White takes the centre with d4, or steers to usual lines with Nf3.
  black: Black develops first and challenges the centre with d5 or e5.
  reputation: It is playable but slightly inferior, with little theory, and suits club players who like to surprise.
  lines:
    - { moves: e4 Nc6 }
    - { name: Declined Variation, moves: e4 Nc6 Nf3 }
    - { name: Franco-Nimzowitsch Variation, moves: e4 Nc6 Nf3 e6 }
    - { name: Kennedy Variation, moves: e4 Nc6 d4 e5 }
    - { name: Scandinavian Variation, moves: e4 Nc6 d4 d5 }

- name: Owen Defence
  aliases: [owen defence, owens defence, the owen]
  chosen_by: black
  main_line: e4 b6 d4 Bb7 Bd3 e6 Nf3 c5
  white: White builds a centre and guards e4 with Bd3.
  black: Black presses on e4 from the long diagonal.
  reputation: It is easy to set up but passive and slightly inferior, so beginners do better to fight for the centre.
  lines:
    - { moves: e4 b6 }

- name: St. George Defence
  aliases: [st george]
  chosen_by: black
  main_line: e4 a6 d4 b5 Nf3 Bb7
  white: White takes the centre and develops.
  black: Black expands with b5 and puts the bishop behind it.
  reputation: It is dubious, as it gives White the centre for nothing, and is a surprise weapon rather than a beginner's
    defence.
  lines:
    - { moves: e4 a6 }

- name: Rat Defence
  aliases: [rat defence]
  chosen_by: black
  main_line: d4 d6 c4 e5 Nf3 e4
  white: White takes the space on offer.
  black: Black starts modestly with d6, then counters with e5 or c5.
  reputation: It is sound enough and light on theory, and suits club players who don't mind an early trade of queens.
  lines:
    - { moves: d4 d6 c4 e5 }
    - { name: Small Centre Defence, moves: d4 e6 e4 d6 }
    - { name: Harmonist, moves: e4 d6 f4 }
    - { name: Antal Defence, moves: e4 d6 d4 Nd7 }
