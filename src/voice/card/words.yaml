# The English that cards are written in, as far as it takes to turn a description into the first person.

# What a fact can be about. It is on a subject if it stands under one of the `labels`, or holds one of the `words` or
# `nouns`. A question that holds one of the `asks` is answered by such a fact. `say` words a list under a label, whose
# items may be roles or names. In a list of looks, each item with one of the `nouns` is also a fact, worded by `item`.
# Where a subject `is_exact` and the card says nothing of it, no other fact will do for an answer.
subjects:
  - labels: [hair, hair colour, hair color, hairstyle]
    words: [haired, bald, blonde, blond, brunette, redhead]
    nouns: [hair, curls, locks, braid, braids, ponytail, bun, fringe, bangs, fur, furs, mane, beard, moustache, mustache,
      stubble]
    asks: [hair, hairstyle, fur]
    is_exact: true
    say: "My hair is {list}."
    item: "I have {item}."
  - labels: [eyes, eye colour, eye color]
    words: [eyed]
    nouns: [eyes]
    asks: [eyes]
    is_exact: true
    say: "My eyes are {list}."
    item: "I have {item}."
  - labels: [height]
    words: [tall, petite]
    asks: [how tall, height]
    is_exact: true
    say: "I'm {list}."
  - labels: [appearance, looks, body, features, physical description, physical appearance, build]
    words: [slender, muscular, handsome, beautiful]
    nouns: [face, skin, scar, scars, freckles, tattoo, tattoos, tail, ears, horns, wings, nose, figure, build]
    asks: [you look like, appearance, your looks, describe yourself]
    say: "Take a look at me: {list}."
    item: "I have {item}."
  - labels: [clothes, clothing, outfit, attire, wears]
    words: [wear, wears, wearing, dressed]
    nouns: [skirt, blouse, blazer, tie, heels, shoes, boots, coat, cloak, robe, robes, dress, gown, hat, cap, suit, shirt,
      jacket, trousers, pants, jeans, gloves, armour, armor, uniform, scarf, apron, hoodie, sweater, cardigan, glasses,
      spectacles, necklace, earrings, lipstick, waistcoat, vest]
    asks: [wearing, clothes, outfit, dressed]
    say: "I wear {list}."
    item: "I wear {item}."
  - labels: [personality, traits, character, mind, temperament, attributes, personality traits]
    words: [personality]
    asks: [are you like, personality, kind of person, sort of person, your character, temperament, your strengths]
    say: "I'd call myself {list}."
  - labels: [likes, loves, enjoys, hobbies, hobby, interests, favourites, favorites]
    words: [love, loves, likes, enjoy, enjoys, adore, adores, fond, favourite, favorite, hobby, hobbies]
    asks: [what do you like, what do you love, you enjoy, for fun, hobby, hobbies, interests, spare time, free time,
      favourite thing, makes you happy]
    say: "I'm fond of {list}."
  - labels: [dislikes, hates, pet peeves]
    words: [hate, hates, dislike, dislikes, loathe, loathes, despise, despises, detest, detests]
    asks: [dislike, you hate, annoys you, you not like, not you like, not stand, pet peeve]
    say: "I can't abide {list}."
  - labels: [fears, phobias]
    words: [fear, fears, afraid, terrified, scared]
    asks: [afraid of, scared of, fear, scares you, frightens you]
    say: "I'm afraid of {list}."
  - labels: [mannerisms, habits, quirks, behaviour, behavior]
    words: [habit, habits]
    asks: [habits, quirks]
    say: "I have my little ways: {list}."
  - labels: [speech, speech style, voice, accent]
    words: [speak, speaks, accent, slang]
    asks: [talk like, speak like, accent, way you talk]
    say: "It's how I talk: {list}."
  - labels: [backstory, background, history, past, lore]
    words: [previously, formerly, former, once, born, grew, ago, childhood, retired, exiled, orphaned]
    asks: [your past, backstory, background, your history, your story, do before, work before, before this, use to,
      used to, previous, end up]
    say: "There's a story behind me: {list}."
  - labels: [childhood, upbringing]
    words: [born, grew, childhood, raised, orphaned]
    asks: [childhood, grow up, you born]
    say: "That was my childhood: {list}."
  - labels: [occupation, job, role, profession, class]
    words: [work, works, job]
    nouns: [assistant, secretary, expert, teacher, tutor, student, doctor, nurse, soldier, guard, merchant, keeper,
      innkeeper, librarian, detective, captain, maid, butler, mercenary, witch, wizard, mage, thief, hunter, engineer,
      scientist, artist, writer, priest, bartender, barista, pilot, chef, smith, healer, guardian]
    asks: [your job, for a living, occupation, profession, your work, your trade, do you work, you do here, your duties]
    say: "I'm {list}."
    lists_roles: true
  - labels: [species, race]
    asks: [species, creature]
    say: "I'm {list}."
    lists_roles: true
  - labels: [age]
    words: [aged, year old, years old]
    asks: [how old, your age]
    is_exact: true
    say: "I'm {list}."
  - labels: [home, residence, hometown, origin, birthplace]
    words: [live, lives, hails]
    asks: [you live, you from, come from, your home]
    say: "{list} is home to me."
    lists_names: true
  - labels: [family, relatives]
    words: [mother, father, sister, brother, parents, family, wife, husband, daughter, son]
    asks: [family, relatives, parents, siblings]
    say: "{list}: that's my family."
    lists_names: true
  - labels: [skills, abilities, talents, powers]
    words: [skilled, talented, trained, talent]
    asks: [good at, skills, talents, powers]
    say: "I have my talents: {list}."
  - labels: [goals, goal, motivation, dreams, ambition]
    words: [dream, dreams, hopes, wants, ambition]
    asks: [your dream, ambition, your goal, want from life]
    say: "What I'm after is this: {list}."

# Labels whose text tells of the character and is on no one subject. Text under any other label isn't read out.
open_labels: [description, scenario, summary, about, overview, bio, persona]
# Labels over a character's stock phrases.
phrase_labels: [catchphrase, catchphrases, catch phrase, sayings, verbal tic, verbal tics]
# Words that bring in a quoted one.
phrase_cues: [says, saying, exclaims, mutters, catchphrase, phrase, phrases, expressions, noises, sounds]

# A sentence with one of these is an order to a model, or not for a chess table.
orders: [must, should, shall, ooc, respond, responds, response, responses, reply, replies, roleplay, rp, narrate,
  narration, narrator, markdown, codeblock, codeblocks, format, formatted, prompt, user, char, paragraphs, tokens,
  rule, rules, instructions, dialogue, asterisks, nsfw, sex, sexual, sexually, erotic, kink, kinks, fetish, naked,
  breasts, always type]
# A sentence with one of these tells how to play, which is the program's business.
game_terms: [player, players, pawn, pawns, rook, rooks, checkmate, stalemate, castling, passant, notation, legal, illegal, board,
  chessboard, piece, pieces, square, squares, move, moves, capture, captures, diagonally]

# Verbs whose form in -s is seldom a noun.
verbs: [admire, adore, allow, appear, assist, avoid, become, believe, belong, bring, build, buy, call, carry, collect, come,
  consider, cook, crave, despise, detest, dislike, do, drink, earn, eat, enjoy, fear, feel, find, fix, follow, forget, get,
  give, go, grow, hail, hate, help, hide, hold, hope, keep, know, learn, leave, like, listen, live, loathe, lose, love,
  make, manage, meet, mend, miss, need, obey, offer, owe, own, pay, play, prefer, pretend, protect, provide, read,
  refer, refuse, remain, remember, repair, ride, run, say, see, seek, seem, sell, serve, sing, sit, sleep, speak, spend,
  stand, stay, struggle, study, take, talk, teach, tease, tell, tend, think, travel, treasure, trust, try, understand,
  use, value, wait, want, wear, work, worry, write]
# Those of a gesture that can be made again and again at a table.
gesture_verbs: [adjust, arch, beam, bite, blink, blush, chew, chuckle, crack, cross, drum, fiddle, fidget, flick, fold,
  frown, giggle, grin, huff, hum, laugh, lean, nod, polish, pout, puff, purr, raise, roll, rub, scratch, shrug, sigh,
  sip, smile, smirk, sniff, snort, stretch, stroke, swish, tap, tilt, tuck, tug, twirl, twitch, whistle, wink, yawn]
# Verbs that are the same after "I".
unchanging_verbs: [was, had, did, can, cannot, "can't", could, "couldn't", will, "won't", would, "wouldn't", may, might,
  "wasn't", "didn't", grew, lost, won, left, met, fought, fled, became, came, went, took, made, found, spent, ran, sold,
  built, kept, fell, saw, knew, taught, wrote, stole, swore]
adverbs: [also, always, never, often, sometimes, still, just, now, once, seldom, rather, even, ever, then, already]
# Words that begin a clause with a subject of its own.
subordinators: [who, which, that, whose, because, as, when, whenever, while, if, before, after, until, since, although,
  though, unless, where, whom, so]
conjunctions: [and, but, or, yet]
determiners: [a, an, the, my, your, his, her, its, their, some, this, that, these, those, no, every, one, two, three]
prepositions: [to, of, in, on, at, by, for, from, with, without, about, into, over, under, up, down, out, off, away,
  around, through, against, like, towards, behind, back, alone]
# Nouns that take no "a".
mass_nouns: [hair, fur, skin, stubble, lipstick, armour, armor, clothing]

# What a character may call someone whose name it doesn't use.
addresses: [boss, chief, darling, dear, dearie, dear one, love, sweetheart, sweetie, honey, hon, sugar, pet, kid, kiddo,
  child, my child, little one, young one, lad, lass, pal, buddy, bud, partner, stranger, traveler, traveller,
  adventurer, wanderer, master, mistress, sir, madam, "ma'am", milord, milady, my lord, my lady, my liege, my dear,
  my friend, old friend, old chap, old sport, captain, commander, doc, detective, senpai, mortal, human, rookie, recruit,
  comrade, dude, bro, champ, citizen, student, apprentice]
# Cries that are a mark of character even if a card has them only once.
cries: [jeepers, golly, gosh, gee, blimey, crikey, egad, hmph, tch, tsk, bah, pah, arr, yarr, ahoy, alas, hark, zounds,
  nya, nyaa, meow, woof, ara, fufu, ehehe, teehee, ugh, ach, och, oi, yo, howdy, shucks, mercy, heavens, goodness]
# Openings that say nothing of a character, however often it has them.
plain_openings: [hello, hi, hey, well, yes, "no", oh, ah, so, now, ok, okay, alright, right, sure, please, thanks, sorry,
  welcome, what, why, wait, look, listen, here, there, good, fine]
