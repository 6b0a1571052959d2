# For finding a text by its meaning.

# Words that say nothing of what a text is about.
little: >
  a about actually after again ago all also am an and another any anything anyway are around as at back be because been
  before being both but by can could did do does doing done down each earlier else even ever for from get go going got
  guess had has have having he hello her here hers hey him his how i if in into is it its just kind know let like many
  may me mean mention mentioned might mine more most much must my myself no not now of off oh ok on once one only or other
  our out over please quite rather really recall remember remind said say shall she should so some something sort still
  such tell than that the their them then there these they thing think this those though to told too up us very was we
  well were what when where which while who whom whose why will with would yes yet you your yours yourself

# One thing under several names, which the model's vectors put no nearer than a sister and a brother.
same:
  mother: [mum, mom, mummy, mommy, mam, mama]
  father: [dad, daddy, papa]
  grandmother: [grandma, granny, gran, nan, nana]
  grandfather: [grandpa, grandad, granddad]
  son: [boy]
  daughter: [girl]
  child: [children, kid]
  dog: [puppy, doggy]
  cat: [kitten, kitty]
  rabbit: [bunny]
  name: [called, named, call]
  favourite: [favorite, fave, fav]
  colour: [color]
  film: [movie]
  neighbour: [neighbor]
