#include "base/spelling.h"

#include <string.h>

#include "base/ascii.h"

#define DIGITS "0123456789"

enum {
    MAX_LETTERS = 63 /* of a typed word, that count */
};

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool matches(char typed, char letter) {
    return tw_ascii_lower(typed) == tw_ascii_lower(letter);
}

/* How many letters must be added, dropped, replaced or swapped with the next. */
static size_t count_edits(const char *typed, const char *word) {
    const size_t length = strnlen(typed, MAX_LETTERS);
    size_t rows[3][MAX_LETTERS + 1]; /* row w % 3 is for the first w letters of the word */
    for (size_t t = 0; t <= length; t++) {
        rows[0][t] = t;
    }
    size_t w = 1;
    for (; word[w - 1]; w++) {
        size_t *row = rows[w % 3];
        const size_t *above = rows[(w - 1) % 3];
        row[0] = w;
        for (size_t t = 1; t <= length; t++) {
            row[t] = least(1 + least(above[t], row[t - 1]),
                           above[t - 1] + !matches(typed[t - 1], word[w - 1]));
            if (w > 1 && t > 1 && matches(typed[t - 1], word[w - 2]) &&
                matches(typed[t - 2], word[w - 1])) {
                row[t] = least(row[t], 1 + rows[(w - 2) % 3][t - 2]);
            }
        }
    }
    return rows[(w - 1) % 3][length];
}

void tw_guess_consider(TwGuess *guess, const char *word) {
    const size_t edits = count_edits(guess->typed, word);
    if (edits <= strlen(word) / 2 && (!guess->nearest || edits < guess->edits)) {
        guess->nearest = word;
        guess->edits = edits;
    }
}

void tw_guess_consider_all(TwGuess *guess, const char *const *words) {
    for (; *words; words++) {
        tw_guess_consider(guess, *words);
    }
}

bool tw_guess_offer(const TwGuess *guess, TwError *error) {
    return guess->nearest &&
           tw_fail(error, "%s; did you mean '%s'?", error->message, guess->nearest);
}

bool tw_suggest(const char *typed, const char *const *words, TwError *error) {
    TwGuess guess = {.typed = typed};
    tw_guess_consider_all(&guess, words);
    return tw_guess_offer(&guess, error);
}

bool tw_check_not_thousands(const char *number, char mark, TwError *error) {
    const char *digits = number + (number[0] == '-' || number[0] == '+');
    const char *end = digits + strspn(digits, DIGITS);
    if (digits[0] == '0' || end == digits || *end != mark || strspn(end + 1, DIGITS) != 3 ||
        end[4] != '\0') {
        return true;
    }
    const int whole = (int)(end - number);
    int decimals = 3;
    while (decimals > 0 && end[decimals] == '0') {
        decimals--;
    }
    return tw_fail(error, "'%.40s' can be read in two ways; write %.*s%s or %.*s%s%.*s%s", number,
                   whole, number, end + 1, whole, number, decimals > 0 ? "." : "", decimals,
                   end + 1, decimals == 3 && mark == '.' ? "0" : "");
}
