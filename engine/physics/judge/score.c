#include "score.h"

#include "count.h"

bool hl_in_house(HlVec position) { return hl_dot(position, position) <= HL_BITING * HL_BITING; }

int hl_score(const HlLayout *layout, HlTeam team) {
  double squared[HL_MAX_STONES];
  HlSet red = 0;
  for (int i = 0; i < layout->count; i++) {
    squared[i] = hl_dot(layout->stones[i].position, layout->stones[i].position);
    red |= layout->stones[i].team == HL_RED ? hl_only(i) : 0;
  }
  return (int)hl_count(squared, layout->count, red) * (team == HL_RED ? 1 : -1);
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
