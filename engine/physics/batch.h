/* Many shots played from one position. */
#pragma once

#include "sheet.h"

/* Everything about a shot but the throw. */
typedef struct {
  const HlIce *ice;
  HlRules rules;
  HlLayout layout;
  HlSet protected_stones;
} HlSetup;

/* Leaves the sheet at the moment of release. */
void hl_begin_shot(HlSheet *sheet, const HlSetup *setup, const HlShot *shot);
/* Returns false if the shot jammed. */
bool hl_play_shot(const HlSetup *setup, const HlShot *shot, HlLayout *after);

/* Writes each shot's score for its thrower. Returns the index of the first shot that jammed,
 * or -1. The results are the same for any number of threads. */
int hl_score_shots(const HlSetup *setup, const HlShot shots[], int8_t scores[], int count,
                   int threads);
