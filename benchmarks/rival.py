"""Doddle's time to build its table and rank every opener. It runs in Doddle's own environment."""

from doddle.histogram import HistogramBuilder
from doddle.scoring import Scorer
from doddle.solver import EntropySolver
from doddle.words import WordSeries, load_dictionary

from .stopwatch import report


def best_opener(answers: WordSeries, guesses: WordSeries) -> object:
    builder = HistogramBuilder(Scorer(5), guesses, answers, lazy_eval=False)
    return EntropySolver(builder).get_best_guess(guesses, answers).word


if __name__ == "__main__":
    guesses, answers = load_dictionary(5).words
    few = WordSeries([str(word) for word in answers.words[:20]])
    best_opener(few, few)  # compiles
    report(lambda: best_opener(answers, guesses))
