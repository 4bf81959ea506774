/* Counting an end. */
#pragma once

#include "physics/shot/layout.h"

bool hl_in_house(HlVec position);
/* The points that `team` scores, negated if the other team scores, or 0 for a blank. */
int hl_score(const HlLayout *layout, HlTeam team);
/* Fills `order` with the indices of the stones in the house, closest first; returns how many. */
int hl_shot_order(const HlLayout *layout, int order[HL_MAX_STONES]);
