# Ordinary words one slip away from a chess word or a command. Being known, they are never "corrected" into one.
words: >
  look looks looked hook hooks cook cooks nook crook roof room root rooms roots rood rank rink risk ring sing wing ping ding bing
  kind kinds kink kin kong kung ling zing bring thing things swing wings rings dawn lawn yawn fawn pain paws pan pawned prawns
  sight light might fight tight eight height weight knit knife sleight queer quern green queue queues sheen seen keen teen
  cattle castles castor cackle hassle cable candle bishopric cake lake make fake wake bake rake sake tale tame tape stake
  taker taken talks tanks tikes tasks cakes makes lakes tales tapes stakes chick cheek chuck checked cheeks chicks heck
  mate date late gate hate rate fate male made maze math mater mates matte mute meat mote house hoarse worse horde morse hose
  horses power lower towel tower mower tiger toner cover town tow posh rush bush hush gush lush cush mush puss lush
  love dove cove movie mode mole more mope moved mover movies block clock flock bloke blocks black blank slack lack back
  blink bleak whale while write whine quite quiet quilt quiz quip suit quid quick unit resin reign design resigns resigned
  undone unto udon redo red rede drew drawn drawer straw draws drag dram drab raw brawl crawl trade grade trace tirade tread
  trades fork folk form fort work pork cork york pine pint pain pink spin hint mint lint tint hunt hind save safe same sale
  sane wave cave gave have shave slave load road toad loud lead loan loaf lord board bored beard hoard broad aboard boar
  left lift loft lent lest fright bright rights short shirt shout sport shore shot long lung lone song gong along
  remote promise promoter capture rapture captor caption attach attic defeat depend offend defence retread repeat
  advice advanced level lever revel label exit edit exist help held hell helm heap yelp kelp
