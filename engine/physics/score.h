/* Counting an end. */
#pragma once

#include "layout.h"

/* A count in progress, for stones that are not in a layout. */
typedef struct {
  int count;
  double squared[HL_MAX_STONES], best[2]; /* distances from the tee */
} HlTally;

void hl_tally_begin(HlTally *tally);
void hl_tally_stone(HlTally *tally, HlVec position, HlTeam team);
int hl_tally_score(const HlTally *tally, HlTeam team);

bool hl_in_house(HlVec position);
/* The points that `team` scores, negated if the other team scores, or 0 for a blank. */
int hl_score(const HlLayout *layout, HlTeam team);
/* Fills `order` with the indices of the stones in the house, closest first; returns how many. */
int hl_shot_order(const HlLayout *layout, int order[HL_MAX_STONES]);
