/* Counting an end. */
#pragma once

#include "physics/shot/layout.h"

/* The points that `team` scores, negated if the other team scores, or 0 for a blank. */
int hl_score(const HlLayout *layout, HoglineTeam team);
/* Fills `order` with the indices of the stones in the house, closest first; returns how many. */
int hl_shot_order(const HlLayout *layout, int order[HOGLINE_MAX_STONES]);
