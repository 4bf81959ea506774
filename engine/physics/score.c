#include "score.h"

/* m. (0.3, 0.4) and (0.5, 0) are a tie, though their distances may differ in the last bit. */
#define TOO_CLOSE_TO_MEASURE 1e-9
#define BITING (HL_HOUSE_RADIUS + HL_RADIUS + TOO_CLOSE_TO_MEASURE)

bool hl_in_house(HlVec position) { return hl_length(position) <= BITING; }

int hl_score(const HlLayout *layout, HlTeam team) {
  double distance[HL_MAX_STONES], best[2] = {INFINITY, INFINITY};
  for (int i = 0; i < layout->count; i++) {
    const HlStone *stone = &layout->stones[i];
    distance[i] = hl_length(stone->position);
    if (distance[i] <= BITING) best[stone->team] = hl_min(best[stone->team], distance[i]);
  }
  HlTeam leader = best[HL_RED] < best[HL_YELLOW] ? HL_RED : HL_YELLOW;
  double beaten = hl_min(hl_max(best[HL_RED], best[HL_YELLOW]) - TOO_CLOSE_TO_MEASURE, BITING);
  int points = 0;
  for (int i = 0; i < layout->count; i++) points += distance[i] <= beaten;
  return leader == team ? points : -points;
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
