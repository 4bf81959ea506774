#include "score.h"

/* m. (0.3, 0.4) and (0.5, 0) are a tie, though their distances may differ in the last bit. */
#define TOO_CLOSE_TO_MEASURE 1e-9
#define BITING (HL_HOUSE_RADIUS + HL_RADIUS + TOO_CLOSE_TO_MEASURE)

bool hl_in_house(HlVec position) { return hl_dot(position, position) <= BITING * BITING; }

void hl_tally_begin(HlTally *tally) {
  tally->count = 0;
  tally->best[HL_RED] = tally->best[HL_YELLOW] = INFINITY;
}

void hl_tally_stone(HlTally *tally, HlVec position, HlTeam team) {
  double squared = tally->squared[tally->count++] = hl_dot(position, position);
  tally->best[team] = hl_min(tally->best[team], squared);
}

int hl_tally_score(const HlTally *tally, HlTeam team) {
  HlTeam leader = tally->best[HL_RED] < tally->best[HL_YELLOW] ? HL_RED : HL_YELLOW;
  double other = hl_max(tally->best[HL_RED], tally->best[HL_YELLOW]);
  double limit = other <= BITING * BITING ? sqrt(other) - TOO_CLOSE_TO_MEASURE : BITING;
  int points = 0;
  for (int i = 0; i < tally->count; i++) points += tally->squared[i] <= limit * fabs(limit);
  return leader == team ? points : -points;
}

int hl_score(const HlLayout *layout, HlTeam team) {
  HlTally tally;
  hl_tally_begin(&tally);
  for (int i = 0; i < layout->count; i++) hl_tally_stone(&tally, layout->stones[i].position, layout->stones[i].team);
  return hl_tally_score(&tally, team);
}

static bool closer(HlVec a, HlVec b) {
  return hl_dot(a, a) != hl_dot(b, b) ? hl_dot(a, a) < hl_dot(b, b) : hl_precedes(a, b);
}

int hl_shot_order(const HlLayout *layout, int order[HL_MAX_STONES]) {
  int count = 0;
  for (int i = 0; i < layout->count; i++) {
    HlVec position = layout->stones[i].position;
    if (!hl_in_house(position)) continue;
    int place = count++;
    for (; place > 0 && closer(position, layout->stones[order[place - 1]].position); place--)
      order[place] = order[place - 1];
    order[place] = i;
  }
  return count;
}
