#include "spelling.h"

#include <ctype.h>
#include <string.h>

static bool same(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }
static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static size_t slips_between(const char *a, const char *b) {
  size_t rows = strlen(a), columns = strlen(b), slips[LONGEST_WORD + 1][LONGEST_WORD + 1];
  if (rows > LONGEST_WORD || columns > LONGEST_WORD) return LONGEST_WORD;
  for (size_t i = 0; i <= rows; i++) {
    for (size_t j = 0; j <= columns; j++) {
      size_t best = i + j;
      if (i > 0 && j > 0)
        best = least(least(slips[i - 1][j], slips[i][j - 1]) + 1,
                     slips[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
        best = least(best, slips[i - 2][j - 2] + 1);
      slips[i][j] = best;
    }
  }
  return slips[rows][columns];
}

const char *nearest_word(const char *typed, const char *const words[]) {
  const char *nearest = NULL;
  size_t fewest = LONGEST_WORD;
  for (; *words; words++) {
    size_t slips = slips_between(typed, *words);
    if (slips < fewest && 2 * slips <= strlen(*words)) {
      nearest = *words;
      fewest = slips;
    }
  }
  return nearest;
}

bool is_slip_for(const char *typed, const char *word) {
  return strlen(typed) + 1 >= strlen(word) && same(*typed, *word) &&
         slips_between(typed, word) <= 1;
}
