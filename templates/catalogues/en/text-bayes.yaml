form:
  name: Text
  how: Classifies a text by its words, from a table of texts and their classes.
options:
  model: Model
  text: Column of texts
  split: Cut Chinese into
choices:
  model:
    multinomial: Multinomial
    bernoulli: Bernoulli
  split:
    default: As the table suggests
    words: Words
    characters: Characters
sample:
  query: free prize today
  data: |-
    message,class
    win a free prize,spam
    free gift today,spam
    meeting at noon today,normal
    notes from the meeting,normal
title:
  multinomial: Multinomial naive Bayes on text
  bernoulli: Bernoulli naive Bayes on text
query: "The text to classify is $x$: <words>."
columns:
  words: Words
  word: Word $w$
  times: Times it occurs, $n$
  likelihood: $P(w \mid <cls>)$
question:
  title: Classifying a text with naive Bayes
  text: The table lists the training texts of a naive Bayes classifier.
  long: The texts have over <most> characters in all, which is too many words to count by hand. Use fewer or shorter texts.
absent: <word> absent
absent-group: lacks a word of count <matches>
conventions:
  multinomial: The multinomial model counts every occurrence of a word. Smoothing adds <alpha> to the count of each word in the vocabulary, which is all the different words in the training texts.
  bernoulli: The Bernoulli model asks only whether a text contains each word of the vocabulary, which is all the different words in the training texts. Smoothing adds <alpha> to the number of texts with the word, and to the number without it.
  unseen: A word outside the vocabulary is ignored.
  plain-prior: Priors are the classes' shares of the texts, not smoothed.
  logs: Use the multinomial model and natural logarithms. A class's score is its prior times the likelihoods, and its log score $L$ is the logarithm of that whole product.
  spaces: Words are split at spaces and punctuation, and capitals are ignored.
  joined: An apostrophe, hyphen, underscore or decimal point inside a word does not split it.
  words: Words are split at spaces and punctuation, and capitals are ignored. Chinese that is run together in a text to classify is cut into the longest words of the vocabulary, from the left.
  characters: Each Chinese character counts as one word. Other text is split at spaces and punctuation, and capitals are ignored.
  characters@terminal: To use longer Chinese words, put spaces between them and add --split words.
  characters@page: To use longer Chinese words, put spaces between them and choose to cut Chinese into words.
column-used: The texts are read from <column>, whose cells are the longest.
column-used@terminal: Name another column with --text.
column-used@page: Name another under “Column of texts”.
unseen: "**Unseen words, which are ignored:** <words>."
none-known: "**None of the text's words is in the vocabulary,** so the result says little about it."
absent-together: The text lacks <count> words of the vocabulary. Those seen in the same number of a class's texts have the same factor, so they are taken together.
test-unseen: "**Test texts with unseen words, which are ignored:** <count> (line <lines>)."
class-without-words: The texts of the class “<cls>” have no words, so without smoothing its likelihoods are 0/0.
class-without-words@terminal: Add --smoothing 1.
class-without-words@page: Set “Smoothing” to 1.
nothing-to-weigh: Each class needs at least one text, and the query at least one word that occurs in them. Correct the problem's texts.
errors:
  no-words: "<file>: the column <column> has no words."
  no-words@terminal: Name the column of texts with --text, and the class column with --target if it is not the last.
  no-words@page: Fill in “Column of texts”, and “Class column” if that is not the last.
  same-column: "<file>: <column> cannot be both the texts and the class."
  same-column@terminal: Name the class column with --target.
  same-column@page: Name the class under “Class column”.
  empty-query: The text to classify has no words in it.
  empty-query@terminal: Give it in quotes.
counted:
  occurrences: How often each word occurs in the texts of each class
  texts: How many texts of each class contain each word
other-prior: The prior of “<first>” is <prior>, so that of “<second>” is $1 - <prior> = <rest>$.
totals:
  occurrences: (all words)
  texts: (texts in the class)
rules:
  vocabulary:
    label: Size of the vocabulary
    idea: Count the different words in all the training texts, of every class.
    ask: How many words are in the vocabulary?
  length:
    label: Number of words in the class “<cls>”
    idea: Count all the words in this class's texts, repeats included.
    ask: How many words do the texts of “<cls>” have in all?
  frequency:
    label: Likelihood of “<word>” in the class “<cls>”
    idea: The word occurs $T_{c,w}$ times among the class's $T_c$ words. Smoothing gives the same extra count to each of the $V$ words of the vocabulary, so the total grows by all of them.
    ask: Find the smoothed likelihood $P(<word> \mid <cls>)$.
  presence:
    label: Likelihood of “<word>” in the class “<cls>”
    idea: Of the class's $N_c$ texts, $N_{c,w}$ contain the word. Smoothing gives the same extra count to both outcomes, present and absent, so the total grows by two of them.
    ask: Find $P(<word> \mid <cls>)$, the smoothed probability that a text of the class “<cls>” contains “<word>”.
  absence:
    label: Likelihood of a missing word (<absent>) in the class “<cls>”
    idea: A word that is missing is evidence too. Its factor is the chance that a text of the class lacks it.
    ask: Find the probability that a text of “<cls>” lacks “<word>”.
mistakes:
  unknown-word-slot: You seem to have added an extra 1 to the denominator for unknown words. They are ignored here, so add only the size of the vocabulary.
  class-vocabulary: You seem to have counted the different words of this class alone. The vocabulary is shared, so count those of every class.
  denominator-unsmoothed: You seem to have smoothed the numerator only. Add the extra counts of all the possible outcomes to the denominator too.
  vocabulary-for-two: You seem to have added the size of the vocabulary to the denominator. In the Bernoulli model a word has two outcomes, present or absent, so add 2.
