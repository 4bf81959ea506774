/* Guesses what a misspelt name was meant to be. Letter case is ignored. */
#pragma once

#include <stdbool.h>

enum { LONGEST_WORD = 60 };

/* The nearest of a NULL-ended list, or NULL if none is near. */
const char *nearest_word(const char *typed, const char *const words[]);
/* Whether one letter is added, dropped, changed or swapped, or none. */
bool is_slip_for(const char *typed, const char *word);
