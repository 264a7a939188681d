# The words that the referees understand. Behaviour decides first; these settle only what it cannot.
# A phrase matches whole words, in any letter case, and <n> stands for any number. In hints, results
# and answers, a word also matches with one usual slip of spelling.
# A spec adds to any set under its own `phrases` key.
format: 1

numbers:
  {zero: 0, one: 1, two: 2, couple: 2, pair: 2, three: 3, trio: 3, four: 4, five: 5, six: 6,
   seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
   seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50}

phrases:
  # "No" is read as "number" beside a numeral, or next to a word of the two sets below.
  short_for_number: ["no", num, nbr, nr]
  before_number:
    [the, my, your, computer's, entered, guessed, given, chosen, actual, original, real, secret,
     hidden, random, magic, lucky, correct, higher, lower, bigger, smaller, larger, greater,
     lesser]
  after_number: [is, was, of, should, must, lies, entered, guessed]

  # Questions
  "yes": ["y", "yes", ok, yeah, yep, sure, aye, "true"]
  "no": ["n", "no", cancel, nope, nah, nay, if not, "false"]
  or: [or]
  or_not: [or not]
  type: [press, enter, type, hit, input, choose, select, key]
  polite: [please, answer]
  range_joint: [to, through, thru, and]
  label_joint: [to, for, if, means]
  # These are keys only if they are set off.
  one_letter_words: [a, i, u]
  other_answers: [any, anything, everything else, else, otherwise, if not]
  except: [but, except, than, besides]
  and_enter: [and enter, then enter, and press enter, then press enter, and hit enter]
  pause:
    [press enter, hit enter, press return, hit return, press the enter, hit the enter, any key,
     press a key, hit a key, enter to continue, return to continue, enter to start, enter to begin,
     enter to carry on, enter to go on, enter when ready, push enter, tap enter, enter key to,
     any letter to, any character to, any button]
  any_key: [any key, a key, any letter, any character, any button]
  onward:
    [to continue, to go on, to carry on, to proceed, to go ahead, to move on, when ready,
     when you are ready, for next, for the next, to see]
  anything: [any, anything, something]
  offers_help: [hint, hints, clue, clues, help, tip]
  not_a_pause: [and press, then press, and hit, then hit, followed by, after each, or,
    else, otherwise, any other, if not]
  undoes: [undo, instead, did you mean, change, take it back, take that back, cancel, go back]
  confirms: [you sure, you are sure, are you certain, confirm, final answer, lock in,
    lock it in, is that right, is that correct]
  asks_rating: [rate your, rate this, rating, confidence, confident, how sure, wager, stake]
  name: [name, names, called, call you, who are you, nickname, username, initials]
  # Questions that have nothing to do with the lab.
  personal: [age, how old, favourite, favorite, lucky, student id, theme, colour, color, sound]
  age: [age, how old]
  own_name: [your name, ur name, call you, who are you]
  again:
    [again, another, rematch, replay, restart, new game, new round, keep playing, keep going,
     continue, carry on, one more, once more, play, start, retry, more, begin, repeat]
  offers_game:
    [play again, another game, another round, rematch, replay, new game, keep playing, play more,
     repeat the game]
  quit:
    [quit, exit, stop, leave, end, finish, finished, done, enough, close, give up, call it a day,
     go home, terminate, resign, forfeit, surrender]
  farewell: [bye, goodbye, thanks, thank you, see you, the end]
  # Beside these, a word for playing may be part of an offer to stop.
  weary:
    [last game, last round, last one, bored, tired, sick of, fed up, instead, something else,
     continue to the, continue to see, continue to your]
  aside:
    [help, rules, instructions, how to, about, score, scores, statistics, stats, credits, record]
  two_players:
    [players, two player, multiplayer, pvp, friend, vs player, vs human, v player, versus player,
     versus human, against player, against human, another player, another person]
  refusal:
    [invalid, not valid, not a valid, out of bounds, out of range, range, not allowed, illegal, must be, has to be, only,
     already, doesn't count, does not count, between]
  invalid: [invalid, not valid, not a valid, out of range, out of bounds]
  negation:
    [not, "no", never, isn't, wasn't, doesn't, don't, didn't, can't, cannot, couldn't, won't,
     haven't, hasn't, aren't, isnt, didnt, doesnt, couldnt, cant, wasnt, dont,
     wont, arent, havent, hasnt, nothing, none, "false"]

  # Hints
  asks_guess: [guess, number, try, attempt, turn, pick]
  guesses_left:
    [<n> guesses left, <n> tries left, <n> attempts left, <n> chances left, <n> guesses remaining,
     <n> tries remaining, <n> attempts remaining]
  requests_guess: [your guess, a guess, first guess, a number, your number, guess <n>]
  big:
    [high, hi, big, large, too great, too much, too many, too tall, too heavy, too deep, overshot,
     overshoots, overshoot, overestimated, too far up, too far right, goes past, went past]
  small:
    [low, lo, small, too little, too few, too less, too short, too tiny, too light, too shallow,
     undershot, undershoots, undershoot, underestimated,
     falls short, fell short, too far down, too far left]
  bigger: [higher, bigger, larger, greater, more, above, over, up, increase, raise, exceeds, upward, upwards, north,
    superior, is at least, comes after]
  smaller:
    [lower, smaller, less, lesser, fewer, below, under, down, decrease, reduce, beneath, downward,
     downwards, south, short of, inferior, is at most, comes before, more little, more tiny,
     more short]
  # Alone, these speak of the guess, where a lone "higher" speaks of the secret.
  side_of_guess: [over, under]
  on_screen: [above, below]
  either_side: [slightly above, slightly below, just above, just below, little above, little below,
    bit above, bit below, just over, just under, slightly over, slightly under, than it]
  afterthought: [by, so, please]
  not_a_direction:
    [<n> more, one more, no more, once more, game over, it's over, is over now, high score, give up,
     used up, time's up, up to, more guess, more guesses, more tries, more try, more chance,
     more chances, more attempts, keep it up, warming up, heating up, cooling down, big miss,
     running low, low on, play more, play some more, any more, too many attempts, too many guesses,
     too many tries, too many times, why not]
  too: [too, bit, little, way, very, slightly, tad, to high, to low, to big, to small, to large,
    overshot, undershot, overestimated, underestimated]
  too_far: [too, to high, to low, to big, to small, to large]
  urges: [go, try]
  slightly: [bit, little, slightly, tad]
  commands: [increase, raise, decrease, reduce, lower]
  degree: [too much, too many]
  enough: [enough]
  distance: [away, "off", within, apart, remain, remaining, guesses left, tries left,
    temperature, heat, score, points]
  article: [the, my]
  than: [than]
  the_guess:
    [your guess, your number, your answer, your input, your choice, your pick, your value, yours,
     that, that's, this, guess is, guess was, you are, you're, you were, you went, you guessed,
     you entered, you typed, you chose, you picked, you said, you've guessed, you have guessed,
     you have entered, guessed number, entered number, given number, <n> is, <n> was, the guess,
     the guessed, you have chosen, you have typed, you have picked, chosen by you, you've entered, you enter,
     ur guess, ur answer, ur number, number entered, value entered, number typed, entered value,
     input is, entry is, your entry]
  # Some authors call the secret by these names.
  either_number: [guessed number, the guessed]
  yours: [your, ur]
  the_secret:
    [my number, mine, secret, secret number, target, the answer, hidden number, magic number,
     random number, mystery number, correct number, right number, actual number, real number,
     lucky number, correct answer, thinking of, in mind, i picked, i chose, computer's number,
     to guess is, to be guessed, number to guess, number to find, looking for, number that i have,
     you're after]
  perhaps_the_secret: [the number, number is, it, it's, its]
  advice:
    [try, go, aim, think, guess, pick, choose, enter, look, need, should, must, come, head, move,
     make it, shoot, something, going, needs, has to, have to, ought]
  # Before a word for the guess, these make advice of it: "Make your guess bigger".
  wishes: [make, want, next, try]
  # A comparison is taken at its word only if the guess has no other words than these around it.
  plain_hint:
    [is, was, are, were, a, the, number, guess, value, of, bit, little, lot, much, way, far, still,
     even, slightly, just, too, sorry, "no", nope, wrong, incorrect, oops, hint, but, and, tester]
  please: [please, plz, pls]
  # An answer that has no other words than these is no hint.
  only_wrong:
    [wrong, incorrect, nope, sorry, oops, try again, guess again, invalid, error, input, not valid,
     not correct, not right, not it, that is, that's, guess, answer, please]
  pointers: [that, that's, this]

  # Results
  human: [you, you've, you're, your, yourself, u, ur, player, human, humans, user, tester, challenger, mortal, ye, thou,
    ya, guest]
  computer:
    [computer, computer's, computers, cpu, ai, a i, opponent, bot, robot, machine, pc, comp, com,
     program, house, enemy, system]
  not_a_side:
    [of, out, from, which, that, it, in, on, by, with, at, as, has, had, was, then, next, after,
     number, "no", games, penny, pennies, coins, pile, total]
  speaker: [i, i've, i'm, me, my, mine]
  addressee: [you, you've, you're, u]
  turn: [turn, to move, to play, current player, next player, up next]
  numbered_side: [player, p]
  wins: [win, wins, won, winner, victory, victories, victorious, champion, triumphs, beat, beats, beaten, defeated, victor,
    winned, prevails, prevailed, triumphed]
  loses: [lose, loses, lost, loser, losser, loose, looses, loss, losses, defeat, defeats, losed, loosed, died]
  tie: [is a draw, it's a draw, in a draw, match draw, game draw, game drawn, a tie, tied,
    nobody wins, no winner]
  # A win or a loss that follows these did not happen.
  withheld:
    [avoided, avoids, escaped, escapes, dodged, missed, misses, denied, denies, stole, steals,
     failed to, fails to, unable to]
  determiner: [the, a, your, my]
  thing_lost: [your lost, my lost, the lost, a lost, our lost]
  overcomes: [defeat, defeats, beat, beats]
  against: [against, victory over, victories over, win over, wins over, lost to, loss to, losses to]
  title: [winner, loser, champion, victor, victory]
  awarded_to: [game to, round to, goes to, point to, belongs to]
  contest: [outcome, result, game, round, match, point, this one, that one]
  winner_follows: [is, was, for, goes, belongs]
  and: [and]
  versus: [and, vs, versus, v]
  beaten: [been beaten, been defeated, are beaten, are defeated, is beaten, is defeated, were beaten, were defeated, was beaten, was defeated, got beaten,
    am beaten, am defeated, i'm beaten, i'm defeated, you're beaten, you're defeated]
  opens_question: [do you want, do you wish, would you like, want to play, wanna play]
  hypothetical:
    [if, or, whoever, will, i'll, you'll, next time, can, could, would, may, might, to win, want, try,
     almost, nearly, who, unless, maybe, should, more games, most games, why did, how did]
  praise:
    [congratulations, congradulations, congrats, correct, well done, good job, great job, nice job, nice work,
     nice one, got it, guessed it, found it, found my, found the, guessed my, guessed the, right,
     exactly, bingo, hooray, hurray, bravo, spot on, nailed it, that's it, success, bullseye, yay,
     awesome, excellent, brilliant, amazing, cracked, found me, number found, succeeded, solved, splendid, well played,
     accomplished, granted, perfect, fantastic, good work, nice, great, wow, woohoo, did it, made it,
     guessed correctly, hit the number, hit my number, hit it]
  cheers: [hooray, hurray, yay, woohoo]
  falls_short: [almost, nearly, close to]
  missed_it:
    [it wrong, it wrongly, it incorrectly, it too high, it too low, it high, it low, it higher,
     it lower, if you guessed, whether you guessed]
  names_secret:
    [correct number is, correct answer is, correct guess is, right number is, right answer is]
  no_guesses_left:
    [out of guesses, out of tries, out of attempts, out of chances, out of turns, out of lives,
     no guesses left, no tries left, no attempts left, no more guesses left, too many attempts,
     too many guesses, too many tries]
  hails: [win, winner, victory, champion]
  condition: [if, unless, when, whether]
  says_found: [you guessed it, you got it, you guessed the number, you guessed my number,
    you found the number, you found my number, you guessed correctly, you've guessed it,
    you've guessed the number, you have guessed it, you have guessed the number]
  says_missed: [you did not guess, you didn't guess, you could not guess, you couldn't guess,
    you failed to guess, you never guessed]
  in_tries: [in <n>]
  bare_win: [you win, you won]
  bare_loss: [you lose, you lost]
  failure: [failed, better luck, bad luck, hard luck, too bad, sorry]
  averted: [before, without]
  regret:
    [sorry, out of, no more, game over, better luck, bad luck, hard luck, tough luck, too bad,
     unlucky, failed, used all, used up, no guesses, no tries, no attempts, no chances, no luck,
     unfortunately, didn't, did not, couldn't, could not, exhausted,
     failure, fail, denied, alas, oh no, oh dear, time is up, time's up, nice try, good try,
     never got, never found, never guessed, unable, not able, got it wrong,
     have exceeded, attempts are over, tries are over, guesses are over, chances are over]
  # Alone these tell of a loss, but the praise of a win may stand beside them.
  reveals:
    [number was, answer was, it was, correct number was, right number was, correct answer was,
     right answer was, correct guess was]

  # Take-away games
  first: [first, start, starts, begin, begins, open, opens, lead]
  second: [second, last, follow]
  who: [who, which]
  waits: [wait, waits, player two]
  first_or_second: [first or second]
  by_chance: [random, randomly, toss, flip, surprise, chance, dice, luck]
  changes_starter:
    [alternate, alternates, alternating, swap, swaps, swapped, switch, switches, turns, turn to,
     now, this time, this game, this round, next, loser, winner, loses, wins, lost, won, other,
     toss, flip, flipping, random, randomly]
  a_turn: [first chance, second chance]
  # A question about who starts is taken at its word only if it has no other words than these.
  plain:
    [do, does, would, will, shall, should, may, can, let, like, want, wish, prefer, rather, to, go, goes,
     going, move, moves, play, plays, take, takes, make, makes, have, be, the, a, turn, game, new,
     this, time, round, for, if, press, enter, type, please, and, so, now, ok, starting, want to,
     pick, picks, draw, draws, remove, dare, care, wanna, ask, penny, pennies, controlled]
  # After these, the computer is the opponent, and need not be the starter.
  plays_against: [play, play the]
  computer_asks: [shall i, should i, may i, can i, me to, let me]
  asks_move: [how many, take, remove, pick, your move, your turn, your go, number of]
  of_whole_pile:
    [start with, begin with, play with, starting number, initial number, starting size,
     initial size, pile size, size of the pile, heap size, in the pile, in the game, on the table,
     in total, are there]
  a_single: [a, an, single, last, final]
  filler: [is, are, there's, there, only, just, now, still]
  # Under or beside these, the number after a side's bare name need not be its wins.
  losses_heading: [losses, defeats, games lost, rounds lost, total losses, number of losses]
  fatal_move: [last penny, last pennies, last coin, last coins]
  score: [score, scores, points, record, tally]
  games: [games, played, rounds, total]
  circles:
    [o, "0", "○", "●", "◯", "⬤", "•", "◦", "°", "º", "⚪", "⚫", "🔴", "🔵", "🟠", "🟡", "🟢", "🟣",
     "🟤", "🪙", "⭕", "◉", "◎", "⊙", "⊚", "◍", "⦿", "❍", "〇", "ø", "ο", "о", "©", "🔘", "🌕",
     "🌑", "∘", "◌", "⚬", "ⓞ", "ⓟ", "🥇"]
  not_circles: ["*", "|", "#", "$", "+", x, i, l, t, p, c, "/", "!", "■", "█", "□", "★", "£", "^",
    "｜", "│", "┃", "▮", "▌"]

  # Looking up a value
  asks_target:
    [target, search for, to search, to find, look for, looking for, to look, search value,
     search key, searched, searching for, key, i find]
  asks_array: [how many, size, length, elements, values, numbers, integers]
  asks_whole_array: [enter the list, enter a list, enter the array to, enter an array]
  a_value: [value, element, item, number, integer, array, list]
  present: [found, present, exists, exist, founded, is in, is at, located, index, position, "yes", successful, there, contains, appears, "true", hit, match,
    available, inside, included, success, yep, yeah]
  claims_a_find: [found at, successfully, found in, present at, located at, successful]
  absent: [absent, missing, unsuccessful, failed, nowhere, sorry, unable, nope, none, nothing, "false", miss,
    unavailable, outside, excluded, failure, n a, "null", nil, undefined, notfound, lacks,
    without a match]
  not_a_negation: [no problem, no prob, no probs, no sweat, no trouble, no worries, no doubt,
    no need, no further, not bad, "no of", or not]
  at_least: [at least, min, minimum, or more, more than, greater than]
  at_most: [at most, max, maximum, up to, or less, or fewer, no more than, not more than]
  enters: [input, enter, type, add, append, insert, create, fill, read, manual, manually, by hand, own]
  search: [search, find, look]
  method: [binary, recursive, recursion]
  positive: [positive, non negative, nonnegative, natural]
  first_index: [start index, starting index, low index, lower index, left index, first index,
    lower bound, enter start, enter low, value of low, value of start]
  found: [found]
  finds: [results, occurrences, times, rows, records, matches]
  plain_verdict: [the, your, target, element, number, value, key, item, it, is, was, has, been, not,
    found, at, in, index, position, location, array, list]
  distinct: [distinct, different, unique, strictly, no duplicates, without duplicates]
  asks_size: [how many, size, length, number of]
  descending: [descending, decreasing, largest first, largest to, largest down, highest first,
    highest to, biggest first, biggest to, high to low]
  ascending: [ascending, increasing, non, any order]
  sorted: [sorted, in order]
  any_order: [in any order]
  example: [example, e g, eg, format]
  commas: [comma, commas, csv, e g, eg, example]
  legend: [means, indicates, signifies, denotes, represents, stands for]
  at_a_place: [at <n>]
  position: [index, position, location, place, slot, pos]

  # Essays and headers
  references: [references, reference list, bibliography, works cited, sources]
  appendix: [appendix, appendices]
  author: [author, name, student name, written by, created by, made by, submitted by, coded by, programmer, by]
  not_an_author: [file, program, project, module, course, game, function, assignment, class]
  not_a_name: [student, id, number, "no", anonymous, candidate, withheld, pennies]
